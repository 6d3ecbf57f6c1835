"""Boards whose cells have straight sides: ruled lines, gaps, or plain changes of colour."""

import numpy as np

from solvers.pictures.arrays import Floats, Mask, Numbers, index, quantile
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.lattice import OVERHANG
from solvers.pictures.rectangles import Box, best_rectangle

# A side is tested near its ends, since a path drawn on the board hides its middle.
_ALONG = np.array([0.15, 0.21, 0.27, 0.73, 0.79, 0.85])
_BESIDE = np.outer([-1, 1], [0.2, 0.27, 0.34, 0.41, 0.48]).ravel()
# A margin of fewer pixels than this has no room to show that lines go on.
STUMP = 6
_FAINTEST = 6
_FEWEST_SIDES = 12


def _straight(steps: Numbers, lines: Floats, ys: Floats, quiet: float = 0.35) -> Floats:
    """By row of `ys`, line, and pixel near it: the upright edge that passes all those heights.

    It is 0 unless it stands out from the `quiet` quantile of the edges between the lines.
    """
    height, width = steps.shape
    pitch = lines[1] - lines[0]
    edge = steps[index(ys, height)].min(axis=1).astype(np.float32)
    reach = max(round(0.11 * pitch), 1)
    on = edge[:, index(lines[:, None] + np.arange(-reach, reach + 1), width)]
    beside = pitch * _BESIDE
    texture = quantile(edge[:, index(lines[:, None] + beside, width)], quiet)
    return np.asarray(on * (on >= _FAINTEST + 2.5 * texture[..., None]))


def _near_sides(edges: Edges, frame: Frame) -> tuple[Mask, Mask]:
    (xs, ys), (width, height) = frame.lines, frame.pitch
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
    return np.asarray(near[..., counts >= 0.5 * counts.max()].any(axis=2))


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
    # Beside a fully ruled grid, a few edges in line are chance. Among patches they are board.
    most = 0.8 if upright[top:bottom, left + 1 : right].mean() > 0.98 else 0.4
    return bool(gaps[top:bottom, [left, right]].mean(axis=0).max() < 0.12 and (runs <= most).all())


def _regularity(inner: Mask) -> float:
    """Near 1, unless the lines in use are those of a lattice two or three times coarser."""
    used = inner.sum(axis=0)
    total = max(int(used.sum()), 1)
    on_coarser = max(used[at::n].sum() for n in (2, 3) for at in range(n))
    return min(3 * float(1 - on_coarser / total), 1)


def sided_board(edges: Edges, lattice: Frame) -> tuple[float, Frame] | None:
    """The best outlined rectangle, with the length of the edges that it explains."""
    near_upright, near_level = _near_sides(edges, lattice)
    upright, level = _in_line(near_upright), _in_line(near_level)
    (xs, ys), (height, width) = lattice.lines, edges.across.shape
    walls, floors = _meeting(upright, level), _meeting(level.T, upright.T).T
    if walls.sum() + floors.sum() < _FEWEST_SIDES:
        return None
    # The outline may be drawn with another pen, so there any edge nearby will do.
    wall_gaps = _gaps(near_upright, xs, width)
    floor_gaps = _gaps(near_level.transpose(1, 0, 2), ys, height)
    gains = (walls[:, 1:] + walls[:, :-1] + floors[1:] + floors[:-1]) / 2
    wall_gains, floor_gains = walls / 2 - 2.5 * wall_gaps, floors / 2 - 2.5 * floor_gaps.T
    # The dense core is the board if it stands alone. If not, part of the board is one colour,
    # and blank cells must cost less.
    for cost in (0.6, 0.2, 0.01):
        score, box = best_rectangle(gains - cost, wall_gains, floor_gains)
        top, left, bottom, right = box
        turned = left, top, right, bottom
        if _stands_alone(upright, wall_gaps, box) and _stands_alone(level.T, floor_gaps, turned):
            score += cost * (bottom - top) * (right - left)
            if score > 0.5 * gains.sum():
                break
    if score < _FEWEST_SIDES:
        return None
    inner = upright[top:bottom, left + 1 : right], level[top + 1 : bottom, left:right].T
    score *= min(map(_regularity, inner))
    return score * min(lattice.pitch), lattice.part(*box)


def runs_on(edges: Edges, board: Frame) -> Mask:
    """By axis and end: whether lines go on past the outline, as when a crop or a banner cuts it."""
    xs, ys = board.lines
    found = np.zeros((2, 2), bool)
    for axis, (steps, lines, ends) in enumerate(((edges.across, xs, ys), (edges.down, ys, xs))):
        pitch = ends[1] - ends[0]
        inside = _straight(steps, lines, ends[[0, -2], None] + _ALONG * pitch)[:, 1:-1].max(axis=2)
        expected = np.maximum((inside > 0).mean(axis=1), 0.5)
        # A line runs on unbroken. Past a gap between tiles, it must have no text beside it.
        room = np.array([ends[0], len(steps) - ends[-1]]).clip(STUMP, None)
        unbroken = max(3, 0.03 * pitch), np.minimum(0.28 * pitch, room - 0.5), 0.8, 0.5
        past_gap = 0.15 * pitch, np.full(2, 0.35 * pitch), 1, 0.8
        for start, end, quiet, share in (unbroken, past_gap):
            heights = ends[[0, -1], None] + (np.linspace(start, end, 12) * (-1, 1)).T
            in_view = ((heights > -1) & (heights < len(steps) + 1)).all(axis=1)
            stubs = _straight(steps, lines, heights, quiet)[:, 1:-1].max(axis=2)
            # JPEG leaves a faint echo of each line just beyond its end.
            shown = stubs > 0.3 * np.median(inside, axis=1, keepdims=True)
            found[axis] |= in_view & (shown.mean(axis=1) > share * expected)
    return found
