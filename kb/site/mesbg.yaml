# What the reference site puts in front. Everything that is named here is drawn from the rules and the worked rulings.
course:
  - question: We tied the Priority roll, so who moves first?
    ruling: "A tied Priority roll goes to the side that did not have it"
  - question: Can I slip past within an inch of his model without charging it?
    ruling: "A model may not walk through an enemy Control Zone"
  - question: I failed my Terror test, so can I move somewhere else instead?
    ruling: "A failed Terror test stops the Charge and all movement"
  - question: I hit, but there is a wall in the way, so does the arrow get through?
    ruling: "A failed In The Way test puts the arrow in the wall"
  - question: Can I shoot at a model that is already in a Fight?
    ruling: "Good may not shoot into a Fight, and Evil finds its target on 4+"
  - question: We rolled the same in the Duel, so who wins?
    ruling: "A drawn Duel goes to the higher Fight value without a roll-off"
  - question: How many Strikes do I get against a model that cannot Back Away?
    ruling: "One Attack on a Trapped model becomes two Strikes"
  - question: Can my other model step aside so that my Hero is not Trapped?
    ruling: "A friend who Makes Way spares the loser the doubled Strikes"
  - question: Against two enemies, can I see one Strike land before I aim the next?
    ruling: "A winner may see one Strike land before placing the next"
  - question: I killed the front model, so can my other Strike go on the spearman behind?
    ruling: "A supporter cannot be struck even after the front model falls"
  - question: Does my supporting Hero get to use his own Fight value, Might and all his Attacks?
    ruling: "A supporting Hero lends one Attack with his own Fight, Strength and Might"
  - question: Can I still call a Piercing Strike after he has rolled his Duel die?
    ruling: "A Special Strike is too late once the enemy has rolled"
  - question: What does my rider get for charging two models on foot and winning?
    ruling: "A winning Charge floors both foes and makes three pairs of Strikes"
  - question: Do I keep my Charge bonus when his Cavalry charges into the Fight?
    ruling: "A countercharging rider takes away the Extra Attack"
  - question: Can I go back and spend Might on the Duel now that he has wounded me?
    ruling: "Might for the duel comes too late after the Strikes are rolled"
  - question: Can I use my banner re-roll after he has spent Might?
    ruling: "A banner cannot answer Might, even for the side that was winning until it was spent"
  - question: Can I move on from a Heroic Combat if one of the enemies survived?
    ruling: "One surviving enemy denies the Heroic Combat move"
  - question: Do I resist against the casting value or against what he actually rolled?
    ruling: "The Resist test must match the caster's best die after Might"
  - question: Does my captain's Stand Fast! cover my other Hero, or a Terror test?
    ruling: "Stand Fast! helps neither another Hero nor a Terror test"
  - question: Does Rend roll double dice when my Hero is Trapped?
    ruling: "Rend is not doubled against a Trapped hero, gains nothing from Hatred and meets his Heroic Strength"
sheet:
  Moving: [control-zones, charging-enemies]
  Shooting: [moving-and-shooting, in-the-way, shooting-at-models-engaged-in-combat]
  Fights: [duel-roll, drawn-combats, trapped, striking-a-trapped-model, spears]
  Cavalry: [cavalry-charge, knock-to-the-ground]
  Heroes and magic: [modifying-dice-rolls, fate, heroic-actions, resisting-a-magical-power]
  Courage: [taking-courage-tests, broken-force, stand-fast]
  Disputes: [the-most-important-rule]
terms: [move, fight, strength, defence, attacks, wounds, courage, re-rolls, natural-rolls, line-of-sight, keywords,
  directly-away, priority-phase, end-phase, control-zones, charging-enemies, open-ground, difficult-terrain,
  obstacles, jumping, leaping, climbing, falling, prone-models, reinforcements, in-the-way, rolling-to-hit,
  rolling-to-wound, duel-roll, drawn-combats, trapped, make-way, multiple-combats, barriers, broken-force,
  break-point, stand-fast, cavalry-charge, extra-attack, knock-to-the-ground, heroes, might, will, fate,
  heroic-actions, monsters, brutal-power-attacks, war-beasts, special-strikes, shielding, exhaustion, passengers,
  siege-engines, warbands, heroic-tiers, the-leader, army-bonus]
charts:
  The turn: a turn is played
  A Charge: a model Charges
  A shot: a model shoots
  A Fight: a Fight is fought
  A model's Strikes: a model makes Strikes
  A cast: a Magical Power is cast
