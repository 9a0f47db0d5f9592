game: mesbg
title: Of six claimants to the Ring, each yields to the next and only Sauron has it
note: "From the bottom, the order is Gollum, Bilbo of the Shire, Frodo, Bilbo of Thorin's Company, Isildur and Sauron (p. 90)."
scenario: open-play
models:
  gollum: {side: good, name: Gollum, wargear: [The One Ring]}
  uncle: {side: good, name: Bilbo Baggins, wargear: [The One Ring]}
  frodo: {side: good, name: Frodo Baggins, wargear: [The One Ring]}
  burglar: {side: good, name: Bilbo Baggins, keywords: [Thorin's Company], wargear: [The One Ring]}
  isildur: {side: good, name: Isildur, wargear: [The One Ring]}
  sauron: {side: evil, name: Sauron, wargear: [The One Ring]}
play:
  - gollum puts on the Ring
  - uncle puts on the Ring
  - frodo puts on the Ring
  - burglar puts on the Ring
  - isildur puts on the Ring
expect:
  plays: {1: illegal the-one-ring, 2: illegal the-one-ring, 3: illegal the-one-ring, 4: illegal the-one-ring, 5: illegal the-one-ring}
  says:
    - uncle ranks above gollum
    - frodo ranks above uncle
    - burglar ranks above frodo
    - isildur ranks above burglar
    - sauron ranks above isildur
---
game: mesbg
title: Frodo cannot be wearing the Ring in a game that has Isildur
note: "There is one Ring, and it goes to the claimant who ranks higher (p. 90)."
models:
  frodo: {side: good, wargear: [The One Ring], states: [wearing-ring]}
  isildur: {side: good, wargear: [The One Ring]}
play:
  - move phase
expect:
  refused: [isildur ranks above frodo]
---
game: mesbg
title: An orc may walk past the invisible Ringbearer but has one try to find him, while a Ringwraith needs none
note: "The wearer has no Control Zone. The orc's 8 and Courage 3 lose 2 for the distance, so its Charge fails for the turn. The Ring hides nobody from a Ringwraith (p. 90)."
priority: evil
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, wargear: [The One Ring], states: [wearing-ring], distance: {orc: 2, wraith: 4}}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 3}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6, keywords: [Ringwraith]}
play:
  - goblin moves 5 past frodo
  - orc charges frodo
  - orc rolls 4 4 for courage
  - orc charges frodo
  - wraith charges frodo
expect:
  plays: {2: cancelled invisible, 4: illegal invisible}
  models: {wraith: {states: [charged]}}
  says: [frodo has no Control Zone]
---
game: mesbg
title: The Ring halves an Immobilised enemy's Fight again, and leaves its supporter's alone
note: "A Channelled Immobilise takes Fight 8 to 4, and the Ring takes that to 2. The spearman is not Engaged (p. 90), so his Fight 4 wins the draw."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, abilities: [Heroic Channelling], powers: {Immobilise: {cast: 3, range: 12}}}
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, wargear: [The One Ring], states: [wearing-ring], contact: [brute]}
  brute: {side: evil, profile: 6 8/5+ 4 5 1 2 3}
  spearman: {side: evil, profile: 6 4/5+ 3 4 1 1 2, wargear: [spear], supporting: brute, contact: [brute]}
play:
  - wizard calls Heroic Channelling
  - wizard casts Immobilise on brute with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - frodo rolls 4 for duel
  - brute rolls 4 for duel
  - spearman rolls 1 for duel
expect:
  needs: [spearman wound 1]
  open-points: [halving-twice, ring-supporter]
  says: [Fight 4 beats Fight 3]
---
game: mesbg
title: One Might turns a 2 for Sauron's Will into the 3 that keeps control
note: "The roll is the Ringbearer's own, and page 90 expressly lets his Might alter it."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, wargear: [The One Ring], states: [wearing-ring]}
play:
  - frodo rolls 2 for Sauron's Will
  - frodo spends 1 Might
  - frodo moves 4
expect:
  models: {frodo: {might: 1}}
  says: [frodo keeps control of its move]
---
game: mesbg
title: Under Sauron's Will the Ringbearer cannot be made to drop his burden or go down a cliff
note: "The opponent may only move him or Charge with him, and may not have him handle items or come to direct harm (p. 90)."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, height: 1, wargear: [The One Ring], states: [wearing-ring]}
  key: {side: good, keywords: [Light Object], carried-by: [frodo]}
play:
  - frodo rolls 2 for Sauron's Will
  - frodo drops key
  - frodo descends 2
  - frodo moves 4
expect:
  plays: {2: illegal saurons-will, 3: illegal saurons-will}
---
game: mesbg
title: The last model of a force is lost the moment that it puts on the Ring
note: "In Matched Play a Ringbearer who is alone and wearing the Ring counts as a casualty (p. 90)."
armies: {good: {started: 2, lost: 1}}
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, wargear: [The One Ring]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - frodo puts on the Ring
expect:
  models: {frodo: {removed: true}}
  cites: [my-precious]
---
game: mesbg
title: The wearer of the Ring still has a Control Zone for a Ringwraith
note: "Nothing that the Ring hides applies to Sauron or a Ringwraith (p. 90). The Orc may walk past Frodo, and the wraith may not."
models:
  frodo: {side: good, type: hero, wargear: [The One Ring], states: [wearing-ring]}
  orc: {side: evil, move: 6}
  wraith: {side: evil, type: hero, move: 6, keywords: [Spirit, Ringwraith]}
priority: evil
play:
  - move phase
  - orc moves 5 past frodo
  - wraith moves 5 past frodo
expect:
  plays: {3: illegal control-zones}
  needs: any
