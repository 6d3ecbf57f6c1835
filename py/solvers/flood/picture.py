"""Flood-It in a picture: every cell has one of a few colours, as a tile or as a disc."""

from math import exp, lgamma, log

import numpy as np

from solvers.core.documents import Document
from solvers.flood.duel.picture import read_filler
from solvers.flood.free import picture as kami
from solvers.pictures.arrays import ALIKE, Mask, Numbers, distance, sample
from solvers.pictures.cells import Cells
from solvers.pictures.clusters import cluster, palette, place
from solvers.pictures.guess import Guess, PictureReader
from solvers.pictures.view import View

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


def _runs_into_the_surround(view: View, grid: Numbers) -> bool:
    """Whether much of the outline is missing, as when tiles are scattered on a background."""
    frame, (height, width) = view.frame, view.pixels.shape[:2]
    xs, ys = frame.points(*frame.beside_sides(0.8, 0))
    color, rim = view.cells.color, frame.neighbours < 0
    seen = (xs > 0) & (xs < width) & (ys > 0) & (ys < height)
    alike = distance(sample(view.pixels, xs, ys), color[:, :, None]) < 2 * ALIKE
    # Where nothing beyond the frame shows, black, white or grey is taken for a background.
    blank = (np.ptp(color, axis=2) < 2 * ALIKE) & (grid == np.bincount(grid.ravel()).argmax())
    missing = rim & np.where(seen, alike & ~view.ruling.bounded, blank[..., None])
    return bool(missing.sum() > max(1.5 / grid.max(), 0.35) * rim.sum())


def _rare(patches: Numbers, grid: Numbers) -> Mask:
    """Colours in one patch too small for chance, as a hovered or highlighted cell's is."""
    counts = np.bincount(grid[patches != patches[0, 0]], minlength=grid.max() + 1)
    usual = counts.sum() / max(np.count_nonzero(counts) - 1, 1)
    rare = np.zeros(grid.shape, bool)
    for color in np.flatnonzero((counts > 0) & (counts < usual / 2)):
        chance = sum(exp(n * log(usual) - usual - lgamma(n + 1)) for n in range(counts[color] + 1))
        if chance < 0.02 and np.ptp(patches[grid == color]) == 0:
            rare |= grid == color
    return rare


def _fit(cells: Cells, grid: Numbers, patches: Numbers, doubtful: Mask) -> float:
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
    # Colours that each lie in one piece are the paths of some other puzzle's answer.
    clumped |= len(sizes) > 3 and patches.max() + 1 == len(sizes)
    return 0.3 if pieces or pattern or clumped or grid.size < 16 else 0.8


def _guess(view: View) -> Guess:
    cells = view.cells
    group, unsure = cluster(cells.color.reshape(-1, 3), cells.noise)
    grid, doubtful = place(np.ones_like(cells.disc), group, unsure)
    doubtful |= ~cells.solid
    if cells.disc.mean() > 0.5:
        doubtful |= ~cells.disc
    elif cells.plain.mean() > 0.9:
        # The start may be marked. Any other mark lies over the board, or is the real start.
        doubtful.ravel()[1:] |= ~cells.plain.ravel()[1:]
    patches = view.frame.regions(grid > 0, view.frame.beyond(grid) == grid[..., None])
    fit = _fit(cells, grid, patches, doubtful)
    if fit and _runs_into_the_surround(view, grid):
        fit = 0.3 if view.frame.rows == view.frame.cols else 0
    looks = palette(cells.color, grid)
    fields: Document = {"grid": grid.tolist(), "start": [0, 0], "palette": looks}
    return Guess(fit, fields, doubtful | _rare(patches, grid))


READER = PictureReader(lambda view: read_filler(view) or _guess(view), triangles=kami.read)
