"""Setting puzzles: generating them, designing them, and making them unique."""
