game: mesbg
title: Domination cannot be scored from four markers
note: "The Scenario has five, and each needs a count (p. 139)."
scenario: domination
armies:
  good: {started: 20, lost: 4, leader: unhurt, near-markers: [2, 0, 1, 0]}
  evil: {started: 20, lost: 15, leader: unhurt, near-markers: [0, 1, 0, 1]}
expect:
  refused: ["needs five counts"]
---
game: mesbg
title: Both sides cannot claim the artefact
note: "There is only one, and it has one bearer (p. 145)."
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 15, leader: unhurt, artefact: own-half}
  evil: {started: 20, lost: 15, leader: unhurt, artefact: enemy-half}
expect:
  refused: ["only one side can carry the artefact"]
---
game: mesbg
title: The two sides cannot control three markers each
note: "Capture and Control has five, and a contested one is neutral (p. 147)."
scenario: capture-and-control
end-roll: 1
armies:
  good: {started: 20, lost: 4, leader: unhurt, markers: 3}
  evil: {started: 20, lost: 12, broken-before: yes, leader: unhurt, markers: 3}
expect:
  refused: ["there are only five markers"]
---
game: mesbg
title: A force whose every survivor is in the enemy camp captures it
note: "Evil has no model in either camp, so Good scores 6. Good is down to a quarter, and Evil scores 3 for Breaking it while unbroken (p. 151)."
scenario: storm-the-camp
armies:
  good: {started: 20, lost: 15, leader: unhurt, in-enemy-camp: 5}
  evil: {started: 20, lost: 4, leader: unhurt, in-enemy-camp: 0, in-own-camp: 0}
expect:
  ended: true
  winner: good
  totals: {good: 6, evil: 3}
---
game: mesbg
title: Two models against one at the objective are twice as many on any reading
note: "Good scores 5, and 3 for Breaking the enemy. Evil's 1 for the wounded leader leaves it a Crushing Victory (pp. 136, 141)."
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 20, lost: 4, leader: wounded, near-objective: 2}
  evil: {started: 20, lost: 12, broken-before: yes, leader: unhurt, near-objective: 1}
expect:
  ended: true
  totals: {good: 8, evil: 1}
  result: {crushing: true}
  open-points: [not multiples-of-zero]
---
game: mesbg
title: An end roll of 3 leaves the game running, whether or not the roll was due
note: "Only a 1 or 2 ends it, so it does not matter that Evil passed its Break Point only this turn (p. 141)."
scenario: hold-ground
end-roll: 3
armies:
  good: {started: 20, lost: 4, leader: unhurt, near-objective: 2}
  evil: {started: 20, lost: 11, broken-before: no, leader: unhurt, near-objective: 2}
expect:
  ended: false
  open-points: [not first-end-roll]
---
game: mesbg
title: An end roll of 7 is refused
note: "The roll is a single D6 (p. 141)."
scenario: hold-ground
end-roll: 7
armies:
  good: {started: 20, lost: 4, leader: unhurt, near-objective: 2}
  evil: {started: 20, lost: 12, broken-before: yes, leader: unhurt, near-objective: 2}
expect:
  refused: ["is a D6"]
