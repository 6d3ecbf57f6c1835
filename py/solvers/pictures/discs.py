"""Boards of round pieces with no lines between them."""

from itertools import pairwise

import numpy as np

from solvers.pictures.arrays import Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.frame import Frame
from solvers.pictures.rectangles import densest_rectangle

_TURNS = np.arange(8) * np.pi / 4 + np.pi / 8
_CORNERS = np.array([-0.44, 0.44, -0.44, 0.44]), np.array([-0.44, -0.44, 0.44, 0.44])
_FAINTEST = 24


def _discs(pixels: Pixels, frame: Frame) -> tuple[Mask, Floats]:
    """The cells whose middle is one colour and whose corners are another, and that other."""
    ring = sample(pixels, *frame.points(0.25 * np.cos(_TURNS), 0.25 * np.sin(_TURNS)))
    xs, ys = frame.points(*_CORNERS)
    corners = sample(pixels, xs, ys)
    cropped = (xs < 0) | (xs >= pixels.shape[1]) | (ys < 0) | (ys >= pixels.shape[0])
    body, ground = quantile(ring, 0.5, 2)[:, :, None], quantile(corners, 0.5, 2)
    contrast = np.where(cropped, np.inf, distance(corners, body)).min(axis=2)
    spread = quantile(distance(ring, body), 0.8)
    return (contrast > _FAINTEST) & (spread < 0.45 * contrast), ground


def _full_block(disc: Mask) -> tuple[int, int]:
    """The rows to keep: a full block is a whole board, and discs past a gap are controls."""
    breaks = [-1, *np.flatnonzero(~disc.any(axis=1)).tolist(), len(disc)]
    for before, after in pairwise(breaks):
        block = disc[before + 1 : after]
        if len(block) >= 5 and block.all() and block.sum() > 0.7 * disc.sum():
            return before + 1, after
    return 0, len(disc)


def disc_board(pixels: Pixels, lattice: Frame, scale: int) -> tuple[float, Frame] | None:
    """The rectangle that holds the discs, with a score to compare with `sided_board`'s."""
    disc, ground = _discs(pixels, lattice.scaled(scale))
    if disc.sum() < 6:
        return None
    # A board has one cloth, which an advert or a row of controls does not share.
    strays = distance(ground, quantile(ground[disc], 0.5, 0))
    disc &= strays < max(4 * float(quantile(strays[disc], 0.5)), 2.5 * _FAINTEST)
    score, (top, left, bottom, right) = densest_rectangle(np.where(disc, 1, -0.08))
    if score < 5:
        return None
    first, last = _full_block(disc[top:bottom, left:right])
    return 1.5 * score * min(lattice.pitch), lattice.part(top + first, left, top + last, right)


def discs_run_on(pixels: Pixels, board: Frame, colors: Floats) -> bool:
    """Whether parts of more discs, in these colours, show just outside the board."""
    height, width = pixels.shape[:2]
    aside = np.array([-0.5, 0.5, -0.1, -0.03, 0.03, 0.1])
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        xs, ys = np.broadcast_arrays(*board.points(0.76 * x + aside * y, 0.76 * y + aside * x))
        end = -1 if x + y > 0 else 0
        xs, ys = (xs[:, end], ys[:, end]) if x else (xs[end], ys[end])
        if 0 <= xs[0, 2] < width and 0 <= ys[0, 2] < height:
            seen = sample(pixels, xs, ys)
            known = distance(seen[:, :, None], colors).min(axis=2) < 1.7 * _FAINTEST
            if (known[:, 2:].all(axis=1) & ~known[:, :2].any(axis=1)).mean() > 0.45:
                return True
    return False
