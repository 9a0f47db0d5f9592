game: mesbg
title: A power for friends cannot go on an enemy or on a model that has yet to arrive
note: "Renew is for a friend in range (p. 100), which rules out the chief and the absent herald. Neither slip uses up the attempt. Nobody measured to the captain, so he is taken to be in range (p. 93)."
models:
  healer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Renew: {cast: 3, range: 12}}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, wounds: 1/3}
  herald: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, wounds: 1/3, states: [off-table]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0, wounds: 1/3}
play:
  - move phase
  - healer casts Renew on chief with 1 Will
  - healer casts Renew on herald with 1 Will
  - healer casts Renew on captain with 1 Will
  - healer rolls 3 for cast
expect:
  plays: {2: illegal who-can-you-target, 3: illegal who-can-you-target}
  models: {healer: {will: 4}, captain: {wounds: 2}, herald: {wounds: 1}, chief: {wounds: 1}}
  says: ["captain is in range and in sight of healer"]
---
game: mesbg
title: A Resist roll that mixes paid and free dice returns Will only for the paid 6
note: "The captain pays for one die and has another from Resistant to Magic. His 6 is on the paid one, so the point comes back (p. 95). The paid die is the one named first."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Transfix: {cast: 3, range: 12}}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, abilities: [Resistant to Magic]}
play:
  - move phase
  - sorcerer casts Transfix on captain with 1 Will
  - sorcerer rolls 5 for cast
  - captain resists with 1 Will
  - captain rolls 6 2 for resist
expect:
  plays: {2: cancelled resisting-a-magical-power}
  models: {captain: {will: 2, states: [not immobilised]}}
  says: ["paid dice are listed before its free ones"]
---
game: mesbg
title: A wraith survives resisting with its last Will only if the die is a natural 6
note: "Each wraith resists with its one point. The 6 gives the point straight back (p. 95). The 5 stops the power too, but leaves a store of 0, and that wraith is banished (p. 107)."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Immobilise: {cast: 3, range: 12}}}
  seer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Immobilise: {cast: 3, range: 12}}}
  lucky: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0, will: 1/7, abilities: [Will of Evil]}
  spent: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0, will: 1/7, abilities: [Will of Evil]}
play:
  - move phase
  - wizard casts Immobilise on lucky with 1 Will
  - wizard rolls 4 for cast
  - lucky resists with 1 Will
  - lucky rolls 6 for resist
  - seer casts Immobilise on spent with 1 Will
  - seer rolls 4 for cast
  - spent resists with 1 Will
  - spent rolls 5 for resist
expect:
  plays: {2: cancelled resisting-a-magical-power, 6: cancelled resisting-a-magical-power}
  models: {lucky: {will: 1, removed: false}, spent: {will: 0, removed: true}}
  open-points: [refund-and-zero]
---
game: mesbg
title: A Hero cannot Resist a power that has already taken effect, but may Resist the next
note: "The choice comes before the effect (p. 95), so once the wizard has walked on it is too late against the Curse. The second power has only just been cast, and the chief's one point may still be tried against its 5."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Curse: {cast: 3, range: 12}}}
  seer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Immobilise: {cast: 3, range: 12}}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0, will: 1/2, fate: 2}
play:
  - move phase
  - wizard casts Curse on chief with 1 Will
  - wizard rolls 4 for cast
  - wizard moves 2
  - chief resists with 1 Will
  - seer casts Immobilise on chief with 1 Will
  - seer rolls 5 for cast
expect:
  plays: {5: illegal resisting-a-magical-power}
  models: {chief: {will: 1, fate: 1}}
  says: ["there is nothing to Resist", "chief may still Resist, needing a 5, with up to 1 Will and 0 free dice"]
---
game: mesbg
title: Where helpless Heroes may spend nothing, a Paralysed one has only his free Resist die
note: "The table has agreed that Paralyse (p. 99) locks away Might, Will and Fate. The captain cannot pay to Resist, but Resistant to Magic costs him nothing."
priority: evil
readings: {immobilise-what-remains: B}
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Drain Courage: {cast: 3, range: 12}}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, abilities: [Resistant to Magic], states: [paralysed]}
play:
  - move phase
  - sorcerer casts Drain Courage on captain with 1 Will
  - sorcerer rolls 4 for cast
expect:
  models: {captain: {will: 2}}
  says: ["with up to 0 Will and 1 free die"]
---
game: mesbg
title: One failed Resist leaves everyone within 6 inches to a channelled Nature's Wrath
note: "The effect reaches 6 inches, whatever range the profile gives (p. 99), so the orc at 6.5 is clear. The chief tests for both who are caught (p. 95). Strength 2 needs a 6 against Defence 5."
models:
  druid: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Nature's Wrath: {cast: 3, range: 12}}, abilities: [Heroic Channelling], distance: {chief: 3, near: 6, far: 6.5}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0}
  near: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
  far: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - move phase
  - druid calls Heroic Channelling
  - druid casts Nature's Wrath with 1 Will
  - druid rolls 5 for cast
  - chief resists with 1 Will
  - chief rolls 4 for resist
  - druid rolls 6 for wound on chief
  - druid rolls 5 for wound on near
expect:
  models: {chief: {wounds: 2, states: [prone]}, near: {removed: false, states: [prone]}, far: {states: [not prone]}}
  open-points: [wrath-range, channelled-replaces]
  says: ["that one test stands for chief and near"]
---
game: mesbg
title: Where the last Will point may raise an aura, the aura lasts for that turn alone
note: "The table has agreed that an Exhaustion power (p. 95) cast with the last point is not wasted. The orc must test to Charge in that turn, and fails. In the next he needs no test."
readings: {exhaustion-at-zero: A}
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Terrifying Aura: {cast: 2}}, will: 1/5, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - move phase
  - wizard casts Terrifying Aura with 1 Will
  - wizard rolls 2 for cast
  - orc charges wizard
  - orc rolls 3 3 for courage
  - end of turn
  - move phase
  - orc charges wizard
expect:
  plays: {4: cancelled terror}
  models: {wizard: {will: 0}, orc: {states: [charged]}}
---
game: mesbg
title: Aura of Command steadies a friend at 6 inches and not one at 6.5
note: "The aura is already up. The nearer man Charges the troll with no roll (p. 96), and the farther one must test against its Terror."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Aura of Command: {cast: 2}}, distance: {near: 6, far: 6.5}}
  near: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  far: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - given wizard cast Aura of Command
  - near charges troll
  - far charges troll
  - far rolls 3 3 for courage
expect:
  plays: {4: cancelled terror}
  models: {wizard: {will: 5}, near: {states: [charged]}, far: {states: [not charged]}}
---
game: mesbg
title: Fury drives on an Orc at 6 inches and not one at 6.5
note: "Only the nearer orc passes automatically (p. 98). The other rolls 9 in all against the Terror, and stays where he is."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Fury (Orc): {cast: 3}}, keywords: [Orc], distance: {near: 6, far: 6.5}}
  near: {side: evil, profile: 6 3/5+ 3 5 1 1 3, keywords: [Orc]}
  far: {side: evil, profile: 6 3/5+ 3 5 1 1 3, keywords: [Orc]}
  ent: {side: good, profile: 6 6/4+ 7 7 3 3 5, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - shaman casts Fury with 1 Will
  - shaman rolls 3 for cast
  - near charges ent
  - far charges ent
  - far rolls 3 3 for courage
expect:
  plays: {5: cancelled terror}
  models: {near: {states: [charged]}, far: {states: [not charged]}}
---
game: mesbg
title: Channelled Chill Soul reaches 6 inches further, and its kill earns no Blood and Glory
note: "A range of 12 becomes 18 (p. 97), so the man at 18.5 is safe. The herald loses his last Wound, but not in a Fight, and the Might spent on Channelling stays spent. An ordinary casting takes just one Wound from the captain."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Chill Soul: {cast: 3, range: 12}}, abilities: [Heroic Channelling, Blood and Glory], distance: {herald: 18, man: 18.5}}
  acolyte: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Chill Soul: {cast: 3, range: 12}}, distance: {captain: 12}}
  herald: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, wounds: 1/3}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - sorcerer calls Heroic Channelling
  - sorcerer casts Chill Soul on man with 1 Will
  - sorcerer casts Chill Soul on herald with 1 Will
  - sorcerer rolls 4 for cast
  - acolyte casts Chill Soul on captain with 1 Will
  - acolyte rolls 4 for cast
expect:
  plays: {3: illegal check-range-and-line-of-sight}
  models: {herald: {removed: true}, captain: {wounds: 2}, sorcerer: {might: 1}}
  open-points: [as-if-in-combat]
---
game: mesbg
title: A 3 is not enough for a Black Dart against Defence 8, or for a Flameburst against Defence 5
note: "The Dart is Strength 9 (p. 96) and the Flameburst Strength 6 (p. 98). Each needs a 4 on the chart (p. 40)."
priority: evil
models:
  wraith: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Black Dart: {cast: 3, range: 12}}}
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Flameburst: {cast: 3, range: 12}}}
  dwarf: {side: good, profile: 5 4/4+ 3 8 1 1 4}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - wraith casts Black Dart on dwarf with 1 Will
  - wraith rolls 5 for cast
  - wraith rolls 3 for wound on dwarf
  - shaman casts Flameburst on guard with 1 Will
  - shaman rolls 5 for cast
  - shaman rolls 3 for wound on guard
expect:
  models: {dwarf: {removed: false}, guard: {removed: false}}
---
game: mesbg
title: A two-handed weapon still adds 1 To Wound under Bladewrath
note: "The Strike is at Strength 6 (p. 96), which needs a 4 against Defence 6. The power fixes the Strength and not the roll, so the axe makes the 3 enough."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Bladewrath: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, wargear: [two-handed axe], contact: [dwarf]}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4}
play:
  - move phase
  - shaman casts Bladewrath on orc with 1 Will
  - shaman rolls 3 for cast
  - fight phase
  - orc rolls 6 for duel
  - dwarf rolls 2 for duel
  - orc rolls 3 for wound on dwarf
expect:
  models: {dwarf: {removed: true}}
  open-points: [bladewrath-bonuses]
---
game: mesbg
title: Only points that were spent come back with a Blessing or a Refreshing Song
note: "The Blessing returns spent Fate (p. 96), and neither the Warrior nor the untouched captain has spent any. The Song gives the weary herald one of each thing that he has lost, and no more (p. 99)."
models:
  seer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Blessing of the Valar: {cast: 3, range: 12}}}
  lady: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Blessing of the Valar: {cast: 3, range: 12}}}
  singer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Refreshing Song: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, fate: 2/2}
  herald: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, wounds: 1/3, might: 0/2, will: 0/2, fate: 0/3}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - move phase
  - seer casts Blessing of the Valar on man with 1 Will
  - seer rolls 3 for cast
  - lady casts Blessing of the Valar on captain with 1 Will
  - lady rolls 3 for cast
  - singer casts Refreshing Song on herald with 1 Will
  - singer rolls 3 for cast
expect:
  models: {captain: {fate: 2}, herald: {wounds: 2, might: 1, will: 1, fate: 1}}
  says: ["man regains 0 Fate", "captain regains 0 Fate"]
---
game: mesbg
title: Call Winds blows a model out of its Fight and floors the troll that it leaves behind
note: "Everyone in the combat falls, however strong (p. 97). The man ends 4 inches away, so there is no Fight left to resolve."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Call Winds: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
play:
  - move phase
  - shaman casts Call Winds on man with 1 Will
  - shaman rolls 3 for cast
  - shaman rolls 4 for Call Winds
  - fight phase
expect:
  models: {man: {states: [prone]}, troll: {states: [prone]}}
  result: {duels: []}
  open-points: [blast-big-in-fight, forced-off-board]
---
game: mesbg
title: Compel moves a model that has already moved, but cannot make it jump or lie down
note: "The man has used his whole Move, and can still be walked 3 inches (p. 97). He cannot be made to jump or lie down on the way."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  friend: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Compel: {cast: 3, range: 12}}}
play:
  - move phase
  - man moves 6
  - friend moves 1
  - sorcerer casts Compel on man with 1 Will
  - sorcerer rolls 4 for cast
  - man jumps
  - man lies down
  - man moves 3
expect:
  plays: {6: illegal command, 7: illegal command}
  models: {man: {moved: 9, states: [immobilised, not prone]}}
---
game: mesbg
title: A Compelled model has no move of its own afterwards
note: "The sorcerer leaves the man where he stands. That is still the end of his movement for the turn (p. 97)."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Compel: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - sorcerer casts Compel on man with 1 Will
  - sorcerer rolls 4 for cast
  - sorcerer moves 2
  - man moves 2
expect:
  plays: {5: illegal command}
  models: {man: {moved: 0}}
---
game: mesbg
title: Drain Courage and Wither stop at 1, and outlast their caster
note: "Neither takes a figure below 1 (pp. 97, 101). The goblin's Strength goes from 2 to 1 and no lower, and its Courage of 1 stays. The loss is for the whole game, so the death of the caster does not undo it."
models:
  hexer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Wither: {cast: 3, range: 12}}, wounds: 1}
  crone: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Wither: {cast: 3, range: 12}}}
  seer: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Drain Courage: {cast: 3, range: 12}}}
  goblin: {side: evil, profile: 5 2/5+ 2 4 1 1 1}
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Chill Soul: {cast: 3, range: 12}}}
play:
  - move phase
  - hexer casts Wither on goblin with 1 Will
  - hexer rolls 3 for cast
  - crone casts Wither on goblin with 1 Will
  - crone rolls 3 for cast
  - seer casts Drain Courage on goblin with 1 Will
  - seer rolls 3 for cast
  - sorcerer casts Chill Soul on hexer with 1 Will
  - sorcerer rolls 3 for cast
expect:
  models: {goblin: {strength: 1, courage: 1}, hexer: {removed: true}}
  says: ["goblin loses 1 Strength", "goblin loses 0 Strength", "goblin loses 0 Courage"]
---
game: mesbg
title: An enraged Spider is spared its hit when the caster dies first
note: "The power is for Bats, Wargs and Spiders, so not for the orc (p. 98). It ends with its caster (p. 95), and nothing is rolled in the End phase."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Enrage Beast: {cast: 3, range: 12}}, wounds: 1}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, keywords: [Orc]}
  spider: {side: evil, profile: 10 4/6+ 5 3 2 2 3, keywords: [Spider]}
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Flameburst: {cast: 3, range: 12}}}
play:
  - move phase
  - shaman casts Enrage Beast on orc with 1 Will
  - shaman casts Enrage Beast on spider with 1 Will
  - shaman rolls 3 for cast
  - wizard casts Flameburst on shaman with 1 Will
  - wizard rolls 3 for cast
  - wizard rolls 4 for wound on shaman
  - end phase
expect:
  plays: {2: illegal enrage-beast}
  models: {shaman: {removed: true}, spider: {wounds: 2}}
  open-points: [enrage-caster-dead]
---
game: mesbg
title: Channelled Fortify Spirit lifts a 3 to a 4, which does not stop a 5
note: "The best of the two free dice gains 1 and no more (p. 98), so the captain is held."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Fortify Spirit: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0}
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Transfix: {cast: 3, range: 12}}}
play:
  - move phase
  - wizard calls Heroic Channelling
  - wizard casts Fortify Spirit on captain with 1 Will
  - wizard rolls 3 for cast
  - sorcerer casts Transfix on captain with 1 Will
  - sorcerer rolls 5 for cast
  - captain resists with 0 Will
  - captain rolls 3 2 for resist
expect:
  models: {captain: {will: 2, states: [immobilised]}}
---
game: mesbg
title: An Immobilised friend cannot Make Way for a Trapped model
note: "He may move only to Back Away from a Fight of his own (p. 98). The loser stays Trapped, and the orc's Strike is doubled."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, contact: [orc], states: [trapped]}
  friend: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [immobilised]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - fight phase
  - man rolls 2 for duel
  - orc rolls 5 for duel
  - friend makes way for man
expect:
  plays: {4: illegal immobilise}
  needs: [orc wound 2]
---
game: mesbg
title: A model that has moved an inch still runs its full Move from Instill Fear
note: "The orc fails on 9 and runs 6 inches (p. 99), on top of the inch that he had walked."
priority: evil
models:
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Instill Fear: {cast: 3, range: 12}}, distance: {orc: 5}}
play:
  - move phase
  - orc moves 1
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 4 for cast
  - orc rolls 3 3 for courage
expect:
  models: {orc: {moved: 7}}
  open-points: [instill-fear-stuck]
---
game: mesbg
title: A Prone model crawls just 1 inch from Instill Fear
note: "It must go as far as it can (p. 99), and a Prone model can only crawl (p. 32)."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Instill Fear: {cast: 3, range: 12}}, distance: {orc: 5}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, states: [prone]}
play:
  - move phase
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 4 for cast
  - orc rolls 3 3 for courage
expect:
  models: {orc: {moved: 1, states: [prone]}}
---
game: mesbg
title: A friend who tends a Paralysed model adds a die, and may spend Might on it
note: "The captain stood by through the Fight phase, so two dice are rolled. The guard fought and the squire is himself Paralysed, so they add none. Might makes the 5 a 6, and the man stands (p. 99)."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [paralysed], contact: [captain, guard, squire]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0}
  guard: {side: good, profile: 6 3/4+ 3 4 1 1 3, contact: [orc]}
  squire: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [paralysed]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - fight phase
  - guard rolls 5 for duel
  - orc rolls 2 for duel
  - guard rolls 1 for wound on orc
  - end phase
  - squire rolls 3 for Paralyse
  - man rolls 5 2 1 for Paralyse
  - man rolls 5 2 for Paralyse
  - captain spends 1 Might on 5
expect:
  plays: {7: illegal}
  models: {man: {states: [not paralysed, not prone]}, squire: {states: [paralysed]}, captain: {might: 1}}
---
game: mesbg
title: Channelled Paralyse deals a Strength 5 hit to a victim who fails to recover
note: "The 5 does not rouse the man, so the hit comes (p. 99). It needs a 4 against Defence 4, and the 3 fails."
priority: evil
models:
  wight: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Paralyse: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - wight calls Heroic Channelling
  - wight casts Paralyse on man with 1 Will
  - wight rolls 4 for cast
  - end phase
  - man rolls 5 for Paralyse
  - wight rolls 3 for wound on man
expect:
  models: {man: {removed: false, states: [paralysed]}}
---
game: mesbg
title: A Paralysed Monster cannot Rend when a friend wins its Fight
note: "The orc wins the Duel for both, but the troll can do nothing until it recovers (p. 99). That holds even at a table that lets other Monsters that cannot Strike make Brutal Power Attacks."
readings: {brutal-when-barred: A}
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], states: [paralysed], contact: [man]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - fight phase
  - orc rolls 6 for duel
  - man rolls 2 for duel
  - troll uses Rend on man
expect:
  plays: {4: illegal paralyse}
  needs: [orc wound 1]
---
game: mesbg
title: A Paralysed drummer cannot sound the advance
note: "The War Drum is closed to a model that can do nothing (p. 99)."
priority: evil
models:
  drummer: {side: evil, profile: 6 3/5+ 3 5 1 1 3, keywords: [Orc], wargear: [sword, war drum (Orc)], states: [paralysed]}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - drummer uses War Drum
expect:
  plays: {2: illegal}
  says: ["drummer cannot sound the advance now"]
---
game: mesbg
title: Protection of the Valar reaches 3 inches, whatever range the profile gives
note: "The man at 3.5 inches cannot be its target, and the Channelled power leaves him out as well (p. 99). The sorcerer cannot pick the guard at 3 inches, and Transfixes the man."
models:
  lady: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Protection of the Valar: {cast: 3, range: 12}}, abilities: [Heroic Channelling], distance: {guard: 3, man: 3.5}}
  guard: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Transfix: {cast: 3, range: 12}}}
play:
  - move phase
  - lady calls Heroic Channelling
  - lady casts Protection of the Valar on man with 1 Will
  - lady casts Protection of the Valar with 1 Will
  - lady rolls 3 for cast
  - sorcerer casts Transfix on guard with 1 Will
  - sorcerer casts Transfix on man with 1 Will
  - sorcerer rolls 3 for cast
expect:
  plays: {3: illegal check-range-and-line-of-sight, 6: illegal protection-of-the-valar}
  models: {guard: {states: [not immobilised]}, man: {states: [immobilised]}}
---
game: mesbg
title: Protection of the Valar does not excuse a test against Terror
note: "It stops rules that pick a target (p. 99), and Terror picks none. The guard rolls 9 in all and does not Charge."
models:
  lady: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Protection of the Valar: {cast: 3}}, distance: {guard: 2}}
  guard: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - lady casts Protection of the Valar on guard with 1 Will
  - lady rolls 3 for cast
  - guard charges troll
  - guard rolls 3 3 for courage
expect:
  plays: {4: cancelled terror}
  open-points: [protection-auras]
---
game: mesbg
title: Sap Will banishes a wraith by taking its one remaining point
note: "The D3 is 1 (p. 100), which is all that the wraith has. It is removed at once (p. 107)."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Sap Will: {cast: 3, range: 12}}}
  wraith: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0, will: 1/7, abilities: [Will of Evil]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - move phase
  - wizard casts Sap Will on wraith with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 2 for Sap Will
expect:
  models: {wraith: {will: 0, removed: true}}
---
game: mesbg
title: A shattered shield costs a point of Defence only if it was giving one
note: "The caster picks the item (p. 100). The swordsman drops to Defence 4. The archer's shield gave nothing beside his bow (p. 91), so he stays on 5."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shatter: {cast: 3, range: 12}}}
  hexer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shatter: {cast: 3, range: 12}}}
  swordsman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, shield]}
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, bow, shield]}
play:
  - move phase
  - shaman casts Shatter on swordsman with 1 Will
  - shaman rolls 3 for cast
  - shaman shatters shield
  - hexer casts Shatter on archer with 1 Will
  - hexer rolls 3 for cast
  - hexer shatters shield
expect:
  models: {swordsman: {defence: 4}, archer: {defence: 5}}
---
game: mesbg
title: Channelled Shatter breaks a plain hand weapon and adds a Strength 6 hit
note: "The man has only his hand weapon, so there is nothing to pick and he is left Unarmed (p. 100). His Defence stays 5, on which the hit needs a 4."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shatter: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - shaman calls Heroic Channelling
  - shaman casts Shatter on man with 1 Will
  - shaman rolls 3 for cast
  - shaman rolls 3 for wound on man
expect:
  models: {man: {defence: 5, removed: false}}
  says: ["man is now Unarmed"]
---
game: mesbg
title: Shatter waits for the caster to pick between a sword and a shield
note: "Only one item is destroyed, and the choice is the caster's (p. 100)."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shatter: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, shield]}
play:
  - move phase
  - shaman casts Shatter on man with 1 Will
  - shaman rolls 3 for cast
expect:
  needs: []
  says: ["not destroyed"]
---
game: mesbg
title: A shrouded model bars no path and no shot, and each full inch makes it harder to Charge
note: "The scout walks past it and the archer shoots through it with no In The Way roll (p. 100). The guard is 2.5 inches off, so he tests at -2, and 8 with Courage 3 falls one short."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shroud of Shadows: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, distance: {guard: 2.5}}
  guard: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  scout: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
play:
  - move phase
  - shaman casts Shroud of Shadows on orc with 1 Will
  - shaman rolls 3 for cast
  - scout moves 5 past orc
  - guard charges orc
  - guard rolls 4 4 for courage
  - shoot phase
  - archer shoots shaman through orc
  - archer rolls 4 for hit
expect:
  plays: {5: cancelled shroud-of-shadows}
  needs: [archer wound 1]
---
game: mesbg
title: A model blasted into a wall takes a Strength 3 hit as well as the Strength 5 hit
note: "Both hits fall on the chief (p. 100). Against Defence 6 the first needs a 6 and the second a 5, so the 5 and the 4 do nothing."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Sorcerous Blast: {cast: 3, range: 12}}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0}
play:
  - move phase
  - wizard casts Sorcerous Blast on chief into wall with 1 Will
  - wizard rolls 5 for cast
  - wizard rolls 4 for Sorcerous Blast
  - wizard rolls 5 for wound on chief
  - wizard rolls 4 for wound on chief
expect:
  models: {chief: {wounds: 3, states: [prone]}}
---
game: mesbg
title: A Good caster's Tremor may catch a friend, and hits both models at Strength 6
note: "Harming friends is frowned on but allowed (p. 93). The line floors the orc and the guard behind him, and either could have tried to Resist (p. 101). Each hit needs a 4 against Defence 5."
models:
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Tremor: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, distance: {guard: 2}}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - wizard casts Tremor on orc through guard with 1 Will
  - wizard rolls 5 for cast
  - wizard rolls 4 for Tremor
  - wizard rolls 4 for wound on orc
  - wizard rolls 3 for wound on guard
expect:
  models: {orc: {removed: true}, guard: {removed: false, states: [prone]}}
  open-points: [good-magic-friends, tremor-resist]
---
game: mesbg
title: Wrath of Bruinen hits at Strength 2 on the bank and Strength 8 in the ford
note: "It reaches 6 inches, whatever range the profile gives (p. 101). On the bank it needs a 6 against Defence 5, and in the water a 4 against Defence 7, so both rolls fall one short."
models:
  lord: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Wrath of Bruinen: {cast: 3, range: 12}}, distance: {orc: 6, wader: 4, far: 6.5}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
  wader: {side: evil, profile: 6 4/5+ 4 7 1 1 3, terrain: shallow-water}
  far: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - move phase
  - lord casts Wrath of Bruinen with 1 Will
  - lord rolls 4 for cast
  - lord rolls 5 for wound on orc
  - lord rolls 3 for wound on wader
expect:
  models: {orc: {removed: false, states: [prone]}, wader: {removed: false, states: [prone]}, far: {states: [not prone]}}
---
game: mesbg
title: Your Staff is Broken needs a staff, and takes the Staff of Power before a plain one
note: "The swordsman is no target (p. 101). The wizard has two staffs, and the power is meant for the Staff of Power. The Channelled hit is Strength 7, which needs a 4 against Defence 6."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Your Staff is Broken: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  swordsman: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword]}
  wizard: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, wargear: [staff, Staff of Power]}
play:
  - move phase
  - sorcerer calls Heroic Channelling
  - sorcerer casts Your Staff is Broken on swordsman with 1 Will
  - sorcerer casts Your Staff is Broken on wizard with 1 Will
  - sorcerer rolls 4 for cast
  - sorcerer rolls 3 for wound on wizard
expect:
  plays: {3: illegal your-staff-is-broken}
  models: {wizard: {wounds: 3}}
  says: ["Staff of Power is destroyed"]
---
game: mesbg
title: A Compelled model is not moved again by a second Compel or by Instill Fear
note: "After the first forced move nothing moves the man further in that turn (p. 97). He fails the Courage test and still stays put."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Compel: {cast: 3, range: 12}}}
  wraith: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Compel: {cast: 3, range: 12}}}
  shade: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Instill Fear: {cast: 3, range: 12}}, distance: {man: 5}}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - sorcerer casts Compel on man with 1 Will
  - sorcerer rolls 4 for cast
  - man moves 3
  - wraith casts Compel on man with 1 Will
  - wraith rolls 4 for cast
  - shade casts Instill Fear with 1 Will
  - shade rolls 4 for cast
  - man rolls 3 3 for courage
expect:
  models: {man: {moved: 3}}
  says: ["man can be moved no further this turn", "man cannot move, so it does not run"]
---
game: mesbg
title: Instill Fear does not move a Transfixed model, and Compel does not bring back one that ran
note: "Both men fail. The Transfixed one may move only to Back Away (p. 98). The other runs 6 inches, and nothing moves him again in that turn (p. 99)."
priority: evil
models:
  shade: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Instill Fear: {cast: 3, range: 12}}, distance: {held: 4, runner: 5}}
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Compel: {cast: 3, range: 12}}}
  held: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [immobilised]}
  runner: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - shade casts Instill Fear with 1 Will
  - shade rolls 4 for cast
  - held rolls 3 3 for courage
  - runner rolls 3 3 for courage
  - sorcerer casts Compel on runner with 1 Will
  - sorcerer rolls 4 for cast
  - runner moves 3
expect:
  plays: {8: illegal}
  models: {held: {moved: 0}, runner: {moved: 6}}
---
game: mesbg
title: Shatter may take the hand weapon of a model that lists only a shield
note: "The man has a plain hand weapon as well, and the caster picks (p. 100). He is left Unarmed, with his shield and his Defence."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shatter: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [shield]}
play:
  - move phase
  - shaman casts Shatter on man with 1 Will
  - shaman rolls 3 for cast
  - shaman shatters hand weapon
expect:
  models: {man: {defence: 5}}
  says: ["man is now Unarmed"]
---
game: mesbg
title: A Compelled wizard cannot cast in the middle of the forced move
note: "The move is the sorcerer's doing, and the wizard is Immobilised as soon as it ends (p. 97)."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Compel: {cast: 3, range: 12}}}
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Flameburst: {cast: 3, range: 12}}}
play:
  - move phase
  - sorcerer casts Compel on wizard with 1 Will
  - sorcerer rolls 4 for cast
  - wizard moves 2
  - wizard casts Flameburst on sorcerer with 1 Will
expect:
  plays: {5: illegal}
  models: {wizard: {will: 5, states: [immobilised]}}
