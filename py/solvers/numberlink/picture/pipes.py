"""The paths that a player has drawn in a picture, and the bridges that they cross by."""

from typing import NamedTuple

import numpy as np

from solvers.core.documents import Places
from solvers.numberlink.graph import Cell, Geometry
from solvers.numberlink.picture.ends import CLEAR, FAINT, Ends
from solvers.pictures.arrays import MEDIAN, Floats, Mask, distance, quantile, sample
from solvers.pictures.guess import places
from solvers.pictures.view import View

# In levels: the contrast of what is surely a path, or writing.
BOLD = 2 * FAINT
# A path is followed whatever its colour at the first contrast, and in its end's at the second.
_ANY_COLOR = 2.2 * FAINT
_OWN_COLOR = 0.7 * FAINT

# In cells from a side's middle, along it: beside any path.
_FLANK = {"square": 0.3, "hex": 0.235}
# Across a side. Most of these are clear of any disc, and of the line between the cells.
_OVER = 0.5 + np.array([-0.07, -0.035, 0, 0.035, 0.07])
# The quantile of those points that a path's contrast is taken at.
_MOST_POINTS = 0.25

# In cells from the middle: where a bridge's rails may lie, and where they are looked at.
_RAILS = np.linspace(0.12, 0.3, 10)
_ALONG_RAILS = np.array([-0.38, -0.3, 0.3, 0.38])
# Rails are this much paler, in levels, at all of those places but one.
_RAIL_CONTRAST = 1.4 * FAINT
_NEARLY_ALL_PLACES = 0.15


class Arms(NamedTuple):
    """By row, column and side: what crosses the side's middle, and how far that stands out."""

    color: Floats
    contrast: Floats


def find_arms(view: View) -> Arms:
    frame = view.frame
    along = _FLANK[frame.shape] * np.array([[0], [-1], [1]])
    across, down = frame.beside_sides(_OVER, along)
    seen = sample(view.pixels, *frame.points(across.ravel(), down.ravel()))
    seen = seen.reshape(frame.rows, frame.cols, -1, len(along), len(_OVER), 3)
    middle = seen[:, :, :, 0]
    contrast = distance(seen[:, :, :, 1:], middle[:, :, :, None]).min(axis=3)
    # A grid line may lie over the path, or be of its colour; then one colour on both sides will do.
    is_even = distance(middle[..., 0, :], middle[..., -1, :]) < FAINT
    beside = np.where(is_even, np.minimum(contrast[..., 0], contrast[..., -1]), 0)
    return Arms(quantile(middle, MEDIAN, 3), np.maximum(quantile(contrast, _MOST_POINTS), beside))


def _has_rails(view: View, cells: Mask, ground: Floats, upright: bool) -> Mask:
    """Whether two rails run across, paler than both the ground and any path between them."""
    aside = np.outer([-1, 1], np.append(0, _RAILS))[:, None]
    along, aside = np.broadcast_arrays(_ALONG_RAILS[:, None], aside)
    across, down = (aside, along) if upright else (along, aside)
    seen = sample(view.pixels, *view.frame.points_in(cells, across.ravel(), down.ravel()))
    seen = (
        seen.reshape(-1, 2 * len(_ALONG_RAILS), len(_RAILS) + 1, 3) - ground[cells][:, None, None]
    )
    pale = seen.min(axis=3)
    paler = pale[:, :, 1:].max(axis=2) - np.maximum(pale[:, :, 0], 0)
    return np.asarray(quantile(paler, _NEARLY_ALL_PLACES) > _RAIL_CONTRAST)


def find_bridges(view: View, ends: Ends, arms: Arms) -> Mask:
    bridges = np.zeros_like(ends.where)
    if view.frame.shape == "square" and ends.style != "print":
        cells = (ends.mark > FAINT) & ~ends.where
        railed = [_has_rails(view, cells, ends.ground, upright) for upright in (False, True)]
        is_crossing = (arms.contrast[cells] > CLEAR).all(axis=1)
        bridges[cells] = railed[0] | railed[1] | is_crossing
    return bridges


def _looks_like(ends: Ends, end: Cell, arms: Arms, cell: Cell) -> Mask:
    """The sides that this end's path may pass. Some games draw it paler than its ends."""
    contrast = arms.contrast[cell]
    own = distance(ends.color[end], ends.ground[end])
    alike = distance(arms.color[cell], ends.color[end]) < own / 2
    return np.asarray((contrast > _ANY_COLOR) | (alike & (contrast > _OWN_COLOR)))


def _follow(geometry: Geometry, ends: Ends, arms: Arms, used: Mask, end: Cell) -> Places:
    """The cells of the path from an end. The sides that it passes become `used`."""
    cell = end
    pipe = [list(end)]
    heading = None
    while heading is None or not ends.where[cell]:
        ways = _looks_like(ends, end, arms, cell) & ~used[cell]
        exits = enumerate(geometry.exits(cell))
        onward = {side: other for side, other in exits if other and ways[side]}
        sides = [side for side in onward if side == heading or cell not in geometry.bridges]
        if not sides:
            break
        heading = sides[int(arms.contrast[cell][sides].argmax())]
        used[cell][heading] = True
        cell = onward[heading]
        side_entered = heading - len(ways) // 2
        used[cell][side_entered] = True
        pipe.append(list(cell))
    return pipe


def trace(geometry: Geometry, ends: Ends, arms: Arms) -> tuple[list[Places], Mask]:
    """The path from each end, and the cells that show a path which is none of these."""
    used = np.zeros(arms.contrast.shape, bool)
    # Lazily, so that an end which a path has reached begins no other.
    starts = ((row, col) for row, col in places(ends.where) if not used[row, col].any())
    pipes = [_follow(geometry, ends, arms, used, end) for end in starts]
    stray = ((arms.contrast > BOLD) & ~used).any(axis=2)
    return [pipe for pipe in pipes if len(pipe) > 1], np.asarray(stray)
