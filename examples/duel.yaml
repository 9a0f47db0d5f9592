game: mesbg
title: A captain loses a Duel by one
models:
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 2 1 1, wargear: [sword], contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
play:
  - captain rolls 2 4 for duel
  - troll rolls 1 3 5 for duel
