"""The positions of one depth: those that wait their turn, and those already expanded."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.flood.fixed.sweep.bits import Indices, Packed
from solvers.flood.fixed.sweep.dominance import unbeaten
from solvers.flood.fixed.sweep.pairs import Pairs
from solvers.flood.fixed.sweep.tables import Tables

# Below this many positions, looking for beaten ones costs more than expanding them.
_FEW = 32


class Positions(NamedTuple):
    """Parallel arrays. A link tells the search which lane of which batch made the position."""

    hidden: Packed
    estimates: NDArray[np.int32]
    links: NDArray[np.int64]

    def least(self) -> int:
        return int(self.estimates[self.estimates.argmin()])  # quicker to start than `min`

    def part(self, run: slice) -> "Positions":
        return Positions(self.hidden[run], self.estimates[run], self.links[run])

    def pick(self, which: Indices) -> "Positions":
        return Positions(
            self.hidden.take(which, 0, None, "clip"), self.estimates[which], self.links[which]
        )


class Layer:
    def __init__(self, tables: Tables, quiet: int) -> None:
        self._tables = tables
        self._waiting: list[Positions] = []
        self._expanded: list[Packed] = []
        # The least of the batches that fed this layer; see Batch.
        self.quiet = quiet
        # The lowest estimate among the waiting, or None if nothing waits.
        self.least: int | None = None
        # How many positions it holds, waiting or expanded.
        self.count = 0

    def add(self, positions: Positions) -> None:
        if len(positions.links):
            self._waiting.append(positions)
            self.count += len(positions.links)
            least = positions.least()
            self.least = least if self.least is None else min(least, self.least)

    def _remove_waiting(self) -> Positions:
        parts = self._waiting
        self._waiting = []
        self.least = None
        pool = parts[0]
        if len(parts) > 1:
            pool = Positions(*map(np.concatenate, zip(*parts, strict=True)))
        self.count -= len(pool.links)
        return pool

    def take(self, width: int, limit: int, pairs: Pairs, budget: Budget) -> Positions:
        """Remove the `width` best, and return those of them worth expanding.

        Positions whose estimate reaches `limit` can improve nothing, and are dropped for good.
        """
        pool = self._remove_waiting()
        order = (pool.estimates < limit).nonzero()[0]
        if len(order) > min(_FEW, width):
            ranks = self._tables.rank(pool.hidden, pool.estimates)
            order = order[ranks[order].argsort(kind="stable")]
            if len(order) > width:
                self.add(pool.pick(order[width:]))
                order = order[:width]
            order = order[unbeaten(pool.hidden.take(order, 0), self._expanded, budget)]
            order = pairs.sift(pool.hidden, order, limit - 1)
        chosen = pool.pick(order)
        self._expanded.append(chosen.hidden)
        self.count += len(order)
        return chosen
