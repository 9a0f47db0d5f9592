game: mesbg
readings: {reroll-ones: B}
title: Read as the score, a 1 lifted by a two-handed sword is not re-rolled for a Feint
note: "The +1 makes the 1 a 2, so the orc lives. By default the face counts, and the re-rolled 6 kills it."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], fight: 4, wargear: [two-handed sword], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - man uses Feint
  - man rolls 1 for Feint
  - man rolls 6 for duel
  - orc rolls 2 for duel
  - man rolls 1 for wound on orc
  - man rerolls 1 to 6
expect:
  plays: {7: illegal}
  models: {orc: {removed: false}}
  result: {duels: [good]}
  open-points: [reroll-ones]
---
game: mesbg
readings: {halving-rounding: B}
title: Rounded down, Fight 5 halved by the Ring loses a drawn Duel to Fight 3
note: "Half of 5 is 2. By default it is 3, and the Duel goes to a roll-off."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], wargear: [sword, The One Ring], states: [wearing-ring], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], fight: 5}
play:
  - fight phase
  - frodo rolls 4 for duel
  - uruk rolls 4 for duel
expect:
  needs: [frodo wound 1]
  result: {duels: [good]}
  open-points: [halving-rounding]
---
game: mesbg
readings: {halving-rounding: C}
title: With the fraction kept, Fight 5 halved by the Ring beats Fight 2 and loses to Fight 3
note: "The Uruk-hai fights at 2.5. By default it is 3 and the second Duel goes to a roll-off; rounded down, the first would."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], wargear: [sword, The One Ring], states: [wearing-ring], fight: 2, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], fight: 5}
play:
  - fight phase
  - frodo rolls 4 for duel
  - uruk rolls 4 for duel
  - uruk rolls 1 for wound on frodo
  - end of turn
  - given frodo fight 3
  - given frodo touches uruk
  - fight phase
  - frodo rolls 4 for duel
  - uruk rolls 4 for duel
expect:
  needs: [frodo wound 1]
  result: {duels: [evil, good]}
  open-points: [halving-rounding]
---
game: mesbg
readings: {fight-value-order: B}
title: Taken before the halving, a Feint leaves Fight 8 level with the Ringbearer
note: "8 less 2 is 6, halved to 3, so the drawn Duel needs a roll-off. By default 8 is halved to 4 and then drops to 2, and Frodo wins."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], wargear: [sword, The One Ring], states: [wearing-ring], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], fight: 8, wargear: [sword]}
play:
  - fight phase
  - uruk uses Feint
  - uruk rolls 3 for Feint
  - frodo rolls 4 for duel
  - uruk rolls 4 for duel
expect:
  needs: [good tie 1]
  open-points: [fight-value-order]
---
game: mesbg
readings: {might-which-tests: B}
title: Where Might alters any die, it turns a failed Bash into a knock-down
note: "The point makes it 8 against 8. By default Might cannot touch a Bash, which fails on 7 against 8."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], wargear: [mace], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - captain uses Bash
  - captain rolls 6 2 for duel
  - uruk rolls 3 for duel
  - captain rolls 3 for Bash on uruk
  - captain spends 1 Might
  - uruk rolls 4 for Bash
expect:
  models: {captain: {might: 1}, uruk: {states: [prone]}}
  open-points: [might-which-tests]
---
game: mesbg
readings: {throws-per-turn: A}
title: With a throw for each Charge, a spear that killed on the Charge is thrown again in the Shoot phase
note: "By default the throw on the Charge is the only one of the turn, and the second is illegal."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, throwing spear], distance: {orc: 3, uruk: 5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - move phase
  - man charges orc
  - man shoots orc
  - man rolls 5 for hit
  - man rolls 6 for wound on orc
  - shoot phase
  - man shoots uruk
  - man rolls 6 for hit
  - man rolls 6 for wound on uruk
expect:
  models: {orc: {removed: true}, uruk: {removed: true}}
  open-points: [throws-per-turn]
---
game: mesbg
readings: {declaration-order: B}
title: Where Priority commits first, its warrior cannot answer a Piercing Strike by Shielding
note: "Good has Priority and let its chance go, so the man rolls one die. By default Evil commits first, and he Shields with two."
priority: good
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, shield], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [axe]}
play:
  - fight phase
  - orc uses Piercing Strike
  - man uses Shielding
expect:
  plays: {3: illegal special-strikes}
  needs: [man duel 1, orc duel 1]
  open-points: [declaration-order]
---
game: mesbg
readings: {declaration-order: C}
title: With no order of declaring, each side may answer the other
note: "Evil declares both before and after Good. By default Evil, without Priority, commits first, and the second Piercing Strike is too late."
priority: good
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, shield], contact: [orc, uruk]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [axe]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai], wargear: [axe]}
play:
  - fight phase
  - orc uses Piercing Strike
  - man uses Shielding
  - uruk uses Piercing Strike
expect:
  needs: [man duel 2, orc duel 1, uruk duel 1]
  open-points: [declaration-order]
---
game: mesbg
readings: {shieldwall-moment: B}
title: Checked after Backing Away, a Shieldwall does not save the loser
note: "At Defence 6 the Strength 4 Strike wounds on a 5. By default he keeps Defence 7, which needs a 6, and lives."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], defence: 6, abilities: [Shieldwall], wargear: [sword, shield], contact: [uruk, left, right]}
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], defence: 6, abilities: [Shieldwall], wargear: [sword, shield]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], defence: 6, abilities: [Shieldwall], wargear: [sword, shield]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - man rolls 2 for duel
  - uruk rolls 5 for duel
  - uruk rolls 5 for wound on man
expect:
  models: {man: {removed: true}}
  open-points: [shieldwall-moment]
---
game: mesbg
readings: {banner-count: A}
title: With a re-roll for each banner, two banners re-roll two Duel dice
note: "By default the side re-rolls one die, so re-rolling both is illegal and Evil wins."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [orc]}
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [banner], distance: {captain: 2}}
  herald: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [banner], distance: {captain: 3}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain rolls 1 2 for duel
  - orc rolls 5 for duel
  - captain rerolls 1 2 to 3 6
expect:
  needs: [captain wound 2]
  result: {duels: [good]}
  open-points: [banner-count]
---
game: mesbg
readings: {banner-reach: B}
title: Measured to any model of the Fight, a banner near only the enemy gives the re-roll
note: "By default a friend must be within 3 inches, so the re-roll is illegal and Evil wins."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [orc]}
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [banner], distance: {man: 4, orc: 2.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - man rolls 2 for duel
  - orc rolls 4 for duel
  - man rerolls 2 to 6
expect:
  needs: [man wound 1]
  result: {duels: [good]}
  open-points: [banner-reach]
---
game: mesbg
readings: {banner-reach: D}
title: Limited to models in range, a banner cannot re-roll the die of a friend 4 inches away
note: "Only the near man's die may be re-rolled. By default any Good die may, and the 6 wins the Duel."
models:
  near: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [orc]}
  far: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [orc]}
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [banner], distance: {near: 2, far: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - near rolls 2 for duel
  - far rolls 1 for duel
  - orc rolls 4 for duel
  - far rerolls 1 to 6
expect:
  plays: {5: illegal banners}
  needs: [orc wound 1]
  result: {duels: [evil]}
  open-points: [banner-reach]
---
game: mesbg
readings: {feint-and-heroic-strike: B}
title: Compared after the D6, a Heroic Strike lets the weaker Hero Feint
note: "Fight 4 and a roll of 4 make 8 against 7. By default 4 is compared with 7, and he cannot Feint."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], wargear: [sword], abilities: [Heroic Strike], contact: [troll]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - fight phase
  - captain calls Heroic Strike
  - captain rolls 4 for Heroic Strike
  - captain uses Feint
  - captain rolls 1 for Feint
  - captain rolls 6 2 for duel
  - troll rolls 1 3 5 for duel
expect:
  needs: [captain wound 2]
  result: {duels: [good]}
  open-points: [feint-and-heroic-strike]
---
game: mesbg
readings: {cavalry-casualty-count: B}
title: Where a fled mount is not slain, a dead rider whose horse bolts does not Break the force
note: "Good stays on 5 losses of 10, so the man moves without a test. By default the pair is a sixth loss, and he must test."
armies: {good: {started: 10, lost: 5}, evil: {started: 10, lost: 0}}
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], mount: horse, contact: [orc]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - knight rolls 2 for duel
  - orc rolls 5 for duel
  - orc rolls 6 for wound on knight
  - end of turn
  - move phase
  - man moves 3
expect:
  models: {knight: {removed: true}, knight-mount: {removed: true}, man: {removed: false}}
  open-points: [cavalry-casualty-count]
---
game: mesbg
readings: {stand-fast-after-charge: B}
title: Where a Charge ends a Stand Fast!, the warrior beside the Hero must test
note: "By default the captain still gives his Stand Fast!, and the man moves without a roll."
armies: {good: {started: 20, lost: 11}, evil: {started: 20, lost: 0}}
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {orc: 3}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain rolls 5 4 for courage
  - captain charges orc
  - given man 3 from captain
  - man moves 2
expect:
  plays: {5: unreached}
  needs: [man courage 2]
  open-points: [stand-fast-after-charge]
---
game: mesbg
readings: {cavalry-terrain-bonus: A}
title: Where crossing difficult terrain costs the bonuses, a rider who Charges through it has one die
note: "He fights on open ground. By default that keeps his Extra Attack, and he rolls two."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], mount: horse, distance: {orc: 2}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - knight moves 1 through difficult
  - knight moves 2
  - knight charges orc
  - fight phase
expect:
  needs: [knight duel 1, orc duel 1]
  open-points: [cavalry-terrain-bonus]
---
game: mesbg
readings: {march-order: A}
title: Where a Heroic March jumps the queue, its Hero moves before the side with Priority
note: "Evil still has its move afterwards. By default the captain's move means that Evil has finished, and the orc's is illegal."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic March]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic March
  - captain moves 9
  - orc moves 6
expect:
  models: {captain: {might: 1}}
  open-points: [march-order]
---
game: mesbg
readings: {march-order: D}
title: Where the two calls do not combine, a follower of With Me! gains nothing from At The Double!
note: "The man has only his own 6 inches. By default he has both benefits, and may move 9."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {man: 2, marshal: 2}}
  marshal: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic March], distance: {man: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic Move
  - marshal calls Heroic March
  - captain calls With Me!
  - captain moves 6
  - marshal calls At The Double!
  - marshal moves 6
  - man moves 9
  - man moves 6
expect:
  plays: {8: illegal moving-models}
  open-points: [march-order]
---
game: mesbg
readings: {overlapping-with-me: B}
title: Where declining one With Me! forfeits nothing, a warrior follows the second
note: "By default the man loses his move by not following the captain."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {man: 3, marshal: 8}}
  marshal: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {man: 4}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic Move
  - marshal calls Heroic Move
  - captain calls With Me!
  - captain moves 3
  - marshal calls With Me!
  - marshal moves 3
  - man moves 3
expect:
  models: {captain: {might: 1}, marshal: {might: 1}}
  open-points: [overlapping-with-me]
---
game: mesbg
readings: {heroic-combat-slain: A}
title: Where every enemy must be slain, a Warg that flees spoils a Heroic Combat
note: "The rider dies and the Warg fails its test. By default both are gone, and the captain may move."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [raider]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: warg}
play:
  - fight phase
  - captain calls Heroic Combat
  - captain rolls 6 2 for duel
  - raider rolls 3 for duel
  - captain rolls 5 5 for wound on raider
  - raider-mount rolls 1 2 for courage
  - captain moves 4
expect:
  plays: {7: illegal heroic-combat}
  models: {raider: {removed: true}, raider-mount: {removed: true}}
  open-points: [heroic-combat-slain]
---
game: mesbg
readings: {heroic-defence-split-roll: B}
title: Where Heroic Defence asks for two natural 6s, a 6 and a 5 do not wound on 6/4+
note: "By default the second die needs only its 4, and the captain takes a Wound."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], defence: 8, fate: 0, abilities: [Heroic Defence], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain calls Heroic Defence
  - captain rolls 1 2 for duel
  - orc rolls 6 for duel
  - orc rolls 6 for wound on captain
  - orc rolls 5 for wound on captain
expect:
  models: {captain: {wounds: 2}}
  open-points: [heroic-defence-split-roll]
---
game: mesbg
readings: {fate-unit: B}
title: With a save for each Wound, one Fate point stops only one of a channelled Banishment's three
note: "The D3 comes first. By default Fate is rolled before it, and the one save stops everything."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], abilities: [Heroic Channelling], powers: {Banishment: {cast: 4, range: 12}}, distance: {shade: 6}}
  shade: {side: evil, profile: 6 5/4+ 4 8 1 3 6 0 0 1, keywords: [Spirit]}
play:
  - move phase
  - wizard calls Heroic Channelling
  - wizard casts Banishment on shade with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 6 for Banishment
  - shade rolls 4 for fate
expect:
  models: {shade: {wounds: 1, fate: 0}}
  open-points: [fate-unit]
---
game: mesbg
readings: {brutal-when-barred: A}
title: Where a ban on Strikes leaves Brutal Power Attacks open, an Immobilised Troll Rends
note: "By default the Rend is barred with the Strikes, and the man lives."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], states: [immobilised], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - fight phase
  - troll rolls 6 3 1 for duel
  - man rolls 4 for duel
  - troll uses Rend on man
  - troll rolls 3 2 1 for wound on man
expect:
  models: {man: {removed: true}}
  open-points: [brutal-when-barred]
---
game: mesbg
readings: {hurl-collision: B}
title: With the collision counted apart, a model Hurled into a wall takes two Strength 6 hits
note: "By default there is one hit, so the captain can lose only one of his two Wounds."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], fate: 0}
play:
  - fight phase
  - troll rolls 6 3 1 for duel
  - captain rolls 2 4 for duel
  - troll uses Hurl on captain into wall
  - troll rolls 3 for Hurl
  - troll rolls 4 5 for wound on captain
expect:
  models: {captain: {removed: true}}
  open-points: [hurl-collision]
---
game: mesbg
readings: {cast-and-charge: A}
title: Where casting may follow contact, a wizard Charges and then Immobilises his foe
note: "By default he is Engaged once he has Charged, and the cast is illegal."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], powers: {Immobilise: {cast: 3, range: 12}}, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - wizard charges orc
  - wizard casts Immobilise on orc with 1 Will
  - wizard rolls 4 for cast
expect:
  models: {wizard: {will: 5}, orc: {states: [immobilised]}}
  open-points: [cast-and-charge]
---
game: mesbg
readings: {exhaustion-at-zero: A}
title: Where the last point of Will may cast an Exhaustion power, Terrifying Aura holds for that turn
note: "By default the power ends as it is cast, and the orc Charges without a test."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], will: 1/6, powers: {Terrifying Aura: {cast: 2}}, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - wizard casts Terrifying Aura with 1 Will
  - wizard rolls 4 for cast
  - orc charges wizard
expect:
  needs: [orc courage 2]
  models: {wizard: {will: 0}}
  open-points: [exhaustion-at-zero]
---
game: mesbg
readings: {exhaustion-at-zero: A}
title: Where a Staff's free point sustains an Exhaustion power, Terrifying Aura outlasts an empty store
note: "By default the power ends with the last point of Will, and next turn the orc Charges without a test."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], will: 1/6, wargear: [Staff of Power], powers: {Terrifying Aura: {cast: 2}}, distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - wizard casts Terrifying Aura with 1 Will and the staff
  - wizard rolls 4 3 for cast
  - end of turn
  - move phase
  - orc charges wizard
expect:
  needs: [orc courage 2]
  models: {wizard: {will: 0}}
  open-points: [exhaustion-at-zero]
---
game: mesbg
readings: {immobilise-what-remains: B}
title: Where Immobilise takes everything, its victim can neither Shield nor spend Might
note: "By default the captain may Shield, which makes it four dice, and may spend Might on them."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], wargear: [sword, shield], states: [immobilised], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain uses Shielding
  - captain rolls 2 4 for duel
  - orc rolls 5 for duel
  - captain spends 1 Might
expect:
  plays: {2: illegal immobilise, 5: illegal immobilise}
  needs: [orc wound 1]
  models: {captain: {might: 2}}
  result: {duels: [evil]}
  open-points: [immobilise-what-remains]
---
game: mesbg
readings: {active-or-passive: B}
title: Where Burly is Active, an Immobilised model takes the two-handed penalty
note: "His 5 becomes a 4 and loses. By default Burly is Passive, and his higher Fight wins the drawn Duel."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], fight: 4, wargear: [two-handed axe], abilities: [Burly], states: [immobilised], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - man rolls 5 for duel
  - orc rolls 5 for duel
expect:
  needs: [orc wound 1]
  result: {duels: [evil]}
  open-points: [active-or-passive]
---
game: mesbg
readings: {heroic-combat-slain: A}
title: A horse that bolts spoils a Heroic Combat
note: "By default a mount that flees counts as gone."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [raider]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: horse}
play:
  - fight phase
  - captain calls Heroic Combat
  - captain rolls 6 2 for duel
  - raider rolls 3 for duel
  - captain rolls 5 5 for wound on raider
  - captain moves 4
expect:
  plays: {6: illegal heroic-combat}
  open-points: [heroic-combat-slain]
---
game: mesbg
edition: manual
title: A Feint refused after the Heroic Strike die flags the point
note: "Under reading B the Feint would be legal."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], wargear: [sword], abilities: [Heroic Strike], contact: [troll]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - fight phase
  - captain calls Heroic Strike
  - captain rolls 4 for Heroic Strike
  - captain uses Feint
expect:
  plays: {4: illegal}
  needs: any
  open-points: [feint-and-heroic-strike]
---
game: mesbg
readings: {feint-and-heroic-strike: B}
title: A Feint named before the die must wait for it
note: "By default the Feint is judged on the printed Fight values."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], wargear: [sword], abilities: [Heroic Strike], contact: [troll]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - fight phase
  - captain calls Heroic Strike
  - captain uses Feint
  - captain rolls 4 for Heroic Strike
expect:
  plays: {3: illegal feint}
  needs: any
