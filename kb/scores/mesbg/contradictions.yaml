game: mesbg
title: More models at the objective than are left is refused
scenario: hold-ground
end-roll: 1
armies:
  good: {started: 20, lost: 18, broken-before: yes, leader: unhurt, near-objective: 3}
  evil: {started: 20, lost: 4, leader: unhurt, near-objective: 1}
expect:
  refused: ["cannot be more than the 2 models"]
---
game: mesbg
title: A riderless mount may stand at the objective beside every survivor
scenario: hold-ground
end-roll: 1
armies:
  good: {started: 20, lost: 18, broken-before: yes, leader: unhurt, near-objective: 3, loose-mounts: 1}
  evil: {started: 20, lost: 4, leader: unhurt, near-objective: 1}
expect:
  ended: true
  totals: {good: 7, evil: 3}
---
game: mesbg
title: A force that is not past its Break Point was not Broken before
scenario: hold-ground
end-roll: 1
armies:
  good: {started: 20, lost: 10, broken-before: yes, leader: unhurt, near-objective: 3}
  evil: {started: 20, lost: 4, leader: unhurt, near-objective: 1}
expect:
  refused: ["cannot have been Broken"]
---
game: mesbg
title: A leader is not killed in a force that has lost nobody
scenario: hold-ground
end-roll: 1
armies:
  good: {started: 20, lost: 18, broken-before: yes, leader: unhurt, near-objective: 2}
  evil: {started: 20, lost: 0, leader: killed, near-objective: 1}
expect:
  refused: ["has lost no models"]
---
game: mesbg
title: A leader is not alive in a force that is wiped out
scenario: hold-ground
end-roll: 1
armies:
  good: {started: 20, lost: 20, broken-before: yes, leader: unhurt, near-objective: 0}
  evil: {started: 20, lost: 4, leader: unhurt, near-objective: 1}
expect:
  refused: ["has no models left"]
---
game: mesbg
title: More models at a marker than are left is refused
scenario: domination
armies:
  good: {started: 20, lost: 18, leader: unhurt, near-markers: [3, 0, 0, 0, 0]}
  evil: {started: 20, lost: 4, leader: unhurt, near-markers: [0, 0, 0, 0, 0]}
expect:
  refused: ["cannot be more"]
---
game: mesbg
title: Two models cannot be near all five markers
scenario: domination
armies:
  good: {started: 20, lost: 18, leader: unhurt, near-markers: [2, 2, 1, 1, 1]}
  evil: {started: 20, lost: 4, leader: unhurt, near-markers: [0, 0, 0, 0, 0]}
expect:
  refused: ["cannot cover"]
---
game: mesbg
title: A model that is counted at two markers is taken to have a very large base
scenario: domination
armies:
  good: {started: 20, lost: 18, leader: unhurt, near-markers: [2, 1, 0, 0, 0]}
  evil: {started: 20, lost: 4, leader: unhurt, near-markers: [0, 0, 0, 0, 0]}
expect:
  ended: true
  says: ["near two markers"]
---
game: mesbg
title: More banners than models is refused
scenario: to-the-death
armies:
  good: {started: 20, lost: 18, leader: unhurt, banners: 3}
  evil: {started: 20, lost: 4, leader: unhurt, banners: 0}
expect:
  refused: ["`banners` (3)"]
---
game: mesbg
title: More Heroes than models is refused
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 18, leader: unhurt, heroes-left: 3, heroes-killed: 0}
  evil: {started: 20, lost: 4, leader: unhurt, heroes-left: 1, heroes-killed: 0}
expect:
  refused: ["`heroes-left` (3)"]
---
game: mesbg
title: A living leader is a Hero left
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 18, leader: unhurt, heroes-left: 0, heroes-killed: 0}
  evil: {started: 20, lost: 4, leader: unhurt, heroes-left: 1, heroes-killed: 0}
expect:
  refused: ["leader is alive"]
---
game: mesbg
title: More Heroes killed than the enemy lost is refused
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 18, leader: unhurt, heroes-left: 1, heroes-killed: 5}
  evil: {started: 20, lost: 4, leader: unhurt, heroes-left: 1, heroes-killed: 0}
expect:
  refused: ["the 4 models that evil lost"]
---
game: mesbg
title: A killed leader is a Hero killed
scenario: a-clash-by-moonlight
armies:
  good: {started: 20, lost: 18, leader: killed, heroes-left: 1, heroes-killed: 0}
  evil: {started: 20, lost: 4, leader: unhurt, heroes-left: 1, heroes-killed: 0}
expect:
  refused: ["leader was killed"]
---
game: mesbg
title: A force that is wiped out carries no artefact
scenario: seize-the-prize
armies:
  good: {started: 20, lost: 20, leader: killed, artefact: own-half}
  evil: {started: 20, lost: 4, leader: unhurt, artefact: none}
expect:
  refused: ["to carry the artefact"]
---
game: mesbg
title: A leader cannot kill more than every enemy and mount
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 18, leader-kills: 41, leader-versus-leader: no-harm}
  evil: {started: 20, lost: 4, leader-kills: 0, leader-versus-leader: no-harm}
expect:
  refused: ["and their mounts"]
---
game: mesbg
title: A leader has not killed its rival if the enemy lost nobody
scenario: contest-of-champions
armies:
  good: {started: 20, lost: 18, leader-kills: 1, leader-versus-leader: killed-it}
  evil: {started: 20, lost: 0, leader-kills: 0, leader-versus-leader: no-harm}
expect:
  refused: ["has lost no models"]
---
game: mesbg
title: More models near the relic than are left is refused
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 18, leader: unhurt, banners: 0, has-relic: no, near-relic: 3}
  evil: {started: 20, lost: 4, leader: unhurt, banners: 0, has-relic: no, near-relic: 0}
expect:
  refused: ["`near-relic` (3)"]
---
game: mesbg
title: A force that is wiped out holds no relic
scenario: heirloom-of-ages-past
armies:
  good: {started: 20, lost: 20, leader: killed, banners: 0, has-relic: yes, near-relic: 0}
  evil: {started: 20, lost: 4, leader: unhurt, banners: 0, has-relic: no, near-relic: 0}
expect:
  refused: ["to hold the relic"]
---
game: mesbg
title: More models in the noted terrain than are left is refused
scenario: fog-of-war
end-roll: 1
armies:
  good: {started: 20, lost: 18, broken-before: yes, own-hero: unhurt, target-hero: unhurt, in-terrain: 3, enemies-in-terrain: 0}
  evil: {started: 20, lost: 4, own-hero: unhurt, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
expect:
  refused: ["`in-terrain` (3)"]
---
game: mesbg
title: More enemies in the noted terrain than are left is refused
scenario: fog-of-war
end-roll: 1
armies:
  good: {started: 20, lost: 18, broken-before: yes, own-hero: unhurt, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 17}
  evil: {started: 20, lost: 4, own-hero: unhurt, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
expect:
  refused: ["`enemies-in-terrain` (17)"]
---
game: mesbg
title: No model is in both camps
scenario: storm-the-camp
armies:
  good: {started: 20, lost: 18, leader: unhurt, in-enemy-camp: 2, in-own-camp: 1}
  evil: {started: 20, lost: 4, leader: unhurt, in-enemy-camp: 0, in-own-camp: 0}
expect:
  refused: ["cannot be more"]
