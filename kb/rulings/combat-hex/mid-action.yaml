game: combat-hex
title: The defender cannot assign while the attacker has a die to place
note: "Good is the attacker and has yet to choose between the orc and the uruk, so evil's line is refused (6.16). In the right order the orc dies and Aragorn loses one wound."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc, uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, kill-zone: [aragorn]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - given good scored 1 hit
  - given evil scored 1 hit
  - good rolls 5 for damage
  - evil rolls 6 for damage
  - evil assigns 6 to aragorn
  - good assigns 5 to orc
  - evil assigns 6 to aragorn
expect:
  plays: {6: illegal 6.16}
  models: {aragorn: {wounds: 3}, orc: {removed: true}, uruk: {wounds: 2}}
---
game: combat-hex
title: A missing toughness stops the ruling when the dice are to be placed
note: "Nobody read the uruk's toughness, and the 3 and the 5 cannot be placed without it (6.17). No roll is owed and nothing is guessed, so the turn cannot end."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 3 5 for damage
  - end of turn
expect:
  plays: {5: unreached}
  needs: []
  models: {uruk: {wounds: 2, removed: false}}
---
game: combat-hex
title: Supplying the missing toughness lets the combat finish
note: "The judge now reads toughness 4 from the base. The 5 wounds the uruk and the 3 is ignored (6.17, 6.20), and the turn ends."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 3 5 for damage
  - given uruk toughness 4
  - end of turn
expect:
  models: {uruk: {wounds: 1, removed: false}}
---
game: combat-hex
title: A corrected toughness replaces the one first entered
note: "The troll was entered with toughness 4, but its base says 5. The 4 can no longer go on it (6.17), and only the 6 wounds."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [troll]}
  troll: {side: evil, attacks: 3, toughness: 4, wounds: 4, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 4 6 for damage
  - given troll toughness 5
  - good assigns 4 6 to troll
  - good assigns 6 to troll
expect:
  plays: {6: illegal 6.17}
  models: {troll: {wounds: 3}}
---
game: combat-hex
title: A Berserker agreed as used is in force, paid for and spent
note: "Gimli's AP were read after he paid, so nothing more is taken. He rolls 2 + 2 for the adjacent orcs (8.30) and cannot use the ability again this turn (8.06)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 2/3, abilities: [Berserker 1], kill-zone: [orc1, orc2]}
  orc1: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, kill-zone: [gimli]}
  orc2: {side: evil, attacks: 1, toughness: 3, wounds: 1, ap: 1, kill-zone: [gimli]}
play:
  - combat phase
  - given gimli used Berserker
  - gimli uses Berserker
expect:
  plays: {3: illegal 8.06|8.084}
  needs: [good combat 4, evil combat 2]
  models: {gimli: {ap: 2}}
---
game: combat-hex
title: A Dread already running prices out Stalwart but not the free attack
note: "Stalwart costs 1 + 1 beside the wraith and Gimli has 1 AP, so he cannot hold it (8.41). His free attack costs nothing and is owed with his printed 2 dice (4.11, 6.27)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 1/4, abilities: [Stalwart 1], kill-zone: [wraith]}
  wraith: {side: evil, type: hero, attacks: 2, toughness: 4, move: 5, wounds: 3, ap: 2/3, abilities: [Dread 1], kill-zone: [gimli]}
play:
  - evil action phase
  - given wraith used Dread
  - wraith disengages
  - gimli uses Stalwart on wraith
expect:
  plays: {4: illegal 8.41|8.02}
  needs: [good combat 2]
  models: {gimli: {ap: 1}, wraith: {ap: 2}}
---
game: combat-hex
title: Disengaging owes one pooled roll from the enemies that face the leaver
note: "Aragorn and Gimli have the orc in their kill zones and pool their printed 3 + 2, with nothing for height or outflanking (4.11, 6.27). The rider is only adjacent and adds nothing."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc], elevated: true}
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  rider: {side: good, attacks: 1, toughness: 3, wounds: 2, ap: 1, adjacent: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - orc disengages
expect:
  needs: [good combat 5]
---
game: combat-hex
title: A disengage that Stalwart holds draws no free attack and the combat stands
note: "The orc may not leave (8.18), and a model that never left is not struck. The two still face each other in the combat phase: 2 dice against 1."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Stalwart 1], kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - evil action phase
  - orc disengages
  - gimli uses Stalwart on orc
  - combat phase
expect:
  plays: {2: cancelled 8.18}
  needs: [good combat 2, evil combat 1]
  models: {gimli: {ap: 2}, orc: {wounds: 2}}
  open-points: [stalwart-held-model]
---
game: combat-hex
title: Repel kills a model as it engages, with the hits only agreed
note: "Moving into Gimli's kill zone lets him buy a free attack (8.16). Both damage dice reach toughness 4, and the uruk is removed at once (3.08), before any combat."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Repel 1]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1}
play:
  - evil action phase
  - uruk engages gimli
  - gimli uses Repel on uruk
  - given good scored 2 hits
  - good rolls 4 5 for damage
  - combat phase
expect:
  models: {gimli: {wounds: 4, ap: 2}, uruk: {removed: true}}
  result: {combats: []}
---
game: combat-hex
title: A Terrifying model engages without being repelled
note: "Repel does not affect the troll (8.50), so it is refused at no cost. Each then has the other in its kill zone, and the combat is 2 dice against 3."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, abilities: [Repel 1]}
  troll: {side: evil, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 1, abilities: [Terrifying]}
play:
  - evil action phase
  - troll engages gimli
  - gimli uses Repel on troll
  - combat phase
expect:
  plays: {3: illegal 8.50}
  needs: [good combat 2, evil combat 3]
  models: {gimli: {ap: 3}, troll: {wounds: 4}}
---
game: combat-hex
title: Engaging a Fearsome model costs 1 AP unless the mover is Terrifying
note: "The uruk pays 1 AP to enter the ent's kill zone, and the orc, with none left, cannot go in (8.43). Fearsome does not affect the troll, which keeps its AP (8.50)."
models:
  ent: {side: good, attacks: 3, toughness: 5, wounds: 4, ap: 2, abilities: [Fearsome]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 0/1}
  troll: {side: evil, attacks: 3, toughness: 5, move: 4, wounds: 4, ap: 1, abilities: [Terrifying]}
play:
  - evil action phase
  - uruk engages ent
  - orc engages ent
  - troll engages ent
expect:
  plays: {3: illegal 8.43}
  models: {uruk: {ap: 1}, orc: {ap: 0}, troll: {ap: 1}}
---
game: combat-hex
title: A minion facing Fearsome pays to stay, or with no AP must disengage
note: "The uruk stays and pays 1 AP; the orc has none, so it may not pass (8.43). It disengages, and the ent's free attack of 3 dice is owed (4.11)."
models:
  ent: {side: good, attacks: 3, toughness: 5, wounds: 4, ap: 2, abilities: [Fearsome], kill-zone: [uruk, orc]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 2, kill-zone: [ent]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 0/1, kill-zone: [ent]}
play:
  - evil action phase
  - uruk passes
  - orc passes
  - orc disengages
expect:
  plays: {3: illegal 8.43}
  needs: [good combat 3]
  models: {uruk: {ap: 1}, orc: {ap: 0}}
---
game: combat-hex
title: Agreed hits imply the combat phase and make the attacks unnecessary
note: "Neither base has been read for attacks, but no combat roll is left to need them. Each side owes a damage die for each agreed hit (6.12)."
models:
  aragorn: {side: good, type: hero, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - given good scored 3 hits
  - given evil scored 1 hit
expect:
  needs: [good damage 3, evil damage 1]
---
game: combat-hex
title: Agreeing one side's hits leaves the other side's roll owed
note: "The agreed step is good's alone. Evil must still make its combat roll (6.08), and good's damage dice lie beyond it."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 3, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [aragorn]}
play:
  - given good scored 2 hits
  - good rolls 4 5 for damage
expect:
  plays: {2: unreached}
  needs: [evil combat 2]
  models: {uruk: {wounds: 2}}
---
game: combat-hex
title: Deadly Shot may still follow an agreed shooting roll
note: "The first line implies evil's action phase, and the agreed hits settle only the shooting roll. Deadly Shot's window comes next and turns two hits into four dice (8.23)."
models:
  lurtz: {side: evil, type: hero, attacks: 3, toughness: 4, shots: 3, range: 8, wounds: 4, ap: 3, abilities: [Deadly Shot 2]}
  boromir: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3}
play:
  - lurtz shoots boromir
  - given lurtz scored 2 hits
  - lurtz uses Deadly Shot
expect:
  needs: [lurtz damage 4]
  models: {lurtz: {ap: 1}}
---
game: combat-hex
title: Unread attacks stop the ruling before the combat roll
note: "The outflanker's dice cannot be counted without its attacks (6.08), and the number is not taken from the roll offered. Its victim rolls nothing, so only a fact is missing."
models:
  aragorn: {side: good, type: hero, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc]}
  orc: {side: evil, attacks: 1, toughness: 3, wounds: 2, ap: 1}
play:
  - combat phase
  - good rolls 4 5 6 for combat
expect:
  plays: {2: unreached}
  needs: []
---
game: combat-hex
title: Figures that no rule reads are never asked for
note: "Evil misses, nobody spends AP, and the goblin behind Aragorn cannot be given dice (6.17). Only the attacks and the uruk's toughness and wounds matter."
models:
  aragorn: {side: good, type: hero, attacks: 2, kill-zone: [uruk]}
  uruk: {side: evil, attacks: 1, toughness: 4, wounds: 2, kill-zone: [aragorn]}
  goblin: {side: evil, attacks: 1, kill-zone: [aragorn]}
play:
  - combat phase
  - good rolls 3 5 for combat
  - evil rolls 2 2 3 for combat
  - good rolls 5 for damage
  - end of turn
expect:
  models: {uruk: {wounds: 1, removed: false}}
---
game: combat-hex
title: A toughness corrected between two shots leaves the first as it fell
note: "The first 4 failed against the 5 that was entered, and that shot is not reopened. The correction holds from then on, so the third elf's 4 wounds (5.20)."
models:
  elf1: {side: good, attacks: 1, toughness: 3, shots: 1, range: 8, wounds: 2, ap: 1}
  elf2: {side: good, attacks: 1, toughness: 3, shots: 1, range: 8, wounds: 2, ap: 1}
  elf3: {side: good, attacks: 1, toughness: 3, shots: 1, range: 8, wounds: 2, ap: 1}
  troll: {side: evil, attacks: 3, toughness: 5, wounds: 4, ap: 1}
play:
  - elf1 shoots troll
  - elf1 rolls 5 for shooting
  - elf1 rolls 4 for damage
  - elf2 passes
  - elf3 shoots troll
  - given troll toughness 4
  - elf3 rolls 6 for shooting
  - elf3 rolls 4 for damage
expect:
  models: {troll: {wounds: 3}}
---
game: combat-hex
title: A recounted distance brings the target into range
note: "At the 9 hexes first entered the shot is refused (5.06). The players recount and agree on 8, and the same shot is then allowed, with the Shot Caller that was agreed as already paid for (8.26)."
models:
  aragorn: {side: good, type: hero, attacks: 3, toughness: 4, wounds: 4, ap: 2/3, abilities: [Shot Caller 1]}
  elf: {side: good, attacks: 1, toughness: 3, shots: 2, range: 8, wounds: 2, ap: 2, distance: {uruk: 9}}
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1}
play:
  - good action phase
  - given aragorn used Shot Caller on uruk
  - elf shoots uruk
  - given elf 8 from uruk
  - elf shoots uruk
expect:
  plays: {3: illegal 5.06|5.05}
  needs: [elf shooting 3]
  models: {aragorn: {ap: 2}}
---
game: combat-hex
title: An agreed Bodyguard is in force and an agreed Armor is spent
note: "Theoden cannot be given dice (8.37), so both go on the guard. His one Armor was used earlier in the turn and cannot save him (8.06)."
attacker: evil
models:
  uruk: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 1, kill-zone: [theoden, guard]}
  theoden: {side: good, type: hero, attacks: 1, toughness: 4, wounds: 3, ap: 3, kill-zone: [uruk]}
  guard: {side: good, attacks: 1, toughness: 4, wounds: 2, ap: 1/3, abilities: [Bodyguard 1, Armor 1], kill-zone: [uruk], adjacent: [theoden]}
play:
  - combat phase
  - given guard used Armor
  - given evil scored 2 hits
  - given good scored 0 hits
  - evil rolls 4 5 for damage
  - given guard used Bodyguard on theoden
  - evil assigns 4 5 to theoden
  - evil assigns 4 5 to guard
  - guard uses Armor
expect:
  plays: {7: illegal 8.37, 9: illegal 8.06|8.35|8.084}
  models: {theoden: {wounds: 3}, guard: {ap: 1, removed: true}}
---
game: combat-hex
title: Waiving one free attack does not waive the next
note: "Good lets the orc go unstruck. The uruk's leaving is a new occasion, and Gimli's printed 2 dice are owed for it (4.11, 6.27)."
models:
  gimli: {side: good, type: hero, attacks: 2, toughness: 4, wounds: 4, ap: 3, kill-zone: [orc, uruk]}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, kill-zone: [gimli]}
  uruk: {side: evil, attacks: 2, toughness: 4, move: 4, wounds: 2, ap: 1, kill-zone: [gimli]}
play:
  - orc disengages
  - good declines the free attack
  - uruk disengages
expect:
  needs: [good combat 2]
  models: {orc: {wounds: 1, removed: false}}
---
game: combat-hex
title: Courage keeps a Fast Strike's victim in place and the striker pinned
note: "Legolas stops in the orc's kill zone and takes its last wound (8.12). The orc stays through Courage with its kill zone intact (8.38), so the move cannot go on (4.08)."
models:
  legolas: {side: good, type: hero, attacks: 2, toughness: 4, move: 6, wounds: 3, ap: 3, abilities: [Fast Strike 1], at: [4, 8], facing: N}
  orc: {side: evil, attacks: 1, toughness: 3, move: 4, wounds: 1, ap: 1, abilities: [Courage 1], at: [4, 5], facing: S}
play:
  - legolas moves N N
  - legolas uses Fast Strike on orc
  - given good scored 1 hit
  - good rolls 4 for damage
  - good assigns 4 to orc
  - orc uses Courage
  - legolas moves S S
expect:
  plays: {7: illegal 4.08|8.12}
  models: {legolas: {at: [4, 6], ap: 2}, orc: {wounds: 0, ap: 0, removed: false}}
---
game: combat-hex
title: "A Killing Blow agreed as used converts the critical hits"
note: "A given use is in force. Both 1s become 6s (8.39)."
models:
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [o], abilities: [Killing Blow 1]}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [a]}
play:
  - combat phase
  - given good scored 2 hits
  - given evil scored 0 hits
  - good rolls 1 1 for damage
  - given a used Killing Blow
expect:
  models: {o: {wounds: 1}}
---
game: combat-hex
title: "An Aggressive Strategy agreed as used allows the re-roll"
note: "A given use is in force."
models:
  a: {side: good, type: hero, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [o], abilities: [Aggressive Strategy 1]}
  o: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 3, ap: 5, kill-zone: [a]}
play:
  - combat phase
  - given good scored 1 hit
  - given evil scored 0 hits
  - good rolls 2 for damage
  - given a used Aggressive Strategy
  - good rerolls 2 to 5
expect:
  models: {o: {wounds: 2}}
---
game: combat-hex
title: A shot that begins at its agreed hits
note: "See 5.16, 5.19."
models:
  elf: {side: good, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3, shots: 2, range: 9}
  orc: {side: evil, attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 3}
play:
  - good action phase
  - given elf scored 1 hit
  - elf rolls 4 for damage
expect:
  models: {orc: {wounds: 1}}
---
game: combat-hex
title: A Crack Shot that is agreed in the first line is in force
note: "The model may shoot and then move (8.21)."
models:
  g: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, shots: 1, range: 5, abilities: [Crack Shot 1]}
  e: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4}
play:
  - given g used Crack Shot
  - g shoots e
  - g rolls 2 for shooting
  - g engages e
expect:
  plays: {4: legal 8.21}
---
game: combat-hex
title: Agreed hits that follow a settled combat belong to the next
note: "The last combat begins by itself once the first is over (6.21)."
models:
  g: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, kill-zone: [e]}
  e: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, kill-zone: [g]}
  g2: {side: good, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, kill-zone: [e2]}
  e2: {side: evil, attacks: 2, toughness: 4, wounds: 2, ap: 4, move: 4, kill-zone: [g2]}
play:
  - combat phase
  - combat of g
  - given good scored 0 hits
  - evil rolls 2 2 for combat
  - given good scored 1 hit
  - given evil scored 0 hits
  - good rolls 4 for damage
expect:
  models: {e2: {wounds: 1}, e: {wounds: 2}}
