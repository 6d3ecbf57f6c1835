"""The walks of solvers.search.walks."""

from solvers.search.walks import distances_from, farthest_from, pieces

__all__ = ["distances_from", "farthest_from", "pieces"]
