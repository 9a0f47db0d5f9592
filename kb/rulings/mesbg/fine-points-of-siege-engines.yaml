game: mesbg
title: The 6 inches that hold a crew are measured to the near edge of its base
note: "A Troll on a 50 mm base can touch an enemy 7.9 inches from the engine, but not one at 8 (p. 112). The engine is left out of the Break Point (p. 116)."
priority: evil
armies: {evil: {started: 10, lost: 0}}
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 9, defence: 9, wounds: 4, crew: [snaga, troll], distance: {near: 7.9, far: 8}}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster], base: 50}
  near: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  far: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - snaga moves 2
  - troll charges far
  - troll charges near
expect:
  plays: {3: illegal siege-engines}
  says: [snaga stays within 6 inches of catapult, but not the engine itself]
---
game: mesbg
title: Models that push an engine cannot walk on from it
note: "Two of Move 6 push it 3 inches at most, and must touch it for the whole of their move (p. 113)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [tom, bob], contact: [tom, bob]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - tom, bob push treb 3.5
  - tom, bob push treb 2
  - bob moves 1
expect:
  plays: {1: illegal moving-the-siege-engine, 3: illegal}
  models: {treb: {moved: 2}, bob: {moved: 2}}
  says: [which for tom is 3 inches, "pushing has used up bob's move"]
---
game: mesbg
title: A Siege Veteran's Might turns a Slight Deviation into Dead On
note: "Scatter is not a roll that other Heroes can alter. On a 6 the opponent has no say (pp. 113, 115)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [veteran, bob], contact: [veteran, bob], cannot-see: [orc]}
  veteran: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Siege Veteran]}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  scout: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - treb shoots orc
  - treb rolls 4 for hit
  - treb rolls 5 for scatter
  - veteran spends 1 Might
  - treb rolls 3 for wound on orc
expect:
  models: {orc: {removed: true}, veteran: {might: 0}}
  says: [Dead On, not may move the shot, "scout, or another friend, can see orc", nothing clearly taller than the victim hangs over it]
---
game: mesbg
title: After a Slight Deviation the Veteran may still spend Might, and the opponent may still move the shot
note: "Neither choice is made for the players. The shot can go only to one of the opponent's own Battlefield targets (pp. 113, 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [veteran], contact: [veteran]}
  veteran: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Siege Veteran]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 4 for hit
  - bolt rolls 2 for scatter
expect:
  needs: [bolt wound 1]
  says:
    - veteran may still spend Might on the 2 for scatter
    - "Slight Deviation: evil may move the shot"
    - evil may still move the shot to one of its own Battlefield targets
    - not or to a Siege target
    - nothing is In The Way of orc
---
game: mesbg
title: A shot that is Dead On leaves a Veteran nothing to improve
note: "A 6 is the best result on the Scatter table. An engine on its last Wound fires as well as ever (pp. 115, 117)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 1/3, crew: [veteran], contact: [veteran]}
  veteran: {side: good, profile: 6 3/4+ 3 5 1 1 3, keywords: [Siege Veteran]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 4 for hit
  - bolt rolls 6 for scatter
expect:
  needs: [bolt wound 1]
  says: [not may still spend Might]
---
game: mesbg
title: A shot that is Wide of the Mark misses unless the opponent names another target
note: "The opponent may pick one of the firer's own models or a Siege target, and names neither (p. 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 4 for hit
  - bolt rolls 1 for scatter
expect:
  models: {orc: {states: [not prone]}}
  says:
    - "Wide of the Mark: evil may move the shot"
    - "evil may still move the shot to one of good's Battlefield targets"
    - not one of its own Battlefield targets
    - so the shot misses
---
game: mesbg
title: A shot cannot scatter on to a model that has yet to arrive
note: "The new target must be on the table within 6 inches, so the shot stays on the orc (p. 115)."
models:
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [tom], contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  late: {side: evil, profile: 6 3/5+ 3 4 1 1 2, states: [off-table]}
play:
  - bolt shoots orc
  - bolt rolls 4 for hit
  - bolt rolls 3 for scatter
  - evil moves the shot to late
  - bolt rolls 3 for wound on orc
expect:
  plays: {4: illegal scatter-table}
  models: {orc: {removed: true}}
---
game: mesbg
title: Two crew are enough for an engine of either size, and a bystander lends it nothing
note: "The ranger touches the engine but is not named as a helper, so the crew's 4+ applies and a 3 misses (p. 114)."
models:
  engine: {side: good, keywords: [Siege Engine], strength: 7, defence: 8, wounds: 3, crew: [tom, bob], contact: [tom, bob, ranger]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  ranger: {side: good, profile: 6 3/3+ 3 4 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - engine shoots orc
  - engine rolls 3 for hit
expect:
  models: {orc: {states: [not prone]}}
  says: [worked by tom and bob]
---
game: mesbg
title: A crewman must touch the engine to work it, and having walked up costs only 1 To Hit
note: "One man cannot fire the large engine, and his mate is not touching it. The small one hits on a 5 with a Shoot value of 4+ (p. 114)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [tom, bob], contact: [tom]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [sam]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  bob: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  sam: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - sam moves 2 to bolt
  - shoot phase
  - treb shoots orc
  - treb shoots orc crewed by tom, bob
  - bolt shoots orc
  - bolt rolls 5 for hit
expect:
  plays: {3: illegal firing-the-siege-engine, 4: illegal firing-the-siege-engine}
  needs: [bolt scatter 1]
  says: [treb needs 2 crew]
---
game: mesbg
title: The crew of a foreign engine still hit on a 6
note: "Unless their army may field this engine they are untrained on it, which makes a hit hard but not impossible (p. 116)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [tom]}
  bolt: {side: good, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, contact: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - bolt shoots orc
  - bolt rolls 6 for hit
expect:
  needs: [bolt scatter 1]
  says: [cannot field bolt]
---
game: mesbg
title: A caster who touches an engine all turn does not disable it
note: "Using a Magical Power is doing something else, even when the casting fails (p. 117)."
priority: evil
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, contact: [shaman]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  shaman: {side: evil, profile: 6 3/5+ 3 5 1 2 3 1 3 1, powers: {Immobilise: {cast: 4, range: 12}}}
play:
  - shaman casts Immobilise on tom with 1 Will
  - shaman rolls 1 for cast
  - end of turn
expect:
  models: {treb: {states: [not disabled]}}
---
game: mesbg
title: In Reconnoitre an engine is set up before the game, and then its crew
note: "It ignores the Scenario's rule that warbands arrive later. The crew are placed touching it, so it must be down first (pp. 116-117)."
scenario: reconnoitre
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - deployment
  - tom deploys
  - treb deploys 6 from the edge
  - tom deploys
expect:
  plays: {2: illegal siege-engine-crew}
---
game: mesbg
title: In Heirloom of Ages Past the only player with an engine picks an edge for it
note: "No roll is needed, and the engine does not wait for Maelstrom of Battle (p. 117)."
scenario: heirloom-of-ages-past
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [tom]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - deployment
  - treb deploys 6 from the edge
  - tom deploys
expect:
  says: [good alone has a Siege Engine]
---
game: mesbg
title: A bearer may drop a charge and light it in the same turn, but a Monster's rider cannot carry one
note: "No Cavalry carries a charge, even one that makes light of Heavy Objects. A Transfixed model cannot light it. The 6 is a Titanic Explosion (p. 118)."
priority: evil
models:
  bomb: {side: evil, keywords: [Demolition Charge]}
  rider: {side: evil, profile: 6 4/4+ 4 5 1 1 3, keywords: [Monster], mount: warg, abilities: [Expert Rider]}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  held: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand], states: [immobilised]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - rider picks up bomb
  - uruk picks up bomb
  - uruk moves 3
  - uruk drops bomb
  - given held touches bomb
  - fight phase
  - held detonates bomb
  - uruk detonates bomb
  - uruk rolls 3 4 for courage
  - bomb rolls 6 for detonation
  - bomb rolls 1 1 for blast on uruk
  - bomb rolls 1 1 for blast on held
expect:
  plays: {1: illegal moving-the-charge, 7: illegal detonating-the-charge}
  models: {uruk: {removed: true}, held: {removed: true}}
  says: ["uruk's army has access to demolition charges", for 2D6 Wounds]
---
game: mesbg
title: A 4 after one Dud is an ordinary explosion, and failed Fate lets all of its Wounds through
note: "The +1 makes a 5, so each victim takes one D6. The captain's Fate roll comes before that die (p. 118)."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [uruk], distance: {captain: 2}}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  captain: {side: good, profile: 6 5/4+ 4 6 3 3 5 3 1 1}
play:
  - fight phase
  - uruk detonates bomb
  - uruk rolls 3 4 for courage
  - bomb rolls 1 for detonation
  - end of turn
  - fight phase
  - uruk detonates bomb
  - uruk rolls 3 4 for courage
  - bomb rolls 4 for detonation
  - bomb rolls 1 for blast on uruk
  - captain rolls 3 for fate
  - bomb rolls 2 for blast on captain
expect:
  models: {captain: {wounds: 1, fate: 0}, uruk: {removed: true}}
---
game: mesbg
title: A Horse Lord's last Fate point can save the horse from an explosion
note: "Rider and mount are each struck (p. 118). The one point stops all of the horse's Wounds, and leaves none for the rider."
models:
  bomb: {side: evil, keywords: [Demolition Charge], contact: [uruk], distance: {lord: 2}}
  uruk: {side: evil, profile: 6 4/4+ 4 5 1 1 3, wargear: [flaming brand]}
  lord: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, mount: horse, abilities: [Horse Lord]}
play:
  - fight phase
  - uruk detonates bomb
  - uruk rolls 3 4 for courage
  - bomb rolls 2 for detonation
  - bomb rolls 1 for blast on uruk
  - lord rolls 4 for fate on lord-mount
  - bomb rolls 1 for blast on lord
expect:
  models: {lord: {wounds: 1, fate: 0}, lord-mount: {removed: false}}
---
game: mesbg
title: An engine cannot have two Engineer Captains
note: "The Captain takes the place of its one Siege Veteran (p. 119)."
models:
  treb: {side: good, keywords: [Siege Engine, Trebuchet], size: large, strength: 9, defence: 9, wounds: 4, crew: [first, second]}
  first: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Engineer Captain]}
  second: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, keywords: [Engineer Captain]}
play:
  - move phase
expect:
  refused: [only one Engineer Captain]
---
game: mesbg
title: An engine cannot have two Trolls
note: "The upgrade may be taken once for each engine (p. 119)."
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 9, defence: 9, wounds: 4, crew: [bert, bill]}
  bert: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  bill: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
play:
  - move phase
expect:
  refused: [only one Troll]
---
game: mesbg
title: A small engine with Swift Reload fires with a Troll and one other crewman
note: "The Troll is not counted, and a small engine needs only one. The upgrade rolls two dice for the shots (pp. 114, 119)."
priority: evil
models:
  bow: {side: evil, keywords: [Siege Engine], size: small, strength: 7, defence: 8, wounds: 3, crew: [snaga, troll], contact: [snaga, troll], wargear: [Swift Reload]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  troll: {side: evil, profile: 6 7/5+ 7 7 3 3 3, keywords: [Troll, Monster]}
  tom: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - bow shoots tom
expect:
  needs: [bow shots 2]
  open-points: [troll-small-engine]
---
game: mesbg
title: Severed Heads fired at a gate strike it as an ordinary shot
note: "The Strength 3 hits are for Battlefield targets. Strength 9 wounds Defence 9 on a 4 (p. 119)."
priority: evil
models:
  catapult: {side: evil, keywords: [Siege Engine, Catapult], size: large, strength: 9, defence: 9, wounds: 4, crew: [snaga, lug], contact: [snaga, lug], wargear: [Severed Heads]}
  snaga: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  lug: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  gate: {side: good, keywords: [Gate], defence: 9, wounds: 3}
play:
  - catapult shoots gate with Severed Heads
  - catapult rolls 5 for hit
  - catapult rolls 4 for wound on gate
expect:
  models: {gate: {wounds: 2}}
  says: [only against a Battlefield target]
