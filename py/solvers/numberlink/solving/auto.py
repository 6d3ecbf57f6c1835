"""The default method: the theorem where it applies, and SAT for all else.

Imports are local, so that a browser downloads numpy or python-sat only for a board that needs it.
"""

from contextlib import suppress
from dataclasses import replace

from solvers.core.budget import Budget, GaveUpError
from solvers.core.documents import Places
from solvers.core.findings import Findings, Refuted, Solved, Work
from solvers.core.plugin import Job
from solvers.numberlink.graph import Geometry
from solvers.numberlink.model import Board
from solvers.numberlink.setting import design

# Up to the size of the apps' levels, a two-pair board may be one, with a solution its author meant.
_LEVEL_CELLS = 15 * 15
# With these, the paths cannot be joined under any rules.
_HOPELESS = ("T1", "T2", "L1")
# The lines that are left of each long gap, when a board is only asked whether its pairs can join.
_SHORT_GAP = 2


def _works_with_empty_cells(board: Board, budget: Budget) -> bool:
    """Asked briefly, of the board with short gaps: its paths stretch to the real one."""
    from solvers.numberlink.solving.search import ASIDE, join
    from solvers.numberlink.zigzag import method, thin

    small = thin.squeezed(method.box_of(board), _SHORT_GAP)
    pairs = tuple((first, last) for first, last in small.pairs)
    board = replace(board, geometry=Geometry(small.rows, small.cols), pairs=pairs)
    with suppress(GaveUpError):
        return join(board, range(len(pairs)), budget, ASIDE) is not None
    return False


def _zigzag(board: Board, job: Job) -> Findings[list[Places]]:
    from solvers.numberlink.zigzag import method as zigzag

    budget = job.budget
    found = zigzag.first_finding(board, budget)
    yield found, Work({"method": "zigzag"})
    if isinstance(found, Refuted):
        if found.reason["code"] not in _HOPELESS and _works_with_empty_cells(board, budget):
            yield replace(found, works_under=("classic",))
        return
    if board.rows * board.cols <= _LEVEL_CELLS:
        from solvers.numberlink.solving.search import strict_solution

        meant = strict_solution(board, budget)
        if meant:
            found = Solved(board.as_paths(meant))
            yield found, Work({"method": "sat"})
    if job.unique:
        yield from zigzag.settle_uniqueness(board, found.solution, budget)


def solve(board: Board, job: Job) -> Findings[list[Places]]:
    if board.is_zigzag:
        designed = design.finished(board, job.design, job.budget)
        if not designed:
            return _zigzag(board, job)
        # The theorem would build paths of its own, in place of a setter's.
        job = replace(job, design=board.as_paths(designed))
    from solvers.numberlink.solving import sat

    return sat.solve(board, job)
