game: combat-hex
title: Frodo wins a tied struggle, and walks away from an orc unstruck
note: "A tie goes to good (9.04). The orc has Sam before it too, and so has attacks, but no die could go on Frodo outside a Ringwraith's kill zone (9.10), so no free attack is rolled."
models:
  frodo: {side: good, type: hero, toughness: 3, move: 4, wounds: 3, states: [wearing-ring]}
  sam: {side: good, type: hero, toughness: 3, wounds: 3}
  orc: {side: evil, attacks: 2, kill-zone: [frodo, sam]}
play:
  - good action phase
  - frodo rolls 3 3 for struggle
  - frodo disengages
expect:
  models: {frodo: {wounds: 3}}
  says: ["frodo wins the struggle"]
  open-points: [ring-kill-zones]
---
game: combat-hex
title: An orc that fights Sam cannot put its die on Frodo beside him
note: "The orc rolls because Sam is in its kill zone, but no Ringwraith has Frodo in one (9.10)."
models:
  frodo: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 3, states: [wearing-ring], kill-zone: [orc]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 3, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, kill-zone: [frodo, sam]}
play:
  - combat phase
  - good rolls 2 3 for combat
  - evil rolls 5 for combat
  - evil rolls 6 for damage
  - evil assigns 6 to frodo
  - evil assigns 6 to sam
expect:
  plays: {5: illegal 9.10}
  models: {frodo: {wounds: 3}, sam: {wounds: 2}}
---
game: combat-hex
title: Where a lost struggle takes Frodo out of combat altogether, he neither cries out nor is wounded
note: "He takes no part in the combat (9.05), so even a free Battle Cry is not his to use. Under reading A of ring-failed-combat the wraith's die cannot go on him either, and he loses only the struggle's wound."
readings: {ring-failed-combat: A}
models:
  frodo: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 3, ap: 2, abilities: [Battle Cry 0], states: [wearing-ring], kill-zone: [nazgul]}
  nazgul: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, kill-zone: [frodo]}
play:
  - good action phase
  - frodo rolls 2 5 for struggle
  - combat phase
  - frodo uses Battle Cry
  - evil rolls 5 for combat
  - evil rolls 6 for damage
expect:
  plays: {4: illegal 9.05|8.28}
  models: {frodo: {wounds: 2}}
---
game: combat-hex
title: Where only a Ringwraith's dice can hurt Frodo, one attack puts one die on him
note: "Under reading A of ring-pooled-dice the orc's share of the pool must go elsewhere (9.10)."
readings: {ring-pooled-dice: A}
models:
  frodo: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 3, states: [wearing-ring], kill-zone: [nazgul]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 3, kill-zone: [orc]}
  nazgul: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, kill-zone: [frodo]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, kill-zone: [frodo, sam]}
play:
  - combat phase
  - good rolls 2 3 for combat
  - evil rolls 4 5 for combat
  - evil rolls 5 6 for damage
  - evil assigns 5 6 to frodo
  - evil assigns 6 to frodo
  - evil assigns 5 to sam
expect:
  plays: {5: illegal 9.10}
  models: {frodo: {wounds: 2}, sam: {wounds: 2}}
---
game: combat-hex
title: An orc's volley cannot fall on Frodo even in a Ringwraith's kill zone
note: "The wraith lays him open to damage (9.10), but only a Ringwraith may shoot at him (9.101), whether or not a target is named."
models:
  frodo: {side: good, type: hero, toughness: 3, wounds: 3, states: [wearing-ring]}
  sam: {side: good, type: hero, toughness: 3, wounds: 3}
  nazgul: {side: evil, type: hero, kill-zone: [frodo]}
  archer: {side: evil, shots: 1, range: 8, ap: 1, abilities: [Volley Attack 1]}
play:
  - evil action phase
  - archer uses Volley Attack
  - archer shoots
  - archer rolls 5 for shooting
  - archer rolls 6 for damage
  - evil assigns 6 to frodo
  - evil assigns 6 to sam
expect:
  plays: {6: illegal 9.101}
  models: {frodo: {wounds: 3}, sam: {wounds: 2}}
---
game: combat-hex
title: Where a failed roll ends Frodo's action, he cannot turn after failing to take the Ring off
note: "A tie leaves the Ring on and costs a wound (9.13). Under reading A of ring-failed-action he does nothing more."
readings: {ring-failed-action: A}
models:
  frodo: {side: good, type: hero, wounds: 3, states: [wearing-ring], at: [4, 4], facing: N}
play:
  - good action phase
  - frodo takes off the Ring
  - frodo rolls 4 4 for struggle
  - frodo turns S
expect:
  plays: {4: illegal 9.13}
  models: {frodo: {wounds: 2, facing: N, states: [wearing-ring]}}
---
game: combat-hex
title: Where only his escape outranks other endings, Frodo's death against a broken army goes to points
note: "Under reading A of ring-ending-priority both sides have lost, one by 9.16 and one by 7.01. Evil has 500 points on the map against 400 - 50, and wins the tiebreak (7.02)."
readings: {ring-ending-priority: A}
armies:
  good: {started: 10, left: 9, points-left: 400}
  evil: {started: 10, left: 5, points-left: 500}
models:
  frodo: {side: good, type: hero, toughness: 3, wounds: 1, points: 50}
  archer: {side: evil, shots: 1, range: 8}
play:
  - evil action phase
  - archer shoots frodo
  - archer rolls 5 for shooting
  - archer rolls 6 for damage
  - end of turn
expect:
  result: {winner: evil}
  cites: ["7.02"]
---
game: combat-hex
title: An arrow that kills Frodo ends the game though he never wore the Ring
note: "9.16 sets no condition on his death."
models:
  frodo: {side: good, type: hero, toughness: 3, wounds: 1}
  archer: {side: evil, shots: 1, range: 8}
play:
  - evil action phase
  - archer shoots frodo
  - archer rolls 5 for shooting
  - archer rolls 6 for damage
expect:
  result: {winner: evil}
  open-points: [ring-endings-unworn]
---
game: combat-hex
title: A Ringwraith beside Frodo may neither idle nor leave, and Stalwart holds one that must come
note: "The first has its back to him, and must get him into its kill zone (9.06). The second counts by its name (9.15) and must break off (9.07), but Stalwart forbids it (8.18). The third was given no line, and still had to move."
attacker: evil
models:
  frodo: {side: good, type: hero, states: [wearing-ring]}
  gimli: {side: good, type: hero, ap: 1, abilities: [Stalwart 1], kill-zone: [second]}
  first: {side: evil, type: hero, name: Ringwraith, move: 5, adjacent: [frodo]}
  second: {side: evil, type: hero, name: Twilight Ringwraith, move: 5}
  third: {side: evil, type: hero, name: Nazgul, move: 5}
play:
  - evil action phase
  - first passes
  - first disengages
  - first engages frodo
  - second disengages
  - gimli uses Stalwart
  - good action phase
  - frodo passes
expect:
  plays: {2: illegal 9.06, 3: illegal 9.06, 5: cancelled 8.18, 8: unreached}
  needs: [frodo struggle 2]
  says: ["third had to move towards frodo"]
  open-points: [stalwart-vs-ringwraith, wraith-names]
---
game: combat-hex
title: A Ringwraith waits when Frodo's own kill zone is the only way closer
note: "With 1 MP the one closer hex is the one that Frodo faces, so the wraith is excused (9.08)."
models:
  frodo: {side: good, type: hero, states: [wearing-ring], at: [4, 4], facing: S}
  nazgul: {side: evil, type: hero, move: 1, ap: 0, at: [4, 6], facing: N}
play:
  - evil action phase
  - nazgul passes
expect:
  says: ["is in an enemy kill zone, so it may wait"]
  open-points: [wraith-blocked]
---
game: combat-hex
title: A Ringwraith may strike on its way only if it can still reach Frodo
note: "It has just the 3 MP that it needs (9.06), so it cannot step aside for its Fast Strike, but may make it from the straight path (8.12). At the end any hex of its kill zone will do for Frodo."
models:
  frodo: {side: good, type: hero, states: [wearing-ring], at: [4, 4], facing: N}
  gimli: {side: good, type: hero, toughness: 4, wounds: 3, at: [5, 6], facing: NE}
  nazgul: {side: evil, type: hero, attacks: 1, move: 3, ap: 1, abilities: [Fast Strike 1], at: [4, 8], facing: N}
play:
  - evil action phase
  - nazgul moves NE facing N
  - nazgul moves N
  - nazgul uses Fast Strike on gimli
  - evil rolls 2 for combat
  - nazgul moves N N facing NE
expect:
  plays: {2: illegal 9.06}
  models: {nazgul: {at: [4, 5], facing: NE}}
---
game: combat-hex
title: Where Ringwraiths must do their utmost, one that a run would bring to Frodo must run
note: "Under reading A of wraith-effort each is 3 hexes from his side with 2 MP. The one with an AP can get there, and so must (9.06); the one with none need only come closer."
readings: {wraith-effort: A}
models:
  frodo: {side: good, type: hero, states: [wearing-ring], at: [4, 4], facing: N}
  fresh: {side: evil, type: hero, name: Nazgul, move: 2, ap: 1, at: [8, 6], facing: NW}
  spent: {side: evil, type: hero, name: Nazgul, move: 2, ap: 0/1, at: [4, 8], facing: N}
play:
  - evil action phase
  - spent moves N
  - fresh moves NW
  - fresh moves NW NW
  - fresh runs NW
expect:
  plays: {3: illegal 9.06}
  models: {spent: {at: [4, 7]}, fresh: {at: [5, 4], ap: 0}}
---
game: combat-hex
title: Where Ringwraiths must do their utmost, one that Fast would bring to Frodo must use it
note: "Under reading A of wraith-effort, Fast and a run carry each 2 x 2 + 1 hexes (8.11, 4.13). That takes the nearer one to Frodo's back, so it must go (9.06). The other is a hex too far, and need only come closer."
readings: {wraith-effort: A}
models:
  frodo: {side: good, type: hero, states: [wearing-ring], at: [4, 4], facing: N}
  near: {side: evil, type: hero, name: Nazgul, move: 2, ap: 2, abilities: [Fast 1], at: [4, 10], facing: N}
  far: {side: evil, type: hero, name: Nazgul, move: 2, ap: 2, abilities: [Fast 1], at: [4, 11], facing: N}
play:
  - evil action phase
  - far moves N N
  - near moves N N
  - near uses Fast
  - near moves N N N N
  - near runs N
expect:
  plays: {3: illegal 9.06}
  models: {far: {at: [4, 9]}, near: {at: [4, 5], ap: 0}}
---
game: combat-hex
title: Where Ringwraiths must do their utmost, one AP does not pay for both Fast and a run
note: "Frodo's back is 5 hexes off. The one AP buys 4 by Fast (8.11) or 3 by running (4.13), so even under reading A of wraith-effort it is enough to come closer (9.06)."
readings: {wraith-effort: A}
models:
  frodo: {side: good, type: hero, states: [wearing-ring], at: [4, 4], facing: N}
  nazgul: {side: evil, type: hero, move: 2, ap: 1, abilities: [Fast 1], at: [4, 10], facing: N}
play:
  - evil action phase
  - nazgul moves N N
expect:
  models: {nazgul: {at: [4, 8], ap: 1}}
---
game: combat-hex
title: Where distance goes by route, a Ringwraith must back out of a dead end
note: "Under reading A of wraith-effort the hex behind it is the closer one (9.06), since walls shut the way north, however far off Frodo is."
readings: {wraith-effort: A}
map: {size: [3, 20], impassable: ["1,17 N", "1,17 NE", "1,17 NW", "1,17 SE", "1,17 SW", "1,18 NE", "1,18 NW", "1,18 SE", "1,18 SW"]}
models:
  frodo: {side: good, type: hero, states: [wearing-ring], at: [1, 2], facing: N}
  nazgul: {side: evil, type: hero, move: 1, ap: 0, at: [1, 18], facing: N}
play:
  - evil action phase
  - nazgul moves N
  - nazgul moves S
expect:
  plays: {2: illegal 9.06}
  models: {nazgul: {at: [1, 19]}}
