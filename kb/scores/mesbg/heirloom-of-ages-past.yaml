game: mesbg
title: Holding the relic scores 6 in place of 3, beside a kill, an unbroken force and the only banner
note: "The Victory Points are on p. 148."
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 10, leader: wounded, banners: 1, has-relic: yes, near-relic: 3}
  evil: {started: 20, lost: 15, leader: killed, banners: 0, has-relic: no, near-relic: 1}
expect:
  ended: true
  winner: good
  totals: {good: 12, evil: 1}
  awards: {good: [6, 2, 2, 2], evil: [1]}
  cites: [heirloom-of-ages-past]
---
game: mesbg
title: Equal numbers by a dropped relic score nothing, and the game is drawn
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 11, leader: wounded, banners: 1, has-relic: no, near-relic: 2}
  evil: {started: 20, lost: 15, leader: wounded, banners: 1, has-relic: no, near-relic: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 3, evil: 3}
  awards: {good: [1, 1, 1], evil: [1, 1, 1]}
---
game: mesbg
title: More models by a dropped relic score 3
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 11, leader: unhurt, banners: 0, has-relic: no, near-relic: 1}
  evil: {started: 20, lost: 15, leader: unhurt, banners: 0, has-relic: no, near-relic: 2}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 4}
  awards: {good: [1], evil: [3, 1]}
---
game: mesbg
title: Outnumbering the relic's holder scores 3 against its 6
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 11, leader: unhurt, banners: 0, has-relic: yes, near-relic: 1}
  evil: {started: 20, lost: 15, leader: unhurt, banners: 0, has-relic: no, near-relic: 2}
expect:
  ended: true
  winner: good
  totals: {good: 7, evil: 4}
  awards: {good: [6, 1], evil: [3, 1]}
  open-points: [relic-three-points]
---
game: mesbg
title: Heirloom of Ages Past goes on while both forces are above a quarter
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 10, leader: unhurt, banners: 0, has-relic: no, near-relic: 0}
  evil: {started: 20, lost: 14, leader: unhurt, banners: 0, has-relic: no, near-relic: 0}
expect:
  ended: false
  winner: none
  totals: {good: 2, evil: 0}
  awards: {good: [2], evil: []}
