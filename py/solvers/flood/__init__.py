"""Flood-It's three games, on one kind of board: `fixed`, `free` (KAMI) and `duel` (Filler).

Read `board` first, then `fixed`, the plain game. `model` makes a board of a document.
"""
