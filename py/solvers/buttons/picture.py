"""Buttons & Scissors in a picture: discs, usually with holes, on cloth."""

import numpy as np

from solvers.pictures.arrays import Mask, Numbers
from solvers.pictures.cells import Cells
from solvers.pictures.clusters import cluster, palette, place
from solvers.pictures.guess import Guess, PictureReader
from solvers.pictures.view import View

# The fit of discs with holes, of bare discs with gaps among them, of a full board of those, and of
# what is more likely another puzzle.
_SEWN_FIT = 0.9
_GAPPED_FIT = 0.6
_FULL_FIT = 0.4
_POOR_FIT = 0.3
_FEWEST_BUTTONS = 6
# The share of buttons that may be unclear, or alone in their colour.
_MOST_ODD = 0.35
# Discs without holes are more likely the ends of paths, or tiles: in under this share of cells,
# with over this share of colours in pairs, or on a board of more cells.
_SPARSE = 0.25
_MOSTLY_PAIRS = 0.5
_PAIR = 2
_MOST_CELLS = 225

_OUTER_LINES = np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1]


def _fit(cells: Cells, sizes: Numbers, doubtful: Mask, lone: Mask) -> float:
    """`sizes` has the number of buttons of each colour."""
    buttons = sizes.sum()
    if buttons < _FEWEST_BUTTONS or (doubtful | lone).sum() > _MOST_ODD * buttons:
        return 0
    if len(sizes) == 1:
        return _POOR_FIT if cells.holes and not doubtful.any() else 0
    if cells.holes:
        return _SEWN_FIT
    are_pairs = (sizes == _PAIR).mean() > _MOSTLY_PAIRS
    if cells.disc.mean() < _SPARSE or are_pairs or cells.disc.size > _MOST_CELLS:
        return _POOR_FIT
    # On a full board, marks that are not clearly holes may be the numbers of colours.
    return _FULL_FIT if cells.disc.all() else _GAPPED_FIT


def _guess(view: View) -> Guess:
    cells = view.cells
    unclear = ~cells.disc & ~cells.plain
    if not cells.disc.any():
        return Guess(0, {"grid": np.zeros(unclear.shape, int).tolist(), "palette": {}}, unclear)
    group, unsure = cluster(cells.color[cells.disc], cells.noise)
    grid, doubtful = place(cells.disc, group, unsure)
    doubtful |= unclear
    lone = cells.disc & (np.bincount(grid.ravel())[grid] == 1)
    fit = _fit(cells, np.bincount(group), doubtful, lone)
    # An outer line with only colours of its own is more likely the game's controls.
    for line in _OUTER_LINES:
        if (lone[line] == cells.disc[line]).all():
            doubtful[line] |= lone[line]
    return Guess(fit, {"grid": grid.tolist(), "palette": palette(cells.color, grid)}, doubtful)


READER = PictureReader(_guess)
