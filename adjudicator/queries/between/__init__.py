"""One rule against another."""
