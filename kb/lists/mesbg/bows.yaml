game: mesbg
title: Thirty-five Warriors may have 12 bows
note: "Example bow-limit, p. 131."
points: 1000
leader: King
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 12, points: 8, wargear: [bow]}
      - {name: Guard, count: 6, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Queen, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 17, points: 8}
expect:
  faults: []
  totals: {bows: {Riverlands: 12}, bow-limit: {Riverlands: 12}}
---
game: mesbg
title: Thirty-five Warriors may not have 13
points: 1000
leader: King
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 13, points: 8, wargear: [bow]}
      - {name: Guard, count: 5, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Queen, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 17, points: 8}
expect:
  faults: [wargear-and-bow-limit]
  totals: {bows: {Riverlands: 13}, bow-limit: {Riverlands: 12}}
---
game: mesbg
title: Ten Warriors may have 4 bows, a third rounded up
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 4, points: 8, wargear: [bow]}
      - {name: Guard, count: 6, points: 8}
expect:
  faults: []
  totals: {bows: {Riverlands: 4}, bow-limit: {Riverlands: 4}}
---
game: mesbg
title: Ten Warriors may not have 5
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 5, points: 8, wargear: [bow]}
      - {name: Guard, count: 5, points: 8}
expect:
  faults: [wargear-and-bow-limit]
  totals: {bows: {Riverlands: 5}, bow-limit: {Riverlands: 4}}
---
game: mesbg
title: Throwing weapons use none of the Bow Limit
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 6, points: 8, wargear: [throwing weapons]}
      - {name: Guard, count: 6, points: 8, wargear: [throwing spears]}
expect:
  faults: []
  totals: {bows: {Riverlands: 0}, bow-limit: {Riverlands: 4}}
---
game: mesbg
title: Three Dwarf bows among six Warriors are one too many
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8, wargear: [Dwarf bow]}
      - {name: Guard, count: 3, points: 8}
expect:
  faults: [wargear-and-bow-limit]
  totals: {bows: {Riverlands: 3}, bow-limit: {Riverlands: 2}}
  open-points: [bow-limit-base]
---
game: mesbg
title: If Heroes count towards the third, the same list is legal
points: 1000
readings: {bow-limit-base: B}
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8, wargear: [Dwarf bow]}
      - {name: Guard, count: 3, points: 8}
expect:
  faults: []
  totals: {bows: {Riverlands: 3}, bow-limit: {Riverlands: 3}}
---
game: mesbg
title: Crossbows and every kind of bow share one limit
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 1, points: 8, wargear: [crossbow]}
      - {name: Guard, count: 1, points: 8, wargear: [longbow]}
      - {name: Guard, count: 1, points: 8, wargear: [Elf bow]}
      - {name: Guard, count: 1, points: 8, wargear: [Orc bow]}
      - {name: Guard, count: 5, points: 8}
expect:
  faults: [wargear-and-bow-limit]
  totals: {bows: {Riverlands: 4}, bow-limit: {Riverlands: 3}}
---
game: mesbg
title: A Hero's bow is not counted
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, wargear: [bow]}
    followers:
      - {name: Guard, count: 1, points: 8, wargear: [bow]}
      - {name: Guard, count: 2, points: 8}
expect:
  faults: []
  totals: {bows: {Riverlands: 1}, bow-limit: {Riverlands: 1}}
---
game: mesbg
title: A slingshot is not counted
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8, wargear: [slingshot]}
expect:
  faults: []
  totals: {bows: {Riverlands: 0}, bow-limit: {Riverlands: 1}}
  open-points: [slingshot-limit]
---
game: mesbg
title: A weapon that the manual lacks is not counted, and is left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8, wargear: [Marsh Dartcaster]}
expect:
  faults: []
  totals: {bows: {Riverlands: 0}, bow-limit: {Riverlands: 1}}
  unchecked: [wargear-and-bow-limit]
---
game: mesbg
title: A weapon that the manual lacks is counted if its bearer is marked as an archer
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8, wargear: [Marsh Dartcaster], archer: true}
expect:
  faults: [wargear-and-bow-limit]
  totals: {bows: {Riverlands: 3}, bow-limit: {Riverlands: 1}}
  unchecked: [not wargear-and-bow-limit]
---
game: mesbg
title: A profile's own rule can exempt its bows
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 6, points: 8, wargear: [bow], bow-exempt: [{}]}
expect:
  faults: []
  totals: {bows: {Riverlands: 0}, bow-limit: {Riverlands: 2}}
---
game: mesbg
title: An exemption holds if the army has the Hero and the list that it names
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 6, points: 8, wargear: [bow], bow-exempt: [{with: [Marshal, Riverlands]}]}
expect:
  faults: []
  totals: {bows: {Riverlands: 0}, bow-limit: {Riverlands: 2}}
---
game: mesbg
title: An exemption fails without the Hero that it names
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 6, points: 8, wargear: [bow], bow-exempt: [{with: [Marshal, Riverlands]}]}
expect:
  faults: [wargear-and-bow-limit]
  totals: {bows: {Riverlands: 6}, bow-limit: {Riverlands: 2}}
---
game: mesbg
title: In a force of 75, a contingent with 31 Warriors may have 11 bows
note: "Example allied-bow-limit, p. 134."
points: 1000
alliances: [{lists: [Ashlands, Bogs], level: convenient}]
warbands:
  - list: Ashlands
    side: evil
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Raider, count: 11, points: 8, wargear: [bow]}
      - {name: Raider, count: 7, points: 8}
  - list: Ashlands
    side: evil
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Raider, count: 13, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Chief, tier: valour, points: 50}
    followers:
      - {name: Reaver, count: 13, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Seer, tier: valour, points: 50}
    followers:
      - {name: Reaver, count: 13, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Hunter, tier: valour, points: 50}
    followers:
      - {name: Reaver, count: 13, points: 8}
expect:
  faults: []
  totals: {models: 75, bows: {Ashlands: 11, Bogs: 0}, bow-limit: {Ashlands: 11, Bogs: 13}}
---
game: mesbg
title: A contingent cannot borrow its ally's unused Bow Limit
points: 1000
alliances: [{lists: [Ashlands, Bogs], level: convenient}]
warbands:
  - list: Ashlands
    side: evil
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Raider, count: 12, points: 8, wargear: [bow]}
      - {name: Raider, count: 6, points: 8}
  - list: Ashlands
    side: evil
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Raider, count: 13, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Chief, tier: valour, points: 50}
    followers:
      - {name: Reaver, count: 13, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Seer, tier: valour, points: 50}
    followers:
      - {name: Reaver, count: 13, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Hunter, tier: valour, points: 50}
    followers:
      - {name: Reaver, count: 13, points: 8}
expect:
  faults: [wargear-and-bow-limit]
  cites: [allies-and-bow-limit]
