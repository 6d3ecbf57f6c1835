"""The rectangle of a lattice's cells that scores most.

For each top and bottom, the best left and right come from one pass over running sums, as in
Kadane's algorithm. That takes O(short side² × long side).

>>> cells = np.full((4, 5), -1.0)
>>> cells[1:, 1:4] = 1
>>> densest_rectangle(cells)
(9.0, (1, 1, 4, 4))
"""

import numpy as np

from solvers.pictures.arrays import Floats
from solvers.pictures.frame import MIN_SIDE

# Lines of the lattice: top, left, bottom, right.
Box = tuple[int, int, int, int]


def densest_rectangle(cells: Floats) -> tuple[float, Box]:
    rows, cols = cells.shape
    return best_rectangle(cells, np.zeros((rows, cols + 1)), np.zeros((rows + 1, cols)))


def _sums(values: Floats, axis: int) -> Floats:
    return np.insert(values.cumsum(axis), 0, 0, axis)


def best_rectangle(cells: Floats, upright: Floats, level: Floats) -> tuple[float, Box]:
    """A rectangle scores its cells, and the sides on its outline.

    `upright` has one more column than `cells`, and `level` one more row.
    """
    if cells.shape[0] > cells.shape[1]:
        score, (left, top, right, bottom) = best_rectangle(cells.T, level.T, upright.T)
        return score, (top, left, bottom, right)
    inside = _sums(_sums(cells, 0), 1)
    walls = _sums(upright, 0)
    floors = _sums(level, 1)
    best = -np.inf
    box = (0, 0, 0, 0)
    for top in range(len(cells) - MIN_SIDE + 1):
        # These are by bottom and upright line. A left side opens a box, and a right closes it.
        below = slice(top + MIN_SIDE, None)
        running = inside[below] - inside[top] + floors[below] + floors[top]
        wall = walls[below] - walls[top]
        opening = (wall - running)[:, :-MIN_SIDE]
        closing = (wall + running)[:, MIN_SIDE:]
        total = closing + np.maximum.accumulate(opening, axis=1)
        if total.size and total.max() > best:
            best = float(total.max())
            row, col = divmod(int(total.argmax()), total.shape[1])
            left = int(opening[row, : col + 1].argmax())
            box = top, left, top + MIN_SIDE + row, col + MIN_SIDE
    return best, box
