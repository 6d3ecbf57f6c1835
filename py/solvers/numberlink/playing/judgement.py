"""Which of a player's pipes are part of a solution, and which stretches have to go.

As much as can be is kept: whole pipes first, the longest before the others, and then of each other
pipe the steps from its ends. All that is kept lies in one solution, and no step could be added.
It costs at most a search for each pipe, and one for each step of a faulty pipe; but on a board with
one solution, only the search for that and the proof that there is no other. Each question is put to
trial and error before it is put to SAT.

>>> from solvers.numberlink.graph import Geometry
>>> board = Board(Geometry(2, 3), (((0, 0), (1, 0)),), "fill")
>>> judged = judge(board, [[0, 1, 4]], Budget())
>>> judged.verdicts, judged.stretches([0, 1, 4])
(['wrong'], [[1, 4]])
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from solvers.core.budget import Budget, BudgetSpentError, GaveUpError
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving import obstacles
from solvers.numberlink.solving.completion import Completer
from solvers.numberlink.solving.linkage import Edge, both_ways, edges_of

# Of the time that is left, for each question: one that is hard must not starve the others.
_SHARE = 1 / 3
# The verdicts of pipes that cannot stay as they are.
FAULTY = ("wrong", "clash")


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
        runs = []
        for is_kept, steps in groupby(pairwise(pipe), key=lambda step: step in self.steps):
            if is_kept == kept:
                tails, heads = zip(*steps, strict=True)
                runs.append([tails[0], *heads])
        return runs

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
    runs = []
    if pipe[0] in board.pair_at:
        runs.append(steps)
    if pipe[-1] in board.pair_at:
        runs.append(steps[::-1])
    return runs or [[step] for step in steps]


def _share(budget: Budget) -> Budget:
    return Budget(_SHARE * budget.remaining())


class _Judge:
    """It starts from one solution, and keeps more and more of the pipes."""

    def __init__(self, board: Board, completer: Completer, solution: Paths, budget: Budget) -> None:
        self._board = board
        self._completer = completer
        self._budget = budget
        self._solution = solution
        self._kept: list[Edge] = []
        self._is_exact = True
        self._has_looked = False

    def _look_for_another(self) -> None:
        """Most boards have one solution, and one proof of that serves for every pipe."""
        from solvers.numberlink.solving.race import other_solution  # needs python-sat

        self._has_looked = True
        with suppress(BudgetSpentError):
            other = other_solution(self._board, self._solution, _share(self._budget))
            self._completer.add(other)
            self._completer.has_all = not other

    def _keeping(self, steps: list[Edge]) -> Paths | None:
        with suppress(GaveUpError):
            return self._completer.without_sat(steps, self._budget)
        if not self._has_looked:
            self._look_for_another()
        return self._completer.keeping(steps, _share(self._budget))

    def _keep(self, steps: list[Edge]) -> bool:
        """Add the steps to those that are kept, if some solution has them all."""
        more = list(dict.fromkeys(self._kept + steps))
        solution = self._keeping(more)
        if not solution:
            return False
        self._solution = solution
        self._kept = more
        return True

    def _verdict(self, pipe: list[int]) -> str:
        steps = edges_of([pipe])
        with suppress(BudgetSpentError):
            if self._keep(steps):
                return "right"
            return "clash" if self._kept and self._keeping(steps) else "wrong"
        return "unknown"

    def _keep_the_start(self, run: list[Edge]) -> None:
        try:
            for step in run:
                if not self._keep([step]):
                    break
        except BudgetSpentError:
            self._is_exact = False

    def ask_about(self, pipes: Paths) -> list[str]:
        """Each pipe's verdict. Of the faulty ones, what can stay is kept too."""
        verdicts = ["unknown"] * len(pipes)
        longest_first = sorted(range(len(pipes)), key=lambda at: -len(pipes[at]))
        for at in longest_first:
            verdicts[at] = self._verdict(pipes[at])
        for at in longest_first:
            if verdicts[at] in FAULTY:
                for run in _runs_inward(self._board, pipes[at]):
                    self._keep_the_start(run)
        return verdicts

    def judgement(self, pipes: Paths, verdicts: list[str]) -> Judgement:
        """What the solution has is right, whether or not there was time to ask about it."""
        solved_steps = both_ways(self._solution)
        kept = set(self._kept)
        for pipe in pipes:
            for run in _runs_inward(self._board, pipe):
                kept.update(takewhile(lambda step: step in solved_steps, run))
        verdicts = [
            "right" if solved_steps.issuperset(pairwise(pipe)) else verdict
            for pipe, verdict in zip(pipes, verdicts, strict=True)
        ]
        return Judgement(pipes, verdicts, self._solution, frozenset(kept), self._is_exact)


def _keeping(completer: Completer, steps: list[Edge], budget: Budget) -> Paths | None:
    with suppress(GaveUpError):
        return completer.without_sat(steps, budget)
    return completer.keeping(steps, budget)


def _first_solution(completer: Completer, steps: list[Edge], budget: Budget) -> Paths | None:
    """One with all the steps if that is quickly found, and else any."""
    with suppress(BudgetSpentError):
        solution = _keeping(completer, steps, _share(budget))
        if solution:
            return solution
    return _keeping(completer, [], budget)


def judge(
    board: Board, pipes: Paths, budget: Budget, known: Paths | None = None, is_unique: bool = False
) -> Judgement | None:
    """None if the board has no solution. One may be `known` already, and be proved the only one.

    Raises BudgetSpentError only if no solution is found in time. After that, the less time there
    is, the less may be kept.
    """
    if not known and obstacles.find(board):
        return None
    steps = edges_of(pipes)
    with Completer(board) as completer:
        completer.add(known)
        completer.has_all = is_unique
        solution = _first_solution(completer, steps, budget)
        if not solution:
            return None
        with_every_pipe = completer.seen(steps)
        if with_every_pipe:
            verdicts = ["right"] * len(pipes)
            return Judgement(pipes, verdicts, with_every_pipe, frozenset(steps), is_exact=True)
        court = _Judge(board, completer, solution, budget)
        verdicts = court.ask_about(pipes)
    return court.judgement(pipes, verdicts)
