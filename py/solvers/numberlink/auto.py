"""The default method: the theorem where it applies, and SAT for all else.

Imports are local, so that a browser downloads numpy or python-sat only for a board that needs it.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from solvers.budget import Budget
from solvers.numberlink import rules
from solvers.numberlink.graph import Geometry
from solvers.numberlink.model import Board
from solvers.plugin import Finding, Job

# Up to the size of the apps' levels, a two-pair board may be one, with a solution its author meant.
_LEVEL_CELLS = 15 * 15
# With these, the paths cannot be joined under any rules.
_HOPELESS = ("T1", "T2", "L1")


def _works_with_empty_cells(board: Board, budget: Budget) -> bool:
    """Asked of the board with short gaps: its paths stretch to the real one."""
    from solvers.numberlink.method import can_join
    from solvers.numberlink.zigzag import method, thin

    small = thin.squeezed(method.box_of(board), 2)
    pairs = tuple((first, last) for first, last in small.pairs)
    return can_join(replace(board, geometry=Geometry(small.rows, small.cols), pairs=pairs), budget)


def _first_difference(one: list[Any], other: list[Any]) -> list[list[int]]:
    """Where two solutions, held as turns, first part ways in each path."""
    cells = []
    for mine, theirs in zip(one, other, strict=True):
        steps = zip(pairwise(mine), pairwise(theirs), strict=False)
        cells += next(([a[1], b[1]] for a, b in steps if a != b), [])
    return cells


def _zigzag(board: Board, job: Job) -> Iterator[Finding]:
    from solvers.numberlink.zigzag import method as zigzag

    box, budget = zigzag.box_of(board), job.budget
    finding = zigzag.finding_for(box, budget)
    if "reason" in finding:
        yield finding
        if finding["reason"]["code"] not in _HOPELESS and _works_with_empty_cells(board, budget):
            yield finding | {"works_under": ["classic"]}
        return
    open_question = {"unique": None} if job.unique else {}
    yield finding | open_question
    paths = finding["paths"]
    if board.rows * board.cols <= _LEVEL_CELLS:
        from solvers.numberlink import method

        if meant := method.strict_solution(board, budget):
            paths = method.cells_of(board, meant)
            finding = {"method": "sat", "paths": paths}
            yield finding | open_question
    if not job.unique:
        return
    if board.is_huge:
        second = next((it for it in zigzag.other_solutions(box, budget) if it != paths), None)
        if second:
            differing = _first_difference(paths, second)
            yield finding | {
                "paths": [*paths],
                "unique": False,
                "second": second,
                "differing": differing,
            }
        elif box.width == 1:  # a single line leaves no choice
            yield finding | {"unique": True}
        return
    from solvers.numberlink import method

    first = [rules.walk(board, path) for path in paths]
    for other in zigzag.other_solutions(box, budget):
        if (nodes := [rules.walk(board, path) for path in other]) != first:
            yield finding | method.with_second(board, first, nodes)
            return
    yield finding | method.settle_uniqueness(board, first, budget)


def solve(board: Board, job: Job) -> Iterator[Finding]:
    if board.is_zigzag:
        yield from _zigzag(board, job)
    else:
        from solvers.numberlink import method

        yield from ({"method": "sat"} | finding for finding in method.solve(board, job))
