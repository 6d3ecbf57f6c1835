"""Buttons & Scissors in a picture: discs, usually with holes, on cloth."""

import numpy as np

from solvers.documents import Document
from solvers.pictures.cells import Cells
from solvers.pictures.clusters import cluster
from solvers.pictures.guess import Guess, place

TITLE = "Buttons & Scissors"
HAS_EMPTY = True


def guess(cells: Cells) -> Guess:
    unclear = ~cells.disc & ~cells.plain
    if not cells.disc.any():
        return Guess(0, np.zeros(unclear.shape, np.intp), unclear)
    group, unsure = cluster(cells.color[cells.disc], cells.noise)
    grid, doubtful = place(cells.disc, group, unsure)
    doubtful |= unclear
    sizes = np.bincount(group)
    # A button alone in its colour could never be cut, so it is more likely misread.
    doubtful[cells.disc] |= sizes[group] == 1

    if len(group) < 6 or doubtful.sum() > 0.35 * len(group):
        fit = 0.0
    elif cells.holes:
        fit = 0.9
    elif len(sizes) == 1 or cells.disc.mean() < 0.25 or (sizes == 2).mean() > 0.5:
        fit = 0.3
    else:
        # Without holes, a large board is more likely one of coloured tiles.
        fit = 0.6 if grid.size <= 225 else 0.3
    return Guess(fit, grid, doubtful)


def fields(grid: list[list[int]], looks: dict[int, str]) -> Document:
    return {"grid": grid, "palette": {str(number): look for number, look in looks.items()}}
