"""One or two pairs that fill a plain rectangle: Z. Zzyzek's theorem, and the one-pair case of
Itai, Papadimitriou and Szwarcfiter. docs/zigzag.md has the outline.
"""
