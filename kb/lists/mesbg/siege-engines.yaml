game: mesbg
title: Two engines are no models and their crews are, so 43 models are Broken at 22 losses
note: "See p. 116."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 15, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 3, points: 5}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 3, points: 5}
expect:
  faults: []
  totals: {models: 43, break-point: 21.5, broken-at: 22, bow-limit: {Riverlands: 13}}
---
game: mesbg
title: A Hero of Fortitude allows one engine, with a crew of six
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 5, points: 5}
expect:
  faults: []
  totals: {models: 7}
  unchecked: [army-siege-engines]
---
game: mesbg
title: A crew of seven is too many
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 6, points: 5}
expect:
  faults: [siege-veterans]
  open-points: [crew-of-six]
---
game: mesbg
title: A Minor Hero allows no second engine
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Sergeant, tier: minor, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: [army-siege-engines]
---
game: mesbg
title: An ally's Hero allows no engine
points: 1000
alliances: [{lists: [Riverlands, Hills], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Hills
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: [army-siege-engines]
---
game: mesbg
title: Two engines cannot share a warband
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine], count: 2}
      - {name: Crewman, count: 4, points: 5}
expect:
  faults: [army-siege-engines]
---
game: mesbg
title: An Engineer Captain leads an engine
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Master Gunner, tier: fortitude, points: 50, keywords: [Engineer Captain]}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: []
---
game: mesbg
title: An Engineer Captain does not allow its own engine
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Master Gunner, tier: fortitude, points: 50, keywords: [Engineer Captain]}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: [army-siege-engines]
---
game: mesbg
title: An Engineer Captain cannot be mounted
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Master Gunner, tier: fortitude, points: 50, keywords: [Engineer Captain], mount: horse}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: [engineer-captain]
---
game: mesbg
title: No other Hero can lead an engine
note: "See p. 131."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: [army-siege-engines]
---
game: mesbg
title: An Independent Hero cannot join an engine's warband
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
      - {name: Wanderer, tier: independent, points: 50}
expect:
  faults: [followers]
---
game: mesbg
title: An engine listed as a captain brings its Veteran and crew
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Catapult, points: 60, keywords: [Siege Engine], includes: [{name: Crewman, count: 2}, {name: Siege Veteran}]}
expect:
  faults: []
  totals: {models: 4, points: 110}
  unchecked: [not army-siege-engines]
---
game: mesbg
title: An engine's cost covers the crew that it includes, and only extra crew are paid for
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine], includes: [{name: Crewman, count: 2}]}
      - {name: Crewman, count: 3, points: 5}
expect:
  faults: []
  totals: {models: 5, points: 125}
