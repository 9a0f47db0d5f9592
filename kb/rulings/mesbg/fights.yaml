game: mesbg
title: The higher Duel die wins and earns the Strike
note: "Worked example, p. 43. Frodo's 5 beats the Goblin's 2, so only Frodo owes a roll To Wound."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, contact: [goblin]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - fight phase
  - frodo rolls 5 for duel
  - goblin rolls 2 for duel
expect:
  needs: [frodo wound 1]
  result: {duels: [good]}
---
game: mesbg
title: A drawn Duel goes to the higher Fight value without a roll-off
note: "Worked example, p. 44. Both roll 3, and Fight 3 beats Fight 2."
models:
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6 2 3 3, contact: [goblin]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - fight phase
  - frodo rolls 3 for duel
  - goblin rolls 3 for duel
expect:
  needs: [frodo wound 1]
  result: {duels: [good]}
  cites: [drawn-combats]
---
game: mesbg
title: Level dice and level Fight call for a roll-off by the side with Priority
note: "Both roll 4 with Fight 3, so one more die is owed, and Evil rolls it because Evil has Priority (p. 44)."
priority: evil
models:
  warrior: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - warrior rolls 4 for duel
  - orc rolls 4 for duel
expect:
  needs: [evil tie 1]
---
game: mesbg
title: The roll-off gives Evil 1 to 3 and Good 4 to 6 whoever rolls it
note: "Evil rolls both roll-offs: the 4 gives the first Fight to Good and the 3 gives the second to Evil (p. 44). Strength 3 needs a 5 against Defence 4 and against Defence 5."
priority: evil
models:
  warrior: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [tracker]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tracker: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - fight of warrior
  - warrior rolls 2 for duel
  - orc rolls 2 for duel
  - evil rolls 4 for tie
  - warrior rolls 5 for wound on orc
  - fight of ranger
  - ranger rolls 6 for duel
  - tracker rolls 6 for duel
  - evil rolls 3 for tie
  - tracker rolls 4 for wound on ranger
expect:
  models: {orc: {removed: true}, ranger: {wounds: 1, removed: false}}
  result: {duels: [good, evil]}
---
game: mesbg
title: Each Attack is one Duel die
note: "Worked example, p. 44. Eomer has 3 Attacks and the Uruk-hai has 1, so the Duel is three dice against one."
models:
  eomer: {side: good, profile: 6 5/4+ 4 6 3 3 5 3 3 3, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - fight of eomer
expect:
  needs: [eomer duel 3, uruk duel 1]
---
game: mesbg
title: A loser with room Backs Away and takes single Strikes
note: "Worked example, p. 44. Gothmog loses and has his inch to retreat, so Aragorn's 3 Attacks are three Strikes and not six."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, contact: [gothmog]}
  gothmog: {side: evil, profile: 6 5/5+ 4 6 3 3 5 3 3 3}
play:
  - fight phase
  - aragorn rolls 2 3 6 for duel
  - gothmog rolls 1 4 4 for duel
expect:
  needs: [aragorn wound 3]
  cites: [loser-backs-away]
---
game: mesbg
title: Only the winner Strikes, once for each Attack
note: "The beaten Orc has no Strike, and 2 Attacks do not give three dice (p. 46). Strength 4 against Defence 5 needs a 5, so the 5 wounds and the 4 does not."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 5 1 3 2}
play:
  - fight phase
  - captain rolls 1 5 for duel
  - orc rolls 4 for duel
  - orc rolls 6 for wound on captain
  - captain rolls 6 6 6 for wound on orc
  - captain rolls 4 5 for wound on orc
expect:
  plays: {4: illegal winner-makes-strikes|resolving-a-fight, 5: illegal strikes-multiple-attacks|winner-makes-strikes}
  models: {captain: {wounds: 2}, orc: {wounds: 2, removed: false}}
---
game: mesbg
title: One Attack on a Trapped model becomes two Strikes
note: "Worked example, p. 47. The Goblin cannot Back Away, so Gandalf rolls two dice To Wound for his single Attack."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, contact: [goblin]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, states: [trapped]}
play:
  - fight phase
  - gandalf rolls 4 for duel
  - goblin rolls 3 for duel
expect:
  needs: [gandalf wound 2]
  cites: [striking-a-trapped-model|trapped]
---
game: mesbg
title: Two Attacks on a Trapped model are two pairs and each die can wound
note: "Worked example, p. 47. Strength 4 against Defence 5 needs a 5: the first pair wounds twice and the second once, taking 4 Wounds down to 1."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4, contact: [brute]}
  brute: {side: evil, profile: 6 4/5+ 4 5 1 4 3, states: [trapped]}
play:
  - fight phase
  - captain rolls 2 6 for duel
  - brute rolls 5 for duel
  - captain rolls 5 6 for wound on brute
  - captain rolls 4 5 for wound on brute
expect:
  models: {brute: {wounds: 1, removed: false}}
---
game: mesbg
title: Strikes double on the Trapped foe but not on the free one
note: "Worked example, p. 47. Needing 5s, Aragorn spends two Attacks as pairs on the Trapped Uruk-hai; his third Attack is a single die against the free one."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, contact: [pinned, free]}
  pinned: {side: evil, profile: 6 4/4+ 4 5 1 1 3, states: [trapped]}
  free: {side: evil, profile: 6 4/4+ 4 5 1 1 3, states: [charged]}
play:
  - fight phase
  - aragorn rolls 1 3 6 for duel
  - pinned rolls 4 for duel
  - free rolls 5 for duel
  - aragorn rolls 2 4 for wound on pinned
  - aragorn rolls 1 5 for wound on pinned
  - aragorn rolls 6 6 for wound on free
  - aragorn rolls 4 for wound on free
expect:
  plays: {7: illegal striking-a-trapped-model|multiple-combats-multiple-attacks|strikes-multiple-attacks|winner-makes-strikes}
  models: {pinned: {removed: true}, free: {wounds: 1, removed: false}}
---
game: mesbg
title: A pair of Strikes cannot be split between two Trapped foes
note: "The one Attack is a pair that is rolled together on one target (p. 47), so a lone die is refused. Both 6s land on the Orc, and the spare Wound does not reach the Tracker."
models:
  warrior: {side: good, profile: 6 4/4+ 3 5 1 1 3, contact: [orc, tracker]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [trapped]}
  tracker: {side: evil, profile: 6 2/4+ 3 3 1 1 2, states: [trapped]}
play:
  - fight phase
  - warrior rolls 6 for duel
  - orc rolls 3 for duel
  - tracker rolls 2 for duel
  - warrior rolls 6 for wound on orc
  - warrior rolls 6 6 for wound on orc
expect:
  plays: {5: illegal striking-a-trapped-model}
  models: {orc: {wounds: 0, removed: true}, tracker: {wounds: 1, removed: false}}
---
game: mesbg
title: A Prone winner stands up instead of Striking
note: "Both models are Prone and still Duel. The winner may get up but has no Strike, even afterwards, and the loser stays down (p. 45)."
models:
  warrior: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [prone]}
play:
  - fight phase
  - warrior rolls 5 for duel
  - orc rolls 4 for duel
  - warrior stands up
  - warrior rolls 6 6 for wound on orc
expect:
  plays: {5: illegal fight-prone-models}
  models: {warrior: {states: [not prone]}, orc: {wounds: 1, removed: false, states: [prone]}}
  result: {duels: [good]}
---
game: mesbg
title: Three winners each double their own Strikes on a Prone and surrounded model
note: "The Goblin's 6 wins for all three, and being both Prone and hemmed in doubles only once (pp. 45, 47). Against Defence 6 the Strength 3 models need 6s and the Strength 4 Captain 5s, for 1 + 0 + 2 Wounds."
models:
  lord: {side: good, profile: 6 6/4+ 4 6 3 4 6, states: [prone, trapped], contact: [goblin, orc, captain]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  captain: {side: evil, profile: 6 4/5+ 4 5 2 2 3}
play:
  - fight phase
  - lord rolls 2 5 5 for duel
  - goblin rolls 6 for duel
  - orc rolls 1 for duel
  - captain rolls 1 3 for duel
  - orc rolls 5 6 for wound on lord
  - goblin rolls 5 5 for wound on lord
  - captain rolls 4 5 for wound on lord
  - captain rolls 6 1 for wound on lord
expect:
  models: {lord: {wounds: 1, removed: false, states: [prone]}}
  result: {duels: [evil], combats: [[lord, goblin, orc, captain]]}
---
game: mesbg
title: Only a 6 earns the second die of a 6/4+
note: "Strength 3 against Defence 8 is 6/4+ (p. 40). The two 6s earn two more dice and the 5 earns none; the 4 then wounds and the 3 does not."
models:
  king: {side: good, profile: 5 4/4+ 4 8 1 3 6, contact: [slasher]}
  slasher: {side: evil, profile: 6 4/5+ 3 4 3 1 3}
play:
  - fight phase
  - king rolls 3 for duel
  - slasher rolls 1 2 5 for duel
  - slasher rolls 6 6 5 for wound on king
  - slasher rolls 4 3 for wound on king
expect:
  models: {king: {wounds: 2}}
---
game: mesbg
title: Defence 9 and 10 push the second die to 5 and 6
note: "Strength 3 needs 6/5+ against Defence 9 and 6/6 against Defence 10 (p. 40). Each target takes two 6s, and only the higher follow-up die wounds."
models:
  nine: {side: good, profile: 5 4/4+ 4 9 1 3 6, contact: [slasher]}
  ten: {side: good, profile: 5 4/4+ 4 10 1 3 6, contact: [slasher]}
  slasher: {side: evil, profile: 6 4/5+ 3 4 4 1 3}
play:
  - fight phase
  - nine rolls 3 for duel
  - ten rolls 2 for duel
  - slasher rolls 1 2 2 5 for duel
  - slasher rolls 6 6 for wound on nine
  - slasher rolls 4 5 for wound on nine
  - slasher rolls 6 6 for wound on ten
  - slasher rolls 5 6 for wound on ten
expect:
  models: {nine: {wounds: 2}, ten: {wounds: 2}}
---
game: mesbg
title: One Might point lifts both dice of a 6/4+ Strike
note: "Strength 4 against Defence 9 is 6/4+. One point turns the 5 into a 6 and also turns the following 3 into a 4 (p. 67)."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 1 2 4 2 1 1, contact: [golem]}
  golem: {side: evil, profile: 6 4/5+ 5 9 1 3 4}
play:
  - fight phase
  - captain rolls 5 for duel
  - golem rolls 2 for duel
  - captain rolls 5 for wound on golem
  - captain spends 1 Might
  - captain rolls 3 for wound on golem
expect:
  models: {captain: {might: 1}, golem: {wounds: 2}}
