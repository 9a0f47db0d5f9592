game: mesbg
title: Armour bought as an option adds only what it improves on
note: "Each starts at Defence 4. Armour adds 1 and heavy armour 2, or 1 over armour. Heavy Dwarf armour adds 3, or 1 over Dwarf armour (p. 91)."
models:
  scout: {side: good, profile: 6 3/4+ 3 4 1 1 3, options: [armour]}
  guard: {side: good, profile: 6 3/4+ 3 4 1 1 3, options: [heavy armour]}
  sergeant: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [armour], options: [heavy armour]}
  miner: {side: good, profile: 5 3/4+ 3 4 1 1 3, options: [heavy Dwarf armour]}
  warden: {side: good, profile: 5 3/4+ 3 4 1 1 3, wargear: [Dwarf armour], options: [heavy Dwarf armour]}
play:
  - move phase
expect:
  models: {scout: {defence: 5}, guard: {defence: 6}, sergeant: {defence: 5}, miner: {defence: 7}, warden: {defence: 5}}
---
game: mesbg
title: A shield adds 1 to Defence only for a model with a hand to spare
note: "Each starts at Defence 5. A bow, pike or two-handed weapon denies the shield's bonus (p. 91), so a model whose profile counts a shield loses that point by buying a bow."
models:
  swordsman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword], options: [shield]}
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow], options: [shield]}
  pikeman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [pike], options: [shield]}
  axeman: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [two-handed axe], options: [shield]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword, shield], options: [bow]}
play:
  - move phase
expect:
  models: {swordsman: {defence: 6}, archer: {defence: 5}, pikeman: {defence: 5}, axeman: {defence: 5}, guard: {defence: 4}}
---
game: mesbg
title: A purchase raises Defence only if it gives protection that the model lacks
note: "The swordsman's shield adds 1 and the archer's nothing. Armour is no upgrade on heavy armour, and a spear is no protection at all (p. 91)."
models:
  swordsman: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [sword]}
  archer: {side: good, profile: 6 3/4+ 3 4 1 1 3, wargear: [bow]}
  guard: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [heavy armour]}
play:
  - swordsman buys shield
  - archer buys shield
  - guard buys armour
  - archer buys spear
expect:
  plays: {4: illegal armour}
  models: {swordsman: {defence: 5}, archer: {defence: 4}, guard: {defence: 5}}
---
game: mesbg
title: A sword held in both hands rules out Shielding, and costs the shield's 1 Defence
note: "The guard loses the Duel, and is Struck at Defence 5 and not 6 (p. 91). The manual does not say whether he could still have used Shielding; the default reading is that he could not."
models:
  guard: {side: good, profile: 6 3/4+ 3 6 1 1 3, wargear: [hand-and-a-half sword, shield], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - guard uses two-handed
  - guard uses Shielding
  - guard rolls 4 for duel
  - orc rolls 4 for duel
  - orc rolls 5 for wound on guard
expect:
  plays: {3: illegal shielding}
  models: {guard: {removed: true}}
  says: [Strength 3 against Defence 5]
---
game: mesbg
title: Neither a rider with a shield nor a man on foot without one may use Shielding
note: "Shielding needs a shield, and is closed to Cavalry (p. 91). Each rolls a single Duel die."
models:
  knight: {side: good, profile: 6 3/4+ 3 6 1 1 3, wargear: [sword, shield], mount: horse, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [sword]}
play:
  - fight phase
  - knight uses Shielding
  - orc uses Shielding
expect:
  plays: {2: illegal shielding, 3: illegal shielding}
  needs: [knight duel 1, orc duel 1]
---
game: mesbg
title: A Shattered shield takes its 1 Defence with it
note: "The profile's Defence 6 counts the shield (p. 91), so the guard is left with 5 once it is destroyed."
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Shatter: {cast: 3, range: 12}}}
  guard: {side: good, profile: 6 3/4+ 3 6 1 1 3, wargear: [sword, shield]}
play:
  - sorcerer casts Shatter on guard with 1 Will
  - sorcerer rolls 3 for cast
  - sorcerer shatters shield
expect:
  models: {guard: {defence: 5}}
