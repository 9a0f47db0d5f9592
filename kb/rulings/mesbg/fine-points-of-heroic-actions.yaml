game: mesbg
title: A 4 gives Good the first Heroic Move, and its Charge cancels the enemy's
note: "Good acts first on 4 to 6 (p. 68). The chief is Charged before his turn, so he has no Heroic Move to call With Me! from (p. 69). A Hero who is yet to arrive declares nothing."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  latecomer: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [off-table]}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, distance: {orc: 2}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - latecomer calls Heroic Move
  - captain calls Heroic Move
  - chief calls Heroic Move
  - evil rolls 4 for order
  - captain charges chief
  - chief calls With Me!
expect:
  plays: {1: illegal heroic-actions, 3: cancelled heroic-move, 6: illegal with-me}
  models: {chief: {might: 1}, latecomer: {might: 2}}
  says: [good has the first Heroic Action, chief has no Heroic Move under way]
---
game: mesbg
title: A Hero who lets a follower go first under With Me! has given up his own move
note: "The caller must finish moving before anyone follows (p. 69), so once the spearman sets off the captain has stood still."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {spearman: 2}}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - captain calls Heroic Move
  - captain calls With Me!
  - spearman moves 3
  - captain moves 3
expect:
  plays: {4: illegal}
  says: ["captain's move is complete"]
---
game: mesbg
title: A Hero who calls With Me! and then flees takes the Heroic Move with him
note: "His force is Broken and he fails the test, which cancels the Heroic Move (p. 69). The Might stays spent."
priority: evil
armies: {good: {started: 10, lost: 6}}
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 1 0 1, distance: {spearman: 2}}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - captain calls Heroic Move
  - captain calls With Me!
  - captain rolls 2 3 for courage
  - orc moves 2
  - spearman moves 3
  - spearman rolls 3 4 for courage
expect:
  plays: {1: cancelled with-me}
  models: {captain: {removed: true, might: 0}, spearman: {moved: 3}}
---
game: mesbg
title: Two Heroic Shoots on one side are taken one at a time, in their player's order
note: "The ranger shoots first, so his Loose! is over when the captain shoots, and the archer who held back has lost his shot (pp. 68-69). The captain may declare again in the Fight phase."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, wargear: [bow], abilities: [Heroic Defence]}
  ranger: {side: good, profile: 6 4/3+ 4 5 2 2 4 2 1 1, wargear: [bow], distance: {archer: 6, captain: 12}}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - captain calls Heroic Shoot
  - ranger calls Heroic Shoot
  - ranger calls Loose!
  - ranger shoots orc
  - ranger rolls 2 for hit
  - captain shoots orc
  - captain rolls 3 for hit
  - archer shoots orc
  - fight phase
  - captain calls Heroic Defence
expect:
  plays: {8: illegal loose}
  models: {captain: {might: 0}}
---
game: mesbg
title: A Hero carried on by a friend's Heroic Combat keeps his Heroic Strike in the next Fight
note: "Both Heroes may move again, in full (p. 69). The champion joins the spearman's Fight with the 3 that he has already rolled, as it lasts for the turn (p. 72), and Fight 7 wins the draw."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, contact: [orc]}
  champion: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, abilities: [Heroic Strike], contact: [orc]}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [brute]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  brute: {side: evil, profile: 6 6/5+ 4 5 1 2 3}
play:
  - captain calls Heroic Combat
  - champion calls Heroic Strike
  - champion rolls 3 for Heroic Strike
  - captain rolls 5 for duel
  - champion rolls 2 for duel
  - orc rolls 3 for duel
  - captain rolls 4 for wound on orc
  - captain moves 6
  - champion charges brute
  - champion rolls 4 for duel
  - spearman rolls 1 for duel
  - brute rolls 4 for duel
expect:
  needs: [champion wound 1, spearman wound 1]
  open-points: [heroic-combat-move, heroic-combat-rematch, heroic-strike-length]
  says: [Fight 7 beats Fight 6]
---
game: mesbg
title: A Hero held in place by his Heroic Resolve takes no test for being Broken
note: "He cannot move that turn (p. 70), and a model that an ability keeps still does not test (p. 54). So he gives no Stand Fast!, and the spearman beside him must roll."
armies: {good: {started: 10, lost: 6}}
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic Resolve], distance: {spearman: 2}}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - captain calls Heroic Resolve
  - spearman moves 2
  - spearman rolls 3 4 for courage
  - orc moves 3
expect:
  open-points: [resolve-no-move]
---
game: mesbg
title: A Hero Charged before his Heroic March loses it for his followers too
note: "The March is cancelled and its Might is gone (p. 70), so the spearman has only his own 6 inches."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic March], distance: {spearman: 2}}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - captain calls Heroic March
  - captain calls At The Double!
  - orc charges captain
  - spearman moves 6.5
  - spearman moves 6
expect:
  plays: {1: cancelled heroic-march, 4: illegal moving-models}
  models: {captain: {might: 1}}
---
game: mesbg
title: At The Double! moves the Hero first and his followers straight after, or not at all
note: "Followers go once the Hero has finished, so he cannot move after one of them. When a model out of range moves, the March is over, and the follower who waited has lost his move (p. 70)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic March], distance: {spearman: 5, laggard: 6, scout: 6.5}}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  laggard: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  scout: {side: good, profile: 6 3/4+ 3 4 1 1 3}
play:
  - captain calls Heroic March
  - captain calls At The Double!
  - spearman moves 9
  - captain moves 3
  - scout moves 6
  - laggard moves 1
expect:
  plays: {4: illegal, 6: illegal at-the-double}
  says: ["captain's move is complete"]
---
game: mesbg
title: Might cannot buy a Wound through a Heroic Defence
note: "Only a natural 6 wounds (p. 72). The chief's 5 is still a 5 for this purpose after he spends on it."
models:
  captain: {side: good, profile: 6 4/4+ 4 4 2 2 4 2 1 0, abilities: [Heroic Defence], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 5 1 2 3 2 1 1}
play:
  - captain calls Heroic Defence
  - given evil won the duel
  - chief rolls 5 for wound on captain
  - chief spends 1 Might
expect:
  models: {captain: {wounds: 2}, chief: {might: 1}}
  says: [only a natural 6 wounds captain]
---
game: mesbg
title: Where the players read Heroic Defence as two sixes, a 6 and a 5 fail and two 6s wound
note: "Strength 3 against Defence 8 would need 6/4+. Page 72 wants both rolls natural, which this table takes to mean a 6 on each."
readings: {heroic-defence-split-roll: B}
models:
  dwarf: {side: good, profile: 5 5/4+ 4 8 2 3 5 2 1 0, abilities: [Heroic Defence], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 2 1 2}
play:
  - dwarf calls Heroic Defence
  - given evil won the duel
  - orc rolls 6 6 for wound on dwarf
  - orc rolls 5 6 for wound on dwarf
expect:
  models: {dwarf: {wounds: 2}}
---
game: mesbg
title: Heroic Strength may be rolled before the reply, and a D3 of 1 still counts
note: "The captain rolls as he declares, and the chief may still answer (p. 68). Strength 5 wounds Defence 5 on a 4 (p. 73)."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, abilities: [Heroic Strength], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 0}
play:
  - captain calls Heroic Strength
  - captain rolls 2 for Heroic Strength
  - chief calls Heroic Combat
  - given good won the duel
  - captain rolls 4 for wound on chief
expect:
  models: {chief: {wounds: 1, might: 1}}
  says: [Strength 5 against Defence 5]
---
game: mesbg
title: The D3 for Heroic Strength is owed before any Duel
note: "The bonus holds for the whole Fight phase (p. 73), so it is settled before the first Fight."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, abilities: [Heroic Strength], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - captain calls Heroic Strength
expect:
  needs: [captain Heroic Strength 1]
---
game: mesbg
title: A Hero cannot walk away from a Challenge that has been accepted
note: "The rivals must Charge each other whenever they can (p. 73). The captain is within reach, so may not move elsewhere. If he ends his turn with no Charge, the ruling lists the assumption that he could not make one."
models:
  captain: {side: good, tier: fortitude, profile: 6 4/4+ 4 6 1 2 4 2 1 1, abilities: [Heroic Challenge], contact: [chief]}
  chief: {side: evil, tier: fortitude, profile: 6 4/5+ 4 5 1 2 3 2 1 1}
play:
  - captain uses Heroic Challenge on chief
  - chief accepts
  - given good won the duel
  - captain rolls 1 for wound on chief
  - end of turn
  - move phase
  - given captain 1 from chief
  - captain moves 4
  - chief charges captain
expect:
  plays: {8: illegal heroic-challenge}
  says: [captain was unable to Charge its rival chief]
---
game: mesbg
title: A Heroic Strike is added, and held to 10, before Fight is halved
note: "The bonus comes before other effects (p. 72). Fight 6 and a 6 stop at 10, which halves to 5 and loses the draw to Fight 6."
models:
  captain: {side: good, profile: 6 6/4+ 4 6 1 2 4 2 1 1, abilities: [Heroic Strike], states: [fight-halved], contact: [brute]}
  brute: {side: evil, profile: 6 6/5+ 4 5 1 2 3}
play:
  - captain calls Heroic Strike
  - captain rolls 6 for Heroic Strike
  - captain rolls 4 for duel
  - brute rolls 4 for duel
expect:
  needs: [brute wound 1]
  says: [Fight 6 beats Fight 5, in that order by Heroic Strike]
---
game: mesbg
title: A halved Fight value halves the Heroic Strike's die as well
note: "The die is added first (p. 72), so Fight 4 and a 4 make 8, halved to 4. Halving first would have given 6, and the draw against Fight 5."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, abilities: [Heroic Strike], states: [fight-halved], contact: [brute]}
  brute: {side: evil, profile: 6 5/5+ 4 5 1 2 3}
play:
  - captain calls Heroic Strike
  - captain rolls 4 for Heroic Strike
  - captain rolls 4 for duel
  - brute rolls 4 for duel
expect:
  needs: [brute wound 1]
  says: [Fight 5 beats Fight 4, in that order by Heroic Strike]
