game: mesbg
title: A loser stays Trapped when the friend who blocked it is slain
note: "Both orcs are Trapped as they try to Back Away (p. 45), so the second still takes a pair of Strikes after the first has fallen. It survives, and the winner moves back to part the bases (p. 47)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4, contact: [orc, tracker]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [trapped]}
  tracker: {side: evil, profile: 6 2/4+ 3 4 1 1 2, states: [trapped]}
play:
  - fight phase
  - captain rolls 5 2 for duel
  - orc rolls 4 for duel
  - tracker rolls 3 for duel
  - captain rolls 4 1 for wound on orc
  - captain rolls 3 3 for wound on tracker
expect:
  models: {orc: {removed: true}, tracker: {removed: false}}
  cites: [multiple-combats-duel]
  open-points: [trapped-moment, trapped-separation]
  says: ["tracker cannot Back Away a full inch, and is Trapped", "the winners move back just enough to part the bases"]
---
game: mesbg
title: Two losers may each have a friend Make Way, if it stands within the inch
note: "One friend may Make Way for each loser (p. 46). The straggler, an inch and a half off, blocks no 1 inch retreat, so it has no way to make. With both orcs freed, the Strikes are not doubled."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4, contact: [orc, tracker]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [trapped], distance: {straggler: 1.5, archer: 1}}
  tracker: {side: evil, profile: 6 2/4+ 3 4 1 1 2, states: [trapped], contact: [goblin]}
  straggler: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - fight phase
  - given good won the duel
  - straggler makes way for orc
  - archer makes way for orc
  - goblin makes way for tracker
expect:
  plays: {3: illegal make-way}
  needs: [captain wound 2]
  open-points: [make-way-choice]
  says: ["each loser may have a friend Make Way"]
---
game: mesbg
title: A friend up to 3 inches behind may Make Way for a Barged model
note: "A Barge drives the loser back 3 inches, and friends may Make Way for it (p. 79). The archer at 3 inches is in that path and the scout at 3.5 is not. Once the archer has moved, the man keeps his feet."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [trapped], distance: {archer: 3, scout: 3.5}}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  scout: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - fight phase
  - given evil won the duel
  - troll uses Barge
  - scout makes way for man
  - archer makes way for man
  - troll rolls 2 for Barge
expect:
  plays: {4: illegal make-way}
  models: {man: {states: [not prone]}}
---
game: mesbg
title: Making Way is open to the free friend and not to the Engaged one
note: "The man has lost and is Trapped by two friends. The archer may still step aside, while the guard is held by its own Fight (p. 46). Until somebody moves, the orc is owed a pair of Strikes (p. 47)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [trapped], contact: [orc, archer, guard]}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  guard: {side: good, profile: 6 3/4+ 3 6 1 1 3, contact: [goblin]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - fight phase
  - fight of man
  - man rolls 2 for duel
  - orc rolls 5 for duel
expect:
  needs: [orc wound 2]
  says: ["archer may still Make Way for man", "not guard may still Make Way"]
---
game: mesbg
title: A Monster cannot follow a failed Rend with Strikes
note: "Rend takes the place of the Strikes (p. 77). All three dice miss the 3 that Strength 6 needs against Strength 3, and no Strike follows."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [dwarf]}
  dwarf: {side: good, profile: 5 4/4+ 3 7 1 1 4}
play:
  - fight phase
  - given evil won the duel
  - troll uses Rend on dwarf
  - troll rolls 2 2 1 for wound on dwarf
  - troll rolls 6 for wound on dwarf
expect:
  plays: {5: illegal winner-makes-strikes}
  models: {dwarf: {removed: false}}
  says: ["troll makes no more Strikes in that Fight, because of the Rend"]
---
game: mesbg
title: A Monster that Barges into a second Fight and loses it makes no Strikes
note: "The Barge cost the troll its Strikes in the first Fight only (p. 79). In the second it has none for another reason, which is that it lost the Duel (p. 46)."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [man], distance: {elf: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5}
play:
  - fight phase
  - given evil won the duel
  - troll uses Barge
  - troll rolls 3 for Barge
  - troll charges elf
  - troll rolls 4 2 1 for duel
  - elf rolls 5 for duel
  - elf rolls 5 for wound on troll
  - troll rolls 6 for wound on elf
expect:
  plays: {9: illegal winner-makes-strikes}
  models: {troll: {wounds: 3}, elf: {removed: false}}
  says: ["not because of the Barge"]
---
game: mesbg
title: Strikes given up for a Rend are not held against the Monster next turn
note: "A Rend replaces the Strikes of one Fight (p. 77). A turn later the troll cannot Strike simply because nobody has charged and it has no Fight to win (p. 46)."
models:
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [dwarf]}
  dwarf: {side: good, profile: 5 4/4+ 3 7 1 1 4}
play:
  - fight phase
  - given evil won the duel
  - troll uses Rend on dwarf
  - troll rolls 2 2 1 for wound on dwarf
  - end of turn
  - fight phase
  - troll rolls 6 for wound on dwarf
expect:
  plays: {7: illegal}
  models: {dwarf: {removed: false}}
  says: ["not because of the Rend"]
---
game: mesbg
title: A winner too weak to wound rolls no Strike
note: "The chart has a dash for Strength 2 against Defence 10 (p. 40), so the hobbit wins the Duel and has no die to roll."
models:
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, contact: [demon]}
  demon: {side: evil, profile: 6 8/4+ 8 10 2 6 6}
play:
  - fight phase
  - hobbit rolls 6 for duel
  - demon rolls 5 3 for duel
expect:
  result: {duels: [good]}
  models: {demon: {wounds: 6}}
  says: ["hobbit cannot wound demon"]
---
game: mesbg
title: Each pair of Strikes on Trapped Cavalry goes wholly on rider or mount
note: "A set of two Strikes has one target (p. 47), so a lone die on the horse is refused. The pair goes on the rider, where Strength 3 needs a 5 against Defence 5, and both dice miss."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, states: [trapped], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - given evil won the duel
  - orc rolls 6 for wound on knight-mount
  - orc rolls 4 3 for wound on knight
expect:
  plays: {3: illegal striking-a-trapped-model}
  models: {knight: {removed: false}, knight-mount: {removed: false}}
  open-points: [trapped-pair-cavalry]
---
game: mesbg
title: Fight 1 wins a drawn Duel against a printed Fight of 0
note: "The dice are level, so the higher Fight wins with no roll-off (p. 44). The floor of 1 limits reductions, and does not lift a printed 0 (p. 15)."
models:
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, contact: [mule]}
  mule: {side: evil, profile: 8 0/6+ 3 3 1 1 2}
play:
  - fight phase
  - hobbit rolls 3 for duel
  - mule rolls 3 for duel
expect:
  needs: [hobbit wound 1]
  result: {duels: [good]}
---
game: mesbg
title: A Duel roll of 1 beats a model with no Attacks
note: "A model rolls a die for each Attack (p. 44), so the mule has no score at all. The 1 wins, and the mule's higher Fight is never compared."
models:
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, contact: [mule]}
  mule: {side: evil, profile: 8 2/6+ 3 3 0 1 2}
play:
  - fight phase
  - hobbit rolls 1 for duel
expect:
  needs: [hobbit wound 1]
  result: {duels: [good]}
