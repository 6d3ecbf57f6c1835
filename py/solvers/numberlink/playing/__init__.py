"""Playing: what strokes draw, which pipes are right, and hints."""
