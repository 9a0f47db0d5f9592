game: combat-hex
edition: sheet
title: Under the sheet Tyrant comes too late once every minion has moved
note: "The sheet's 8.19 is used before a minion moves, and Lurtz has none left to move."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Tyrant 1], adjacent: [orc]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - evil action phase
  - orc disengages
  - lurtz uses Tyrant
expect:
  plays: {3: illegal 8.19}
  models: {lurtz: {ap: 2}}
---
game: combat-hex
edition: starter
title: Under the starter the setup roll decides the attacker and not the map
note: "The starter's Setup lets the winner pick only between attacking and defending in the first turn."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
play:
  - setup
  - good rolls 5 for setup
  - evil rolls 2 for setup
  - good chooses map
expect:
  plays: {4: illegal 3.02}
  says: ["picks attacker or defender, and nothing else"]
---
game: combat-hex
edition: starter
title: Under the starter a costless Initiative adds to a later turn's strategy roll
note: "From the second turn each player rolls one die (The Strategy Phase). An ability with no number is always active (Using Special Abilities), so evil's 3 counts as 4 and beats good's 3."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Initiative]}
play:
  - strategy phase
  - good rolls 3 for strategy
  - evil rolls 3 for strategy
expect:
  result: {attacker: evil}
  says: [evil wins the roll by 4 to 3]
---
game: combat-hex
edition: starter
title: Under the starter a Tyrant's minion gains one point and cannot pass through an enemy
note: "Tyrant gives the orc 2 + 1. Gimli faces away, so no kill zone stops it, but the starter's Movement still bars his hex."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Tyrant 1], at: [3, 8], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 2, at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: NE}
play:
  - evil action phase
  - lurtz uses Tyrant
  - orc moves N NW
  - orc moves S S S S
  - orc moves S S S
expect:
  plays: {3: illegal 4.05, 4: illegal 4.01}
  models: {orc: {at: [4, 11]}}
---
game: combat-hex
edition: starter
title: Under the starter an archer on a hill shoots over a friend, with a costless Deadly Shot
note: "Warriors on low ground do not block an elevated shooter, who has 1 + 1 shots (Line of Sight). Deadly Shot has no number and is always active, so the one hit earns two damage dice."
map: {elevated: ["4,8"]}
models:
  archer: {side: good, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6, abilities: [Deadly Shot], at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 7], facing: N}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 4], facing: S}
play:
  - good action phase
  - archer shoots orc
  - archer rolls 5 2 for shooting
expect:
  needs: [archer damage 2]
---
game: combat-hex
edition: starter
title: Under the starter a costless Courage keeps a slain warrior on the map
note: "An ability with no number is always active (Using Special Abilities), so Boromir stays without declaring it."
attacker: evil
models:
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 2, abilities: [Courage]}
  archer: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, shots: 1, range: 6}
play:
  - evil action phase
  - archer shoots boromir
  - archer rolls 5 for shooting
  - archer rolls 4 for damage
expect:
  models: {boromir: {wounds: 0, removed: false}}
---
game: combat-hex
edition: starter
title: Under the starter the attacker's Berserker is too late after the defender's, and a costless one counts once
note: "The reference card has the attacker go first with abilities that change attacks, so Gimli keeps 2. The uruk's Berserker is always active, and declaring it adds nothing to its 2 + 1."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Berserker], kill-zone: [gimli]}
play:
  - combat phase
  - uruk uses Berserker
  - gimli uses Berserker
expect:
  plays: {3: illegal 8.07}
  needs: [good combat 2, evil combat 3]
---
game: combat-hex
edition: starter
title: Under the starter Aggressive Strategy carries over to the next combat
note: "An activated ability lasts the turn (Using Special Abilities), so good may re-roll Gimli's damage die too."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Aggressive Strategy 1], kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [aragorn]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [gimli]}
play:
  - combat of aragorn
  - given good scored 1 hit
  - given evil scored 0 hits
  - good rolls 2 for damage
  - aragorn uses Aggressive Strategy
  - good rerolls 2 to 4
  - combat of gimli
  - given good scored 1 hit
  - given evil scored 0 hits
  - good rolls 3 for damage
  - good rerolls 3 to 5
expect:
  models: {orc: {wounds: 1}, uruk: {wounds: 1}, aragorn: {ap: 1}}
---
game: combat-hex
edition: starter
title: Under the starter Armor stops both wounds of an Assassin's die
note: "The starter's Armor makes the first die take no wound at all, where 8.35 would take one off the two."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 3, abilities: [Assassin 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Armor 1], kill-zone: [aragorn]}
play:
  - combat phase
  - given good scored 1 hit
  - given evil scored 0 hits
  - good rolls 1 for damage
  - aragorn converts a critical hit
  - good assigns 6 to uruk
  - aragorn uses Assassin
  - uruk uses Armor
expect:
  models: {uruk: {wounds: 2, ap: 1}, aragorn: {ap: 0}}
---
game: combat-hex
edition: starter
title: Under the starter Dread prices a glancing blow beyond a warrior's last point
note: "Dread raises the cost to 2 AP and Gimli has 1, so he keeps it and the die stays a 1."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [Dread 1], kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 1 2 for combat
  - evil rolls 2 2 for combat
  - gimli converts a glancing blow
  - wraith uses Dread on gimli
expect:
  plays: {4: cancelled 8.41}
  models: {gimli: {ap: 1}, wraith: {ap: 1, wounds: 2}}
---
game: combat-hex
edition: starter
title: Under the starter Frodo wins a level struggle, and an uruk alone cannot wound him
note: "Equal dice go to good, so he loses no wound. The uruk rolls its attacks, but its die can go on Frodo only if he is in a Ringwraith's kill zone (The One Ring)."
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, abilities: [The One Ring], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [frodo]}
play:
  - good action phase
  - frodo puts on the Ring
  - frodo rolls 3 3 for struggle
  - combat phase
  - good rolls 2 2 for combat
  - evil rolls 4 2 for combat
  - evil rolls 6 for damage
expect:
  models: {frodo: {wounds: 2, states: [wearing-ring]}}
---
game: combat-hex
edition: starter
title: Under the starter a Ringwraith may wait when every way forward is in a kill zone
note: "The one hex within its move that is closer to Frodo lies in the kill zone of Gimli, so the Ringwraith need not move (The One Ring)."
attacker: evil
models:
  frodo: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, states: [wearing-ring], at: [4, 2], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, at: [4, 6], facing: S}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 1, wounds: 2, ap: 2, name: Ringwraith, at: [4, 8], facing: N}
play:
  - evil action phase
  - wraith passes
expect:
  cites: ["9.08"]
