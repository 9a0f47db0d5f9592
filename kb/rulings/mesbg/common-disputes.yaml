# The disputes that `serve` offers to start from. They give no figures, so that each is asked for when a rule needs it.
game: mesbg
title: A contested Fight
note: Both are Heroes with plain hand weapons. Change that, or add others, under "The table".
models:
  champion: {side: good, type: hero, contact: [foe]}
  foe: {side: evil, type: hero}
play:
  - fight phase
expect:
  needs: []
---
game: mesbg
title: A shot with a bow
note: The archer has a bow. Change it, or add what is In The Way, under "The table".
models:
  archer: {side: good, wargear: [bow]}
  mark: {side: evil}
play:
  - shoot phase
expect:
  says: [the shoot phase begins]
---
game: mesbg
title: A Charge
note: Give the two their special rules, such as Terror, and their distance under "The table".
models:
  charger: {side: good}
  foe: {side: evil}
play:
  - move phase
expect:
  says: [the move phase begins]
