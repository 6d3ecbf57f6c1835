"""The board's geometry as index tables, so that the search is whole-array operations only."""

from itertools import chain

import numpy as np
from numpy import bitwise_and
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.flood.board import Regions
from solvers.flood.fixed.sweep.bits import Indices, Packed, Sliced, pack_sets, round_up, slice_sets

# A position's rank is its estimate in units of _MOVE, plus the weight of its hidden regions.
_MOVE = 1024
# The whole board weighs a move for so many regions, up to a limit. On a small board the estimate
# is nearly exact and best followed; on a large one it tells little.
_REGIONS_TO_A_MOVE = 20
_MOST_MOVES = 40
_WORST_RANK = float(np.iinfo(np.uint16).max)
# So many regions, next to each other in a packed position, share a weight.
_WORD_BITS = 32


def _starts(sizes: Indices) -> Indices:
    """Where each run begins, if runs of these sizes are laid end to end."""
    starts: Indices = sizes.cumsum() - sizes
    return starts


def _weights(distances: Indices) -> NDArray[np.float64]:
    """What a hidden region adds to the rank, for each word of a position. Distances are by bit.

    Far regions weigh most: near ones get swept up on the way to them. No region weighs nothing, so
    a position always ranks ahead of those that hide more.
    """
    squares = np.square(distances, dtype=float)
    words = np.arange(len(distances)) // _WORD_BITS
    means = np.bincount(words, squares) / np.bincount(words)
    whole = _MOVE * min(len(distances) / _REGIONS_TO_A_MOVE, _MOST_MOVES)
    # Sixty-fourths add up exactly, so every platform ranks alike.
    weights: NDArray[np.float64] = np.ceil(means * (64 * whole / squares.sum())) / 64
    return weights


class Tables:
    """Colours become 0, 1, 2, ... and each region has two places.

    When sliced it is a *row*, in order of falling degree, which suits `Spreader`. When packed it
    is a *bit*, in order of distance, so that the regions of one word can share a weight.
    """

    def __init__(self, regions: Regions, hidden: list[bool], budget: Budget) -> None:
        budget.check()
        self.rows = len(regions.colors)
        degrees = np.fromiter(map(len, regions.neighbours), np.intp, self.rows)
        region_of_row = (-degrees).argsort(kind="stable")
        self.row_of = region_of_row.argsort()
        # Of the start; see Batch.
        self.quiet = min(regions.farthest.values()) - 1
        self._list_neighbours(regions, degrees)
        self._list_colors(regions, region_of_row)
        self._order_bits(regions, hidden, region_of_row)

    def _list_neighbours(self, regions: Regions, degrees: Indices) -> None:
        """Slot j lists each row's j-th neighbour, and `neighbours` has the slots end to end.

        The rows that have one come first, so each slot lines up with a prefix of slot 0 and needs
        no padding.
        """
        ends = np.fromiter(chain.from_iterable(regions.neighbours), np.intp)
        slots = np.arange(len(ends)) - _starts(degrees).repeat(degrees)
        sizes = np.bincount(slots)
        places = _starts(sizes)[slots] + self.row_of.repeat(degrees)
        self.neighbours = np.empty_like(ends)
        self.neighbours[places] = self.row_of[ends]
        self.slot_sizes: list[int] = sizes.tolist()

    def _list_colors(self, regions: Regions, region_of_row: Indices) -> None:
        """Column c of `rows_by_color` lists colour c's rows, padded by repeating the last."""
        # The start region is in no colour's class: it never has to be called.
        self.palette = sorted(regions.farthest)
        colors = np.array(self.palette).searchsorted([self.palette[0], *regions.colors[1:]])
        self.color_of = colors[region_of_row]
        counts = np.bincount(colors[1:])
        places = _starts(counts) + np.minimum(np.arange(counts.max())[:, None], counts - 1)
        self.rows_by_color = self.row_of[1:][colors[1:].argsort()[places]]

    def _order_bits(self, regions: Regions, hidden: list[bool], region_of_row: Indices) -> None:
        distances = np.array(regions.distances)
        nearest_first = distances.argsort(kind="stable")
        # Spare bits repeat the start region, which is never hidden.
        region_of_bit = np.zeros(round_up(self.rows, _WORD_BITS), np.intp)
        region_of_bit[: self.rows] = nearest_first
        self._row_of_bit = self.row_of[region_of_bit]
        self._bit_of_row = nearest_first.argsort()[region_of_row]
        self.width = len(region_of_bit) // 8
        is_hidden = np.array(hidden)[None, region_of_bit]
        self.start: Packed = np.packbits(is_hidden, axis=1, bitorder="little")
        self._weights = _weights(distances[nearest_first])

    def slice(self, positions: Packed, copies: int = 1, stride: int = 0) -> Sliced:
        """The positions by rows, so many times side by side, `stride` lanes apart if given."""
        sliced = slice_sets(positions).view(np.uint8)
        if stride:
            sliced = sliced[:, : stride // 8]
        rows = sliced.take(self._bit_of_row.repeat(copies), 0, None, "clip")
        return rows.reshape(self.rows, -1).view(np.uint64)

    def pack(self, hidden: Sliced) -> Packed:
        return pack_sets(hidden.take(self._row_of_bit, 0))

    def rank(self, positions: Packed, estimates: NDArray[np.int32]) -> NDArray[np.uint16]:
        """Lower is better. In 16 bits, because numpy sorts those by radix, many times faster."""
        ranks = np.bitwise_count(positions.view(np.uint32)) @ self._weights
        ranks += estimates * float(_MOVE)
        ranks -= ranks[ranks.argmin()]
        coarse: NDArray[np.uint16] = np.minimum(ranks, _WORST_RANK, out=ranks).astype(np.uint16)
        return coarse

    def bytes_per_word(self) -> int:
        """The working memory for calling one colour in 64 positions at once."""
        return 8 * (len(self.neighbours) + int(self.rows_by_color.size) + 6 * self.rows)


class Spreader:
    """The innermost loop, for rows of a given length. Its views are cut once, beforehand."""

    def __init__(self, tables: Tables, words: int) -> None:
        self._neighbours = tables.neighbours
        gathered = np.empty((len(tables.neighbours), words), np.uint64)
        self._gathered = gathered
        self._first = gathered[: tables.rows]
        # Each later slot, beside the part of the first slot that has the same rows.
        self._folds = []
        at = tables.rows
        for size in tables.slot_sizes[1:]:
            self._folds.append((gathered[:size], gathered[at : at + size]))
            at += size

    def unreached(self, idle: Sliced) -> Sliced:
        """For each row, the lanes where all its neighbours are idle. The next call reuses it."""
        idle.take(self._neighbours, 0, self._gathered, "clip")  # "raise" would buffer
        for first, later in self._folds:
            bitwise_and(first, later, first)
        return self._first
