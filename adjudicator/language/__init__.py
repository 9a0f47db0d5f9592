"""Rule files in, a checked and typed rulebook out."""
