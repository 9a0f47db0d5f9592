game: mesbg
title: A banner bearer loses 1 in the Duel, and his banner re-rolls only one die
note: "The banner gives one re-roll to the whole Duel, and weighs on its bearer's own dice (p. 89). His 5 counts as a 4, level with the orc, and his higher Fight wins."
models:
  bearer: {side: good, profile: 6 4/4+ 3 5 2 1 3, wargear: [banner], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - bearer rolls 1 2 for duel
  - orc rolls 4 for duel
  - bearer rerolls 1 2 to 6 6
  - bearer rerolls 1 to 5
expect:
  plays: {4: illegal banners}
  needs: [bearer wound 2]
  result: {duels: [good]}
  says: [the dice are level at 4]
---
game: mesbg
title: Measured to any model in the Fight, a banner still stops at 3 inches
note: "The players have agreed that a banner counts if it is within 3 inches of friend or foe in the Fight (p. 89). The nearer of the two is 3.5 inches off, so there is no re-roll."
readings: {banner-reach: B}
models:
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [banner], distance: {orc: 3.5, guard: 4.5}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - guard rolls 1 for duel
  - orc rolls 4 for duel
  - guard rerolls 1 to 6
expect:
  plays: {4: illegal banners}
  needs: [orc wound 1]
  result: {duels: [evil]}
---
game: mesbg
title: A fallen banner passes to no Hero, and to no Warrior who is Prone or Engaged
note: "Of the four friends touching the slain bearer, only the guard is a Warrior who is standing and free (p. 89)."
priority: evil
models:
  bearer: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [banner], contact: [captain, fallen, busy, guard]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  fallen: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  busy: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
play:
  - shoot phase
  - archer shoots bearer
  - archer rolls 5 for hit
  - archer rolls 5 for wound on bearer
  - bearer hands the banner to captain
  - bearer hands the banner to fallen
  - bearer hands the banner to busy
expect:
  plays: {5: illegal banners, 6: illegal banners, 7: illegal banners}
  says: [bearer may still hand its banner to guard, not bearer may still hand its banner to captain]
---
game: mesbg
title: A war drum hurries a friend at 12 inches, but not one at 12.5
note: "Infantry with the keyword gain 3 inches of Move within 12 inches of the drummer (p. 89)."
priority: evil
models:
  drummer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [war drum (Orc)], distance: {near: 12, far: 12.5}}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - drummer uses War Drum
  - near moves 9
  - far moves 6.5
  - far moves 6
expect:
  plays: {4: illegal}
