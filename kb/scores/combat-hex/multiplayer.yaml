game: combat-hex
title: One of three players is out at half, and the others play on
points: 1000
players: [ann, bo, cy]
armies:
  ann: {started: 10, left: 6}
  bo: {started: 10, left: 5}
  cy: {started: 10, left: 6}
expect:
  ended: false
  winner: none
  cites: ["7.03"]
  open-points: [multiplayer-timing]
---
game: combat-hex
title: The last of three players above half wins
points: 1000
players: [ann, bo, cy]
armies:
  ann: {started: 10, left: 5}
  bo: {started: 10, left: 5}
  cy: {started: 10, left: 6}
expect:
  ended: true
  winner: cy
  cites: ["7.03"]
---
game: combat-hex
title: Three players at half together go to the points on the map
points: 1000
players: [ann, bo, cy]
armies:
  ann: {started: 10, left: 5, points-left: 400}
  bo: {started: 10, left: 5, points-left: 410}
  cy: {started: 10, left: 5, points-left: 390}
expect:
  ended: true
  winner: bo
  cites: ["7.02"]
---
game: combat-hex
title: Only those level on points go to the tiebreak on heroes
points: 1000
players: [ann, bo, cy]
armies:
  ann: {started: 10, left: 5, points-left: 400, hero-points: 500}
  bo: {started: 10, left: 5, points-left: 400, hero-points: 450}
  cy: {started: 10, left: 5, points-left: 390, hero-points: 700}
expect:
  ended: true
  winner: ann
  cites: ["7.02"]
---
game: combat-hex
title: At 500 points one of three players is out only with no warrior left
points: 500
players: [ann, bo, cy]
armies:
  ann: {started: 10, left: 1}
  bo: {started: 10, left: 0}
  cy: {started: 10, left: 10}
expect:
  ended: false
  winner: none
  cites: ["7.05"]
---
game: combat-hex
title: At 500 points the last of three players with a warrior wins
points: 500
players: [ann, bo, cy]
armies:
  ann: {started: 10, left: 1}
  bo: {started: 10, left: 0}
  cy: {started: 10, left: 0}
expect:
  ended: true
  winner: ann
  cites: ["7.05"]
