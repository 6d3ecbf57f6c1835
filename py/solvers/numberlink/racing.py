"""Several ways to a solution, sharing the time, since each is hopeless where another is quick."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink import obstacles
from solvers.numberlink.backtracking import keep_apart
from solvers.numberlink.filling import Filling
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import edges_of
from solvers.numberlink.model import Board
from solvers.numberlink.routing import route
from solvers.numberlink.searches import Search

# It yields None after each short turn; then a solution, or no paths at all if it has proved that
# there is none. One that merely ends has given up.
Attempt = Generator[Paths | None, None, None]

_CONFLICTS_A_TURN = 2_000
_WINDOW, _WINDOW_CONFLICTS = 8, 200
# About what it takes to build a formula, for each cell.
_SECONDS_A_CELL = 1e-4


@dataclass
class _Entrant:
    attempt: Attempt
    method: str = "sat"
    # Its seconds so far, each divided by its share. It may start with a handicap.
    spent: float = 0
    share: int = 1


def _race(entrants: list[_Entrant], budget: Budget) -> tuple[Paths | None, str]:
    """The verdict, and the method that reached it. One of the entrants must be complete."""
    with ExitStack() as stack:
        for entrant in entrants:
            stack.enter_context(closing(entrant.attempt))
        while True:
            entrant, began = min(entrants, key=lambda it: it.spent), budget.elapsed()
            try:
                if (paths := next(entrant.attempt)) is not None:
                    return paths or None, entrant.method
            except StopIteration:
                entrants.remove(entrant)
            entrant.spent += (budget.elapsed() - began) / entrant.share


def _turns(search: Search) -> Generator[None, None, Paths]:
    while True:
        with suppress(GaveUpError):
            return search.find(_CONFLICTS_A_TURN) or []
        yield None


def _exact(board: Board, budget: Budget) -> Attempt:
    with Search(board, budget) as search:
        yield (yield from _turns(search))


def _strict(board: Board, budget: Budget) -> Attempt:
    """The solution that a level's author meant. That there is none proves nothing here."""
    if board.rules == "fill" or not obstacles.find(replace(board, rules="fill")):
        attempt = _exact(replace(board, rules="strict"), budget)
        yield from (paths for paths in attempt if paths != [])


def _taut(board: Board, budget: Budget, known: Paths | None = None) -> Attempt:
    """Every solution can be pulled taut, and unless it was so already, that empties a cell.

    So there is no solution without a taut one; and a solution that fills the board, and beside
    which there is no taut one, is the only one.
    """
    with Search(board, budget, range(len(board.pairs))) as search:
        if known:
            search.exclude(known)
        if not (paths := (yield from _turns(search))):
            if not known or sum(map(len, known)) == len(board.graph.cells):
                yield []
            return
        while paths and board.rules == "fill":
            rounds = Filling(board, paths, Random(0), budget).rounds()
            yield from (filled for filled in rounds if filled != known or not known)
            search.exclude(paths)
            paths = yield from _turns(search)
        if paths:
            yield paths


def _windows(board: Board) -> Iterator[set[int]]:
    """Overlapping squares of nodes, on a board that is much larger than one and may have slack."""
    if len(board.graph.cells) > 4 * _WINDOW**2 and board.rules != "strict":
        starts = (range(0, side, _WINDOW // 2) for side in (board.rows, board.cols))
        for top, left in product(*starts):
            cells = product(range(top, top + _WINDOW), range(left, left + _WINDOW))
            yield {board.graph.node_at.get(cell, -1) for cell in cells}


def _changed(board: Board, budget: Budget, known: Paths) -> Attempt:
    """A change within some window, and else anywhere."""
    with Search(board, budget) as search:
        search.exclude(known)
        edges = edges_of(known)
        for window in _windows(board):
            kept = [edge for edge in edges if window.isdisjoint(edge)]
            with suppress(GaveUpError):
                yield search.find(_WINDOW_CONFLICTS, kept)
        yield (yield from _turns(search))


def first_solution(board: Board, budget: Budget) -> tuple[Paths | None, str]:
    """On a board with no obstacle. None if it is proved impossible.

    Most published boards have a strict solution, and on the others that search soon fails, so it
    leads. Only on a very large board, where a formula is slow to build, does the router go first.
    """
    if board.rules == "strict":
        return _race([_Entrant(_exact(board, budget))], budget)
    fills = board.rules == "fill"
    building = _SECONDS_A_CELL * len(board.graph.cells)
    entrants = [
        _Entrant(_strict(board, budget), spent=max(building - 0.3, 0), share=8),
        _Entrant(route(board, budget), "routing"),
        _Entrant(_taut(board, budget), spent=2 * building, share=1 if fills else 3),
    ]
    if fills:
        entrants.append(_Entrant(_exact(board, budget), spent=2 * building))
    return _race(entrants, budget)


def other_solution(board: Board, known: Paths, budget: Budget) -> Paths | None:
    """None if it is proved that there is none."""
    entrants = [_Entrant(_changed(board, budget, known))]
    if board.rules != "strict":
        # A solution with slack in it is quickly changed; one without is likely the only one.
        is_tight = keep_apart(board, known)
        entrants.insert(0 if is_tight else 1, _Entrant(_taut(board, budget, known)))
    return _race(entrants, budget)[0]
