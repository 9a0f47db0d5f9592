game: mesbg
title: Three models at the centre against two score 3, beside a kill and an unbroken force
note: "The Victory Points are on p. 141."
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 10, leader: wounded, near-objective: 3}
  evil: {started: 20, lost: 15, broken-before: yes, leader: killed, near-objective: 2}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [3, 2, 3], evil: [1]}
  cites: [hold-ground]
---
game: mesbg
title: Equal numbers of models at the centre score nothing, and the game is drawn
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: wounded, near-objective: 2}
  evil: {started: 20, lost: 15, broken-before: yes, leader: wounded, near-objective: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
---
game: mesbg
title: Two models at the centre against one score 5 in place of 3
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, near-objective: 2}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, near-objective: 1}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
---
game: mesbg
title: Five models at the centre against two are short of triple, and score 5
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, near-objective: 2}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, near-objective: 5}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 6}
  awards: {good: [1], evil: [5, 1]}
---
game: mesbg
title: Three models at the centre against one score 7 in place of 5
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, near-objective: 3}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, near-objective: 1}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [7, 1], evil: [1]}
---
game: mesbg
title: No models at the centre on either side score nothing, and the game goes on
scenario: hold-ground
end-roll: 3
armies:
  good: {started: 20, lost: 10, leader: unhurt, near-objective: 0}
  evil: {started: 20, lost: 14, broken-before: yes, leader: unhurt, near-objective: 0}
expect:
  ended: false
  winner: none
  totals: {good: 3, evil: 0}
  awards: {good: [3], evil: []}
---
game: mesbg
title: The only model at the centre scores 7
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, near-objective: 1}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, near-objective: 0}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [7, 1], evil: [1]}
