game: mesbg
title: The Battlecry Trebuchet has Strength 10, Defence 10 and 3 Wounds
note: "Example trebuchet-profile, p. 113. An engine has no other figure. Its Siege Veteran has a point each of Might, Will and Fate."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [veteran]}
  veteran: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Siege Veteran]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
expect:
  models: {treb: {strength: 10, defence: 10, wounds: 3}, veteran: {type: hero, tier: minor, might: 1, will: 1, fate: 1}}
---
game: mesbg
title: A trebuchet that hits and is Dead On knocks an Orc down with a Strength 10 hit
note: "Example trebuchet-shot, p. 114. The Orc is a Battlefield target, so the hit is followed by a Scatter roll."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], contact: [tom, bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb shoots orc
  - treb rolls 5 for hit
  - treb rolls 6 for scatter
expect:
  needs: [treb wound 1]
  models: {orc: {states: [prone]}}
---
game: mesbg
title: Three models push an engine at the pace of the slowest, and it cannot then fire
note: "The Dwarf's Move is 5. One model is too few, and the engine takes neither difficult terrain nor a wall (pp. 113-114)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], contact: [tom, bob, dwarf]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  dwarf: {side: good, profile: 5 4/4+ 3 6 1 1 4}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb moves 1
  - tom pushes treb 1
  - tom, bob, dwarf push treb 5.5
  - tom, bob, dwarf push treb 1 through difficult
  - tom, bob, dwarf push treb 1 over wall
  - tom, bob, dwarf push treb 5
  - shoot phase
  - treb shoots orc
expect:
  plays: {1: illegal moving-the-siege-engine, 2: illegal moving-the-siege-engine, 3: illegal, 4: illegal moving-the-siege-engine, 5: illegal moving-the-siege-engine, 8: illegal firing-the-siege-engine}
  models: {treb: {moved: 5}}
---
game: mesbg
title: Two models push an engine half as far, and a newcomer cannot help
note: "The third Man reaches it only in this Move phase. A Monster counts as three, so the Troll goes its full Move (p. 113)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, contact: [tom, bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  late: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, contact: [troll]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - late moves 1 to treb
  - late, tom, bob push treb 4
  - tom, bob push treb 3.5
  - tom, bob push treb 3
  - troll pushes catapult 6
expect:
  plays: {2: illegal moving-the-siege-engine, 3: illegal moving-the-siege-engine}
  models: {treb: {moved: 3}, catapult: {moved: 6}}
---
game: mesbg
title: Crew cannot Charge further than 6 inches from their engine until it is disabled
note: "A 25 mm base that touches an enemy 7.5 inches from the engine is more than 6 inches from it; at 6.9 it need not be (p. 112)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom, bob], distance: {far: 7.5, near: 6.9}}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - tom charges far
  - tom charges near
  - given bolt disabled
  - bob charges far
expect:
  plays: {1: illegal siege-engines}
  models: {bob: {states: [charged]}}
---
game: mesbg
title: A large engine needs two crew who are standing, on foot, unengaged and able to move
note: "Only Tom qualifies until the Prone Man is up. The engine then fires once, at no more than 48 inches (p. 114)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, fallen, held, busy], contact: [tom, fallen, held, busy, knight], distance: {far: 48.5, near: 48}}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  fallen: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  held: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [immobilised]}
  busy: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [orc]}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  far: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  near: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb shoots near
  - given fallen not prone
  - treb shoots far
  - treb shoots near
  - treb rolls 3 for hit
  - treb shoots near
expect:
  plays: {1: illegal firing-the-siege-engine, 3: illegal firing-the-siege-engine, 6: illegal firing-the-siege-engine}
  models: {near: {states: [not prone]}}
---
game: mesbg
title: An engine hits on the best Shoot value among its crew
note: "The Ranger's 3+ is used, and a small engine needs only one crew member (p. 114)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, ranger], contact: [tom, ranger]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [bob], contact: [bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  ranger: {side: good, profile: 6 3/4+ 3 5 1 1 3, shoot: 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 3 for hit
  - treb shoots orc
  - treb rolls 3 for hit
expect:
  needs: [treb scatter 1]
  open-points: [crew-best-shoot]
---
game: mesbg
title: A crew member that has walked up to the engine lends it a worse Shoot value
note: "His 4+ is a 5+ for the turn (p. 39), so the 4 misses."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - tom moves 2 to bolt
  - shoot phase
  - bolt shoots orc
  - bolt rolls 4 for hit
expect:
  open-points: [crew-moved]
---
game: mesbg
title: One untrained helper does no harm, but a crew of them hits only on a 6
note: "The engine is less accurate only when the untrained outnumber the regular crew. Nobody works two engines (p. 116)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom], contact: [tom, helper]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, contact: [helper]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  helper: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  other: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb shoots orc
  - treb rolls 4 for hit
  - treb rolls 1 for scatter
  - bolt shoots orc
  - bolt shoots orc crewed by helper
  - given other touches bolt
  - bolt shoots orc
  - bolt rolls 5 for hit
expect:
  plays: {4: illegal, 5: illegal siege-engine-crew}
  cites: [untrained-crew]
---
game: mesbg
title: Crew are trained on any engine that their army may field
note: "The trebuchet's crewman is listed as trained on the bolt thrower, so his 4 hits (p. 116)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, trained: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 4 for hit
expect:
  needs: [bolt scatter 1]
---
game: mesbg
title: A Siege Veteran may spend Might on the engine's rolls, and another Hero may not
note: "The Captain helps to fire it, but only the Veteran can lift the 3 To Hit (pp. 113, 116)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [veteran], contact: [veteran, captain]}
  veteran: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Siege Veteran]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb shoots orc
  - treb rolls 3 for hit
  - captain spends 1 Might
  - veteran spends 1 Might
expect:
  plays: {3: illegal untrained-crew}
  needs: [treb scatter 1]
  models: {veteran: {might: 0}, captain: {might: 2}}
---
game: mesbg
title: An Engineer Captain may spend Might on Scatter and To Wound, but not on In The Way
note: "One point makes the shot Dead On and another wounds (p. 119)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [engineer], contact: [engineer]}
  engineer: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, might: 3, keywords: [Engineer Captain]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc through wall
  - bolt rolls 4 for hit
  - bolt rolls 5 for scatter
  - engineer spends 1 Might
  - bolt rolls 4 for in-the-way
  - engineer spends 1 Might
  - bolt rolls 2 for wound on orc
  - engineer spends 1 Might
expect:
  plays: {6: illegal}
  models: {orc: {removed: true}, engineer: {might: 1, tier: fortitude}}
---
game: mesbg
title: Volley Fire needs only a friend's sight, and tests only for what is overhead
note: "The bolt thrower must see for itself. The trebuchet ignores the wall and the friend on its path, but not the canopy (pp. 114-115)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], contact: [tom, bob], cannot-see: [orc, hidden]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom], cannot-see: [orc]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  scout: {side: good, profile: 6 3/4+ 3 5 1 1 3, cannot-see: [hidden]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  hidden: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - treb shoots hidden
  - treb shoots orc through wall, scout under hedge
  - treb rolls 4 for hit
  - treb rolls 6 for scatter
  - treb rolls 2 for in-the-way
expect:
  plays: {1: illegal, 2: illegal}
  models: {orc: {states: [not prone]}}
  cites: [volley-fire]
---
game: mesbg
title: A Good engine may not fire through a friend or into a Fight, but may scatter through one
note: "In The Way is tested on the final path, where the failed 3 hits the friend (p. 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  friend: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  fighter: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [busy]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  other: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  busy: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc through friend
  - bolt shoots busy
  - bolt shoots orc through wall
  - bolt rolls 4 for hit
  - bolt rolls 2 for scatter
  - evil moves the shot to other through friend
  - bolt rolls 3 for in-the-way
  - bolt rolls 3 for wound on friend
expect:
  plays: {1: illegal friends-in-proximity-and-in-the-way|models-in-the-way, 2: illegal friends-in-proximity-and-in-the-way}
  models: {friend: {removed: true}, other: {states: [not prone]}}
---
game: mesbg
title: A shot that is Wide of the Mark may be moved on to the firer's own model
note: "It cannot go to another of the opponent's Battlefield targets, or further than 6 inches (p. 115)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], contact: [tom, bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  near: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, distance: {near: 6, far: 6.5, other: 1}}
  other: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb shoots orc
  - treb rolls 4 for hit
  - treb rolls 1 for scatter
  - evil moves the shot to other
  - evil moves the shot to far
  - good moves the shot to near
  - evil moves the shot to near
  - treb rolls 3 for wound on near
expect:
  plays: {4: illegal scatter-table, 5: illegal scatter-table, 6: illegal scatter-table}
  models: {near: {removed: true}, orc: {states: [not prone]}}
---
game: mesbg
title: A Slight Deviation may be moved only to another of the opponent's Battlefield targets
note: "The Troll's player sends the stone on to an Orc (p. 115)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], contact: [tom, bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3}
play:
  - treb shoots troll
  - treb rolls 4 for hit
  - treb rolls 5 for scatter
  - evil moves the shot to tom
  - evil moves the shot to catapult
  - evil moves the shot to orc
  - treb rolls 3 for wound on orc
expect:
  plays: {4: illegal scatter-table, 5: illegal scatter-table}
  models: {orc: {removed: true}, troll: {wounds: 3, states: [not prone]}}
---
game: mesbg
title: An engine's hit on a Fight strikes everyone in it, and one Fate roll saves all of a Hero's Wounds
note: "No die picks a side. The Troll loses all 3 Wounds to one Wound, and the Captain none (pp. 114-115)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug], contact: [snaga, lug]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], contact: [captain]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - catapult shoots captain
  - catapult rolls 5 for hit
  - catapult rolls 2 for scatter
  - catapult rolls 3 for wound on captain
  - captain rolls 4 for fate
  - catapult rolls 3 for wound on troll
expect:
  models: {troll: {removed: true}, captain: {wounds: 2, fate: 0, states: [prone]}}
---
game: mesbg
title: Defence 10 or 10 Wounds turns an outright kill into half of the Wounds on the profile
note: "Half of 5 is 3, and half of 10 is 5. Defence 9 with 9 Wounds is slain (p. 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom], states: [rapid-fire]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  hard: {side: evil, profile: 6 9/4+ 8 10 4 5 7}
  huge: {side: evil, profile: 6 9/4+ 8 9 4 10 7, wounds: 8/10}
  lesser: {side: evil, profile: 6 9/4+ 8 9 4 9 7}
play:
  - bolt shoots hard
  - bolt rolls 3 for shots
  - bolt rolls 4 for hit
  - bolt rolls 6 for scatter
  - bolt rolls 6 for wound on hard
  - bolt shoots huge
  - bolt rolls 4 for hit
  - bolt rolls 6 for scatter
  - bolt rolls 6 for wound on huge
  - bolt shoots lesser
  - bolt rolls 4 for hit
  - bolt rolls 6 for scatter
  - bolt rolls 6 for wound on lesser
  - bolt shoots hard
expect:
  plays: {14: illegal firing-the-siege-engine}
  models: {hard: {wounds: 2}, huge: {wounds: 3}, lesser: {removed: true}}
---
game: mesbg
title: An engine's hit on Cavalry fells and wounds both rider and mount
note: "The rider's hit for being Knocked Flying is an ordinary one; the engine's then slays him (pp. 59, 115)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], contact: [tom, bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  chief: {side: evil, profile: 6 4/5+ 4 5 2 3 3 2 1 1, mount: warg}
play:
  - treb shoots chief
  - treb rolls 4 for hit
  - treb rolls 6 for scatter
  - chief rolls 5 for wound on chief
  - chief-mount rolls 5 5 for courage
  - treb rolls 3 for wound on chief
  - treb rolls 2 for wound on chief-mount
expect:
  models: {chief: {removed: true}, chief-mount: {wounds: 1, states: [prone]}}
---
game: mesbg
title: A shot at a Siege target does not scatter, and Flaming Ammunition re-rolls its 1
note: "The large gate has Defence 9 and 3 Wounds, so it loses one. Superior Construction reaches 60 inches (pp. 115, 119)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug], contact: [snaga, lug], wargear: [Flaming Ammunition, Superior Construction], distance: {gate: 60, tom: 60.5}}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  gate: {side: good, keywords: [Gate], defence: 9, wounds: 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - catapult shoots tom
  - catapult shoots gate
  - catapult rolls 5 for hit
  - catapult rolls 1 for wound on gate
  - catapult rerolls 1 to 4
expect:
  plays: {1: illegal}
  models: {gate: {wounds: 2, states: [not prone]}}
  open-points: [siege-target-damage]
---
game: mesbg
title: A small engine is a Battlefield target, against which Flaming Ammunition does nothing
note: "The shot scatters and the 1 stands. A model that the players agreed to be a Siege target gets no Scatter roll (pp. 114-115, 119)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug], contact: [snaga, lug], wargear: [Flaming Ammunition]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  dragon: {side: evil, profile: 6 9/4+ 9 9 4 20 7, target-type: siege}
play:
  - catapult shoots bolt
  - catapult rolls 5 for hit
  - catapult rolls 6 for scatter
  - catapult rolls 1 for wound on bolt
  - catapult rerolls 1 to 4
  - bolt shoots dragon
  - bolt rolls 4 for hit
  - bolt rolls 5 for wound on dragon
expect:
  plays: {5: illegal}
  models: {bolt: {wounds: 3}, dragon: {wounds: 10, states: [not prone]}}
---
game: mesbg
title: Severed Heads hit everything within 2 inches at Strength 3, and make enemies test
note: "The Captain loses one Wound and stays up. The Man who fails is removed, and the Orc takes no test (p. 119)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug], contact: [snaga, lug], wargear: [Severed Heads]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {near: 2, far: 2.5, orc: 1.5}}
  near: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - catapult shoots captain with Severed Heads
  - catapult rolls 5 for hit
  - catapult rolls 6 for scatter
  - catapult rolls 6 for wound on captain
  - catapult rolls 4 for wound on near
  - catapult rolls 4 for wound on orc
  - captain rolls 3 3 for courage
  - near rolls 3 3 for courage
expect:
  models: {captain: {wounds: 1, states: [not prone]}, near: {removed: true}, far: {removed: false}, orc: {removed: false}}
---
game: mesbg
title: Swift Reload takes the higher of two dice for the number of shots
note: "A 1 and a 2 give two shots (p. 119)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom], states: [rapid-fire], wargear: [Swift Reload]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 1 2 for shots
  - bolt rolls 1 for hit
  - bolt shoots orc
  - bolt rolls 1 for hit
  - bolt shoots orc
expect:
  plays: {6: illegal firing-the-siege-engine}
  cites: [swift-reload]
---
game: mesbg
title: A Troll lets its engine re-roll To Hit and Scatter, but is not one of the two crew
note: "The roll To Wound has no re-roll (p. 119)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug, troll], contact: [snaga, troll]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - catapult shoots tom
  - given lug touches catapult
  - catapult shoots tom
  - catapult rolls 2 for hit
  - catapult rerolls 2 to 5
  - catapult rolls 1 for scatter
  - catapult rerolls 1 to 6
  - catapult rolls 1 for wound on tom
  - catapult rerolls 1 to 6
expect:
  plays: {1: illegal firing-the-siege-engine, 9: illegal}
  models: {tom: {wounds: 1, states: [prone]}}
---
game: mesbg
title: An engine that is shot to pieces stays on the table, fires no more and is no casualty
note: "It takes no Courage test either, and its side, one loss short of Breaking, is not Broken in the next turn (pp. 116-117)."
priority: evil
armies: {good: {started: 4, lost: 2}}
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 1/3, crew: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [crossbow]}
play:
  - shoot phase
  - bolt takes a Courage test for Dread
  - uruk shoots bolt
  - uruk rolls 4 for hit
  - uruk rolls 6 for wound on bolt
  - bolt shoots uruk
  - end of turn
expect:
  plays: {6: illegal firing-the-siege-engine}
  models: {bolt: {removed: false, wounds: 0, states: [disabled]}}
  result: {broken: []}
---
game: mesbg
title: An enemy does not disable an engine in the turn that it arrives
note: "The engine has no Control Zone, and is neither Charged nor fought (p. 117)."
priority: evil
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  other: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - other moves 3 past treb
  - orc charges treb
  - orc moves 4 to treb
  - end of turn
expect:
  plays: {2: illegal}
  models: {treb: {states: [not disabled]}}
  open-points: [disable-full-turn]
---
game: mesbg
title: An enemy that touches an engine for a full turn disables it, unless it shoots
note: "The archer's shot spoils its turn at the bolt thrower (p. 117)."
priority: evil
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, contact: [orc]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, contact: [archer]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
play:
  - archer shoots tom
  - archer rolls 1 for hit
  - end of turn
expect:
  models: {treb: {states: [disabled]}, bolt: {states: [not disabled]}}
---
game: mesbg
title: An engine counts as Strength 6 when a model is Hurled at it
note: "So it stops the throw, although this one shoots at Strength 5 (pp. 78, 117)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, defence: 8, wounds: 3, strength: 5}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, contact: [troll]}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - fight phase
  - given evil won the duel
  - troll uses Hurl on tom through bolt
  - troll uses Hurl on tom into bolt
expect:
  plays: {3: illegal hurl}
  needs: [troll hurl 1]
---
game: mesbg
title: An engine deploys within 6 inches of its own edge, with its crew touching it
note: "The Scenario's own zone does not apply to it (pp. 116-117)."
scenario: domination
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom, bob], distance: {bob: 1}}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb deploys 6.5 from the edge
  - treb deploys 6 from the edge
  - tom deploys
  - bob deploys
expect:
  plays: {1: illegal deploying-a-siege-engine, 4: illegal siege-engine-crew}
  cites: [deploying-a-siege-engine]
---
game: mesbg
title: Under Maelstrom of Battle the winner of a roll deploys its engines first
note: "Engines and their crew are set up although the rest of the army arrives later (p. 117)."
scenario: hold-ground
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 10, defence: 10, wounds: 3, crew: [tom]}
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - good rolls 2 for roll-off
  - evil rolls 5 for roll-off
  - treb deploys
  - catapult deploys
  - treb deploys
  - tom deploys
expect:
  plays: {3: illegal deploying-a-siege-engine}
  cites: [deploying-a-siege-engine]
---
game: mesbg
title: A demolition charge is a Heavy Object that Cavalry cannot carry
note: "One bearer goes half its Move, and must drop the charge before it is set off (p. 118)."
priority: evil
models:
  bomb: {side: evil, keywords: [Demolition Charge]}
  rider: {side: evil, profile: 6 4/4+ 4 5 1 1 3, mount: warg}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - rider picks up bomb
  - uruk picks up bomb
  - uruk moves 3.5
  - uruk moves 3
  - fight phase
  - uruk detonates bomb
expect:
  plays: {1: illegal, 3: illegal, 6: illegal detonating-the-charge}
  models: {uruk: {moved: 6}}
---
game: mesbg
title: A charge that is set off deals D6 Wounds to everything within 2 inches
note: "Example, p. 118. The Berserker passes his test, and the gate, he himself and a Man take a die each."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [berserker, gate], distance: {near: 2, far: 2.5}}
  berserker: {side: evil, profile: 6 4/4+ 4 5 1 1 3, courage: 7, wargear: [flaming brand]}
  gate: {side: good, keywords: [Gate], defence: 9, wounds: 3}
  near: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - berserker detonates bomb
  - berserker rolls 1 2 for courage
  - bomb rolls 5 for detonation
  - bomb rolls 2 for blast on gate
  - bomb rolls 1 for blast on berserker
  - bomb rolls 1 for blast on near
expect:
  models: {bomb: {removed: true}, gate: {wounds: 1}, berserker: {removed: true}, near: {removed: true}, far: {removed: false}}
---
game: mesbg
title: A Dud is tried again in the next turn at +1, where a 5 is a Titanic Explosion
note: "Nobody tries again in the same turn. Rider and mount take 2D6 each, and one Fate roll saves the rider from all of it (p. 118)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [uruk, other], distance: {captain: 1.5}}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  other: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, mount: horse}
play:
  - fight phase
  - uruk detonates bomb
  - uruk rolls 3 4 for courage
  - bomb rolls 1 for detonation
  - other detonates bomb
  - end of turn
  - fight phase
  - uruk detonates bomb
  - uruk rolls 3 4 for courage
  - bomb rolls 5 for detonation
  - bomb rolls 1 1 for blast on uruk
  - bomb rolls 1 1 for blast on other
  - captain rolls 4 for fate
  - bomb rolls 1 1 for blast on captain-mount
  - captain rolls 6 for thrown-rider
expect:
  plays: {5: illegal detonation-table}
  models: {captain: {wounds: 2, fate: 0}, captain-mount: {removed: true}, uruk: {removed: true}}
---
game: mesbg
title: Nobody sets off a charge from afar, while Engaged or after failing the test
note: "The one Uruk-hai that may try rolls 9 in all, and gets no second attempt (p. 118)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [uruk, busy]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  away: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  busy: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - away detonates bomb
  - busy detonates bomb
  - uruk detonates bomb
  - uruk rolls 3 3 for courage
  - uruk detonates bomb
expect:
  plays: {2: illegal detonating-the-charge, 3: illegal detonating-the-charge, 6: illegal detonating-the-charge}
  needs: any
  models: {bomb: {removed: false}}
---
game: mesbg
title: Without a brand, each model that passes its test needs a 6
note: "The first Uruk-hai's 5 is not enough. Of the next two, one fails its test and the other rolls the 6 (p. 118)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [one, two, three, tom]}
  one: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  two: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  three: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - fight phase
  - tom detonates bomb
  - one detonates bomb
  - one rolls 3 4 for courage
  - one rolls 5 for fuse
  - two, three detonate bomb
  - two rolls 1 1 for courage
  - three rolls 6 6 for courage
  - three rolls 6 for fuse
expect:
  plays: {2: illegal desperate-detonations}
  needs: [bomb detonation 1]
---
game: mesbg
title: A wounded charge goes off on a 6, and sets off another on a 4+
note: "The first Wound's 5 does nothing. The second charge takes two Wounds from the blast, and rolls a die for each (p. 118)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], distance: {spare: 2}}
  spare: {side: evil, keywords: [Demolition Charge]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [longbow]}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [longbow]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3}
play:
  - tom shoots bomb
  - tom rolls 4 for hit
  - tom rolls 6 for wound on bomb
  - bomb rolls 5 for fuse
  - bob shoots bomb
  - bob rolls 4 for hit
  - bob rolls 6 for wound on bomb
  - bomb rolls 6 for fuse
  - bomb rolls 2 for detonation
  - bomb rolls 2 for blast on spare
  - spare rolls 3 4 for fuse
expect:
  needs: [spare detonation 1]
  models: {bomb: {wounds: 1, defence: 7}, spare: {wounds: 1}}
---
game: mesbg
title: A charge is removed harmlessly when it is shot to pieces or disabled
note: "An unengaged enemy that touches it through the Fight phase needs no roll (p. 118)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], wounds: 1/3}
  spare: {side: evil, keywords: [Demolition Charge], contact: [bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [longbow]}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, distance: {bomb: 1}}
play:
  - tom shoots bomb
  - tom rolls 4 for hit
  - tom rolls 6 for wound on bomb
  - bomb rolls 5 for fuse
  - fight phase
  - tom disables spare
  - bob disables spare
expect:
  plays: {6: illegal attacking-the-charge}
  models: {bomb: {removed: true}, spare: {removed: true}, uruk: {removed: false}}
---
game: mesbg
title: An engine's hit on Cavalry strikes its passenger too
note: "The horse bolts, and all who rode it are Prone and rolled for (p. 115)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 10, defence: 10, wounds: 3, crew: [snaga, lug], contact: [snaga, lug]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  knight: {side: good, profile: 6 3/4+ 3 5 1 1 3, mount: horse}
  hobbit: {side: good, profile: 6 3/4+ 3 5 1 1 3, passenger-of: knight}
play:
  - catapult shoots knight
  - catapult rolls 5 for hit
  - catapult rolls 6 for scatter
  - knight rolls 1 for wound on knight
  - hobbit rolls 6 for thrown-rider
  - catapult rolls 2 for wound on knight
  - catapult rolls 3 for wound on hobbit
expect:
  models: {knight: {states: [prone]}, hobbit: {removed: true}}
---
game: mesbg
title: An engine whose crew answer Loose! fires in the Heroic Shoot
note: "So it shoots before the side with Priority (pp. 69, 114)."
priority: evil
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom], abilities: [Volley Fire]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, distance: {tom: 3}}
  archer: {side: evil, profile: 6 3/5+ 3 4 1 1 2, wargear: [Orc bow]}
play:
  - shoot phase
  - captain calls Heroic Shoot
  - captain calls Loose!
  - bolt shoots archer through wall
  - bolt rolls 4 for hit
  - bolt rolls 6 for scatter
  - bolt rolls 2 for wound on archer
  - archer shoots tom
expect:
  plays: {8: illegal moving-and-shooting}
  models: {archer: {states: [prone]}}
---
game: mesbg
title: A Slight Deviation from the Howdah hits the War Beast
note: "The opponent has no choice (p. 81). The Mûmak is a Siege target with 10 Wounds, so it loses half of them and stays up (p. 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  mumak: {side: evil, profile: 8 4/5+ 9 7 3 10 2, keywords: [War Beast, Mûmak, Monster], commander: archer}
  archer: {side: evil, profile: 6 3/4+ 3 4 1 1 3, aboard: mumak}
play:
  - bolt shoots archer
  - bolt rolls 4 for hit
  - bolt rolls 3 for scatter
  - bolt rolls 4 for wound on mumak
expect:
  needs: any
  models: {mumak: {wounds: 5, states: [not prone]}, archer: {removed: false}}
