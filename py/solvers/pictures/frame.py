"""Where a board lies in a picture, and the rectangle of a lattice's cells that scores most."""

from typing import NamedTuple

import numpy as np

from solvers.core.errors import InputError
from solvers.core.fields import is_whole
from solvers.pictures.arrays import Floats
from solvers.pictures.limits import MAX_SIDE

MIN_SIDE = 3
# Lines of the lattice: top, left, bottom, right.
Box = tuple[int, int, int, int]


class Frame(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    rows: int
    cols: int
    shape: str = "square"

    @property
    def pitch(self) -> tuple[float, float]:
        """A cell's width and height."""
        return (self.right - self.left) / self.cols, (self.bottom - self.top) / self.rows

    @property
    def lines(self) -> tuple[Floats, Floats]:
        """The lines between columns and between rows, with the outer ones."""
        xs = np.linspace(self.left, self.right, self.cols + 1)
        return xs, np.linspace(self.top, self.bottom, self.rows + 1)

    def points(self, across: Floats, down: Floats) -> tuple[Floats, Floats]:
        """The x and y, by row and column, of points given in cells from each cell's middle."""
        width, height = self.pitch
        xs = self.left + (np.arange(self.cols)[None, :, None] + 0.5 + across) * width
        ys = self.top + (np.arange(self.rows)[:, None, None] + 0.5 + down) * height
        return xs, ys

    def part(self, top: int, left: int, bottom: int, right: int) -> "Frame":
        """The cells between these lines."""
        xs, ys = (lines.tolist() for lines in self.lines)
        return Frame(xs[left], ys[top], xs[right], ys[bottom], bottom - top, right - left)

    def scaled(self, factor: float) -> "Frame":
        left, top, right, bottom = (side * factor for side in self[:4])
        return Frame(left, top, right, bottom, *self[4:])

    def moved(self, x: float, y: float) -> "Frame":
        return Frame(self.left + x, self.top + y, self.right + x, self.bottom + y, *self[4:])

    def check(self) -> None:
        """Validate a frame that a person has set."""
        if not all(is_whole(side) and 1 <= side <= MAX_SIDE for side in (self.rows, self.cols)):
            raise InputError(f"A board in a picture has from 1 to {MAX_SIDE} rows and columns.")
        if not all(side >= 2 for side in self.pitch):
            raise InputError("The cells are too small to read. Move the corners further apart.")


def densest_rectangle(cells: Floats) -> tuple[float, Box]:
    rows, cols = cells.shape
    return best_rectangle(cells, np.zeros((rows, cols + 1)), np.zeros((rows + 1, cols)))


def _sums(values: Floats, axis: int) -> Floats:
    return np.insert(values.cumsum(axis), 0, 0, axis)


def best_rectangle(cells: Floats, upright: Floats, level: Floats) -> tuple[float, Box]:
    """A rectangle scores its cells, and the sides on its outline, in O(rows² · columns).

    `upright` has one more column than `cells`, and `level` one more row.
    """
    inside, walls, floors = _sums(_sums(cells, 0), 1), _sums(upright, 0), _sums(level, 1)
    best, box = -np.inf, (0, 0, 0, 0)
    for top in range(len(cells) - MIN_SIDE + 1):
        below = slice(top + MIN_SIDE, None)
        running = inside[below] - inside[top] + floors[below] + floors[top]
        wall = walls[below] - walls[top]
        opening = (wall - running)[:, :-MIN_SIDE]
        total = (wall + running)[:, MIN_SIDE:] + np.maximum.accumulate(opening, axis=1)
        if total.size and total.max() > best:
            best = float(total.max())
            row, col = divmod(int(total.argmax()), total.shape[1])
            box = top, int(opening[row, : col + 1].argmax()), top + MIN_SIDE + row, col + MIN_SIDE
    return best, box
