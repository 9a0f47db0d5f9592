game: combat-hex
title: Battle Cry, Berserker and a spearman each add to one model's attacks
note: "The uruk's 2 attacks gain 1 from its own Battle Cry (8.28), 1 for the one adjacent enemy (8.30) and 1 from the pike (8.33). Bonuses add up (1.10), so it rolls 5 dice."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 2, abilities: [Battle Cry 1, Berserker 1], kill-zone: [guard]}
  pike: {side: evil, attacks: 2, toughness: 3, wounds: 2, ap: 1, abilities: [Spearman 1], adjacent: [uruk], facing: uruk}
  guard: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
play:
  - combat phase
  - uruk uses Battle Cry
  - uruk uses Berserker
  - pike uses Spearman on uruk
expect:
  needs: [evil combat 5, good combat 1]
  models: {uruk: {ap: 0}, pike: {ap: 0}}
  cites: ["8.28", "8.30", "8.33"]
---
game: combat-hex
title: Stalwart cannot hold a model that sneaks
note: "The goblin uses Sneak (8.17) and gets out of Gimli's kill zone. Stalwart earns him only a free attack (8.18), which misses."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, abilities: [Stalwart 1], at: [4, 5], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 2, abilities: [Sneak 1], at: [4, 4], facing: S}
play:
  - evil action phase
  - goblin uses Sneak
  - goblin moves N
  - gimli uses Stalwart on goblin
  - good rolls 2 3 for combat
expect:
  models: {gimli: {ap: 2}, goblin: {at: [4, 3], wounds: 2}}
  cites: ["8.17", "8.18"]
---
game: combat-hex
title: Expert Marksman sees past a Large model that blocks the view from a hill
note: "The troll hides the orc even from high ground (8.46). Once Legolas uses Expert Marksman no model blocks his sight (8.24), and he shoots with an extra die for height."
map: {elevated: ["4,9"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 4, shots: 2, range: 8, abilities: [Expert Marksman 1], at: [4, 9], facing: N}
  troll: {side: evil, attacks: 2, toughness: 6, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - legolas uses Expert Marksman
  - legolas shoots orc
expect:
  plays: {2: illegal 8.46}
  needs: [legolas shooting 3]
  cites: ["8.24", "8.46"]
---
game: combat-hex
title: Volley Attack gets no extra shot from Shot Caller
note: "Shot Caller helps only a minion that targets the named enemy (8.26). A volley has no target (8.27), so the elf rolls its printed 2 dice."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, abilities: [Shot Caller 1], distance: {uruk: 4}}
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, abilities: [Volley Attack 1], distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - good action phase
  - aragorn uses Shot Caller on uruk
  - elf uses Volley Attack
  - elf shoots
expect:
  needs: [elf shooting 2]
  cites: ["8.27", "8.26"]
---
game: combat-hex
title: Cavalry cannot climb onto an Ent
note: "The book has no rule for boarding (8.42). The default reading admits only a model on one hex, and cavalry stands on two (8.10)."
models:
  ent: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 3, abilities: [Ent Carry, Large], covers: [N], at: [4, 6], facing: N}
  knight: {side: good, attacks: 2, toughness: 4, move: 6, wounds: 2, ap: 2, abilities: [Cavalry], at: [5, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [12, 1], facing: S}
play:
  - good action phase
  - knight mounts ent
expect:
  plays: {2: illegal 8.10 8.42}
  models: {knight: {at: [5, 6], states: [not carried]}}
  open-points: [ent-mounting]
---
game: combat-hex
title: A cavalry charge can strike an Ent but not the model it carries
note: "A charge ends in a free attack (8.10). Merry is carried and so stays out of the fighting (8.42), which leaves the Ent as the only target."
attacker: evil
models:
  ent: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 3, abilities: [Ent Carry, Large], at: [4, 6], facing: N}
  merry: {side: good, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N, carried-by: ent}
  warg: {side: evil, attacks: 2, toughness: 4, move: 6, wounds: 2, ap: 2, abilities: [Cavalry], at: [4, 3], facing: S}
play:
  - evil action phase
  - warg charges S S
  - warg attacks merry
  - warg attacks ent
expect:
  plays: {3: illegal 8.42 8.10}
  needs: [evil combat 2]
