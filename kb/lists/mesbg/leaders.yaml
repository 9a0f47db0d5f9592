game: mesbg
title: The Hero of the highest tier leads without being named, and a Hero of Legend has Last Stand
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
expect:
  faults: []
  cites: [the-leader, heroes-of-legend]
  unchecked: [not the-leader]
---
game: mesbg
title: A lone Hero of Fortitude is the leader
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  cites: [the-leader]
  unchecked: [not the-leader]
---
game: mesbg
title: Between two Heroes of the highest tier the player must choose
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  unchecked: [the-leader]
---
game: mesbg
title: Either of two Heroes of the highest tier may be named
points: 1000
leader: Chief
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  cites: [the-leader]
  unchecked: [not the-leader]
---
game: mesbg
title: A leader may be named by the opening of its name
points: 1000
leader: Aldor
warbands:
  - list: Riverlands
    side: good
    captain: {name: Aldor the Young, tier: valour, points: 50, unique: true}
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
expect:
  faults: []
---
game: mesbg
title: A leader may be marked on its line
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Chief, tier: fortitude, points: 50, leader: true}
expect:
  faults: []
  unchecked: [not the-leader]
---
game: mesbg
title: Two Heroes cannot both be marked as the leader
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, leader: true}
  - list: Riverlands
    side: good
    captain: {name: Chief, tier: fortitude, points: 50, leader: true}
expect:
  faults: [the-leader]
---
game: mesbg
title: A Hero of Valour cannot lead a Hero of Legend
points: 1000
leader: Marshal
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
expect:
  faults: [the-leader]
---
game: mesbg
title: A Hero of Fortitude cannot lead a Hero of Valour
points: 1000
leader: Captain
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: [the-leader]
---
game: mesbg
title: The leader must be in the army
points: 1000
leader: King
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: [the-leader]
---
game: mesbg
title: An army of Minor Heroes has no leader
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Sergeant, tier: minor, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: [the-leader]
  cites: [minor-heroes]
  open-points: [no-eligible-leader]
---
game: mesbg
title: An army of Independent Heroes has no leader
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Wanderer, tier: independent, points: 50}
expect:
  faults: [the-leader]
  cites: [independent-heroes]
---
game: mesbg
title: An ally's higher Hero must lead, however small its contingent
points: 1000
leader: Captain
alliances: [{lists: [Riverlands, Hills], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 12, points: 8}
  - list: Hills
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
expect:
  faults: [the-leader]
  cites: [allies-and-the-leader]
