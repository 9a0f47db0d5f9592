game: combat-hex
title: A tied strategy roll must be rolled again before anyone acts
note: "Both players roll 4, so 3.05 calls for fresh dice and the action phase cannot begin."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - strategy phase
  - good rolls 4 for strategy
  - evil rolls 4 for strategy
  - good action phase
expect:
  plays: {4: unreached}
  needs: any
  cites: ["3.05"]
---
game: combat-hex
title: Initiative turns a loss by one into a tie
note: "Good's 3 + 1 (8.45) equals evil's 4, so neither has won and the dice must be rolled again (3.05)."
attacker: evil
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, abilities: [Initiative 1]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - strategy phase
  - aragorn uses Initiative
  - good rolls 3 for strategy
  - evil rolls 4 for strategy
  - evil action phase
expect:
  plays: {5: unreached}
  needs: any
  models: {aragorn: {ap: 4}}
  cites: ["8.45"]
---
game: combat-hex
title: Initiative cannot be added after the dice are seen
note: "8.45 is activated before the strategy roll. Evil's 3 stays a 3 against good's 4, and Lurtz keeps his AP."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {lurtz: 6}}
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, move: 5, shots: 3, range: 8, wounds: 4, ap: 4, abilities: [Initiative 1]}
play:
  - strategy phase
  - good rolls 4 for strategy
  - evil rolls 3 for strategy
  - lurtz uses Initiative
  - good action phase
  - legolas shoots lurtz
expect:
  plays: {4: illegal 8.45}
  needs: [legolas shooting 4]
  models: {lurtz: {ap: 4}}
  result: {attacker: good}
---
game: combat-hex
title: The attacker cannot add a strategy ability after the defender has begun
note: "The attacker plays all of its strategy abilities first (3.051). Once the defending troll has regenerated, Elrond's chance to heal has gone."
models:
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 5, abilities: [Healing 2], adjacent: [gimli]}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 1/4, ap: 4}
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 4/5, ap: 3, abilities: [Regeneration 1]}
play:
  - strategy phase
  - troll uses Regeneration
  - troll rolls 5 for Regeneration
  - elrond uses Healing on gimli
expect:
  plays: {4: illegal 3.051|8.07}
  models: {troll: {wounds: 5, ap: 2}, elrond: {ap: 5}, gimli: {wounds: 1}}
---
game: combat-hex
title: The attacker's warriors cannot act in the defender's action phase
note: "Evil is the attacker, so its phase comes first (3.04). The bowman did not act then, and cannot once good's phase has begun (3.09)."
attacker: evil
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {bowman: 6}}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, distance: {legolas: 6}}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1}
play:
  - evil action phase
  - orc passes
  - good action phase
  - bowman shoots legolas
  - legolas shoots bowman
expect:
  plays: {4: illegal 3.04|3.06|3.09}
  needs: [legolas shooting 4]
---
game: combat-hex
title: Healing is used once a turn, and spent AP do not come back
note: "A second Healing in the turn is refused (8.06) but next turn's is allowed. Gimli gains 1 and then stops at his printed 4 (8.44); Elrond has paid 2 + 2 of his 5 AP (1.04)."
models:
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 5, abilities: [Healing 2], adjacent: [gimli]}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 1/4, ap: 4}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - strategy phase
  - elrond uses Healing on gimli
  - elrond rolls 1 for Healing
  - elrond uses Healing on gimli
  - end of turn
  - strategy phase
  - elrond uses Healing on gimli
  - elrond rolls 6 for Healing
expect:
  plays: {4: illegal 8.06}
  models: {elrond: {ap: 1}, gimli: {wounds: 4}}
---
game: combat-hex
title: A second Regeneration rolls only for the wounds still missing
note: "Four lost wounds give four dice, and the 4 and the 6 restore two (8.48). The second printed copy starts after the first has resolved (8.084), so it has two dice."
attacker: evil
models:
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 1/5, ap: 3, abilities: [Regeneration 1, Regeneration 1]}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4}
play:
  - strategy phase
  - troll uses Regeneration
  - troll rolls 1 3 4 6 for Regeneration
  - troll uses Regeneration
expect:
  needs: [troll Regeneration 2]
  models: {troll: {wounds: 3, ap: 1}}
---
game: combat-hex
title: A strategy phase with a warded Regeneration and Healing on both sides
note: "Gandalf wards the troll in his kill zone (8.51), which uses up its AP and its one activation (8.06). The attacker's shaman may still heal it by 2, and then the defender's Elrond heals Gandalf as far as his printed 4 (3.051, 8.44)."
attacker: evil
models:
  troll: {side: evil, attacks: 4, toughness: 5, move: 5, wounds: 1/5, ap: 3, abilities: [Regeneration 1], kill-zone: [gandalf]}
  shaman: {side: evil, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 4, abilities: [Healing 1], adjacent: [troll]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 2/4, ap: 5, abilities: [Ward 1], kill-zone: [troll]}
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 5, abilities: [Healing 2], adjacent: [gandalf]}
play:
  - strategy phase
  - troll uses Regeneration
  - gandalf uses Ward on troll
  - troll uses Regeneration
  - shaman uses Healing on troll
  - shaman rolls 2 for Healing
  - elrond uses Healing on gandalf
  - elrond rolls 5 for Healing
expect:
  plays: {2: cancelled 8.51, 4: illegal 8.06}
  models: {troll: {wounds: 3, ap: 2}, shaman: {ap: 3}, gandalf: {wounds: 4, ap: 4}, elrond: {ap: 3}}
---
game: combat-hex
title: Invigorate rolls a die for each spent AP and takes the user's action
note: "Gimli is 3 AP short, so three dice are rolled and the 4 and the 6 restore two (8.14). That was Haldir's action, so he cannot shoot (3.06)."
models:
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, abilities: [Invigorate 1], adjacent: [gimli], distance: {uruk: 5}}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 1/4}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - haldir uses Invigorate on gimli
  - haldir rolls 3 4 6 for Invigorate
  - haldir shoots uruk
expect:
  plays: {4: illegal 3.06|8.14}
  models: {gimli: {ap: 3}, haldir: {ap: 3}}
---
game: combat-hex
title: Invigorate needs an unused action and another model adjacent
note: "Haldir has shot, so he has no action left for it (8.14, 3.06). Elrond cannot choose himself or distant Boromir, and rolls one die for each of Gimli's 2 missing AP."
models:
  haldir: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 3, range: 8, wounds: 3, ap: 4, abilities: [Invigorate 1], adjacent: [gimli], distance: {uruk: 5}}
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 4, ap: 3/5, abilities: [Invigorate 1], adjacent: [gimli], distance: {boromir: 2}}
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 2/4}
  boromir: {side: good, type: hero, attacks: 3, toughness: 4, move: 5, wounds: 4, ap: 1/4}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - haldir shoots uruk
  - haldir rolls 2 3 4 for shooting
  - haldir uses Invigorate on gimli
  - elrond uses Invigorate on elrond
  - elrond uses Invigorate on boromir
  - elrond uses Invigorate on gimli
expect:
  plays: {4: illegal 8.14|3.06, 5: illegal 8.14|8.083, 6: illegal 8.14|8.083}
  needs: [elrond Invigorate 2]
  models: {haldir: {ap: 4}, elrond: {ap: 2}}
---
game: combat-hex
title: Shot Caller's extra shot is gone next turn
note: "8.26 lasts to the end of the turn. The elf rolls 2 + 1 dice at the uruk in the first turn and 2 in the next."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 6, wounds: 4, ap: 5, abilities: [Shot Caller 1], distance: {uruk: 4}}
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2}
play:
  - good action phase
  - aragorn uses Shot Caller on uruk
  - elf shoots uruk
  - elf rolls 2 3 4 for shooting
  - end of turn
  - good action phase
  - elf shoots uruk
expect:
  needs: [elf shooting 2]
  models: {aragorn: {ap: 4}}
---
game: combat-hex
title: Battle Awareness pins an archer for one turn only
note: "The bowman at Gimli's back is inside the widened kill zone (8.09) and cannot shoot (5.02). The effect ends with the turn, so next turn it can."
models:
  gimli: {side: good, type: hero, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 4, abilities: [Battle Awareness 1], adjacent: [bowman]}
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, distance: {elf: 5}}
play:
  - strategy phase
  - gimli uses Battle Awareness
  - evil action phase
  - bowman shoots elf
  - end of turn
  - evil action phase
  - bowman shoots elf
expect:
  plays: {4: illegal 5.02}
  needs: [bowman shooting 2]
  models: {gimli: {ap: 3}}
---
game: combat-hex
title: An army down to exactly half loses when the turn ends
note: "The orc's death leaves 7 of 14, which is 50% (7.01). Only heads count, so evil's higher points do not save it."
armies:
  good: {started: 12, left: 7, points-left: 600, hero-points: 400}
  evil: {started: 14, left: 8, points-left: 900, hero-points: 600}
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, points: 40, distance: {orc: 5}}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, points: 20}
play:
  - good action phase
  - elf shoots orc
  - elf rolls 3 5 for shooting
  - elf rolls 4 for damage
  - end of turn
expect:
  models: {orc: {removed: true}}
  result: {winner: good}
  cites: ["7.01"]
---
game: combat-hex
title: Shot to half strength, evil halves good in combat and wins on points
note: "Victory waits for the end of the turn (7.01), when evil has 5 of 10 and good 4 of 8. The survivors are worth 610 - 20 = 590 for evil and 620 - 40 = 580 for good (7.02)."
armies:
  good: {started: 8, left: 5, points-left: 620, hero-points: 800}
  evil: {started: 10, left: 6, points-left: 610, hero-points: 500}
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, points: 40, distance: {orc: 5}}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, points: 40, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, points: 20}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, points: 50, kill-zone: [soldier]}
play:
  - good action phase
  - elf shoots orc
  - elf rolls 3 5 for shooting
  - elf rolls 4 for damage
  - combat phase
  - good rolls 3 for combat
  - evil rolls 4 6 for combat
  - evil rolls 3 5 for damage
  - evil assigns 3 5 to soldier
  - end of turn
expect:
  models: {orc: {removed: true}, soldier: {removed: true}}
  result: {winner: evil}
  cites: ["7.02"]
---
game: combat-hex
title: Both armies halved and level on every count is a draw
note: "Each side falls to half with 500 points on the map, and each spent 600 on heroes, so 7.02 ends in a draw."
armies:
  good: {started: 12, left: 7, points-left: 540, hero-points: 600}
  evil: {started: 8, left: 5, points-left: 520, hero-points: 600}
models:
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 1/2, ap: 1, points: 40, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, points: 20, kill-zone: [soldier]}
play:
  - combat phase
  - good rolls 5 for combat
  - evil rolls 4 for combat
  - good rolls 3 for damage
  - evil rolls 6 for damage
  - good assigns 3 to orc
  - evil assigns 6 to soldier
  - end of turn
expect:
  models: {soldier: {removed: true}, orc: {removed: true}}
  result: {winner: draw}
  cites: ["7.02"]
---
game: combat-hex
title: At 500 points the loss of the last warrior decides the game
note: "Evil's last model is shot, so it loses under 7.04. Good is down to 1 of 5, which does not matter at this size."
points: 500
armies:
  good: {started: 5, left: 1, points-left: 40, hero-points: 200}
  evil: {started: 6, left: 1, points-left: 20, hero-points: 300}
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, points: 40, distance: {orc: 5}}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, points: 20}
play:
  - good action phase
  - elf shoots orc
  - elf rolls 3 5 for shooting
  - elf rolls 4 for damage
  - end of turn
expect:
  models: {orc: {removed: true}}
  result: {winner: good}
  cites: ["7.04"]
---
game: combat-hex
title: When the last two warriors kill each other, hero spending decides
note: "Both armies reach zero in the same turn, so the 300 points that evil spent on heroes beat good's 250 (7.06)."
points: 500
armies:
  good: {started: 5, left: 1, points-left: 40, hero-points: 250}
  evil: {started: 6, left: 1, points-left: 20, hero-points: 300}
models:
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 1/2, ap: 1, points: 40, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, points: 20, kill-zone: [soldier]}
play:
  - combat phase
  - good rolls 5 for combat
  - evil rolls 4 for combat
  - good rolls 3 for damage
  - evil rolls 6 for damage
  - good assigns 3 to orc
  - evil assigns 6 to soldier
  - end of turn
expect:
  models: {soldier: {removed: true}, orc: {removed: true}}
  result: {winner: evil}
  cites: ["7.06"]
---
game: combat-hex
title: Courage keeps an army above half for the turn
note: "The uruk would be the loss that leaves 4 of 8, but under Courage it counts as alive until it is removed (8.38). Nobody has won at the end of this turn."
armies:
  good: {started: 10, left: 8, points-left: 900, hero-points: 600}
  evil: {started: 8, left: 5, points-left: 700, hero-points: 600}
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, points: 40, distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, points: 50, abilities: [Courage 1]}
play:
  - good action phase
  - elf shoots uruk
  - elf rolls 5 6 for shooting
  - elf rolls 4 5 for damage
  - good assigns 4 5 to uruk
  - uruk uses Courage
  - end of turn
expect:
  models: {uruk: {wounds: 0, ap: 1, removed: false}}
  result: {winner: none}
---
game: combat-hex
title: Courage runs out despite Healing and loses the game a turn later
note: "The uruk is healed but still goes at the end of the next turn (8.38). By the default reading it goes before that turn's victory check, which finds 4 of 8 (7.01)."
armies:
  good: {started: 10, left: 8, points-left: 900, hero-points: 600}
  evil: {started: 8, left: 5, points-left: 700, hero-points: 600}
models:
  elf: {side: good, attacks: 1, toughness: 3, move: 5, shots: 2, range: 8, wounds: 2, ap: 2, points: 40, distance: {uruk: 5}}
  soldier: {side: good, attacks: 1, toughness: 3, move: 5, wounds: 2, ap: 1, points: 40}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 5, wounds: 2, ap: 2, points: 50, abilities: [Courage 1]}
  shaman: {side: evil, type: hero, attacks: 1, toughness: 3, move: 4, wounds: 3, ap: 4, points: 80, abilities: [Healing 1], adjacent: [uruk]}
play:
  - good action phase
  - elf shoots uruk
  - elf rolls 5 6 for shooting
  - elf rolls 4 5 for damage
  - good assigns 4 5 to uruk
  - uruk uses Courage
  - end of turn
  - strategy phase
  - shaman uses Healing on uruk
  - shaman rolls 2 for Healing
  - end of turn
expect:
  models: {uruk: {removed: true}, shaman: {ap: 3}}
  result: {winner: good}
  cites: ["8.38", "7.01"]
  open-points: [courage-expiry]
---
game: combat-hex
title: Only the winner of the strategy roll picks a role, and may pick defender
note: "Good's 5 beats evil's 2, so the choice is good's alone (3.05). It defends, so evil is the attacker and the bowman wounds Legolas before he takes his own shot (3.04)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, shots: 4, range: 10, wounds: 3, ap: 5, distance: {bowman: 6}}
  bowman: {side: evil, attacks: 1, toughness: 3, move: 4, shots: 2, range: 8, wounds: 1, ap: 2, distance: {legolas: 6}}
play:
  - strategy phase
  - good rolls 5 for strategy
  - evil rolls 2 for strategy
  - evil chooses defender
  - good chooses defender
  - evil action phase
  - bowman shoots legolas
  - bowman rolls 3 6 for shooting
  - bowman rolls 4 for damage
  - good action phase
  - legolas shoots bowman
expect:
  plays: {4: illegal 3.05}
  needs: [legolas shooting 4]
  models: {legolas: {wounds: 2}}
  result: {attacker: evil}
---
game: combat-hex
title: Two Initiatives stack and last through the re-roll
note: "Good's 2 + 2 ties with evil's 4 (8.45, 1.10). On the re-roll 3 + 2 beats 4, and good becomes the attacker (3.05)."
attacker: evil
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, abilities: [Initiative 1]}
  theoden: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Initiative 1]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - aragorn uses Initiative
  - theoden uses Initiative
  - good rolls 2 for strategy
  - evil rolls 4 for strategy
  - good rerolls 2 to 3
  - evil rerolls 4 to 4
  - good action phase
expect:
  models: {aragorn: {ap: 2}, theoden: {ap: 2}}
  result: {attacker: good}
---
game: combat-hex
title: Last turn's attacker declares Initiative first, and the new attacker heals first
note: "Good held the role and cannot add Initiative after Lurtz has (8.07), so evil's 3 + 1 wins. Evil is now the attacker, and its Regeneration rightly comes before good's Healing (3.051)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 4, abilities: [Initiative 1, Healing 1], adjacent: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 1/4, ap: 3}
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, wounds: 2/4, ap: 3, abilities: [Initiative 1, Regeneration 1]}
play:
  - strategy phase
  - lurtz uses Initiative
  - aragorn uses Initiative
  - good rolls 3 for strategy
  - evil rolls 3 for strategy
  - lurtz uses Regeneration
  - lurtz rolls 3 4 for Regeneration
  - aragorn uses Healing on gimli
  - aragorn rolls 2 for Healing
expect:
  plays: {3: illegal 8.07|3.051|8.45}
  models: {aragorn: {ap: 3}, gimli: {wounds: 3}, lurtz: {wounds: 3, ap: 1}}
  result: {attacker: evil}
---
game: combat-hex
title: Healing is refused for oneself, an enemy, a distant friend and the wrong phase
note: "It needs another friendly model next to the healer, in the strategy phase (8.44). Gimli would have qualified, but Elrond asks only once the action phase has begun."
models:
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 2/4, ap: 5, abilities: [Healing 2], adjacent: [gimli, orc], distance: {boromir: 2}}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 1/4, ap: 3}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 1/4, ap: 3}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1/2, ap: 1}
play:
  - strategy phase
  - elrond uses Healing on elrond
  - elrond uses Healing on orc
  - elrond uses Healing on boromir
  - good action phase
  - elrond uses Healing on gimli
expect:
  plays: {2: illegal 8.44, 3: illegal 8.44, 4: illegal 8.44|8.083, 6: illegal 8.44}
  models: {elrond: {wounds: 2, ap: 5}, gimli: {wounds: 1}, boromir: {wounds: 1}}
---
game: combat-hex
title: Naming a phase that has passed ends the turn, and here the game
note: "Good's action phase is behind, so asking for it goes through the end of the turn (3.04). Good has 3 of 7 left and has lost (7.01), and Legolas never shoots."
armies:
  good: {started: 7, left: 4, points-left: 700, hero-points: 500}
  evil: {started: 15, left: 8, points-left: 300, hero-points: 400}
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, shots: 4, range: 10, wounds: 3, ap: 5, points: 200, distance: {bowman: 6}}
  soldier: {side: good, attacks: 1, toughness: 3, wounds: 1, ap: 1, points: 30}
  bowman: {side: evil, attacks: 1, toughness: 3, shots: 1, range: 8, wounds: 1, ap: 1, points: 25, distance: {soldier: 5}}
play:
  - evil action phase
  - bowman shoots soldier
  - bowman rolls 6 for shooting
  - bowman rolls 3 for damage
  - good action phase
  - legolas shoots bowman
expect:
  plays: {6: unreached}
  models: {soldier: {removed: true}}
  result: {winner: evil}
  cites: ["7.01"]
---
game: combat-hex
title: Level on surviving points, the side that spent more on heroes wins
note: "Both armies are halved with 500 points left, wounded Gimli counting in full. Good has fewer models standing but spent 650 on heroes against 600 (7.02)."
armies:
  good: {started: 6, left: 4, points-left: 540, hero-points: 650}
  evil: {started: 16, left: 9, points-left: 520, hero-points: 600}
models:
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 3, points: 150, kill-zone: [orc]}
  soldier: {side: good, attacks: 1, toughness: 3, wounds: 1, ap: 1, points: 40, kill-zone: [orc]}
  orc: {side: evil, attacks: 2, toughness: 3, wounds: 1, ap: 1, points: 20, kill-zone: [gimli, soldier]}
play:
  - combat phase
  - good rolls 2 5 for combat
  - evil rolls 4 4 for combat
  - good rolls 3 for damage
  - evil rolls 3 6 for damage
  - good assigns 3 to orc
  - evil assigns 3 to soldier
  - evil assigns 6 to gimli
  - end of turn
expect:
  models: {gimli: {wounds: 3}, soldier: {removed: true}, orc: {removed: true}}
  result: {winner: good}
  cites: ["7.02"]
---
game: combat-hex
title: In a small game Courage wins the last duel by outlasting the foe
note: "The last two warriors each fall to 0, but Boromir still counts as alive when the turn ends (8.38). Evil alone has nobody left (7.04), so its dearer heroes never come into it (7.06)."
points: 400
armies:
  good: {started: 4, left: 1, points-left: 150, hero-points: 150}
  evil: {started: 6, left: 1, points-left: 50, hero-points: 250}
models:
  boromir: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 1/4, ap: 2, points: 150, abilities: [Courage 1], kill-zone: [uruk]}
  uruk: {side: evil, attacks: 1, toughness: 4, wounds: 1, ap: 1, points: 50, kill-zone: [boromir]}
play:
  - combat phase
  - good rolls 5 for combat
  - evil rolls 4 for combat
  - good rolls 4 for damage
  - evil rolls 6 for damage
  - good assigns 4 to uruk
  - evil assigns 6 to boromir
  - boromir uses Courage
  - end of turn
expect:
  models: {boromir: {wounds: 0, removed: false}, uruk: {removed: true}}
  result: {winner: good}
  cites: ["7.04"]
---
game: combat-hex
title: A model dragged out of a kill zone is struck and still acts later
note: "Magical Force follows the rules for disengaging, so Gimli gets his free attack in the strategy phase (8.15, 4.11). The wounded uruk keeps its own action and walks on."
models:
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 4, abilities: [Magical Force 2], at: [4, 8], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, at: [4, 3], facing: S}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 2, wounds: 2, ap: 1, at: [4, 4], facing: N}
play:
  - strategy phase
  - gandalf uses Magical Force on uruk
  - uruk moves SE SE
  - good rolls 3 4 for combat
  - good rolls 5 for damage
  - evil action phase
  - uruk moves SE SE
expect:
  models: {gandalf: {ap: 2}, uruk: {wounds: 1, at: [8, 6]}}
---
game: combat-hex
title: Tyrant and Fast give a minion seven hexes, and the run stays at one
note: "Fast doubles the 3 before Tyrant adds 1 (1.09), so eight hexes are refused and seven allowed. Fast does nothing for running (8.11), and a second run is barred (4.13)."
attacker: evil
models:
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Tyrant 1], at: [5, 12], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 3, wounds: 1, ap: 4, abilities: [Fast 1], at: [4, 12], facing: N}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, at: [12, 2], facing: S}
play:
  - evil action phase
  - orc uses Fast
  - lurtz uses Tyrant
  - orc moves N N N N N N N N
  - orc moves N N N N N N N
  - orc runs N
  - orc runs N
expect:
  plays: {4: illegal 4.01|1.09, 7: illegal 4.13}
  models: {orc: {at: [4, 4], ap: 2}, lurtz: {ap: 2}}
---
game: combat-hex
title: AP restored by Invigorate pay for a shot in the same phase
note: "The elf has none for Deadly Shot until Elrond gives back two of the three that he has spent (8.14). He then buys a glancing blow and Deadly Shot, for four damage dice (5.18, 8.23)."
models:
  elrond: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Invigorate 1], adjacent: [elf]}
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 0/3, abilities: [Deadly Shot 1], distance: {uruk: 5}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - elrond uses Invigorate on elf
  - elrond rolls 1 4 5 for Invigorate
  - elf shoots uruk
  - elf rolls 1 6 for shooting
  - elf converts a glancing blow
  - elf uses Deadly Shot
expect:
  needs: [elf damage 4]
  models: {elrond: {ap: 2}, elf: {ap: 0}}
---
game: combat-hex
title: Turning on the spot is not disengaging, and spoils an outflank
note: "Gimli turns to face the orc at his back without drawing a free attack (4.12). The two then fight with their printed dice, since the orc is now in his kill zone (6.23)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, at: [4, 4], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, at: [4, 5], facing: N}
play:
  - gimli turns SE
  - combat phase
expect:
  needs: [good combat 2, evil combat 1]
  models: {gimli: {at: [4, 4], facing: SE, wounds: 4}}
