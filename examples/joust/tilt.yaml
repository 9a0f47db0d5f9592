game: joust
title: A winded knight braces
models:
  ada: {side: red, skill: 2, states: [winded], knacks: [Dogged]}
  bors: {side: blue, seat: 3, vigour: 1, states: [winded], knacks: [Brace]}
play:
  - ada tilts at bors
  - bors uses Brace
  - ada rolls 2 4 for tilt
  - bors tilts at ada
expect:
  plays: {4: illegal 1.3}
  models: {bors: {vigour: 0, removed: false}}
  says: [stays in the saddle]
