game: combat-hex
title: An army exactly on the limit is legal
points: 500
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 400, unique: 3}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: []
  totals: {points: 500, hero-points: 400, models: 5, started: 5}
  unchecked: ["not 2.01", "not 2.03", "not 2.04"]
---
game: combat-hex
title: An army one point over the limit is not
points: 500
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 401, unique: 3}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: ["2.01"]
  open-points: ["points-limit"]
---
game: combat-hex
title: With no limit given, 1500 points are legal
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 1400, unique: 3}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: []
---
game: combat-hex
title: With no limit given, 1501 points are not
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 1401, unique: 3}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: ["2.01"]
---
game: combat-hex
title: Under the starter rules 1000 points are legal
edition: starter
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 900, unique: 3}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: []
---
game: combat-hex
title: Under the starter rules 1001 points are not
edition: starter
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 901, unique: 3}
  - {name: Rider, side: good, count: 4, points: 25}
expect:
  faults: ["2.01"]
---
game: combat-hex
title: A line with no cost leaves the total unchecked
points: 1000
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 300, unique: 3}
  - {name: Rider, side: good}
expect:
  faults: []
  unchecked: ["2.01"]
---
game: combat-hex
title: A count of 0 is refused
models:
  - {name: Rider, side: good, count: 0, points: 25}
expect:
  refused: ["give 1 or more"]
---
game: combat-hex
title: A number in a name is no count, and that is flagged
points: 500
models:
  - {name: Ranger, side: good, type: hero, ap: 6, points: 400, unique: 3}
  - {name: Riders x4, side: good, points: 25}
expect:
  faults: []
  unchecked: ["2.01"]
  says: ["counted as one model"]
