"""Every solution of a board, one after another.

The first two come from the races that `solve` runs, which are far quicker at finding one and at
proving it the only one. Then a single SAT solver forbids each that it finds, until none is left.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 3, "cols": 4, "pairs": [[[0, 0], [2, 3]]]})
>>> len(list(every_solution(board, Budget())))
4
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import TypedDict

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Places
from solvers.core.errors import InputError
from solvers.core.findings import Solved
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import MAX_CELLS, Board
from solvers.numberlink.solving import obstacles
from solvers.numberlink.solving.quick import quick_solution
from solvers.numberlink.solving.race import changes, first_solution, other_solution
from solvers.numberlink.solving.uniqueness import differing

# The page steps through so many, and waits so long for them.
_MOST_SHOWN = 10
_PAGE_SECONDS = 5.0


class _Shown(TypedDict):
    paths: list[Places]
    # The cells at which it differs from the first.
    differing: Places


class _Several(TypedDict):
    solutions: list[_Shown]
    # Whether there are others; None if time ran out.
    more: bool | None
    text: str


def _require_listable(board: Board) -> None:
    if board.is_huge:
        raise InputError(f"Solutions are listed for boards of up to {MAX_CELLS:,} cells.")


def _first(board: Board, budget: Budget) -> Paths | None:
    if board.is_zigzag:
        from solvers.numberlink.zigzag.method import first_finding  # needs numpy

        finding = first_finding(board, budget)
        return rules.walk_all(board, finding.solution) if isinstance(finding, Solved) else None
    paths = quick_solution(board, budget)
    if not paths and not obstacles.find(board):
        paths, _ = first_solution(board, budget)
    return paths


def _besides(board: Board, budget: Budget, known: Sequence[Paths]) -> Iterator[Paths]:
    """The solutions that are not among the `known`."""
    found = list(known)
    if not found:
        first = _first(board, budget)
        if not first:
            return
        found.append(first)
        yield first
    if len(found) == 1:
        second = other_solution(board, found[0], budget)
        if not second:
            return
        found.append(second)
        yield second
    yield from filter(None, changes(board, budget, found))


def every_solution(board: Board, budget: Budget) -> Iterator[list[Places]]:
    _require_listable(board)
    return map(board.as_paths, _besides(board, budget, []))


def _walked(board: Board, solutions: Iterable[list[Places]]) -> list[Paths]:
    """Checked, and each once."""
    distinct = []
    for solution in solutions:
        rules.check(board, solution)
        paths = rules.walk_all(board, solution)
        if paths not in distinct:
            distinct.append(paths)
    return distinct


def _tally(number: int, more: bool | None) -> str:
    if more:
        return f"More than {number} solutions"
    if more is None:
        return f"{number} found so far; there may be more"
    return f"Exactly {count(number, 'solution')}, proved"


def for_page(board: Board, known: Sequence[list[Places]] = ()) -> _Several:
    """The first few solutions. Those that the page has shown already are `known`, and lead."""
    _require_listable(board)
    leading = _walked(board, known)
    every = chain(leading, _besides(board, Budget(_PAGE_SECONDS), leading))
    found = []
    more = None
    with suppress(BudgetSpentError):
        for paths in islice(every, _MOST_SHOWN):
            rules.check(board, board.as_paths(paths))
            found.append(paths)
        more = any(every)
    shown = [
        _Shown(paths=board.as_paths(paths), differing=differing(board, found[0], paths))
        for paths in found
    ]
    return {"solutions": shown, "more": more, "text": _tally(len(found), more)}
