game: mesbg
title: A leader of Legend passes only its first Broken test without a roll
note: "In the second turn the king rolls, and flees (p. 132)."
armies: {good: {started: 10, lost: 6}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, tier: legend, leader: true}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - king passes
  - end of turn
  - move phase
  - king rolls 1 1 for courage
expect:
  models: {king: {removed: true}}
  cites: [last-stand]
---
game: mesbg
title: Last Stand needs both the tier and the command
note: "Neither a leader of Valour nor a Legend that follows has it (p. 132)."
armies: {good: {started: 10, lost: 6}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, tier: legend}
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: valour, leader: true}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - king rolls 1 1 for courage
  - captain rolls 1 1 for courage
expect:
  models: {king: {removed: true}, captain: {removed: true}}
---
game: mesbg
title: Last Stand does not cover Terror
note: "The king stays without a roll, and then tests to Charge (p. 132)."
armies: {good: {started: 10, lost: 6}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, tier: legend, leader: true}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, abilities: [Terror]}
play:
  - king charges orc
expect:
  needs: [king courage 2]
---
game: mesbg
title: Stand Fast! does not reach an Impossible Ally
note: "Only the man of the same list is excused (p. 134)."
armies: {good: {started: 10, lost: 6, alliance: impossible}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, list: Rohan, distance: {man: 2, ally: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Rohan}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Numenor}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - king passes
  - king rolls 6 6 for courage
  - man passes
  - ally passes
expect:
  plays: {4: unreached}
  needs: [ally courage 2]
  cites: [impossible-allies]
---
game: mesbg
title: Stand Fast! reaches a Convenient Ally
note: "Convenient Allies lose only their Army Bonus (p. 134)."
armies: {good: {started: 10, lost: 6, alliance: convenient}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, list: Rohan, distance: {man: 2, ally: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Rohan}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Numenor}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - king passes
  - king rolls 6 6 for courage
  - man passes
  - ally passes
expect:
  models: {ally: {removed: false}}
---
game: mesbg
title: With Me! leaves an Impossible Ally to move in the usual order
note: "The ally is not in the call, so loses nothing by waiting. The man was in it, and forfeits his move (pp. 69, 134)."
priority: evil
armies: {good: {alliance: impossible}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, list: Rohan, distance: {man: 2, ally: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Rohan}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Numenor}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - king calls Heroic Move
  - king calls With Me!
  - king moves 1
  - orc moves 1
  - ally moves 1
  - man moves 1
expect:
  plays: {7: illegal with-me}
---
game: mesbg
title: An Impossible Ally does not move on from a Heroic Combat
note: "See p. 134."
armies: {good: {alliance: impossible}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, list: Rohan}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Numenor}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [king, ally]}
play:
  - fight phase
  - king calls Heroic Combat
  - given good won the duel
  - king rolls 6 6 for wound on orc
  - king moves 2
  - ally moves 2
expect:
  plays: {6: illegal}
  cites: [impossible-allies]
---
game: mesbg
title: A Good Hero's Stand Fast! does not reach an Evil team-mate
note: "See p. 136."
armies: {good: {started: 10, lost: 6}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, alignment: good, distance: {man: 2, ally: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: good}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: evil}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - king passes
  - king rolls 6 6 for courage
  - man passes
  - ally passes
expect:
  plays: {4: unreached}
  needs: [ally courage 2]
  cites: [multi-player-games]
---
game: mesbg
title: A Good Hero's March does not speed an Evil team-mate
note: "See p. 136."
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 3 2 1, alignment: good, distance: {man: 2, ally: 2}, abilities: [Heroic March]}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: good}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: evil}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - king calls Heroic March
  - king calls At The Double!
  - king moves 5
  - man moves 7
  - ally moves 7
expect:
  plays: {6: illegal}
---
game: mesbg
title: A Good banner re-rolls no Evil team-mate's die
note: "Both stand within 3 inches of it, but only the Good man may use it (p. 136)."
models:
  bearer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [banner], distance: {man: 2, ally: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, alignment: evil}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2, contact: [man, ally]}
play:
  - man rolls 2 for duel
  - ally rolls 1 for duel
  - orc rolls 4 for duel
  - ally rerolls 1 to 6
  - man rerolls 2 to 5
expect:
  plays: {4: illegal}
  needs: any
  result: {duels: [good]}
