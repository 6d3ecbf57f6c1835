"""Boards of round pieces with no lines between them."""

from itertools import pairwise

import numpy as np

from solvers.pictures.arrays import MEDIAN, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.frame import Frame
from solvers.pictures.rectangles import densest_rectangle

_TURNS = np.arange(8) * np.pi / 4 + np.pi / 8
# In cells from the middle: a ring within any disc, and corners outside it.
_RING = 0.25
_CORNERS = 0.44 * np.array([[-1, 1, -1, 1], [-1, -1, 1, 1]])
# In levels.
_FAINTEST = 24

# This quantile of a disc's ring strays by under this share of its contrast.
_MOST_OF_A_RING = 0.8
_EVEN = 0.45
_FEWEST_DISCS = 6
# The cloth strays by so many times its median, or by so many levels.
_CLOTH_SPREADS = 4
_SAME_CLOTH = 2.5 * _FAINTEST
# In discs: what an empty cell costs a rectangle, and the least that a board scores.
_EMPTY_COST = 0.08
_LEAST_SCORE = 5
# A disc counts as edges of this length, in cells.
_EDGES_PER_DISC = 1.5
# A full block has at least so many rows, and this share of all discs.
_BLOCK_ROWS = 5
_BLOCK_SHARE = 0.7

# In cells from an outer cell's middle: how far out the next disc would show, and the points
# beside that which lie between two discs and on one.
_NEXT_DISC = 0.76
_BETWEEN_DISCS = [-0.5, 0.5]
_ON_DISC = [-0.1, -0.03, 0.03, 0.1]
# In levels from a colour of the board, and the share of a side's cells that must have such a disc.
_SAME_COLOR = 1.7 * _FAINTEST
_MANY = 0.45


def _discs(pixels: Pixels, frame: Frame) -> tuple[Mask, Floats]:
    """The cells whose middle is one colour and whose corners are another, and that other."""
    ring = sample(pixels, *frame.points(_RING * np.cos(_TURNS), _RING * np.sin(_TURNS)))
    xs, ys = frame.points(*_CORNERS)
    corners = sample(pixels, xs, ys)
    cropped = (xs < 0) | (xs >= pixels.shape[1]) | (ys < 0) | (ys >= pixels.shape[0])
    body = quantile(ring, MEDIAN, 2)[:, :, None]
    ground = quantile(corners, MEDIAN, 2)
    contrast = np.where(cropped, np.inf, distance(corners, body)).min(axis=2)
    spread = quantile(distance(ring, body), _MOST_OF_A_RING)
    return (contrast > _FAINTEST) & (spread < _EVEN * contrast), ground


def _full_block(disc: Mask) -> tuple[int, int]:
    """The rows to keep: a full block is a whole board, and discs past a gap are controls."""
    breaks = [-1, *np.flatnonzero(~disc.any(axis=1)).tolist(), len(disc)]
    for before, after in pairwise(breaks):
        block = disc[before + 1 : after]
        if len(block) >= _BLOCK_ROWS and block.all() and block.sum() > _BLOCK_SHARE * disc.sum():
            return before + 1, after
    return 0, len(disc)


def disc_board(pixels: Pixels, lattice: Frame, scale: int) -> tuple[float, Frame] | None:
    """The rectangle that holds the discs, with a score to compare with `sided_board`'s."""
    disc, ground = _discs(pixels, lattice.scaled(scale))
    if disc.sum() < _FEWEST_DISCS:
        return None
    # A board has one cloth, which an advert or a row of controls does not share.
    strays = distance(ground, quantile(ground[disc], MEDIAN, 0))
    disc &= strays < max(_CLOTH_SPREADS * float(quantile(strays[disc], MEDIAN)), _SAME_CLOTH)
    score, (top, left, bottom, right) = densest_rectangle(np.where(disc, 1, -_EMPTY_COST))
    if score < _LEAST_SCORE:
        return None
    first, last = _full_block(disc[top:bottom, left:right])
    board = lattice.part(top + first, left, top + last, right)
    return _EDGES_PER_DISC * score * min(lattice.pitch), board


def _points_beyond(board: Frame, x: int, y: int) -> tuple[Floats, Floats]:
    """By outer cell on the side that x and y point to: points on a next disc, then beside it."""
    aside = np.array(_ON_DISC + _BETWEEN_DISCS)
    points = board.points(_NEXT_DISC * x + aside * y, _NEXT_DISC * y + aside * x)
    xs, ys = np.broadcast_arrays(*points)
    end = -1 if x + y > 0 else 0
    outer = np.s_[:, end] if x else np.s_[end, :]
    return xs[outer], ys[outer]


def discs_run_on(pixels: Pixels, board: Frame, colors: Floats) -> bool:
    """Whether parts of more discs, in these colours, show just outside the board."""
    height, width = pixels.shape[:2]
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        xs, ys = _points_beyond(board, x, y)
        if not (0 <= xs[0, 0] < width and 0 <= ys[0, 0] < height):
            continue
        seen = sample(pixels, xs, ys)
        is_known = distance(seen[:, :, None], colors).min(axis=2) < _SAME_COLOR
        on_disc, between = np.split(is_known, [len(_ON_DISC)], axis=1)
        has_disc = on_disc.all(axis=1) & ~between.any(axis=1)
        if has_disc.mean() > _MANY:
            return True
    return False
