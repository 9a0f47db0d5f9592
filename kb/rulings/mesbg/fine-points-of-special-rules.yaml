game: mesbg
title: Bane of Kings re-rolls only what still fails after two bonuses have been added
note: "Hatred and a two-handed weapon add 1 each (pp. 83, 105). Against a 5+, the 3 succeeds and only the 2 is rolled again (p. 103). The blade's Elfbane does nothing to a Man, who loses one Wound for each Strike."
models:
  slayer: {side: evil, profile: 6 5/4+ 4 5 2 2 4, wargear: [two-handed sword], abilities: [Bane of Kings, Hatred (Man), Elfbane], contact: [champion]}
  champion: {side: good, profile: 6 4/4+ 4 6 1 3 4, keywords: [Man]}
play:
  - given evil won the duel
  - slayer rolls 2 3 for wound on champion
  - slayer rerolls 2 to 4
expect:
  models: {champion: {wounds: 1}}
  says: [a roll fails or not once its modifiers are counted, bonuses from different rules add up, champion lacks the keyword Elf]
  open-points: [reroll-failed, bonus-stacking]
---
game: mesbg
title: Blades of the Dead wound against Courage as a war horn has raised it
note: "Courage stands in for Defence (p. 103), and by the default reading it is the current value. The horn makes it 4 (p. 89), so Strength 3 needs a 5 and the 4 fails."
models:
  ghost: {side: good, profile: 6 3/4+ 3 7 1 1 6, abilities: [Blades of the Dead], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 6 1 1 3}
  hornblower: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [war horn]}
play:
  - given good won the duel
  - ghost rolls 4 for wound on uruk
expect:
  models: {uruk: {wounds: 1}}
  says: [Strength 3 against Courage 4 needs 5+, Courage counts as it now stands]
  open-points: [blades-courage]
---
game: mesbg
title: A Bodyguard guards the Hero of the highest Tier, even one who is a Bodyguard himself
note: "The marshal outranks the captain, so he is the one guarded (p. 103). He is off the table, and the captain's presence does not spare the guard his test."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude}
  marshal: {side: good, profile: 6 5/4+ 4 7 2 2 5 3 2 1, tier: valour, abilities: [Bodyguard], states: [off-table]}
  guard: {side: good, profile: 6 4/4+ 3 6 1 1 3, abilities: [Bodyguard]}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6, abilities: [Terror]}
play:
  - move phase
  - guard charges wraith
expect:
  needs: [guard courage 2]
---
game: mesbg
title: Of two Heroes of one Tier, a Bodyguard is taken to guard the one who is no Bodyguard
note: "The player chooses between Heroes of equal Tier (p. 103). With no word from him, the ruling takes the prince, so that his champion too has someone to guard and Charges without a test."
models:
  champion: {side: good, profile: 6 5/4+ 4 7 2 2 4 2 1 1, tier: fortitude, abilities: [Bodyguard]}
  prince: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6, abilities: [Terror]}
play:
  - move phase
  - champion charges wraith
expect:
  says: [champion passes the Courage test for Terror without a roll]
---
game: mesbg
title: An Expert Rider with a bow gains Defence from a shield that he buys
note: "A bow usually cancels a shield's bonus (p. 91), but not for an Expert Rider in the saddle (p. 104)."
models:
  expert: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], options: [shield], abilities: [Expert Rider], mount: horse}
  novice: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow], options: [shield], mount: horse}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
expect:
  models: {expert: {defence: 5}, novice: {defence: 4}}
---
game: mesbg
title: An Expert Rider does not re-roll a Leap
note: "The rule lists Jump, Swim and Thrown Rider tests (p. 104). By the default reading a Leap is not among them, so the 2 stands."
models:
  rider: {side: good, profile: 6 3/4+ 3 4 1 1 3, abilities: [Expert Rider], mount: horse}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - rider leaps
  - rider rolls 2 for leap
  - rider rerolls 2 to 6
expect:
  plays: {4: illegal}
  says: [Expert Rider gives no re-roll here]
  open-points: [expert-rider-scope]
---
game: mesbg
title: Fell Sight Charges round a corner, and a flyer Charges from 12 inches
note: "The hound needs no Line of Sight, though the orc beside it does. A flyer must land clear of woods, and by the default reading may end in a Control Zone in order to Charge (p. 104)."
priority: evil
models:
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, cannot-see: [scout], distance: {scout: 4}}
  hound: {side: evil, profile: 10 3/5+ 4 4 1 1 2, abilities: [Fell Sight], cannot-see: [scout], distance: {scout: 4}}
  bat: {side: evil, profile: 3 2/5+ 3 3 2 3 2, abilities: [Fly], distance: {archer: 12}}
  scout: {side: good, profile: 6 4/3+ 3 4 1 1 3}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - orc charges scout
  - hound charges scout
  - bat charges archer
expect:
  plays: {2: illegal}
  says: [lands neither in woods nor where its base cannot balance, a flying model may end in a Control Zone to Charge]
  open-points: [fly-charge]
---
game: mesbg
title: Master of Battle gets one roll for each Heroic Action that an enemy calls
note: "The marshal's 3 fails to copy the Heroic Move, and he cannot try again. The chief's Heroic Shoot is a new action, so earns a new roll (p. 105)."
models:
  marshal: {side: good, profile: 6 5/4+ 4 5 2 3 5 1 1 0, abilities: [Master of Battle (4+)], wargear: [bow], distance: {chief: 6}}
  chief: {side: evil, profile: 6 5/4+ 4 6 2 2 4 2 1 1, wargear: [Orc bow]}
play:
  - move phase
  - chief calls Heroic Move
  - marshal uses Master of Battle on chief
  - marshal rolls 3 for Master of Battle
  - marshal uses Master of Battle on chief
  - shoot phase
  - chief calls Heroic Shoot
  - marshal uses Master of Battle on chief
  - marshal rolls 4 for Master of Battle
expect:
  plays: {5: illegal master-of-battle}
  needs: any
  models: {marshal: {might: 1}}
  says: [marshal copies chief's Heroic Shoot for no Might]
---
game: mesbg
title: A Mighty Hero with an empty store has one point of Might, not two
note: "The rule gives a single free point each turn (p. 105). It lifts his 3 to a 4, which ties, and his Fight wins the Duel."
models:
  king: {side: good, profile: 6 6/3+ 4 6 1 3 6 3 2 2, might: 0/3, abilities: [Mighty Hero], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - king rolls 3 for duel
  - orc rolls 4 for duel
  - king spends 2 Might
  - king spends 1 Might
expect:
  plays: {4: illegal}
  needs: [king wound 1]
  models: {king: {might: 0}}
  says: [king has 1 Might]
---
game: mesbg
title: A Monstrous Charge keeps its Extra Attack against Cavalry, but floors no one as strong as itself
note: "The bear rolls a third die although it Charged a rider. It knocks down only weaker models (p. 106), and the chief matches its Strength of 5."
models:
  bear: {side: good, profile: 8 6/4+ 5 6 2 3 5, keywords: [Monster], abilities: [Monstrous Charge], states: [charged], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 5 6 1 2 4, mount: warg}
play:
  - fight phase
  - bear rolls 1 2 6 for duel
  - chief rolls 3 for duel
expect:
  needs: any
  models: {chief: {states: [not prone]}}
  says: [chief is not knocked down]
---
game: mesbg
title: An arrow finds the rider of a beast with Monstrous Charge on a 5
note: "Such a mount takes the hit on 1 to 4, and its rider on 5 or 6 (p. 106)."
models:
  first: {side: good, profile: 6 5/3+ 3 4 1 1 5, wargear: [Elf bow]}
  second: {side: good, profile: 6 5/3+ 3 4 1 1 5, wargear: [Elf bow]}
  lord: {side: evil, profile: 6 5/4+ 4 5 1 2 5, mount: {profile: 8 5/5+ 6 5 2 3 3, keywords: [Monster], abilities: [Monstrous Charge]}}
play:
  - shoot phase
  - first shoots lord
  - first rolls 3 for hit
  - first rolls 4 for in-the-way
  - first rolls 1 for wound on lord-mount
  - second shoots lord
  - second rolls 3 for hit
  - second rolls 5 for in-the-way
  - second rolls 5 for wound on lord
expect:
  models: {lord: {wounds: 1}, lord-mount: {wounds: 3}}
---
game: mesbg
title: Mountain Dwellers and Woodland Creatures move at full speed only on their own ground
note: "Rocks are open ground to the dwarf (p. 106), and woods to the elf (p. 107). Each pays double on the other's ground."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 5 1 1 4, abilities: [Mountain Dweller]}
  elf: {side: good, profile: 6 5/3+ 3 4 1 1 5, abilities: [Woodland Creature]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - dwarf moves 5 through woods
  - dwarf moves 5 through rocks
  - elf moves 6 through rocks
  - elf moves 6 through woods
expect:
  plays: {2: illegal, 4: illegal}
---
game: mesbg
title: Poisoned Arrows do nothing for a model with only a sword
note: "Poison belongs to the weapon that the profile names (p. 106), so the 1 rolled with the sword stands."
models:
  raider: {side: evil, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword], abilities: [Poisoned Arrows], contact: [guard]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - given evil won the duel
  - raider rolls 1 for wound on guard
expect:
  models: {guard: {wounds: 1}}
  says: [nothing that raider carries is poisoned]
---
game: mesbg
title: Fire strikes once at Strength 9, and then at Strength 5 in the End phase
note: "Against Defence 8 the first hit needs a 4 and the later one a 6 (p. 106), so the 3 and the 5 both fail. The king is still burning."
models:
  king: {side: good, profile: 5 5/4+ 4 8 2 2 5}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - king is set ablaze
  - king rolls 3 for wound on king
  - end phase
  - king rolls 5 for wound on king
expect:
  models: {king: {wounds: 2, states: [ablaze]}}
  says: [Strength 9 against Defence 8 needs 4+, Strength 5 against Defence 8 needs 6+]
---
game: mesbg
title: A full inch of crawling puts out a blaze, and so does any water
note: "A burning model must lie down and crawl 1 inch, or enter water (p. 106). By the default reading it may lie down and crawl in one move. Half an inch is not enough."
models:
  crawler: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [ablaze]}
  laggard: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [ablaze, prone]}
  wader: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [ablaze]}
  swimmer: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [ablaze]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - crawler lies down
  - crawler moves 1
  - laggard moves 0.5
  - wader moves 1 through shallow-water
  - swimmer swims
  - swimmer rolls 4 for swim
expect:
  models: {crawler: {states: [prone, not ablaze]}, laggard: {states: [ablaze]}, wader: {states: [not ablaze]}, swimmer: {states: [not ablaze]}}
  open-points: [ablaze-details]
---
game: mesbg
title: A mount with Swift Movement carries its rider up a wall
note: "Cavalry cannot usually climb, but Swift Movement takes any surface at full speed (p. 107). The rider of the warg stays below."
priority: evil
models:
  spider-rider: {side: evil, profile: 5 2/5+ 3 4 1 1 2, mount: {profile: 10 3/6+ 4 3 2 2 3, abilities: [Swift Movement]}}
  warg-rider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - spider-rider climbs 8
  - warg-rider climbs 2
expect:
  plays: {3: illegal cavalry-and-movement}
  says: [spider-rider climbs with no test]
---
game: mesbg
title: A caster who fails a test for Terror may still cast
note: "The failure costs him his Charge and his move (p. 107). By the default reading it costs nothing else."
models:
  sage: {side: good, profile: 6 4/4+ 3 4 1 2 4 0 2 1, powers: {Immobilise: {cast: 3, range: 12}}, distance: {troll: 4}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - sage charges troll
  - sage rolls 2 3 for courage
  - sage casts Immobilise on troll with 1 Will
  - sage rolls 3 for cast
expect:
  plays: {2: cancelled terror}
  models: {troll: {states: [immobilised]}}
  says: [failing a test for Terror stops only movement]
  open-points: [terror-failure-scope]
---
game: mesbg
title: A single inch of movement rules out Throw Stones
note: "Stones need a model that has not moved at all (p. 107), where a bow would allow a half move."
models:
  walker: {side: good, profile: 4 1/3+ 2 3 1 1 3, abilities: ["Throw Stones (range 8, Strength 1)"], moved: 1}
  stander: {side: good, profile: 4 1/3+ 2 3 1 1 3, abilities: ["Throw Stones (range 8, Strength 1)"]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - walker shoots orc
  - stander shoots orc
expect:
  plays: {2: illegal throw-stones}
  needs: [stander hit 1]
---
game: mesbg
title: A wraith that would resist with its last Will is warned that it will be banished
note: "Will of Evil removes the model when its Will runs out (p. 107), and Will spent on resisting counts."
models:
  sage: {side: good, profile: 6 4/4+ 3 4 1 2 4 0 2 1, powers: {Immobilise: {cast: 3, range: 12}}}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, will: 1/7, abilities: [Will of Evil]}
play:
  - move phase
  - sage casts Immobilise on wraith with 1 Will
  - sage rolls 4 for cast
expect:
  needs: any
  says: [wraith is banished if it is left with no Will]
---
game: mesbg
title: A wraith one short on a Courage test can pass only at the price of its last Will
note: "Courage 4 and a roll of 5 make 9. A point of Will would pass the test, but Will of Evil would then banish the wraith (p. 107), and the ruling says so."
priority: evil
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 4 0 7 0, will: 1/7, abilities: [Will of Evil]}
  ent: {side: good, profile: 6 7/4+ 8 8 3 3 6, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - wraith charges ent
  - wraith rolls 2 3 for courage
expect:
  plays: {2: cancelled terror}
  models: {wraith: {will: 1}}
  says: [wraith is banished if it is left with no Will]
---
game: mesbg
title: A wraith that makes exactly 10 on a Courage test has no Will at stake
note: "Courage 4 and a roll of 6 pass unaided, so its last point of Will, and with it the wraith, is safe for now (p. 107)."
priority: evil
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 4 0 7 0, will: 1/7, abilities: [Will of Evil]}
  ent: {side: good, profile: 6 7/4+ 8 8 3 3 6, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - wraith charges ent
  - wraith rolls 3 3 for courage
expect:
  models: {wraith: {will: 1}}
  says: [not wraith is banished if it is left with no Will]
---
game: mesbg
title: A wraith that only Supports keeps its last Will
note: "Will of Evil is paid for being in a Fight (p. 107), and a supporter is outside the Fight (p. 84). By the default reading it pays nothing."
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, will: 1/7, wargear: [spear], abilities: [Will of Evil], supporting: orc, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [guard]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - guard rolls 6 for duel
  - orc rolls 2 for duel
  - wraith rolls 3 for duel
  - guard rolls 1 for wound on orc
  - end phase
expect:
  models: {wraith: {will: 1, removed: false}}
  says: [Supporting costs wraith no Will]
  open-points: [will-of-evil-support]
---
game: mesbg
title: The dice of Heroic Resolve and Resistant to Magic cost no Will
note: "Each rule gives a free die (pp. 70, 106). The burglar spends nothing, rolls two, and his 5 matches the casting roll."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic Resolve], distance: {burglar: 6}}
  burglar: {side: good, profile: 4 2/3+ 2 3 1 2 5 1 2 2, abilities: [Resistant to Magic]}
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 0 3 1, powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - move phase
  - captain calls Heroic Resolve
  - shaman casts Immobilise on burglar with 1 Will
  - shaman rolls 5 for cast
  - burglar resists with 0 Will
  - burglar rolls 2 5 for resist
expect:
  plays: {3: cancelled resisting-a-magical-power}
  models: {burglar: {will: 2, states: [not immobilised]}}
  says: [Heroic Resolve and Resistant to Magic give a die each]
---
game: mesbg
title: Will of Evil is still to be paid when the last Fight is over
note: "The point is lost as the Fight phase ends (p. 107), so it is not gone yet where these lines stop."
models:
  wraith: {side: evil, type: hero, profile: 6 5/4+ 4 8 1 1 6 0 7 0, abilities: [Will of Evil], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - wraith rolls 6 for duel
  - man rolls 2 for duel
  - wraith rolls 1 for wound
expect:
  models: {wraith: {will: 7}}
  says: [gives up 1 Will when the Fight phase ends]
---
game: mesbg
title: Hatred of Orcs does nothing against a Man, and the ruling says why
note: "The bonus needs the bracketed keyword (p. 105). Strength 3 wounds Defence 5 on a 5, so the 4 fails."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, abilities: [Hatred (Orc)], contact: [raider]}
  raider: {side: evil, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - given good won the duel
  - dwarf rolls 4 for wound on raider
expect:
  models: {raider: {wounds: 1}}
  says: [raider lacks the keyword Orc]
---
game: mesbg
title: A keyword that is written in the plural is the same keyword
note: "Hatred adds 1 (p. 105), which lifts the 4 to the 5 that Strength 3 needs against Defence 5."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, abilities: [Hatred (Orcs)], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, keywords: [Orc]}
play:
  - given good won the duel
  - dwarf rolls 4 for wound on orc
expect:
  models: {orc: {removed: true}}
  cites: [hatred]
---
game: mesbg
title: Ancient Enemies gives no re-roll against a model without the keyword
note: "Only a 1 against a model with the bracketed keywords is rolled again (p. 103)."
models:
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, abilities: [Ancient Enemies (Goblin)], contact: [raider]}
  raider: {side: evil, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - given good won the duel
  - dwarf rolls 1 for wound on raider
  - dwarf rerolls 1 to 6
expect:
  plays: {3: illegal}
  models: {raider: {wounds: 1}}
  says: [raider lacks the keyword Goblin]
---
game: mesbg
title: Terror that names Orcs lets a Man Charge without a test, and the ruling says why
note: "Only the enemies in the brackets test (p. 107)."
priority: evil
models:
  slayer: {side: good, profile: 6 4/4+ 3 5 1 1 3, abilities: [Terror (Orc)]}
  raider: {side: evil, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - move phase
  - raider charges slayer
expect:
  says: [raider lacks the keyword Orc, they are Engaged]
