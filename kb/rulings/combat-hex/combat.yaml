game: combat-hex
edition: starter
title: Starter worked example, five Rohan warriors against four Orcs
note: "The starter's combat example with its printed dice, kill zones and AP chosen to fit: Rohan roll 5 + 1 for the outflanker, buy two glancing blows and one critical hit, and kill two Orcs while the 2 is wasted. The Orcs' two 6s kill one Rohan warrior."
models:
  rohan1: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc1]}
  rohan2: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc1, orc2]}
  rohan3: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc2, orc3]}
  rohan4: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc3, orc4]}
  rohan5: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc4]}
  orc1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan1, rohan2]}
  orc2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan2, rohan3]}
  orc3: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan3, rohan4]}
  orc4: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan4]}
play:
  - combat phase
  - good rolls 1 1 3 4 5 5 for combat
  - evil rolls 3 3 4 6 for combat
  - rohan1 converts a glancing blow
  - rohan2 converts a glancing blow
  - good rolls 1 2 3 3 5 for damage
  - evil rolls 6 6 for damage
  - rohan3 converts a critical hit
  - good assigns 3 3 to orc1
  - good assigns 5 6 to orc2
  - evil assigns 6 6 to rohan4
expect:
  models: {orc1: {removed: true}, orc2: {removed: true}, orc3: {wounds: 2, removed: false}, orc4: {wounds: 2, removed: false}, rohan1: {wounds: 2, ap: 1}, rohan2: {wounds: 2, ap: 1}, rohan3: {wounds: 2, ap: 0}, rohan4: {removed: true}, rohan5: {wounds: 2, ap: 2}}
---
game: combat-hex
title: The Rohan example under tournament rules, with three slips refused
note: "The dice are those of the starter's example. Five dice forget the outflanker (6.23), one warrior cannot buy both glancing blows (6.11), and the 2 is under toughness 3 (6.17); the corrected play ends as printed."
models:
  rohan1: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc1]}
  rohan2: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc1, orc2]}
  rohan3: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc2, orc3]}
  rohan4: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc3, orc4]}
  rohan5: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [orc4]}
  orc1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan1, rohan2]}
  orc2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan2, rohan3]}
  orc3: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan3, rohan4]}
  orc4: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [rohan4]}
play:
  - combat phase
  - good rolls 1 1 3 4 5 for combat
  - good rolls 1 1 3 4 5 5 for combat
  - evil rolls 3 3 4 6 for combat
  - rohan1 converts a glancing blow
  - rohan1 converts a glancing blow
  - rohan2 converts a glancing blow
  - good rolls 1 2 3 3 5 for damage
  - evil rolls 6 6 for damage
  - rohan3 converts a critical hit
  - good assigns 2 to orc3
  - good assigns 3 3 to orc1
  - good assigns 5 6 to orc2
  - evil assigns 6 6 to rohan4
expect:
  plays: {2: illegal 6.08|6.23, 6: illegal 6.11, 11: illegal 6.17|6.20}
  models: {orc1: {removed: true}, orc2: {removed: true}, orc3: {wounds: 2, removed: false}, rohan1: {wounds: 2, ap: 1}, rohan2: {wounds: 2, ap: 1}, rohan3: {wounds: 2, ap: 0}, rohan4: {removed: true}}
---
game: combat-hex
title: A shared enemy ties two pairs into one combat
note: "The uruk is in both heroes' kill zones, so the chain runs through all four (6.04, 6.05). Each side pools its attacks (6.08): 3 + 2 against 1 + 2."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc, uruk]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn, gimli]}
play:
  - combat phase
expect:
  needs: [good combat 5, evil combat 3]
  result: {combats: [[aragorn, gimli, orc, uruk]]}
---
game: combat-hex
title: Neighbouring pairs with no kill zone between them fight separately
note: "Aragorn stands next to Gimli and the uruk, but only kill zones make a chain (6.04, 6.06). The attacker picks Gimli's combat first (6.02): 2 dice against 2."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc], adjacent: [gimli, uruk]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - combat of gimli
expect:
  needs: [good combat 2, evil combat 2]
  result: {combats: [[aragorn, orc], [gimli, uruk]]}
---
game: combat-hex
title: A model striking from behind joins the chain
note: "Nobody faces the goblin, but it has Aragorn in its kill zone and so is in his combat (6.05). Evil rolls 1 for the orc and 1 + 1 for the outflanking goblin (6.23)."
models:
  aragorn: {side: good, type: hero, attacks: 4, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  goblin: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
expect:
  needs: [good combat 4, evil combat 3]
  result: {combats: [[aragorn, orc, goblin]]}
---
game: combat-hex
title: Enemies standing back to back have no combat
note: "They are adjacent, but neither is in the other's kill zone, so there is no chain and no roll is owed (6.03, 6.06)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, adjacent: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
play:
  - combat phase
expect:
  models: {gimli: {wounds: 4}, orc: {wounds: 2}}
  result: {combats: []}
---
game: combat-hex
title: The attacker cannot end the turn with a combat unfought
note: "Every combat on the map is resolved (6.01). After Aragorn's, the one chain left starts by itself and its rolls stand between the players and the end of the turn."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - combat of aragorn
  - good rolls 2 3 3 for combat
  - evil rolls 2 for combat
  - end of turn
expect:
  plays: {5: unreached}
  needs: [good combat 2, evil combat 2]
---
game: combat-hex
title: Combat hits on 4 or more, and each hit is one damage die
note: "Of 1 3 4 5 6 only the last three hit, since the 1 was not paid for (6.09, 6.10). Four damage dice are refused and three are still owed (6.12)."
models:
  aragorn: {side: good, type: hero, attacks: 5, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 1 3 4 5 6 for combat
  - evil rolls 2 3 for combat
  - good rolls 4 4 5 5 for damage
expect:
  plays: {4: illegal 6.12|6.09}
  needs: [good damage 3]
  models: {aragorn: {ap: 3}}
---
game: combat-hex
title: A glancing blow takes both a 1 of your own and an AP
note: "Gimli rolled a 1 but has no AP left; the uruk has AP but its side rolled no 1 (6.10). Only Gimli's 5 hits."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 0/3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 1 5 for combat
  - evil rolls 2 3 for combat
  - gimli converts a glancing blow
  - uruk converts a glancing blow
expect:
  plays: {4: illegal 6.10, 5: illegal 6.10|6.09}
  needs: [good damage 1]
  models: {gimli: {ap: 0}, uruk: {ap: 2}}
---
game: combat-hex
title: A chain member that faces no enemy cannot pay for conversions
note: "Gandalf is in the chain only because the uruk faces him; he is not engaged (4.10), so he can buy neither the glancing blow (6.10) nor the critical hit (6.14). The 1 does no harm."
models:
  rider: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 0, kill-zone: [uruk]}
  gandalf: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 6}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [rider, gandalf]}
play:
  - combat phase
  - good rolls 1 4 for combat
  - evil rolls 2 3 for combat
  - gandalf converts a glancing blow
  - good rolls 1 for damage
  - gandalf converts a critical hit
expect:
  plays: {4: illegal 6.10|4.10, 6: illegal 6.14|4.10}
  models: {gandalf: {ap: 6}, uruk: {wounds: 2}}
---
game: combat-hex
title: A hero from another combat cannot pay for a critical hit
note: "Aragorn is engaged, but in a combat that is already over. The payer must be engaged in the combat being rolled (6.14, read with 6.10), so the rider's 1 stays a 1."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 5, kill-zone: [orc], adjacent: [rider]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 0, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [rider]}
play:
  - combat phase
  - combat of aragorn
  - good rolls 2 3 for combat
  - evil rolls 2 for combat
  - combat of rider
  - good rolls 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 for damage
  - aragorn converts a critical hit
expect:
  plays: {9: illegal 6.14|6.10|6.15}
  models: {aragorn: {ap: 5}, uruk: {wounds: 2}}
---
game: combat-hex
title: No buying a glancing blow once the damage dice are rolled
note: "Gimli let the 1 stand and rolled one damage die; the moment for 6.10 has gone. The 5 takes one of the uruk's two wounds."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 1 4 for combat
  - evil rolls 2 3 for combat
  - good rolls 5 for damage
  - gimli converts a glancing blow
  - good assigns 5 to uruk
expect:
  plays: {5: illegal 6.10}
  models: {gimli: {ap: 3}, uruk: {wounds: 1, removed: false}}
---
game: combat-hex
title: One warrior may buy a glancing blow and one critical hit, not two
note: "The two caps are separate (6.15): Aragorn pays 1 + 2 and is refused the second critical hit, which the rider then buys. Two 6s take two of the troll's wounds."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 6, kill-zone: [troll]}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 2, kill-zone: [troll]}
  troll: {side: evil, attacks: 2, toughness: 6, move: 4, wounds: 4, ap: 1, kill-zone: [aragorn, rider]}
play:
  - combat phase
  - good rolls 1 2 4 for combat
  - evil rolls 2 3 for combat
  - aragorn converts a glancing blow
  - good rolls 1 1 for damage
  - aragorn converts a critical hit
  - aragorn converts a critical hit
  - rider converts a critical hit
  - good assigns 6 6 to troll
expect:
  plays: {7: illegal 6.15}
  models: {aragorn: {ap: 3}, rider: {ap: 0}, troll: {wounds: 2}}
---
game: combat-hex
title: No damage on a chain member outside every friendly kill zone
note: "The goblin behind Aragorn is in the combat but in no good kill zone (6.17). The 5 goes on the troll, and the 3, which only the goblin would have felt, is ignored (6.20)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [troll]}
  troll: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 4, ap: 1, kill-zone: [aragorn]}
  goblin: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 2 4 5 for combat
  - evil rolls 2 2 3 3 for combat
  - good rolls 3 5 for damage
  - good assigns 3 to goblin
  - good assigns 5 to troll
expect:
  plays: {5: illegal 6.17}
  models: {goblin: {wounds: 1, removed: false}, troll: {wounds: 3}}
---
game: combat-hex
title: Spare dice cannot spill into another combat
note: "The uruk is in Gimli's kill zone, but that is a different chain (6.03, 6.17). Both of Aragorn's dice go on the orc, although one would have killed it."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc], adjacent: [uruk]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1/2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - combat of aragorn
  - good rolls 2 4 5 for combat
  - evil rolls 2 for combat
  - good rolls 5 6 for damage
  - good assigns 6 to uruk
  - good assigns 5 6 to orc
  - combat of gimli
expect:
  plays: {6: illegal 6.17|6.03}
  needs: [good combat 2, evil combat 2]
  models: {orc: {wounds: 0, removed: true}, uruk: {wounds: 2}}
---
game: combat-hex
title: A defender at 0 wounds still strikes back before it is removed
note: "The attacker assigns first (6.16), but nobody leaves until both sides have assigned (6.19). The uruk's kill zone still holds Boromir, and both die."
models:
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 1/4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 1, ap: 1, kill-zone: [boromir]}
play:
  - combat phase
  - good rolls 2 4 for combat
  - evil rolls 3 5 for combat
  - good rolls 5 for damage
  - evil rolls 4 for damage
  - good assigns 5 to uruk
  - evil assigns 4 to boromir
expect:
  models: {boromir: {removed: true}, uruk: {removed: true}}
  cites: ["6.19"]
---
game: combat-hex
title: Each die is placed once, and a die with one legal home goes there
note: "The 6 is used on the troll and cannot be used again. The 3 fits only the orc and must be placed (6.19); the 2 fits nobody and is ignored (6.20)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [troll, orc]}
  troll: {side: evil, attacks: 2, toughness: 5, move: 4, wounds: 4, ap: 1, kill-zone: [aragorn]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 6 for combat
  - evil rolls 2 2 3 for combat
  - good rolls 2 3 6 for damage
  - good assigns 6 to troll
  - good assigns 6 to orc
expect:
  plays: {6: illegal 6.16|6.17|6.18|6.12}
  models: {troll: {wounds: 3}, orc: {wounds: 1}}
  cites: ["6.20"]
---
game: combat-hex
title: Outflanking gives one attack for each enemy in the kill zone
note: "Aragorn faces three orcs and none faces him: 2 + 3 dice (6.23). The orcs are not engaged and roll nothing (6.08)."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc1, orc2, orc3]}
  orc1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
  orc2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
  orc3: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
play:
  - combat phase
expect:
  needs: [good combat 5]
  cites: ["6.23"]
---
game: combat-hex
title: High ground gives one attack for each lower enemy faced
note: "Two of the three orcs in Aragorn's kill zone are below him: 3 + 2 (6.24). The orc on the hill faces only an elevated enemy and gains nothing, so evil rolls 3."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [orc1, orc2, orc3], elevated: true}
  orc1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  orc2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
  orc3: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn], elevated: true}
play:
  - combat phase
expect:
  needs: [good combat 5, evil combat 3]
  cites: ["6.24"]
---
game: combat-hex
title: A lower enemy behind you earns no height bonus
note: "Only enemies in Gimli's kill zone count (6.24), and the uruk there is on the hill too, so he rolls 2. The orc outflanks from below with no penalty: evil rolls 2 + 1 + 1."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, kill-zone: [uruk], elevated: true}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli], elevated: true}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
expect:
  needs: [good combat 2, evil combat 4]
---
game: combat-hex
title: Outflanking, high ground and Berserker all add up
note: "Bonuses are cumulative (1.10). Above and behind two orcs, Gimli has 2 printed, 2 for outflanking, 2 for height and 2 for Berserker: 8 dice."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 4, ap: 3, abilities: [Berserker 1], kill-zone: [orc1, orc2], elevated: true}
  orc1: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
  orc2: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1}
play:
  - combat phase
  - gimli uses Berserker
expect:
  needs: [good combat 8]
  models: {gimli: {ap: 2}}
  cites: ["1.10"]
---
game: combat-hex
title: A hill fight with an outflanker, conversions and losses on both sides
note: "Evil attacks with uruk 2, orc 1 and goblin 1 + 1 outflanking (6.23); good has Eomer 2 + 2 for height (6.24) and the rider 1. The rider dies, good kills the uruk and the orc, and the goblin at Eomer's back cannot be hit (6.17)."
attacker: evil
models:
  eomer: {side: good, type: hero, attacks: 2, toughness: 4, move: 4, wounds: 3, ap: 4, kill-zone: [uruk, orc], elevated: true}
  rider: {side: good, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [orc]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [eomer]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [eomer, rider]}
  goblin: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [eomer]}
play:
  - combat phase
  - evil rolls 1 2 3 4 6 for combat
  - good rolls 1 1 2 3 5 for combat
  - goblin converts a glancing blow
  - eomer converts a glancing blow
  - rider converts a glancing blow
  - evil rolls 1 3 4 for damage
  - good rolls 1 3 4 for damage
  - uruk converts a critical hit
  - eomer converts a critical hit
  - evil assigns 3 4 to rider
  - evil assigns 6 to eomer
  - good assigns 3 to goblin
  - good assigns 4 6 to uruk
  - good assigns 3 to orc
expect:
  plays: {13: illegal 6.17}
  models: {eomer: {wounds: 2, ap: 1}, rider: {removed: true}, uruk: {removed: true}, orc: {removed: true}, goblin: {wounds: 1, ap: 0, removed: false}}
---
game: combat-hex
title: Facings on the board decide who is in the chain and who rolls
note: "Orc1 trades blows with Gimli, orc2 stands in his kill zone with its back turned, and orc3 reaches him with a side hex of its own kill zone and outflanks (4.09, 6.23). Orc4 is adjacent but looks past him, so evil rolls 1 + 2."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, at: [4, 4], facing: N}
  orc1: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [5, 3], facing: SW}
  orc2: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [3, 3], facing: N}
  orc3: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [5, 4], facing: N}
  orc4: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, at: [4, 5], facing: SE}
play:
  - combat phase
expect:
  needs: [good combat 2, evil combat 3]
  result: {combats: [[gimli, orc1, orc2, orc3]]}
---
game: combat-hex
title: Four warriors each at the next one's back, and nobody outflanks
note: "Every model strikes an enemy that is looking away, but each also stands in some enemy's kill zone, which denies the bonus (6.23). One chain rolls its printed 3 + 2 against 1 + 2."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [gimli]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
expect:
  needs: [good combat 5, evil combat 3]
  result: {combats: [[aragorn, orc, gimli, uruk]]}
---
game: combat-hex
title: A finished combat cannot be picked again through another of its members
note: "Naming the orc names the chain that Aragorn has just fought (6.21). The attacker picks the troll's combat instead, by naming the enemy model in it."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [troll]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  troll: {side: evil, attacks: 4, toughness: 5, wounds: 4, ap: 1, kill-zone: [rider]}
play:
  - combat phase
  - combat of aragorn
  - good rolls 2 3 3 for combat
  - evil rolls 2 for combat
  - combat of orc
  - combat of troll
expect:
  plays: {5: illegal 6.21}
  needs: [good combat 1, evil combat 4]
---
game: combat-hex
title: A bystander has no combat to pick, and the order is still to be chosen
note: "The elf is next to the orc but in no chain (6.03, 6.06). Two real combats remain, so the ruling waits for the attacker's choice and owes no dice yet (6.02)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  elf: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, adjacent: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - combat of elf
expect:
  plays: {2: illegal 6.03|6.02|6.04|6.05|6.06}
  needs: []
---
game: combat-hex
title: Two warriors cannot split the price of a critical hit
note: "After the glancing blow each rider has 1 AP, and a critical hit takes 2 from a single warrior (6.14). Only the 5 wounds."
models:
  rider1: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 2, kill-zone: [uruk]}
  rider2: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [rider1, rider2]}
play:
  - combat phase
  - good rolls 1 4 for combat
  - evil rolls 2 3 for combat
  - rider1 converts a glancing blow
  - good rolls 1 5 for damage
  - rider1 converts a critical hit
  - rider2 converts a critical hit
expect:
  plays: {6: illegal 6.14, 7: illegal 6.14}
  models: {rider1: {ap: 1}, rider2: {ap: 1}, uruk: {wounds: 1, removed: false}}
---
game: combat-hex
title: A critical hit cannot be bought once a die has been placed
note: "Conversions are settled before any assigning (6.16). Aragorn has already put the 4 on the orc, so his 1 stays a 1 and only the 5 is left for the uruk."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc, uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 6 for combat
  - evil rolls 2 2 3 for combat
  - good rolls 1 4 5 for damage
  - good assigns 4 to orc
  - aragorn converts a critical hit
  - good assigns 5 to uruk
expect:
  plays: {6: illegal 6.14|6.16}
  models: {aragorn: {ap: 3}, orc: {wounds: 1}, uruk: {wounds: 1}}
---
game: combat-hex
title: One weak die spoils a whole assignment, and overkill is allowed
note: "The 3 is under the uruk's toughness, so neither die of that line lands, and a friend is no target at all (6.17). Both dice may then be heaped on the one-wound orc although the 5 could have hurt the uruk."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc, uruk]}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, kill-zone: [uruk], adjacent: [aragorn]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn, rider]}
play:
  - combat phase
  - good rolls 2 4 5 for combat
  - evil rolls 2 2 3 for combat
  - good rolls 3 5 for damage
  - good assigns 3 5 to uruk
  - good assigns 5 to rider
  - good assigns 3 5 to orc
expect:
  plays: {5: illegal 6.17, 6: illegal 6.17}
  models: {orc: {wounds: 0, removed: true}, uruk: {wounds: 2}, rider: {wounds: 2}}
---
game: combat-hex
title: A kept 1 wounds toughness 1, and a bought 6 fails against toughness 7
note: "Dice are compared with toughness at face value, converted or not (6.17). The 6 cannot go on the beast, and both dice wound the snaga."
models:
  aragorn: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [snaga, beast]}
  snaga: {side: evil, attacks: 1, toughness: 1, wounds: 3, ap: 1, kill-zone: [aragorn]}
  beast: {side: evil, attacks: 1, toughness: 7, wounds: 4, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 4 5 for combat
  - evil rolls 2 3 for combat
  - good rolls 1 1 for damage
  - aragorn converts a critical hit
  - good assigns 6 to beast
  - good assigns 1 6 to snaga
expect:
  plays: {6: illegal 6.17}
  models: {aragorn: {ap: 1}, snaga: {wounds: 1}, beast: {wounds: 4}}
---
game: combat-hex
title: Next turn's combat brings fresh conversion limits but no fresh AP
note: "Gimli buys a glancing blow and a critical hit in the first turn, and may buy another glancing blow in the second (6.11). That leaves 1 of his 5 AP, too little for a second critical hit (6.14, 1.04)."
models:
  gimli: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 4, ap: 5, kill-zone: [troll]}
  troll: {side: evil, attacks: 1, toughness: 5, wounds: 4, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 1 for combat
  - evil rolls 2 for combat
  - gimli converts a glancing blow
  - good rolls 1 for damage
  - gimli converts a critical hit
  - end of turn
  - combat phase
  - good rolls 1 for combat
  - evil rolls 3 for combat
  - gimli converts a glancing blow
  - good rolls 1 for damage
  - gimli converts a critical hit
expect:
  plays: {13: illegal 6.14}
  models: {gimli: {ap: 1}, troll: {wounds: 3}}
---
game: combat-hex
title: The attacker's glancing blow is too late after the defender's
note: "The combat dice may come in either order, but by the default reading the attacker converts first. Evil let good buy its 1, so the uruk's stays a miss and only good has damage to roll."
attacker: evil
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 2, kill-zone: [gimli]}
play:
  - combat phase
  - good rolls 1 4 for combat
  - evil rolls 1 3 for combat
  - gimli converts a glancing blow
  - uruk converts a glancing blow
expect:
  plays: {5: illegal 8.07|6.10|6.16|6.08}
  needs: [good damage 2]
  models: {gimli: {ap: 2}, uruk: {ap: 2}}
---
game: combat-hex
title: A Large model outflanks all round but gains nothing from a hill
note: "Both riders are adjacent and so in the troll's kill zone, and neither faces it (8.46). It rolls 3 + 2 for outflanking (6.23), without the 2 that height would give a smaller model."
models:
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 4, ap: 1, abilities: [Large], elevated: true, adjacent: [rider1, rider2]}
  rider1: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1}
  rider2: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1}
play:
  - combat phase
expect:
  needs: [evil combat 5]
  result: {combats: [[troll, rider1, rider2]]}
---
game: combat-hex
title: A free attack hurts only the leaver and leaves the combat conversion unspent
note: "Gimli's die cannot go on the uruk that stayed (6.26). The glancing blow that he bought against the orc does not count towards his limit in the combat phase, so he buys another."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc, uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - evil action phase
  - orc disengages
  - good rolls 1 2 for combat
  - gimli converts a glancing blow
  - good rolls 5 for damage
  - good assigns 5 to uruk
  - good assigns 5 to orc
  - combat phase
  - good rolls 1 4 for combat
  - evil rolls 2 3 for combat
  - gimli converts a glancing blow
expect:
  plays: {6: illegal 6.26}
  needs: [good damage 2]
  models: {gimli: {ap: 1}, orc: {wounds: 1}, uruk: {wounds: 2}}
