"""A dispute that grows by a line, and is saved as an ordinary situation. The prompt and the page share it."""
