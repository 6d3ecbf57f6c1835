"""Paths held as their turns, `int[turn, (row, column)]`, so that cost follows turns, not cells."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Path = NDArray[np.int32]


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
    parts, done = [], 0
    for at, detour in sorted(detours, key=lambda it: it[0]):
        parts += [points[done : at + 1], detour]
        done = at + 1
    return turns_only(np.concatenate([*parts, points[done:]]))
