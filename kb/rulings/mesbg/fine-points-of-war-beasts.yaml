game: mesbg
title: Hatred of Monsters works against a War Beast, and its fall is one casualty
note: "A War Beast is a kind of Monster, so the hunter's 5 becomes the 6 that it needs. The Commander lives, and the force has lost 10 of 20 (p. 80)."
armies: {evil: {started: 20, lost: 9}}
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, wounds: 1/10, howdah-height: 3, contact: [hunter]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, height: 1.5}
  hunter: {side: good, profile: 6 3/4+ 3 5 1 1 3, abilities: [Hatred (Monster)]}
play:
  - fight phase
  - given good won the duel
  - hunter rolls 5 for wound on mumak
  - chief rolls 1 2 for wound on chief
  - end of turn
expect:
  models: {mumak: {removed: true}, chief: {removed: false}}
  result: {broken: []}
  says: [the beast is one casualty]
---
game: mesbg
title: A War Beast lifts nothing, and the ground beneath it does not slow its crew
note: "The beast may carry no object and owes no Swim test for standing in the river. The Howdah is open ground wherever the beast is. A warrior on foot steps over only what is under half its height (pp. 27, 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, terrain: deep-water, contact: [chest]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1.5}
  chest: {side: evil, keywords: [Light Object]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - mumak picks up chest
  - archer moves 6 through difficult
  - orc steps over wall 0.75 high
  - orc steps over wall 0.7 high
  - man moves 1
expect:
  plays: {1: illegal war-beasts, 3: illegal}
  models: {archer: {moved: 6}}
  says: [not must still take the test]
---
game: mesbg
title: The last model in the Howdah takes over as driver and stops shooting
note: "With one model left aboard there is no choice to make. An arrow at the beast itself ignores the Howdah (pp. 80-81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, wounds: 1/2, fate: 0/1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
  second: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elf bow]}
play:
  - elf shoots chief
  - elf rolls 3 for hit
  - elf rolls 4 for in-the-way
  - elf rolls 5 for wound on chief
  - second shoots mumak
  - second rolls 3 for hit
  - second rolls 5 for wound on mumak
  - archer shoots elf
expect:
  plays: {8: illegal the-commander}
  says: [archer now drives mumak, the Howdah is not In The Way of a shot at the beast]
---
game: mesbg
title: An archer carried 8 inches by its War Beast shoots as if it had stood still
note: "Its 4 hits, as only its own movement counts (p. 81). The range was measured before the beast moved, and nobody has said who drives, so the ruling lists both."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast]}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak, distance: {man: 20}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - mumak moves 7.5
  - shoot phase
  - archer shoots man
  - archer rolls 4 for hit
expect:
  needs: [archer wound 1]
  models: {mumak: {moved: 8}}
  says: [another model drives mumak, "only archer's own movement counts", as it was given before one of them moved]
---
game: mesbg
title: A collision is at Strength 9 for both War Beasts, whatever their own Strength
note: "Against Defence 8 each hit needs a 4, so each beast loses one Wound (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 10 8 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  ox: {side: good, profile: 8 4/5+ 6 8 2 5 3, keywords: [War Beast], commander: drover}
  drover: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - mumak tramples ox
  - mumak rolls 4 3 3 for wound on ox
  - ox rolls 3 3 for courage
  - mumak rolls 4 3 3 for wound on mumak
  - mumak rolls 3 3 for courage
expect:
  models: {ox: {wounds: 4}, mumak: {wounds: 9}}
---
game: mesbg
title: A War Beast that meets a fortress in its last half inch still takes the hits
note: "The three hits are Strength 9, and need a 4 against Defence 8 (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 8 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
play:
  - mumak moves 7.5
  - mumak tramples fortification
  - mumak rolls 4 3 3 for wound on mumak
  - mumak rolls 3 3 for courage
expect:
  models: {mumak: {wounds: 9, moved: 7.5}}
---
game: mesbg
title: A War Beast pivots afresh each turn, and its new Trample is measured from where it stands
note: "The straight line binds it for one move only. The 8 inches of the last turn do not count towards the captain 3 inches ahead (p. 80)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - mumak moves 8
  - priority phase
  - good rolls 1 for priority
  - evil rolls 6 for priority
  - move phase
  - given mumak 3 from captain
  - mumak pivots
  - mumak tramples captain
  - mumak rolls 1 1 for wound on captain
expect:
  models: {mumak: {moved: 3, states: [trampled]}}
---
game: mesbg
title: Paralyse on a War Beast neither floors it nor stops it
note: "Nothing knocks the beast Prone, and a power holds it back only through its driver (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Paralyse: {cast: 3, range: 12}}}
play:
  - wizard casts Paralyse on mumak with 1 Will
  - wizard rolls 4 for cast
  - mumak moves 8
expect:
  models: {mumak: {moved: 8, states: [not prone]}}
  says: ["mumak is a War Beast, so is not knocked Prone"]
---
game: mesbg
title: Three powers that throw models about leave a War Beast and its Howdah in place
note: "Nature's Wrath floors only the crew, the blast still hits the beast, and the wind pins the archer against the Howdah (p. 81)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  grey: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Sorcerous Blast: {cast: 3, range: 12}}}
  blue: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Call Winds: {cast: 3, range: 12}}}
  brown: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Nature's Wrath: {cast: 3, range: 12}}, distance: {mumak: 6}}
play:
  - move phase
  - mumak passes
  - grey casts Sorcerous Blast on mumak with 1 Will
  - grey rolls 4 for cast
  - grey rolls 4 for wound on mumak
  - blue casts Call Winds on archer with 1 Will
  - blue rolls 4 for cast
  - blue rolls 2 for Call Winds
  - brown casts Nature's Wrath with 1 Will
  - brown rolls 4 for cast
expect:
  models: {mumak: {wounds: 10, states: [not prone]}, archer: {states: [prone]}, chief: {states: [prone]}}
  says: [mumak still takes the damage, the Howdah stops archer, "Nature's Wrath reaches"]
---
game: mesbg
title: An archer blasted out of the Howdah can be Charged, and those still aboard take no part in a Fight
note: "A 4 knocks it to the ground, where it is an ordinary model. The spearman above has no Control Zone and cannot Support (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, howdah-height: 3}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak, height: 1.5}
  spearman: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [spear], aboard: mumak}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Sorcerous Blast: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - wizard casts Sorcerous Blast on archer with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 3 for wound on archer
  - archer rolls 4 for Sorcerous Blast
  - archer rolls 1 4 for wound on archer
  - man charges archer past spearman
  - fight phase
  - spearman supports archer
expect:
  plays: {8: illegal shooting-from-a-war-beast}
  needs: any
  models: {archer: {removed: false, states: [prone]}, man: {states: [charged]}}
  says: [archer is knocked off mumak]
---
game: mesbg
title: Every Slight Deviation from a Howdah goes to the War Beast, from a 2 to a 5
note: "The opponent has no say, and the Howdah is not rolled for. A 6 is Dead On, and must pass the Howdah (pp. 81, 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom], states: [rapid-fire]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, target-type: siege}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
play:
  - bolt shoots chief
  - bolt rolls 4 for shots
  - bolt rolls 4 for hit
  - bolt rolls 2 for scatter
  - bolt rolls 3 for wound on mumak
  - bolt shoots chief
  - bolt rolls 4 for hit
  - bolt rolls 4 for scatter
  - bolt rolls 3 for wound on mumak
  - bolt shoots chief
  - bolt rolls 4 for hit
  - bolt rolls 5 for scatter
  - bolt rolls 3 for wound on mumak
  - bolt shoots chief
  - bolt rolls 4 for hit
  - bolt rolls 6 for scatter
expect:
  needs: [bolt in-the-way 1]
  models: {mumak: {wounds: 10}, chief: {states: [not prone]}}
---
game: mesbg
title: A Monstrous Charge does not floor a weaker War Beast, and the Trample ends with the Fight
note: "The giant wins, but Strikes without doubling and is the one to Back Away (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast, Infantry], commander: chief, states: [trampled], contact: [man, giant]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  giant: {side: good, profile: 6 7/4+ 10 8 3 3 6, keywords: [Monster], abilities: [Monstrous Charge], states: [charged]}
play:
  - fight phase
  - given good won the duel
  - giant rolls 1 1 2 2 for wound on mumak
  - man rolls 5 for wound on mumak
expect:
  models: {mumak: {wounds: 10, states: [not prone, not trampled]}, giant: {states: [gave-ground]}}
  says: [mumak is not knocked down]
---
game: mesbg
title: A Trample whose victim is shot dead gives no knock-down in the next turn
note: "The beast had no Fight after its Trample. When it is Charged a turn later it is pinned, and its win floors nobody (pp. 80-81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [trampled], contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  other: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - orc shoots man
  - orc rolls 5 for hit
  - orc rolls 4 for in-the-way
  - orc rolls 6 for wound on man
  - move phase
  - other charges mumak
  - mumak moves 1
  - fight phase
  - given evil won the duel
expect:
  plays: {7: illegal trample}
  needs: [mumak wound 3]
  models: {man: {removed: true}, other: {states: [not prone]}}
---
game: mesbg
title: A warrior that Backed Away from a War Beast may Charge it again next turn
note: "The winner gives ground in place of the beast, and bears no penalty for it afterwards (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - given good won the duel
  - man rolls 5 for wound on mumak
  - move phase
  - man charges mumak
expect:
  models: {man: {states: [charged, not gave-ground]}}
  says: [mumak stands its ground]
---
game: mesbg
title: Between two War Beasts the sizes are needed before either Backs Away
note: "The die is rolled only if they are the same size, so the ruling asks for the bases first (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, contact: [ox]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  ox: {side: good, profile: 8 4/5+ 6 8 2 5 3, keywords: [War Beast]}
play:
  - fight phase
  - given good won the duel
expect:
  needs: []
  says: [the smaller model Backs Away]
---
game: mesbg
title: A Commander's Heroic March adds nothing to a Stampede
note: "For that Move phase the beast is the opponent's model, and goes its own 8 inches (p. 81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [stampeding]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1, abilities: [Heroic March]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - chief calls Heroic March
  - mumak moves 8.5
  - mumak moves 8
expect:
  plays: {3: illegal}
  models: {mumak: {moved: 8}}
  says: ["mumak is Stampeding, so good moves it"]
---
game: mesbg
title: A War Beast that is already pinned as the Move phase opens does not Stampede
note: "It cannot move, so there is no Stampede to stop its archer from shooting (pp. 80-81)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, states: [stampeding], contact: [man]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], aboard: mumak}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  other: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - shoot phase
  - archer shoots other
  - archer rolls 3 for hit
expect:
  models: {mumak: {states: [not stampeding]}}
---
game: mesbg
title: A Monstrous Charge keeps its bonuses although a War Beast is in the Fight
note: "It knocks down any weaker model that it Charges, and not only Infantry. The orc falls, and the beast stays up by its own rule (pp. 81, 106)."
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  giant: {side: good, profile: 6 7/4+ 10 8 3 3 6, keywords: [Monster], abilities: [Monstrous Charge], states: [charged], contact: [mumak, orc]}
play:
  - fight phase
  - giant rolls 6 1 1 1 for duel
  - mumak rolls 1 2 3 for duel
  - orc rolls 2 for duel
expect:
  needs: any
  models: {orc: {states: [prone]}, mumak: {states: [not prone]}}
  open-points: [war-beast-infantry]
