# Announced before round one.
name: Winter Open
game: combat-hex
edition: tournament
rules: [house.rules]
readings:
  dread-stacking: B  # two Dreads cost 1 AP more, not 2
