game: mesbg
title: An engine's upgrade to an Engineer Captain lets its Hero lead the army
note: "The upgrade makes the gunner a Hero of Fortitude and no longer a Minor Hero, so it ranks with the other captain (p. 119)."
points: 500
leader: Gunner
warbands:
  - list: Riverlands
    side: good
    captain: {name: Captain, tier: fortitude, points: 50}
  - list: Riverlands
    side: good
    captain: {name: Gunner, tier: minor, points: 10}
    followers:
      - {name: Catapult, points: 110, keywords: [Siege Engine], options: [Engineer Captain]}
      - {name: Crewman, count: 2, points: 5}
expect:
  faults: []
  open-points: [engineer-tier]
