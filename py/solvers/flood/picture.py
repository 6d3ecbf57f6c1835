"""Flood-It in a picture: every cell has one of a few colours, as a tile or as a disc."""

import numpy as np

from solvers.core.documents import Document
from solvers.pictures.arrays import Mask, Numbers
from solvers.pictures.cells import Cells
from solvers.pictures.clusters import cluster, palette, place
from solvers.pictures.guess import Guess, PictureReader

_MOST_COLORS = 16


def _changes_show(cells: Cells, grid: Numbers) -> bool:
    """Whether the colour changes where the cells do, as it does not in a photograph or a text."""
    across, down = grid[:, 1:] != grid[:, :-1], grid[1:] != grid[:-1]
    both_ways = (cells.upright, across), (cells.level, down)
    return all(changes.sum() >= 2 and sides[changes].mean() > 0.75 for sides, changes in both_ways)


def _clumping(grid: Numbers) -> float:
    """How often a cell has its neighbour's colour, outside the colour that has been spreading."""
    cells, beside = np.append(grid[1:], grid[:, 1:]), np.append(grid[:-1], grid[:, :-1])
    untouched = cells != grid[0, 0]
    return float((cells == beside)[untouched].sum() / max(untouched.sum(), 1))


def _fit(cells: Cells, grid: Numbers, doubtful: Mask) -> float:
    sizes, discs = np.bincount(grid.ravel())[1:], int(cells.disc.sum())
    tiled = discs <= grid.size / 2
    if not 2 <= len(sizes) <= min(grid.size / 2, _MOST_COLORS) or doubtful.mean() > 0.15:
        return 0
    if tiled and not _changes_show(cells, grid):
        return 0
    has_some_discs = 3 < discs < grid.size and (tiled or cells.ruled < 0.9)
    pieces = cells.detailed or cells.holes or has_some_discs
    # A chessboard, or a coloured table. In a game, only the start's colour spreads.
    pattern = len(sizes) == 2 or sizes[1:].max() > 0.6 * grid.size
    clumped = _clumping(grid) > 1 / len(sizes) + 0.3
    return 0.3 if pieces or pattern or clumped or grid.size < 16 else 0.8


def _guess(cells: Cells) -> Guess:
    group, unsure = cluster(cells.color.reshape(-1, 3), cells.noise)
    grid, doubtful = place(np.ones_like(cells.disc), group, unsure)
    doubtful |= ~cells.solid
    if cells.disc.mean() > 0.5:
        doubtful |= ~cells.disc
    elif cells.plain.mean() > 0.9:
        # One mark is the start's. More are something that lies over the board.
        doubtful |= ~cells.plain & ((~cells.plain).sum() > 1)
    looks = palette(cells.color, grid)
    fields: Document = {"grid": grid.tolist(), "start": [0, 0], "palette": looks}
    return Guess(_fit(cells, grid, doubtful), fields, doubtful)


READER = PictureReader(_guess)
