game: mesbg
player: Sam
points: 500
leader: The Marshal
alliances: [{lists: [The Riverlands, The Hill Clans], level: convenient}]
warbands:
  - list: The Riverlands
    side: good
    captain: {name: The Marshal, tier: valour, points: 120, unique: true}
    followers:
      - {name: River Guard, count: 8, points: 9, wargear: [spear, shield]}
      - {name: River Guard, count: 5, points: 8, wargear: [bow]}
  - list: The Hill Clans
    side: good
    captain: {name: Clan Chief, tier: fortitude, points: 50}
    followers:
      - {name: Clansman, count: 3, points: 6, wargear: [axe]}
      - {name: Clansman, count: 3, points: 7, wargear: [short bow]}
