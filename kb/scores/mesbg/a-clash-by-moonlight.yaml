game: mesbg
title: The only Hero left scores 5, beside a kill and an unbroken force
note: "The Victory Points are on p. 144."
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 10, leader: wounded, heroes-left: 1, heroes-killed: 2}
  evil: {started: 20, lost: 15, leader: killed, heroes-left: 0, heroes-killed: 3}
expect:
  ended: true
  winner: good
  totals: {good: 12, evil: 1}
  awards: {good: [2, 5, 5], evil: [1]}
  cites: [a-clash-by-moonlight]
---
game: mesbg
title: A Hero each and equal kills score 1 each, and the game is drawn
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 11, leader: wounded, heroes-left: 1, heroes-killed: 2}
  evil: {started: 20, lost: 15, leader: wounded, heroes-left: 1, heroes-killed: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 5, evil: 5}
  awards: {good: [1, 3, 1], evil: [1, 3, 1]}
---
game: mesbg
title: Killing more Heroes scores 3 in place of 1
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 11, leader: unhurt, heroes-left: 1, heroes-killed: 1}
  evil: {started: 20, lost: 15, leader: unhurt, heroes-left: 1, heroes-killed: 2}
expect:
  ended: true
  winner: evil
  totals: {good: 4, evil: 6}
  awards: {good: [3, 1], evil: [3, 3]}
---
game: mesbg
title: With no Hero left on either side, more kills score nothing
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 11, leader: killed, heroes-left: 0, heroes-killed: 3}
  evil: {started: 20, lost: 15, leader: killed, heroes-left: 0, heroes-killed: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 5, evil: 5}
  awards: {good: [2, 3], evil: [2, 3]}
---
game: mesbg
title: A Clash by Moonlight goes on while both forces are above a quarter
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 10, leader: unhurt, heroes-left: 2, heroes-killed: 0}
  evil: {started: 20, lost: 14, leader: unhurt, heroes-left: 2, heroes-killed: 0}
expect:
  ended: false
  winner: none
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
