game: mesbg
title: A Hero of Valour with 15 followers leads an army with an engine and a Hero as a follower
note: "Example army-minas-tirith, p. 192. There the leader is fixed by a rule of his own profile, which is not applied, so no Hero here outranks him."
points: 1000
leader: Steward
warbands:
  - list: Riverlands
    side: good
    captain: {name: Steward, tier: valour, points: 50}
    followers:
      - {name: Guard, count: 15, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Wizard, tier: valour, points: 50}
    followers:
      - {name: Wanderer, tier: independent, points: 50}
      - {name: Guard, count: 10, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
    followers:
      - {name: Guard, count: 12, points: 8}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: []
  totals: {models: 44}
  cites: [army-bonus]
---
game: mesbg
title: A Hero of Legend leads 18 and the army, and a Hero of Valour 15
note: "Example army-isengard, p. 194."
points: 1000
leader: Sorcerer
warbands:
  - list: Ashlands
    side: evil
    captain: {name: Sorcerer, tier: legend, points: 50}
    followers:
      - {name: Raider, count: 6, points: 8, wargear: [shield]}
      - {name: Raider, count: 6, points: 8, wargear: [pike]}
      - {name: Raider, count: 6, points: 8, wargear: [crossbow]}
  - list: Ashlands
    side: evil
    captain: {name: Tracker, tier: valour, points: 50}
    followers:
      - {name: Scout, count: 15, points: 8}
  - list: Ashlands
    side: evil
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 60, keywords: [Siege Engine]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: []
  totals: {models: 38, bows: {Ashlands: 6}}
  cites: [army-bonus, heroes-of-legend]
---
game: mesbg
title: Three Heroes of Legend with full warbands are 57 models, and as Historical Allies keep three bonuses
note: "Example army-erebor, p. 196."
points: 1000
leader: King
alliances: [{lists: [Riverlands, Hills, Woods], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
  - list: Hills
    side: good
    captain: {name: Thane, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
  - list: Woods
    side: good
    captain: {name: Queen, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
expect:
  faults: []
  totals: {models: 57, alliance: historical}
  cites: [historical-allies, heroes-of-legend]
---
game: mesbg
title: Any of the three Heroes of Legend may lead
note: "Example army-erebor, p. 196."
points: 1000
leader: Queen
alliances: [{lists: [Riverlands, Hills, Woods], level: historical}]
warbands:
  - list: Riverlands
    side: good
    captain: {name: King, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
  - list: Hills
    side: good
    captain: {name: Thane, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
  - list: Woods
    side: good
    captain: {name: Queen, tier: legend, points: 50}
    followers:
      - {name: Guard, count: 18, points: 8}
expect:
  faults: []
---
game: mesbg
title: Of two allied Heroes of Valour one is chosen, with 15 followers, and no bonus is kept
note: "Example army-hunters, p. 198."
points: 1000
leader: Tracker
alliances: [{lists: [Ashlands, Bogs], level: convenient}]
warbands:
  - list: Ashlands
    side: evil
    captain: {name: Tracker, tier: valour, points: 50}
    followers:
      - {name: Scout, count: 15, points: 8}
  - list: Bogs
    side: evil
    captain: {name: Ogre, tier: valour, points: 50}
expect:
  faults: []
  totals: {alliance: convenient}
  cites: [convenient-allies]
