"""Which ends go together: by the paths that join them, then by colour, then by glyph."""

import numpy as np

from solvers.core.documents import Places
from solvers.numberlink.picture.ends import PAIR, Ends
from solvers.pictures import glyphs
from solvers.pictures.arrays import ALIKE, Mask, Numbers, distance
from solvers.pictures.clusters import in_reading_order, pair_up
from solvers.pictures.view import View

# In levels: ends that differ by more are no pair, whatever joins them or is written on them.
_OTHER_COLOR = 6 * ALIKE
# The share of a piece's radius in which its glyph lies.
_GLYPH_REACH = 0.84


def _joined(ends: Ends, drawn: list[Places]) -> list[Mask]:
    """Each two ends of one colour that a path joins."""
    pairs = []
    for path in drawn:
        tips = np.zeros_like(ends.where)
        for row, col in (path[0], path[-1]):
            tips[row, col] = ends.where[row, col]
        if tips.sum() == PAIR and distance(*ends.color[tips]) < _OTHER_COLOR:
            pairs.append(tips)
    return pairs


def _by_glyph(view: View, ends: Ends, some: Mask) -> tuple[Numbers, Mask] | None:
    xs, ys = view.frame.middles(some)
    reach = _GLYPH_REACH * ends.radius * min(view.frame.pitch)
    gaps = glyphs.unlikeness(view.pixels, xs, ys, reach)
    if gaps is None:
        return None
    colors = ends.color[some]
    differ_in_color = distance(colors[:, None], colors) > _OTHER_COLOR
    return glyphs.match(np.where(differ_in_color, gaps + 1, gaps))


def pair_ends(view: View, ends: Ends, drawn: list[Places]) -> tuple[Numbers, Mask]:
    """Each end's colour number, from 1 in reading order, and the doubtful ones."""
    number: Numbers = np.zeros(ends.where.shape, np.intp)
    unsure = np.zeros_like(ends.where)
    joined = _joined(ends, drawn)
    for color, pair in enumerate(joined, 1):
        number[pair] = color

    left = ends.where & (number == 0)
    if left.any():
        group, is_close = pair_up(ends.color[left], ends.noise)
        number[left] = group + len(joined) + 1
        unsure[left] = is_close | (np.bincount(group)[group] != PAIR)

    matched = _by_glyph(view, ends, unsure) if unsure.sum() > PAIR else None
    if matched:
        mate, is_close = matched
        number[unsure] = number.max() + 1 + np.minimum(mate, np.arange(len(mate)))
        unsure[unsure] = is_close

    number = in_reading_order(number)
    if ends.style == "print" and drawn:
        # Stretches of a thin path can pass for glyphs, which are then alike and side by side.
        unsure |= ends.where & view.frame.same_beyond(number).any(axis=2)
    return number, unsure
