game: mesbg
title: A warband that could be from several lists takes the one that the army already uses
points: 1000
allies: [{list: Riverlands}, {list: Hills}, {list: Coast}]
warbands:
  - side: good
    captain: {name: Marshal, tier: valour, points: 50, lists: [Riverlands]}
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
    followers:
      - {name: Guard, count: 3, points: 8, lists: [Hills, Riverlands]}
expect:
  faults: []
  totals: {bow-limit: {Riverlands: 1}}
  cites: [army-bonus]
  unchecked: [not adding-allies]
  says: ["not Impossible Allies"]
---
game: mesbg
title: Warbands take the one list that all of them can share
points: 1000
allies: [{list: Riverlands}, {list: Hills}, {list: Coast}]
warbands:
  - side: good
    captain: {name: Marshal, tier: valour, points: 50, lists: [Coast, Riverlands]}
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
    followers:
      - {name: Guard, count: 3, points: 8, lists: [Hills, Riverlands]}
expect:
  faults: []
  totals: {bow-limit: {Riverlands: 1}}
  unchecked: [not adding-allies]
---
game: mesbg
title: Warbands that can share two lists are one contingent, and which it is stays unchecked
points: 1000
allies: [{list: Riverlands}, {list: Hills}, {list: Coast}]
warbands:
  - side: good
    captain: {name: Marshal, tier: valour, points: 50, lists: [Riverlands, Hills]}
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
expect:
  faults: []
  cites: [army-bonus]
  unchecked: [adding-allies]
---
game: mesbg
title: No level of alliance is ruled for a list that is a guess
points: 1000
allies: [{list: Riverlands}, {list: Hills}, {list: Coast}]
warbands:
  - side: good
    captain: {name: Marshal, tier: valour, points: 50, lists: [Coast]}
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
expect:
  faults: []
  unchecked: [adding-allies, alliance-matrix]
  says: ["not Impossible Allies"]
---
game: mesbg
title: A list that `alliances` names settles the guess
points: 1000
alliances: [{lists: [Coast, Riverlands], level: historical}]
warbands:
  - side: good
    captain: {name: Marshal, tier: valour, points: 50, lists: [Coast]}
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
expect:
  faults: []
  totals: {alliance: historical}
  unchecked: [not adding-allies]
---
game: mesbg
title: Bows that another contingent might have room for are unchecked, and no fault
points: 1000
warbands:
  - list: Hills
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 6, points: 8}
  - side: good
    captain: {name: Ranger, tier: minor, points: 30, lists: [Hills, Riverlands]}
    followers:
      - {name: Archer, count: 3, points: 8, wargear: [bow], lists: [Hills, Riverlands]}
expect:
  faults: []
  unchecked: [wargear-and-bow-limit, adding-allies]
---
game: mesbg
title: A Hero whose list is in doubt is given its highest tier
points: 1000
warbands:
  - side: good
    captain: {name: Rover, type: hero, points: 50, lists: [{name: Hills, tier: minor}, {name: Riverlands, tier: valour}]}
    followers:
      - {name: Guard, count: 15, points: 8}
expect:
  faults: []
  unchecked: [heroic-tiers]
---
game: mesbg
title: Too many followers for its highest tier are still a fault
points: 1000
warbands:
  - side: good
    captain: {name: Rover, type: hero, points: 50, lists: [{name: Hills, tier: minor}, {name: Riverlands, tier: valour}]}
    followers:
      - {name: Guard, count: 16, points: 8}
expect:
  faults: [followers]
---
game: mesbg
title: A tier that is in doubt does not unseat the leader
points: 1000
leader: Captain
warbands:
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
  - side: good
    captain: {name: Rover, type: hero, points: 50, lists: [{name: Hills, tier: minor}, {name: Riverlands, tier: valour}]}
expect:
  faults: []
  unchecked: [the-leader]
---
game: mesbg
title: A warband whose models have no list in common is a fault
points: 1000
warbands:
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Riverlands]}
    followers:
      - {name: Guard, count: 2, points: 8, lists: [Hills]}
      - {name: Sailor, count: 2, points: 8, lists: [Coast]}
expect:
  faults: [followers]
  says: ["no one army list", "Sailor (Coast)"]
---
game: mesbg
title: A mistyped list is answered with the lists that the model is in
points: 1000
warbands:
  - list: Riverland
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
expect:
  faults: [followers]
  says: ["it belongs to Hills and Riverlands"]
