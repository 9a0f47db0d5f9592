game: mesbg
title: Three Wounds tallied against two score 3, beside a kill and an unbroken force
note: "The Victory Points are on p. 142."
scenario: lords-of-battle
end-roll: 2
armies:
  good: {started: 20, lost: 10, leader: wounded, wound-tally: 3}
  evil: {started: 20, lost: 15, broken-before: yes, leader: killed, wound-tally: 2}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [3, 2, 3], evil: [1]}
  cites: [lords-of-battle]
---
game: mesbg
title: Equal numbers of Wounds tallied score nothing, and the game is drawn
scenario: lords-of-battle
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: wounded, wound-tally: 2}
  evil: {started: 20, lost: 15, broken-before: yes, leader: wounded, wound-tally: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
---
game: mesbg
title: Two Wounds tallied against one score 5 in place of 3
scenario: lords-of-battle
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, wound-tally: 2}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, wound-tally: 1}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [5, 1], evil: [1]}
---
game: mesbg
title: Five Wounds tallied against two are short of triple, and score 5
scenario: lords-of-battle
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, wound-tally: 2}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, wound-tally: 5}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 6}
  awards: {good: [1], evil: [5, 1]}
---
game: mesbg
title: Three Wounds tallied against one score 7 in place of 5
scenario: lords-of-battle
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, wound-tally: 3}
  evil: {started: 20, lost: 15, broken-before: yes, leader: unhurt, wound-tally: 1}
expect:
  ended: true
  winner: good
  totals: {good: 8, evil: 1}
  awards: {good: [7, 1], evil: [1]}
---
game: mesbg
title: No Wounds tallied on either side score nothing, and the game goes on
scenario: lords-of-battle
end-roll: 3
armies:
  good: {started: 20, lost: 10, leader: unhurt, wound-tally: 0}
  evil: {started: 20, lost: 14, broken-before: yes, leader: unhurt, wound-tally: 0}
expect:
  ended: false
  winner: none
  totals: {good: 3, evil: 0}
  awards: {good: [3], evil: []}
---
game: mesbg
title: A Tally of 1 against nothing counts as triple
scenario: lords-of-battle
time-called: yes
armies:
  good: {started: 20, lost: 0, leader: unhurt, wound-tally: 1}
  evil: {started: 20, lost: 1, leader: unhurt, wound-tally: 0}
expect:
  ended: true
  winner: good
  totals: {good: 7, evil: 0}
  awards: {good: [7], evil: []}
  open-points: [multiples-of-zero]
---
game: mesbg
title: Clearing the board scores 7 with a Tally that is barely higher
scenario: lords-of-battle
armies:
  good: {started: 20, lost: 19, broken-before: yes, leader: unhurt, wound-tally: 21}
  evil: {started: 20, lost: 20, broken-before: yes, leader: killed, wound-tally: 20}
expect:
  ended: true
  winner: good
  totals: {good: 10, evil: 1}
  awards: {good: [7, 2, 1], evil: [1]}
  open-points: [wound-tally]
