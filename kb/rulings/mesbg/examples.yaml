game: mesbg
title: A printed row gives Faramir each of his eleven figures
note: "Example faramir-profile, p. 7. The row is read from Move to Courage, with Fight and Shoot sharing a column, and a Hero's three stores come last."
models:
  faramir: {side: good, profile: 6 5/3+ 4 5 2 2 6 3 3 2, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
expect:
  models: {faramir: {type: hero, move: 6, fight: 5, shoot: 3, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 6, might: 3, will: 3, fate: 2}}
---
game: mesbg
title: A D3 is 1 on a 1 or 2, 2 on a 3 or 4, and 3 on a 5 or 6
note: "Example d3, p. 15. Each of six Bane Strikes deals D3 Wounds to a different foe with 4, so the Wounds left show what each face is worth."
models:
  slayer: {side: good, profile: 6 6/3+ 4 5 6 3 6, wargear: [sword], abilities: [Orcbane], contact: [one, two, three, four, five, six]}
  one: {side: evil, profile: 6 3/5+ 3 4 1 4 2, keywords: [Orc]}
  two: {side: evil, profile: 6 3/5+ 3 4 1 4 2, keywords: [Orc]}
  three: {side: evil, profile: 6 3/5+ 3 4 1 4 2, keywords: [Orc]}
  four: {side: evil, profile: 6 3/5+ 3 4 1 4 2, keywords: [Orc]}
  five: {side: evil, profile: 6 3/5+ 3 4 1 4 2, keywords: [Orc]}
  six: {side: evil, profile: 6 3/5+ 3 4 1 4 2, keywords: [Orc]}
play:
  - fight phase
  - given good won the duel
  - slayer rolls 6 for wound on one
  - slayer rolls 1 for Bane Weapons
  - slayer rolls 6 for wound on two
  - slayer rolls 2 for Bane Weapons
  - slayer rolls 6 for wound on three
  - slayer rolls 3 for Bane Weapons
  - slayer rolls 6 for wound on four
  - slayer rolls 4 for Bane Weapons
  - slayer rolls 6 for wound on five
  - slayer rolls 5 for Bane Weapons
  - slayer rolls 6 for wound on six
  - slayer rolls 6 for Bane Weapons
expect:
  models: {one: {wounds: 3}, two: {wounds: 3}, three: {wounds: 2}, four: {wounds: 2}, five: {wounds: 1}, six: {wounds: 1}}
  cites: [d6-d3-2d6]
---
game: mesbg
title: A Goblin adds 1 to its Climb roll
note: "Example goblin-climb, p. 15. Cave Dweller supplies the +1, so a 1 is no fall, a 4 still ends the move, and a 5 counts as the 6 that lets it go on."
priority: evil
models:
  low: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin], abilities: [Cave Dweller], height: 1}
  middle: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin], abilities: [Cave Dweller], height: 1}
  high: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin], abilities: [Cave Dweller], height: 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - move phase
  - low climbs 1.5
  - low rolls 1 for climb
  - low moves 1
  - middle climbs 1.5
  - middle rolls 4 for climb
  - middle moves 1
  - high climbs 1.5
  - high rolls 5 for climb
  - high moves 1
expect:
  plays: {4: illegal climb-table, 7: illegal climb-table}
  models: {low: {states: [not prone]}}
  cites: [cave-dweller]
---
game: mesbg
title: Adam keeps Priority with 4 against 2, and a tie then hands it to Jay
note: "Example priority, p. 21. Adam plays Good and held Priority: the higher die keeps it, so his Man moves first, and the next turn's tie goes to the side that lacked it."
priority: good
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - priority phase
  - good rolls 4 for priority
  - evil rolls 2 for priority
  - move phase
  - man moves 1
  - orc moves 1
  - end of turn
  - priority phase
  - good rolls 4 for priority
  - evil rolls 4 for priority
expect:
  result: {priority: evil}
  cites: [priority-phase]
---
game: mesbg
title: Frodo goes 4 inches and no further
note: "Example frodo-move, p. 23. His Move of 4 is the most that he can cover in the phase."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - frodo moves 4.5
  - frodo moves 4
expect:
  plays: {2: illegal moving-models}
  models: {frodo: {moved: 4}}
---
game: mesbg
title: Boromir's last 4 inches buy 2 inches of undergrowth
note: "Example difficult-terrain, p. 26. He spends 2 of his 6 inches in the open, and each inch after that costs two."
models:
  boromir: {side: good, profile: 6 6/4+ 4 6 3 3 6 6 1 0, keywords: [Man]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - move phase
  - boromir moves 2
  - boromir moves 2.5 through difficult
  - boromir moves 2 through difficult
expect:
  plays: {3: illegal difficult-terrain|moving-models}
  models: {boromir: {moved: 6}}
  cites: [difficult-terrain]
---
game: mesbg
title: Six Goblins make five Fights, and Evil sends the spare one against Pippin
note: "Example pairing, p. 26. Fights are one against one wherever they can be, which settles all but Goblin E, and Priority lets Evil place that one."
priority: evil
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], contact: [goblin-a]}
  sam: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], contact: [goblin-b, goblin-c]}
  merry: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], contact: [goblin-c]}
  pippin: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], contact: [goblin-d, goblin-e]}
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [goblin-e, goblin-f]}
  goblin-a: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-b: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-c: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-d: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-e: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-f: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - fight phase
  - good pairs goblin-e with aragorn
  - evil pairs goblin-e with pippin
  - fight of pippin
expect:
  plays: {2: illegal pairing-off-fights}
  needs: [pippin duel 1, goblin-d duel 1, goblin-e duel 1]
  result: {combats: [[frodo, goblin-a], [sam, goblin-b], [merry, goblin-c], [pippin, goblin-d, goblin-e], [aragorn, goblin-f]]}
---
game: mesbg
title: Merry crosses the wall on a 3 and stops there
note: "Example jump-merry, p. 28. A 2 to 5 on the Jump table clears the Obstacle, here half an inch thick, but ends the move."
models:
  merry: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], height: 0.75}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - merry moves 1
  - merry jumps 0.5 high 0.5 wide
  - merry rolls 3 for jump
  - merry moves 1
expect:
  plays: {5: illegal jump-table}
  models: {merry: {moved: 1.5, states: [not prone]}}
---
game: mesbg
title: Pippin crosses the wall on a 6 and runs on
note: "Example jump-pippin, p. 28. A 6 on the Jump table leaves him the rest of his 4 inches."
models:
  pippin: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], height: 0.75}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - pippin moves 1
  - pippin jumps 0.5 high 0.5 wide
  - pippin rolls 6 for jump
  - pippin moves 3
  - pippin moves 2.5
expect:
  plays: {5: illegal moving-models}
  cites: [jump-table]
---
game: mesbg
title: Sam stays on the near side of the wall on a 1
note: "Example jump-sam, p. 28. A 1 on the Jump table ends his move with only the inch that took him to the wall."
models:
  sam: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], height: 0.75}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - sam moves 1
  - sam jumps 0.5 high 0.5 wide
  - sam rolls 1 for jump
  - sam moves 1
expect:
  plays: {5: illegal jump-table}
  models: {sam: {moved: 1, states: [not prone]}}
---
game: mesbg
title: Gimli clears the chasm on a 4
note: "Example leap-gimli, p. 29. A 2 to 5 on the Leap table lands him unhurt beyond the gap, here 1.5 inches wide, where his move ends."
models:
  gimli: {side: good, profile: 5 6/4+ 4 8 2 2 6 3 2 2, keywords: [Dwarf], height: 1}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - move phase
  - gimli leaps 1.5
  - gimli rolls 4 for leap
  - gimli moves 1
expect:
  plays: {4: illegal leap-table}
  models: {gimli: {moved: 1.5, wounds: 2, states: [not prone]}}
---
game: mesbg
title: Aragorn reaches the top of the scaffold on a 4
note: "Example climb-aragorn, p. 30. He walks 1 inch and pays 4 for a climb of 2, and a 2 to 5 on the Climb table ends his move at the top."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], height: 1.25}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - move phase
  - aragorn moves 1
  - aragorn climbs 2
  - aragorn rolls 4 for climb
  - aragorn moves 1
expect:
  plays: {5: illegal climb-table}
  models: {aragorn: {moved: 5, states: [not prone]}}
---
game: mesbg
title: Legolas climbs on a 6 and moves on with what little is left
note: "Example climb-legolas, p. 30. The 6 lets him continue, but 1 inch to the foot and a climb of 2 at double cost leave 1 inch of his 6."
models:
  legolas: {side: good, profile: 6 6/3+ 4 4 2 2 6 3 2 3, keywords: [Elf], height: 1.25}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - move phase
  - legolas moves 1
  - legolas climbs 2
  - legolas rolls 6 for climb
  - legolas moves 1.5
  - legolas moves 1
expect:
  plays: {5: illegal moving-models}
  models: {legolas: {moved: 6}}
  cites: [climb-table]
---
game: mesbg
title: Gimli ends Prone at the foot of the scaffold on a 1
note: "Example climb-gimli, p. 30. He fails the Climb from the ground, so there is no height to fall from and no hit to roll."
models:
  gimli: {side: good, profile: 5 6/4+ 4 8 2 2 6 3 2 2, keywords: [Dwarf], height: 1}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - move phase
  - gimli moves 1
  - gimli climbs 2
  - gimli rolls 1 for climb
expect:
  models: {gimli: {wounds: 2, states: [prone]}}
  cites: [climb-table]
---
game: mesbg
title: A ladder of 3 inches costs Frodo 3 inches
note: "Example ladder, p. 31. A ladder asks for no Climb test and no doubled cost."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], height: 0.75}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - frodo climbs ladder 3
expect:
  models: {frodo: {moved: 3}}
  cites: [ladders-ropes-and-similar]
---
game: mesbg
title: Frodo crawls an inch, stands, and has his whole Move next turn
note: "Example crawl, p. 32. Crawling and getting up are all that he can do this turn, and he starts the next on his feet."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], states: [prone]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - frodo moves 1
  - frodo stands up
  - frodo moves 0.5
  - end of turn
  - move phase
  - frodo moves 4
expect:
  plays: {4: illegal crawling}
  models: {frodo: {moved: 4, states: [not prone]}}
---
game: mesbg
title: Legolas hits on a 5 where a 2 misses
note: "Example hit-legolas, p. 35. Shoot 3+ is the least that the die must show, so in the first turn a 2 leads nowhere and in the second the 5 earns a roll To Wound."
models:
  legolas: {side: good, profile: 6 6/3+ 4 4 2 2 6 3 2 3, keywords: [Elf], wargear: [sword, Elf bow], distance: {orc: 12}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - legolas shoots orc
  - legolas rolls 2 for hit
  - end of turn
  - shoot phase
  - legolas shoots orc
  - legolas rolls 5 for hit
expect:
  needs: [legolas wound 1]
  cites: [rolling-to-hit]
---
game: mesbg
title: Legolas may aim at three of the four Orcs
note: "Example sight, p. 36. The judge finds that a hand and a weapon give no sight of Orc D, while A, B and C each show some body or face; he shoots at one of them a turn."
models:
  legolas: {side: good, profile: 6 6/3+ 4 4 2 2 6 3 2 3, keywords: [Elf], wargear: [sword, Elf bow], cannot-see: [orc-d], distance: {orc-a: 10, orc-b: 10, orc-c: 10, orc-d: 10}}
  orc-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  orc-c: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  orc-d: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - legolas shoots orc-d
  - legolas shoots orc-a
  - legolas rolls 1 for hit
  - end of turn
  - shoot phase
  - legolas shoots orc-b through wall
  - legolas rolls 1 for hit
  - end of turn
  - shoot phase
  - legolas shoots orc-c through wall
expect:
  plays: {2: illegal picking-a-target|shooting-line-of-sight|line-of-sight}
  needs: [legolas hit 1]
---
game: mesbg
title: An archer in difficult terrain keeps his shot for a quarter of his Move
note: "Example quarter-move, p. 36. A shooter may use half of Move 6, and at double cost that is 1.5 inches; the archer who goes 1.75 loses his shot."
models:
  steady: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, bow], distance: {orc: 12}}
  hasty: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, bow], distance: {orc: 12}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - steady moves 1.5 through difficult
  - hasty moves 1.75 through difficult
  - shoot phase
  - hasty shoots orc
  - steady shoots orc
expect:
  plays: {5: illegal moving-and-shooting}
  needs: [steady hit 1]
---
game: mesbg
title: Bard's arrow hits the house on a 2
note: "Example in-the-way-house, p. 37. The house is given as a wall, which has the same 4+, and the failed test leaves nothing to roll To Wound."
models:
  bard: {side: good, profile: 6 5/3+ 4 4 3 3 6 3 3 3, keywords: [Man], wargear: [sword, great bow], distance: {orc: 12}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - bard shoots orc through wall
  - bard rolls 5 for hit
  - bard rolls 2 for in-the-way
expect:
  models: {orc: {wounds: 1, removed: false}}
  cites: [in-the-way|in-the-way-chart]
---
game: mesbg
title: Narzug loses the disputed path on a 2 and may pick another target
note: "Example disputed-path, p. 37. On 1 to 3 the opponent chooses the path, here through the two Orcs, so Narzug turns his bow on Radagast instead."
priority: evil
models:
  narzug: {side: evil, profile: 6 4/4+ 4 4 2 2 4 2 1 1, keywords: [Orc], wargear: [sword, Orc bow], distance: {beorn: 12, radagast: 9}}
  orc-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster]}
  radagast: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard]}
play:
  - shoot phase
  - narzug rolls 2 for path
  - narzug shoots radagast
expect:
  needs: [narzug hit 1]
  cites: [models-in-the-way-disputed-path]
---
game: mesbg
title: Fimbul's shot at Thorin hits the nearer Orc
note: "Example into-combat, p. 39. A 1 to 3 on the test for a shot into a Fight finds the shooter's closest friend in it, and a 5 then wounds Defence 4."
priority: evil
models:
  fimbul: {side: evil, profile: 6 5/4+ 4 5 3 2 4 3 1 1, keywords: [Orc], wargear: [sword, Orc bow], distance: {thorin: 9, near: 8, far: 10}}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [near, far]}
play:
  - shoot phase
  - fimbul shoots thorin
  - fimbul rolls 6 for hit
  - fimbul rolls 2 for in-the-way
  - fimbul rolls 5 for wound on near
expect:
  models: {near: {removed: true}, far: {removed: false}, thorin: {wounds: 2}}
  cites: [shooting-at-models-engaged-in-combat]
---
game: mesbg
title: Shoot 4+ needs a 5 after moving
note: "Example moved-general, p. 39. Moving makes the shot one harder, so the first archer's 4 misses and only the second has a roll To Wound."
models:
  first: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, bow], moved: 2, distance: {orc: 12}}
  second: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, bow], moved: 2, distance: {orc: 12}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - first shoots orc
  - first rolls 4 for hit
  - second shoots orc
  - second rolls 5 for hit
expect:
  needs: [second wound 1]
  cites: [moving-and-shooting-penalty]
---
game: mesbg
title: Kili needs a 4 after moving and rolls it
note: "Example moved-kili, p. 39. His Shoot 3+ becomes 4+ in a turn in which he has moved, which the 4 just meets."
models:
  kili: {side: good, profile: 5 4/3+ 4 5 2 2 5 2 1 2, keywords: [Dwarf], wargear: [sword, Dwarf bow], moved: 2, distance: {goblin: 10}}
  goblin: {side: evil, profile: 5 2/5+ 3 3 1 1 2, keywords: [Goblin]}
play:
  - shoot phase
  - kili shoots goblin
  - kili rolls 4 for hit
expect:
  needs: [kili wound 1]
  cites: [moving-and-shooting-penalty]
---
game: mesbg
title: Kili's 6 slays the Defence 3 Goblin
note: "Example wound-kili, p. 40. Strength 3 against Defence 3 needs a 4, and the Goblin has one Wound. Two more Dwarves show the threshold: a 3 fails and a 4 slays."
models:
  kili: {side: good, profile: 5 4/3+ 4 5 2 2 5 2 1 2, keywords: [Dwarf], wargear: [sword, Dwarf bow], distance: {goblin: 10}}
  dwarf-a: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf], wargear: [axe, Dwarf bow], distance: {goblin: 10}}
  dwarf-b: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf], wargear: [axe, Dwarf bow], distance: {other: 10}}
  goblin: {side: evil, profile: 5 2/5+ 3 3 1 1 2, keywords: [Goblin]}
  other: {side: evil, profile: 5 2/5+ 3 3 1 1 2, keywords: [Goblin]}
play:
  - shoot phase
  - dwarf-a shoots goblin
  - given dwarf-a scored 1 hit
  - dwarf-a rolls 3 for wound on goblin
  - dwarf-b shoots other
  - given dwarf-b scored 1 hit
  - dwarf-b rolls 4 for wound on other
  - kili shoots goblin
  - given kili scored 1 hit
  - kili rolls 6 for wound on goblin
expect:
  models: {goblin: {wounds: 0, removed: true}, other: {removed: true}}
  cites: [to-wound-chart]
---
game: mesbg
title: Frodo's 5 beats the Goblin's 2
note: "Example duel, p. 43. The higher die takes the Duel, so the Goblin Backs Away and Frodo has the Strike."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], contact: [goblin]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - fight phase
  - frodo rolls 5 for duel
  - goblin rolls 2 for duel
expect:
  needs: [frodo wound 1]
  result: {duels: [good]}
  cites: [duel-roll, loser-backs-away]
---
game: mesbg
title: Frodo wins at 3 all by his higher Fight
note: "Example drawn-duel, p. 44. Level dice go to the better Fight value, 3 against 2, with no roll-off."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], contact: [goblin]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - fight phase
  - frodo rolls 3 for duel
  - goblin rolls 3 for duel
expect:
  needs: [frodo wound 1]
  result: {duels: [good]}
  cites: [drawn-combats]
---
game: mesbg
title: Eomer duels with three dice against the Uruk-hai's one
note: "Example duel-dice, p. 44. A model has a Duel die for each of its Attacks."
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 3 3 5 3 3 3, keywords: [Man], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - fight of eomer
expect:
  needs: [eomer duel 3, uruk duel 1]
  cites: [duel-multiple-attacks]
---
game: mesbg
title: Gothmog loses and Backs Away before Aragorn Strikes
note: "Example back-away, p. 44. He has room for the inch, in a direction left to his player, so he is not Trapped and faces three Strikes."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [gothmog]}
  gothmog: {side: evil, profile: 6 5/5+ 4 6 3 3 5 3 3 3, keywords: [Orc]}
play:
  - fight phase
  - aragorn rolls 2 3 6 for duel
  - gothmog rolls 1 4 4 for duel
expect:
  needs: [aragorn wound 3]
  models: {gothmog: {states: [not trapped]}}
  result: {duels: [good]}
  cites: [loser-backs-away]
---
game: mesbg
title: Bombur goes over the edge, takes the Strikes and then the fall
note: "Example ledge, p. 45. He did give ground, so each Goblin has a single Strike; a drop of 2 inches, one more than his height, then brings two Strength 3 hits, of which the 5 wounds."
models:
  bombur: {side: good, profile: 5 3/4+ 4 4 1 3 4 1 1 0, keywords: [Dwarf], height: 1, contact: [goblin-a, goblin-b]}
  goblin-a: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-b: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - fight phase
  - bombur rolls 2 for duel
  - goblin-a rolls 5 for duel
  - goblin-b rolls 1 for duel
  - goblin-a rolls 5 for wound on bombur
  - goblin-b rolls 4 for wound on bombur
  - bombur falls 2
  - bombur rolls 2 5 for wound on bombur
expect:
  models: {bombur: {wounds: 1, states: [prone]}}
  result: {duels: [evil]}
  cites: [falling]
---
game: mesbg
title: On a Trapped foe one Attack is one pair of Strikes and two are two pairs
note: "Example trapped-general, p. 47. Every die here wounds, so the Man takes 2 Wounds from the brute and the captain takes 4."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [brute]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4, keywords: [Man], contact: [brute]}
  brute: {side: evil, profile: 6 4/5+ 4 5 1 7 3, keywords: [Orc], states: [trapped]}
play:
  - fight phase
  - given good won the duel
  - man rolls 6 6 for wound on brute
  - captain rolls 6 6 for wound on brute
  - captain rolls 6 6 for wound on brute
expect:
  models: {brute: {wounds: 1}}
  cites: [striking-a-trapped-model]
---
game: mesbg
title: Gandalf's one Attack is two Strikes on the Trapped Goblin
note: "Example trapped-gandalf, p. 47. The Goblin loses with no room to retreat, which doubles the dice against it."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], contact: [goblin]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin], states: [trapped]}
play:
  - fight phase
  - gandalf rolls 4 for duel
  - goblin rolls 3 for duel
expect:
  needs: [gandalf wound 2]
  cites: [striking-a-trapped-model]
---
game: mesbg
title: Aragorn's Attacks are pairs on the Trapped Uruk-hai and single dice on the other
note: "Example trapped-mixed, p. 47. He places each Attack after seeing the last: a pair fails, a second pair slays the Trapped foe, and the third Attack is one die."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [pinned, free]}
  pinned: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], states: [trapped]}
  free: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], states: [charged]}
play:
  - fight phase
  - aragorn rolls 1 3 6 for duel
  - pinned rolls 4 for duel
  - free rolls 5 for duel
  - aragorn rolls 2 4 for wound on pinned
  - aragorn rolls 1 5 for wound on pinned
expect:
  needs: [aragorn wound 1]
  models: {pinned: {removed: true}, free: {removed: false}}
  cites: [striking-a-trapped-model]
---
game: mesbg
title: The Goblin may not cross the wall within an inch of Frodo
note: "Example barrier-zone, p. 48. Frodo's Control Zone reaches over the wall that he defends, so the Goblin must Charge him or, as here, jump further along."
priority: evil
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], defending: wall, height: 0.75, barrier-height: 0.5}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin], height: 1}
play:
  - move phase
  - goblin jumps over wall 0.5 high past frodo
  - goblin jumps over wall 0.5 high
expect:
  plays: {2: illegal barriers|control-zones}
  needs: [goblin jump 1]
---
game: mesbg
title: Faramir fights three attackers singly, in the order that Evil picks
note: "Example barrier-queue, p. 50. Each attacker over the wall has a Duel of its own, and Evil starts with Gothmog although Good has Priority."
models:
  faramir: {side: good, profile: 6 5/3+ 4 5 2 2 6 3 3 2, keywords: [Man], defending: wall, contact: [orc-a, orc-b, gothmog]}
  orc-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], states: [charged]}
  orc-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], states: [charged]}
  gothmog: {side: evil, profile: 6 5/5+ 4 6 3 3 5 3 3 3, keywords: [Orc], states: [charged]}
play:
  - fight phase
  - fight of gothmog
  - faramir rolls 2 4 for duel
  - gothmog rolls 1 3 6 for duel
  - gothmog rolls 1 2 3 for in-the-way
  - fight of orc-b
  - faramir rolls 3 6 for duel
  - orc-b rolls 5 for duel
  - faramir rolls 2 4 for wound on orc-b
  - fight of orc-a
  - faramir rolls 1 2 for duel
  - orc-a rolls 3 for duel
  - orc-a rolls 3 for in-the-way
expect:
  models: {faramir: {wounds: 2}, orc-b: {removed: true}}
  result: {duels: [evil, good, evil]}
  cites: [fighting-multiple-opponents-over-a-barrier]
---
game: mesbg
title: Merry totals 11 and charges the Troll
note: "Example courage-merry, p. 53. Dice of 3 and 4 with Courage 4 pass the 10 that Terror asks for."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], contact: [troll]}
  merry: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], distance: {troll: 3}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Troll, Monster], abilities: [Terror], base: 50}
play:
  - move phase
  - merry charges troll
  - merry rolls 3 4 for courage
expect:
  models: {merry: {states: [charged]}}
  cites: [terror, taking-courage-tests]
---
game: mesbg
title: Pippin totals 7 and can neither Charge nor move
note: "Example courage-pippin, p. 53. Dice of 1 and 2 with Courage 4 fall short of 10, and a failed Terror test costs the whole move."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], contact: [troll]}
  pippin: {side: good, profile: 4 3/3+ 2 3 1 1 4 0 0 1, keywords: [Hobbit], distance: {troll: 3}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Troll, Monster], abilities: [Terror], base: 50}
play:
  - move phase
  - pippin charges troll
  - pippin rolls 1 2 for courage
  - pippin moves 1
expect:
  plays: {2: cancelled terror, 4: illegal terror}
  models: {pippin: {moved: 0, removed: false, states: [not charged]}}
---
game: mesbg
title: Aragorn charges a second Ringwraith with no second Terror test
note: "Example terror-repeat, p. 54. He passed a test for Terror earlier in the turn, so the Charge from his Heroic Combat leads straight to a Duel."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], distance: {wraith-a: 3, wraith-b: 5}}
  wraith-a: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, keywords: [Spirit, Ringwraith], abilities: [Terror]}
  wraith-b: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, keywords: [Spirit, Ringwraith], abilities: [Terror]}
play:
  - move phase
  - aragorn charges wraith-a
  - aragorn rolls 3 3 for courage
  - fight phase
  - aragorn calls Heroic Combat
  - aragorn rolls 2 3 6 for duel
  - wraith-a rolls 4 for duel
  - aragorn rolls 2 3 6 for wound on wraith-a
  - given aragorn 2 from wraith-b
  - aragorn charges wraith-b
  - fight of aragorn
expect:
  needs: [aragorn duel 3, wraith-b duel 1]
  models: {wraith-a: {removed: true}}
  cites: [taking-multiple-courage-tests]
---
game: mesbg
title: A force of 50 holds at 25 losses and is Broken at 26
note: "Example break-even, p. 54. The Break Point is 25, and the losses must be more than that."
armies: {good: {started: 50, lost: 25}, evil: {started: 50, lost: 26}}
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - man moves 3
  - orc moves 3
expect:
  plays: {3: unreached}
  needs: [orc courage 2]
  result: {broken: [evil]}
  cites: [break-point|broken-force]
---
game: mesbg
title: A force of 13 holds at 6 losses and is Broken at 7
note: "Example break-odd, p. 54. The Break Point of 6.5 is not rounded, so the seventh loss is the first to pass it."
armies: {good: {started: 13, lost: 6}, evil: {started: 13, lost: 7}}
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - man moves 3
  - orc moves 3
expect:
  plays: {3: unreached}
  needs: [orc courage 2]
  result: {broken: [evil]}
  cites: [break-point|broken-force]
---
game: mesbg
title: Thirty Scouts who have lost 16 start the turn Broken
note: "Example broken, p. 55. Their Break Point is 15, so a Scout owes a Courage test before it moves."
priority: evil
armies: {good: {started: 9, lost: 0}, evil: {started: 30, lost: 16}}
models:
  scout: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man]}
play:
  - move phase
  - scout moves 3
expect:
  plays: {2: unreached}
  needs: [scout courage 2]
  result: {broken: [evil]}
  cites: [broken-force]
---
game: mesbg
title: Eomer's Stand Fast! leaves only the fourth Warrior to test
note: "Example stand-fast, p. 55. He passes and moves, and the three Warriors within 6 inches of where he stops need no roll."
armies: {good: {started: 20, lost: 11}, evil: {started: 20, lost: 0}}
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 3 3 5 3 3 3, keywords: [Man]}
  warrior-a: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  warrior-b: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  warrior-c: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  warrior-d: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - eomer rolls 3 4 for courage
  - eomer moves 3
  - given eomer 2 from warrior-a
  - given eomer 4 from warrior-b
  - given eomer 6 from warrior-c
  - given eomer 7 from warrior-d
  - warrior-a moves 2
  - warrior-b moves 2
  - warrior-c moves 2
  - warrior-d moves 2
expect:
  plays: {11: unreached}
  needs: [warrior-d courage 2]
  cites: [stand-fast]
---
game: mesbg
title: An Orc on a Warg wounds with Strength 4
note: "Example warg-strength, p. 57. Cavalry use the better Strength of rider and mount (p. 62), so a 4 wounds Defence 4 where the Orc alone would need a 5."
models:
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 3, keywords: [Man], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: warg}
play:
  - fight phase
  - ranger rolls 2 for duel
  - orc rolls 5 for duel
  - orc rolls 4 for wound on ranger
expect:
  models: {ranger: {removed: true}}
  cites: [cavalry-and-fights|characteristics-for-mounts]
---
game: mesbg
title: Half an inch of difficult terrain costs a rider 2 inches
note: "Example cavalry-terrain, p. 57. Cavalry pay four times the distance there, which leaves 8 of the horse's 10 inches."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], mount: horse, base: 40}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - knight moves 0.5 through difficult
  - knight moves 8.25
  - knight moves 8
expect:
  plays: {3: illegal cavalry-and-movement|moving-models}
  cites: [cavalry-and-difficult-terrain]
---
game: mesbg
title: Eowyn's last 8 inches take her 2 inches into the rocks
note: "Example cavalry-terrain-eowyn, p. 58. She rides 2 of her horse's 10 inches in the open, and each inch after that costs four."
models:
  eowyn: {side: good, profile: 6 5/4+ 3 5 2 2 5 2 2 2, keywords: [Man], mount: horse, base: 40}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - eowyn moves 2
  - eowyn moves 2.25 through rocks
  - eowyn moves 2 through rocks
expect:
  plays: {3: illegal cavalry-and-difficult-terrain|moving-models}
  models: {eowyn: {moved: 10}}
  cites: [cavalry-and-difficult-terrain]
---
game: mesbg
title: A drop just over the horse's height is one Strength 3 hit on the horse
note: "Example cavalry-descent, p. 58. The drop exceeds the mount's height by less than an inch, so there is one hit; the 4 fails against Defence 4 and Eomer rides on."
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 3 3 5 3 3 3, keywords: [Man], base: 40, height: 1.5, mount: {profile: 10 0/6+ 3 4 0 1 3, height: 1.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - eomer descends 2
  - eomer rolls 4 for wound on eomer-mount
  - eomer moves 2
expect:
  models: {eomer: {wounds: 3, states: [not dismounted, not prone]}, eomer-mount: {wounds: 1, removed: false}}
  cites: [cavalry-descending]
---
game: mesbg
title: Aragorn dismounts in difficult terrain and charges 3 inches
note: "Example dismount, p. 60. On foot the 3 inches cost his Move of 6, where the horse would have paid 12 of its 10."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], mount: horse, terrain: difficult, distance: {gothmog: 3}}
  gothmog: {side: evil, profile: 6 5/5+ 4 6 3 3 5 3 3 3, keywords: [Orc], terrain: difficult}
play:
  - move phase
  - aragorn charges gothmog through difficult
  - aragorn dismounts
  - aragorn charges gothmog through difficult
expect:
  plays: {2: illegal cavalry-and-difficult-terrain|charging-enemies|moving-models}
  models: {aragorn: {moved: 6, states: [dismounted, charged]}}
  cites: [dismounting]
---
game: mesbg
title: Charging riders with 1 and 2 Attacks roll 2 and 3 dice
note: "Example extra-attack, p. 62. Each has charged only Infantry and gains one Attack."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], mount: horse, base: 40, distance: {orc: 6}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], mount: horse, base: 40, distance: {orc: 6}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - knight charges orc
  - captain charges orc
  - fight phase
  - fight of orc
expect:
  needs: [knight duel 2, captain duel 3, orc duel 1]
  cites: [extra-attack]
---
game: mesbg
title: Theoden floors both Orcs and has three pairs of Strikes
note: "Example cavalry-charge, p. 63. The Charge adds a third Attack and knocks the losers Prone, which makes each Attack two dice; none reaches the 5 that he needs."
models:
  theoden: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 1, keywords: [Man], mount: horse, base: 40, distance: {orc-a: 5, orc-b: 5}}
  orc-a: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
play:
  - move phase
  - theoden charges orc-a, orc-b
  - fight phase
  - theoden rolls 1 3 6 for duel
  - orc-a rolls 4 for duel
  - orc-b rolls 5 for duel
  - theoden rolls 2 4 for wound on orc-a
  - theoden rolls 1 3 for wound on orc-a
  - theoden rolls 3 4 for wound on orc-b
expect:
  models: {orc-a: {states: [prone]}, orc-b: {states: [prone]}}
  result: {duels: [good]}
  cites: [extra-attack, knock-to-the-ground]
---
game: mesbg
title: A Warg Rider's Charge leaves Eomer three dice and no knock-down
note: "Example countercharge, p. 63. His foes are no longer all Infantry, so he wins with his plain 3 Attacks and the Orc keeps its feet."
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 3 3 5 3 3 3, keywords: [Man], mount: horse, base: 40, distance: {orc: 5}}
  orc: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: warg, base: 40}
play:
  - move phase
  - eomer charges orc
  - given raider 4 from eomer
  - raider charges eomer
  - fight phase
  - eomer rolls 2 3 6 for duel
  - orc rolls 4 for duel
  - raider rolls 5 for duel
expect:
  needs: [eomer wound 3]
  models: {orc: {states: [not prone]}}
  result: {duels: [good]}
---
game: mesbg
title: A dead rider and another rider's dead Warg are one casualty
note: "Example cavalry-casualty, p. 63. Evil had lost 4 of 10, so the pair makes 5 and the Orc moves untested next turn; its death then makes 6, which breaks the force."
armies: {good: {started: 10, lost: 0}, evil: {started: 10, lost: 4}}
models:
  man-a: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [raider-a]}
  man-b: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [raider-b]}
  raider-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: warg, base: 40}
  raider-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: warg, base: 40}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - fight of man-a
  - man-a rolls 6 for duel
  - raider-a rolls 2 for duel
  - man-a rolls 6 for wound on raider-a
  - raider-a-mount rolls 5 5 for courage
  - fight of man-b
  - man-b rolls 6 for duel
  - raider-b rolls 2 for duel
  - man-b rolls 6 for wound on raider-b-mount
  - raider-b rolls 6 for thrown-rider
  - end of turn
  - move phase
  - orc charges man-b
  - fight phase
  - man-b rolls 6 for duel
  - orc rolls 2 for duel
  - man-b rolls 6 for wound on orc
  - end of turn
expect:
  models: {raider-a: {removed: true}, raider-a-mount: {removed: false}, raider-b: {removed: false}, raider-b-mount: {removed: true}}
  result: {broken: [evil]}
---
game: mesbg
title: Bard has 3 each of Might, Will and Fate
note: "Example bard-stores, p. 65. They are the last three figures of a Hero's row."
models:
  bard: {side: good, profile: 6 5/3+ 4 4 3 3 6 3 3 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
expect:
  models: {bard: {type: hero, might: 3, will: 3, fate: 3}}
---
game: mesbg
title: Bard pays 1 Might to turn a 3 into a pass at the wall
note: "Example might-in-the-way, p. 66. The wall needs a 4, and Might may raise his own In The Way die."
models:
  bard: {side: good, profile: 6 5/3+ 4 4 3 3 6 3 3 3, keywords: [Man], wargear: [sword, great bow], distance: {orc: 12}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - bard shoots orc through wall
  - given bard scored 1 hit
  - bard rolls 3 for in-the-way
  - bard spends 1 Might
expect:
  needs: [bard wound 1]
  models: {bard: {might: 2}}
  cites: [modifying-dice-rolls]
---
game: mesbg
title: Azog outlasts Thorin in the bidding and keeps 1 Might
note: "Example might-bidding, p. 66. Thorin must get ahead each time while Azog need only draw level, and at 6 all Fight 7 beats Fight 6."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [azog]}
  azog: {side: evil, profile: 6 7/5+ 5 5 3 3 5 3 3 1, keywords: [Orc]}
play:
  - fight phase
  - thorin rolls 1 2 3 for duel
  - azog rolls 2 3 4 for duel
  - thorin spends 2 Might
  - azog spends 1 Might
  - thorin spends 1 Might
  - azog spends 1 Might
expect:
  needs: [azog wound 3]
  models: {thorin: {might: 0}, azog: {might: 1}}
  result: {duels: [evil]}
  cites: [modifying-dice-rolls, drawn-combats]
---
game: mesbg
title: Beorn pays 2 Might to draw with Bolg and so wins
note: "Example might-to-tie, p. 67. His 4 becomes a 6, and the draw goes to his higher Fight."
models:
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster], contact: [bolg]}
  bolg: {side: evil, profile: 6 7/5+ 5 7 3 3 5 3 3 1, keywords: [Orc]}
play:
  - fight phase
  - beorn rolls 1 3 4 for duel
  - bolg rolls 2 4 6 for duel
  - beorn spends 2 Might
expect:
  needs: [beorn wound 3]
  models: {beorn: {might: 1}}
  result: {duels: [good]}
  cites: [drawn-combats]
---
game: mesbg
title: Bilbo's Heroic Move goes first, and Evil rolls for the order when Tom answers
note: "Example heroic-move, p. 68. Unanswered, his call moves him and the Dwarf within 6 inches ahead of Evil; next turn Tom calls too, and the side with Priority owes the die."
priority: evil
models:
  bilbo: {side: good, profile: 4 3/3+ 3 3 1 2 5 3 3 3, keywords: [Hobbit], distance: {dwarf: 3}}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf]}
  tom: {side: evil, profile: 6 7/5+ 7 7 3 3 3 3 1 1, keywords: [Troll, Monster], base: 60}
play:
  - move phase
  - bilbo calls Heroic Move
  - bilbo calls With Me!
  - bilbo moves 2
  - dwarf moves 2
  - tom moves 4
  - end of turn
  - priority phase
  - good rolls 2 for priority
  - evil rolls 5 for priority
  - move phase
  - bilbo calls Heroic Move
  - tom calls Heroic Move
expect:
  needs: [evil order 1]
  models: {bilbo: {might: 1}, tom: {might: 2}}
  cites: [heroic-move, with-me]
---
game: mesbg
title: Thorin slays his Goblin in a Heroic Combat and fights another
note: "Example heroic-combat, p. 68. The point of Might buys a move once every foe in his Fight is dead, and a Charge with it starts a new Duel."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [goblin-a], distance: {goblin-b: 3}}
  goblin-a: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  goblin-b: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - fight phase
  - thorin calls Heroic Combat
  - thorin rolls 1 2 5 for duel
  - goblin-a rolls 3 for duel
  - thorin rolls 1 2 5 for wound on goblin-a
  - thorin charges goblin-b
  - fight of thorin
expect:
  needs: [thorin duel 3, goblin-b duel 1]
  models: {thorin: {might: 2}, goblin-a: {removed: true}}
  cites: [heroic-combat]
---
game: mesbg
title: Under Heroic Resolve a model without Will resists with one die, or two if Resistant to Magic
note: "Example resolve-dice, p. 70. Each rule gives one free die, so the Man rolls one and the Hobbit owes two."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic Resolve], distance: {man: 3, hobbit: 3}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], abilities: [Resistant to Magic]}
  wraith-a: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, keywords: [Spirit, Ringwraith], powers: {Transfix: {cast: 3, range: 12}}, distance: {man: 8}}
  wraith-b: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, keywords: [Spirit, Ringwraith], powers: {Transfix: {cast: 3, range: 12}}, distance: {hobbit: 8}}
play:
  - move phase
  - captain calls Heroic Resolve
  - wraith-a casts Transfix on man with 1 Will
  - wraith-a rolls 4 for cast
  - man resists with 0 Will
  - man rolls 5 for resist
  - wraith-b casts Transfix on hobbit with 1 Will
  - wraith-b rolls 4 for cast
  - hobbit resists with 0 Will
expect:
  plays: {3: cancelled resisting-a-magical-power|resist-a-magical-power|heroic-resolve}
  needs: [hobbit resist 2]
  models: {man: {states: [not immobilised]}}
  cites: [heroic-resolve, resistant-to-magic]
---
game: mesbg
title: Grinnah and his Goblins march 8 inches
note: "Example heroic-march, p. 70. Heroic March adds 3 inches to Move 5, for him and for those within 6 inches whom he calls on."
priority: evil
models:
  grinnah: {side: evil, profile: 5 3/5+ 4 4 2 2 3 3 1 1, keywords: [Goblin], abilities: [Heroic March], distance: {goblin: 2}}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf]}
play:
  - move phase
  - grinnah calls Heroic March
  - grinnah calls At The Double!
  - grinnah moves 8.5
  - grinnah moves 8
  - goblin moves 8.5
  - goblin moves 8
expect:
  plays: {4: illegal moving-models|heroic-march, 6: illegal moving-models|at-the-double}
  models: {grinnah: {moved: 8, might: 2}, goblin: {moved: 8}}
  cites: [heroic-march, at-the-double]
---
game: mesbg
title: Tauriel's 1 Might re-rolls failed In The Way tests for her and a Ranger
note: "Example heroic-accuracy, p. 71. Both are covered by her call, so each failure at the wall is rolled again and the arrow goes on."
models:
  tauriel: {side: good, profile: 6 6/3+ 4 5 3 2 6 3 2 2, keywords: [Elf], wargear: [sword, Elf bow], abilities: [Heroic Accuracy], distance: {ranger: 6, orc-a: 12}}
  ranger: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf], wargear: [sword, Elf bow], distance: {orc-b: 12}}
  orc-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - tauriel calls Heroic Accuracy
  - tauriel calls Take Aim!
  - tauriel shoots orc-a through wall
  - tauriel rolls 4 for hit
  - tauriel rolls 2 for in-the-way
  - tauriel rerolls 2 to 4
  - tauriel rolls 5 for wound on orc-a
  - ranger shoots orc-b through wall
  - ranger rolls 3 for hit
  - ranger rolls 3 for in-the-way
  - ranger rerolls 3 to 5
expect:
  needs: [ranger wound 1]
  models: {tauriel: {might: 2}, orc-a: {removed: true}}
  cites: [heroic-accuracy, take-aim]
---
game: mesbg
title: Nori pays 1 Will to pass and charges the Goblin King
note: "Example will-courage, p. 74. A roll of 4 with Courage 5 is one short of 10, and the point makes it up."
models:
  nori: {side: good, profile: 5 5/4+ 4 5 2 2 5 2 1 2, keywords: [Dwarf], distance: {king: 3}}
  king: {side: evil, profile: 6 6/5+ 5 7 3 3 3 3 2 2, keywords: [Goblin, Monster], base: 60, abilities: [Terror]}
play:
  - move phase
  - nori charges king
  - nori rolls 1 3 for courage
  - nori spends 1 Will
expect:
  models: {nori: {will: 0, courage: 5, states: [charged]}}
  cites: [pass-a-courage-test]
---
game: mesbg
title: Kili pays 1 Might to turn a Fate roll of 3 into a save
note: "Example fate-might, p. 75. Fate needs a 4, and Might may raise that die."
priority: evil
models:
  kili: {side: good, profile: 5 4/3+ 4 5 2 2 5 2 1 2, keywords: [Dwarf]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow], distance: {kili: 10}}
play:
  - shoot phase
  - orc shoots kili
  - orc rolls 5 for hit
  - orc rolls 6 for wound on kili
  - kili rolls 3 for fate
  - kili spends 1 Might
expect:
  models: {kili: {wounds: 2, fate: 1, might: 1}}
  cites: [fate]
---
game: mesbg
title: Grinnah saves one of Orcrist's two Strikes and the other slays him
note: "Example fate-bane, p. 75. Orcrist is given as a Goblinbane sword: his one Fate point cancels a whole Strike, and the other's 5 is a D3 of 3 Wounds."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], wargear: [Elven-made sword], abilities: [Goblinbane], contact: [grinnah]}
  grinnah: {side: evil, profile: 5 3/5+ 4 4 2 2 3 3 1 1, keywords: [Goblin], wounds: 3}
play:
  - fight phase
  - given good won the duel
  - thorin rolls 1 5 6 for wound on grinnah
  - grinnah rolls 4 for fate
  - thorin rolls 5 for Bane Weapons
expect:
  models: {grinnah: {wounds: 0, fate: 0, removed: true}}
  cites: [fate, bane-weapons]
---
game: mesbg
title: The Goblin King's Rend wounds Thorin on a 4
note: "Example rend, p. 77. Strength 5 is set against Thorin's Strength 4 in place of his Defence 7, so the 4 wounds and the 3s do not."
models:
  king: {side: evil, profile: 6 6/5+ 5 7 3 3 3 3 2 2, keywords: [Goblin, Monster], base: 60, contact: [thorin]}
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf]}
play:
  - fight phase
  - given evil won the duel
  - king uses Rend on thorin
  - king rolls 3 3 4 for wound on thorin
expect:
  models: {thorin: {wounds: 1}}
  cites: [rend]
---
game: mesbg
title: Beorn hurls an Orc 6 inches and floors it, two more Orcs and an Elf
note: "Example hurl, p. 78. A D3 of 2 and 4 points of Strength make 6 inches, short of a third Orc at 6.5. Against Defence 5 every 4 fails at Strength 3, and only the Strength 6 hit wounds the thrown Orc, which has 2 Wounds here."
models:
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster], contact: [thrown]}
  thrown: {side: evil, profile: 6 3/5+ 4 5 1 2 2, keywords: [Orc], distance: {orc-a: 2, orc-b: 5.5, orc-c: 6.5}}
  orc-a: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc], contact: [elf]}
  orc-c: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf]}
play:
  - fight phase
  - fight of beorn
  - beorn rolls 1 3 6 for duel
  - thrown rolls 4 for duel
  - beorn uses Hurl on thrown through orc-a, orc-b, orc-c
  - beorn rolls 3 for Hurl
  - beorn rolls 4 for wound on orc-a
  - beorn rolls 4 for wound on orc-b
  - beorn rolls 4 for wound on elf
  - beorn rolls 4 4 for wound on thrown
  - beorn rolls 4 for wound on thrown
expect:
  needs: [orc-b duel 1, elf duel 1]
  models: {thrown: {wounds: 1, states: [prone]}, orc-a: {wounds: 1, states: [prone]}, orc-b: {wounds: 1, states: [prone]}, elf: {wounds: 1, states: [prone]}, orc-c: {states: [not prone]}}
  cites: [hurl]
---
game: mesbg
title: A two-handed weapon makes a 3 a 4 and a 4 a 5
note: "Example two-handed, p. 83. Strength 4 needs 4 against Defence 4 and 5 against Defence 5, so with the +1 both dice slay, while a 3 still fails against Defence 5."
models:
  axeman: {side: good, profile: 5 4/4+ 4 6 3 2 4, keywords: [Dwarf], wargear: [two-handed axe], contact: [orc, uruk-a, uruk-b]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  uruk-a: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
  uruk-b: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - given good won the duel
  - axeman rolls 3 for wound on orc
  - axeman rolls 4 for wound on uruk-a
  - axeman rolls 3 for wound on uruk-b
expect:
  models: {orc: {removed: true}, uruk-a: {removed: true}, uruk-b: {removed: false}}
  cites: [two-handed-weapons]
---
game: mesbg
title: Bard rolls three Duel dice and the spearman behind him one
note: "Example spear, p. 84. A spear that touches an Engaged friend lends a single Attack."
models:
  bard: {side: good, profile: 6 5/3+ 4 4 3 3 6 3 3 3, keywords: [Man], contact: [orc-a, orc-b]}
  militia: {side: good, profile: 6 2/4+ 3 4 1 1 3, keywords: [Man], wargear: [spear], contact: [bard]}
  orc-a: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - fight of bard
  - militia supports bard
expect:
  needs: [bard duel 3, militia duel 1, orc-a duel 1, orc-b duel 1]
  cites: [spears]
---
game: mesbg
title: A Captain backed by two pikes has four Duel dice in all
note: "Example pikes, p. 85. He rolls his own two, and a pike may Support through another pike, so each rank adds one."
models:
  captain: {side: evil, profile: 6 5/4+ 5 6 2 2 4 2 1 1, keywords: [Uruk-hai], contact: [man]}
  middle: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], wargear: [pike], contact: [captain]}
  rear: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], wargear: [pike], contact: [middle]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - fight phase
  - fight of captain
  - middle supports captain
  - rear supports captain
expect:
  needs: [captain duel 2, middle duel 1, rear duel 1, man duel 1]
---
game: mesbg
title: A charging lance makes a 2 a 3 and a 4 a 5
note: "Example lance, p. 86. Strength 4 needs 3 against Defence 2 and 5 against Defence 6, so in each pair the higher die wounds with its +1 and the lower does not."
models:
  knight: {side: good, profile: 6 4/4+ 4 6 1 1 3, keywords: [Man], wargear: [lance], mount: horse, base: 40, states: [charged], contact: [ragged, armoured]}
  ragged: {side: evil, profile: 6 3/5+ 3 2 1 2 2, keywords: [Orc]}
  armoured: {side: evil, profile: 6 3/5+ 3 6 1 2 2, keywords: [Orc]}
play:
  - fight phase
  - given good won the duel
  - knight rolls 1 2 for wound on ragged
  - knight rolls 3 4 for wound on armoured
expect:
  models: {ragged: {wounds: 1}, armoured: {wounds: 1}}
  cites: [lances]
---
game: mesbg
title: Aragorn Feints down to Fight 4 and Lurtz may still only Stab
note: "Example feint, p. 86. The 3 is a D3 of 2, but the choice of Special Strike goes by the Fight values at the start, 6 against 5."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], wargear: [sword], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], wargear: [sword]}
play:
  - fight phase
  - aragorn uses Feint
  - aragorn rolls 3 for Feint
  - lurtz uses Feint
  - lurtz uses Stab
expect:
  plays: {4: illegal feint|stab}
  needs: [aragorn duel 3, lurtz duel 2]
  models: {aragorn: {fight: 4}}
---
game: mesbg
title: With Gil-galad in support, the Numenorean, the Troll and the Orc may only Stab
note: "Example stab-only, p. 86. Each has a higher Fight value against him: the Troll's for the Numenorean, and Gil-galad's for the other two."
models:
  numenorean: {side: good, profile: 6 4/4+ 4 4 1 1 4, keywords: [Man], wargear: [sword], contact: [troll, orc]}
  gilgalad: {side: good, profile: 6 9/3+ 4 7 3 3 7 3 3 1, keywords: [Elf], wargear: [Elven-made spear], supporting: numenorean, contact: [numenorean]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], base: 50, wargear: [sword]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword]}
play:
  - fight phase
  - orc uses Feint
  - orc uses Stab
  - numenorean uses Feint
  - numenorean uses Stab
  - troll uses Feint
  - troll uses Stab
expect:
  plays: {2: illegal feint|stab, 4: illegal feint|stab, 6: illegal feint|stab}
  needs: [numenorean duel 1, gilgalad duel 1, troll duel 3, orc duel 1]
---
game: mesbg
title: Gandalf casts Immobilise on a 4 and Grinnah resists on a 5
note: "Example cast-resist, p. 93. The better casting die meets the 3+, but a Resist die at least as high cancels the power, so Grinnah moves."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], powers: {Immobilise: {cast: 3, range: 12}}, distance: {grinnah: 8}}
  grinnah: {side: evil, profile: 5 3/5+ 4 4 2 2 3 3 1 1, keywords: [Goblin]}
play:
  - move phase
  - gandalf casts Immobilise on grinnah with 2 Will
  - gandalf rolls 1 4 for cast
  - grinnah resists with 1 Will
  - grinnah rolls 5 for resist
  - grinnah moves 5
expect:
  plays: {2: cancelled resisting-a-magical-power|resist-a-magical-power}
  models: {gandalf: {will: 4}, grinnah: {will: 0, moved: 5, states: [not immobilised]}}
  cites: [making-a-casting-roll]
---
game: mesbg
title: Gandalf casts Strengthen Will with the 5 of his two dice
note: "Example cast, p. 94. One die at or over the casting value of 4 is enough, and Frodo regains a point of Will."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], powers: {Strengthen Will: {cast: 4, range: 12}}, distance: {frodo: 5}}
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], will: 0/3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - gandalf casts Strengthen Will on frodo with 2 Will
  - gandalf rolls 3 5 for cast
expect:
  models: {gandalf: {will: 4}, frodo: {will: 1}}
  cites: [making-a-casting-roll, strengthen-will]
---
game: mesbg
title: Five Orcs shoot at Bilbo in two batches
note: "Example shots-together, p. 41. Three have a clear shot and two must pass the wall."
priority: evil
models:
  orc-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow]}
  orc-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow]}
  orc-c: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow]}
  orc-d: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow]}
  orc-e: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow]}
  bilbo: {side: good, profile: 4 3/3+ 3 3 1 2 5 3 3 3, keywords: [Hobbit]}
play:
  - shoot phase
  - orc-a, orc-b, orc-c shoot bilbo
  - orc-a rolls 2 for hit
  - orc-b rolls 5 for hit
  - orc-c rolls 6 for hit
  - orc-b rolls 1 for wound on bilbo
  - orc-c rolls 2 for wound on bilbo
  - orc-d, orc-e shoot bilbo through wall
  - orc-d rolls 5 for hit
  - orc-d rolls 2 for in-the-way
  - orc-e rolls 5 for hit
  - orc-e rolls 4 for in-the-way
  - orc-e rolls 5 for wound on bilbo
expect:
  models: {bilbo: {wounds: 1}}
  cites: [taking-shots-together]
---
game: mesbg
title: Frodo totals 15 against one Spectre and passes the second without a roll
note: "Example courage-repeat, p. 54. Dice of 5 and 4 with Courage 6 pass, and one pass covers the same rule for the rest of the turn."
priority: evil
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit]}
  spectre-a: {side: evil, profile: 6 2/4+ 3 5 1 1 6, keywords: [Spirit], profile-rules: [A Fell Light is in Them]}
  spectre-b: {side: evil, profile: 6 2/4+ 3 5 1 1 6, keywords: [Spirit], profile-rules: [A Fell Light is in Them]}
play:
  - move phase
  - frodo takes a Courage test for A Fell Light is in Them
  - frodo rolls 5 4 for courage
  - frodo takes a Courage test for A Fell Light is in Them
expect:
  cites: [taking-multiple-courage-tests]
---
game: mesbg
title: Heroic Strike against a Bat Swarm is added, capped at 10 and then halved
note: "Example strike-bat-swarm, p. 72. Fight 6 and a roll of 6 stop at 10, and half of that is 5."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], abilities: [Heroic Strike], states: [fight-halved], contact: [bats]}
  bats: {side: evil, profile: 12 1/5+ 3 3 2 4 2, profile-rules: [Blinding Swarm]}
play:
  - fight phase
  - thorin calls Heroic Strike
  - thorin rolls 6 for Heroic Strike
expect:
  needs: [thorin duel 3, bats duel 2]
  models: {thorin: {fight: 5, might: 2}}
---
game: mesbg
title: Two wounds from a Morgul blade need two Fate saves
note: "Example fate-morgul, p. 75. One save cancels one Strike, and the other kills outright."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [witchking]}
  witchking: {side: evil, profile: 6 5/4+ 4 8 2 1 6 3 10 3, keywords: [Spirit, Ringwraith], profile-rules: [Morgul blade], states: [slays-outright]}
play:
  - fight phase
  - given evil won the duel
  - witchking rolls 5 6 for wound on aragorn
  - aragorn rolls 4 for fate
expect:
  models: {aragorn: {removed: true}}
---
game: mesbg
title: A Warrior of 7 points costs 8 with a flail for his sword
note: "Example swap-flail, p. 86. A Warrior pays 1 point to change the type of his weapon."
models:
  warrior: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword], points: 7}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - warrior swaps sword for flail
expect:
  models: {warrior: {points: 8}}
  cites: [changing-the-weapons-on-a-model]
---
game: mesbg
title: A High Elf of 9 points costs 10 with an axe for his sword
note: "Example swap-axe, p. 86. A Warrior pays 1 point to change the type of his weapon, whatever its class."
models:
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf], wargear: [Elven-made hand-and-a-half sword], points: 9}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - elf swaps sword for axe
expect:
  models: {elf: {points: 10}}
  cites: [changing-the-weapons-on-a-model]
---
game: mesbg
title: Narzug names Beorn, loses the path on a 2 and then picks another target
note: "Example disputed-path, p. 37. The dispute arises once the target is named."
priority: evil
models:
  narzug: {side: evil, profile: 6 4/4+ 4 4 2 2 4 2 1 1, keywords: [Orc], wargear: [sword, Orc bow], distance: {beorn: 12, radagast: 9}}
  orc-a: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster]}
  radagast: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard]}
play:
  - shoot phase
  - narzug shoots beorn through orc-a, orc-b
  - narzug rolls 2 for path
  - narzug shoots radagast
expect:
  needs: [narzug hit 1]
  cites: [models-in-the-way-disputed-path]
---
game: mesbg
title: Half an inch of difficult terrain is 2 inches moved
note: "Example cavalry-terrain, p. 57. Cavalry pay four times the distance there."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], mount: horse, base: 40}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - knight moves 0.5 through difficult
expect:
  models: {knight: {moved: 2}}
---
game: mesbg
title: A third rank's Duel die cites Pikes
note: "Example pikes, p. 85. Only the rule for pikes lets the rear model Support."
models:
  captain: {side: evil, profile: 6 5/4+ 5 6 2 2 4 2 1 1, keywords: [Uruk-hai], contact: [man]}
  middle: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], wargear: [pike], supporting: captain, contact: [captain]}
  rear: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], wargear: [pike], supporting: captain, contact: [middle]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - fight phase
  - fight of captain
expect:
  needs: [captain duel 2, middle duel 1, rear duel 1, man duel 1]
  cites: [pikes]
---
game: mesbg
title: Sam is pushed into a river, swims on a 3, and has his full Move on a 6 next turn
note: "Example swim, p. 109. A loser who Backs Away into deep water tests at once, and again as his next move begins."
models:
  sam: {side: good, profile: 4 3/3+ 3 3 1 2 5, keywords: [Hobbit], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - sam rolls 2 for duel
  - orc rolls 5 for duel
  - sam backs into the water
  - sam rolls 3 for swim
  - orc rolls 1 for wound on sam
  - move phase
  - sam rolls 6 for swim
  - sam moves 4
expect:
  models: {sam: {removed: false, moved: 4}}
  cites: [swim-chart]
