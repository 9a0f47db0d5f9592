"""`judge`: a dispute that is typed a line at a time."""
