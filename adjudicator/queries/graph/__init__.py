"""The rule graph, read off the clauses."""
