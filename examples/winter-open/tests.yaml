title: Outflanking two enemies is one extra attack
models:
  aragorn: {side: good, type: hero, attacks: 3, kill-zone: [orc1, orc2]}
  orc1: {side: evil}
  orc2: {side: evil}
play:
  - combat phase
expect:
  needs: [good combat 4]
---
title: Shield Wall turns a 3 aside
attacker: evil
models:
  guard: {side: good, attacks: 1, toughness: 3, wounds: 1, ap: 1, abilities: [Shield Wall 1], kill-zone: [orc]}
  orc: {side: evil, attacks: 1, kill-zone: [guard]}
play:
  - given evil scored 1 hit
  - given good scored 0 hits
  - evil rolls 3 for damage
  - guard uses Shield Wall
  - evil assigns 3 to guard
expect:
  plays: {5: illegal 6.17 shield-wall}
  models: {guard: {wounds: 1, ap: 0}}
