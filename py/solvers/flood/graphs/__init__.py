"""Boards that are graphs: their documents, networkx, random families and layout."""
