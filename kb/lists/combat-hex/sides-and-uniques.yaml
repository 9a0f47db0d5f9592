game: combat-hex
title: An army may be all evil
points: 1000
models:
  - {name: Ranger, side: evil, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Rider, side: evil, count: 2, points: 25}
expect:
  faults: []
---
game: combat-hex
title: An army cannot mix good and evil
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Rider, side: evil, count: 1, points: 25}
expect:
  faults: ["2.03"]
---
game: combat-hex
title: A model with no side is left unchecked
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Rider, points: 25}
expect:
  faults: []
  unchecked: ["2.03"]
---
game: combat-hex
title: Two models cannot share a unique number
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Crowned Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
expect:
  faults: ["2.04"]
---
game: combat-hex
title: A model with a unique number cannot be taken twice
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3, count: 2}
expect:
  faults: ["2.04"]
---
game: combat-hex
title: Models of one name may both be taken if their unique numbers differ
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 4}
expect:
  faults: []
---
game: combat-hex
title: Every fault is reported at once
points: 500
models:
  - {name: Ranger, side: good, type: hero, ap: 1, points: 300, unique: 3}
  - {name: Crowned Ranger, side: good, type: hero, ap: 1, points: 300, unique: 3}
  - {name: Rider, side: evil, count: 3, points: 25}
expect:
  faults: ["2.01", "2.02", "2.03", "2.04"]
