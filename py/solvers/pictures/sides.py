"""Boards whose cells have straight sides: ruled lines, gaps, or plain changes of colour."""

from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import Floats, Mask, Numbers, index, quantile
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.lattice import OVERHANG
from solvers.pictures.rectangles import Box, best_rectangle

# A side is tested near its ends, since a path drawn on the board hides its middle.
_ALONG = np.array([0.15, 0.21, 0.27, 0.73, 0.79, 0.85])
# In cells from a line: where its edge may lie, and where the texture is taken.
_REACH = 0.11
_BESIDE = np.outer([-1, 1], [0.2, 0.27, 0.34, 0.41, 0.48]).ravel()
# A margin of fewer pixels than this has no room to show that lines go on.
STUMP = 6
# An edge has so many levels, and so many times this quantile of the texture on top.
_FAINTEST = 6
_OVER_TEXTURE = 2.5
_QUIET = 0.35
_FEWEST_SIDES = 12

# What a gap in the outline costs a rectangle, in sides.
_GAP_COST = 2.5
# What a cell costs. The dense core is the board if it stands alone. If not, part of the board is
# one colour, and blank cells must cost less.
_CELL_COSTS = 0.6, 0.2, 0.01
# The share of an unbroken outline that may be missing.
_MOST_GAPS = 0.12
# The share of lines that may run on beyond a board. Beside a fully ruled grid, a few edges in line
# are chance. Among patches they are board.
_FULLY_RULED = 0.98
_RUNS_BESIDE_GRID = 0.8
_RUNS_BESIDE_PATCHES = 0.4
# A lattice may be so many times too fine. It is not, if one part in so many of its sides say so.
_TOO_FINE = 2, 3
_ENOUGH_PARTS = 3

# Where a line that runs on unbroken is looked for: from so many pixels or cells, to so many cells.
_UNBROKEN_PIXELS = 3
_UNBROKEN_START, _UNBROKEN_END = 0.03, 0.28
_UNBROKEN_QUIET = 0.8
# And in cells, one that runs on past a gap between tiles.
_PAST_GAP_START, _PAST_GAP_END = 0.15, 0.35
# The share of the expected lines that must run on, in each case.
_UNBROKEN_SHARE = 0.5
_PAST_GAP_SHARE = 0.8
# At least this share of the lines is expected.
_LEAST_EXPECTED = 0.5
_STUB_POINTS = 12
# JPEG leaves an echo of each line just beyond its end, with less than this share of its strength.
_ECHO = 0.3


class _Stretch(NamedTuple):
    """Where lines may run on: in pixels from the outline, with an end for each of its two sides."""

    start: float
    ends: Floats
    # As for `_straight`, and the share of the expected lines that must show.
    quiet: float
    share: float


def _straight(steps: Numbers, lines: Floats, ys: Floats, quiet: float = _QUIET) -> Floats:
    """By row of `ys`, line, and pixel near it: the upright edge that passes all those heights.

    It is 0 unless it stands out from the `quiet` quantile of the edges between the lines.
    """
    height, width = steps.shape
    pitch = lines[1] - lines[0]
    edge = steps[index(ys, height)].min(axis=1).astype(np.float32)
    reach = max(round(_REACH * pitch), 1)
    on = edge[:, index(lines[:, None] + np.arange(-reach, reach + 1), width)]
    beside = pitch * _BESIDE
    texture = quantile(edge[:, index(lines[:, None] + beside, width)], quiet)
    return np.asarray(np.where(on >= _FAINTEST + _OVER_TEXTURE * texture[..., None], on, 0))


def _near_sides(edges: Edges, frame: Frame) -> tuple[Mask, Mask]:
    xs, ys = frame.lines
    width, height = frame.pitch
    upright = _straight(edges.across, xs, ys[:-1, None] + _ALONG * height)
    level = _straight(edges.down, ys, xs[:-1, None] + _ALONG * width).transpose(1, 0, 2)
    return upright > 0, level > 0


def find_sides(edges: Edges, frame: Frame) -> tuple[Mask, Mask]:
    """Which upright sides show (rows × columns + 1), and which level ones (rows + 1 × columns)."""
    upright, level = _near_sides(edges, frame)
    return np.asarray(upright.any(axis=2)), np.asarray(level.any(axis=2))


def _in_line(near: Mask) -> Mask:
    """The sides whose edge is just where most are. The strokes of letters seldom are."""
    counts = near.sum(axis=(0, 1))
    return np.asarray(near[..., counts >= counts.max() / 2].any(axis=2))


def _meeting(upright: Mask, level: Mask) -> Floats:
    """The upright sides that meet a level one. The edge of a banner meets none."""
    padded = np.pad(level, ((0, 0), (1, 1)))
    corner = padded[:, 1:] | padded[:, :-1]
    return (upright & (corner[1:] | corner[:-1])).astype(np.float64)


def _gaps(near: Mask, lines: Floats, size: int) -> Floats:
    """The missing upright sides. On the picture's own edge, they may have been cropped off."""
    margin = OVERHANG * (lines[1] - lines[0])
    missing: Mask = ~near.any(axis=2) & (lines > margin) & (lines < size - margin)
    return missing.astype(np.float64)


def _stands_alone(upright: Mask, gaps: Floats, box: Box) -> bool:
    """Whether a rectangle's left and right are unbroken, and little runs on above and below."""
    top, left, bottom, right = box
    outside = [row for row in (top - 1, bottom) if 0 <= row < len(upright)]
    runs = upright[outside, left + 1 : right].mean(axis=1)
    is_grid = upright[top:bottom, left + 1 : right].mean() > _FULLY_RULED
    most_runs = _RUNS_BESIDE_GRID if is_grid else _RUNS_BESIDE_PATCHES
    is_unbroken = gaps[top:bottom, [left, right]].mean(axis=0).max() < _MOST_GAPS
    return bool(is_unbroken and (runs <= most_runs).all())


def _regularity(inner: Mask) -> float:
    """Near 1, unless the lines in use are those of a lattice two or three times coarser."""
    used = inner.sum(axis=0)
    total = max(int(used.sum()), 1)
    on_coarser = max(used[first::step].sum() for step in _TOO_FINE for first in range(step))
    return min(_ENOUGH_PARTS * float(1 - on_coarser / total), 1)


def sided_board(edges: Edges, lattice: Frame) -> tuple[float, Frame] | None:
    """The best outlined rectangle, with the length of the edges that it explains."""
    near_upright, near_level = _near_sides(edges, lattice)
    upright, level = _in_line(near_upright), _in_line(near_level)
    xs, ys = lattice.lines
    height, width = edges.across.shape
    walls = _meeting(upright, level)
    floors = _meeting(level.T, upright.T).T
    if walls.sum() + floors.sum() < _FEWEST_SIDES:
        return None
    # The outline may be drawn with another pen, so there any edge nearby will do.
    wall_gaps = _gaps(near_upright, xs, width)
    floor_gaps = _gaps(near_level.transpose(1, 0, 2), ys, height)
    gains = (walls[:, 1:] + walls[:, :-1] + floors[1:] + floors[:-1]) / 2
    wall_gains = walls / 2 - _GAP_COST * wall_gaps
    floor_gains = floors / 2 - _GAP_COST * floor_gaps.T
    for cost in _CELL_COSTS:
        score, box = best_rectangle(gains - cost, wall_gains, floor_gains)
        top, left, bottom, right = box
        turned = left, top, right, bottom
        if _stands_alone(upright, wall_gaps, box) and _stands_alone(level.T, floor_gaps, turned):
            score += cost * (bottom - top) * (right - left)
            if score > gains.sum() / 2:
                break
    if score < _FEWEST_SIDES:
        return None
    inner = upright[top:bottom, left + 1 : right], level[top + 1 : bottom, left:right].T
    score *= min(map(_regularity, inner))
    return score * min(lattice.pitch), lattice.part(*box)


def _upright_lines_run_on(steps: Numbers, xs: Floats, ys: Floats) -> Mask:
    """Above the board, and below it."""
    pitch = ys[1] - ys[0]
    outer_rows = ys[[0, -2], None] + _ALONG * pitch
    inside = _straight(steps, xs, outer_rows)[:, 1:-1].max(axis=2)
    expected = np.maximum((inside > 0).mean(axis=1), _LEAST_EXPECTED)
    echo = _ECHO * np.median(inside, axis=1, keepdims=True)

    room = np.array([ys[0], len(steps) - ys[-1]]).clip(STUMP, None)
    unbroken = _Stretch(
        start=max(_UNBROKEN_PIXELS, _UNBROKEN_START * pitch),
        ends=np.minimum(_UNBROKEN_END * pitch, room - 0.5),
        quiet=_UNBROKEN_QUIET,
        share=_UNBROKEN_SHARE,
    )
    past_gap = _Stretch(
        start=_PAST_GAP_START * pitch,
        ends=np.full(2, _PAST_GAP_END * pitch),
        quiet=1,  # it must have no text beside it
        share=_PAST_GAP_SHARE,
    )
    found = np.zeros(2, bool)
    for stretch in (unbroken, past_gap):
        outwards = np.linspace(stretch.start, stretch.ends, _STUB_POINTS) * (-1, 1)
        heights = ys[[0, -1], None] + outwards.T
        in_view = ((heights > -1) & (heights < len(steps) + 1)).all(axis=1)
        stubs = _straight(steps, xs, heights, stretch.quiet)[:, 1:-1].max(axis=2)
        found |= in_view & ((stubs > echo).mean(axis=1) > stretch.share * expected)
    return found


def runs_on(edges: Edges, board: Frame) -> Mask:
    """By axis and end: whether lines go on past the outline, as when a crop or a banner cuts it."""
    xs, ys = board.lines
    upright = _upright_lines_run_on(edges.across, xs, ys)
    level = _upright_lines_run_on(edges.down, ys, xs)
    return np.array([upright, level])
