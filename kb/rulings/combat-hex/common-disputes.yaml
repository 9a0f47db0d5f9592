# The disputes that `serve` offers to start from. They give no figures, so that each is asked for when a rule needs it.
game: combat-hex
title: Ward
note: The foe has Berserker. If another ability is in dispute, change it under "The table".
models:
  warder: {side: good, abilities: [Ward], kill-zone: [foe]}
  foe: {side: evil, abilities: [Berserker], kill-zone: [warder]}
play:
  - combat phase
expect:
  needs: []
---
game: combat-hex
title: Leaving a kill zone
note: The two face each other. Change that, or place them on the board, under "The table".
models:
  mover: {side: good, kill-zone: [foe]}
  foe: {side: evil, kill-zone: [mover]}
play:
  - good action phase
expect:
  says: [action phase begins]
---
game: combat-hex
title: A shot
note: Give the archer its shots and range under "The table". Sight is assumed, unless you place the models on the board.
models:
  archer: {side: good}
  mark: {side: evil}
play:
  - good action phase
expect:
  says: [action phase begins]
---
game: combat-hex
title: A combat
note: The two face each other. Add any others, and their abilities, under "The table".
models:
  fighter: {side: good, kill-zone: [foe]}
  foe: {side: evil, kill-zone: [fighter]}
play:
  - combat phase
expect:
  needs: []
