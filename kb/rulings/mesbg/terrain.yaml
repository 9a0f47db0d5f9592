game: mesbg
title: A model may not walk through an enemy Control Zone
note: "The Orc is not charging, so it cannot come within 1 inch of the Man, whether passing by or stopping there. It may pass its own friend (p. 24)."
priority: evil
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {man: 3}}
  friend: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - orc moves 5 past man
  - orc moves 2.5 towards man
  - orc moves 5 past friend
expect:
  plays: {2: illegal control-zones, 3: illegal control-zones|stuck-in-a-control-zone}
  cites: [control-zones]
---
game: mesbg
title: A model that starts in a Control Zone may leave it but not edge closer
note: "The Man begins half an inch from the Orc. Closing the gap without a Charge is not one of his three options; moving off through the zone is (p. 24)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 0.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man moves 0.25 towards orc
  - man moves 4 past orc
expect:
  plays: {2: illegal stuck-in-a-control-zone}
  cites: [stuck-in-a-control-zone]
---
game: mesbg
title: A model that starts in a Control Zone may Charge only its owner
note: "The archer is in reach, but the Man began within 1 inch of the Orc, so that is the enemy he can Charge (p. 24)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 0.5, archer: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man charges archer
  - man charges orc
expect:
  plays: {2: illegal stuck-in-a-control-zone}
  models: {man: {states: [charged]}}
  cites: [stuck-in-a-control-zone]
---
game: mesbg
title: A charger must take the first enemy whose Control Zone it enters
note: "After the example on p. 25: the way to Pippin leads within 1 inch of Boromir, so the Orc can Charge Boromir but not the Hobbit."
priority: evil
models:
  boromir: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0}
  pippin: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 2, pippin: 4}}
play:
  - move phase
  - orc charges pippin past boromir
  - orc charges boromir
expect:
  plays: {2: illegal charges-and-control-zones}
  models: {orc: {states: [charged]}}
  cites: [charges-and-control-zones]
---
game: mesbg
title: Engaging a guard opens the way past him
note: "Once the first Orc has Charged Boromir he has no Control Zone, so the second reaches Pippin past him and the third walks by (p. 25)."
priority: evil
models:
  boromir: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0}
  pippin: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit]}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 2}}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 2, pippin: 4}}
  orc3: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 3}}
play:
  - move phase
  - orc1 charges boromir
  - orc2 charges pippin past boromir
  - orc3 moves 5 past boromir
expect:
  models: {orc2: {states: [charged]}}
---
game: mesbg
title: A ladder costs its length and takes no Climb test
note: "Worked example, p. 31: the 3-inch ladder takes 3 of the 4 inches that Frodo has, with no roll (p. 30). He has 1 left, not 1.5."
models:
  frodo: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], height: 0.75}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - frodo climbs ladder 3
  - frodo moves 1.5
  - frodo moves 1
expect:
  plays: {3: illegal moving-models}
  cites: [ladders-ropes-and-similar]
---
game: mesbg
title: A drop of a model's own height is free, and a longer one takes a Climb test
note: "Both Men are 1.25 inches tall. The first drops that far and still has all 6 inches; the second goes down 2 and owes a roll (p. 31)."
models:
  man1: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.25}
  man2: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.25}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man1 descends 1.25
  - man1 moves 6
  - man2 descends 2
expect:
  needs: [man2 climb 1]
  cites: [descending]
---
game: mesbg
title: A 1 on the way down is a fall from the top
note: "The Man is 1 inch tall and slips on a 3-inch descent. He lands Prone with one Strength 3 hit and two more for the extra inches (p. 31)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man descends 3
  - man rolls 1 for climb
  - man rolls 1 2 4 for wound on man
expect:
  models: {man: {wounds: 1, states: [prone]}}
  cites: [descending]
---
game: mesbg
title: A Prone enemy can be passed within 1 inch
note: "The standing Orc bars the way with its Control Zone. The Prone one has none (p. 32)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {standing: 3, fallen: 3}}
  standing: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  fallen: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [prone]}
play:
  - move phase
  - man moves 5 past standing
  - man moves 5 past fallen
expect:
  plays: {2: illegal control-zones}
---
game: mesbg
title: A Prone model is Charged like any other, and then cannot get up
note: "The Charge is an ordinary one (p. 33). The Orc is now Engaged, so it has no move in which to stand (p. 24)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [prone]}
play:
  - move phase
  - man charges orc
  - orc stands up
expect:
  plays: {3: illegal}
  models: {man: {states: [charged]}, orc: {states: [prone]}}
  cites: [charging-prone-models]
---
game: mesbg
title: A failed Jump over a Prone enemy becomes a Charge
note: "Both Men roll a 1. The one jumping a friend just stops; the one jumping the Orc Charges it, so those two owe a Duel (p. 33)."
models:
  man1: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  man2: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  friend: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [prone]}
play:
  - move phase
  - man1 jumps over friend
  - man1 rolls 1 for jump
  - man2 jumps over orc
  - man2 rolls 1 for jump
  - fight phase
expect:
  needs: [man2 duel 1, orc duel 1]
  models: {man1: {states: [not charged]}, man2: {states: [charged]}}
  cites: [jumping-over-prone-models]
---
game: mesbg
title: Only a Prone model can be jumped over
note: "Page 33 lets a model jump one that is Prone, so the standing friend stays in the way. A 6 over the Prone one lets the Man go on (p. 28)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  standing: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  fallen: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man jumps over standing
  - man jumps over fallen
  - man rolls 6 for jump
  - man moves 2
expect:
  plays: {2: illegal jumping-over-prone-models}
  cites: [jumping-over-prone-models]
---
game: mesbg
title: Reinforcements move on but cannot Charge until the next turn
note: "Faramir comes on after the rest of his side has moved. The Orc is in reach, but in this Move phase he may only move (p. 33)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  faramir: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0, states: [off-table], distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man moves 3
  - faramir arrives
  - faramir charges orc
  - faramir moves 2
  - end of turn
  - move phase
  - given faramir 2 from orc
  - faramir charges orc
expect:
  plays: {4: illegal reinforcements}
  models: {faramir: {states: [charged, not off-table]}}
  cites: [reinforcements]
---
game: mesbg
title: An attacker who wins at a wall but does not slay is the one to Back Away
note: "The Orc wins and passes the wall on a 4, but its 2 does not wound. The Man holds his place and the Orc gives ground (pp. 48-49)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
play:
  - fight phase
  - man rolls 2 for duel
  - orc rolls 5 for duel
  - orc rolls 4 for in-the-way
  - orc rolls 2 for wound on man
expect:
  models: {man: {wounds: 1}}
  result: {duels: [evil]}
  cites: [backing-away-from-barriers]
---
game: mesbg
title: A defender keeps his Control Zone while he is fought across the wall
note: "The first Orc Engages the Man over the wall without touching him, so the second still cannot pass within 1 inch of him (p. 48)."
priority: evil
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {man: 3}}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {man: 3}}
play:
  - move phase
  - orc1 charges man
  - orc2 moves 5 past man
expect:
  plays: {3: illegal control-zones|charging-a-model-behind-a-barrier}
---
game: mesbg
title: A wall gives its defender nothing in the Duel roll
note: "Each rolls one die as usual, and the 4s tie. The higher Fight value wins it for the attacker, who only then meets the wall (p. 49)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, states: [charged]}
play:
  - fight phase
  - man rolls 4 for duel
  - uruk rolls 4 for duel
expect:
  needs: [uruk in-the-way 1]
  result: {duels: [evil]}
  cites: [duelling-across-barriers]
---
game: mesbg
title: A defender Charged from his own side loses the wall against both attackers
note: "Worked example, p. 50: with a second Goblin on his side, Frodo is in one Multiple Combat. The Goblin across the wall Strikes with no In The Way test, and its 4 slays him."
priority: evil
models:
  frodo: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], defending: wall}
  goblin1: {side: evil, profile: 5 2/5+ 3 4 1 1 2, distance: {frodo: 3}}
  goblin2: {side: evil, profile: 5 2/5+ 3 4 1 1 2, distance: {frodo: 4}}
play:
  - move phase
  - goblin1 charges frodo
  - goblin2 charges frodo from behind
  - fight phase
  - frodo rolls 3 for duel
  - goblin1 rolls 2 for duel
  - goblin2 rolls 5 for duel
  - goblin1 rolls 4 for wound on frodo
expect:
  models: {frodo: {removed: true}}
  result: {duels: [evil], combats: [[frodo, goblin1, goblin2]]}
  cites: [attacked-from-both-sides]
---
game: mesbg
title: Two against two along a wall are split into single Fights
note: "Each Man is within reach of both Orcs. Good has Priority and must make two Fights of it, so its one choice settles both pairs (p. 50)."
models:
  man1: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [orc1, orc2]}
  man2: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [orc1, orc2]}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
play:
  - fight phase
  - evil pairs man1 with orc1
  - good pairs man1 with orc2
  - fight of man1
expect:
  plays: {2: illegal}
  needs: [man1 duel 1, orc2 duel 1]
  result: {combats: [[man1, orc2], [man2, orc1]]}
  cites: [multiple-fights-on-both-sides]
---
game: mesbg
title: A friend who Charges up to the wall is a defender too
note: "The Ranger joins the Man at the wall and shares its protection (p. 50). The Orc beats them both, and must test In The Way even to Strike the newcomer; its 3 fails."
priority: evil
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall}
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {man: 3}}
play:
  - move phase
  - orc charges man
  - ranger charges orc across wall
  - fight phase
  - man rolls 2 for duel
  - ranger rolls 3 for duel
  - orc rolls 6 for duel
  - orc rolls 3 for in-the-way on ranger
expect:
  models: {ranger: {removed: false}}
  result: {duels: [evil], combats: [[man, ranger, orc]]}
  cites: [reinforcing-defenders]
---
game: mesbg
title: Strikes at a model that blocks a doorway need a 5 to get past
note: "After the example on p. 51: the doorway counts as a Barrier for Gothmog. The chart on p. 37 asks a 5, so of Aragorn's 3, 4 and 5 one goes on To Wound."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6, states: [charged]}
  gothmog: {side: evil, profile: 6 4/5+ 4 5 2 2 3, defending: doorway, contact: [aragorn]}
play:
  - fight phase
  - aragorn rolls 2 3 6 for duel
  - gothmog rolls 1 4 for duel
  - aragorn rolls 3 4 5 for in-the-way
expect:
  needs: [aragorn wound 1]
  cites: [defending-doorways]
---
game: mesbg
title: An attacker beaten at a high ledge falls
note: "The 2-inch ledge is a climb for an Orc 1 inch tall. It loses and survives the Strike, then falls Prone and owes two Strength 3 hits (pp. 51, 31)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: ledge, barrier-height: 2, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1, states: [charged]}
play:
  - fight phase
  - man rolls 5 for duel
  - orc rolls 2 for duel
  - man rolls 1 for wound on orc
expect:
  needs: [orc wound 2]
  models: {orc: {states: [prone]}}
  cites: [defending-elevated-positions]
---
game: mesbg
title: A Charge at a ledge needs the Move for the climb
note: "Climbing counts double (p. 30), so a ledge of 4 inches would cost 8 and is beyond Move 6. One of 2 inches costs 4, which leaves enough to reach its foot (p. 51)."
priority: evil
models:
  high: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: ledge, barrier-height: 4}
  low: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: ledge, barrier-height: 2}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1, distance: {high: 4.5}}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1, distance: {low: 2.5}}
play:
  - move phase
  - orc1 charges high
  - orc2 charges low
expect:
  plays: {2: illegal defending-elevated-positions}
  models: {orc1: {states: [not charged]}, orc2: {states: [charged]}}
  cites: [defending-elevated-positions]
---
game: mesbg
title: Cavalry cannot climb, use a ladder or lie down
note: "All three are closed to a mounted model. The knight loses nothing by asking, and rides the full 10 inches of his horse (p. 57)."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - knight climbs 2
  - knight climbs ladder 2
  - knight lies down
  - knight moves 10
expect:
  plays: {2: illegal cavalry-and-movement, 3: illegal cavalry-and-movement, 4: illegal cavalry-and-movement}
  models: {knight: {states: [not prone]}}
  cites: [cavalry-and-movement]
---
game: mesbg
title: A drop taller than the horse hits the horse and takes no Climb test
note: "Worked example, p. 58: the drop is half an inch more than the height of the horse, so it takes one Strength 3 hit. The 4 does not wound Defence 4, and Eomer rides on."
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0, mount: {profile: 10 0/6+ 3 4 0 1 3, height: 1.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - eomer descends 2
  - eomer rolls 4 for wound on eomer-mount
  - eomer moves 6
expect:
  models: {eomer: {wounds: 2, states: [not dismounted]}, eomer-mount: {wounds: 1}}
  cites: [cavalry-descending]
---
game: mesbg
title: A rider whose horse dies in a drop takes as many hits, and is then thrown
note: "A full inch beyond its height makes two hits, and the 5 kills the horse. The rider takes two as well, is wounded by the 6, and then owes a Thrown Rider test (p. 58)."
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0, mount: {profile: 10 0/6+ 3 4 0 1 3, height: 1.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - eomer descends 2.5
  - eomer rolls 2 5 for wound on eomer-mount
  - eomer rolls 3 6 for wound on eomer
expect:
  needs: [eomer thrown-rider 1]
  models: {eomer: {wounds: 1}, eomer-mount: {removed: true}}
  cites: [cavalry-descending]
---
game: mesbg
title: Broad steps cost Cavalry double
note: "Move 10 buys the knight 5 inches of shallow steps and nothing after them (p. 58). A Man on foot takes his whole 6."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - knight moves 5.5 through stairs
  - knight moves 5 through stairs
  - knight moves 0.5
  - man moves 6 through stairs
expect:
  plays: {2: illegal, 4: illegal}
  cites: [stairs-doorways-and-water-features]
---
game: mesbg
title: Steep stairs and a low door stop a rider but not a Man on foot
note: "The horse can take neither, however much Move it has left (p. 58)."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - knight moves 1 through steep-stairs
  - knight moves 1 through low-door
  - man moves 1 through steep-stairs
  - man moves 1 through low-door
expect:
  plays: {2: illegal stairs-doorways-and-water-features, 3: illegal stairs-doorways-and-water-features}
  cites: [stairs-doorways-and-water-features]
---
game: mesbg
title: Swift Movement takes rough ground and a cliff at full speed with no test
note: "The spider crosses 4 inches of rocks, a wall and a 3-inch cliff without a roll, and has exactly 3 of its 10 inches left (p. 107)."
priority: evil
models:
  spider: {side: evil, profile: 10 4/6+ 5 3 2 2 3, abilities: [Swift Movement], height: 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - spider moves 4 through rocks
  - spider jumps 1 high
  - spider climbs 3
  - spider moves 3.5
  - spider moves 3
expect:
  plays: {5: illegal moving-models}
  cites: [swift-movement]
---
game: mesbg
title: Swift Movement is no help in a ford or at a chasm
note: "Water and gaps are the exceptions on p. 107. The ford costs the first spider double (p. 109), and the second must roll for its Leap."
priority: evil
models:
  spider1: {side: evil, profile: 10 4/6+ 5 3 2 2 3, abilities: [Swift Movement], height: 1}
  spider2: {side: evil, profile: 10 4/6+ 5 3 2 2 3, abilities: [Swift Movement], height: 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - spider1 moves 5.5 through shallow-water
  - spider1 moves 5 through shallow-water
  - spider2 leaps 2
expect:
  plays: {2: illegal}
  needs: [spider2 leap 1]
  cites: [shallow-water]
---
game: mesbg
title: A ford halves a Man's pace but not that of Cavalry or a Monster
note: "Shallow water is difficult terrain for the Man, who manages 3 inches. The knight and the Troll treat it as open ground (p. 109)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
play:
  - move phase
  - man moves 3.5 through shallow-water
  - man moves 3 through shallow-water
  - knight moves 10 through shallow-water
  - troll moves 6 through shallow-water
expect:
  plays: {2: illegal}
  cites: [shallow-water]
---
game: mesbg
title: Even a Monster can drown when it is Prone in a ford
note: "The Troll was knocked down in shallow water, so its move opens with a Swim test. A 1 removes it, whatever its Wounds (p. 109)."
priority: evil
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], terrain: shallow-water, states: [prone]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - troll rolls 1 for swim
expect:
  models: {troll: {removed: true}}
---
game: mesbg
title: An Obstacle under half a model's height needs no Jump test
note: "It is crossed freely (p. 27). One over half its height would need the test."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.25}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man jumps 0.5 high
  - man moves 3
expect:
  cites: [obstacles]
