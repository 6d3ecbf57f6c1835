"""The method `zigzag`: decide by the theorem, and build the paths.

>>> decide(Box(3, 3, ((0, 0), (0, 1))), UNLIMITED)["code"]
'P'
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Places, Reason
from solvers.core.errors import InputError
from solvers.core.findings import Findings, Refuted, Second, Solved, Unique
from solvers.core.plugin import Job
from solvers.numberlink import rules
from solvers.numberlink.model import Board
from solvers.numberlink.solving import uniqueness
from solvers.numberlink.zigzag import catalogue, patterns, thin
from solvers.numberlink.zigzag.box import Box
from solvers.numberlink.zigzag.construct import construct
from solvers.numberlink.zigzag.paths import Path, listed, transposed

WHY_THIN = (
    "The plug DP followed every way for two paths to fill this narrow board, line by line, "
    "and none joins both pairs."
)
_MIRRORED: Reason = {
    "code": "mirror",
    "text": "Built on a mirror image of the board, and turned back, the paths come out like this. "
    "They part from the first solution at the marked cells.",
}


def box_of(board: Board) -> Box:
    if not board.is_zigzag:
        raise InputError("Zig-Zag takes one or two pairs on a plain rectangle, under fill rules.")
    return Box(board.rows, board.cols, tuple(end for pair in board.pairs for end in pair))


def reason_of(hit: catalogue.Hit) -> Reason:
    cells = [list(cell) for cell in hit.cells]
    reason = {"code": hit.code, "text": patterns.WHY[hit.code], "cells": cells}
    return cast(Reason, {**reason, **(hit.routes or {})})


def decide(box: Box, budget: Budget) -> list[Path] | Reason:
    """The paths, or the reason why there are none."""
    cells = [list(end) for end in box.ends]
    if box.has_one_pair:
        code = thin.obstacle(box)
        if code:
            return {"code": code, "text": thin.WHY_NO_PATH[code], "cells": cells}
        return thin.hamiltonian_path(box, budget)
    hit = catalogue.first_hit(box)
    if hit:
        return reason_of(hit)
    if not box.is_thin:
        return construct(box, budget)
    return thin.solve(box, budget) or {"code": "DP", "text": WHY_THIN, "cells": cells}


def first_finding(board: Board, budget: Budget) -> Solved[list[Places]] | Refuted:
    outcome = decide(box_of(board), budget)
    # Once built, a solution is given, however late. Only a second one may be dropped.
    return Solved(listed(outcome, UNLIMITED)) if isinstance(outcome, list) else Refuted(outcome)


def other_solutions(box: Box, budget: Budget, turns: int = 0) -> Iterator[list[list[list[int]]]]:
    """Solutions built from mirror images of a solvable box. They nearly always differ.

    `turns` is the size of the first solution, which is kept and checked beside each.
    """
    # A sign of -1 turns the box half round, and an axis of 1 transposes it.
    for axis, sign in ((0, -1), (1, 1), (1, -1)):
        far = (box.rows - 1, box.cols - 1) if sign < 0 else (0, 0)
        ends = tuple((far[0] + sign * row, far[1] + sign * col) for row, col in box.ends)
        paths = decide(box._replace(ends=ends).turned(axis), budget)
        if isinstance(paths, list):
            paths = transposed(paths) if axis else paths
            yield listed([points * sign + far for points in paths], budget, turns)


def _first_difference(one: list[Places], other: list[Places]) -> list[list[int]]:
    """Where two solutions, held as turns, first part ways in each path."""
    cells = []
    for mine, theirs in zip(one, other, strict=True):
        for my_run, their_run in zip(pairwise(mine), pairwise(theirs), strict=False):
            if my_run != their_run:
                cells += [my_run[1], their_run[1]]
                break
    return cells


def settle_uniqueness(board: Board, paths: list[Places], budget: Budget) -> Findings[list[Places]]:
    """By a mirror image if that differs, or else, on a board that is not huge, by SAT."""
    box = box_of(board)
    if board.is_huge:
        others = other_solutions(box, budget, sum(map(len, paths)))
        second = next((other for other in others if other != paths), None)
        if second:
            yield Second(second, _first_difference(paths, second), _MIRRORED)
        elif box.width == 1:
            yield Unique({"code": "line", "text": "A single line of cells leaves no choice."})
        return
    first = rules.walk_all(board, paths)
    for other in other_solutions(box, budget):
        nodes = rules.walk_all(board, other)
        if nodes != first:
            yield uniqueness.finding(board, first, nodes, _MIRRORED)
            return
    from solvers.numberlink.solving.sat import settle_uniqueness as by_search  # needs python-sat

    yield by_search(board, first, budget)


def solve(board: Board, job: Job) -> Findings[list[Places]]:
    found = first_finding(board, job.budget)
    yield found
    if job.unique and isinstance(found, Solved):
        yield from settle_uniqueness(board, found.solution, job.budget)
