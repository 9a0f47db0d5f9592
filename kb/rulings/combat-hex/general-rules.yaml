game: combat-hex
title: Strategy abilities have an order of their own
note: "Once the defending troll has regenerated, the attacker's Battle Awareness comes too late (3.051)."
models:
  gimli: {side: good, type: hero, ap: 3, abilities: [Battle Awareness 1]}
  troll: {side: evil, wounds: 3/4, ap: 2, abilities: [Regeneration 1]}
play:
  - strategy phase
  - troll uses Regeneration
  - troll rolls 2 for Regeneration
  - gimli uses Battle Awareness
expect:
  plays: {4: illegal 3.051}
  models: {gimli: {ap: 3}}
---
game: combat-hex
title: An archer may shoot into a melee
note: "The orc is engaged with Gimli, which does not protect it (5.04)."
models:
  elf: {side: good, shots: 2, range: 8, distance: {orc: 5}}
  gimli: {side: good, type: hero, kill-zone: [orc]}
  orc: {side: evil, kill-zone: [gimli]}
play:
  - elf shoots orc
expect:
  needs: [elf shooting 2]
  cites: ["5.04"]
---
game: combat-hex
title: A turn and its shot are one action
note: "The elf turned, and then Gimli acted. By the default reading that ended the elf's action, so its shot comes too late (5.08)."
models:
  elf: {side: good, shots: 2, range: 8, at: [4, 4], facing: N}
  gimli: {side: good, type: hero, move: 4, at: [0, 4], facing: N}
  orc: {side: evil, at: [4, 8], facing: N}
play:
  - good action phase
  - elf turns S
  - gimli moves N
  - elf shoots orc
expect:
  plays: {4: illegal 5.08}
  open-points: [action-order]
---
game: combat-hex
title: An idle neighbour stays out of the combat
note: "The goblin stands beside Gimli, but no kill zone links them (6.06), so evil rolls only the orc's die."
models:
  gimli: {side: good, type: hero, attacks: 2, kill-zone: [orc], adjacent: [goblin]}
  orc: {side: evil, attacks: 1, kill-zone: [gimli]}
  goblin: {side: evil, attacks: 1}
play:
  - combat phase
expect:
  needs: [good combat 2, evil combat 1]
  cites: ["6.06"]
---
game: combat-hex
title: A free attack is rolled with the figure on the base
note: "Gimli strikes from behind and above, but a free attack has only his printed 2 dice (6.27)."
models:
  gimli: {side: good, type: hero, attacks: 2, kill-zone: [orc], elevated: true}
  orc: {side: evil}
play:
  - orc disengages
expect:
  needs: [good combat 2]
  cites: ["6.27"]
---
game: combat-hex
title: An ability that is always in force cannot be activated
note: "Terrifying names no moment for its use, so there is nothing to declare (8.082)."
models:
  troll: {side: evil, attacks: 3, ap: 2, abilities: [Terrifying], kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, kill-zone: [troll]}
play:
  - combat phase
  - troll uses Terrifying
expect:
  plays: {2: illegal 8.082}
  needs: [good combat 2, evil combat 3]
---
game: combat-hex
title: Frodo wins his struggle and is caught by a Ringwraith that fights as usual
note: "The 5 beats the 2 (9.04). The Ringwraith already faces him, and rolls its 2 dice (9.09)."
models:
  frodo: {side: good, type: hero, name: Frodo, attacks: 1, states: [wearing-ring], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, name: Ringwraith, attacks: 2, kill-zone: [frodo]}
play:
  - good action phase
  - frodo rolls 5 2 for struggle
  - combat phase
expect:
  needs: [good combat 1, evil combat 2]
  cites: ["9.04", "9.09"]
---
game: combat-hex
title: Frodo cannot move before his struggle is rolled
note: "The roll comes before his action (9.02), so the move has to wait for it."
models:
  frodo: {side: good, type: hero, name: Frodo, move: 4, states: [wearing-ring], at: [4, 4], facing: N}
play:
  - good action phase
  - frodo moves N
expect:
  plays: {2: unreached}
  needs: [frodo struggle 2]
