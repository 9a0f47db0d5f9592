game: mesbg
title: A marker held alone is worth 2, and one where the enemy is outnumbered 1
note: "The Victory Points are on p. 139."
scenario: domination
armies:
  good: {started: 20, lost: 10, leader: unhurt, near-markers: [1, 0, 2, 1, 4]}
  evil: {started: 20, lost: 15, leader: wounded, near-markers: [0, 3, 1, 2, 0]}
expect:
  ended: true
  winner: good
  totals: {good: 7, evil: 3}
  awards: {good: [4, 1, 1, 1], evil: [2, 1]}
  cites: [domination]
---
game: mesbg
title: Level markers score nothing, and a dead leader is worth no more than a wounded one
scenario: domination
armies:
  good: {started: 20, lost: 11, leader: wounded, near-markers: [2, 0, 1, 0, 0]}
  evil: {started: 20, lost: 15, leader: killed, near-markers: [2, 0, 1, 0, 0]}
expect:
  ended: true
  winner: draw
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
---
game: mesbg
title: Clearing the enemy from every marker replaces each 1 with a 2
scenario: domination
armies:
  good: {started: 20, lost: 15, leader: unhurt, near-markers: [0, 0, 0, 0, 0]}
  evil: {started: 20, lost: 11, leader: unhurt, near-markers: [1, 1, 1, 1, 1]}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 11}
  awards: {good: [1], evil: [10, 1]}
---
game: mesbg
title: Domination goes on while both forces are above a quarter
scenario: domination
armies:
  good: {started: 20, lost: 10, leader: unhurt, near-markers: [3, 3, 0, 0, 0]}
  evil: {started: 20, lost: 14, leader: unhurt, near-markers: [2, 1, 0, 0, 0]}
expect:
  ended: false
  winner: none
  totals: {good: 3, evil: 0}
  awards: {good: [2, 1], evil: []}
