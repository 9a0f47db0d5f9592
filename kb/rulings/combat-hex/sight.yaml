game: combat-hex
title: An archer may shoot an adjacent enemy that faces away
note: "Legolas is engaged, but he is in no enemy kill zone and only that forbids a shot (5.02). He rolls his 2 dice."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
play:
  - good action phase
  - legolas shoots orc
expect:
  needs: [legolas shooting 2]
---
game: combat-hex
title: Range counts the hex of the target and a failed check costs nothing
note: "The uruk at 7,3 is 6 hexes away against range 5 (5.06). Legolas may then pick another target (5.05), and the orc at 2,4 is exactly 5 away."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 5, wounds: 3, ap: 3, at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 3], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [2, 4], facing: S}
play:
  - good action phase
  - legolas shoots uruk
  - legolas shoots orc
expect:
  plays: {2: illegal 5.06}
  needs: [legolas shooting 2]
---
game: combat-hex
title: An archer must turn before shooting behind him and may not turn back
note: "The orc is due south and outside the arc (5.07) until Legolas turns, which he may do before the shot (5.08). No rule lets him turn again after it (4.12)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 12], facing: N}
play:
  - good action phase
  - legolas shoots orc
  - legolas turns S
  - legolas shoots orc
  - legolas rolls 3 5 for shooting
  - legolas rolls 4 for damage
  - legolas turns N
expect:
  plays: {2: illegal 5.07, 7: illegal 4.12|5.08|3.06}
  models: {legolas: {facing: S}, orc: {wounds: 1}}
---
game: combat-hex
title: The sight arc is a wedge and not a half circle or three lanes
note: "The uruk at 8,7 is ahead of Legolas but outside the 120 degree wedge (5.07). The orc at 7,4 is three columns off his line and well inside it."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [8, 7], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 4], facing: S}
play:
  - good action phase
  - legolas shoots uruk
  - legolas shoots orc
expect:
  plays: {2: illegal 5.07}
  needs: [legolas shooting 2]
  open-points: [los-arc-diagram]
---
game: combat-hex
title: A wall across the line of fire blocks the shot
note: "Every line to the orc crosses the wall on the north of 4,6 (5.09, 5.10). The uruk at 7,5 is seen past its eastern end."
map:
  impassable: ["4,6 NW", "4,6 N", "4,6 NE"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 5], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - legolas shoots uruk
expect:
  plays: {2: illegal 5.10|5.09}
  needs: [legolas shooting 2]
---
game: combat-hex
title: Seeing one corner of the target is not enough
note: "Past Gimli at 5,6 only a single corner of the hex 7,5 can be reached by a clear line. The test needs two neighbouring corners (5.10, 5.11)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 5], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  plays: {2: illegal 5.10|5.11}
  models: {orc: {wounds: 2}}
---
game: combat-hex
title: A sight line running along a wall is blocked
note: "The only pair of lines that does not cut the walled pillar at 5,6 has one line lying on its north-west face, and that counts as blocked (5.10, 5.121)."
map:
  impassable: ["5,6 N", "5,6 NE", "5,6 SE", "5,6 S", "5,6 SW", "5,6 NW"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 5], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  plays: {2: illegal 5.10|5.121}
  models: {orc: {wounds: 2}}
---
game: combat-hex
title: A sight line that only touches the tip of a wall is clear
note: "The wall is one hex side long. From the right front corner one line just touches its tip and the next passes outside it, so the shot is allowed (5.10, 5.121)."
map:
  impassable: ["4,6 N"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  needs: [legolas shooting 2]
---
game: combat-hex
title: Friends and foes both block sight
note: "Gimli hides the orc from Legolas, and the goblin hides the uruk from Haldir (5.11). Haldir may shoot the goblin itself."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 3, range: 8, wounds: 3, ap: 3, at: [10, 8], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 6], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - haldir shoots uruk
  - haldir shoots goblin
expect:
  plays: {2: illegal 5.11, 3: illegal 5.11}
  needs: [haldir shooting 3]
---
game: combat-hex
title: Running along an occupied hex blocks but touching its corner does not
note: "Gimli stands directly in front. The best pair of lines to 5,5 has one lying on a side of his hex (5.11, 5.121), while a pair to 7,5 meets his hex only at the corner it starts from."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 5], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - legolas shoots uruk
expect:
  plays: {2: illegal 5.11|5.121}
  needs: [legolas shooting 2]
---
game: combat-hex
title: An arrow can be threaded between two friends
note: "Gimli and Boromir flank the line of fire. Their hexes meet the sight lines only at the front corner where those start (5.121), so the orc can be shot."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [3, 7], facing: N}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [5, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  needs: [legolas shooting 2]
---
game: combat-hex
title: A hill hides one ground model from another
note: "The empty hill at 4,6 lies between Legolas and the orc, both on the ground (5.12). The lines to the uruk at 7,5 pass clear of it."
map:
  elevated: ["4,6"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 5], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - legolas shoots uruk
expect:
  plays: {2: illegal 5.12}
  needs: [legolas shooting 2]
---
game: combat-hex
title: From high ground an archer sees over warriors and gains a shot
note: "Gimli on the ground does not block an elevated shooter, and the ground target makes it 2 + 1 dice (5.14)."
map:
  elevated: ["4,8"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  needs: [legolas shooting 3]
---
game: combat-hex
title: Hill to hill gives no extra shot and an empty hill between does not block
note: "Both models are elevated, so there is no bonus die (5.14). The rules that make high ground block need a target on the ground (5.12, 5.14I)."
map:
  elevated: ["4,8", "4,6", "4,4"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  needs: [legolas shooting 2]
---
game: combat-hex
title: High ground does not see past a wall or a warrior on the same height
note: "Gimli shares the ridge with Legolas and so still blocks him (5.11, 5.14). Haldir is also elevated, and the wall blocks him as it would anyone (5.10)."
map:
  elevated: ["4,8", "4,7", "10,8"]
  impassable: ["10,6 NW", "10,6 N", "10,6 NE"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [10, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - haldir shoots uruk
expect:
  plays: {2: illegal 5.11|5.14, 3: illegal 5.10|5.09}
  models: {orc: {wounds: 2}, uruk: {wounds: 2}}
---
game: combat-hex
title: A separate hill blocks a downhill shot and a joined one does not
note: "The hill at 4,6 is cut off from Legolas by low ground (5.14I). The hill at 10,6 is joined to Haldir by way of 11,7 and 11,6, so he shoots with 2 + 1 dice (5.14)."
map:
  elevated: ["4,8", "4,6", "10,8", "11,7", "11,6", "10,6"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [10, 8], facing: N}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - haldir shoots uruk
expect:
  plays: {2: illegal 5.14I}
  needs: [haldir shooting 3]
---
game: combat-hex
title: An uphill shot passes over ground warriors but not over elevated ones
note: "The goblin on the same ridge hides the uruk from Haldir (5.11). Gimli on the ground does not hide the elevated orc from Legolas (5.15), who gets no extra die."
map:
  elevated: ["4,4", "10,5", "10,4"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 3, range: 8, wounds: 3, ap: 3, at: [10, 8], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 5], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [10, 4], facing: S}
play:
  - good action phase
  - haldir shoots uruk
  - legolas shoots orc
expect:
  plays: {2: illegal 5.11|5.15}
  needs: [legolas shooting 2]
---
game: combat-hex
title: A second hill does not block an uphill shot
note: "High ground blocks between two ground models (5.12) and for a shot downhill (5.14I), but no rule makes it block a ground archer whose target is elevated."
map:
  elevated: ["4,6", "4,4"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  needs: [legolas shooting 2]
  open-points: [los-uphill]
---
game: combat-hex
title: Expert Marksman does not see through hills or walls
note: "The ability removes only models from the sight line (8.24). The hill still hides the orc (5.12) and the walled pillar the uruk (5.10), but the goblin behind Gimli can be shot."
map:
  elevated: ["4,5"]
  impassable: ["6,6 N", "6,6 NE", "6,6 SE", "6,6 S", "6,6 SW", "6,6 NW"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, abilities: [Expert Marksman 1], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [8, 4], facing: S}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [2, 6], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [0, 4], facing: S}
play:
  - good action phase
  - legolas uses Expert Marksman
  - legolas shoots orc
  - legolas shoots uruk
  - legolas shoots goblin
  - legolas rolls 2 6 for shooting
  - legolas rolls 5 for damage
expect:
  plays: {3: illegal 5.12, 4: illegal 5.10|5.09}
  models: {legolas: {ap: 2}, goblin: {wounds: 1}, orc: {wounds: 2}, uruk: {wounds: 2}}
---
game: combat-hex
title: A Large model cannot shoot from the kill zone of another Large model
note: "The ent faces away, but its kill zone covers every adjacent hex, and the leave to shoot holds only against smaller foes (8.46, 5.02)."
attacker: evil
models:
  troll: {side: evil, attacks: 4, toughness: 5, move: 4, shots: 2, range: 6, wounds: 5, ap: 2, abilities: [Large], at: [4, 4], facing: S}
  ent: {side: good, type: hero, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 3, abilities: [Large], at: [4, 3], facing: N}
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
play:
  - evil action phase
  - troll shoots legolas
expect:
  plays: {2: illegal 5.02|8.46}
  models: {legolas: {wounds: 3}}
---
game: combat-hex
title: A Large model blocks sight from high ground
note: "The troll on the ground hides the orc even from the hill (8.46). The troll itself is shot with 2 + 1 dice (5.14), and the goblin before it gives no cover against an elevated archer, so both 5s hit."
map:
  elevated: ["4,8"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  goblin: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: S}
  troll: {side: evil, attacks: 4, toughness: 5, move: 4, wounds: 5, ap: 2, abilities: [Large], at: [4, 4], facing: S}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 2], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - legolas shoots troll
  - legolas rolls 2 5 5 for shooting
  - legolas rolls 4 5 for damage
expect:
  plays: {2: illegal 8.46|5.11}
  models: {troll: {wounds: 4}, orc: {wounds: 2}}
---
game: combat-hex
title: Foot soldiers block sight neither to nor from cavalry
note: "Gimli and the orc stand between the two, yet Legolas shoots the warg with no cover and the warg shoots back (8.10)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: S}
  warg: {side: evil, attacks: 2, toughness: 4, move: 6, shots: 1, range: 6, wounds: 3, ap: 2, abilities: [Cavalry], at: [4, 3], facing: S}
play:
  - good action phase
  - legolas shoots warg
  - legolas rolls 2 5 for shooting
  - legolas rolls 4 for damage
  - evil action phase
  - warg shoots legolas
  - warg rolls 5 for shooting
  - warg rolls 6 for damage
expect:
  models: {warg: {wounds: 2}, legolas: {wounds: 2}}
---
game: combat-hex
title: A shot from the hill frees a pinned archer and clears his sight
note: "Haldir cannot shoot while the orc faces him (5.02). Legolas turns and kills it over the head of Gimli with 2 + 1 dice (5.08, 5.14); it goes at once (5.22), and Haldir shoots through its hex across rubble, where only the 6 hits (5.17I)."
map:
  elevated: ["8,5"]
  rough: ["4,5 NW", "4,5 N", "4,5 NE", "3,4 N", "5,4 N"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [8, 5], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 3, at: [6, 6], facing: N}
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 3, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2, at: [4, 7], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 2], facing: S}
play:
  - good action phase
  - haldir shoots orc
  - legolas turns SW
  - legolas shoots orc
  - legolas rolls 2 3 5 for shooting
  - legolas rolls 4 for damage
  - haldir shoots uruk
  - haldir rolls 5 5 6 for shooting
  - haldir rolls 4 for damage
expect:
  plays: {2: illegal 5.02}
  models: {orc: {removed: true}, uruk: {wounds: 1}, legolas: {facing: SW}}
---
game: combat-hex
title: Walls on the near sides of its own hex hide a target and walls behind it do not
note: "The four near corners of the orc lie on its walls and are reached from outside them, and the two far corners lie behind the walls (5.10, 5.121). The uruk is walled only at the back, so its two nearest corners are in plain sight."
map:
  impassable: ["4,4 SE", "4,4 S", "4,4 SW", "6,4 NW", "6,4 N", "6,4 NE"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 4], facing: S}
play:
  - good action phase
  - legolas shoots orc
  - legolas shoots uruk
expect:
  plays: {2: illegal 5.10|5.09|5.121}
  needs: [legolas shooting 2]
---
game: combat-hex
title: A wall between neighbours stops the arrow as well as the kill zone
note: "The wall keeps Legolas out of the kill zone of the orc (4.09), so 5.02 does not apply. But both his front corners are ends of that wall, and any pair of lines to the orc has one along it or beyond it (5.10, 5.121)."
map:
  impassable: ["4,8 N"]
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, shots: 2, range: 8, wounds: 3, ap: 3, at: [4, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: S}
play:
  - good action phase
  - legolas shoots orc
expect:
  plays: {2: illegal 5.10|5.09|5.121}
  models: {orc: {wounds: 2}}
---
game: combat-hex
title: A line lying on a wall spoils the only pair
note: "Both archers look through the same gap, but the first has a third wall that lies along his lines to two corners. The corners left to him are not neighbours, while the second archer's line merely grazes a tip."
map: {impassable: ["4,6 N", "4,6 SE", "5,6 N", "14,6 N", "15,6 N"]}
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 4], facing: S}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [15, 4], facing: S}
play:
  - good action phase
  - elf1 shoots orc1
  - elf2 shoots orc2
expect:
  plays: {2: illegal 5.10|5.121}
  needs: [elf2 shooting 2]
---
game: combat-hex
title: One wall across the lane can be seen past, but three joined walls cannot
note: "Past a lone wall, one line touches its tip and the line to the next corner clears it. With a wing on each end, every line crosses a wall or passes through a joint."
map: {impassable: ["4,5 N", "4,5 NE", "4,5 NW", "14,5 N"]}
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 3], facing: S}
play:
  - good action phase
  - elf1 shoots orc1
  - elf2 shoots orc2
expect:
  plays: {2: illegal 5.10|5.09}
  needs: [elf2 shooting 2]
---
game: combat-hex
title: The seam between two touching friends is no gap
note: "The first archer's best line runs on the side that his two friends share. The second has a friend on each flank of an empty lane, and shoots down it."
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: NE}
  man1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 7], facing: N}
  man2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [6, 8], facing: N}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 8], facing: N}
  man3: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [13, 6], facing: N}
  man4: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [15, 6], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 4], facing: S}
play:
  - good action phase
  - elf1 shoots orc1
  - elf2 shoots orc2
expect:
  plays: {2: illegal 5.11|5.121}
  needs: [elf2 shooting 2]
---
game: combat-hex
title: One ledge lets a shot through and a second stops it
note: "Two ledges run right across the lane. The far orc is behind both, and the near one stands between them, to one side."
map: {ledge: ["3,7 N", "4,7 NW", "4,7 N", "4,7 NE", "5,7 N", "3,4 N", "4,4 NW", "4,4 N", "4,4 NE", "5,4 N"]}
models:
  elf: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 9], facing: N}
  far: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 2], facing: S}
  near: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [5, 5], facing: S}
play:
  - good action phase
  - elf shoots far
  - elf shoots near
expect:
  plays: {2: illegal 4.041}
  needs: [elf shooting 2]
---
game: combat-hex
title: A ridge that bends back to the archer does not block him
note: "Each archer looks over a dip and then a high hex. Only the second one's high hex is joined to his own, so he alone shoots, with the extra die."
map: {elevated: ["4,8", "4,6", "14,8", "15,7", "15,6", "14,6"]}
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 3], facing: S}
play:
  - good action phase
  - elf1 shoots orc1
  - elf2 shoots orc2
expect:
  plays: {2: illegal 5.14I}
  needs: [elf2 shooting 3]
---
game: combat-hex
title: Between hilltops only a warrior on high ground blocks
note: "A friend on the middle hill blocks the first archer. The second looks over an empty hill and a friend on the ground, and gains no die against a raised target."
map: {elevated: ["4,8", "4,6", "4,3", "14,8", "14,6", "14,3"]}
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: N}
  man1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 8], facing: N}
  man2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 7], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 3], facing: S}
play:
  - good action phase
  - elf1 shoots orc1
  - elf2 shoots orc2
expect:
  plays: {2: illegal 5.11|5.14}
  needs: [elf2 shooting 2]
---
game: combat-hex
title: A troll on the ground blocks the shot down but not the shot up
note: "The elf on the hill cannot see the orc past the Large model. The orc shoots back along the same lane, since nothing on the ground blocks an uphill shot."
map: {elevated: ["4,9"]}
models:
  elf: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 9], facing: N}
  troll: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 6], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 3], facing: S}
play:
  - good action phase
  - elf shoots orc
  - evil action phase
  - orc shoots elf
expect:
  plays: {2: illegal 8.46|5.11}
  needs: [orc shooting 2]
---
game: combat-hex
title: Rough lines give cover only when they touch neither base
note: "The first archer's rough lines are all sides of his own hex or his target's, so both 5s hit. The second fires over rubble in the open, where only the 6 and the converted 1 hit."
map: {rough: ["4,8 N", "4,4 S", "4,4 SE", "4,4 SW", "13,6 N", "14,6 NW", "14,6 N", "14,6 NE", "15,6 N"]}
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [4, 8], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, at: [4, 4], facing: S}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 4, range: 8, at: [14, 8], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 2, at: [14, 3], facing: S}
play:
  - good action phase
  - elf1 shoots orc1
  - elf1 rolls 5 5 for shooting
  - elf1 rolls 4 2 for damage
  - elf2 shoots orc2
  - elf2 rolls 1 5 5 6 for shooting
  - elf2 converts a glancing blow
expect:
  needs: [elf2 damage 2]
  models: {orc1: {wounds: 2}, elf2: {ap: 1}}
  cites: ["5.17I"]
---
game: combat-hex
title: A Large model shoots backwards over the warrior who is fighting it
note: "The first troll is in a small model's kill zone and its target is behind both of them, none of which stops it. The second stands in an Ent's kill zone and may not shoot."
models:
  troll1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 2, shots: 2, range: 8, abilities: [Large], covers: [N], at: [4, 4], facing: N}
  guard: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 5], facing: N}
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 8], facing: N}
  troll2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 2, shots: 2, range: 8, abilities: [Large], covers: [N], at: [14, 4], facing: N}
  ent: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [14, 6], facing: N}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 0], facing: S}
play:
  - evil action phase
  - troll2 shoots elf2
  - troll1 shoots elf1
expect:
  plays: {2: illegal 5.02|8.46}
  needs: [troll1 shooting 2]
---
game: combat-hex
title: A screen gives a Large target cover from the ground but not from a hill
note: "The Expert Marksman on the ground still needs 6s through the orc, so he scores one hit. The archer on the hill has three dice and hits on 5s."
map: {elevated: ["14,9"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 3, range: 8, abilities: [Expert Marksman 1], at: [4, 9], facing: N}
  orc1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: S}
  troll1: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 4], facing: N}
  elf: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 9], facing: N}
  orc2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 7], facing: S}
  troll2: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [14, 4], facing: N}
play:
  - good action phase
  - legolas uses Expert Marksman
  - legolas shoots troll1
  - legolas rolls 5 5 6 for shooting
  - legolas rolls 5 for damage
  - elf shoots troll2
  - elf rolls 5 5 6 for shooting
expect:
  needs: [elf damage 3]
  models: {troll1: {wounds: 4}, legolas: {ap: 1}}
---
game: combat-hex
title: Cavalry is seen over foot, is reached at its rear hex and blocks with it
note: "A warg's rear hex at 14,6 hides the orc from the first elf. The second elf has range 4, which just reaches another warg's rear hex, and the man between does not block."
models:
  elf1: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 8, at: [14, 8], facing: N}
  warg1: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Cavalry], at: [15, 5], facing: NE}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [14, 3], facing: S}
  elf2: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 2, range: 4, at: [4, 8], facing: N}
  man: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: N}
  warg2: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Cavalry], at: [4, 3], facing: N}
play:
  - good action phase
  - elf1 shoots orc
  - elf2 shoots warg2
expect:
  plays: {2: illegal 5.11}
  needs: [elf2 shooting 2]
---
game: combat-hex
title: Expert Marksman with Arrow Flurry sees past a troll but not past a hill
note: "The dice may go to the orc behind the troll. They may not go to the one behind the hill, the one behind Legolas or the one out of range."
map: {elevated: ["6,7", "6,6", "5,7"]}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 4, shots: 2, range: 7, abilities: [Expert Marksman 1, Arrow Flurry 2], at: [4, 9], facing: N}
  troll: {side: evil, attacks: 2, toughness: 6, move: 4, wounds: 5, ap: 2, abilities: [Large], covers: [N], at: [4, 6], facing: N}
  screened: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 3], facing: S}
  hidden: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [7, 4], facing: S}
  behind: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 12], facing: N}
  distant: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 1], facing: S}
play:
  - good action phase
  - legolas uses Expert Marksman
  - legolas uses Arrow Flurry
  - legolas shoots
  - legolas rolls 5 6 2 3 for shooting
  - legolas rolls 4 6 for damage
  - good assigns 4 to hidden
  - good assigns 4 to behind
  - good assigns 4 to distant
  - good assigns 4 6 to screened
expect:
  plays: {7: illegal 5.12|8.20, 8: illegal 5.07|8.20, 9: illegal 5.06|8.20}
  models: {screened: {removed: true}, hidden: {wounds: 2}, troll: {wounds: 5}, legolas: {ap: 1}}
