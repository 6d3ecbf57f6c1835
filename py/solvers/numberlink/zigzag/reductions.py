"""Deleting pairs of free lines in ways that no entry of the catalogue can notice."""

from typing import NamedTuple

from solvers.numberlink.zigzag.box import THIN, Box
from solvers.numberlink.zigzag.patterns import WINDOW

NAMES = {"S": "Strip reduction", "K": "Compression", "I": "Interior compression"}


class Reduction(NamedTuple):
    """One rule, applied to one gap as often as it holds: `lines` go, from `first` on."""

    rule: str
    axis: int
    gap: int
    first: int
    lines: int

    def apply(self, box: Box) -> Box:
        gaps = box.gaps(self.axis)
        gaps[self.gap] -= self.lines
        return box.with_gaps(self.axis, gaps)


def find(box: Box) -> Reduction | None:
    """A side of 23 or more always has one."""
    # The short axis goes first and so comes back last, which leaves fewer turns in the answer.
    for axis in (0, 1) if box.rows < box.cols else (1, 0):
        side, gaps = box.side(axis), box.gaps(axis)
        room = (side - THIN - 1) // 2 * 2
        if not room:
            continue
        starts = [0] + [line + 1 for line in box.lines(axis)]
        for gap, (start, length) in enumerate(zip(starts, gaps, strict=True)):
            if gap in (0, len(gaps) - 1):
                if length >= 4:
                    lines = min(length // 2 * 2 - 2, room)
                    return Reduction("S", axis, gap, side - lines if gap else 0, lines)
            elif length >= 10:
                lines = min(length // 2 * 2 - 8, room)
                return Reduction("K", axis, gap, start + (length - lines) // 2, lines)
        for gap in range(1, len(gaps) - 1):
            first = max(starts[gap], WINDOW)
            if gaps[gap] >= 3 and first + 2 <= min(starts[gap] + gaps[gap], side - WINDOW):
                return Reduction("I", axis, gap, first, 2)
    return None
