game: mesbg
title: Each secret objective met in full scores 3 in place of 1
note: "The Victory Points are on p. 150."
scenario: fog-of-war
end-roll: 2
armies:
  good: {started: 20, lost: 10, own-hero: unhurt, target-hero: killed, in-terrain: 1, enemies-in-terrain: 0}
  evil: {started: 20, lost: 11, broken-before: yes, own-hero: killed, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
expect:
  ended: true
  winner: good
  totals: {good: 12, evil: 0}
  awards: {good: [3, 3, 3, 3], evil: []}
  cites: [fog-of-war]
---
game: mesbg
title: Each secret objective half met scores 1, and the game is drawn
scenario: fog-of-war
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, own-hero: wounded, target-hero: wounded, in-terrain: 2, enemies-in-terrain: 1}
  evil: {started: 20, lost: 11, broken-before: yes, own-hero: wounded, target-hero: wounded, in-terrain: 3, enemies-in-terrain: 2}
expect:
  ended: true
  winner: draw
  totals: {good: 4, evil: 4}
  awards: {good: [1, 1, 1, 1], evil: [1, 1, 1, 1]}
---
game: mesbg
title: A noted Hero that fled is not alive, and level numbers in the terrain score nothing
scenario: fog-of-war
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, own-hero: fled, target-hero: unhurt, in-terrain: 2, enemies-in-terrain: 2}
  evil: {started: 20, lost: 11, broken-before: yes, own-hero: wounded-by-mishap, target-hero: fled, in-terrain: 0, enemies-in-terrain: 1}
expect:
  ended: true
  winner: evil
  totals: {good: 1, evil: 5}
  awards: {good: [1], evil: [1, 3, 1]}
---
game: mesbg
title: A noted Hero that was healed has still suffered a Wound
scenario: fog-of-war
end-roll: 2
armies:
  good: {started: 20, lost: 11, broken-before: yes, own-hero: healed, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
  evil: {started: 20, lost: 11, broken-before: yes, own-hero: unhurt, target-hero: healed, in-terrain: 0, enemies-in-terrain: 0}
expect:
  ended: true
  winner: evil
  totals: {good: 2, evil: 5}
  awards: {good: [1, 1], evil: [3, 1, 1]}
  open-points: [leader-wounded]
---
game: mesbg
title: If only standing Wounds count, a healed Hero is unwounded
scenario: fog-of-war
end-roll: 2
readings: {leader-wounded: B}
armies:
  good: {started: 20, lost: 11, broken-before: yes, own-hero: healed, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
  evil: {started: 20, lost: 11, broken-before: yes, own-hero: unhurt, target-hero: healed, in-terrain: 0, enemies-in-terrain: 0}
expect:
  ended: true
  winner: draw
  totals: {good: 4, evil: 4}
  awards: {good: [3, 1], evil: [3, 1]}
---
game: mesbg
title: Fog of War goes on after an end roll of 3
scenario: fog-of-war
end-roll: 3
armies:
  good: {started: 20, lost: 10, own-hero: unhurt, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
  evil: {started: 20, lost: 15, broken-before: yes, own-hero: unhurt, target-hero: unhurt, in-terrain: 0, enemies-in-terrain: 0}
expect:
  ended: false
  winner: none
  totals: {good: 6, evil: 3}
  awards: {good: [3, 3], evil: [3]}
