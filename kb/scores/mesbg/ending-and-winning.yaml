game: mesbg
title: A force of 50 is unbroken at 25 losses, so no roll ends the game
note: "Example break-even, p. 54."
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 50, lost: 25, leader: unhurt, markers: 0}
expect:
  ended: false
  winner: none
  totals: {good: 0, evil: 0}
  awards: {good: [], evil: []}
---
game: mesbg
title: A force of 50 is Broken at 26 losses, and a 1 ends the game
note: "Example break-even, p. 54."
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 50, lost: 26, broken-before: yes, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: good
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
---
game: mesbg
title: A force of 13 is Broken at 7 losses and not at 6
note: "Example break-odd, p. 54."
scenario: capture-and-control
end-roll: 2
armies:
  good: {started: 13, lost: 6, leader: unhurt, markers: 0}
  evil: {started: 13, lost: 7, broken-before: yes, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: good
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
---
game: mesbg
title: Thirty models that have lost 16 are Broken, and a 6 plays on
note: "Example broken, p. 55."
scenario: capture-and-control
end-roll: 6
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 30, left: 14, broken-before: yes, leader: unhurt, markers: 0}
expect:
  ended: false
  winner: none
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
---
game: mesbg
title: No end roll is due in the turn in which a force passes its Break Point
scenario: capture-and-control
end-roll: 2
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 11, broken-before: no, leader: unhurt, markers: 0}
expect:
  ended: false
  winner: none
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
  open-points: [first-end-roll]
---
game: mesbg
title: That turn needs no end roll to be stated
scenario: capture-and-control
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 11, broken-before: no, leader: unhurt, markers: 0}
expect:
  ended: false
  winner: none
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
---
game: mesbg
title: A 3 in that turn plays on under either reading
scenario: capture-and-control
end-roll: 3
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 11, broken-before: no, leader: unhurt, markers: 0}
expect:
  ended: false
  winner: none
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
---
game: mesbg
title: Read the other way, a 2 in that turn ends the game
scenario: capture-and-control
end-roll: 2
readings: {first-end-roll: B}
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 11, broken-before: no, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: good
  totals: {good: 1, evil: 0}
  awards: {good: [1], evil: []}
---
game: mesbg
title: The end roll is asked for once a force is Broken
scenario: capture-and-control
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 11, broken-before: yes, leader: unhurt, markers: 0}
expect:
  ended: none
  needs: [end-roll]
---
game: mesbg
title: A force cut to a quarter at a stroke counts as Broken
scenario: to-the-death
armies:
  good: {started: 20, lost: 0, leader: unhurt, banners: 0}
  evil: {started: 20, lost: 15, broken-before: no, leader: unhurt, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 7, evil: 0}
  awards: {good: [5, 2], evil: []}
  open-points: [broken-at-game-end]
---
game: mesbg
title: If a force Breaks only as a turn begins, that one does not
scenario: to-the-death
readings: {broken-at-game-end: B}
armies:
  good: {started: 20, lost: 0, leader: unhurt, banners: 0}
  evil: {started: 20, lost: 15, broken-before: no, leader: unhurt, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 2, evil: 0}
  awards: {good: [2], evil: []}
---
game: mesbg
title: Six models left of 21 are more than a quarter
scenario: to-the-death
armies:
  good: {started: 20, lost: 0, leader: unhurt, banners: 0}
  evil: {started: 21, lost: 15, leader: unhurt, banners: 0}
expect:
  ended: false
  winner: none
  totals: {good: 5, evil: 0}
  awards: {good: [5], evil: []}
  open-points: [quarter-count]
---
game: mesbg
title: Five models left of 21 are under a quarter
scenario: to-the-death
armies:
  good: {started: 20, lost: 0, leader: unhurt, banners: 0}
  evil: {started: 21, lost: 16, left: 5, leader: unhurt, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 7, evil: 0}
  awards: {good: [5, 2], evil: []}
---
game: mesbg
title: Six models left of 20 are more than a quarter however it is rounded
scenario: to-the-death
armies:
  good: {started: 20, lost: 0, leader: unhurt, banners: 0}
  evil: {started: 20, lost: 14, leader: unhurt, banners: 0}
expect:
  ended: false
  winner: none
  totals: {good: 5, evil: 0}
  awards: {good: [5], evil: []}
---
game: mesbg
title: Double the Victory Points is a Crushing Victory
note: "See p. 136."
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, markers: 2}
  evil: {started: 20, lost: 11, broken-before: yes, leader: wounded, markers: 1}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 3}
  awards: {good: [4, 1, 1], evil: [2, 1]}
  result: {crushing: true}
  cites: [objectives]
---
game: mesbg
title: One point short of double is an ordinary win
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, markers: 2}
  evil: {started: 20, lost: 11, broken-before: yes, leader: unhurt, markers: 1}
expect:
  ended: true
  winner: good
  totals: {good: 5, evil: 3}
  awards: {good: [4, 1], evil: [2, 1]}
  result: {crushing: false}
---
game: mesbg
title: One point against none is a Crushing Victory
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 0, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 0, evil: 1}
  awards: {good: [], evil: [1]}
  result: {crushing: true}
  open-points: [multiples-of-zero]
---
game: mesbg
title: Two points against one are a Crushing Victory under any reading
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 11, broken-before: yes, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 11, broken-before: yes, leader: killed, markers: 0}
expect:
  ended: true
  winner: good
  totals: {good: 2, evil: 1}
  awards: {good: [1, 1], evil: [1]}
  result: {crushing: true}
---
game: mesbg
title: A lead in a game that goes on is no victory
scenario: capture-and-control
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 4}
  evil: {started: 20, lost: 0, leader: unhurt, markers: 1}
expect:
  ended: false
  winner: none
  totals: {good: 8, evil: 2}
  awards: {good: [8], evil: [2]}
  result: {crushing: false}
---
game: mesbg
title: A game that is stopped for time is scored as it stands
scenario: capture-and-control
time-called: yes
armies:
  good: {started: 20, lost: 0, leader: unhurt, markers: 0}
  evil: {started: 20, lost: 0, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: draw
  totals: {good: 0, evil: 0}
  awards: {good: [], evil: []}
  result: {crushing: false}
  cites: [time-limit]
---
game: mesbg
title: A force that is wiped out loses although it is ahead
note: "See p. 136."
scenario: capture-and-control
armies:
  good: {started: 20, lost: 19, leader: wounded, markers: 0}
  evil: {started: 20, lost: 20, leader: killed, markers: 3}
expect:
  ended: true
  winner: good
  totals: {good: 2, evil: 8}
  awards: {good: [1, 1], evil: [6, 1, 1]}
  result: {crushing: false}
  cites: [sudden-death]
  open-points: [sudden-death-clash]
---
game: mesbg
title: A force that is wiped out loses although it is level
scenario: capture-and-control
armies:
  good: {started: 20, lost: 20, leader: killed, markers: 0}
  evil: {started: 20, lost: 19, leader: killed, markers: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 2, evil: 2}
  awards: {good: [1, 1], evil: [1, 1]}
  open-points: [sudden-death-clash]
---
game: mesbg
title: A force that is wiped out a point behind loses under any reading
scenario: capture-and-control
armies:
  good: {started: 20, lost: 20, leader: killed, markers: 0}
  evil: {started: 20, lost: 19, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 2}
  awards: {good: [1], evil: [1, 1]}
---
game: mesbg
title: A last model keeps a force in the game
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 19, broken-before: yes, leader: unhurt, markers: 3}
  evil: {started: 20, lost: 0, leader: unhurt, markers: 0}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 1}
  awards: {good: [6], evil: [1]}
---
game: mesbg
title: Two forces wiped out end the game with no roll, and the Victory Points decide
scenario: capture-and-control
armies:
  good: {started: 20, lost: 20, leader: killed, markers: 1}
  evil: {started: 20, lost: 20, leader: killed, markers: 0}
expect:
  ended: true
  winner: good
  totals: {good: 4, evil: 2}
  awards: {good: [2, 1, 1], evil: [1, 1]}
---
game: mesbg
title: A force of one model can be scored
scenario: to-the-death
armies:
  good: {started: 1, lost: 0, leader: unhurt, banners: 0}
  evil: {started: 1, lost: 1, leader: killed, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 10, evil: 0}
  awards: {good: [3, 5, 2], evil: []}
---
game: mesbg
title: A leader that fled is killed, and one that was healed is wounded
scenario: to-the-death
time-called: yes
armies:
  good: {started: 20, lost: 1, leader: healed, banners: 0}
  evil: {started: 20, lost: 1, leader: fled, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 3, evil: 1}
  awards: {good: [3], evil: [1]}
  open-points: [leader-wounded]
---
game: mesbg
title: A mishap to a leader counts as the enemy's doing
scenario: to-the-death
time-called: yes
armies:
  good: {started: 20, lost: 1, leader: wounded-by-mishap, banners: 0}
  evil: {started: 20, lost: 1, leader: killed-by-mishap, banners: 0}
expect:
  ended: true
  winner: good
  totals: {good: 3, evil: 1}
  awards: {good: [3], evil: [1]}
  open-points: [leader-wounded]
---
game: mesbg
title: If only the enemy's lasting harm counts, flight and healed Wounds score nothing
scenario: to-the-death
time-called: yes
readings: {leader-wounded: B}
armies:
  good: {started: 20, lost: 1, leader: healed, banners: 0}
  evil: {started: 20, lost: 1, leader: fled, banners: 0}
expect:
  ended: true
  winner: draw
  totals: {good: 0, evil: 0}
  awards: {good: [], evil: []}
---
game: mesbg
title: A count that is missing is asked for
scenario: to-the-death
armies:
  good: {started: 20, lost: 0, banners: 0}
  evil: {started: 20, lost: 15, leader: unhurt, banners: 0}
expect:
  ended: true
  winner: none
  needs: [good leader]
