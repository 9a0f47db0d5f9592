game: mesbg
title: A Hero one short on a Courage test may make it up with Will or Might
note: "The dice make 7 and Courage 2 makes 9 (p. 53). Will can take his Courage no higher than 10 (p. 15), and Might can take the dice no higher than two 6s."
models:
  seer: {side: good, profile: 6 4/4+ 3 4 1 2 2 6 9 1}
play:
  - move phase
  - seer takes a Courage test for Dread Voice
  - seer rolls 3 4 for courage
expect:
  says: ["may still pass by spending 1 point, from up to 8 Will and 5 Might"]
---
game: mesbg
title: A total of exactly 10 leaves a Hero nothing to spend on
note: "The dice make 6 and Courage 4 makes 10, which passes (p. 53)."
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1}
play:
  - move phase
  - captain takes a Courage test for Dread Voice
  - captain rolls 2 4 for courage
expect:
  says: [captain passes, not may still pass]
---
game: mesbg
title: A Broken force's model must test before the other side moves, even to stand still
note: "Six losses out of ten are past the Break Point. The Man's player leaves him where he is, but the test is still owed (p. 54)."
armies: {good: {started: 10, lost: 6}}
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - move phase
  - orc moves 3
expect:
  plays: {2: unreached}
  needs: [man courage 2]
---
game: mesbg
title: The first casualty of a force of two does not Break it
note: "The Break Point is 1, and the losses must be greater than that (p. 54). The survivor moves next turn with no test."
armies: {evil: {started: 2}}
models:
  archer: {side: good, profile: 6 3/4+ 3 5 1 1 3, wargear: [bow]}
  orc: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
  survivor: {side: evil, profile: 6 3/5+ 3 4 1 1 2}
play:
  - shoot phase
  - archer shoots orc
  - archer rolls 4 for hit
  - archer rolls 5 for wound on orc
  - end of turn
  - move phase
  - survivor moves 3
expect:
  result: {broken: []}
  says: [evil has now lost 1 in all]
---
game: mesbg
title: One model misses a Stand Fast! by its army list, and another by half an inch
note: "Both must test. The ally is within the 6 inches but is an Impossible Ally (p. 134); the straggler, of the same list as the ally, is simply out of range (p. 55)."
armies: {good: {started: 10, lost: 6, alliance: impossible}}
models:
  king: {side: good, profile: 6 5/4+ 4 6 2 2 5 1 1 1, list: Rohan, distance: {ally: 6, straggler: 6.5}}
  ally: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Numenor}
  straggler: {side: good, profile: 6 3/4+ 3 5 1 1 3, list: Numenor}
play:
  - move phase
  - king passes
  - king rolls 3 4 for courage
  - ally rolls 3 4 for courage
  - straggler rolls 3 3 for courage
expect:
  models: {ally: {removed: false}, straggler: {removed: true}}
  says: [ally gains nothing from king, not straggler gains nothing]
---
game: mesbg
title: Heavy losses bring no Courage tests in Narrative Play
note: "Break Points belong to Matched Play and to the Scenarios that call for them (pp. 54, 125), so the Man moves freely."
scenario: narrative-play
armies: {good: {started: 10, lost: 8}}
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
play:
  - move phase
  - man moves 3
expect:
  open-points: [broken-by-mode]
  says: [no force Breaks in Narrative Play]
