"""New KAMI levels: symmetric designs of large shapes.

Read `paper` first, which measures shapes on squares and triangles alike. `composing` lays one of
the `grounds` on it and then some `ornaments`. `palettes` has the looks of the colours.
"""
