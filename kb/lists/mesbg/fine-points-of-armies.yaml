game: mesbg
title: A number in a line's name is queried, and the line counts as one model
note: "Followers and the Break Point go by the number of models, which a list must give as `count` (pp. 130, 132)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: 12 Guards, points: 8}
      - {name: 3 Scouts, points: 8}
      - {name: Pikemen x4, points: 8}
      - {name: 5 Riders, points: 8}
      - {name: Wardens x6, points: 8}
      - {name: 7 Herdsmen, points: 8}
      - {name: Boatmen (8), points: 8}
      - {name: 9 Trackers, points: 8}
expect:
  faults: []
  totals: {models: 9}
  says:
    - "12 Guards is counted as one model"
    - "3 Scouts is counted as one model"
    - "Pikemen x4 is counted as one model"
    - "5 Riders is counted as one model"
    - "Wardens x6 is counted as one model"
    - "7 Herdsmen is counted as one model"
    - "Boatmen (8) is counted as one model"
    - "9 Trackers is counted as one model"
---
game: mesbg
title: A number after a lone x is queried, but not one after a name that ends in x
note: "Only the first two read as several models. This Hero may lead twelve followers, so the real number matters (p. 132)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: Sergeant, tier: fortitude, points: 50}
    followers:
      - {name: Wardens x 6, points: 8}
      - {name: Scouts × 3, points: 8}
      - {name: Guard of Phalanx 2, points: 8}
expect:
  faults: []
  says: ["Wardens x 6 is counted as one model", "Scouts × 3 is counted as one model", "not Phalanx 2 is counted as one model"]
---
game: mesbg
title: A list that is named on the captain's line serves for its whole warband
note: "The captain's entry is in two lists, and the player has said which. The two warbands are then allied contingents (p. 133)."
points: 500
alliances: [{lists: [Hills, Riverlands], level: convenient}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - side: good
    captain: {name: Ranger, list: Hills, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
    followers:
      - {name: Clansman, count: 3, points: 6}
expect:
  faults: []
  totals: {alliance: convenient, bow-limit: {Riverlands: 0, Hills: 1}}
---
game: mesbg
title: One of three Guards cannot captain the other two
note: "A model that is bought in pairs or more is a Warrior, and a captain must be a Hero (p. 130)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Guard, points: 8}
    followers:
      - {name: Guard, count: 2, points: 8}
expect:
  faults: [the-captain]
  says: ["Guard is no Hero"]
---
game: mesbg
title: Four bows among twelve Warriors are legal however the third is counted
note: "They are exactly a third of the Warriors, so nothing turns on whether the Hero counts (p. 131)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 4, points: 8, wargear: [bow]}
      - {name: Guard, count: 8, points: 8}
expect:
  faults: []
  totals: {bows: {Riverlands: 4}, bow-limit: {Riverlands: 4}}
  open-points: [not bow-limit-base]
---
game: mesbg
title: Two profiles of one named Hero are taken for one character, and the ruling says so
note: "A character may be fielded once, whichever of its profiles is used (p. 131)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: "Aldor, Marshal of the Fords", tier: valour, points: 100, unique: true}
  - list: Riverlands
    side: good
    captain: {name: Aldor the Exile, tier: fortitude, points: 70, unique: true}
expect:
  faults: [the-rule-of-one]
  says: ["are one character"]
---
game: mesbg
title: A Hero of two army lists joins the one that the other warband names
note: "The army then comes from a single list, and keeps its Army Bonus (p. 133)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: Marshal, tier: valour, points: 50, lists: [Hills, Riverlands]}
  - side: good
    captain: {name: Ranger, tier: fortitude, points: 50, lists: [Hills, Riverlands]}
expect:
  faults: []
  cites: [army-bonus]
  says: ["the warband of Ranger is from Riverlands, like others in the army"]
---
game: mesbg
title: A follower from another army list is the fault, where the captain's list is named
note: "Followers come from the captain's own list, which here is the Hills (p. 130)."
points: 500
warbands:
  - side: good
    captain: {name: Ranger, list: Hills, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 3, points: 8, lists: [Riverlands]}
expect:
  faults: [followers]
  says: ["Guard is not from Hills"]
