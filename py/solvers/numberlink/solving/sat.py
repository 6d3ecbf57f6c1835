"""The method `sat`: any board, under any of the three rule sets.

python-sat is imported only when it is needed: most boards are solved in less time than that takes.
"""

from solvers.core.budget import Budget
from solvers.core.documents import Places
from solvers.core.errors import InputError
from solvers.core.findings import Findings, Second, Solved, Unique, Work
from solvers.core.plugin import Job
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import MAX_CELLS, Board
from solvers.numberlink.setting import design
from solvers.numberlink.solving import obstacles, uniqueness
from solvers.numberlink.solving.quick import quick_solution


def settle_uniqueness(board: Board, paths: Paths, budget: Budget) -> Unique | Second[list[Places]]:
    from solvers.numberlink.solving.race import other_solution

    return uniqueness.finding(board, paths, other_solution(board, paths, budget))


def _at_hand(board: Board, job: Job) -> tuple[Paths | None, str]:
    """A solution that comes with the job or takes only a moment, if any; and its method."""
    designed = design.finished(board, job.design, job.budget)
    if designed:
        return designed, "design"
    if job.earlier:
        return rules.walk_all(board, job.earlier), "earlier"
    return quick_solution(board, job.budget), "backtracking"


def solve(board: Board, job: Job) -> Findings[list[Places]]:
    if board.is_huge:
        raise InputError(f"The method sat takes boards of up to {MAX_CELLS:,} cells.")
    yield Work({"method": "sat"})
    job.budget.check()
    paths, method = _at_hand(board, job)
    if not paths:
        from solvers.numberlink.solving import blame
        from solvers.numberlink.solving.race import first_solution

        obstacle = obstacles.find(board)
        if not obstacle:
            paths, method = first_solution(board, job.budget)
        if not paths:
            yield from blame.refutations(board, obstacle, job.budget)
            return
    yield Solved(board.as_paths(paths)), Work({"method": method})
    if job.unique:
        yield settle_uniqueness(board, paths, job.budget)
