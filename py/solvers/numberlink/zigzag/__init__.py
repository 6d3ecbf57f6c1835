"""One or two pairs that fill a plain rectangle: Z. Zzyzek's theorem, and the one-pair case of
Itai, Papadimitriou and Szwarcfiter. docs/zigzag.md has the outline.

Read `box` first, then `method`. `catalogue` decides a box of two pairs, and `construct` builds its
paths; `thin` takes the boxes that need neither.
"""
