game: mesbg
title: Each common steed sets the pace, and keeps its own profile
note: "Cavalry use the mount's Move (p. 57). A pony covers 8 inches, and a Warg or a horse 10 with or without its armour, which adds only to Defence (p. 61)."
models:
  scout: {side: good, profile: 6 3/4+ 3 4 1 1 3, mount: horse}
  knight: {side: good, profile: 6 4/4+ 3 6 1 1 4, mount: armoured horse}
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, mount: pony}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
play:
  - scout moves 10
  - knight moves 10.5
  - knight moves 10
  - hobbit moves 8.5
  - hobbit moves 8
  - raider moves 10.5
  - raider moves 10
expect:
  plays: {2: illegal moving-models, 4: illegal moving-models, 6: illegal moving-models}
  models:
    scout-mount: {move: 10, fight: 3, shoot: 6, strength: 3, defence: 4, attacks: 0, wounds: 1, courage: 3}
    knight-mount: {move: 10, fight: 3, shoot: 6, strength: 3, defence: 5, attacks: 0, wounds: 1, courage: 3}
    hobbit-mount: {move: 8, fight: 2, shoot: 6, strength: 2, defence: 3, attacks: 0, wounds: 1, courage: 2}
    raider-mount: {move: 10, fight: 3, shoot: 6, strength: 4, defence: 4, attacks: 1, wounds: 1, courage: 2}
---
game: mesbg
title: A rider whose horse dies of a drop takes the same Strength 3 hits
note: "The drop is 1 inch more than the horse's height, so it takes two hits. It dies, so the rider takes two as well, and only then tests to be thrown (p. 58)."
models:
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, height: 1, mount: {profile: 10 3/6+ 3 4 0 1 3, height: 1}}
play:
  - knight descends 2
  - knight rolls 5 1 for wound on knight-mount
  - knight rolls 4 4 for wound on knight
  - knight rolls 6 for thrown-rider
expect:
  models: {knight: {wounds: 1, states: [dismounted, not prone]}, knight-mount: {removed: true}}
  says: [Strength 3 against Defence 5]
---
game: mesbg
title: A rider Knocked Flying in the Shoot phase still Duels
note: "The arrow kills the horse, and the 1 costs the knight a Strength 3 hit, which a 4 does not make a Wound (p. 61). He is still Engaged, so he rolls his Duel die from the ground."
priority: evil
models:
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [knight]}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
play:
  - archer shoots knight
  - archer rolls 5 for hit
  - archer rolls 4 for in-the-way
  - archer rolls 3 for in-the-way
  - archer rolls 6 for wound on knight-mount
  - knight rolls 1 for thrown-rider
  - knight rolls 4 for wound on knight
  - fight phase
expect:
  needs: [knight duel 1, orc duel 1]
  models: {knight: {wounds: 1, states: [prone, dismounted]}}
  open-points: [thrown-rider-duel]
  says: [Strength 3 against Defence 5]
---
game: mesbg
title: One Might turns an arrow from the mount to the rider, and a mount with Courage 1 may stay
note: "The die for rider or mount is an In The Way roll (p. 60), so Might lifts the 3 to a 4. Only a mount with no Courage or no Attacks flees without a test (p. 59), and this one passes with 9 and its 1."
models:
  ranger: {side: good, profile: 6 4/3+ 4 5 2 2 4 2 1 1, wargear: [bow]}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: {profile: 10 3/6+ 4 4 1 1 1}}
play:
  - ranger shoots raider
  - ranger rolls 3 for hit
  - ranger rolls 3 for in-the-way
  - ranger spends 1 Might
  - ranger rolls 5 for wound on raider
  - raider-mount rolls 4 5 for courage
expect:
  models: {ranger: {might: 1}, raider: {removed: true}, raider-mount: {removed: false}}
  open-points: [might-on-allocation]
---
game: mesbg
title: A pony that refuses cannot be tried again, and one that goes in gives no bonus
note: "A rider who fails the pony's Courage test may move but not Charge. One who passes fights with his single Attack, as a pony gives no Extra Attack (p. 61)."
models:
  miller: {side: good, profile: 4 2/3+ 2 3 1 1 3, mount: pony}
  farmer: {side: good, profile: 4 2/3+ 2 3 1 1 3, mount: pony}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2}
play:
  - miller charges orc
  - miller rolls 3 3 for courage
  - miller charges goblin
  - miller moves 8
  - farmer charges orc
  - farmer rolls 3 4 for courage
  - fight phase
expect:
  plays: {1: cancelled pony, 3: illegal pony}
  needs: [farmer duel 1, orc duel 1]
---
game: mesbg
title: A rider's axe works on the Fight and Strength that it borrows from its mount
note: "The Warg's Fight 3 wins the drawn Duel for a Fight 1 goblin (p. 62). The Piercing Strike then adds 1 to the Warg's Strength 4."
models:
  goblin: {side: evil, profile: 5 1/5+ 2 4 1 1 2, wargear: [axe], mount: warg, contact: [farmer]}
  farmer: {side: good, profile: 6 2/4+ 3 5 1 1 3}
play:
  - fight phase
  - goblin uses Piercing Strike
  - goblin rolls 4 for duel
  - farmer rolls 4 for duel
  - goblin rolls 4 for wound on farmer
expect:
  models: {farmer: {removed: true}}
  open-points: [rider-weapon-mount-stats]
  says: [Fight 3 beats Fight 2, Strength 5 against Defence 5]
---
game: mesbg
title: Heroic Strength takes a mount's Strength no higher than 10
note: "The lord borrows Strength 9 (p. 62) and adds 3, but the total stops at 10 (p. 73). Against Defence 9 he still needs a 4."
models:
  lord: {side: evil, profile: 6 5/4+ 4 6 1 2 5 2 1 1, abilities: [Heroic Strength], mount: {profile: 8 4/6+ 9 7 1 3 3}, contact: [dwarf]}
  dwarf: {side: good, profile: 5 4/4+ 4 9 1 1 4}
play:
  - lord calls Heroic Strength
  - lord rolls 5 for Heroic Strength
  - given evil won the duel
  - lord rolls 3 for wound on dwarf
expect:
  models: {dwarf: {removed: false}}
  says: [Strength 10 against Defence 9 needs 4+]
---
game: mesbg
title: A rider who Charged Cavalry has no bonus even if that enemy is unhorsed before the Fight
note: "The bonuses go only to a model that Charged nothing but Infantry (p. 62). A stray arrow kills the Warg, but it was Cavalry when the knight went in."
models:
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [bow]}
play:
  - knight charges raider
  - shoot phase
  - archer shoots knight
  - archer rolls 5 for hit
  - archer rolls 2 for in-the-way
  - archer rolls 2 for in-the-way
  - archer rolls 6 for wound on raider-mount
  - raider rolls 6 for thrown-rider
  - fight phase
expect:
  needs: [knight duel 1, raider duel 1]
  models: {raider: {states: [dismounted]}}
---
game: mesbg
title: Last turn's Charge on Cavalry does not spoil this turn's on Infantry
note: "The bonuses are judged for the Fight that follows each Charge (p. 62). The knight has one die against the Warg Rider, and two when he is found charging an orc a turn later."
models:
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse}
  raider: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - knight charges raider
  - fight phase
  - knight rolls 5 for duel
  - raider rolls 2 for duel
  - knight rolls 1 for wound on raider
  - end of turn
  - move phase
  - given knight touches orc
  - given knight charged
  - fight phase
expect:
  needs: [knight duel 2, orc duel 1]
---
game: mesbg
title: A Charge gives its Extra Attack in one Fight only
note: "The bonuses belong to the Fight that follows the Charge (p. 62). When a troll Barges into the knight afterwards, he has only his own Attack."
models:
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, mount: horse, states: [charged], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster], contact: [man]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight of knight
  - knight rolls 2 3 for duel
  - orc rolls 5 for duel
  - orc rolls 1 for wound on knight
  - given evil won the duel
  - troll uses Barge
  - troll rolls 4 for Barge
  - troll charges knight
expect:
  needs: [knight duel 1, troll duel 3]
---
game: mesbg
title: A power that a rider fails to resist holds its mount too
note: "The whole Cavalry model is the target. Either part may spend Will to resist, and both suffer if the power takes hold (p. 63)."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Immobilise: {cast: 3, range: 12}}}
  lord: {side: good, profile: 6 5/4+ 4 6 2 2 5 2 2 1, mount: {profile: 12 3/6+ 4 5 0 1 5 0 2 0}}
play:
  - sorcerer casts Immobilise on lord with 1 Will
  - sorcerer rolls 5 for cast
  - lord resists with 1 Will
  - lord rolls 4 for resist
expect:
  models: {lord: {will: 1, states: [immobilised]}, lord-mount: {will: 2, states: [immobilised]}}
  open-points: [cavalry-resist-both]
  says: [affects both rider and mount]
---
game: mesbg
title: Two dead Wargs and one dead rider are one casualty
note: "It takes a rider and a mount to make a casualty (p. 63), so the second Warg counts for nothing yet. Five lost of ten does not Break the force."
armies: {evil: {started: 10, lost: 4}}
models:
  champion: {side: good, profile: 6 6/4+ 4 6 3 3 5, contact: [left, right]}
  left: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  right: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
play:
  - given good won the duel
  - champion rolls 4 for wound on left-mount
  - champion rolls 4 for wound on right-mount
  - champion rolls 4 for wound on left
  - right rolls 6 for thrown-rider
  - end of turn
expect:
  result: {broken: []}
  says: [evil has now lost 5 in all]
---
game: mesbg
title: Two dead riders and one dead Warg are one casualty
note: "Rider and mount need not come from one model (p. 63), but one dead Warg pairs with only one rider. The Wargs that stay are no loss."
armies: {evil: {started: 10, lost: 4}}
models:
  champion: {side: good, profile: 6 6/4+ 4 6 3 3 5, contact: [left, middle, right]}
  left: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  middle: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  right: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
play:
  - given good won the duel
  - champion rolls 4 for wound on left
  - left-mount rolls 4 4 for courage
  - champion rolls 4 for wound on middle
  - middle-mount rolls 4 4 for courage
  - champion rolls 4 for wound on right-mount
  - right rolls 6 for thrown-rider
  - end of turn
expect:
  result: {broken: []}
  says: [evil has now lost 5 in all]
---
game: mesbg
title: Of two riderless Wargs, only the one that flees completes a casualty
note: "A mount that fails its test is removed (p. 59), and by the default reading it pairs with a dead rider as a slain one would (p. 63)."
armies: {evil: {started: 10, lost: 4}}
models:
  champion: {side: good, profile: 6 6/4+ 4 6 2 3 5, contact: [left, right]}
  left: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  right: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
play:
  - given good won the duel
  - champion rolls 4 for wound on left
  - left-mount rolls 4 4 for courage
  - champion rolls 4 for wound on right
  - right-mount rolls 3 4 for courage
  - end of turn
expect:
  models: {left-mount: {removed: false}, right-mount: {removed: true}}
  result: {broken: []}
  open-points: [cavalry-casualty-count]
  says: [evil has now lost 5 in all]
