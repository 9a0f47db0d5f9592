game: mesbg
title: A Warrior has no Will for a failed test and no Fate for a Wound
note: "Only Heroes have these stores (p. 65). The man fails his test by one and stays where he is, and the arrow then slays him."
models:
  man: {side: good, profile: 6 3/4+ 3 4 1 1 3}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 2, wargear: [bow], abilities: [Terror], distance: {man: 4}}
play:
  - move phase
  - man charges archer
  - man rolls 3 3 for courage
  - man spends 1 Will
  - shoot phase
  - archer shoots man
  - archer rolls 4 for hit
  - archer rolls 5 for wound on man
  - man rolls 6 for fate
expect:
  plays: {2: cancelled terror, 4: illegal might-will-and-fate, 9: illegal fate}
  models: {man: {removed: true}}
  says: ["man has 0 Will", "man has no Fate to spend"]
---
game: mesbg
title: One point of Might takes the lead for the Hero with the better Fight
note: "Fight 5 beats Fight 4 on level dice (p. 44), so the captain's last point would turn his 4 into a winning 5 (p. 66). The spearman also rolled a 4, but has no Might."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 1 1 1, contact: [uruk]}
  spearman: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - captain rolls 4 2 for duel
  - spearman rolls 4 for duel
  - uruk rolls 5 for duel
expect:
  needs: [uruk wound 1]
  says: ["captain may still spend 1 Might on its 4 to take the lead in the Duel", "not spearman may still spend"]
---
game: mesbg
title: Against a 6 and an equal Fight, Might buys only a roll-off
note: "No die goes above 6 (p. 66), so two points can do no more than level the dice. With Fight level too, that means a roll-off (p. 44)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 3 1 1, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - captain rolls 4 2 for duel
  - uruk rolls 6 for duel
expect:
  needs: [uruk wound 1]
  says: ["captain may still spend 2 Might on its 4 to force a roll-off"]
---
game: mesbg
title: The Hero with the worse Fight must pay to beat the die outright
note: "A level 5 would lose to Fight 6 (p. 44), so it takes two points to turn the 4 into a winning 6 (p. 66)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 2 3 3}
play:
  - fight phase
  - captain rolls 4 2 for duel
  - troll rolls 5 1 for duel
expect:
  needs: [troll wound 2]
  says: ["captain may still spend 2 Might on its 4 to take the lead in the Duel"]
---
game: mesbg
title: No amount of Might beats a 6 with a better Fight behind it
note: "The captain's 5 can go no higher than 6 (p. 66), and level dice go to Fight 6 (p. 44). He has nothing worth spending on."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 3 1 1, contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 2 3 3}
play:
  - fight phase
  - captain rolls 5 2 for duel
  - troll rolls 6 1 for duel
expect:
  needs: [troll wound 2]
  says: ["not captain may still spend"]
---
game: mesbg
title: The Hero who is winning the Duel waits for the loser to bid
note: "The chieftain is behind and has a point left, so the first chance is his (p. 66). He draws level on dice and Fight, and the captain then pays to go ahead before any roll-off. His 6 cannot be raised again."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 3 1 1, contact: [chieftain]}
  chieftain: {side: evil, profile: 6 4/5+ 4 5 2 2 3 1 1 1}
play:
  - fight phase
  - captain rolls 5 2 for duel
  - chieftain rolls 4 1 for duel
  - captain spends 1 Might
  - chieftain spends 1 Might
  - captain spends 1 Might
  - captain spends 1 Might on 6
expect:
  plays: {4: illegal modifying-dice-rolls, 7: illegal modifying-dice-rolls}
  needs: [captain wound 2]
  models: {captain: {might: 2}, chieftain: {might: 0}}
  open-points: [bid-when-level, not courage-might-cap]
  says: ["a die cannot go above 6"]
---
game: mesbg
title: A Hero cannot go back to the Duel after seeing the Strike
note: "Might on the Duel comes before the Strikes (p. 43). The captain let his 4 lose, and cannot raise it once the uruk has rolled To Wound. He may still try his one Fate point on the Wound (p. 75)."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 2 1 1, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - captain rolls 4 2 for duel
  - uruk rolls 5 for duel
  - uruk rolls 5 for wound on captain
  - captain spends 1 Might
expect:
  plays: {5: illegal modifying-dice-rolls}
  models: {captain: {might: 2, wounds: 1}}
  says: ["it is too late for captain's Duel dice", "captain may still spend Fate on 1 Wound"]
---
game: mesbg
title: Might on a two-handed Duel roll starts from the score after the penalty
note: "Modifiers come before Might (p. 43), so the 5 and the 6 count as 4 and 5. A point spent on the 5 takes the natural 6 back to 6, which beats the troll's 5."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, wargear: [two-handed axe], contact: [troll]}
  troll: {side: evil, profile: 6 6/5+ 6 6 2 3 3}
play:
  - fight phase
  - captain rolls 5 6 for duel
  - troll rolls 5 1 for duel
  - captain spends 1 Might on 5
expect:
  needs: [captain wound 2]
  result: {duels: [good]}
  open-points: [might-after-penalty, not clamp-order]
---
game: mesbg
title: Might goes on the Strike that missed
note: "Strength 4 needs a 5 against Defence 6 (p. 40). The 5 already wounds, so the point lifts the 4 (p. 67) and the chieftain loses both Wounds."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, contact: [chieftain]}
  chieftain: {side: evil, profile: 6 4/5+ 4 6 2 2 3}
play:
  - fight phase
  - given good won the duel
  - captain rolls 5 4 for wound on chieftain
  - captain spends 1 Might
expect:
  models: {captain: {might: 1}, chieftain: {removed: true}}
---
game: mesbg
title: A Strike that misses by one can still be bought
note: "Strength 4 needs a 5 against Defence 6 (p. 40). The captain has rolled a 4 and a 2, and one point would make the 4 wound (p. 67). Nothing is spent until he says so."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 1 1 1, contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 6 1 1 3}
play:
  - fight phase
  - given good won the duel
  - captain rolls 2 4 for wound on uruk
expect:
  models: {captain: {might: 1}, uruk: {removed: false}}
  says: ["captain may still spend 1 Might to turn the 4 for wound into the 5 needed"]
---
game: mesbg
title: Might on a split roll carries over only to the Strike that it was spent on
note: "Strength 4 needs 6/4+ against Defence 9, and a point of Might counts on both rolls of its Strike (p. 67). Both second dice show 3. The one that follows the raised 5 becomes a 4, and the one that follows the natural 6 fails."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, contact: [drake]}
  drake: {side: evil, profile: 6 6/5+ 6 9 2 4 4}
play:
  - fight phase
  - given good won the duel
  - captain rolls 6 5 for wound on drake
  - captain spends 1 Might
  - captain rolls 3 3 for wound on drake
expect:
  models: {captain: {might: 1}, drake: {wounds: 3}}
---
game: mesbg
title: Might carried over to a second die stops at 6
note: "Strength 3 needs 6/6 against Defence 10 (p. 40). The point spent on the 5 also counts on the second die (p. 67), but that shows a 6 already and can go no higher (p. 66)."
models:
  ranger: {side: good, profile: 6 4/3+ 3 5 1 2 4 2 1 1, contact: [demon]}
  demon: {side: evil, profile: 6 8/4+ 8 10 2 6 6}
play:
  - fight phase
  - given good won the duel
  - ranger rolls 5 for wound on demon
  - ranger spends 1 Might
  - ranger rolls 6 for wound on demon
expect:
  models: {ranger: {might: 1}, demon: {wounds: 5}}
  says: ["not counts as 7"]
---
game: mesbg
title: Might on a cast goes on the highest die even when it has already passed
note: "The best die is the score that a Resist must match (p. 95), so a point is worth spending on the 4 although the cast needed only a 3 (p. 67). The chieftain's 4 then falls short."
models:
  wizard: {side: good, profile: 6 5/4+ 4 5 1 3 7 3 6 3, powers: {Immobilise: {cast: 3, range: 12}}, distance: {chieftain: 6}}
  chieftain: {side: evil, profile: 6 4/5+ 4 5 2 2 3 1 1 1}
play:
  - move phase
  - wizard casts Immobilise on chieftain with 2 Will
  - wizard rolls 2 4 for cast
  - wizard spends 1 Might
  - chieftain resists with 1 Will
  - chieftain rolls 4 for resist
expect:
  models: {wizard: {might: 2}, chieftain: {will: 0, states: [immobilised]}}
  says: ["turn a 4 into a 5"]
---
game: mesbg
title: Might on a Courage test goes on the die that has room for it
note: "A 6 and a 1 on Courage 2 make 9. The 6 can go no higher (p. 66), so the point goes on the 1. That makes 10, and Will is only for a test that has failed (p. 74)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 2 2 1 1, distance: {wight: 3}}
  wight: {side: evil, profile: 6 3/5+ 3 6 1 1 6, abilities: [Terror]}
play:
  - move phase
  - captain charges wight
  - captain rolls 6 1 for courage
  - captain spends 1 Might on 6
  - captain spends 1 Might
  - captain spends 1 Will
expect:
  plays: {4: illegal modifying-dice-rolls, 6: illegal pass-a-courage-test}
  models: {captain: {might: 1, will: 1}}
  open-points: [courage-might-cap]
  says: ["turn a 1 into a 2", "the test is already passed"]
---
game: mesbg
title: Will lifts Courage as far as 10 for a single test
note: "Two 1s on Courage 7 make 9. Each point of Will adds to the Courage and not to the dice (p. 74), so three take it to its limit of 10 (p. 15), although one would have done."
models:
  lord: {side: good, profile: 6 6/3+ 4 6 2 2 7 2 3 1, distance: {wight: 3}}
  wight: {side: evil, profile: 6 3/5+ 3 6 1 1 6, abilities: [Terror]}
play:
  - move phase
  - lord charges wight
  - lord rolls 1 1 for courage
  - lord spends 3 Will
expect:
  models: {lord: {will: 0, courage: 7}}
  open-points: [will-raises-what]
  says: ["has Courage 10 for this test"]
---
game: mesbg
title: A wraith that spends its last Will on a Courage test is banished
note: "The point turns a 9 into a pass (p. 74), but a model with Will of Evil is removed when its Will runs out, whatever it was spent on."
priority: evil
models:
  wraith: {side: evil, profile: 6 5/4+ 4 8 1 1 6 0 7 0, will: 1/7, abilities: [Will of Evil]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - wraith takes a Courage test for a holy light
  - wraith rolls 2 1 for courage
  - wraith spends 1 Will
expect:
  models: {wraith: {will: 0, removed: true}}
---
game: mesbg
title: Neither Fate nor late Might rescues a failed Courage test
note: "Fate prevents Wounds and never helps with Courage (p. 75). Might could have raised the dice, but only while the test was still being taken (p. 66)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {wight: 3}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  wight: {side: evil, profile: 6 3/5+ 3 6 1 1 6, abilities: [Terror]}
play:
  - move phase
  - captain charges wight
  - captain rolls 3 2 for courage
  - captain rolls 6 for fate
  - man moves 4
  - captain spends 1 Might
expect:
  plays: {2: cancelled terror, 4: illegal fate, 6: illegal modifying-dice-rolls}
  models: {captain: {might: 2, fate: 1}}
  says: ["never for a failed Courage test", "captain has no roll open"]
---
game: mesbg
title: Might alters neither the roll-off nor a Bash
note: "The roll-off belongs to the player, and neither it nor the dice of a Bash are among the rolls that Might may change (p. 67). The captain wins the roll-off on a 4, but his 2 and Strength 4 fall short of the uruk's 3 and Strength 4."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 1 2 4 2 1 1, wargear: [mace], contact: [uruk]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - fight phase
  - captain uses Bash
  - captain rolls 6 for duel
  - uruk rolls 6 for duel
  - good rolls 4 for tie
  - captain spends 1 Might
  - captain rolls 2 for Bash on uruk
  - captain spends 1 Might
  - uruk rolls 3 for Bash
expect:
  plays: {6: illegal can-i-use-might, 8: illegal can-i-use-might}
  models: {captain: {might: 2}, uruk: {states: [not prone]}}
  says: ["which is no model's own", "is not among those that Might can alter"]
---
game: mesbg
title: Where a Paralysed Hero may spend nothing, it cannot pay to Resist
note: "The players have agreed on the reading that bars a Paralysed model from spending points. A Resist costs Will (p. 74), so the captain cannot buy a die and the power takes hold."
readings: {immobilise-what-remains: B}
priority: evil
models:
  sorcerer: {side: evil, profile: 6 4/4+ 4 5 1 2 5 1 4 1, powers: {Drain Courage: {cast: 2, range: 12}}, distance: {captain: 6}}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, states: [paralysed]}
play:
  - move phase
  - sorcerer casts Drain Courage on captain with 1 Will
  - sorcerer rolls 4 for cast
  - captain resists with 1 Will
expect:
  plays: {4: illegal}
  models: {captain: {will: 1, courage: 3}}
  says: ["captain cannot spend Will now"]
---
game: mesbg
title: Might starts from 1 when two penalties would have taken the die lower
note: "The herald is unarmed and carries a banner, which is -1 twice, but his 2 cannot fall below 1 (p. 15). Might comes after the modifiers (p. 43), so two points make it a 3, and that beats the orc's 2."
models:
  herald: {side: good, profile: 6 3/4+ 3 5 1 2 4 2 1 1, wargear: [unarmed, banner], contact: [orc]}
  orc: {side: evil, profile: 6 4/5+ 3 4 1 1 2}
play:
  - fight phase
  - herald rolls 2 for duel
  - orc rolls 2 for duel
  - herald spends 2 Might
expect:
  needs: [herald wound 1]
  result: {duels: [good]}
  open-points: [clamp-order]
  says: ["turn a 1 into a 3"]
---
game: mesbg
title: A Fate point is gone once its die is rolled, whatever happens before the roll is settled
note: "The point is spent and then the die is rolled (p. 75). The captain's only point went on the Strike, so none is left for the flames."
models:
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 3 4 2 1 1}
play:
  - given evil won the duel
  - orc rolls 6 for wound on captain
  - captain rolls 3 for fate
  - captain is set ablaze
  - captain rolls 5 for wound on captain
  - captain rolls 6 for fate
expect:
  plays: {6: illegal}
  models: {captain: {fate: 0, wounds: 1}}
  says: [captain has no Fate to spend]
