game: combat-hex
edition: starter
title: Under the starter height adds a shot even from hill to hill
note: "The starter gives any elevated shooter the extra shot, so Haldir has 3 + 1. Under 5.14 an elevated target would leave him 3."
models:
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, elevated: true, distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, elevated: true}
play:
  - good action phase
  - haldir shoots uruk
expect:
  needs: [haldir shooting 4]
---
game: combat-hex
edition: starter
title: Under the starter a hill gives no shelter and rough ground no cover
note: "The uruk steps up behind a hill and a rough line. The starter has neither 5.12 nor 5.17I, so the shot is allowed and 5, 5 and 6 all hit."
attacker: evil
map: {elevated: ["4,5"], rough: ["4,7 NW", "4,7 N", "4,7 NE"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, at: [4, 9], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 2], facing: S}
play:
  - evil action phase
  - uruk moves S
  - good action phase
  - legolas shoots uruk
  - legolas rolls 2 5 5 6 for shooting
expect:
  needs: [legolas damage 3]
---
game: combat-hex
edition: starter
title: Under the starter a friend blocks a shot up at a hilltop
note: "The starter lets only an elevated shooter see over warriors. Gimli blocks the shot at the uruk that has climbed the hill, which 5.15 would allow."
attacker: evil
map: {elevated: ["4,3"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, at: [4, 7], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 2], facing: S}
play:
  - evil action phase
  - uruk moves S
  - good action phase
  - legolas shoots uruk
expect:
  plays: {4: illegal 5.11|5.15}
  models: {uruk: {at: [4, 3], wounds: 2}}
---
game: combat-hex
edition: starter
title: Under the starter Crack Shot may fire after the move
note: "The starter allows the shot on either side of the move; the tournament's 8.21 allows it only before."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Crack Shot 1], at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 2], facing: S}
play:
  - good action phase
  - legolas uses Crack Shot
  - legolas moves N N
  - legolas shoots uruk
expect:
  needs: [legolas shooting 4]
  models: {legolas: {ap: 4, at: [4, 6]}}
---
game: combat-hex
edition: starter
title: Under the starter outflanking two enemies is still one extra attack
note: "Both enemies face the soldier, and the starter's bonus is a flat +1, so Aragorn has 3 + 1 where 6.23 would give 3 + 2. With the soldier's die good rolls 5, against evil's 1 + 2."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, kill-zone: [orc, uruk]}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, kill-zone: [orc, uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [soldier]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, kill-zone: [soldier]}
play:
  - combat phase
expect:
  needs: [good combat 5, evil combat 3]
---
game: combat-hex
edition: starter
title: Under the starter a free attack keeps the height bonus
note: "The starter rolls a free attack like any combat, so the uruk above Aragorn has 2 + 1 dice, not the printed 2 of 6.27. Gimli faces it, so it does not outflank."
map: {elevated: ["4,4"]}
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, at: [4, 5], facing: N}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, at: [4, 3], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - aragorn moves S S
expect:
  needs: [evil combat 3]
---
game: combat-hex
edition: starter
title: Under the starter Dirty Fighting carries over to the next combat
note: "Starter abilities stay active to the end of the turn, so the 2 in Aragorn's combat is a glancing blow as well. Under 8.04 and 8.31 it would be a miss."
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, abilities: [Dirty Fighting 1], kill-zone: [orc]}
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [gimli]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, kill-zone: [aragorn]}
play:
  - combat phase
  - combat of gimli
  - gimli uses Dirty Fighting
  - good rolls 3 3 3 for combat
  - evil rolls 3 for combat
  - combat of aragorn
  - good rolls 2 3 3 for combat
  - evil rolls 3 3 for combat
  - aragorn converts a glancing blow
expect:
  needs: [good damage 1]
  models: {gimli: {ap: 3}, aragorn: {ap: 4}}
---
game: combat-hex
edition: starter
title: Under the starter an ability with no printed cost works undeclared
note: "The starter treats such an ability as always active, so Berserker gives the uruk 2 + 2 for two adjacent enemies. Under 8.05 it would have to be declared."
models:
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, abilities: [Berserker], kill-zone: [aragorn, soldier]}
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, kill-zone: [uruk]}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, kill-zone: [uruk]}
play:
  - combat phase
expect:
  needs: [good combat 4, evil combat 4]
---
game: combat-hex
edition: starter
title: Under the starter Armor is used up by the first die of the turn
note: "The troll's Armor has no printed cost, so it is always active and voids the arrow, the first die that it takes this turn. Gimli's two dice both wound; under 8.05 and 8.35 all three would."
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Arrow Flurry 1], distance: {troll: 5}}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, kill-zone: [troll]}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3, abilities: [Armor], kill-zone: [gimli]}
play:
  - good action phase
  - elf uses Arrow Flurry
  - elf shoots
  - elf rolls 2 3 4 5 for shooting
  - elf rolls 6 for damage
  - good assigns 6 to troll
  - combat phase
  - good rolls 2 4 5 for combat
  - evil rolls 2 2 3 3 for combat
  - good rolls 5 6 for damage
  - good assigns 5 6 to troll
expect:
  models: {troll: {wounds: 3, ap: 3}, elf: {ap: 1}}
---
game: combat-hex
edition: starter
title: Under the starter Fast Strike may come before the first step
note: "The starter allows the strike at any point of the move, while 8.12 wants a hex moved first. Aragorn is faced by the uruk, so he rolls his plain 3 dice."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, abilities: [Fast Strike 1], at: [4, 5], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - aragorn uses Fast Strike on uruk
expect:
  needs: [good combat 3]
  models: {aragorn: {ap: 4}}
---
game: combat-hex
edition: starter
title: Under the starter a sneaking model still stops in a kill zone
note: "The starter's Sneak does not lift the stop of 4.08, as 8.17 does. Sam's second step enters the orc's kill zone, so he can go no further."
models:
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3, abilities: [Sneak 1], at: [4, 7], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, at: [5, 4], facing: SW}
play:
  - good action phase
  - sam uses Sneak
  - sam moves N N N N
  - sam moves N N
expect:
  plays: {3: illegal 4.08|8.17}
  models: {sam: {at: [4, 5], ap: 2}}
---
game: combat-hex
edition: starter
title: Under the starter a Tyrant may walk up to a minion and speed it
note: "The starter asks only that the minion be adjacent, so the orc moves 4 + 1. Under 8.19 it would have had to start the phase beside Lurtz."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, move: 5, shots: 3, range: 8, wounds: 4, ap: 4, abilities: [Tyrant 1], at: [4, 12], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, at: [5, 9], facing: N}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, at: [0, 0], facing: S}
play:
  - evil action phase
  - lurtz moves N N
  - lurtz uses Tyrant
  - orc moves N N N N N
expect:
  models: {orc: {at: [5, 4]}, lurtz: {ap: 3, at: [4, 10]}}
---
game: combat-hex
edition: starter
title: Under the starter Dread also taxes its owner's friends
note: "The starter's Dread covers every adjacent model, so once it is active the uruk pays 1 + 1 for a glancing blow. Under 8.41 only enemies pay more."
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, kill-zone: [wraith, uruk]}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, abilities: [Dread 1], kill-zone: [gimli], adjacent: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 1 2 3 for combat
  - evil rolls 1 2 3 3 for combat
  - gimli converts a glancing blow
  - wraith uses Dread on gimli
  - uruk converts a glancing blow
expect:
  needs: any
  models: {uruk: {ap: 0}, wraith: {ap: 3}}
---
game: combat-hex
edition: starter
title: Under the starter having Dread is no protection from Dread
note: "Gimli's spending sets off the Ringwraith's Dread, and Aragorn then pays 1 + 1 for his glancing blow. Under 8.41 his own Dread would exempt him."
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, kill-zone: [wraith]}
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, abilities: [Dread 1], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, abilities: [Dread 1], kill-zone: [gimli, aragorn]}
play:
  - combat phase
  - good rolls 1 1 2 2 3 3 for combat
  - evil rolls 2 3 for combat
  - gimli converts a glancing blow
  - wraith uses Dread on gimli
  - aragorn converts a glancing blow
expect:
  needs: [good damage 2]
  models: {aragorn: {ap: 3}, wraith: {ap: 3}}
---
game: combat-hex
edition: starter
title: Under the starter an idle Ring-wearer makes no struggle roll
note: "The starter asks for the roll only when Frodo is to act, so good's phase ends without one. 9.02 would demand it."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, distance: {sam: 5}}
play:
  - good action phase
  - sam passes
  - evil action phase
  - bowman shoots sam
expect:
  needs: [bowman shooting 2]
  models: {frodo: {wounds: 4}}
---
game: combat-hex
edition: starter
title: Under the starter Frodo fights on after a lost struggle, and an uruk may fight him
note: "Failure costs only a wound and the move, unlike 9.05, so good rolls Frodo's 1 and Sam's 1 + 1 for outflanking, and Frodo may convert. The uruk faces only Frodo yet adds its 2 dice to the Ringwraith's 2, unlike 9.10."
attacker: evil
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring], kill-zone: [wraith, uruk]}
  sam: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 3, kill-zone: [wraith, uruk]}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 4, kill-zone: [frodo]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, kill-zone: [frodo]}
play:
  - good action phase
  - frodo rolls 2 5 for struggle
  - combat phase
  - evil rolls 2 3 4 5 for combat
  - good rolls 1 2 4 for combat
  - frodo converts a glancing blow
  - evil rolls 2 3 for damage
  - good rolls 4 5 for damage
  - evil assigns 3 to frodo
  - good assigns 4 5 to uruk
expect:
  models: {frodo: {wounds: 2, ap: 2}, uruk: {removed: true}, wraith: {wounds: 4}}
---
game: combat-hex
edition: starter
title: Under the starter the Ring-wearer still blocks line of sight
note: "Every warrior blocks sight in the starter, which has no 9.102. Frodo steps in front of Legolas and spoils the shot."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, at: [4, 8], facing: N}
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, toughness: 3, move: 4, wounds: 4, ap: 3, states: [wearing-ring], at: [3, 7], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - frodo rolls 5 2 for struggle
  - frodo moves NE facing N
  - legolas shoots uruk
expect:
  plays: {4: illegal 5.11|9.102}
  models: {frodo: {at: [4, 7]}, uruk: {wounds: 2}}
---
game: combat-hex
edition: sheet
title: Under the sheet a Tyrant may walk off and then speed the minions left behind
note: "The sheet's 8.19 may be activated before any minion moves, where the tournament wants that minion adjacent. The orc began the phase beside Lurtz and moves 4 + 1; the goblin did not and keeps its 4."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, move: 5, shots: 3, range: 8, wounds: 4, ap: 4, abilities: [Tyrant 1], at: [4, 10], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, at: [5, 9], facing: N}
  goblin: {side: evil, attacks: 1, toughness: 2, move: 4, wounds: 1, ap: 1, at: [8, 10], facing: N}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, at: [0, 0], facing: S}
play:
  - evil action phase
  - lurtz moves S S S
  - lurtz uses Tyrant
  - orc moves N N N N N
  - goblin moves N N N N N
expect:
  plays: {5: illegal 4.01|8.19}
  models: {orc: {at: [5, 4]}, goblin: {at: [8, 10]}, lurtz: {ap: 3}}
---
game: combat-hex
edition: sheet
title: Under the sheet Ward cancels Sauron's Berserker
note: "The sheet's 8.51 makes no exception for Sauron, and he is not Terrifying here. He has paid but rolls his printed 5 dice, not 6."
attacker: evil
models:
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 4, ap: 5, abilities: [Ward 1], kill-zone: [sauron]}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 5, toughness: 5, move: 5, wounds: 8, ap: 6, abilities: [Berserker 1], kill-zone: [gandalf]}
play:
  - combat phase
  - sauron uses Berserker
  - gandalf uses Ward on sauron
expect:
  plays: {2: cancelled 8.51}
  needs: [evil combat 5, good combat 3]
  models: {sauron: {ap: 5}, gandalf: {ap: 4}}
---
game: combat-hex
edition: sheet
title: Under the sheet Ward cancels Sauron's Regeneration from the kill zone
note: "Sauron activates it in Gandalf's kill zone, and the sheet's 8.51 does not exempt him. No dice are rolled, where the tournament text would give him three."
attacker: evil
models:
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 4, ap: 5, abilities: [Ward 1], kill-zone: [sauron]}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 5, toughness: 5, move: 5, wounds: 5/8, ap: 6, abilities: [Regeneration 2], kill-zone: [gandalf]}
play:
  - strategy phase
  - sauron uses Regeneration
  - gandalf uses Ward on sauron
expect:
  plays: {2: cancelled 8.51}
  models: {sauron: {wounds: 5, ap: 4}, gandalf: {ap: 4}}
---
game: combat-hex
title: Under the starter one line through a gap is enough
note: "The archer sees two corners of the orc's hex that are not neighbours. The tournament test fails here, but the starter asks for only one line."
edition: starter
map: {impassable: ["4,6 N", "4,6 SE", "5,6 N"]}
models:
  elf: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 4], facing: S}
play:
  - good action phase
  - elf shoots orc
expect:
  needs: [elf shooting 2]
---
game: combat-hex
title: Under the starter a shot ignores a hill and rubble, and buys every 1
note: "Neither the high hex nor the rough line matters, so the 5 hits. Legolas converts two glancing blows and two critical hits for 6 AP."
edition: starter
map: {elevated: ["4,5"], rough: ["4,6 NW", "4,6 N", "4,6 NE"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 6, shots: 4, range: 8, at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - legolas shoots uruk
  - legolas rolls 1 1 5 3 for shooting
  - legolas converts a glancing blow
  - legolas converts a glancing blow
  - legolas rolls 1 1 4 for damage
  - legolas converts a critical hit
  - legolas converts a critical hit
expect:
  models: {legolas: {ap: 0}, uruk: {wounds: 1}}
---
game: combat-hex
title: Under the starter a costless Sneak crosses walls but halts in a kill zone
note: "Sneak has no cost here and so needs no line. It takes Gollum over the wall, but the starter's version does not lift the halt at 4,7."
edition: starter
map: {impassable: ["4,9 N"]}
models:
  gollum: {side: evil, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, abilities: [Sneak], at: [4, 9], facing: N}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 6], facing: SW}
play:
  - evil action phase
  - gollum moves N N N N
  - gollum moves N N
expect:
  plays: {2: illegal 4.08|8.17}
  models: {gollum: {at: [4, 7], ap: 2, wounds: 2}}
---
game: combat-hex
title: Under the starter Crack Shot fires after walking into a kill zone
note: "The starter allows the shot after the move and has no ban on shooting from a kill zone. The tournament rules would refuse it on both counts."
edition: starter
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, abilities: [Crack Shot 1], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: S}
play:
  - good action phase
  - legolas uses Crack Shot
  - legolas moves N N
  - legolas shoots orc
expect:
  needs: [legolas shooting 2]
  models: {legolas: {at: [4, 6], ap: 1}}
---
game: combat-hex
title: Under the starter Frodo fights after a lost struggle, and an orc joins in
note: "Losing costs him a wound and his move but not his 2 dice. The orc faces only Frodo and still adds its 2 to the wraith's 3, with nobody outflanking."
edition: starter
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, states: [wearing-ring], at: [4, 6], facing: N}
  wraith: {side: evil, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, at: [4, 5], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: SW}
play:
  - good action phase
  - frodo rolls 1 6 for struggle
  - frodo moves S
  - combat phase
expect:
  plays: {3: illegal 9.05}
  needs: [good combat 2, evil combat 5]
  models: {frodo: {wounds: 2}}
---
game: combat-hex
title: Under the sheet a Tyrant may walk off first and still drive the orc he left
note: "The sheet's trigger is any minion about to move, and the bonus goes to those beside Lurtz when the phase began. The orc gets 4 doubled plus 1, and the goblin that Lurtz walked up to gets nothing."
edition: sheet
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Tyrant 1], at: [4, 12], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fast 1], at: [3, 12], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [8, 10], facing: N}
  man: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [20, 2], facing: S}
play:
  - evil action phase
  - lurtz moves NE NE NE
  - lurtz uses Tyrant
  - orc uses Fast
  - orc moves N N N N N N N N N N
  - orc moves N N N N N N N N N
  - goblin moves N N N N N
expect:
  plays: {5: illegal 4.01|4.03|1.09, 7: illegal 4.01|4.03|8.19}
  models: {orc: {at: [3, 3], ap: 1}, goblin: {at: [8, 10]}, lurtz: {at: [7, 10], ap: 1}}
---
game: combat-hex
title: Under the sheet Ward stops Sauron's Stalwart and Gandalf walks away
note: "The sheet gives Sauron no protection from Ward. With the hold cancelled and paid for, Gandalf leaves after the ordinary free attack."
edition: sheet
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Ward 1], at: [4, 6], facing: N}
  sauron: {side: evil, type: hero, attacks: 4, toughness: 6, move: 4, wounds: 8, ap: 6, abilities: [Stalwart 2], at: [4, 5], facing: S}
play:
  - good action phase
  - gandalf moves S S
  - sauron uses Stalwart on gandalf
  - gandalf uses Ward on sauron
  - evil rolls 4 2 2 3 for combat
  - evil rolls 5 for damage
expect:
  plays: {3: cancelled 8.51}
  models: {gandalf: {at: [4, 8], wounds: 3, ap: 3}, sauron: {ap: 4}}
---
game: combat-hex
title: "Under the starter Berserker counts a foe behind a wall"
edition: starter
map: {impassable: ["3,5 S"]}
note: "The starter does not let a wall break adjacency."
models:
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [3, 5], facing: N, abilities: [Berserker 1]}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [3, 4], facing: S}
  p: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, at: [3, 6], facing: N}
play:
  - combat phase
  - a uses Berserker
expect:
  needs: [good combat 4, evil combat 2]
---
game: combat-hex
title: "Under the starter Steal Essence may copy a passive ability"
edition: starter
note: "The starter does not limit it to activated abilities."
models:
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [o], abilities: [Steal Essence 1]}
  o: {side: evil, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [a], abilities: [Leadership]}
play:
  - combat phase
  - a uses Steal Essence on o for Leadership
expect:
  needs: [good combat 2, evil combat 2]
---
game: combat-hex
edition: sheet
title: The sheet prints that Dreads stack, whatever reading was chosen
readings: {dread-stacking: B}
models:
  hero: {side: good, type: hero, attacks: 2, ap: 5, abilities: [Berserker 1], kill-zone: [one, two]}
  one: {side: evil, attacks: 1, ap: 2, abilities: [Dread 1], kill-zone: [hero]}
  two: {side: evil, attacks: 1, ap: 2, abilities: [Dread 1], kill-zone: [hero]}
play:
  - combat phase
  - hero uses Berserker
  - one uses Dread on hero
  - two uses Dread on hero
expect:
  models: {hero: {ap: 2}}
  needs: [good combat 4, evil combat 2]
---
game: combat-hex
edition: starter
title: Under the starter Armor stops the first die
note: "See 8.35."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [elf], abilities: [Armor 1]}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 4 5 for damage
  - orc uses Armor
expect:
  models: {orc: {wounds: 1, ap: 2}}
---
game: combat-hex
edition: starter
title: Under the starter a spearman in a kill zone still supports
note: "See 8.33."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [orc]}
  spear: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, facing: elf, abilities: [Spearman 1]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [elf, spear]}
play:
  - combat phase
  - spear uses Spearman
expect:
  needs: [good combat 3, evil combat 2]
---
game: combat-hex
edition: starter
title: Under the starter Bodyguard covers every hero in the combat
note: "See 8.37."
models:
  guard: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [orc], abilities: [Bodyguard 1]}
  king: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [guard, king]}
play:
  - combat phase
  - given good scored 0 hits
  - given evil scored 1 hit
  - evil rolls 5 for damage
  - guard uses Bodyguard
  - evil assigns 5 to king
expect:
  plays: {6: illegal 8.37}
  models: {guard: {wounds: 1}, king: {wounds: 2}}
---
game: combat-hex
edition: starter
title: Under the starter a Fast Strike rides on through the kill zone
note: "See 8.12."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 6], facing: N, abilities: [Fast Strike 1]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 4], facing: S}
play:
  - good action phase
  - elf moves N
  - elf uses Fast Strike on orc
  - good rolls 2 2 for combat
  - elf moves S
expect:
  models: {elf: {at: [3, 6]}}
---
game: combat-hex
edition: starter
title: Under the starter Arrow Flurry has no range
note: "See 8.20."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, shots: 1, range: 2, at: [3, 8], facing: N, abilities: [Arrow Flurry 1]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 2], facing: S}
play:
  - good action phase
  - elf uses Arrow Flurry
  - elf shoots
  - elf rolls 5 2 for shooting
  - elf rolls 5 for damage
expect:
  models: {orc: {wounds: 1}}
---
game: combat-hex
edition: starter
title: Under the starter a pursuing Ringwraith uses no ability
note: "See 9.06."
models:
  frodo: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, states: [wearing-ring], at: [3, 12], facing: N}
  nazgul: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, at: [3, 1], facing: S, abilities: [Fast 1]}
play:
  - evil action phase
  - nazgul uses Fast
expect:
  plays: {2: illegal 9.06}
---
game: combat-hex
edition: starter
title: Under the starter Ringwraiths put their damage on Frodo
note: "See 9.06."
models:
  frodo: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, states: [wearing-ring], kill-zone: [nazgul]}
  sam: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [nazgul]}
  nazgul: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, type: hero, kill-zone: [frodo, sam]}
play:
  - combat phase
  - given good scored 0 hits
  - given evil scored 1 hit
  - evil rolls 5 for damage
  - evil assigns 5 to sam
expect:
  plays: {5: illegal 9.06}
  models: {frodo: {wounds: 1}}
---
game: combat-hex
edition: starter
map: {ledge: ["3,6 N", "3,6 NE", "3,6 NW"]}
title: Under the starter a ledge blocks sight
note: "See 4.041."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, shots: 1, range: 9, at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, at: [3, 4], facing: N}
play:
  - good action phase
  - elf shoots orc
expect:
  plays: {2: illegal 4.041}
---
game: combat-hex
edition: starter
title: Under the starter a costless Aggressive Strategy is always active
note: "See 8.05, 8.34."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [orc], abilities: [Aggressive Strategy]}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, kill-zone: [elf]}
play:
  - combat phase
  - given good scored 1 hit
  - given evil scored 0 hits
  - good rolls 2 for damage
  - good rerolls 2 to 5
expect:
  models: {orc: {wounds: 1}}
