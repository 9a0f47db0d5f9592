game: mesbg
title: A fortress wall is climbed only with Swift Movement
note: "Nor can its defenders be Charged from the ground (p. 121)."
priority: evil
models:
  rampart: {side: good, keywords: [Fortification], height: 4, contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: fortification}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, height: 1.25}
  spider: {side: evil, profile: 10 2/6+ 5 3 2 2 2, height: 1, abilities: [Swift Movement]}
play:
  - uruk climbs rampart 2
  - uruk charges tom
  - spider climbs rampart
expect:
  plays: {1: illegal castles-and-fortresses, 2: illegal castles-and-fortresses}
  models: {spider: {moved: 4}}
---
game: mesbg
title: An engine may fire at a wall, but cannot knock it down
note: "No roll To Wound is made (pp. 114, 121)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug], contact: [snaga, lug]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  rampart: {side: good, keywords: [Fortification], height: 4, target-type: siege}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - catapult shoots rampart
  - catapult rolls 5 for hit
expect:
  cites: [castles-and-fortresses]
---
game: mesbg
title: Defenders pass a gate freely, and attackers only once they have broken it down
note: "The Troll wins with no Duel, and each of its Strikes that wounds takes one Wound (pp. 121-122)."
models:
  gate: {side: good, keywords: [Gate], defence: 9, wounds: 2/3, contact: [troll]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - tom moves 3 through gate
  - orc moves 3 through gate
  - fight phase
  - orc attacks gate
  - troll attacks gate
  - troll rolls 4 5 6 for wound on gate
  - end of turn
  - move phase
  - orc moves 3 through gate
expect:
  plays: {2: illegal moving-through-doors-gates-and-hatches, 4: illegal attacking-gates-and-doors}
  models: {gate: {wounds: 0, states: [breached]}, orc: {moved: 3}}
---
game: mesbg
title: A model attacks a door once in a turn, and may use two hands on it
note: "Strength 4 needs a 6 against Defence 7, which the two-handed 5 makes (p. 122)."
models:
  door: {side: good, keywords: [Door], defence: 7, wounds: 2, contact: [uruk]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [hand-and-a-half axe]}
play:
  - fight phase
  - uruk attacks door
  - uruk uses two-handed
  - uruk rolls 5 for wound on door
  - uruk attacks door
expect:
  plays: {5: illegal attacking-gates-and-doors}
  models: {door: {wounds: 1}}
---
game: mesbg
title: A shot needs Strength 5 to damage a door
note: "The crossbow's Strength 4 does nothing (p. 122)."
priority: evil
models:
  door: {side: good, keywords: [Door], defence: 7, wounds: 2}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [crossbow]}
  giant: {side: evil, profile: 6 3/5+ 3 4 1 1 2, abilities: ["Throw Stones (range 12, Strength 5)"]}
play:
  - uruk shoots door
  - uruk rolls 6 for hit
  - giant shoots door
  - giant rolls 6 for hit
  - giant rolls 5 for wound on door
expect:
  models: {door: {wounds: 1}}
---
game: mesbg
title: Read by page 121, shallow stairs cost Cavalry nothing extra
note: "By default page 58 doubles the cost, and 10 inches are too far."
readings: {cavalry-stairs: B}
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - knight moves 10 through stairs
expect:
  models: {knight: {moved: 10}}
---
game: mesbg
title: A loser that Backs Away down the stairs slips on a 3, and is Struck as Prone
note: "Example, p. 121. The lower Uruk-hai falls; the other keeps its feet on a 4."
models:
  haldir: {side: good, profile: 6 6/3+ 4 5 2 2 6 3 1 1, terrain: stairs, retreat: up, contact: [uruk, other]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, terrain: stairs, retreat: down}
  other: {side: evil, profile: 6 4/4+ 4 5 1 1 3, terrain: stairs, retreat: down}
play:
  - fight phase
  - given good won the duel
  - uruk rolls 3 for stairs
  - other rolls 4 for stairs
  - haldir rolls 1 1 1 5 for wound on uruk
expect:
  models: {uruk: {removed: true}, other: {states: [not prone]}}
---
game: mesbg
title: A loser that Backs Away up the stairs takes no test
note: "Example, p. 121. Haldir is the higher."
models:
  haldir: {side: good, profile: 6 6/3+ 4 5 2 2 6 3 1 1, terrain: stairs, retreat: up, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, terrain: stairs, retreat: down}
play:
  - fight phase
  - given evil won the duel
expect:
  needs: [uruk wound 1]
---
game: mesbg
title: A siege ladder is raised as its bearers reach the wall, and is then climbed
note: "Two bearers go their full Move. The climb costs an inch for an inch (pp. 30, 110, 122)."
priority: evil
models:
  rampart: {side: good, keywords: [Fortification], height: 4}
  ladder: {side: evil, keywords: [Siege Ladder], carried-by: [one, two]}
  one: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  two: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - uruk climbs up the ladder
  - one moves 6 to rampart
  - uruk moves 3
  - uruk climbs up the ladder
  - uruk climbs ladder 3
expect:
  plays: {1: illegal, 4: illegal}
  models: {ladder: {states: [raised]}, uruk: {climbed: 3, moved: 6}}
---
game: mesbg
title: A siege ladder can be attacked only while nobody carries it
note: "It has Defence 8 and 2 Wounds, and makes no Duel roll (p. 122)."
models:
  ladder: {side: evil, keywords: [Siege Ladder], contact: [captain]}
  borne: {side: evil, keywords: [Siege Ladder], carried-by: [uruk], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - captain attacks borne
  - captain attacks ladder
  - captain rolls 5 6 for wound on ladder
expect:
  plays: {2: illegal siege-ladders}
  models: {ladder: {defence: 8, wounds: 1}}
---
game: mesbg
title: An attacker that Charges up a ladder and slays the defender crosses the wall
note: "Example, p. 122. It is a Fight across a Barrier, so the Strike must pass the battlements."
priority: evil
models:
  ladder: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  slow: {side: evil, profile: 6 4/4+ 4 5 1 1 3, moved: 2.5}
play:
  - slow charges tom up ladder
  - uruk charges tom up ladder
  - fight phase
  - given evil won the duel
  - uruk rolls 5 for in-the-way on tom
  - uruk rolls 5 for wound on tom
expect:
  plays: {1: illegal}
  models: {tom: {removed: true}, uruk: {moved: 4, on-ladder: none}}
---
game: mesbg
title: A loser falls from a ladder on a 3, and each model below it then tests
note: "From 3 inches a model 1 inch tall takes three hits. Of those below, one falls and one holds on (p. 122)."
models:
  ladder: {side: evil, keywords: [Siege Ladder], height: 3, states: [raised]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, defending: ledge, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, height: 1, on-ladder: ladder}
  second: {side: evil, profile: 6 4/4+ 4 5 1 1 3, height: 1, on-ladder: ladder, climbed: 2}
  third: {side: evil, profile: 6 4/4+ 4 5 1 1 3, height: 1, on-ladder: ladder, climbed: 1}
play:
  - fight phase
  - given good won the duel
  - tom rolls 1 for wound on uruk
  - uruk rolls 3 for ladder
  - uruk rolls 1 1 1 for wound on uruk
  - second rolls 4 for ladder
  - third rolls 3 for ladder
expect:
  models: {uruk: {states: [prone]}, second: {states: [not prone]}, third: {states: [prone]}}
  open-points: [ladder-fall]
---
game: mesbg
title: A helper adds 1 to the push and a climber takes 1 away
note: "The lone Man's 4 counts as a 3 and uses up his move. With a helper, a 4 topples ladder and climber (p. 122)."
models:
  ladder: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [tom, bob, hal]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  hal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, height: 1.25, on-ladder: ladder, climbed: 1}
play:
  - tom pushes ladder
  - tom rolls 4 for push
  - tom moves 1
  - bob, hal push ladder
  - bob rolls 4 for push
expect:
  plays: {3: illegal pushing-down-siege-ladders}
  says: ["uses all the rest of its Move"]
  models: {ladder: {states: [not raised]}, uruk: {states: [prone]}}
  open-points: [ladder-pushed]
---
game: mesbg
title: A Monster shifts the push by 3, and an attacker at the top prevents it
note: "The Ent's 1 is a 4. The Troll turns a 6 into a 3 (p. 122)."
models:
  empty: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [ent]}
  laden: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [tom]}
  topped: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [tom]}
  ent: {side: good, profile: 6 7/4+ 8 8 3 3 6, keywords: [Monster]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], on-ladder: laden, climbed: 3.5}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, on-ladder: topped, climbed: 4}
play:
  - ent pushes empty
  - ent rolls 1 for push
  - tom pushes topped
  - tom pushes laden
  - tom rolls 6 for push
expect:
  plays: {3: illegal pushing-down-siege-ladders}
  models: {empty: {states: [not raised]}, laden: {states: [raised]}}
---
game: mesbg
title: Six Uruk-hai swing a battering ram at Strength 9
note: "Example battering-ram, p. 123. Strength 4 and five more bearers need a 5 against Defence 10, with one Attack and no re-roll."
models:
  gate: {side: good, keywords: [Gate], wounds: 3, defence: 10}
  ram: {side: evil, keywords: [Battering Ram], carried-by: [one, two, three, four, five, six]}
  one: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  two: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  three: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  four: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  five: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  six: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - one moves 6 to gate
  - fight phase
  - ram attacks gate
  - ram rolls 4 for wound on gate
  - ram rerolls 4 to 5
  - ram attacks gate
  - end of turn
  - fight phase
  - ram attacks gate
  - ram rolls 5 for wound on gate
expect:
  plays: {5: illegal, 6: illegal battering-gates-and-doors}
  models: {gate: {wounds: 2}}
---
game: mesbg
title: A ram whose Strength would pass 10 re-rolls a failure, and one of exactly 10 does not
note: "The strongest bearer sets the Strength. A ram that does not touch the gate cannot strike it (p. 123)."
models:
  gate: {side: good, keywords: [Gate], wounds: 3, defence: 10, contact: [ram, lesser]}
  ram: {side: evil, keywords: [Battering Ram], carried-by: [orc, giant]}
  lesser: {side: evil, keywords: [Battering Ram], carried-by: [brute]}
  distant: {side: evil, keywords: [Battering Ram], carried-by: [uruk]}
  giant: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], strength: 10}
  brute: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], strength: 10}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - distant attacks gate
  - lesser attacks gate
  - lesser rolls 3 for wound on gate
  - lesser rerolls 3 to 4
  - ram attacks gate
  - ram rolls 3 for wound on gate
  - ram rerolls 3 to 4
expect:
  plays: {2: illegal battering-gates-and-doors, 5: illegal}
  models: {gate: {wounds: 2}}
---
game: mesbg
title: A ram is a Heavy Object, and the players may agree that a large one takes more bearers
note: "One bearer goes half its Move; the great ram needs three (p. 123)."
priority: evil
models:
  ram: {side: evil, keywords: [Battering Ram], carried-by: [uruk]}
  great: {side: evil, keywords: [Battering Ram], bearers-needed: 3, carried-by: [one, two]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  one: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  two: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - one moves 1
  - uruk moves 3.5
  - uruk moves 3
expect:
  plays: {1: illegal battering-rams, 2: illegal}
  models: {uruk: {moved: 6}}
---
game: mesbg
title: A model that pushes a ladder has no Move left to Charge, and has used too much to shoot
note: "The push uses up its movement, though the ladder stands (p. 122)."
models:
  ladder: {side: evil, keywords: [Siege Ladder], height: 4, states: [raised], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - tom pushes ladder
  - tom rolls 3 for push
  - tom charges orc
  - tom shoots orc
  - shoot phase
  - tom shoots orc
expect:
  plays: {3: illegal pushing-down-siege-ladders, 4: illegal pushing-down-siege-ladders, 6: illegal moving-and-shooting}
