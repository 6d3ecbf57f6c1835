"""KAMI in a picture: 16×10 squares of paper, either way up, under a strong lamp.

One paper differs more from corner to corner than two papers do side by side. So the light is
found first, from neighbours that are alike, and colours are sorted once it is taken away.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from solvers.core.documents import Document
from solvers.pictures import light
from solvers.pictures.arrays import (
    FULL,
    MEDIAN,
    Floats,
    Mask,
    Numbers,
    Pixels,
    distance,
    quantile,
    sample,
)
from solvers.pictures.clusters import in_reading_order, palette
from solvers.pictures.folds import Folds, lies_beyond, window_sums
from solvers.pictures.frame import Frame
from solvers.pictures.guess import Guess

SIZES = (16, 10), (10, 16)
_UPRIGHT, _LEVEL = 0, 90
# In cells: what a tight crop may take off the outer ones.
_OVERHANG = 0.25
# In cells from the middle, clear of the creases.
_POINTS = np.linspace(-0.36, 0.36, 7)
# From a cell to those that it is compared with. Diagonals serve where no two alike touch.
_STEPS = (0, 1), (1, 0), (1, 1), (1, -1)
# In levels: the lamp makes neighbours of one paper differ by up to 30.
_NEIGHBOURS = 35
# In levels, under an even light: a square is within 20 of its paper.
_SAME_PAPER = 24
# In levels, on average over squares. The closest papers that were seen are 55 apart.
_OTHER_PAPER = 36
# The most by which the fitted light may be out, as a factor.
_MISJUDGED = 1.5
# Whole papers tell the light better than neighbours do, and that in turn tells the papers better.
_ROUNDS = 2
# A second paper that is less than this many times as far could as well be meant.
_RIVAL = 1.5
# In levels: more change than this within a square is something that lies over it.
_MOST_STRAY = 45
_NEARLY_ALL = 0.94
# In levels, from the brightest square to the dimmest. KAMI has about 90, and Flood-It none.
_LEAST_LAMP = 20
# Against the usual grain: a smoother square is no paper, but a margin or a cover.
_SMOOTH = 0.25
# In levels. Grain grows with the light, from about this much.
_DIMMEST = 15
# In levels: paper strays by about 10, and drawn tiles by nothing.
_LEAST_STRAY = 2.5
_MOST_PAPERS = 12
_MOST_UNCLEAR = 0.15


class _Sorted(NamedTuple):
    grid: Numbers
    unclear: Mask
    # Each square's colour under an even light, and the light that was taken away.
    color: Floats
    lamp: Floats
    is_grainy: bool


def _colors(pixels: Pixels, frame: Frame) -> tuple[Floats, Floats]:
    """Each square's colour, and how far its points stray from that."""
    across, down = (axis.ravel() for axis in np.meshgrid(_POINTS, _POINTS))
    points = sample(pixels, *frame.points(across, down))
    color = quantile(points, MEDIAN, axis=2)
    return color, quantile(distance(points, color[:, :, None]), _NEARLY_ALL)


def _lamp_by_neighbours(color: Floats) -> Floats:
    rows, cols = color.shape[:2]
    terms = light.terms(rows, cols)
    changes_of_terms, changes_seen = [], []
    for down, across in _STEPS:
        here = np.s_[: rows - down, max(-across, 0) : cols - max(across, 0)]
        there = np.s_[down:, max(across, 0) : cols - max(-across, 0)]
        alike = distance(color[here], color[there]) < _NEIGHBOURS
        changes_of_terms.append((terms[here] - terms[there])[alike])
        changes_seen.append((color[here] - color[there])[alike].mean(axis=1))
    lamp = terms @ light.weights(np.concatenate(changes_of_terms), np.concatenate(changes_seen))
    return np.asarray(lamp - lamp.mean())


def _steps(frame: Frame, color: Floats) -> Floats:
    """By row, column and side: how far the next square's colour is."""
    return distance(color.reshape(-1, 3)[frame.neighbours], color[:, :, None])


def _grown(frame: Frame, color: Floats, lamp: Floats) -> Numbers:
    """Papers, perhaps too many. A paper grows from the largest patch left, nearest first."""
    alike = _steps(frame, color - lamp[..., None]) < _SAME_PAPER
    patches = frame.regions(np.ones(lamp.shape, bool), alike)
    grid = np.zeros_like(patches)
    sizes = np.bincount(patches.ravel())
    for paper in range(1, _MOST_PAPERS + 1):
        if grid.all():
            break
        joining = np.bincount(patches[grid == 0]).argmax()
        while True:
            grid[patches == joining] = paper
            off = distance(color, light.looks(color, lamp, grid == paper))
            gaps = np.bincount(patches.ravel(), np.where(grid, np.inf, off).ravel()) / sizes
            joining = gaps.argmin()
            if gaps[joining] > _SAME_PAPER:
                break
    return grid


def _too_smooth(color: Floats, stray: Floats, grid: Numbers) -> Mask:
    """The lamp may burn the grain out of some squares of a pale paper, but not out of all."""
    grain = stray / (color.mean(axis=2) + _DIMMEST)
    is_smooth = grain < _SMOOTH * np.median(grain)
    is_burnt = (color.max(axis=2) >= light.CEILING) & np.isin(grid, grid[~is_smooth])
    return np.asarray(is_smooth & ~is_burnt)


def _are_one(frame: Frame, color: Floats, lamp: Floats, first: Mask, second: Mask) -> bool:
    """Whether two papers are one, under a misjudged light. Where they touch, that shows best."""
    even = color - lamp[..., None]
    touching = second[..., None] & frame.beyond(first)
    if touching.any():
        return bool(_steps(frame, even)[touching].mean() < _OTHER_PAPER)
    if distance(even[first].mean(axis=0), even[second].mean(axis=0)) < _OTHER_PAPER:
        return True
    ours = color[second]
    theirs = light.looks(color, lamp, first)[second]
    gain = (ours.sum(axis=1) / (theirs.sum(axis=1) + 1)).clip(1 / _MISJUDGED, _MISJUDGED)
    return bool(distance(ours, theirs * gain[:, None]).mean() < _OTHER_PAPER)


def _papers(frame: Frame, color: Floats, lamp: Floats) -> Numbers:
    """Each square's paper, from 1; or 0 if there are too many."""
    grid = _grown(frame, color, lamp)
    for first, second in combinations(range(1, grid.max() + 1), 2):
        both = grid == first, grid == second
        if all(paper.any() for paper in both) and _are_one(frame, color, lamp, *both):
            grid[grid == second] = first
    return grid


def _looks(color: Floats, lamp: Floats, grid: Numbers) -> Floats:
    """By paper, row and column."""
    papers = sorted(set(grid[grid > 0].tolist()))
    return np.array([light.looks(color, lamp, grid == paper) for paper in papers])


def _sort(pixels: Pixels, frame: Frame) -> _Sorted:
    color, stray = _colors(pixels, frame)
    grid = _papers(frame, color, _lamp_by_neighbours(color))
    for _ in range(_ROUNDS):
        lamp = light.within_groups(color.mean(axis=2), grid)
        grid = _papers(frame, color, lamp)
    # An early paper may have taken a patch that suits a later one better.
    for _ in range(_ROUNDS):
        gaps = distance(_looks(color, lamp, grid), color)
        grid = gaps.argmin(axis=0) + 1
        lamp = light.within_groups(color.mean(axis=2), grid)
    nearest = gaps.min(axis=0)
    has_rival = (gaps < _RIVAL * nearest).sum(axis=0) > 1
    unclear = (nearest > _SAME_PAPER) | has_rival
    unclear |= (stray > _MOST_STRAY) | _too_smooth(color, stray, grid)
    even = np.clip(color - lamp[..., None], 0, FULL)
    return _Sorted(grid, unclear, even, lamp, bool(np.median(stray) > _LEAST_STRAY))


def in_frame(pixels: Pixels, frame: Frame, is_named: bool) -> Guess | None:
    """None unless the squares are of a few papers, under a lamp."""
    squares = _sort(pixels, frame)
    if not (is_named or squares.is_grainy):
        return None
    if np.ptp(squares.lamp) < _LEAST_LAMP or squares.unclear.mean() > _MOST_UNCLEAR:
        return None
    grid = in_reading_order(squares.grid)
    looks = palette(squares.color, grid)
    fields: Document = {"rules": "free", "grid": grid.tolist(), "palette": looks}
    return Guess(1, fields, squares.unclear) if len(looks) > 1 else None


def _creased(folds: Folds, xs: Floats, ys: Floats) -> Floats:
    """By row and column: how well a square's sides show, in the direction where they show less."""
    xs, ys = xs[None, :], ys[:, None]
    upright = folds.facing(_UPRIGHT).shown((xs, ys[:-1]), (xs, ys[1:]))
    level = folds.facing(_LEVEL).shown((xs[:, :-1], ys), (xs[:, 1:], ys))
    return np.minimum(upright[:, :-1] + upright[:, 1:], level[:-1] + level[1:]) / 2


def _best_window(creased: Floats, rows: int, cols: int) -> tuple[float, int, int, int, int]:
    """Its score, its top left and its size."""
    sums = window_sums(creased, rows, cols)
    top, left = divmod(int(sums.argmax()), sums.shape[1])
    return float(sums.max()), top, left, rows, cols


def find(pixels: Pixels, folds: Folds, is_named: bool) -> tuple[Frame, Guess] | None:
    """The board, if this is KAMI."""
    screen = sorted((folds.width, folds.height))
    board = sorted(SIZES[0])
    widest = min(side / (cells - 2 * _OVERHANG) for side, cells in zip(screen, board, strict=True))
    creases = folds.lattice((_UPRIGHT, _LEVEL), widest)
    if not creases:
        return None
    upright, level = creases
    margin = _OVERHANG * upright.pitch
    xs = upright.between(-margin, folds.width + margin)
    ys = level.between(-margin, folds.height + margin)
    creased = _creased(folds, xs, ys)
    windows = [
        _best_window(creased, rows, cols)
        for rows, cols in SIZES
        if rows < len(ys) and cols < len(xs)
    ]
    if not windows:
        return None
    _, top, left, rows, cols = max(windows)
    lattice = Frame(xs[0], ys[0], xs[-1], ys[-1], *creased.shape)
    frame = lattice.part(top, left, top + rows, left + cols)
    if lies_beyond(creased, top, left, rows, cols):
        return None
    guess = in_frame(pixels, frame, is_named)
    return (frame, guess) if guess else None
