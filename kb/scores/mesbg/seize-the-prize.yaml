game: mesbg
title: Carrying the artefact off ends the game and scores 7
note: "The Victory Points are on p. 145."
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 10, leader: wounded, artefact: off-the-board}
  evil: {started: 20, lost: 11, leader: killed, artefact: none}
expect:
  ended: true
  winner: good
  totals: {good: 12, evil: 1}
  awards: {good: [7, 2, 3], evil: [1]}
  open-points: [seize-ending]
  cites: [seize-the-prize]
---
game: mesbg
title: With the artefact on the ground, two forces at a quarter draw
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 15, leader: wounded, artefact: none}
  evil: {started: 20, lost: 15, leader: wounded, artefact: none}
expect:
  ended: true
  winner: draw
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
  open-points: [seize-ending]
---
game: mesbg
title: The artefact in its bearer's own half scores 3
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 15, leader: unhurt, artefact: own-half}
  evil: {started: 20, lost: 15, leader: unhurt, artefact: none}
expect:
  ended: true
  winner: good
  totals: {good: 4, evil: 1}
  awards: {good: [3, 1], evil: [1]}
---
game: mesbg
title: The artefact in the enemy's half scores 5 in place of 3
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 15, leader: unhurt, artefact: none}
  evil: {started: 20, lost: 15, leader: unhurt, artefact: enemy-half}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 6}
  awards: {good: [1], evil: [5, 1]}
---
game: mesbg
title: One force at a quarter does not end Seize the Prize
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 14, leader: unhurt, artefact: own-half}
  evil: {started: 20, lost: 15, leader: unhurt, artefact: none}
expect:
  ended: false
  winner: none
  totals: {good: 4, evil: 1}
  awards: {good: [3, 1], evil: [1]}
