game: mesbg
title: Rend wounds against Strength instead of Defence
note: "Worked example, p. 77: Strength 5 is compared with Strength 4 and not Defence 7, so a 4 wounds and a 3 does not."
models:
  king: {side: evil, profile: 6 6/5+ 5 7 3 3 3 3 2 2, keywords: [Goblin, Monster], contact: [thorin]}
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf]}
play:
  - fight phase
  - king rolls 6 3 1 for duel
  - thorin rolls 3 2 2 for duel
  - king uses Rend on thorin
  - king rolls 4 3 1 for wound on thorin
expect:
  models: {thorin: {wounds: 1}}
  result: {duels: [evil]}
  cites: ["rend"]
---
game: mesbg
title: Every Rend die goes on the one nominated model
note: "The troll named the captain, so no Attack may be turned on the man (p. 77). Strength 7 against Strength 4 wounds on 3+, once here."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], contact: [captain, man]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
play:
  - fight phase
  - troll rolls 6 3 1 for duel
  - captain rolls 3 2 for duel
  - man rolls 4 for duel
  - troll uses Rend on captain
  - troll rolls 6 for wound on man
  - troll rolls 3 2 1 for wound on captain
expect:
  plays: {6: illegal rend}
  models: {captain: {wounds: 1}, man: {removed: false}}
---
game: mesbg
title: A Hurl through two orcs floors them and the elf who fights one
note: "Worked example, p. 78: the 3 gives a throw of 6 inches. Both orcs in the path and the elf take one Strength 3 hit (5+), and the thrown orc takes two and then a Strength 6 hit (4+); all four end Prone."
models:
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster], contact: [thrown]}
  thrown: {side: evil, profile: 6 3/5+ 4 5 1 2 2, keywords: [Orc]}
  orc-a: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc]}
  orc-b: {side: evil, profile: 6 3/5+ 4 5 1 1 2, keywords: [Orc], contact: [elf]}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf]}
play:
  - fight phase
  - fight of beorn
  - beorn rolls 6 3 1 for duel
  - thrown rolls 4 for duel
  - beorn uses Hurl on thrown through orc-a, orc-b
  - beorn rolls 3 for Hurl
  - beorn rolls 4 for wound on orc-a
  - beorn rolls 2 for wound on orc-b
  - beorn rolls 3 for wound on elf
  - beorn rolls 4 1 for wound on thrown
  - beorn rolls 4 for wound on thrown
expect:
  needs: any
  models: {thrown: {wounds: 1, states: [prone]}, orc-a: {removed: false, states: [prone]}, orc-b: {removed: false, states: [prone]}, elf: {removed: false, states: [prone]}, beorn: {states: [not prone]}}
  cites: ["hurl", "d6-d3-2d6"]
---
game: mesbg
title: A strong model stops a Hurl and takes the hit standing
note: "A model of Strength 6 or more halts the throw, and both take a Strength 6 hit (p. 78). That needs 5+ on the Defence 8 ent, which stays upright, and 4+ on the man."
models:
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  ent: {side: good, profile: 6 7/4+ 7 8 3 3 6, keywords: [Ent, Monster]}
play:
  - fight phase
  - troll rolls 6 3 1 for duel
  - man rolls 4 for duel
  - troll uses Hurl on man into ent
  - troll rolls 2 for Hurl
  - troll rolls 3 for wound on man
  - troll rolls 5 for wound on ent
expect:
  models: {man: {removed: false, states: [prone]}, ent: {wounds: 2, states: [not prone]}}
