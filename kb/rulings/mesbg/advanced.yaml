game: mesbg
title: Sam carries Frodo 1 inch after walking 2
note: "Example carry, p. 110. Frodo's Defence is over half Sam's Strength, so he is a Heavy Object and the 2 inches left are halved. The profiles are made up, but for Sam's Move."
models:
  sam: {side: good, profile: 4 3/3+ 3 3 1 2 5}
  frodo: {side: good, profile: 4 3/3+ 2 3 1 2 6, distance: {sam: 2}}
play:
  - move phase
  - sam picks up frodo
  - sam moves 2
  - sam picks up frodo
  - sam moves 1.5
  - sam moves 1
  - frodo moves 1
expect:
  plays: {2: illegal carrying-objects, 5: illegal heavy-objects, 7: illegal carrying-other-models}
  models: {sam: {moved: 4}}
  open-points: [heavy-pickup]
---
game: mesbg
title: A model is light if its Defence is at most half the Strength of its bearer
note: "Strength 4 carries Defence 2 at full speed, and Defence 3 at half. A prisoner in contact can be picked up."
priority: evil
models:
  one: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, contact: [small]}
  two: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
  small: {side: good, profile: 4 1/3+ 2 2 1 1 3}
  big: {side: good, profile: 4 1/3+ 2 3 1 1 3}
play:
  - move phase
  - one picks up small
  - one moves 6
  - two picks up big
  - two moves 3.5
  - two moves 3
expect:
  plays: {5: illegal heavy-objects}
  models: {one: {moved: 6}, two: {moved: 6}}
---
game: mesbg
title: A Light Object is moved once and passed once in a Move phase
note: "The second bearer can neither run on with the key nor hand it on until the next turn."
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  cal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  key: {side: good, keywords: [Light Object]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - key moves 1
  - ann drops key
  - ann picks up key
  - ann moves 6
  - ann passes key to orc
  - ann passes key to bob
  - bob moves 1
  - bob passes key to cal
  - cal picks up key
  - bob drops key
  - bob moves 2
  - end of turn
  - move phase
  - cal picks up key
  - cal moves 6
  - cal gives key to ann
expect:
  plays: {2: illegal move-phase-priority, 3: illegal carrying-objects, 6: illegal light-objects, 8: illegal carrying-objects, 9: illegal light-objects, 10: illegal light-objects}
  models: {bob: {moved: 0}, cal: {moved: 6}}
---
game: mesbg
title: Only an Expert Rider picks up a Light Object from the saddle
note: "Any rider may be handed one, and any may dismount for it."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  rohan: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, abilities: [Expert Rider]}
  key: {side: good, keywords: [Light Object]}
  ring: {side: good, keywords: [Light Object]}
play:
  - move phase
  - knight picks up key
  - rohan picks up key
  - rohan passes key to knight
  - knight dismounts
  - knight picks up ring
expect:
  plays: {2: illegal light-objects}
---
game: mesbg
title: An Engaged bearer keeps its Light Object until its killer takes it
note: "The orc can drop the key in the next turn only because it took it."
priority: evil
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  pal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  key: {side: good, keywords: [Light Object], carried-by: [man]}
play:
  - move phase
  - orc charges man
  - man drops key
  - man passes key to pal
  - fight phase
  - given evil won the duel
  - orc rolls 6 for wound on man
  - end of turn
  - move phase
  - orc drops key
expect:
  plays: {3: illegal light-objects, 4: illegal light-objects}
  models: {man: {removed: true}}
---
game: mesbg
title: A bearer that is shot leaves its object on the ground
note: "The archer gains nothing, and an object is neither a target nor an enemy in contact."
priority: evil
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow], contact: [ring]}
  key: {side: good, keywords: [Light Object], carried-by: [man]}
  ring: {side: good, keywords: [Light Object]}
play:
  - shoot phase
  - orc shoots ring
  - orc shoots man
  - orc rolls 6 for hit
  - orc rolls 6 for wound
  - end of turn
  - move phase
  - orc drops key
  - orc charges key
  - orc picks up key
expect:
  plays: {2: illegal picking-a-target, 8: illegal carrying-objects, 9: illegal charging-enemies}
  open-points: [object-dropped]
---
game: mesbg
title: A Heavy Object halves the Move of a lone bearer, but not of two or of a Burly one
note: "Two bearers move at the same time, and the load moves only once."
models:
  lone: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  ox: {side: good, profile: 6 3/4+ 3 5 1 1 3, abilities: [Burly]}
  keg: {side: good, keywords: [Heavy Object], carried-by: [lone]}
  log: {side: good, keywords: [Heavy Object], carried-by: [ann]}
  urn: {side: good, keywords: [Heavy Object], carried-by: [ox]}
play:
  - move phase
  - lone moves 3.5
  - lone moves 3
  - lone passes keg to bob
  - bob picks up log
  - bob moves 5
  - ann moves 1
  - ox moves 6
expect:
  plays: {2: illegal heavy-objects, 4: illegal light-objects, 7: illegal carrying-objects}
  models: {lone: {moved: 6}, ann: {moved: 5}, bob: {moved: 5}, ox: {moved: 6}}
---
game: mesbg
title: A Heavy Object is dropped to Charge, and Cavalry cannot carry one
note: "A Monster treats it as a Light Object: it moves in full and Charges with it, and then cannot drop it."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, abilities: [Expert Rider]}
  pal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
  keg: {side: good, keywords: [Heavy Object], carried-by: [man]}
  log: {side: good, keywords: [Heavy Object]}
play:
  - move phase
  - man charges orc
  - man drops keg
  - man charges orc
  - knight picks up keg
  - troll picks up log
  - troll moves 5
  - troll charges pal
  - troll drops log
expect:
  plays: {2: illegal heavy-objects, 5: illegal heavy-objects, 9: illegal light-objects}
---
game: mesbg
title: When one of two bearers is Charged, the other holds the load alone
note: "So it moves at half speed."
priority: evil
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  log: {side: good, keywords: [Heavy Object], carried-by: [ann, bob]}
play:
  - move phase
  - orc charges ann
  - ann drops log
  - bob moves 3.5
  - bob moves 3
expect:
  plays: {3: illegal carrying-objects, 4: illegal heavy-objects}
  models: {ann: {moved: 0}, bob: {moved: 6}}
---
game: mesbg
title: A Jump test decides whether a passenger mounts and the horse rides on
note: "A 1 fails, a 5 mounts, and both stop the pair. After a 6 the horse has its 10 inches less the 4 that the passenger walked."
models:
  ann: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  cal: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  one: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  two: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  three: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
play:
  - move phase
  - ann mounts behind bob
  - ann mounts behind one
  - ann rolls 1 for jump
  - ann moves 1
  - one moves 1
  - two moves 2
  - two takes bob as a passenger
  - bob rolls 5 for jump
  - two moves 1
  - cal moves 4
  - cal mounts behind three
  - cal rolls 6 for jump
  - cal moves 1
  - three moves 6.5
  - three moves 6
  - end of turn
  - move phase
  - ann moves 1
  - bob moves 1
expect:
  plays: {2: illegal mounting, 5: illegal mounting, 6: illegal mounting, 10: illegal mounting, 14: illegal mounting, 15: illegal mounting, 20: illegal mounting}
  models: {three: {moved: 0}, ann: {moved: 1}}
---
game: mesbg
title: A passenger gets down in the middle of the ride and moves no further
note: "The horse goes on."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
play:
  - move phase
  - knight moves 4
  - pip dismounts
  - knight sets down pip
  - knight moves 6
  - pip moves 1
expect:
  plays: {4: illegal passengers-dismounting, 6: illegal passengers-dismounting}
  models: {knight: {moved: 10}}
---
game: mesbg
title: A shot that would hit the rider hits the passenger on 1-3
note: "A passenger cannot shoot, or be picked as the target."
models:
  knight: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight, wargear: [bow]}
  one: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
  two: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
play:
  - shoot phase
  - pip shoots one
  - one shoots pip
  - one shoots knight
  - one rolls 6 for hit
  - one rolls 4 for in-the-way
  - one rolls 4 for passenger
  - one rolls 1 for wound on knight
  - two shoots knight
  - two rolls 6 for hit
  - two rolls 4 for in-the-way
  - two rolls 3 for passenger
  - two rolls 6 for wound on pip
expect:
  plays: {2: illegal hitting-passengers, 3: illegal hitting-passengers}
  models: {pip: {removed: true}, knight: {wounds: 2}}
---
game: mesbg
title: A winner may Strike the passenger, who is thrown when the rider is slain
note: "The passenger rolls no Duel dice. Its 1 on the Thrown Rider table is a Strength 3 hit, and leaves it Prone."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse, contact: [boss]}
  pip: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, passenger-of: knight}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1}
play:
  - fight phase
  - knight rolls 1 for duel
  - boss rolls 5 6 for duel
  - boss rolls 6 for wound on pip
  - boss rolls 6 for wound on knight
  - pip rolls 1 for thrown-rider
  - pip rolls 2 for wound
expect:
  models: {pip: {wounds: 1, states: [prone]}, knight: {removed: true}}
---
game: mesbg
title: A passenger is thrown when the rider dismounts
note: "It rolls at once."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
play:
  - move phase
  - knight dismounts
expect:
  needs: [pip thrown-rider 1]
---
game: mesbg
title: A passenger is thrown when the horse is slain
note: "The rider tests first, and even a 6 does not save the passenger its roll."
priority: evil
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  pip: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
play:
  - shoot phase
  - orc shoots knight
  - orc rolls 6 for hit
  - orc rolls 3 for in-the-way
  - orc rolls 6 for wound
  - knight rolls 6 for thrown-rider
expect:
  needs: [pip thrown-rider 1]
---
game: mesbg
title: The Sentry chart sets how far each Sentry moves
note: "With Move 8: nothing on a 1, 4 inches on 2-3, 3 inches on 4-5, and all 8 on a 6, but no Charge."
priority: evil
models:
  one: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  two: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  three: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  four: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  five: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  six: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - one rolls 1 for sentry
  - one moves 1
  - two rolls 2 for sentry
  - two moves 4.5
  - two moves 4
  - three rolls 3 for sentry
  - three moves 4.5
  - three moves 4
  - four rolls 4 for sentry
  - four moves 3.5
  - four moves 3
  - five rolls 5 for sentry
  - five moves 3.5
  - six rolls 6 for sentry
  - six charges man
  - six moves 8
expect:
  plays: {3: illegal sentry-chart, 5: illegal sentry-chart, 8: illegal sentry-chart, 11: illegal sentry-chart, 14: illegal sentry-chart, 16: illegal sentries}
  open-points: [sentry-actions]
---
game: mesbg
title: A Sentry raises the alarm within 3 inches and in sight of an enemy
note: "At 3.5 inches, or unseen, nothing happens. Once the alarm is raised no Sentry rolls."
priority: evil
models:
  guard: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry], wargear: [Orc bow]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {guard: 3.5}}
play:
  - end phase
  - shoot phase
  - guard shoots man
  - given guard 3 from man
  - given guard cannot see man
  - end of turn
  - shoot phase
  - guard shoots man
  - given guard sees man
  - end of turn
  - move phase
  - guard charges man
expect:
  plays: {3: illegal sentries, 8: illegal sentries}
  models: {guard: {states: [charged]}}
---
game: mesbg
title: An Engaged Sentry raises no alarm
note: "So the other Sentry must still roll before it moves."
priority: evil
models:
  guard: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry], contact: [man]}
  mate: {side: evil, profile: 8 3/5+ 3 4 1 1 2, states: [sentry]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - end phase
  - move phase
  - mate rolls 1 for sentry
  - mate moves 1
expect:
  plays: {4: illegal sentry-chart}
