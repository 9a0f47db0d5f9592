game: mesbg
title: Theoden takes an inner stair, and emerges next turn with half his Move
note: "Example fortress-move, p. 121. The players agreed on the half. He cannot come out in the turn that he goes in."
priority: good
models:
  theoden: {side: good, profile: 6 5/4+ 4 5 2 2 5 3 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - theoden goes inside
  - theoden emerges with 3 inches left
  - end of turn
  - move phase
  - theoden emerges with 3 inches left
  - theoden moves 3.5
  - theoden moves 3
expect:
  plays: {2: illegal, 6: illegal moving-models}
  models: {theoden: {moved: 6, states: [not indoors]}}
  cites: [moving-within-a-fortress]
---
game: mesbg
title: Only a model inside the fortress emerges, with no more than its Move, and it must emerge to go on
priority: good
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [indoors]}
  sentry: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - sentry emerges with 3 inches left
  - guard moves 1
  - guard emerges with 7 inches left
  - guard emerges with 6 inches left
expect:
  plays: {1: illegal moving-within-a-fortress, 2: illegal moving-within-a-fortress, 3: illegal moving-within-a-fortress}
  models: {guard: {moved: 0, states: [not indoors]}}
