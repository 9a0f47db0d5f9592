game: mesbg
title: Three escaped models against two score 3, beside a kill and an unbroken force
note: "The Victory Points are on p. 143."
scenario: reconnoitre
armies:
  good: {started: 20, lost: 10, leader: wounded, escaped: 3}
  evil: {started: 20, lost: 15, leader: killed, escaped: 2}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [3, 2, 3], evil: [1]}
  cites: [reconnoitre]
---
game: mesbg
title: Equal numbers of escaped models score nothing, and the game is drawn
scenario: reconnoitre
armies:
  good: {started: 20, lost: 11, leader: wounded, escaped: 2}
  evil: {started: 20, lost: 15, leader: wounded, escaped: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
---
game: mesbg
title: Two escaped models against one score 5 in place of 3
scenario: reconnoitre
armies:
  good: {started: 20, lost: 11, leader: unhurt, escaped: 2}
  evil: {started: 20, lost: 15, leader: unhurt, escaped: 1}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
---
game: mesbg
title: Five escaped models against two are short of triple, and score 5
scenario: reconnoitre
armies:
  good: {started: 20, lost: 11, leader: unhurt, escaped: 2}
  evil: {started: 20, lost: 15, leader: unhurt, escaped: 5}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 6}
  awards: {good: [1], evil: [5, 1]}
---
game: mesbg
title: Three escaped models against one score 7 in place of 5
scenario: reconnoitre
armies:
  good: {started: 20, lost: 11, leader: unhurt, escaped: 3}
  evil: {started: 20, lost: 15, leader: unhurt, escaped: 1}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [7, 1], evil: [1]}
---
game: mesbg
title: No escaped models on either side score nothing, and the game goes on
scenario: reconnoitre
armies:
  good: {started: 20, lost: 10, leader: unhurt, escaped: 0}
  evil: {started: 20, lost: 14, leader: unhurt, escaped: 0}
expect:
  ended: false
  winner: none
  totals: {good: 3, evil: 0}
  awards: {good: [3], evil: []}
---
game: mesbg
title: One escaped model against none scores only 3
scenario: reconnoitre
armies:
  good: {started: 20, lost: 11, leader: unhurt, escaped: 1}
  evil: {started: 20, lost: 15, leader: unhurt, escaped: 0}
expect:
  ended: true
  winner: good
  totals: {good: 4, evil: 1}
  awards: {good: [3, 1], evil: [1]}
---
game: mesbg
title: Two escaped models against none score only 5
scenario: reconnoitre
armies:
  good: {started: 20, lost: 11, leader: unhurt, escaped: 2}
  evil: {started: 20, lost: 15, leader: unhurt, escaped: 0}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
