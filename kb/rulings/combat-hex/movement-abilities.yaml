game: combat-hex
title: Battle Awareness halts a model that passes behind
note: "Gimli faces north, but his kill zone now takes in all six hexes (8.09), so the orc must stop at 5,4 behind him (4.08)."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Awareness 1], at: [4, 4], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 6], facing: N}
play:
  - strategy phase
  - gimli uses Battle Awareness
  - evil action phase
  - orc moves N N NE
  - orc moves N N facing NW
expect:
  plays: {4: illegal 4.08|8.09}
  models: {gimli: {ap: 2}, orc: {at: [5, 4]}}
---
game: combat-hex
title: Battle Awareness strikes backwards only if paid for in the strategy phase
note: "Boromir asks too late (8.09), so the orc behind him leaves freely. Gimli paid in time and rolls his 3 attacks at the uruk leaving his back (4.11)."
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Awareness 1], at: [4, 4], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Awareness 1], at: [8, 4], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [8, 5], facing: N}
play:
  - strategy phase
  - gimli uses Battle Awareness
  - good action phase
  - boromir uses Battle Awareness
  - evil action phase
  - orc moves S S
  - uruk moves S S
expect:
  plays: {4: illegal 8.09}
  needs: [good combat 3]
  models: {gimli: {ap: 2}, boromir: {ap: 3}, orc: {at: [8, 7], wounds: 2}}
---
game: combat-hex
title: Battle Awareness stops at walls and ends with the turn
note: "The wall keeps 4,5 out of the widened kill zone (4.09), so the orc leaves freely. The uruk is barred from passing 5,4 this turn and takes the same route in the next (8.09)."
attacker: evil
map:
  impassable: ["4,4 S"]
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Awareness 1], at: [4, 4], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 6], facing: N}
play:
  - strategy phase
  - gimli uses Battle Awareness
  - evil action phase
  - orc moves S S
  - uruk moves N N NE
  - end of turn
  - evil action phase
  - uruk moves N N NE
expect:
  plays: {5: illegal 4.08|8.09}
  models: {gimli: {ap: 2}, orc: {at: [4, 7], wounds: 2}, uruk: {at: [6, 4], wounds: 2}}
---
game: combat-hex
title: A charge ends in a free attack and a plain move does not
note: "Theoden only moved, so he has no attack. Eomer charged and rolls his printed 3 dice (8.10, 6.27): two hits, of which the damage 5 wounds."
models:
  theoden: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 3, ap: 3, abilities: [Cavalry], at: [8, 8], facing: N}
  eomer: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 3, ap: 3, abilities: [Cavalry], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [8, 4], facing: S}
play:
  - good action phase
  - theoden moves N N N
  - theoden attacks uruk
  - eomer charges N N N
  - eomer attacks orc
  - good rolls 2 4 6 for combat
  - good rolls 3 5 for damage
expect:
  plays: {3: illegal 8.10|6.25}
  models: {eomer: {at: [4, 5], ap: 3, wounds: 3}, orc: {wounds: 1}, uruk: {wounds: 2}}
---
game: combat-hex
title: A rider may break his move once to shoot
note: "Two hexes bring the orc within range 4, and the rider shoots (8.10). A second shot is refused, and of his 6 MP only 4 remain for the rest of the move (4.01)."
models:
  rider: {side: good, attacks: 2, toughness: 4, move: 6, shots: 2, range: 4, wounds: 3, ap: 3, abilities: [Cavalry], at: [4, 10], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - rider moves N N
  - rider shoots orc
  - rider rolls 2 5 for shooting
  - rider rolls 4 for damage
  - rider shoots orc
  - rider moves S S S S S
  - rider moves S S S S
expect:
  plays: {6: illegal 8.10|3.06, 7: illegal 4.01|4.03}
  models: {rider: {at: [4, 12], facing: S}, orc: {wounds: 1}}
---
game: combat-hex
title: Fast doubles the move but not the run
note: "Move 4 becomes 8 for 1 AP (8.11), so nine hexes are refused. The run is still a single hex for 1 AP (4.13)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 4, abilities: [Fast 1], at: [4, 12], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - legolas uses Fast
  - legolas moves N N N N N N N N N
  - legolas moves N N N N N N N N
  - legolas runs N
  - legolas runs N
expect:
  plays: {3: illegal 4.01|4.03|8.11, 6: illegal 4.13|8.11}
  models: {legolas: {at: [4, 3], ap: 2}}
---
game: combat-hex
title: Fast does nothing until it is activated and cannot follow the move
note: "Even at no cost the ability must be declared (8.05), so five hexes are too many. Once Legolas has moved, the moment for Fast has passed (8.11)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Fast], at: [4, 12], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - legolas moves N N N N N
  - legolas moves N N N N
  - legolas uses Fast
expect:
  plays: {2: illegal 4.01|4.03, 4: illegal 8.11}
  models: {legolas: {at: [4, 8], ap: 3}}
---
game: combat-hex
title: A Fast Strike that kills frees the striker to move on
note: "Aragorn is halted at 4,5 after 2 MP and kills the orc with his free attack. No kill zone holds him now, so he spends his other 3 MP, but not 4 (8.12)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 3, ap: 3, abilities: [Fast Strike 1], at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - aragorn moves N N
  - aragorn uses Fast Strike on orc
  - good rolls 2 3 5 for combat
  - good rolls 4 for damage
  - good assigns 4 to orc
  - aragorn moves N N N N
  - aragorn moves N N N
expect:
  plays: {7: illegal 4.01|4.03}
  models: {aragorn: {at: [4, 2], ap: 2}, orc: {removed: true}}
---
game: combat-hex
title: A victim that survives a Fast Strike still holds the striker
note: "The orc loses one of its two wounds and still faces Aragorn, so his move is over although 3 MP remain (8.12, 4.08)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 3, ap: 3, abilities: [Fast Strike 1], at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - aragorn moves N N
  - aragorn uses Fast Strike on orc
  - good rolls 2 3 5 for combat
  - good rolls 4 for damage
  - good assigns 4 to orc
  - aragorn moves S S
expect:
  plays: {7: illegal 8.12|4.08}
  models: {aragorn: {at: [4, 5], ap: 2, wounds: 3}, orc: {wounds: 1}}
---
game: combat-hex
title: Fast Strike needs one hex of movement and then allows hit and run from behind
note: "Aragorn cannot strike from his starting hex (8.12). After one step he faces the back of the orc, rolls his printed 3 dice with no outflank bonus (6.27), and walks off because no kill zone holds him."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 3, ap: 3, abilities: [Fast Strike 1], at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: N}
play:
  - good action phase
  - aragorn uses Fast Strike on orc
  - aragorn moves NE facing NW
  - aragorn uses Fast Strike on orc
  - good rolls 2 3 5 for combat
  - good rolls 4 for damage
  - good assigns 4 to orc
  - aragorn moves S S S S
expect:
  plays: {2: illegal 8.12}
  models: {aragorn: {at: [5, 8], ap: 2, wounds: 3}, orc: {wounds: 1}}
---
game: combat-hex
title: A flyer passes a ground kill zone unstruck and attacks where it lands
note: "The eagle neither stops nor is struck at 5,4 in front of the orc. It ends facing the uruk and takes its free attack with 3 dice (8.13)."
models:
  eagle: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Flyer], at: [5, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 1], facing: S}
play:
  - good action phase
  - eagle moves N N N N
  - eagle attacks uruk
expect:
  needs: [good combat 3]
  models: {eagle: {at: [5, 2], wounds: 3}}
---
game: combat-hex
title: A flyer must stop in the kill zone of another flyer
note: "The exemption covers only the kill zones of models that do not fly (8.13), so the fell beast halts the eagle at 5,4 (4.08)."
models:
  eagle: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Flyer], at: [5, 6], facing: N}
  beast: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Flyer], at: [4, 4], facing: S}
play:
  - good action phase
  - eagle moves N N N N
  - eagle moves N N facing NW
expect:
  plays: {2: illegal 4.08|8.13}
  models: {eagle: {at: [5, 4], wounds: 3}}
---
game: combat-hex
title: A flyer that began the turn engaged is struck as it leaves
note: "The eagle and the orc have faced each other since the turn began, so flight gives no protection (8.13) and the orc rolls its 2 attacks (4.11)."
models:
  eagle: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Flyer], at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - strategy phase
  - good action phase
  - eagle moves S S S
expect:
  needs: [evil combat 2]
---
game: combat-hex
title: A flyer first contacted this turn leaves without a free attack
note: "The eagle was not engaged when the turn began, and only that exposes a flyer to the attack for leaving (8.13). A ground model would be struck here (4.11)."
attacker: evil
models:
  eagle: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Flyer], at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 1], facing: S}
play:
  - evil action phase
  - orc moves S S S
  - good action phase
  - eagle moves S S S
expect:
  models: {eagle: {at: [4, 8], wounds: 3}}
  open-points: [flyer-disengage]
---
game: combat-hex
title: A flyer may shoot at the end of its move
note: "The fell beast flies three hexes, which brings Gimli within range 4, and then shoots with its 2 dice (8.13). The orc archer that moved has no such right (3.06)."
attacker: evil
models:
  beast: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 4, wounds: 2, ap: 2, abilities: [Flyer], at: [4, 1], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 2, ap: 2, at: [6, 2], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 8], facing: N}
play:
  - evil action phase
  - orc moves S
  - orc shoots gimli
  - beast moves S S S
  - beast shoots gimli
expect:
  plays: {3: illegal 3.06|5.01}
  needs: [beast shooting 2]
---
game: combat-hex
title: Magical Force uses the move of the victim and leaves it its own action
note: "Gimli is pushed with his own 4 MP, not the 6 of Saruman, and cannot be made to run (8.15). He still moves in his own action phase."
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 6, wounds: 2, ap: 5, abilities: [Magical Force 2], at: [4, 2], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 6], facing: N}
play:
  - strategy phase
  - saruman uses Magical Force on gimli
  - gimli moves S S S S S
  - gimli moves S S S S
  - gimli runs S
  - good action phase
  - gimli moves NE NE
expect:
  plays: {3: illegal 4.01|4.03|8.15, 5: illegal 8.15|4.13}
  models: {saruman: {ap: 3}, gimli: {at: [6, 9], ap: 3}}
---
game: combat-hex
title: Magical Force cannot move cavalry or a model out of sight
note: "Eomer stands on two hexes, and Merry is hidden directly behind Gimli (8.15, 5.11). Neither attempt costs anything, and Gimli can be moved."
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 5, abilities: [Magical Force 2], at: [4, 2], facing: S}
  eomer: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 3, ap: 3, abilities: [Cavalry], at: [6, 6], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
  merry: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 7], facing: N}
play:
  - strategy phase
  - saruman uses Magical Force on eomer
  - saruman uses Magical Force on merry
  - saruman uses Magical Force on gimli
  - gimli moves SW SW
expect:
  plays: {2: illegal 8.15 8.10, 3: illegal 8.15|5.11}
  models: {saruman: {ap: 3}, gimli: {at: [2, 6]}, eomer: {at: [6, 6]}}
---
game: combat-hex
title: Sneak avoids neither Repel nor the toll of Fearsome
note: "Sneak spares the goblin the stop and the attack for leaving (8.17). It still pays 1 AP to enter the kill zone (8.43) and takes a wound from Repel (8.16) before going on."
attacker: evil
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Repel 1, Fearsome], at: [4, 4], facing: S}
  goblin: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Sneak 1], at: [5, 6], facing: N}
play:
  - evil action phase
  - goblin uses Sneak
  - goblin moves N N N N
  - aragorn uses Repel on goblin
  - good rolls 2 3 4 for combat
  - good rolls 3 for damage
expect:
  models: {goblin: {at: [5, 2], wounds: 1, ap: 1}, aragorn: {ap: 2}}
---
game: combat-hex
title: Sneak leaves a kill zone and passes through an enemy and a wall
note: "Without Sneak the hex of Gimli is closed (4.05). With it the goblin leaves unstruck and pays 1 MP each for his hex, the wall, the water and a fourth hex (8.17)."
attacker: evil
map:
  impassable: ["4,5 S"]
  water: ["4,6 S"]
models:
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Sneak 1], at: [4, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
play:
  - evil action phase
  - goblin moves S
  - goblin uses Sneak
  - goblin moves S S S S
expect:
  plays: {2: illegal 4.05|4.07}
  models: {goblin: {at: [4, 8], wounds: 2, ap: 1}}
---
game: combat-hex
title: A sneak cannot end on an X or a model but may run from a kill zone
note: "The X at 4,3 and the hex of Gimli are no places to stop (8.17). From 4,4 in his kill zone the goblin may run (4.13), and the water costs it only 1 AP."
attacker: evil
map:
  blocked: ["4,3"]
  water: ["4,4 NE"]
models:
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Sneak 1], at: [4, 1], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
play:
  - evil action phase
  - goblin uses Sneak
  - goblin moves S S
  - goblin moves S S S S
  - goblin moves S S S
  - goblin runs NE
expect:
  plays: {3: illegal 8.17|4.07, 4: illegal 8.17|4.07}
  models: {goblin: {at: [5, 3], wounds: 2, ap: 1}}
---
game: combat-hex
title: Stalwart holds a model in place without striking it
note: "Gimli pays 1 AP as the orc tries to leave, and the move is stopped (8.18). The orc never left, so no free attack is made."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Stalwart 1], at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - evil action phase
  - orc moves N N
  - gimli uses Stalwart on orc
expect:
  plays: {2: cancelled 8.18}
  models: {gimli: {ap: 2}, orc: {at: [4, 4], wounds: 2}}
  open-points: [stalwart-held-model]
---
game: combat-hex
title: Stalwart holds a flyer but not the next model to leave
note: "Flight is no exception to Stalwart, so the fell beast stays (8.18). The ability is spent on that model (8.04), and the orc leaves at the price of the usual 3 dice (4.11)."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Stalwart 1], at: [4, 5], facing: N}
  beast: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Flyer], at: [4, 4], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 4], facing: SW}
play:
  - evil action phase
  - beast moves N N
  - gimli uses Stalwart on beast
  - orc moves NE NE
expect:
  plays: {2: cancelled 8.18}
  needs: [good combat 3]
  models: {gimli: {ap: 2}, beast: {at: [4, 4]}}
  open-points: [stalwart-duration]
---
game: combat-hex
title: A sneak escapes Stalwart at the price of one free attack
note: "The goblin gets away, but Gimli strikes it with his 3 dice (8.18). Boromir also faced it and adds nothing, since Sneak cancels his attack (8.17)."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Stalwart 1], at: [4, 5], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 4], facing: NW}
  goblin: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Sneak 1], at: [4, 4], facing: S}
play:
  - evil action phase
  - goblin uses Sneak
  - goblin moves N N
  - gimli uses Stalwart on goblin
  - good rolls 2 3 4 for combat
  - good rolls 3 for damage
expect:
  models: {gimli: {ap: 2}, goblin: {at: [4, 2], wounds: 1, ap: 1}}
---
game: combat-hex
title: Tyrant speeds every adjacent minion but no hero and no distant minion
note: "One activation gives the orc and the goblin 5 MP (8.19). The captain is a hero and the uruk began two hexes away, so both keep 4."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 4, abilities: [Tyrant 1], at: [4, 4], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: S}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [3, 4], facing: S}
  captain: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [12, 12], facing: N}
play:
  - evil action phase
  - lurtz uses Tyrant
  - orc moves S S S S S
  - goblin moves S S S S S
  - captain moves S S S S S
  - captain moves S S S S
  - uruk moves S S S S S
  - uruk moves S S S S
expect:
  plays: {5: illegal 4.01|4.03|8.19, 7: illegal 4.01|4.03|8.19}
  models: {lurtz: {ap: 3}, orc: {at: [4, 10]}, goblin: {at: [3, 9]}, captain: {at: [5, 8]}, uruk: {at: [6, 8]}}
---
game: combat-hex
title: Tyrant counts who was adjacent when the phase began
note: "Lurtz walks from the orc to the goblin and activates beside it (8.19). The goblin did not start next to him and keeps 4 MP; the orc did, and has 5 although he has left it."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 4, abilities: [Tyrant 1], at: [4, 4], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [3, 4], facing: S}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [12, 12], facing: N}
play:
  - evil action phase
  - lurtz moves SE NE
  - lurtz uses Tyrant
  - goblin moves S S S S S
  - goblin moves S S S S
  - orc moves S S S S S
expect:
  plays: {4: illegal 4.01|4.03|8.19}
  models: {lurtz: {at: [6, 4], ap: 3}, goblin: {at: [7, 8]}, orc: {at: [3, 9]}}
---
game: combat-hex
title: Fearsome charges for its kill zone and not for its back
note: "Gimli pays 1 AP to step in front of the troll, and Merry with none cannot (8.43). Merry may still stand behind it, outside the kill zone."
models:
  troll: {side: evil, attacks: 4, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fearsome], at: [4, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 7], facing: N}
  merry: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 0/2, at: [7, 3], facing: SW}
play:
  - good action phase
  - gimli moves N N
  - merry moves SW SW
  - merry moves SW NW facing SW
expect:
  plays: {3: illegal 8.43}
  models: {gimli: {at: [4, 5], ap: 2}, merry: {at: [5, 3], ap: 0}}
---
game: combat-hex
title: A minion facing a Fearsome model pays or leaves while a hero stays free
note: "The guard pays 1 AP to stay and Gimli, a hero, pays nothing (8.43). The archer has no AP and so must disengage, taking the 4 dice of the troll (4.11)."
models:
  troll: {side: evil, attacks: 4, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fearsome], at: [4, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [3, 4], facing: NE}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 1, at: [5, 4], facing: NW}
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 0/1, at: [4, 5], facing: N}
play:
  - good action phase
  - gimli passes
  - guard passes
  - archer passes
  - archer moves S S
  - evil rolls 2 2 3 5 for combat
  - evil rolls 4 for damage
expect:
  plays: {4: illegal 8.43}
  models: {gimli: {ap: 3}, guard: {at: [5, 4], ap: 0}, archer: {at: [4, 7], wounds: 2}}
---
game: combat-hex
title: A Large model walks through a small kill zone but is struck on the way out
note: "The troll need not stop at 5,4 in front of Gimli, who gets his 3 dice as it leaves and wounds it once (8.46). The kill zone of the Large ent does stop it, at 5,2 (4.08)."
attacker: evil
models:
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 2, abilities: [Large], at: [5, 6], facing: N}
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 4], facing: S}
  ent: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 3, abilities: [Large], at: [4, 2], facing: N}
play:
  - evil action phase
  - troll moves N N N N N
  - troll moves N N N N
  - good rolls 2 4 5 for combat
  - good rolls 4 5 for damage
expect:
  plays: {2: illegal 4.08|8.46}
  models: {troll: {at: [5, 2], wounds: 4}}
---
game: combat-hex
title: A carried model shoots as if from high ground
note: "Merry rides the Ent and counts as elevated (8.42), so Gimli on the ground does not block his sight and his 2 shots become 3 (5.14)."
models:
  treebeard: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 3, abilities: [Ent Carry, Large], at: [4, 8], facing: N}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, shots: 2, range: 6, wounds: 2, ap: 3, at: [4, 8], facing: N, states: [carried], carried-by: treebeard}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - merry shoots orc
expect:
  needs: [merry shooting 3]
---
game: combat-hex
title: A rider travels with the Ent and spends his action to get down
note: "Merry is carried three hexes and is then placed in a hex next to the Ent (8.42). That was his action, so he cannot walk on (3.06)."
models:
  treebeard: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 3, abilities: [Ent Carry, Large], at: [4, 8], facing: N}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 3, at: [4, 8], facing: N, states: [carried], carried-by: treebeard}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: N}
play:
  - good action phase
  - treebeard moves N N N
  - merry dismounts NE
  - merry moves N
expect:
  plays: {4: illegal 3.06|8.42}
  models: {treebeard: {at: [4, 5]}, merry: {at: [5, 4], states: [not carried]}}
---
game: combat-hex
title: Riders neither fight nor take combat damage but die with the Ent
note: "Only the 4 attacks of Treebeard are rolled, and no die may go on a rider (8.42). The 5 takes his last wound (6.19), and both hobbits are lost with him."
models:
  treebeard: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 1/5, ap: 3, abilities: [Ent Carry, Large], at: [4, 5], facing: N}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 3, at: [4, 5], facing: N, states: [carried], carried-by: treebeard}
  pippin: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 3, at: [4, 5], facing: N, states: [carried], carried-by: treebeard}
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - combat phase
  - good rolls 2 2 3 3 for combat
  - evil rolls 2 4 6 for combat
  - evil rolls 3 5 for damage
  - evil assigns 3 to merry
  - evil assigns 5 to treebeard
expect:
  plays: {5: illegal 8.42}
  models: {treebeard: {removed: true}, merry: {removed: true}, pippin: {removed: true}, uruk: {wounds: 2}}
---
game: combat-hex
title: A Terrifying model disengages unstruck but still stops in kill zones
note: "Gimli gets no free attack as the king leaves him (8.50). Nothing lifts 4.08, so the king must halt at 4,2 in front of Boromir."
attacker: evil
models:
  king: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 2, abilities: [Terrifying], at: [4, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 5], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 1], facing: S}
play:
  - evil action phase
  - king moves N N NE
  - king moves N N
expect:
  plays: {2: illegal 4.08}
  models: {king: {at: [4, 2], wounds: 4}}
---
game: combat-hex
title: No charge, flight or Fast Strike earns an attack on a Terrifying model
note: "All three may come up to the king, but no free attack may be made against him from any source (8.50). Aragorn keeps the AP for his refused Fast Strike."
models:
  king: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 2, abilities: [Terrifying], at: [4, 4], facing: S}
  eomer: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 3, ap: 3, abilities: [Cavalry], at: [4, 8], facing: N}
  eagle: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Flyer], at: [3, 7], facing: N}
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Fast Strike 1], at: [5, 7], facing: N}
play:
  - good action phase
  - eomer charges N N N
  - eomer attacks king
  - eagle moves N N N facing NE
  - eagle attacks king
  - aragorn moves N N N facing NW
  - aragorn uses Fast Strike on king
expect:
  plays: {3: illegal 8.50, 5: illegal 8.50, 7: illegal 8.50}
  models: {king: {wounds: 4}, eomer: {at: [4, 5]}, eagle: {at: [3, 4]}, aragorn: {at: [5, 4], ap: 3}}
---
game: combat-hex
title: A Terrifying rider ignores Stalwart, spears, Repel and Fearsome
note: "The king rides out of the kill zone of Gimli and into those of the guard and Aragorn, unheld, unstruck and paying no toll (8.50). The refused abilities cost their owners nothing."
attacker: evil
models:
  king: {side: evil, type: hero, attacks: 2, toughness: 4, move: 6, wounds: 4, ap: 4, abilities: [Terrifying, Cavalry], at: [4, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Stalwart 1], at: [4, 5], facing: N}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 1, abilities: [Spearman 1], at: [8, 2], facing: SW}
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Repel 1, Fearsome], at: [7, 1], facing: S}
play:
  - evil action phase
  - king moves NE NE NE
  - gimli uses Stalwart on king
  - aragorn uses Repel on king
expect:
  plays: {3: illegal 8.50, 4: illegal 8.50}
  models: {king: {at: [7, 2], wounds: 4, ap: 4}, gimli: {ap: 3}, aragorn: {ap: 3}}
---
game: combat-hex
title: Declining the first free attack on a route does not waive the second
note: "Eomer leaves the orc and rides to 7,6 in front of the pikeman. Evil waives the 2 dice of the orc (4.11), and the 3 dice of the pikeman are still owed (8.10)."
models:
  eomer: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 3, ap: 3, abilities: [Cavalry], at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  pike: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], at: [8, 7], facing: NW}
play:
  - good action phase
  - eomer moves SE SE SE
  - evil declines the free attack
expect:
  needs: [evil combat 3]
  models: {eomer: {wounds: 3}, pike: {ap: 2}}
---
game: combat-hex
title: Two spears strike together before the charge lands
note: "The knight's last hex is in both kill zones, so the spearmen pool 3 dice and pay nothing. He survives and then kills one of them."
models:
  knight: {side: good, attacks: 3, toughness: 4, move: 6, wounds: 2, ap: 2, abilities: [Cavalry], at: [4, 9], facing: N}
  spear1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], at: [4, 5], facing: S}
  spear2: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], at: [5, 5], facing: SW}
play:
  - good action phase
  - knight charges N N N
  - evil rolls 4 5 2 for combat
  - evil rolls 4 2 for damage
  - knight attacks spear2
  - good rolls 4 4 3 for combat
  - good rolls 5 5 for damage
expect:
  models: {knight: {at: [4, 6], wounds: 1}, spear1: {ap: 2, wounds: 2}, spear2: {removed: true}}
---
game: combat-hex
title: Sneak does not carry a charge over water, and a spin does not free a charger
note: "The first rider may sneak over the water at 1 MP, but that is a plain move and earns no attack. The second began in a kill zone, so he cannot charge, though he may reverse without being struck."
map: {water: ["4,8 N"]}
models:
  rider1: {side: good, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 2, abilities: [Cavalry, Sneak 1], at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: S}
  rider2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Cavalry], at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 7], facing: S}
play:
  - good action phase
  - rider1 uses Sneak
  - rider1 charges N N
  - rider1 moves N N
  - rider1 attacks orc1
  - rider2 charges SE SE
  - rider2 turns SE
  - rider2 turns S
expect:
  plays: {3: illegal 8.10, 5: illegal 8.10|6.25|3.06, 6: illegal 8.10, 7: illegal 8.10}
  models: {rider1: {at: [4, 6], ap: 1}, rider2: {at: [14, 9], facing: S, wounds: 2}}
---
game: combat-hex
title: A Fast charge kills with Fast Strike, rides on and still has its attack
note: "Fast gives Eomer 6 MP, of which 3 take him to the orc. The kill frees him to spend the rest, and the charge ends with a free attack on the uruk."
models:
  eomer: {side: good, type: hero, attacks: 3, toughness: 4, move: 3, wounds: 2, ap: 4, abilities: [Cavalry, Fast 1, Fast Strike 1], at: [4, 10], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2, at: [4, 6], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - eomer uses Fast
  - eomer charges N N N
  - eomer uses Fast Strike on orc
  - good rolls 4 2 2 for combat
  - good rolls 5 for damage
  - eomer moves N N N
  - eomer attacks uruk
expect:
  needs: [good combat 3]
  models: {eomer: {at: [4, 4], ap: 2}, orc: {removed: true}}
---
game: combat-hex
title: A Terrifying rider ignores spear, Repel and toll, but still halts
note: "The rider has no AP and needs none to enter the Fearsome kill zone. Nobody may strike him, yet he cannot ride through, and his own charge attack stands."
models:
  rider: {side: evil, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 2, ap: 0/3, abilities: [Cavalry, Terrifying], at: [4, 9], facing: N}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1, Repel 1, Fearsome], at: [4, 5], facing: S}
play:
  - evil action phase
  - rider charges N N N SE
  - rider charges N N N
  - guard uses Repel on rider
  - rider attacks guard
expect:
  plays: {2: illegal 4.08, 4: illegal 8.50}
  needs: [evil combat 3]
  models: {rider: {at: [4, 6], wounds: 2, ap: 0}, guard: {ap: 2}}
---
game: combat-hex
title: A horse archer shoots once in a move and never in a charge
note: "The first rider spends 2 MP, shoots over the footman, and has 3 MP left but no second shot. The second rider chose to charge and so has no shot at all."
models:
  rider1: {side: good, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, shots: 2, range: 8, abilities: [Cavalry], at: [4, 12], facing: N}
  man: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  rider2: {side: good, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, shots: 2, range: 8, abilities: [Cavalry], at: [14, 12], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 4], facing: S}
play:
  - good action phase
  - rider1 moves N N
  - rider1 shoots orc1
  - rider1 rolls 5 2 for shooting
  - rider1 rolls 4 for damage
  - rider1 moves N N N NE
  - rider1 moves N N N
  - rider1 shoots orc1
  - rider2 charges N N
  - rider2 shoots orc2
expect:
  plays: {6: illegal 4.01|4.03, 8: illegal 8.10|3.06|5.01, 10: illegal 8.10|3.06|5.01}
  models: {rider1: {at: [4, 7]}, orc1: {wounds: 1}, rider2: {at: [14, 10]}}
---
game: combat-hex
title: A Flyer pays one Fearsome toll and nothing for terrain
note: "The eagle crosses water, a wall and two hexes of the captain's kill zone for 5 MP and 1 AP, and is not struck. It cannot run, but may attack where it lands."
map: {water: ["4,9 N"], impassable: ["4,5 N"]}
models:
  eagle: {side: good, attacks: 3, toughness: 4, move: 5, wounds: 2, ap: 3, abilities: [Flyer], at: [4, 9], facing: N}
  captain: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fearsome], at: [5, 6], facing: SW}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: N}
play:
  - good action phase
  - eagle moves N N N N N
  - eagle runs NW
  - eagle attacks orc
expect:
  plays: {3: illegal 8.13}
  needs: [good combat 3]
  models: {eagle: {at: [4, 4], ap: 2, wounds: 2}}
---
game: combat-hex
title: Stalwart catches a Flyer in passing
note: "The route touches the dwarf's kill zone only at 4,7. The beast may enter that hex but not leave it, and a held model is not struck."
models:
  beast: {side: evil, attacks: 2, toughness: 4, move: 6, wounds: 2, ap: 2, abilities: [Flyer], at: [4, 9], facing: N}
  dwarf: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Stalwart 1], at: [5, 6], facing: S}
play:
  - evil action phase
  - beast moves N N N N
  - dwarf uses Stalwart on beast
expect:
  plays: {2: cancelled 8.18}
  models: {beast: {at: [4, 7], wounds: 2}, dwarf: {ap: 1}}
---
game: combat-hex
title: A sneak is struck by Repel going in and by Stalwart going out
note: "Gollum slips across two kill zones. Gimli's two abilities each give a 3-dice attack, the plain guard gets none, and Gollum completes his move."
models:
  gollum: {side: evil, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 3, ap: 2, abilities: [Sneak 1], at: [4, 9], facing: N}
  gimli: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Repel 1, Stalwart 1], at: [5, 6], facing: SW}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [3, 6], facing: SE}
play:
  - evil action phase
  - gollum uses Sneak
  - gollum moves N N N N N
  - gimli uses Repel on gollum
  - good rolls 4 2 3 for combat
  - good rolls 5 for damage
  - gimli uses Stalwart on gollum
  - good rolls 6 2 2 for combat
  - good rolls 4 for damage
expect:
  models: {gollum: {at: [4, 4], wounds: 1, ap: 1}, gimli: {ap: 1}}
---
game: combat-hex
title: "Fearsome with Stalwart: one minion pays to stay and the held one pays too"
note: "The hero stands there for nothing, and the first minion pays as he passes. The second tries to leave, is held without being struck, and has only the payment left."
models:
  captain: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fearsome, Stalwart 1], at: [4, 5], facing: S}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [3, 5], facing: NE}
  man1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: NW}
  man2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N}
play:
  - good action phase
  - boromir passes
  - man1 passes
  - man2 moves S S
  - captain uses Stalwart on man2
  - end of turn
expect:
  plays: {4: cancelled 8.18}
  models: {boromir: {ap: 2}, man1: {ap: 1}, man2: {at: [4, 6], ap: 1, wounds: 2}, captain: {ap: 1}}
---
game: combat-hex
title: Magical Force drags a man out of one kill zone and into Repel
note: "The orc strikes as the man is pulled away, and the uruk repels him on arrival. He cannot be made to run, and he still has his own action, in which he turns."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 4, abilities: [Magical Force 2], at: [4, 2], facing: S}
  man: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, at: [4, 7], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Repel 1], at: [5, 4], facing: S}
play:
  - strategy phase
  - saruman uses Magical Force on man
  - man moves N N facing S
  - evil rolls 4 2 for combat
  - evil rolls 4 for damage
  - uruk uses Repel on man
  - evil rolls 5 2 3 for combat
  - evil rolls 6 for damage
  - man runs NW
  - good action phase
  - man turns NE
expect:
  plays: {9: illegal 8.15|4.13}
  models: {man: {at: [4, 5], facing: NE, wounds: 1, ap: 2}, saruman: {ap: 2}, uruk: {ap: 1}}
---
game: combat-hex
title: Magical Force needs a single-hex victim in the arc, and cannot spend its AP
note: "Gandalf cannot pick the warg or the goblin behind him. The orc that he does pick cannot be made to sneak or to pay a Fearsome toll, but can be walked away."
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 4, abilities: [Magical Force 2], at: [4, 9], facing: N}
  warg: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Cavalry], at: [2, 5], facing: S}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 12], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Sneak 1], at: [4, 5], facing: S}
  beorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fearsome], at: [7, 3], facing: SW}
play:
  - strategy phase
  - gandalf uses Magical Force on warg
  - gandalf uses Magical Force on goblin
  - gandalf uses Magical Force on orc
  - orc uses Sneak
  - orc moves NE NE
  - orc moves N N N
expect:
  plays: {2: illegal 8.15, 3: illegal 8.15|5.07, 5: illegal 8.15|8.17, 6: illegal 8.15|8.43}
  models: {orc: {at: [4, 2], ap: 2}, gandalf: {ap: 2}}
---
game: combat-hex
title: An Ent takes two riders but never Frodo, and a rider shoots from a height
note: "Merry takes the second place and Sam finds none. After the Ent walks, the archer it already held shoots over a friend with an extra die, while Merry has spent his action."
models:
  ent: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 6, ap: 2, abilities: [Large, Ent Carry], covers: [N], at: [4, 9], facing: N}
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, states: [carried], carried-by: ent, at: [4, 9], facing: N}
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 10], facing: N}
  merry: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [3, 9], facing: N}
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 9], facing: N}
  man: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 2], facing: S}
play:
  - good action phase
  - frodo mounts ent
  - merry mounts ent
  - sam mounts ent
  - ent moves N N
  - merry shoots orc
  - archer shoots orc
expect:
  plays: {2: illegal 8.42, 4: illegal 8.42, 6: illegal 3.06|8.42|5.01}
  needs: [archer shooting 3]
  models: {merry: {at: [4, 7], states: [carried]}, archer: {at: [4, 7]}, sam: {at: [5, 9]}}
---
game: combat-hex
title: A rider adds no dice, takes none, and falls with the Ent
note: "The uruk is behind the Ent but inside its kill zone, so neither outflanks. Pippin cannot be given the die, and it kills both of them when it goes on the Ent."
attacker: evil
models:
  ent: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 1/6, ap: 2, abilities: [Large, Ent Carry], covers: [N], at: [4, 6], facing: N}
  pippin: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 2, states: [carried], carried-by: ent, at: [4, 6], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
play:
  - combat phase
  - evil rolls 4 5 for combat
  - good rolls 2 2 3 3 for combat
  - evil rolls 3 5 for damage
  - evil assigns 3 to pippin
  - evil assigns 5 to ent
expect:
  plays: {5: illegal 8.42}
  models: {ent: {removed: true}, pippin: {removed: true}, uruk: {wounds: 2}}
---
game: combat-hex
title: After a Fast Strike that only wounds, a sneak goes on and a plain warrior stays
note: "Aragorn must move before he strikes, and the surviving orc then holds him. The ranger is in the same position under Sneak, and leaves untouched."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fast Strike 1], at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: S}
  ranger: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fast Strike 1, Sneak 1], at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 6], facing: S}
play:
  - good action phase
  - aragorn uses Fast Strike on orc1
  - aragorn moves N
  - aragorn uses Fast Strike on orc1
  - good rolls 4 2 for combat
  - good rolls 4 for damage
  - aragorn moves S
  - ranger uses Sneak
  - ranger moves N
  - ranger uses Fast Strike on orc2
  - good rolls 4 2 for combat
  - good rolls 4 for damage
  - ranger moves N N N
expect:
  plays: {2: illegal 8.12, 7: illegal 8.12|4.08}
  models: {aragorn: {at: [4, 7], ap: 1}, ranger: {at: [14, 4], ap: 0, wounds: 2}, orc1: {wounds: 1}, orc2: {wounds: 1}}
---
game: combat-hex
title: "A run refused by Fearsome costs nothing"
note: "The run (1 AP) and the toll (1 AP) cannot both be paid, so the line breaks 8.43. An illegal line costs nothing."
models:
  m: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, at: [3, 7], facing: N, ap: 1}
  t: {side: evil, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [3, 4], facing: S, abilities: [Fearsome]}
play:
  - good action phase
  - m moves N
  - m runs N
expect:
  plays: {3: illegal 8.43}
  models: {m: {ap: 1, at: [3, 6]}}
---
game: combat-hex
title: "Invigorate that leaves Fearsome unpaid is illegal"
note: "A line that shirks 8.43 is illegal and costs nothing. The minion must keep its AP, so that it can still pay to stay."
models:
  t: {side: evil, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, abilities: [Fearsome], kill-zone: [m]}
  m: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 3, kill-zone: [t], adjacent: [b], abilities: [Invigorate 1], ap: 1}
  b: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 1/3}
play:
  - good action phase
  - m uses Invigorate on b
expect:
  plays: {2: illegal 8.43}
  models: {m: {ap: 1}}
---
game: combat-hex
title: "A rider cannot end with its rear hex in a Fearsome kill zone unpaid"
note: "The rear hex ends at 3,5. The whole base counts at rest (multi-hex-anchor), and the rider has no AP for 8.43."
models:
  b: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, at: [3, 7], facing: N, abilities: [Cavalry], ap: 0}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [3, 4], facing: S, abilities: [Fearsome]}
play:
  - good action phase
  - b moves N facing S
expect:
  plays: {2: illegal 8.43}
---
game: combat-hex
title: "With Relations a Fast Strike that kills frees the striker"
note: "8.12 lets the striker continue its move, and with Relations engages is the way to say so."
models:
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, abilities: [Fast Strike 1]}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, ap: 5, wounds: 1}
  p: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5}
play:
  - good action phase
  - a engages o
  - a uses Fast Strike on o
  - given good scored 1 hit
  - good rolls 5 for damage
  - a engages p
expect:
---
game: combat-hex
title: Cavalry cannot rest with its rear hex on an X
note: "No move ends in an X hex (4.07), and the whole base counts at rest (multi-hex-anchor). The rear hex would be 4,7."
map: {blocked: ['4,7']}
models:
  a: {side: good, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 8], facing: N, abilities: [Cavalry]}
  t: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 3], facing: S}
play:
  - good action phase
  - a moves N N
expect:
  plays: {2: illegal 4.07|4.14|8.10}
---
game: combat-hex
title: A Large model cannot rest with its front hex on an X
note: "The front hex would be the X at 4,6. 4.07 forbids ending there, as the whole base counts at rest (multi-hex-anchor)."
map: {blocked: ['4,6']}
models:
  a: {side: good, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 8], facing: N, abilities: [Large], covers: [N]}
  t: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 3], facing: S}
play:
  - good action phase
  - a moves N
expect:
  plays: {2: illegal 4.07|4.14}
---
game: combat-hex
title: A Flyer may turn before its shot at the end of a move
note: "A mover picks any facing (4.02) and a shooter may turn first (5.08). Turning is no second action."
models:
  a: {side: good, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 8], facing: N, abilities: [Flyer]}
  t: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 12], facing: S}
play:
  - good action phase
  - a moves N
  - a turns S
  - a shoots t
expect:
  needs: [a shooting 2]
---
game: combat-hex
title: Cavalry may turn when it breaks its move to shoot
note: "A model that interrupts its move may face any side (4.02), and may turn before a shot (5.08, 8.10)."
models:
  a: {side: good, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 8], facing: N, abilities: [Cavalry]}
  t: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 12], facing: S}
play:
  - good action phase
  - a moves N
  - a turns S
  - a shoots t
expect:
  needs: [a shooting 2]
---
game: combat-hex
title: A rider shoots and rides on to a named hex
note: "The rest of a broken move is spent as any move is (8.10)."
models:
  rider: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, shots: 1, range: 9, at: [3, 8], facing: N, abilities: [Cavalry]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 1], facing: S}
play:
  - good action phase
  - rider moves N
  - rider shoots orc
  - rider rolls 2 for shooting
  - rider moves to 3,4 facing NE
expect:
  models: {rider: {at: [3, 4], facing: NE}}
---
game: combat-hex
title: A charge to a named hex ends in a free attack
note: "See 8.10."
models:
  rider: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 8], facing: N, abilities: [Cavalry]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 4], facing: S}
play:
  - good action phase
  - rider charges to 3,5 facing N
  - rider attacks orc
expect:
  needs: [good combat 2]
---
game: combat-hex
title: With Relations only cavalry charges
note: "See 8.10."
models:
  rider: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Cavalry]}
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
play:
  - good action phase
  - elf charges orc
  - rider charges orc
  - rider attacks orc
expect:
  plays: {2: illegal 8.10}
  needs: [good combat 2]
---
game: combat-hex
title: A rider that runs needs room for its rear hex
note: "The rear hex would lie on a friend (4.07, 8.10)."
models:
  rider: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 8], facing: N, abilities: [Cavalry]}
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [9, 1], facing: S}
play:
  - good action phase
  - rider moves N
  - rider runs N facing S
  - rider runs N
expect:
  plays: {3: illegal 8.10}
  models: {rider: {at: [3, 6], ap: 2}}
---
game: combat-hex
title: A Large base must fit after a run and after a turn
note: "The rest of the base needs free hexes (4.14)."
models:
  troll: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 8], facing: N, covers: [N], abilities: [Large]}
  ogre: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [7, 8], facing: N, covers: [N], abilities: [Large]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 5], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [7, 9], facing: N}
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [11, 1], facing: S}
play:
  - evil action phase
  - troll moves N
  - troll runs N
  - ogre turns S
expect:
  plays: {3: illegal 4.14, 4: illegal 4.14}
  models: {troll: {ap: 3}}
---
game: combat-hex
title: Magical Force to a named hex, with no ability on the way
note: "The enemy cannot be made to use abilities (8.15)."
models:
  wizard: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Magical Force 1], at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 4], facing: S, abilities: [Fast Strike 1]}
play:
  - strategy phase
  - wizard uses Magical Force on orc
  - orc moves to 3,7 facing S
  - orc uses Fast Strike on wizard
expect:
  plays: {4: illegal 8.15}
  models: {orc: {at: [3, 7], ap: 3}}
---
game: combat-hex
title: Magical Force turns an enemy round
note: "The user chooses the facing (8.15)."
models:
  wizard: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Magical Force 1], at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 4], facing: S}
play:
  - strategy phase
  - wizard uses Magical Force on orc
  - orc turns N
expect:
  models: {orc: {facing: N}}
---
game: combat-hex
title: Magical Force pulls an enemy out of a fight
note: "It is a move by the usual rules, so it draws the free attack (8.15, 4.11)."
models:
  wizard: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Magical Force 1]}
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [elf]}
play:
  - strategy phase
  - wizard uses Magical Force on orc
  - orc disengages
expect:
  needs: [good combat 2]
---
game: combat-hex
title: Magical Force drags an enemy into a fight
note: "See 8.15."
models:
  wizard: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Magical Force 1]}
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
play:
  - strategy phase
  - wizard uses Magical Force on orc
  - orc engages elf
  - combat phase
expect:
  needs: [good combat 2, evil combat 2]
---
game: combat-hex
title: A carried model cannot move
note: "It must get down first (8.42)."
models:
  ent: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, abilities: [Ent Carry]}
  merry: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, carried-by: ent}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
play:
  - good action phase
  - merry engages orc
expect:
  plays: {2: illegal 8.42}
---
game: combat-hex
title: A model that Stalwart holds may still turn
note: "It never left the kill zone (8.18)."
models:
  dwarf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 5], facing: N, abilities: [Stalwart 1]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 4], facing: N}
play:
  - evil action phase
  - orc moves N
  - dwarf uses Stalwart on orc
  - orc moves NE
  - orc turns S
expect:
  plays: {2: cancelled 8.18, 4: illegal 8.18}
  models: {orc: {at: [3, 4], facing: S}}
