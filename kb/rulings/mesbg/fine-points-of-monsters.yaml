game: mesbg
title: Only the Monster may Rend, and it gains nothing from a Trapped victim
note: "Brutal Power Attacks are for Monsters, and are not Strikes, so the troll has three dice and not six (p. 77). They are rolled against the captain's Strength, which his Heroic Strength has raised to 5."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [captain]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 7 2 2 4 2 1 0, abilities: [Heroic Strength], states: [trapped]}
play:
  - captain calls Heroic Strength
  - captain rolls 1 for Heroic Strength
  - given evil won the duel
  - orc uses Rend on captain
  - troll uses Rend on captain
  - troll rolls 3 3 4 for wound on captain
  - orc rolls 2 5 for wound on captain
expect:
  plays: {4: illegal brutal-power-attacks}
  models: {captain: {wounds: 1}}
  open-points: [heroic-strength-scope]
  says: [orc is not a Monster, no doubling, Strength 6 against Strength 5 needs 4+]
---
game: mesbg
title: A Rend needs natural sixes against a Heroic Defence
note: "Heroic Defence holds against Brutal Power Attacks too (p. 72), so of three dice that would all have wounded, only the 6 does."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 7 2 2 4 2 1 0, abilities: [Heroic Defence]}
play:
  - captain calls Heroic Defence
  - given evil won the duel
  - troll uses Rend on captain
  - troll rolls 4 5 6 for wound on captain
expect:
  models: {captain: {wounds: 1}}
  open-points: [heroic-defence-scope]
---
game: mesbg
title: A Hurl through a Fight spares a Strength 6 fighter, and costs the Monster's friend its Strikes
note: "The guard in the path takes a Strength 3 hit, but the Strength 6 ogre that he fights is untouched. The ent that stops the throw takes a Strength 6 hit, and the troll's Fight ends before the orc can Strike (p. 78)."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Monster], contact: [man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [ogre]}
  ogre: {side: evil, profile: 6 5/5+ 6 6 2 3 3}
  ent: {side: good, profile: 6 7/4+ 7 7 3 3 6, keywords: [Monster]}
play:
  - fight of troll
  - given evil won the duel
  - troll uses Hurl on man through guard into ent
  - troll rolls 3 for Hurl
  - troll rolls 4 for wound on guard
  - troll rolls 4 for wound on ent
  - troll rolls 4 for wound on man
  - troll rolls 2 for wound on man
expect:
  needs: [guard duel 1, ogre duel 2]
  models: {guard: {removed: false, states: [prone]}, ogre: {states: [not prone]}, ent: {wounds: 3}, man: {states: [prone]}}
  says: [Strength 3 against Defence 5, Strength 6 against Defence 7, no friend Strikes]
---
game: mesbg
title: A Monster that Barges into a friend's Heroic Combat does not move on with it
note: "A Monster has a Barge or a Heroic Combat in one turn, never both (p. 79). The troll Barges out of the enemy's Heroic Combat and helps the chief to win his, but only the chief goes on."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - chief calls Heroic Combat
  - captain calls Heroic Combat
  - good rolls 5 for order
  - given evil won the duel
  - troll uses Barge
  - troll rolls 4 for Barge
  - troll charges man
  - given evil won the duel
  - chief rolls 4 4 for wound on man
  - chief moves 3
  - troll moves 3
expect:
  plays: {11: illegal barge}
