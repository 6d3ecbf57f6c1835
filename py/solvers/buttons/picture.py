"""Buttons & Scissors in a picture: discs, usually with holes, on cloth."""

import numpy as np

from solvers.pictures.clusters import cluster, palette, place
from solvers.pictures.guess import Guess, PictureReader
from solvers.pictures.view import View


def _guess(view: View) -> Guess:
    cells = view.cells
    unclear = ~cells.disc & ~cells.plain
    if not cells.disc.any():
        return Guess(0, {"grid": np.zeros(unclear.shape, int).tolist(), "palette": {}}, unclear)
    group, unsure = cluster(cells.color[cells.disc], cells.noise)
    grid, doubtful = place(cells.disc, group, unsure)
    doubtful |= unclear
    sizes = np.bincount(group)
    lone = np.isin(grid, np.flatnonzero(np.bincount(grid.ravel()) == 1)) & cells.disc
    if len(group) < 6 or (doubtful | lone).sum() > 0.35 * len(group):
        fit = 0.0
    elif len(sizes) == 1:
        fit = 0.3 if cells.holes and not doubtful.any() else 0.0
    elif cells.holes:
        fit = 0.9
    elif cells.disc.mean() < 0.25 or (sizes == 2).mean() > 0.5 or grid.size > 225:
        # Without holes, these are more likely the ends of paths, or tiles.
        fit = 0.3
    else:
        # On a full board, marks that are not clearly holes may be the numbers of colours.
        fit = 0.4 if cells.disc.all() else 0.6
    # An outer line with only colours of its own is more likely the game's controls.
    for line in (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1]):
        if (lone[line] == cells.disc[line]).all():
            doubtful[line] |= lone[line]
    return Guess(fit, {"grid": grid.tolist(), "palette": palette(cells.color, grid)}, doubtful)


READER = PictureReader(_guess)
