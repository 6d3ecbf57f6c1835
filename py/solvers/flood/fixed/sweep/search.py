"""Sweeps down the depths, each wider than the last, until no position is left waiting.

A sweep is a beam search that throws nothing away: what does not fit waits for the next sweep.
So early sweeps find short answers, no position is expanded twice, the lowest depth + estimate
among the waiting is a proved bound, and the answer is optimal once that bound reaches it.
Time and memory are exponential at worst.

>>> from solvers.flood.model import from_document
>>> start = Territory(from_document({"grid": [[9, 1, 2, 1, 2]]}).regions)
>>> *_, (paid, bound, _) = Search(start, best=5, bound=1, budget=Budget()).run()
>>> paid, bound
([1, 2], 2)
"""

from collections.abc import Iterator
from math import gcd

import numpy as np
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.flood.board import Territory
from solvers.flood.fixed.sweep.batch import Batch
from solvers.flood.fixed.sweep.bits import round_up
from solvers.flood.fixed.sweep.layer import Layer, Positions
from solvers.flood.fixed.sweep.pairs import Pairs
from solvers.flood.fixed.sweep.tables import Tables

# A sweep is at most so many times wider than the last.
_GROWTH = 8
# It is sized to take no more than these shares of the time and the memory that are left.
_TIME_SHARE = 0.7
_MEMORY_SHARE = 0.5
_NARROWEST = 64
# The first sweep has about this many rows in a layer, all positions together.
_FIRST_ROWS = 100_000
# A sweep with at most so many is brief, and often the only one. The bounds on its way are not news.
_BRIEF_ROWS = 80_000
# A brief sweep needs only the best of its estimates exactly.
_EXACT_SHARE = 0.1
# Up to this width, a sweep over a small board costs hardly more than a narrow one.
_WIDEST_FIRST = 216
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


# The paid colours of a better answer if one was just found, the bound, and the positions expanded.
Gain = tuple[list[int] | None, int, int]


class Search:
    """Looks for an answer with fewer than `best` paid moves, knowing that `bound` are needed."""

    def __init__(self, settled: Territory, best: int, bound: int, budget: Budget) -> None:
        tables = Tables(settled.regions, settled.hidden, budget)
        self._tables = tables
        self._best = best
        self._bound = bound
        self._budget = budget
        colors = range(len(tables.palette))
        at_once = min(max(_MOST_BATCH_BYTES // tables.bytes_per_word(), 1), len(colors))
        self._color_groups = [colors[at : at + at_once] for at in colors[::at_once]]
        batch_bytes = at_once * tables.bytes_per_word()
        self._batch_size = 64 * min(max(_BATCH_BYTES // batch_bytes, 1), _MOST_BATCH_WORDS)
        # Packing doubles a batch.
        self._reserved = 2 * batch_bytes + _RESERVED_BYTES_A_ROW * tables.rows
        # For each batch: its parents' links, its stride, and the colours that it called.
        self._batches: list[tuple[NDArray[np.int64], int, range]] = []
        self._batch = Batch(tables, 64, self._color_groups[0], budget)
        self._pairs = Pairs(tables, settled, budget)
        self._expanded = 0
        self._is_brief = False

        self._layers = [Layer(tables, quiet=min(settled.regions.farthest.values()) - 1)]
        first = Positions(tables.start, np.array([bound], np.int32), np.array([_START], np.int64))
        self._layers[0].add(first)

    def run(self) -> Iterator[Gain]:
        width = min(max(_FIRST_ROWS // self._tables.rows, _NARROWEST), _WIDEST_FIRST)
        while self._bound < self._best:
            began = self._budget.elapsed()
            held = self._held()
            yield from self._sweep(width)
            width = self._next_width(width, self._budget.elapsed() - began, self._held() - held)

    def _next_width(self, width: int, seconds: float, added_bytes: int) -> int:
        """From what the last sweep took. One that is cut off finds nothing, so it has to fit."""
        in_time = _TIME_SHARE * self._budget.remaining() / max(seconds, 1e-6)
        in_memory = _MEMORY_SHARE * (self._budget.memory - self._held()) / max(added_bytes, 1)
        return max(int(width * min(_GROWTH, in_time, in_memory)), _NARROWEST)

    def _held(self) -> int:
        """In bytes."""
        positions = sum(layer.count for layer in self._layers)
        return self._reserved + self._pairs.bytes + positions * (self._tables.width + _BYTES_BESIDE)

    def _sweep(self, width: int) -> Iterator[Gain]:
        self._is_brief = width * self._tables.rows <= _BRIEF_ROWS
        for depth, layer in enumerate(self._layers):  # the list grows as the sweep goes
            if layer.least is None or depth + layer.least >= self._best:
                continue
            parents = layer.take(width, self._best - depth, self._pairs, self._budget)
            winner = self._expand_all(parents, depth, width)
            if winner is not None:
                paid = self._trace_back(winner)
                self._best = len(paid)
                yield from self._report(paid)
            elif not self._is_brief:
                yield from self._report(None)
        yield from self._report(None)

    def _report(self, paid: list[int] | None) -> Iterator[Gain]:
        layers = enumerate(self._layers)
        waiting = (depth + layer.least for depth, layer in layers if layer.least is not None)
        bound = min(self._best, min(waiting, default=self._best))
        if paid is not None or bound > self._bound:
            self._bound = max(bound, self._bound)
            yield paid, self._bound, self._expanded

    def _expand_all(self, parents: Positions, depth: int, width: int) -> int | None:
        starts = range(0, len(parents.links), self._batch_size)
        # In a new layer, each batch has its share of the width as room for children.
        batches = max(len(starts) * len(self._color_groups), 1)
        room = width // batches if depth + 1 == len(self._layers) else 0
        for at in starts:
            some = parents.part(slice(at, at + self._batch_size))
            self._expanded += len(some.links)
            for called in self._color_groups:
                winner = self._expand(some, called, depth, room)
                if winner is not None:
                    return winner
        return None

    def _expand(self, parents: Positions, called: range, depth: int, room: int) -> int | None:
        """Queue the children that could still do better. Return a winner's link, if any."""
        self._budget.check(self._held())
        batch = self._batch_for(len(parents.links), called)
        batch.play(parents.hidden, self._layers[depth].quiet)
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
        hopeful = (is_child & (estimates < self._best - depth - 1)).nonzero()[0]

        if depth + 1 == len(self._layers):
            self._layers.append(Layer(self._tables, batch.quiet))
        below = self._layers[depth + 1]
        below.quiet = min(below.quiet, batch.quiet)
        if len(hopeful):
            links = hopeful + np.int64(first_link)
            below.add(Positions(batch.pack().take(hopeful, 0), estimates[hopeful], links))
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
