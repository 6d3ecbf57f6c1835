"""The checker for boards too large to mark cell by cell. Its time follows the number of turns.

Each straight run is a rectangle of cells. Count +1 at a rectangle's top left and bottom right
corners, and -1 at the other two: summing those counts over everything above and to the left of a
cell gives how often that cell is covered. So the runs cover each cell of the board exactly once,
and nothing outside it, if and only if their counts equal those of the board's own rectangle.
"""

from itertools import chain
from typing import Any

import numpy as np

from solvers.errors import InputError


def _points(path: list[Any], rows: int, cols: int) -> np.ndarray[Any, np.dtype[np.int64]]:
    if set(map(type, path)) <= {list, tuple} and set(map(len, path)) == {2}:
        numbers = list(chain.from_iterable(path))
        if set(map(type, numbers)) == {int} and 0 <= min(numbers) <= max(numbers) < max(rows, cols):
            points = np.array(numbers, np.int64).reshape(-1, 2)
            if (points < (rows, cols)).all():
                return points
    raise InputError("Every point of a path must be a [row, column] on the board.")


def check_tiling(rows: int, cols: int, paths: list[Any]) -> None:
    lows, highs = [], []
    for path in paths:
        points = _points(path, rows, cols)
        heading = np.sign(points[1:] - points[:-1])
        if ((heading[:, 0] == 0) == (heading[:, 1] == 0)).any():
            raise InputError("A path has a step that is not along a row or a column.")
        # The first cell is a run of its own, and every other run leaves out the turn before it.
        starts = np.concatenate([points[:1], points[:-1] + heading])
        lows.append(np.minimum(starts, points))
        highs.append(np.maximum(starts, points) + 1)
    (top, left), (bottom, right) = np.concatenate(lows).T, np.concatenate(highs).T
    stride = cols + 1
    plus = np.concatenate([top * stride + left, bottom * stride + right, [cols, rows * stride]])
    minus = np.concatenate(
        [top * stride + right, bottom * stride + left, [0, rows * stride + cols]]
    )
    if not np.array_equal(np.sort(plus), np.sort(minus)):
        raise InputError("The paths do not use every cell exactly once.")
