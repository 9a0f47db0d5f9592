game: mesbg
title: A model whose player names no weapon is taken to use the one that suits its place
note: "The player should name the weapon before the Duel roll (p. 83). Where nobody did, the ruling assumes the natural choice and says so: a lance on the Charge, a hand weapon before a spear, a fine blade before a plain one, and a two-handed weapon last."
models:
  knight: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [Elven-made sword, lance], mount: horse, states: [charged], contact: [troll]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear, sword], contact: [troll]}
  scout: {side: good, profile: 6 4/3+ 3 4 1 1 4, wargear: [sword, Elven-made dagger], contact: [troll]}
  woodsman: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [two-handed axe, spear], contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], wargear: [club]}
play:
  - fight phase
  - troll rolls 1 2 3 for duel
expect:
  needs: [knight duel 2, guard duel 1, scout duel 1, woodsman duel 1]
  says: [knight fights with its lance, guard fights with its sword, scout fights with its Elven-made dagger, woodsman fights with its spear, not troll fights with]
---
game: mesbg
title: The choice of weapon and the cost of a Feint last for one Fight
note: "Weapons and Special Strikes are chosen anew for each Duel (pp. 83, 87). The ranger Feints down to Fight 2 and loses a drawn roll. Next turn he takes up his axe at Fight 4 again, and the same roll is his."
models:
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 3, wargear: [sword, axe], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - ranger fights with sword
  - ranger uses Feint
  - ranger rolls 3 for Feint
  - ranger rolls 4 for duel
  - orc rolls 4 for duel
  - orc rolls 1 for wound on ranger
  - move phase
  - ranger charges orc
  - fight phase
  - ranger uses Piercing Strike
  - ranger rolls 4 for duel
  - orc rolls 4 for duel
  - ranger rolls 4 for wound on orc
expect:
  result: {duels: [evil, good]}
  models: {orc: {removed: true}}
  says: [ranger declares Feint with its sword, ranger declares Piercing Strike with its axe]
---
game: mesbg
title: A model cannot be both Unarmed and armed with a sword
note: "Unarmed is a label for a profile that has no weapon (p. 84), so one of the two entries is a mistake."
models:
  cook: {side: good, profile: 4 1/3+ 2 3 1 1 3, wargear: [unarmed, sword], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
expect:
  refused: [listed as unarmed]
---
game: mesbg
title: A spear gives no Support from the saddle, from the ground or from another Fight
note: "Support needs an Infantry model that is not itself Engaged (p. 84). By the default reading a Prone model, which could not Strike, gives none either."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc, rider, fallen, busy]}
  rider: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], mount: horse}
  fallen: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], states: [prone]}
  busy: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], contact: [goblin]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 5 2/5+ 3 3 1 1 2}
play:
  - fight phase
  - fight of guard
  - rider supports guard
  - fallen supports guard
  - busy supports guard
expect:
  plays: {3: illegal spears, 4: illegal spears, 5: illegal spears}
  needs: [guard duel 1, orc duel 1]
  says: [only Infantry can Support, fallen could not Strike, busy is Engaged in combat]
---
game: mesbg
title: A spear placed behind an enemy adds no die to the Duel
note: "Only a friend can be Supported (p. 84), so the two fighters roll alone."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], supporting: orc}
play:
  - fight phase
expect:
  needs: [guard duel 1, orc duel 1]
---
game: mesbg
title: A spearman who has won his own Fight cannot then Support a neighbour
note: "Page 84 asks only that the spearman be unengaged. By the default reading a model that has fought this turn gives no Support, or the order of Fights would hand out extra Attacks."
models:
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], contact: [goblin, guard]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  goblin: {side: evil, profile: 5 2/5+ 3 3 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight of spearman
  - spearman rolls 5 for duel
  - goblin rolls 2 for duel
  - spearman rolls 4 for wound on goblin
  - fight of guard
  - spearman supports guard
expect:
  plays: {6: illegal spears}
  needs: [guard duel 1, orc duel 1]
  says: [spearman has already fought this turn]
  open-points: [support-after-fight]
---
game: mesbg
title: A spear Supports one friend in a turn, and may Support another in the next
note: "The spearman touches both guards, but may help only one of them each turn (p. 84)."
models:
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], supporting: left, contact: [left, right]}
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [goblin]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  goblin: {side: evil, profile: 5 2/5+ 3 3 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight of left
  - left rolls 5 for duel
  - spearman rolls 3 for duel
  - goblin rolls 2 for duel
  - left rolls 1 for wound on goblin
  - spearman rolls 1 for wound on goblin
  - fight of right
  - spearman supports right
  - right rolls 5 for duel
  - orc rolls 2 for duel
  - right rolls 1 for wound on orc
  - move phase
  - orc charges right
  - fight phase
  - spearman supports right
expect:
  plays: {8: illegal spears}
  needs: [right duel 1, spearman duel 1, orc duel 1]
  says: [spearman has already Supported another model this turn]
---
game: mesbg
title: A Hero who has called a Heroic Action in the Fight phase cannot go on to Support
note: "A Hero who Supports gives up the Heroic Actions of the Fight phase (p. 84), whichever of the two is announced first."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, wargear: [spear], abilities: [Heroic Strength], contact: [guard]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - captain calls Heroic Strength
  - captain supports guard
expect:
  plays: {3: illegal spears}
  needs: any
  says: [captain has declared a Heroic Action]
---
game: mesbg
title: A pikeman with a shield loses 1 in the Duel, and two ranks of pikes can Trap their friend
note: "The shield turns the middle rank's 6 into a 5, which loses to the captain's higher Fight. Only one of the two pikes may give ground, so the front model is Trapped and takes two Strikes (p. 85)."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 1 2 4, contact: [front]}
  front: {side: evil, profile: 6 4/4+ 4 6 1 1 3, states: [trapped]}
  middle: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [pike, shield], supporting: front, contact: [front]}
  rear: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [pike], supporting: front, contact: [middle]}
play:
  - fight phase
  - captain rolls 5 for duel
  - front rolls 2 for duel
  - middle rolls 6 for duel
  - rear rolls 3 for duel
expect:
  needs: [captain wound 2]
  result: {duels: [good]}
  says: [the dice are level at 5, only one of two ranks of pikes may Make Way]
  open-points: [pike-back-away]
---
game: mesbg
title: An Elven-made weapon moves the roll-off by one pip and no more
note: "Good needs a 3 with an Elven-made weapon, so loses on a 2. Evil wins up to a 4 with one, so loses on a 5 (p. 85)."
models:
  elf: {side: good, profile: 6 4/3+ 3 5 1 1 5, wargear: [Elven-made sword], contact: [uruk]}
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 3, wargear: [sword], contact: [thief]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [sword]}
  thief: {side: evil, profile: 6 4/4+ 3 4 1 1 3, wargear: [Elven-made dagger]}
play:
  - fight of elf
  - elf rolls 4 for duel
  - uruk rolls 4 for duel
  - good rolls 2 for tie
  - uruk rolls 1 for wound on elf
  - fight of ranger
  - ranger rolls 4 for duel
  - thief rolls 4 for duel
  - good rolls 5 for tie
  - ranger rolls 1 for wound on thief
expect:
  result: {duels: [evil, good]}
---
game: mesbg
title: A knight on foot cannot fight with his lance
note: "The lance is left behind with the horse, and he falls back on his sword (p. 86)."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, lance], states: [dismounted], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - knight fights with lance
  - knight fights with sword
expect:
  plays: {2: illegal close-combat-weapons|lances}
  needs: [knight duel 1, orc duel 1]
---
game: mesbg
title: The free Will of a Staff of Power adds 1 to a Courage test, once in a turn
note: "The Staff's point is spent like any other Will, but not from the store (p. 86). It turns a total of 9 into the 10 needed, and is then gone for the turn."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 6 0 2 1, wargear: [Staff of Power]}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6, abilities: [Terror]}
play:
  - move phase
  - wizard charges wraith
  - wizard rolls 1 2 for courage
  - wizard spends 0 Will and the staff
  - wizard spends 0 Will and the staff
  - end phase
expect:
  plays: {5: illegal staff-of-power}
  needs: any
  models: {wizard: {will: 2}}
  says: [with 10 of the 10 needed, wizard uses its Staff's free point of Will]
---
game: mesbg
title: A whip reaches 2 inches at Strength 1, and can also Whirl
note: "A whip is thrown at range 2 and Strength 1 (p. 86), which needs a 5 against Defence 3. Page 87 names whips under Whirl, so by the default reading one can be fought with too."
priority: evil
models:
  driver: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [whip], distance: {near: 2, far: 2.5}}
  overseer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [whip], contact: [guard]}
  near: {side: good, profile: 4 1/3+ 2 3 1 1 3}
  far: {side: good, profile: 4 1/3+ 2 3 1 1 3}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - shoot phase
  - driver shoots far
  - driver shoots near
  - driver rolls 4 for hit
  - driver rolls 4 for wound on near
  - fight phase
  - overseer uses Whirl
expect:
  plays: {2: illegal measure-range}
  needs: [guard duel 1, overseer duel 1]
  says: [Strength 1 against Defence 3 needs 5+, a whip can fight as well as be thrown]
  open-points: [whip-melee]
---
game: mesbg
title: A swapped weapon is paid for and used from the start, and a whip is no swap
note: "A Warrior pays 1 point to trade one listed weapon for another, and the whip is not listed (p. 86). The guard's axe lets him make a Piercing Strike."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, points: 9, wargear: [sword], swaps: [sword for axe], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, points: 4, wargear: [sword]}
play:
  - orc swaps sword for whip
  - fight phase
  - guard uses Piercing Strike
expect:
  plays: {1: illegal changing-the-weapons-on-a-model}
  needs: [guard duel 1, orc duel 1]
  models: {guard: {points: 10}, orc: {points: 4}}
---
game: mesbg
title: A Bash across a wall must first get past it
note: "The book does not say whether a Barrier hinders a Bash (p. 87). By the default reading one In The Way test comes first, and the 3 falls short of the wall's 4+, so no Bash is rolled."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [mace]}
play:
  - fight phase
  - orc uses Bash
  - guard rolls 2 for duel
  - orc rolls 5 for duel
  - orc rolls 3 for in-the-way
expect:
  models: {guard: {states: [not prone]}}
  open-points: [bash-stun-barrier]
---
game: mesbg
title: A two-handed hammer adds just 1 to a Bash
note: "The smith has 3 on the die, Strength 3 and 1 for two hands, for 7. The uruk has 4 and Strength 4, for 8, and stays up (p. 87)."
models:
  smith: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [two-handed hammer], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - smith uses Bash
  - smith rolls 6 for duel
  - uruk rolls 2 for duel
  - smith rolls 3 for Bash on uruk
  - uruk rolls 4 for Bash
expect:
  models: {uruk: {states: [not prone]}}
  says: [with 7 against 8]
---
game: mesbg
title: A Whirl across a wall takes one In The Way test for its one Strike
note: "A Whirl makes a single Strike at each enemy, whatever the model's Attacks (p. 87), so one die is rolled for the wall and one To Wound."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [brute]}
  brute: {side: evil, profile: 6 4/5+ 4 5 2 2 3, wargear: [flail]}
play:
  - fight phase
  - brute uses Whirl
  - guard rolls 2 for duel
  - brute rolls 3 5 for duel
  - brute rolls 4 for in-the-way
  - brute rolls 5 for wound on guard
expect:
  models: {guard: {removed: true}}
---
game: mesbg
title: The right to Feint is settled before an enemy's Heroic Strike is rolled
note: "Both start at Fight 5, so the captain may Feint (p. 87); by the default reading the chief's D6 comes later. A Feint of 1 leaves Fight 4 against the chief's 6."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 1 2 4 0 1 0, wargear: [sword], contact: [chief]}
  chief: {side: evil, profile: 6 5/4+ 4 6 1 2 4 1 1 0, abilities: [Heroic Strike]}
play:
  - fight phase
  - chief calls Heroic Strike
  - captain uses Feint
  - chief rolls 1 for Heroic Strike
  - captain rolls 2 for Feint
  - captain rolls 4 for duel
  - chief rolls 4 for duel
  - chief rolls 1 for wound on captain
expect:
  result: {duels: [evil]}
  says: [who may Feint is settled before any Heroic Strike is rolled, Fight 6 beats Fight 4]
  open-points: [feint-and-heroic-strike]
---
game: mesbg
title: A Piercing Strike cannot raise Strength above 10
note: "The axe adds 1 Strength (p. 87), but 10 is the top of the scale and of the To Wound chart. The giant needs a 4 against Defence 9, as he would without it."
models:
  giant: {side: evil, profile: 8 7/5+ 10 8 1 5 4, wargear: [axe], contact: [king]}
  king: {side: good, profile: 5 6/4+ 4 9 2 2 6}
play:
  - fight phase
  - giant uses Piercing Strike
  - giant rolls 6 for duel
  - king rolls 2 3 for duel
  - giant rolls 3 for wound on king
expect:
  models: {king: {wounds: 2}}
  says: [Strength 10 against Defence 9 needs 4+]
---
game: mesbg
title: A 6 Stuns a Monster, which then shoots on a 6+
note: "A Monster is Stunned only by a 6. It drops to Fight 1, one Attack and Shoot 6+ until the next turn ends (p. 87)."
models:
  warden: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [club], contact: [troll]}
  troll: {side: evil, profile: 6 6/4+ 6 6 3 3 3, keywords: [Monster]}
play:
  - fight phase
  - warden uses Stun
  - warden rolls 6 for duel
  - troll rolls 1 2 3 for duel
  - warden rolls 6 for Stun on troll
expect:
  models: {troll: {fight: 1, attacks: 1, shoot: 6}}
---
game: mesbg
title: An archer Stunned last turn misses on a 5, and recovers as the turn ends
note: "A Stun lasts to the end of the turn after the blow (p. 87). Until then the archer needs a 6; in the next turn his 3 hits as usual."
models:
  archer: {side: good, profile: 6 4/3+ 3 4 1 1 3, wargear: [bow], states: [stunned]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots orc
  - archer rolls 5 for hit
  - end of turn
  - shoot phase
  - archer shoots orc
  - archer rolls 3 for hit
  - archer rolls 5 for wound on orc
expect:
  models: {orc: {removed: true}, archer: {fight: 4, shoot: 3}}
---
game: mesbg
title: The long bows and the crossbow reach 24 inches and not half an inch more
note: "The chart on p. 88 gives all six weapons a range of 24 inches."
models:
  crossbowman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [crossbow], distance: {orc: 24.5}}
  dwarf: {side: good, profile: 5 4/3+ 3 5 1 1 4, wargear: [Dwarf longbow], distance: {orc: 24.5}}
  elf: {side: good, profile: 6 5/3+ 3 4 1 1 5, wargear: [Elf bow], distance: {orc: 24.5}}
  lakeman: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [Esgaroth bow], distance: {orc: 24.5}}
  marksman: {side: good, profile: 6 4/3+ 4 4 1 1 4, wargear: [great bow], distance: {orc: 24.5}}
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 4, wargear: [longbow], distance: {orc: 24.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - crossbowman shoots orc
  - dwarf shoots orc
  - elf shoots orc
  - lakeman shoots orc
  - marksman shoots orc
  - ranger shoots orc
expect:
  plays: {2: illegal measure-range, 3: illegal measure-range, 4: illegal measure-range, 5: illegal measure-range, 6: illegal measure-range, 7: illegal measure-range}
---
game: mesbg
title: Slings, thrown weapons and the Uruk-hai bow fall short half an inch past their range
note: "The chart on p. 88 gives a throwing weapon 6 inches, a throwing spear 8, a slingshot 12 and an Uruk-hai bow 18."
priority: evil
models:
  corsair: {side: evil, profile: 6 4/4+ 3 4 1 1 3, wargear: [throwing daggers], distance: {guard: 6.5}}
  raider: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [throwing spears], distance: {guard: 8.5}}
  slinger: {side: evil, profile: 6 2/4+ 3 3 1 1 2, wargear: [slingshot], distance: {guard: 12.5}}
  uruk: {side: evil, profile: 6 4/4+ 4 4 1 1 3, wargear: [Uruk-hai bow], distance: {guard: 18.5}}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - shoot phase
  - corsair shoots guard
  - raider shoots guard
  - slinger shoots guard
  - uruk shoots guard
expect:
  plays: {2: illegal measure-range, 3: illegal measure-range, 4: illegal measure-range, 5: illegal measure-range}
---
game: mesbg
title: A bow wounds with its own Strength at the very end of its range
note: "By the chart on p. 88 the Dwarf bow, Esgaroth bow and longbow are Strength 3, and need a 5 against Defence 4. The great bow is Strength 4 and needs a 5 against Defence 5, where the short bow's Strength 2 needs a 6. Each roll is one short."
models:
  dwarf: {side: good, profile: 5 4/4+ 4 6 1 1 4, wargear: [Dwarf bow], distance: {orc: 18}}
  lakeman: {side: good, profile: 6 3/4+ 4 4 1 1 3, wargear: [Esgaroth bow], distance: {orc: 24}}
  ranger: {side: good, profile: 6 4/3+ 4 4 1 1 4, wargear: [longbow], distance: {orc: 24}}
  marksman: {side: good, profile: 6 4/3+ 5 4 1 1 4, wargear: [great bow], distance: {uruk: 24}}
  hobbit: {side: good, profile: 4 2/3+ 3 3 1 1 3, wargear: [short bow], distance: {uruk: 18}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - shoot phase
  - dwarf shoots orc
  - dwarf rolls 4 for hit
  - dwarf rolls 4 for wound on orc
  - lakeman shoots orc
  - lakeman rolls 4 for hit
  - lakeman rolls 4 for wound on orc
  - ranger shoots orc
  - ranger rolls 3 for hit
  - ranger rolls 4 for wound on orc
  - marksman shoots uruk
  - marksman rolls 3 for hit
  - marksman rolls 4 for wound on uruk
  - hobbit shoots uruk
  - hobbit rolls 3 for hit
  - hobbit rolls 5 for wound on uruk
expect:
  models: {orc: {wounds: 1}, uruk: {wounds: 1}}
---
game: mesbg
title: Thrown weapons and the Uruk-hai bow are Strength 3, and a blowpipe is Strength 2
note: "The thrower's own Strength plays no part (p. 88). Strength 3 needs a 5 against Defence 4, and Strength 2 needs a 5 against Defence 3, so every 4 fails."
priority: evil
models:
  corsair: {side: evil, profile: 6 4/4+ 4 4 1 1 3, wargear: [throwing daggers], distance: {ranger: 6}}
  raider: {side: evil, profile: 6 3/4+ 4 4 1 1 3, wargear: [throwing spears], distance: {ranger: 8}}
  uruk: {side: evil, profile: 6 4/4+ 4 4 1 1 3, wargear: [Uruk-hai bow], distance: {ranger: 18}}
  hunter: {side: evil, profile: 6 3/4+ 4 4 1 1 3, wargear: [blowpipe], distance: {hobbit: 12}}
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 3}
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3}
play:
  - shoot phase
  - corsair shoots ranger
  - corsair rolls 4 for hit
  - corsair rolls 4 for wound on ranger
  - raider shoots ranger
  - raider rolls 4 for hit
  - raider rolls 4 for wound on ranger
  - uruk shoots ranger
  - uruk rolls 4 for hit
  - uruk rolls 4 for wound on ranger
  - hunter shoots hobbit
  - hunter rolls 4 for hit
  - hunter rolls 4 for wound on hobbit
expect:
  models: {ranger: {wounds: 1}, hobbit: {wounds: 1}}
---
game: mesbg
title: A rider with a bow and throwing spears is taken to use the bow, unless he moved too far for it
note: "The player should name the weapon before rolling To Hit (p. 88). Where nobody did, the ruling assumes the bow. After more than a half move only the spear can be used, so it assumes that."
models:
  sentry: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [throwing spears, bow], mount: horse, distance: {orc: 7}}
  outrider: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow, throwing spears], mount: horse, moved: 6, distance: {orc: 7}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - sentry shoots orc
  - sentry rolls 3 for hit
  - outrider shoots orc
  - outrider rolls 4 for hit
expect:
  says: [sentry shoots at orc with its bow, outrider shoots at orc with its throwing spears, declares one before the roll To Hit]
---
game: mesbg
title: A bow cannot be shot on the Charge, and a throw from 1 inch uses no Move
note: "Only a throwing weapon is used on the way in (p. 88). The dwarf starts 1 inch away, so throws from where he stands, and after the kill has all 5 inches left."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 5 1 1 4, wargear: [Dwarf bow, throwing axes], distance: {goblin: 1}}
  goblin: {side: evil, profile: 5 2/5+ 3 3 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - dwarf charges goblin
  - dwarf shoots goblin with Dwarf bow
  - dwarf shoots goblin with throwing axes
  - dwarf rolls 4 for hit
  - dwarf rolls 4 for wound on goblin
  - dwarf moves 5
expect:
  plays: {3: illegal throwing-weapons}
  models: {goblin: {removed: true}}
  says: [dwarf had used no Move to come within 1 inch]
---
game: mesbg
readings: {fight-value-order: B}
title: Taken before the halving, even the smallest Feint comes off the Fight value
note: "The players have agreed that a Feint (p. 87) comes before the Ring's halving. Fight 7 less 1 is 6, halved to 3, which is level with the Ringbearer, so the drawn Duel needs a roll-off."
models:
  bearer: {side: good, profile: 4 3/3+ 2 3 1 2 5 0 2 2, keywords: [Hobbit], wargear: [sword, The One Ring], states: [wearing-ring], contact: [champion]}
  champion: {side: evil, profile: 6 7/4+ 4 5 1 1 3, wargear: [sword]}
play:
  - fight phase
  - champion uses Feint
  - champion rolls 1 for Feint
  - bearer rolls 4 for duel
  - champion rolls 4 for duel
  - good rolls 4 for tie
expect:
  needs: [bearer wound 1]
  result: {duels: [good]}
