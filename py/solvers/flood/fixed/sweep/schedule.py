"""Ever wider sweeps, which find the short games, in turns with the ladder, which proves them.

The ladder starts only if two sweeps leave a wide *gap* between answer and bound. The turns go by
positions expanded, and the clock only cuts the last sweeps down to size.

>>> from solvers.flood.model import from_document
>>> start = Territory(from_document({"grid": [[9, 1, 2, 1, 2]]}).regions)
>>> list(Schedule(start, best=5, bound=1, budget=Budget()).gains())
[Gain(paid=[1, 2], bound=2, expanded=2)]
"""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.flood.board import Territory
from solvers.flood.fixed.sweep.ladder import Ladder
from solvers.flood.fixed.sweep.search import Search, Steps, Workspace

# A sweep is at most so many times wider than the last.
_GROWTH = 8
# It is sized to take no more than these shares of the time and the memory that are left.
_TIME_SHARE = 0.7
_MEMORY_SHARE = 0.5
_NARROWEST = 64
# The first sweep has about this many rows in a layer, all positions together.
_FIRST_ROWS = 100_000
# Up to this width, a sweep over a small board costs hardly more than a narrow one.
_WIDEST_FIRST = 216
# Sweeps close a narrower gap than this sooner than a ladder that has to start afresh.
_WIDE_GAP = 3
# For each position that the sweeps expand, the ladder gets so many, divided by the square of the
# gap times the colours. The less that is, the likelier that only a proof is missing.
_LADDERS_SHARE = 3600


class Gain(NamedTuple):
    # The paid colours of a better answer, if one was just found.
    paid: list[int] | None
    bound: int
    expanded: int


class Schedule:
    """Looks for an answer with fewer than `best` paid moves, knowing that `bound` are needed."""

    def __init__(self, settled: Territory, best: int, bound: int, budget: Budget) -> None:
        self._space = Workspace(settled, budget)
        # It holds the best length and bound, whoever found them.
        self._search = Search(self._space, best, bound)
        self._ladder: Ladder | None = None

    def gains(self) -> Iterator[Gain]:
        """Each better answer or bound, until the two meet."""
        search = self._search
        told = search.bound
        for paid in self._steps():
            if paid is not None or search.bound > told:
                told = search.bound
                climbed = self._ladder.expanded if self._ladder else 0
                yield Gain(paid, told, search.expanded + climbed)
            if self._gap() <= 0:
                return

    def _gap(self) -> int:
        return self._search.best - self._search.bound

    def _steps(self) -> Steps:
        space = self._space
        width = min(max(_FIRST_ROWS // space.tables.rows, _NARROWEST), _WIDEST_FIRST)
        is_first = True
        while True:
            began = space.budget.elapsed()
            held = space.held()
            yield from self._search.sweep(width)
            yield None
            seconds = space.budget.elapsed() - began
            added_bytes = space.held() - held
            if not (is_first or self._ladder) and self._gap() >= _WIDE_GAP:
                self._ladder = Ladder(space, self._search.bound)
            if self._ladder:
                yield from self._turn_of(self._ladder)
            is_first = False
            width = self._next_width(width, seconds, added_bytes)

    def _turn_of(self, ladder: Ladder) -> Steps:
        search = self._search
        for paid in ladder.steps:
            search.bound = max(search.bound, ladder.bound)
            if paid is not None:
                search.best = len(paid)
            yield paid
            doubt = self._gap() * len(self._space.tables.palette)
            if ladder.expanded * doubt**2 > _LADDERS_SHARE * search.expanded:
                return

    def _next_width(self, width: int, seconds: float, added_bytes: int) -> int:
        """From what the last sweep took. One that is cut off finds nothing, so it has to fit."""
        budget = self._space.budget
        in_time = _TIME_SHARE * budget.remaining() / max(seconds, 1e-6)
        in_memory = _MEMORY_SHARE * (budget.memory - self._space.held()) / max(added_bytes, 1)
        return max(int(width * min(_GROWTH, in_time, in_memory)), _NARROWEST)
