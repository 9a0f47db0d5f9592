game: mesbg
title: Each marker controlled is worth 2
note: "The Victory Points are on p. 147."
scenario: capture-and-control
end-roll: 2
armies:
  good: {started: 20, lost: 10, leader: unhurt, markers: 4}
  evil: {started: 20, lost: 11, broken-before: yes, leader: wounded, markers: 1}
expect:
  ended: true
  winner: good
  totals: {good: 10, evil: 2}
  awards: {good: [8, 1, 1], evil: [2]}
  cites: [capture-and-control]
---
game: mesbg
title: Two markers each and a neutral one are a draw
scenario: capture-and-control
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: wounded, markers: 2}
  evil: {started: 20, lost: 11, broken-before: yes, leader: wounded, markers: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 6, evil: 6}
  awards: {good: [4, 1, 1], evil: [4, 1, 1]}
---
game: mesbg
title: No award is replaced here, so a kill and an unbroken force add nothing
scenario: capture-and-control
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: killed, markers: 0}
  evil: {started: 20, lost: 10, leader: wounded, markers: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 2}
  awards: {good: [1], evil: [1, 1]}
---
game: mesbg
title: Capture and Control goes on after an end roll of 3
scenario: capture-and-control
end-roll: 3
armies:
  good: {started: 20, lost: 10, leader: unhurt, markers: 5}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, markers: 0}
expect:
  ended: false
  winner: none
  totals: {good: 11, evil: 0}
  awards: {good: [10, 1], evil: []}
