"""The rectangle of a lattice's cells that scores most."""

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
    """A rectangle scores its cells, and the sides on its outline, in O(short side² · long side).

    `upright` has one more column than `cells`, and `level` one more row.
    """
    if cells.shape[0] > cells.shape[1]:
        score, (left, top, right, bottom) = best_rectangle(cells.T, level.T, upright.T)
        return score, (top, left, bottom, right)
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
