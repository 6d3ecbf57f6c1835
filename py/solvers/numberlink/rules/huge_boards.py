"""The checker for boards too large to mark cell by cell. Its time follows the number of turns.

Each straight run is a rectangle of cells. Count +1 at a rectangle's top left and bottom right
corners, and -1 at the other two: summing those counts over everything above and to the left of a
cell gives how often that cell is covered. So the runs cover each cell of the board exactly once,
and nothing outside it, if and only if their counts equal those of the board's own rectangle.

>>> check_runs(2, 3, [[[0, 0], [0, 2], [1, 2], [1, 0]]])
>>> check_runs(2, 3, [[[0, 0], [0, 2], [1, 2], [1, 1]]])
Traceback (most recent call last):
solvers.core.errors.InputError: The paths do not use every cell exactly once.
"""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from solvers.core.documents import Places
from solvers.core.errors import InputError

Numbers = NDArray[np.int64]

# A path may have millions of points. So many at a time stay in the processor's cache.
_STRETCH = 8192


def _points(path: Places, rows: int, cols: int) -> Numbers:
    """As `int[(row, column), point]`."""
    fault = InputError("Every point of a path must be a [row, column] on the board.")
    are_pairs = set(map(type, path)) <= {list, tuple} and set(map(len, path)) == {2}
    if not are_pairs:
        raise fault
    numbers = list(chain.from_iterable(path))
    if set(map(type, numbers)) != {int}:
        raise fault
    try:
        flat = np.fromiter(numbers, np.int64, len(numbers))
    except OverflowError:
        raise fault from None
    points = flat.reshape(-1, 2).T.copy()
    if points.min() < 0 or points[0].max() >= rows or points[1].max() >= cols:
        raise fault
    return points


def _runs(path: Places, rows: int, cols: int) -> Iterator[tuple[Numbers, Numbers]]:
    """The first and last cells of straight runs, each as `int[(row, column), run]`."""
    # The first cell is a run of its own, and every other run leaves out the turn before it.
    first = _points(path[:1], rows, cols)
    yield first, first
    for at in range(0, len(path) - 1, _STRETCH):
        points = _points(path[at : at + _STRETCH + 1], rows, cols)
        heading = np.sign(points[:, 1:] - points[:, :-1])
        keeps_row, keeps_col = heading == 0
        if (keeps_row == keeps_col).any():
            raise InputError("A path has a step that is not along a row or a column.")
        yield points[:, :-1] + heading, points[:, 1:]


def check_runs(rows: int, cols: int, paths: list[Places]) -> None:
    """Raise InputError unless the paths use every cell exactly once."""
    stride = cols + 1  # corners are numbered row by row
    rectangles = 1 + sum(map(len, paths))
    corners = np.empty((2, 2 * rectangles), np.int64)
    plus, minus = corners
    # The board's own corners go in with their signs reversed, so that all must cancel.
    plus[:2] = cols, rows * stride
    minus[:2] = 0, rows * stride + cols
    done = 2
    for path in paths:
        for starts, stops in _runs(path, rows, cols):
            top, left = np.minimum(starts, stops)
            bottom, right = np.maximum(starts, stops) + 1
            end = done + 2 * len(top)
            plus[done:end] = np.concatenate([top * stride + left, bottom * stride + right])
            minus[done:end] = np.concatenate([top * stride + right, bottom * stride + left])
            done = end
    corners.sort()
    if not np.array_equal(plus, minus):
        raise InputError("The paths do not use every cell exactly once.")
