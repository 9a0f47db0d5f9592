game: mesbg
title: A Broken War Beast and its riders stay without a roll
note: "Only the orc on the ground rolls (p. 80)."
priority: evil
armies: {evil: {started: 20, lost: 11}}
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - archer passes
  - mumak passes
  - chief passes
  - orc rolls 1 2 for courage
expect:
  models: {orc: {removed: true}, archer: {removed: false}, mumak: {removed: false}}
---
game: mesbg
title: The Commander is the Hero, and the beast has only the Brutal Power Attacks that it lists
note: "The Might on the beast does not make it a Hero. It lists Rend, and not Barge (p. 80)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, might: 2, abilities: [Rend], contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - mumak calls Heroic Combat
  - given evil won the duel
  - mumak uses Barge
  - mumak uses Rend on man
  - mumak rolls 3 1 1 for wound on man
expect:
  plays: {2: illegal, 4: illegal war-beasts}
  models: {man: {removed: true}}
---
game: mesbg
title: Cavalry gains no Extra Attack against a War Beast
note: "The beast is a Monster and not Infantry, so the knight rolls one die."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, states: [charged], contact: [mumak]}
play:
  - fight phase
expect:
  needs: [knight duel 1, mumak duel 3]
  open-points: [war-beast-infantry]
---
game: mesbg
title: A slain War Beast drops its crew, and each of them is a casualty
note: "A fall of 3 inches is two hits on a model 1.5 inches tall. Beast and archer make 11 lost of 20, which Breaks the force (pp. 80-81)."
armies: {evil: {started: 20, lost: 9}}
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, wounds: 1/10, howdah-height: 3}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, height: 1.5}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak, height: 1.5}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
play:
  - shoot phase
  - elf shoots mumak
  - elf rolls 3 for hit
  - elf rolls 6 for wound on mumak
  - chief rolls 1 2 for wound on chief
  - archer rolls 5 1 for wound on archer
  - end of turn
expect:
  models: {mumak: {removed: true}, archer: {removed: true}, chief: {wounds: 2, states: [prone]}}
  result: {broken: [evil]}
---
game: mesbg
title: A War Beast steps over 2 inches and takes no terrain test
note: "Page 80 bars higher Obstacles, all four tests, and lying down."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
play:
  - mumak steps over wall 2.5 high
  - mumak jumps
  - mumak leaps
  - mumak climbs
  - mumak climbs ladder 2
  - mumak lies down
  - mumak steps over wall 2 high
expect:
  plays: {1: illegal war-beasts-and-movement, 2: illegal war-beasts-and-movement, 3: illegal war-beasts-and-movement, 4: illegal war-beasts-and-movement, 5: illegal war-beasts-and-movement, 6: illegal war-beasts-and-movement}
---
game: mesbg
title: Woods slow a War Beast and water does not
note: "Two inches of woods cost 4, and the 4 left carry it 4 inches through water with no Swim test (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
play:
  - mumak moves 2 through woods
  - mumak moves 1 through shallow-water
  - mumak moves 3.5 through deep-water
  - mumak moves 3 through deep-water
expect:
  plays: {3: illegal}
  models: {mumak: {moved: 8}}
  open-points: [war-beast-terrain]
---
game: mesbg
title: A War Beast gets nothing from a wall
note: "The man Strikes with no In The Way test (p. 80)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, defending: wall, contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - given good won the duel
expect:
  needs: [man wound 1]
---
game: mesbg
title: Crew stay in the Howdah and on their feet
note: "The archer cannot get off or lie down. The Prone one may not crawl or wait, and stands for half its Move (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  fallen: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak, states: [prone]}
play:
  - archer leaves the howdah
  - archer lies down
  - archer descends 4
  - archer moves 2
  - fallen moves 1
  - fallen passes
expect:
  plays: {1: illegal moving-the-crew, 2: illegal moving-the-crew, 3: illegal moving-the-crew, 5: illegal moving-the-crew, 6: illegal moving-the-crew}
  models: {fallen: {moved: 3, states: [not prone]}}
---
game: mesbg
title: A Commander's Heroic Move takes the beast along
note: "Evil lacks Priority, yet the beast moves and the man still has his turn (p. 80)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - chief calls Heroic Move
  - mumak moves 8
  - man moves 3
expect:
  models: {mumak: {moved: 8}, man: {moved: 3}}
---
game: mesbg
title: A Commander's Heroic March lengthens the Trample
note: "Move 8 and 3 for the March reach a man at 11 inches, and not one at 11.5 (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6, distance: {man: 11, far: 11.5}}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, abilities: [Heroic March]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - chief calls Heroic March
  - mumak tramples far
  - mumak tramples man
  - mumak rolls 4 1 for wound on man
expect:
  plays: {3: illegal}
  models: {man: {removed: true}}
---
game: mesbg
title: A slain Commander is replaced, and the new driver cannot shoot
note: "Evil picks the archer to drive, so only the other may shoot (p. 80)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, wounds: 1/2, fate: 0/1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  second: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - elf shoots chief
  - elf rolls 3 for hit
  - elf rolls 4 for in-the-way
  - elf rolls 5 for wound on chief
  - orc drives
  - archer drives mumak
  - archer shoots elf
  - second shoots elf
  - second rolls 1 for hit
expect:
  plays: {5: illegal the-commander, 7: illegal the-commander}
  models: {chief: {removed: true}}
---
game: mesbg
title: A Trample goes on through the slain and stops at a survivor
note: "The man dies and the captain lives, so the last man is not reached. There is no test for Terror, and no Charge (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6, distance: {man: 2, captain: 5, last: 6}}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Terror]}
  last: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bystander: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - mumak charges man
  - mumak pivots into bystander
  - mumak tramples man, captain, last
  - mumak rolls 4 1 for wound on man
  - mumak rolls 4 3 for wound on captain
  - mumak moves 1
expect:
  plays: {1: illegal trample, 6: illegal}
  models: {man: {removed: true}, captain: {wounds: 1}, last: {removed: false}, bystander: {removed: false}, mumak: {moved: 5, states: [trampled, not charged]}}
  result: {combats: [[mumak, captain]]}
---
game: mesbg
title: A War Beast that sets off goes its whole Move in a straight line
note: "It cannot turn after 3 inches, and covers the other 5 (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
play:
  - mumak moves 3
  - mumak pivots
expect:
  plays: {2: illegal trample}
  models: {mumak: {moved: 8}}
  open-points: [trample-distance]
---
game: mesbg
title: A Trample hits both rider and mount
note: "The horse dies and the rider lives, so he is thrown and the beast stops at him (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
play:
  - mumak tramples knight
  - mumak rolls 3 1 for wound on knight-mount
  - mumak rolls 3 1 for wound on knight
  - knight rolls 6 for thrown-rider
expect:
  models: {knight-mount: {removed: true}, knight: {removed: false}}
  result: {combats: [[mumak, knight]]}
---
game: mesbg
title: A War Beast may trample a friend or stop at one, but cannot stop at an enemy
note: "One orc is run down and the other is spared (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6, distance: {orc: 1, spared: 3, man: 2}}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  spared: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - mumak tramples orc
  - mumak rolls 3 1 for wound on orc
  - mumak halts at man
  - mumak halts at spared
  - mumak tramples man
expect:
  plays: {3: illegal trample, 5: illegal trample}
  models: {orc: {removed: true}, spared: {removed: false}, mumak: {moved: 3}}
---
game: mesbg
title: Two War Beasts that collide take three Strength 9 hits each
note: "Strength 9 wounds Defence 7 on 3+. The Mumak tests for its one Wound, and goes on over the dead beast (pp. 80-81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  beast: {side: good, profile: 8 4/5+ 8 7 1 2 3, keywords: [War Beast], base: 100}
play:
  - mumak tramples beast
  - mumak rolls 3 3 2 for wound on beast
  - mumak rolls 3 2 2 for wound on mumak
  - mumak rolls 3 3 for courage
expect:
  models: {beast: {removed: true}, mumak: {wounds: 9, moved: 8, states: [not spooked]}}
---
game: mesbg
title: A fortification hits back from Defence 9
note: "The Defence 8 fence takes the two Trample hits, and the Defence 9 gate trades three of Strength 9 (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  fence: {side: good, defence: 8, wounds: 1, keywords: [Door]}
  gate: {side: good, defence: 9, wounds: 3, keywords: [Gate]}
play:
  - mumak tramples fence, gate
  - mumak rolls 5 1 for wound on fence
  - mumak rolls 4 3 1 for wound on gate
  - mumak rolls 2 1 1 for wound on mumak
expect:
  models: {fence: {states: [breached]}, gate: {wounds: 2}, mumak: {wounds: 10}}
  result: {combats: []}
---
game: mesbg
title: A War Beast that runs into a fortress wall is hurt and stops
note: "It crosses the hedge, and takes three Strength 9 hits from the wall (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
play:
  - mumak moves 2
  - mumak tramples hedge, fortification
  - mumak rolls 3 2 1 for wound on mumak
  - mumak rolls 6 6 for courage
expect:
  models: {mumak: {wounds: 9, moved: 2}}
---
game: mesbg
title: A Charge pins a War Beast, but cannot reach its crew
note: "The pinned beast cannot Trample. Its archer is in no Fight, and shoots (pp. 80-81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  other: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - man charges archer
  - man charges mumak
  - mumak tramples other
  - archer charges other
  - shoot phase
  - archer shoots other
  - archer rolls 1 for hit
expect:
  plays: {1: illegal shooting-from-a-war-beast, 3: illegal trample, 4: illegal shooting-from-a-war-beast}
---
game: mesbg
title: Transfix on the beast does not stop it
note: "Only the driver matters (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - wizard casts Transfix on mumak with 1 Will
  - wizard rolls 4 for cast
  - mumak moves 8
expect:
  models: {mumak: {moved: 8, states: [immobilised]}}
---
game: mesbg
title: Transfix on the driver stops the beast
note: "A driver who cannot move cannot steer (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - wizard casts Transfix on chief with 1 Will
  - wizard rolls 4 for cast
  - mumak moves 8
expect:
  plays: {3: illegal war-beasts-and-magic}
---
game: mesbg
title: Compel on the driver moves the beast half its Move
note: "It goes up to 4 inches, over its own orc, and no further that turn (pp. 81, 97)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6, distance: {orc: 4, far: 4.5}}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Command: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - wizard casts Compel on chief with 1 Will
  - wizard rolls 4 for cast
  - mumak tramples far
  - mumak tramples orc
  - mumak rolls 3 1 for wound on orc
  - wizard moves 1
  - mumak moves 1
expect:
  plays: {3: illegal, 7: illegal}
  models: {orc: {removed: true}, mumak: {moved: 4}}
---
game: mesbg
title: Compel on the beast neither moves nor holds it
note: "It makes its own whole move afterwards (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Command: {cast: 3, range: 12}}}
play:
  - wizard casts Compel on mumak with 1 Will
  - wizard rolls 4 for cast
  - mumak moves 8
expect:
  models: {mumak: {moved: 8}}
---
game: mesbg
title: Nature's Wrath on a War Beast floors the crew and not the beast
note: "The beast is in range, so its crew are too (p. 81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Nature's Wrath: {cast: 3, range: 12}}, distance: {mumak: 6}}
play:
  - move phase
  - mumak passes
  - wizard casts Nature's Wrath with 1 Will
  - wizard rolls 4 for cast
expect:
  models: {mumak: {states: [not prone]}, chief: {states: [prone]}, archer: {states: [prone]}}
---
game: mesbg
title: Instill Fear drives a War Beast off through its driver
note: "The beast takes no test of its own, and runs when the Commander fails (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Instill Fear: {cast: 3, range: 12}}, distance: {mumak: 3}}
play:
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 4 for cast
  - chief rolls 1 1 for courage
  - mumak moves 1
expect:
  plays: {4: illegal war-beasts-and-magic}
  models: {mumak: {moved: 8}}
---
game: mesbg
title: Sorcerous Blast hurts a War Beast without moving it
note: "No distance is rolled. Strength 5 wounds Defence 7 on 5+ (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Sorcerous Blast: {cast: 3, range: 12}}}
play:
  - wizard casts Sorcerous Blast on mumak with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 5 for wound on mumak
  - mumak rolls 3 3 for courage
expect:
  models: {mumak: {wounds: 9, states: [not prone]}}
---
game: mesbg
title: Call Winds leaves a War Beast where it is
note: "The man who fights it still falls (pp. 81, 97)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Call Winds: {cast: 3, range: 12}}}
play:
  - wizard casts Call Winds on mumak with 1 Will
  - wizard rolls 4 for cast
expect:
  models: {mumak: {states: [not prone]}, man: {states: [prone]}}
  result: {combats: [[mumak, man]]}
---
game: mesbg
title: A blasted archer stays in the Howdah on a 3
note: "He survives the hit and is Prone where he stood (p. 81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, howdah-height: 4}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak, height: 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Sorcerous Blast: {cast: 3, range: 12}}}
play:
  - move phase
  - mumak passes
  - wizard casts Sorcerous Blast on archer with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 3 for wound on archer
  - archer rolls 3 for Sorcerous Blast
expect:
  models: {archer: {states: [prone]}}
---
game: mesbg
title: A blasted archer falls from the Howdah on a 4
note: "A fall of 4 inches is four hits on a model 1 inch tall (pp. 31, 81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, howdah-height: 4}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak, height: 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Sorcerous Blast: {cast: 3, range: 12}}}
play:
  - move phase
  - mumak passes
  - wizard casts Sorcerous Blast on archer with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 3 for wound on archer
  - archer rolls 4 for Sorcerous Blast
expect:
  needs: [archer wound 4]
---
game: mesbg
title: The Howdah is In The Way of its crew and not of the beast
note: "With no number from the profile it stops a 3 (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
  second: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
play:
  - elf shoots archer
  - elf rolls 3 for hit
  - elf rolls 3 for in-the-way
  - second shoots mumak
  - second rolls 3 for hit
expect:
  needs: [second wound 1]
  open-points: [howdah-score]
---
game: mesbg
title: A Howdah uses the In The Way number of its profile
note: "Here that is 5+, which stops a 4."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, howdah-in-the-way: 5}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
play:
  - elf shoots archer
  - elf rolls 3 for hit
  - elf rolls 4 for in-the-way
expect:
  models: {archer: {removed: false}}
---
game: mesbg
title: Crew shoot by their own movement, whatever the beast did
note: "The still archer hits on his usual 4 and the one who walked 3 misses with it. Going further, changing level or driving bars the shot (pp. 80-81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, wargear: [bow]}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  walker: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  runner: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  climber: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - mumak moves 8
  - walker moves 3
  - runner moves 3.5
  - climber climbs up a level
  - shoot phase
  - chief shoots man
  - runner shoots man
  - climber shoots man
  - walker shoots man
  - walker rolls 4 for hit
  - archer shoots man
  - archer rolls 4 for hit
expect:
  plays: {6: illegal the-commander, 7: illegal moving-and-shooting, 8: illegal shooting-from-a-war-beast}
  needs: [archer wound 1]
---
game: mesbg
title: A War Beast that Trampled and wins floors all but a stronger Monster
note: "The Strength 9 Monster and the Strength 10 man fall. The Strength 10 Monster does not (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [trampled], contact: [ent, giant, strongman]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  ent: {side: good, profile: 6 7/4+ 9 8 3 3 6, keywords: [Monster]}
  giant: {side: good, profile: 6 7/4+ 10 8 3 3 6, keywords: [Monster]}
  strongman: {side: good, profile: 6 7/4+ 10 8 3 3 6}
play:
  - fight phase
  - given evil won the duel
expect:
  needs: any
  models: {ent: {states: [prone]}, strongman: {states: [prone]}, giant: {states: [not prone]}}
---
game: mesbg
title: A War Beast that was Charged knocks nobody down
note: "It did not Trample, so the man stands and takes three Strikes (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - given evil won the duel
expect:
  needs: [mumak wound 3]
  models: {man: {states: [not prone]}}
---
game: mesbg
title: A beaten War Beast is never Trapped or Hurled, and the winner Backs Away
note: "The giant makes three Strikes and not six (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [trapped], contact: [giant]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  giant: {side: good, profile: 6 7/4+ 10 8 3 3 6, keywords: [Monster]}
play:
  - fight phase
  - given good won the duel
  - giant uses Hurl on mumak
expect:
  plays: {3: illegal immovable-object}
  needs: [giant wound 3]
  models: {giant: {states: [gave-ground]}}
---
game: mesbg
title: The smaller War Beast Backs Away although it won
note: "See p. 81."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, base: 200, contact: [beast]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  beast: {side: good, profile: 8 4/5+ 8 7 1 2 3, keywords: [War Beast], base: 100}
play:
  - fight phase
  - given good won the duel
expect:
  needs: [beast wound 1]
  models: {beast: {states: [gave-ground]}}
---
game: mesbg
title: A War Beast gives way to a larger model with a like rule
note: "See p. 81."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, base: 200, contact: [giant]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  giant: {side: good, profile: 6 7/4+ 10 8 3 3 6, states: [immovable], base: 250}
play:
  - fight phase
  - given good won the duel
expect:
  needs: [giant wound 3]
  models: {mumak: {states: [gave-ground]}}
---
game: mesbg
title: Of equal War Beasts the Evil one Backs Away on a 3
note: "See p. 81."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, base: 100, contact: [beast]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  beast: {side: good, profile: 8 4/5+ 8 7 1 2 3, keywords: [War Beast], base: 100}
play:
  - fight phase
  - given good won the duel
  - good rolls 3 for Immovable Object
expect:
  needs: [beast wound 1]
  models: {mumak: {states: [gave-ground]}}
---
game: mesbg
title: Of equal War Beasts the Good one Backs Away on a 4
note: "See p. 81."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, base: 100, contact: [beast]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  beast: {side: good, profile: 8 4/5+ 8 7 1 2 3, keywords: [War Beast], base: 100}
play:
  - fight phase
  - given good won the duel
  - good rolls 4 for Immovable Object
expect:
  needs: [beast wound 1]
  models: {beast: {states: [gave-ground]}}
---
game: mesbg
title: A War Beast tests for every Wound on its driver's Courage
note: "On Courage 4 a total of 6 passes and 5 fails. The first pass does not cover the second Wound (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, contact: [captain]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - fight phase
  - given good won the duel
  - captain rolls 6 6 for wound on mumak
  - mumak rolls 3 3 for courage
  - mumak rolls 3 2 for courage
expect:
  models: {mumak: {wounds: 8, states: [spooked]}}
  open-points: [stampede-repeats]
---
game: mesbg
title: A failed test gives the opponent the next move, and silences the crew for that turn
note: "The archer still shoots in the turn of the Wound. Next turn Good runs the beast over an orc before the elf moves, and the archer cannot shoot. The turn after, he can (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - elf shoots mumak
  - elf rolls 3 for hit
  - elf rolls 6 for wound on mumak
  - mumak rolls 1 1 for courage
  - archer shoots elf
  - archer rolls 1 for hit
  - move phase
  - mumak tramples orc
  - mumak rolls 3 1 for wound on orc
  - mumak halts at elf
  - elf moves 1
  - shoot phase
  - archer shoots elf
  - end of turn
  - shoot phase
  - archer shoots elf
  - archer rolls 1 for hit
expect:
  plays: {13: illegal stampede}
  models: {orc: {removed: true}, mumak: {states: [not stampeding]}}
---
game: mesbg
title: A Stampede off the table loses the beast and its whole crew
note: "Three more casualties make 11 of 20 (p. 81)."
armies: {evil: {started: 20, lost: 8}}
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [stampeding]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - mumak stampedes off the table
  - end of turn
expect:
  models: {mumak: {removed: true}, chief: {removed: true}, archer: {removed: true}}
  result: {broken: [evil]}
---
game: mesbg
title: A War Beast that is Charged first does not Stampede
note: "It is pinned, so its archer may shoot (pp. 80-81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [stampeding]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  other: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - man charges mumak
  - mumak moves 8
  - shoot phase
  - archer shoots other
  - archer rolls 1 for hit
expect:
  plays: {2: illegal trample}
---
game: mesbg
title: A War Beast with no crew tests on its own Courage as it moves
note: "On Courage 2 a total of 7 fails, and it Stampedes at once (p. 81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], states: [crewless]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - mumak rolls 3 4 for courage
  - mumak stampedes off the table
expect:
  models: {mumak: {removed: true}}
  open-points: [stampede-crewless]
---
game: mesbg
title: A War Beast with no crew that passes moves as usual
note: "On Courage 2 a total of 8 passes (p. 81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], states: [crewless]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - mumak rolls 4 4 for courage
  - mumak stampedes off the table
  - mumak moves 8
expect:
  plays: {3: illegal stampede}
---
game: mesbg
title: Quickref has a War Beast Stampede in the turn of the Wound
note: "The archer cannot shoot back. By the manual the Stampede comes next turn (p. 81)."
edition: quickref
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
play:
  - elf shoots mumak
  - elf rolls 3 for hit
  - elf rolls 6 for wound on mumak
  - mumak rolls 1 1 for courage
  - archer shoots elf
expect:
  plays: {5: illegal stampede}
---
game: mesbg
title: Quickref spares any stronger model from a Trample knock-down
note: "The manual spares only a stronger Monster (p. 81)."
edition: quickref
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [trampled], contact: [ent, strongman]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  ent: {side: good, profile: 6 7/4+ 9 8 3 3 6}
  strongman: {side: good, profile: 6 7/4+ 10 8 3 3 6}
play:
  - fight phase
  - given evil won the duel
expect:
  needs: any
  models: {ent: {states: [prone]}, strongman: {states: [not prone]}}
---
game: mesbg
title: A Barge does not shift a War Beast
note: "The orc beside it goes back, and the beast does not (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, contact: [giant]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  giant: {side: good, profile: 6 7/4+ 10 8 3 3 6, keywords: [Monster], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [trapped]}
play:
  - fight phase
  - given good won the duel
  - giant uses Barge
  - giant rolls 2 for Barge
expect:
  models: {orc: {states: [prone]}, mumak: {states: [not prone]}}
  cites: [immovable-object]
