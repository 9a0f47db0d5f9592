game: combat-hex
title: An army with no warrior left has no points left
points: 1000
armies:
  good: {started: 10, left: 0, points-left: 100}
  evil: {started: 10, left: 8}
expect:
  refused: ["must be 0"]
---
game: combat-hex
title: An army with warriors left has points left
points: 1000
armies:
  good: {started: 10, left: 5, points-left: 0}
  evil: {started: 10, left: 8}
expect:
  refused: ["cannot be 0"]
---
game: combat-hex
title: More points left than the game allows is refused
points: 1000
armies:
  good: {started: 10, left: 5, points-left: 1001}
  evil: {started: 10, left: 8}
expect:
  refused: ["`points-left` cannot be more"]
---
game: combat-hex
title: More spent on heroes than the game allows is refused
points: 1000
armies:
  good: {started: 10, left: 5, hero-points: 1001}
  evil: {started: 10, left: 8}
expect:
  refused: ["`hero-points` cannot be more"]
