"""A second lower bound, from the moves that it takes to touch two far regions.

Puchert's blind moves advance in every direction at once. Real moves towards two corners share a
call only where both ways need the same colour, and for two regions that can be tabulated exactly.
Picture two *walkers*, each on a touched region: a call lets those on its colour cross one border.
The tables take regions² × moves words.

From the middle of a line whose two arms need their colours in opposite orders, five paid moves are
too few, and the only position is dropped:

>>> from solvers.flood.model import from_document
>>> line = {"grid": [[3, 2, 1, 3, 2, 1, 9, 3, 2, 1, 3, 2, 1]], "start": [0, 6]}
>>> start = Territory(from_document(line).regions)
>>> tables = Tables(start.regions, start.hidden, Budget())
>>> pairs = Pairs(tables, start, Budget())
>>> pairs.build(moves=6)
>>> pairs.hopeless(tables.start, moves=5).tolist()
[True]
"""

from itertools import compress, cycle, islice

import numpy as np
from numpy import bitwise_and, bitwise_or

from solvers.core.budget import Budget
from solvers.flood.board import Territory
from solvers.flood.fixed.sweep.bits import ALL, Indices, Mask, Packed, Sliced, lanes, slice_sets
from solvers.flood.fixed.sweep.tables import Spreader, Tables
from solvers.search.walks import distances_from

# The tables grow for a layer of many positions, and at least one for so many new entries.
_MANY = 4000
_ENTRIES_A_POSITION = 1500
# They may take this share of the memory, and start with room for so many more moves than needed.
_MEMORY_SHARE = 0.4
_SPARE_TABLES = 5
# On boards of six colours, twice as many pairs drop too few more positions to pay for their tables.
_MOST_WORDS = 2
# Positions are sifted so many at a time, for as long as a good share of them fails.
_CHUNK = 1024
_GOOD_SHARE = 0.2
# The look-ups for so many positions stay in the processor's cache.
_GROUP = 32
# A position costs the square of its front, so one with a longer front passes untested.
_LONGEST_FRONT = 100
# The ways to put two walkers on a front. Those of a shorter front come first.
_LATER, _EARLIER = np.tril_indices(_LONGEST_FRONT)


def _far_pairs(settled: Territory, color: int, count: int, budget: Budget) -> list[tuple[int, int]]:
    """Pairs of the colour's hidden regions, far from the start and from each other."""
    regions = settled.regions
    hidden = compress(range(len(regions.colors)), settled.hidden)
    options = [region for region in hidden if regions.colors[region] == color]
    from_start = np.array(regions.distances)[options]
    # For each option, its distance from the nearest of those chosen.
    apart = np.full(len(options), len(regions.colors))
    chosen: list[int] = []
    pairs: list[tuple[int, int]] = []
    while len(pairs) < count and apart.any():
        budget.check()
        region = options[np.where(apart, from_start + apart, 0).argmax()]
        pairs += [(other, region) for other in chosen]
        chosen.append(region)
        from_region = np.array(distances_from(regions.neighbours, region))
        apart = np.minimum(apart, from_region[options])
    # Too few pairs are repeated, and a lone region is paired with itself.
    return list(islice(cycle(pairs or [(chosen[0], chosen[0])]), count))


class Pairs:
    """In its tables a lane is a pair of regions of one colour, and each colour has as many."""

    def __init__(self, tables: Tables, settled: Territory, budget: Budget) -> None:
        self._tables = tables
        self._settled = settled
        self._budget = budget
        # _missed[k][a, b] has the pairs that walkers on rows a and b cannot reach in k moves.
        self._missed: list[Sliced] = []
        self.bytes = 0
        self._room = int(_MEMORY_SHARE * budget.memory)

    def _begin(self, moves: int) -> None:
        """Choose as many pairs as leave room for tables of so many moves, and a few more."""
        tables = self._tables
        settled = self._settled
        rows = tables.rows
        colors = sorted(set(compress(settled.regions.colors, settled.hidden)))
        per_word = 8 * rows * rows * (moves + _SPARE_TABLES)
        words = min(self._room // per_word, _MOST_WORDS)
        pairs_a_color = 64 * words // len(colors)
        if not pairs_a_color:
            return
        pairs = [_far_pairs(settled, color, pairs_a_color, self._budget) for color in colors]
        self._goals = tables.row_of[np.array(pairs)]
        # For each row, where a walker may be after a move; and for each colour, its rows.
        around = settled.regions.neighbours
        region_of_row = tables.row_of.argsort().tolist()
        self._steps = [tables.row_of[[region, *around[region]]] for region in region_of_row]
        self._alike = [np.flatnonzero(tables.color_of == color) for color in set(tables.color_of)]

        # With no move, a pair is reached only by walkers that stand on it, either way round.
        first, second = self._goals.reshape(-1, 2).T
        word, bit = np.divmod(np.arange(len(first), dtype=np.uint64), 64)
        missed = np.full((rows, rows, words), ALL)
        for places in ((first, second, word), (second, first, word)):
            bitwise_and.at(missed, places, ~(1 << bit))
        self._missed.append(missed)
        self.bytes = missed.nbytes

    def _stepped(self, missed: Sliced, rows: Indices) -> Sliced:
        """What is still missed if the first walker, on one of these rows, may take a step."""
        # Row by row the work stays in the processor's cache, which `Spreader` would overflow.
        stepped = np.empty((len(rows), *missed.shape[1:]), np.uint64)
        for row, result in zip(rows.tolist(), stepped, strict=True):
            bitwise_and.reduce(missed.take(self._steps[row], 0, None, "clip"), 0, out=result)
        return stepped

    def _add_move(self) -> None:
        """One walker moves, or the other, or both if they stand on the same colour."""
        missed = self._stepped(self._missed[-1], np.arange(self._tables.rows))
        other = missed.swapaxes(0, 1).copy()
        missed &= other
        for alike in self._alike:
            missed[alike[:, None], alike] = self._stepped(other.take(alike, 1), alike)
        self._missed.append(missed)
        self.bytes += missed.nbytes

    def build(self, moves: int) -> None:
        """Tabulate up to so many moves, or as far as there is room."""
        if not self._missed:
            self._begin(moves)
        while 0 < len(self._missed) <= moves and self.bytes < self._room:
            self._budget.check()
            self._add_move()

    def sift(self, positions: Packed, which: Indices, moves: int) -> Indices:
        """Leave out some that cannot finish a colour in so many paid moves. Put the best first."""
        new_entries = (moves + 1 - len(self._missed)) * self._tables.rows**2
        if len(which) >= max(_MANY, new_entries // _ENTRIES_A_POSITION):
            self.build(moves)
        if moves >= len(self._missed):
            return which
        # From the worst up, since those fail most often.
        kept = []
        end = len(which)
        while end > 0:
            chunk = which[max(end - _CHUNK, 0) : end]
            end -= len(chunk)
            passed = chunk[~self.hopeless(positions.take(chunk, 0), moves)]
            kept.append(passed)
            if len(passed) > (1 - _GOOD_SHARE) * len(chunk):
                break
        return np.concatenate([which[:end], *reversed(kept)])

    def hopeless(self, positions: Packed, moves: int) -> Mask:
        """Which positions have, in every colour, a hidden pair that no two walkers reach."""
        hidden = self._tables.slice(positions)
        missed = self._missed_from(self._fronts(hidden), len(positions), self._missed[moves])
        # By colour and pair: the positions in which both are hidden, and then also missed.
        blocking = bitwise_and.reduce(hidden[self._goals], 2)
        by_pair = slice_sets(missed.view(np.uint8))[: self._goals.size // 2]
        blocking &= by_pair.reshape(blocking.shape)
        by_color = bitwise_or.reduce(blocking, 1)
        in_every_color = bitwise_and.reduce(by_color, 0)
        return lanes(in_every_color)[: len(positions)].view(np.bool_)

    def _fronts(self, hidden: Sliced) -> Sliced:
        """Where walkers start: the touched regions that have a hidden neighbour."""
        unreached = Spreader(self._tables, hidden.shape[1]).unreached
        touched = ~hidden
        fronts = touched & ~unreached(touched)
        fronts[self._tables.row_of[0]] = ALL  # with the start in it, no front is empty
        return fronts

    def _missed_from(self, fronts: Sliced, count: int, table: Sliced) -> Sliced:
        """For each of so many positions, the pairs that any two walkers on its front miss."""
        # The part of the table that these fronts use is small enough for the cache.
        used = np.flatnonzero(fronts.any(axis=1))
        entries = used[:, None] * len(table) + used
        table = table.reshape(-1, table.shape[2]).take(entries.ravel(), 0)

        # `rows` has the fronts end to end, each region as its place in `used`.
        on_front = lanes(fronts)[used, :count].view(np.bool_)
        owners, rows = np.divmod(np.flatnonzero(on_front.T), len(used))
        sizes = np.bincount(owners)
        starts = sizes.cumsum() - sizes

        # Fronts of like size go together, padded by repeating their last row.
        by_size = sizes.argsort()[: np.count_nonzero(sizes <= _LONGEST_FRONT)]
        missed = np.zeros((count, table.shape[1]), np.uint64)
        for at in self._budget.paced(range(0, len(by_size), _GROUP), 4):
            group = by_size[at : at + _GROUP]
            size = sizes[group[-1]]
            padded = rows[starts[group] + np.minimum(np.arange(size)[:, None], sizes[group] - 1)]
            ways = size * (size + 1) // 2
            places = (padded * len(used)).take(_LATER[:ways], 0) + padded.take(_EARLIER[:ways], 0)
            missed[group] = bitwise_and.reduce(table.take(places, 0, None, "clip"), 0)
        return missed
