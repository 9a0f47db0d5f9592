game: mesbg
title: The captain of a War Beast's warband is taken to be its Commander
note: "The Commander leads the warband, so beast and captain are two models and not three (p. 80)."
points: 500
warbands:
  - list: Riverlands
    side: good
    captain: {name: Drover, tier: fortitude, points: 50}
    followers:
      - {name: Great Ox, points: 100, keywords: [War Beast]}
expect:
  faults: []
  totals: {models: 2}
  says: [Drover is the Commander of Great Ox]
