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

# The tables are built for a layer of this many positions, or more where they are large.
_MANY = 20_000
# They count as large from so many entries a move, which is about 700 regions.
_LARGE_TABLE = 500_000
# Rows of four words are the longest that numpy gathers quickly.
_MOST_WORDS = 4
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

    def build(self, moves: int) -> None:
        """Tabulate up to so many moves, with as many pairs as a third of the memory holds."""
        tables = self._tables
        settled = self._settled
        rows = tables.rows
        colors = sorted(set(compress(settled.regions.colors, settled.hidden)))
        per_word = 8 * rows * ((moves + 4) * rows + len(tables.neighbours))
        words = min(self._budget.memory // 3 // per_word, _MOST_WORDS)
        pairs_a_color = 64 * words // len(colors)
        if not pairs_a_color:
            return
        self.bytes = words * per_word
        pairs = [_far_pairs(settled, color, pairs_a_color, self._budget) for color in colors]
        self._goals = tables.row_of[np.array(pairs)]

        # With no move, a pair is reached only by walkers that stand on it, either way round.
        first, second = self._goals.reshape(-1, 2).T
        word, bit = np.divmod(np.arange(len(first), dtype=np.uint64), 64)
        missed = np.full((rows, rows, words), ALL)
        for places in ((first, second, word), (second, first, word)):
            bitwise_and.at(missed, places, ~(1 << bit))
        self._missed.append(missed)

        unreached = Spreader(tables, rows * words).unreached
        alike = np.nonzero(tables.color_of[:, None] == tables.color_of)
        for _ in self._budget.paced(range(moves), 1):
            # One walker moves, or the other, or both if they stand on the same colour.
            missed = missed & unreached(missed.reshape(rows, -1)).reshape(missed.shape)
            other = missed.swapaxes(0, 1).copy()
            missed &= other
            missed[alike] &= unreached(other.reshape(rows, -1)).reshape(missed.shape)[alike]
            self._missed.append(missed)

    def sift(self, positions: Packed, which: Indices, moves: int) -> Indices:
        """Leave out some that cannot finish a colour in so many paid moves. Put the best first."""
        largeness = max(1, self._tables.rows**2 / _LARGE_TABLE)
        if not self._missed and len(which) >= _MANY * largeness:
            self.build(moves)
        if moves >= len(self._missed):
            return which
        # From the worst up, since those fail most often.
        kept = []
        end = len(which)
        while end >= _CHUNK:
            chunk = which[end - _CHUNK : end]
            end -= _CHUNK
            passed = chunk[~self.hopeless(positions.take(chunk, 0), moves)]
            kept.append(passed)
            if len(passed) > (1 - _GOOD_SHARE) * _CHUNK:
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
