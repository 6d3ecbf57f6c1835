"""KAMI 2 in a picture: ten columns of paper triangles, over a bar with the level's colours.

Where a level has no cell, a pale and smooth background shows.
"""

from typing import NamedTuple, cast

import numpy as np

from solvers.core.documents import Document
from solvers.pictures import triangles
from solvers.pictures.arrays import Floats, Mask, Numbers, Pixels, distance, quantile, sample
from solvers.pictures.clusters import palette
from solvers.pictures.frame import Frame
from solvers.pictures.guess import Guess, doubt

# A column has 29 triangles, of which the first and last are halves. The frame has one more above
# them, so that its first points left.
_ROWS, _COLS = 30, 10
_HEIGHT = 1.612  # in widths
_MOST_COLORS = 8
# In the units of `_unlikeness`: as far as folds and light take a triangle from its paper. Pale
# papers vary less, and the background comes near some of them.
_SAME_PAPER, _SAME_PALE = 45, 18


class _Bar(NamedTuple):
    left: int
    right: int
    top: int
    bottom: int


def _find_bar(pixels: Pixels) -> _Bar | None:
    """By its dark buttons, which have a pale line after each tenth of the width."""
    # A tablet leaves plain margins at the sides.
    some = pixels[:: len(pixels) // 40 + 1, :, :3]
    used = np.flatnonzero(np.ptp(some, axis=0).max(axis=1) > 20)
    if len(used) < 150:
        return None
    left, right = int(used[0]), int(used[-1]) + 1
    shares = np.array([0.1, 0.2, 0.3])[:, None] + np.array(
        [-0.011, 0.011, *np.arange(-4, 5) / 1000]
    )
    light = pixels[:, (left + shares * (right - left)).astype(np.intp), 1].astype(np.intp)
    dark = light[..., :2].max(axis=2)
    fits = ((dark < 70) & (light[..., 2:].max(axis=2) > dark + 30)).sum(axis=1) >= 3
    # A row or two may be spoilt by an icon, or by compression.
    rows = np.flatnonzero(fits)
    run = max(np.split(rows, np.flatnonzero(np.diff(rows) > (right - left) / 40) + 1), key=len)
    if not 0.05 < len(run) / (right - left) < 0.3:
        return None
    return _Bar(left, right, int(run[0]), int(run[-1]) + 1)


def _unlikeness(colors: Floats, papers: Floats) -> Floats:
    """For each colour and paper. Shade changes a paper's brightness, so that counts for less."""
    ours, theirs = np.log(colors[..., None, :] + 40), np.log(papers + 40)
    shade = (ours - theirs).mean(axis=-1, keepdims=True)
    return 200 * distance(ours - 0.75 * shade, theirs)


def _papers_in_bar(pixels: Pixels, bar: _Bar) -> Floats | None:
    """The rest of the bar is shared equally among the colours."""
    ys = bar.top + (bar.bottom - bar.top) * np.linspace(0.5, 0.9, 9)
    for number in range(2, _MOST_COLORS + 1):
        shares = (np.arange(number)[:, None] + np.linspace(0.1, 0.9, 9)) / number
        xs = bar.left + (bar.right - bar.left) * (0.4 + 0.6 * shares)
        strips = quantile(sample(pixels, xs[..., None], ys), 0.5, axis=2)
        papers = quantile(strips, 0.5, axis=1)
        if distance(strips, papers[:, None]).max() < 25:
            return papers
    return None


def _papers_among(colors: Floats) -> Floats:
    """With no bar to go by: the colour that most are like, then the same among the rest."""
    papers: list[Floats] = []
    while len(colors) and len(papers) < _MOST_COLORS:
        are_alike = _unlikeness(colors, colors[:: len(colors) // 300 + 1]) < _SAME_PAPER
        papers.append(quantile(colors[are_alike[:, are_alike.sum(axis=0).argmax()]], 0.5, axis=0))
        colors = colors[_unlikeness(colors, papers[-1][None])[:, 0] > _SAME_PAPER]
    return np.array(papers)


def _sort(cells: triangles.Triangles, papers: Floats | None) -> tuple[Numbers, Mask]:
    """Each triangle's paper, from 1, or 0 for the background; and whether that is in doubt."""
    color, is_pale = cells.color, cells.color.min(axis=2) > 150
    # Against that of the papers that cannot be background, since every picture blurs differently.
    grain = cells.grain / (color.mean(axis=2) + 1)
    sure = grain[cells.seen & ~is_pale]
    grain = grain / max(float(np.median(sure)) if len(sure) else 0, 0.01)
    is_blank = is_pale & (grain < 0.25)
    likely = color[cells.seen & ~is_blank]
    found = _papers_among(likely) if papers is None else papers.copy()
    if not len(found):
        return np.zeros(grain.shape, np.intp), cells.seen
    # The bar has its own light.
    gaps = _unlikeness(likely, found)
    for paper in range(len(found)):
        if (own := (gaps.argmin(axis=1) == paper) & (gaps[:, paper] < _SAME_PAPER)).sum() > 4:
            found[paper] = quantile(likely[own], 0.5, axis=0)
    gaps = _unlikeness(color, found)
    nearest = gaps.min(axis=2)
    has_rival = (gaps < 1.5 * nearest[..., None]).sum(axis=2) > 1
    # A pale triangle goes by its colour where that is plain, and else by its grain.
    is_near, is_far = nearest < _SAME_PALE, nearest > 2 * _SAME_PALE
    missing = is_pale & np.where(is_near | is_far, is_far, grain < 0.3)
    torn = np.where(is_near, grain < 0.15, ~is_far & (grain > 0.22) & (grain < 0.4))
    torn |= missing & (grain > 0.45) & (nearest < 4 * _SAME_PALE)
    unclear = (is_pale & torn) | (~missing & ((nearest > _SAME_PAPER) | has_rival))
    grid = np.where(missing | ~cells.seen, 0, gaps.argmin(axis=2) + 1)
    return grid, cells.seen & (unclear | cells.sliver | (cells.stray > 50))


def _guess(cells: triangles.Triangles, papers: Floats | None) -> Guess:
    grid, unclear = _sort(cells, papers)
    grid.flat[0] = grid.flat[0] if grid.any() else 1
    # The colours keep the order of the bar.
    grid = np.unique(np.append(0, grid), return_inverse=True)[1][1:].reshape(grid.shape)
    fields = {
        "rules": "free",
        "shape": "triangle",
        "transposed": True,
        "grid": [[int(it) or None for it in column] for column in grid.T],
        "palette": palette(cells.color, grid),
    }
    return Guess(1, cast(Document, fields), unclear)


def read(pixels: Pixels, frame: Frame | None) -> tuple[Frame, Guess] | None:
    """The triangles in a person's frame; or with none, the board, if this is KAMI 2."""
    height, width = pixels.shape[:2]
    bar = _find_bar(pixels)
    papers = _papers_in_bar(pixels, bar) if bar else None
    above = pixels[: bar.top] if bar else pixels
    if frame:
        frame = triangles.snap(above, frame)
        return frame, _guess(triangles.measure(above, frame), papers)
    # With no bar, the picture may have been cut down to the board.
    if not bar and (width < 150 or abs(height / width - _HEIGHT) > 0.03):
        return None
    left, right, bottom = bar[:3] if bar else (0, width, height)
    tall = _HEIGHT * (right - left) if bar else height
    half = tall / (_ROWS - 2)
    frame = Frame(left, bottom - tall - 2 * half, right, bottom + half, _ROWS, _COLS, "triangle")
    top = max(round(bottom - tall), 0)
    cells = triangles.measure(above[top:], frame.moved(0, -top))
    guess = _guess(cells, papers)
    if guess.unclear.mean() > (0.5 if papers is not None else 0.02):
        return None
    doubts = []
    if papers is None:
        doubts.append(doubt("puzzle", "The bar of colours does not show, so check the colours."))
    if not cells.seen[1:].all():
        doubts.append(doubt("cut", "The top of the board is cut off."))
    beyond = triangles.measure(above[: top + 1], frame.moved(0, -4 * half))
    if beyond.seen.any() and np.median(beyond.grain[beyond.seen]) > np.median(cells.grain) / 2:
        doubts.append(doubt("cut", "The board seems to go on above its usual top."))
    return frame, Guess(guess.fit, guess.fields, guess.unclear, tuple(doubts))
