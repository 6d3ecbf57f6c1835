"""Triangles that stand in columns, and the colours inside them.

A frame's rows are the triangles of a column, which overlap by half their height. The top left one
points left.
"""

from dataclasses import dataclass

import numpy as np

from solvers.pictures.arrays import MEDIAN, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.frame import Frame

# Points of a triangle, as shares of its three corners.
_PARTS = 6
_SHARES = (
    np.array([(a, b, _PARTS - a - b) for a in range(_PARTS + 1) for b in range(_PARTS + 1 - a)])
    / _PARTS
)
# How far towards its sides a triangle is clear of creases, and of its neighbours' colours.
_CLEAR = 0.7
# The grains of paper across a column.
_GRAINS = 30
# All points but one, which may be a fleck. A banner's edge may cover only two or three.
_NEARLY_ALL = 0.96
# The least share of a triangle's points that tells its colour.
_SLIVER = 0.15
# For snapping: how far out a triangle is looked at, and the levels by which its paper may stray.
_NEAR_SIDES = 0.9
_OWN_STRAY = 40
# The share of the misfit that a better frame must come under.
_BETTER = 0.97
# In columns.
_SNAP_STEPS = (0.2, 0.1, 0.1, 0.05, 0.05, 0.025)


def _points(frame: Frame, spread: float) -> tuple[Floats, Floats]:
    """By row and column, points that reach so far from each triangle's middle to its sides."""
    width, half = frame.pitch
    rows, cols, _ = np.indices((frame.rows, frame.cols, 1))
    upper, lower, tip = (1 / 3 + (_SHARES - 1 / 3) * spread).T
    across = np.where((rows + cols) % 2, tip, 1 - tip)
    return frame.left + (cols + across) * width, frame.top + (rows + 1 + lower - upper) * half


def _middle(values: Floats, counted: Mask, share: float = MEDIAN) -> Floats:
    """A quantile along the points, of those that count."""
    ranked = np.sort(np.where(counted, values, np.inf), axis=2)
    last = np.maximum(counted.sum(axis=2, keepdims=True) - 1, 0)
    rank = (share * last).round().astype(np.intp)
    found = np.take_along_axis(ranked, rank, axis=2)[:, :, 0]
    return np.asarray(np.nan_to_num(found, posinf=0))


@dataclass(frozen=True)
class Triangles:
    color: Floats
    # How far the colour strays near the sides, and how grainy it is, in levels.
    stray: Floats
    grain: Floats
    # Whether any of it lies in the picture, and whether that is too little to go by.
    seen: Mask
    sliver: Mask


def _colors(pixels: Pixels, xs: Floats, ys: Floats) -> tuple[Floats, Mask]:
    inside = (xs > 1) & (xs < pixels.shape[1] - 1) & (ys > 1) & (ys < len(pixels) - 2)
    return sample(pixels, xs, ys), inside


def measure(pixels: Pixels, frame: Frame) -> Triangles:
    xs, ys = _points(frame, _CLEAR)
    colors, inside = _colors(pixels, xs, ys)
    color = _middle(colors, inside[..., None])
    step = max(frame.pitch[0] / _GRAINS, 1)
    bends = [
        np.abs(sample(pixels, xs - x, ys - y) + sample(pixels, xs + x, ys + y) - 2 * colors)
        for x, y in ((step, 0), (0, step))
    ]
    grain = _middle((bends[0] + bends[1]).mean(axis=3) / 2, inside)
    stray = _middle(distance(colors, color[:, :, None]), inside, _NEARLY_ALL)
    share = np.asarray(inside.mean(axis=2))
    return Triangles(color, stray, grain, share > 0, share < _SLIVER)


def _misfit(pixels: Pixels, frame: Frame, cells: Mask) -> float:
    """How much colour lies on the wrong side of the triangles' sides."""
    colors = sample(pixels, *_points(frame, _NEAR_SIDES))
    off = distance(colors, quantile(colors, MEDIAN, axis=2)[:, :, None])
    return float(np.maximum(off[cells] - _OWN_STRAY, 0).sum())


def snap(pixels: Pixels, frame: Frame) -> Frame:
    """Each side moves by up to half of a column, for as long as that fits better."""
    whole = np.asarray(_colors(pixels, *_points(frame, 1))[1].all(axis=2))
    least = _misfit(pixels, frame, whole)
    for step in _SNAP_STEPS:
        for side in range(4):
            box = np.array(frame.box)
            for way in (-step, step):
                left, top, right, bottom = (box + np.eye(4)[side] * way * frame.pitch[0]).tolist()
                moved = Frame(left, top, right, bottom, *frame.grid)
                misfit = _misfit(pixels, moved, whole)
                if misfit < _BETTER * least:
                    frame = moved
                    least = misfit
    return frame
