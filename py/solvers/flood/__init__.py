"""Flood-It's three games, on one kind of board: `fixed`, `free` (KAMI) and `duel` (Filler)."""
