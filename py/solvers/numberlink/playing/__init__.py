"""Playing: what strokes draw, which pipes are right, and hints.

Read `game` first, then `strokes`, which makes `pipes` of the moves. `judgement` finds which are
right, `report` says so, and `hints` gives the next stroke.
"""
