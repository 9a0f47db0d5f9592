game: mesbg
title: A dispute goes to Evil on a 3 and to Good on a 4
note: "The players cannot agree on two matters, and roll for each. Evil has the lower half of the die and Good the upper (p. 14)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - good rolls 3 for dispute
  - evil rolls 4 for dispute
expect:
  says: [evil decides the matter, good decides the matter]
---
game: mesbg
title: Shieldwall adds nothing to Defence 10
note: "Defence stops at 10 (p. 15), so the great bow's Strength 4 needs a 6 and then a 5, as it would against the guard alone."
priority: evil
models:
  guard: {side: good, profile: 5 4/4+ 3 10 1 1 4, wargear: [shield], abilities: [Shieldwall], contact: [left, right]}
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [shield], abilities: [Shieldwall]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [shield], abilities: [Shieldwall]}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [great bow]}
play:
  - shoot phase
  - archer shoots guard
  - archer rolls 5 for hit
  - archer rolls 6 for wound on guard
  - archer rolls 5 for wound on guard
expect:
  models: {guard: {removed: true}}
  says: [Strength 4 against Defence 10]
---
game: mesbg
title: Courage stays between 1 and 10 whatever is added or taken away
note: "The war horn cannot lift the lord above 10, and the lord's Harbinger of Evil cannot take the lad below 1 (p. 15). The lad's 4 + 5 + 1 is just enough."
models:
  lad: {side: good, profile: 4 1/4+ 2 3 1 1 1, distance: {lord: 4}}
  lord: {side: evil, profile: 6 6/4+ 5 7 3 3 10, abilities: [Harbinger of Evil]}
  herald: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [war horn]}
play:
  - move phase
  - lad takes a Courage test for Dread Voice
  - lad rolls 4 5 for courage
  - lord takes a Courage test for Bright Star
  - lord rolls 1 1 for courage
expect:
  says: ["lad passes", "with 10 of the 10 needed, on Courage 1", "with 12 of the 10 needed, on Courage 10"]
---
game: mesbg
title: A Piercing Strike cannot take Defence below 1
note: "The loser's D3 is a 3, but his Defence of 2 stops at 1 (p. 15). The imp's Strength 1 then wounds on a 4, so its 3 fails."
models:
  woodman: {side: good, profile: 6 3/4+ 3 2 1 1 3, wargear: [axe], contact: [imp]}
  imp: {side: evil, profile: 5 2/5+ 1 3 1 1 2}
play:
  - fight phase
  - woodman uses Piercing Strike
  - woodman rolls 2 for duel
  - imp rolls 5 for duel
  - woodman rolls 6 for Piercing Strike
  - imp rolls 3 for wound on woodman
expect:
  models: {woodman: {removed: false}}
  says: [Strength 1 against Defence 1 needs 4+]
---
game: mesbg
title: A Feint at Fight 1 and a two-handed 1 both stay at 1
note: "No die and no Fight value goes below 1 (p. 15). The dice are level and so are the Fight values, so the Duel goes to a roll-off."
models:
  lad: {side: good, profile: 4 1/4+ 2 3 1 1 3, wargear: [two-handed sword], contact: [imp]}
  imp: {side: evil, profile: 5 1/5+ 2 3 1 1 2}
play:
  - fight phase
  - lad uses two-handed
  - lad uses Feint
  - lad rolls 6 for Feint
  - lad rolls 1 for duel
  - imp rolls 1 for duel
expect:
  needs: [good tie 1]
---
game: mesbg
title: A Fight value that two rules halve is quartered
note: "The Ring halves the chief's 8 to 4 (p. 90), and a rule on a profile halves it again. His 2 loses the drawn Duel to the bearer's 3."
models:
  bearer: {side: good, profile: 4 3/3+ 2 3 1 2 6 1 1 1, wargear: [The One Ring], states: [wearing-ring], contact: [chief]}
  chief: {side: evil, profile: 6 8/4+ 4 6 1 2 4, states: [fight-halved]}
play:
  - fight phase
  - bearer rolls 4 for duel
  - chief rolls 4 for duel
expect:
  needs: [bearer wound 1]
  result: {duels: [good]}
---
game: mesbg
title: Might on the second die of a split score adds to the Might carried from the first
note: "Strength 3 against Defence 9 needs a 6 and then a 5. The point spent on the first die counts on the second as well (p. 66), so one more makes the 3 a 5."
models:
  captain: {side: good, profile: 6 4/4+ 3 6 1 2 4 2 0 0, contact: [brute]}
  brute: {side: evil, profile: 6 3/5+ 4 9 1 1 3}
play:
  - fight phase
  - given good won the duel
  - captain rolls 5 for wound on brute
  - captain spends 1 Might
  - captain rolls 3 for wound on brute
  - captain spends 1 Might
expect:
  models: {captain: {might: 0}, brute: {removed: true}}
---
game: mesbg
title: A re-rolled die keeps its bonus, and a failed die may still be re-rolled
note: "Enchanted Blades lets the captain re-roll his failures. The two-handed weapon's +1 applies to the new 3 as it did to the 1, though a 4 is still short of the 5 needed. The 2 has not had its re-roll yet (p. 16)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4, wargear: [two-handed sword], contact: [brute]}
  wizard: {side: good, profile: 6 4/4+ 3 4 1 2 6 1 4 1, powers: {Enchanted Blades: {cast: 3, range: 6}}}
  brute: {side: evil, profile: 6 3/5+ 4 6 1 2 3}
play:
  - move phase
  - given wizard cast Enchanted Blades on captain
  - fight phase
  - captain uses two-handed
  - given good won the duel
  - captain rolls 1 2 for wound on brute
  - captain rerolls 1 to 3
expect:
  models: {brute: {wounds: 2}}
  open-points: [reroll-status]
  says: [the new 3 counts as 4, may still re-roll the 2]
---
game: mesbg
title: A Hero that spends Might on a roll has passed up its re-rolls
note: "The captain's blade is enchanted, but Might comes after re-rolls (p. 66). Once the 4 has been raised to the 5 needed, the 2 stands."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 1 0 0, contact: [brute]}
  wizard: {side: good, profile: 6 4/4+ 3 4 1 2 6 1 4 1, powers: {Enchanted Blades: {cast: 3, range: 6}}}
  brute: {side: evil, profile: 6 3/5+ 4 6 1 2 3}
play:
  - move phase
  - given wizard cast Enchanted Blades on captain
  - fight phase
  - given good won the duel
  - captain rolls 2 4 for wound on brute
  - captain spends 1 Might on 4
expect:
  models: {brute: {wounds: 1}}
  says: [not may still re-roll]
---
game: mesbg
title: A 6 with a bonus is still a 6 when Might lowers it
note: "The sheet lets Might lower a die. The captain would rather not slay the brute yet: his +1 cannot take the die above 6 (p. 15), so one point makes it a 5, which fails."
edition: quickref
models:
  captain: {side: good, profile: 6 4/4+ 4 6 1 2 4 1 0 0, wargear: [two-handed sword], contact: [brute]}
  brute: {side: evil, profile: 6 3/5+ 4 7 1 1 3}
play:
  - fight phase
  - captain uses two-handed
  - given good won the duel
  - captain rolls 6 for wound on brute
  - captain spends 1 Might to lower 6
expect:
  models: {captain: {might: 0}, brute: {removed: false}}
---
game: mesbg
title: A Hero without Master of Battle cannot copy a Heroic Action
note: "The free copy belongs to models that have the special rule (p. 105). The chief is near enough, but lacks it."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {chief: 3}}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 4 2 1 1}
play:
  - move phase
  - captain calls Heroic Move
  - chief uses Master of Battle on captain
expect:
  plays: {3: illegal master-of-battle}
  models: {chief: {might: 2}}
  says: [does not have Master of Battle]
---
game: mesbg
title: Two burning models both take their hit in the End phase
note: "The two hits fall due at the same moment (p. 19), so the side with Priority is taken to go first. Strength 5 wounds either model on a 4."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [ablaze]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [ablaze]}
play:
  - end phase
  - man rolls 3 for wound on man
  - orc rolls 4 for wound on orc
expect:
  models: {man: {removed: false}, orc: {removed: true}}
  open-points: [simultaneous-effects]
