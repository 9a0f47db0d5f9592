# Made-up profiles.
game: mesbg
profiles:
  Aldor, Marshal of the Fords:
    side: good
    tier: valour
    unique: true
    points: 100
    profile: 6 5/4+ 4 6 2 2 5 3 2 1
    wargear: [sword, heavy armour]
    abilities: [Heroic Strike, Warden of the Fords]
    options:
      horse: 10
      shield: 5
      Old Mail: {points: 15, defence: +1}
  River Guard:
    side: good
    points: 7
    profile: 6 3/4+ 3 4 1 1 3
    wargear: [sword, armour, spear]
    options: {shield: 1, swap spear for bow: 1}
  Bog Raider:
    side: evil
    points: 5
    profile: 6 3/5+ 3 4 1 1 2
    wargear: [axe]
