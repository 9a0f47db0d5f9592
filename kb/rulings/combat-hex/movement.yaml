game: combat-hex
title: A route one hex longer than the move score is refused whole
note: "Five clear hexes cost 5 MP and Gimli has 4 (4.01). The refused line costs him nothing, so he may then walk four."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - gimli moves N N N N N
  - gimli moves N N N N
expect:
  plays: {2: illegal 4.01|4.03}
  models: {gimli: {at: [4, 4], facing: N, ap: 3}}
---
game: combat-hex
title: Walking backwards and choosing the final facing cost nothing
note: "Each model spends all 4 MP going away from its facing (4.02). Gimli names a final facing; Boromir ends facing his last step."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 4], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [11, 4], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [0, 0], facing: N}
play:
  - good action phase
  - gimli moves S S SE SE facing NW
  - boromir moves SW S SW SW
expect:
  models: {gimli: {at: [6, 7], facing: NW}, boromir: {at: [8, 7], facing: SW}}
---
game: combat-hex
title: Crossing a rough line costs two movement points
note: "Four hexes with one rough line cost 1 + 2 + 1 + 1 = 5 MP, one too many (4.03). Three hexes cost exactly 4."
map:
  rough: ["4,7 N"]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - gimli moves N N N N
  - gimli moves N N N
expect:
  plays: {2: illegal 4.03|4.01}
  models: {gimli: {at: [4, 5], ap: 3}}
---
game: combat-hex
title: A water line costs three movement points from either bank
note: "The line is listed on the hex that Gimli enters, and it is the same line from both sides. Three hexes cost 1 + 3 + 1 = 5 MP against his 4, and two cost 4 (4.03)."
map:
  water: ["4,7 N"]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - gimli moves S S S
  - gimli moves S S
expect:
  plays: {2: illegal 4.03|4.01}
  models: {gimli: {at: [4, 7], ap: 3}}
---
game: combat-hex
title: The cost belongs to the line crossed and not to the hex entered
note: "Straight into 4,7 crosses water for 3 MP, more than his 2. The same hex costs 1 + 1 by way of 5,7, where both lines are clear (4.03)."
map:
  water: ["4,8 N"]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 2, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - gimli moves N
  - gimli moves to 4,7 facing N
expect:
  plays: {2: illegal 4.03|4.01}
  models: {gimli: {at: [4, 7], facing: N, ap: 3}}
---
game: combat-hex
title: A wall or a ledge cuts one hex out of a kill zone
note: "The wall takes 4,5 and the ledge takes 3,4 out of the kill zone (4.09, 4.041), so Gimli and Legolas walk off untouched. Boromir stands in the remaining hex and is struck with 2 dice (4.11)."
map:
  impassable: ["4,4 S"]
  ledge: ["4,4 SW"]
models:
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [3, 4], facing: NE}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 4], facing: NW}
play:
  - good action phase
  - gimli moves S S
  - legolas moves SW SW
  - boromir moves SE SE
expect:
  needs: [evil combat 2]
  models: {gimli: {at: [4, 7], wounds: 3}, legolas: {at: [1, 5], wounds: 3}}
---
game: combat-hex
title: An enemy hex cannot be entered even from behind
note: "The orc faces away, so no kill zone stops Gimli before its hex, but the hex itself is closed to him (4.05). He may stop at its flank."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N}
play:
  - good action phase
  - gimli moves N N N
  - gimli moves N NE facing NW
expect:
  plays: {2: illegal 4.05}
  models: {gimli: {at: [5, 6], facing: NW}}
---
game: combat-hex
title: A friend standing in an enemy kill zone cannot be passed through
note: "Boromir at 5,4 is in the kill zone of the orc, so his hex is closed to Gimli (4.05). The way round by column 6 reaches 5,3 for 3 MP."
models:
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 4], facing: NW}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 5], facing: N}
play:
  - good action phase
  - gimli moves N N
  - gimli moves NE N NW facing SW
expect:
  plays: {2: illegal 4.05|4.08}
  models: {gimli: {at: [5, 3], facing: SW, wounds: 3}}
---
game: combat-hex
title: No route may use a hex beyond the edge of the map
note: "From 2,0 the step north-east leads to 3,-1, at best a part-hex, so it is refused even though the route comes back to 4,0 (4.06). The same hex is reached by 3,0."
map:
  size: [8, 8]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [2, 0], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 7], facing: S}
play:
  - good action phase
  - gimli moves NE SE
  - gimli moves SE NE
expect:
  plays: {2: illegal 4.06}
  models: {gimli: {at: [4, 0], facing: NE}}
---
game: combat-hex
title: The three hexes behind an enemy do not stop a move
note: "The orc faces north, so 5,3 stops a mover (4.08) while 5,4, 4,5 and 3,4 lie outside its kill zone (4.09). Gimli brushes all three and walks on unstruck."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: N}
play:
  - good action phase
  - gimli moves N N N
  - gimli moves N SW NW SW
expect:
  plays: {2: illegal 4.08}
  models: {gimli: {at: [2, 5], facing: SW, wounds: 3}}
---
game: combat-hex
title: A move to a named hex must pay for the way round a kill zone
note: "The straight road up column 5 stops at 5,4 (4.08) and the way round costs one more. Gimli would need 5 MP for 5,2 and has 4, while Legolas needs 6 and has 6 (4.01)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 6], facing: N}
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, wounds: 3, ap: 3, at: [5, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves to 5,2 facing S
  - legolas moves to 5,2 facing S
expect:
  plays: {2: illegal 4.01|4.08|4.03}
  models: {gimli: {at: [5, 6]}, legolas: {at: [5, 2], facing: S, wounds: 3}}
---
game: combat-hex
title: A free attack gets printed attacks with no outflank or height bonus
note: "The orc stands on a hill behind Gimli and would roll 2 + 1 + 1 in the combat phase. Against a model that disengages it rolls its printed 2 (4.11, 6.27)."
map:
  elevated: ["4,4"]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves S S
expect:
  needs: [evil combat 2]
---
game: combat-hex
title: A model cut down as it disengages is removed at once
note: "The free attack takes the last wound from Merry before he steps (4.11). He is off the map immediately (3.08), so Gimli may end on his hex in the same phase."
models:
  merry: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 1/2, ap: 3, at: [4, 5], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves N N
  - merry moves SE SE
  - evil rolls 2 5 for combat
  - evil rolls 3 for damage
  - evil assigns 3 to merry
  - gimli moves N N
expect:
  plays: {2: illegal 4.07|4.05}
  models: {merry: {removed: true, wounds: 0}, gimli: {at: [4, 5], wounds: 3}}
---
game: combat-hex
title: A sidestep within the same kill zone is struck and ends the move
note: "Stepping from 4,5 to 5,4 stays in the kill zone, so Gimli cannot go further (4.08). The single step still draws the free attack (4.11), which wounds him once."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves NE N
  - gimli moves NE facing NW
  - evil rolls 2 5 for combat
  - evil rolls 6 for damage
expect:
  plays: {2: illegal 4.08|4.11}
  models: {gimli: {at: [5, 4], facing: NW, wounds: 2}}
---
game: combat-hex
title: Being engaged is not enough to suffer a free attack
note: "Gimli has the back of the orc in his kill zone and so is engaged (4.10), but he is in no enemy kill zone and leaves freely (4.11). Boromir is not engaged, yet stands in front of the orc and is struck."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 3], facing: S}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves N N
  - boromir moves S S
expect:
  needs: [evil combat 2]
  models: {gimli: {at: [4, 1], wounds: 3}}
---
game: combat-hex
title: A run adds one hex for one action point and only once
note: "After his 4 MP Gimli pays 1 AP for a fifth clear hex. A second run in the same phase is refused although he has AP left (4.13)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - gimli moves N N N N
  - gimli runs N
  - gimli runs N
expect:
  plays: {4: illegal 4.13}
  models: {gimli: {at: [4, 3], ap: 2}}
---
game: combat-hex
title: A run pays the whole terrain cost in action points
note: "Gimli has 2 AP and 1 MP unspent, but the two cannot be added to pay 3 for water (4.13). The rough line takes both his AP."
map:
  water: ["4,5 N"]
  rough: ["4,5 NE"]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2/3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - gimli moves N N N
  - gimli runs N
  - gimli runs NE
expect:
  plays: {3: illegal 4.13|4.03}
  models: {gimli: {at: [5, 4], ap: 0}}
---
game: combat-hex
title: A run may enter a kill zone but may not start in one
note: "Gimli stops short at 4,6 and runs into the kill zone for 1 AP. Boromir was halted in it at 5,4 and cannot run on (4.13)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 10], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves N N N N
  - gimli runs N
  - boromir moves N N
  - boromir runs N
expect:
  plays: {5: illegal 4.13}
  models: {gimli: {at: [4, 5], ap: 2}, boromir: {at: [5, 4], ap: 3, wounds: 3}}
---
game: combat-hex
title: A model either moves or shoots
note: "Each warrior has one action (3.06). Legolas has moved and cannot shoot; Haldir has shot and can neither move nor run, since a run follows a move (4.13)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [6, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 3], facing: S}
play:
  - good action phase
  - legolas moves N
  - legolas shoots orc
  - haldir shoots orc
  - haldir rolls 2 3 for shooting
  - haldir moves N
  - haldir runs N
expect:
  plays: {3: illegal 3.06|5.01, 6: illegal 3.06|5.01, 7: illegal 4.13|3.06|5.01}
  models: {legolas: {at: [4, 7]}, haldir: {at: [6, 8], ap: 3}, orc: {wounds: 2}}
---
game: combat-hex
title: Free attack damage goes only on the model that leaves
note: "Merry is in the same kill zone with one wound left, but the dice may be put only on Gimli (6.26), who loses 2 wounds and walks on."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
  merry: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 1/2, ap: 3, at: [5, 4], facing: NW}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves S S
  - evil rolls 4 5 for combat
  - evil rolls 5 6 for damage
  - evil assigns 5 to merry
  - evil assigns 5 6 to gimli
expect:
  plays: {5: illegal 6.26}
  models: {gimli: {at: [4, 7], wounds: 1}, merry: {wounds: 1, removed: false}}
---
game: combat-hex
title: A free attack may convert one glancing blow and one critical hit
note: "A free attack makes the usual two rolls (6.25). The uruk buys one glancing blow for 1 AP but not a second (6.11), then a critical hit for 2 AP, and the 6 and the 4 both wound."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 5, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves S S
  - evil rolls 1 1 5 for combat
  - uruk converts a glancing blow
  - uruk converts a glancing blow
  - evil rolls 1 4 for damage
  - uruk converts a critical hit
expect:
  plays: {5: illegal 6.11|6.25}
  models: {gimli: {at: [4, 7], wounds: 1}, uruk: {ap: 2}}
  open-points: [free-attack-conversions]
---
game: combat-hex
title: A large model cannot stop where its base does not fit
note: "The troll needs two free hexes beside its back hex, and the walled alcove at 4,5 offers only one (4.14). It may stop at 4,7, where there is room."
attacker: evil
map:
  impassable: ["4,5 N", "4,5 NE", "4,5 SE", "4,5 SW", "4,5 NW"]
models:
  troll: {side: evil, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 2, abilities: [Large], at: [4, 9], facing: N, covers: [N, NE]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [12, 1], facing: N}
play:
  - evil action phase
  - troll moves N N N N
  - troll moves N N
expect:
  plays: {2: illegal 4.14}
  models: {troll: {at: [4, 7], facing: N}}
---
game: combat-hex
title: A large model pays terrain costs by its back hex alone
note: "The front hex starts beyond the rough line, but the back hex must still cross it, so four steps cost 2 + 1 + 1 + 1 = 5 MP (4.14, 4.03). Three steps cost exactly its 4."
attacker: evil
map:
  rough: ["4,9 N"]
models:
  troll: {side: evil, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 2, abilities: [Large], at: [4, 9], facing: N, covers: [N]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [12, 1], facing: N}
play:
  - evil action phase
  - troll moves N N N N
  - troll moves N N N
expect:
  plays: {2: illegal 4.01|4.03|4.14}
  models: {troll: {at: [4, 6], facing: N}}
---
game: combat-hex
title: A fighting retreat through a friend and over rubble
note: "Two foes pool 5 dice against Boromir (4.11) and wound him twice; he passes Merry and the rough line for 1 + 2 + 1 MP (4.05, 4.03) and runs a hex (4.13). The orc that follows is halted in front of Merry (4.08)."
map:
  rough: ["4,6 S"]
models:
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, at: [4, 5], facing: N}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 3, at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 4], facing: SW}
play:
  - good action phase
  - boromir moves S S S
  - evil rolls 2 3 4 5 6 for combat
  - evil rolls 2 4 6 for damage
  - evil assigns 4 6 to boromir
  - boromir runs S
  - evil action phase
  - orc moves S SW S
  - orc moves S
expect:
  plays: {8: illegal 4.08}
  models: {boromir: {at: [4, 9], wounds: 2, ap: 2}, merry: {wounds: 2}, orc: {at: [4, 5], facing: S}}
---
game: combat-hex
title: One enemy strikes every model that leaves it and still fights
note: "The uruk rolls its printed 3 dice against each leaver (4.11, 6.27), wounding Legolas once and killing Merry (3.08). Gimli stays and turns unstruck (4.12); the uruk then rolls 3 dice again in the combat phase and falls."
models:
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [3, 4], facing: NE}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 3, at: [5, 4], facing: NW}
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: S}
play:
  - good action phase
  - legolas moves SW SW
  - evil rolls 2 3 6 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to legolas
  - merry moves SE
  - evil rolls 2 4 4 for combat
  - evil rolls 2 3 for damage
  - evil assigns 3 to merry
  - gimli turns N
  - combat phase
  - good rolls 3 4 5 for combat
  - evil rolls 2 2 3 for combat
  - good rolls 4 6 for damage
  - good assigns 4 6 to uruk
expect:
  models: {legolas: {at: [1, 5], wounds: 2}, merry: {removed: true}, gimli: {wounds: 3}, uruk: {removed: true}}
---
game: combat-hex
title: Rough and water lines cost the same from either side, for a move and for a run
note: "The three steps cost 2, 3 and 1, which is all of Aragorn's 6 MP. His 2 AP will not buy a run over water, but will buy one over rough."
map: {rough: ["4,8 N", "5,4 SW"], water: ["4,6 S", "4,5 N"]}
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, wounds: 2, ap: 2, at: [4, 8], facing: N}
play:
  - good action phase
  - aragorn moves N N N N
  - aragorn moves N N N
  - aragorn runs N
  - aragorn runs NE
expect:
  plays: {2: illegal 4.01|4.03, 4: illegal 4.13}
  models: {aragorn: {at: [5, 4], facing: NE, ap: 0}}
---
game: combat-hex
title: A ledge and a wall stop feet and cut a kill zone
note: "Gimli can cross neither line beside him. The orc faces 4,6 over a ledge and 4,5 over a wall, so Gimli walks through both without a halt or a free attack."
map: {ledge: ["5,5 SW", "4,7 NW"], impassable: ["5,5 NW", "4,7 SW"]}
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: SW}
play:
  - good action phase
  - gimli moves NW
  - gimli moves SW
  - gimli moves N N N facing SE
expect:
  plays: {2: illegal 4.041|4.04, 3: illegal 4.04|4.03}
  models: {gimli: {at: [4, 4], facing: SE, wounds: 2}}
---
game: combat-hex
title: The cheapest route to the next hex goes round the water
note: "Sam spends 2 MP going round a water line that would cost 3. Merry has rough lines on both short detours, so each of his routes costs at least 3."
map: {water: ["4,8 N", "10,8 N"], rough: ["10,8 NE", "10,8 NW"]}
models:
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 2, at: [4, 8], facing: N}
  merry: {side: good, type: hero, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 2, at: [10, 8], facing: N}
play:
  - good action phase
  - merry moves to 10,7
  - sam moves to 4,7
expect:
  plays: {2: illegal 4.01|4.03}
  models: {sam: {at: [4, 7], ap: 2}, merry: {at: [10, 8], ap: 2}}
---
game: combat-hex
title: A route found for the player must skirt the kill zone
note: "The only four-step route to a hex four to the north halts in an orc's kill zone. Going round takes 5 MP, which the ranger has and the dwarf lacks."
models:
  dwarf: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: SW}
  ranger: {side: good, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [15, 5], facing: SW}
play:
  - good action phase
  - dwarf moves to 4,4
  - ranger moves to 14,4
expect:
  plays: {2: illegal 4.01|4.03|4.08}
  models: {dwarf: {at: [4, 8]}, ranger: {at: [14, 4], wounds: 2, ap: 2}}
---
game: combat-hex
title: The zigzag edge of the map holds an ordinary warrior in
note: "From 1,0 the step NE reaches 2,0, but a second one leaves the map, even if the route comes back. Only Frodo may run off the enemy's edge."
map: {size: [6, 6], edges: {good: S, evil: N}}
models:
  scout: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [1, 0], facing: N}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 3], facing: N}
play:
  - good action phase
  - guard moves NE NW
  - scout moves NE NE S
  - scout moves NE
  - scout runs N
expect:
  plays: {2: illegal 4.06, 3: illegal 4.06, 5: illegal 4.06|9.16}
  models: {scout: {at: [2, 0], ap: 2, removed: false}, guard: {at: [5, 3]}}
  result: {winner: none}
---
game: combat-hex
title: An X hex may be crossed, but neither a move nor a run ends on it
note: "The elf passes over the first X and cannot run onto the second. That refusal costs nothing, so one run is still open to him, and only one."
map: {blocked: ["4,7", "4,5"]}
models:
  elf: {side: good, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 3, at: [4, 8], facing: N}
play:
  - good action phase
  - elf moves to 4,7
  - elf moves N N
  - elf runs N
  - elf runs NE
  - elf runs N
expect:
  plays: {2: illegal 4.07, 4: illegal 4.07, 6: illegal 4.13}
  models: {elf: {at: [5, 5], ap: 2}}
---
game: combat-hex
title: A friend in a kill zone bars the way, and a run may enter a kill zone
note: "Boromir passes the rear friend but not the one that the orc faces. He goes round, stops with MP to spare, and runs into the orc's kill zone for 1 AP."
models:
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 9], facing: N}
  rear: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 8], facing: N}
  front: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: S}
play:
  - good action phase
  - boromir moves N N NE
  - boromir moves N NE
  - boromir runs N
expect:
  plays: {2: illegal 4.05|4.08}
  models: {boromir: {at: [5, 6], ap: 1, wounds: 2}}
---
game: combat-hex
title: A Large base must fit where it stops, and only its back hex pays for terrain
note: "At 4,6 the troll's front hex cannot lie across the ledge or on the orc. Facing NW it lies across a rough line, which is allowed and costs nothing."
map: {ledge: ["4,6 N"], rough: ["4,6 NW"]}
models:
  troll: {side: evil, attacks: 2, toughness: 4, move: 2, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: N}
play:
  - evil action phase
  - troll moves N N
  - troll moves N N facing NE
  - troll moves N N facing NW
expect:
  plays: {2: illegal 4.14, 3: illegal 4.14|4.07}
  models: {troll: {at: [4, 6], facing: NW}}
---
game: combat-hex
title: A Large model crosses two hexes of a kill zone and is struck once
note: "The troll's back hex passes 4,7 and 4,6 without halting. The guard strikes as it leaves, and the troll then finishes its route."
models:
  troll: {side: evil, attacks: 2, toughness: 5, move: 5, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 9], facing: N}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 6], facing: SW}
play:
  - evil action phase
  - troll moves N N N N N
  - good rolls 4 5 for combat
  - good rolls 6 4 for damage
expect:
  models: {troll: {at: [4, 4], wounds: 4}}
  cites: ["8.46"]
---
game: combat-hex
title: A Large model halts behind another Large model and cannot run on
note: "The Ent faces away, but its kill zone surrounds its base and takes in 4,7. The troll has no exemption from a Large kill zone."
models:
  troll: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 9], facing: N}
  ent: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [5, 6], facing: N}
play:
  - evil action phase
  - troll moves N N N
  - troll moves N N
  - troll runs NW
expect:
  plays: {2: illegal 4.08|8.46, 4: illegal 4.13}
  models: {troll: {at: [4, 7], ap: 2, wounds: 5}}
---
game: combat-hex
title: A run may end in any facing
note: A run is one more hex of movement (4.13), and a move ends facing any side (4.02).
models:
  elf: {side: good, move: 4, ap: 2, at: [3, 8], facing: N}
  orc: {side: evil, at: [9, 1], facing: S}
play:
  - good action phase
  - elf moves N N N N facing NW
  - elf runs N facing SE
expect:
  models: {elf: {at: [3, 3], facing: SE, ap: 1}}
---
game: combat-hex
title: A warrior that has turned on the spot does not also move
note: "Turning is for a warrior that does not move (4.12)."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [9, 1], facing: S}
play:
  - good action phase
  - elf turns S
  - elf moves S
expect:
  plays: {3: illegal 4.12}
---
game: combat-hex
title: A run must follow a move
note: "See 4.13."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [9, 1], facing: S}
play:
  - good action phase
  - elf runs N
expect:
  plays: {2: illegal 4.13}
