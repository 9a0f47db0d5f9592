"""The syntax tree. The parser builds it, the checker resolves its names, and the executor runs it."""
