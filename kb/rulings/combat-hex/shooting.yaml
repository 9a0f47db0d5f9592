game: combat-hex
title: Legolas buys a glancing blow and a critical hit and kills the Uruk-hai
note: "The starter's worked example, which is also legal under the tournament text. The 5 and a bought 1 hit (5.17, 5.18); the 4 and a bought 1 meet toughness 4 (5.20, 5.21), for 1 + 2 AP in all."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {uruk: 6}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - legolas shoots uruk
  - legolas rolls 1 2 4 5 for shooting
  - legolas converts a glancing blow
  - legolas rolls 4 1 for damage
  - legolas converts a critical hit
expect:
  models: {legolas: {ap: 2}, uruk: {wounds: 0, removed: true}}
  cites: ["5.18", "5.21", "5.22|3.08"]
---
game: combat-hex
title: Only a warrior with a ranged attack may shoot
note: "Gimli has no shots, so 5.01 gives him no shoot action. The elf has 2 and rolls that many dice (5.16)."
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, shots: 0, range: 0, wounds: 4, ap: 4}
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - good action phase
  - gimli shoots orc
  - elf shoots orc
expect:
  plays: {2: illegal 5.01}
  needs: [elf shooting 2]
---
game: combat-hex
title: A warrior moves or shoots, never both
note: "Shooting takes the place of the move (5.01, 3.06). Legolas has moved and cannot shoot; Haldir has shot and cannot move."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, at: [2, 8], facing: N}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, at: [6, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - legolas moves N
  - legolas shoots uruk
  - haldir shoots uruk
  - haldir rolls 2 3 4 for shooting
  - haldir moves N
expect:
  plays: {3: illegal 5.01|3.06, 6: illegal 5.01|3.06}
  models: {legolas: {at: [2, 7]}, haldir: {at: [6, 8]}, uruk: {wounds: 2}}
---
game: combat-hex
title: Shooting down the orc that pins Legolas frees him to shoot
note: "Legolas is in the orc's kill zone (5.02) until Haldir shoots into the melee (5.04) and the orc is removed at once (5.22). From the hill Legolas then has 4 + 1 dice (5.14), and two of his three damage dice meet toughness 5."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, elevated: true, kill-zone: [orc], distance: {troll: 5}}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, distance: {orc: 4}}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [legolas]}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - haldir shoots orc
  - haldir rolls 2 3 5 for shooting
  - haldir rolls 3 for damage
  - legolas shoots troll
  - legolas rolls 2 4 5 5 6 for shooting
  - legolas rolls 4 5 6 for damage
expect:
  plays: {2: illegal 5.02}
  models: {orc: {removed: true}, troll: {wounds: 3}, legolas: {wounds: 3, ap: 5}}
---
game: combat-hex
title: Spare damage from a plain shot cannot go to a second enemy
note: "A shot has one target (5.03). One die is enough for the orc, but the other cannot be put on the uruk, nor can Legolas shoot again (3.06)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {orc: 4, uruk: 4}}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, adjacent: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - legolas shoots orc
  - legolas rolls 2 3 5 6 for shooting
  - legolas rolls 4 6 for damage
  - good assigns 6 to uruk
  - legolas shoots uruk
expect:
  plays: {5: illegal 5.03|5.20, 6: illegal 5.03|3.06|5.01}
  models: {orc: {wounds: 0, removed: true}, uruk: {wounds: 2}}
---
game: combat-hex
title: Arrow Flurry dice cannot be placed on Sauron
note: "Arrow Flurry names no target, but 5.20A still keeps ranged damage dice off Sauron, even a 6. Both dice go on the uruk."
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Arrow Flurry 1], distance: {sauron: 4, uruk: 5}}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 5, toughness: 5, move: 5, wounds: 8, ap: 6}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - elf uses Arrow Flurry
  - elf shoots
  - elf rolls 2 3 5 6 for shooting
  - elf rolls 5 6 for damage
  - good assigns 6 to sauron
  - good assigns 5 6 to uruk
expect:
  plays: {6: illegal 5.20A}
  models: {sauron: {wounds: 8}, uruk: {removed: true}, elf: {ap: 1}}
---
game: combat-hex
title: Shots hit on 5 or 6, and an unbought 1 is a miss
note: "Of 1, 4, 5 and 6 only the last two hit (5.17); the glancing blow is not paid for (5.18). Two hits give two damage dice (5.19)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {uruk: 6}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - legolas shoots uruk
  - legolas rolls 1 4 5 6 for shooting
expect:
  needs: [legolas damage 2]
  models: {legolas: {ap: 5}}
---
game: combat-hex
title: A shooter may buy only one critical hit
note: "One 1 becomes a 6 for 2 AP and the second cannot (5.21). Against toughness 5 the 6 and the 5 wound, while the 4 and the remaining 1 do not (5.20)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {troll: 6}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 5 5 6 6 for shooting
  - legolas rolls 1 1 4 5 for damage
  - legolas converts a critical hit
  - legolas converts a critical hit
expect:
  plays: {6: illegal 5.21}
  models: {legolas: {ap: 3}, troll: {wounds: 3, removed: false}}
---
game: combat-hex
title: Arrow Flurry doubles the shots and gets nothing for height or Shot Caller
note: "Both bonuses need a target and Arrow Flurry names none (8.20, 8.26). The elf's 2 shots become 4, and never (2 + 1) x 2 = 6 (1.09)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, abilities: [Shot Caller 1], distance: {uruk: 4}}
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Arrow Flurry 1], elevated: true, distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - aragorn uses Shot Caller on uruk
  - elf uses Arrow Flurry
  - elf shoots
expect:
  needs: [elf shooting 4]
  models: {elf: {ap: 1}, aragorn: {ap: 4}}
  cites: ["8.20"]
---
game: combat-hex
title: Two copies of Arrow Flurry double the shots twice
note: "Each copy resolves before the next is activated (8.084), so by the default reading 2 shots become 4 and then 8."
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Arrow Flurry 1, Arrow Flurry 1], distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - elf uses Arrow Flurry
  - elf uses Arrow Flurry
  - elf shoots
expect:
  needs: [elf shooting 8]
  models: {elf: {ap: 0}}
  open-points: [double-doubling]
---
game: combat-hex
title: Arrow Flurry dice are spread by range and toughness
note: "Haldir rolls 3 x 2 dice and buys one of two 1s (5.18), for four hits. The goblin is beyond range 8 and a 4 is below the troll's toughness (8.20); the 3 kills the orc, both 4s kill the uruk and the 5 wounds the troll."
models:
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, abilities: [Arrow Flurry 2], distance: {orc: 3, uruk: 8, troll: 5, goblin: 9}}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
  goblin: {side: evil, attacks: 1, toughness: 2, move: 4, wounds: 1, ap: 1}
play:
  - good action phase
  - haldir uses Arrow Flurry
  - haldir shoots
  - haldir rolls 1 1 4 5 5 6 for shooting
  - haldir converts a glancing blow
  - haldir rolls 3 4 4 5 for damage
  - good assigns 3 to goblin
  - good assigns 4 to troll
  - good assigns 3 to orc
  - good assigns 4 4 to uruk
  - good assigns 5 to troll
expect:
  plays: {7: illegal 8.20|5.06, 8: illegal 8.20|5.20}
  models: {haldir: {ap: 1}, orc: {removed: true}, uruk: {removed: true}, troll: {wounds: 4}, goblin: {wounds: 1, removed: false}}
---
game: combat-hex
title: Crack Shot does not allow a shot after moving
note: "The tournament wording lets the model shoot before it moves and no later (8.21). Legolas has paid, but gives the shot up by moving first."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Crack Shot 1], at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - legolas uses Crack Shot
  - legolas moves N
  - legolas shoots uruk
expect:
  plays: {4: illegal 8.21|5.01|3.06}
  models: {legolas: {ap: 4, at: [4, 7]}, uruk: {wounds: 2}}
---
game: combat-hex
title: A Crack Shot archer fires, then moves with doubling counted first
note: "Shot Caller gives the bowman 2 + 1 dice (8.26) and Crack Shot lets it move afterwards (8.21). Although Tyrant is declared before Fast, its move is 4 x 2 + 1 = 9 and not 10 (1.09)."
attacker: evil
models:
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, abilities: [Crack Shot 1, Fast 1], at: [4, 8], facing: N}
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, move: 5, shots: 3, range: 8, wounds: 4, ap: 4, abilities: [Shot Caller 1, Tyrant 1], at: [5, 8], facing: N}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, at: [4, 3], facing: S}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, at: [8, 2], facing: S}
play:
  - evil action phase
  - lurtz uses Shot Caller on soldier
  - bowman uses Crack Shot
  - bowman shoots soldier
  - bowman rolls 2 5 6 for shooting
  - bowman rolls 2 3 for damage
  - lurtz uses Tyrant
  - bowman uses Fast
  - bowman moves S S S S S S S S S S
  - bowman moves S S S S S S S S S
expect:
  plays: {9: illegal 4.01|1.09}
  models: {bowman: {ap: 0, at: [4, 17]}, lurtz: {ap: 2}, soldier: {wounds: 1}}
---
game: combat-hex
title: Deadly Aim doubles only the dice that wound, and only for its user
note: "Legolas's 5 and bought 6 deal 2 each and his 4 fails against toughness 5 (8.22, 5.20). The elf's die then deals the usual 1, so the troll goes from 6 to 1."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Deadly Aim 1], distance: {troll: 6}}
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, distance: {troll: 5}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 6, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 2 5 5 6 for shooting
  - legolas rolls 1 4 5 for damage
  - legolas uses Deadly Aim
  - legolas converts a critical hit
  - elf shoots troll
  - elf rolls 3 5 for shooting
  - elf rolls 6 for damage
expect:
  models: {legolas: {ap: 2}, troll: {wounds: 1, removed: false}}
---
game: combat-hex
title: One Deadly Aim volley deals 2, 1 through Armor and 1 to a Terrifying model
note: "Volley Attack spreads the three dice (8.27) and Deadly Aim makes each worth 2 (8.22). The uruk takes both wounds, Armor takes one off Lurtz's die (8.35), and the Terrifying troll ignores the doubling (8.50)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Volley Attack 1, Deadly Aim 2], distance: {uruk: 4, lurtz: 5, troll: 6}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, move: 5, shots: 3, range: 8, wounds: 4, ap: 4, abilities: [Armor 1]}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3, abilities: [Terrifying]}
play:
  - good action phase
  - legolas uses Volley Attack
  - legolas shoots
  - legolas rolls 3 5 5 6 for shooting
  - legolas rolls 4 5 6 for damage
  - legolas uses Deadly Aim
  - good assigns 4 to uruk
  - good assigns 5 to lurtz
  - lurtz uses Armor
  - good assigns 6 to troll
expect:
  models: {legolas: {ap: 2}, uruk: {removed: true}, lurtz: {wounds: 3, ap: 3}, troll: {wounds: 4}}
---
game: combat-hex
title: Deadly Shot rolls two damage dice for every hit, bought or rolled
note: "The 5, the 6 and a converted 1 are three hits (5.18), so Deadly Shot calls for 3 x 2 damage dice (8.23)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Deadly Shot 2], distance: {troll: 6}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 1 3 5 6 for shooting
  - legolas converts a glancing blow
  - legolas uses Deadly Shot
expect:
  needs: [legolas damage 6]
  models: {legolas: {ap: 2}}
---
game: combat-hex
title: Deadly Shot is too late once the damage dice are down
note: "It must be declared before the damage roll (8.23). The two dice stand, and only the 5 wounds."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Deadly Shot 2], distance: {troll: 6}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 2 3 5 6 for shooting
  - legolas rolls 2 5 for damage
  - legolas uses Deadly Shot
expect:
  plays: {5: illegal 8.23}
  models: {legolas: {ap: 5}, troll: {wounds: 4}}
---
game: combat-hex
title: Expert Marksman shoots past a friend who steps in the way
note: "Gimli moves squarely between Legolas and the uruk and blocks the shot (5.11) until Expert Marksman is activated (8.24)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Expert Marksman 1], at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, at: [3, 6], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves NE facing N
  - legolas shoots uruk
  - legolas uses Expert Marksman
  - legolas shoots uruk
expect:
  plays: {3: illegal 5.11}
  needs: [legolas shooting 4]
  models: {legolas: {ap: 4}, gimli: {at: [4, 6]}}
---
game: combat-hex
title: Expert Marksman does not help against a target that ducks behind a wall
note: "8.24 lifts blocking by models only. The uruk ends with black lines on its three southern sides, so every line from Legolas meets one (5.10)."
attacker: evil
map: {impassable: ["4,4 SW", "4,4 S", "4,4 SE", "3,4 N", "5,4 N"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Expert Marksman 1], at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, at: [3, 3], facing: S}
play:
  - evil action phase
  - uruk moves SE facing S
  - good action phase
  - legolas uses Expert Marksman
  - legolas shoots uruk
expect:
  plays: {5: illegal 5.10|5.09}
  models: {legolas: {ap: 4}, uruk: {at: [4, 4], wounds: 2}}
---
game: combat-hex
title: Perfect Aim makes a 2 a glancing blow but not a critical hit
note: "With Perfect Aim either 2 may be bought, but still only one (8.25, 5.18). The 2 on the damage roll is no critical hit (5.21), so only the 5 wounds."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Perfect Aim 1], distance: {troll: 6}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas uses Perfect Aim
  - legolas rolls 2 2 3 5 for shooting
  - legolas converts a glancing blow
  - legolas converts a glancing blow
  - legolas rolls 2 5 for damage
  - legolas converts a critical hit
expect:
  plays: {6: illegal 5.18, 8: illegal 5.21|5.20|8.25}
  models: {legolas: {ap: 3}, troll: {wounds: 4}}
---
game: combat-hex
title: Perfect Aim cannot be declared after seeing the 2s
note: "It comes before the shooting roll (8.25). Without it the 2s are plain misses (5.17), which leaves one hit."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Perfect Aim 1], distance: {troll: 6}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 2 2 3 5 for shooting
  - legolas uses Perfect Aim
  - legolas converts a glancing blow
expect:
  plays: {4: illegal 8.25, 5: illegal 5.18|5.17}
  needs: [legolas damage 1]
  models: {legolas: {ap: 5}}
---
game: combat-hex
title: Shot Caller helps only minions that aim at the chosen enemy
note: "Haldir is a hero and keeps 3 dice, and the ranger aims elsewhere and keeps 2 (8.26). The elf adds Shot Caller to its height for 2 + 1 + 1 (5.14, 1.10), and two of its dice kill the uruk."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, abilities: [Shot Caller 1], distance: {uruk: 4}}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, distance: {uruk: 6}}
  ranger: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, distance: {orc: 5}}
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, elevated: true, distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - good action phase
  - aragorn uses Shot Caller on uruk
  - haldir shoots uruk
  - haldir rolls 2 3 4 for shooting
  - ranger shoots orc
  - ranger rolls 3 4 for shooting
  - elf shoots uruk
  - elf rolls 2 5 5 6 for shooting
  - elf rolls 3 4 6 for damage
expect:
  models: {aragorn: {ap: 4}, uruk: {removed: true}, orc: {wounds: 1}}
---
game: combat-hex
title: Killing Blow converts every critical hit of a shot for one payment
note: "All three 1s become 6s for the ability's 2 AP, free of the limit and price in 5.21 (8.39). The 2 is untouched, so the troll loses 3 wounds."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, abilities: [Killing Blow 2], distance: {troll: 6}}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 5, ap: 3}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 5 5 6 6 for shooting
  - legolas rolls 1 1 1 2 for damage
  - legolas uses Killing Blow
expect:
  models: {legolas: {ap: 3}, troll: {wounds: 2}}
---
game: combat-hex
title: Courage cannot be used by an archer's victim that still has a wound
note: "Courage answers a fall to zero wounds (8.38). One die leaves the uruk with 1, so it pays nothing."
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, abilities: [Courage 1]}
play:
  - good action phase
  - elf shoots uruk
  - elf rolls 5 6 for shooting
  - elf rolls 3 4 for damage
  - good assigns 4 to uruk
  - uruk uses Courage
expect:
  plays: {6: illegal 8.38}
  models: {uruk: {wounds: 1, ap: 2, removed: false}}
---
game: combat-hex
title: Range is counted in hexes, the target's included
note: "The goblin is five hexes off across the columns, one too many, and the orc is exactly four (5.06). The refused shot does not use the elf's action."
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 4, wounds: 2, ap: 2, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, at: [4, 4], facing: S}
  goblin: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, at: [7, 4], facing: S}
play:
  - good action phase
  - elf shoots goblin
  - elf shoots orc
expect:
  plays: {2: illegal 5.06|5.05}
  needs: [elf shooting 2]
---
game: combat-hex
title: An archer may turn before the shot but not after it
note: "Turning to face the orc is part of the shot (5.08, 4.12). Once the dice are rolled the action is over, and the elf stays facing north."
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, at: [4, 8], facing: S}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [4, 4], facing: S}
play:
  - good action phase
  - elf turns N
  - elf shoots orc
  - elf rolls 2 6 for shooting
  - elf rolls 3 for damage
  - elf turns SE
expect:
  plays: {6: illegal 4.12|5.08|3.06}
  models: {elf: {at: [4, 8], facing: N}, orc: {wounds: 1}}
---
game: combat-hex
title: A shot into an enemy's back gets Assassin but no outflanking die
note: "Legolas is engaged but in no enemy kill zone, so he may shoot (5.02), with his printed 2 (6.23). The troll is in his kill zone, and the bought critical hit takes 2 wounds (8.36)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, shots: 2, range: 10, wounds: 3, ap: 4, abilities: [Assassin 1], kill-zone: [troll]}
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 5, ap: 1}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 2 5 6 for shooting
  - legolas rolls 2 5 for shooting
  - legolas rolls 1 for damage
  - legolas converts a critical hit
  - good assigns 6 to troll
  - legolas uses Assassin
expect:
  plays: {3: illegal 5.16}
  models: {legolas: {ap: 1}, troll: {wounds: 3}}
---
game: combat-hex
title: Only a Large enemy stops a Large model from shooting
note: "Ent1 is next to a Large troll, whose kill zone runs all round, and cannot shoot (5.02, 8.46). Ent2 is faced only by an orc and can."
models:
  ent1: {side: good, attacks: 3, toughness: 5, shots: 2, range: 6, wounds: 4, ap: 2, abilities: [Large], adjacent: [troll], distance: {uruk: 4}}
  ent2: {side: good, attacks: 3, toughness: 5, shots: 3, range: 6, wounds: 4, ap: 2, abilities: [Large], distance: {uruk: 4}}
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 4, ap: 1, abilities: [Large]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, kill-zone: [ent2]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - good action phase
  - ent1 shoots uruk
  - ent2 shoots uruk
expect:
  plays: {2: illegal 5.02|8.46}
  needs: [ent2 shooting 3]
---
game: combat-hex
title: A Large thrower keeps its shot for height and buys every die
note: "Large loses only the combat bonus for height, so the ent has 2 + 1 shots (5.14). It buys two glancing blows and two critical hits for 6 AP (8.46)."
models:
  ent: {side: good, attacks: 3, toughness: 5, shots: 2, range: 6, wounds: 4, ap: 7, abilities: [Large], elevated: true, distance: {troll: 4}}
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 5, ap: 1}
play:
  - good action phase
  - ent shoots troll
  - ent rolls 1 1 4 for shooting
  - ent converts a glancing blow
  - ent converts a glancing blow
  - ent rolls 1 1 for damage
  - ent converts a critical hit
  - ent converts a critical hit
expect:
  models: {ent: {ap: 1}, troll: {wounds: 3}}
---
game: combat-hex
title: Sauron is known by his name and his herald is fair game
note: "The model named Sauron cannot be a target, whatever key it is listed under (5.03A). The Mouth only contains the name, and the elf's action is still there to shoot him."
models:
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, distance: {lord: 4, mouth: 5}}
  lord: {side: evil, type: hero, name: Sauron, attacks: 5, toughness: 5, wounds: 8, ap: 6}
  mouth: {side: evil, type: hero, name: The Mouth of Sauron, attacks: 2, toughness: 4, wounds: 3, ap: 3}
play:
  - good action phase
  - elf shoots lord
  - elf shoots mouth
  - elf rolls 5 6 for shooting
  - elf rolls 3 4 for damage
expect:
  plays: {2: illegal 5.03A}
  models: {lord: {wounds: 8}, mouth: {wounds: 2}}
---
game: combat-hex
title: Shots between hills or uphill get neither bonus nor penalty
note: "The extra shot needs a raised shooter and a lower target (5.14). Both elves roll their printed 2 at the uruk on the hill, and a 5 hits as usual."
models:
  elf1: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, elevated: true, distance: {uruk: 5}}
  elf2: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, distance: {uruk: 4}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, elevated: true}
play:
  - good action phase
  - elf1 shoots uruk
  - elf1 rolls 2 3 5 for shooting
  - elf1 rolls 2 3 for shooting
  - elf2 shoots uruk
  - elf2 rolls 4 5 for shooting
expect:
  plays: {3: illegal 5.16|5.14}
  needs: [elf2 damage 1]
---
game: combat-hex
title: A volley forgoes its bonuses, and passes over Sauron to hit a Terrifying troll
note: "With no target there is no die for height or Shot Caller, so the elf rolls 2 (8.27). Sauron cannot take the 6 (5.20A), but Terrifying is no defence against a volley (8.50)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, abilities: [Shot Caller 1], distance: {uruk: 4}}
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Volley Attack 1], elevated: true, distance: {uruk: 5, troll: 6, sauron: 7}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 4, ap: 1, abilities: [Terrifying]}
  sauron: {side: evil, type: hero, name: Sauron, attacks: 5, toughness: 5, wounds: 8, ap: 6}
play:
  - good action phase
  - aragorn uses Shot Caller on uruk
  - elf uses Volley Attack
  - elf shoots
  - elf rolls 5 6 for shooting
  - elf rolls 4 6 for damage
  - good assigns 6 to sauron
  - good assigns 6 to troll
  - good assigns 4 to uruk
expect:
  plays: {7: illegal 5.20A}
  models: {elf: {ap: 1}, uruk: {wounds: 1}, troll: {wounds: 3}, sauron: {wounds: 8}}
---
game: combat-hex
title: One hit through Deadly Shot, Killing Blow and Deadly Aim
note: "The hit gives two damage dice (8.23), both 1s become 6s (8.39), and each is worth 2 (8.22). Armor takes one wound off the four (8.35)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, shots: 2, range: 10, wounds: 3, ap: 4, abilities: [Deadly Shot 1, Killing Blow 1, Deadly Aim 1], distance: {troll: 6}}
  troll: {side: evil, attacks: 3, toughness: 6, wounds: 4, ap: 2, abilities: [Armor 1]}
play:
  - good action phase
  - legolas shoots troll
  - legolas rolls 3 5 for shooting
  - legolas uses Deadly Shot
  - legolas rolls 1 1 for damage
  - legolas uses Killing Blow
  - legolas uses Deadly Aim
  - good assigns 6 6 to troll
  - troll uses Armor
expect:
  models: {legolas: {ap: 1}, troll: {wounds: 1, ap: 1, removed: false}}
---
game: combat-hex
title: Flurry and Volley are too late after a target is named, and Deadly Aim must wait
note: "The first two belong before the target is named and are refused (8.20, 8.27). Deadly Aim's moment lies beyond the damage roll that is still owed (8.22), so that line is not reached."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, shots: 2, range: 10, wounds: 3, ap: 5, abilities: [Arrow Flurry 1, Volley Attack 1, Deadly Aim 1], distance: {uruk: 6}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - good action phase
  - legolas shoots uruk
  - legolas uses Arrow Flurry
  - legolas uses Volley Attack
  - legolas rolls 5 6 for shooting
  - legolas uses Deadly Aim
expect:
  plays: {3: illegal 8.20, 4: illegal 8.27, 6: unreached}
  needs: [legolas damage 2]
  models: {legolas: {ap: 5}}
---
game: combat-hex
title: Two Shot Callers stack, even after one minion has fired
note: "By the default reading the call need only precede the minion that it is to help (8.26). Elf1 rolled 2 dice before it, and elf2 rolls 2 + 1 + 1 (1.10)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, abilities: [Shot Caller 1], distance: {uruk: 4}}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 3, abilities: [Shot Caller 2], distance: {uruk: 15}}
  elf1: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, distance: {uruk: 5}}
  elf2: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, distance: {uruk: 6}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - good action phase
  - elf1 shoots uruk
  - elf1 rolls 2 3 for shooting
  - aragorn uses Shot Caller on uruk
  - haldir uses Shot Caller on uruk
  - elf2 shoots uruk
expect:
  needs: [elf2 shooting 4]
  models: {aragorn: {ap: 2}, haldir: {ap: 1}}
---
game: combat-hex
title: Crack Shot cannot be added after the shot to win a move
note: "It is declared before the model acts (8.21). Legolas has already shot, so he keeps his AP and his hex (3.06)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 2, range: 10, wounds: 3, ap: 3, abilities: [Crack Shot 1], at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, at: [4, 4], facing: S}
play:
  - good action phase
  - legolas shoots uruk
  - legolas rolls 2 3 for shooting
  - legolas uses Crack Shot
  - legolas moves S S
expect:
  plays: {4: illegal 8.21, 5: illegal 3.06|5.01}
  models: {legolas: {ap: 3, at: [4, 8]}}
---
game: combat-hex
title: A hero fighting the target cannot pay for the archer's dice
note: "Shooting conversions come out of the shooter's own AP (5.18, 5.21), and the elf has none. Aragorn's offers are refused, leaving one hit and no wound."
models:
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 0/2, distance: {uruk: 2}}
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 5, kill-zone: [uruk], adjacent: [elf]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - good action phase
  - elf shoots uruk
  - elf rolls 1 5 for shooting
  - elf converts a glancing blow
  - aragorn converts a glancing blow
  - elf rolls 1 for damage
  - aragorn converts a critical hit
expect:
  plays: {4: illegal 5.18, 5: illegal 5.18|6.10, 7: illegal 5.21|6.14}
  models: {aragorn: {ap: 5}, uruk: {wounds: 2}}
---
game: combat-hex
title: Dread prices out Arrow Flurry, and the plain shot is taxed too
note: "The wraith is adjacent but looks away, so the elf may shoot (5.02). Arrow Flurry would cost 3 and is dropped unpaid, and the glancing blow from his printed 2 dice costs 2 (8.41)."
models:
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Arrow Flurry 2], adjacent: [wraith], distance: {uruk: 5}}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, wounds: 3, ap: 3, abilities: [Dread 1]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - good action phase
  - elf uses Arrow Flurry
  - wraith uses Dread on elf
  - elf shoots uruk
  - elf rolls 1 5 for shooting
  - elf converts a glancing blow
expect:
  plays: {2: cancelled 8.41}
  needs: [elf damage 2]
  models: {elf: {ap: 0}, wraith: {ap: 2}}
---
game: combat-hex
title: Arrow Flurry cannot wound a model hidden behind its first victim
note: "The dice of one shot go on enemies that the archer can see (8.20), and u hides t (5.11). Sight is judged as the shot is made."
models:
  a: {side: good, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 8], facing: N, abilities: [Arrow Flurry 1]}
  t: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 3], facing: S}
  u: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 1, ap: 5, at: [4, 5], facing: S}
play:
  - good action phase
  - a uses Arrow Flurry
  - a shoots
  - a rolls 5 5 2 2 for shooting
  - a rolls 4 6 for damage
  - good assigns 4 to u
  - good assigns 6 to t
expect:
  plays: {7: illegal 5.11|8.20}
  models: {t: {wounds: 3}}
---
game: combat-hex
title: Volley Attack cannot wound a model hidden behind its first victim
note: "The dice of one shot go on enemies that the archer can see (8.27), and u hides t (5.11). Sight is judged as the shot is made."
models:
  a: {side: good, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 8], facing: N, abilities: [Volley Attack 1]}
  t: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 5, at: [4, 3], facing: S}
  u: {side: evil, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 1, ap: 5, at: [4, 5], facing: S}
play:
  - good action phase
  - a uses Volley Attack
  - a shoots
  - a rolls 5 5 for shooting
  - a rolls 4 6 for damage
  - good assigns 4 to u
  - good assigns 6 to t
expect:
  plays: {7: illegal 5.11|8.27}
  models: {t: {wounds: 3}}
---
game: combat-hex
title: Volley Attack names no target, and hurts no friend
note: "See 8.27, 5.20."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, shots: 1, range: 9, abilities: [Volley Attack 1]}
  sam: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
  goblin: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
play:
  - good action phase
  - elf uses Volley Attack
  - elf shoots orc
  - elf shoots
  - elf rolls 5 for shooting
  - elf rolls 5 for damage
  - good assigns 5 to sam
  - good assigns 5 to orc
expect:
  plays: {3: illegal 8.27, 7: illegal 5.20}
  models: {orc: {wounds: 1}}
