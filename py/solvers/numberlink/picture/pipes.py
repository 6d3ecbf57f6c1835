"""The paths that a player has drawn in a picture, and the bridges that they cross by."""

from typing import NamedTuple

import numpy as np

from solvers.core.documents import Places
from solvers.numberlink.graph import Cell, Geometry
from solvers.numberlink.picture.ends import FAINT, Ends
from solvers.pictures.arrays import Floats, Mask, distance, quantile, sample
from solvers.pictures.guess import places
from solvers.pictures.view import View

_FLANK = {"square": 0.3, "hex": 0.235}
# Across a side. Most of these are clear of any disc, and of the line between the cells.
_OVER = 0.5 + np.array([-0.07, -0.035, 0, 0.035, 0.07])
_RAILS = np.linspace(0.12, 0.3, 10)


class Arms(NamedTuple):
    """By row, column and side: what crosses the side's middle, and how far that stands out."""

    color: Floats
    contrast: Floats


def find_arms(view: View) -> Arms:
    frame = view.frame
    along = _FLANK[frame.shape] * np.array([[0], [-1], [1]])
    offsets = (it.ravel() for it in frame.beside_sides(_OVER, along))
    seen = sample(view.pixels, *frame.points(*offsets))
    seen = seen.reshape(frame.rows, frame.cols, -1, 3, len(_OVER), 3)
    middle = seen[:, :, :, 0]
    contrast = distance(seen[:, :, :, 1:], middle[:, :, :, None]).min(axis=3)
    # A grid line may lie over the path, or be of its colour; then one colour on both sides will do.
    is_even = distance(middle[..., 0, :], middle[..., -1, :]) < FAINT
    beside = np.minimum(contrast[..., 0], contrast[..., -1]) * is_even
    return Arms(quantile(middle, 0.5, 3), np.maximum(quantile(contrast, 0.25), beside))


def _has_rails(view: View, cells: Mask, ground: Floats, upright: bool) -> Mask:
    """Whether two rails run across, paler than both the ground and any path between them."""
    aside = np.outer([-1, 1], np.append(0, _RAILS))[:, None]
    along, aside = np.broadcast_arrays(np.array([-0.38, -0.3, 0.3, 0.38])[:, None], aside)
    offsets = (aside, along) if upright else (along, aside)
    seen = sample(view.pixels, *view.frame.points_in(cells, *(it.ravel() for it in offsets)))
    seen = seen.reshape(-1, 8, len(_RAILS) + 1, 3) - ground[cells][:, None, None]
    pale = seen.min(axis=3)
    paler = pale[:, :, 1:].max(axis=2) - np.maximum(pale[:, :, 0], 0)
    return np.asarray(quantile(paler, 0.15) > 1.4 * FAINT)


def find_bridges(view: View, ends: Ends, arms: Arms) -> Mask:
    bridges = np.zeros_like(ends.where)
    if view.frame.shape == "square" and ends.style != "print":
        cells = (ends.mark > FAINT) & ~ends.where
        railed = [_has_rails(view, cells, ends.ground, upright) for upright in (False, True)]
        bridges[cells] = railed[0] | railed[1] | (arms.contrast[cells] > 1.5 * FAINT).all(axis=1)
    return bridges


def _looks_like(ends: Ends, end: Cell, arms: Arms, cell: Cell) -> Mask:
    """The sides that this end's path may pass. Some games draw it paler than its ends."""
    contrast, own = arms.contrast[cell], distance(ends.color[end], ends.ground[end])
    alike = distance(arms.color[cell], ends.color[end]) < 0.5 * own
    return np.asarray((contrast > 2.2 * FAINT) | (alike & (contrast > 0.7 * FAINT)))


def _follow(geometry: Geometry, ends: Ends, arms: Arms, used: Mask, end: Cell) -> Places:
    """The cells of the path from an end. The sides that it passes become `used`."""
    cell, pipe, heading = end, [list(end)], -1
    while heading < 0 or not ends.where[cell]:
        ways = _looks_like(ends, end, arms, cell) & ~used[cell]
        onward = {side: it for side, it in enumerate(geometry.exits(cell)) if it and ways[side]}
        sides = [side for side in onward if side == heading or cell not in geometry.bridges]
        if not sides:
            break
        heading = sides[int(arms.contrast[cell][sides].argmax())]
        used[cell][heading] = used[onward[heading]][heading - len(ways) // 2] = True
        pipe.append(list(cell := onward[heading]))
    return pipe


def trace(geometry: Geometry, ends: Ends, arms: Arms) -> tuple[list[Places], Mask]:
    """The path from each end, and the cells that show a path which is none of these."""
    used = np.zeros(arms.contrast.shape, bool)
    # Lazily, so that an end which a path has reached begins no other.
    starts = ((row, col) for row, col in places(ends.where) if not used[row, col].any())
    pipes = [_follow(geometry, ends, arms, used, end) for end in starts]
    stray = ((arms.contrast > 2 * FAINT) & ~used).any(axis=2)
    return [pipe for pipe in pipes if len(pipe) > 1], np.asarray(stray)
