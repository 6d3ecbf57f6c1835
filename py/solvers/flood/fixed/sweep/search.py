"""A sweep goes down the depths, and expands the best few positions of each.

It is a beam search that throws nothing away: what does not fit waits for the next sweep. So early
sweeps find short answers, no position is expanded twice, the lowest depth + estimate among the
waiting is a proved bound, and the answer is optimal once that bound reaches it.
Time and memory are exponential at worst.

>>> from solvers.flood.model import from_document
>>> start = Territory(from_document({"grid": [[9, 1, 2, 1, 2]]}).regions)
>>> search = Search(Workspace(start, Budget()), best=5, bound=1)
>>> list(search.sweep(width=10)), search.bound
([[1, 2]], 2)
"""

import sys
from collections.abc import Iterator
from math import gcd, inf

import numpy as np
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.flood.board import Territory
from solvers.flood.fixed.sweep.batch import Batch
from solvers.flood.fixed.sweep.bits import round_up
from solvers.flood.fixed.sweep.layer import Layer, Positions
from solvers.flood.fixed.sweep.pairs import Pairs
from solvers.flood.fixed.sweep.tables import Tables

# The width of a sweep that leaves no position waiting.
EVERY = sys.maxsize

# A sweep with at most so many rows in a layer, all positions together, is brief, and often the
# only one. The bounds on its way are not news.
_BRIEF_ROWS = 80_000
# A brief sweep needs only the best of its estimates exactly.
_EXACT_SHARE = 0.1
# Working arrays of about this size stay in the processor's cache.
_BATCH_BYTES = 3_000_000
_MOST_BATCH_WORDS = 16
# A batch that would be larger than this calls only some of the colours, and others follow.
_MOST_BATCH_BYTES = 40_000_000
# Links are batch * _LANES + lane, and no batch has this many lanes.
_LANES = 1 << 32
_START = -1
# Dominance needs up to 3 kB a row, and the first layers some more.
_RESERVED_BYTES_A_ROW = 4000
# Beside each position are its estimate and its link.
_BYTES_BESIDE = 12
# Filling deeper bays than this spares few more positions, and makes more false wins.
_DEEPEST_BAY = 3

# A search pauses after a depth, with the paid colours of a better answer if it found one.
Steps = Iterator[list[int] | None]


class Workspace:
    """What all the searches of one board share."""

    def __init__(self, settled: Territory, budget: Budget) -> None:
        self.regions = settled.regions
        self.budget = budget
        self.tables = Tables(settled.regions, settled.hidden, budget)
        self.pairs = Pairs(self.tables, settled, budget)
        # The bytes that the searches hold. Each keeps its own part of this up to date.
        self.searches_bytes = 0

    def held(self) -> int:
        """In bytes."""
        return self.searches_bytes + self.pairs.bytes


class Search:
    """Looks for an answer with fewer than `best` paid moves, knowing that `bound` are needed.

    With `calls_a_step` it fills bays, a step deep for every so many moves that are left. Its
    bound is still proved then, but its answers may not be real.
    """

    def __init__(self, space: Workspace, best: int, bound: int, calls_a_step: float = inf) -> None:
        tables = space.tables
        budget = space.budget
        self._space = space
        self._tables = tables
        self._budget = budget
        self.best = best
        self.bound = bound
        self._calls_a_step = calls_a_step
        colors = range(len(tables.palette))
        at_once = min(max(_MOST_BATCH_BYTES // tables.bytes_per_word(), 1), len(colors))
        self._color_groups = [colors[at : at + at_once] for at in colors[::at_once]]
        batch_bytes = at_once * tables.bytes_per_word()
        self._batch_size = 64 * min(max(_BATCH_BYTES // batch_bytes, 1), _MOST_BATCH_WORDS)
        self._position_bytes = tables.width + _BYTES_BESIDE
        self.bytes = 0
        # Packing doubles a batch.
        self._hold(2 * batch_bytes + _RESERVED_BYTES_A_ROW * tables.rows)
        # For each batch: its parents' links, its stride, and the colours that it called.
        self._batches: list[tuple[NDArray[np.int64], int, range]] = []
        self._batch = Batch(tables, 64, self._color_groups[0], budget)
        self.expanded = 0
        self._is_brief = False

        self._layers = [Layer(tables, tables.quiet)]
        first = Positions(tables.start, np.array([bound], np.int32), np.array([_START], np.int64))
        self._layers[0].add(first)

    def _hold(self, added_bytes: int) -> None:
        self.bytes += added_bytes
        self._space.searches_bytes += added_bytes

    def sweep(self, width: int) -> Steps:
        self._is_brief = width * self._tables.rows <= _BRIEF_ROWS
        for depth, layer in enumerate(self._layers):  # the list grows as the sweep goes
            if layer.least is None or depth + layer.least >= self.best:
                continue
            before = layer.count
            parents = layer.take(width, self.best - depth, self._space.pairs, self._budget)
            self._hold((layer.count - before) * self._position_bytes)
            winner = self._expand_all(parents, depth, width)
            if winner is not None:
                paid = self._trace_back(winner)
                self.best = len(paid)
                self._raise_bound()
                yield paid
            elif not self._is_brief:
                self._raise_bound()
                yield None
        self._raise_bound()

    def _raise_bound(self) -> None:
        layers = enumerate(self._layers)
        waiting = [depth + layer.least for depth, layer in layers if layer.least is not None]
        self.bound = max(self.bound, min([self.best, *waiting]))

    def _expand_all(self, parents: Positions, depth: int, width: int) -> int | None:
        starts = range(0, len(parents.links), self._batch_size)
        # In a new layer, each batch has its share of the width as room for children.
        batches = max(len(starts) * len(self._color_groups), 1)
        is_new = depth + 1 == len(self._layers)
        room = width // batches if is_new and width != EVERY else 0
        for at in starts:
            some = parents.part(slice(at, at + self._batch_size))
            self.expanded += len(some.links)
            for called in self._color_groups:
                winner = self._expand(some, called, depth, room)
                if winner is not None:
                    return winner
        return None

    def _expand(self, parents: Positions, called: range, depth: int, room: int) -> int | None:
        """Queue the children that could still do better. Return a winner's link, if any."""
        self._budget.check(self._space.held())
        batch = self._batch_for(len(parents.links), called)
        # The most paid moves that a child may spend, and still do better.
        left = self.best - depth - 2
        bay_depth = min(int(left / self._calls_a_step), _DEEPEST_BAY)
        batch.play(parents.hidden, self._layers[depth].quiet, bay_depth)
        first_link = len(self._batches) * _LANES
        self._batches.append((parents.links, batch.stride, called))
        lane = batch.winner()
        if lane is not None:
            return first_link + lane

        is_child = batch.is_child()
        # While there is room for every child, estimates would decide nothing.
        if batch.quiet > 1 and np.count_nonzero(is_child) <= room:
            # A move lowers the true distance by at most one.
            inherited = max(parents.least() - 1, batch.quiet)
            estimates = np.int32(inherited).repeat(len(is_child))
        else:
            estimates = batch.estimate(_EXACT_SHARE if self._is_brief else 1)
        hopeful = (is_child & (estimates <= left)).nonzero()[0]

        if depth + 1 == len(self._layers):
            self._layers.append(Layer(self._tables, batch.quiet))
        below = self._layers[depth + 1]
        below.quiet = min(below.quiet, batch.quiet)
        if len(hopeful):
            links = hopeful + np.int64(first_link)
            below.add(Positions(batch.pack().take(hopeful, 0), estimates[hopeful], links))
            self._hold(len(hopeful) * self._position_bytes)
        return None

    def _batch_for(self, parents: int, called: range) -> Batch:
        """The last batch again, if it has the right size."""
        # The least stride for which the lanes of all colours together fill whole words.
        stride = round_up(parents, 64 // gcd(len(called), 8))
        if stride != self._batch.stride or called != self._batch.called:
            self._batch = Batch(self._tables, stride, called, self._budget)
        return self._batch

    def _trace_back(self, link: int) -> list[int]:
        paid = []
        while link != _START:
            number, lane = divmod(link, _LANES)
            parents, stride, called = self._batches[number]
            color, parent = divmod(lane, stride)
            paid.append(self._tables.palette[called[color]])
            link = int(parents[parent])
        return paid[::-1]
