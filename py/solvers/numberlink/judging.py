"""Which of a player's pipes are part of a solution, and which stretches have to go.

As much as can be is kept: whole pipes first, the longest before the others, and then of each other
pipe the steps from its ends. All that is kept lies in one solution, and no step could be added.
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from solvers.core.budget import Budget, BudgetSpentError
from solvers.numberlink import obstacles
from solvers.numberlink.completing import Completer
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import Edge, both_ways, edges_of
from solvers.numberlink.model import Board
from solvers.numberlink.racing import other_solution

# Of the time that is left, for each question: one that is hard must not starve the others.
_SHARE = 1 / 3


@dataclass(frozen=True)
class Judgement:
    pipes: Paths
    # For each pipe: "right"; "wrong", if no solution has it; "clash", if one has, but none with
    # the right pipes; or "unknown", if time ran out.
    verdicts: list[str]
    # A checked solution with all the steps that are kept. Those are listed in their pipes' order.
    solution: Paths
    steps: frozenset[Edge]
    # Whether there was time to prove that no more of the faulty pipes could stay.
    is_exact: bool

    @property
    def is_right(self) -> bool:
        return all(verdict == "right" for verdict in self.verdicts)

    def _runs(self, pipe: list[int], *, kept: bool) -> Paths:
        groups = groupby(pairwise(pipe), self.steps.__contains__)
        runs = (list(steps) for is_kept, steps in groups if is_kept == kept)
        return [[run[0][0], *(node for _, node in run)] for run in runs]

    def stretches(self, pipe: list[int]) -> Paths:
        """What has to go of a pipe, each stretch with the nodes at which it parts from the rest."""
        return self._runs(pipe, kept=False)

    def kept(self, pipe: list[int]) -> Paths:
        """What is left of it then."""
        return self._runs(pipe, kept=True)


def _runs_inward(board: Board, pipe: list[int]) -> list[list[Edge]]:
    """The runs of steps to try, each up to its first wrong one.

    Past a wrong step a pipe may follow the path of another colour, so only what hangs on an end is
    kept. A pipe on no end has no colour, and each of its steps stands alone.
    """
    steps = list(pairwise(pipe))
    runs = [run for tip, run in ((pipe[0], steps), (pipe[-1], steps[::-1])) if tip in board.pair_at]
    return runs or [[step] for step in steps]


class _Judge:
    """It starts from one solution, and keeps more and more of the pipes."""

    def __init__(self, completer: Completer, solution: Paths, budget: Budget) -> None:
        self._completer, self._budget = completer, budget
        self.solution, self.is_exact = solution, True
        self.kept: list[Edge] = []

    def _keeping(self, steps: list[Edge]) -> Paths | None:
        return self._completer.keeping(steps, Budget(_SHARE * self._budget.remaining()))

    def keep(self, steps: list[Edge]) -> bool:
        more = list(dict.fromkeys(self.kept + steps))
        if found := self._keeping(more):
            self.solution, self.kept = found, more
        return bool(found)

    def verdict(self, pipe: list[int]) -> str:
        with suppress(BudgetSpentError):
            if self.keep(steps := edges_of([pipe])):
                return "right"
            return "clash" if self.kept and self._keeping(steps) else "wrong"
        return "unknown"

    def keep_the_start(self, run: list[Edge]) -> None:
        try:
            all(self.keep([step]) for step in run)
        except BudgetSpentError:
            self.is_exact = False


def judge(
    board: Board, pipes: Paths, budget: Budget, known: Paths | None = None, is_unique: bool = False
) -> Judgement | None:
    """None if the board has no solution. One may be `known` already, and be proved the only one.

    Raises BudgetSpentError only if no solution is found in time. After that, the less time there
    is, the less may be kept.
    """
    with Completer(board) as completer:
        if not completer.add(known) and obstacles.find(board):
            return None
        completer.has_all, solution = is_unique, known
        with suppress(BudgetSpentError):
            solution = (
                completer.keeping(edges_of(pipes), Budget(_SHARE * budget.remaining())) or known
            )
        if not (solution := solution or completer.keeping([], budget)):
            return None
        if not (is_unique or completer.seen(edges_of(pipes))):
            # Most boards have one solution, and one proof of that serves for every pipe.
            with suppress(BudgetSpentError):
                other = other_solution(board, solution, Budget(_SHARE * budget.remaining()))
                completer.has_all = not completer.add(other)
        court, verdicts = _Judge(completer, solution, budget), ["unknown"] * len(pipes)
        longest_first = sorted(range(len(pipes)), key=lambda at: -len(pipes[at]))
        for at in longest_first if not completer.seen(edges_of(pipes)) else ():
            verdicts[at] = court.verdict(pipes[at])
        for at in (at for at in longest_first if verdicts[at] in ("wrong", "clash")):
            for run in _runs_inward(board, pipes[at]):
                court.keep_the_start(run)
    # What the solution has is right, whether or not there was time to ask about it.
    has, kept = both_ways(court.solution).__contains__, court.kept
    for at, pipe in enumerate(pipes):
        kept += (step for run in _runs_inward(board, pipe) for step in takewhile(has, run))
        verdicts[at] = "right" if all(map(has, pairwise(pipe))) else verdicts[at]
    return Judgement(pipes, verdicts, court.solution, frozenset(kept), court.is_exact)
