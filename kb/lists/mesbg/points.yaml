game: mesbg
title: An army of 698 points is within a limit of 700
note: "Example points, p. 129, with its costs of 400 and 4."
points: 700
warbands:
  - list: Riverlands
    side: good
    captain: {name: Tyrant, tier: legend, points: 400}
    followers:
      - {name: Militiaman, count: 10, points: 4}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 258}
expect:
  faults: []
  totals: {points: 698, models: 12, started: 12}
  unchecked: [not points-values]
---
game: mesbg
title: An army exactly on the limit is legal
points: 700
warbands:
  - list: Riverlands
    side: good
    captain: {name: Tyrant, tier: legend, points: 400}
    followers:
      - {name: Militiaman, count: 10, points: 4}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 260}
expect:
  faults: []
  totals: {points: 700}
---
game: mesbg
title: An army one point over the limit is not
points: 700
warbands:
  - list: Riverlands
    side: good
    captain: {name: Tyrant, tier: legend, points: 400}
    followers:
      - {name: Militiaman, count: 10, points: 4}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 261}
expect:
  faults: [size-of-game]
  totals: {points: 701}
---
game: mesbg
title: Warriors of 8 points with a shield and 9 with a spear too add up line by line
note: "Example wargear-cost, p. 131."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 1, points: 8, wargear: [shield]}
      - {name: Guard, count: 1, points: 9, wargear: [shield, spear]}
expect:
  faults: []
  totals: {points: 67}
  unchecked: [the-captain, not wargear-and-bow-limit]
---
game: mesbg
title: A weapon swap costs each Warrior 1 point and an unnamed Hero 5
note: "Example swap-axe, p. 86: a Warrior of 9 points costs 10."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, wargear: [sword], swaps: [sword for axe]}
    followers:
      - {name: Guard, count: 3, points: 9, wargear: [sword], swaps: [sword for axe]}
expect:
  faults: []
  totals: {points: 85}
---
game: mesbg
title: A named Hero cannot swap its weapon
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true, wargear: [sword], swaps: [sword for axe]}
expect:
  faults: [changing-the-weapons-on-a-model]
---
game: mesbg
title: A line with no cost leaves the total unknown
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 2}
expect:
  faults: []
  totals: {points: none}
  unchecked: [points-values]
---
game: mesbg
title: The lines that have a cost can be over the limit by themselves
points: 49
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 2}
expect:
  faults: [size-of-game]
---
game: mesbg
title: With no limit given, the size of the game is unchecked
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  unchecked: [size-of-game]
