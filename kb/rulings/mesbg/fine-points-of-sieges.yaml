game: mesbg
title: A demolition charge beside a wall leaves the wall standing
note: "The blast reaches the wall, but walls cannot be brought down, so only the Orc who lit it takes a die (pp. 118, 121)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [orc, rampart]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [flaming brand]}
  rampart: {side: good, keywords: [Fortification], height: 4}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {bomb: 6}}
play:
  - fight phase
  - orc detonates bomb
  - orc rolls 4 4 for courage
  - bomb rolls 3 for detonation
  - bomb rolls 1 for blast on orc
expect:
  models: {rampart: {removed: false}, orc: {removed: true}}
  says: ["do not let a wall be knocked down"]
---
game: mesbg
title: A model as tall as a palisade may climb it, and a slip at its foot is no drop
note: "Only a wall taller than the model bars the climb. On a 1 from ground level it is Prone and unhurt (pp. 30, 121)."
priority: evil
models:
  palisade: {side: good, keywords: [Fortification], height: 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1}
  goblin: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 0.75}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - goblin climbs palisade
  - orc climbs palisade
  - orc rolls 1 for climb
expect:
  plays: {1: illegal castles-and-fortresses}
  models: {orc: {wounds: 1, states: [prone]}}
  says: ["slips and falls", "not falls 1 inch"]
---
game: mesbg
title: A Troll may batter the gate but not the wall, and the gate gives no ground
note: "Walls cannot be smashed. Against a gate the attacker goes straight to its rolls To Wound, so nothing Backs Away (pp. 121-122)."
models:
  rampart: {side: good, keywords: [Fortification], height: 4, contact: [troll]}
  gate: {side: good, keywords: [Gate], defence: 9, wounds: 3, contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 7 6 3 3 3, keywords: [Troll, Monster]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - troll attacks rampart
  - troll attacks gate
  - troll rolls 1 4 5 for wound on gate
expect:
  plays: {2: illegal attacking-gates-and-doors}
  models: {gate: {wounds: 2}}
  says: ["not Backs Away"]
---
game: mesbg
title: An archer may shoot at a siege ladder on the ground, but not at one that is carried
note: "A ladder is open to attack only while it has no bearer (p. 122)."
models:
  borne: {side: evil, keywords: [Siege Ladder], carried-by: [orc]}
  dropped: {side: evil, keywords: [Siege Ladder]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
play:
  - shoot phase
  - tom shoots borne
  - tom shoots dropped
expect:
  plays: {2: illegal siege-ladders}
  needs: [tom hit 1]
---
game: mesbg
title: A siege ladder that is carried off and dropped is out of reach of the model that touched it
note: "The Man no longer touches the ladder, so he cannot attack it, though it now has no bearer (pp. 110, 122)."
priority: evil
models:
  ladder: {side: evil, keywords: [Siege Ladder], carried-by: [orc], contact: [tom]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - orc moves 3
  - orc drops ladder
  - fight phase
  - tom attacks ladder
expect:
  plays: {4: illegal attacking-gates-and-doors}
---
game: mesbg
title: A raised ladder can be taken up again only while nobody is on it
note: "It is still a Heavy Object, and once carried it no longer stands against the wall. Nothing lets a bearer carry the climbers too (pp. 110, 122)."
priority: evil
models:
  laden: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised]}
  empty: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised]}
  climber: {side: evil, profile: 6 3/5+ 3 4 1 1 2, on-ladder: laden, climbed: 2}
  porter: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  late: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - porter picks up laden
  - porter picks up empty
  - late climbs empty 2
expect:
  plays: {1: illegal, 3: illegal}
  models: {laden: {states: [raised]}, empty: {states: [not raised]}}
  says: ["there are models on laden"]
---
game: mesbg
title: A siege ladder that is chopped down takes its climber with it
note: "Strength 4 needs a 6 against Defence 8, and two Wounds destroy the ladder. The Orc drops 2 inches, 1 more than its height, for two hits (pp. 31, 122)."
models:
  ladder: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1, on-ladder: ladder, climbed: 2}
play:
  - fight phase
  - captain attacks ladder
  - captain rolls 6 6 for wound on ladder
  - orc rolls 1 4 for wound on orc
expect:
  models: {ladder: {removed: true}, orc: {on-ladder: none, climbed: 0, wounds: 1, states: [prone]}}
---
game: mesbg
title: A Charge up a siege ladder costs the distance to the defender and no more
note: "The defender is 4 inches away, up 4 inches of ladder. An Orc with exactly 4 inches left reaches him, and one with 3.5 does not (pp. 30, 122)."
priority: evil
models:
  ladder: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  slow: {side: evil, profile: 6 3/5+ 3 4 1 1 2, moved: 2.5, distance: {tom: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, moved: 2, distance: {tom: 4}}
play:
  - slow charges tom up ladder
  - orc charges tom up ladder
expect:
  plays: {1: illegal}
  models: {orc: {moved: 6, climbed: 4, states: [charged]}}
---
game: mesbg
title: One climber takes exactly 1 from a push, and a climbing Monster exactly 3
note: "A lone Man's 5 topples a ladder with one Orc on it. With one helper, a 6 is just enough against a Troll (p. 122)."
models:
  light: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [tom]}
  heavy: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [bob, hal]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  hal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, height: 1, on-ladder: light, climbed: 1}
  troll: {side: evil, profile: 6 6/5+ 7 6 3 3 3, keywords: [Troll, Monster], height: 3, on-ladder: heavy, climbed: 1}
play:
  - tom pushes light
  - tom rolls 5 for push
  - bob, hal push heavy
  - bob rolls 6 for push
expect:
  models: {light: {states: [not raised]}, heavy: {states: [not raised]}, orc: {states: [prone]}, troll: {states: [prone]}}
---
game: mesbg
title: A ram's Strength stops at 10, however strong its bearers
note: "Strength 9 and two more bearers would make 11. The blow is at Strength 10, which wounds Defence 10 on a 4 (p. 123)."
models:
  gate: {side: good, keywords: [Gate], defence: 10, wounds: 3, contact: [ram]}
  ram: {side: evil, keywords: [Battering Ram], carried-by: [giant, one, two]}
  giant: {side: evil, profile: 6 6/5+ 9 6 3 3 3, keywords: [Monster]}
  one: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  two: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - ram attacks gate
  - ram rolls 4 for wound on gate
expect:
  models: {gate: {wounds: 2}}
  says: ["hits gate once, at Strength 10"]
