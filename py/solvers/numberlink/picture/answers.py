"""A solved board as some solvers show it: every cell in its path's colour, with nothing between."""

import numpy as np

from solvers.core.documents import Places
from solvers.numberlink.picture.ends import PAIR, Ends
from solvers.pictures.arrays import Mask, Numbers
from solvers.pictures.clusters import cluster, in_reading_order
from solvers.pictures.frame import Frame

# The share of cells that must have passed for ends.
_LEAST_FILLED = 0.4
_FEWEST_COLORS = 3
# Plain stripes are more likely a palette or a chart.
_FEWEST_BENDS = 2
# The neighbours of its own colour that a cell has, in the middle of a path.
_THROUGH = 2


def _are_paths(links: Mask, tips: Mask, colors: int) -> bool:
    """`links` is by row, column and side: whether the next cell has the same colour."""
    if colors < _FEWEST_COLORS or links.sum(axis=2).max() > _THROUGH:
        return False
    opposite_links = np.roll(links, links.shape[2] // 2, axis=2)
    bends = (links != opposite_links).any(axis=2) & ~tips
    return bool(tips.sum() == PAIR * colors and bends.sum() >= _FEWEST_BENDS)


def _path_from(tip: int, onward: list[list[int]]) -> list[int]:
    path = [tip]
    while True:
        ahead = set(onward[path[-1]]) - {-1, *path[-2:]}
        if not ahead:
            return path
        path += ahead


def painted_answer(frame: Frame, ends: Ends) -> tuple[Numbers, list[Places]] | None:
    """The ends' colour numbers and the paths, if each colour is one path."""
    if ends.where.mean() < _LEAST_FILLED:
        return None
    group, _ = cluster(ends.color.reshape(-1, 3), ends.noise)
    grid = group.reshape(ends.where.shape) + 1
    links = frame.same_beyond(grid)
    tips = links.sum(axis=2) == 1
    if not _are_paths(links, tips, grid.max()):
        return None
    onward = frame.onward(links)
    paths = []
    for color in range(1, grid.max() + 1):
        own_tips = np.flatnonzero(tips & (grid == color)).tolist()
        path = _path_from(own_tips[0], onward) if own_tips else []
        paths.append([list(divmod(cell, frame.cols)) for cell in path])
    if sum(map(len, paths)) != grid.size:
        return None
    return in_reading_order(np.where(tips, grid, 0)), paths
