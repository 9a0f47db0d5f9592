game: mesbg
title: A Duel that is already won needs no dice and no Fight values
note: "The players agree that Evil won, so play opens at the Strikes and only four figures matter (p. 46). Strength 4 needs a 4 against Defence 4, so one of the two dice wounds."
models:
  ranger: {side: good, defence: 4, wounds: 2, contact: [uruk]}
  uruk: {side: evil, strength: 4, attacks: 2}
play:
  - given evil won the duel
  - uruk rolls 3 4 for wound on ranger
expect:
  models: {ranger: {wounds: 1, removed: false}}
---
game: mesbg
title: A drawn Duel waits for a missing Fight value and is not rolled off
note: "The dice are level, so the Fight values now matter (p. 44), and the Orc's has not been given. It is asked for, and neither a roll-off nor a Strike is owed yet."
models:
  warrior: {side: good, fight: 3, strength: 3, defence: 5, attacks: 1, wounds: 1, contact: [orc]}
  orc: {side: evil, strength: 3, defence: 4, attacks: 1, wounds: 1}
play:
  - warrior rolls 4 for duel
  - orc rolls 4 for duel
  - warrior rolls 6 for wound on orc
expect:
  plays: {3: unreached}
  needs: []
  models: {orc: {wounds: 1, removed: false}}
---
game: mesbg
title: A Defence corrected between two Strikes counts only for the second
note: "Strength 4 needs a 4 against Defence 4 and a 5 against Defence 5 (p. 40). The first 4 has wounded before the forgotten shield is mentioned and stands; the second 4 fails."
models:
  captain: {side: good, defence: 4, wounds: 3, contact: [uruk]}
  uruk: {side: evil, strength: 4, attacks: 2}
play:
  - given evil won the duel
  - uruk rolls 4 for wound on captain
  - given captain defence 5
  - uruk rolls 4 for wound on captain
expect:
  models: {captain: {wounds: 2, defence: 5}}
---
game: mesbg
title: A banner measured again at 3 inches allows the re-roll that was refused
note: "At the reported 4 inches the banner does not reach (p. 89). The judge measures 3, the Duel is still open, and the new 6 beats the Orc's 4."
models:
  warrior: {side: good, fight: 3, strength: 3, defence: 5, attacks: 1, wounds: 1, contact: [orc]}
  bearer: {side: good, wargear: [banner], distance: {warrior: 4}}
  orc: {side: evil, fight: 3, strength: 3, defence: 4, attacks: 1, wounds: 1}
play:
  - warrior rolls 2 for duel
  - orc rolls 4 for duel
  - warrior rerolls 2 to 6
  - given bearer 3 from warrior
  - warrior rerolls 2 to 6
expect:
  plays: {3: illegal banners}
  needs: [warrior wound 1]
  result: {duels: [good]}
