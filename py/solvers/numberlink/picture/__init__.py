"""Numberlink in a picture: a ruled grid with two ends of each colour."""

import numpy as np

from solvers.core.documents import Document
from solvers.numberlink.picture.examining import examine
from solvers.pictures.arrays import Mask
from solvers.pictures.cells import Cells
from solvers.pictures.clusters import cluster, pair_up, palette, place
from solvers.pictures.guess import Guess, PictureReader, doubt

_MOST_ENDS = 200


def _ends(cells: Cells) -> tuple[Mask, Mask]:
    """The cells that hold an end, and those that are neither an end nor clearly empty."""
    if 2 <= cells.disc.sum() <= 0.9 * cells.disc.size:
        return cells.disc, ~cells.disc & ~cells.plain
    # Some games colour the whole cell, or draw the empty cells as pieces too.
    group = cluster(cells.color.reshape(-1, 3), cells.noise)[0].reshape(cells.disc.shape)
    return group != np.bincount(group.ravel()).argmax(), ~cells.solid


def _guess(cells: Cells) -> Guess:
    ends, unclear = _ends(cells)
    fields: Document = {"rows": len(ends), "cols": len(ends[0]), "rules": "fill", "pairs": []}
    if not 0 < ends.sum() <= _MOST_ENDS:
        return Guess(0, fields, unclear)
    group, unsure = pair_up(cells.color[ends], cells.noise)
    grid, doubtful = place(ends, group, unsure)
    sizes = np.bincount(group)
    doubtful[ends] &= sizes[group] == 2  # the others are loose, which says more

    doubts = []
    if cells.ruled < 0.8:
        doubts.append(doubt("size", "The grid's lines do not all show, so its size may be wrong."))
    else:
        doubtful |= cells.walled

    paired = (sizes[group] == 2).mean()
    is_faint = cells.ruled < 0.8 and (paired < 1 or unclear.any())
    is_possible = paired >= 0.5 and len(sizes) > 1 and cells.solid[ends].mean() > 0.7
    fit = (0.85 if paired == 1 else 0.55) if is_possible and not is_faint else 0.0
    fields["loose"] = [[row, col, int(grid[row, col])] for row, col in np.argwhere(ends).tolist()]
    fields["palette"] = palette(cells.color, grid)
    return Guess(fit, fields, doubtful | unclear, tuple(doubts))


READER = PictureReader(_guess, examine)
