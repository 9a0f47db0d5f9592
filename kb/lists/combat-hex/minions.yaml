game: combat-hex
title: Heroes with 6 and 3 AP allow nine minions
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Archer, side: good, type: hero, ap: 3, points: 100, unique: 4}
  - {name: Rider, side: good, count: 9, points: 25}
expect:
  faults: []
  totals: {minions: 9, minion-limit: 9}
---
game: combat-hex
title: A tenth minion is one too many
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Archer, side: good, type: hero, ap: 3, points: 100, unique: 4}
  - {name: Rider, side: good, count: 10, points: 25}
expect:
  faults: ["2.02"]
---
game: combat-hex
title: Leadership doubles its own hero's AP and no other's
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3, abilities: [Leadership]}
  - {name: Archer, side: good, type: hero, ap: 3, points: 100, unique: 4}
  - {name: Rider, side: good, count: 15, points: 25}
expect:
  faults: []
  totals: {minion-limit: 15}
---
game: combat-hex
title: One minion over the doubled allowance is a fault
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3, abilities: [Leadership]}
  - {name: Rider, side: good, count: 13, points: 25}
expect:
  faults: ["2.02"]
  cites: ["8.47"]
---
game: combat-hex
title: Each copy of a hero adds its AP
points: 1000
models:
  - {name: Chieftain, side: good, type: hero, ap: 2, points: 50, count: 2}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: []
  totals: {minion-limit: 4, hero-points: 100}
  unchecked: ["2.04"]
---
game: combat-hex
title: An army with no hero may have no minion
points: 1000
models:
  - {name: Rider, side: good, count: 1, points: 25}
expect:
  faults: ["2.02"]
  totals: {minion-limit: 0}
---
game: combat-hex
title: An army may be all heroes
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
expect:
  faults: []
  totals: {minions: 0, models: 1}
---
game: combat-hex
title: An army of heroes needs no AP to be stated
points: 1000
models:
  - {name: Ranger, side: good, type: hero, points: 300, unique: 3}
expect:
  faults: []
  unchecked: ["not 2.04"]
