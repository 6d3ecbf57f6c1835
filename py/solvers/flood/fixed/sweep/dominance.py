"""Dropping positions that another of the same depth beats.

One position *beats* another when it hides a subset of what the other hides: whatever finishes
the other finishes it too. A position beats its duplicates. Whole sets are compared, never hashes.
Each two positions may be compared, 64 to a word.

>>> positions = np.array([[0b0011], [0b0111], [0b0100], [0b0011]], np.uint8)
>>> unbeaten(positions, [], Budget()).tolist()
[0, 2]
"""

from collections.abc import Iterator

import numpy as np
from numpy import bitwise_and, bitwise_or

from solvers.core.budget import Budget
from solvers.flood.fixed.sweep.bits import ALL, Indices, Mask, Packed, Sliced, pack_sets, slice_sets

# So many positions are indexed together, and those of so many bytes are looked up at once.
_BLOCK = 512
_QUERY_BYTES = 20_000
# From so many positions on, most comparisons are settled on sketches of so many regions.
_MANY = 10_000
_SKETCH_BITS = 128
# Row i has the lanes before i.
_EARLIER = np.packbits(np.tri(_BLOCK + 1, _BLOCK, -1, bool), 1, bitorder="little").view(np.uint64)
# A column for each value of a low half byte, then of a high one: its clear bits, some repeated.
_CLEAR = [[bit for bit in range(4) if not value >> bit & 1] or [0] for value in range(16)]
_CLEAR_BITS = np.stack([np.resize(bits, 4) + half for half in (0, 4) for bits in _CLEAR], 1)


class _Rivals:
    """A block of positions, indexed so that a query reads one table row for each of its bytes."""

    def __init__(self, positions: Packed) -> None:
        self.positions = positions
        self._count, self._width = positions.shape
        touched = ~slice_sets(positions)
        words = touched.shape[1]
        by_bit = touched.reshape(-1, 8, words).swapaxes(0, 1).reshape(8, -1)
        # table[value, byte] has the rivals whose byte is a subset of that value: those that have
        # touched the regions of its clear bits. It is put together from the halves of a byte.
        halves = bitwise_and.reduce(by_bit.take(_CLEAR_BITS, 0), 0)
        halves[15::16] = ALL  # 15 has no clear bit
        table = halves[16:].repeat(16, 0).reshape(16, -1)
        table &= halves[:16].ravel()
        self._table = table.reshape(-1, words)
        self._bytes = np.arange(self._width)[:, None]

    def _spare(self, positions: Packed, allowed: Sliced) -> Mask:
        """Which positions no rival beats, of the lanes that their row of `allowed` has."""
        rows = positions.T.astype(np.intp, order="C")
        rows *= self._width
        rows += self._bytes
        found = bitwise_and.reduce(self._table.take(rows, 0, None, "clip"), 0)
        found &= allowed[:, : found.shape[1]]
        # Short rows are slow to reduce, so they are made columns first.
        spared: Mask = np.logical_not(bitwise_or.reduce(found.T.copy(), 0))
        return spared

    def spare_own(self) -> Mask:
        """Which of the block's own positions no earlier one beats."""
        return self._spare(self.positions, _EARLIER[: self._count])

    def spare(self, positions: Packed, budget: Budget) -> Mask:
        """Which of some other positions no rival beats."""
        all_rivals = _EARLIER[self._count, None]
        at_once = max(_QUERY_BYTES // self._width, 1)
        spared = np.empty(len(positions), np.bool_)
        for at in budget.paced(range(0, len(positions), at_once), 8):
            spared[at : at + at_once] = self._spare(positions[at : at + at_once], all_rivals)
        return spared


def _blocks(parts: list[Packed]) -> Iterator[Packed]:
    for positions in parts:
        for at in range(0, len(positions), _BLOCK):
            yield positions[at : at + _BLOCK]


def _deciding_bytes(positions: Packed, expanded: list[Packed]) -> slice:
    """Near regions that all have touched decide nothing, nor do far ones that all hide."""
    hidden_by_some = bitwise_or.reduce(np.concatenate([positions, *expanded]), 0)
    hidden_by_all = bitwise_and.reduce(positions, 0)
    is_deciding = (hidden_by_some & ~hidden_by_all) > 0
    return slice(is_deciding.argmax(), len(is_deciding) - is_deciding[::-1].argmax())


class _Sketches:
    """Many positions in a few regions, spread over those in which they differ most.

    A position beats another only if its sketch does, and sketches are quicker to compare.
    """

    def __init__(self, positions: Packed, budget: Budget) -> None:
        sample = positions[:: max(len(positions) // _BLOCK, 1)]
        hiding = np.bitwise_count(slice_sets(sample)).sum(1, np.int64)
        differences = (hiding * (len(sample) - hiding)).cumsum()
        even_steps = np.linspace(0, differences[-1], _SKETCH_BITS)
        self._regions = differences.searchsorted(even_steps)
        blocks = budget.paced(_blocks([positions]), 16)
        self._sketches = np.concatenate([self._of(block) for block in blocks])

    def _of(self, positions: Packed) -> Packed:
        return pack_sets(slice_sets(positions)[self._regions])[: len(positions)]

    def spare(self, rivals: Packed, which: Indices, budget: Budget) -> Mask:
        """Which of these positions are sure not to be beaten by the rivals."""
        return _Rivals(self._of(rivals)).spare(self._sketches.take(which, 0), budget)


def unbeaten(positions: Packed, expanded: list[Packed], budget: Budget) -> Indices:
    """The positions worth expanding, given those `expanded` before. Put the best first.

    Every position left out is beaten by one that is returned or expanded.
    """
    if len(positions) > _BLOCK:
        span = _deciding_bytes(positions, expanded)
        positions = positions[:, span].copy()
        expanded = [part[:, span] for part in expanded]
    sketches = _Sketches(positions, budget) if len(positions) >= _MANY else None

    def spared(rivals: _Rivals, which: Indices) -> Indices:
        if not sketches:
            return which[rivals.spare(positions.take(which, 0), budget)]
        is_spared = sketches.spare(rivals.positions, which, budget)
        doubtful = np.flatnonzero(~is_spared)
        is_spared[doubtful] = rivals.spare(positions.take(which[doubtful], 0), budget)
        return which[is_spared]

    pending = np.arange(len(positions))
    for block in _blocks(expanded):
        budget.check()
        if len(pending):
            pending = spared(_Rivals(block), pending)
    kept = [pending[:0]]
    while len(pending):
        budget.check()
        own = pending[:_BLOCK]
        pending = pending[_BLOCK:]
        rivals = _Rivals(positions.take(own, 0))
        kept.append(own[rivals.spare_own()])
        if len(pending):
            pending = spared(rivals, pending)
    return np.concatenate(kept)
