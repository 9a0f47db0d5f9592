game: mesbg
title: Three kills against two score 3, and slaying the other leader 3 more
note: "The Victory Points are on p. 146."
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 10, leader-kills: 3, leader-versus-leader: killed-it}
  evil: {started: 20, lost: 15, leader-kills: 2, leader-versus-leader: wounded-it}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [3, 3, 2], evil: [1]}
  open-points: [contest-kills]
  cites: [contest-of-champions]
---
game: mesbg
title: Leaders with equal kills draw
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 11, leader-kills: 2, leader-versus-leader: wounded-it}
  evil: {started: 20, lost: 15, leader-kills: 2, leader-versus-leader: wounded-it}
expect:
  ended: true
  winner: draw
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
---
game: mesbg
title: One kill against none scores only 3
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 11, leader-kills: 1, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 15, leader-kills: 0, leader-versus-leader: no-harm}
expect:
  ended: true
  winner: good
  totals: {good: 4, evil: 1}
  awards: {good: [3, 1], evil: [1]}
---
game: mesbg
title: Two kills against none score only 5
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 11, leader-kills: 2, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 15, leader-kills: 0, leader-versus-leader: no-harm}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
---
game: mesbg
title: Two kills against one score 5 in place of 3
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 11, leader-kills: 2, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 15, leader-kills: 1, leader-versus-leader: no-harm}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
---
game: mesbg
title: Five kills against two are short of triple, and score 5
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 11, leader-kills: 2, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 15, leader-kills: 5, leader-versus-leader: no-harm}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 6}
  awards: {good: [1], evil: [5, 1]}
---
game: mesbg
title: Three kills against one score 7 in place of 5
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 11, leader-kills: 3, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 15, leader-kills: 1, leader-versus-leader: no-harm}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [7, 1], evil: [1]}
---
game: mesbg
title: Contest of Champions goes on while both forces are above a quarter
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 10, leader-kills: 0, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 14, leader-kills: 0, leader-versus-leader: no-harm}
expect:
  ended: false
  winner: none
  totals: {good: 2, evil: 0}
  awards: {good: [2], evil: []}
