game: mesbg
title: A model cannot take up its move again after another has moved
note: "Each move is completed before the next begins (p. 23), so the 4 inches that the first Man did not use are lost."
models:
  first: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  second: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - first moves 2
  - second moves 2
  - first moves 1
expect:
  plays: {4: illegal moving-models}
---
game: mesbg
title: A Charge needs an enemy on the table that the charger can see
note: "A friend, a model yet to arrive and an enemy out of sight are no targets (p. 24). When a closer look shows that the lurker is in view after all, the Man may take it and the Orc beside it (p. 25)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {lurker: 1, orc: 1}}
  friend: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  lurker: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  straggler: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [off-table]}
play:
  - move phase
  - man charges friend
  - man charges straggler
  - given man cannot see lurker
  - man charges lurker
  - given man sees lurker
  - man charges lurker, orc
expect:
  plays: {2: illegal charging-enemies, 3: illegal charging-enemies, 5: illegal charging-enemies}
  result: {combats: [[man, lurker, orc]]}
  says: [man moves 1 inch at a cost of 1, base can touch lurker and orc at once]
---
game: mesbg
title: A model just outside a Control Zone is free, and one inside two may approach neither
note: "At an inch and a half the scout may Charge whom he likes, and the spearman may stop at that distance. The guard begins within an inch of two enemies, and may get no closer to either without a Charge (p. 24)."
models:
  scout: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 1.5, archer: 4}}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 4}}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {orc: 0.5, goblin: 0.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - scout charges archer
  - spearman moves 2.5 towards orc
  - guard moves 0.25 towards goblin
expect:
  plays: {4: illegal stuck-in-a-control-zone}
  open-points: [stuck-in-two-zones]
---
game: mesbg
title: A charger may brush past a Prone enemy, and a last half inch may reach a base
note: "The fallen Orc has no Control Zone to stop the Man (p. 32). The runner has half an inch left, and the players agree that it brings him into contact (p. 24)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {archer: 4}}
  runner: {side: good, profile: 6 3/4+ 3 5 1 1 3, moved: 5.5}
  fallen: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [prone]}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man charges archer past fallen
  - runner charges orc
expect:
  result: {combats: [[man, archer], [runner, orc]]}
  says: [fallen has no Control Zone, not archer has no Control Zone]
---
game: mesbg
title: A charger whose enemy has been slain does not move on
note: "The Man Charged 2 inches and his enemy has since been removed. The Charge ended his move, and only a model that has yet to move gains by being freed (p. 24)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, moved: 2, states: [charged]}
play:
  - move phase
  - man moves 1
expect:
  plays: {2: illegal charging-enemies}
  open-points: [freed-after-moving]
---
game: mesbg
title: Models found to be in base contact are Engaged
note: "The players see that the two bases touch. The Man is then Engaged, cannot walk away, and must fight (pp. 24, 26)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - given man touches orc
  - man moves 3
expect:
  plays: {3: illegal charging-enemies}
  result: {combats: [[man, orc]]}
---
game: mesbg
title: Fights that were split for a thrown weapon are paired off afresh when the phase ends
note: "For the throw, the middle Orc has to be the ranger's opponent. Once the thrower is in contact it could fight either Man, and Evil chooses, having Priority (p. 26)."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [left, middle]}
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [middle]}
  left: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  middle: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  thrower: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [throwing weapons], distance: {ranger: 4}}
play:
  - move phase
  - thrower charges ranger
  - thrower shoots ranger
  - thrower rolls 5 for hit
  - thrower rolls 4 for in-the-way
  - thrower rolls 1 for wound on ranger
  - evil pairs middle with guard
expect:
  result: {combats: [[guard, left, middle], [ranger, thrower]]}
  open-points: [early-pairing]
---
game: mesbg
title: A new Charge reopens the pairing for the next thrown weapon
note: "The first throw puts the middle Orc with the ranger. Two Charges later it could be in either Fight, so Evil chooses again for the second throw (p. 26), which then hits it as the closest friend (p. 39)."
priority: evil
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [left, middle]}
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [middle]}
  left: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  middle: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  runner: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  first: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [throwing weapons]}
  second: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [throwing weapons], distance: {middle: 1, left: 2, runner: 2}}
play:
  - move phase
  - first charges ranger
  - first shoots ranger
  - first rolls 5 for hit
  - first rolls 4 for in-the-way
  - first rolls 1 for wound on ranger
  - runner charges guard
  - second charges guard
  - second shoots guard
  - second rolls 5 for hit
  - evil pairs middle with guard
  - second rolls 3 for in-the-way
  - second rolls 5 for wound on middle
expect:
  models: {middle: {removed: true}}
---
game: mesbg
title: A rider who has stepped an inch clear of a wood has his Charge bonus
note: "Only the edge of his base was among the trees, and he Charges from open ground. Cavalry lose the Extra Attack while they are in difficult terrain (p. 58), and he no longer is."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, terrain: woods}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - knight moves 1
  - knight charges orc
  - fight phase
expect:
  needs: [knight duel 2, orc duel 1]
---
game: mesbg
title: A wall of exactly half a model's height takes a Jump test, which a 2 passes
note: "Only a lower Obstacle is crossed freely (p. 27). The 2 puts the Man over it and ends his move (p. 28)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5}
play:
  - move phase
  - man jumps 0.75 high
  - man rolls 2 for jump
  - man moves 1
expect:
  plays: {4: illegal jump-table}
  open-points: [obstacle-exactly-half]
  says: [not stumbles, not may finish its move]
---
game: mesbg
title: A 6 on a Jump leaves an ordinary Charge open
note: "The Man clears the fence with his Move in hand (p. 28), so the Charge does not depend on where he lands."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5, distance: {orc: 3}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man jumps 1 high
  - man rolls 6 for jump
  - man charges orc
expect:
  models: {man: {states: [charged]}}
  open-points: [not charge-by-jump]
  says: [may finish its move]
---
game: mesbg
title: A Leap is limited by twice the height and by the whole base
note: "The Man, 1.5 inches tall, may try 3 inches but not 3.5, and a 2 takes him over. The Troll's 50mm base is nearly 2 inches, so Move 6 carries all of it across 4 inches but not 4.1 (p. 29)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], height: 3, base: 50}
play:
  - move phase
  - man leaps 3.5
  - man leaps 3
  - man rolls 2 for leap
  - troll leaps 4.1
  - troll leaps 4
  - troll rolls 5 for leap
expect:
  plays: {2: illegal leaping, 5: illegal leaping}
  models: {man: {states: [not prone]}}
---
game: mesbg
title: A Leap or a climb whose distance is already counted costs nothing more
note: "Each player has counted the gap or the rock face in the first 4 inches. The test has no cost of its own, so a 6 leaves the other 2 (pp. 29-30)."
models:
  leaper: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  climber: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - leaper moves 4
  - leaper leaps
  - leaper rolls 6 for leap
  - leaper moves 2
  - climber moves 4
  - climber climbs
  - climber rolls 6 for climb
  - climber moves 2
expect:
  models: {leaper: {states: [not prone]}, climber: {states: [not prone]}}
---
game: mesbg
title: A failed Leap cannot be settled until the gap's depth is measured
note: "On a 1 the Man lands Prone at the bottom and takes falling damage (p. 29), which depends on how far he fell (p. 31)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5}
play:
  - move phase
  - man leaps 2
  - man rolls 1 for leap
expect:
  needs: []
  models: {man: {states: [prone]}}
  says: [the depth of the gap]
---
game: mesbg
title: Move 6 climbs 3 inches of a 5-inch cliff
note: "A climb is difficult terrain, so each inch costs two and the rest waits for the next turn (p. 30)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5}
play:
  - move phase
  - man climbs 5
  - man rolls 4 for climb
expect:
  open-points: [long-climb-tests]
  says: [can climb only 3 inches, moves 3 inches at a cost of 6]
---
game: mesbg
title: A short fall only knocks a model Prone, and a slightly longer one hits rider and mount
note: "An inch is less than the Man's height. The knight drops half an inch more than his horse's, which is one Strength 3 hit (p. 31) for each of them, and he is Knocked Flying as well (p. 59)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, height: 2}
play:
  - move phase
  - man falls 1
  - knight falls 2.5
expect:
  needs: any
  models: {man: {wounds: 1, states: [prone]}}
  open-points: [cavalry-forced-fall]
  says: ["man falls 1 inch, and takes 0 Strength 3 hits", takes 1 Strength 3 hit]
---
game: mesbg
title: Lying down takes half a Move and rules out a crawl
note: "After 3.5 inches the runner cannot pay the 3 that it costs (p. 33). The scout can, but a model that crawls may do nothing else except stand up (p. 32)."
models:
  runner: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  scout: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - runner moves 3.5
  - runner lies down
  - scout lies down
  - scout moves 1
expect:
  plays: {3: illegal standing-up-lying-down, 5: illegal crawling}
  says: [that costs 3 inches]
---
game: mesbg
title: Lying down in a ford is safe, but being knocked down there takes a Swim test
note: "The scout lies down by choice and rises next turn with no test. He then slips from a rock into the same water, and must test as his next move begins (p. 109)."
models:
  scout: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1.5, terrain: shallow-water}
play:
  - move phase
  - scout lies down
  - end of turn
  - move phase
  - scout stands up
  - scout climbs 1.5
  - scout rolls 1 for climb
  - end of turn
  - move phase
  - scout stands up
expect:
  plays: {10: unreached}
  needs: [scout swim 1]
  says: [scout is Prone in shallow water]
---
game: mesbg
title: A rider who enters deep water tests at once, and his 4 is only a 5
note: "The mount adds 1 (p. 109), which is short of Swimming Strongly. Half of the horse's 10 inches is the most that he can cover."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
play:
  - move phase
  - knight moves 5 through deep-water
  - knight rolls 4 for swim
expect:
  says: [4 counts as 5, "swims, with half its remaining Move"]
---
game: mesbg
title: A swimmer who is knocked Prone sinks on a 2 but not on a 3
note: "Both Men lose to a charging rider in deep water. Each tests at once, at -1 (p. 109)."
models:
  weak: {side: good, profile: 6 3/4+ 3 5 1 1 3, terrain: deep-water, contact: [raider]}
  strong: {side: good, profile: 6 3/4+ 3 5 1 1 3, terrain: deep-water, contact: [raider]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg, states: [charged]}
play:
  - fight phase
  - given evil won the duel
  - weak rolls 2 for swim
  - strong rolls 3 for swim
expect:
  needs: any
  models: {weak: {removed: true}, strong: {removed: false, states: [prone]}}
