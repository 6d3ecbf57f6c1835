"""Screenshots to documents: pixels → edges → lattice → frame → cells → each puzzle's guess.

Nothing is imported here, so that numpy and Pillow load only when there is a picture to read.
"""
