game: mesbg
title: In Domination the players place four markers in turn
note: "Each is 12 inches from the others and 6 from the edges. The tied roll-off is rolled again."
scenario: domination
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, captain: cap}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, captain: boss}
play:
  - deployment
  - good rolls 3 for roll-off
  - evil rolls 3 for roll-off
  - good rolls 2 for roll-off
  - evil rolls 5 for roll-off
  - good places a marker
  - evil places a marker 11.5 from a marker
  - evil places a marker 12 from a marker, 5.5 from the edge
  - evil places a marker 12 from a marker, 6 from the edge
  - good places a marker
  - evil places a marker
  - good places a marker
  - evil places a marker
  - good rolls 6 for roll-off
  - evil rolls 1 for roll-off
  - boss deploys
  - cap deploys 24.5 from the edge
  - cap deploys 24 from the edge, 0.5 from an enemy
  - cap deploys 24 from the edge, 1 from an enemy
expect:
  plays: {6: illegal objective-markers, 7: illegal objective-markers, 8: illegal objective-markers, 13: illegal objective-markers, 16: illegal domination, 17: illegal domination, 18: illegal domination}
---
game: mesbg
title: In To the Death! warbands deploy in turn, within 12 inches of the edge and 6 of the captain
note: "A warband is finished before the next begins. A side with warbands to spare deploys them one after another."
scenario: to-the-death
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, captain: cap}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, captain: boss}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  third: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - deployment
  - cap deploys 12.5 from the edge
  - cap deploys 12 from the edge
  - cap deploys
  - boss deploys
  - man deploys 6.5 from its captain
  - man deploys 6 from its captain
  - second deploys
  - boss deploys
  - orc deploys
  - second deploys
  - third deploys
expect:
  plays: {2: illegal to-the-death, 4: illegal starting-positions, 5: illegal to-the-death, 6: illegal to-the-death, 8: illegal to-the-death}
---
game: mesbg
title: In Lords of Battle models deploy within 24 inches of the edge and 1 inch from the enemy
note: "Both limits are met exactly by the last line."
scenario: lords-of-battle
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - deployment
  - cap deploys 24.5 from the edge
  - cap deploys 0.5 from the enemy
  - cap deploys 24 from the edge, 1 from the enemy
expect:
  plays: {2: illegal lords-of-battle, 3: illegal lords-of-battle}
---
game: mesbg
title: In A Clash by Moonlight models deploy within 12 inches of the edge
note: "The players place no markers."
scenario: a-clash-by-moonlight
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - deployment
  - good places a marker
  - cap deploys 12.5 from the edge
  - cap deploys 12 from the edge
expect:
  plays: {2: illegal objective-markers, 3: illegal a-clash-by-moonlight}
---
game: mesbg
title: In Seize the Prize models deploy within 12 inches of the edge
note: "The players place no markers."
scenario: seize-the-prize
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - deployment
  - good places a marker
  - cap deploys 12.5 from the edge
  - cap deploys 12 from the edge
expect:
  plays: {2: illegal objective-markers, 3: illegal seize-the-prize}
---
game: mesbg
title: In Fog of War a leader is noted only if it is the one Hero of its army
note: "Each side notes one Hero of each army, and deploys within 12 inches."
scenario: fog-of-war
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, leader: true}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  third: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, leader: true}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - deployment
  - cap deploys 12.5 from the edge
  - cap deploys 12 from the edge
  - good notes cap
  - good notes orc
  - good notes second
  - good notes third
  - good notes boss
expect:
  plays: {2: illegal fog-of-war, 4: illegal fog-of-war, 5: illegal fog-of-war, 7: illegal fog-of-war}
---
game: mesbg
title: In Contest of Champions the leaders deploy first, within 3 inches of the centre
note: "Only the later warbands roll. A 3 holds one within 12 inches of the centre line."
scenario: contest-of-champions
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, leader: true}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, captain: cap}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, leader: true}
play:
  - deployment
  - second deploys
  - cap deploys 3.5 from the centre
  - cap deploys 3 from the centre
  - man deploys 6 from its captain
  - boss deploys 0.5 from an enemy
  - boss deploys 1 from an enemy
  - second rolls 3 for deployment
  - second deploys 12.5 from the centre line
  - second deploys 12 from the centre line
expect:
  plays: {2: illegal contest-of-champions, 3: illegal contest-of-champions, 6: illegal contest-of-champions, 9: illegal contest-of-champions}
---
game: mesbg
title: In Capture and Control each warband rolls for where it deploys
note: "A 3 holds the whole warband near the centre line, and a 4 frees it. A warband that has not rolled must do so."
scenario: capture-and-control
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, captain: cap}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, captain: boss}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - deployment
  - cap rolls 3 for deployment
  - cap deploys 12 from the centre line
  - man deploys 13 from the centre line
  - man deploys
  - boss deploys 20 from the centre line
  - boss rolls 4 for deployment
  - orc deploys
  - second deploys
expect:
  plays: {4: illegal capture-and-control, 9: unreached}
  needs: [second deployment 1]
---
game: mesbg
title: In Storm the Camp a whole army deploys at once, and what does not fit comes on later
note: "The far side of each base must be within 12 inches of the corner. The latecomer arrives with no roll, and cannot Charge."
scenario: storm-the-camp
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [off-table]}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - deployment
  - cap deploys 12.5 from the corner
  - cap deploys 12 from the corner
  - second deploys
  - boss deploys
  - man deploys
  - move phase
  - man arrives
  - man charges boss
  - man moves 6
expect:
  plays: {2: illegal storm-the-camp, 6: illegal storm-the-camp, 9: illegal reinforcements}
  models: {cap: {camp: own}, man: {states: [not off-table]}}
---
game: mesbg
title: In Hold Ground nobody deploys, and every warband rolls to arrive
note: "Each side rolls at the end of its own move, once for each warband."
scenario: hold-ground
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, captain: cap, states: [off-table]}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, states: [off-table]}
play:
  - deployment
  - cap deploys
  - move phase
expect:
  plays: {2: illegal hold-ground}
  needs: [cap arrival 1, second arrival 1]
---
game: mesbg
title: In Heirloom of Ages Past the players place six markers, and nobody deploys
note: "With no roll-off given, whoever places first is taken to have won it."
scenario: heirloom-of-ages-past
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - deployment
  - evil places a marker
  - good places a marker
  - evil places a marker
  - good places a marker
  - evil places a marker
  - good places a marker
  - evil places a marker
  - cap deploys
expect:
  plays: {8: illegal objective-markers, 9: illegal heirloom-of-ages-past}
---
game: mesbg
title: The Maelstrom chart says who picks the point, and on which edges
note: "On 2-3 the opponent picks, and on 4-6 the owner. Even numbers allow north or south, 3 and 5 east or west, and 6 any edge."
scenario: hold-ground
models:
  one: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  two: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  three: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  four: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  five: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  six: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - move phase
  - one rolls 1 for arrival
  - two rolls 2 for arrival
  - good picks the north edge
  - evil picks the east edge
  - evil picks the north edge 5.5 from a corner
  - evil picks the north edge 6 from a corner
  - two charges boss
  - two moves 6
  - three rolls 3 for arrival
  - evil picks the south edge
  - evil picks the west edge
  - four rolls 4 for arrival
  - good picks the west edge
  - good picks the south edge
  - five rolls 5 for arrival
  - good picks the north edge
  - good picks the east edge
  - six rolls 6 for arrival
  - good picks the west edge
  - one arrives
expect:
  plays: {4: illegal maelstrom-of-battle, 5: illegal maelstrom-of-battle, 6: illegal maelstrom-of-battle, 8: illegal maelstrom-of-battle, 11: illegal maelstrom-of-battle, 14: illegal maelstrom-of-battle, 17: illegal maelstrom-of-battle, 21: illegal maelstrom-of-battle}
  models: {one: {states: [off-table]}, two: {moved: 6}, six: {states: [not off-table]}}
---
game: mesbg
title: A captain may spend Might to raise or lower its Maelstrom roll
note: "One warband is held back and the other brought on, with its Warrior."
scenario: heirloom-of-ages-past
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, captain: cap, states: [off-table]}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
play:
  - move phase
  - second rolls 2 for arrival
  - second spends 1 Might to lower 2
  - cap rolls 1 for arrival
  - cap spends 1 Might
  - man moves 6
expect:
  models: {second: {might: 1, states: [off-table]}, cap: {might: 1, states: [not off-table]}, man: {moved: 6}}
---
game: mesbg
title: A warband with no room to arrive rolls at +1 in the next turn
note: "Its 1 then counts as a 2."
scenario: hold-ground
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
play:
  - move phase
  - cap rolls 4 for arrival
  - cap has no room
  - end of turn
  - move phase
  - cap rolls 1 for arrival
expect:
  models: {cap: {states: [not off-table, not delayed]}}
---
game: mesbg
title: In Reconnoitre a warband arrives on 4+, with +1 for each turn missed
note: "A 3 fails in turn 1, a 2 in turn 2 and a 1 in turn 3. In turn 4 there is no roll."
scenario: reconnoitre
models:
  one: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  two: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  three: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  four: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
play:
  - deployment
  - one deploys
  - move phase
  - one rolls 4 for arrival
  - good picks the enemy edge
  - good picks its own edge 6 from a corner
  - two rolls 3 for arrival
  - three rolls 3 for arrival
  - four rolls 3 for arrival
  - end of turn
  - move phase
  - two rolls 3 for arrival
  - three rolls 2 for arrival
  - four rolls 2 for arrival
  - end of turn
  - move phase
  - three rolls 2 for arrival
  - four rolls 1 for arrival
  - four arrives
  - end of turn
  - move phase
  - four moves 6
expect:
  plays: {2: illegal reconnoitre, 5: illegal reconnoitre-reinforcements, 19: illegal reconnoitre-reinforcements}
  models: {three: {states: [not off-table]}, four: {moved: 6}}
---
game: mesbg
title: In Reconnoitre Might raises the roll to arrive, and an ambush uses its own edge
note: "Might cannot lower this roll."
scenario: reconnoitre
turn: 1
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  spy: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table, ambushing]}
play:
  - move phase
  - cap rolls 3 for arrival
  - cap spends 1 Might to lower 3
  - cap spends 1 Might
  - spy arrives by the enemy edge
  - spy arrives by its own edge
expect:
  plays: {3: illegal modifying-dice-rolls, 5: illegal reconnoitre-reinforcements}
  models: {cap: {might: 1, states: [not off-table]}, spy: {states: [not off-table]}}
---
game: mesbg
title: A model that escapes in Reconnoitre is no casualty, and does not come back
note: "One more loss would Break the force, but next turn nobody tests or rolls to arrive."
scenario: reconnoitre
turn: 5
armies: {good: {started: 4, lost: 2}}
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - ann escapes
  - end of turn
  - move phase
  - bob moves 6
expect:
  models: {ann: {removed: false, states: [escaped, off-table]}}
  result: {broken: []}
---
game: mesbg
title: In Lords of Battle one Hero of the Fight regains Might for a slain Hero
note: "The owner picks among those who have lost some, whoever struck the blow."
scenario: lords-of-battle
models:
  ann: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 0/2}
  bob: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 1/2}
  cal: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, fate: 0/1, contact: [ann, bob, cal]}
play:
  - fight phase
  - given good won the duel
  - cal rolls 6 6 for wound on boss
  - cal regains Might
  - bob regains Might
expect:
  plays: {4: illegal a-time-of-heroes}
  models: {ann: {might: 0}, bob: {might: 2}, cal: {might: 2}}
---
game: mesbg
title: In Lords of Battle a slain Warrior gives back no Might
note: "Only the Hero does, and with one Hero in the Fight there is no choice to make."
scenario: lords-of-battle
models:
  ann: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 0/2, contact: [orc, boss]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, wounds: 1/2}
play:
  - fight phase
  - given good won the duel
  - ann rolls 6 for wound on orc
  - ann rolls 6 for wound on boss
expect:
  models: {ann: {might: 1}}
---
game: mesbg
title: In Contest of Champions a leader regains Might for a Hero or a model of several Wounds
note: "Of the three kills the plain Orc gives nothing, and neither does the kill of another Hero."
scenario: contest-of-champions
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, attacks: 3, might: 0/3, leader: true, contact: [orc, boss, troll]}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 0/2, contact: [chief]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, wounds: 1}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], wounds: 1/3}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, wounds: 1}
play:
  - fight of cap
  - given good won the duel
  - cap rolls 6 for wound on orc
  - cap rolls 6 for wound on boss
  - cap rolls 6 for wound on troll
  - given good won the duel
  - second rolls 6 for wound on chief
expect:
  models: {cap: {might: 2}, second: {might: 0}}
---
game: mesbg
title: By moonlight nothing is targeted beyond 12 inches, and shots have +1 To Wound
note: "Strength 2 needs a 5 against Defence 4, so the 4 slays and the 3 does not."
scenario: a-clash-by-moonlight
models:
  mage: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, powers: {Immobilise: {cast: 3, range: 18}}, distance: {far: 12.5}}
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow], distance: {far: 12.5, near: 12}}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - mage casts Immobilise on far with 1 Will
  - shoot phase
  - ann shoots far
  - ann shoots near
  - ann rolls 4 for hit
  - ann rolls 3 for wound
  - bob shoots near
  - bob rolls 4 for hit
  - bob rolls 4 for wound
expect:
  plays: {2: illegal the-dark-of-night, 4: illegal the-dark-of-night}
  models: {near: {removed: true}}
---
game: mesbg
title: A Cave Dweller sees in the dark, and a lit target gives no bonus
note: "Strength 2 needs a 6 against Defence 5. The 5 slays the man in the dark, but not the one lit by Blinding Light."
scenario: a-clash-by-moonlight
priority: evil
models:
  mage: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, powers: {Blinding Light: {cast: 2}}, distance: {lit: 12, dim: 13}}
  lit: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  dim: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  goblin: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow], abilities: [Cave Dweller], distance: {dim: 15}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow], distance: {lit: 15, dim: 15}}
play:
  - shoot phase
  - given mage cast Blinding Light
  - orc shoots dim
  - orc shoots lit
  - orc rolls 5 for hit
  - orc rolls 5 for wound
  - goblin shoots dim
  - goblin rolls 5 for hit
  - goblin rolls 5 for wound
expect:
  plays: {3: illegal the-dark-of-night}
  models: {lit: {removed: false}, dim: {removed: true}}
  open-points: [darkness]
---
game: mesbg
title: The artefact is dug out on a 4+, by one Infantry model of each side in a turn
note: "Might cannot help, and digging ends the move. Only its bearer may then leave the board."
scenario: seize-the-prize
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
  prize: {side: good, keywords: [Objective]}
play:
  - move phase
  - cap picks up prize
  - knight digs up prize
  - cap digs up prize
  - cap rolls 3 for dig
  - cap spends 1 Might
  - cap moves 1
  - man digs up prize
  - orc digs up prize
  - orc rolls 4 for dig
  - end of turn
  - move phase
  - boss escapes
  - orc escapes
expect:
  plays: {2: illegal the-artefact, 3: illegal the-artefact, 6: illegal the-artefact, 7: illegal the-artefact, 8: illegal the-artefact, 13: illegal scenario-special-rules}
  models: {prize: {states: [escaped]}}
---
game: mesbg
title: An objective is taken by touching it in the End phase, and kept until an enemy touches it
note: "One that both sides touch is neutral again."
scenario: capture-and-control
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
  hill: {side: good, keywords: [Objective], contact: [ann]}
  well: {side: good, keywords: [Objective], held-by: good, contact: [orc]}
  ford: {side: good, keywords: [Objective], held-by: evil}
  tree: {side: good, keywords: [Objective], held-by: good, contact: [bob, boss]}
play:
  - end phase
expect:
  models: {hill: {held-by: good}, well: {held-by: evil}, ford: {held-by: evil}, tree: {held-by: none}}
---
game: mesbg
title: A search finds the relic on a 6, and otherwise removes the marker
note: "Might cannot help, Cavalry cannot search, and once it is found the other markers hold nothing."
scenario: heirloom-of-ages-past
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  pal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  one: {side: good, keywords: [Objective]}
  two: {side: good, keywords: [Objective]}
  three: {side: good, keywords: [Objective]}
play:
  - move phase
  - knight searches one
  - cap searches one
  - cap rolls 5 for search
  - cap spends 1 Might
  - cap searches two
  - man searches two
  - man rolls 6 for search
  - pal searches three
  - end of turn
  - priority phase
expect:
  plays: {2: illegal uncovering-the-relic, 5: illegal uncovering-the-relic, 6: illegal uncovering-the-relic, 9: illegal uncovering-the-relic}
  models: {one: {removed: true}, two: {removed: false}}
  needs: [man relic 1]
---
game: mesbg
title: After five failed searches the last marker is the relic
note: "The fifth search is still rolled."
scenario: heirloom-of-ages-past
searched: 4
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  five: {side: good, keywords: [Objective]}
  six: {side: good, keywords: [Objective]}
play:
  - move phase
  - ann searches five
  - ann rolls 1 for search
  - bob searches six
  - end of turn
  - priority phase
expect:
  needs: [bob relic 1]
---
game: mesbg
title: The relic Transfixes its bearer on a 1, and is never given up
note: "The roll comes before Priority, and Might cannot alter it. In the next turn a 2 leaves the bearer free."
scenario: heirloom-of-ages-past
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  relic: {side: good, keywords: [Light Object], carried-by: [cap]}
play:
  - priority phase
  - cap rolls 1 for relic
  - cap spends 1 Might
  - move phase
  - cap moves 1
  - end of turn
  - priority phase
  - cap rolls 2 for relic
  - move phase
  - cap drops relic
  - cap passes relic to man
  - cap moves 6
expect:
  plays: {3: illegal relic-of-power, 5: illegal immobilise, 10: illegal relic-of-power, 11: illegal relic-of-power}
---
game: mesbg
title: A model that starts the turn in its own camp passes its Courage tests
note: "Part of the base is enough, and it holds after the model leaves. The model outside must test."
scenario: storm-the-camp
armies: {good: {started: 10, lost: 6}}
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3, camp: own}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3, camp: partly-own}
  cal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, abilities: [Terror]}
play:
  - move phase
  - ann moves 4
  - given ann camp none
  - ann charges boss
  - bob moves 1
  - cal rolls 1 1 for courage
expect:
  models: {cal: {removed: true}, ann: {states: [charged]}}
---
game: mesbg
title: A camp is captured by more models wholly inside it than the defender has
note: "Two against one takes the Evil camp. One against one does not take the Good."
scenario: storm-the-camp
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3, camp: enemy}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3, camp: enemy}
  cal: {side: good, profile: 6 3/4+ 3 5 1 1 3, camp: own}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, camp: own}
  edger: {side: evil, profile: 6 3/5+ 3 4 1 1 2, camp: partly-own}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, camp: enemy}
play:
  - end phase
expect:
  result: {captured: [evil]}
---
game: mesbg
title: A camp is no longer captured once the captors leave
note: "It is counted again in the next End phase."
scenario: storm-the-camp
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3, camp: enemy}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - end phase
  - move phase
  - ann moves 6
  - given ann camp none
  - end phase
expect:
  result: {captured: []}
  open-points: [camp-recapture]
---
game: mesbg
title: Two dice pick the Scenario
note: "A 3 and a 1 is Hold Ground, in which nobody deploys."
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - good rolls 3 for scenario
  - evil rolls 1 for scenario
  - evil rolls 2 for scenario
  - cap deploys
expect:
  plays: {3: illegal random-scenario-tables, 4: illegal hold-ground}
---
game: mesbg
title: A first die of 4 picks the Scenario from the second table
note: "A 4 and a 5 is Reconnoitre."
models:
  cap: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - good rolls 4 5 for scenario
  - cap deploys
expect:
  plays: {2: illegal reconnoitre}
---
game: mesbg
title: No force Breaks in Narrative Play, whatever its losses
note: "Nine of ten are lost, and the last moves with no test."
scenario: narrative-play
armies: {good: {started: 10, lost: 9}}
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - man moves 6
expect:
  models: {man: {moved: 6}}
  result: {broken: []}
---
game: mesbg
title: A Good army that is called Evil for roll-offs still never shoots into a Fight
note: "The label does not change what it may risk."
priority: evil
models:
  elf: {side: evil, profile: 6 3/5+ 3 4 1 1 2, alignment: good, wargear: [bow]}
  kin: {side: evil, profile: 6 3/5+ 3 4 1 1 2, alignment: good, contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  lone: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - shoot phase
  - elf shoots man
  - elf shoots lone through kin
  - elf shoots lone
  - elf rolls 1 for hit
expect:
  plays: {2: illegal good-vs-good-and-evil-vs-evil, 3: illegal good-vs-good-and-evil-vs-evil}
  open-points: [mirror-alignment]
---
game: mesbg
title: An Evil army that is called Good for roll-offs may still shoot into a Fight
note: "The label does not change what it may risk."
models:
  uruk: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: evil, wargear: [bow]}
  kin: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: evil, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - uruk shoots orc
expect:
  needs: [uruk hit 1]
---
game: mesbg
title: By moonlight a Siege Engine may shoot beyond 12 inches, and then hits only on a 6
note: "The crew's 4+ serves at 12 inches, and a 5 misses further out (p. 144)."
scenario: a-clash-by-moonlight
models:
  long: {side: good, keywords: [Siege Engine], size: large, strength: 9, crew: [tom, bob], contact: [tom, bob], distance: {far: 20}}
  short: {side: good, keywords: [Siege Engine], size: large, strength: 9, crew: [hal, ned], contact: [hal, ned], distance: {near: 12}}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  hal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  ned: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - long shoots far
  - long rolls 5 for hit
  - short shoots near
  - short rolls 4 for hit
expect:
  needs: [short scatter 1]
  cites: [the-dark-of-night]
