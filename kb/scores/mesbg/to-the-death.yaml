game: mesbg
title: A kill, an unbroken force and the only banner each replace a lower award
note: "The Victory Points are on p. 140."
scenario: to-the-death
armies:
  good: {started: 20, lost: 10, leader: wounded, banners: 1}
  evil: {started: 20, lost: 15, leader: killed, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 12, evil: 1}
  awards: {good: [3, 5, 2, 2], evil: [1]}
  cites: [to-the-death]
---
game: mesbg
title: Two forces cut to a quarter, each with a banner, draw
scenario: to-the-death
armies:
  good: {started: 20, lost: 15, leader: wounded, banners: 1}
  evil: {started: 20, lost: 15, leader: wounded, banners: 1}
expect:
  ended: true
  winner: draw
  totals: {good: 7, evil: 7}
  awards: {good: [1, 3, 1, 2], evil: [1, 3, 1, 2]}
---
game: mesbg
title: With no banners left, the 2 points for a quarter win the game
scenario: to-the-death
armies:
  good: {started: 20, lost: 15, leader: unhurt, banners: 0}
  evil: {started: 20, lost: 14, leader: unhurt, banners: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 3, evil: 5}
  awards: {good: [3], evil: [3, 2]}
---
game: mesbg
title: To the Death! goes on while both forces are above a quarter
scenario: to-the-death
armies:
  good: {started: 20, lost: 10, leader: unhurt, banners: 2}
  evil: {started: 20, lost: 14, leader: unhurt, banners: 1}
expect:
  ended: false
  winner: none
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
