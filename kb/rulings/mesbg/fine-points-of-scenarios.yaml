game: mesbg
title: A Compelled model cannot be walked off the board
note: "Escaping is its own player's choice, and the power gives the caster only a half move (pp. 97, 143)."
scenario: reconnoitre
turn: 5
priority: evil
models:
  shaman: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1, powers: {Compel: {cast: 4, range: 12}}, distance: {tom: 8}}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - shaman casts Compel on tom with 1 Will
  - shaman rolls 5 for cast
  - tom escapes
expect:
  plays: {3: illegal scenario-special-rules}
  models: {tom: {states: [not escaped]}}
---
game: mesbg
title: A model that has escaped cannot come back among the Reinforcements
note: "Only a model that is still waiting to arrive may move on from the edge (pp. 33, 136)."
scenario: narrative-play
models:
  runner: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [off-table, escaped]}
  late: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [off-table]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - runner arrives
  - late arrives
expect:
  plays: {2: illegal scenario-special-rules}
  models: {runner: {states: [off-table]}, late: {states: [not off-table]}}
---
game: mesbg
title: A 3 and then a 1 is Hold Ground, with one marker at the centre
note: "A first die of 3 is still on the first table. The players place no markers of their own (pp. 137, 141)."
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - good rolls 3 1 for scenario
  - good places a marker
expect:
  plays: {2: illegal objective-markers}
  says: ["the table for 1 to 3", "one marker goes at the centre of the board, and the players agree which way is north"]
---
game: mesbg
title: A 4 and then a 1 is Domination, whose first marker goes at the centre
note: "A first die of 4 is on the second table. The players place the other four markers (pp. 137, 139)."
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - good rolls 4 1 for scenario
  - good places a marker
expect:
  says: ["the table for 4 to 6", "one marker goes at the centre of the board, and the players place four more"]
---
game: mesbg
title: In Seize the Prize the artefact starts at the centre, and nobody waits for it to deploy
note: "A marker belongs to no warband. Once Good has set up its only one, Evil sets up the rest of its own (p. 145)."
scenario: seize-the-prize
models:
  prize: {side: good, keywords: [Objective]}
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  second: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - deployment
  - cap deploys
  - boss deploys
  - second deploys
expect:
  says: ["a 25mm marker goes at the centre of the board"]
---
game: mesbg
title: In Capture and Control the markers are fixed, and cannot be carried off or shot
note: "Their places are set by the Scenario, which makes them neither objects to carry nor targets (p. 147)."
scenario: capture-and-control
models:
  well: {side: evil, keywords: [Objective]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - deployment
  - good places a marker
  - move phase
  - tom picks up well
  - shoot phase
  - tom shoots well
expect:
  plays: {2: illegal objective-markers, 4: illegal objective-markers, 6: illegal}
  says: ["one halfway from there to the middle of each edge"]
---
game: mesbg
title: An Evil army that is called Good for roll-offs may shoot past its own models
note: "The label settles roll-offs only, so the archer may still risk the friend In The Way (p. 137)."
models:
  archer: {side: good, profile: 6 3/5+ 3 4 1 1 2, alignment: evil, wargear: [bow]}
  kin: {side: good, profile: 6 3/5+ 3 4 1 1 2, alignment: evil}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots orc through kin
expect:
  needs: [archer hit 1]
  open-points: [mirror-alignment]
---
game: mesbg
title: In Storm the Camp all that did not fit comes on as the first move ends
note: "The latecomers have no roll and no choice of turn, so both are on the table by the Shoot phase (p. 151)."
scenario: storm-the-camp
first-turn: true
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, camp: own}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [off-table]}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [off-table]}
  boss: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1, camp: own}
play:
  - cap moves 3
  - shoot phase
expect:
  models: {tom: {states: [not off-table]}, bob: {states: [not off-table]}}
---
game: mesbg
title: On the Maelstrom chart a 1 stays away, a 6 may come from the north, and a delay adds only 1
note: "The warband that had no room last turn turns its 2 into a 3, so the opponent picks east or west (pp. 33, 141)."
scenario: hold-ground
models:
  absent: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  lucky: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  held: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table, delayed]}
  boss: {side: evil, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - move phase
  - absent rolls 1 for arrival
  - lucky rolls 6 for arrival
  - good picks the north edge
  - held rolls 2 for arrival
  - good picks the north edge
  - evil picks the east edge
expect:
  plays: {6: illegal maelstrom-of-battle}
  models: {absent: {states: [off-table]}, lucky: {states: [not off-table]}, held: {states: [not off-table]}}
  says: ["the warband of absent does not arrive"]
---
game: mesbg
title: If the bonus in Reconnoitre does not build up, a warband needs a 3 in the third turn
note: "Under that reading two misses still give only +1, so a 2 fails (p. 143)."
scenario: reconnoitre
readings: {arrival-bonus: B}
models:
  one: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  two: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
play:
  - given turn 3
  - move phase
  - one rolls 2 for arrival
  - two rolls 3 for arrival
expect:
  models: {one: {states: [off-table]}, two: {states: [not off-table]}}
---
game: mesbg
title: In Reconnoitre the first turn is turn 1, and gives no bonus to arrive
note: "Deployment is not a turn, so no roll has been missed and a 3 fails (p. 143)."
scenario: reconnoitre
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
play:
  - given turn 0
  - given turn 1
  - move phase
  - cap rolls 3 for arrival
expect:
  plays: {1: illegal}
  models: {cap: {states: [off-table]}}
---
game: mesbg
title: By moonlight a Siege Engine's 6 hits a target just beyond 12 inches
note: "The dark makes the shot harder, but does not rule it out (p. 144)."
scenario: a-clash-by-moonlight
models:
  engine: {side: good, keywords: [Siege Engine], size: large, strength: 9, crew: [tom, bob], contact: [tom, bob], distance: {orc: 12.5}}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - engine shoots orc
  - engine rolls 6 for hit
expect:
  needs: [engine scatter 1]
---
game: mesbg
title: In Contest of Champions a Warrior with two Wounds on its profile gives the leader back a point of Might
note: "Two Wounds make a multi-Wound model, even if it had only one left (p. 146)."
scenario: contest-of-champions
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, leader: true, might: 0/2, contact: [brute]}
  brute: {side: evil, profile: 6 3/5+ 4 4 1 2 2, wounds: 1/2}
play:
  - fight phase
  - given good won the duel
  - cap rolls 1 6 for wound on brute
expect:
  models: {cap: {might: 1}, brute: {removed: true}}
---
game: mesbg
title: The first five markers are each rolled for, and the sixth is the relic for the taking
note: "After five failures the last marker is known to be the relic, a Light Object that is picked up with no roll (pp. 109, 149)."
scenario: heirloom-of-ages-past
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  cal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  one: {side: good, keywords: [Objective]}
  two: {side: good, keywords: [Objective]}
  three: {side: good, keywords: [Objective]}
  four: {side: good, keywords: [Objective]}
  five: {side: good, keywords: [Objective]}
  six: {side: good, keywords: [Objective]}
play:
  - ann searches one
  - ann rolls 1 for search
  - bob searches two
  - bob rolls 2 for search
  - cal searches three
  - cal rolls 3 for search
  - end of turn
  - move phase
  - ann searches four
  - ann rolls 4 for search
  - bob searches five
  - bob rolls 5 for search
  - cal picks up six
expect:
  models: {five: {removed: true}, six: {removed: false}}
  says: ["six is carried by cal"]
