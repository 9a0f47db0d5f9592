"""A rulebook and a situation in, a ruling out. Nothing here knows any game."""
