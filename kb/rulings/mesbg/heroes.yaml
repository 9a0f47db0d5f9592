game: mesbg
title: One Might carries an arrow over the wall
note: "Worked example, p. 66: the wall needs 4+, and a point of Might turns the 3 into a 4. The Strength 4 bow then wounds Defence 4 on a 4."
models:
  bard: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], wargear: [sword, great bow], distance: {orc: 12}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - bard shoots orc through wall
  - bard rolls 4 for hit
  - bard rolls 3 for in-the-way
  - bard spends 1 Might
  - bard rolls 4 for wound on orc
expect:
  models: {bard: {might: 2}, orc: {removed: true}}
---
game: mesbg
title: Might bidding ends at six all and the higher Fight wins
note: "Worked example, p. 66: Thorin goes from 3 to 5, Azog from 4 to 5, and each then goes to 6. Fight 7 beats Fight 6, with 3 and 2 Might spent."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [azog]}
  azog: {side: evil, profile: 6 7/5+ 5 5 3 3 5 3 3 1, keywords: [Orc]}
play:
  - fight phase
  - thorin rolls 1 2 3 for duel
  - azog rolls 2 3 4 for duel
  - thorin spends 2 Might
  - azog spends 1 Might
  - thorin spends 1 Might
  - azog spends 1 Might
expect:
  needs: [azog wound 3]
  models: {thorin: {might: 0}, azog: {might: 1}}
  result: {duels: [evil]}
  cites: ["modifying-dice-rolls"]
---
game: mesbg
title: The better fighter needs Might only to draw level
note: "Worked example, p. 67: two points lift the 4 to a 6, level with Bolg, and Fight 8 beats Fight 7."
models:
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6 3 3 3, keywords: [Bear, Monster], contact: [bolg]}
  bolg: {side: evil, profile: 6 7/5+ 5 5 3 3 5 3 3 1, keywords: [Orc]}
play:
  - fight phase
  - beorn rolls 1 3 4 for duel
  - bolg rolls 2 4 6 for duel
  - beorn spends 2 Might
expect:
  needs: [beorn wound 3]
  models: {beorn: {might: 1}, bolg: {might: 3}}
  result: {duels: [good]}
---
game: mesbg
title: Might cannot push a die past 6
note: "Both sides show a 6 and no die may go higher (p. 66), so Lurtz keeps his point and loses to Fight 6."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai]}
play:
  - fight phase
  - aragorn rolls 6 1 1 for duel
  - lurtz rolls 6 2 for duel
  - lurtz spends 1 Might on 6
expect:
  plays: {4: illegal modifying-dice-rolls|rolling-dice}
  needs: [aragorn wound 3]
  models: {lurtz: {might: 3}}
  result: {duels: [good]}
---
game: mesbg
title: A hero cannot spend Might on the die of a friend
note: "The 4 belongs to the warrior, and Might reaches only the hero's own dice (p. 66). The orc's 5 wins, and its 2 fails to wound."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [orc]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain rolls 1 2 for duel
  - man rolls 4 for duel
  - orc rolls 5 for duel
  - captain spends 1 Might on 4
  - orc rolls 2 for wound on man
expect:
  plays: {5: illegal modifying-dice-rolls}
  models: {captain: {might: 2}}
  result: {duels: [evil]}
---
game: mesbg
title: Missing Might cannot be made up with Will
note: "Drawing level takes 2 points and the captain has only 1 Might (p. 65). Will is for casting, resisting and Courage alone (p. 74), so the orc wins."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], might: 1/2, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain rolls 3 2 for duel
  - orc rolls 5 for duel
  - captain spends 2 Might
  - captain spends 1 Will
expect:
  plays: {4: illegal might-will-and-fate|modifying-dice-rolls|might, 5: illegal will|pass-a-courage-test|might-will-and-fate}
  needs: [orc wound 1]
  models: {captain: {might: 1, will: 1}}
  result: {duels: [evil]}
---
game: mesbg
title: Once the bidding starts the banner re-roll is gone
note: "Re-rolls come before Might (pp. 43, 66, 89), so the captain cannot go back to the banner and pays a second point to win 6 against 5. His Strength 4 needs 5+ on Defence 5, and the one wound is saved by a Fate roll of 3 with a point of Might."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [lurtz, orc], distance: {bearer: 2}}
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], wargear: [sword, banner]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - captain rolls 4 2 for duel
  - lurtz rolls 4 1 for duel
  - orc rolls 3 for duel
  - captain spends 1 Might
  - lurtz spends 1 Might
  - captain rerolls 2 to 6
  - captain spends 1 Might
  - captain rolls 5 4 for wound on lurtz
  - lurtz rolls 3 for fate
  - lurtz spends 1 Might
expect:
  plays: {7: illegal banners|duel-roll|modifying-dice-rolls}
  models: {captain: {might: 0}, lurtz: {might: 1, fate: 0, wounds: 2}}
  result: {duels: [good]}
---
game: mesbg
title: Might for the duel comes too late after the Strikes are rolled
note: "Might on a Duel roll is spent before the winner Strikes (p. 43). Lurtz let the 5 against 4 stand, so he cannot bid after seeing the wound."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], fate: 0/1}
play:
  - fight phase
  - aragorn rolls 5 2 1 for duel
  - lurtz rolls 4 2 for duel
  - aragorn rolls 5 3 1 for wound on lurtz
  - lurtz spends 2 Might
expect:
  plays: {5: illegal modifying-dice-rolls|duel-roll|can-i-use-might|resolving-a-fight}
  models: {lurtz: {might: 3, wounds: 1}}
  result: {duels: [good]}
---
game: mesbg
title: One Might lifts both dice of a 6/4+ roll
note: "Strength 3 against Defence 8 needs 6/4+. The single point counts on both rolls (p. 67), so 5 and 3 become 6 and 4."
models:
  sam: {side: good, profile: 4 3/3+ 3 3 1 2 5 2 2 2, keywords: [Hobbit], contact: [ironclad]}
  ironclad: {side: evil, profile: 6 4/4+ 4 8 1 2 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - sam rolls 5 for duel
  - ironclad rolls 2 for duel
  - sam rolls 5 for wound on ironclad
  - sam spends 1 Might
  - sam rolls 3 for wound on ironclad
expect:
  models: {sam: {might: 1}, ironclad: {wounds: 1}}
  cites: ["can-i-use-might"]
---
game: mesbg
title: Might carried to the second die of a 6/5+ can still fall short
note: "Strength 3 against Defence 9 needs 6/5+. The point that made the first die a 6 turns the second from 3 to 4 (p. 67), which is not enough."
models:
  sam: {side: good, profile: 4 3/3+ 3 3 1 2 5 2 2 2, keywords: [Hobbit], contact: [ironclad]}
  ironclad: {side: evil, profile: 6 4/4+ 4 9 1 2 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - sam rolls 5 for duel
  - ironclad rolls 2 for duel
  - sam rolls 5 for wound on ironclad
  - sam spends 1 Might
  - sam rolls 3 for wound on ironclad
expect:
  models: {sam: {might: 1}, ironclad: {wounds: 2}}
---
game: mesbg
title: Might cannot change the Priority roll
note: "The Priority roll is not on the list of rolls that Might may alter (p. 67), and it is not the hero's own die. Evil's 4 beats the 3."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - priority phase
  - good rolls 3 for priority
  - evil rolls 4 for priority
  - aragorn spends 2 Might
expect:
  plays: {4: illegal can-i-use-might|modifying-dice-rolls}
  models: {aragorn: {might: 3}}
  result: {priority: evil}
---
game: mesbg
title: A point of Will rescues a failed Terror test
note: "Worked example, p. 74: a roll of 4 with Courage 5 makes 9, and one Will makes it 10, so the Charge goes in."
models:
  nori: {side: good, profile: 5 4/3+ 4 5 2 2 5 2 1 2, keywords: [Dwarf], distance: {king: 3}}
  king: {side: evil, profile: 6 6/5+ 5 7 3 3 3 3 2 2, keywords: [Goblin, Monster], abilities: [Terror]}
play:
  - move phase
  - nori charges king
  - nori rolls 1 3 for courage
  - nori spends 1 Will
expect:
  models: {nori: {will: 0, might: 2}}
  cites: ["pass-a-courage-test"]
---
game: mesbg
title: Will and Might may be mixed on a Courage test
note: "Courage 4 and a roll of 4 make 8. The captain has only 1 Will, but one Will and one Might together reach 10 (p. 74)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {troll: 3}}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], abilities: [Terror]}
play:
  - move phase
  - captain charges troll
  - captain rolls 1 3 for courage
  - captain spends 2 Will
  - captain spends 1 Will
  - captain spends 1 Might on 3
expect:
  plays: {4: illegal might-will-and-fate|pass-a-courage-test|will}
  models: {captain: {will: 0, might: 1}}
---
game: mesbg
title: Each Will buys one casting die and Might may lift it
note: "With 2 Will left the caster cannot commit 3 (pp. 65, 74). Two dice show 1 and 2, and a point of Might reaches the casting value of 3 (p. 67)."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], will: 2/6, powers: {Immobilise: {cast: 3, range: 12}}, distance: {orc: 8}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - gandalf casts Immobilise on orc with 3 Will
  - gandalf casts Immobilise on orc with 2 Will
  - gandalf rolls 1 2 for cast
  - gandalf spends 1 Might
expect:
  plays: {2: illegal cast-a-magical-power|might-will-and-fate|making-a-casting-roll|who-can-use-magical-powers}
  models: {gandalf: {will: 0, might: 2}, orc: {states: [immobilised]}}
---
game: mesbg
title: Might turns a Fate roll of 3 into a save
note: "Worked example, p. 75: the Strength 2 arrow wounds Defence 5 on the 6. The Fate roll of 3 becomes a 4 for one Might."
priority: evil
models:
  kili: {side: good, profile: 5 4/3+ 4 5 2 2 5 2 1 2, keywords: [Dwarf]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], wargear: [sword, Orc bow], distance: {kili: 10}}
play:
  - shoot phase
  - orc shoots kili
  - orc rolls 5 for hit
  - orc rolls 6 for wound on kili
  - kili rolls 3 for fate
  - kili spends 1 Might
expect:
  models: {kili: {wounds: 2, fate: 1, might: 1}}
  cites: ["fate"]
---
game: mesbg
title: Fate stops one Bane Strike whole and the other deals D3
note: "Worked example, p. 75: Strength 4 on Defence 4 wounds with the 5 and the 6. The only Fate point cancels one Strike, and the other rolls a 5 for 3 Wounds."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], wargear: [sword], abilities: [Goblinbane], contact: [grinnah]}
  grinnah: {side: evil, profile: 5 3/5+ 4 4 2 3 3 2 1 1, keywords: [Goblin]}
play:
  - fight phase
  - thorin rolls 6 3 2 for duel
  - grinnah rolls 4 1 for duel
  - thorin rolls 1 5 6 for wound on grinnah
  - grinnah rolls 4 for fate
  - thorin rolls 5 for Bane Weapons
expect:
  models: {grinnah: {removed: true, fate: 0}}
  cites: ["fate", "bane-weapons"]
---
game: mesbg
title: Fate does not save a hero who flees
note: "With 6 of 10 lost the force is Broken, and 3 plus Courage 4 fails the test. Fate prevents Wounds only, never a failed Courage test (p. 75)."
armies: {good: {started: 10, lost: 6}, evil: {started: 10, lost: 0}}
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain rolls 1 2 for courage
  - captain rolls 6 for fate
expect:
  plays: {3: illegal fate}
  needs: any
  models: {captain: {removed: true, fate: 1}}
---
game: mesbg
title: One Heroic Action in each phase
note: "Aragorn may call in the Move phase and again in the Fight phase, but not twice in one phase (p. 68). Heroic Strike makes him Fight 8, which takes the tied duel from Fight 7."
priority: evil
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], abilities: [Heroic Strike, Heroic Defence], distance: {troll: 4}}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - move phase
  - aragorn calls Heroic Move
  - aragorn charges troll
  - fight phase
  - aragorn calls Heroic Strike
  - aragorn calls Heroic Defence
  - aragorn rolls 2 for Heroic Strike
  - aragorn rolls 5 3 1 for duel
  - troll rolls 5 4 2 for duel
expect:
  plays: {6: illegal heroic-actions}
  needs: [aragorn wound 3]
  models: {aragorn: {might: 1}}
  result: {duels: [good]}
---
game: mesbg
title: Who may call which Heroic Action
note: "Heroic Strike must be on the profile (p. 70), while any hero with a point of Might may call Heroic Combat (p. 68). A hero with no Might left and a warrior may call nothing."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [lurtz]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], might: 0/3, abilities: [Heroic Strike]}
play:
  - fight phase
  - lurtz calls Heroic Strike
  - captain calls Heroic Strike
  - man calls Heroic Combat
  - captain calls Heroic Combat
  - captain rolls 4 2 for duel
  - man rolls 3 for duel
expect:
  plays: {2: illegal heroic-actions|might-will-and-fate, 3: illegal specialised-heroic-actions|heroic-strike, 4: illegal heroic-actions|might-will-and-fate}
  needs: [lurtz duel 2]
  models: {captain: {might: 1}, lurtz: {might: 0}}
---
game: mesbg
title: A Heroic Action cannot be called once dice are rolling
note: "Heroic Actions are declared as the phase opens (p. 68), and here an earlier fight has already been rolled. With no Heroic Strike the tie goes to Fight 7."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], abilities: [Heroic Strike], contact: [troll]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - fight of man
  - man rolls 5 for duel
  - orc rolls 2 for duel
  - man rolls 1 for wound on orc
  - aragorn calls Heroic Strike
  - fight of aragorn
  - aragorn rolls 5 3 1 for duel
  - troll rolls 5 4 2 for duel
expect:
  plays: {6: illegal heroic-actions}
  needs: [troll wound 3]
  models: {aragorn: {might: 3}}
  result: {duels: [good, evil]}
---
game: mesbg
title: Heroic Move with With Me! goes ahead of the side with Priority
note: "Worked example, p. 68: Bilbo and the dwarf near him move first for one Might. Evil's own turn to move is still to come, and the distant dwarf moves after it."
priority: evil
models:
  bilbo: {side: good, profile: 4 3/3+ 3 3 1 2 5 2 2 2, keywords: [Hobbit], distance: {dwarf: 2, straggler: 9}}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf]}
  straggler: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf]}
  tom: {side: evil, profile: 6 7/5+ 6 7 3 3 3 2 1 1, keywords: [Troll, Monster]}
play:
  - move phase
  - bilbo calls Heroic Move
  - bilbo calls With Me!
  - bilbo moves 1
  - dwarf moves 3
  - tom moves 4
  - straggler moves 5
expect:
  models: {bilbo: {might: 1}}
  cites: ["heroic-move", "with-me"]
---
game: mesbg
title: Rival Heroic Moves need a roll-off by the side with Priority
note: "Worked example, p. 68: Tom answers with a Heroic Move of his own, so Evil, holding Priority, owes a D6 before anyone moves."
priority: evil
models:
  bilbo: {side: good, profile: 4 3/3+ 3 3 1 2 5 2 2 2, keywords: [Hobbit]}
  tom: {side: evil, profile: 6 7/5+ 6 7 3 3 3 2 1 1, keywords: [Troll, Monster]}
play:
  - move phase
  - bilbo calls Heroic Move
  - tom calls Heroic Move
  - bilbo moves 3
expect:
  plays: {4: unreached}
  needs: [evil order 1]
  models: {bilbo: {might: 1}, tom: {might: 1}}
---
game: mesbg
title: Heroic Moves alternate and Might cannot buy the roll-off
note: "The 3 gives Evil the first action and is not a roll for Might (pp. 67, 68). Lurtz charges Aragorn and so cancels his call, the captain takes Good's turn and pins the chief, and that cancels Evil's second call."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], distance: {lurtz: 4}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {chief: 5}}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, keywords: [Orc]}
play:
  - move phase
  - lurtz calls Heroic Move
  - aragorn calls Heroic Move
  - chief calls Heroic Move
  - captain calls Heroic Move
  - good rolls 3 for order
  - aragorn spends 1 Might
  - lurtz charges aragorn
  - captain charges chief
expect:
  plays: {3: cancelled heroic-move, 4: cancelled heroic-move, 7: illegal can-i-use-might|modifying-dice-rolls}
  models: {aragorn: {might: 2}, captain: {might: 1}, lurtz: {might: 2}, chief: {might: 1}}
---
game: mesbg
title: A friend who ignores With Me! loses his move
note: "The man at 6 inches was in range and stayed put, so he cannot move after Evil has gone (p. 69). The elf at 7 inches was outside the call and moves as usual."
priority: evil
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], distance: {man: 6, elf: 7}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - aragorn calls Heroic Move
  - aragorn calls With Me!
  - aragorn moves 2
  - orc moves 3
  - man moves 2
  - elf moves 4
expect:
  plays: {6: illegal with-me|heroic-move}
  models: {aragorn: {might: 2}}
---
game: mesbg
title: With Me! still works when the caller fails a Terror test
note: "The captain totals 7 and stays where he is, but his call stands (p. 69). The elf passes with 10 and charges first, and Evil then moves its free orc."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {troll: 3, elf: 1}}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf], distance: {troll: 3}}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], abilities: [Terror]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic Move
  - captain calls With Me!
  - captain charges troll
  - captain rolls 1 2 for courage
  - elf charges troll
  - elf rolls 2 3 for courage
  - orc moves 3
expect:
  plays: {4: cancelled terror}
  models: {captain: {might: 1, will: 1}}
  cites: ["with-me"]
---
game: mesbg
title: Heroic Accuracy and Take Aim! re-roll failed In The Way tests
note: "Worked example, p. 71: Tauriel and the ranger within 6 inches each re-roll the failed test for the wall. Strength 3 then needs 5+ on Defence 4."
models:
  tauriel: {side: good, profile: 6 6/3+ 4 5 3 2 6 3 2 2, keywords: [Elf], wargear: [sword, Elf bow], abilities: [Heroic Accuracy], distance: {ranger: 4}}
  ranger: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf], wargear: [sword, Elf bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - shoot phase
  - tauriel calls Heroic Accuracy
  - tauriel calls Take Aim!
  - tauriel shoots orc through wall
  - tauriel rolls 4 for hit
  - tauriel rolls 2 for in-the-way
  - tauriel rerolls 2 to 4
  - tauriel rolls 5 for wound on orc
  - ranger shoots goblin through wall
  - ranger rolls 3 for hit
  - ranger rolls 1 for in-the-way
  - ranger rerolls 1 to 5
  - ranger rolls 6 for wound on goblin
expect:
  models: {tauriel: {might: 2}, orc: {removed: true}, goblin: {removed: true}}
  cites: ["heroic-accuracy", "take-aim"]
---
game: mesbg
title: Heroic Accuracy re-rolls no miss and helps nobody beyond 6 inches
note: "Only In The Way rolls may be re-rolled, and Take Aim! reaches 6 inches (p. 71). Tauriel misses, and the ranger at 7 inches hits the wall."
models:
  tauriel: {side: good, profile: 6 6/3+ 4 5 3 2 6 3 2 2, keywords: [Elf], wargear: [sword, Elf bow], abilities: [Heroic Accuracy], distance: {ranger: 7}}
  ranger: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf], wargear: [sword, Elf bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - shoot phase
  - tauriel calls Heroic Accuracy
  - tauriel calls Take Aim!
  - tauriel shoots orc through wall
  - tauriel rolls 1 for hit
  - tauriel rerolls 1 to 5
  - ranger shoots orc through wall
  - ranger rolls 4 for hit
  - ranger rolls 2 for in-the-way
  - ranger rerolls 2 to 6
expect:
  plays: {6: illegal heroic-accuracy|re-rolls, 10: illegal take-aim|heroic-accuracy|re-rolls}
  models: {tauriel: {might: 2}, orc: {removed: false}}
---
game: mesbg
title: A kill in Heroic Combat earns a Charge and a second fight
note: "Worked example, p. 68: Thorin pays one Might, slays his goblin on 4+, charges another and fights again."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [goblin], distance: {second: 3}}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  second: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
play:
  - fight phase
  - thorin calls Heroic Combat
  - thorin rolls 5 2 1 for duel
  - goblin rolls 3 for duel
  - thorin rolls 4 2 1 for wound on goblin
  - thorin charges second
  - thorin rolls 6 3 3 for duel
  - second rolls 4 for duel
  - thorin rolls 5 1 1 for wound on second
expect:
  models: {thorin: {might: 2}, goblin: {removed: true}, second: {removed: true}}
  result: {duels: [good, good]}
  cites: ["heroic-combat"]
---
game: mesbg
title: One surviving enemy denies the Heroic Combat move
note: "The move needs every enemy in the fight slain (p. 69). The orc survives the 3, so the Might is spent and Thorin stays."
models:
  thorin: {side: good, profile: 5 6/4+ 4 7 3 2 6 3 3 2, keywords: [Dwarf], contact: [goblin, orc], distance: {uruk: 3}}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - thorin calls Heroic Combat
  - thorin rolls 5 2 1 for duel
  - goblin rolls 3 for duel
  - orc rolls 4 for duel
  - thorin rolls 4 for wound on goblin
  - thorin rolls 3 1 for wound on orc
  - thorin charges uruk
expect:
  plays: {8: illegal heroic-combat}
  models: {thorin: {might: 2}, goblin: {removed: true}, orc: {removed: false}}
  result: {duels: [good]}
---
game: mesbg
title: The roll-off and not Priority picks the first Heroic Combat
note: "Each side has a Heroic Combat, and the 2 puts Evil's first (p. 68). Naming Aragorn's fight is refused, and the Duel of Lurtz's fight comes first."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [orc]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - lurtz calls Heroic Combat
  - aragorn calls Heroic Combat
  - good rolls 2 for order
  - fight of aragorn
  - man rolls 3 for duel
expect:
  plays: {5: illegal heroic-actions|heroic-combat}
  needs: [lurtz duel 2]
  models: {aragorn: {might: 2}, lurtz: {might: 2}}
---
game: mesbg
title: Nobody moves twice from two Heroic Combats
note: "Aragorn clears his own fight and joins the captain's, which also succeeds. The captain moves, but Aragorn has had his one benefit for the turn (p. 69)."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], contact: [orc], distance: {goblin: 3}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], contact: [goblin]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Uruk-hai]}
play:
  - fight phase
  - aragorn calls Heroic Combat
  - captain calls Heroic Combat
  - fight of aragorn
  - aragorn rolls 5 2 1 for duel
  - orc rolls 3 for duel
  - aragorn rolls 4 2 1 for wound on orc
  - aragorn charges goblin
  - fight of captain
  - captain rolls 4 2 for duel
  - aragorn rolls 6 1 1 for duel
  - goblin rolls 5 for duel
  - captain rolls 4 1 for wound on goblin
  - aragorn moves 4
  - captain moves 4
expect:
  plays: {14: illegal heroic-combat|heroic-actions}
  models: {aragorn: {might: 2}, captain: {might: 1}, orc: {removed: true}, goblin: {removed: true}}
  result: {duels: [good, good]}
---
game: mesbg
title: Heroic Resolve gives a warrior one Resist die
note: "Worked example, p. 70: a model with no Will rolls one free die within 6 inches of the caller, and its 4 matches the casting roll. The elf at 7 inches has no die to roll."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic Resolve], distance: {man: 6, elf: 7}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf]}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 2 7 2, keywords: [Spirit], powers: {Immobilise: {cast: 3, range: 12}}}
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, keywords: [Orc], powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - move phase
  - captain calls Heroic Resolve
  - wraith casts Immobilise on man with 1 Will
  - wraith rolls 4 for cast
  - man resists with 0 Will
  - man rolls 4 for resist
  - shaman casts Immobilise on elf with 1 Will
  - shaman rolls 3 for cast
  - elf resists with 0 Will
expect:
  plays: {3: cancelled resisting-a-magical-power|resist-a-magical-power|heroic-resolve, 9: illegal resisting-a-magical-power|resist-a-magical-power|heroic-resolve}
  models: {captain: {might: 1}, man: {states: [not immobilised]}, elf: {states: [immobilised]}}
  cites: ["heroic-resolve"]
---
game: mesbg
title: Heroic Resolve and Resistant to Magic give two Resist dice
note: "Worked example, p. 70: each rule grants one free die, so a warrior with both rolls two."
priority: evil
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic Resolve], distance: {hobbit: 3}}
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], abilities: [Resistant to Magic]}
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 2 7 2, keywords: [Spirit], powers: {Immobilise: {cast: 3, range: 12}}}
play:
  - move phase
  - captain calls Heroic Resolve
  - wraith casts Immobilise on hobbit with 1 Will
  - wraith rolls 4 for cast
  - hobbit resists with 0 Will
expect:
  needs: [hobbit resist 2]
---
game: mesbg
title: The caller of Heroic Resolve may cast but not move
note: "Heroic Resolve costs the hero his move and nothing else (p. 70), so the power is cast as usual on a 3."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, keywords: [Wizard], abilities: [Heroic Resolve], powers: {Immobilise: {cast: 3, range: 12}}, distance: {orc: 8}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - gandalf calls Heroic Resolve
  - gandalf moves 2
  - gandalf casts Immobilise on orc with 1 Will
  - gandalf rolls 3 for cast
expect:
  plays: {3: illegal heroic-resolve}
  models: {gandalf: {might: 2, will: 5}, orc: {states: [immobilised]}}
---
game: mesbg
title: Heroic March takes Move 5 goblins 8 inches
note: "Worked example, p. 70: Grinnah and the goblin near him add 3 inches, and may not Charge. The straggler at 7 inches keeps his Move of 5."
priority: evil
models:
  grinnah: {side: evil, profile: 5 3/5+ 4 4 2 2 3 2 1 1, keywords: [Goblin], abilities: [Heroic March], distance: {goblin: 1, straggler: 7}}
  goblin: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin], distance: {dwarf: 4}}
  straggler: {side: evil, profile: 5 2/5+ 3 4 1 1 2, keywords: [Goblin]}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4, keywords: [Dwarf]}
play:
  - move phase
  - grinnah calls Heroic March
  - grinnah calls At The Double!
  - grinnah moves 8
  - goblin charges dwarf
  - goblin moves 8
  - straggler moves 8
  - straggler moves 5
expect:
  plays: {5: illegal at-the-double|heroic-march, 7: illegal moving-models|at-the-double}
  models: {grinnah: {might: 1}}
  cites: ["heroic-march", "at-the-double"]
---
game: mesbg
title: A mounted Heroic March adds 5 inches and forbids a Charge
note: "Cavalry add 5 to the horse's Move of 10, making 15 and no more. A marching hero may not Charge in that phase (p. 70)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], mount: horse, abilities: [Heroic March], distance: {orc: 4}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic March
  - captain charges orc
  - captain moves 15
  - captain moves 1
expect:
  plays: {3: illegal heroic-march, 5: illegal moving-models|heroic-march|cavalry-and-movement}
  models: {captain: {might: 1}}
---
game: mesbg
title: Heroic Strike stops at Fight 10
note: "Fight 6 plus 6 and Fight 7 plus 3 both come to 10 (p. 72). With the dice level too, the side with Priority owes the roll-off."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], abilities: [Heroic Strike], contact: [azog]}
  azog: {side: evil, profile: 6 7/5+ 5 5 3 3 5 3 3 1, keywords: [Orc], abilities: [Heroic Strike]}
play:
  - fight phase
  - azog calls Heroic Strike
  - aragorn calls Heroic Strike
  - aragorn rolls 6 for Heroic Strike
  - azog rolls 3 for Heroic Strike
  - aragorn rolls 6 2 1 for duel
  - azog rolls 6 4 4 for duel
expect:
  needs: [good tie 1]
  models: {aragorn: {might: 2}, azog: {might: 2}}
---
game: mesbg
title: Heroic Strike is added and capped before Fight is halved
note: "Worked example, p. 72, with the Ring doing the halving: 5 plus 6 is held to 10 and then halved to 5. That is level with the Ringbearer, so a roll-off is owed."
models:
  bearer: {side: good, profile: 6 5/4+ 4 6 2 2 4 2 1 1, keywords: [Man], wargear: [sword, The One Ring], states: [wearing-ring], contact: [lurtz]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], abilities: [Heroic Strike]}
play:
  - fight phase
  - lurtz calls Heroic Strike
  - lurtz rolls 6 for Heroic Strike
  - bearer rolls 6 2 for duel
  - lurtz rolls 6 3 for duel
expect:
  needs: [good tie 1]
  cites: ["heroic-strike"]
---
game: mesbg
title: Heroic Strength adds a D3
note: "The 4 is a D3 of 2, so Strength 4 becomes 6 (p. 73). Defence 6 is then wounded on 4+, by the 4 but not by the 3."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic Strength], contact: [chief]}
  chief: {side: evil, profile: 6 4/5+ 4 6 2 2 3 2 1 1, keywords: [Orc], fate: 0/1}
play:
  - fight phase
  - captain calls Heroic Strength
  - captain rolls 4 for Heroic Strength
  - captain rolls 6 2 for duel
  - chief rolls 3 1 for duel
  - captain rolls 4 3 for wound on chief
expect:
  models: {captain: {might: 1}, chief: {wounds: 1}}
  cites: ["heroic-strength"]
---
game: mesbg
title: Slaying the rival in a Challenge gives D3 Might beyond the starting store
note: "The reward goes to whichever hero lands the last blow, here the one who accepted (p. 73). Two Strikes make the 5+ for Defence 5, and the roll of 3 is a D3 of 2, so Aragorn goes from 3 Might to 5."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], tier: legend, contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], tier: valour, fate: 0/1, abilities: [Heroic Challenge]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - fight phase
  - lurtz calls Heroic Challenge on aragorn
  - aragorn accepts
  - aragorn rolls 6 2 1 for duel
  - lurtz rolls 4 2 for duel
  - aragorn rolls 1 5 6 for wound on lurtz
  - aragorn rolls 3 for Heroic Challenge
expect:
  models: {aragorn: {might: 5}, lurtz: {removed: true}}
  result: {duels: [good]}
  cites: ["heroic-challenge"]
---
game: mesbg
title: An accepted Challenge borrows no Fight value and binds the next turn
note: "The elf's Fight 6 is left out, so Fight 5 takes the tied dice from the captain's 4, and both Strikes miss the 5+ (p. 73). In the next turn the captain must Charge his rival, and no other model may Charge either of them."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], tier: fortitude, abilities: [Heroic Challenge], contact: [lurtz]}
  elf: {side: good, profile: 6 6/3+ 3 5 1 1 5, keywords: [Elf], contact: [lurtz]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], tier: fortitude}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc], distance: {captain: 3}}
play:
  - fight phase
  - captain calls Heroic Challenge on lurtz
  - lurtz accepts
  - captain rolls 5 2 for duel
  - lurtz rolls 5 1 for duel
  - lurtz rolls 3 2 for wound on captain
  - move phase
  - given captain 1 from lurtz
  - elf charges lurtz
  - captain passes
  - captain charges lurtz
  - orc charges captain
expect:
  plays: {9: illegal heroic-challenge, 10: illegal heroic-challenge, 12: illegal heroic-challenge}
  models: {captain: {might: 1, wounds: 2}}
  result: {duels: [evil]}
---
game: mesbg
title: Slaying a declined challenger lifts the penalty and earns no Might
note: "Aragorn declined, so killing Lurtz with two Strikes of 5+ brings no D3 (p. 73). With the challenger dead his Heroic Resolve reaches the elf again, who is owed one Resist die."
models:
  aragorn: {side: good, profile: 6 6/3+ 4 5 3 3 6 3 3 3, keywords: [Man], tier: legend, abilities: [Heroic Resolve], contact: [lurtz]}
  elf: {side: good, profile: 6 5/3+ 3 5 1 1 5, keywords: [Elf]}
  lurtz: {side: evil, profile: 6 5/4+ 4 5 2 2 4 3 1 1, keywords: [Uruk-hai], tier: valour, fate: 0/1, abilities: [Heroic Challenge]}
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, keywords: [Orc], powers: {Immobilise: {cast: 3, range: 12}}, distance: {elf: 8}}
play:
  - fight phase
  - lurtz calls Heroic Challenge on aragorn
  - aragorn declines
  - aragorn rolls 6 2 1 for duel
  - lurtz rolls 5 2 for duel
  - aragorn rolls 1 5 6 for wound on lurtz
  - given elf 3 from aragorn
  - move phase
  - aragorn calls Heroic Resolve
  - shaman casts Immobilise on elf with 1 Will
  - shaman rolls 4 for cast
  - elf resists with 0 Will
expect:
  needs: [elf resist 1]
  models: {aragorn: {might: 2}, lurtz: {removed: true}}
  result: {duels: [good]}
---
game: mesbg
title: Two Heroic Marches add 3 inches only once
note: "A model gains from one Heroic Action of a type in a phase (p. 68). The sergeant has his own March and stands within the captain's call, yet moves 9 inches and not 10, and the man who has marched 9 gets nothing from the second call."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic March], distance: {sergeant: 3, man: 2}}
  sergeant: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic March], distance: {man: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Man]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic March
  - sergeant calls Heroic March
  - captain calls At The Double!
  - captain moves 9
  - man moves 9
  - sergeant calls At The Double!
  - sergeant moves 10
  - sergeant moves 9
  - man moves 3
expect:
  plays: {8: illegal heroic-actions|heroic-march|at-the-double|moving-models, 10: illegal heroic-actions|heroic-march|at-the-double|moving-models}
  models: {captain: {might: 1}, sergeant: {might: 1}}
---
game: mesbg
title: A Hero cannot spend Might that he does not have
note: "Drawing level takes 2 points, and the captain has 1 left (p. 65)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 1/2, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - captain rolls 3 2 for duel
  - orc rolls 5 for duel
  - captain spends 2 Might
expect:
  plays: {4: illegal might-will-and-fate}
  needs: [orc wound 1]
  models: {captain: {might: 1}}
