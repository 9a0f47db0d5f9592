"""What happens when: a walk of the graph from a moment."""
