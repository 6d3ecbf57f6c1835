"""Several ways to a solution, sharing the time, since each is hopeless where another is quick.

A search for a strict solution and the router run beside a complete search, whose time is
exponential at worst. Where cells may stay empty, that one asks only for taut paths. A second
solution is sought in the same way, once rerouting has had its try.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 2, "cols": 2, "pairs": [[[0, 0], [0, 1]]]})
>>> paths, _ = first_solution(board, Budget())
>>> paths, other_solution(board, paths, Budget())
([[0, 2, 3, 1]], None)
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving import obstacles
from solvers.numberlink.solving.backtracking import keep_apart
from solvers.numberlink.solving.filling import Filling
from solvers.numberlink.solving.linkage import edges_of
from solvers.numberlink.solving.rerouting import reroute
from solvers.numberlink.solving.routing import route
from solvers.numberlink.solving.search import Search
from solvers.search.turns import Entrant, Turns, first_result

# It yields None after each short turn; then a solution, or no paths at all if it has proved that
# there is none. One that merely ends has given up.
Attempt = Turns[Paths | None]

# The side of a square in which a second solution is sought, and the conflicts that each may take.
_WINDOW = 8
_WINDOW_CONFLICTS = 200
# Windows are used on boards with more cells than this.
_WINDOWS_FROM = 4 * _WINDOW**2
# About what it takes to build a formula, for each cell.
_SECONDS_A_CELL = 1e-4
# The strict search goes before the router if its formula is built within this time.
_QUICK_BUILDING = 0.3
# Shares of the time, where each other search has 1.
_STRICT_SHARE = 8
_TAUT_SHARE = 3


def _verdict(entrants: list[Entrant[Paths | None]], budget: Budget) -> tuple[Paths | None, str]:
    """A solution or None, and the method that settled it."""
    result = first_result(entrants, budget)
    assert result, "One of the entrants must be complete."
    method, paths = result
    return paths or None, method


def _exact(board: Board, budget: Budget) -> Attempt:
    with Search(board, budget) as search:
        paths = yield from search.find_in_turns()
        yield paths


def _strict(board: Board, budget: Budget) -> Attempt:
    """The solution that a level's author meant. That there is none proves nothing here."""
    if board.rules == "fill" or not obstacles.find(replace(board, rules="fill")):
        attempt = _exact(replace(board, rules="strict"), budget)
        yield from (paths for paths in attempt if paths != [])


def _is_full(board: Board, paths: Paths) -> bool:
    return sum(map(len, paths)) == len(board.graph.cells)


def _taut(board: Board, budget: Budget, known: Paths | None = None) -> Attempt:
    """Every solution can be pulled taut, and unless it was so already, that empties a cell.

    So there is no solution without a taut one; and a solution that fills the board, and beside
    which there is no taut one, is the only one.
    """
    with Search(board, budget, range(len(board.pairs))) as search:
        if known:
            search.exclude(known)
        paths = yield from search.find_in_turns()
    if paths:
        if board.rules == "classic" or _is_full(board, paths):
            yield paths
        elif known:
            yield from _filled(board, paths, known, budget)
    elif not known or _is_full(board, known):
        yield []


def _filled(board: Board, rival: Paths, known: Paths, budget: Budget) -> Attempt:
    """A rival's paths, made to take in the empty cells, unless that leads back to the known."""
    rounds = Filling(board, rival, Random(0), budget).rounds()
    yield from (paths for paths in rounds if paths != known)


def _windows(board: Board) -> Iterator[set[int]]:
    """Overlapping squares of nodes, on a board that is much larger than one and may have slack."""
    if len(board.graph.cells) > _WINDOWS_FROM and board.rules != "strict":
        starts = (range(0, side, _WINDOW // 2) for side in (board.rows, board.cols))
        for top, left in product(*starts):
            cells = product(range(top, top + _WINDOW), range(left, left + _WINDOW))
            yield {board.graph.node_at[cell] for cell in cells if cell in board.graph.node_at}


def changes(board: Board, budget: Budget, known: Sequence[Paths]) -> Attempt:
    """Every other solution: first those that differ from a known one only within some window.

    As an attempt, it is over at the first. If it is driven on, it ends by yielding no paths.
    """
    with Search(board, budget) as search:
        for solution in known:
            search.exclude(solution)
        edges = edges_of(known[0])
        for window in _windows(board):
            kept = [edge for edge in edges if window.isdisjoint(edge)]
            with suppress(GaveUpError):
                while changed := search.find(_WINDOW_CONFLICTS, kept):
                    yield changed
                    search.exclude(changed)
                yield None
        while True:
            paths = yield from search.find_in_turns()
            yield paths
            if not paths:
                return
            search.exclude(paths)


def first_solution(board: Board, budget: Budget) -> tuple[Paths | None, str]:
    """On a board with no obstacle. None if it is proved impossible.

    Most published boards have a strict solution, and on the others that search soon fails, so it
    leads. Only on a very large board, where a formula is slow to build, does the router go first.
    """
    if board.rules == "strict":
        return _verdict([Entrant(_exact(board, budget), "sat")], budget)
    building = _SECONDS_A_CELL * len(board.graph.cells)
    strict_handicap = max(building - _QUICK_BUILDING, 0)
    # The complete search does not build its formula until the others have had a fair try.
    late = 2 * building
    if board.rules == "classic":
        complete = Entrant(_taut(board, budget), "sat", share=_TAUT_SHARE, handicap=late)
    else:
        complete = Entrant(_exact(board, budget), "sat", handicap=late)
    entrants = [
        Entrant(_strict(board, budget), "sat", share=_STRICT_SHARE, handicap=strict_handicap),
        Entrant(route(board, budget), "routing"),
        complete,
    ]
    return _verdict(entrants, budget)


def other_solution(board: Board, known: Paths, budget: Budget) -> Paths | None:
    """None if it is proved that there is none."""
    search = Entrant(changes(board, budget, [known]))
    if board.rules == "strict":
        entrants = [search]
    elif rival := reroute(board, known, budget):
        if board.rules == "classic":
            return rival
        # With a rival that leaves cells empty, taut paths can prove nothing.
        entrants = [Entrant(_filled(board, rival, known, budget)), search]
    elif keep_apart(board, known):
        # A solution without slack is likely the only one, and taut paths prove that soonest.
        search.handicap = _SECONDS_A_CELL * len(board.graph.cells)
        entrants = [Entrant(_taut(board, budget, known), share=_TAUT_SHARE), search]
    else:
        entrants = [search, Entrant(_taut(board, budget, known))]
    paths, _ = _verdict(entrants, budget)
    return paths
