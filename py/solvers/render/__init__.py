"""Boards for the eye: colours, and SVG.

Read `svg` first: each puzzle draws on its `Drawing`, and `booklet` lays drawings out for print.
"""
