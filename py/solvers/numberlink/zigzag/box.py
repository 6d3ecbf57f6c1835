"""A rectangle with its endpoints.

A *line* is a row (axis 0) or a column (axis 1). A line is *free* if it has no endpoint, and a
*gap* is a run of free lines: one before, between and after the lines with endpoints, maybe empty.

>>> box = Box(rows=7, cols=4, ends=((1, 0), (5, 3)))
>>> box.lines(0), box.gaps(0)
([1, 5], [1, 3, 1])
>>> box.with_gaps(0, [1, 1, 1])
Box(rows=5, cols=4, ends=((1, 0), (3, 3)))
"""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

Cell = tuple[int, int]

# The catalogue decides boxes that are wider than this both ways.
THIN = 10
ENDS_A_PAIR = 2


class Box(NamedTuple):
    """`ends` has both ends of the first pair, then both of the second, if there is one."""

    rows: int
    cols: int
    ends: tuple[Cell, ...]

    @property
    def width(self) -> int:
        return min(self.rows, self.cols)

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @property
    def is_thin(self) -> bool:
        return self.width <= THIN

    @property
    def has_one_pair(self) -> bool:
        return len(self.ends) == ENDS_A_PAIR

    @property
    def has_two_pairs(self) -> bool:
        return len(self.ends) == 2 * ENDS_A_PAIR

    @property
    def has_distinct_ends(self) -> bool:
        return len(set(self.ends)) == len(self.ends)

    @property
    def pairs(self) -> list[list[Cell]]:
        return [list(self.ends[at : at + 2]) for at in range(0, len(self.ends), 2)]

    def side(self, axis: int) -> int:
        return self.cols if axis else self.rows

    def transposed(self) -> "Box":
        return Box(self.cols, self.rows, tuple((col, row) for row, col in self.ends))

    def turned(self, axis: int) -> "Box":
        """Transposed if need be, so that lines of this axis are rows."""
        return self.transposed() if axis else self

    def on_border(self, cell: Cell) -> bool:
        return cell[0] in (0, self.rows - 1) or cell[1] in (0, self.cols - 1)

    def border_position(self, cell: Cell) -> int:
        """How far a border cell is from the top left corner, clockwise."""
        row, col = cell
        if row == 0 or col == self.cols - 1:
            return row + col
        return 2 * (self.rows + self.cols - 2) - row - col

    def has_parity(self) -> bool:
        """Paths alternate on a checkerboard, so their ends settle the shades that they cover."""
        balance = sum(-1 if (row + col) % 2 else 1 for row, col in self.ends)
        # A box of odd area has one more cell of its corners' shade, and an end counts half.
        return balance == 2 * (self.area % 2)

    def lines(self, axis: int) -> list[int]:
        """The lines that have endpoints."""
        return sorted({end[axis] for end in self.ends})

    def gaps(self, axis: int) -> list[int]:
        return [b - a - 1 for a, b in pairwise([-1, *self.lines(axis), self.side(axis)])]

    def gap_start(self, axis: int, gap: int) -> int:
        """The first line of the gap of this index."""
        return self.lines(axis)[gap - 1] + 1 if gap else 0

    def with_gaps(self, axis: int, gaps: Sequence[int]) -> "Box":
        """The same arrangement with other lengths of gaps."""
        moved = {line: at + sum(gaps[: at + 1]) for at, line in enumerate(self.lines(axis))}
        side = len(moved) + sum(gaps)
        if axis:
            return Box(self.rows, side, tuple((row, moved[col]) for row, col in self.ends))
        return Box(side, self.cols, tuple((moved[row], col) for row, col in self.ends))


class Frame(NamedTuple):
    """One of the eight ways to look at a box from a corner."""

    flip_rows: bool
    flip_cols: bool
    transpose: bool

    def local(self, box: Box, cell: Cell) -> Cell:
        row = box.rows - 1 - cell[0] if self.flip_rows else cell[0]
        col = box.cols - 1 - cell[1] if self.flip_cols else cell[1]
        return (col, row) if self.transpose else (row, col)

    def actual(self, box: Box, cell: Cell) -> Cell:
        i, j = cell[::-1] if self.transpose else cell
        row = box.rows - 1 - i if self.flip_rows else i
        col = box.cols - 1 - j if self.flip_cols else j
        return row, col

    @property
    def is_mirrored(self) -> bool:
        """Each of the three changes is a reflection."""
        return self.flip_rows ^ self.flip_cols ^ self.transpose


FRAMES = [Frame(*changes) for changes in product((False, True), repeat=3)]
