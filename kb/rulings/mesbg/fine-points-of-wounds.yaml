game: mesbg
title: Nothing wounds Defence 1 on a 2
note: "Strength 1 and 2 need a 4 against Defence 1, and the chart gives nothing better than a 3 to anyone stronger (p. 40). Each winner wounds once and misses once."
models:
  swarm: {side: evil, profile: 6 3/4+ 3 1 1 8 3, contact: [thrush, hobbit, man, captain, champion, eagle, bear]}
  thrush: {side: good, profile: 6 3/4+ 1 5 2 1 3}
  hobbit: {side: good, profile: 6 3/4+ 2 5 2 1 3}
  man: {side: good, profile: 6 3/4+ 3 5 2 1 3}
  captain: {side: good, profile: 6 3/4+ 4 5 2 1 3}
  champion: {side: good, profile: 6 3/4+ 5 5 2 1 3}
  eagle: {side: good, profile: 6 3/4+ 6 5 2 1 3}
  bear: {side: good, profile: 6 3/4+ 7 5 2 1 3}
play:
  - fight phase
  - given good won the duel
  - thrush rolls 3 4 for wound on swarm
  - hobbit rolls 3 4 for wound on swarm
  - man rolls 2 3 for wound on swarm
  - captain rolls 2 3 for wound on swarm
  - champion rolls 2 3 for wound on swarm
  - eagle rolls 2 3 for wound on swarm
  - bear rolls 2 3 for wound on swarm
expect:
  models: {swarm: {wounds: 1}}
  says:
    - "Strength 1 against Defence 1 needs 4+"
    - "Strength 2 against Defence 1 needs 4+"
    - "Strength 3 against Defence 1 needs 3+"
    - "Strength 4 against Defence 1 needs 3+"
    - "Strength 5 against Defence 1 needs 3+"
    - "Strength 6 against Defence 1 needs 3+"
    - "Strength 7 against Defence 1 needs 3+"
---
game: mesbg
title: Strength 1 needs a 5 against Defence 2 where Strength 2 needs a 4
note: "Against Defence 2 the chart asks 5 of Strength 1, 4 of Strength 2 and 3 of Strength 5 or more (p. 40). Each winner wounds once and misses once."
models:
  swarm: {side: evil, profile: 6 3/4+ 3 2 1 6 3, contact: [thrush, hobbit, champion, eagle, bear]}
  thrush: {side: good, profile: 6 3/4+ 1 5 2 1 3}
  hobbit: {side: good, profile: 6 3/4+ 2 5 2 1 3}
  champion: {side: good, profile: 6 3/4+ 5 5 2 1 3}
  eagle: {side: good, profile: 6 3/4+ 6 5 2 1 3}
  bear: {side: good, profile: 6 3/4+ 7 5 2 1 3}
play:
  - fight phase
  - given good won the duel
  - thrush rolls 4 5 for wound on swarm
  - hobbit rolls 3 4 for wound on swarm
  - champion rolls 2 3 for wound on swarm
  - eagle rolls 2 3 for wound on swarm
  - bear rolls 2 3 for wound on swarm
expect:
  models: {swarm: {wounds: 1}}
  says:
    - "Strength 1 against Defence 2 needs 5+"
    - "Strength 2 against Defence 2 needs 4+"
    - "Strength 5 against Defence 2 needs 3+"
    - "Strength 6 against Defence 2 needs 3+"
    - "Strength 7 against Defence 2 needs 3+"
---
game: mesbg
title: Defence 8 asks a second die of Strength 2 but not of Strength 5
note: "Against Defence 8, Strength 2 needs a 6 and then a 5, Strength 5 a plain 6, Strength 7 a 5 and Strength 10 a 3 (p. 40). Each winner wounds once."
models:
  troll: {side: evil, profile: 6 3/4+ 3 8 1 5 3, contact: [hobbit, champion, bear, giant]}
  hobbit: {side: good, profile: 6 3/4+ 2 5 2 1 3}
  champion: {side: good, profile: 6 3/4+ 5 5 2 1 3}
  bear: {side: good, profile: 6 3/4+ 7 5 2 1 3}
  giant: {side: good, profile: 6 3/4+ 10 5 2 1 3}
play:
  - fight phase
  - given good won the duel
  - hobbit rolls 6 6 for wound on troll
  - hobbit rolls 4 5 for wound on troll
  - champion rolls 5 6 for wound on troll
  - bear rolls 4 5 for wound on troll
  - giant rolls 2 3 for wound on troll
expect:
  models: {troll: {wounds: 1}}
  says:
    - "Strength 2 against Defence 8 needs 6/5+"
    - "Strength 5 against Defence 8 needs 6+"
    - "Strength 7 against Defence 8 needs 5+"
    - "Strength 10 against Defence 8 needs 3+"
---
game: mesbg
title: Strength 2 can still wound Defence 9 with a pair of sixes
note: "Against Defence 9, Strength 2 needs a 6 and another 6, Strength 5 and 6 a single 6, and Strength 8 a 5 (p. 40). Each winner wounds once."
models:
  drake: {side: evil, profile: 6 3/4+ 3 9 1 5 3, contact: [hobbit, champion, eagle, ent]}
  hobbit: {side: good, profile: 6 3/4+ 2 5 2 1 3}
  champion: {side: good, profile: 6 3/4+ 5 5 2 1 3}
  eagle: {side: good, profile: 6 3/4+ 6 5 2 1 3}
  ent: {side: good, profile: 6 3/4+ 8 5 2 1 3}
play:
  - fight phase
  - given good won the duel
  - hobbit rolls 6 6 for wound on drake
  - hobbit rolls 5 6 for wound on drake
  - champion rolls 5 6 for wound on drake
  - eagle rolls 5 6 for wound on drake
  - ent rolls 4 5 for wound on drake
expect:
  models: {drake: {wounds: 1}}
  says:
    - "Strength 2 against Defence 9 needs 6/6+"
    - "Strength 5 against Defence 9 needs 6+"
    - "Strength 6 against Defence 9 needs 6+"
    - "Strength 8 against Defence 9 needs 5+"
---
game: mesbg
title: It takes Strength 6 to wound Defence 10 with one die
note: "Against Defence 10, Strength 4 needs a 6 and then a 5, and Strength 5 a 6 and then a 4. Strength 6 needs only the 6, and Strength 8 a 5 (p. 40). Each winner wounds once."
models:
  demon: {side: evil, profile: 6 3/4+ 3 10 1 5 3, contact: [captain, champion, eagle, ent]}
  captain: {side: good, profile: 6 3/4+ 4 5 2 1 3}
  champion: {side: good, profile: 6 3/4+ 5 5 2 1 3}
  eagle: {side: good, profile: 6 3/4+ 6 5 2 1 3}
  ent: {side: good, profile: 6 3/4+ 8 5 2 1 3}
play:
  - fight phase
  - given good won the duel
  - captain rolls 6 6 for wound on demon
  - captain rolls 4 5 for wound on demon
  - champion rolls 6 6 for wound on demon
  - champion rolls 3 4 for wound on demon
  - eagle rolls 5 6 for wound on demon
  - ent rolls 4 5 for wound on demon
expect:
  models: {demon: {wounds: 1}}
  says:
    - "Strength 4 against Defence 10 needs 6/5+"
    - "Strength 5 against Defence 10 needs 6/4+"
    - "Strength 6 against Defence 10 needs 6+"
    - "Strength 8 against Defence 10 needs 5+"
---
game: mesbg
title: Strength 1 needs a second die from Defence 6 upwards
note: "Strength 1 wounds Defence 3 on a 5 and Defence 5 on a 6. Against Defence 6, 7 and 8 the 6 must be followed by a 4, a 5 and a 6 (p. 40). Every Strike rolls just enough."
models:
  flock: {side: good, profile: 6 3/4+ 1 7 5 3 3, contact: [goblin, orc, uruk, guard, ironclad]}
  goblin: {side: evil, profile: 6 3/4+ 3 3 1 1 3}
  orc: {side: evil, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 3/4+ 3 6 1 1 3}
  guard: {side: evil, profile: 6 3/4+ 3 7 1 1 3}
  ironclad: {side: evil, profile: 6 3/4+ 3 8 1 1 3}
play:
  - fight phase
  - given good won the duel
  - flock rolls 5 for wound on goblin
  - flock rolls 6 for wound on orc
  - flock rolls 6 for wound on uruk
  - flock rolls 4 for wound on uruk
  - flock rolls 6 for wound on guard
  - flock rolls 5 for wound on guard
  - flock rolls 6 for wound on ironclad
  - flock rolls 6 for wound on ironclad
expect:
  models:
    goblin: {removed: true}
    orc: {removed: true}
    uruk: {removed: true}
    guard: {removed: true}
    ironclad: {removed: true}
  says:
    - "Strength 1 against Defence 3 needs 5+"
    - "Strength 1 against Defence 5 needs 6+"
    - "Strength 1 against Defence 6 needs 6/4+"
    - "Strength 1 against Defence 7 needs 6/5+"
    - "Strength 1 against Defence 8 needs 6/6+"
---
game: mesbg
title: Strength 8 wounds on a 3 all the way up to Defence 6
note: "The row for Strength 8 reads 3 from Defence 1 to Defence 6, and 4 at Defence 7 (p. 40). Every Strike rolls just enough."
models:
  ent: {side: good, profile: 6 3/4+ 8 7 7 3 3, contact: [rat, bat, goblin, tracker, orc, uruk, guard]}
  rat: {side: evil, profile: 6 3/4+ 3 1 1 1 3}
  bat: {side: evil, profile: 6 3/4+ 3 2 1 1 3}
  goblin: {side: evil, profile: 6 3/4+ 3 3 1 1 3}
  tracker: {side: evil, profile: 6 3/4+ 3 4 1 1 3}
  orc: {side: evil, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 3/4+ 3 6 1 1 3}
  guard: {side: evil, profile: 6 3/4+ 3 7 1 1 3}
play:
  - fight phase
  - given good won the duel
  - ent rolls 3 for wound on rat
  - ent rolls 3 for wound on bat
  - ent rolls 3 for wound on goblin
  - ent rolls 3 for wound on tracker
  - ent rolls 3 for wound on orc
  - ent rolls 3 for wound on uruk
  - ent rolls 4 for wound on guard
expect:
  models:
    rat: {removed: true}
    bat: {removed: true}
    goblin: {removed: true}
    tracker: {removed: true}
    orc: {removed: true}
    uruk: {removed: true}
    guard: {removed: true}
  says:
    - "Strength 8 against Defence 1 needs 3+"
    - "Strength 8 against Defence 2 needs 3+"
    - "Strength 8 against Defence 3 needs 3+"
    - "Strength 8 against Defence 4 needs 3+"
    - "Strength 8 against Defence 5 needs 3+"
    - "Strength 8 against Defence 6 needs 3+"
    - "Strength 8 against Defence 7 needs 4+"
---
game: mesbg
title: Strength 9 gains nothing from a Defence below 4
note: "Strength 9 needs the same 3 against Defence 1, 2 and 4 (p. 40), and rolls it each time."
models:
  giant: {side: good, profile: 6 3/4+ 9 7 3 3 3, contact: [rat, bat, tracker]}
  rat: {side: evil, profile: 6 3/4+ 3 1 1 1 3}
  bat: {side: evil, profile: 6 3/4+ 3 2 1 1 3}
  tracker: {side: evil, profile: 6 3/4+ 3 4 1 1 3}
play:
  - fight phase
  - given good won the duel
  - giant rolls 3 for wound on rat
  - giant rolls 3 for wound on bat
  - giant rolls 3 for wound on tracker
expect:
  models:
    rat: {removed: true}
    bat: {removed: true}
    tracker: {removed: true}
  says:
    - "Strength 9 against Defence 1 needs 3+"
    - "Strength 9 against Defence 2 needs 3+"
    - "Strength 9 against Defence 4 needs 3+"
---
game: mesbg
title: Even Strength 10 has to roll a 3
note: "No entry on the chart is automatic, so Strength 10 needs a 3 against Defence 1, 2 and 3 (p. 40). It rolls one each time."
models:
  giant: {side: good, profile: 6 3/4+ 10 7 3 3 3, contact: [rat, bat, goblin]}
  rat: {side: evil, profile: 6 3/4+ 3 1 1 1 3}
  bat: {side: evil, profile: 6 3/4+ 3 2 1 1 3}
  goblin: {side: evil, profile: 6 3/4+ 3 3 1 1 3}
play:
  - fight phase
  - given good won the duel
  - giant rolls 3 for wound on rat
  - giant rolls 3 for wound on bat
  - giant rolls 3 for wound on goblin
expect:
  models:
    rat: {removed: true}
    bat: {removed: true}
    goblin: {removed: true}
  says:
    - "Strength 10 against Defence 1 needs 3+"
    - "Strength 10 against Defence 2 needs 3+"
    - "Strength 10 against Defence 3 needs 3+"
---
game: mesbg
title: A 1 To Wound is no automatic failure
note: "Strength 4 needs a 3 against Defence 2 (p. 40). The manual has no roll that always fails, so two Might lift the 1 to a 3 (p. 67)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, contact: [bat]}
  bat: {side: evil, profile: 6 2/5+ 2 2 1 1 2}
play:
  - fight phase
  - given good won the duel
  - captain rolls 1 for wound on bat
  - captain spends 2 Might
expect:
  models: {captain: {might: 0}, bat: {removed: true}}
  open-points: [one-always-fails]
  says: ["a 1 can wound once it is raised"]
---
game: mesbg
title: A channelled Nature's Wrath gives each enemy one Strength 2 hit
note: "Each enemy in range is floored and hit once. Strength 2 needs a 5 against Defence 4 (p. 40), so the 4 does nothing to the orc and the 5 slays the tracker."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, abilities: [Heroic Channelling], powers: {Nature's Wrath: {cast: 4, range: 6}}, distance: {orc: 2, tracker: 3}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tracker: {side: evil, profile: 6 2/4+ 3 4 1 1 2}
play:
  - move phase
  - wizard calls Heroic Channelling
  - wizard casts Nature's Wrath with 1 Will
  - wizard rolls 4 for cast
  - wizard rolls 4 for wound on orc
  - wizard rolls 5 for wound on tracker
expect:
  models: {orc: {removed: false, states: [prone]}, tracker: {removed: true}}
  says: ["orc is not wounded", "not tracker is not wounded"]
