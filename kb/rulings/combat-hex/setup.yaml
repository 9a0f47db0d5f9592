game: combat-hex
title: The winner of the setup roll picks the edge and deploys second
note: "The tie is rolled again, and Initiative is no help (3.02). Evil wins and takes the edge, so good must deploy first (3.03), within three hexes of the far edge."
map: {size: [9, 12]}
models:
  aragorn: {side: good, type: hero, ap: 5, abilities: [Initiative 1]}
  orc: {side: evil}
play:
  - setup
  - aragorn uses Initiative
  - good rolls 3 for setup
  - evil rolls 3 for setup
  - good rerolls 3 to 2
  - evil rerolls 3 to 5
  - good chooses map
  - evil chooses edge
  - good picks edge S
  - evil picks edge E
  - evil picks edge N
  - orc deploys at 4,2 facing S
  - aragorn deploys at 4,8 facing N
  - aragorn deploys at 4,9 facing N
  - orc deploys at 4,2 facing S
  - strategy phase
expect:
  plays: {2: illegal 8.45, 7: illegal 3.02, 9: illegal 3.03, 10: illegal 3.03, 12: illegal 3.03, 13: illegal 3.03}
  models: {aragorn: {at: [4, 9], ap: 5}, orc: {at: [4, 2]}}
---
game: combat-hex
title: A whole base must lie in the deployment zone
note: "The rider's rear hex would be a fourth hex deep (8.10, 3.03), and the troll must face the enemy's edge (4.14). Nobody deploys on another model (4.07)."
map: {size: [9, 12], edges: {good: S, evil: N}}
map-chooser: good
models:
  eomer: {side: good, type: hero, abilities: [Cavalry]}
  sam: {side: good, type: hero}
  troll: {side: evil, abilities: [Large], covers: [S]}
play:
  - setup
  - eomer deploys at 4,9 facing S
  - eomer deploys at 4,9 facing N
  - sam deploys at 4,10 facing N
  - sam deploys at 2,10 facing N
  - troll deploys at 4,1 facing SE
  - troll deploys at 4,2 facing S
  - troll deploys at 4,1 facing S
expect:
  plays: {2: illegal 3.03, 4: illegal 4.07, 6: illegal 4.14, 7: illegal 3.03}
  models: {troll: {at: [4, 1], facing: S}}
---
game: combat-hex
title: There is no second setup
note: "A game is set up once, before its first turn (3.01, 3.02)."
models:
  sam: {side: good, type: hero}
play:
  - strategy phase
  - setup
expect:
  plays: {2: illegal 3.02}
---
game: combat-hex
edition: starter
title: Under the starter the setup roll picks the attacker, who deploys first
note: "Evil wins and defends, so good picks the edge and deploys first (3.02, 3.03). The first turn has no strategy roll (3.05)."
map: {size: [9, 12]}
models:
  sam: {side: good, type: hero}
  orc: {side: evil}
play:
  - setup
  - good rolls 2 for setup
  - evil rolls 5 for setup
  - evil chooses defender
  - good picks edge S
  - orc deploys at 4,0 facing S
  - sam deploys at 4,11 facing N
  - orc deploys at 4,0 facing S
  - strategy phase
  - good rolls 4 for strategy
expect:
  plays: {6: illegal 3.03, 10: illegal 3.05}
  result: {attacker: good}
---
game: combat-hex
title: A slider between two numbers goes to the lower
note: "Gimli's AP slider stands between 0 and 1, so it is set to 0 (10.05) and he cannot buy the glancing blow (6.10)."
models:
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 1/4, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1}
play:
  - combat phase
  - good rolls 1 2 for combat
  - given gimli ap between 0 and 1
  - gimli converts a glancing blow
expect:
  plays: {3: legal 10.05, 4: illegal 6.10}
  models: {gimli: {ap: 0}}
---
game: combat-hex
title: A cocked die is rolled again and the roll is still owed
note: "The tilted die counts for nothing (10.06), so both dice are still to be given."
models:
  gimli: {side: good, type: hero, attacks: 1, kill-zone: [orc]}
  orc: {side: evil}
play:
  - combat phase
  - good rolls a cocked die
expect:
  plays: {2: legal 10.06}
  needs: [good combat 2]
