"""A board's holes, walls and warps, from the weight of its lines.

Flow Free draws a heavy line wherever a path cannot pass: round the board, round each hole, and as
a wall. A warp is a gap in that outline at both ends of a row or column.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solvers.numberlink.graph import Cell, Geometry, Link
from solvers.numberlink.picture.ends import FAINT, Ends
from solvers.numberlink.picture.pipes import BOLD
from solvers.pictures.arrays import Floats, Mask, Numbers, quantile
from solvers.pictures.frame import BOTTOM, LEFT, RIGHT, TOP, Frame
from solvers.pictures.ruling import stumps
from solvers.pictures.view import View

# Times a usual line's ink. A line of one pixel may be drawn as two, so that much is no wall.
_HEAVY = 2.2
# Walls may outnumber the plain lines, so those are known by being near this quantile of ink.
_THINNEST = 0.25

# With fewer heavy sides than this, there is no gap to find between them and the plain ones.
_FEWEST_HEAVY = 4
# The inks between which that gap is looked for.
_SURELY_PLAIN = 1.3
_SURELY_HEAVY = 4
# The limit is raised to so many times this quantile of the lines that paths cross, at most so far.
_OVER_CROSSED = 1.2
_MOST_CROSSED = 0.9
_MOST_RAISED = 1.6
# Times the limit: ink between these could be on either side of it.
_JUST_UNDER = 0.93
_JUST_OVER = 1.07

# A gap has under this share of the ink of the outline, which takes so many sides to know.
_GAP = 0.45
_SHORTEST_OUTLINE = 4
# The guides of warps are not looked for on a board of more cells.
_MOST_WARPED = 500
# A void has more open sides than this, counted from both cells, and this share of its fence heavy.
_STRAY_GAPS = 2
_MOSTLY_WALLED = 0.6

# Shares of cells that have their sides: in a room with an end, in one that a warp leads to, on a
# board with any layout, in an outer line that is no fringe, and on a board without its fringe.
_RULED_ROOM = 0.3
_RULED_WARP_ROOM = 0.5
_RULED_BOARD = 0.7
_RULED_LINE = 0.55
_RULED_CORE = 0.95
# An outer line that sticks out has under this share of its cells.
_SPARSE_LINE = 0.5


class Layout(NamedTuple):
    geometry: Geometry
    # The cells that are part of the board, and the share of them that have all their sides.
    inside: Mask
    ruled: float
    # The cells beside a line that is neither clearly a wall nor clearly none.
    unsure: Mask


class _Rooms(NamedTuple):
    """By row and column: the areas that heavy lines enclose."""

    # From 1, or 0 in a void.
    number: Numbers
    # The share of the room's cells that have their sides.
    ruled: Floats


def plain_geometry(frame: Frame) -> Geometry:
    return Geometry(frame.rows, frame.cols, frame.shape == "hex")


def _cells(where: Mask) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(where).tolist()]


def _weights(view: View, ends: Ends) -> Floats:
    """Each side's ink as a multiple of a plain line's, less what is no sign of a wall."""
    frame = view.frame
    ruling = view.ruling
    # Coloured squares may have borders of their own.
    bordered = ends.squares[..., None] | frame.beyond(ends.squares)
    between = ruling.lined & ruling.closed[..., None] & frame.beyond(ruling.closed) & ~bordered
    ink = ruling.ink.copy()
    # Compression treats each direction differently.
    directions = len(frame.normals) // 2
    for direction in range(directions):
        sides = np.s_[..., direction::directions]
        inks = ink[sides][between[sides]] if between[sides].any() else np.full(1, np.inf)
        ink[sides] /= np.median(inks[inks <= _HEAVY * quantile(inks, _THINNEST)])
    if frame.shape == "square":
        # A line that is thick all the way across the board was rounded up to whole pixels.
        inner = np.where(frame.neighbours >= 0, ink, 0).astype(float)
        for sides, along in ((np.s_[..., TOP::2], 1), (np.s_[..., RIGHT::2], 0)):
            ink[sides] /= inner[sides].min(axis=along, keepdims=True).clip(1, 2)
    return np.where(bordered | (ruling.ink < FAINT), ink.clip(0, 1), ink)


def _widest_gap(view: View, ink: Floats) -> float:
    """The ink that lies in the widest gap between plain lines and heavy ones."""
    shown = ink[view.ruling.closed[..., None] & ~view.ruling.cropped]
    heavy = shown[shown > _HEAVY]
    if heavy.size < _FEWEST_HEAVY:
        return _HEAVY
    bounds = _SURELY_PLAIN, min(float(np.median(heavy)), _SURELY_HEAVY)
    steps = np.log(np.sort(np.append(shown.clip(*bounds), bounds)))
    widest = int(np.diff(steps).argmax())
    return float(np.exp(steps[widest : widest + 2].mean()))


def _limit(view: View, ink: Floats, crossed: Mask) -> float:
    """The ink above which a line is heavy."""
    limit = _widest_gap(view, ink)
    if not crossed.any():
        return limit
    # No line that a path crosses is a wall, so those show how much plain lines vary.
    over_crossed = _OVER_CROSSED * float(quantile(ink[crossed], _MOST_CROSSED))
    return max(limit, min(over_crossed, _MOST_RAISED * limit))


def _warps(view: View, ink: Floats, heavy: Mask, arms: Floats) -> list[Link]:
    """A gap is one in a heavy outline, or has guides or a path leading out of it."""
    frame = view.frame
    if frame.shape == "hex":
        return []
    rim = (frame.neighbours < 0) & ~view.ruling.cropped
    outline = rim & heavy & view.ruling.closed[..., None]
    gap = np.zeros_like(rim)
    if outline.sum() >= _SHORTEST_OUTLINE:
        gap = rim & (ink < _GAP * np.median(ink[outline]))
    # A side that is thin from end to end is only drawn with another pen.
    gap &= outline.any(axis=(0, 1))
    if heavy.any() and frame.rows * frame.cols <= _MOST_WARPED:
        gap |= rim & ~heavy & stumps(view.edges, frame)
    gap |= arms > BOLD
    rows = np.flatnonzero(gap[:, 0, LEFT] & gap[:, -1, RIGHT]).tolist()
    cols = np.flatnonzero(gap[0, :, TOP] & gap[-1, :, BOTTOM]).tolist()
    across = [((row, 0), (row, frame.cols - 1)) for row in rows]
    down = [((0, col), (frame.rows - 1, col)) for col in cols]
    return across + down


def _voids(view: View, heavy: Mask, arms: Floats) -> Mask:
    """Unruled areas within a mostly heavy line: holes, even if a bit of that line reads thin."""
    frame = view.frame
    ruling = view.ruling
    open_sides = ~ruling.lined & ~ruling.cropped & (arms < BOLD)
    area = frame.regions(np.ones(heavy.shape[:2], bool), open_sides)
    fence = ruling.lined & ~frame.same_beyond(area + 1) & (frame.neighbours >= 0)

    def count(sides: Mask) -> Numbers:
        return np.bincount(area.ravel(), sides.sum(axis=2).ravel())

    is_walled = count(fence & heavy) > _MOSTLY_WALLED * count(fence)
    is_void = (count(open_sides) > _STRAY_GAPS) & is_walled
    return np.asarray(is_void[area])


def _rooms(view: View, heavy: Mask, arms: Floats) -> _Rooms:
    number = view.frame.regions(~_voids(view, heavy, arms), ~heavy) + 1
    sizes = np.bincount(number.ravel()).clip(1)
    ruled = np.bincount(number.ravel(), view.ruling.closed.ravel()) / sizes
    ruled[0] = 0
    return _Rooms(number, ruled[number])


def _reached(rooms: _Rooms, ends: Mask, warps: list[Link]) -> tuple[Mask, Mask]:
    """The cells that paths can reach, and the mouths of the warps among them.

    A path has to reach every cell, so the other rooms are holes.
    """
    inside = np.isin(rooms.number, rooms.number[ends]) & (rooms.ruled > _RULED_ROOM)
    mouths = np.zeros_like(inside)
    for warp in warps:
        is_reached = any(inside[mouth] for mouth in warp)
        if is_reached and all(rooms.ruled[mouth] > _RULED_WARP_ROOM for mouth in warp):
            for mouth in warp:
                inside |= rooms.number == rooms.number[mouth]
                mouths[mouth] = True
    return inside, mouths


def _without_fringe(inside: Mask, sound: Mask, mouths: Mask) -> Mask:
    """Text beside a board closes a cell or two, and so adds a line of cells to its frame.

    It does so most easily between a warp's guides; then only one of the two `mouths` sticks out.
    """
    kept = inside.copy()
    for turns in range(4):
        line = np.rot90(inside, turns)[0]
        sound_cells = line & np.rot90(sound, turns)[0]
        others = np.rot90(inside & ~mouths, turns)
        sticks_out = others[-1].any() and not others[0].any() and line.mean() < _SPARSE_LINE
        if sticks_out or sound_cells.sum() < _RULED_LINE * line.sum():
            np.rot90(kept, turns)[0] = False
    return kept


def _geometry(frame: Frame, inside: Mask, walled: Mask, warps: list[Link]) -> Geometry:
    plain = plain_geometry(frame)
    sides = np.argwhere(walled).tolist()
    walls = {((row, col), plain.beside((row, col))[side]) for row, col, side in sides}
    return replace(
        plain,
        holes=frozenset(_cells(~inside)),
        walls=frozenset((cell, other) for cell, other in walls if cell < other),
        warps=frozenset((cell, other) for cell, other in warps if inside[cell] and inside[other]),
    )


def find_layout(view: View, ends: Ends, arms: Floats) -> Layout:
    frame = view.frame
    ink = _weights(view, ends)
    crossed = (arms > BOLD) & (frame.neighbours >= 0)
    limit = _limit(view, ink, crossed)
    heavy = (ink > limit) & ~crossed
    warps = _warps(view, ink, heavy, arms)
    inside, mouths = _reached(_rooms(view, heavy, arms), ends.where & view.ruling.closed, warps)

    closed = view.ruling.closed | ends.squares | mouths
    if not inside.any() or closed[inside].mean() < _RULED_BOARD:
        everywhere = np.ones_like(inside)
        return Layout(plain_geometry(frame), everywhere, float(closed.mean()), ~everywhere)
    written = (ends.mark > BOLD) & ~ends.where & (arms.max(axis=2) < FAINT)
    core = _without_fringe(inside, closed & ~written, mouths)
    if closed[core].sum() > _RULED_CORE * core.sum():
        inside = core

    between = inside[..., None] & frame.beyond(inside)
    is_borderline = (ink > _JUST_UNDER * limit) & (ink < _JUST_OVER * limit)
    unsure = np.asarray((between & ~crossed & is_borderline).any(axis=2))
    geometry = _geometry(frame, inside, heavy & between, warps)
    return Layout(geometry, inside, float(closed[inside].mean()), unsure)
