game: combat-hex
title: Only Frodo can put on the Ring, and only before his action
note: "9.01 is for Frodo alone, and the Ring goes on before he acts. Having passed, he is too late."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - good action phase
  - sam puts on the Ring
  - frodo passes
  - frodo puts on the Ring
expect:
  plays: {2: illegal 9.01, 4: illegal 9.01|3.06}
  models: {frodo: {states: [not wearing-ring]}, sam: {states: [not wearing-ring]}}
---
game: combat-hex
title: Putting on the Ring calls for a two-dice struggle in that same turn
note: "The struggle is due even in the turn that the Ring goes on (9.02), and takes a good die and an evil die (9.03)."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - good action phase
  - frodo puts on the Ring
  - frodo rolls 5 for struggle
expect:
  plays: {3: illegal 9.03|9.02}
  needs: [frodo struggle 2]
  models: {frodo: {states: [wearing-ring]}}
---
game: combat-hex
title: A tied struggle lets Frodo act normally
note: "A good die equal to the evil die is enough (9.04). The Ring did not use his action, and his wounds and AP carry over unchanged (9.01)."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 2/4, ap: 1/3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, at: [8, 2], facing: S}
play:
  - good action phase
  - frodo puts on the Ring
  - frodo rolls 3 3 for struggle
  - frodo moves N N N
expect:
  models: {frodo: {wounds: 2, ap: 1, at: [4, 5], states: [wearing-ring]}}
---
game: combat-hex
title: Frodo must struggle even in a turn when he is left idle
note: "The roll is owed whether or not he is moved (9.02), so good's action phase cannot end without it."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - good action phase
  - sam passes
  - evil action phase
expect:
  plays: {3: unreached}
  needs: [frodo struggle 2]
---
game: combat-hex
title: After a lost struggle Frodo rolls no dice and spends no AP, but can be wounded
note: "9.05 leaves only Sam's and the soldier's 2 dice, and bars Frodo from converting or using Armor. By the default reading he can still be struck in the Ringwraith's kill zone (9.10), so he goes from 4 to 3 to 2."
attacker: evil
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring], abilities: [Armor 1], kill-zone: [wraith]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3, kill-zone: [wraith]}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, kill-zone: [wraith]}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, kill-zone: [frodo, sam, soldier]}
play:
  - good action phase
  - frodo rolls 2 5 for struggle
  - combat phase
  - evil rolls 2 5 for combat
  - good rolls 1 3 for combat
  - frodo converts a glancing blow
  - sam converts a glancing blow
  - evil rolls 4 for damage
  - good rolls 5 for damage
  - evil assigns 4 to frodo
  - frodo uses Armor
  - good assigns 5 to wraith
expect:
  plays: {6: illegal 9.05, 11: illegal 9.05}
  models: {frodo: {wounds: 2, ap: 3}, sam: {ap: 2}, wraith: {wounds: 3}}
  open-points: [ring-failed-combat]
---
game: combat-hex
title: A tie fails to take the Ring off, but Frodo still fights
note: "Equal dice leave the Ring on and cost a wound and the move (9.13). The further bans of 9.05 do not apply, so he rolls his 1 attack against the Ringwraith's 2."
attacker: evil
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring], at: [4, 8], facing: N}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, at: [4, 7], facing: S}
play:
  - good action phase
  - frodo takes off the Ring
  - frodo rolls 4 4 for struggle
  - frodo moves S
  - combat phase
expect:
  plays: {4: illegal 9.13}
  needs: [good combat 1, evil combat 2]
  models: {frodo: {wounds: 3, at: [4, 8], states: [wearing-ring]}}
---
game: combat-hex
title: In a Ringwraith's kill zone the Ring-wearer can take any die of the pool
note: "The Ringwraith and the uruk, which also faces Sam, roll 2 + 2; the orc faces only Frodo and adds none (9.10). By the default reading all three damage dice may go on Frodo, though the Ringwraith has just two attacks."
attacker: evil
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring], kill-zone: [wraith, uruk, orc]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3, kill-zone: [uruk]}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, kill-zone: [frodo]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, kill-zone: [frodo, sam]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [frodo]}
play:
  - combat phase
  - evil rolls 2 4 5 6 for combat
  - good rolls 2 4 for combat
  - evil rolls 3 4 6 for damage
  - good rolls 3 for damage
  - evil assigns 3 4 6 to frodo
  - good assigns 3 to orc
expect:
  models: {frodo: {wounds: 1, removed: false}, sam: {wounds: 3}, orc: {removed: true}}
  open-points: [ring-pooled-dice]
---
game: combat-hex
title: Only a Ringwraith may shoot at the Ring-wearer
note: "The bowman is refused although Frodo is in a Ringwraith's kill zone (9.101). The Ringwraith already has him in front of it and is outside his kill zone, so it may stand and shoot."
attacker: evil
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring]}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, distance: {frodo: 4}}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, shots: 3, range: 6, wounds: 4, ap: 4, kill-zone: [frodo]}
play:
  - evil action phase
  - bowman shoots frodo
  - wraith shoots frodo
expect:
  plays: {2: illegal 9.101}
  needs: [wraith shooting 3]
---
game: combat-hex
title: Frodo stops blocking Legolas's shot once the Ring is on
note: "Frodo stands in the line of fire and blocks it (5.11). He puts on the Ring and moves on along the same line, where he no longer does (9.102)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, at: [4, 9], facing: N}
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - legolas shoots uruk
  - frodo puts on the Ring
  - frodo rolls 5 2 for struggle
  - frodo moves N N
  - legolas shoots uruk
expect:
  plays: {2: illegal 5.11}
  needs: [legolas shooting 4]
  models: {frodo: {at: [4, 6]}}
---
game: combat-hex
title: Only a Ringwraith gains an attack for outflanking the Ring-wearer
note: "Both hobbits face away. The Ringwraith has 2 + 1 for Frodo; the uruk has 2 + 1 for Sam and nothing for Frodo (9.141, 6.23), which makes 6 dice."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, kill-zone: [frodo]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, kill-zone: [frodo, sam]}
play:
  - combat phase
expect:
  needs: [evil combat 6]
---
game: combat-hex
title: A Nazgul and the Witch King count as Ringwraiths and a Barrow-wight does not
note: "All three face only the Ring-wearer and stand in his kill zone. The two named in 9.15 roll 2 + 4, and the wight adds nothing (9.10)."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring], kill-zone: [nazgul, king, wight]}
  nazgul: {side: evil, type: hero, name: Nazgul, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, kill-zone: [frodo]}
  king: {side: evil, type: hero, name: The Witch King, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 5, kill-zone: [frodo]}
  wight: {side: evil, name: Barrow-wight, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [frodo]}
play:
  - combat phase
expect:
  needs: [good combat 1, evil combat 6]
---
game: combat-hex
title: Frodo's death loses the game even without the Ring
note: "9.16 sets no condition about wearing the Ring. Good loses with 11 of 12 models standing, although evil is already down to half."
armies:
  good: {started: 12, left: 12, points-left: 1450, hero-points: 800}
  evil: {started: 12, left: 6, points-left: 600, hero-points: 700}
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 1/4, ap: 3, points: 100}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, points: 30, distance: {frodo: 5}}
play:
  - evil action phase
  - bowman shoots frodo
  - bowman rolls 2 5 for shooting
  - bowman rolls 3 for damage
expect:
  models: {frodo: {removed: true}}
  result: {winner: evil}
  cites: ["9.16"]
---
game: combat-hex
title: Frodo with Courage is not yet dead at zero wounds
note: "Courage keeps him alive for victory until he is removed (8.38), so by the default reading 9.16 has not ended the game when this turn ends."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 1/4, ap: 3, abilities: [Courage 1]}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, distance: {frodo: 5}}
play:
  - evil action phase
  - bowman shoots frodo
  - bowman rolls 2 5 for shooting
  - bowman rolls 3 for damage
  - evil assigns 3 to frodo
  - frodo uses Courage
  - end of turn
expect:
  models: {frodo: {wounds: 0, ap: 2, removed: false}}
  result: {winner: none}
  open-points: [courage-frodo]
---
game: combat-hex
title: Frodo escapes by the enemy edge and wins in the turn his army is halved
note: "The soldier's death leaves good with 4 of 8, but that is not tested until the turn ends (7.01). Frodo reaches the last row and pays for one more step, and his escape outranks it (9.16)."
attacker: evil
map: {size: [9, 12], edges: {good: S, evil: N}}
armies:
  good: {started: 8, left: 5, points-left: 600, hero-points: 800}
  evil: {started: 12, left: 11, points-left: 1300, hero-points: 700}
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, points: 100, states: [wearing-ring], at: [4, 2], facing: N}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 1/2, ap: 1, points: 40, at: [0, 9], facing: N}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, points: 30, at: [0, 5], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, points: 50, at: [8, 6], facing: S}
play:
  - evil action phase
  - bowman shoots soldier
  - bowman rolls 3 6 for shooting
  - bowman rolls 4 for damage
  - good action phase
  - frodo rolls 4 2 for struggle
  - frodo moves N N N
expect:
  models: {soldier: {removed: true}}
  result: {winner: good}
  cites: ["9.16"]
---
game: combat-hex
title: Frodo cannot win by leaving over his own edge
note: "Only the enemy's side of the map counts (9.16), and there is no hex beyond his own edge to enter (4.06)."
map: {size: [9, 12], edges: {good: S, evil: N}}
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, at: [4, 11], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, at: [4, 2], facing: S}
play:
  - good action phase
  - frodo moves S
expect:
  plays: {2: illegal 9.16|4.06}
  models: {frodo: {at: [4, 11], removed: false}}
  result: {winner: none}
---
game: combat-hex
title: A tie keeps Frodo's wits but does not get the Ring off
note: "He puts the Ring on, ties and moves, and cannot remove it in that turn. Next turn the same tie fails, costing a wound and his move."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 2], facing: S}
play:
  - good action phase
  - frodo puts on the Ring
  - frodo rolls 3 3 for struggle
  - frodo takes off the Ring
  - frodo moves N N
  - end of turn
  - good action phase
  - frodo takes off the Ring
  - frodo rolls 3 3 for struggle
  - frodo moves N
expect:
  plays: {4: illegal 9.11|9.02, 10: illegal 9.13}
  models: {frodo: {at: [4, 6], wounds: 2, states: [wearing-ring]}}
---
game: combat-hex
title: Frodo loses the struggle in front of a wraith
note: "He can neither move nor pay for Armor, and rolls no dice. He keeps his kill zone, so the wraith does not outflank him, and the orc behind him adds nothing."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 4, ap: 2, abilities: [Armor 1], states: [wearing-ring], at: [4, 6], facing: N}
  wraith: {side: evil, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [4, 5], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
play:
  - good action phase
  - frodo rolls 2 5 for struggle
  - frodo moves SE
  - combat phase
  - evil rolls 4 2 3 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to frodo
  - frodo uses Armor
expect:
  plays: {3: illegal 9.05, 8: illegal 9.05}
  models: {frodo: {wounds: 2, ap: 2}, wraith: {wounds: 2}}
---
game: combat-hex
title: A wraith that can reach Frodo must arrive and face him
note: "The hex behind Frodo is three steps off and in no kill zone. Stopping short or arriving with its back to him shirks the duty."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [4, 4], facing: N}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 3, wounds: 2, ap: 2, name: Nazgul, at: [4, 8], facing: N}
play:
  - evil action phase
  - wraith passes
  - wraith moves N N
  - wraith moves N N N facing S
  - wraith moves N N N
expect:
  plays: {2: illegal 9.06, 3: illegal 9.06, 4: illegal 9.06}
  models: {wraith: {at: [4, 5], facing: N}}
---
game: combat-hex
title: A distant wraith need gain only one hex, even with Fast to hand
note: "The Witch King could reach Frodo with Fast, but is not made to use it. He may not shoot Sam or circle at the same distance, and the orc has no duty at all."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [4, 2], facing: N}
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 5], facing: N}
  king: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, name: The Witch King, abilities: [Fast 1], at: [4, 9], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 9], facing: N}
play:
  - evil action phase
  - orc moves S
  - king shoots sam
  - king moves NE
  - king moves N
expect:
  plays: {3: illegal 9.06, 4: illegal 9.06}
  models: {king: {at: [4, 8], ap: 2}, orc: {at: [10, 10]}}
---
game: combat-hex
title: A wraith must leave two foes and take their pooled attack
note: "Aragorn and Gimli both face the wraith, but the hex towards Frodo is free. It has to go, and they roll their 5 dice together."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [4, 1], facing: N}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, name: Ringwraith, at: [4, 8], facing: S}
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 9], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 8], facing: NW}
play:
  - evil action phase
  - wraith passes
  - wraith moves N N
  - good rolls 4 5 2 2 3 for combat
  - good rolls 4 6 for damage
expect:
  plays: {2: illegal 9.07|9.06}
  models: {wraith: {at: [4, 6], wounds: 1}}
---
game: combat-hex
title: Stalwart holds one pursuing wraith but not a Terrifying one
note: "The plain wraith tries to go and is held without a blow. The Witch King can be neither held nor struck."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [8, 0], facing: N}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [4, 8], facing: S}
  dwarf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Stalwart 1], at: [4, 9], facing: N}
  king: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, name: The Witch King, abilities: [Terrifying], at: [12, 8], facing: S}
  dwarf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Stalwart 1], at: [12, 9], facing: N}
play:
  - evil action phase
  - wraith moves N N
  - dwarf1 uses Stalwart on wraith
  - king moves N N
  - dwarf2 uses Stalwart on king
expect:
  plays: {2: cancelled 8.18, 5: illegal 8.50}
  models: {wraith: {at: [4, 8], wounds: 2}, king: {at: [12, 6], wounds: 2}, dwarf1: {ap: 1}, dwarf2: {ap: 2}}
---
game: combat-hex
title: A wraith is excused only while every closer hex is guarded
note: "Each wraith is walled in but for the hex to its north. A guard faces that hex for the first, who may wait, while the other guard faces away."
map: {impassable: ["4,8 NE", "4,8 SE", "4,8 S", "4,8 SW", "4,8 NW", "12,8 NE", "12,8 SE", "12,8 S", "12,8 SW", "12,8 NW"]}
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [8, 0], facing: N}
  wraith1: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [4, 8], facing: N}
  guard1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: S}
  wraith2: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [12, 8], facing: N}
  guard2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 6], facing: N}
play:
  - evil action phase
  - wraith1 passes
  - wraith2 passes
  - wraith2 moves N
expect:
  plays: {3: illegal 9.06|9.08}
  models: {wraith1: {at: [4, 8]}, wraith2: {at: [12, 7]}}
---
game: combat-hex
title: A wraith outflanks Frodo, while an orc counts only Sam
note: "The wraith rolls 3 + 1, the orc facing both hobbits 2 + 1, and the goblin facing Frodo alone nothing. Frodo stands in the wraith's kill zone, so any of the pooled dice may wound him."
attacker: evil
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 6, ap: 2, states: [wearing-ring], at: [4, 5], facing: N}
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: NE}
  wraith: {side: evil, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [3, 5], facing: NE}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [3, 4], facing: SE}
play:
  - combat phase
expect:
  needs: [evil combat 7, good combat 2]
---
game: combat-hex
title: Ringed Frodo is no target and no obstacle for an orc archer
note: "The orc may not aim at Frodo, but shoots Sam straight through his hex. The wraith is far off and takes its one step closer."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [4, 6], facing: N}
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 3], facing: S}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [14, 6], facing: N}
play:
  - evil action phase
  - wraith moves NW
  - orc shoots frodo
  - orc shoots sam
expect:
  plays: {3: illegal 9.101}
  needs: [orc shooting 2]
---
game: combat-hex
title: Sauron is no Ringwraith, and a friend cannot heal the wearer
note: "Neither Elrond's Healing nor Sauron's Magical Force can pick Frodo while he wears the Ring. The wraith's can, and walks him two hexes."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 1/3, ap: 2, states: [wearing-ring], at: [4, 6], facing: N}
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Healing 1], at: [4, 7], facing: N}
  sauron: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 6, abilities: [Magical Force 2], at: [8, 4], facing: SW}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 3, name: Nazgul, abilities: [Magical Force 2], at: [4, 1], facing: S}
play:
  - strategy phase
  - elrond uses Healing on frodo
  - sauron uses Magical Force on frodo
  - wraith uses Magical Force on frodo
  - frodo moves N N
expect:
  plays: {2: illegal 9.14, 3: illegal 9.14}
  models: {frodo: {at: [4, 4], wounds: 1}, elrond: {ap: 2}, sauron: {ap: 6}, wraith: {ap: 1}}
---
game: combat-hex
title: Courage lets Frodo escape a turn after his last wound
note: "A failed removal takes his last wound but does not bar spending AP, so Courage keeps him alive. Next turn he wins the struggle, walks to the edge and runs off it."
map: {size: [9, 12], edges: {good: S, evil: N}}
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 2, wounds: 1/3, ap: 3, abilities: [Courage 1], states: [wearing-ring], at: [4, 2], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [8, 9], facing: N}
play:
  - good action phase
  - frodo takes off the Ring
  - frodo rolls 2 4 for struggle
  - frodo uses Courage
  - end of turn
  - good action phase
  - frodo rolls 5 2 for struggle
  - frodo moves N N
  - frodo runs N
expect:
  result: {winner: good}
  cites: ["9.16"]
---
game: combat-hex
title: Frodo sheds the Ring and escapes past Sauron as his army breaks
note: "Sauron's parting blow lands once the Ring is off, but Frodo survives it. The side of the map is no exit, and leaving by the north wins at once although good is down to half."
map: {size: [9, 12], edges: {good: S, evil: N}}
armies: {good: {started: 8, left: 4}, evil: {started: 8, left: 8}}
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 2, states: [wearing-ring], at: [0, 1], facing: N}
  sauron: {side: evil, type: hero, attacks: 5, toughness: 6, move: 4, wounds: 8, ap: 2, at: [0, 2], facing: N}
play:
  - good action phase
  - frodo takes off the Ring
  - frodo rolls 5 4 for struggle
  - frodo moves N SW
  - frodo moves N N
  - evil rolls 4 5 2 2 3 for combat
  - evil rolls 3 6 for damage
  - evil action phase
expect:
  plays: {4: illegal 4.06|9.16, 8: unreached}
  models: {frodo: {wounds: 1}}
  result: {winner: good}
---
game: combat-hex
title: "Frodo cannot pay Dread's surcharge after a lost struggle"
note: "9.05 bars spending AP. Dread makes the free Armor cost 1, so it is cancelled and nothing is paid (8.41)."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, states: [wearing-ring], kill-zone: [nazgul], abilities: [Armor 0]}
  nazgul: {side: evil, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [frodo], abilities: [Dread 1]}
play:
  - good action phase
  - frodo rolls 1 2 for struggle
  - combat phase
  - given evil scored 1 hit
  - evil rolls 5 for damage
  - frodo uses Armor
  - nazgul uses Dread on frodo
expect:
  plays: {6: cancelled}
  models: {frodo: {wounds: 1, ap: 5}}
---
game: combat-hex
title: "Lines after Frodo's death are unreached"
note: "Once the game has a winner, further lines are unreached."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, ap: 5, wounds: 1}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, shots: 1, range: 8}
  p: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5}
play:
  - evil action phase
  - o shoots frodo
  - o rolls 5 for shooting
  - o rolls 5 for damage
  - p passes
expect:
  plays: {5: unreached}
  result: {winner: evil}
---
game: combat-hex
title: "Lines after Frodo's escape are unreached"
map: {size: [8, 8], edges: {good: S, evil: N}}
note: "The game has a winner."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [3, 0], facing: N}
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [5, 0], facing: N}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [0, 5], facing: S}
play:
  - good action phase
  - frodo moves N
  - a passes
expect:
  plays: {3: unreached}
  result: {winner: good}
---
game: combat-hex
title: Frodo struggles before he turns
note: "See 9.02."
models:
  frodo: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, states: [wearing-ring], at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [9, 1], facing: S}
play:
  - good action phase
  - frodo turns S
expect:
  plays: {2: unreached}
  needs: [frodo struggle 2]
---
game: combat-hex
title: An orc has no free attack on Frodo with the Ring on
note: "He is in no Ringwraith kill zone (9.10)."
models:
  frodo: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, states: [wearing-ring], kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [frodo]}
play:
  - good action phase
  - frodo rolls 5 2 for struggle
  - frodo disengages
expect:
  models: {frodo: {wounds: 2}}
---
game: combat-hex
attacker: good
title: After a lost struggle Frodo makes no free attack
note: "See 9.05."
models:
  frodo: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, states: [wearing-ring], kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [frodo]}
play:
  - good action phase
  - frodo rolls 1 5 for struggle
  - evil action phase
  - orc disengages
expect:
  models: {frodo: {wounds: 1}}
---
game: combat-hex
map: {size: [8, 8], edges: {good: S, evil: N}}
title: A route ends where Frodo leaves the map
note: "See 9.16."
models:
  frodo: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 0], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [0, 5], facing: S}
play:
  - good action phase
  - frodo moves N N
expect:
  plays: {2: illegal 9.16}
