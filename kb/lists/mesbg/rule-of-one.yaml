game: mesbg
title: Two named characters may be taken once each
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: legend, points: 50, unique: true}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true}
expect:
  faults: []
  unchecked: [not the-rule-of-one]
---
game: mesbg
title: A named character cannot be taken twice
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true}
expect:
  faults: [the-rule-of-one]
---
game: mesbg
title: Two profiles of one character cannot both be taken
note: "See p. 131."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor the Young, tier: valour, points: 50, unique: true}
  - list: Riverlands
    side: good
    captain: {name: "Aldor, King of the Fords", tier: valour, points: 50, unique: true}
expect:
  faults: [the-rule-of-one]
---
game: mesbg
title: A character under another name is still the same one
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true}
  - list: Riverlands
    side: good
    captain: {name: Longshanks, tier: valour, points: 50, character: Aldor}
expect:
  faults: [the-rule-of-one]
---
game: mesbg
title: Namesakes may both be taken if each is its own character
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor the Elder, tier: valour, points: 50, unique: true, character: Aldor I}
  - list: Riverlands
    side: good
    captain: {name: Aldor the Younger, tier: valour, points: 50, unique: true, character: Aldor II}
expect:
  faults: []
---
game: mesbg
title: One Hero may carry a named weapon
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true, wargear: [Dawnbiter]}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true, wargear: [Duskfang]}
expect:
  faults: []
---
game: mesbg
title: Two Heroes cannot carry the same named weapon
points: 1000
named-wargear: [Dawnbiter]
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true, wargear: [Dawnbiter]}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true, wargear: [Dawnbiter]}
expect:
  faults: [the-rule-of-one]
---
game: mesbg
title: Two named Heroes may carry the same common wargear
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true, wargear: [shield]}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true, wargear: [shield]}
expect:
  faults: []
---
game: mesbg
title: Two Heroes cannot carry the One Ring
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: valour, points: 50, unique: true, wargear: [The One Ring]}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true, wargear: [The One Ring]}
expect:
  faults: [the-rule-of-one]
---
game: mesbg
title: A Hero that is not marked as named may repeat, and that is left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  unchecked: [the-rule-of-one]
---
game: mesbg
title: Wargear that the manual lacks may be common, so two of it are left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: legend, points: 50, unique: true, wargear: [Winged Steed]}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true, wargear: [Winged Steed]}
expect:
  faults: []
  unchecked: [the-rule-of-one]
---
game: mesbg
title: Orcrist, which the manual gives as named wargear, cannot be taken twice
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Aldor, tier: legend, points: 50, unique: true, wargear: [Orcrist]}
  - list: Riverlands
    side: good
    captain: {name: Berin, tier: valour, points: 50, unique: true, wargear: [Orcrist]}
expect:
  faults: [the-rule-of-one]
