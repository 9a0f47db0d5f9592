game: combat-hex
title: Three players act in the order of their strategy rolls
note: "Blue wins and defends, so it acts last; green, the next highest, is the attacker (3.05). Red's warrior cannot act in green's phase (3.06)."
players: [red, green, blue]
models:
  r: {side: red}
  g: {side: green}
  b: {side: blue}
play:
  - strategy phase
  - red rolls 2 for strategy
  - green rolls 4 for strategy
  - blue rolls 6 for strategy
  - blue chooses defender
  - green action phase
  - r passes
  - red action phase
  - r passes
  - blue action phase
  - b passes
expect:
  plays: {7: illegal 3.06}
  result: {attacker: green}
  open-points: [multiplayer-procedure]
---
game: combat-hex
title: In a three-sided combat each side places dice only in its own kill zones
note: "One chain links all three (6.05). Green faces only blue's warrior, so its die cannot go on red's (6.17)."
players: [red, green, blue]
models:
  r: {side: red, attacks: 1, toughness: 3, wounds: 2, kill-zone: [b]}
  g: {side: green, attacks: 1, toughness: 3, wounds: 2, kill-zone: [b]}
  b: {side: blue, attacks: 2, toughness: 3, wounds: 2, kill-zone: [r, g]}
play:
  - combat phase
  - red rolls 4 for combat
  - green rolls 5 for combat
  - blue rolls 2 6 for combat
  - red rolls 3 for damage
  - green rolls 4 for damage
  - blue rolls 5 for damage
  - green assigns 4 to r
  - blue assigns 5 to g
expect:
  plays: {8: illegal 6.17}
  models: {b: {removed: true}, g: {wounds: 1}, r: {wounds: 2}}
---
game: combat-hex
title: A player at half strength is out, and the other two play on
note: "Red is down to 4 of 8, so its remaining warriors leave the map (7.03). Two players are left, and nobody has won."
players: [red, green, blue]
armies: {red: {started: 8, left: 4}, green: {started: 8, left: 8}, blue: {started: 8, left: 5}}
models:
  r: {side: red}
  g: {side: green}
  b: {side: blue}
play:
  - end of turn
  - green action phase
  - g passes
expect:
  models: {r: {removed: true}, b: {removed: false}}
  result: {winner: none, attacker: green}
  cites: ["7.03"]
---
game: combat-hex
title: The last of three players wins
note: "Red and blue both fall to half in one turn, which leaves green (7.03)."
players: [red, green, blue]
armies: {red: {started: 8, left: 4}, green: {started: 8, left: 5}, blue: {started: 9, left: 4}}
models:
  g: {side: green}
play:
  - end of turn
expect:
  result: {winner: green}
---
game: combat-hex
title: At 500 points one of three players is out only with its last warrior
note: "Red has one warrior left and plays on; blue has none and is out (7.05). When red's last is shot, green wins."
players: [red, green, blue]
points: 500
armies: {red: {started: 6, left: 1}, green: {started: 6, left: 2}, blue: {started: 6, left: 0}}
models:
  r: {side: red, toughness: 3, wounds: 1}
  g: {side: green, shots: 1, range: 8}
play:
  - end of turn
  - green action phase
  - g shoots r
  - g rolls 5 for shooting
  - g rolls 3 for damage
  - end of turn
expect:
  result: {winner: green}
  cites: ["7.05"]
---
game: combat-hex
title: When time is called the turn is finished and the points on the map decide
note: "No rule covers this. By the default reading the tiebreak of 7.02 is used, in which Frodo counts at his fielded cost (9.17)."
attacker: evil
armies:
  good: {started: 10, left: 8, points-left: 900, hero-points: 600}
  evil: {started: 10, left: 9, points-left: 850, hero-points: 700}
models:
  frodo: {side: good, type: hero, name: Frodo, states: [wearing-ring]}
play:
  - combat phase
  - time is called
  - end of turn
expect:
  result: {winner: good}
  cites: ["7.02", "9.17"]
  open-points: [time-expiry]
