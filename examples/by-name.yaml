game: mesbg
models:
  aldor: {options: [shield], wounds: 1, contact: [raider]}
  raider: {name: Bog Raider}
play:
  - aldor rolls 2 3 for duel
  - raider rolls 6 for duel
