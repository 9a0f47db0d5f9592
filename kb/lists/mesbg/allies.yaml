game: mesbg
title: An army from one list has its Army Bonus
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  cites: [army-bonus]
  unchecked: [not army-bonus, not who-can-ally]
---
game: mesbg
title: Warbands that name no list are taken to be from one
points: 1000
warbands:
  - captain: {name: Marshal, tier: valour, points: 50}
  - captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  unchecked: [army-bonus, not adding-allies, not who-can-ally]
---
game: mesbg
title: Historical Allies keep their Army Bonuses
points: 1000
alliances: [{lists: [Riverlands, Hills], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: historical}
  cites: [historical-allies]
  open-points: [army-bonus-reach]
  unchecked: [not who-can-ally, not adding-allies, not alliance-matrix]
---
game: mesbg
title: Convenient Allies are legal, and lose them
points: 1000
alliances: [{lists: [Riverlands, Hills], level: convenient}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: convenient}
  cites: [convenient-allies]
---
game: mesbg
title: Impossible Allies are legal too
points: 1000
alliances: [{lists: [Riverlands, Hills], level: impossible}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: impossible}
  cites: [impossible-allies]
---
game: mesbg
title: An alliance with no level given is left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: none}
  unchecked: [alliance-matrix]
---
game: mesbg
title: One Convenient pair among three lists makes every alliance Convenient
note: "Example three-allies, p. 134. The book does not give the third pair."
points: 1000
alliances: [{lists: [Riverlands, Hills], level: historical}, {lists: [Riverlands, Woods], level: convenient}, {lists: [Hills, Woods], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
  - list: Woods
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: convenient}
  cites: [more-than-two-allies, convenient-allies]
---
game: mesbg
title: Three lists with a pair unstated have no known level
points: 1000
alliances: [{lists: [Riverlands, Hills], level: historical}, {lists: [Riverlands, Woods], level: convenient}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
  - list: Woods
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: none}
  unchecked: [alliance-matrix]
---
game: mesbg
title: One Impossible pair settles the level of three lists
points: 1000
alliances: [{lists: [Hills, Woods], level: impossible}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
  - list: Woods
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: impossible}
---
game: mesbg
title: A row of the matrix makes two lists Historical Allies
points: 1000
allies: [{list: Riverlands, historical: [Hills]}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: historical}
---
game: mesbg
title: A row of the matrix makes two lists Convenient Allies
points: 1000
allies: [{list: Riverlands, convenient: [Hills]}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: convenient}
---
game: mesbg
title: A row of the matrix makes two lists Impossible Allies
points: 1000
allies: [{list: Riverlands, historical: [Woods]}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: impossible}
---
game: mesbg
title: Where two rows of the matrix differ, the worse holds
points: 1000
allies: [{list: Riverlands, historical: [Hills]}, {list: Hills, convenient: [Riverlands]}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: convenient}
---
game: mesbg
title: A stated level overrides the matrix
points: 1000
alliances: [{lists: [Riverlands, Hills], level: historical}]
allies: [{list: Riverlands, convenient: [Hills]}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {alliance: historical}
---
game: mesbg
title: An allied contingent needs a Hero
points: 1000
alliances: [{lists: [Riverlands, Hills], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: good
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: [adding-allies, the-captain]
---
game: mesbg
title: Good cannot ally with Evil
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    side: evil
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: [who-can-ally]
---
game: mesbg
title: An ally with no side given is left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Hills
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  unchecked: [who-can-ally]
---
game: mesbg
title: A warband with no list beside one with a list is taken to share it, and that is left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - side: good
    captain: {name: Chief, tier: fortitude, points: 50}
expect:
  faults: []
  unchecked: [adding-allies]
