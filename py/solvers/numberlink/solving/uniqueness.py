"""A second solution, or the lack of one, as a finding."""

from itertools import pairwise

from solvers.core.documents import Places, Reason
from solvers.core.findings import Second, Unique
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

_NO_OTHER = "With this solution forbidden, the SAT solver proved that there is no other."
_BY_SEARCH = "With that solution forbidden, a search found this one. The marked cells differ."


def _steps(paths: Paths) -> set[tuple[int, int, int]]:
    """Each as its pair and its two nodes, the lower first."""
    return {
        (pair, min(step), max(step)) for pair, path in enumerate(paths) for step in pairwise(path)
    }


def differing(board: Board, paths: Paths, other: Paths) -> Places:
    steps = _steps(paths) ^ _steps(other)
    cells = {board.graph.cells[node] for _, a, b in steps for node in (a, b)}
    return list(map(list, sorted(cells)))


def finding(
    board: Board, paths: Paths, other: Paths | None, how: Reason | None = None
) -> Unique | Second[list[Places]]:
    """`other` is a second solution, or None if a complete search found none.

    `how` is the evidence for a second solution that did not come from a search.
    """
    if other is None:
        return Unique({"code": "search", "text": _NO_OTHER})
    evidence = how or {"code": "search", "text": _BY_SEARCH}
    return Second(board.as_paths(other), differing(board, paths, other), evidence)
