# What the reference site puts in front. Everything that is named here is drawn from the rules and the worked rulings.
course:
  - question: Can my archer move and shoot in the same turn?
    ruling: "A model either moves or shoots"
  - question: How much of my move does it cost to cross a rough line?
    ruling: "Crossing a rough line costs two movement points"
  - question: Do I have to stop if I only walk round behind his model?
    ruling: "The three hexes behind an enemy do not stop a move"
  - question: Does he get a free attack whenever I walk away from him?
    ruling: "Being engaged is not enough to suffer a free attack"
  - question: Can I run into a kill zone, or run on once it has stopped me?
    ruling: "A run may enter a kill zone but may not start in one"
  - question: Can I shoot at a model on the far side of that wall?
    ruling: "A wall across the line of fire blocks the shot"
  - question: Do I have a clear shot through the gap between two of my own models?
    ruling: "An arrow can be threaded between two friends"
  - question: Can my archer on the hill shoot over a friend, and does he get an extra die?
    ruling: "From high ground an archer sees over warriors and gains a shot"
  - question: Can I pay to turn my 1s into 6s when I shoot?
    ruling: "Legolas buys a glancing blow and a critical hit and kills the Uruk-hai"
  - question: Is this one big combat or two separate ones?
    ruling: "A shared enemy ties two pairs into one combat"
  - question: How many extra dice do I get for outflanking three enemies at once?
    ruling: "Outflanking gives one attack for each enemy in the kill zone"
  - question: Can I put a damage die on the model that is attacking me from behind?
    ruling: "No damage on a chain member outside every friendly kill zone"
  - question: I killed his model first, so does it still get to wound mine?
    ruling: "A defender at 0 wounds still strikes back before it is removed"
  - question: Have I lost if exactly half of my army is gone?
    ruling: "An army down to exactly half loses when the turn ends"
  - question: Does Crack Shot let me move first and shoot afterwards?
    ruling: "Crack Shot does not allow a shot after moving"
  - question: Does my Bodyguard protect every hero next to him, or only one?
    ruling: "Bodyguard shields the one hero chosen and no other"
  - question: I am the attacker, so can I wait for his abilities before I use mine?
    ruling: "The attacker cannot add an ability after the defender has"
  - question: Can I ward Rage after seeing what its dice rolled?
    ruling: "Ward cannot wait to see the Rage dice"
  - question: What happens if his Dread makes my Ward cost more AP than I have?
    ruling: "Dread prices a Ward out of reach and the first ability stands"
  - question: Can I shoot at Frodo while he is wearing the Ring?
    ruling: "Only a Ringwraith may shoot at the Ring-wearer"
sheet:
  Turn and victory: ["3.04", "3.06", "7.01"]
  Moving: ["4.03", "4.05", "4.13"]
  Kill zones and free attacks: ["4.08", "4.09", "4.10", "4.11", "6.27"]
  Shooting: ["5.02", "5.10", "5.11", "5.14", "5.17"]
  Combat dice: ["6.05", "6.08", "6.09", "6.10", "6.23"]
  Damage: ["6.14", "6.17", "6.19"]
  Abilities: ["8.06", "8.07", "8.41", "8.51"]
terms: ["1.01", "1.02", "1.05", "1.07", "2.01", "2.02", "2.04", "3.02", "3.05", "3.09", "4.01", "4.03", "4.04",
  "4.041", "4.06", "4.09", "4.10", "4.11", "4.12", "4.13", "5.01", "5.06", "5.07", "5.10", "5.13", "5.16", "6.04",
  "6.09", "6.12", "6.13", "6.23", "6.25", "8.01", "8.02", "8.082", "8.083", "9.03", "10.06"]
charts:
  The turn: a turn is played
  A move: a model moves
  A shot: a model shoots
  A combat: a combat is fought
  A free attack: a free attack is made
  An activation and its replies: an ability is activated
