"""The ends of paths in a picture: discs, coloured squares or plain print.

Lengths are in cells, and contrasts in levels.
"""

from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import (
    ALIKE,
    MEDIAN,
    Floats,
    Mask,
    Numbers,
    distance,
    nth_largest,
    quantile,
    sample,
)
from solvers.pictures.rings import HALF_STEP, RADII, between, main_color, sample_rings
from solvers.pictures.view import View

PAIR = 2
MOST_ENDS = 200
# Less contrast than this may be the game's background showing through.
FAINT = 45.0
# The contrast of a fill or a path that is surely there, and of one that hardly is.
CLEAR = 1.5 * FAINT
_HARDLY = 0.8 * FAINT

# Where a cell is looked at: a square of dots, its corners, and rings of so many points.
_DOTS = np.linspace(-0.27, 0.27, 9)
_CORNER = {"square": 0.55, "hex": 0.47}
_SPOKES = 24
# The dots lie askew, so that no thin upright stroke falls between two columns of them.
_ROWS_PER_SHIFT = 4.5
_COLUMNS_PER_SHIFT = 9
# Quantiles: all dots but the odd one, most of a ring, and most corners.
_NEARLY_ALL_DOTS = 0.98
_MOST_OF_A_RING = 0.35
_MOST_CORNERS = 0.3

# The rings by which a disc is judged. Beyond them, a small cell's outline may show as another.
_BODY = between(0.17, 0.41)
# A letter may outshine its disc, so only a small disc is judged within this radius.
_LETTER = 0.26
# Stands for the first ring outside a piece that covers them all.
_PAST_THE_RINGS = 0.51
# A disc's rim begins at this share of its radius, and shows in this share of directions.
_RIM = 0.7
_ROUND = 0.8
_SMALLEST_DISC = 0.2
# Against the usual disc: the least contrast, and the least and most radius.
_DIMMEST = 0.22
_SMALLEST = 0.84
_LARGEST = 1.25
# The quantile of radii that is usual. The head of an unfinished path is a disc too, but smaller.
_USUAL_RADIUS = 0.75
# A piece that reaches further than this fills its cell.
_SQUARE = 0.47
# How far out a square's colour is taken, and print is looked for.
_SQUARE_RADIUS = 0.44
_PRINT_RADIUS = 0.46

# A bold mark has this share of the contrast of the fourth boldest, and print this share of theirs.
_BOLD = 0.45
_BOLD_RANK = 4
_LEGIBLE = 0.35
# Pieces are the ends if they number this share of the bold marks.
_DISCS_PER_MARK = 0.5
_SQUARES_PER_MARK = 0.6
# A large digit on a square may pass for a disc, but not all of them do.
_DISCS_PER_LETTERED_SQUARE = 0.8
_MOST_BUSY = 3 * MOST_ENDS
_MOST_NOISE = 2 * ALIKE


class Ends(NamedTuple):
    """By row and column."""

    where: Mask
    style: str
    color: Floats
    # What a cell shows in its corners, and how far anything nearer the middle is from that.
    ground: Floats
    mark: Floats
    # In cells, and in levels.
    radius: float
    noise: float

    @property
    def squares(self) -> Mask:
        """The ends that fill their cells."""
        return self.where if self.style == "squares" else np.zeros_like(self.where)


class _Survey(NamedTuple):
    """A first look at each cell."""

    corners: Floats
    ground: Floats
    mark: Floats
    # Of the cells that no path runs through: those with a mark, and those with their own ground.
    marked: Mask
    filled: Mask


def _corners(view: View) -> Floats:
    frame = view.frame
    offsets = frame.normals + np.roll(frame.normals, 1, axis=0)
    offsets *= _CORNER[frame.shape] / np.hypot(*offsets[0])
    return sample(view.pixels, *frame.points(*offsets.T))


def _dots(view: View) -> Floats:
    xs = np.tile(_DOTS, len(_DOTS))
    ys = _DOTS.repeat(len(_DOTS))
    points = view.frame.points(xs + ys / _ROWS_PER_SHIFT, ys - xs / _COLUMNS_PER_SHIFT)
    return sample(view.pixels, *points)


def _survey(view: View, arms: Floats) -> _Survey:
    corners = _corners(view)
    dots = _dots(view)
    ground = quantile(corners, MEDIAN, 2)
    usual = quantile(ground.reshape(-1, 3), MEDIAN, 0)
    mark = quantile(distance(dots, ground[:, :, None]), _NEARLY_ALL_DOTS)
    # A gap between two bands of the background stands out from its corners, but not from the rest.
    marked = (mark > FAINT) & (quantile(distance(dots, usual), _NEARLY_ALL_DOTS) > FAINT)
    filled = distance(ground, usual) > CLEAR
    ways_out = (arms > np.maximum(mark[..., None] / 2, FAINT)).sum(axis=2)
    could_be_end = ways_out <= 1
    return _Survey(corners, ground, mark, marked & could_be_end, filled & could_be_end)


def _round_pieces(rings: Floats, ground: Floats) -> tuple[Floats, Floats]:
    """For some cells, the radius of a disc or 0, and its contrast. One path may lead from it."""
    contrast = distance(rings, ground[:, None, None])
    body = np.zeros(contrast.shape[:2], contrast.dtype)
    body[:, _BODY] = quantile(contrast[:, _BODY], _MOST_OF_A_RING)
    is_large = body[:, between(_LETTER, 1)].max(axis=1) > CLEAR
    body[is_large, between(0, _LETTER)] = 0
    level = body.max(axis=1)
    radius = _radius(rings, ground, body.argmax(axis=1), level)
    is_rim = (radius[:, None] * _RIM < RADII) & (radius[:, None] > RADII)
    at_rim = np.where(is_rim[..., None], contrast, 0).max(axis=1)
    roundness = (at_rim > level[:, None] / 2).mean(axis=1)
    return np.where((roundness > _ROUND) & (radius > _SMALLEST_DISC), radius, 0), level


def _radius(rings: Floats, ground: Floats, boldest: Numbers, level: Floats) -> Floats:
    """Where each piece, outside its boldest ring, has faded to half of that ring's `level`."""
    # Only what leans towards the disc's colour counts, since the ground may be of two shades.
    lean = quantile(rings[np.arange(len(rings)), boldest], MEDIAN, 1) - ground
    lean /= np.maximum(distance(lean, np.zeros(3)), 1)[:, None]
    leaning = np.einsum("crsk,ck->crs", rings - ground[:, None, None], lean)
    has_faded = quantile(leaning, _MOST_OF_A_RING) < level[:, None] / 2
    is_outside = has_faded & (RADII[boldest, None] < RADII)
    return np.asarray(np.where(is_outside, RADII, _PAST_THE_RINGS).min(axis=1) - HALF_STEP)


def _discs(rings: Floats, ground: Floats, arms: Floats, likely: Mask) -> tuple[Mask, float]:
    """Which of some cells have one, and its usual radius in the `likely` ones."""
    radius, level = _round_pieces(rings, ground)
    ways_out = (arms > level[:, None] / 2).sum(axis=1)
    found = (radius > 0) & (level > FAINT) & (ways_out <= 1)
    if not (found & likely).any():
        return np.zeros_like(found), 0
    found &= level > _DIMMEST * np.median(level[found & likely])
    usual = float(quantile(radius[found & likely], _USUAL_RADIUS))
    return found & (radius > _SMALLEST * usual) & (radius < _LARGEST * usual), usual


def _are_hollow(rings: Floats, ground: Floats, radius: float) -> bool:
    color, _ = main_color(rings, radius)
    return bool(np.median(distance(color, ground)) < _HARDLY)


def _printed_ends(cells: _Survey, bold: Mask, radius: float) -> Ends | None:
    if not bold.any():
        return None
    where = cells.marked & (cells.mark > _LEGIBLE * np.median(cells.mark[bold]))
    return Ends(where, "print", cells.ground, cells.ground, cells.mark, radius, 0)


def _colored_ends(cells: _Survey, style: str, where: Mask, rings: Floats, radius: float) -> Ends:
    """`rings` are those of the cells in `where`."""
    color = cells.ground.copy()
    color[where], off = main_color(rings, radius)
    if style == "discs":  # where two bands of the background meet, a patch reaches some corners
        contrast = quantile(distance(cells.corners, color[:, :, None]), _MOST_CORNERS)
        where = where & (contrast > _HARDLY)
    noise = min(float(np.median(off)), _MOST_NOISE)
    return Ends(where, style, color, cells.ground, cells.mark, radius, noise)


def find_ends(view: View, arms: Floats) -> Ends | None:
    """`arms` is how far a path through each side of each cell stands out."""
    cells = _survey(view, arms)
    busy = cells.marked | cells.filled
    if not PAIR <= busy.sum() <= _MOST_BUSY:
        return None
    # Text and controls beside a shaped board lie in its frame too, but not in closed cells.
    likely = np.ones_like(busy) if view.ruling.is_bare else view.ruling.closed
    bold = cells.marked & (cells.mark > _BOLD * nth_largest(cells.mark[busy], _BOLD_RANK))
    rings = sample_rings(view.pixels, view.frame, _SPOKES, busy)
    discs = np.zeros_like(busy)
    discs[busy], radius = _discs(rings, cells.ground[busy], arms[busy], likely[busy])

    squares = cells.filled
    print_radius = _PRINT_RADIUS
    if radius > _SQUARE:
        squares = squares | discs
        discs[:] = False
    elif discs.any() and _are_hollow(rings[discs[busy]], cells.ground[discs], radius):
        print_radius = radius  # circles drawn round print
        discs[:] = False

    written = (bold & likely).sum()
    lettered = (bold & squares & (arms.max(axis=2) < FAINT)).sum()
    if discs.sum() >= max(PAIR, _DISCS_PER_MARK * written, _DISCS_PER_LETTERED_SQUARE * lettered):
        return _colored_ends(cells, "discs", discs, rings[discs[busy]], radius)
    if squares.sum() >= max(PAIR, _SQUARES_PER_MARK * written):
        return _colored_ends(cells, "squares", squares, rings[squares[busy]], _SQUARE_RADIUS)
    return _printed_ends(cells, bold, print_radius)
