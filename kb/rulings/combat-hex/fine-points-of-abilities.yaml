game: combat-hex
title: Battle Awareness does not reach an enemy behind a wall
note: "The kill zone goes all round (8.09), but a wall still cuts a hex out of it (4.09). Only the orc on the open side is in Aragorn's combat."
map: {impassable: ["4,4 S"]}
models:
  aragorn: {side: good, type: hero, ap: 2, abilities: [Battle Awareness 1], at: [4, 4], facing: N}
  orc: {side: evil, at: [4, 5], facing: S}
  goblin: {side: evil, at: [5, 4], facing: SE}
play:
  - strategy phase
  - aragorn uses Battle Awareness
expect:
  result: {combats: [[aragorn, goblin]]}
  open-points: [battle-awareness-limits]
---
game: combat-hex
title: Battle Awareness in the open raises no doubt, and Invigorate counts the AP now missing
note: "With no wall about, all six hexes are in the zone (8.09). Aragorn is then 2 AP short, so Invigorate rolls two dice, and the 4 gives one back (8.14)."
models:
  aragorn: {side: good, type: hero, ap: 2/3, abilities: [Battle Awareness 1], at: [4, 4], facing: N}
  elrond: {side: good, type: hero, ap: 2, abilities: [Invigorate 1], at: [4, 5], facing: N}
play:
  - strategy phase
  - aragorn uses Battle Awareness
  - good action phase
  - elrond uses Invigorate on aragorn
  - elrond rolls 3 4 for Invigorate
expect:
  models: {aragorn: {ap: 2}, elrond: {ap: 1}}
  open-points: [not battle-awareness-limits, invigorate-spent]
---
game: combat-hex
title: Fast Strike follows Repel, and only on an enemy in the kill zone
note: "The guard strikes as Legolas comes in (8.16). His Fast Strike cannot go on the archer, who is not in his kill zone (8.12), and that attempt costs nothing."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Fast Strike 1]}
  guard: {side: evil, attacks: 1, toughness: 4, wounds: 2, ap: 1, abilities: [Repel 1]}
  archer: {side: evil, toughness: 3, wounds: 1}
play:
  - good action phase
  - legolas engages guard
  - guard uses Repel
  - evil rolls 2 for combat
  - legolas uses Fast Strike on archer
  - legolas uses Fast Strike on guard
expect:
  plays: {5: illegal 8.12}
  needs: [good combat 2]
  models: {legolas: {ap: 2}, guard: {ap: 0}}
  open-points: [entry-order]
---
game: combat-hex
title: Magical Force can push an enemy onto Repel, but cannot move a rider or make anyone pay a toll
note: "A cavalry base covers two hexes, so it cannot be forced (8.15). The orc cannot be made to spend AP on entering the Fearsome kill zone (8.43). Pushed into the guard's, it has moved in, and Repel answers (8.16)."
models:
  gandalf: {side: good, type: hero, ap: 3, abilities: [Magical Force 2]}
  king: {side: good, type: hero, abilities: [Fearsome]}
  guard: {side: good, attacks: 2, ap: 1, abilities: [Repel 1]}
  warg: {side: evil, move: 6, abilities: [Cavalry]}
  orc: {side: evil, toughness: 3, move: 4, wounds: 2, ap: 2}
play:
  - strategy phase
  - gandalf uses Magical Force on warg
  - gandalf uses Magical Force on orc
  - orc engages king
  - orc engages guard
  - guard uses Repel
expect:
  plays: {2: illegal 8.15, 4: illegal 8.43}
  needs: [good combat 2]
  models: {gandalf: {ap: 1}, orc: {ap: 2}}
  open-points: [repel-trigger]
---
game: combat-hex
title: A sneaking model is struck by Stalwart, pays Fearsome and is struck by Repel
note: "Stalwart cannot hold Sam but has a free attack on him (8.18). Sneak spares only attacks for leaving (8.17), so he still pays 1 AP to come in (8.43) and meets Repel (8.16)."
models:
  sam: {side: good, type: hero, toughness: 3, move: 4, wounds: 3, ap: 3, abilities: [Sneak 1]}
  uruk: {side: evil, attacks: 1, ap: 1, abilities: [Stalwart 1], kill-zone: [sam]}
  shelob: {side: evil, type: hero, attacks: 3, ap: 1, abilities: [Fearsome, Repel 1]}
play:
  - good action phase
  - sam uses Sneak
  - sam engages shelob
  - uruk uses Stalwart
  - evil rolls 2 for combat
  - shelob uses Repel
expect:
  needs: [evil combat 3]
  models: {sam: {ap: 1}}
  open-points: [stalwart-vs-sneak, sneak-vs-repel, fearsome-vs-sneak-flyer]
---
game: combat-hex
title: Stalwart holds a Flyer, and Tyrant needs a minion at hand
note: "Only Sneak gets a model out of a Stalwart kill zone (8.18). The captain has no minion next to him, so the moment for Tyrant never comes (8.19)."
attacker: evil
models:
  beast: {side: evil, move: 8, abilities: [Flyer]}
  captain: {side: evil, type: hero, ap: 2, abilities: [Tyrant 1]}
  gimli: {side: good, type: hero, ap: 2, abilities: [Stalwart 1], kill-zone: [beast]}
play:
  - evil action phase
  - captain uses Tyrant
  - beast disengages
  - gimli uses Stalwart
expect:
  plays: {2: illegal 8.19, 3: cancelled 8.18}
  models: {captain: {ap: 2}, gimli: {ap: 1}}
  open-points: [stalwart-vs-flyer]
---
game: combat-hex
title: Rally Cry covers a minion that is in the chain but faces away
note: "The guard is in the orc's kill zone, and so in the combat (6.05). Rally Cry takes his toughness from 3 to 4 (8.40), and the 3 can go on nobody."
models:
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 2, abilities: [Rally Cry 1], kill-zone: [orc]}
  guard: {side: good, attacks: 1, toughness: 3, wounds: 1}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1, kill-zone: [theoden, guard]}
play:
  - combat phase
  - good rolls 2 for combat
  - evil rolls 5 for combat
  - evil rolls 3 for damage
  - theoden uses Rally Cry
expect:
  models: {guard: {wounds: 1}, theoden: {wounds: 3, ap: 1}}
  open-points: [combat-bonus-members]
---
game: combat-hex
title: A 6 kept by Battle Savvy takes one wound even with Assassin
note: "The spearman adds a die (8.33). The glancing blow is bought and kept as a damage 6 (8.29), but it was never a critical hit, so Assassin does not double it (8.36)."
models:
  aragorn: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Battle Savvy 1, Assassin 1], kill-zone: [troll]}
  pike: {side: good, ap: 1, abilities: [Spearman 1], adjacent: [aragorn], facing: aragorn}
  troll: {side: evil, attacks: 1, toughness: 5, wounds: 4, kill-zone: [aragorn]}
play:
  - combat phase
  - pike uses Spearman on aragorn
  - aragorn uses Battle Savvy
  - good rolls 1 2 for combat
  - aragorn converts a glancing blow
  - evil rolls 2 for combat
  - good assigns 6 to troll
  - aragorn uses Assassin
expect:
  models: {troll: {wounds: 3}, aragorn: {ap: 0}}
  open-points: [spearman-support, battle-savvy-dice, battle-savvy-plus-assassin]
---
game: combat-hex
title: Two Armors on one die stop its wound and heal nothing
note: "Each symbol may be used once (8.084), and each takes a wound off the die (8.35). A die cannot deal less than none, so Gimli stays at 2."
models:
  gimli: {side: good, type: hero, toughness: 4, wounds: 2/4, ap: 2, abilities: [Armor 1, Armor 1]}
  archer: {side: evil, shots: 1, range: 8}
play:
  - evil action phase
  - archer shoots gimli
  - archer rolls 5 for shooting
  - archer rolls 5 for damage
  - evil assigns 5 to gimli
  - gimli uses Armor
  - gimli uses Armor
expect:
  models: {gimli: {wounds: 2, ap: 0}}
  open-points: [armor-copies, not armor-vs-double-wounds]
---
game: combat-hex
title: Assassin doubles a friend's critical hit, and Armor takes one wound off it
note: "Assassin may be declared as the dice are about to be placed, and asks only where the victim stands (8.36). Gimli's bought 6 is worth two wounds, and Armor leaves one (8.35)."
models:
  legolas: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 1, abilities: [Assassin 1], kill-zone: [uruk, orc]}
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 2, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 1, toughness: 4, wounds: 3, ap: 1, abilities: [Armor 1], kill-zone: [legolas, gimli]}
  orc: {side: evil, toughness: 3, wounds: 2}
play:
  - combat phase
  - good rolls 2 5 for combat
  - evil rolls 2 for combat
  - good rolls 1 for damage
  - gimli converts a critical hit
  - legolas uses Assassin
  - good assigns 6 to uruk
  - uruk uses Armor
expect:
  models: {uruk: {wounds: 2, ap: 0}, legolas: {ap: 0}, gimli: {ap: 0}}
  open-points: [assassin-scope, armor-vs-double-wounds, not killing-blow-plus-assassin]
---
game: combat-hex
title: Killing Blow converts both critical hits, and Assassin doubles both
note: "One activation turns every 1 into a 6 (8.39). Those are converted critical hits, so each takes two wounds in the assassin's kill zone (8.36)."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 2, abilities: [Killing Blow 1, Assassin 1], kill-zone: [troll]}
  troll: {side: evil, attacks: 1, toughness: 5, wounds: 5, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 for combat
  - evil rolls 2 for combat
  - good rolls 1 1 for damage
  - aragorn uses Killing Blow
  - good assigns 6 6 to troll
  - aragorn uses Assassin
expect:
  models: {troll: {wounds: 1}, aragorn: {ap: 0}}
  open-points: [killing-blow-scope, killing-blow-plus-assassin]
---
game: combat-hex
title: Two heroes who guard each other leave the enemy's die nowhere to go
note: "Each picks the other, an adjacent hero in the chain (8.37). A die with no legal victim is lost (6.20)."
models:
  merry: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 2, ap: 1, abilities: [Bodyguard 1], kill-zone: [orc], adjacent: [pippin]}
  pippin: {side: good, type: hero, attacks: 1, toughness: 3, wounds: 2, ap: 1, abilities: [Bodyguard 1], kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, kill-zone: [merry, pippin]}
play:
  - combat phase
  - good rolls 2 3 for combat
  - evil rolls 5 for combat
  - evil rolls 6 for damage
  - merry uses Bodyguard on pippin
  - pippin uses Bodyguard on merry
expect:
  models: {merry: {wounds: 2}, pippin: {wounds: 2}}
  open-points: [bodyguard-mutual]
---
game: combat-hex
title: A model kept by Courage still fights, and further wounds do not restart its time
note: "Boromir falls to the arrows and stays (8.38). He rolls his 2 dice in the combat. The orc's die finds him already at 0, so there is no second fall for his other Courage to answer."
attacker: evil
models:
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 2, ap: 2, abilities: [Courage 1, Courage 1], kill-zone: [orc]}
  lurtz: {side: evil, type: hero, shots: 2, range: 8}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, kill-zone: [boromir]}
play:
  - evil action phase
  - lurtz shoots boromir
  - lurtz rolls 5 6 for shooting
  - lurtz rolls 4 5 for damage
  - boromir uses Courage
  - combat phase
  - evil rolls 5 for combat
  - good rolls 2 3 for combat
  - evil rolls 5 for damage
  - boromir uses Courage
expect:
  plays: {10: illegal 8.38}
  models: {boromir: {wounds: 0, ap: 1, removed: false}}
  open-points: [courage-state, courage-repeat]
---
game: combat-hex
title: A model kept by Courage still has its action
note: "Courage only puts off removal (8.38), so Boromir, shot down in the enemy's action phase, moves in his own."
attacker: evil
models:
  boromir: {side: good, type: hero, toughness: 4, move: 4, wounds: 1, ap: 1, abilities: [Courage 1]}
  lurtz: {side: evil, type: hero, shots: 1, range: 8, wounds: 3}
play:
  - evil action phase
  - lurtz shoots boromir
  - lurtz rolls 5 for shooting
  - lurtz rolls 4 for damage
  - boromir uses Courage
  - good action phase
  - boromir engages lurtz
expect:
  models: {boromir: {wounds: 0, removed: false}}
  open-points: [courage-state, not courage-repeat]
---
game: combat-hex
title: Dread makes a Ward too dear, and Rage goes ahead
note: "Ward must come before the Rage dice (8.51). Dread takes its cost to 2, which Gandalf lacks, so he pays nothing and nothing is cancelled (8.41)."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, ap: 1, abilities: [Rage 1], kill-zone: [gandalf]}
  wight: {side: evil, attacks: 1, ap: 1, abilities: [Dread 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 2, ap: 1, abilities: [Ward 1], kill-zone: [uruk, wight]}
play:
  - combat phase
  - uruk uses Rage
  - gandalf uses Ward on uruk
  - wight uses Dread on gandalf
expect:
  plays: {3: cancelled 8.41}
  needs: [uruk Rage 2]
  models: {gandalf: {ap: 1}, wight: {ap: 0}}
  open-points: [dread-on-ward-cost, dread-unaffordable, ward-timing]
---
game: combat-hex
title: Dread taxes a model that has walked up to it, but not its run
note: "Legolas comes up behind the wight, and Dread takes his Fast Strike from 1 AP to 2. Running is not among the costs that Dread raises (8.41), so the last hex costs 1 (4.13)."
models:
  legolas: {side: good, type: hero, attacks: 1, move: 2, ap: 4, abilities: [Fast Strike 1], at: [4, 7], facing: N}
  wight: {side: evil, toughness: 4, wounds: 2, ap: 1, abilities: [Dread 1], at: [4, 4], facing: N}
play:
  - good action phase
  - legolas moves N N
  - legolas uses Fast Strike on wight
  - wight uses Dread on legolas
  - good rolls 2 for combat
  - legolas runs S
expect:
  models: {legolas: {ap: 1, at: [4, 6]}}
  open-points: [dread-adjacency, dread-scope]
---
game: combat-hex
title: Where a forced entry is free, a model with no AP is pushed into a Fearsome kill zone
note: "Under that reading of fearsome-forced-entry the toll of 8.43 is not owed in a forced move (8.15)."
readings: {fearsome-forced-entry: pushed-in-free}
models:
  gandalf: {side: good, type: hero, ap: 2, abilities: [Magical Force 2]}
  king: {side: good, type: hero, abilities: [Fearsome]}
  orc: {side: evil, move: 4, ap: 0/2}
play:
  - strategy phase
  - gandalf uses Magical Force on orc
  - orc engages king
expect:
  models: {orc: {ap: 0}}
  result: {combats: [[king, orc]]}
---
game: combat-hex
title: Where a minion pays both to enter and to stay, Fearsome costs it 2 AP
note: "Under reading B of fearsome-upkeep both payments of 8.43 fall in the one phase. The guard who began there and was given no line still owes his."
readings: {fearsome-upkeep: B}
models:
  soldier: {side: good, move: 4, ap: 3}
  guard: {side: good, ap: 1}
  troll: {side: evil, abilities: [Fearsome], kill-zone: [guard]}
play:
  - good action phase
  - soldier engages troll
  - evil action phase
expect:
  models: {soldier: {ap: 1}}
  says: ["guard had to pay 1 AP or disengage from troll"]
---
game: combat-hex
title: A hex in two Fearsome kill zones is closed to a model with 1 AP
note: "Each Fearsome model takes its own toll (8.43). The hex at 4,4 lies before both trolls; the one at 4,5 before only the second."
models:
  gimli: {side: good, type: hero, move: 4, ap: 1, at: [3, 4], facing: NE}
  troll1: {side: evil, abilities: [Fearsome], at: [5, 3], facing: SW}
  troll2: {side: evil, abilities: [Fearsome], at: [5, 4], facing: NW}
play:
  - good action phase
  - gimli moves NE
  - gimli moves SE
expect:
  plays: {2: illegal 8.43}
  models: {gimli: {at: [4, 5], ap: 0}}
  says: ["enters Fearsome kill zones 2 times"]
---
game: combat-hex
title: A walled-in minion with no AP stays in a Fearsome kill zone
note: "It must pay or disengage (8.43), but it has no AP and no hex to go to, and no penalty is printed."
map: {impassable: ["4,4 NE", "4,4 SE", "4,4 S", "4,4 SW", "4,4 NW"]}
models:
  guard: {side: good, move: 4, ap: 0/1, at: [4, 4], facing: N}
  troll: {side: evil, abilities: [Fearsome], at: [4, 3], facing: S}
play:
  - good action phase
  - guard passes
expect:
  models: {guard: {at: [4, 4], ap: 0}}
---
game: combat-hex
title: A minion that Stalwart holds pays Fearsome its last AP
note: "It may not leave (8.18), so paying is all that 8.43 leaves it."
models:
  guard: {side: good, move: 4, ap: 1}
  troll: {side: evil, ap: 1, abilities: [Fearsome, Stalwart 1], kill-zone: [guard]}
play:
  - good action phase
  - guard disengages
  - troll uses Stalwart
expect:
  plays: {2: cancelled 8.18}
  models: {guard: {ap: 0}}
---
game: combat-hex
title: A stolen ability costs only the theft, and serves once
note: "Saruman pays 1 AP for Steal Essence and nothing for Berserker (8.49). He may go on to his own Battle Cry, but not to a second Berserker, so he rolls 2 + 1 dice (8.30)."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, ap: 4, abilities: [Steal Essence 1, Battle Cry 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, ap: 2, abilities: [Berserker 2], kill-zone: [saruman]}
play:
  - combat phase
  - saruman uses Steal Essence on gimli for Berserker
  - saruman uses Battle Cry
  - saruman uses Berserker
expect:
  plays: {4: illegal 8.49}
  needs: [evil combat 3, good combat 2]
  models: {saruman: {ap: 2}}
  open-points: [steal-essence-cost, steal-essence-uses]
---
game: combat-hex
title: Ward stops neither a Terrifying model's ability nor a bought hit
note: "Ward is among the abilities that fail against Terrifying (8.50), so Berserker gives its die. Converting a glancing blow is no activation, and gives Ward nothing to answer (8.51)."
attacker: evil
models:
  balrog: {side: evil, type: hero, attacks: 1, ap: 2, abilities: [Terrifying, Berserker 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 1, ap: 2, abilities: [Ward 1], kill-zone: [balrog]}
play:
  - combat phase
  - balrog uses Berserker
  - gandalf uses Ward on balrog
  - evil rolls 1 2 for combat
  - balrog converts a glancing blow
  - gandalf uses Ward on balrog
  - good rolls 2 for combat
expect:
  plays: {3: illegal 8.50, 6: illegal 8.51}
  needs: [evil damage 1]
  models: {gandalf: {ap: 2}, balrog: {ap: 0}}
  open-points: [ward-vs-terrifying, ward-vs-non-activated]
---
game: combat-hex
title: On the stricter readings a volley falls on neither a Terrifying model nor an Ent's rider
note: "Reading B of terrifying-list shuts out any ability that singles the king out (8.50), and reading B of ent-riders puts Merry beyond shots (8.42). The die may still go on the Ent (8.27)."
readings: {terrifying-list: B, ent-riders: B}
models:
  archer: {side: evil, shots: 1, range: 8, ap: 1, abilities: [Volley Attack 1]}
  king: {side: good, type: hero, toughness: 4, wounds: 3, abilities: [Terrifying]}
  ent: {side: good, type: hero, toughness: 5, wounds: 5, abilities: [Ent Carry]}
  merry: {side: good, type: hero, toughness: 3, wounds: 2, carried-by: ent}
play:
  - evil action phase
  - archer uses Volley Attack
  - archer shoots
  - archer rolls 5 for shooting
  - archer rolls 6 for damage
  - evil assigns 6 to king
  - evil assigns 6 to merry
  - evil assigns 6 to ent
expect:
  plays: {6: illegal 8.50, 7: illegal 8.42}
  models: {king: {wounds: 3}, merry: {wounds: 2}, ent: {wounds: 4}}
---
game: combat-hex
title: Where Ward looks to the effect, it stops Healing sent into its kill zone
note: "Under reading D of ward-reach it is enough that the patient stands before Gandalf, though the healer does not (8.51)."
readings: {ward-reach: D}
attacker: evil
models:
  shaman: {side: evil, ap: 2, abilities: [Healing 1], adjacent: [uruk]}
  uruk: {side: evil, wounds: 1/3}
  gandalf: {side: good, type: hero, ap: 2, abilities: [Ward 1], kill-zone: [uruk]}
play:
  - strategy phase
  - shaman uses Healing on uruk
  - gandalf uses Ward on shaman
expect:
  plays: {2: cancelled 8.51}
  models: {uruk: {wounds: 1}, shaman: {ap: 1}, gandalf: {ap: 1}}
---
game: combat-hex
title: Courage warded outside a combat lets the model fall at once
note: "Courage is activated, and Boromir stands in Saruman's kill zone, so Ward cancels it (8.51). The arrow then removes him (5.22)."
models:
  boromir: {side: good, type: hero, toughness: 4, wounds: 1, ap: 1, abilities: [Courage 1]}
  lurtz: {side: evil, type: hero, shots: 1, range: 8}
  saruman: {side: evil, type: hero, ap: 1, abilities: [Ward 1], kill-zone: [boromir]}
play:
  - evil action phase
  - lurtz shoots boromir
  - lurtz rolls 5 for shooting
  - lurtz rolls 4 for damage
  - boromir uses Courage
  - saruman uses Ward on boromir
expect:
  plays: {5: cancelled 8.51}
  models: {boromir: {ap: 0, removed: true}}
  open-points: [ward-vs-courage]
---
game: combat-hex
title: A Flyer crosses an X hex and closes its move with one attack only
note: "It may pass over the X but not land there, and its move ends in a single free attack or shot (8.13)."
map: {blocked: ["4,6"]}
models:
  eagle: {side: good, attacks: 1, move: 6, abilities: [Flyer], at: [4, 7], facing: N}
  orc: {side: evil, toughness: 3, wounds: 2, at: [4, 4], facing: N}
play:
  - good action phase
  - eagle moves N
  - eagle moves N N
  - eagle attacks orc
  - good rolls 2 for combat
  - eagle attacks orc
expect:
  plays: {2: illegal 4.07|8.13, 6: illegal 8.13}
  models: {eagle: {at: [4, 5]}}
  open-points: [impassable-hex, flyer-final-attack]
---
game: combat-hex
title: A rider's rear hex needs room when it deploys and when it runs
note: "A base cannot lie across a wall (4.14, 8.10). That bars deploying at 2,9, and ending the run with the wall behind; facing the way that he ran, Eomer fits."
map: {size: [9, 12], edges: {good: S, evil: N}, impassable: ["2,9 S", "4,7 SE"]}
models:
  eomer: {side: good, type: hero, move: 1, ap: 2, abilities: [Cavalry]}
play:
  - setup
  - eomer deploys at 2,9 facing N
  - eomer deploys at 4,9 facing N
  - good action phase
  - eomer moves N
  - eomer runs N facing NW
  - eomer runs N
expect:
  plays: {2: illegal 8.10, 6: illegal 8.10}
  models: {eomer: {at: [4, 7], facing: N, ap: 1}}
  open-points: [multi-hex-anchor]
---
game: combat-hex
title: An Ent cannot begin with an enemy on its back
note: "A rider gets on and off as its own side's action (8.42), so the position cannot have arisen."
models:
  ent: {side: good, type: hero, abilities: [Ent Carry]}
  orc: {side: evil, carried-by: ent}
play:
  - good action phase
expect:
  refused: ["must name a friend"]
---
game: combat-hex
title: A Large shooter on a hill keeps the extra shot, sees from its rear corners and buys two hits
note: "Large loses only the attacks for height, so the troll rolls 1 + 1 dice (5.14, 8.46). The walls hide the guard from its front corners, but it looks all round, and its rear ones are clear. It may convert any number of glancing blows."
map: {elevated: ["4,4"], impassable: ["2,4 N", "2,4 NW", "2,4 SW"]}
models:
  troll: {side: evil, shots: 1, range: 6, ap: 2, abilities: [Large], at: [4, 4], facing: N}
  guard: {side: good, toughness: 3, wounds: 2, at: [0, 4], facing: N}
play:
  - evil action phase
  - troll shoots guard
  - troll rolls 1 1 for shooting
  - troll converts a glancing blow
  - troll converts a glancing blow
expect:
  needs: [troll damage 2]
  models: {troll: {ap: 0}}
  open-points: [large-height-bonus, large-conversion-cap]
---
game: combat-hex
title: A shot uphill passes a Large model on the ground
note: "The troll, whose base is not given, steps into the line. Large blocks the sight of models on high ground (8.46), but nobody on low ground hides a target above (5.15)."
map: {elevated: ["4,2"]}
attacker: evil
models:
  troll: {side: evil, move: 4, abilities: [Large], at: [5, 4], facing: N}
  archer: {side: evil, shots: 1, range: 8, at: [4, 6], facing: N}
  guard: {side: good, toughness: 3, wounds: 2, at: [4, 2], facing: S}
play:
  - evil action phase
  - troll moves NW
  - archer shoots guard
expect:
  needs: [archer shooting 1]
  open-points: [large-base-shape, large-as-blocker]
---
game: combat-hex
title: Repel cannot strike a Flyer that passes through the kill zone
note: "Repel is a free attack (8.16), and a Flyer suffers none while it moves through kill zones (8.13)."
models:
  eagle: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 4, at: [4, 5], facing: N, abilities: [Flyer]}
  guard: {side: evil, type: hero, attacks: 2, toughness: 3, wounds: 3, ap: 4, at: [5, 3], facing: SW, abilities: [Repel 1]}
play:
  - eagle moves N NW NW
  - guard uses Repel
expect:
  plays: {2: illegal 8.13}
  models: {guard: {ap: 4}}
  open-points: [flyer-vs-repel]
---
game: combat-hex
title: Repel strikes a Flyer that lands in the kill zone
note: "A Flyer that ends its move there is not passing through (8.13, 8.16)."
models:
  eagle: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 4, at: [4, 5], facing: N, abilities: [Flyer]}
  guard: {side: evil, type: hero, attacks: 2, toughness: 3, wounds: 3, ap: 4, at: [5, 3], facing: SW, abilities: [Repel 1]}
play:
  - eagle moves N
  - guard uses Repel
expect:
  needs: [evil combat 2]
---
game: combat-hex
title: Cavalry that shoots before it has moved cannot then move
note: "The shot is its action, since there was no move to interrupt (3.06, 8.10)."
models:
  rider: {side: good, type: minion, move: 4, shots: 1, range: 4, at: [4, 7], facing: N, abilities: [Cavalry]}
  orc: {side: evil, type: minion, toughness: 3, wounds: 2, at: [4, 3], facing: S}
play:
  - rider shoots orc
  - rider rolls 2 for shooting
  - rider moves N
  - rider moves N
expect:
  plays: {3: illegal 3.06, 4: illegal}
  open-points: [shot-before-moving]
---
game: combat-hex
title: A model that is stated to be on an Ent shoots from the Ent's hex
note: "It counts as on high ground, for one more shot (5.14, 8.42)."
models:
  ent: {side: good, type: hero, at: [4, 5], facing: N, abilities: [Ent Carry]}
  pippin: {side: good, type: hero, shots: 1, range: 4, carried-by: ent}
  orc: {side: evil, type: minion, toughness: 3, wounds: 2, at: [4, 1], facing: S}
play:
  - pippin shoots orc
expect:
  needs: [pippin shooting 2]
---
game: combat-hex
title: A combat cannot be fought in the action phase
note: "Combats wait for the combat phase (6.02), which a line must begin."
models:
  man: {side: good, attacks: 2, move: 4, at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, at: [4, 3], facing: S}
play:
  - man moves N N
  - combat of man
expect:
  plays: {2: illegal 6.02}
  says: ["if the players have gone on to the combat phase"]
