game: combat-hex
title: A warded Rage is never rolled, refunded or tried again
note: "Ward cancels the effect (8.51), so no Rage dice are owed. The uruk's AP and its use for the turn are both gone (8.06), and it rolls its printed 2."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Rage 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Rage
  - gandalf uses Ward on uruk
  - uruk uses Rage
expect:
  plays: {2: cancelled 8.51, 4: illegal 8.06|8.084}
  needs: [evil combat 2, good combat 3]
  models: {uruk: {ap: 2}, gandalf: {ap: 3}}
---
game: combat-hex
title: Ward cannot wait to see the Rage dice
note: "Ward answers the activation (8.51). Once the Rage dice are down it is too late, and the uruk keeps 2 + 2 attacks."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Rage 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Rage
  - uruk rolls 5 6 for Rage
  - gandalf uses Ward on uruk
expect:
  plays: {4: illegal 8.51}
  needs: [evil combat 4, good combat 3]
  models: {uruk: {ap: 1}, gandalf: {ap: 4}}
---
game: combat-hex
title: A second printed copy gets past a spent Ward
note: "The first Berserker is cancelled, but the second copy is a fresh use (8.084) and Gandalf's single Ward is spent for the turn (8.06). The uruk rolls 2 + 1."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1, Berserker 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Berserker
  - gandalf uses Ward on uruk
  - uruk uses Berserker
  - gandalf uses Ward on uruk
expect:
  plays: {2: cancelled 8.51, 5: illegal 8.06|8.084}
  needs: [evil combat 3, good combat 3]
  models: {uruk: {ap: 0}, gandalf: {ap: 3}}
---
game: combat-hex
title: Large overrides the conversion cap, and Ward cannot touch it
note: "Large lets the troll buy both 1s despite 6.11 (8.46, 8.03). Neither a conversion nor Large is an activation, so Ward is refused (8.51, 8.082) and 3 damage dice are owed."
attacker: evil
models:
  troll: {side: evil, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 3, abilities: [Large], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [troll]}
play:
  - combat phase
  - evil rolls 1 1 4 for combat
  - good rolls 2 3 for combat
  - troll converts a glancing blow
  - troll converts a glancing blow
  - gandalf uses Ward on troll
expect:
  plays: {5: legal 8.46|8.03, 6: illegal 8.51|8.082}
  needs: [evil damage 3]
  models: {troll: {ap: 1}, gandalf: {ap: 4}}
---
game: combat-hex
title: Ward reaches the far end of its own combat
note: "Lurtz is nowhere near Gandalf's kill zone, but they share a chain, which is enough (8.51). With Battle Cry cancelled evil rolls 2 + 1."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Cry 2], kill-zone: [rider]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rider, gandalf]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [lurtz, orc]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [orc]}
play:
  - combat phase
  - lurtz uses Battle Cry
  - gandalf uses Ward on lurtz
expect:
  plays: {2: cancelled 8.51}
  needs: [evil combat 3, good combat 4]
  models: {lurtz: {ap: 1}, gandalf: {ap: 3}}
---
game: combat-hex
title: A warder attacked from behind cannot ward his attacker
note: "Gandalf has no enemy in his kill zone, so the uruk is not in it and this is not his combat (8.51, 8.081). The uruk rolls 2 + 1 outflanking + 1 Berserker."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1]}
play:
  - combat phase
  - uruk uses Berserker
  - gandalf uses Ward on uruk
expect:
  plays: {3: illegal 8.51|8.081}
  needs: [evil combat 4]
  models: {gandalf: {ap: 4}}
---
game: combat-hex
title: Ward catches a spearman supporting the warder's opponent
note: "The pike is outside the chain and the kill zone, but it activates for Gandalf's combat, which the default reading of 8.51 covers. The uruk rolls its printed 2."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gandalf]}
  pike: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [uruk]}
play:
  - combat phase
  - pike uses Spearman on uruk
  - gandalf uses Ward on pike
expect:
  plays: {2: cancelled 8.51}
  needs: [evil combat 2, good combat 3]
  models: {pike: {ap: 1}, gandalf: {ap: 3}}
  open-points: [ward-reach]
---
game: combat-hex
title: Outside the combat phase Ward reaches only into its kill zone
note: "No combat is under way in the strategy phase, so the troll at Gandalf's back regenerates freely. The one in his kill zone is warded and rolls nothing (8.51)."
attacker: evil
models:
  troll1: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 3/4, ap: 2, abilities: [Regeneration 1], kill-zone: [gandalf]}
  troll2: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 3/4, ap: 2, abilities: [Regeneration 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [troll2]}
play:
  - strategy phase
  - troll1 uses Regeneration
  - gandalf uses Ward on troll1
  - troll1 rolls 5 for Regeneration
  - troll2 uses Regeneration
  - gandalf uses Ward on troll2
expect:
  plays: {3: illegal 8.51, 5: cancelled 8.51}
  models: {troll1: {wounds: 4, ap: 1}, troll2: {wounds: 3, ap: 1}, gandalf: {ap: 3}}
---
game: combat-hex
title: A warder at 0 wounds can still cancel Courage
note: "Saruman is at 0 but stays until both sides have assigned (6.19). He wards Boromir's Courage (8.51), and both are removed."
models:
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 1/4, ap: 3, abilities: [Courage 1], kill-zone: [saruman]}
  saruman: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 1/4, ap: 3, abilities: [Ward 1], kill-zone: [boromir]}
play:
  - combat phase
  - good rolls 4 for combat
  - evil rolls 5 for combat
  - good rolls 4 for damage
  - evil rolls 5 for damage
  - good assigns 4 to saruman
  - evil assigns 5 to boromir
  - boromir uses Courage
  - saruman uses Ward on boromir
expect:
  plays: {8: cancelled 8.51}
  models: {boromir: {ap: 2, removed: true}, saruman: {ap: 2, removed: true}}
---
game: combat-hex
title: Two Wards strip first Bodyguard and then Armor
note: "Saruman has two copies (8.084). With Bodyguard cancelled the dice may go on Theoden, and with Armor cancelled both wound and kill him (8.51)."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1, Ward 1], kill-zone: [theoden, guard]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Armor 1], kill-zone: [saruman]}
  guard: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Bodyguard 1], kill-zone: [saruman], adjacent: [theoden]}
play:
  - combat phase
  - evil rolls 4 5 for combat
  - good rolls 2 3 for combat
  - evil rolls 4 5 for damage
  - guard uses Bodyguard on theoden
  - saruman uses Ward on guard
  - evil assigns 4 5 to theoden
  - theoden uses Armor
  - saruman uses Ward on theoden
expect:
  plays: {5: cancelled 8.51, 8: cancelled 8.51}
  models: {theoden: {ap: 2, removed: true}, guard: {wounds: 2, ap: 1}, saruman: {ap: 2}}
---
game: combat-hex
title: Dread in answer to Ward raises its price but does not stop it
note: "Gandalf can afford 1 + 1 and so must pay it (8.41). The Ward then resolves and Berserker is cancelled (8.51)."
attacker: evil
models:
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 4, abilities: [Berserker 1, Dread 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 2, abilities: [Ward 1], kill-zone: [wraith]}
play:
  - combat phase
  - wraith uses Berserker
  - gandalf uses Ward on wraith
  - wraith uses Dread on gandalf
expect:
  plays: {2: cancelled 8.51}
  needs: [evil combat 2, good combat 3]
  models: {wraith: {ap: 2}, gandalf: {ap: 0}}
---
game: combat-hex
title: Dread prices a Ward out of reach and the first ability stands
note: "Ward now costs 2 and Gandalf has 1, so he spends nothing and it does not happen (8.41). Berserker resolves: 2 + 1 dice."
attacker: evil
models:
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 4, abilities: [Berserker 1, Dread 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 1/4, abilities: [Ward 1], kill-zone: [wraith]}
play:
  - combat phase
  - wraith uses Berserker
  - gandalf uses Ward on wraith
  - wraith uses Dread on gandalf
expect:
  plays: {3: cancelled 8.41}
  needs: [evil combat 3, good combat 3]
  models: {wraith: {ap: 2}, gandalf: {ap: 1}}
---
game: combat-hex
title: Ward cancels a fresh Dread at its printed cost
note: "The Dread has not resolved when it is warded, so it taxes nothing (8.41, 8.51). Gandalf pays 1 for Berserker, 1 for Ward and later 1 for the glancing blow."
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 6, abilities: [Berserker 1, Ward 1], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 4, abilities: [Dread 1], kill-zone: [gandalf]}
play:
  - combat phase
  - gandalf uses Berserker
  - wraith uses Dread on gandalf
  - gandalf uses Ward on wraith
  - good rolls 1 2 4 for combat
  - evil rolls 2 3 for combat
  - gandalf converts a glancing blow
expect:
  plays: {3: cancelled 8.51}
  needs: [good damage 2]
  models: {gandalf: {ap: 3}, wraith: {ap: 3}}
  open-points: [ward-on-dread]
---
game: combat-hex
title: Two Dreads tax Killing Blow twice, but not for each die
note: "The glancing blow costs 1 + 1 under one Dread. Killing Blow is one payment of 1 + 2 under both (8.41, 1.10), and converts both 1s (8.39)."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 6, abilities: [Killing Blow 1], kill-zone: [wraith1, wraith2]}
  wraith1: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [aragorn]}
  wraith2: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 1 4 for combat
  - evil rolls 2 3 for combat
  - aragorn converts a glancing blow
  - wraith1 uses Dread on aragorn
  - good rolls 1 1 for damage
  - aragorn uses Killing Blow
  - wraith2 uses Dread on aragorn
  - good assigns 6 6 to wraith1
expect:
  models: {aragorn: {ap: 1}, wraith1: {wounds: 1, ap: 2}, wraith2: {wounds: 3, ap: 2}}
  open-points: [dread-stacking]
---
game: combat-hex
title: A running Dread puts a free Courage beyond a hero with no AP
note: "The glancing blow takes Boromir's last 2 AP under Dread. Courage at 0 now costs 1 (8.41), which he cannot pay, so he is removed."
models:
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 1/4, ap: 2, abilities: [Courage 0], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [boromir]}
play:
  - combat phase
  - good rolls 1 for combat
  - evil rolls 5 for combat
  - boromir converts a glancing blow
  - wraith uses Dread on boromir
  - good rolls 2 for damage
  - evil rolls 5 for damage
  - evil assigns 5 to boromir
  - boromir uses Courage
expect:
  plays: {9: illegal 8.41|8.02}
  models: {boromir: {ap: 0, removed: true}, wraith: {wounds: 3, ap: 2}}
---
game: combat-hex
title: Dread passes over Terrifying models and those that have Dread
note: "All three stand next to the wraith and buy a glancing blow. The rider pays 2; the Terrifying ent (8.50) and the king, who has Dread without using it (8.41), pay 1."
models:
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [wraith]}
  ent: {side: good, attacks: 1, toughness: 5, move: 4, wounds: 4, ap: 3, abilities: [Terrifying], kill-zone: [wraith]}
  king: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [rider, ent, king]}
play:
  - combat phase
  - good rolls 1 1 1 for combat
  - evil rolls 2 3 for combat
  - rider converts a glancing blow
  - wraith uses Dread on rider
  - ent converts a glancing blow
  - king converts a glancing blow
expect:
  needs: [good damage 3]
  models: {rider: {ap: 1}, ent: {ap: 2}, king: {ap: 2}, wraith: {ap: 2}}
  cites: ["8.50"]
---
game: combat-hex
title: An ally's ability can be warded even when it helps a Terrifying model
note: "Terrifying protects only what the troll itself activates (8.50). Lurtz's Battle Cry is cancelled (8.51), so the troll keeps its printed 3 and evil rolls 5."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Cry 1], kill-zone: [gandalf]}
  troll: {side: evil, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 1, abilities: [Terrifying], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [lurtz, troll]}
play:
  - combat phase
  - lurtz uses Battle Cry
  - gandalf uses Ward on lurtz
expect:
  plays: {2: cancelled 8.51}
  needs: [evil combat 5, good combat 3]
  models: {lurtz: {ap: 2}, gandalf: {ap: 3}}
---
game: combat-hex
title: Berserker and Killing Blow work on a Terrifying model, Assassin does not
note: "Only Assassin is on the list in 8.50. Berserker counts both enemies for 1 + 2 dice and Killing Blow converts both 1s; the 6 on the uruk takes 2 wounds and the 6 on the troll takes 1."
models:
  aragorn: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Berserker 1, Killing Blow 1, Assassin 1], kill-zone: [uruk, troll]}
  uruk: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 1, kill-zone: [aragorn]}
  troll: {side: evil, attacks: 1, toughness: 5, move: 4, wounds: 4, ap: 1, abilities: [Terrifying], kill-zone: [aragorn]}
play:
  - combat phase
  - aragorn uses Berserker
  - good rolls 2 4 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 1 for damage
  - aragorn uses Killing Blow
  - good assigns 6 to uruk
  - aragorn uses Assassin
  - good assigns 6 to troll
expect:
  models: {uruk: {wounds: 1}, troll: {wounds: 3}, aragorn: {ap: 1}}
  cites: ["8.50"]
---
game: combat-hex
title: Magical Force and Shot Caller bounce off Terrifying, but plain arrows do not
note: "Both abilities are listed in 8.50 and are refused at no cost. The archer may still shoot the troll, with its printed 2 dice."
models:
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 5, abilities: [Magical Force 2, Shot Caller 1], distance: {troll: 4}}
  archer: {side: good, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 2, ap: 1, distance: {troll: 5}}
  troll: {side: evil, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 1, abilities: [Terrifying]}
play:
  - strategy phase
  - gandalf uses Magical Force on troll
  - good action phase
  - gandalf uses Shot Caller on troll
  - archer shoots troll
expect:
  plays: {2: illegal 8.50, 4: illegal 8.50}
  needs: [archer shooting 2]
  models: {gandalf: {ap: 5}}
---
game: combat-hex
title: Steal Essence may copy from a Terrifying hero, but not Terrifying itself
note: "Terrifying is not an activated ability and cannot be copied (8.49, 8.082). Steal Essence is not on the list in 8.50, so the hero's Berserker can be: 2 + 1 dice."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Steal Essence 1], kill-zone: [treebeard]}
  treebeard: {side: good, type: hero, attacks: 4, toughness: 6, move: 4, wounds: 5, ap: 3, abilities: [Terrifying, Berserker 2], kill-zone: [saruman]}
play:
  - combat phase
  - saruman uses Steal Essence on treebeard for Terrifying
  - saruman uses Steal Essence on treebeard for Berserker
expect:
  plays: {2: illegal 8.49|8.082}
  needs: [evil combat 3, good combat 4]
  models: {saruman: {ap: 3}, treebeard: {ap: 3}}
  open-points: [terrifying-vs-steal-essence]
---
game: combat-hex
title: A hero slain in an earlier combat has nothing left to steal
note: "Gimli is removed when the first combat ends (6.19), and Steal Essence needs a hero still on the map (8.49). Saruman rolls his printed 2."
attacker: evil
models:
  uruk: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Steal Essence 1], kill-zone: [rider]}
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 1/4, ap: 3, abilities: [Berserker 1], kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [saruman]}
play:
  - combat phase
  - combat of uruk
  - evil rolls 5 for combat
  - good rolls 2 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to gimli
  - combat of saruman
  - saruman uses Steal Essence on gimli for Berserker
expect:
  plays: {8: illegal 8.49}
  needs: [evil combat 2, good combat 1]
  models: {gimli: {removed: true}, saruman: {ap: 3}}
---
game: combat-hex
title: Dread taxes a theft once and Ward then cancels it
note: "Steal Essence and the copied Berserker are one activation, costing 1 + 1 under Dread (8.49, 8.41). Ward cancels it with no refund (8.51), so Saruman rolls 2."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 5, abilities: [Steal Essence 1], kill-zone: [king]}
  king: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Berserker 2, Dread 1, Ward 1], kill-zone: [saruman]}
play:
  - combat phase
  - saruman uses Steal Essence on king for Berserker
  - king uses Dread on saruman
  - king uses Ward on saruman
expect:
  plays: {2: cancelled 8.51}
  needs: [evil combat 2, good combat 3]
  models: {saruman: {ap: 3}, king: {ap: 2}}
---
game: combat-hex
title: A stolen Ward cancels like any other and cannot be warded
note: "Saruman copies Gandalf's Ward to cancel Gandalf's Berserker (8.49). It counts as a use of Ward, so the real one cannot answer it (8.51)."
models:
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 5, abilities: [Berserker 1, Ward 2], kill-zone: [saruman]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Steal Essence 1], kill-zone: [gandalf]}
play:
  - combat phase
  - gandalf uses Berserker
  - saruman uses Steal Essence on gandalf for Ward
  - gandalf uses Ward on saruman
expect:
  plays: {2: cancelled 8.51, 4: illegal 8.51}
  needs: [good combat 3, evil combat 2]
  models: {gandalf: {ap: 4}, saruman: {ap: 2}}
  open-points: [ward-vs-steal-essence]
---
game: combat-hex
title: A stolen Dread taxes the enemy and frees the thief from Dread
note: "Under the king's Dread the uruk's Berserker and Saruman's theft each cost 2. The stolen Dread makes Gimli's Berserker cost 2, and Saruman, who now has Dread, buys his glancing blow for 1 (8.41, 8.49)."
attacker: evil
models:
  uruk: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [king]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 5, abilities: [Steal Essence 1], kill-zone: [king, gimli]}
  king: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [uruk, saruman]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Berserker 1], kill-zone: [saruman]}
play:
  - combat phase
  - uruk uses Berserker
  - king uses Dread on uruk
  - gimli uses Berserker
  - saruman uses Steal Essence on king for Dread
  - evil rolls 1 2 3 4 for combat
  - good rolls 2 2 3 5 for combat
  - saruman converts a glancing blow
  - evil rolls 4 5 for damage
  - good rolls 4 for damage
  - evil assigns 4 5 to gimli
  - good assigns 4 to saruman
expect:
  models: {uruk: {wounds: 2, ap: 0}, saruman: {wounds: 3, ap: 2}, king: {wounds: 3, ap: 2}, gimli: {wounds: 2, ap: 2}}
---
game: combat-hex
title: Sauron cannot be warded, but the Mouth of Sauron can
note: "The exception in 8.51 covers only Sauron himself, not a servant who bears his name or fights beside him. Sauron rolls 4 + 1 and the Mouth his printed 2."
attacker: evil
models:
  sauron: {side: evil, type: hero, name: Sauron, attacks: 4, toughness: 6, move: 4, wounds: 6, ap: 5, abilities: [Berserker 1], kill-zone: [gandalf]}
  mouth: {side: evil, type: hero, name: The Mouth of Sauron, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Berserker 1], kill-zone: [gandalf]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [sauron, mouth]}
play:
  - combat phase
  - sauron uses Berserker
  - gandalf uses Ward on sauron
  - mouth uses Berserker
  - gandalf uses Ward on mouth
expect:
  plays: {3: illegal 8.51, 4: cancelled 8.51}
  needs: [evil combat 7, good combat 3]
  models: {sauron: {ap: 4}, mouth: {ap: 2}, gandalf: {ap: 3}}
---
game: combat-hex
title: Sauron's Dread and Sauron's theft are both beyond Ward
note: "Whatever Sauron uses is safe from Ward (8.51), a copied ability included. Gandalf pays 1 + 1 for Berserker and nothing for the refused Wards: 2 + 1 dice against 4 + 1."
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 6, abilities: [Berserker 1, Ward 1], kill-zone: [sauron]}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 4, toughness: 6, move: 4, wounds: 6, ap: 5, abilities: [Dread 1, Steal Essence 1], kill-zone: [gandalf]}
play:
  - combat phase
  - gandalf uses Berserker
  - sauron uses Dread on gandalf
  - gandalf uses Ward on sauron
  - sauron uses Steal Essence on gandalf for Berserker
  - gandalf uses Ward on sauron
expect:
  plays: {4: illegal 8.51, 6: illegal 8.51}
  needs: [good combat 3, evil combat 5]
  models: {gandalf: {ap: 4}, sauron: {ap: 3}}
---
game: combat-hex
title: Dread reaches across two combats where Ward does not
note: "Dread needs only adjacency and lasts the turn (8.41), so the wraith taxes Gimli's Berserker (2 + 2 dice) and later Gandalf's glancing blow. The uruk is in neither Gandalf's combat nor his kill zone and cannot be warded (8.51)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Berserker 1], kill-zone: [uruk], adjacent: [wraith]}
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [wraith]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [gimli]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [gandalf]}
play:
  - combat phase
  - combat of gimli
  - gimli uses Berserker
  - wraith uses Dread on gimli
  - uruk uses Berserker
  - gandalf uses Ward on uruk
  - good rolls 2 3 4 5 for combat
  - evil rolls 2 3 3 for combat
  - good rolls 4 5 for damage
  - good assigns 4 5 to uruk
  - combat of gandalf
  - good rolls 1 2 for combat
  - evil rolls 2 3 for combat
  - gandalf converts a glancing blow
  - good rolls 4 for damage
  - good assigns 4 to wraith
expect:
  plays: {6: illegal 8.51|8.081}
  models: {gimli: {wounds: 4, ap: 2}, gandalf: {wounds: 4, ap: 2}, uruk: {ap: 1, removed: true}, wraith: {wounds: 2, ap: 2}}
---
game: combat-hex
title: Each side wards once, undoing Rally Cry and Assassin
note: "With Rally Cry cancelled the 3 kills the toughness 3 rider (8.51, 6.17). With Assassin cancelled the converted 6 takes only 1 of Gandalf's 2 wounds; the conversion itself stands."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 4, abilities: [Assassin 1], kill-zone: [gandalf]}
  saruman: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Ward 1], kill-zone: [gandalf, rider, theoden]}
  gandalf: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 2/4, ap: 3, abilities: [Ward 1], kill-zone: [lurtz, saruman]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [saruman]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Rally Cry 1], kill-zone: [saruman]}
play:
  - combat phase
  - evil rolls 4 5 for combat
  - good rolls 2 2 3 for combat
  - evil rolls 1 3 for damage
  - lurtz converts a critical hit
  - theoden uses Rally Cry
  - saruman uses Ward on theoden
  - evil assigns 3 to rider
  - evil assigns 6 to gandalf
  - lurtz uses Assassin
  - gandalf uses Ward on lurtz
expect:
  plays: {6: cancelled 8.51, 10: cancelled 8.51}
  models: {rider: {removed: true}, gandalf: {wounds: 1, ap: 2, removed: false}, theoden: {wounds: 3, ap: 2}, lurtz: {ap: 1}, saruman: {ap: 2}}
---
game: combat-hex
title: A second warder cancels the Dread that would have priced out the first
note: "Dread answers Gandalf's Ward and is itself warded by Elrond at the printed cost (8.41, 8.51). Gandalf's last AP is then enough, and Berserker is cancelled."
attacker: evil
models:
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 4, abilities: [Berserker 1, Dread 1], kill-zone: [gandalf, elrond]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 1/4, abilities: [Ward 1], kill-zone: [wraith]}
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Ward 1], kill-zone: [wraith]}
play:
  - combat phase
  - wraith uses Berserker
  - gandalf uses Ward on wraith
  - wraith uses Dread on gandalf
  - elrond uses Ward on wraith
expect:
  plays: {2: cancelled 8.51, 4: cancelled 8.51}
  needs: [evil combat 2, good combat 5]
  models: {wraith: {ap: 2}, gandalf: {ap: 0}, elrond: {ap: 2}}
---
game: combat-hex
title: A running Dread taxes the Ward that cancels a fresh one
note: "Only the first wraith's Dread ever resolves (8.41, 8.51). Gandalf pays 1 + 1 for Ward and 1 + 1 for Berserker, and rolls 2 + 2."
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 6, abilities: [Berserker 1, Ward 1], kill-zone: [wraith1, wraith2]}
  wraith1: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 2/3, abilities: [Dread 1], kill-zone: [gandalf]}
  wraith2: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [gandalf]}
play:
  - combat phase
  - given wraith1 used Dread
  - gandalf uses Berserker
  - wraith2 uses Dread on gandalf
  - gandalf uses Ward on wraith2
expect:
  plays: {4: cancelled 8.51}
  needs: [good combat 4, evil combat 2]
  models: {gandalf: {ap: 2}, wraith1: {ap: 2}, wraith2: {ap: 2}}
---
game: combat-hex
title: Armor priced out by Dread is still available once the wraith has left
note: "The failed attempt spends neither AP nor the turn's use, so the first arrow wounds (8.41). With the wraith no longer adjacent, Armor costs 1 again and stops the second."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 1/3, abilities: [Armor 1], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [gimli]}
  bowman1: {side: evil, attacks: 1, toughness: 3, shots: 1, range: 8, wounds: 1, ap: 1, distance: {gimli: 4}}
  bowman2: {side: evil, attacks: 1, toughness: 3, shots: 1, range: 8, wounds: 1, ap: 1, distance: {gimli: 5}}
play:
  - evil action phase
  - bowman1 shoots gimli
  - bowman1 rolls 5 for shooting
  - bowman1 rolls 5 for damage
  - evil assigns 5 to gimli
  - gimli uses Armor
  - wraith uses Dread on gimli
  - wraith disengages
  - good rolls 2 3 for combat
  - bowman2 shoots gimli
  - bowman2 rolls 6 for shooting
  - bowman2 rolls 4 for damage
  - evil assigns 4 to gimli
  - gimli uses Armor
expect:
  plays: {6: cancelled 8.41}
  models: {gimli: {wounds: 3, ap: 0}, wraith: {ap: 2}}
---
game: combat-hex
title: Dread cannot be set off by an immune spender or a distant one
note: "The ent is Terrifying (8.50), the king has Dread himself, and Gimli shares the chain but is not next to the wraith (8.41). Each Berserker costs 1 and the wraith pays nothing."
models:
  ent: {side: good, attacks: 1, toughness: 5, wounds: 4, ap: 2, abilities: [Terrifying, Berserker 1], kill-zone: [wraith]}
  king: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 2, abilities: [Dread 1, Berserker 1], kill-zone: [wraith, orc]}
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 2, abilities: [Berserker 1], kill-zone: [orc]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [ent, king]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [king, gimli]}
play:
  - combat phase
  - ent uses Berserker
  - wraith uses Dread on ent
  - king uses Berserker
  - wraith uses Dread on king
  - gimli uses Berserker
  - wraith uses Dread on gimli
expect:
  plays: {3: illegal 8.50, 5: illegal 8.41, 7: illegal 8.41|8.083}
  needs: [good combat 7, evil combat 3]
  models: {ent: {ap: 1}, king: {ap: 1}, gimli: {ap: 1}, wraith: {ap: 3}}
---
game: combat-hex
title: A glancing blow priced out by Dread is bought by a friend further off
note: "Rider1 cannot pay 2, so he spends nothing and the die stays a 1 (8.41). Rider2 is not adjacent to the wraith and buys the same die for 1."
models:
  rider1: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [wraith, orc]}
  rider2: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [orc]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [rider1]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [rider1, rider2]}
play:
  - combat phase
  - good rolls 1 3 for combat
  - evil rolls 2 2 3 for combat
  - rider1 converts a glancing blow
  - wraith uses Dread on rider1
  - rider2 converts a glancing blow
expect:
  plays: {4: cancelled 8.41}
  needs: [good damage 1]
  models: {rider1: {ap: 1}, rider2: {ap: 0}, wraith: {ap: 2}}
---
game: combat-hex
title: A Large model pays Dread's surcharge on every critical hit
note: "Large lifts the cap but not the price (8.46), and each die costs 2 + 1 (8.41). After two the ent has 2 AP, which would have bought the third anywhere else."
models:
  ent: {side: good, attacks: 3, toughness: 5, wounds: 4, ap: 8, abilities: [Large], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [ent]}
play:
  - combat phase
  - good rolls 4 5 6 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 1 1 for damage
  - ent converts a critical hit
  - wraith uses Dread on ent
  - ent converts a critical hit
  - ent converts a critical hit
expect:
  plays: {8: illegal 8.41|6.14}
  models: {ent: {ap: 2}, wraith: {wounds: 1, ap: 2}}
---
game: combat-hex
title: A Fearsome toll sets off Dread without paying for it, and the tax bites later
note: "The toll for staying is paid beside the wraith, so Dread may answer it, but a toll is neither an ability nor a conversion and stays at 1 (8.43, 8.41). The rider's glancing blow in the combat phase then costs 2."
models:
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 4, kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 3, abilities: [Fearsome, Dread 1], kill-zone: [rider]}
play:
  - good action phase
  - rider passes
  - wraith uses Dread on rider
  - combat phase
  - good rolls 1 for combat
  - evil rolls 2 3 for combat
  - rider converts a glancing blow
expect:
  needs: [good damage 1]
  models: {rider: {ap: 1}, wraith: {ap: 2}}
---
game: combat-hex
title: Dread lapses with the turn and must be bought again
note: "Gimli's Berserker costs 2 in the first turn and 1 in the second (8.41). The wraith then pays afresh to make his glancing blow cost 2."
models:
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 6, abilities: [Berserker 1], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [gimli]}
play:
  - combat phase
  - gimli uses Berserker
  - wraith uses Dread on gimli
  - good rolls 2 3 for combat
  - evil rolls 2 for combat
  - end of turn
  - combat phase
  - gimli uses Berserker
  - good rolls 1 3 for combat
  - evil rolls 2 for combat
  - gimli converts a glancing blow
  - wraith uses Dread on gimli
expect:
  needs: [good damage 1]
  models: {gimli: {ap: 1}, wraith: {ap: 1}}
---
game: combat-hex
title: Dread cannot follow the Ward that answered the same ability
note: "Dread comes before payment and Ward after it (8.41, 8.51). Once Gandalf has warded, the uruk has paid its 1 and the king is too late."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 3, abilities: [Berserker 1], kill-zone: [gandalf, king]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [uruk]}
  king: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1], kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Berserker
  - gandalf uses Ward on uruk
  - king uses Dread on uruk
expect:
  plays: {2: cancelled 8.51, 4: illegal 8.41}
  needs: [evil combat 2, good combat 4]
  models: {uruk: {ap: 2}, gandalf: {ap: 3}, king: {ap: 3}}
---
game: combat-hex
title: A Terrifying model's Dread and theft are both safe from Ward
note: "Nothing that the witch activates can be warded (8.50), so Gandalf pays 1 + 1 for Berserker and nothing for either Ward. Each side rolls 2 + 1."
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 6, abilities: [Berserker 1, Ward 1], kill-zone: [witch]}
  witch: {side: evil, type: hero, attacks: 2, toughness: 5, wounds: 4, ap: 4, abilities: [Terrifying, Dread 1, Steal Essence 2], kill-zone: [gandalf]}
play:
  - combat phase
  - gandalf uses Berserker
  - witch uses Dread on gandalf
  - gandalf uses Ward on witch
  - witch uses Steal Essence on gandalf for Berserker
  - gandalf uses Ward on witch
expect:
  plays: {4: illegal 8.50, 6: illegal 8.50}
  needs: [good combat 3, evil combat 3]
  models: {gandalf: {ap: 4}, witch: {ap: 1}}
---
game: combat-hex
title: Steal Essence needs an enemy hero, however distant or drained
note: "A minion, a friendly hero and a hero who lacks the ability are all refused (8.49). Far-off Gimli has no AP, which does not matter, and Saruman pays only his own 1 for 2 + 1 dice."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 2, abilities: [Steal Essence 1], kill-zone: [dwarf]}
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, wounds: 3, ap: 3, abilities: [Berserker 1]}
  dwarf: {side: good, attacks: 1, toughness: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [saruman]}
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 4, abilities: [Deadly Aim 1]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 0/4, abilities: [Berserker 3], distance: {saruman: 20}}
play:
  - combat phase
  - saruman uses Steal Essence on dwarf for Berserker
  - saruman uses Steal Essence on lurtz for Berserker
  - saruman uses Steal Essence on legolas for Berserker
  - saruman uses Steal Essence on gimli for Berserker
expect:
  plays: {2: illegal 8.49, 3: illegal 8.49, 4: illegal 8.49}
  needs: [evil combat 3, good combat 1]
  models: {saruman: {ap: 1}, gimli: {ap: 0}}
---
game: combat-hex
title: One theft a turn, and the owner keeps his own use
note: "Having copied Berserker, Saruman cannot copy Rage as well (8.06). Gimli has lost nothing and uses Berserker himself (8.49), so each rolls 3."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 4, abilities: [Steal Essence 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 4, abilities: [Berserker 2, Rage 1], kill-zone: [saruman]}
play:
  - combat phase
  - saruman uses Steal Essence on gimli for Berserker
  - saruman uses Steal Essence on gimli for Rage
  - gimli uses Berserker
expect:
  plays: {3: illegal 8.06|8.084|8.49}
  needs: [evil combat 3, good combat 3]
  models: {saruman: {ap: 3}, gimli: {ap: 2}}
---
game: combat-hex
title: Courage stolen from a dying hero outlasts the turn of the theft
note: "Boromir is at 0 but still on the map until both sides have assigned (6.19), so his Courage can be copied (8.49). It keeps its own duration, and Saruman is still there after the turn ends (8.38)."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 1/4, ap: 2, abilities: [Steal Essence 1], kill-zone: [boromir]}
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 1/4, ap: 0/3, abilities: [Courage 2], kill-zone: [saruman]}
play:
  - combat phase
  - evil rolls 4 for combat
  - good rolls 5 for combat
  - evil rolls 4 for damage
  - good rolls 5 for damage
  - evil assigns 4 to boromir
  - good assigns 5 to saruman
  - saruman uses Steal Essence on boromir for Courage
  - end of turn
expect:
  models: {saruman: {wounds: 0, ap: 1, removed: false}, boromir: {removed: true}}
---
game: combat-hex
title: A stolen ability keeps its own window and uses the thief's figures
note: "Regeneration belongs to the strategy phase and cannot be copied in a combat (8.49, 8.48). Rage can, and rolls for Saruman's 2 attacks rather than Treebeard's 4 (8.32)."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 2/4, ap: 3, abilities: [Steal Essence 1], kill-zone: [treebeard]}
  treebeard: {side: good, type: hero, attacks: 4, toughness: 6, wounds: 5, ap: 3, abilities: [Regeneration 1, Rage 2], kill-zone: [saruman]}
play:
  - combat phase
  - saruman uses Steal Essence on treebeard for Regeneration
  - saruman uses Steal Essence on treebeard for Rage
  - saruman rolls 3 5 for Rage
expect:
  plays: {2: illegal 8.49|8.48}
  needs: [evil combat 3, good combat 4]
  models: {saruman: {wounds: 2, ap: 2}}
---
game: combat-hex
title: Dread prices out a stolen Ward and the first ability stands
note: "The copied Ward is free but the theft is not, and under Dread it costs 2 against Saruman's 1 (8.49, 8.41). He spends nothing, and the king rolls 2 + 1."
models:
  king: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 4, abilities: [Berserker 1, Dread 1, Ward 1], kill-zone: [saruman]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 1/4, abilities: [Steal Essence 1], kill-zone: [king]}
play:
  - combat phase
  - king uses Berserker
  - saruman uses Steal Essence on king for Ward
  - king uses Dread on saruman
expect:
  plays: {3: cancelled 8.41}
  needs: [good combat 3, evil combat 2]
  models: {king: {ap: 2}, saruman: {ap: 1}}
---
game: combat-hex
title: Terrifying walks away from a Terrifying Stalwart, while Sauron is struck
note: "The troll can be neither held nor attacked as it leaves, even by a foe that is Terrifying too (8.50). Sauron's protection covers only shots and Ward, so the ent's free attack wounds him (4.11)."
models:
  ent: {side: good, attacks: 3, toughness: 5, wounds: 4, ap: 2, abilities: [Terrifying, Stalwart 1], kill-zone: [troll, sauron]}
  troll: {side: evil, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 1, abilities: [Terrifying], kill-zone: [ent]}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 4, toughness: 6, move: 4, wounds: 6, ap: 5, kill-zone: [ent]}
play:
  - evil action phase
  - troll disengages
  - ent uses Stalwart on troll
  - sauron disengages
  - good rolls 2 4 5 for combat
  - good rolls 5 6 for damage
expect:
  plays: {3: illegal 8.50}
  models: {ent: {ap: 2}, troll: {wounds: 4}, sauron: {wounds: 5}}
---
game: combat-hex
title: Sauron pays Dread's tax and takes double from Assassin
note: "He is not Terrifying here, so both abilities reach him (8.41, 8.36). His Armor costs 1 + 1, cannot be warded (8.51), and cuts the 2 wounds to 1."
models:
  king: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 6, abilities: [Assassin 1, Dread 1, Ward 1], kill-zone: [sauron]}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 2, toughness: 6, wounds: 6, ap: 5, abilities: [Armor 1], kill-zone: [king]}
play:
  - combat phase
  - good rolls 4 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 for damage
  - king converts a critical hit
  - good assigns 6 to sauron
  - king uses Assassin
  - sauron uses Armor
  - king uses Dread on sauron
  - king uses Ward on sauron
expect:
  plays: {10: illegal 8.51}
  models: {king: {ap: 2}, sauron: {wounds: 5, ap: 3}}
---
game: combat-hex
title: A warded Stalwart lets the orc go, at the price of the usual free attack
note: "Gimli is in Saruman's kill zone, so his Stalwart can be cancelled in the action phase (8.51). The orc's move stands and draws Gimli's 2 dice (4.11)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Stalwart 1], kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Ward 1], kill-zone: [gimli]}
play:
  - evil action phase
  - orc disengages
  - gimli uses Stalwart on orc
  - saruman uses Ward on gimli
expect:
  plays: {3: cancelled 8.51}
  needs: [good combat 2]
  models: {gimli: {ap: 2}, saruman: {ap: 2}}
---
game: combat-hex
title: A warded Repel is spent and cannot meet the next arrival
note: "Saruman, at Gimli's back, cancels the Repel, so no free attack is rolled (8.51). The use is gone for the turn (8.06) and the orc also comes in untouched."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Repel 1]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Ward 1], kill-zone: [gimli]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - evil action phase
  - uruk engages gimli
  - gimli uses Repel on uruk
  - saruman uses Ward on gimli
  - orc engages gimli
  - gimli uses Repel on orc
  - combat phase
expect:
  plays: {3: cancelled 8.51, 6: illegal 8.06|8.084}
  needs: [good combat 2, evil combat 6]
  models: {gimli: {ap: 2}, saruman: {ap: 2}}
---
game: combat-hex
title: Ward cannot reach the archer who is shooting at the warder
note: "Outside a combat Ward looks at where the user of the ability stands, and Legolas is six hexes off (8.51). Deadly Aim stands and the one die takes 2 wounds (8.22)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, shots: 2, range: 10, wounds: 3, ap: 3, abilities: [Deadly Aim 1], distance: {saruman: 6}}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Ward 1]}
play:
  - good action phase
  - legolas shoots saruman
  - legolas rolls 3 5 for shooting
  - legolas rolls 4 for damage
  - legolas uses Deadly Aim
  - saruman uses Ward on legolas
expect:
  plays: {6: illegal 8.51}
  models: {legolas: {ap: 2}, saruman: {wounds: 2, ap: 3}}
---
game: combat-hex
title: After a warded Killing Blow one critical hit can still be bought
note: "Both 1s stay as they were (8.51). The ordinary conversion is no ability and is still open, once (6.14, 6.15), so Saruman loses one wound."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 6, abilities: [Killing Blow 1], kill-zone: [saruman]}
  saruman: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Ward 1], kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 1 for damage
  - aragorn uses Killing Blow
  - saruman uses Ward on aragorn
  - aragorn converts a critical hit
  - aragorn converts a critical hit
expect:
  plays: {5: cancelled 8.51, 8: illegal 6.15}
  models: {aragorn: {ap: 3}, saruman: {wounds: 3, ap: 2}}
---
game: combat-hex
title: Armor draws out the only Ward, and Courage goes through
note: "With Armor cancelled the die takes Boromir's last wound (8.51), which opens Courage (8.38). Saruman has no second Ward this turn (8.06)."
attacker: evil
models:
  saruman: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 4, abilities: [Ward 1], kill-zone: [boromir]}
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 1/4, ap: 3, abilities: [Armor 1, Courage 1], kill-zone: [saruman]}
play:
  - combat phase
  - evil rolls 4 for combat
  - good rolls 2 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to boromir
  - boromir uses Armor
  - saruman uses Ward on boromir
  - boromir uses Courage
  - saruman uses Ward on boromir
expect:
  plays: {6: cancelled 8.51, 9: illegal 8.06|8.084}
  models: {boromir: {wounds: 0, ap: 1, removed: false}, saruman: {ap: 3}}
