game: mesbg
title: Heroic March and a war drum add 3 inches each
note: "The captain's Move of 6 gains 3 from his March (p. 70) and 3 from the drum (p. 89). He may go 12 inches, but not 13."
priority: evil
models:
  captain: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, keywords: [Orc], abilities: [Heroic March]}
  drummer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, War Drum (Orc)], distance: {captain: 4}}
play:
  - move phase
  - captain calls Heroic March
  - drummer uses War Drum
  - captain moves 13
  - captain moves 12
expect:
  plays: {4: illegal heroic-march war-drum}
  models: {captain: {might: 1}}
  cites: [heroic-march, war-drum]
---
game: mesbg
title: A war drum takes a flyer from 12 inches to 17
note: "Flying replaces the bat's Move of 3 with 12 (p. 104). It has the drum's keyword, and a flyer gains 5 from a drum (p. 89)."
priority: evil
models:
  bat: {side: evil, profile: 3 1/5+ 3 3 2 4 2, keywords: [Bat, Mordor], abilities: [Fly]}
  drummer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc, Mordor], wargear: [sword, War Drum (Mordor)], distance: {bat: 4}}
play:
  - move phase
  - drummer uses War Drum
  - bat moves 18
  - bat moves 17
expect:
  plays: {3: illegal war-drum fly}
  cites: [war-drum, fly]
---
game: mesbg
title: Heroic Resolve, Fortify Spirit and Resistant to Magic give four free Resist dice
note: "The hobbit has no Will. He gets one die from the Resolve (p. 70), two from the power (p. 98) and one from his own rule (p. 106), and the fourth matches the Casting roll."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 1 6 0, abilities: [Heroic Resolve], powers: {Fortify Spirit: {cast: 3, range: 12}}, distance: {hobbit: 3}}
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, abilities: [Resistant to Magic]}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 6 0, powers: {Transfix: {cast: 3, range: 12}}, distance: {hobbit: 8}}
play:
  - move phase
  - wizard calls Heroic Resolve
  - wizard casts Fortify Spirit on hobbit with 1 Will
  - wizard rolls 3 for cast
  - wraith casts Transfix on hobbit with 1 Will
  - wraith rolls 5 for cast
  - hobbit resists with 0 Will
  - hobbit rolls 1 2 3 5 for resist
expect:
  plays: {5: cancelled resisting-a-magical-power}
  models: {hobbit: {states: [not immobilised]}}
  cites: [heroic-resolve, fortify-spirit, resistant-to-magic]
---
game: mesbg
title: A Feint comes off a Heroic Strike after the cap of 10
note: "Fight 6 and a roll of 6 stop at 10 (p. 72), and the Feint then takes 3 (p. 87). The chief's Heroic Strike makes 8, which beats that 7 in a level Duel. In the other order the captain would have had 9."
models:
  captain: {side: good, profile: 6 6/4+ 4 6 2 2 5 1 0 0, wargear: [sword], abilities: [Heroic Strike], contact: [chief]}
  chief: {side: evil, profile: 6 5/4+ 4 6 2 2 4 1 0 0, abilities: [Heroic Strike]}
play:
  - fight phase
  - captain calls Heroic Strike
  - chief calls Heroic Strike
  - captain uses Feint
  - captain rolls 6 for Heroic Strike
  - chief rolls 3 for Heroic Strike
  - captain rolls 5 for Feint
  - captain rolls 2 5 for duel
  - chief rolls 1 5 for duel
expect:
  needs: [chief wound 2]
  result: {duels: [evil]}
  cites: [heroic-strike, feint]
---
game: mesbg
title: An enraged Warg chieftain adds Heroic Strike to the power's 2 Fight
note: "Fight 5 gains 2 from the Strike die (p. 72) and 2 from Enrage Beast (p. 98). It takes both to beat Fight 8 in a level Duel."
priority: evil
models:
  shaman: {side: evil, profile: 5 3/5+ 3 4 1 2 4 0 3 0, powers: {Enrage Beast: {cast: 3, range: 12}}, distance: {chieftain: 5}}
  chieftain: {side: evil, profile: 10 5/6+ 6 5 2 3 3 1 0 0, keywords: [Warg], abilities: [Heroic Strike], contact: [ent]}
  ent: {side: good, profile: 6 8/4+ 8 8 3 3 6, keywords: [Monster]}
play:
  - move phase
  - shaman casts Enrage Beast on chieftain with 1 Will
  - shaman rolls 3 for cast
  - fight phase
  - chieftain calls Heroic Strike
  - chieftain rolls 2 for Heroic Strike
  - chieftain rolls 1 2 3 5 for duel
  - ent rolls 1 2 5 for duel
expect:
  needs: [chieftain wound 4]
  result: {duels: [evil]}
  cites: [heroic-strike, enrage-beast]
---
game: mesbg
title: A channelled Shroud halves Fight after Heroic Strike and before a Feint
note: "Fight 8 and a roll of 2 make 10 (p. 72), which the Shroud halves to 5 (p. 100). The Feint takes 3 more (p. 87), so the lord loses a level Duel to Fight 3. The manual puts the Strike first; halving before the Feint is the default reading."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 5/4+ 4 5 1 3 6 1 6 0, abilities: [Heroic Channelling], powers: {Shroud of Shadows: {cast: 3, range: 12}}, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [lord]}
  lord: {side: good, profile: 6 8/3+ 4 6 2 2 6 1 0 0, wargear: [sword], abilities: [Heroic Strike]}
play:
  - move phase
  - sorcerer calls Heroic Channelling
  - sorcerer casts Shroud of Shadows on orc with 1 Will
  - sorcerer rolls 3 for cast
  - fight phase
  - lord calls Heroic Strike
  - lord uses Feint
  - lord rolls 2 for Heroic Strike
  - lord rolls 5 for Feint
  - lord rolls 2 5 for duel
  - orc rolls 5 for duel
expect:
  needs: [orc wound 1]
  result: {duels: [evil]}
  cites: [heroic-strike, shroud-of-shadows, feint]
  open-points: [fight-value-order]
---
game: mesbg
title: A Feint comes off the Fight that a channelled Transfix has halved
note: "The power leaves the lord Fight 4 and one Attack (p. 98), still enough to Feint against Fight 3. The Feint takes 2 (p. 87) and he loses the level Duel. Halving first is the default reading; the other order would give a draw at 3."
priority: evil
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 6 0, abilities: [Heroic Channelling], powers: {Transfix: {cast: 3, range: 12}}, distance: {lord: 6}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [lord]}
  lord: {side: good, profile: 6 8/3+ 4 6 2 2 6 0 0 0, wargear: [sword]}
play:
  - move phase
  - wraith calls Heroic Channelling
  - wraith casts Transfix on lord with 1 Will
  - wraith rolls 3 for cast
  - fight phase
  - lord uses Feint
  - lord rolls 3 for Feint
  - lord rolls 5 for duel
  - orc rolls 5 for duel
expect:
  needs: [orc wound 1]
  result: {duels: [evil]}
  cites: [feint, immobilise]
  open-points: [fight-value-order]
---
game: mesbg
title: Heroic Strength and Enrage Beast stop at Strength 10 before Wither takes its point
note: "Strength 6 gains 3 from the Heroic Action (p. 73) and 2 from the power (p. 98), held to 10. Wither then leaves 9 (p. 101), which needs a 4 against Defence 8: the 4 wounds and the 3 does not. The manual puts Heroic Strength before Wither; Enrage Beast goes there too by the judge's order of modifiers."
priority: evil
models:
  shaman: {side: evil, profile: 5 3/5+ 3 4 1 2 4 0 3 0, powers: {Enrage Beast: {cast: 3, range: 12}}, distance: {chieftain: 5}}
  chieftain: {side: evil, profile: 10 5/6+ 6 5 2 3 3 1 0 0, keywords: [Warg], abilities: [Heroic Strength], contact: [ent]}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 0 6 0, powers: {Wither: {cast: 3, range: 12}}, distance: {chieftain: 6}}
  ent: {side: good, profile: 6 7/4+ 8 8 3 3 6, keywords: [Monster]}
play:
  - move phase
  - shaman casts Enrage Beast on chieftain with 1 Will
  - shaman rolls 3 for cast
  - wizard casts Wither on chieftain with 1 Will
  - wizard rolls 3 for cast
  - fight phase
  - chieftain calls Heroic Strength
  - chieftain rolls 5 for Heroic Strength
  - chieftain rolls 1 2 3 6 for duel
  - ent rolls 1 2 5 for duel
  - chieftain rolls 1 2 3 4 for wound on ent
expect:
  models: {ent: {wounds: 2}}
  cites: [heroic-strength, enrage-beast, wither]
---
game: mesbg
title: A two-handed weapon, Hatred and channelled Enchanted Blades add 3 To Wound
note: "Strength 3 needs a 6 against Defence 6. The axe (p. 83), the power (p. 98) and Hatred (p. 105) add 1 each, so a 3 slays the Uruk."
models:
  seer: {side: good, profile: 6 5/4+ 4 5 1 3 7 1 6 0, abilities: [Heroic Channelling], powers: {Enchanted Blades: {cast: 3, range: 12}}, distance: {dwarf: 5}}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, wargear: [two-handed axe], abilities: [Hatred (Uruk-hai)], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 6 1 1 3, keywords: [Uruk-hai]}
play:
  - move phase
  - seer calls Heroic Channelling
  - seer casts Enchanted Blades on dwarf with 1 Will
  - seer rolls 3 for cast
  - fight phase
  - dwarf rolls 6 for duel
  - uruk rolls 2 for duel
  - dwarf rolls 3 for wound on uruk
expect:
  models: {uruk: {removed: true}}
  cites: [two-handed-weapons, enchanted-blades, hatred]
---
game: mesbg
title: A lance, Backstabbers, Hatred and channelled Enchanted Blades add 4 To Wound
note: "The Charge floors the dwarf, who then counts as Trapped and takes four Strikes (p. 62). Strength 3 needs a 6 against Defence 6. The lance (p. 86), the power (p. 98), Backstabbers (p. 103) and Hatred (p. 105) add 1 each, so the 2 wounds and the 1s do not."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 5/4+ 4 5 1 3 6 1 6 0, abilities: [Heroic Channelling], powers: {Enchanted Blades: {cast: 3, range: 12}}, distance: {lancer: 5}}
  lancer: {side: evil, profile: 6 4/4+ 3 5 1 1 3, mount: horse, wargear: [lance], abilities: [Backstabbers, Hatred (Dwarf)]}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 2 4, keywords: [Dwarf]}
play:
  - move phase
  - sorcerer calls Heroic Channelling
  - sorcerer casts Enchanted Blades on lancer with 1 Will
  - sorcerer rolls 3 for cast
  - lancer charges dwarf
  - fight phase
  - lancer rolls 2 6 for duel
  - dwarf rolls 3 for duel
  - lancer rolls 1 1 1 2 for wound on dwarf
expect:
  models: {dwarf: {wounds: 1}}
  cites: [lances, enchanted-blades, backstabbers, hatred]
---
game: mesbg
title: Being unarmed takes 1 off the bonuses of Backstabbers, Hatred and Enchanted Blades
note: "Strength 3 needs a 6 against Defence 6. The channelled power (p. 98), Backstabbers (p. 103) and Hatred (p. 105) add 3, and empty hands take 1 away (p. 84). Of the two Strikes on the Trapped dwarf, the 4 wounds and the 3 does not."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 5/4+ 4 5 1 3 6 1 6 0, abilities: [Heroic Channelling], powers: {Enchanted Blades: {cast: 3, range: 12}}, distance: {goblin: 5}}
  goblin: {side: evil, profile: 5 3/5+ 3 4 1 1 2, wargear: [unarmed], abilities: [Backstabbers, Hatred (Dwarf)], contact: [dwarf]}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 2 4, keywords: [Dwarf], states: [trapped]}
play:
  - move phase
  - sorcerer calls Heroic Channelling
  - sorcerer casts Enchanted Blades on goblin with 1 Will
  - sorcerer rolls 3 for cast
  - fight phase
  - goblin rolls 6 for duel
  - dwarf rolls 3 for duel
  - goblin rolls 3 4 for wound on dwarf
expect:
  models: {dwarf: {wounds: 1}}
  cites: [unarmed-models, enchanted-blades, backstabbers, hatred]
---
game: mesbg
title: A banner bearer whose sword is Shattered loses 2 in the Duel
note: "Without his only weapon he is unarmed (p. 100), which costs 1 (p. 84), and the banner costs another (p. 89). His 6 counts as 4 and loses to a 5, where one penalty alone would let his higher Fight win."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 0 3 0, powers: {Shatter: {cast: 3, range: 12}}, distance: {bearer: 6}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [bearer]}
  bearer: {side: good, profile: 6 4/4+ 3 5 1 1 3, wargear: [sword, banner]}
play:
  - move phase
  - shaman casts Shatter on bearer with 1 Will
  - shaman rolls 4 for cast
  - shaman shatters sword
  - fight phase
  - bearer rolls 6 for duel
  - orc rolls 5 for duel
  - orc rolls 5 for wound on bearer
expect:
  models: {bearer: {removed: true}}
  result: {duels: [evil]}
  cites: [unarmed-models, banners]
---
game: mesbg
title: A pikeman with a shield and a banner loses 2 in the Duel
note: "A shield carried with a pike costs 1 (p. 85), and so does the banner (p. 89). His 6 counts as 4 and loses to a 5, where one penalty alone would let his higher Fight win."
models:
  pikeman: {side: good, profile: 6 5/3+ 3 5 1 1 5, wargear: [pike, shield, banner], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - pikeman rolls 6 for duel
  - orc rolls 5 for duel
  - orc rolls 5 for wound on pikeman
expect:
  models: {pikeman: {removed: true}}
  result: {duels: [evil]}
  cites: [pikes, banners]
---
game: mesbg
title: A dismounted Expert Rider loses his shield's Defence as well as the D3 of a Piercing Strike
note: "On foot, a shield carried with a bow no longer counts (p. 104), so Defence 6 is 5. The lost Piercing Strike takes 1 more (p. 87), and Strength 4 wounds Defence 4 on a 4."
models:
  rider: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse, wargear: [axe, shield, bow], abilities: [Expert Rider]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - move phase
  - rider dismounts
  - uruk charges rider
  - fight phase
  - rider uses Piercing Strike
  - rider rolls 2 for duel
  - uruk rolls 5 for duel
  - rider rolls 1 for Piercing Strike
  - uruk rolls 4 for wound on rider
expect:
  models: {rider: {removed: true}}
  cites: [piercing-strike, expert-rider]
---
game: mesbg
title: Shieldwall gives back the point of Defence that an Expert Rider loses by dismounting
note: "On foot, a shield carried with a bow no longer counts (p. 104). He still has the shield, so two neighbours earn him Shieldwall (p. 106) and he is back at Defence 5. Strength 2 needs a 6, and the 5 fails."
models:
  rider: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, wargear: [sword, shield, bow], abilities: [Expert Rider, Shieldwall]}
  left: &guard {side: good, profile: 6 3/4+ 3 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall]}
  right: *guard
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, Orc bow]}
play:
  - move phase
  - rider dismounts
  - given rider touches left
  - given rider touches right
  - shoot phase
  - archer shoots rider
  - archer rolls 5 for hit
  - archer rolls 5 for wound on rider
expect:
  models: {rider: {removed: false, defence: 5}}
  cites: [expert-rider, shieldwall]
---
game: mesbg
title: A war horn, Enrage Beast and Drain Courage all count in one Courage test
note: "The Warg's Courage 2 loses 1 to Drain Courage (p. 97), and gains 1 from the horn (p. 89) and 2 from Enrage Beast (p. 98). With Courage 4, a roll of 6 is just enough to Charge a model that causes Terror."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 0 6 0, abilities: [Terror], powers: {Drain Courage: {cast: 3, range: 12}}, distance: {warg: 6}}
  shaman: {side: evil, profile: 5 3/5+ 3 4 1 2 4 0 3 0, powers: {Enrage Beast: {cast: 3, range: 12}}, distance: {warg: 5}}
  hornblower: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, war horn]}
  warg: {side: evil, profile: 10 3/6+ 4 4 1 1 2, keywords: [Warg]}
play:
  - move phase
  - wizard casts Drain Courage on warg with 1 Will
  - wizard rolls 3 for cast
  - shaman casts Enrage Beast on warg with 1 Will
  - shaman rolls 3 for cast
  - warg charges wizard
  - warg rolls 2 4 for courage
expect:
  models: {warg: {courage: 4, states: [charged]}}
  cites: [war-horns, drain-courage, enrage-beast]
---
game: mesbg
title: An Expert Shot with a slingshot has two shots in all
note: "The slingshot allows a stationary model two shots (p. 88), and so does Expert Shot (p. 104). By the default reading each is a total, so there is no third."
models:
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, wargear: [slingshot], abilities: [Expert Shot], distance: {orc: 10}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - hobbit shoots orc
  - hobbit rolls 1 for hit
  - hobbit shoots orc
  - hobbit rolls 2 for hit
  - hobbit shoots orc
expect:
  plays: {6: illegal}
  cites: [slingshot, expert-shot]
  open-points: [extra-shots-stack]
