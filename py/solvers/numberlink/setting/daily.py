"""The day's puzzle. A link or a streak names it by its date alone, so this must never change.

It is a random walk among the ways to cut a 7×7 board into paths, which stops at one with few paths,
some detours and no second solution. Every call on `chance` counts, and so does their order. For
that reason it shares neither steps nor constants with partitions.py, whose walk is much like it.

>>> board = make(Random(20300131), Recipe())
>>> board["rows"], board["cols"], board["rules"]
(7, 7, 'fill')
"""

from random import Random

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document
from solvers.core.generating import below, pick
from solvers.core.measures import MEASURES
from solvers.core.plugin import Recipe
from solvers.numberlink.graph import Geometry, Paths, graph_of
from solvers.numberlink.model import Board, to_document
from solvers.numberlink.solving.race import other_solution

_SIDE: int = MEASURES["numberlink"]["daily_side"]
_CELLS = _SIDE**2
_GEOMETRY = Geometry(_SIDE, _SIDE)
_GRAPH = graph_of(_GEOMETRY)

_FEWEST_PAIRS = 7
# One more is allowed after each so many rounds.
_MOST_PAIRS = 8
_ROUNDS_A_PAIR = 200
_STEPS_A_ROUND = 20
_ROUNDS_A_WALK = 1000
# A path of fewer cells is a stub.
_SHORTEST = 3
# A change for the worse is made once in so many times.
_WHIM = 8
# Detours, in percent of the cells: where the walk is steered to, and where it may stop.
_DETOURS_AIMED_AT = range(13, 22)
_DETOURS_ALLOWED = range(10, 25)


def _detours(*paths: list[int]) -> int:
    """The cells beyond the shortest ways between the ends."""
    total = 0
    for path in paths:
        if path:
            first_row, first_col = _GRAPH.cells[path[0]]
            last_row, last_col = _GRAPH.cells[path[-1]]
            distance = abs(first_row - last_row) + abs(first_col - last_col)
            total += len(path) - 1 - distance
    return total


def _detour_percent(paths: Paths) -> int:
    return 100 * _detours(*paths) // _CELLS


def _lean(paths: Paths) -> int:
    """1 if more detours are wanted, -1 if fewer, and else 0."""
    percent = _detour_percent(paths)
    if percent in _DETOURS_AIMED_AT:
        return 0
    return 1 if percent < _DETOURS_AIMED_AT.start else -1


def _step(chance: Random, paths: Paths, lean: int) -> None:
    """Perhaps let one path's end take over a piece of a path beside it."""
    path = pick(chance, paths)
    if below(chance, 2):
        path.reverse()
    near = _GRAPH.neighbours[path[-1]]
    node = pick(chance, near)
    if node in path:
        return
    rival = next(other for other in paths if node in other)
    other = rival if below(chance, 2) else rival[::-1]
    at = other.index(node)
    # The piece runs from the node towards one end of the other path, or is its end alone.
    if at > 0 or below(chance, 2):
        taken = other[at:]
        left = other[:at]
    else:
        taken = [node]
        left = other[1:]
    contacts = sum(beside in path for cell in taken for beside in _GRAPH.neighbours[cell])
    if contacts > 1 or (not left and len(paths) <= _FEWEST_PAIRS):
        return
    more_detours = _detours(path + taken, left) - _detours(path, other)
    makes_a_stub = len(left) < _SHORTEST <= min(len(path), len(other))
    is_worse = more_detours * lean < 0 or makes_a_stub
    if left and is_worse and below(chance, _WHIM):
        return
    path += taken
    rival[:] = left
    if not left:
        paths.remove(rival)


def _looks_good(paths: Paths, rounds: int) -> bool:
    return (
        len(paths) <= _MOST_PAIRS + rounds // _ROUNDS_A_PAIR
        and min(map(len, paths)) >= _SHORTEST
        and _detour_percent(paths) in _DETOURS_ALLOWED
    )


def _board_if_unique(paths: Paths) -> Board | None:
    solution = sorted(min(path, path[::-1]) for path in paths)
    pairs = tuple((_GRAPH.cells[path[0]], _GRAPH.cells[path[-1]]) for path in solution)
    board = Board(_GEOMETRY, pairs, "fill")
    return None if other_solution(board, solution, UNLIMITED) else board


def make(chance: Random, _recipe: Recipe) -> Document:
    rounds = 0
    while True:
        if rounds % _ROUNDS_A_WALK == 0:
            paths = [[node] for node in range(_CELLS)]
        lean = _lean(paths)
        for _ in range(_STEPS_A_ROUND):
            _step(chance, paths, lean)
        rounds += 1
        if not _looks_good(paths, rounds):
            continue
        board = _board_if_unique(paths)
        if board:
            return to_document(board)
        # Walk well away from a board that has a second solution.
        for _ in range(_CELLS):
            _step(chance, paths, lean=0)
