"""KAMI 2 in a picture: ten columns of paper triangles, wherever their lattice shows.

A column has 29 triangles, of which the first and last are halves. The frame has one more above
them, so that its first points left. A *level* is a horizontal line through corners of triangles.
"""

from dataclasses import replace
from math import radians, sin
from typing import NamedTuple, cast

import numpy as np

from solvers.core.documents import Document, Reason
from solvers.flood.free.picture.bar import find_papers
from solvers.flood.free.picture.papers import sort_triangles
from solvers.pictures import triangles
from solvers.pictures.arrays import Floats, Mask, Pixels
from solvers.pictures.clusters import palette
from solvers.pictures.folds import Folds, lies_beyond, window_sums
from solvers.pictures.frame import Frame
from solvers.pictures.guess import Guess, doubt

ROWS, COLS = 30, 10
# The spaces between levels, from the board's top to its bottom.
_BANDS = ROWS - 2
_UPRIGHT, _RISING, _FALLING, _LEVEL = 0, 60, -60, 90
_SINE = sin(radians(_RISING))
# In columns: some phones draw the board a little wider than the screen.
_OVERHANG = 0.25
# The bands that may be cut off, for a board still to be found and called cut off.
_MOST_CUT = 8
# A straight end counts as this many sides a column. It places a board whose ends have gaps.
_END_WEIGHT = 2
# In columns: the rim that may be blurred with what lies beyond the board.
_RIM = 0.04
# With more of its triangles unclear, it is no board; the bar makes it likelier to be one.
_MOST_UNCLEAR_WITH_BAR, _MOST_UNCLEAR = 0.5, 0.05


class _Lattice(NamedTuple):
    xs: Floats
    levels: Floats
    # By level and upright line: whether triangles have a corner there.
    is_corner: Mask


def _find_lattice(folds: Folds) -> _Lattice | None:
    widest = min(
        folds.width / (COLS - 2 * _OVERHANG), folds.height * 2 * _SINE / (_BANDS - _MOST_CUT)
    )
    creases = folds.lattice((_UPRIGHT, _RISING, _FALLING), widest)
    if not creases:
        return None
    upright, rising, falling = creases
    xs = upright.between(-_OVERHANG * upright.pitch, folds.width + _OVERHANG * upright.pitch)
    half = (rising.pitch + falling.pitch) / 4 / _SINE
    # The lines are known best in the middle of the picture. There each slant gives a corner.
    middle = len(xs) // 2
    along = xs[middle] / 2
    by_rising = (rising.nearest(along + _SINE * folds.height / 2) - along) / _SINE
    by_falling = (along - falling.nearest(along - _SINE * by_rising)) / _SINE
    corner = (by_rising + by_falling) / 2
    steps = np.arange(-int(corner / half) - _MOST_CUT, (folds.height - corner) / half + _MOST_CUT)
    is_corner = (steps[:, None] + np.arange(len(xs)) - middle) % 2 == 0
    return _Lattice(xs, corner + half * steps, is_corner)


def _slants(folds: Folds, lattice: _Lattice) -> Floats:
    """By band and column: how well the slanted side there shows."""
    lefts, rights = lattice.xs[None, :-1], lattice.xs[None, 1:]
    uppers, lowers = lattice.levels[:-1, None], lattice.levels[1:, None]
    falling = folds.facing(_FALLING).shown((lefts, uppers), (rights, lowers))
    rising = folds.facing(_RISING).shown((lefts, lowers), (rights, uppers))
    return np.where(lattice.is_corner[:-1, :-1], falling, rising)


def _locate(folds: Folds, lattice: _Lattice) -> tuple[Frame, bool]:
    """The frame that holds most sides, and whether the lattice goes on beyond it."""
    xs = lattice.xs
    levels = lattice.levels[:, None]
    slants = _slants(folds, lattice)
    ends = folds.facing(_LEVEL).shown((xs[None, :-1], levels), (xs[None, 1:], levels))
    ends = window_sums(ends, 1, COLS)
    scores = window_sums(slants, _BANDS, COLS) + _END_WEIGHT * (ends[:-_BANDS] + ends[_BANDS:])
    scores[lattice.is_corner[:-_BANDS, :-COLS]] = -1
    band, col = divmod(int(scores.argmax()), scores.shape[1])
    top, bottom = lattice.levels[[band, band + _BANDS]].tolist()
    frame = filling(Frame(float(xs[col]), top, float(xs[col + COLS]), bottom, ROWS, COLS))
    return frame, lies_beyond(slants, band, col, _BANDS, COLS)


def filling(box: Frame) -> Frame:
    """The frame of a board that fills this box."""
    half = (box.bottom - box.top) / _BANDS
    return Frame(box.left, box.top - 2 * half, box.right, box.bottom + half, ROWS, COLS, "triangle")


def _papers_below(pixels: Pixels, frame: Frame) -> Floats | None:
    return find_papers(pixels, frame.left, frame.right, frame.bottom - frame.pitch[1])


def _measure_board(pixels: Pixels, frame: Frame) -> triangles.Triangles:
    """Without what lies above and below the halves at its ends."""
    width, half = frame.pitch
    top = max(round(frame.top + 2 * half + _RIM * width), 0)
    bottom = max(round(frame.bottom - half - _RIM * width), top + 1)
    return triangles.measure(pixels[top:bottom], frame.moved(0, -top))


def _guess(cells: triangles.Triangles, papers: Floats | None, doubts: list[Reason]) -> Guess:
    grid, unclear = sort_triangles(cells, papers)
    if not grid.any():
        grid[0, 0] = 1  # a board has a cell
    # The colours keep the order of the bar.
    in_use = np.unique(np.append(0, grid))
    grid = np.searchsorted(in_use, grid)
    fields = {
        "rules": "free",
        "shape": "triangle",
        "transposed": True,
        "grid": [[int(number) or None for number in column] for column in grid.T],
        "palette": palette(cells.color, grid),
    }
    return Guess(1, cast(Document, fields), unclear, tuple(doubts))


def in_frame(pixels: Pixels, folds: Folds, frame: Frame) -> tuple[Frame, Guess]:
    """The triangles in a frame that a person has set, and so vouches for."""
    found = find(pixels, folds)
    if found and found[0].is_about(frame, frame.pitch[0] / 2):
        return found[0], replace(found[1], doubts=())
    return as_framed(pixels, frame)


def as_framed(pixels: Pixels, frame: Frame) -> tuple[Frame, Guess]:
    """The triangles in a frame, without a search for the board."""
    frame = triangles.snap(pixels, frame)
    is_usual = frame.size == (ROWS, COLS)
    cells = _measure_board(pixels, frame) if is_usual else triangles.measure(pixels, frame)
    return frame, _guess(cells, _papers_below(pixels, frame), [])


def find(pixels: Pixels, folds: Folds) -> tuple[Frame, Guess] | None:
    """The board, if this is KAMI 2."""
    lattice = _find_lattice(folds)
    if not lattice or len(lattice.xs) <= COLS or len(lattice.levels) <= _BANDS + 1:
        return None
    frame, goes_on = _locate(folds, lattice)
    cells = _measure_board(pixels, frame)
    papers = _papers_below(pixels, frame)
    doubts = []
    if papers is None:
        doubts.append(
            doubt("puzzle", "The bar of colours does not show in full, so check the board.")
        )
    if not cells.seen[1:].all():
        doubts.append(doubt("cut", "Part of the board is cut off."))
    if goes_on:
        doubts.append(doubt("cut", "The board seems to go on beyond its usual size."))
    guess = _guess(cells, papers, doubts)
    most_unclear = _MOST_UNCLEAR if papers is None else _MOST_UNCLEAR_WITH_BAR
    return (frame, guess) if guess.unclear.mean() <= most_unclear else None
