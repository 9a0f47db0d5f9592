game: mesbg
title: "A model whose two-handed weapon is listed second may use it two-handed"
note: "Manual, p. 83."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [o], wargear: [dagger, hand-and-a-half sword]}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m uses two-handed
  - m rolls 6 for duel
  - o rolls 1 for duel
  - m rolls 4 for wound on o
expect: {models: {o: {removed: true}}}
---
game: mesbg
title: "A model that arrives as a Reinforcement has moved, so cannot fire a crossbow"
note: "Manual, pp. 33 and 88."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [crossbow], states: [off-table]}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m arrives
  - shoot phase
  - m shoots o
expect: {plays: {3: illegal}}
---
game: mesbg
title: "An archer who arrives as a Reinforcement shoots at one worse"
note: "Manual, pp. 33 and 39."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow], states: [off-table]}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m arrives
  - shoot phase
  - m shoots o
  - m rolls 4 for hit
expect: {}
---
game: mesbg
title: "A Charge up a ledge must have the Move for the climb"
note: "Manual, p. 51."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: ledge, barrier-height: 5, distance: {o: 3}}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1}
play:
  - o charges m
expect: {plays: {1: illegal}}
---
game: mesbg
title: "Cavalry cannot Charge a defender on a cliff that needs a Climb"
note: "Manual, pp. 51 and 57."
models:
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2, defending: ledge, barrier-height: 3}
  k: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: {profile: 10 0/6+ 3 4 0 1 3, height: 1}}
play:
  - k charges o
expect: {plays: {1: illegal}}
---
game: mesbg
title: "A loser who Backs Away over a drop lower than his mount suffers no damage"
note: "Manual, p. 44."
models:
  k: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [o], mount: {profile: 10 0/6+ 3 4 0 1 3, height: 1}}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - k rolls 1 for duel
  - o rolls 6 for duel
  - o rolls 1 for wound on k
  - k falls 0.5
expect: {models: {k-mount: {removed: false}}}
---
game: mesbg
title: "A model that lies down in shallow water takes no Swim test"
note: "Manual, p. 109."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, terrain: shallow-water}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m lies down
  - end of turn
  - move phase
  - m stands up
expect: {}
---
game: mesbg
title: "The hit from a lost Stab comes after the Fight, so the shield counts again"
note: "Manual, pp. 87 and 91."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [hand-and-a-half sword, shield], contact: [c]}
  c: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - m uses two-handed
  - m uses Stab
  - m rolls 1 for duel
  - c rolls 6 6 for duel
  - c rolls 1 1 for wound on m
  - m rolls 5 for wound on m
expect: {models: {m: {removed: false}}}
---
game: mesbg
title: "A throw on a Charge through difficult terrain pays double for the ground covered"
note: "Manual, pp. 26 and 88."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [throwing spear], distance: {o: 3}}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m charges o through difficult
  - m shoots o
  - m rolls 6 for hit
  - m rolls 6 for wound on o
  - m moves 3
expect: {plays: {5: illegal}}
---
game: mesbg
title: "A model that shot its bow cannot also shoot its slingshot"
note: "Manual, p. 88."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [slingshot, bow]}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m shoots o with bow
  - m rolls 1 for hit
  - m shoots o with slingshot
expect: {plays: {3: illegal}}
---
game: mesbg
title: "A spearman five inches from his friend cannot Support him"
note: "Manual, p. 84."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [o]}
  m2: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [spear], distance: {m: 5}}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - m2 supports m
expect: {plays: {2: illegal spears}, needs: [m duel 1, o duel 1]}
---
game: mesbg
title: "A friend ten inches away cannot Make Way"
note: "Manual, p. 46."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [o], states: [trapped]}
  m2: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {m: 10}}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m rolls 1 for duel
  - o rolls 6 for duel
  - m2 makes way for m
expect: {plays: {3: illegal}, needs: [o wound 2]}
---
game: mesbg
title: "Support by a model without a spear is illegal"
note: "Manual, p. 84."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [o, m2]}
  m2: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword]}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - m2 supports m
expect: {plays: {2: illegal}, needs: [m duel 1, o duel 1]}
---
game: mesbg
title: "A Leap needs Move enough to put the whole base across the gap"
note: "Manual, p. 29."
models:
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - m moves 3
  - m leaps 3
expect: {plays: {2: illegal}}
---
game: mesbg
title: "A rider who has ridden out of difficult terrain has his Charge bonuses"
note: "Manual, p. 57."
models:
  k: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, terrain: difficult}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - k moves 0.5 through difficult
  - k moves 4
  - k charges o
  - fight phase
expect: {needs: [k duel 2, o duel 1]}
---
game: mesbg
title: "A Courage roll for a Broken force may follow the move that calls for it"
armies: {evil: {started: 10, lost: 6}}
note: "Manual, p. 54."
models:
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - o moves 2
  - o rolls 6 6 for courage
expect: {}
---
game: mesbg
title: "A pairing that leaves a model without an opponent is illegal"
note: "Manual, p. 26."
models:
  h: {side: good, profile: 6 5/3+ 4 6 2 2 5 2 2 1, contact: [o, o2]}
  m: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [o2]}
  o: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  o2: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - good pairs o2 with h
  - fight of h
expect: {plays: {2: illegal}, needs: [h duel 2, o duel 1]}
---
game: mesbg
title: "Paralyse on a Cavalry model paralyses the mount too"
note: "Manual, p. 63."
models:
  wiz: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Paralyse: {cast: 3, range: 12}}}
  boss: {side: evil, profile: 6 4/5+ 4 6 2 2 4 3 3 2, keywords: [Orc], mount: warg}
play:
  - wiz casts Paralyse on boss with 1 Will
  - wiz rolls 5 for cast
  - boss rolls 1 for wound on boss
  - boss-mount rolls 6 6 for courage
  - boss-mount stands up
expect: {plays: {5: illegal paralyse}, needs: any}
---
game: mesbg
title: "An Immobilised mount cannot move after its rider is slain"
note: "Manual, pp. 63, 98."
models:
  wiz: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Immobilise: {cast: 3, range: 12}}}
  wiz2: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Black Dart: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], mount: warg}
play:
  - wiz casts Immobilise on orc with 1 Will
  - wiz rolls 5 for cast
  - wiz2 casts Black Dart on orc with 1 Will
  - wiz2 rolls 5 for cast
  - wiz2 rolls 6 for wound on orc
  - orc-mount rolls 6 6 for courage
  - orc-mount moves 5
expect: {plays: {7: illegal immobilise}}
---
game: mesbg
title: "A Monstrous Charge floors the losers whom the Monster Barges"
note: "Manual, pp. 62, 106."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Monster], abilities: [Monstrous Charge], states: [charged], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - given evil won the duel
  - troll uses Barge
  - troll rolls 1 for Barge
expect: {models: {man: {states: [prone]}}}
---
game: mesbg
title: "A Monstrous Charge floors the other losers when one is Hurled"
note: "Manual, pp. 62, 106."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Monster], abilities: [Monstrous Charge], states: [charged], contact: [man, man2]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  man2: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - given evil won the duel
  - troll uses Hurl on man
  - troll rolls 1 for Hurl
  - troll rolls 1 for wound on man
expect: {models: {man2: {states: [prone]}}}
---
game: mesbg
title: "A hero whose only weapon is Shattered loses its Bane rule"
note: "Manual, p. 100."
models:
  sor: {side: evil, profile: 6 5/4+ 4 5 1 3 6 3 6 2, keywords: [Spirit], powers: {Shatter: {cast: 3, range: 12}}}
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 2, keywords: [Man], wargear: [sword], abilities: [Orcbane], contact: [boss]}
  boss: {side: evil, profile: 6 4/5+ 4 6 2 2 4 3 3 2, keywords: [Orc], fate: 0}
play:
  - sor casts Shatter on hero with 1 Will
  - sor rolls 5 for cast
  - fight phase
  - given good won the duel
  - hero rolls 6 1 for wound on boss
expect: {models: {boss: {wounds: 1}}}
---
game: mesbg
title: "A model that a Tremor catches may Resist once the line is drawn"
note: "Manual, p. 101."
models:
  wiz: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Tremor: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  boss: {side: evil, profile: 6 4/5+ 4 6 2 2 4 3 3 2, keywords: [Orc]}
play:
  - wiz casts Tremor on orc through boss with 1 Will
  - wiz rolls 5 for cast
  - wiz rolls 4 for Tremor
  - boss resists with 1 Will
  - boss rolls 6 for resist
expect: {plays: {1: cancelled}, models: {orc: {states: [not prone]}}}
---
game: mesbg
title: "A blast of 1 inch does not reach a model 5 inches away"
note: "Manual, p. 100."
models:
  wiz: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Sorcerous Blast: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], distance: {boss: 5}}
  boss: {side: evil, profile: 6 4/5+ 4 6 2 2 4 3 3 2, keywords: [Orc]}
play:
  - wiz casts Sorcerous Blast on orc into boss with 1 Will
  - wiz rolls 5 for cast
  - wiz rolls 1 for Sorcerous Blast
expect: {needs: any, models: {boss: {states: [not prone]}}}
---
game: mesbg
title: "A Tremor of 1 inch does not reach a model 5 inches from the target"
note: "Manual, p. 101."
models:
  wiz: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Tremor: {cast: 3, range: 12}}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], distance: {boss: 5}}
  boss: {side: evil, profile: 6 4/5+ 4 6 2 2 4 3 3 2, keywords: [Orc]}
play:
  - wiz casts Tremor on orc through boss with 1 Will
  - wiz rolls 5 for cast
  - wiz rolls 1 for Tremor
expect: {needs: any, models: {boss: {states: [not prone]}}}
---
game: mesbg
title: "A Hurl of 5 inches does not pass through a model 11 inches away"
note: "Manual, p. 78."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Monster], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], distance: {hero: 11}}
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 2, keywords: [Man]}
play:
  - given evil won the duel
  - troll uses Hurl on man through hero
  - troll rolls 1 for Hurl
expect: {needs: [troll wound 1]}
---
game: mesbg
title: "A follower of With Me! who cannot end within 6 inches of the Hero may not move"
note: "Manual, p. 69."
models:
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 2, keywords: [Man], distance: {man: 3}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - hero calls Heroic Move
  - hero calls With Me!
  - hero moves 6
  - given man 14 from hero
  - man moves 2
expect: {plays: {5: illegal with-me}}
---
game: mesbg
title: "A follower of At The Double! must end within 6 inches of the Hero"
note: "Manual, p. 70."
models:
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 2, keywords: [Man], abilities: [Heroic March], distance: {man: 3}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - hero calls Heroic March
  - hero calls At The Double!
  - hero moves 9
  - given man 16 from hero
  - man moves 1
expect: {plays: {5: illegal at-the-double}}
---
game: mesbg
title: "Nature's Wrath floors the mount even if the rider keeps its footing"
note: "Manual, p. 99."
models:
  wiz: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 2, keywords: [Wizard], powers: {Nature's Wrath: {cast: 3, range: 12}}, distance: {boss: 3}}
  boss: {side: evil, profile: 6 4/5+ 4 6 2 2 4 3 3 2, keywords: [Orc], mount: warg, abilities: [Unyielding Combat Stance]}
play:
  - wiz casts Nature's Wrath with 1 Will
  - wiz rolls 5 for cast
  - boss rolls 5 for Unyielding Combat Stance
  - boss-mount rolls 6 6 for courage
expect: {models: {boss-mount: {states: [prone]}}}
---
game: mesbg
title: "An Immobilised neighbour still counts towards a Shieldwall"
note: "Manual, p. 106."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], abilities: [Shieldwall], wargear: [sword, shield], contact: [orc, man2, man3]}
  man2: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], abilities: [Shieldwall], wargear: [shield], states: [immobilised]}
  man3: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], abilities: [Shieldwall], wargear: [shield]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - given evil won the duel
  - orc rolls 5 for wound on man
expect: {models: {man: {wounds: 1}}}
---
game: mesbg
title: "A Ringbearer may call With Me! after keeping control of his move"
note: "Manual, p. 69."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, keywords: [Hobbit], wargear: [sword, The One Ring], states: [wearing-ring], distance: {man: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - frodo calls Heroic Move
  - frodo rolls 4 for Sauron's Will
  - frodo calls With Me!
  - frodo moves 3
expect: {plays: {3: legal}}
---
game: mesbg
title: "The player chooses whom a Bodyguard guards when the highest Tier is tied"
note: "Manual, p. 103."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], abilities: [Bodyguard]}
  hero: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 2, keywords: [Man], tier: valour, wounds: 1, fate: 0, contact: [orc]}
  hero2: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 3 2, keywords: [Man], tier: valour}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Monster], abilities: [Terror]}
play:
  - given evil won the duel
  - orc rolls 6 for wound on hero
  - move phase
  - man charges troll
expect: {plays: {4: unreached}, needs: [], cites: [bodyguard]}
---
game: mesbg
title: "A flyer that starts in a wood cannot fly, and the refusal cites Fly"
note: "Manual, p. 104."
models:
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], abilities: [Fly], terrain: woods}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - orc moves 12
expect: {plays: {1: illegal fly}}
