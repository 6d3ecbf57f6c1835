"""From many boards, those whose scores rise most evenly.

Each level has a target on a straight line. Dynamic programming goes through the boards in order of
score, and keeps the best run of each length that ends in each grade and size.

>>> boards = [Candidate(score, grade=0, cells=9, number=0) for score in (0, 1, 2, 9, 11, 19, 20)]
>>> [board.score for board in Ramp(low=0, high=20, count=3).choose(boards)]
[0, 9, 20]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

# What spoils a rise. A level that is one step off its target costs 1.
_PLATEAU_COST = 6
_SMALLER_BOARD_COST = 3
_LOWER_GRADE_COST = 50
# A level is near enough to its target within this share of a step.
_NEAR = 0.4
_MODELS = 3
# A rise of more steps than this, from one level to the next, is a cliff.
_CLIFF = 2.2


class Candidate(NamedTuple):
    """What counts of a board here. Its grade is 0 for the easiest."""

    score: float
    grade: int
    cells: int
    number: int


class _Run(NamedTuple):
    cost: float
    last: Candidate
    before: "_Run | None"


def _jolt(earlier: Candidate, later: Candidate) -> int:
    """The cost of having one board follow another."""
    cost = 0
    if later.score == earlier.score:
        cost += _PLATEAU_COST
    if later.cells < earlier.cells:
        cost += _SMALLER_BOARD_COST
    if later.grade < earlier.grade:
        cost += _LOWER_GRADE_COST
    return cost


def _extended(shorter: Sequence[_Run], board: Candidate, miss: float) -> _Run:
    """The cheapest run that goes on to this board, which is so many steps off its target."""
    own_cost = miss * miss
    if not shorter:
        return _Run(own_cost, board, None)
    costs = [run.cost + _jolt(run.last, board) for run in shorter]
    least = min(costs)
    return _Run(least + own_cost, board, shorter[costs.index(least)])


@dataclass(frozen=True)
class Ramp:
    """So many levels, with targets from one score to another."""

    low: float
    high: float
    count: int

    @cached_property
    def _step(self) -> float:
        rise = self.high - self.low
        return rise / max(self.count - 1, 1) if rise else 1

    def _miss(self, level: int, board: Candidate) -> float:
        """In steps. Levels count from 0."""
        return abs((board.score - self.low) / self._step - level)

    def choose(self, boards: Sequence[Candidate]) -> list[Candidate]:
        """There must be enough of them."""
        spare = len(boards) - self.count
        ending_at: list[dict[tuple[int, int], _Run]] = [{} for _ in range(self.count)]
        for rank, board in enumerate(sorted(boards)):
            kind = (board.grade, board.cells)
            # It needs boards for all the levels before it and after it.
            levels = range(max(rank - spare, 0), min(rank + 1, self.count))
            for level in reversed(levels):  # so that it never follows itself
                shorter = list(ending_at[level - 1].values()) if level else []
                new = _extended(shorter, board, self._miss(level, board))
                rival = ending_at[level].get(kind)
                if not rival or new.cost < rival.cost:
                    ending_at[level][kind] = new
        run: _Run | None = min(ending_at[-1].values(), key=lambda whole: whole.cost)
        chosen = []
        while run:
            chosen.append(run.last)
            run = run.before
        return chosen[::-1]

    def rough_levels(self, chosen: Sequence[Candidate]) -> list[int]:
        """Those for which a better board is worth seeking, the farthest from its target first."""
        misses = [self._miss(level, board) for level, board in enumerate(chosen)]
        rough = {level for level, miss in enumerate(misses) if miss > _NEAR}
        for level, (earlier, later) in enumerate(pairwise(chosen)):
            if _jolt(earlier, later):
                rough |= {level, level + 1}
        return sorted(rough, key=lambda level: (-misses[level], level))

    def cliffs(self, chosen: Sequence[Candidate]) -> list[tuple[Candidate, Candidate]]:
        """The foot and the top of each. Scores are whole, so a step may be less than any rise."""
        steepest = _CLIFF * max(self._step, 1)
        return [(foot, top) for foot, top in pairwise(chosen) if top.score - foot.score > steepest]

    def models(self, level: int, chosen: Sequence[Candidate]) -> list[Candidate]:
        """The boards that a better one for this level would be like: those nearest its target."""
        return sorted(chosen, key=lambda board: self._miss(level, board))[:_MODELS]
