"""A ruling or an answer, as text for a terminal or as JSON."""
