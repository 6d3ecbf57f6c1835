"""Orthogonal rules on huge boards: shrink for k cuts, search what is left, and lift the cuts back.

Nothing here is safe with diagonals, or when a cut needs two buttons.

Read `reductions` first, which are the rules. `shrink` applies them to a `sheet`, `search` settles
what is left, and `deepen` tries each k.
"""
