"""A board's holes, walls and warps, from the weight of its lines.

Flow Free draws a heavy line wherever a path cannot pass: round the board, round each hole, and as
a wall. A warp is a gap in that outline at both ends of a row or column.
"""

from typing import NamedTuple

import numpy as np

from solvers.numberlink.graph import Cell, Geometry, Link
from solvers.numberlink.picture.ends import FAINT, Ends
from solvers.pictures.arrays import Floats, Mask, quantile
from solvers.pictures.ruling import stumps
from solvers.pictures.view import View

# Times a usual line's ink. A line of one pixel may be drawn as two, so that much is no wall.
_HEAVY = 2.2
_MOST_WARPED = 500


class Layout(NamedTuple):
    geometry: Geometry
    # The cells that are part of the board, and the share of them that have all their sides.
    inside: Mask
    ruled: float
    # The cells beside a line that is neither clearly a wall nor clearly none.
    unsure: Mask


def _cells(where: Mask) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(where).tolist()]


def _weights(view: View, ends: Ends) -> Floats:
    """Each side's ink as a multiple of a plain line's, less what is no sign of a wall."""
    frame, ruling = view.frame, view.ruling
    # Coloured squares may have borders of their own.
    squares = ends.where & (ends.style == "squares")
    bordered = squares[..., None] | frame.beyond(squares)
    between = ruling.lined & ruling.closed[..., None] & frame.beyond(ruling.closed) & ~bordered
    ink, half = ruling.ink.copy(), len(frame.normals) // 2
    # Compression treats each direction differently.
    for sides in (np.s_[..., at::half] for at in range(half)):
        inks = ink[sides][between[sides]] if between[sides].any() else np.full(1, np.inf)
        # Walls may outnumber the plain lines, so those are known by being among the thinnest.
        ink[sides] /= np.median(inks[inks <= 2.2 * quantile(inks, 0.25)])
    if frame.shape == "square":
        # A line that is thick all the way across the board was rounded up to whole pixels.
        inner = (frame.neighbours >= 0).astype(float)
        ink[..., ::2] /= (ink * inner)[..., ::2].min(axis=1, keepdims=True).clip(1, 2)
        ink[..., 1::2] /= (ink * inner)[..., 1::2].min(axis=0, keepdims=True).clip(1, 2)
    return np.where(bordered | (ruling.ink < FAINT), ink.clip(0, 1), ink)


def _limit(view: View, ink: Floats) -> float:
    """The ink above which a line is heavy: in the widest gap between plain and heavy ones."""
    shown = ink[view.ruling.closed[..., None] & ~view.ruling.cropped]
    if (shown > _HEAVY).sum() < 4:
        return _HEAVY
    most = min(float(np.median(shown[shown > _HEAVY])), 4)
    steps = np.log(np.sort(np.append(shown.clip(1.3, most), (1.3, most))))
    widest = int(np.diff(steps).argmax())
    return float(np.exp(steps[widest : widest + 2].mean()))


def _warps(view: View, ink: Floats, heavy: Mask, arms: Floats) -> list[Link]:
    """A gap is one in a heavy outline, or has guides or a path leading out of it."""
    frame, ruling = view.frame, view.ruling
    rim = (frame.neighbours < 0) & ~ruling.cropped
    outline = ink[rim & heavy & ruling.closed[..., None]]
    gap = rim & (ink < 0.45 * np.median(outline)) if outline.size > 3 else np.zeros_like(rim)
    # A side that is thin from end to end is only drawn with another pen.
    gap &= (rim & heavy & ruling.closed[..., None]).any(axis=(0, 1))
    if heavy.any() and frame.rows * frame.cols <= _MOST_WARPED:
        gap |= rim & ~heavy & stumps(view.edges, frame)
    gap |= arms > 2 * FAINT
    across, down = gap[:, 0, 3] & gap[:, -1, 1], gap[0, :, 0] & gap[-1, :, 2]
    warps = [((row, 0), (row, frame.cols - 1)) for row in np.flatnonzero(across).tolist()]
    return warps + [((0, col), (frame.rows - 1, col)) for col in np.flatnonzero(down).tolist()]


def _voids(view: View, heavy: Mask, arms: Floats) -> Mask:
    """Unruled areas within a mostly heavy line: holes, even if a bit of that line reads thin."""
    frame, ruling = view.frame, view.ruling
    open_sides = ~ruling.lined & ~ruling.cropped & (arms < 2 * FAINT)
    area = frame.regions(np.ones(heavy.shape[:2], bool), open_sides)
    fence = ruling.lined & (frame.beyond(area + 1) != area[..., None] + 1) & (frame.neighbours >= 0)
    gaps, fenced, walled = (
        np.bincount(area.ravel(), it.sum(axis=2).ravel())
        for it in (open_sides, fence, fence & heavy)
    )
    return np.asarray(((gaps > 2) & (walled > 0.6 * fenced))[area])


def _without_fringe(inside: Mask, sound: Mask, mouths: Mask) -> Mask:
    """Text beside a board closes a cell or two, and so adds a line of cells to its frame.

    It does so most easily between a warp's guides; then only one of the two `mouths` sticks out.
    """
    kept = inside.copy()
    for turns in range(4):
        cells, good, other = (np.rot90(it, turns) for it in (inside, sound, inside & ~mouths))
        sticks_out = other[-1].any() and not other[0].any() and cells[0].mean() < 0.5
        if sticks_out or (good & cells)[0].sum() < 0.55 * cells[0].sum():
            np.rot90(kept, turns)[0] = False
    return kept


def find_layout(view: View, ends: Ends, arms: Floats) -> Layout:
    frame, ruling = view.frame, view.ruling
    plain = Geometry(frame.rows, frame.cols, frame.shape == "hex")
    everywhere = np.ones_like(ends.where)
    ink = _weights(view, ends)
    limit = _limit(view, ink)
    # No line that a path crosses is a wall, so those show how much plain lines vary.
    crossed = (arms > 2 * FAINT) & (frame.neighbours >= 0)
    if crossed.any():
        limit = max(limit, min(1.2 * float(quantile(ink[crossed], 0.9)), 1.6 * limit))
    heavy = (ink > limit) & ~crossed
    # A path has to reach every cell, so the rooms without an end are holes.
    room = frame.regions(~_voids(view, heavy, arms), ~heavy) + 1
    share = np.bincount(room.ravel(), ruling.closed.ravel()) / np.bincount(room.ravel()).clip(1)
    share[0] = 0
    inside = np.isin(room, room[ends.where & ruling.closed]) & (share[room] > 0.3)
    warps = [] if plain.is_hex else _warps(view, ink, heavy, arms)
    closed = ruling.closed | (ends.where & (ends.style == "squares"))
    mouths = ~everywhere
    for a, b in warps:
        if (inside[a] or inside[b]) and min(share[room[a]], share[room[b]]) > 0.5:
            inside |= (room == room[a]) | (room == room[b])
            closed[a] = closed[b] = mouths[a] = mouths[b] = True
    if not inside.any() or closed[inside].mean() < 0.7:
        return Layout(plain, everywhere, float(closed.mean()), ~everywhere)
    written = (ends.mark > 2 * FAINT) & ~ends.where & (arms.max(axis=2) < FAINT)
    kept = _without_fringe(inside, closed & ~written, mouths)
    if closed[kept].sum() > 0.95 * kept.sum():
        inside = kept
    ruled = float(closed[inside].mean()) if inside.any() else 0
    between = inside[..., None] & frame.beyond(inside)
    unsure = (between & ~crossed & (ink > 0.93 * limit) & (ink < 1.07 * limit)).any(axis=2)
    walled = np.argwhere(heavy & between).tolist()
    walls = {((row, col), plain.beside((row, col))[side]) for row, col, side in walled}
    geometry = Geometry(
        frame.rows,
        frame.cols,
        plain.is_hex,
        holes=frozenset(_cells(~inside)),
        walls=frozenset(it for it in walls if it[0] < it[1]),
        warps=frozenset((a, b) for a, b in warps if inside[a] and inside[b]),
    )
    return Layout(geometry, inside, ruled, unsure)
