game: mesbg
title: A hero who declined a Challenge moves on from his Heroic Combat alone
note: "The chief declines, so his Heroic Actions do nothing for friends while the challenger lives (p. 73). Next turn he and the orc kill the man in a Heroic Combat (p. 69), and only the chief moves again."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, abilities: [Heroic Challenge], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, tier: fortitude}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - captain calls Heroic Challenge on chief
  - chief declines
  - captain rolls 5 2 for duel
  - chief rolls 3 1 for duel
  - captain rolls 1 2 for wound on chief
  - move phase
  - man charges chief
  - orc charges man
  - fight phase
  - chief calls Heroic Combat
  - chief rolls 6 2 for duel
  - orc rolls 2 for duel
  - man rolls 3 for duel
  - chief rolls 6 5 for wound on man
  - orc moves 3
  - chief moves 3
expect:
  plays: {16: illegal heroic-challenge|heroic-combat}
  models: {man: {removed: true}}
  cites: [heroic-challenge]
---
game: mesbg
title: A hero who declined a Challenge gives his friends no die from Heroic Resolve
note: "Heroic Resolve would give the orc, 2 inches away, a free Resist die (p. 70). The chief declined and the challenger lives, so it reaches no friend (p. 73) and the power takes hold."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, abilities: [Heroic Challenge], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, tier: fortitude, abilities: [Heroic Resolve]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - fight phase
  - captain calls Heroic Challenge on chief
  - chief declines
  - captain rolls 5 2 for duel
  - chief rolls 3 1 for duel
  - captain rolls 1 2 for wound on chief
  - move phase
  - given orc 2 from chief
  - chief calls Heroic Resolve
  - wizard casts Immobilise on orc with 1 Will
  - wizard rolls 4 for cast
expect:
  models: {orc: {states: [immobilised]}}
  cites: [heroic-challenge]
---
game: mesbg
title: A Monster left out of a Challenge cannot Rend, Hurl or Barge
note: "Its side wins, but only the two rivals may Strike (p. 73). By the default reading a Monster with no Strikes to give up has no Brutal Power Attack either (p. 77)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, abilities: [Heroic Challenge], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, tier: fortitude}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [captain]}
play:
  - fight phase
  - captain calls Heroic Challenge on chief
  - chief accepts
  - captain rolls 3 2 for duel
  - chief rolls 5 1 for duel
  - troll uses Rend on captain
  - troll uses Hurl on captain
  - troll uses Barge
  - chief rolls 1 2 for wound on captain
expect:
  plays: {6: illegal heroic-challenge, 7: illegal heroic-challenge, 8: illegal heroic-challenge}
  models: {captain: {wounds: 2, states: [not prone]}}
  open-points: [brutal-when-barred]
---
game: mesbg
title: A warrior left out of a Challenge can neither fight two-handed nor Bash
note: "Once the Challenge is accepted the man has no Duel die and no Strikes (p. 73), so there is nothing for his grip (p. 83) or his hammer (p. 87) to change."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, abilities: [Heroic Challenge], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, tier: fortitude}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [hand-and-a-half hammer], contact: [chief]}
play:
  - fight phase
  - captain calls Heroic Challenge on chief
  - chief accepts
  - man uses two-handed
  - man uses Bash
  - captain rolls 5 2 for duel
  - chief rolls 3 1 for duel
  - captain rolls 1 2 for wound on chief
expect:
  plays: {4: illegal heroic-challenge, 5: illegal heroic-challenge}
  models: {chief: {wounds: 2, states: [not prone]}}
---
game: mesbg
title: A hero on a Heroic March need not Charge his rival in a Challenge
note: "The rivals must Charge only when able (p. 73), and a Heroic March forbids a Charge in that Move phase (p. 70). The captain may walk his 9 inches instead."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, abilities: [Heroic Challenge, Heroic March], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, tier: fortitude}
play:
  - fight phase
  - captain calls Heroic Challenge on chief
  - chief accepts
  - captain rolls 5 2 for duel
  - chief rolls 3 1 for duel
  - captain rolls 1 2 for wound on chief
  - move phase
  - given captain 1 from chief
  - captain calls Heroic March
  - captain charges chief
  - captain moves 9
expect:
  plays: {10: illegal heroic-march}
  models: {captain: {might: 0}}
---
game: mesbg
title: Heroic March adds nothing to the move after a Barge
note: "The March lengthens the chieftain's Move (p. 70), but a Barge gives a D6 of inches whatever that Move is (p. 79). He rolls a 2, so 5 inches is too far."
priority: evil
models:
  chieftain: {side: evil, profile: 6 7/4+ 7 8 3 3 4 2 1 1, keywords: [Monster], abilities: [Heroic March]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - chieftain calls Heroic March
  - chieftain moves 9
  - man charges chieftain
  - fight phase
  - chieftain rolls 6 3 1 for duel
  - man rolls 4 for duel
  - chieftain uses Barge
  - chieftain rolls 2 for Barge
  - chieftain moves 5
  - chieftain moves 2
expect:
  plays: {10: illegal barge}
  result: {duels: [evil]}
---
game: mesbg
title: A hero who Supports with a spear calls no Heroic Action in the Fight phase
note: "Choosing to Support rules out Heroic Actions for that phase (p. 84), so the captain keeps his Might and adds one die."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, wargear: [spear], abilities: [Heroic Strike, Heroic Defence, Heroic Strength], supporting: man}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc, captain]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - fight phase
  - captain calls Heroic Combat
  - captain calls Heroic Strike
  - captain calls Heroic Defence
  - captain calls Heroic Strength
  - man rolls 2 for duel
  - captain rolls 3 for duel
  - orc rolls 5 for duel
  - orc rolls 1 for wound on man
expect:
  plays: {2: illegal spears, 3: illegal spears, 4: illegal spears, 5: illegal spears}
  models: {captain: {might: 2}}
---
game: mesbg
title: A Paralysed hero calls neither a Heroic Move nor a Heroic Combat
note: "Until he recovers he can do nothing (p. 99), so each call is refused and costs no Might."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [paralysed]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - captain calls Heroic Move
  - orc charges captain
  - fight phase
  - captain calls Heroic Combat
  - orc rolls 1 2 for wound on captain
expect:
  plays: {2: illegal paralyse, 5: illegal paralyse}
  models: {captain: {might: 2}}
---
game: mesbg
title: An unarmed model's natural 6 still wounds through Heroic Defence
note: "Heroic Defence looks only at the face of the die (p. 72). The Unarmed penalty (p. 84) lowers the orc's Duel roll, but does not turn his 6 To Wound into a failed 5."
models:
  captain: {side: good, profile: 6 4/4+ 4 5 2 2 4 2 1 0, abilities: [Heroic Defence], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, wargear: [unarmed]}
play:
  - fight phase
  - captain calls Heroic Defence
  - captain rolls 1 2 for duel
  - orc rolls 5 for duel
  - orc rolls 6 for wound on captain
expect:
  models: {captain: {wounds: 1}}
  cites: [heroic-defence]
---
game: mesbg
title: A lance cannot lift a 5 past Heroic Defence
note: "The lance (p. 86) would make each 5 the 6 that Strength 3 needs against Defence 6. Under Heroic Defence only a natural 6 wounds (p. 72), so all four Strikes fail."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, wargear: [lance], states: [charged], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, abilities: [Heroic Defence]}
play:
  - fight phase
  - chief calls Heroic Defence
  - knight rolls 6 2 for duel
  - chief rolls 1 3 for duel
  - knight rolls 5 5 5 5 for wound on chief
expect:
  models: {chief: {wounds: 2, fate: 1}}
  cites: [heroic-defence]
---
game: mesbg
title: Neither Backstabbers nor Hatred lifts a 5 past Heroic Defence
note: "Either bonus (pp. 103, 105) would make a 5 the 6 needed against Defence 6. Heroic Defence counts only a natural 6 (p. 72), so the Trapped captain is unhurt."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic Defence], keywords: [Man], states: [trapped], contact: [goblin, orc]}
  goblin: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Backstabbers]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Hatred (Man)]}
play:
  - fight phase
  - captain calls Heroic Defence
  - captain rolls 1 2 for duel
  - goblin rolls 5 for duel
  - orc rolls 3 for duel
  - goblin rolls 5 5 for wound on captain
  - orc rolls 5 5 for wound on captain
expect:
  models: {captain: {wounds: 2, fate: 1}}
  cites: [heroic-defence]
---
game: mesbg
title: Heroic Defence ignores the bonus of Channelled Enchanted Blades but leaves its re-roll
note: "The man may still roll his failed die again (p. 98). The added 1 would make the new 5 a 6, but only a natural 6 wounds (p. 72)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, abilities: [Heroic Channelling], powers: {Enchanted Blades: {cast: 4, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, abilities: [Heroic Defence]}
play:
  - move phase
  - wizard calls Heroic Channelling
  - wizard casts Enchanted Blades on man with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - chief calls Heroic Defence
  - man rolls 6 for duel
  - chief rolls 1 3 for duel
  - man rolls 2 for wound on chief
  - man rerolls 2 to 5
expect:
  models: {chief: {wounds: 2, fate: 1}}
  cites: [heroic-defence]
---
game: mesbg
title: A Stunned hero stays at Fight 1 after a Heroic Strike
note: "The D6 is added before other effects (p. 72), and the Stun then sets Fight to 1 (p. 87). The orc's Fight 3 takes the tied Duel."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic Strike], states: [stunned], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - fight phase
  - captain calls Heroic Strike
  - captain rolls 6 for Heroic Strike
  - captain rolls 4 for duel
  - orc rolls 4 for duel
  - orc rolls 1 for wound on captain
expect:
  result: {duels: [evil]}
  cites: [stun]
---
game: mesbg
title: A hero who Whirls stays at Fight 1 after a Heroic Strike
note: "The D6 is added first (p. 72) and a Whirl sets Fight to 1 last of all (p. 87). The orc's Fight 3 takes the tied Duel."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, wargear: [flail], abilities: [Heroic Strike], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - fight phase
  - captain calls Heroic Strike
  - captain uses Whirl
  - captain rolls 6 for Heroic Strike
  - captain rolls 4 2 for duel
  - orc rolls 4 for duel
  - orc rolls 1 for wound on captain
expect:
  result: {duels: [evil]}
  cites: [whirl]
---
game: mesbg
title: A Whirl leaves Fight 1 where a Channelled Shroud of Shadows would only halve it
note: "The Shroud would halve the chief's Fight 4 to 2 (p. 100), level with the hobbit. A Whirl comes after every other change and makes it 1 (p. 87), so he loses the tie with no roll-off."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, abilities: [Heroic Channelling], powers: {Shroud of Shadows: {cast: 4, range: 6}}}
  hobbit: {side: good, profile: 4 2/3+ 2 3 1 1 3, contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, wargear: [flail]}
play:
  - move phase
  - wizard calls Heroic Channelling
  - wizard casts Shroud of Shadows on hobbit with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - chief uses Whirl
  - chief rolls 4 2 for duel
  - hobbit rolls 4 for duel
  - hobbit rolls 1 for wound on chief
expect:
  result: {duels: [good]}
  cites: [whirl]
---
game: mesbg
title: Rend gains nothing from a two-handed axe or its Piercing Strike
note: "Both improve Strikes (pp. 83, 87), and a Rend is none (p. 77). Strength 5 against Strength 4 needs a 4, so the 3s fail. The axe still takes 1 from the Duel roll."
models:
  ogre: {side: evil, profile: 6 5/5+ 5 6 2 3 3, keywords: [Monster], wargear: [two-handed axe], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - fight phase
  - ogre uses Piercing Strike
  - ogre rolls 6 2 for duel
  - captain rolls 3 2 for duel
  - ogre uses Rend on captain
  - ogre rolls 3 3 for wound on captain
expect:
  models: {captain: {wounds: 2, fate: 1}}
  cites: [rend]
---
game: mesbg
title: A Monster that Feints and then Rends re-rolls no 1s
note: "The Feint still costs Fight value in the Duel (p. 87), but a Special Strike does nothing for a Brutal Power Attack (p. 77)."
models:
  ogre: {side: evil, profile: 6 5/5+ 5 6 2 3 3, keywords: [Monster], wargear: [sword], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - fight phase
  - ogre uses Feint
  - ogre rolls 1 for Feint
  - ogre rolls 6 2 for duel
  - captain rolls 3 2 for duel
  - ogre uses Rend on captain
  - ogre rolls 1 2 for wound on captain
  - ogre rerolls 1 to 6
expect:
  plays: {8: illegal rend|re-rolls|feint}
  models: {captain: {wounds: 2, fate: 1}}
  cites: [rend]
---
game: mesbg
title: A Monster that Stabs and then Rends re-rolls no 1s
note: "Outmatched by Fight 6, the ogre may Stab (p. 87), but a Special Strike does nothing for a Brutal Power Attack (p. 77)."
models:
  ogre: {side: evil, profile: 6 5/5+ 5 6 2 3 3, keywords: [Monster], wargear: [sword], contact: [captain]}
  captain: {side: good, profile: 6 6/4+ 4 6 2 2 4 2 1 1}
play:
  - fight phase
  - ogre uses Stab
  - ogre rolls 6 2 for duel
  - captain rolls 3 2 for duel
  - ogre uses Rend on captain
  - ogre rolls 1 2 for wound on captain
  - ogre rerolls 1 to 6
expect:
  plays: {7: illegal rend|re-rolls|stab}
  models: {captain: {wounds: 2, fate: 1}}
  cites: [rend]
---
game: mesbg
title: A ridden Monster's Rend gains nothing from its rider's lance
note: "A lance adds to Strikes (p. 86), and a Rend is none (p. 77). Strength 5 against Strength 4 needs a 4, so the three 3s fail."
models:
  rider: {side: evil, profile: 6 5/4+ 4 6 1 1 4, wargear: [lance], mount: {profile: 10 5/6+ 5 6 2 3 3, keywords: [Monster]}, states: [charged], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - fight phase
  - rider rolls 6 2 1 for duel
  - captain rolls 3 2 for duel
  - rider uses Rend on captain
  - rider rolls 3 3 3 for wound on captain
expect:
  models: {captain: {wounds: 2, fate: 1}}
  cites: [rend]
---
game: mesbg
title: A Monster under Bladewrath Rends at its own Strength
note: "Bladewrath gives Strength 6 to Strikes (p. 96), and a Rend is none (p. 77). Strength 5 against Strength 4 needs a 4, so the 3s fail."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, powers: {Bladewrath: {cast: 2, range: 6}}}
  ogre: {side: evil, profile: 6 5/5+ 5 6 2 3 3, keywords: [Monster], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - move phase
  - shaman casts Bladewrath on ogre with 1 Will
  - shaman rolls 4 for cast
  - fight phase
  - ogre rolls 6 2 for duel
  - captain rolls 3 2 for duel
  - ogre uses Rend on captain
  - ogre rolls 3 3 for wound on captain
expect:
  models: {captain: {wounds: 2, fate: 1}}
  cites: [rend]
---
game: mesbg
title: Enchanted Blades gives no re-roll to a Rend
note: "The power would improve the ogre's Strikes (p. 98), and p. 77 keeps such help from a Brutal Power Attack. By the default reading the dice of a Rend are not Strikes, so the failed 3 stands."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, powers: {Enchanted Blades: {cast: 4, range: 6}}}
  ogre: {side: evil, profile: 6 5/5+ 5 6 2 3 3, keywords: [Monster], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - move phase
  - shaman casts Enchanted Blades on ogre with 1 Will
  - shaman rolls 4 for cast
  - fight phase
  - ogre rolls 6 2 for duel
  - captain rolls 3 2 for duel
  - ogre uses Rend on captain
  - ogre rolls 3 2 for wound on captain
  - ogre rerolls 3 to 6
expect:
  plays: {9: illegal rend|re-rolls|enchanted-blades}
  models: {captain: {wounds: 2, fate: 1}}
  cites: [rend]
---
game: mesbg
title: An Immobilised Monster can neither Hurl nor Barge
note: "It wins the Duel but may not Strike (p. 98). By the default reading that also closes the Brutal Power Attacks, which replace Strikes (p. 77)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - wizard casts Immobilise on troll with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - troll rolls 6 3 1 for duel
  - man rolls 4 for duel
  - troll uses Hurl on man
  - troll uses Barge
expect:
  plays: {7: illegal immobilise, 8: illegal immobilise}
  models: {man: {removed: false, states: [not prone]}}
  open-points: [brutal-when-barred]
---
game: mesbg
title: An Immobilised model can neither Bash nor Stun
note: "The orc may not Strike (p. 98). By the default reading he therefore has no Strikes to trade for either Special Strike (p. 87)."
models:
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, wargear: [mace, club], states: [immobilised], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - orc uses Bash
  - orc uses Stun
  - orc rolls 6 for duel
  - man rolls 4 for duel
expect:
  plays: {2: illegal immobilise, 3: illegal immobilise}
  models: {man: {states: [not prone, not stunned]}}
  result: {duels: [evil]}
---
game: mesbg
title: An Immobilised model cannot use its throwing weapon
note: "Immobilise stops both moving and shooting (p. 98), so there is no throw on a Charge and none in the Shoot phase (p. 88)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, wargear: [sword, throwing weapons], distance: {wizard: 4}}
play:
  - move phase
  - wizard casts Immobilise on orc with 1 Will
  - wizard rolls 4 for cast
  - orc charges wizard
  - shoot phase
  - orc shoots wizard with throwing weapons
expect:
  plays: {4: illegal immobilise, 6: illegal immobilise}
  models: {wizard: {wounds: 3}}
---
game: mesbg
title: An Immobilised Master of Battle copies no Heroic Action
note: "An Immobilised hero declares no Heroic Action (p. 98), so the chief cannot answer the captain's call with a free one (p. 105)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {chief: 4}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, abilities: [Master of Battle], will: 0}
play:
  - move phase
  - wizard casts Immobilise on chief with 1 Will
  - wizard rolls 4 for cast
  - shoot phase
  - captain calls Heroic Shoot
  - chief uses Master of Battle on captain
expect:
  plays: {6: illegal immobilise|master-of-battle}
  models: {chief: {might: 2, states: [immobilised]}}
  cites: [immobilise]
---
game: mesbg
title: A Paralysed Master of Battle copies no Heroic Action
note: "A Paralysed hero can do nothing (p. 99), so the chief cannot answer the captain's call with a free one (p. 105)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Paralyse: {cast: 3, range: 12}}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {chief: 4}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, abilities: [Master of Battle], will: 0}
play:
  - move phase
  - wizard casts Paralyse on chief with 1 Will
  - wizard rolls 4 for cast
  - shoot phase
  - captain calls Heroic Shoot
  - chief uses Master of Battle on captain
expect:
  plays: {6: illegal paralyse|master-of-battle}
  models: {chief: {might: 2, states: [paralysed]}}
  cites: [paralyse]
---
game: mesbg
title: A Paralysed Monster cannot Rend, Hurl or Barge when a friend wins its Duel
note: "The orc wins the Duel for both, but the troll can do nothing until it recovers (p. 99)."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], states: [paralysed], contact: [man]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - orc rolls 6 for duel
  - man rolls 4 for duel
  - troll uses Rend on man
  - troll uses Hurl on man
  - troll uses Barge
  - orc rolls 1 for wound on man
expect:
  plays: {4: illegal paralyse, 5: illegal paralyse, 6: illegal paralyse}
  models: {man: {removed: false, states: [not prone]}}
---
game: mesbg
title: A Paralysed model can neither fight two-handed nor Feint
note: "The man can do nothing and rolls no Duel die (p. 99), so he has no grip (p. 83) or Special Strike (p. 87) to choose. He loses, and takes two Strikes as he lies."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [hand-and-a-half sword], states: [paralysed], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - fight phase
  - man uses two-handed
  - man uses Feint
  - orc rolls 1 2 for wound on man
expect:
  plays: {2: illegal paralyse, 3: illegal paralyse}
  result: {duels: [evil]}
---
game: mesbg
title: A Paralysed model cannot use its throwing weapon
note: "The orc is within range (p. 88), but the man can do nothing until he recovers (p. 99)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, throwing weapons], states: [paralysed], distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - shoot phase
  - man shoots orc with throwing weapons
expect:
  plays: {2: illegal paralyse}
  models: {orc: {removed: false}}
---
game: mesbg
title: A Paralysed wizard casts no power
note: "He can do nothing until he recovers (p. 99), even with a power that targets only himself (p. 96). No Will is spent."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, states: [paralysed], powers: {Aura of Command: {cast: 2}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - wizard casts Aura of Command with 1 Will
expect:
  plays: {2: illegal paralyse}
  models: {wizard: {will: 6}}
---
game: mesbg
title: A model that fights with its pike makes no Special Strike
note: "Pikes follow the rules for spears (p. 85), which allow no Special Strike (p. 84). The orc chooses his pike for this Duel, so his sword gives him no Feint."
models:
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, wargear: [sword, pike], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - orc fights with pike
  - orc uses Feint
  - orc rolls 2 for duel
  - man rolls 5 for duel
  - man rolls 1 for wound on orc
expect:
  plays: {3: illegal special-strikes}
  result: {duels: [good]}
  cites: [pikes]
---
game: mesbg
title: A lancer Commanded into a Charge gets nothing from his lance
note: "A Commanded model is also Immobilised (p. 97) and may not Strike (p. 98), so the lance has no roll to improve (p. 86). By the default reading a forced Charge earns no bonuses either, and he rolls one Duel die."
priority: evil
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 7 1, powers: {Command: {cast: 4, range: 12}}}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, wargear: [lance], distance: {orc: 3}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - wraith casts Command on knight with 1 Will
  - wraith rolls 5 for cast
  - knight charges orc
  - fight phase
  - knight rolls 6 for duel
  - orc rolls 2 for duel
  - knight rolls 4 for wound on orc
expect:
  plays: {8: illegal command|immobilise}
  models: {orc: {removed: false, states: [not prone]}}
  cites: [command]
---
game: mesbg
title: A Monster Commanded into a Charge gets no Monstrous Charge
note: "A Commanded model is also Immobilised (p. 97), and by the default reading a forced Charge earns no bonuses. The troll rolls three dice and not four, and the man stays on his feet (p. 106)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Command: {cast: 4, range: 12}}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Monstrous Charge], distance: {man: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - wizard casts Command on troll with 1 Will
  - wizard rolls 5 for cast
  - troll charges man
  - fight phase
  - troll rolls 6 3 1 for duel
  - man rolls 2 for duel
expect:
  models: {man: {removed: false, states: [not prone]}}
  cites: [command]
---
game: mesbg
title: A Bash under Bladewrath uses the basher's own Strength
note: "Bladewrath gives Strength 6 to Strikes (p. 96), and a Bash is made in their place (p. 87). The man totals 6 to the orc's 7 and fails."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Bladewrath: {cast: 2, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [mace], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - wizard casts Bladewrath on man with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - man uses Bash
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 3 for Bash on orc
  - orc rolls 4 for Bash
expect:
  models: {orc: {removed: false, states: [not prone]}}
  cites: [bash]
---
game: mesbg
title: Enchanted Blades gives no re-roll to a Bash
note: "The power re-rolls dice To Wound (p. 98), and a Bash rolls none (p. 87). The man's 1 stands, for 4 against 7."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Enchanted Blades: {cast: 2, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [mace], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - wizard casts Enchanted Blades on man with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - man uses Bash
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 1 for Bash on orc
  - man rerolls 1 to 6
  - orc rolls 4 for Bash
expect:
  plays: {9: illegal bash|re-rolls}
  models: {orc: {removed: false, states: [not prone]}}
  cites: [bash]
---
game: mesbg
title: Hatred adds nothing to a Bash
note: "Hatred adds to rolls To Wound (p. 105), and a Bash rolls none (p. 87). The man totals 6 to the orc's 7 and falls one short."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [mace], abilities: [Hatred (Orc)], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - man uses Bash
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 3 for Bash on orc
  - orc rolls 4 for Bash
expect:
  models: {orc: {removed: false, states: [not prone]}}
  cites: [bash]
---
game: mesbg
title: Neither a two-handed staff nor Hatred adds to a Stun
note: "Both add to rolls To Wound (pp. 83, 105), and a Stun rolls none (p. 87), so the 4 misses its 5. The staff still takes 1 from the Duel roll."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [two-handed staff], abilities: [Hatred (Orc)], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - man uses Stun
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 4 for Stun on orc
expect:
  models: {orc: {removed: false, states: [not stunned]}}
  cites: [stun]
---
game: mesbg
title: Bladewrath does nothing for a model that Stuns
note: "The power strengthens Strikes (p. 96), and the man gives his up for a roll that needs a 5 whatever his Strength (p. 87). A 4 would have wounded at Strength 6, but Stuns nobody."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Bladewrath: {cast: 2, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [club], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2}
play:
  - move phase
  - wizard casts Bladewrath on man with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - man uses Stun
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 4 for Stun on orc
expect:
  models: {orc: {removed: false, states: [not stunned]}}
  cites: [stun]
---
game: mesbg
title: A Piercing Strike under Bladewrath is at Strength 6, not 7
note: "Bladewrath fixes the Strength of Strikes whatever else would change it (p. 96), so the axe adds nothing (p. 87). Defence 7 needs a 5, and the 4 fails."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Bladewrath: {cast: 2, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [axe], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 7 1 1 2}
play:
  - move phase
  - wizard casts Bladewrath on man with 1 Will
  - wizard rolls 4 for cast
  - fight phase
  - man uses Piercing Strike
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 4 for wound on orc
expect:
  models: {orc: {removed: false}}
  cites: [bladewrath]
---
game: mesbg
title: A Stunned archer hits into Blinding Light on the same 6 as any other
note: "The light asks for a 6 whatever the Shoot value (p. 96), so the Stun's Shoot 6+ (p. 87) makes the shot no harder. The 6 hits, and the 2 fails to wound."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Blinding Light: {cast: 2}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, wargear: [sword, Orc bow], states: [stunned]}
play:
  - move phase
  - wizard casts Blinding Light with 1 Will
  - wizard rolls 4 for cast
  - shoot phase
  - orc shoots wizard
  - orc rolls 6 for hit
  - orc rolls 2 for wound on wizard
expect:
  models: {wizard: {wounds: 3}}
  cites: [blinding-light]
---
game: mesbg
title: Aura of Command carries a warrior through the test for Terror
note: "Within 6 inches of the caster every Courage test is passed (p. 96), so the man Charges with no roll (p. 107)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Aura of Command: {cast: 2}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {wizard: 3, troll: 2}}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - move phase
  - wizard casts Aura of Command with 1 Will
  - wizard rolls 4 for cast
  - man charges troll
expect:
  cites: [aura-of-command]
---
game: mesbg
title: Nobody within an Aura of Command runs from Instill Fear
note: "The power is cast, but it moves only those who fail a Courage test (p. 99), and the man passes his for being near the wizard (p. 96)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Aura of Command: {cast: 2}}, distance: {wraith: 8}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {wizard: 3, wraith: 5}}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 7 1, powers: {Instill Fear: {cast: 4, range: 6}}}
play:
  - move phase
  - wizard casts Aura of Command with 1 Will
  - wizard rolls 4 for cast
  - wraith casts Instill Fear with 1 Will
  - wraith rolls 5 for cast
expect:
  models: {man: {moved: 0}}
  cites: [aura-of-command]
---
game: mesbg
title: Aura of Command keeps a wounded beast with Survival Instinct on the table
note: "The Wound calls for a Courage test (p. 107), which the beast passes with no roll while within 6 inches of the caster (p. 96)."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Aura of Command: {cast: 2}}}
  beast: {side: good, profile: 8 6/4+ 6 6 3 4 3, keywords: [Monster], abilities: [Survival Instinct], distance: {wizard: 3}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, wargear: [sword, Orc bow]}
play:
  - move phase
  - wizard casts Aura of Command with 1 Will
  - wizard rolls 4 for cast
  - shoot phase
  - orc shoots beast
  - orc rolls 6 for hit
  - orc rolls 6 for wound on beast
expect:
  models: {beast: {wounds: 3, removed: false}}
  cites: [aura-of-command]
---
game: mesbg
title: Fury carries an orc through the test for Terror
note: "An Orc within 6 inches of the shaman passes every Courage test (p. 98), so he Charges with no roll (p. 107)."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, keywords: [Orc], powers: {Fury (Orc): {cast: 3}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, keywords: [Orc], distance: {shaman: 3, wizard: 2}}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, abilities: [Terror]}
play:
  - move phase
  - shaman casts Fury with 1 Will
  - shaman rolls 4 for cast
  - orc charges wizard
expect:
  cites: [fury]
---
game: mesbg
title: An orc under Fury does not run from Instill Fear
note: "The power moves only those who fail a Courage test (p. 99), and an Orc within 6 inches of the shaman passes his with no roll (p. 98)."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, keywords: [Orc], powers: {Fury (Orc): {cast: 3}}, distance: {wizard: 8}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, keywords: [Orc], distance: {shaman: 3, wizard: 5}}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Instill Fear: {cast: 4, range: 6}}}
play:
  - move phase
  - shaman casts Fury with 1 Will
  - shaman rolls 4 for cast
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 5 for cast
expect:
  models: {orc: {moved: 0}}
  cites: [fury]
---
game: mesbg
title: Fury keeps a wounded beast with Survival Instinct on the table
note: "The beast has the keyword that this Fury names and stands within 6 inches (p. 98), so it passes the test that its Wound calls for (p. 107)."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, powers: {Fury (Moria): {cast: 3}}}
  beast: {side: evil, profile: 8 6/4+ 6 7 3 4 3, keywords: [Moria, Monster], abilities: [Survival Instinct], distance: {shaman: 3}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, Elf bow]}
play:
  - move phase
  - shaman casts Fury with 1 Will
  - shaman rolls 4 for cast
  - shoot phase
  - man shoots beast
  - man rolls 6 for hit
  - man rolls 6 for wound on beast
expect:
  models: {beast: {wounds: 3, removed: false}}
  cites: [fury]
---
game: mesbg
title: A Bodyguard does not run from Instill Fear
note: "While the chief lives, his guard passes every Courage test (p. 103). The power moves only those who fail one (p. 99), so the orc stays and may still move."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Instill Fear: {cast: 4, range: 6}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Bodyguard], distance: {wizard: 4}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, distance: {wizard: 10}}
play:
  - move phase
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 5 for cast
  - orc moves 6
expect:
  cites: [bodyguard]
---
game: mesbg
title: A Bodyguard with Survival Instinct does not flee when wounded
note: "While the chief lives, his guard passes every Courage test (p. 103). The arrow costs the drake a Wound, and the test that follows (p. 107) needs no roll."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, Elf bow]}
  drake: {side: evil, profile: 8 6/4+ 6 7 3 4 3, keywords: [Monster], abilities: [Survival Instinct, Bodyguard]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1}
play:
  - shoot phase
  - man shoots drake
  - man rolls 6 for hit
  - man rolls 6 for wound on drake
expect:
  models: {drake: {wounds: 3, removed: false}}
  cites: [bodyguard]
---
game: mesbg
title: A Bodyguard Charges into a Shroud of Shadows with no roll
note: "While the chief lives, his guard passes every Courage test (p. 103), including the one to Charge a shrouded model, whatever the penalty for distance (p. 100). The rest of the Shroud still applies to him."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Shroud of Shadows: {cast: 4, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Bodyguard], distance: {man: 5}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1}
play:
  - move phase
  - wizard casts Shroud of Shadows on man with 1 Will
  - wizard rolls 4 for cast
  - orc charges man
expect:
  cites: [bodyguard]
---
game: mesbg
title: A Sworn Protector does not run from Instill Fear
note: "While the chief lives, his protector passes every Courage test (p. 107). The power moves only those who fail one (p. 99), so the orc stays and may still move."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Instill Fear: {cast: 4, range: 6}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Sworn Protector (chief)], distance: {wizard: 4}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, distance: {wizard: 10}}
play:
  - move phase
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 5 for cast
  - orc moves 6
expect:
  cites: [sworn-protector]
---
game: mesbg
title: A Sworn Protector with Survival Instinct does not flee when wounded
note: "While the chief lives, his protector passes every Courage test (p. 107). The arrow costs the drake a Wound, and the test that follows (p. 107) needs no roll."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, Elf bow]}
  drake: {side: evil, profile: 8 6/4+ 6 7 3 4 3, keywords: [Monster], abilities: [Survival Instinct, Sworn Protector (chief)]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1}
play:
  - shoot phase
  - man shoots drake
  - man rolls 6 for hit
  - man rolls 6 for wound on drake
expect:
  models: {drake: {wounds: 3, removed: false}}
  cites: [sworn-protector]
---
game: mesbg
title: A Sworn Protector Charges into a Shroud of Shadows with no roll
note: "While the chief lives, his protector passes every Courage test (p. 107), including the one to Charge a shrouded model, whatever the penalty for distance (p. 100). The rest of the Shroud still applies to him."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Shroud of Shadows: {cast: 4, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Sworn Protector (chief)], distance: {man: 5}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1}
play:
  - move phase
  - wizard casts Shroud of Shadows on man with 1 Will
  - wizard rolls 4 for cast
  - orc charges man
expect:
  cites: [sworn-protector]
---
game: mesbg
title: A Fearless model does not run from Instill Fear
note: "A Fearless model passes every Courage test (p. 104). The power moves only those who fail one (p. 99), so the orc stays and may still move."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Instill Fear: {cast: 4, range: 6}}}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 2, abilities: [Fearless], distance: {wizard: 4}}
play:
  - move phase
  - wizard casts Instill Fear with 1 Will
  - wizard rolls 5 for cast
  - orc moves 6
expect:
  cites: [fearless]
---
game: mesbg
title: A Fearless model with Survival Instinct does not flee when wounded
note: "A Fearless model passes every Courage test (p. 104). The arrow costs the drake a Wound, and the test that follows (p. 107) needs no roll."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, Elf bow]}
  drake: {side: evil, profile: 8 6/4+ 6 7 3 4 3, keywords: [Monster], abilities: [Survival Instinct, Fearless]}
play:
  - shoot phase
  - man shoots drake
  - man rolls 6 for hit
  - man rolls 6 for wound on drake
expect:
  models: {drake: {wounds: 3, removed: false}}
  cites: [fearless]
---
game: mesbg
title: Black Dart cannot be aimed at a model under a Shroud of Shadows
note: "No enemy power may target the shrouded man (p. 100), so the wraith keeps his Will."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Shroud of Shadows: {cast: 4, range: 6}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 7 1, powers: {Black Dart: {cast: 5, range: 12}}}
play:
  - move phase
  - wizard casts Shroud of Shadows on man with 1 Will
  - wizard rolls 4 for cast
  - wraith casts Black Dart on man with 1 Will
expect:
  plays: {4: illegal shroud-of-shadows}
  models: {wraith: {will: 7}}
---
game: mesbg
title: Black Dart cannot be aimed at a stalker in cover more than 6 inches away
note: "Partly hidden and 8 inches off, the ranger cannot be seen or targeted (p. 106), though he is within the power's range."
priority: evil
models:
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, abilities: [Stalk Unseen], states: [in-cover], distance: {wraith: 8}}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 1 7 1, powers: {Black Dart: {cast: 5, range: 12}}}
play:
  - move phase
  - wraith casts Black Dart on ranger with 1 Will
expect:
  plays: {2: illegal stalk-unseen}
  models: {wraith: {will: 7}}
---
game: mesbg
title: An Expert Rider's shield is no help against Blades of the Dead
note: "Mounted, he keeps the shield's point of Defence despite his bow (p. 104). The ghost wounds against Courage 3 and not Defence 5 (p. 103), so a 4 kills."
models:
  ghost: {side: good, profile: 6 3/4+ 3 7 1 1 6, abilities: [Blades of the Dead], contact: [rider]}
  rider: {side: evil, profile: 6 3/4+ 3 5 1 1 3, mount: horse, wargear: [sword, shield, bow], abilities: [Expert Rider]}
play:
  - fight phase
  - ghost rolls 6 for duel
  - rider rolls 2 for duel
  - ghost rolls 4 for wound on rider
expect:
  models: {rider: {removed: true}}
  cites: [blades-of-the-dead]
---
game: mesbg
title: A Shieldwall is no help against Blades of the Dead
note: "The wall raises the uruk's Defence to 7 (p. 106), but the ghost wounds against his Courage 3 (p. 103), so a 4 kills."
models:
  ghost: {side: good, profile: 6 3/4+ 3 7 1 1 6, abilities: [Blades of the Dead], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall], contact: [left, right]}
  left: {side: evil, profile: 6 4/4+ 4 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall]}
  right: {side: evil, profile: 6 4/4+ 4 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall]}
play:
  - fight phase
  - ghost rolls 6 for duel
  - uruk rolls 2 for duel
  - ghost rolls 4 for wound on uruk
expect:
  models: {uruk: {removed: true}}
  cites: [blades-of-the-dead]
---
game: mesbg
title: Fell Sight sees a hidden stalker from more than 6 inches
note: "Stalk Unseen hides the hobbit from the first archer only (pp. 104, 106)."
priority: evil
models:
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, abilities: [Stalk Unseen], states: [in-cover], distance: {orc: 10, seer: 10}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
  seer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow], abilities: [Fell Sight]}
play:
  - orc shoots hobbit
  - seer shoots hobbit
expect:
  plays: {1: illegal stalk-unseen, 2: legal fell-sight}
  needs: [seer hit 1]
---
game: mesbg
title: A Shieldwall is no help against a Rend
note: "A Rend is rolled against the uruk's Strength 4, and not his Defence (p. 77), so a 3 kills."
models:
  ent: {side: good, profile: 6 6/5+ 6 6 1 3 3, keywords: [Monster], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall], contact: [left, right]}
  left: {side: evil, profile: 6 4/4+ 4 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall]}
  right: {side: evil, profile: 6 4/4+ 4 6 1 1 3, wargear: [sword, shield], abilities: [Shieldwall]}
play:
  - fight phase
  - ent rolls 6 for duel
  - uruk rolls 2 for duel
  - ent uses Rend on uruk
  - ent rolls 3 for wound on uruk
expect:
  models: {uruk: {removed: true}}
  cites: [rend]
---
game: mesbg
title: An Expert Rider's shield is no help against a Rend
note: "He keeps the shield's point of Defence (p. 104), but a Rend is rolled against his Strength 3 (p. 77)."
models:
  ent: {side: good, profile: 6 6/5+ 6 6 1 3 3, keywords: [Monster], contact: [rider]}
  rider: {side: evil, profile: 6 3/4+ 3 5 1 1 3, mount: horse, wargear: [sword, shield, bow], abilities: [Expert Rider]}
play:
  - fight phase
  - ent rolls 6 for duel
  - rider rolls 2 for duel
  - ent uses Rend on rider
  - ent rolls 3 for wound on rider
expect:
  models: {rider: {removed: true}}
  cites: [rend]
---
game: mesbg
title: A Stunned Warg gains no Fight from Enrage Beast
note: "The Stun sets Fight to 1 whatever else applies (p. 87), so the man's Fight 3 takes the tied Duel."
models:
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, powers: {Enrage Beast: {cast: 3, range: 12}}}
  warg: {side: evil, profile: 10 3/6+ 4 4 1 1 2, keywords: [Warg], states: [stunned], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - shaman casts Enrage Beast on warg with 1 Will
  - shaman rolls 4 for cast
  - fight phase
  - warg rolls 4 for duel
  - man rolls 4 for duel
expect:
  needs: [man wound 1]
  result: {duels: [good]}
  cites: [stun]
