game: mesbg
scenario: hold-ground
end-roll: 2
armies:
  good: {started: 30, lost: 12, leader: wounded, near-objective: 7}
  evil: {started: 41, lost: 24, broken-before: yes, leader: killed, near-objective: 3}
