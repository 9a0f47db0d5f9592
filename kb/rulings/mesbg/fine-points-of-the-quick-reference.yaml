game: mesbg
edition: quickref
title: Quickref gives a war camel a Move of 10 and a hit that needs a 5 on Defence 5
note: "The camel has the sheet's figures, and cannot reach the man at 10.5 inches. Its hit on the nearer one is Strength 4, so the 4 fails. He is behind a hedge, and the raider is taken to stop on its far side."
priority: evil
models:
  raider: {side: evil, profile: 6 3/4+ 3 4 1 1 3, mount: war camel, distance: {near: 10, far: 10.5}}
  near: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: hedge}
  far: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - raider charges far
  - raider charges near
  - raider rolls 4 for wound on near
expect:
  plays: {2: illegal}
  models:
    near: {removed: false}
    raider-mount: {move: 10, fight: 0, shoot: 6, strength: 4, defence: 4, attacks: 0, wounds: 1, courage: 2}
  says: ["raider reaches the far side of the Barrier"]
---
game: mesbg
edition: quickref
title: Quickref allows a Hero only one Heroic Combat move in a turn
note: "The captain clears his own Fight and joins the herald's. When that is cleared too the herald moves on, but the captain has had his one move."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, contact: [orc], distance: {goblin: 3}}
  herald: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0, contact: [goblin]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
  goblin: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - fight phase
  - captain calls Heroic Combat
  - herald calls Heroic Combat
  - fight of captain
  - captain rolls 6 2 for duel
  - orc rolls 3 for duel
  - captain rolls 5 1 for wound on orc
  - captain charges goblin
  - fight of herald
  - herald rolls 6 2 for duel
  - captain rolls 2 1 for duel
  - goblin rolls 3 for duel
  - herald rolls 5 1 for wound on goblin
  - captain moves 2
  - herald moves 4
expect:
  plays: {14: illegal}
  models: {orc: {removed: true}, goblin: {removed: true}, herald: {moved: 4}}
---
game: mesbg
edition: quickref
title: Quickref adds only 1 to a Bash
note: "The man has 3, Strength 3 and the bonus, for 7. The orc has 8 and keeps his feet."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [mace], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - fight phase
  - man uses Bash
  - man rolls 5 for duel
  - orc rolls 2 for duel
  - man rolls 3 for Bash on orc
  - orc rolls 5 for Bash
expect:
  models: {orc: {states: [not prone]}}
---
game: mesbg
edition: quickref
title: Quickref halves the Fight of an invisible Ringbearer's enemy, as the manual does
note: "The dice are tied. The chief's Fight of 4 counts as 2 against the bearer's 3, so the bearer wins."
models:
  bearer: {side: good, profile: 4 3/3+ 2 3 1 2 5 0 2 0, wargear: [sword, The One Ring], states: [wearing-ring], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0}
play:
  - fight phase
  - bearer rolls 4 for duel
  - chief rolls 4 1 for duel
expect:
  needs: [bearer wound 1]
  result: {duels: [good]}
---
game: mesbg
edition: quickref
title: Quickref halves the Fight of friend and foe beside a channelled Shroud
note: "The dice are tied. The chief's Fight of 6 falls to 3 and the captain's 8 to 4, which beats the shrouded orc's 3 as well. The manual halves only the enemy (p. 100), and the chief would win."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shroud of Shadows: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, contact: [captain]}
  chief: {side: evil, profile: 6 6/5+ 4 6 1 2 4 0 1 0, contact: [captain]}
  captain: {side: good, profile: 6 8/4+ 4 6 1 2 4 0 1 0}
play:
  - move phase
  - shaman calls Heroic Channelling
  - shaman casts Shroud of Shadows on orc with 1 Will
  - shaman rolls 3 for cast
  - fight phase
  - orc rolls 2 for duel
  - chief rolls 5 for duel
  - captain rolls 5 for duel
expect:
  needs: any
  result: {duels: [good]}
---
game: mesbg
edition: quickref
title: Quickref lets a channelled Shroud win a tied Duel for its bearer
note: "The shrouded orc keeps his Fight of 3, and the captain's 4 is halved to 2."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Shroud of Shadows: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3, contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 2 0}
play:
  - move phase
  - shaman calls Heroic Channelling
  - shaman casts Shroud of Shadows on orc with 1 Will
  - shaman rolls 3 for cast
  - fight phase
  - orc rolls 5 for duel
  - captain rolls 5 1 for duel
expect:
  needs: [orc wound 1]
  result: {duels: [evil]}
---
game: mesbg
edition: quickref
title: Quickref keeps Enrage Beast from a ridden Bat, and adds nothing to a Spider's Strength
note: "The sheet asks that the Bat be unridden. The Spider gains 2 Fight, Attacks and Courage, and stays at Strength 5, where the manual makes it 7 (p. 98)."
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Enrage Beast: {cast: 3, range: 12}}}
  rider: {side: evil, profile: 6 3/5+ 3 5 1 1 3, mount: {profile: 12 3/6+ 4 4 1 2 2, keywords: [Bat]}}
  spider: {side: evil, profile: 10 4/6+ 5 3 2 2 3, keywords: [Spider]}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - move phase
  - shaman casts Enrage Beast on rider-mount with 1 Will
  - shaman casts Enrage Beast on spider with 1 Will
  - shaman rolls 3 for cast
expect:
  plays: {2: illegal enrage-beast}
  models: {spider: {fight: 6, strength: 5, attacks: 4, courage: 5}}
---
game: mesbg
edition: quickref
title: Quickref spreads a channelled Panic Steed to Cavalry at 3 inches and not at 3.5
note: "The target and the nearer rider are thrown. The farther one keeps his seat."
models:
  druid: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Panic Steed: {cast: 3, range: 12}}, abilities: [Heroic Channelling]}
  target: {side: evil, profile: 6 3/5+ 3 5 1 1 3, mount: horse, distance: {near: 3, far: 3.5}}
  near: {side: evil, profile: 6 3/5+ 3 5 1 1 3, mount: horse}
  far: {side: evil, profile: 6 3/5+ 3 5 1 1 3, mount: horse}
play:
  - move phase
  - druid calls Heroic Channelling
  - druid casts Panic Steed on target with 1 Will
  - druid rolls 4 for cast
  - target rolls 6 for thrown-rider
  - near rolls 6 for thrown-rider
expect:
  models: {target-mount: {removed: true}, near-mount: {removed: true}, far-mount: {removed: false}}
---
game: mesbg
edition: quickref
title: Quickref gives a recovery die for a friend who has done nothing all turn
note: "The guard has not acted, so a second die is rolled, and its 6 rouses the man."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [paralysed], contact: [guard]}
  guard: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 1 3}
play:
  - end phase
  - man rolls 2 6 for Paralyse
expect:
  models: {man: {states: [not paralysed]}}
---
game: mesbg
edition: quickref
title: Quickref gives no recovery die for a friend who cast a power
note: "Casting is acting, so the man rolls alone. The manual asks only what the friend did in the Fight phase (p. 99), and gives a second die."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3, states: [paralysed], contact: [wizard]}
  wizard: {side: good, profile: 6 4/4+ 3 5 1 2 5 2 5 0, powers: {Curse: {cast: 3, range: 12}}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 3 4 2 2 0}
play:
  - move phase
  - wizard casts Curse on chief with 1 Will
  - wizard rolls 1 for cast
  - end phase
expect:
  needs: [man paralyse 1]
