game: mesbg
title: A dispute is settled by one die, even in the middle of a move
note: "The players cannot agree, so they roll, and a 3 lets Evil decide (p. 14). The roll costs the Man none of his move."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man moves 3
  - good rolls 3 for dispute
  - man moves 3
expect:
  cites: [the-most-important-rule]
---
game: mesbg
title: A disputed path is rolled for before the roll To Hit
note: "Worked example, p. 37: Narzug's 2 lets Good pick the path, which runs through two Orcs. He keeps his target, and the shot still has to hit."
priority: evil
models:
  narzug: {side: evil, profile: 6 4/4+ 4 4 2 2 4, wargear: [Orc bow], distance: {beorn: 12}}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  beorn: {side: good, profile: 8 8/4+ 8 8 3 3 6}
play:
  - shoot phase
  - narzug rolls 2 for path
  - narzug shoots beorn through orc1, orc2
expect:
  needs: [narzug hit 1]
  cites: [models-in-the-way-disputed-path]
---
game: mesbg
title: When the lone model wins, every opponent Backs Away
note: "Both Orcs must give ground (p. 47). The one that cannot is Trapped, so the Man's single Attack is two Strikes against it (p. 46)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [free, cornered]}
  free: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  cornered: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [trapped]}
play:
  - fight phase
  - man rolls 6 for duel
  - free rolls 3 for duel
  - cornered rolls 4 for duel
  - man rolls 2 5 for wound on cornered
expect:
  models: {cornered: {removed: true}, free: {removed: false}}
  result: {duels: [good]}
  cites: [multiple-combats-loser-backs-away]
---
game: mesbg
title: A winner may see one Strike land before placing the next
note: "The captain slays the first Orc with one of his two Attacks, and only then turns the other on the second (p. 47)."
models:
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0, contact: [orc1, orc2]}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - captain rolls 2 6 for duel
  - orc1 rolls 3 for duel
  - orc2 rolls 4 for duel
  - captain rolls 4 for wound on orc1
  - captain rolls 5 for wound on orc2
expect:
  models: {orc1: {removed: true}, orc2: {removed: true}}
  cites: [multiple-combats-multiple-attacks]
---
game: mesbg
title: Neither a Monster nor a model without the option can take a mount
note: "A mount has to come from the profile, which gives the Man none, and an ordinary mount never carries a Monster (p. 57)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  troll: {side: evil, profile: 6 6/5+ 6 6 3 3 3, keywords: [Monster]}
play:
  - move phase
  - man mounts
  - troll mounts
expect:
  plays: {2: illegal which-models-can-ride, 3: illegal which-models-can-ride}
  cites: [which-models-can-ride]
---
game: mesbg
title: A rider who has dismounted cannot get back on
note: "The Warg passes its Courage test and stays beside the Orc, but the two are parted for the rest of the game (p. 59)."
priority: evil
models:
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - orc dismounts
  - orc-mount rolls 5 6 for courage
  - end of turn
  - move phase
  - orc mounts
expect:
  plays: {6: illegal remounting}
  models: {orc: {states: [dismounted]}, orc-mount: {removed: false}}
  cites: [remounting]
---
game: mesbg
title: One rider and another rider's Warg make a casualty, and Break the force
note: "Worked example, p. 63: one rider and one mount are slain, from different models. That takes Evil from 3 lost of 6 to 4, so next turn the Orc must test (p. 54)."
armies: {good: {started: 10, lost: 0}, evil: {started: 6, lost: 3}}
models:
  archer1: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [Elf bow]}
  archer2: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [Elf bow]}
  rider1: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  rider2: {side: evil, profile: 6 3/5+ 3 4 1 1 2, mount: warg}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer1 shoots rider1
  - archer1 rolls 5 for hit
  - archer1 rolls 5 for in-the-way
  - archer1 rolls 6 for wound on rider1
  - rider1-mount rolls 5 6 for courage
  - archer2 shoots rider2
  - archer2 rolls 5 for hit
  - archer2 rolls 2 for in-the-way
  - archer2 rolls 6 for wound on rider2-mount
  - rider2 rolls 6 for thrown-rider
  - end of turn
  - move phase
  - orc passes
expect:
  plays: {14: unreached}
  needs: [orc courage 2]
  models: {rider1: {removed: true}, rider2-mount: {removed: true}}
---
game: mesbg
title: A Warrior who swaps his sword for an axe trades Feint for Piercing Strike
note: "The swap is made before the game (p. 86). Special Strikes go by the weapon, so he now has only that of the axe (p. 87)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [sword], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - man swaps sword for axe
  - fight phase
  - man uses Feint
  - man uses Piercing Strike
expect:
  plays: {3: illegal}
  needs: [man duel 1, orc duel 1]
  cites: [changing-the-weapons-on-a-model]
---
game: mesbg
title: A named Hero cannot swap his weapon, and an unnamed one can
note: "The exchange on p. 86 is offered to Warriors and unnamed Heroes only."
models:
  boromir: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0, unique: true, wargear: [sword]}
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0, wargear: [sword]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - boromir swaps sword for axe
  - captain swaps sword for mace
expect:
  plays: {1: illegal changing-the-weapons-on-a-model}
  cites: [changing-the-weapons-on-a-model]
---
game: mesbg
title: A Dwarf bow reaches 18 inches and wounds with Strength 3
note: "By the chart on p. 88 the Orc at 18.5 inches is too far. At 18 the Uruk-hai is hit, and Strength 3 wounds Defence 5 on a 5, where Strength 2 would need a 6."
models:
  dwarf: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 6 1 1 4, wargear: [Dwarf bow], distance: {orc: 18.5, uruk: 18}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - shoot phase
  - dwarf shoots orc
  - dwarf shoots uruk
  - dwarf rolls 4 for hit
  - dwarf rolls 5 for wound on uruk
expect:
  plays: {2: illegal}
  models: {uruk: {removed: true}}
  cites: [missile-weapon-chart]
---
game: mesbg
title: A slingshot shoots twice if its bearer stood still
note: "The Hobbit has not moved, so he has two shots and no third. Strength 1 needs a 6 against Defence 4, so only the second slays (p. 88)."
models:
  hobbit: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], wargear: [slingshot], distance: {orc1: 12, orc2: 10}}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - hobbit shoots orc1
  - hobbit rolls 3 for hit
  - hobbit rolls 5 for wound on orc1
  - hobbit shoots orc1
  - hobbit rolls 4 for hit
  - hobbit rolls 6 for wound on orc1
  - hobbit shoots orc2
expect:
  plays: {8: illegal}
  models: {orc1: {removed: true}}
  cites: [slingshot]
---
game: mesbg
title: A slingshot shoots once after a half move, and not at all after more
note: "With Move 4, the Hobbit who went 2 inches has one shot and the one who went 2.5 has none (p. 88)."
models:
  walker: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], wargear: [slingshot], moved: 2, distance: {orc: 8}}
  runner: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit], wargear: [slingshot], moved: 2.5, distance: {orc: 8}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - runner shoots orc
  - walker shoots orc
  - walker rolls 2 for hit
  - walker shoots orc
expect:
  plays: {2: illegal, 5: illegal}
  cites: [slingshot]
---
game: mesbg
title: Armour bought as an upgrade adds 1 Defence, and listed armour adds nothing more
note: "The Ranger goes from 4 to 5. The Man came with his armour, so his printed 5 counts it already (p. 91)."
models:
  ranger: {side: good, profile: 6 4/3+ 3 4 1 1 3}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [armour]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - ranger buys armour
expect:
  models: {ranger: {defence: 5}, man: {defence: 5}}
  cites: [armour]
---
game: mesbg
title: Heavy Dwarf armour adds 3, 2 or 1, by what was worn before
note: "It is worth 3 to a model with no armour, 2 over armour and 1 over Dwarf armour, so all three Dwarves end on Defence 7 (p. 91)."
models:
  bare: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 4 1 1 4}
  light: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 5 1 1 4, wargear: [armour]}
  mailed: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 6 1 1 4, wargear: [Dwarf armour]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bare buys heavy Dwarf armour
  - light buys heavy Dwarf armour
  - mailed buys heavy Dwarf armour
expect:
  models: {bare: {defence: 7}, light: {defence: 7}, mailed: {defence: 7}}
  cites: [heavy-dwarf-armour]
---
game: mesbg
title: Heavy Dwarf armour turns a Swim roll of 2 into a drowning
note: "Both Dwarves start in deep water and roll a 2. The one in heavy Dwarf armour (p. 91) takes 1 off and sinks; the other swims (p. 109)."
models:
  guard: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 7 1 1 4, wargear: [heavy Dwarf armour], terrain: deep-water}
  ranger: {side: good, keywords: [Dwarf], profile: 5 4/3+ 3 5 1 1 4, terrain: deep-water}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - guard rolls 2 for swim
  - ranger rolls 2 for swim
expect:
  models: {guard: {removed: true}, ranger: {removed: false}}
  cites: [swim-chart]
---
game: mesbg
title: An Instant power is not undone by its caster's death
note: "Drain Courage is over as soon as it has taken its point (pp. 95, 97). Nothing is left to end when the shaman is shot, and the captain stays on Courage 3."
priority: evil
models:
  shaman: {side: evil, profile: 6 3/5+ 3 4 1 1 3 0 3 0, powers: {Drain Courage: {cast: 2, range: 12}}, distance: {captain: 8, archer: 10}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  captain: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0}
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
play:
  - move phase
  - shaman casts Drain Courage on captain with 1 Will
  - shaman rolls 4 for cast
  - shoot phase
  - archer shoots shaman
  - archer rolls 5 for hit
  - archer rolls 6 for wound on shaman
expect:
  models: {shaman: {removed: true}, captain: {courage: 3}}
---
game: mesbg
title: Only one model may Resist a power that strikes several
note: "The first captain's 2 fails against the 5. The second may not try in his turn, so he keeps his Will and both are knocked Prone (pp. 95, 99)."
models:
  radagast: {side: good, profile: 6 5/4+ 4 5 1 3 7 0 6 0, keywords: [Wizard], powers: {Nature's Wrath: {cast: 4, range: 6}}, distance: {captain1: 3, captain2: 5}}
  captain1: {side: evil, profile: 6 4/5+ 4 5 2 2 3, might: 0, will: 1, fate: 0, type: hero}
  captain2: {side: evil, profile: 6 4/5+ 4 5 2 2 3, might: 0, will: 1, fate: 0, type: hero}
play:
  - move phase
  - radagast casts Nature's Wrath with 1 Will
  - radagast rolls 5 for cast
  - captain1 resists with 1 Will
  - captain1 rolls 2 for resist
  - captain2 resists with 1 Will
expect:
  plays: {6: illegal resisting-powers-with-multiple-targets}
  models: {captain1: {will: 0, states: [prone]}, captain2: {will: 1, states: [prone]}}
  cites: [resisting-powers-with-multiple-targets]
---
game: mesbg
title: Call Winds floors its target and everyone in its Fight
note: "The Orc is blown 4 inches and lands Prone. The Man whom it was fighting goes down too, though he is the caster's friend (p. 97)."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 0 6 0, keywords: [Wizard], powers: {Call Winds: {cast: 3, range: 12}}, distance: {orc: 6}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  bystander: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - gandalf casts Call Winds on orc with 1 Will
  - gandalf rolls 4 for cast
  - gandalf rolls 4 for Call Winds
expect:
  models: {orc: {wounds: 1, states: [prone]}, man: {states: [prone]}, bystander: {states: [not prone]}}
  cites: [call-winds]
---
game: mesbg
title: Channelled Call Winds rolls two dice for the distance
note: "Channelling makes the D6 a 2D6 (p. 97)."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 1 6 0, keywords: [Wizard], abilities: [Heroic Channelling], powers: {Call Winds: {cast: 4, range: 12}}, distance: {orc: 6}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - gandalf uses Heroic Channelling
  - gandalf casts Call Winds on orc with 1 Will
  - gandalf rolls 4 for cast
expect:
  needs: [gandalf Call Winds 2]
  cites: [call-winds]
---
game: mesbg
title: Collapse Rocks is one Strength 5 hit on its target alone
note: "The Uruk-hai stands among rocks, and Strength 5 wounds Defence 5 on a 4. The Orc 1 inch away is not hit (p. 97)."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 0 6 0, keywords: [Wizard], powers: {Collapse Rocks: {cast: 4, range: 12}}, distance: {uruk: 6}}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, terrain: rocks, distance: {orc: 1}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, terrain: rocks}
play:
  - move phase
  - gandalf casts Collapse Rocks on uruk with 1 Will
  - gandalf rolls 4 for cast
  - gandalf rolls 4 for wound on uruk
expect:
  models: {uruk: {removed: true}, orc: {removed: false}}
  cites: [collapse-rocks]
---
game: mesbg
title: Channelled Collapse Rocks also hits friends within 2 inches
note: "The Man at 2 inches from the target takes a Strength 5 hit and dies on the 4. The Orc at 2.5 takes none (p. 97)."
models:
  gandalf: {side: good, profile: 6 5/4+ 4 5 1 3 7 1 6 0, keywords: [Wizard], abilities: [Heroic Channelling], powers: {Collapse Rocks: {cast: 4, range: 12}}, distance: {orc: 6}}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, terrain: rocks, distance: {man: 2, far: 2.5}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - gandalf uses Heroic Channelling
  - gandalf casts Collapse Rocks on orc with 1 Will
  - gandalf rolls 4 for cast
  - gandalf rolls 3 for wound on orc
  - gandalf rolls 4 for wound on man
expect:
  models: {orc: {removed: false}, man: {removed: true}, far: {removed: false}}
  cites: [collapse-rocks]
---
game: mesbg
title: Blood and Glory returns one Might for a Hero slain, and none for a Warrior
note: "The champion has spent two of his three points. He slays an Orc and a Hero in one Fight, and only the Hero gives a point back (p. 103)."
models:
  champion: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 0 0, might: 1/3, abilities: [Blood and Glory], contact: [orc, shaman]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  shaman: {side: evil, profile: 6 3/5+ 3 4 1 1 3 1 3 0}
play:
  - fight phase
  - champion rolls 2 6 for duel
  - orc rolls 3 for duel
  - shaman rolls 2 for duel
  - champion rolls 4 for wound on orc
  - champion rolls 4 for wound on shaman
expect:
  models: {champion: {might: 2}, orc: {removed: true}, shaman: {removed: true}}
  cites: [blood-and-glory]
---
game: mesbg
edition: manual
title: A marching Hero keeps his move when a Heroic Mover in reach goes first
note: "Those who follow a March move after its Hero (p. 70)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], distance: {marshal: 2}}
  marshal: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Man], abilities: [Heroic March]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, keywords: [Orc]}
play:
  - move phase
  - captain calls Heroic Move
  - marshal calls Heroic March
  - captain calls With Me!
  - marshal calls At The Double!
  - captain moves 6
  - marshal moves 6
expect:
  models: {marshal: {moved: 6}}
---
game: mesbg
title: Engaging a guard lets a Charge and a move go by
note: "An Engaged model has no Control Zone (p. 25)."
priority: evil
models:
  boromir: {side: good, profile: 6 5/4+ 4 6 2 2 4 0 0 0}
  pippin: {side: good, profile: 4 1/3+ 2 3 1 1 3, keywords: [Hobbit]}
  orc1: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 2}}
  orc2: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 2, pippin: 4}}
  orc3: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {boromir: 3}}
play:
  - move phase
  - orc1 charges boromir
  - orc2 charges pippin past boromir
  - orc3 moves 5 past boromir
expect:
  models: {orc2: {states: [charged]}}
  cites: [charges-and-control-zones]
---
game: mesbg
title: A Prone enemy is said to have no Control Zone
note: "It has no Control Zone (p. 32)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, distance: {standing: 3, fallen: 3}}
  standing: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  fallen: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [prone]}
play:
  - move phase
  - man moves 5 past standing
  - man moves 5 past fallen
expect:
  plays: {2: illegal control-zones}
  cites: [prone-control-zones]
---
game: mesbg
title: Wargear that is left out cannot be bought
without: [heavy-dwarf-armour]
note: "A rule that is left out gives no Defence."
models:
  bare: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 4 1 1 4}
  light: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 5 1 1 4, wargear: [armour]}
  mailed: {side: good, keywords: [Dwarf], profile: 5 4/4+ 3 6 1 1 4, wargear: [Dwarf armour]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bare buys heavy Dwarf armour
  - light buys heavy Dwarf armour
  - mailed buys heavy Dwarf armour
expect:
  plays: {1: illegal, 2: illegal, 3: illegal}
---
game: mesbg
title: Shots taken together are lost once their target is dead
note: "They were committed to it (p. 41)."
models:
  first: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  second: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  other: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - first, second shoot orc
  - first rolls 5 for hit
  - second rolls 4 for hit
  - first rolls 6 for wound on orc
  - second shoots other
expect:
  plays: {5: illegal}
  open-points: [batched-shots]
---
game: mesbg
title: A pass against one profile's rule does not cover another's
note: "One test serves only for the same rule (p. 54)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - man takes a Courage test for Dreadful Wail
  - man rolls 5 4 for courage
  - man takes a Courage test for Evil Eye
expect:
  needs: [man courage 2]
---
game: mesbg
title: The face that a two-handed weapon needs To Wound is told before the roll
note: "Strength 3 against Defence 4 needs a 5, and the weapon adds 1 to the roll (pp. 45, 83)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [two-handed axe], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - fight phase
  - man rolls 6 for duel
  - orc rolls 2 for duel
expect:
  needs: [man wound 1]
  says: ["needing 5+ after modifiers (4+ on the die)"]
---
game: mesbg
title: An unarmed model cannot roll the 6 that it needs To Wound
note: "Strength 3 against Defence 6 needs a 6, and an unarmed model takes 1 from the roll (pp. 45, 84)."
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [unarmed], contact: [orc]}
  orc: {side: evil, profile: 6 3/5+ 3 6 1 1 2}
play:
  - fight phase
  - man rolls 6 for duel
  - orc rolls 2 for duel
expect:
  needs: [man wound 1]
  says: ["no face is enough"]
---
game: mesbg
title: A Scatter roll that a Troll's crew could re-roll may be left to stand
note: "The Troll allows a re-roll and does not force one (p. 119)."
priority: evil
models:
  bow: {side: evil, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [snaga, troll], contact: [snaga, troll]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - bow shoots tom
  - bow rolls 6 for hit
  - bow rolls 6 for scatter
expect:
  needs: [bow wound 1]
