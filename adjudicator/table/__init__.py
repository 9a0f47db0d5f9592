"""What any tabletop game has: things, and hexes. Rule files say what they mean."""
