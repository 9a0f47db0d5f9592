game: combat-hex
title: At 500 points one warrior plays on
points: 500
armies:
  good: {started: 10, left: 10}
  evil: {started: 10, left: 1}
expect:
  ended: false
  winner: none
  open-points: [small-game-threshold]
---
game: combat-hex
title: At 501 points the half rule applies
points: 501
armies:
  good: {started: 10, left: 10}
  evil: {started: 10, left: 1}
expect:
  ended: true
  winner: good
  cites: ["7.01"]
---
game: combat-hex
title: At 500 points the loss of the last warrior loses
points: 500
armies:
  good: {started: 10, left: 0}
  evil: {started: 10, left: 1}
expect:
  ended: true
  winner: evil
  cites: ["7.04"]
---
game: combat-hex
title: With both wiped out, the greater spend on heroes wins
points: 500
armies:
  good: {started: 10, left: 0, points-left: 0, hero-points: 300}
  evil: {started: 10, left: 0, points-left: 0, hero-points: 299}
expect:
  ended: true
  winner: good
  cites: ["7.06"]
---
game: combat-hex
title: With both wiped out and level heroes, the game is drawn
points: 500
armies:
  good: {started: 10, left: 0, points-left: 0, hero-points: 300}
  evil: {started: 10, left: 0, points-left: 0, hero-points: 300}
expect:
  ended: true
  winner: draw
  cites: ["7.06"]
---
game: combat-hex
title: The starter rules use half strength at any size
points: 500
edition: starter
armies:
  good: {started: 10, left: 6}
  evil: {started: 10, left: 5}
expect:
  ended: true
  winner: good
