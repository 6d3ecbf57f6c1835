"""The day's puzzle. A link or a streak names it by its date alone, so this must never change.

It is a random walk among the ways to cut a 7×7 board into paths, which stops at one with few paths,
some detours and no second solution. Every call on `chance` counts, and so does their order.
"""

from random import Random

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document
from solvers.core.generating import below
from solvers.numberlink.graph import Geometry, graph_of
from solvers.numberlink.model import Board, to_document
from solvers.numberlink.racing import other_solution

_SIDE = 7
_CELLS, _GEOMETRY = _SIDE**2, Geometry(_SIDE, _SIDE)
_GRAPH = graph_of(_GEOMETRY)


def _detours(*paths: list[int]) -> int:
    """The cells beyond the shortest ways between the ends."""
    spans = ((len(it), *_GRAPH.cells[it[0]], *_GRAPH.cells[it[-1]]) for it in paths if it)
    return sum(size - 1 - abs(r0 - r1) - abs(c0 - c1) for size, r0, c0, r1, c1 in spans)


def _step(chance: Random, paths: list[list[int]], lean: int) -> None:
    """Let one path's end take over a piece of a path beside it. `lean` favours detours if 1."""
    path = paths[below(chance, len(paths))]
    if below(chance, 2):
        path.reverse()
    near = _GRAPH.neighbours[path[-1]]
    if (node := near[below(chance, len(near))]) in path:
        return
    rival = next(it for it in paths if node in it)
    other = rival if below(chance, 2) else rival[::-1]
    at = other.index(node)
    taken, left = (other[at:], other[:at]) if at or below(chance, 2) else ([node], other[1:])
    contacts = sum(it in path for cell in taken for it in _GRAPH.neighbours[cell])
    if contacts > 1 or (not left and len(paths) <= _SIDE):
        return
    change = _detours(path + taken, left) - _detours(path, other)
    stubs = (0 < len(left) < 3) - (len(other) < 3) - (len(path) < 3)
    if left and (change * lean < 0 or stubs > 0) and below(chance, 8):
        return
    path += taken
    rival[:] = left
    if not left:
        paths.remove(rival)


def make(chance: Random) -> Document:
    tries = 0
    while True:
        if tries % 1000 == 0:
            paths = [[node] for node in range(_CELLS)]
        percent = 100 * _detours(*paths) // _CELLS
        for _ in range(20):
            _step(chance, paths, 1 if percent < 13 else -(percent >= 22))
        tries += 1
        is_tidy = len(paths) <= _SIDE + 1 + tries // 200 and min(map(len, paths)) >= 3
        if is_tidy and 10 <= 100 * _detours(*paths) // _CELLS < 25:
            solution = sorted(min(it, it[::-1]) for it in paths)
            pairs = tuple((_GRAPH.cells[it[0]], _GRAPH.cells[it[-1]]) for it in solution)
            if (
                other_solution(board := Board(_GEOMETRY, pairs, "fill"), solution, UNLIMITED)
                is None
            ):
                return to_document(board)
            for _ in range(_CELLS):
                _step(chance, paths, 0)
