game: combat-hex
title: An ability is used once a turn and is ready again the next
note: "The second Berserker in a turn is refused (8.06), so Gimli rolls 3. Next turn the old bonus is gone (8.04) and he pays again for 3 dice, not 4."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Berserker 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - gimli uses Berserker
  - gimli uses Berserker
  - good rolls 2 3 3 for combat
  - evil rolls 2 3 for combat
  - end of turn
  - combat phase
  - gimli uses Berserker
expect:
  plays: {3: illegal 8.06|8.084}
  needs: [good combat 3, evil combat 2]
  models: {gimli: {ap: 2}}
---
game: combat-hex
title: Two printed copies of Berserker give two uses and no third
note: "Each copy is paid for and resolves in turn (8.084), and the bonuses add up (1.10): 2 + 2 + 2 dice against two adjacent orcs."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 5, abilities: [Berserker 1, Berserker 1], kill-zone: [orc1, orc2]}
  orc1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  orc2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - gimli uses Berserker
  - gimli uses Berserker
  - gimli uses Berserker
expect:
  plays: {4: illegal 8.06|8.084}
  needs: [good combat 6, evil combat 2]
  models: {gimli: {ap: 3}}
  cites: ["8.084"]
---
game: combat-hex
title: The attacker cannot add an ability after the defender has
note: "Good is the attacker and had to use its abilities first (8.07). Once the uruk has used Berserker, Gimli's comes too late: 2 dice against 3 + 1."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Berserker 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [gimli]}
play:
  - combat phase
  - uruk uses Berserker
  - gimli uses Berserker
expect:
  plays: {3: illegal 8.07}
  needs: [good combat 2, evil combat 4]
  models: {gimli: {ap: 3}, uruk: {ap: 1}}
---
game: combat-hex
title: The defender may wait to see the attacker's abilities
note: "With evil as the attacker, the uruk goes first and Gimli may follow (8.07): 2 + 1 dice against 3 + 1."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Berserker 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [gimli]}
play:
  - combat phase
  - uruk uses Berserker
  - gimli uses Berserker
expect:
  needs: [good combat 3, evil combat 4]
  models: {gimli: {ap: 2}, uruk: {ap: 1}}
---
game: combat-hex
title: A hero attacked from behind has no combat to use Battle Cry in
note: "Theoden is in the chain but has no enemy in his kill zone, so it is not his combat (8.081) and Battle Cry is refused (8.08). The rider rolls 1 die."
models:
  theoden: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Battle Cry 1]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [theoden, rider]}
play:
  - combat phase
  - theoden uses Battle Cry
expect:
  plays: {2: illegal 8.081|8.08}
  needs: [good combat 1, evil combat 2]
  models: {theoden: {ap: 4}}
---
game: combat-hex
title: Battle Cry neither carries over nor can be raised in someone else's combat
note: "Theoden's cry gives rider1 a second die. It does not reach rider2 in the next combat (8.28), and his unused second copy cannot be activated there (8.08)."
models:
  theoden: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Battle Cry 1, Battle Cry 1], kill-zone: [uruk], adjacent: [rider2]}
  rider1: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [uruk]}
  rider2: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [orc]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [theoden, rider1]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rider2]}
play:
  - combat phase
  - combat of theoden
  - theoden uses Battle Cry
  - good rolls 2 2 3 3 for combat
  - evil rolls 2 3 for combat
  - combat of rider2
  - theoden uses Battle Cry
expect:
  plays: {7: illegal 8.08|8.081|8.28}
  needs: [good combat 1, evil combat 1]
  models: {theoden: {ap: 3}}
---
game: combat-hex
title: Battle Savvy covers the whole pool but not the enemy's 6s
note: "All three good dice are 6s, more than Sam's single attack, and all carry over, so good has no damage roll to make (8.29). The uruk's 6 is rolled again as usual and comes up 2."
models:
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 2, abilities: [Battle Savvy 1], kill-zone: [uruk]}
  rider: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 1, kill-zone: [sam, rider]}
play:
  - combat phase
  - sam uses Battle Savvy
  - good rolls 6 6 6 for combat
  - evil rolls 2 6 for combat
  - evil rolls 2 for damage
  - good assigns 6 6 6 to uruk
expect:
  models: {uruk: {removed: true}, sam: {wounds: 3, ap: 1}, rider: {wounds: 2}}
---
game: combat-hex
title: Battle Savvy and Dirty Fighting cannot wait to see the dice
note: "Both must come before the combat roll (8.29, 8.31). So the 2 is a plain miss that cannot be converted, and both 6s have to be rolled for damage."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 5, abilities: [Battle Savvy 1, Dirty Fighting 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 2 6 6 for combat
  - evil rolls 2 3 for combat
  - aragorn uses Battle Savvy
  - aragorn uses Dirty Fighting
  - aragorn converts a glancing blow
expect:
  plays: {4: illegal 8.29, 5: illegal 8.31, 6: illegal 6.10|6.09|8.31}
  needs: [good damage 2]
  models: {aragorn: {ap: 5}}
---
game: combat-hex
title: Berserker counts every adjacent enemy, in front or not
note: "The uruk ahead and the idle orc behind both count (8.30); the friend beside Gimli and the goblin two hexes off do not (8.083). He rolls 2 + 2."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Berserker 1], kill-zone: [uruk], adjacent: [orc, rider], distance: {goblin: 2}}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
  goblin: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - combat phase
  - gimli uses Berserker
expect:
  needs: [good combat 4, evil combat 2]
  models: {gimli: {ap: 2}}
  cites: ["8.30"]
---
game: combat-hex
title: Dirty Fighting makes 2s glancing blows and nothing more
note: "Grishnakh and the orc each buy one 2 (8.31), but the cap of one a warrior holds (6.11) and Gimli's 2 is no glancing blow. A 2 on the damage roll is not a critical hit (6.13)."
attacker: evil
models:
  grishnakh: {side: evil, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 6, abilities: [Dirty Fighting 1], kill-zone: [gimli]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [grishnakh, orc]}
play:
  - combat phase
  - grishnakh uses Dirty Fighting
  - evil rolls 2 2 2 for combat
  - good rolls 2 3 for combat
  - grishnakh converts a glancing blow
  - grishnakh converts a glancing blow
  - orc converts a glancing blow
  - gimli converts a glancing blow
  - evil rolls 2 4 for damage
  - grishnakh converts a critical hit
  - evil assigns 4 to gimli
expect:
  plays: {6: illegal 6.11, 8: illegal 6.10|6.09|8.31, 10: illegal 6.14|6.13|8.31}
  models: {grishnakh: {ap: 4}, orc: {ap: 0}, gimli: {wounds: 3, ap: 3}}
---
game: combat-hex
title: Dirty Fighting is over when its combat ends
note: "It was paid for in Grishnakh's combat and lapses there (8.04, 8.31). In the next combat the uruk's 2 is a plain miss, leaving one hit."
attacker: evil
models:
  grishnakh: {side: evil, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 3, abilities: [Dirty Fighting 1], kill-zone: [rider]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [gimli]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [grishnakh]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
play:
  - combat phase
  - combat of grishnakh
  - grishnakh uses Dirty Fighting
  - evil rolls 3 3 for combat
  - good rolls 3 for combat
  - combat of uruk
  - evil rolls 2 5 for combat
  - good rolls 3 3 for combat
  - uruk converts a glancing blow
expect:
  plays: {9: illegal 6.10|6.09|8.04|8.31}
  needs: [evil damage 1]
  models: {uruk: {ap: 2}, grishnakh: {ap: 2}}
---
game: combat-hex
title: Rage rolls for its own model's attacks and adds one for each 4 or more
note: "The uruk rolls 3 Rage dice, not the side's 4 (8.32). The 4 and the 6 add two attacks, which earn no further Rage dice: 5 + 1 for the orc."
attacker: evil
models:
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Rage 1], kill-zone: [gimli]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk, orc]}
play:
  - combat phase
  - uruk uses Rage
  - uruk rolls 3 4 5 6 for Rage
  - uruk rolls 3 4 6 for Rage
expect:
  plays: {3: illegal 8.32}
  needs: [evil combat 6, good combat 2]
  models: {uruk: {ap: 1}}
---
game: combat-hex
title: Rage counts the bonuses already gained
note: "Current attacks are 2 printed, 1 for outflanking and 1 for Berserker, so Rage takes 4 dice and not the printed 2 (8.32). Three succeed, making 7."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Berserker 1, Rage 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3}
play:
  - combat phase
  - uruk uses Berserker
  - uruk uses Rage
  - uruk rolls 4 5 for Rage
  - uruk rolls 2 4 5 6 for Rage
expect:
  plays: {4: illegal 8.32}
  needs: [evil combat 7]
  models: {uruk: {ap: 1}}
  open-points: [rage-order]
---
game: combat-hex
title: A second Rage counts the first, and a later bonus adds no Rage dice
note: "Copies resolve one at a time (8.084): 2 dice raise the uruk to 3 attacks, then 3 dice raise it to 5 (8.32). Berserker afterwards just adds 1."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Rage 1, Rage 1, Berserker 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Rage
  - uruk rolls 2 5 for Rage
  - uruk uses Rage
  - uruk rolls 1 4 6 for Rage
  - uruk uses Berserker
expect:
  needs: [evil combat 6, good combat 2]
  models: {uruk: {ap: 0}}
  open-points: [rage-order]
---
game: combat-hex
title: Two spearmen each add a die but cannot pay for conversions
note: "Both stand clear of the enemy and face the uruk, which rolls 2 + 1 + 1 (8.33, 1.10). A spearman is not engaged, so it cannot buy the 1 (6.10)."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 0, kill-zone: [gimli]}
  pike1: {side: evil, attacks: 3, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  pike2: {side: evil, attacks: 3, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
play:
  - combat phase
  - pike1 uses Spearman on uruk
  - pike2 uses Spearman on uruk
  - evil rolls 1 2 4 5 for combat
  - good rolls 2 3 for combat
  - pike1 converts a glancing blow
expect:
  plays: {6: illegal 6.10|4.10}
  needs: [evil damage 2]
  models: {pike1: {ap: 1}, pike2: {ap: 1}}
---
game: combat-hex
title: A spearman that is threatened or engaged gives no support
note: "Pike1 has the rider at its back and pike2 has Gimli in its own kill zone, so both are refused (8.33). In the uruk's combat evil rolls 2 for the uruk and 1 + 1 for the outflanking pike2."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  pike1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  pike2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Spearman 1], kill-zone: [gimli], adjacent: [uruk], facing: uruk}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [pike1]}
play:
  - combat phase
  - combat of uruk
  - pike1 uses Spearman on uruk
  - pike2 uses Spearman on uruk
expect:
  plays: {3: illegal 8.33, 4: illegal 8.33}
  needs: [evil combat 4, good combat 2]
  models: {pike1: {ap: 2}, pike2: {ap: 2}}
---
game: combat-hex
title: Aggressive Strategy re-rolls chosen dice of the pool, and a fresh 1 is a critical hit
note: "Sam has 1 attack but may re-roll any of the side's damage dice (8.34). The 5 is kept, the 2 and 3 become 1 and 4, and Gimli buys the new 1 (6.14): three wounds."
models:
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 2, abilities: [Aggressive Strategy 1], kill-zone: [uruk]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 1, kill-zone: [sam, gimli]}
play:
  - combat phase
  - good rolls 4 4 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 2 3 5 for damage
  - sam uses Aggressive Strategy
  - good rerolls 2 3 to 1 4
  - gimli converts a critical hit
  - good assigns 4 5 6 to uruk
expect:
  models: {sam: {ap: 1}, gimli: {ap: 1}, uruk: {wounds: 1}}
---
game: combat-hex
title: Armor stops one wound for each printed copy
note: "Three dice are put on Gimli. His two copies of Armor each take a wound off (8.35, 8.084) and a third use is refused, so he loses 1."
attacker: evil
models:
  uruk: {side: evil, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 4, abilities: [Armor 1, Armor 1], kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 4 5 6 for combat
  - good rolls 2 3 for combat
  - evil rolls 4 5 6 for damage
  - evil assigns 4 5 6 to gimli
  - gimli uses Armor
  - gimli uses Armor
  - gimli uses Armor
expect:
  plays: {8: illegal 8.35|8.06|8.084}
  models: {gimli: {wounds: 2, ap: 2, removed: false}}
---
game: combat-hex
title: Assassin looks at where the victim stands, not at who paid
note: "The two uruks buy the critical hits. The one put on Aragorn, in Lurtz's kill zone, takes 2 wounds; the one put on Gimli, outside it, takes 1 (8.36)."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 2, abilities: [Assassin 1], kill-zone: [aragorn]}
  uruk1: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [aragorn, gimli]}
  uruk2: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [gimli]}
  aragorn: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [lurtz, uruk1]}
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk1, uruk2]}
play:
  - combat phase
  - evil rolls 2 4 5 for combat
  - good rolls 2 3 for combat
  - evil rolls 1 1 for damage
  - uruk1 converts a critical hit
  - uruk2 converts a critical hit
  - evil assigns 6 to aragorn
  - lurtz uses Assassin
  - evil assigns 6 to gimli
expect:
  models: {aragorn: {wounds: 2}, gimli: {wounds: 3}, lurtz: {ap: 1}}
---
game: combat-hex
title: A glancing blow carried by Battle Savvy is no critical hit for Assassin
note: "One 6 is a converted glancing blow kept by Battle Savvy (8.29) and takes 1 wound; the other is a converted critical hit and takes 2 (8.36). Lurtz pays 1 + 1 + 2 + 1."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 6, abilities: [Battle Savvy 1, Assassin 1], kill-zone: [aragorn]}
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 3, kill-zone: [lurtz]}
play:
  - combat phase
  - lurtz uses Battle Savvy
  - evil rolls 1 4 for combat
  - good rolls 2 3 for combat
  - lurtz converts a glancing blow
  - evil rolls 1 for damage
  - lurtz converts a critical hit
  - evil assigns 6 6 to aragorn
  - lurtz uses Assassin
expect:
  models: {aragorn: {wounds: 2}, lurtz: {ap: 1}}
---
game: combat-hex
title: Bodyguard shields the one hero chosen and no other
note: "The guard picks Theoden, who then cannot be given dice (8.37). Eomer is adjacent and in the chain too, but takes both."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [theoden, guard, eomer]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, kill-zone: [uruk]}
  guard: {side: good, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Bodyguard 1], kill-zone: [uruk], adjacent: [theoden, eomer]}
  eomer: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 4 5 for combat
  - good rolls 2 2 3 for combat
  - evil rolls 4 5 for damage
  - guard uses Bodyguard on theoden
  - evil assigns 4 5 to theoden
  - evil assigns 4 5 to eomer
expect:
  plays: {6: illegal 8.37}
  models: {theoden: {wounds: 3}, eomer: {wounds: 1}, guard: {wounds: 2, ap: 1}}
---
game: combat-hex
title: Two heroes may guard each other, but not themselves
note: "Merry cannot choose himself, but each hobbit may choose the other (8.37). The uruk's two dice then have nowhere to go and are ignored (6.20)."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [merry, pippin]}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Bodyguard 1], kill-zone: [uruk], adjacent: [pippin]}
  pippin: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Bodyguard 1], kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 4 5 for combat
  - good rolls 2 3 for combat
  - evil rolls 5 6 for damage
  - merry uses Bodyguard on merry
  - merry uses Bodyguard on pippin
  - pippin uses Bodyguard on merry
expect:
  plays: {5: illegal 8.37|8.083}
  models: {merry: {wounds: 2, ap: 1}, pippin: {wounds: 2, ap: 1}}
---
game: combat-hex
title: A model on Courage fights one more turn, then its removal loses the game
note: "Boromir at 0 wounds fights the next turn in full and kills the uruk. He goes when that turn ends (8.38), before the victory check, which leaves good with 2 of 4 (7.01)."
attacker: evil
armies: {good: {started: 4, left: 3}, evil: {started: 6, left: 6}}
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 1, points: 50, kill-zone: [boromir]}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 1/4, ap: 3, points: 150, abilities: [Courage 1], kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 2 5 for combat
  - good rolls 2 3 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to boromir
  - boromir uses Courage
  - end of turn
  - combat phase
  - evil rolls 2 3 for combat
  - good rolls 1 3 for combat
  - boromir converts a glancing blow
  - good rolls 4 for damage
  - good assigns 4 to uruk
  - end of turn
expect:
  models: {boromir: {ap: 1, removed: true}, uruk: {removed: true}}
  result: {winner: evil}
  open-points: [courage-expiry]
---
game: combat-hex
title: Healing does not save a model that has used Courage
note: "Shot down to 0, Boromir stays through Courage and is healed next turn. He is removed at the end of that turn all the same (8.38)."
attacker: evil
models:
  archer: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 1, range: 8, wounds: 2, ap: 1, distance: {boromir: 4}}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 1/4, ap: 3, abilities: [Courage 1]}
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Healing 1], adjacent: [boromir]}
play:
  - evil action phase
  - archer shoots boromir
  - archer rolls 5 for shooting
  - archer rolls 5 for damage
  - evil assigns 5 to boromir
  - boromir uses Courage
  - strategy phase
  - aragorn uses Healing on boromir
  - aragorn rolls 3 for Healing
  - end of turn
expect:
  models: {boromir: {ap: 2, removed: true}, aragorn: {ap: 2}}
---
game: combat-hex
title: Courage cannot be used again to stay a further turn
note: "Next turn another die is put on Boromir, but a model already at 0 is not reduced to 0, so there is no new trigger (8.38). He goes at the first deadline."
attacker: evil
models:
  uruk: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [boromir]}
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 1/4, ap: 3, abilities: [Courage 1], kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 5 for combat
  - good rolls 2 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to boromir
  - boromir uses Courage
  - end of turn
  - combat phase
  - evil rolls 4 for combat
  - good rolls 3 for combat
  - evil rolls 6 for damage
  - evil assigns 6 to boromir
  - boromir uses Courage
  - end of turn
expect:
  plays: {13: illegal 8.38}
  models: {boromir: {ap: 2, removed: true}}
---
game: combat-hex
title: Killing Blow converts all its own side's critical hits and none of the enemy's
note: "One activation turns three 1s into 6s, with no 2 AP a die and no cap (8.39). The troll's own 1 stays a 1 and wounds nobody."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Killing Blow 2], kill-zone: [troll]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 0, kill-zone: [troll]}
  troll: {side: evil, attacks: 2, toughness: 6, move: 4, wounds: 4, ap: 0, kill-zone: [aragorn, rider]}
play:
  - combat phase
  - good rolls 4 5 6 for combat
  - evil rolls 2 4 for combat
  - good rolls 1 1 1 for damage
  - evil rolls 1 for damage
  - aragorn uses Killing Blow
  - good assigns 6 6 6 to troll
expect:
  models: {aragorn: {wounds: 4, ap: 1}, rider: {wounds: 2}, troll: {wounds: 1}}
---
game: combat-hex
title: A 1 re-rolled after Killing Blow has resolved is not converted
note: "Killing Blow converts the 1 on the table and then ends (8.39, 8.04). Aggressive Strategy turns the 2 into a fresh 1, which stays a 1, so there is only one 6 to assign."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 2, abilities: [Killing Blow 1, Aggressive Strategy 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 2 for damage
  - aragorn uses Killing Blow
  - aragorn uses Aggressive Strategy
  - good rerolls 2 to 1
expect:
  models: {aragorn: {ap: 0}, uruk: {wounds: 1, removed: false}}
---
game: combat-hex
title: Rally Cry toughens minions up to 6, and never heroes
note: "The rider goes from 3 to 4 and shrugs off a 3, the ent stays at 6 and is wounded by the 6, and Theoden, a hero, is still wounded by the 3 (8.40)."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [theoden, rider, ent]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3, abilities: [Rally Cry 1], kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [uruk]}
  ent: {side: good, attacks: 1, toughness: 6, move: 4, wounds: 4, ap: 1, kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 4 5 for combat
  - good rolls 2 2 3 for combat
  - evil rolls 3 6 for damage
  - theoden uses Rally Cry
  - evil assigns 3 to rider
  - evil assigns 6 to ent
  - evil assigns 3 to theoden
expect:
  plays: {6: illegal 6.17|8.40}
  models: {theoden: {wounds: 2, ap: 2}, rider: {wounds: 2}, ent: {wounds: 3}}
---
game: combat-hex
title: The attacker's Rally Cry may follow his own assignment
note: "The deadline is the enemy's first assignment, not one's own (8.40). Theoden places his die and then rallies, and the uruk's 3 now fits nobody (6.20)."
models:
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Rally Cry 1], kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [theoden, rider]}
play:
  - combat phase
  - good rolls 2 4 for combat
  - evil rolls 3 5 for combat
  - good rolls 4 for damage
  - evil rolls 3 for damage
  - good assigns 4 to uruk
  - theoden uses Rally Cry
expect:
  models: {theoden: {wounds: 3, ap: 2}, rider: {wounds: 1, removed: false}, uruk: {wounds: 1}}
---
game: combat-hex
title: A shield wall fight with cries, a spear, a bodyguard and Armor
note: "Evil rolls Lurtz 2 and uruk 1 + 1 Battle Cry + 1 Spearman + 2 from three Rage dice, 7 in all, against 3. Bodyguard and Rally Cry leave only the 4 and 5 usable, on the guard, whose Armor keeps him alive; good's two dice kill the uruk."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Battle Cry 1], kill-zone: [theoden]}
  uruk: {side: evil, attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 1, abilities: [Rage 1], kill-zone: [theoden, guard]}
  pike: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  theoden: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 4, abilities: [Rally Cry 1], kill-zone: [lurtz, uruk]}
  guard: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Bodyguard 1, Armor 1], kill-zone: [uruk], adjacent: [theoden]}
play:
  - combat phase
  - lurtz uses Battle Cry
  - pike uses Spearman on uruk
  - uruk uses Rage
  - uruk rolls 2 4 6 for Rage
  - evil rolls 2 2 3 4 4 5 6 for combat
  - good rolls 1 3 5 for combat
  - theoden converts a glancing blow
  - evil rolls 3 3 4 5 for damage
  - good rolls 4 6 for damage
  - guard uses Bodyguard on theoden
  - theoden uses Rally Cry
  - evil assigns 3 3 to theoden
  - evil assigns 4 5 to guard
  - guard uses Armor
  - good assigns 4 6 to uruk
expect:
  plays: {13: illegal 8.37}
  models: {theoden: {wounds: 3, ap: 2}, guard: {wounds: 1, ap: 0, removed: false}, uruk: {removed: true}, lurtz: {wounds: 3, ap: 2}, pike: {ap: 0}}
  open-points: [rage-order]
---
game: combat-hex
title: Two Battle Cries stack on an engaged minion and do nothing for the rest
note: "Rider1 gains 1 from each cry (8.28, 1.10). The heroes are not minions and rider2 faces nobody (6.08), so good rolls 2 + 2 + 3."
models:
  theoden: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Battle Cry 1], kill-zone: [troll]}
  eomer: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Battle Cry 2], kill-zone: [troll]}
  rider1: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
  rider2: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1}
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 4, ap: 1, kill-zone: [theoden, eomer, rider1]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [rider1, rider2]}
play:
  - combat phase
  - theoden uses Battle Cry
  - eomer uses Battle Cry
expect:
  needs: [good combat 7, evil combat 5]
  models: {theoden: {ap: 2}, eomer: {ap: 1}}
---
game: combat-hex
title: A minion's Battle Cry lifts itself but not the spearman behind it
note: "The captain is one of his side's minions in the combat and gains 1 (8.28). The pike is outside the chain and gives only its usual 1 (8.33), for 4 dice."
attacker: evil
models:
  captain: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 2, abilities: [Battle Cry 1], kill-zone: [rider]}
  pike: {side: evil, attacks: 2, toughness: 3, wounds: 2, ap: 1, abilities: [Spearman 1], adjacent: [captain], facing: captain}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [captain]}
play:
  - combat phase
  - pike uses Spearman on captain
  - captain uses Battle Cry
expect:
  needs: [evil combat 4, good combat 1]
  models: {captain: {ap: 1}, pike: {ap: 0}}
---
game: combat-hex
title: A spearman supports only the hex straight ahead
note: "The orc is in one of the pike's side hexes and cannot be supported; the uruk is dead ahead and can (8.33). The refusal costs nothing, and evil rolls 2 + 1 + 1."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, at: [4, 5], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [5, 4], facing: NW}
  pike: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 2, abilities: [Spearman 1], at: [5, 5], facing: NW}
play:
  - combat phase
  - pike uses Spearman on orc
  - pike uses Spearman on uruk
expect:
  plays: {2: illegal 8.33}
  needs: [evil combat 4, good combat 2]
  models: {pike: {ap: 1}}
---
game: combat-hex
title: A Large enemy at a spearman's back stops the support
note: "The ent is only adjacent to the pike, but a Large kill zone runs all the way round (8.46), so the pike is threatened and cannot support (8.33). The uruk rolls its printed 2."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [rider]}
  pike: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 2, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
  ent: {side: good, attacks: 3, toughness: 5, wounds: 4, ap: 1, abilities: [Large], adjacent: [pike]}
play:
  - combat phase
  - combat of uruk
  - pike uses Spearman on uruk
expect:
  plays: {3: illegal 8.33}
  needs: [evil combat 2, good combat 1]
  models: {pike: {ap: 2}}
---
game: combat-hex
title: Berserker and Rage are refused after one's own dice, with the enemy's still owed
note: "Both belong to the adding up of attacks (8.30, 8.32), which ended when Gimli rolled. They are refused outright rather than left waiting behind evil's roll."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Berserker 1, Rage 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 3, toughness: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 2 3 for combat
  - gimli uses Berserker
  - gimli uses Rage
expect:
  plays: {3: illegal 8.30, 4: illegal 8.32}
  needs: [evil combat 3]
  models: {gimli: {ap: 3}}
---
game: combat-hex
title: Rage counts the height bonus, and its dice are not hits
note: "One printed attack and two lower enemies make three Rage dice (6.24, 8.32). The single 6 adds one attack and nothing else, so the uruk has 4 combat dice to roll."
attacker: evil
models:
  uruk: {side: evil, attacks: 1, toughness: 4, wounds: 2, ap: 2, abilities: [Rage 1], elevated: true, kill-zone: [rider1, rider2]}
  rider1: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
  rider2: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Rage
  - uruk rolls 6 for Rage
  - uruk rolls 1 3 6 for Rage
expect:
  plays: {3: illegal 8.32}
  needs: [evil combat 4, good combat 2]
  models: {uruk: {ap: 1}}
---
game: combat-hex
title: A 2 bought through Dirty Fighting is carried over by Battle Savvy
note: "The bought 2 and the natural 6 both stay 6s (8.31, 8.29), so only the 4 earns a rolled damage die. That die fails, and the two 6s wound."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, wounds: 3, ap: 4, abilities: [Dirty Fighting 1, Battle Savvy 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 5, wounds: 4, ap: 3, kill-zone: [lurtz]}
play:
  - combat phase
  - lurtz uses Dirty Fighting
  - lurtz uses Battle Savvy
  - evil rolls 2 4 6 for combat
  - good rolls 2 3 for combat
  - lurtz converts a glancing blow
  - evil rolls 5 5 for damage
  - evil rolls 3 for damage
  - evil assigns 6 6 to gimli
expect:
  plays: {7: illegal 8.29|6.12}
  models: {lurtz: {ap: 1}, gimli: {wounds: 2}}
---
game: combat-hex
title: Aggressive Strategy is too late after a paid critical hit
note: "By the default order, re-rolls come before paid conversions (8.34, 6.14). Aragorn has bought his 1, so the 2 stays and the uruk loses one wound."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 4, abilities: [Aggressive Strategy 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 2 for damage
  - aragorn converts a critical hit
  - aragorn uses Aggressive Strategy
expect:
  plays: {6: illegal 8.34|6.14}
  models: {aragorn: {ap: 2}, uruk: {wounds: 1}}
---
game: combat-hex
title: Re-rolled 1s feed Killing Blow and then Assassin
note: "The re-roll comes first, so Killing Blow catches both new 1s (8.34, 8.39). Assassin doubles those two but not the natural 6 (8.36), for 5 wounds."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 4, abilities: [Aggressive Strategy 1, Killing Blow 1, Assassin 1], kill-zone: [troll]}
  troll: {side: evil, attacks: 2, toughness: 5, wounds: 7, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 6 for combat
  - evil rolls 2 3 for combat
  - good rolls 2 3 6 for damage
  - aragorn uses Aggressive Strategy
  - good rerolls 2 3 to 1 1
  - aragorn uses Killing Blow
  - good assigns 6 6 6 to troll
  - aragorn uses Assassin
expect:
  models: {aragorn: {ap: 1}, troll: {wounds: 2}}
---
game: combat-hex
title: Assassin, Armor and Courage all answer one die
note: "The die is worth 2 and Armor takes off 1 before it is applied, which still costs Boromir his last wound (8.36, 8.35). Courage then keeps him on the map past the end of this turn (8.38)."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Assassin 1], kill-zone: [boromir]}
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 1/4, ap: 3, abilities: [Armor 1, Courage 1], kill-zone: [lurtz]}
play:
  - combat phase
  - evil rolls 4 for combat
  - good rolls 2 for combat
  - evil rolls 1 for damage
  - lurtz converts a critical hit
  - evil assigns 6 to boromir
  - lurtz uses Assassin
  - boromir uses Armor
  - boromir uses Courage
  - end of turn
expect:
  models: {lurtz: {ap: 0}, boromir: {wounds: 0, ap: 1, removed: false}}
---
game: combat-hex
title: Assassin cannot wait to see whether Armor is used
note: "Assassin comes with the assignment and Armor after it (8.36, 8.35). Lurtz let his moment go, so the die is worth 1 and Armor stops it."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Assassin 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 3, abilities: [Armor 1], kill-zone: [lurtz]}
play:
  - combat phase
  - evil rolls 4 for combat
  - good rolls 2 for combat
  - evil rolls 1 for damage
  - lurtz converts a critical hit
  - evil assigns 6 to gimli
  - gimli uses Armor
  - lurtz uses Assassin
expect:
  plays: {8: illegal 8.36|8.07}
  models: {lurtz: {ap: 1}, gimli: {wounds: 4, ap: 2}}
---
game: combat-hex
title: A hero saved by Armor has no call for Courage
note: "Armor cancels the only wound (8.35), so Boromir never reaches zero and Courage has no trigger (8.38). He is still there when a Courage deadline would have passed."
attacker: evil
models:
  uruk: {side: evil, attacks: 1, toughness: 4, wounds: 2, ap: 1, kill-zone: [boromir]}
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 1/4, ap: 3, abilities: [Armor 1, Courage 1], kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 4 for combat
  - good rolls 2 for combat
  - evil rolls 5 for damage
  - evil assigns 5 to boromir
  - boromir uses Armor
  - boromir uses Courage
  - end of turn
  - strategy phase
  - end of turn
expect:
  plays: {7: illegal 8.38}
  models: {boromir: {wounds: 1, ap: 2, removed: false}}
---
game: combat-hex
title: Two Assassins make a die worth 2, and two Armors cancel it
note: "A second Assassin adds nothing to the first (8.36). Both printed copies of Armor may answer the same die (8.35, 8.084), so Gimli is unhurt."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Assassin 1], kill-zone: [gimli]}
  grima: {side: evil, type: hero, attacks: 1, toughness: 3, wounds: 2, ap: 2, abilities: [Assassin 1], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 3, abilities: [Armor 1, Armor 1], kill-zone: [lurtz, grima]}
play:
  - combat phase
  - evil rolls 2 4 for combat
  - good rolls 2 for combat
  - evil rolls 1 for damage
  - lurtz converts a critical hit
  - evil assigns 6 to gimli
  - lurtz uses Assassin
  - grima uses Assassin
  - gimli uses Armor
  - gimli uses Armor
expect:
  models: {lurtz: {ap: 0}, grima: {ap: 1}, gimli: {wounds: 4, ap: 1}}
---
game: combat-hex
title: A hero struck from behind may use Armor and Courage but not Rally Cry
note: "Theoden faces nobody, so he has no combat of his own for Rally Cry (8.081). Armor and Courage need only the dice: three less one take both his wounds, and he stays."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [theoden]}
  theoden: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 2/4, ap: 4, abilities: [Rally Cry 1, Armor 1, Courage 1]}
play:
  - combat phase
  - evil rolls 4 5 6 for combat
  - evil rolls 4 4 5 for damage
  - theoden uses Rally Cry
  - evil assigns 4 4 5 to theoden
  - theoden uses Armor
  - theoden uses Courage
expect:
  plays: {4: illegal 8.081|8.08|8.40}
  models: {theoden: {wounds: 0, ap: 2, removed: false}}
---
game: combat-hex
title: Bodyguard wants a hero who is both adjacent and in the chain
note: "The rider is a minion, Eomer is in the chain but not beside the guard, and Gandalf is beside him but in no chain (8.37). All three choices are refused free of charge, and Eomer takes the die."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [guard, rider, eomer]}
  guard: {side: good, attacks: 1, toughness: 4, wounds: 2, ap: 2, abilities: [Bodyguard 1], kill-zone: [uruk], adjacent: [rider, gandalf]}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
  eomer: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, kill-zone: [uruk]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 4}
play:
  - combat phase
  - evil rolls 2 5 for combat
  - good rolls 2 2 3 for combat
  - evil rolls 5 for damage
  - guard uses Bodyguard on rider
  - guard uses Bodyguard on eomer
  - guard uses Bodyguard on gandalf
  - evil assigns 5 to eomer
expect:
  plays: {5: illegal 8.37, 6: illegal 8.37|8.083, 7: illegal 8.37}
  models: {guard: {ap: 2}, eomer: {wounds: 2}}
---
game: combat-hex
title: An outflanking bodyguard is out of reach, so the enemy's dice are lost
note: "The guard shields Theoden (8.37) and is himself in no enemy kill zone (6.17). The uruk's two dice have no home and are ignored (6.20), while good's still lands."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [theoden]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 2, ap: 3, kill-zone: [uruk]}
  guard: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 2, abilities: [Bodyguard 1], kill-zone: [uruk], adjacent: [theoden]}
play:
  - combat phase
  - evil rolls 5 6 for combat
  - good rolls 2 3 4 for combat
  - evil rolls 5 6 for damage
  - good rolls 4 for damage
  - guard uses Bodyguard on theoden
  - good assigns 4 to uruk
expect:
  models: {theoden: {wounds: 2}, guard: {wounds: 2, ap: 1}, uruk: {wounds: 1}}
---
game: combat-hex
title: Bodyguard and Rally Cry are too late once the enemy's first die is down
note: "Both must come before the enemy places any die (8.37, 8.40), even with more still to place. The 4 wounds Theoden, and the 3 and the 5 both wound the rider."
attacker: evil
models:
  uruk: {side: evil, attacks: 3, toughness: 4, wounds: 2, ap: 1, kill-zone: [theoden, rider]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Rally Cry 1], kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 3, ap: 2, abilities: [Bodyguard 1], kill-zone: [uruk], adjacent: [theoden]}
play:
  - combat phase
  - evil rolls 4 5 6 for combat
  - good rolls 2 3 for combat
  - evil rolls 3 4 5 for damage
  - evil assigns 4 to theoden
  - rider uses Bodyguard on theoden
  - theoden uses Rally Cry
  - evil assigns 3 5 to rider
expect:
  plays: {6: illegal 8.37, 7: illegal 8.40}
  models: {theoden: {wounds: 2, ap: 3}, rider: {wounds: 1, ap: 2}}
---
game: combat-hex
title: Two Rally Cries stack up to the cap and cover a minion who is not engaged
note: "The rider, struck from behind, goes from 3 to 5 and turns the 4 (8.40, 1.10). The guard goes from 5 only to 6, so the 6 still wounds him."
attacker: evil
models:
  uruk: {side: evil, attacks: 3, toughness: 4, wounds: 2, ap: 1, kill-zone: [rider, guard]}
  guard: {side: good, attacks: 1, toughness: 5, wounds: 2, ap: 1, kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, abilities: [Rally Cry 1, Rally Cry 1], kill-zone: [uruk]}
play:
  - combat phase
  - evil rolls 4 5 6 for combat
  - good rolls 2 2 3 for combat
  - evil rolls 4 5 6 for damage
  - theoden uses Rally Cry
  - theoden uses Rally Cry
  - evil assigns 4 to rider
  - evil assigns 6 to guard
  - evil assigns 5 to rider
expect:
  plays: {7: illegal 6.17|8.40}
  models: {theoden: {wounds: 3, ap: 1}, guard: {wounds: 1}, rider: {wounds: 1}}
---
game: combat-hex
title: Battle Awareness turns an ambush into the victim's own combat
note: "With the orc inside his widened kill zone (8.09), Gimli is engaged and may use Berserker, for 2 + 1. The orc no longer outflanks (6.23) and can be wounded (6.17)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Battle Awareness 1, Berserker 1], at: [4, 4], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [4, 5], facing: N}
play:
  - gimli uses Battle Awareness
  - combat phase
  - gimli uses Berserker
  - good rolls 2 3 5 for combat
  - evil rolls 2 for combat
  - good rolls 3 for damage
expect:
  models: {gimli: {ap: 1, wounds: 4}, orc: {wounds: 1}}
---
game: combat-hex
title: Berserker and Killing Blow have no place in a free attack
note: "Both are tied to the model's combat in the combat phase (8.08), so Gimli strikes with his printed 2 (6.27). He may still pay for one critical hit."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 5, abilities: [Berserker 1, Killing Blow 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - evil action phase
  - uruk disengages
  - gimli uses Berserker
  - good rolls 4 5 for combat
  - good rolls 1 1 for damage
  - gimli uses Killing Blow
  - gimli converts a critical hit
expect:
  plays: {3: illegal 8.08|8.30|6.27, 6: illegal 8.08|8.39}
  models: {gimli: {ap: 3}, uruk: {wounds: 1, removed: false}}
---
game: combat-hex
title: Assassin used in a Repel is still running in the combat phase
note: "Assassin asks only where the victim stands and lasts the turn (8.36). One payment doubles the bought critical hit of the free attack and that of the later combat, so the troll loses 4."
models:
  aragorn: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 7, abilities: [Repel 1, Assassin 1]}
  troll: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 5, ap: 1}
play:
  - evil action phase
  - troll engages aragorn
  - aragorn uses Repel on troll
  - good rolls 4 for combat
  - good rolls 1 for damage
  - aragorn converts a critical hit
  - good assigns 6 to troll
  - aragorn uses Assassin
  - combat phase
  - good rolls 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 for damage
  - aragorn converts a critical hit
  - good assigns 6 to troll
expect:
  models: {aragorn: {ap: 1}, troll: {wounds: 1, removed: false}}
---
game: combat-hex
title: With no AP only a free ability works, and only when it is declared
note: "Gimli cannot pay for Rage (8.02) but may use a Berserker that has no printed cost. The uruk's equally free Berserker is never declared and adds nothing (8.05)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 0/3, abilities: [Rage 1, Berserker], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, abilities: [Berserker 0], kill-zone: [gimli]}
play:
  - combat phase
  - gimli uses Rage
  - gimli uses Berserker
expect:
  plays: {2: illegal 8.02}
  needs: [good combat 3, evil combat 2]
  models: {gimli: {ap: 0}, uruk: {ap: 1}}
---
game: combat-hex
title: "Assassin after the second assigns line finds the converted 6"
note: "The owner places the dice (6.16), and Assassin follows the line that it answers. Paying for it there shows that the 6 on p is the converted one."
models:
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [o, p], abilities: [Assassin 1]}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, ap: 5, kill-zone: [a], wounds: 4}
  p: {side: evil, attacks: 2, toughness: 3, move: 4, ap: 5, kill-zone: [a], wounds: 4}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 1 6 for damage
  - a converts a critical hit
  - good assigns 6 to o
  - good assigns 6 to p
  - a uses Assassin
expect:
  models: {o: {wounds: 3}, p: {wounds: 2}}
---
game: combat-hex
title: A removed model's Dread taxes no later combat
note: "Dread is measured from its owner at each payment (8.41), and the owner is gone (6.19)."
models:
  g: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, kill-zone: [e], abilities: [Berserker 1]}
  e: {side: evil, attacks: 2, toughness: 4, wounds: 1, ap: 4, move: 4, kill-zone: [g], abilities: [Dread 1], adjacent: [g2]}
  g2: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 1, move: 4, kill-zone: [e2]}
  e2: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, kill-zone: [g2]}
play:
  - combat phase
  - combat of g
  - g uses Berserker
  - e uses Dread on g
  - good rolls 4 2 2 for combat
  - evil rolls 2 2 for combat
  - good rolls 4 for damage
  - good rolls 1 2 for combat
  - evil rolls 2 2 for combat
  - g2 converts a glancing blow
  - good rolls 4 for damage
expect:
  models: {e: {removed: true}, g2: {ap: 0}, e2: {wounds: 1}}
---
game: combat-hex
title: Dread taxes nobody beside the hex where its owner died
note: "The owner left the map at once (5.22), so nobody is adjacent to it (8.41)."
models:
  g: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, at: [4, 8], facing: N, shots: 1, range: 8}
  e: {side: evil, attacks: 2, toughness: 4, wounds: 1, ap: 4, move: 4, at: [4, 4], facing: S, abilities: [Dread 1]}
  g2: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, at: [6, 5], facing: N, abilities: [Berserker 1]}
  e2: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, at: [5, 2], facing: S}
play:
  - given e used Dread
  - g shoots e
  - g rolls 5 for shooting
  - g rolls 5 for damage
  - g2 moves to 5,3 facing N
  - combat phase
  - g2 uses Berserker
expect:
  models: {e: {removed: true}, g2: {ap: 3}}
  needs: [good combat 3, evil combat 2]
---
game: combat-hex
title: A removed Assassin has no kill zone
note: "Assassin works in its owner's kill zone (8.36), so after the owner's death a converted critical hit takes one wound."
models:
  g: {side: good, attacks: 2, toughness: 4, wounds: 1, ap: 4, move: 4, at: [4, 6], facing: N, abilities: [Assassin 1, Cavalry]}
  e: {side: evil, attacks: 2, toughness: 4, wounds: 6, ap: 4, move: 4, at: [4, 4], facing: N}
  g2: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, at: [4, 3], facing: S}
  e2: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, at: [4, 11], facing: N, shots: 1, range: 8}
play:
  - g charges N
  - g attacks e
  - good rolls 4 2 for combat
  - good rolls 1 for damage
  - g converts a critical hit
  - good assigns 6 to e
  - g uses Assassin
  - evil action phase
  - e2 shoots g
  - e2 rolls 5 for shooting
  - e2 rolls 5 for damage
  - combat phase
  - good rolls 4 2 for combat
  - evil rolls 2 2 for combat
  - good rolls 1 for damage
  - g2 converts a critical hit
expect:
  models: {g: {removed: true}, e: {wounds: 3}}
