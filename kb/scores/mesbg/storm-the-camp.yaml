game: mesbg
title: Taking the enemy camp and keeping its own scores 6 in place of 3
note: "The Victory Points are on p. 151."
scenario: storm-the-camp
armies:
  good: {started: 20, lost: 10, leader: wounded, in-enemy-camp: 1, in-own-camp: 2}
  evil: {started: 20, lost: 15, leader: killed, in-enemy-camp: 2, in-own-camp: 0}
expect:
  ended: true
  winner: good
  totals: {good: 12, evil: 1}
  awards: {good: [6, 3, 3], evil: [1]}
  cites: [storm-the-camp]
---
game: mesbg
title: Two captured camps score 3 each, and the game is drawn
scenario: storm-the-camp
armies:
  good: {started: 20, lost: 11, leader: wounded, in-enemy-camp: 3, in-own-camp: 0}
  evil: {started: 20, lost: 15, leader: wounded, in-enemy-camp: 1, in-own-camp: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 5, evil: 5}
  awards: {good: [3, 1, 1], evil: [3, 1, 1]}
---
game: mesbg
title: An empty camp is not captured
scenario: storm-the-camp
armies:
  good: {started: 20, lost: 15, leader: unhurt, in-enemy-camp: 0, in-own-camp: 0}
  evil: {started: 20, lost: 10, leader: unhurt, in-enemy-camp: 0, in-own-camp: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 0, evil: 3}
  awards: {good: [], evil: [3]}
---
game: mesbg
title: Storm the Camp goes on while both forces are above a quarter
scenario: storm-the-camp
armies:
  good: {started: 20, lost: 10, leader: unhurt, in-enemy-camp: 0, in-own-camp: 4}
  evil: {started: 20, lost: 14, leader: unhurt, in-enemy-camp: 0, in-own-camp: 4}
expect:
  ended: false
  winner: none
  totals: {good: 3, evil: 0}
  awards: {good: [3], evil: []}
