game: mesbg
title: A Hero of Legend leads 18 followers
note: "See p. 132."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
expect:
  faults: []
  totals: {models: 19}
---
game: mesbg
title: A Hero of Legend cannot lead 19
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 19, points: 8}
expect:
  faults: [followers]
  cites: [heroes-of-legend]
---
game: mesbg
title: A Hero of Valour leads 15 followers
note: "See p. 132."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 15, points: 8}
expect:
  faults: []
  totals: {models: 16}
---
game: mesbg
title: A Hero of Valour cannot lead 16
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 16, points: 8}
expect:
  faults: [followers]
  cites: [heroes-of-valour]
---
game: mesbg
title: A Hero of Fortitude leads 12 followers
note: "See p. 132."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 12, points: 8}
expect:
  faults: []
  totals: {models: 13}
---
game: mesbg
title: A Hero of Fortitude cannot lead 13
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 13, points: 8}
expect:
  faults: [followers]
  cites: [heroes-of-fortitude]
---
game: mesbg
title: A Minor Hero leads 6 followers
note: "See p. 132."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Sergeant, tier: minor, points: 50}
    followers:
      - {name: Guard, count: 6, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: []
  totals: {models: 8}
---
game: mesbg
title: A Minor Hero cannot lead 7
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Sergeant, tier: minor, points: 50}
    followers:
      - {name: Guard, count: 7, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
expect:
  faults: [followers]
  cites: [minor-heroes]
---
game: mesbg
title: Warbands of 16 and 17 under Heroes of Legend, and 13 and 14 under Heroes of Valour, are legal
points: 1000
leader: King
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 16, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Queen, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 17, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 13, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Warden, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 14, points: 8}
expect:
  faults: []
  totals: {models: 64}
---
game: mesbg
title: An Independent Hero may be a warband by itself
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Wanderer, tier: independent, points: 50}
expect:
  faults: []
---
game: mesbg
title: An Independent Hero cannot lead one follower
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Wanderer, tier: independent, points: 50}
    followers:
      - {name: Guard, count: 1, points: 8}
expect:
  faults: [followers]
  cites: [independent-heroes]
---
game: mesbg
title: An Independent Hero may be the twelfth follower of a Hero of Fortitude
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 11, points: 8}
      - {name: Wanderer, tier: independent, points: 50}
expect:
  faults: []
  totals: {models: 13}
---
game: mesbg
title: An Independent Hero beside 12 Warriors is a thirteenth follower
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 12, points: 8}
      - {name: Wanderer, tier: independent, points: 50}
expect:
  faults: [followers]
  open-points: [independent-slot]
---
game: mesbg
title: Any other Hero must lead its own warband
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Sergeant, tier: minor, points: 50}
expect:
  faults: [followers]
---
game: mesbg
title: A Hero bought as one of a pair follows the other
points: 1000
leader: Captain
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Twin, tier: fortitude, points: 50, paired: true}
expect:
  faults: []
---
game: mesbg
title: A Hero that comes with the captain's profile follows it
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, includes: [{name: Squire, tier: minor}]}
    followers:
      - {name: Guard, count: 11, points: 8}
expect:
  faults: []
  totals: {models: 13, points: 138}
---
game: mesbg
title: A group of Heroes is led by its first, and its heading is no model
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: The Twins, group: true, points: 90, includes: [{name: Elder, tier: fortitude}, {name: Younger, tier: minor}]}
    followers:
      - {name: Guard, count: 11, points: 8}
expect:
  faults: []
  totals: {models: 13, points: 178}
---
game: mesbg
title: A profile's own limit on followers replaces its tier's
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, leads: 14}
    followers:
      - {name: Guard, count: 14, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50, leads: 2}
    followers:
      - {name: Guard, count: 2, points: 8}
expect:
  faults: []
---
game: mesbg
title: One follower over a profile's own limit is a fault
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50, leads: 2}
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: [followers]
---
game: mesbg
title: Warriors need a captain
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: [the-captain]
---
game: mesbg
title: A Warrior cannot be a captain
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Guard, count: 1, points: 8}
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: [the-captain]
---
game: mesbg
title: A warband has one captain
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, count: 2}
expect:
  faults: [the-captain]
---
game: mesbg
title: An army needs a warband
points: 1000
warbands: []
expect:
  faults: [warbands]
---
game: mesbg
title: A follower must come from its captain's list
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 2, points: 8, list: Hills}
expect:
  faults: [followers]
---
game: mesbg
title: A follower's profile must be in its warband's list
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 2, points: 8, lists: [Hills]}
      - {name: Scout, count: 2, points: 8, lists: [Hills, Riverlands]}
expect:
  faults: [followers]
---
game: mesbg
title: A warband with no list takes its captain's
points: 1000
warbands:
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, list: Hills}
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: []
  totals: {bow-limit: {Hills: 1}}
  unchecked: [not army-bonus]
---
game: mesbg
title: A warband with no list takes the only one that all its models are in
points: 1000
warbands:
  - side: good
    captain: {name: Captain, tier: fortitude, points: 50, lists: [Riverlands, Hills]}
    followers:
      - {name: Guard, count: 3, points: 8, lists: [Hills]}
expect:
  faults: []
  totals: {bow-limit: {Hills: 1}}
---
game: mesbg
title: A Hero's tier is the one that it has in its warband's list
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Rover, type: hero, points: 50, lists: [{name: Riverlands, tier: valour}, {name: Hills, tier: minor}]}
    followers:
      - {name: Guard, count: 15, points: 8}
expect:
  faults: []
---
game: mesbg
title: The same Hero leads fewer in a list where its tier is lower
points: 1000
warbands:
  - list: Hills
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Hills
    side: good
    captain: {name: Rover, type: hero, points: 50, lists: [{name: Riverlands, tier: valour}, {name: Hills, tier: minor}]}
    followers:
      - {name: Guard, count: 7, points: 8}
expect:
  faults: [followers]
---
game: mesbg
title: A profile's own army rules are left unchecked
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50, own-army-rules: true}
expect:
  faults: []
  unchecked: [the-captain]
---
game: mesbg
title: A force of 50 has a Break Point of 25, and is Broken at 26 losses
note: "Example break-even, p. 54."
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
    captain: {name: Warden, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 14, points: 8}
expect:
  faults: []
  totals: {models: 50, break-point: 25, broken-at: 26}
---
game: mesbg
title: A force of 13 has a Break Point of 6.5, and is Broken at 7 losses
note: "Example break-odd, p. 54."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 12, points: 8}
expect:
  faults: []
  totals: {models: 13, break-point: 6.5, broken-at: 7}
---
game: mesbg
title: A War Beast and its Commander are two models
note: "See p. 80."
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Great Ox, tier: valour, points: 50, keywords: [War Beast]}
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: []
  totals: {models: 5, break-point: 2.5, broken-at: 3}
---
game: mesbg
title: A War Beast that follows its Commander takes no follower's place
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Great Ox, count: 1, points: 100, keywords: [War Beast]}
      - {name: Guard, count: 12, points: 8}
expect:
  faults: []
  totals: {models: 14}
---
game: mesbg
title: A captain with no tier is asked for one, and is no fault
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Aldor, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8}
expect:
  faults: []
  unchecked: [the-captain]
  says: ["give its `tier`"]
---
game: mesbg
title: A captain whose figures have no Might is a Warrior
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Scout, points: 8, profile: 6 3/4+ 3 4 1 1 3}
expect:
  faults: [the-captain]
---
game: mesbg
title: A count of 0 is refused
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 0, points: 8}
expect:
  refused: ["give 1 or more"]
---
game: mesbg
title: A number in a name is no count, and that is flagged
points: 1000
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: 20 Guards, points: 8}
expect:
  faults: []
  totals: {models: 2}
  unchecked: [warbands]
