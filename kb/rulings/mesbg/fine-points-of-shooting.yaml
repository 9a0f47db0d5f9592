game: mesbg
title: A Jump of 6 still costs the shot, and a 6 hits even after moving
note: "The test alone bars the jumper from shooting (p. 36). Moving cannot worsen the lad's 6+ (p. 39). He has two missile weapons, and is taken to use the bow."
models:
  jumper: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  lad: {side: good, profile: 6 2/6+ 3 3 1 1 2, wargear: [bow, throwing weapons]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - jumper jumps
  - jumper rolls 6 for jump
  - lad moves 2
  - shoot phase
  - jumper shoots orc
  - lad shoots orc
  - lad rolls 6 for hit
expect:
  plays: {6: illegal moving-and-shooting}
  needs: [lad wound 1]
  says: [lad uses its bow, "needs 6+, and hits"]
---
game: mesbg
title: An archer that has moved an inch cannot shoot until its Move is known
note: "The limit is half of the archer's own Move (p. 36), so the judge needs that figure however short the step was."
models:
  archer: {side: good, shoot: 4, wargear: [bow], moved: 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots orc
expect:
  plays: {2: unreached}
  needs: []
---
game: mesbg
title: A Heroic March lengthens the half move for that turn only
note: "With Move 9 the captain may go 4 inches and shoot. Next turn his Move is 6 again, and the same 4 inches are too many (p. 36)."
models:
  captain: {side: good, profile: 6 4/4+ 4 5 2 2 4 2 1 1, wargear: [bow], abilities: [Heroic March]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - captain calls Heroic March
  - captain moves 4
  - shoot phase
  - captain shoots orc
  - captain rolls 1 for hit
  - end of turn
  - move phase
  - captain moves 4
  - shoot phase
  - captain shoots orc
expect:
  plays: {11: illegal moving-and-shooting}
---
game: mesbg
title: One point of Might makes the 6 that a moving archer needs
note: "Moving turns the captain's 5+ into a 6+ (p. 39). Nothing says that the 6 must be natural, so he may raise his 5."
models:
  captain: {side: good, profile: 6 4/5+ 4 5 2 2 4 2 1 1, wargear: [bow], moved: 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - captain shoots orc
  - captain rolls 5 for hit
  - captain spends 1 Might
expect:
  needs: [captain wound 1]
  open-points: [six-to-hit]
---
game: mesbg
title: One arrow scores one hit, and a ledge does not stop it
note: "A shot is a single die (p. 36). An elevated position counts as In The Way only in combat (p. 37), so the roll To Wound comes next."
models:
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots orc through ledge
  - given archer scored 2 hits
  - given archer scored 1 hit
expect:
  plays: {3: illegal rolling-to-hit}
  needs: [archer wound 1]
  open-points: [combat-only-label]
---
game: mesbg
title: A Good archer may shoot past a friend of its own base size, but not past an enemy who is fighting
note: "The Orc in the line of fire is Engaged with a Man, who would be put at risk (p. 37). The guard touches the archer and has the usual 25mm base, so he leans aside (p. 38)."
models:
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow], base: 25, contact: [guard]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  tracker: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots tracker through orc
  - archer shoots tracker through guard
  - archer rolls 4 for hit
expect:
  plays: {2: illegal models-in-the-way}
  needs: [archer wound 1]
---
game: mesbg
title: A 4 for a disputed path gives the shooter the path but no second target
note: "Only a shooter whose opponent picks the path may turn to another model (p. 37)."
priority: evil
models:
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
  bear: {side: good, profile: 8 6/5+ 6 6 3 3 5, keywords: [Monster], base: 60}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - shoot phase
  - archer shoots bear
  - archer rolls 4 for path
  - archer shoots man
expect:
  plays: {4: unreached}
  needs: [archer hit 1]
  says: [evil picks the path, not good picks the path]
---
game: mesbg
title: A shot into a Fight takes one test, and a 3 hits the closer of two friends
note: "The far Orc stands in the line of fire, but models in the target's Fight are not tested for separately. The special test fails and the near Orc is hit (p. 39)."
priority: evil
models:
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow], distance: {far: 9, near: 8}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [far, near]}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots man through far
  - archer rolls 5 for hit
  - archer rolls 3 for in-the-way
  - archer rolls 5 for wound on near
expect:
  models: {near: {removed: true}, far: {removed: false}}
---
game: mesbg
title: Good archers who shoot together still may not shoot into a Fight
note: "Only Evil models may shoot at an Engaged enemy (p. 39), and rolling together changes no rule (p. 41). Both keep their shots for another target."
priority: good
models:
  left: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow]}
  right: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - shoot phase
  - left and right shoot orc
  - left and right shoot goblin through captain
  - left and right shoot goblin
  - left rolls 1 for hit
  - right rolls 2 for hit
expect:
  plays: {2: illegal, 3: illegal, 4: legal}
  says: [never shoots into a Fight, never shoots with a friend In The Way]
