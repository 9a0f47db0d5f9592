game: combat-hex
title: An army at exactly half loses
points: 1000
armies:
  good: {started: 10, left: 6}
  evil: {started: 10, left: 5}
expect:
  ended: true
  winner: good
  cites: ["7.01"]
---
game: combat-hex
title: Eight warriors left of 15 play on
points: 1000
armies:
  good: {started: 10, left: 10}
  evil: {started: 15, left: 8}
expect:
  ended: false
  winner: none
  open-points: [half-strength]
---
game: combat-hex
title: Seven warriors left of 15 lose
points: 1000
armies:
  good: {started: 15, left: 7}
  evil: {started: 10, left: 6}
expect:
  ended: true
  winner: evil
  cites: ["7.01"]
---
game: combat-hex
title: A game with no points level is a standard one
armies:
  good: {started: 10, left: 6}
  evil: {started: 10, left: 5}
expect:
  ended: true
  winner: good
  cites: ["7.01"]
---
game: combat-hex
title: With both at half, more points on the map win
points: 1000
armies:
  good: {started: 10, left: 5, points-left: 480, hero-points: 600}
  evil: {started: 15, left: 7, points-left: 481, hero-points: 550}
expect:
  ended: true
  winner: evil
  cites: ["7.02"]
---
game: combat-hex
title: With level points, the greater spend on heroes wins
points: 1000
armies:
  good: {started: 10, left: 5, points-left: 480, hero-points: 551}
  evil: {started: 15, left: 7, points-left: 480, hero-points: 550}
expect:
  ended: true
  winner: good
  cites: ["7.02"]
---
game: combat-hex
title: With level points and heroes, the game is drawn
points: 1000
armies:
  good: {started: 10, left: 5, points-left: 480, hero-points: 550}
  evil: {started: 15, left: 7, points-left: 480, hero-points: 550}
expect:
  ended: true
  winner: draw
  cites: ["7.02"]
---
game: combat-hex
title: The points on the map are asked for at a tie
points: 1000
armies:
  good: {started: 10, left: 5}
  evil: {started: 10, left: 5, points-left: 300}
expect:
  ended: none
  winner: none
  needs: [good points-left]
---
game: combat-hex
title: When time is called, the points on the map decide
points: 1000
time-called: yes
armies:
  good: {started: 10, left: 9, points-left: 700}
  evil: {started: 10, left: 7, points-left: 800}
expect:
  ended: true
  winner: evil
  open-points: [time-expiry]
---
game: combat-hex
title: The starter rules have no tiebreak on heroes
points: 1000
edition: starter
armies:
  good: {started: 10, left: 5, points-left: 480, hero-points: 600}
  evil: {started: 10, left: 5, points-left: 480, hero-points: 550}
expect:
  ended: true
  winner: draw
