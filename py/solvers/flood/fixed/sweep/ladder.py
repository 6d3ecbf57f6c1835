"""Proofs of one bound after another, by searches that give the player more than the rules do.

Most positions of a large board differ only in *bays*: hidden regions that the front has passed by,
and that later moves nearly always sweep up on their way. A *rung* fills the bays, so that far more
positions beat each other, and tries all games of just `bound` paid moves. Hiding less never makes
a game longer, so if none of them wins, then no real game does.

A rung costs about eight times the one below, so all those below the last add little.

>>> from solvers.core.budget import Budget
>>> from solvers.flood.board import Territory
>>> from solvers.flood.model import from_document
>>> start = Territory(from_document({"grid": [[9, 1, 2, 1, 2]]}).regions)
>>> ladder = Ladder(Workspace(start, Budget()), bound=1)
>>> list(filter(None, ladder.steps)), ladder.bound
([[1, 2]], 2)
"""

from collections.abc import Generator
from itertools import chain

from solvers.core.budget import BudgetSpentError
from solvers.flood.board import with_free_moves
from solvers.flood.fixed.sweep.search import EVERY, Search, Steps, Workspace

# Each step of a bay's depth needs this many moves left, times the colours. With fewer, false wins
# soon cost more than the filling saves.
_CALLS_A_STEP_A_COLOR = 0.6
# A first sweep finds most wins, real or false, before the rung has cost much. Its width is this
# times the square of the colours, since the more there are, the wider a sweep has to be.
_SCOUTING_WIDTH = 56


class Ladder:
    """Its `steps` end with an optimal answer, or when a rung does not fit in the memory."""

    def __init__(self, space: Workspace, bound: int) -> None:
        self._space = space
        self.bound = bound
        self.expanded = 0
        self.steps = self._climb()

    def _climb(self) -> Steps:
        calls_a_step = _CALLS_A_STEP_A_COLOR * len(self._space.tables.palette)
        try:
            while True:
                paid = yield from self._rung(calls_a_step)
                if paid is None:
                    self.bound += 1
                    yield None
                elif with_free_moves(self._space.regions, paid).border:
                    # That won only thanks to the filling, so the rung is tried again with less.
                    calls_a_step *= 2
                else:
                    yield paid
                    return
        except BudgetSpentError as spent:
            if spent.limit == "time":
                raise

    def _rung(self, calls_a_step: float) -> Generator[None, None, list[int] | None]:
        """Returns the paid colours of a game that wins once its bays are filled, if any does."""
        rung = Search(self._space, self.bound + 1, self.bound, calls_a_step)
        below = self.expanded
        scouting = rung.sweep(_SCOUTING_WIDTH * len(self._space.tables.palette) ** 2)
        try:
            for paid in chain(scouting, rung.sweep(EVERY)):
                self.expanded = below + rung.expanded
                if paid is not None:
                    return paid
                yield
            return None
        finally:
            self._space.searches_bytes -= rung.bytes
