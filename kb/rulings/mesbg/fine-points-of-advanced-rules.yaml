game: mesbg
title: A crawl is the one move that a Light Object gets in a Move phase
note: "Once the key has crawled an inch, its new bearer cannot walk with it. A ring that has been walked cannot be crawled with either (p. 109)."
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  cal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  dot: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  key: {side: good, keywords: [Light Object], carried-by: [ann]}
  ring: {side: good, keywords: [Light Object]}
play:
  - move phase
  - given cal carries ring
  - ann moves 1
  - ann passes key to bob
  - bob moves 1
  - cal moves 3
  - cal passes ring to dot
  - dot moves 1
expect:
  plays: {5: illegal carrying-objects, 8: illegal carrying-objects}
  says: [ann has moved into base contact with bob]
---
game: mesbg
title: A Light Object that is carried over a wall has had its move
note: "The Jump moves the key, so the friend who is handed it must stay put or drop it (p. 109)."
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  key: {side: good, keywords: [Light Object], carried-by: [ann]}
play:
  - ann jumps
  - ann rolls 6 for jump
  - ann passes key to bob
  - bob moves 1
expect:
  plays: {4: illegal carrying-objects}
---
game: mesbg
title: Nobody lifts a gate or an enemy's load, and a Paralysed bearer hands nothing on
note: "Only objects and models are burdens. A comrade of Defence 5 is heavy for Strength 3, so the 5 inches left after a step of 1 carry him 2.5 (pp. 109-110)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  fallen: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  numb: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [paralysed]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  key: {side: good, keywords: [Light Object], carried-by: [numb]}
  keg: {side: evil, keywords: [Heavy Object], carried-by: [orc]}
  gate: {side: good, keywords: [Gate], defence: 9, wounds: 3}
play:
  - move phase
  - numb drops key
  - man picks up gate
  - man picks up keg
  - man moves 1
  - man picks up fallen
  - man moves 3
  - man moves 2.5
expect:
  plays: {2: illegal carrying-objects, 3: illegal carrying-other-models, 4: illegal heavy-objects, 7: illegal heavy-objects}
  says: ["what is left of man's Move is halved", Defence 5 against Strength 3 makes it a Heavy Object]
---
game: mesbg
title: A barrel that is shot to pieces is no casualty
note: "An object is not one of the army's models, so a force that has lost exactly half is still not Broken."
priority: evil
armies: {good: {started: 4, lost: 2}}
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  barrel: {side: good, keywords: [Heavy Object], defence: 4, wounds: 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
play:
  - orc shoots barrel
  - orc rolls 5 for hit
  - orc rolls 5 for wound on barrel
  - end of turn
expect:
  models: {barrel: {removed: true}}
  result: {broken: []}
  says: [is no casualty]
---
game: mesbg
title: A passenger mounts on a 2, and then neither casts nor is Charged
note: "A 2 seats it and ends both moves. An enemy must Charge the rider (p. 111)."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  rider: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}, passenger-of: rider}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - pip mounts behind knight
  - pip rolls 2 for jump
  - knight moves 1
  - wizard casts Immobilise on orc with 1 Will
  - orc charges pip
  - orc charges knight
expect:
  plays: {3: illegal mounting, 4: illegal hitting-passengers, 5: illegal hitting-passengers}
  open-points: [passenger-actions]
---
game: mesbg
title: Strikes on the passenger of a Trapped rider are doubled
note: "The passenger cannot Back Away by itself, so the orc's one Attack rolls two dice (p. 111)."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, states: [trapped], contact: [orc]}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - given evil won the duel
  - orc rolls 1 5 for wound on pip
expect:
  models: {pip: {removed: true}, knight: {removed: false}}
  open-points: [passenger-trapped]
---
game: mesbg
title: A passenger is thrown when its rider dismounts, although the Warg stays
note: "It is the loss of the rider that throws the passenger, whatever the mount does (p. 111)."
priority: evil
models:
  rider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2, passenger-of: rider}
play:
  - rider dismounts
  - rider-mount rolls 6 6 for courage
expect:
  needs: [snaga thrown-rider 1]
  models: {rider-mount: {removed: false}}
---
game: mesbg
title: A passenger is thrown when its rider flees the field
note: "Rider and horse are casualties of the failed test, and the passenger is left to fall (pp. 59, 111)."
armies: {good: {started: 20, lost: 11}}
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
play:
  - move phase
  - knight rolls 1 2 for courage
expect:
  needs: [pip thrown-rider 1]
  models: {knight: {removed: true}}
---
game: mesbg
title: A passenger is thrown after its rider when a Trample kills the horse
note: "The rider tests first. Even a 6 leaves it on foot, so the passenger must roll too (pp. 80, 111)."
priority: evil
models:
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast], commander: chief, trample-hits: 2, trample-strength: 6}
  chief: {side: evil, profile: 6 4/4+ 4 5 2 2 4 2 1 1}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
play:
  - mumak tramples knight
  - mumak rolls 3 1 for wound on knight-mount
  - mumak rolls 3 1 for wound on knight
  - knight rolls 6 for thrown-rider
expect:
  needs: [pip thrown-rider 1]
---
game: mesbg
title: Each face of the Sentry chart says who moves the Sentry, and even a 6 casts at no enemy
note: "The opponent moves it on a 2 or 3, and its own player on a 4 or more. It cannot attack until the alarm is raised (p. 111)."
priority: evil
models:
  one: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [sentry]}
  two: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [sentry]}
  three: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [sentry]}
  four: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [sentry]}
  five: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [sentry]}
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, states: [sentry], powers: {Immobilise: {cast: 3, range: 12}}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - one rolls 1 for sentry
  - two rolls 2 for sentry
  - three rolls 3 for sentry
  - four rolls 4 for sentry
  - five rolls 5 for sentry
  - shaman rolls 6 for sentry
  - shaman casts Immobilise on man with 1 Will
expect:
  plays: {8: illegal sentries}
  says:
    - one stays where it is this turn
    - good may move two up to half its Move
    - good may move three up to half its Move
    - evil may move four up to 3 inches
    - evil may move five up to 3 inches
    - shaman may move as usual
