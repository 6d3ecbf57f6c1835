"""Boards that are graphs: vertices' names, networkx and layout."""
