"""Boards that are graphs: vertices' names, networkx and layout.

Read `labelled` first. `networks` and the formats of graphs make their documents through it.
"""
