game: mesbg
title: Might bidding ends at six all and the higher Fight wins
note: "Worked example, p. 66: Thorin goes from 3 to 5, Azog from 4 to 5, and each then goes to 6. Fight 7 beats Fight 6, with 3 and 2 Might spent."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [azog]}
  azog: {side: evil, profile: 6 7/5+ 5 5 3 3 5 3 3 1, keywords: [Orc]}
play:
  - fight phase
  - thorin rolls 1 2 3 for duel
  - azog rolls 2 3 4 for duel
  - thorin spends 2 Might
  - azog spends 1 Might
  - thorin spends 1 Might
  - azog spends 1 Might
expect:
  needs: [azog wound 3]
  models: {thorin: {might: 0}, azog: {might: 1}}
  result: {duels: [evil]}
  cites: ["modifying-dice-rolls"]
---
game: mesbg
title: The better fighter needs Might only to draw level
note: "Worked example, p. 67: two points lift the 4 to a 6, level with Bolg, and Fight 8 beats Fight 7."
models:
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster], contact: [bolg]}
  bolg: {side: evil, profile: 6 7/5+ 5 5 3 3 5 3 3 1, keywords: [Orc]}
play:
  - fight phase
  - beorn rolls 1 3 4 for duel
  - bolg rolls 2 4 6 for duel
  - beorn spends 2 Might
expect:
  needs: [beorn wound 3]
  models: {beorn: {might: 1}, bolg: {might: 3}}
  result: {duels: [good]}
---
game: mesbg
title: Might cannot push a die past 6
note: "Both sides show a 6 and no die may go higher (p. 66), so Lurtz keeps his point and loses to Fight 6."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai]}
play:
  - fight phase
  - aragorn rolls 6 1 1 for duel
  - lurtz rolls 6 2 for duel
  - lurtz spends 1 Might on 6
expect:
  plays: {4: illegal modifying-dice-rolls|rolling-dice}
  needs: [aragorn wound 3]
  models: {lurtz: {might: 3}}
  result: {duels: [good]}
---
game: mesbg
title: A hero cannot spend Might on the die of a friend
note: "The 4 belongs to the warrior, and Might reaches only the hero's own dice (p. 66). The orc's 5 wins, and its 2 fails to wound."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [orc]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain rolls 1 2 for duel
  - man rolls 4 for duel
  - orc rolls 5 for duel
  - captain spends 1 Might on 4
  - orc rolls 2 for wound on man
expect:
  plays: {5: illegal modifying-dice-rolls}
  models: {captain: {might: 2}}
  result: {duels: [evil]}
---
game: mesbg
title: Once the bidding starts the banner re-roll is gone
note: "Re-rolls come before Might (pp. 43, 66, 89), so the captain cannot go back to the banner and pays a second point to win 6 against 5. His Strength 4 needs 5+ on Defence 5, and the one wound is saved by a Fate roll of 3 with a point of Might."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [lurtz, orc], distance: {bearer: 2}}
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, banner]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain rolls 4 2 for duel
  - lurtz rolls 4 1 for duel
  - orc rolls 3 for duel
  - captain spends 1 Might
  - lurtz spends 1 Might
  - captain rerolls 2 to 6
  - captain spends 1 Might
  - captain rolls 5 4 for wound on lurtz
  - lurtz rolls 3 for fate
  - lurtz spends 1 Might
expect:
  plays: {7: illegal banners|duel-roll|modifying-dice-rolls}
  models: {captain: {might: 0}, lurtz: {might: 1, fate: 0, wounds: 2}}
  result: {duels: [good]}
---
game: mesbg
title: Might for the duel comes too late after the Strikes are rolled
note: "Might on a Duel roll is spent before the winner Strikes (p. 43). Lurtz let the 5 against 4 stand, so he cannot bid after seeing the wound."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], fate: 0/1}
play:
  - fight phase
  - aragorn rolls 5 2 1 for duel
  - lurtz rolls 4 2 for duel
  - aragorn rolls 5 3 1 for wound on lurtz
  - lurtz spends 2 Might
expect:
  plays: {5: illegal modifying-dice-rolls|duel-roll|can-i-use-might|resolving-a-fight}
  models: {lurtz: {might: 3, wounds: 1}}
  result: {duels: [good]}
---
game: mesbg
title: One Might lifts both dice of a 6/4+ roll
note: "Strength 3 against Defence 8 needs 6/4+. The single point counts on both rolls (p. 67), so 5 and 3 become 6 and 4."
models:
  sam: {side: good, profile: 4 3/3+ 3 3 1 2 5 2 2 2, keywords: [Hobbit], contact: [ironclad]}
  ironclad: {side: evil, profile: 6 4/4+ 4 8 1 2 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - sam rolls 5 for duel
  - ironclad rolls 2 for duel
  - sam rolls 5 for wound on ironclad
  - sam spends 1 Might
  - sam rolls 3 for wound on ironclad
expect:
  models: {sam: {might: 1}, ironclad: {wounds: 1}}
  cites: ["can-i-use-might"]
---
game: mesbg
title: Might carried to the second die of a 6/5+ can still fall short
note: "Strength 3 against Defence 9 needs 6/5+. The point that made the first die a 6 turns the second from 3 to 4 (p. 67), which is not enough."
models:
  sam: {side: good, profile: 4 3/3+ 3 3 1 2 5 2 2 2, keywords: [Hobbit], contact: [ironclad]}
  ironclad: {side: evil, profile: 6 4/4+ 4 9 1 2 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - sam rolls 5 for duel
  - ironclad rolls 2 for duel
  - sam rolls 5 for wound on ironclad
  - sam spends 1 Might
  - sam rolls 3 for wound on ironclad
expect:
  models: {sam: {might: 1}, ironclad: {wounds: 2}}
---
game: mesbg
title: Might cannot change the Priority roll
note: "The Priority roll is not on the list of rolls that Might may alter (p. 67), and it is not the hero's own die. Evil's 4 beats the 3."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - priority phase
  - good rolls 3 for priority
  - evil rolls 4 for priority
  - aragorn spends 2 Might
expect:
  plays: {4: illegal can-i-use-might|modifying-dice-rolls}
  models: {aragorn: {might: 3}}
  result: {priority: evil}
---
game: mesbg
title: A Hero cannot spend Might that he does not have
note: "Drawing level takes 2 points, and the captain has 1 left (p. 65)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 1/2, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - captain rolls 3 2 for duel
  - orc rolls 5 for duel
  - captain spends 2 Might
expect:
  plays: {4: illegal might-will-and-fate}
  needs: [orc wound 1]
  models: {captain: {might: 1}}
