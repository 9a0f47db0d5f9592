"""The value of an expression in one state of the game, and the trace of how it came about."""
