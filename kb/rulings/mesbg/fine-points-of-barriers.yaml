game: mesbg
title: A wall stops an attacker of twice its height, but not a taller one
note: "Both walls are an inch high. The 2-inch Uruk-hai must test In The Way, while the 2.5-inch ogre ignores the wall (p. 48)."
models:
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, barrier-height: 1, contact: [ogre]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, barrier-height: 1, contact: [uruk]}
  ogre: {side: evil, profile: 6 4/5+ 5 5 1 2 3, height: 2.5, states: [charged]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, height: 2, states: [charged]}
play:
  - fight phase
  - fight of ogre
  - given evil won the duel
  - ogre rolls 4 for wound on left
  - fight of uruk
  - given evil won the duel
expect:
  needs: [uruk in-the-way 1]
  models: {left: {removed: true}}
---
game: mesbg
title: When both models touch the wall, the one that was Charged defends it
note: "The Man Charged, so he is the attacker and it is his Strike that must get past the wall (p. 48)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, states: [charged], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, defending: wall}
play:
  - fight phase
  - man rolls 5 for duel
  - orc rolls 2 for duel
expect:
  needs: [man in-the-way 1]
  open-points: [barrier-both-touch]
---
game: mesbg
title: A friend who Charges the attacker in the open costs the defender his wall
note: "The ranger has come round to the Orc's side, which makes this an ordinary Multiple Combat. The Orc Strikes with no test, and cannot cross for slaying the defender (p. 50)."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [orc]}
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [charged], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
play:
  - fight phase
  - given evil won the duel
  - orc rolls 5 for wound on guard
expect:
  models: {guard: {removed: true}}
  says: [not may now cross]
---
game: mesbg
title: An attacker may cross the wall when a defender who is attacked from both sides falls
note: "The Goblin is on the guard's side, so no Strike is tested. When the guard is slain, the Orc on the far side may cross at once (p. 50)."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [orc, goblin], same-side: [goblin]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
  goblin: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
play:
  - fight phase
  - given evil won the duel
  - orc rolls 5 for wound on guard
expect:
  models: {guard: {removed: true}}
  says: [orc may now cross the Barrier, not goblin may now cross]
---
game: mesbg
title: A defender keeps his Control Zone against a second attacker, and both cross when he falls
note: "A Charge across the wall does not cancel the zone, so the second Orc may not walk by (p. 48). The two attack singly, and when the first slays him the other may cross as well (p. 50)."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall}
  first: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {guard: 3}}
  second: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {guard: 3}}
play:
  - move phase
  - first charges guard
  - second moves 4 past guard
  - second charges guard
  - fight phase
  - fight of first
  - given evil won the duel
  - first rolls 4 for in-the-way
  - first rolls 5 for wound on guard
expect:
  plays: {3: illegal control-zones}
  says: [first touches the far side of the Barrier, one at a time, first and second may now cross the Barrier]
---
game: mesbg
title: A defender who is fighting across his wall still bars the way to the archer behind him
note: "The first Orc does not touch his base, so his Control Zone stands (p. 48). The second would enter it on the way to the archer, and could Charge only him (p. 25)."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [first]}
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  first: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
  second: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {guard: 2, archer: 5}}
play:
  - move phase
  - second charges archer past guard
expect:
  plays: {2: illegal charges-and-control-zones}
  cites: [charging-a-model-behind-a-barrier]
---
game: mesbg
title: A Prone defender has no Control Zone to keep
note: "A defender's zone survives a Fight across his wall (p. 48), but a Prone model has none at all (p. 32). The second Orc may walk by."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, states: [prone], contact: [first]}
  first: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [charged]}
  second: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - second moves 4 past guard
expect:
  says: [guard has no Control Zone]
---
game: mesbg
title: An attacker may share its Strikes between two defenders of a wall
note: "The chief fights both at once (p. 50), and tests In The Way for each Strike as he places it (p. 49). The wall stops the first and lets the second by."
models:
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [chief]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 2 3, states: [charged]}
play:
  - fight phase
  - given evil won the duel
  - chief rolls 3 for in-the-way on left
  - chief rolls 4 for in-the-way on right
  - chief rolls 5 for wound on right
expect:
  models: {left: {removed: false}, right: {removed: true}}
---
game: mesbg
title: An attacker that slays one of two defenders tests only for the Strike that it has left
note: "The chief's first Attack is spent on the Man that it slew, so one die is rolled for the wall in front of the other (pp. 49-50)."
models:
  left: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [chief]}
  right: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 2 3, states: [charged]}
play:
  - fight phase
  - given evil won the duel
  - chief rolls 4 for in-the-way on left
  - chief rolls 5 for wound on left
  - chief rolls 3 for in-the-way on right
expect:
  models: {left: {removed: true}, right: {removed: false}}
---
game: mesbg
title: A Rend must get past a doorway
note: "The Troll's three Attacks each need a 5 for the doorway (pp. 37, 51), so only one is rolled To Wound."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: doorway, contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], states: [charged]}
play:
  - fight phase
  - given evil won the duel
  - troll uses Rend on guard
  - troll rolls 2 4 5 for in-the-way
expect:
  needs: [troll wound 1]
  open-points: [brutal-over-barrier]
---
game: mesbg
title: A model that steps an inch back from its wall no longer defends it
note: "A defender must touch the Barrier (p. 48). The Orc Charges the guard in the open and Strikes with no test."
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - guard moves 1
  - orc charges guard
  - fight phase
  - given evil won the duel
expect:
  needs: [orc wound 1]
---
game: mesbg
title: An attacker that goes back over the wall must Strike across it again
note: "The Orc began on the guard's side of the wall, but crosses further along and Charges from the far side. The wall protects the guard once more (p. 48)."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: wall, same-side: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - orc jumps
  - orc rolls 6 for jump
  - orc charges guard
  - fight phase
  - given evil won the duel
expect:
  needs: [orc in-the-way 1]
---
game: mesbg
title: Move 6 is just enough to Charge up a 3-inch ledge from its foot
note: "The climb counts double (pp. 30, 51). The Orc at the foot has the 6 inches that it takes, and the one that is half an inch further off does not."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: ledge, barrier-height: 3}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1.5, distance: {guard: 3}}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1.5, distance: {guard: 3.5}}
play:
  - move phase
  - far charges guard
  - near charges guard
expect:
  plays: {2: illegal defending-elevated-positions}
  result: {combats: [[guard, near]]}
