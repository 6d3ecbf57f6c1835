"""Growing a solution: band extension puts free lines back, and a splice adds an empty strip.

A whole gap's lines go back at once, in time linear in the turns before and after.

A path along one row takes in two more rows below:

>>> (points,) = add_strip([path([(0, 0), (0, 1)])], rows=1, cols=2, height=2)
>>> points.tolist()
[[0, 0], [2, 0], [2, 1], [0, 1]]
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.numberlink.zigzag.box import Box
from solvers.numberlink.zigzag.paths import Path, path, snake, spliced, transposed


class _Run(NamedTuple):
    """A straight stretch along a row: its path, its first turn's index there, and its columns."""

    number: int
    at: int
    left: int
    right: int


def _detour(top: int, height: int, col: int, far: int) -> Path:
    """Down an even number of rows, in and out at `col`, covering every column as far as `far`.

    It snakes along the rows, unless the columns make fewer turns and their number comes out right.
    """
    bottom = top + height - 1
    width = abs(far - col)
    if width % 2 or width >= height:
        return snake(range(top, bottom + 1), col, far, axis=0)
    back = 1 if far < col else -1
    along_the_top = [(top, col), (top, far)]
    return path(along_the_top, snake(range(far, col + back, back), top + 1, bottom, axis=1))


def _loop(row: int, col: int, height: int, left: int, right: int) -> Path:
    """From (row, col) to (row, col + 1), by way of the whole block of `height` rows below.

    The block's top row leads out to its left and back from its right. A snake covers the rest:
    along the columns if their number is even, unless the rows would do with no more turns.
    """
    top = row + 1
    bottom = row + height
    width = right - left + 1
    if width % 2 == 0 and (height % 2 or width < height):
        middle = snake(range(left, right + 1), top + 1, bottom, axis=1)
    else:
        middle = path([(bottom, left)], snake(range(bottom, top, -1), left + 1, right, axis=0))
    there = [(row, col), (top, col), (top, left)]
    back = [(top, right), (top, col + 1), (row, col + 1)]
    return path(there, middle, back)


def _runs_along(paths: list[Path], row: int) -> list[_Run]:
    found = []
    for number, points in enumerate(paths):
        on_row = points[:, 0] == row
        for at in np.flatnonzero(on_row[:-1] & on_row[1:]).tolist():
            left, right = sorted(points[at : at + 2, 1].tolist())
            found.append(_Run(number, at, left, right))
    return found


def _flip(paths: list[Path], run: _Run, loop: Path) -> tuple[int, Path]:
    """A loop as a detour from a run, in that run's direction."""
    rightwards = paths[run.number][run.at, 1] == run.left
    return run.at, loop if rightwards else loop[::-1]


def _stretched(paths: list[Path], row: int, count: int) -> tuple[list[Path], NDArray[np.int64]]:
    """The paths with all below a row moved down, and the runs that then cross the new band.

    Those are three rows of numbers: each run's column, path and index. There may be millions.
    """
    grown = []
    found = []
    for number, points in enumerate(paths):
        below = points[:, 0] > row
        runs = np.flatnonzero(below[:-1] != below[1:])
        found.append([points[runs, 1], np.full(len(runs), number), runs])
        moved = points.copy()
        np.add(moved[:, 0], count, out=moved[:, 0], where=below)
        grown.append(moved)
    return grown, np.concatenate(found, axis=1)


def _insert_rows(paths: list[Path], cols: int, row: int, count: int) -> list[Path]:
    """Put an even number of rows below a free one.

    The runs that cross the new band cut it into blocks, one more than there are runs. Each run
    takes in a block beside it. The block left over is an empty one, or else one with a path's
    edge along its top, which is flipped round it. Every cell of the free row needs a neighbour in
    that row, and a crossing has one to spare at most, so some block has such an edge.
    """
    grown, crossings = _stretched(paths, row, count)
    order = crossings[0].argsort(kind="stable")
    walls = np.concatenate([[-1], crossings[0, order], [cols]])
    widths = np.diff(walls) - 1

    detours: list[list[tuple[int, Path]]] = [[] for _ in paths]
    spare = int(widths.argmin())
    if widths[spare]:
        for run in _runs_along(grown, row):
            spare = int(walls.searchsorted(run.left, "right")) - 1
            left = int(walls[spare]) + 1
            right = int(walls[spare + 1]) - 1
            start = max(run.left, left)
            if start < min(run.right, right):
                loop = _loop(row, start, count, left, right)
                detours[run.number].append(_flip(grown, run, loop))
                break
    for block in np.flatnonzero(widths).tolist():
        if block == spare:
            continue
        # Each block goes to the run on the side that faces the spare block.
        if block < spare:
            crossing = order[block]
            far = walls[block] + 1
        else:
            crossing = order[block - 1]
            far = walls[block + 1] - 1
        col, number, at = crossings[:, crossing].tolist()
        detour = _detour(row + 1, count, col, int(far))
        runs_down = grown[number][at, 0] <= row
        detours[number].append((at, detour if runs_down else detour[::-1]))
    return [spliced(points, own) for points, own in zip(grown, detours, strict=True)]


def widen_gap(paths: list[Path], box: Box, axis: int, gap: int, count: int) -> list[Path]:
    """A solution of `box` with `count` more lines, an even number, in a gap that is not empty."""
    line = box.gap_start(axis, gap)
    if axis:
        return transposed(_insert_rows(transposed(paths), box.rows, line, count))
    return _insert_rows(paths, box.cols, line, count)


def restore(paths: list[Path], small: Box, box: Box, budget: Budget) -> list[Path]:
    """A solution of `box`, from one of the same arrangement with shorter gaps."""
    for axis in (0, 1) if box.rows >= box.cols else (1, 0):
        gaps = small.gaps(axis)
        for gap, wanted in enumerate(box.gaps(axis)):
            if wanted > gaps[gap]:
                budget.check()
                paths = widen_gap(paths, small, axis, gap, wanted - gaps[gap])
                gaps[gap] = wanted
                small = small.with_gaps(axis, gaps)
    return paths


def add_strip(paths: list[Path], rows: int, cols: int, height: int) -> list[Path]:
    """A solution with an empty block of even area, at least two rows high, added at the bottom."""
    run = _runs_along(paths, rows - 1)[0]
    loop = _loop(rows - 1, run.left, height, 0, cols - 1)
    grown = list(paths)
    grown[run.number] = spliced(paths[run.number], [_flip(paths, run, loop)])
    return grown
