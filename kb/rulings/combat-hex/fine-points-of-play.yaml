game: combat-hex
title: Two warriors cannot begin on one hex
note: "No move may end on another warrior (4.07), so no game can reach this position."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
expect:
  refused: ["both stand on 4,4"]
---
game: combat-hex
title: With three players the setup roll is won over the next best die
note: "The highest die wins (3.02), here by 6 to 4. The book gives no setup procedure for three players (7.03), so the ruling flags that."
players: [red, green, blue]
models:
  gimli: {side: red}
  orc: {side: green}
  uruk: {side: blue}
play:
  - setup
  - red rolls 2 for setup
  - green rolls 6 for setup
  - blue rolls 4 for setup
  - green chooses map
expect:
  says: [green wins the roll by 6 to 4, green chooses the map]
  open-points: [multiplayer-procedure]
---
game: combat-hex
title: Fast doubles before Tyrant adds, and a run may leave a movement point unspent
note: "The orc has 2 doubled plus 1, which is 5 and not 6 (1.09). It cannot run before it has moved, but may after spending only 4 MP, for 1 AP (4.13)."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Tyrant 1], at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 2, abilities: [Fast 1], at: [4, 8], facing: N}
play:
  - evil action phase
  - lurtz uses Tyrant
  - orc uses Fast
  - orc runs N
  - orc moves N N N N N N
  - orc moves N N N N
  - orc runs N
expect:
  plays: {4: illegal 4.13, 5: illegal 4.01}
  models: {orc: {at: [4, 3], ap: 0}}
  says: [only straight after its own move]
  open-points: [fast-plus-tyrant, run-conditions]
---
game: combat-hex
title: Four movement points reach an enemy five hexes away but not six
note: "The move ends in the hex next to the enemy, so it is one hex shorter than the distance (4.01). Gimli has no ranged attack to use instead (5.01)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, distance: {orc: 5, uruk: 6}}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - good action phase
  - gimli shoots orc
  - gimli engages uruk
  - gimli engages orc
expect:
  plays: {2: illegal 5.01, 3: illegal 4.01}
  says: [gimli has no ranged attack, gimli stops in the kill zone of orc]
---
game: combat-hex
title: A Fast Strike that kills lets the striker walk clear
note: "With the orc dead no kill zone holds Aragorn, so he may go on with his move (8.12). The one die takes the orc's last wound (6.18)."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fast Strike 1]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2}
play:
  - good action phase
  - aragorn engages orc
  - aragorn uses Fast Strike on orc
  - good rolls 4 2 for combat
  - good rolls 5 for damage
  - aragorn disengages
expect:
  models: {orc: {removed: true}}
  says: [good scores 1 hit, orc loses 1 wound, aragorn ends its move out of every kill zone]
---
game: combat-hex
title: A Fast Strike after a run does not reopen the move
note: "A run is one last hex after the move (4.13), so Aragorn's unspent MP are gone even though the orc faces away and does not hold him (8.12)."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Fast Strike 1], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
play:
  - good action phase
  - aragorn moves N
  - aragorn runs N
  - aragorn uses Fast Strike on orc
  - good rolls 2 2 for combat
  - aragorn moves S
expect:
  plays: {6: illegal 4.01}
  models: {aragorn: {at: [4, 6], ap: 0}}
---
game: combat-hex
title: A rider with one shot may break its move, face its target and take Perfect Aim
note: "Cavalry may shoot during a move (8.10) and face any way at the break (4.02). Perfect Aim makes the 2 a glancing blow (8.25), which 1 AP turns into a hit (5.18)."
models:
  rider: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, abilities: [Cavalry, Perfect Aim 1], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 11], facing: N}
play:
  - good action phase
  - rider moves N
  - rider turns S
  - rider uses Perfect Aim
  - rider shoots orc
  - rider rolls 2 for shooting
  - rider converts a glancing blow
  - rider rolls 4 for damage
expect:
  models: {rider: {at: [4, 7], facing: S, ap: 0}, orc: {wounds: 1}}
  says: [rider scores 1 hit, orc loses 1 wound and has 1 left]
  open-points: [extra-glancing-blows]
---
game: combat-hex
title: Only a sneaking warrior gets past a friend that stands in an enemy kill zone
note: "Gimli stands in the orc's kill zone, so Boromir cannot go through him (4.05). Sam is sneaking and need not stop there (8.17), so he may."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: N}
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Sneak 0], at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - boromir moves NW SW
  - sam uses Sneak
  - sam moves N SW
expect:
  plays: {2: illegal 4.05}
  models: {boromir: {at: [5, 5]}, sam: {at: [3, 5], ap: 2}}
  says: ["sam pays nothing, but had to declare the ability"]
  open-points: [passing-friends, not blank-cost]
---
game: combat-hex
title: Range to a Large model is counted to the nearest hex of its base
note: "The troll's back hex is 4 away but its base reaches to 3, which is the archer's range (5.06). Magical Force cannot move a base of several hexes (8.15)."
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 3, abilities: [Magical Force 1], at: [4, 8], facing: N}
  troll: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Large], at: [4, 4], facing: S, covers: [S, SW]}
play:
  - strategy phase
  - gandalf uses Magical Force on troll
  - good action phase
  - gandalf shoots troll
expect:
  plays: {2: illegal 8.15}
  needs: [gandalf shooting 1]
  open-points: [los-own-hexes]
---
game: combat-hex
title: A wall cuts a hex out of a kill zone, and a mover walks through it
note: "The wall on the orc's south side keeps 4,5 out of its kill zone (4.09), so Gimli need not stop there."
map: {impassable: ["4,4 S"]}
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [3, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves NE SE
expect:
  models: {gimli: {at: [5, 5]}}
  open-points: [kill-zone-diagrams]
---
game: combat-hex
title: A warrior that disengages into another hex of the same kill zone stops there
note: "The orc has its free attack although Gimli stays in its kill zone (4.11), and entering that hex ends the move (4.08)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - gimli moves NE SE
  - gimli moves NE
  - evil rolls 2 2 for combat
expect:
  plays: {2: illegal 4.08}
  models: {gimli: {at: [5, 4]}}
  open-points: [disengage-then-stop]
---
game: combat-hex
title: A Tyrant cut down as he disengages goes no further, and his minion keeps the extra point
note: "The free attack comes before Lurtz leaves (4.11) and he is removed at once (3.08). Tyrant lasts the turn (8.19), so the orc still moves 2 + 1."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2, abilities: [Tyrant 1], at: [4, 4], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 2, at: [5, 3], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
play:
  - evil action phase
  - lurtz uses Tyrant
  - lurtz moves N N
  - good rolls 4 2 for combat
  - good rolls 5 for damage
  - orc moves N N N
expect:
  models: {lurtz: {removed: true}, orc: {at: [5, 0]}}
  says: [not lurtz stands at]
  open-points: [source-removed]
---
game: combat-hex
title: Agreed hits of one shot all go on the warrior that takes the first die
note: "A shot has one target (5.03), even if the players did not say which. Deadly Shot gives two damage dice for the one hit (8.23), and has no cost printed."
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, abilities: [Deadly Shot]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - good action phase
  - given archer scored 1 hit
  - archer uses Deadly Shot
  - archer rolls 4 5 for damage
  - good assigns 4 to orc
  - good assigns 5 to uruk
expect:
  plays: {6: illegal 5.03}
  models: {orc: {removed: true}, uruk: {wounds: 2}}
  open-points: [blank-cost]
---
game: combat-hex
title: A volley's dice go on the only enemy in range, and Shot Caller adds nothing to it
note: "Volley Attack names no target (8.27), so the archer has no extra shot from 8.26 and rolls 2. The uruk is out of range, which leaves the orc for the 4. The 2 is below its toughness (5.20)."
models:
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Shot Caller 1]}
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 6, abilities: [Volley Attack 1], distance: {uruk: 7}}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - good action phase
  - haldir uses Shot Caller on orc
  - archer uses Volley Attack
  - archer shoots
  - archer rolls 5 5 for shooting
  - archer rolls 4 2 for damage
expect:
  models: {orc: {wounds: 1}, uruk: {wounds: 2}}
  says: [orc is in range of archer, the 2 does no harm]
  open-points: [volley-bonuses]
---
game: combat-hex
title: Shot Caller needs the enemy in its arc, and adds nothing to an Arrow Flurry
note: "Haldir cannot see the uruk behind him (5.07, 8.26). The archer names no target, so it rolls 2 doubled and no more (8.20)."
models:
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Shot Caller 1], at: [4, 8], facing: N}
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 6, abilities: [Arrow Flurry 1], at: [6, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 11], facing: N}
play:
  - good action phase
  - haldir uses Shot Caller on uruk
  - haldir uses Shot Caller on orc
  - archer uses Arrow Flurry
  - archer shoots
expect:
  plays: {2: illegal 5.07}
  needs: [archer shooting 4]
  open-points: [ability-los, flurry-plus-shot-caller]
---
game: combat-hex
title: A range of one reaches an adjacent enemy, and a converted 1 wounds as a 6
note: "The orc's own hex is the only one counted (5.06), and it faces away (5.02). The critical hit becomes a 6 for 2 AP before it meets toughness (5.21). Sam may not use an ability that he lacks (8.02)."
models:
  sam: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 1, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - good action phase
  - sam uses Fast
  - sam shoots orc
  - sam rolls 5 for shooting
  - sam rolls 1 for damage
  - sam converts a critical hit
expect:
  plays: {2: illegal 8.02}
  models: {sam: {ap: 0}, orc: {wounds: 1}}
  says: [sam does not have Fast, orc has no cover]
  open-points: [critical-order]
---
game: combat-hex
title: A shot at a target in cover misses on a 5
note: "Only the 6 hits across a rough line (5.17I), so there is one damage die."
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 6}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, in-cover: true}
play:
  - good action phase
  - archer shoots orc
  - archer rolls 5 6 for shooting
expect:
  needs: [archer damage 1]
  says: [hits only on a 6, not orc has no cover]
---
game: combat-hex
title: Read strictly, one enemy in cover makes a whole volley hit on 6s
note: "By this reading of 5.17I the worst cover among those who could be hit applies to the roll, so the 5 misses."
readings: {cover-without-target: B}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 6, abilities: [Volley Attack 1]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, in-cover: true}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - good action phase
  - archer uses Volley Attack
  - archer shoots
  - archer rolls 5 6 for shooting
expect:
  needs: [archer damage 1]
---
game: combat-hex
title: With dice tracked by victim, only a volley's 6s may go on an enemy in cover
note: "One of the two hits was a 6, so by this reading of 5.17I one damage die may go on the orc, and the other goes on the uruk in the open."
readings: {cover-without-target: C}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 6, abilities: [Volley Attack 1]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, in-cover: true}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - good action phase
  - archer uses Volley Attack
  - archer shoots
  - archer rolls 5 6 for shooting
  - archer rolls 4 5 for damage
  - good assigns 4 to orc
  - good assigns 5 to orc
expect:
  plays: {7: illegal 5.17I}
  models: {orc: {wounds: 1}, uruk: {wounds: 1}}
---
game: combat-hex
title: Where cover needs both sight lines, a rough line across both gives it
note: "Every line to the orc crosses the rough ground north of 4,6, which touches neither base, so the 5 misses (5.17I)."
readings: {cover-line: B}
map: {rough: ["3,5 S", "4,6 NW", "4,6 N", "4,6 NE", "5,5 S"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
  - archer rolls 5 6 for shooting
expect:
  needs: [archer damage 1]
---
game: combat-hex
title: A target on the edge of the arc may be shot
note: "The orc is two hexes north-east, on the boundary of the wedge (5.07)."
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 7], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  needs: [archer shooting 1]
  says: [archer sees orc]
  open-points: [los-arc-diagram]
---
game: combat-hex
title: That an archer cannot turn after its shot rests on a reading
note: "The book grants a free turn before a shot (4.12, 5.08), and says nothing of one after it."
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: S}
play:
  - good action phase
  - archer shoots orc
  - archer rolls 2 for shooting
  - archer turns S
expect:
  plays: {4: illegal 4.12}
  models: {archer: {facing: N}}
  open-points: [turning-on-the-spot]
---
game: combat-hex
title: A target level with the archer is outside its arc without being behind it
note: "The orc is due east of an archer that faces north. Only the missing diagram of 5.07 could say whether that is in the arc, so the ruling is a reading."
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 8], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  plays: {2: illegal 5.07}
  says: ["orc is outside archer's arc of sight", not orc is behind archer]
  open-points: [los-arc-diagram]
---
game: combat-hex
title: Range is counted straight across a ledge
note: "One ledge does not block sight (4.041), and the orc is 4 hexes off however long the walk round would be (5.06)."
map: {ledge: ["4,7 NW", "4,7 N", "4,7 NE"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 4, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  needs: [archer shooting 1]
  open-points: [range-path]
---
game: combat-hex
title: A sight line may graze the tip of a short wall
note: "From a front corner one line touches the end of the wall and the other passes outside it, and touching does not block (5.121). Other pairs of lines cross the wall, so the choice of corners matters (5.10)."
map: {impassable: ["4,6 N"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  needs: [archer shooting 1]
  says: [only touches the tip of the wall]
  open-points: [los-corners]
---
game: combat-hex
title: A ridge between two warriors on low ground blocks the shot
note: "Every line to the orc passes through the high ground (5.12)."
map: {elevated: ["3,6", "4,6", "5,6"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  plays: {2: illegal 5.12}
  says: [the line from the, passes through the high ground]
---
game: combat-hex
title: A third hill does not block a shot from one hilltop to another
note: "High ground blocks only where the target is on low ground (5.12, 5.14I). The target is elevated, so there is no extra shot (5.14)."
map: {elevated: ["4,8", "4,6", "4,4"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  needs: [archer shooting 1]
  open-points: [los-hill-to-hill]
---
game: combat-hex
title: A friend across a ledge is not adjacent for Healing
note: "A ledge parts two hexes as a wall does (4.041, 8.083), so Gandalf can heal Sam beside him but not Gimli."
map: {ledge: ["4,8 N"]}
models:
  gandalf: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Healing 1], at: [4, 8], facing: N}
  gimli: {side: good, type: hero, wounds: 1/3, at: [4, 7], facing: N}
  sam: {side: good, type: hero, wounds: 1/3, at: [4, 9], facing: N}
play:
  - strategy phase
  - gandalf uses Healing on gimli
  - gandalf uses Healing on sam
  - gandalf rolls 1 for Healing
expect:
  plays: {2: illegal 8.44}
  models: {gimli: {wounds: 1}, sam: {wounds: 2}}
  open-points: [ledge-adjacency]
---
game: combat-hex
title: A warrior attacked from behind scores no hits, and takes every die that can be placed
note: "The orc has no enemy in its kill zone, so evil rolls nothing (6.08), but it is in the chain (6.05). Both dice must go on it, though one would kill it (6.19)."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2}
play:
  - combat phase
  - given evil scored 1 hit
  - given evil scored 0 hits
  - good rolls 4 4 2 for combat
  - good rolls 4 5 for damage
expect:
  plays: {2: illegal 6.08}
  models: {orc: {removed: true}}
  says: [so it adds no attacks]
  open-points: [unengaged-members, assignment-compulsory]
---
game: combat-hex
title: A defender at no wounds still places its damage die
note: "The attacker places first (6.16), but the orc is removed only after both sides have placed (6.19). With no `armies`, the end of the turn cannot find either side at half strength (7.01)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 4 2 for combat
  - evil rolls 4 2 for combat
  - good rolls 4 for damage
  - evil rolls 5 for damage
  - end of turn
expect:
  models: {orc: {removed: true}, gimli: {wounds: 1}}
  says: [no army is beaten]
  open-points: [dying-models, not assignment-compulsory]
---
game: combat-hex
title: Of two 6s, the one placed in an Assassin's kill zone is taken to be the converted one
note: "A converted critical hit takes 2 wounds there (8.36), and the natural 6 takes 1 from the uruk. Only the first of Aragorn's two copies is paid for, at its own cost of 1 (8.02, 8.084)."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 5, abilities: [Assassin 1, Assassin 2], kill-zone: [orc, uruk]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [aragorn]}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 1 6 for damage
  - aragorn converts a critical hit
  - good assigns 6 to orc
  - aragorn uses Assassin
  - good assigns 6 to uruk
expect:
  models: {aragorn: {ap: 2}, orc: {wounds: 1}, uruk: {wounds: 1}}
  says: [the 6 on orc is the converted one]
---
game: combat-hex
title: No bonus gives an attack to an uruk that faces only the Ring-wearer
note: "The uruk adds no attacks while Frodo is the only enemy in its kill zone (9.10), and that limit comes after Berserker's extra attack (8.30). Evil rolls only the Ringwraith's 2 dice."
attacker: evil
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], kill-zone: [uruk, wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, name: Ringwraith, kill-zone: [frodo]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [frodo]}
play:
  - combat phase
  - uruk uses Berserker
  - evil rolls 2 3 for combat
expect:
  needs: [good combat 2]
  says: [held to 0 by 9.10]
---
game: combat-hex
title: A rough line along the target's own base gives no cover
note: "Gimli leaves one pair of sight lines, and one of them crosses the rough line. It touches the orc's base and does not count (5.17I), so the 5 hits."
map: {rough: ["5,6 S"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 6], facing: S}
play:
  - good action phase
  - archer shoots orc
  - archer rolls 5 for shooting
expect:
  needs: [archer damage 1]
---
game: combat-hex
title: The archer may pick the sight lines that miss a short rough line
note: "The shooter chooses the corners (5.10), and one pair of lines passes beside the rough line without crossing it, so the 5 hits (5.17I)."
map: {rough: ["4,6 N"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
  - archer rolls 5 for shooting
expect:
  needs: [archer damage 1]
---
game: combat-hex
title: Counted over both sight lines, two ledges block a shot
note: "Gimli leaves one pair of lines, and each crosses a different ledge. By this reading that makes the two ledges of 4.041."
readings: {los-ledges: B}
map: {ledge: ["4,4 NE", "4,5 N"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 4], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 3], facing: S}
play:
  - good action phase
  - archer shoots orc
expect:
  plays: {2: illegal 4.041}
  says: [cross two ledges between them]
