"""Paths held as their turns, `int[turn, (row, column)]`, so that cost follows turns, not cells.

>>> turns_only(path([(0, 0), (0, 1), (0, 2), (1, 2)])).tolist()
[[0, 0], [0, 2], [1, 2]]
>>> snake(range(2), start=0, stop=3, axis=0).tolist()
[[0, 0], [0, 3], [1, 3], [1, 0]]
"""

import gc
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solvers.core.budget import Budget

Path = NDArray[np.int32]

_POINTS_A_CHECK = 50_000
# A list of two numbers, and its place in the path.
_BYTES_A_POINT = 90
# Checking a point takes about so many times as long as listing it.
_CHECKING_COST = 2


def path(*parts: ArrayLike) -> Path:
    """Runs of points, one after the other."""
    return np.concatenate([np.asarray(part, np.int32) for part in parts])


def turns_only(points: Path) -> Path:
    """Without repeated points, or points in the middle of a straight run."""
    steps = points[1:] - points[:-1]
    moving = np.flatnonzero(steps[:, 0] | steps[:, 1])
    upright = steps[:, 1].take(moving) == 0
    last_of_run = moving[np.append(upright[1:] != upright[:-1], True)]
    return points.take(np.append(0, last_of_run + 1), 0)


def listed(paths: Sequence[Path], budget: Budget, beside: int = 0) -> list[list[list[int]]]:
    """The paths as an answer has them, for one that holds so many points `beside` these."""
    total = sum(map(len, paths))
    if total <= _POINTS_A_CHECK:
        return [points.tolist() for points in paths]
    # Equal numbers share one object, which saves nearly half the memory.
    numbers = np.arange(max(points.max() for points in paths) + 1).astype(object)
    lists: list[list[list[int]]] = [[] for _ in paths]
    began = budget.elapsed()
    done = 0
    collecting = gc.isenabled()
    gc.disable()  # it would search millions of new lists for cycles, again and again
    try:
        for points, made in zip(paths, lists, strict=True):
            for at in range(0, len(points), _POINTS_A_CHECK):
                # Paths are no answer until checked, and the checker cannot be cut short.
                each = (budget.elapsed() - began) / max(done, _POINTS_A_CHECK)
                owed = each * _CHECKING_COST * (done + beside)
                budget.check((total + beside) * _BYTES_A_POINT, owed)
                stretch = numbers[points[at : at + _POINTS_A_CHECK]].tolist()
                made += stretch
                done += len(stretch)
    finally:
        if collecting:
            gc.enable()
    return lists


def transposed(paths: Iterable[Path]) -> list[Path]:
    return [points[:, ::-1] for points in paths]


def snake(lines: range, start: int, stop: int, axis: int) -> Path:
    """Along each line in turn, the first from `start` to `stop`, the next back again."""
    points = np.empty((2 * len(lines), 2), np.int32)
    points[0::2, axis] = points[1::2, axis] = np.arange(lines.start, lines.stop, lines.step)
    points[:, 1 - axis] = start
    points[1::4, 1 - axis] = points[2::4, 1 - axis] = stop
    return points


def spliced(points: Path, detours: Sequence[tuple[int, Path]]) -> Path:
    """The path with each detour put in after the point of that index."""
    parts = []
    done = 0
    for at, detour in sorted(detours, key=lambda placed: placed[0]):
        parts += [points[done : at + 1], detour]
        done = at + 1
    return turns_only(np.concatenate([*parts, points[done:]]))
