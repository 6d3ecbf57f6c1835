"""Which paper each triangle of KAMI 2 is cut from.

Where a level has no cell, a pale and smooth background shows.
"""

import numpy as np

from solvers.pictures import light
from solvers.pictures.arrays import FULL, MEDIAN, Floats, Mask, Numbers, distance, quantile
from solvers.pictures.triangles import Triangles

_MOST_PAPERS = 8
# In levels. Added before taking logarithms, since light is partly added to a paper's colour.
_GLARE = 40
# The share of a change of brightness that is put down to folds.
_SHADE = 0.65
# Brings differences of logarithms to about the size of levels.
_UNIT = 200
# In the units of `_unlikeness`. Folds take a triangle up to 30 from its paper, and a pale one up
# to 10. The background comes within 17 of some pale papers.
_SAME_PAPER = 45
_SURELY_PALE, _SAME_PALE, _OTHER_PALE = 10, 15, 36
# A second paper that is less than this many times as far could as well be meant.
_RIVAL = 1.5
# In levels: the background has at least this much of every channel.
_PALE = 150
# Against the usual grain. Paper is never under _BARE, and seldom under _SMOOTH; the background is
# mostly under _SURELY_SMOOTH, and never over _ROUGH.
_BARE, _SURELY_SMOOTH, _SMOOTH, _ROUGH = 0.15, 0.22, 0.3, 0.45
# In levels: the most that the background changes from one triangle to the next.
_GRADIENT = 8
_LEAST_GRAIN = 0.01
_MOST_OF_A_COLUMN = 0.9
# In levels: more change than this within a triangle is something that lies over it.
_MOST_STRAY = 50
# The triangles that it takes to know a paper better than the bar does.
_ENOUGH = 5
# The first round finds the light from the bar's colours, and the second from the board's own.
_ROUNDS = 2
# Comparing every triangle with every other would be slow in a large frame.
_MOST_COMPARED = 300


def _logs(colors: Floats) -> Floats:
    return np.log(colors + _GLARE)


def _unlikeness(colors: Floats, papers: Floats) -> Floats:
    """For each colour and paper. Shade changes a paper's brightness, so that counts for less."""
    ours, theirs = _logs(colors[..., None, :]), _logs(papers)
    shade = (ours - theirs).mean(axis=-1, keepdims=True)
    return _UNIT * distance(ours - _SHADE * shade, theirs)


def _papers_among(colors: Floats) -> Floats:
    """With no bar to go by: the colour that most are like, then the same among the rest."""
    papers: list[Floats] = []
    while len(colors) and len(papers) < _MOST_PAPERS:
        some = colors[:: len(colors) // _MOST_COMPARED + 1]
        are_alike = _unlikeness(colors, some) < _SAME_PAPER
        commonest = are_alike.sum(axis=0).argmax()
        papers.append(quantile(colors[are_alike[:, commonest]], MEDIAN, axis=0))
        colors = colors[_unlikeness(colors, papers[-1][None])[:, 0] > _SAME_PAPER]
    return np.array(papers)


def _relative_grain(cells: Triangles, is_pale: Mask) -> Floats:
    """Against that of the papers that cannot be background, as every picture blurs differently."""
    grain = cells.grain / (cells.color.mean(axis=2) + 1)
    of_paper = grain[cells.seen & ~is_pale]
    usual = float(np.median(of_paper)) if len(of_paper) else 0
    return np.asarray(grain / max(usual, _LEAST_GRAIN))


def _sure_papers(gaps: Floats, likely: Mask) -> Numbers:
    """Each likely triangle's paper, from 1; or 0 if it is like none."""
    return np.where(likely & (gaps.min(axis=2) < _SAME_PAPER), gaps.argmin(axis=2) + 1, 0)


def _looks(papers: Floats, color: Floats, sure: Numbers) -> Floats:
    """By row, column and paper: how it looks under the light there. The bar has its own light."""
    lamp = light.within_groups(color.mean(axis=2), sure)
    looks = np.clip(papers + lamp[..., None, None], 0, FULL)
    for paper in range(len(papers)):
        own = sure == paper + 1
        if own.sum() >= _ENOUGH:
            looks[:, :, paper] = light.looks(color, lamp, own)
    return np.asarray(looks)


def _gaps(color: Floats, papers: Floats, likely: Mask) -> Floats:
    """By row, column and paper: the unlikeness, as the light comes to be known."""
    gaps = _unlikeness(color, papers)
    for _ in range(_ROUNDS):
        gaps = _unlikeness(color, _looks(papers, color, _sure_papers(gaps, likely)))
    return gaps


def _continues(color: Floats, known: Mask) -> Mask:
    """The triangles with the colour of a known one, just above or below them."""
    is_same = distance(color[1:], color[:-1]) < _GRADIENT
    found = np.zeros_like(known)
    found[1:] |= is_same & known[:-1]
    found[:-1] |= is_same & known[1:]
    return found


def _background(color: Floats, is_pale: Mask, nearest: Floats, grain: Floats) -> tuple[Mask, Mask]:
    """The triangles that are background, and the pale ones of which that is in doubt.

    Each goes by its colour where that is plain, and else by its grain or its neighbours.
    """
    is_near = nearest < _SAME_PALE
    is_far = nearest > _OTHER_PALE
    unlike_paper = is_pale & ~is_near
    missing = unlike_paper & (is_far | (grain < _SURELY_SMOOTH))
    # Compression roughens the background beside an edge.
    missing |= unlike_paper & _continues(color, missing)
    could_be_either = unlike_paper & ~missing
    # A smooth triangle in a paper's colour is paper only if the background is seen to be unlike it.
    is_background_unlike = missing.any() and is_far[missing].all()
    too_smooth = is_near & (nearest > _SURELY_PALE) & (grain < _BARE) & (not is_background_unlike)
    too_rough = missing & (grain > _ROUGH) & (nearest < 2 * _OTHER_PALE)
    return missing, is_pale & (could_be_either | too_smooth | too_rough)


def _in_margin(grain: Floats) -> Mask:
    """An outer column with no grain is no paper, though a black margin has the colour of one."""
    is_smooth = quantile(grain, _MOST_OF_A_COLUMN, axis=0) < _BARE
    is_smooth[1:-1] = False
    return np.broadcast_to(is_smooth, grain.shape)


def sort_triangles(cells: Triangles, in_bar: Floats | None) -> tuple[Numbers, Mask]:
    """Each triangle's paper, from 1, or 0 for the background; and whether that is in doubt."""
    is_pale = cells.color.min(axis=2) > _PALE
    grain = _relative_grain(cells, is_pale)
    likely = cells.seen & ~(is_pale & (grain < _SMOOTH))
    papers = _papers_among(cells.color[likely]) if in_bar is None else in_bar
    if not len(papers):
        return np.zeros(grain.shape, np.intp), cells.seen
    gaps = _gaps(cells.color, papers, likely)
    nearest = gaps.min(axis=2)
    has_rival = (gaps < _RIVAL * nearest[..., None]).sum(axis=2) > 1
    missing, torn = _background(cells.color, is_pale, nearest, grain)
    unlike = (nearest > _SAME_PAPER) | has_rival | _in_margin(grain)
    unclear = torn | (unlike & ~missing)
    grid = np.where(missing | ~cells.seen, 0, gaps.argmin(axis=2) + 1)
    return grid, cells.seen & (unclear | cells.sliver | (cells.stray > _MOST_STRAY))
