"""Which of a player's pipes are part of a solution, and which stretches have to go.

As much as can be is kept: whole pipes first, the longest before the others, and then of each other
pipe the steps from its ends. All that is kept lies in one solution, and no step could be added.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise, takewhile

from solvers.core.budget import Budget, BudgetSpentError, GaveUpError
from solvers.numberlink import obstacles, rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import Edge, edges_of
from solvers.numberlink.model import Board
from solvers.numberlink.racing import first_solution, other_solution
from solvers.numberlink.searches import ASIDE, Search


def _both_ways(paths: Paths) -> set[Edge]:
    return {step for a, b in edges_of(paths) for step in ((a, b), (b, a))}


@dataclass(frozen=True)
class Judgement:
    pipes: Paths
    # For each pipe: "right"; "wrong", if no solution has it; "clash", if one has, but none with
    # the right pipes; or "unknown", if time ran out.
    verdicts: list[str]
    # A checked solution with all the steps that are kept. Those are listed in their pipes' order.
    solution: Paths
    steps: frozenset[Edge]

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


class _Solutions(ExitStack):
    """Finds a solution with given steps: among those seen, and else by search."""

    def __init__(self, board: Board, budget: Budget) -> None:
        super().__init__()
        self._board, self._budget = board, budget
        self._seen: list[tuple[Paths, set[Edge]]] = []
        self.has_all = False

    def add(self, paths: Paths | None) -> Paths | None:
        if paths:
            rules.check(self._board, self._board.as_paths(paths))
            self._seen.append((paths, _both_ways(paths)))
        return paths

    @cached_property
    def _strict(self) -> Search:
        return self.enter_context(Search(replace(self._board, rules="strict"), self._budget))

    @cached_property
    def _exact(self) -> Search:
        if self._board.rules == "strict":
            return self._strict
        return self.enter_context(Search(self._board, self._budget))

    def seen(self, steps: Sequence[Edge]) -> Paths | None:
        return next((paths for paths, own in self._seen if own.issuperset(steps)), None)

    def meant(self, steps: Sequence[Edge]) -> Paths | None:
        """A strict one, as a level's author meant it, if one turns up soon."""
        with suppress(GaveUpError):
            return self.add(self._strict.find(ASIDE // 10, steps))
        return None

    def first(self) -> Paths | None:
        if self._board.rules == "strict":
            return self.add(self._exact.find())
        return self.add(first_solution(self._board, self._budget)[0])

    def keeping(self, steps: Sequence[Edge]) -> Paths | None:
        """None if it is proved that there is none."""
        if (paths := self.seen(steps)) or self.has_all:
            return paths
        return self.meant(steps) or self.add(self._exact.find(keeping=steps))


def _runs_inward(board: Board, pipe: list[int]) -> Iterator[list[Edge]]:
    """The runs of steps to try, each up to its first wrong one.

    Past a wrong step a pipe may follow the path of another colour, so only what hangs on an end is
    kept. A pipe on no end has no colour, and each of its steps stands alone.
    """
    steps = list(pairwise(pipe))
    runs = [run for tip, run in ((pipe[0], steps), (pipe[-1], steps[::-1])) if tip in board.pair_at]
    return iter(runs or ([step] for step in steps))


def judge(
    board: Board, pipes: Paths, budget: Budget, known: Paths | None = None, is_unique: bool = False
) -> Judgement | None:
    """None if the board has no solution. One may be `known` already, and be proved the only one.

    Raises BudgetSpentError only if no solution is found in time. After that, the less time there
    is, the less may be kept.
    """
    with _Solutions(board, budget) as solutions:
        drawn = edges_of(pipes)
        if not solutions.add(known) and obstacles.find(board):
            return None
        if not (solution := known or solutions.meant(drawn) or solutions.first()):
            return None
        solutions.has_all = is_unique
        verdicts = ["unknown"] * len(pipes)
        longest_first = sorted(range(len(pipes)), key=lambda at: -len(pipes[at]))
        kept: list[Edge] = []

        def keep(steps: list[Edge]) -> bool:
            nonlocal solution
            if found := solutions.keeping(kept + steps):
                solution = found
                kept.extend(steps)
            return bool(found)

        if not (is_unique or solutions.seen(drawn)):
            # Most boards have one solution, and one proof of that serves for every pipe.
            with suppress(BudgetSpentError):
                other = other_solution(board, solution, Budget(budget.remaining() / 2))
                solutions.has_all = not solutions.add(other)
        with suppress(BudgetSpentError):
            if not keep(drawn):
                for at in longest_first:
                    steps = edges_of([pipes[at]])
                    if not keep(steps):
                        verdicts[at] = "clash" if solutions.keeping(steps) else "wrong"
            for at in (at for at in longest_first if verdicts[at] != "unknown"):
                for run in _runs_inward(board, pipes[at]):
                    all(keep([step]) for step in run)
    # What the solution has is right, whether or not there was time to ask about it.
    has = _both_ways(solution).__contains__
    for at, pipe in enumerate(pipes):
        kept += (step for run in _runs_inward(board, pipe) for step in takewhile(has, run))
        verdicts[at] = "right" if all(map(has, pairwise(pipe))) else verdicts[at]
    return Judgement(pipes, verdicts, solution, frozenset(kept))
