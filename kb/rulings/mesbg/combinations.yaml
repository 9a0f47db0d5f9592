game: mesbg
title: A lancer keeps his bonuses in a ford, and the foe he floors there can drown with Fate unspent
note: "Shallow water is open ground to Cavalry (p. 109), so the extra die, the knock-down (p. 62) and the lance (p. 86) all apply. Strength 3 needs a 6 against Defence 6, and the 5 becomes one. Floored in the ford, the captain owes a Swim test next turn. A 1 drowns him, and Fate answers only Wounds (p. 75)."
models:
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse, wargear: [sword, lance], terrain: shallow-water, states: [charged], contact: [captain]}
  captain: {side: evil, profile: 6 4/5+ 4 6 2 2 3 0 0 1, terrain: shallow-water}
play:
  - fight phase
  - knight rolls 2 5 for duel
  - captain rolls 1 3 for duel
  - knight rolls 5 2 for wound on captain
  - knight rolls 1 3 for wound on captain
  - move phase
  - captain swims
  - captain rolls 1 for swim
  - captain rolls 6 for fate
expect:
  plays: {9: illegal fate|swim-chart|shallow-water|remove-casualties|recording-wounds-and-removing-casualties}
  models: {captain: {removed: true, fate: 1}}
  cites: [swim-chart|shallow-water, lances]
---
game: mesbg
title: Might keeps a laden swimmer afloat, at half speed and unable to shoot
note: "Heavy armour and a shield each take 1 from the Swim test, so the 3 is a 1 (p. 109). It is a test, so Might lifts it to 2 (p. 67). That result allows 3 of his 6 inches, and nobody shoots from deep water."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, wargear: [sword, heavy armour, shield, bow], terrain: deep-water}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - captain swims
  - captain rolls 3 for swim
  - captain spends 1 Might
  - captain moves 4
  - captain moves 3
  - shoot phase
  - captain shoots orc
expect:
  plays: {5: illegal swim-chart|deep-water|moving-models, 8: illegal deep-water|moving-and-shooting|who-can-shoot}
  models: {captain: {removed: false, might: 1}}
---
game: mesbg
title: A horse crosses woods freely only when its rider has both Fleetfoot and Woodland Creature
note: "Woodland Creature serves Infantry (p. 107), and Fleetfoot merely extends that rule to the mount (p. 104). With either alone each inch of wood costs a rider four (p. 57), so 3 inches cost 12 of his 10. Two inches cost 8 and leave 2."
models:
  woodsman: {side: good, profile: 6 5/3+ 3 5 1 1 5, mount: horse, abilities: [Woodland Creature]}
  courier: {side: good, profile: 6 5/3+ 3 5 1 1 5, mount: horse, abilities: [Fleetfoot]}
  knight: {side: good, profile: 6 5/3+ 3 5 1 1 5, mount: horse, abilities: [Woodland Creature, Fleetfoot]}
play:
  - move phase
  - woodsman moves 3 through woods
  - woodsman moves 2 through woods
  - woodsman moves 2
  - courier moves 3 through woods
  - knight moves 10 through woods
expect:
  plays: {2: illegal cavalry-and-difficult-terrain|woodland-creature|difficult-terrain|moving-models|cavalry-and-movement, 5: illegal cavalry-and-difficult-terrain|fleetfoot|difficult-terrain|moving-models|cavalry-and-movement}
  cites: [fleetfoot]
---
game: mesbg
title: A Mountain Dweller gets one second try at a Leap and then takes four hits from the fall
note: "The Leap may be rolled again (p. 106), but only once (p. 16). The second 1 drops him (p. 29). Four inches is 3 more than his height, which makes four Strength 3 hits (p. 31). Against Defence 6 only the 6 wounds."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 2 4, height: 1, abilities: [Mountain Dweller]}
play:
  - move phase
  - dwarf leaps
  - dwarf rolls 1 for leap
  - dwarf rerolls 1 to 1
  - dwarf rerolls 1 to 5
  - dwarf falls 4
  - dwarf rolls 2 3 5 6 for wound on dwarf
expect:
  plays: {5: illegal re-rolls|mountain-dweller}
  models: {dwarf: {wounds: 1, removed: false, states: [prone]}}
  cites: [falling]
---
game: mesbg
title: An arrow that passes a hedge and a melee to hit the horse is stopped by Horse Lord and Might
note: "The shot tests for the hedge on 3+ (p. 37), for the Fight on 4+ (p. 39), and then a 2 picks the mount (p. 60). Strength 2 wounds Defence 4 on a 5. The rider may spend his Fate for the horse (p. 105), and Might turns his 3 into a save (p. 75)."
priority: evil
models:
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, Orc bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [king]}
  king: {side: good, profile: 6 5/4+ 4 7 2 2 5 2 2 2, mount: horse, abilities: [Horse Lord]}
play:
  - shoot phase
  - archer shoots king through hedge
  - archer rolls 5 for hit
  - archer rolls 3 for in-the-way
  - archer rolls 4 for in-the-way
  - archer rolls 2 for in-the-way
  - archer rolls 5 for wound on king-mount
  - king rolls 3 for fate on king-mount
  - king spends 1 Might
expect:
  models: {king: {wounds: 2, fate: 1, might: 1}, king-mount: {removed: false}, orc: {removed: false}}
  cites: [horse-lord]
---
game: mesbg
title: A bowless hero's Take Aim! gives a second In The Way roll within 6 inches and no farther
note: "The caller needs no missile weapon (p. 71). The near archer rolls again for the wall and passes on a 4 (p. 37), then wounds Defence 4 on a 5. The archer 7 inches off keeps his failed 3."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic Accuracy], distance: {near: 6, far: 7}}
  near: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
  far: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - shoot phase
  - captain uses Heroic Accuracy
  - captain calls Take Aim!
  - near shoots orc through wall
  - near rolls 4 for hit
  - near rolls 2 for in-the-way
  - near rerolls 2 to 4
  - near rolls 5 for wound on orc
  - far shoots goblin through wall
  - far rolls 5 for hit
  - far rolls 3 for in-the-way
  - far rerolls 3 to 6
expect:
  plays: {12: illegal take-aim|heroic-accuracy|re-rolls}
  models: {orc: {removed: true}, goblin: {removed: false}, captain: {might: 1}}
---
game: mesbg
title: A thrower who kills on the Charge must test for a terrifying second target and has no second throw
note: "The throw on a Charge has no moving penalty, so a 4 hits, and Strength 3 wounds Defence 4 on a 5 (p. 88). He may then pick a new foe, but Terror calls for a test (p. 107), and 5 plus Courage 3 fails. By the default reading he throws once a turn."
models:
  spearman: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, throwing spear], distance: {orc: 2, spectre: 3}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  spectre: {side: evil, profile: 6 2/4+ 3 5 1 1 6, abilities: [Terror]}
play:
  - move phase
  - spearman charges orc
  - spearman shoots orc with throwing spear
  - spearman rolls 4 for hit
  - spearman rolls 5 for wound on orc
  - spearman charges spectre
  - spearman rolls 2 3 for courage
  - shoot phase
  - spearman shoots spectre with throwing spear
expect:
  plays: {6: cancelled terror, 9: illegal throwing-weapons|throwing-spear|who-can-shoot|how-to-shoot}
  models: {orc: {removed: true}, spectre: {removed: false}}
---
game: mesbg
title: Channelled Blinding Light still shines next turn, but Might can make the 6 it demands
note: "Channelled, the light lasts while the caster has Will (pp. 95-96), and he keeps 2. The plain archer's 5 therefore misses. The 6 need not be natural, so by the default reading the chief's 5 and a Might point hit (p. 67). Strength 2 wounds Defence 4 on a 5."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 2 6 2 3 1, abilities: [Heroic Channelling], powers: {Blinding Light: {cast: 2}}, distance: {soldier: 4}}
  soldier: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 2, wargear: [sword, Orc bow]}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 3 2 1 1, wargear: [sword, Orc bow]}
play:
  - move phase
  - wizard uses Heroic Channelling
  - wizard casts Blinding Light with 1 Will
  - wizard rolls 4 for cast
  - end of turn
  - shoot phase
  - archer shoots soldier
  - archer rolls 5 for hit
  - chief shoots soldier
  - chief rolls 5 for hit
  - chief spends 1 Might
  - chief rolls 5 for wound on soldier
expect:
  models: {soldier: {removed: true}, chief: {might: 1}, wizard: {will: 2, might: 1}}
  cites: [blinding-light]
---
game: mesbg
title: An Elven cloak hides nobody in the saddle, and nobody from Fell Sight
note: "The cloak grants Stalk Unseen (p. 89), which forbids a shot from beyond 6 inches at a model partly behind terrain (p. 106). It does nothing for a rider, and Fell Sight ignores it (p. 104). Both permitted shots miss."
priority: evil
models:
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, Orc bow], distance: {scout: 10, rider: 10}}
  tracker: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, Orc bow], abilities: [Fell Sight], distance: {scout: 10}}
  scout: {side: good, profile: 6 5/3+ 3 3 1 1 5, wargear: [sword, Elven cloak]}
  rider: {side: good, profile: 6 5/3+ 3 3 1 1 5, wargear: [sword, Elven cloak], mount: horse}
play:
  - shoot phase
  - archer shoots scout through hedge
  - archer shoots rider through hedge
  - archer rolls 2 for hit
  - tracker shoots scout through hedge
  - tracker rolls 3 for hit
expect:
  plays: {2: illegal stalk-unseen|elven-cloaks}
  models: {scout: {removed: false}, rider: {removed: false}}
---
game: mesbg
title: An archer who lets Loose! go by cannot shoot in his side's own turn
note: "The Heroic Shoot lets Good fire ahead of Evil, who has Priority. A model in range that holds back loses its shot for the phase (p. 69). The archer 8 inches from the captain was never part of it and shoots as usual. Every shot misses."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {eager: 2, slow: 4, distant: 8}}
  eager: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
  slow: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
  distant: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, Orc bow]}
play:
  - shoot phase
  - captain uses Heroic Shoot
  - captain calls Loose!
  - eager shoots orc
  - eager rolls 2 for hit
  - orc shoots eager
  - orc rolls 3 for hit
  - slow shoots orc
  - distant shoots orc
  - distant rolls 1 for hit
expect:
  plays: {8: illegal loose|heroic-shoot}
  models: {captain: {might: 1}, orc: {removed: false}}
---
game: mesbg
title: A wall takes a charging lancer's extra die, his knock-down and his lance bonus
note: "Against a defended Barrier a rider has none of his Charge bonuses, the lance included (p. 63). He rolls one die, wins, and passes the wall on a 4 (pp. 37, 48). Strength 3 needs a 5 against Defence 4, so the bare 4 fails."
models:
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse, wargear: [sword, lance], states: [charged], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, defending: wall}
play:
  - fight phase
  - knight rolls 6 3 for duel
  - knight rolls 6 for duel
  - orc rolls 2 for duel
  - knight rolls 4 for in-the-way
  - knight rolls 4 for wound on orc
expect:
  plays: {2: illegal cavalry-fighting-across-barriers|duel-roll|duel-multiple-attacks|extra-attack|cavalry-charge|resolving-a-fight}
  models: {orc: {removed: false, states: [not prone]}}
  result: {duels: [good]}
---
game: mesbg
title: One Heroic Strike roll serves a wall's defender against both attackers in turn
note: "Attackers across a Barrier fight one at a time (p. 50). The Heroic Strike die is rolled once and holds (p. 72), so Fight 4 is 7 in both Duels and takes both draws from Fight 5 (p. 44). The defender needs no In The Way test (p. 48), and wounds Defence 5 on a 5."
models:
  warden: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, abilities: [Heroic Strike], defending: wall, contact: [first, second]}
  first: {side: evil, profile: 6 5/4+ 4 5 1 1 3, states: [charged]}
  second: {side: evil, profile: 6 5/4+ 4 5 1 1 3, states: [charged]}
play:
  - fight phase
  - warden uses Heroic Strike
  - fight of first
  - warden rolls 3 for Heroic Strike
  - warden rolls 4 for duel
  - first rolls 4 for duel
  - warden rolls 2 for wound on first
  - fight of second
  - warden rolls 5 for duel
  - second rolls 5 for duel
  - warden rolls 5 for wound on second
expect:
  models: {first: {removed: false}, second: {removed: true}, warden: {might: 1}}
  result: {duels: [good, good]}
---
game: mesbg
title: Shielding costs an Elf his spearman's Fight value and his Elven-made edge in the roll-off
note: "Nobody supports a Shielding model (p. 91), so the spearman's die and Fight 6 are out. Fight 5 meets Fight 5 on a draw. By the default reading a Shielding Elf is not using his blade (p. 85), so the 3 goes to Evil (p. 44). Strength 4 wounds Defence 6 on a 5."
models:
  elf: {side: good, profile: 6 5/3+ 3 6 1 1 5, wargear: [Elven-made sword, shield], contact: [uruk]}
  spearman: {side: good, profile: 6 6/3+ 3 5 1 1 5, wargear: [spear], supporting: elf}
  uruk: {side: evil, profile: 6 5/4+ 4 5 1 1 3}
play:
  - fight phase
  - elf uses Shielding
  - spearman rolls 6 for duel
  - elf rolls 2 5 for duel
  - uruk rolls 5 for duel
  - good rolls 3 for tie
  - uruk rolls 5 for wound on elf
expect:
  plays: {3: illegal shielding|spears}
  models: {elf: {removed: true}}
  result: {duels: [evil]}
---
game: mesbg
title: A rear pikeman's shield throws away the Duel, though he cannot be struck for it
note: "Two pikes may support in file, and a pike with a shield takes 1 from its Duel die (p. 85). The 5 is a 4, level with the Dwarf, whose Fight is higher (p. 44). Supporters are no targets for Strikes (p. 84). Strength 3 wounds the front rank's Defence 5 on a 5."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, contact: [front]}
  front: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
  middle: {side: evil, profile: 6 3/5+ 3 5 1 1 3, wargear: [pike], supporting: front, contact: [front]}
  rear: {side: evil, profile: 6 3/5+ 3 5 1 1 3, wargear: [pike, shield], supporting: front, contact: [middle]}
play:
  - fight phase
  - front rolls 2 for duel
  - middle rolls 3 for duel
  - rear rolls 5 for duel
  - dwarf rolls 4 for duel
  - dwarf rolls 6 for wound on rear
  - dwarf rolls 5 for wound on front
expect:
  plays: {6: illegal spears|pikes|winner-makes-strikes|multiple-combats-winner-makes-strikes}
  models: {front: {removed: true}, rear: {removed: false}}
  result: {duels: [good]}
---
game: mesbg
title: Making Way does not spare a Prone loser from Backstabbers with a two-handed weapon
note: "A friend may Make Way (p. 46), but a Prone model is struck as Trapped regardless (p. 45), so one Attack is two Strikes. Backstabbers and the two-handed weapon add 1 each (pp. 83, 103). The Goblin wins with 6 less 1, and his 4 reaches the 6 that Defence 6 requires."
models:
  soldier: {side: good, profile: 6 3/4+ 3 6 1 1 3, states: [prone, trapped], contact: [goblin, friend]}
  friend: {side: good, profile: 6 3/4+ 3 6 1 1 3}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, wargear: [two-handed axe], abilities: [Backstabbers]}
play:
  - fight phase
  - goblin rolls 6 for duel
  - soldier rolls 4 for duel
  - friend makes way for soldier
  - goblin rolls 1 4 for wound on soldier
expect:
  models: {soldier: {removed: true}}
  cites: [backstabbers]
---
game: mesbg
title: A banner cannot answer Might, even for the side that was winning until it was spent
note: "Re-rolls come before Might in a Duel (pp. 43, 89). The Orc led with a 4 and kept it. The captain raises his 3 to a 4 and wins on Fight, and by then the banner's moment has gone. Strength 4 wounds Defence 5 on a 5."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 2 1 1, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
  bearer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, banner], distance: {orc: 2}}
play:
  - fight phase
  - captain rolls 2 3 for duel
  - orc rolls 4 for duel
  - captain spends 1 Might
  - orc rerolls 4 to 6
  - captain rolls 1 5 for wound on orc
expect:
  plays: {5: illegal banners|duel-roll|re-rolls|resolving-a-fight}
  models: {orc: {removed: true}, captain: {might: 1}}
  result: {duels: [good]}
---
game: mesbg
title: Shieldwall makes up for the Defence that a lost Piercing Strike costs
note: "Two standing shield-bearers with the rule touch him, and by the default reading that is judged before he Backs Away, so Defence 7 is 8 (p. 106). Losing with a Piercing Strike takes off a D3, here 1 (p. 87). Strength 4 needs a 6 against Defence 7, and the 5 fails."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 7 1 1 4, wargear: [axe, shield], abilities: [Shieldwall], contact: [uruk, left, right]}
  left: {side: good, profile: 5 4/4+ 3 7 1 1 4, wargear: [axe, shield], abilities: [Shieldwall]}
  right: {side: good, profile: 5 4/4+ 3 7 1 1 4, wargear: [axe, shield], abilities: [Shieldwall]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - dwarf uses Piercing Strike
  - dwarf rolls 2 for duel
  - uruk rolls 5 for duel
  - dwarf rolls 2 for Piercing Strike
  - uruk rolls 5 for wound on dwarf
expect:
  models: {dwarf: {removed: false}}
  cites: [shieldwall, piercing-strike]
---
game: mesbg
title: A hero who passes and then Charges steadies a warrior but not another hero
note: "Six losses from ten Break the force (p. 54). The captain makes 10 and Charges, and by the default reading he still gives Stand Fast! (p. 55), so the warrior moves untested. Heroes test for themselves. The sergeant makes 8 and flees, and Fate cannot keep him (p. 75)."
armies: {good: {started: 10, lost: 6}}
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {orc: 2, warrior: 3, sergeant: 3}}
  warrior: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  sergeant: {side: good, profile: 6 4/4+ 4 5 1 1 4 1 0 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - captain rolls 3 3 for courage
  - captain charges orc
  - warrior moves 2
  - sergeant rolls 2 2 for courage
  - sergeant rolls 6 for fate
expect:
  plays: {6: illegal fate|broken-force|remove-casualties|recording-wounds-and-removing-casualties}
  models: {warrior: {removed: false}, sergeant: {removed: true, fate: 1}}
  cites: [stand-fast]
---
game: mesbg
title: Two war horns and two auras of dread come to plus one and minus one
note: "Any number of horns gives 1 Courage (p. 89), and Ancient Evil does not add to Harbinger of Evil (pp. 103, 105). Courage 4 stays 4. Against Terror a roll of 6 passes and a roll of 5 fails, which also roots that model for the turn (p. 107)."
models:
  timid: {side: good, profile: 6 3/4+ 3 5 1 1 4, wargear: [sword, war horn], distance: {wraith: 3, demon: 10}}
  bold: {side: good, profile: 6 3/4+ 3 5 1 1 4, wargear: [sword, war horn], distance: {wraith: 3, demon: 10}}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 7 1, abilities: [Terror, Harbinger of Evil]}
  demon: {side: evil, profile: 6 8/4+ 7 8 3 6 7, keywords: [Monster], abilities: [Ancient Evil]}
play:
  - move phase
  - timid charges wraith
  - timid rolls 2 3 for courage
  - timid moves 1
  - bold charges wraith
  - bold rolls 3 3 for courage
expect:
  plays: {2: cancelled terror, 4: illegal terror|moving-models|models-unable-to-move}
  cites: [war-horns, harbinger-of-evil|ancient-evil]
---
game: mesbg
title: A wraith's last Will slays the king before it fades, and his Bodyguard must then test
note: "An Instant power paid for with the last Will point takes effect before Will of Evil removes the caster (p. 107). Chill Soul takes the king's only Wound (p. 97). Bodyguard works only while he lives (p. 103), so the guard owes a test to Charge the terrifying troll."
priority: evil
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, will: 1/7, abilities: [Will of Evil], powers: {Chill Soul: {cast: 5, range: 12}}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
  king: {side: good, profile: 6 5/4+ 4 6 2 1 5 1 0 0, tier: valour}
  guard: {side: good, profile: 6 4/4+ 3 6 1 1 3, abilities: [Bodyguard]}
play:
  - move phase
  - wraith casts Chill Soul on king with 1 Will
  - wraith rolls 5 for cast
  - guard charges troll
expect:
  needs: [guard courage 2]
  models: {king: {removed: true}, wraith: {removed: true}}
---
game: mesbg
title: Survival Instinct tests for every Wound, though the first test of the turn was passed
note: "One pass usually covers a rule for the turn (p. 54), but Survival Instinct is a stated exception (p. 107). Strength 3 wounds Defence 5 on a 5. The drake makes 10 after the first of the Expert Shot's arrows (p. 104) and 9 after the second, and flees."
models:
  elf: {side: good, profile: 6 5/3+ 3 4 1 1 5, wargear: [sword, Elf bow], abilities: [Expert Shot]}
  drake: {side: evil, profile: 8 6/6+ 6 5 3 5 4, keywords: [Monster], abilities: [Survival Instinct]}
play:
  - shoot phase
  - elf shoots drake
  - elf rolls 3 for hit
  - elf rolls 5 for wound on drake
  - drake rolls 3 3 for courage
  - elf shoots drake
  - elf rolls 4 for hit
  - elf rolls 6 for wound on drake
  - drake rolls 2 3 for courage
expect:
  models: {drake: {removed: true}}
  cites: [survival-instinct]
---
game: mesbg
title: With Me! survives the hero's failed Terror test, and a follower who waits loses his move
note: "The captain makes 7 and stays put (p. 107), yet his call still moves his friends ahead of Evil (p. 69). A friend in range who does not go then has given up his move. The soldier 8 inches away moves in Good's ordinary turn."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 1 0 1, distance: {keen: 2, laggard: 4, outsider: 8, troll: 5}}
  keen: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  laggard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  outsider: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - captain uses Heroic Move
  - captain calls With Me!
  - captain charges troll
  - captain rolls 1 2 for courage
  - keen moves 3
  - troll moves 2
  - laggard moves 2
  - outsider moves 6
expect:
  plays: {4: cancelled terror, 8: illegal with-me|heroic-move}
  models: {captain: {might: 0}}
---
game: mesbg
title: Expert Rider re-rolls the Jump but not the die that follows a failed one
note: "The Jump is rolled again (p. 104) and fails again. A further 1 sends the rider flying (p. 58), and by the default reading that die is none of the three tests he may re-roll. The Strength 3 hit needs a 5 against Defence 5 (p. 61). The riderless horse has no Attacks and bolts (p. 59)."
models:
  rider: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, abilities: [Expert Rider]}
play:
  - move phase
  - rider jumps
  - rider rolls 1 for jump
  - rider rerolls 1 to 1
  - rider rolls 1 for thrown-rider
  - rider rerolls 1 to 4
  - rider rolls 4 for wound on rider
expect:
  plays: {6: illegal expert-rider|re-rolls|cavalry-jumping-and-leaping}
  models: {rider: {removed: false, states: [prone]}, rider-mount: {removed: true}}
---
game: mesbg
title: A Fearless rider still tests for his pony, and may ride off when he fails
note: "A pony's Charge always needs a Courage test, even from a model that would pass automatically (pp. 61, 104). He makes 7. Unlike a failure against Terror, this one leaves him his ordinary move, which is the pony's 8 inches."
models:
  hobbit: {side: good, profile: 4 3/3+ 2 3 1 1 4, mount: pony, abilities: [Fearless], distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - hobbit charges orc
  - hobbit rolls 1 2 for courage
  - hobbit moves 8
expect:
  plays: {2: cancelled pony}
  models: {hobbit: {states: [not charged]}}
---
game: mesbg
title: Heroic Defence ignores a two-handed bonus but leaves the horse exposed
note: "Only a natural 6 wounds the king, so 5 plus 1 fails and the last die succeeds (p. 72). The horse is not covered, and 3 plus 1 meets the 4 that Strength 4 needs against it (p. 83). The Thrown Rider test waits for the last Strike (p. 62), and a 3 leaves him standing (p. 61)."
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 2 1 0, mount: horse, abilities: [Heroic Defence], contact: [brute]}
  brute: {side: evil, profile: 6 4/4+ 4 5 3 2 4, wargear: [two-handed axe]}
play:
  - fight phase
  - king uses Heroic Defence
  - king rolls 2 3 for duel
  - brute rolls 1 2 6 for duel
  - brute rolls 5 for wound on king
  - brute rolls 3 for wound on king-mount
  - brute rolls 6 for wound on king
  - king rolls 3 for thrown-rider
expect:
  models: {king: {wounds: 1, might: 1, states: [not prone]}, king-mount: {removed: true}}
  cites: [heroic-defence]
---
game: mesbg
title: A Warg that stands its ground spoils the Heroic Combat that killed its rider
note: "Strength 4 wounds the rider's Defence 4 on a 4. The Warg tests at once and makes 10 with Courage 2, so it stays (p. 59). An enemy from the Fight is still there, and by the default reading the hero earns no move (p. 69)."
models:
  hero: {side: good, profile: 6 5/4+ 4 6 1 2 5 2 1 1, contact: [raider]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
play:
  - fight phase
  - hero uses Heroic Combat
  - hero rolls 6 for duel
  - raider rolls 2 for duel
  - hero rolls 4 for wound on raider
  - raider-mount rolls 4 4 for courage
  - hero moves 3
expect:
  plays: {7: illegal heroic-combat|separated-mounts}
  models: {raider: {removed: true}, raider-mount: {removed: false}, hero: {might: 1}}
---
game: mesbg
title: Heroic Strength that reaches 6 keeps a hero on his feet against a Charge
note: "The D3 is 2, so Strength 4 is 6 for the phase (p. 73), which by the default reading exempts him from the knock-down (p. 62). The rider keeps his extra Attack and makes two single Strikes. The Warg's Strength 4 wounds Defence 6 on the 5."
models:
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 2 1 0, abilities: [Heroic Strength], contact: [raider]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg, states: [charged]}
play:
  - fight phase
  - hero uses Heroic Strength
  - hero rolls 3 for Heroic Strength
  - hero rolls 1 4 for duel
  - raider rolls 2 6 for duel
  - raider rolls 4 5 for wound on hero
expect:
  models: {hero: {wounds: 1, might: 1, states: [not prone]}}
  result: {duels: [evil]}
---
game: mesbg
title: An Expert Rider who dismounts has only the rest of his own Move, and loses his shield's Defence
note: "Four inches ridden leave 2 of his own 6 (p. 60), and the horse bolts (p. 59). A shield carried with a bow counted only while he was mounted (pp. 91, 104), so Defence 5 drops to 4. Strength 2 now wounds on a 5 instead of a 6."
models:
  rider: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, wargear: [sword, shield, bow], abilities: [Expert Rider]}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword, Orc bow]}
play:
  - move phase
  - rider moves 4
  - rider dismounts
  - rider moves 3
  - rider moves 2
  - shoot phase
  - archer shoots rider
  - archer rolls 5 for hit
  - archer rolls 5 for wound on rider
expect:
  plays: {4: illegal dismounting|moving-models}
  models: {rider: {removed: true}, rider-mount: {removed: true}}
---
game: mesbg
title: Unyielding Combat Stance against Nature's Wrath saves the rider's footing but not his horse
note: "The power floors enemies within 6 inches and sends riders flying (p. 99). On a 4 the rider stays upright and takes no hit, but he is still parted from his mount (p. 107), which bolts (p. 59). The Orc on foot simply falls."
models:
  druid: {side: good, profile: 6 4/4+ 4 5 1 2 6 1 4 1, powers: {Nature's Wrath: {cast: 4, range: 6}}, distance: {chief: 4, orc: 5}}
  chief: {side: evil, profile: 6 5/4+ 4 6 2 2 4 0 0 0, mount: horse, abilities: [Unyielding Combat Stance]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - druid casts Nature's Wrath with 2 Will
  - druid rolls 2 5 for cast
  - chief rolls 4 for Unyielding Combat Stance
expect:
  models: {chief: {wounds: 2, states: [not prone]}, chief-mount: {removed: true}, orc: {states: [prone]}, druid: {will: 2}}
---
game: mesbg
title: A Mighty Hero with an empty store lifts both dice of a split wound roll with his free point
note: "Strength 2 against Defence 7 needs a 6 and then a 4 (p. 40). The free point each turn does not come from the store (p. 105), and one point counts on both dice (p. 67). The 5 and the 3 are therefore enough."
models:
  ranger: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, might: 0/3, wargear: [sword, bow], abilities: [Mighty Hero]}
  guard: {side: evil, profile: 6 4/4+ 4 7 1 1 3}
play:
  - shoot phase
  - ranger shoots guard
  - ranger rolls 4 for hit
  - ranger rolls 5 for wound on guard
  - ranger spends 1 Might
  - ranger rolls 3 for wound on guard
expect:
  models: {guard: {removed: true}, ranger: {might: 0}}
  cites: [mighty-hero]
---
game: mesbg
title: A hero who rolls a second Fate die against a Mighty Blow cannot go back to mend the first
note: "Strength 5 wounds Defence 6 on a 5. Might on a Fate die must be spent before the next one is rolled (p. 75), so the 3 is out of reach once the 1 is down. Both points are gone, and the unsaved Strike does two Wounds (p. 105)."
models:
  hero: {side: good, profile: 6 5/4+ 4 6 1 3 5 1 1 2, contact: [giant]}
  giant: {side: evil, profile: 6 5/5+ 5 6 1 3 4, abilities: [Mighty Blow]}
play:
  - fight phase
  - hero rolls 2 for duel
  - giant rolls 6 for duel
  - giant rolls 5 for wound on hero
  - hero rolls 3 for fate
  - hero rolls 1 for fate
  - hero spends 1 Might on 3
expect:
  plays: {7: illegal fate|modifying-dice-rolls|can-i-use-might}
  models: {hero: {wounds: 1, fate: 0, might: 1}}
---
game: mesbg
title: Three 6s to resist give back only the one Will point that came from the store
note: "He rolls one paid die, one for the staff (p. 86) and one for Resistant to Magic (p. 106). A natural 6 refunds a paid point, and free dice earn nothing (p. 95), the staff's included by the default reading. His store ends where it began, and Curse takes no Fate."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Curse: {cast: 4, range: 12}}}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, will: 2/6, wargear: [Staff of Power], abilities: [Resistant to Magic]}
play:
  - move phase
  - sorcerer casts Curse on wizard with 2 Will
  - sorcerer rolls 3 6 for cast
  - wizard resists with 1 Will and the staff
  - wizard rolls 6 6 6 for resist
expect:
  plays: {2: cancelled resisting-a-magical-power|resist-a-magical-power}
  models: {wizard: {will: 2, fate: 3}, sorcerer: {will: 2}}
---
game: mesbg
title: Heroic Resolve gives a resistant warrior two dice, and roots its caller without silencing him
note: "The warrior has a die from Heroic Resolve and another from Resistant to Magic (pp. 70, 106), and his 4 matches the casting roll (p. 95). The caller may not move that turn but may cast. Strengthen Will can take a hero above his starting Will (p. 101)."
priority: evil
models:
  sage: {side: good, profile: 6 4/4+ 3 4 1 2 6 2 3 1, abilities: [Heroic Resolve], powers: {Strengthen Will: {cast: 4, range: 12}}, distance: {hobbit: 3, captain: 4}}
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, abilities: [Resistant to Magic]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - move phase
  - sage uses Heroic Resolve
  - sorcerer casts Immobilise on hobbit with 1 Will
  - sorcerer rolls 4 for cast
  - hobbit resists with 0 Will
  - hobbit rolls 2 4 for resist
  - sage moves 1
  - sage casts Strengthen Will on captain with 1 Will
  - sage rolls 4 for cast
  - hobbit moves 4
expect:
  plays: {3: cancelled resisting-a-magical-power|resist-a-magical-power|heroic-resolve|resistant-to-magic, 7: illegal heroic-resolve}
  models: {hobbit: {states: [not immobilised]}, captain: {will: 2}, sage: {might: 1, will: 2}}
---
game: mesbg
title: At The Double! forbids a Charge, speeds a horse by 5 and lets an archer shoot after 4 inches
note: "Infantry gain 3 inches and Cavalry 5, and none may Charge (p. 70). By the default reading the archer may shoot after half of his raised 9 inches (p. 36). Having moved he needs a 5 (p. 39), and Strength 2 wounds Defence 4 on a 5."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic March], distance: {knight: 3, archer: 3}}
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword, bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - captain uses Heroic March
  - captain calls At The Double!
  - captain moves 9
  - knight charges orc
  - knight moves 15
  - archer moves 4
  - shoot phase
  - archer shoots orc
  - archer rolls 5 for hit
  - archer rolls 5 for wound on orc
expect:
  plays: {5: illegal at-the-double|heroic-march}
  models: {orc: {removed: true}, captain: {might: 1}}
---
game: mesbg
title: Only the lesser hero may Challenge, and winning alone takes him above his starting Might
note: "A Challenge goes to a hero of equal or higher tier (p. 73). Once it is accepted the Orc adds no die. Strength 4 wounds Defence 5 on a 5, twice, and the chief has no Fate. The D3 is 3, so the captain goes from 2 Might to 1 and then to 4."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, abilities: [Heroic Challenge], contact: [chief, orc]}
  chief: {side: evil, profile: 6 5/4+ 4 5 2 2 4 1 1 0, tier: valour, abilities: [Heroic Challenge]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - chief uses Heroic Challenge on captain
  - captain uses Heroic Challenge on chief
  - chief accepts
  - orc rolls 6 for duel
  - captain rolls 2 6 for duel
  - chief rolls 1 3 for duel
  - captain rolls 5 6 for wound on chief
  - captain rolls 5 for Heroic Challenge
expect:
  plays: {2: illegal heroic-challenge, 5: illegal heroic-challenge}
  models: {chief: {removed: true}, captain: {might: 4}, orc: {removed: false}}
---
game: mesbg
title: Master of Battle copies a Heroic Defence for nothing, and it is the hero's one action of the phase
note: "The marshal copies an action that his profile lacks, at no cost (p. 105). By the default reading he may not call another that phase (p. 68). Strength 5 would wound Defence 5 on all three dice, but under Heroic Defence only the natural 6 counts (p. 72)."
models:
  chief: {side: evil, profile: 6 5/4+ 5 6 3 3 5 2 1 1, abilities: [Heroic Defence], contact: [marshal]}
  marshal: {side: good, profile: 6 5/4+ 4 5 2 3 5 1 1 0, abilities: [Master of Battle]}
play:
  - fight phase
  - chief uses Heroic Defence
  - marshal uses Master of Battle on chief
  - marshal uses Heroic Combat
  - chief rolls 1 2 6 for duel
  - marshal rolls 2 3 for duel
  - chief rolls 4 5 6 for wound on marshal
expect:
  plays: {4: illegal heroic-actions|master-of-battle}
  models: {marshal: {wounds: 2, might: 1}, chief: {might: 1}}
---
game: mesbg
title: A Monster in a Heroic Combat may not Barge, but may kill and Charge on
note: "Barge and a Heroic Combat cannot share a turn (p. 79). The troll Strikes instead, and Strength 7 wounds Defence 5 on a 3. With his only foe dead he Charges another and fights again (p. 69)."
priority: evil
models:
  troll: {side: evil, profile: 6 7/5+ 7 8 3 3 4 2 1 1, keywords: [Monster], contact: [first], distance: {second: 4}}
  first: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  second: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - troll uses Heroic Combat
  - troll rolls 2 3 5 for duel
  - first rolls 4 for duel
  - troll uses Barge
  - troll rolls 1 2 3 for wound on first
  - troll charges second
  - fight of second
expect:
  plays: {5: illegal barge|heroic-combat}
  needs: [troll duel 3, second duel 1]
  models: {first: {removed: true}, troll: {might: 1}}
---
game: mesbg
title: A model Hurled through a friend into a wall takes one heavy hit, and the hurler's ally never Strikes
note: "The captain takes a Strength 3 hit for the model he crosses and, by the default reading, a single Strength 6 hit at the wall (p. 78). Against Defence 5 the 5 wounds and the 3 does not. The bystander survives a 4 and falls. The Hurl ends the Fight, so the Orc has no Strike."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Monster], contact: [captain]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 5 2 2 4 0 0 0}
  bystander: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - troll rolls 1 2 6 for duel
  - orc rolls 3 for duel
  - captain rolls 2 4 for duel
  - troll uses Hurl on captain through bystander into wall
  - troll rolls 3 for Hurl
  - troll rolls 5 for wound on captain
  - troll rolls 3 for wound on captain
  - troll rolls 4 for wound on bystander
  - orc rolls 6 6 for wound on captain
expect:
  plays: {10: illegal hurl|brutal-power-attacks|winner-makes-strikes|multiple-combats-winner-makes-strikes|resolving-a-fight}
  models: {captain: {wounds: 1, states: [prone]}, bystander: {removed: false, states: [prone]}}
---
game: mesbg
title: Rend is not doubled against a Trapped hero, gains nothing from Hatred and meets his Heroic Strength
note: "Rend is not a set of Strikes, so Trapped and Strike bonuses leave it alone (p. 77). By the default reading the victim's Heroic Strength counts, and a D3 of 3 makes him Strength 7 (p. 73). Strength 6 then needs 5s, and one of the three dice wounds."
models:
  hero: {side: good, profile: 6 5/4+ 4 9 2 3 5 2 1 0, keywords: [Man], abilities: [Heroic Strength], states: [trapped], contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Hatred (Man)]}
play:
  - fight phase
  - hero uses Heroic Strength
  - hero rolls 6 for Heroic Strength
  - hero rolls 1 2 for duel
  - troll rolls 2 3 6 for duel
  - troll uses Rend on hero
  - troll rolls 3 4 5 for wound on hero
expect:
  models: {hero: {wounds: 2, removed: false}}
  cites: [rend]
---
game: mesbg
title: A Monstrous Charge floors a weaker Monster of Strength 6
note: "Ordinary Cavalry could not floor the troll (p. 77), but a Monstrous Charge needs only the higher Strength (p. 106). Two Attacks and the extra one give three Duel dice and then three pairs of Strikes (pp. 45, 47). Strength 7 wounds Defence 6 on a 4, twice here."
models:
  bear: {side: good, profile: 8 7/4+ 7 7 2 3 6, keywords: [Monster], abilities: [Monstrous Charge], states: [charged], contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
play:
  - fight phase
  - bear rolls 1 2 5 for duel
  - troll rolls 2 3 5 for duel
  - bear rolls 4 1 for wound on troll
  - bear rolls 2 3 for wound on troll
  - bear rolls 5 2 for wound on troll
expect:
  models: {troll: {wounds: 1, states: [prone]}}
  cites: [monstrous-charge]
---
game: mesbg
title: An enemy spearman's Fight value rules out a Feint, and the Stab used instead kills its user
note: "Supporters count when Fight values are compared, so Fight 4 against the spear's 5 may only Stab (pp. 86-87). He loses, and both Strikes miss the 5 that Strength 3 needs against Defence 4. After the Fight he takes a Strength 2 hit, and that 5 wounds."
models:
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 3, wargear: [sword], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  veteran: {side: evil, profile: 6 5/4+ 3 5 1 1 3, wargear: [spear], supporting: orc}
play:
  - fight phase
  - ranger uses Feint
  - ranger uses Stab
  - ranger rolls 4 for duel
  - orc rolls 4 for duel
  - veteran rolls 1 for duel
  - orc rolls 2 for wound on ranger
  - veteran rolls 4 for wound on ranger
  - ranger rolls 5 for wound on ranger
expect:
  plays: {2: illegal feint|stab|special-strikes}
  models: {ranger: {removed: true}}
  result: {duels: [evil]}
---
game: mesbg
title: A Whirl makes one Strike at each Engaged foe, whatever the Attacks and whoever is Trapped
note: "Whirl replaces his three Attacks with one Strike for each enemy Engaged (p. 87), and by the default reading Trapped does not double it. The supporter is outside the Fight (p. 84). His 6 wins outright, and Strength 4 wounds Defence 5 on a 5."
models:
  flailer: {side: evil, profile: 6 5/4+ 4 5 3 2 4, wargear: [flail], contact: [left, right]}
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [trapped]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], supporting: right}
play:
  - fight phase
  - flailer uses Whirl
  - flailer rolls 1 3 6 for duel
  - left rolls 5 for duel
  - right rolls 2 for duel
  - spearman rolls 3 for duel
  - flailer rolls 6 for wound on spearman
  - flailer rolls 4 for wound on left
  - flailer rolls 5 for wound on right
expect:
  plays: {7: illegal whirl|spears|winner-makes-strikes|multiple-combats-winner-makes-strikes}
  models: {left: {removed: false}, right: {removed: true}, spearman: {removed: false}}
---
game: mesbg
title: A Burly two-handed Bash succeeds on a level total and doubles a friend's Strikes
note: "Burly spares the Dwarf his Duel penalty (p. 104), so his 5 draws and Fight 5 wins. The Bash is 3 plus Strength 3 plus 1 for two hands, against 3 plus Strength 4, and level is enough (p. 87). His friend Strikes twice at the Prone Uruk (p. 45), needing 5s."
models:
  dwarf: {side: good, profile: 5 5/4+ 3 6 1 1 4, wargear: [two-handed hammer], abilities: [Burly], contact: [uruk]}
  friend: {side: good, profile: 5 4/4+ 3 6 1 1 4, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 2 3}
play:
  - fight phase
  - dwarf uses Bash
  - dwarf rolls 5 for duel
  - friend rolls 2 for duel
  - uruk rolls 5 for duel
  - dwarf rolls 3 for Bash on uruk
  - uruk rolls 3 for Bash
  - friend rolls 2 5 for wound on uruk
expect:
  models: {uruk: {wounds: 1, states: [prone]}}
  result: {duels: [good]}
---
game: mesbg
title: A Stunned captain has one die and Fight 1 in the next turn's Duel
note: "The 5 Stuns a foe who is no Monster, until the following turn ends (p. 87). He may still Charge, but rolls one die, and loses the draw to Fight 2 (p. 44). Strength 2 needs a 6 against Defence 5, and the Strike fails."
models:
  hobbit: {side: good, profile: 4 2/3+ 2 3 1 1 3, wargear: [club], contact: [captain]}
  captain: {side: evil, profile: 6 5/5+ 4 5 2 2 3 0 1 1}
play:
  - fight phase
  - hobbit uses Stun
  - hobbit rolls 6 for duel
  - captain rolls 2 3 for duel
  - hobbit rolls 5 for Stun on captain
  - move phase
  - captain charges hobbit
  - fight phase
  - captain rolls 4 6 for duel
  - captain rolls 4 for duel
  - hobbit rolls 4 for duel
  - hobbit rolls 2 for wound on captain
expect:
  plays: {9: illegal stun|duel-roll|duel-multiple-attacks|resolving-a-fight}
  result: {duels: [good, good]}
  models: {captain: {wounds: 2}}
---
game: mesbg
title: A war drum speeds only the models with its keyword, and only they lose the Charge
note: "Orcs within 12 inches gain 3 inches on foot and may not Charge that turn (p. 89). The Man beside them has neither the extra distance nor the ban."
priority: evil
models:
  drummer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, War Drum (Orc)], distance: {orc: 11, tribesman: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], distance: {soldier: 4}}
  tribesman: {side: evil, profile: 6 3/4+ 3 4 1 1 3, keywords: [Man], distance: {soldier: 5}}
  soldier: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - drummer uses War Drum
  - orc charges soldier
  - orc moves 9
  - tribesman moves 9
  - tribesman charges soldier
expect:
  plays: {3: illegal war-drum, 5: illegal moving-models|war-drum|move}
  models: {tribesman: {states: [charged]}, orc: {states: [not charged]}}
---
game: mesbg
title: Putting on the Ring costs a rider his pony, and next turn Sauron sends him at a troll untested
note: "The steed bolts and he takes a Thrown Rider test (p. 90), unharmed on a 6 (p. 61). The Ring cannot come off in the same turn, and no power may target him. Next turn a 2 gives his move to the enemy, and a Charge made that way needs no Terror test."
models:
  bearer: {side: good, profile: 4 3/3+ 2 3 1 2 6 0 3 3, mount: pony, wargear: [sword, The One Ring], distance: {troll: 3}}
  friend: {side: good, profile: 4 3/3+ 2 3 1 1 4}
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Drain Courage: {cast: 2, range: 12}}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - bearer puts on the Ring
  - bearer rolls 6 for thrown-rider
  - bearer takes off the Ring
  - sorcerer casts Drain Courage on bearer with 1 Will
  - end of turn
  - move phase
  - bearer rolls 2 for Sauron's Will
  - bearer charges troll
expect:
  plays: {4: illegal removing-the-ring|wearing-the-ring, 5: illegal invisible|wearing-the-ring}
  models: {bearer: {states: [wearing-ring, charged]}, bearer-mount: {removed: true}, sorcerer: {will: 4}}
---
game: mesbg
title: A wraith fighting the Ring's wearer keeps its Fight value and its last Will, though a second foe joins in
note: "The wearer is not invisible to a Will of Evil model (p. 107), so Fight 5 is not halved (p. 90) and takes the draw from Fight 4. Its Strike fails on a 1. No Will is owed for that Fight even with another enemy in it, so the wraith outlasts the turn."
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, will: 1/7, keywords: [Spirit, Ringwraith], abilities: [Will of Evil], contact: [bearer, friend]}
  bearer: {side: good, profile: 4 4/3+ 2 3 1 2 6 0 3 3, wargear: [sword, The One Ring], states: [wearing-ring]}
  friend: {side: good, profile: 4 3/3+ 2 3 1 1 4}
play:
  - fight phase
  - wraith rolls 4 for duel
  - bearer rolls 4 for duel
  - friend rolls 2 for duel
  - wraith rolls 1 for wound on bearer
  - end of turn
expect:
  models: {wraith: {removed: false, will: 1}}
  result: {duels: [evil]}
---
game: mesbg
title: Might completes a channelled Fury save ahead of Fate, and an Orc out of range has no such roll
note: "Channelled Fury ignores a Wound on a 6, before Fate, and Might may help (p. 98). Strength 3 wounds Defence 5 on a 5 each time. The captain turns his 5 into a 6 and keeps his Fate. The straggler is 8 inches from the shaman and dies."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, keywords: [Orc], abilities: [Heroic Channelling], powers: {Fury (Orc): {cast: 3, range: 6}}, distance: {captain: 3, straggler: 8}}
  captain: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, keywords: [Orc]}
  straggler: {side: evil, profile: 6 3/5+ 3 5 1 1 2, keywords: [Orc]}
  elf: {side: good, profile: 6 5/3+ 3 4 1 1 5, wargear: [sword, Elf bow], abilities: [Expert Shot]}
play:
  - move phase
  - shaman uses Heroic Channelling
  - shaman casts Fury with 2 Will
  - shaman rolls 1 4 for cast
  - shoot phase
  - elf shoots captain
  - elf rolls 4 for hit
  - elf rolls 5 for wound on captain
  - captain rolls 5 for Fury
  - captain spends 1 Might
  - elf shoots straggler
  - elf rolls 3 for hit
  - elf rolls 5 for wound on straggler
expect:
  models: {captain: {wounds: 2, might: 1, fate: 1}, straggler: {removed: true}, shaman: {will: 1}}
---
game: mesbg
title: Channelled Enrage Beast wins a loose Warg its Fight and then kills it
note: "A ridden Warg is no target (p. 98). The loose one gains 3 each in Fight, Strength and Attacks, so it rolls four dice, takes the draw with Fight 6, and wounds Defence 5 on a 3. In the End phase it takes a Strength 10 hit, which wounds on a 3."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 4 1, abilities: [Heroic Channelling], powers: {Enrage Beast: {cast: 3, range: 12}}}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  beast: {side: evil, profile: 10 3/6+ 4 4 1 1 2, keywords: [Warg]}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5}
play:
  - move phase
  - shaman uses Heroic Channelling
  - shaman casts Enrage Beast on raider-mount with 1 Will
  - shaman casts Enrage Beast on beast with 1 Will
  - shaman rolls 3 for cast
  - beast charges elf
  - fight phase
  - beast rolls 1 2 2 5 for duel
  - elf rolls 5 for duel
  - beast rolls 1 1 2 3 for wound on elf
  - end phase
  - shaman rolls 3 for wound on beast
expect:
  plays: {3: illegal enrage-beast|who-can-you-target}
  models: {elf: {removed: true}, beast: {removed: true}, shaman: {will: 3}}
---
game: mesbg
title: A soldier whose only weapon is Shattered cannot Feint, and wounds one worse
note: "With his sword gone he is unarmed (p. 100) and has nothing to make a Special Strike with (p. 87). His Duel die of 5 is a 4 and still wins. The same penalty cuts his wound die from 5 to 4 (p. 84), short of the 5 that Defence 4 requires."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, powers: {Shatter: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  soldier: {side: good, profile: 6 4/4+ 3 4 1 1 3, wargear: [sword]}
play:
  - move phase
  - shaman casts Shatter on soldier with 1 Will
  - shaman rolls 4 for cast
  - orc charges soldier
  - fight phase
  - soldier uses Feint
  - soldier rolls 5 for duel
  - orc rolls 3 for duel
  - soldier rolls 5 for wound on orc
expect:
  plays: {6: illegal feint|special-strikes|shatter|unarmed-models}
  models: {orc: {removed: false}}
  result: {duels: [good]}
  cites: [unarmed-models]
---
game: mesbg
title: A hero under channelled Paralyse loses without a Duel, keeps his Fate and is hit again at the turn's end
note: "He lies Prone and loses unrolled (p. 99), so the Orc's Attack is two Strikes and the 6 wounds Defence 6. By the default reading he may use Fate, and saves. He fails to recover on a 3, and the channelled Strength 5 hit wounds on a 5."
priority: evil
models:
  wight: {side: evil, profile: 6 3/4+ 2 7 1 1 6 1 5 0, abilities: [Heroic Channelling], powers: {Paralyse: {cast: 4, range: 6}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 0 0 1}
play:
  - move phase
  - wight uses Heroic Channelling
  - wight casts Paralyse on hero with 2 Will
  - wight rolls 2 4 for cast
  - orc charges hero
  - fight phase
  - orc rolls 1 6 for wound on hero
  - hero rolls 4 for fate
  - end phase
  - hero rolls 3 for Paralyse
  - wight rolls 5 for wound on hero
expect:
  models: {hero: {wounds: 1, fate: 0, states: [paralysed, prone]}}
---
game: mesbg
title: Lying down without crawling does not put out a channelled Flameburst
note: "Channelled, the power sets its target ablaze in place of the usual hit (p. 98). Strength 9 wounds Defence 7 on a 3. The fire goes out only if he also crawls an inch (p. 106), so the End phase brings a Strength 5 hit, which wounds on a 5."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 2 4 2, abilities: [Heroic Channelling], powers: {Flameburst: {cast: 5, range: 6}}}
  troll: {side: evil, profile: 6 6/5+ 6 7 3 3 3, keywords: [Monster]}
play:
  - move phase
  - wizard uses Heroic Channelling
  - wizard casts Flameburst on troll with 2 Will
  - wizard rolls 1 5 for cast
  - troll rolls 3 for wound on troll
  - troll lies down
  - end phase
  - troll rolls 5 for wound on troll
expect:
  models: {troll: {wounds: 1, states: [ablaze, prone]}}
  cites: [set-ablaze]
---
game: mesbg
title: A channelled Terrifying Aura turns one charger back, then ends when Sap Will empties the caster
note: "The first charger rolls three dice and drops the 6, making 9 with Courage 3 (p. 101). Sap Will's D3 of 2 takes the wizard's last two points (p. 100). An Exhaustion power ends at no Will (p. 95), so the second charger owes no test."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 2 3 2, abilities: [Heroic Channelling], powers: {Terrifying Aura: {cast: 2}}}
  first: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  second: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Sap Will: {cast: 4, range: 12}}}
play:
  - move phase
  - wizard uses Heroic Channelling
  - wizard casts Terrifying Aura with 1 Will
  - wizard rolls 3 for cast
  - first charges wizard
  - first rolls 2 4 6 for courage
  - sorcerer casts Sap Will on wizard with 1 Will
  - sorcerer rolls 5 for cast
  - sorcerer rolls 3 for Sap Will
  - second charges wizard
expect:
  plays: {5: cancelled terror|terrifying-aura}
  models: {wizard: {will: 0}, second: {states: [charged]}, first: {states: [not charged]}}
---
game: mesbg
title: Channelled Your Staff is Broken wounds the wizard and takes his free Will point at once
note: "The staff and all it gives are lost, and the channelled Strength 7 hit wounds Defence 5 on a 3 (p. 101). Without the staff's point (p. 86) he cannot cast for nothing, and pays from his store. That casting fails on a 1."
models:
  white: {side: good, profile: 6 5/4+ 4 6 1 3 7 3 6 3, abilities: [Heroic Channelling], powers: {Your Staff is Broken: {cast: 4, range: 12}}}
  traitor: {side: evil, profile: 6 5/4+ 4 5 1 3 7 0 3 0, wargear: [Staff of Power, dagger], powers: {Immobilise: {cast: 2, range: 12}}}
play:
  - move phase
  - white uses Heroic Channelling
  - white casts Your Staff is Broken on traitor with 2 Will
  - white rolls 2 5 for cast
  - white rolls 3 for wound on traitor
  - traitor casts Immobilise on white with 0 Will
  - traitor casts Immobilise on white with 1 Will
  - traitor rolls 1 for cast
expect:
  plays: {6: illegal your-staff-is-broken|staff-of-power|making-a-casting-roll|cast-a-magical-power|who-can-use-magical-powers}
  models: {traitor: {wounds: 2, will: 2}, white: {will: 4, states: [not immobilised]}}
---
game: mesbg
title: Channelled Wrath of Bruinen hits hardest in the ford and floors even the Ring's wearer
note: "Enemies within 6 inches fall and take Strength 3, or Strength 9 in water (p. 101). A 3 kills the wader through Defence 6, and a 4 fails against Defence 5 on land. By the default reading the Ring bars only direct targeting (p. 90). The Orc 7 inches off and the caster's friend are untouched."
models:
  lord: {side: good, profile: 6 6/3+ 4 7 3 3 7 3 4 3, abilities: [Heroic Channelling], powers: {Wrath of Bruinen: {cast: 4, range: 6}}, distance: {wader: 4, orc: 6, sneak: 3, distant: 7, friend: 2}}
  friend: {side: good, profile: 6 5/3+ 3 5 1 1 5}
  wader: {side: evil, profile: 6 4/4+ 4 6 1 1 3, terrain: shallow-water}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
  sneak: {side: evil, profile: 5 4/4+ 4 4 2 2 4 0 0 0, wargear: [dagger, The One Ring], states: [wearing-ring]}
  distant: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - lord uses Heroic Channelling
  - lord casts Wrath of Bruinen with 2 Will
  - lord rolls 1 4 for cast
  - lord rolls 3 for wound on wader
  - lord rolls 4 for wound on orc
  - lord rolls 2 for wound on sneak
expect:
  models: {wader: {removed: true}, orc: {removed: false, states: [prone]}, sneak: {wounds: 2, states: [prone]}, distant: {states: [not prone]}, friend: {states: [not prone]}}
---
game: mesbg
title: Channelled Banishment touches only a Spirit, whose Fate roll comes before the D3
note: "The Orc is no Spirit, so that casting costs nothing (p. 96). By the default reading one Fate roll stands against the whole effect and precedes the damage die (p. 75). It fails on a 2, and the D3 of 2 leaves one Wound of three."
models:
  lady: {side: good, profile: 6 6/3+ 3 4 1 3 7 3 5 3, abilities: [Heroic Channelling], powers: {Banishment: {cast: 4, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  shade: {side: evil, profile: 6 4/4+ 4 8 1 3 6 0 0 1, keywords: [Spirit]}
play:
  - move phase
  - lady uses Heroic Channelling
  - lady casts Banishment on orc with 1 Will
  - lady casts Banishment on shade with 2 Will
  - lady rolls 3 4 for cast
  - shade rolls 2 for fate
  - lady rolls 4 for Banishment
expect:
  plays: {3: illegal banishment|who-can-you-target}
  models: {shade: {wounds: 1, fate: 0}, lady: {will: 3, might: 2}}
---
game: mesbg
title: Refreshing Song undoes a channelled Wither and restores only what was spent
note: "Wither takes a D3 of 3 from Strength 4 (p. 101). The song lifts it, by the default reading, and gives back one Wound, one Might and one Will (p. 99). His Fate was never spent and stays at 1."
priority: evil
models:
  hag: {side: evil, profile: 6 3/5+ 3 4 1 2 4 1 3 1, abilities: [Heroic Channelling], powers: {Wither: {cast: 3, range: 12}}}
  singer: {side: good, profile: 6 3/4+ 3 4 1 2 7 1 5 1, powers: {Refreshing Song: {cast: 3, range: 6}}}
  hero: {side: good, profile: 6 5/4+ 4 6 2 3 5 2 2 1, wounds: 1/3, might: 0/2, will: 0/2}
play:
  - move phase
  - hag uses Heroic Channelling
  - hag casts Wither on hero with 1 Will
  - hag rolls 5 for cast
  - hag rolls 6 for Wither
  - singer casts Refreshing Song on hero with 1 Will
  - singer rolls 3 for cast
expect:
  models: {hero: {strength: 4, wounds: 2, might: 1, will: 1, fate: 1}}
---
game: mesbg
title: Channelled Fortify Spirit lets a hero with no Will turn a 5 into the 6 that stops a Curse
note: "He rolls two free dice and adds 1 to the better (p. 98), which matches the casting roll of 6 (p. 95). No Will comes back from free dice. The channelled Curse would have taken all his Fate (p. 97), and takes none."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 2 4 2, abilities: [Heroic Channelling], powers: {Fortify Spirit: {cast: 3, range: 12}}}
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 0 2 3, will: 0/2}
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, abilities: [Heroic Channelling], powers: {Curse: {cast: 4, range: 12}}}
play:
  - move phase
  - sorcerer uses Heroic Channelling
  - wizard uses Heroic Channelling
  - wizard casts Fortify Spirit on hero with 1 Will
  - wizard rolls 3 for cast
  - sorcerer casts Curse on hero with 1 Will
  - sorcerer rolls 6 for cast
  - hero resists with 0 Will
  - hero rolls 2 5 for resist
expect:
  plays: {6: cancelled resisting-a-magical-power|resist-a-magical-power|fortify-spirit}
  models: {hero: {fate: 3, will: 0}, sorcerer: {might: 0, will: 3}}
---
game: mesbg
title: Blades of the Dead wound against Courage as a Harbinger has lowered it, and allow no Feint
note: "A model with this rule makes no Special Strikes and reads Courage in place of Defence (p. 103). By the default reading that is the current figure, 4 less 1 for the Harbinger (p. 105). Strength 3 against 3 wounds on a 4, whatever the armour."
models:
  ghost: {side: evil, profile: 6 4/4+ 3 7 1 1 6, wargear: [sword], abilities: [Blades of the Dead], contact: [dwarf]}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 7 1, abilities: [Harbinger of Evil], distance: {dwarf: 9}}
  dwarf: {side: good, profile: 5 4/4+ 3 8 1 1 4}
play:
  - fight phase
  - ghost uses Feint
  - ghost rolls 5 for duel
  - dwarf rolls 3 for duel
  - ghost rolls 4 for wound on dwarf
expect:
  plays: {2: illegal blades-of-the-dead}
  models: {dwarf: {removed: true}}
  cites: [blades-of-the-dead]
---
game: mesbg
title: Bane of Kings re-rolls only what Hatred has not rescued, and one Fate point stops a whole Orcbane Strike
note: "Strength 4 needs a 6 against Defence 7, and Hatred makes a 5 enough (p. 105). By the default reading only the 2 has failed, and it must be rolled again (p. 103). Fate cancels one of the two Strikes outright (p. 75). The other does a D3 of 2."
models:
  hero: {side: good, profile: 6 6/4+ 4 6 2 2 6 0 1 1, abilities: [Orcbane, Bane of Kings, Hatred (Orc)], contact: [warlord]}
  warlord: {side: evil, profile: 6 5/4+ 5 7 2 3 5 0 1 1, keywords: [Orc]}
play:
  - fight phase
  - hero rolls 3 6 for duel
  - warlord rolls 2 4 for duel
  - hero rolls 5 2 for wound on warlord
  - hero rerolls 5 to 6
  - hero rerolls 2 to 5
  - warlord rolls 4 for fate
  - hero rolls 3 for Bane Weapons
expect:
  plays: {5: illegal bane-of-kings|re-rolls}
  models: {warlord: {wounds: 1, fate: 0, removed: false}}
  cites: [bane-weapons, hatred]
