"""One frame as a Numberlink board: its ends, layout and paths, and how well it passes for one."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solvers.core.documents import Document, Places, Reason
from solvers.numberlink import model
from solvers.numberlink.graph import Geometry
from solvers.numberlink.picture import pipes
from solvers.numberlink.picture.answers import painted_answer
from solvers.numberlink.picture.ends import FAINT, MOST_ENDS, PAIR, Ends, find_ends
from solvers.numberlink.picture.layout import Layout, find_layout, plain_geometry
from solvers.numberlink.picture.pairing import pair_ends
from solvers.pictures.arrays import ALIKE, MEDIAN, Mask, Numbers, distance, quantile
from solvers.pictures.clusters import palette
from solvers.pictures.guess import Guess, hunch, places
from solvers.pictures.view import View

# A board of more cells is not looked for unless its lines show.
_MOST_UNRULED = 400

# The fit of a board with nothing amiss, of a painted answer, and of a board with faults.
_CLEAN_FIT = 0.85
_ANSWER_FIT = 0.7
_FLAWED_FIT = 0.55

# Shares of cells that have their sides: enough to believe in the board, and to trust its outline.
_MOSTLY_RULED = 0.8
_FULLY_RULED = 0.97
# Without lines, a board is at most this many times as long as it is wide.
_MOST_OBLONG = 2
# The shares of ends that must be surely paired, and of cells that may be unclear.
_LEAST_PAIRED = 0.5
_MOST_UNCLEAR = 0.25
# The share of cells that may be ends, on a clean board and on one with faults.
_CLEAN_CROWDING = 0.75
_FLAWED_CROWDING = 0.5
# A board with room for no more ends than this is too small to tell.
_TOO_LITTLE_ROOM = 6
# If this share of all couples of colours look alike, the ends are not told apart by colour.
_MONOCHROME = 0.6

# An empty cell has no mark over both of these: in levels, and as a share of a typical end's.
_STRAY_MARK = 1.6 * FAINT
_STRAY_SHARE = 0.35
# In levels: how far an empty cell's ground may be from the usual one.
_STRAY_GROUND = 2.5 * FAINT


class _Seen(NamedTuple):
    """The masks and numbers are by row and column."""

    layout: Layout
    ends: Ends
    drawn: list[Places]
    # Each end's colour, from 1, and the ends whose partner is in doubt.
    number: Numbers
    unsure: Mask
    unclear: Mask

    @property
    def has_partner(self) -> Mask:
        return np.asarray(np.bincount(self.number.ravel())[self.number] == PAIR)

    @property
    def is_clean(self) -> bool:
        return bool(self.has_partner[self.ends.where].all()) and not self.unclear.any()


def _fields(geometry: Geometry, number: Numbers, drawn: list[Places]) -> Document:
    """All ends are loose, until `examine` pairs them."""
    loose = [[row, col, int(number[row, col])] for row, col in places(number > 0)]
    return model.to_document(model.Board(geometry, (), "fill")) | {"loose": loose, "drawn": drawn}


def _no_board(geometry: Geometry) -> Guess:
    no_ends = np.zeros((geometry.rows, geometry.cols), np.intp)
    return Guess(0, _fields(geometry, no_ends, []), np.zeros(no_ends.shape, bool))


def _as_answer(view: View, ends: Ends) -> Guess | None:
    answer = painted_answer(view.frame, ends)
    if not answer:
        return None
    number, drawn = answer
    fields = _fields(plain_geometry(view.frame), number, drawn)
    fields["palette"] = palette(ends.color, number)
    return Guess(_ANSWER_FIT, fields, np.zeros(number.shape, bool))


def _unexplained(ends: Ends, known: Mask) -> Mask:
    """The cells that should be empty, and are not."""
    if known.all():
        return ~known
    typical_mark = float(np.median(ends.mark[ends.where]))
    is_marked = ends.mark > max(_STRAY_MARK, _STRAY_SHARE * typical_mark)
    usual_ground = quantile(ends.ground[~known], MEDIAN, 0)
    is_tinted = distance(ends.ground, usual_ground) > _STRAY_GROUND
    return ~known & (is_marked | is_tinted)


def _look_inside(view: View, layout: Layout, ends: Ends, arms: pipes.Arms) -> _Seen:
    """The bridges, the paths and the pairs."""
    bridges = pipes.find_bridges(view, ends, arms) & layout.inside
    crossings = frozenset((row, col) for row, col in places(bridges))
    layout = layout._replace(geometry=replace(layout.geometry, bridges=crossings))
    drawn, stray = pipes.trace(layout.geometry, ends, arms)
    number, unsure = pair_ends(view, ends, drawn)

    known = ends.where | bridges | ~layout.inside
    for path in drawn:
        known[tuple(np.transpose(path))] = True
    unclear = (stray | _unexplained(ends, known)) & layout.inside
    return _Seen(layout, ends, drawn, number, unsure, unclear | layout.unsure)


def _is_colored(seen: _Seen) -> bool:
    if seen.ends.style == "print":
        return False
    numbers = range(1, seen.number.max() + 1)
    colors = np.array([seen.ends.color[seen.number == number][0] for number in numbers])
    are_alike = distance(colors[:, None], colors) < ALIKE
    return bool(are_alike.mean() < _MONOCHROME)


def _is_grid_shown(seen: _Seen) -> bool:
    if seen.layout.ruled > _MOSTLY_RULED:
        return True
    # Only colours are distinct enough to be trusted without the lines around them.
    is_stout = max(seen.number.shape) <= _MOST_OBLONG * min(seen.number.shape)
    return seen.is_clean and seen.ends.style != "print" and is_stout


def _could_be_level(seen: _Seen) -> bool:
    surely_paired = (seen.has_partner & ~seen.unsure)[seen.ends.where]
    crowding = _CLEAN_CROWDING if seen.is_clean else _FLAWED_CROWDING
    room_for_ends = crowding * seen.layout.inside.sum()
    return bool(
        surely_paired.mean() >= _LEAST_PAIRED
        and seen.number.max() > 1
        and seen.unclear.mean() < _MOST_UNCLEAR
        and room_for_ends > _TOO_LITTLE_ROOM
        and seen.ends.where.sum() <= room_for_ends
    )


def _fit(seen: _Seen) -> float:
    if not (_could_be_level(seen) and _is_grid_shown(seen)):
        return 0
    return _CLEAN_FIT if seen.is_clean else _FLAWED_FIT


def _hunches(seen: _Seen) -> tuple[Reason, ...]:
    found = []
    unsure = seen.unsure & seen.has_partner
    if unsure.any():
        found.append(hunch("Some ends may be paired wrongly.", places(unsure)))
    geometry = seen.layout.geometry
    if seen.layout.ruled < _FULLY_RULED:
        found.append(hunch("The grid's lines do not all show, so its size or shape may be wrong."))
    elif geometry.holes or geometry.walls or geometry.warps or geometry.bridges:
        found.append(hunch("This is unlike a real level, so a wall, hole or warp may be misread."))
    return tuple(found)


def _as_level(seen: _Seen) -> Guess:
    fields = _fields(seen.layout.geometry, seen.number, seen.drawn)
    if _is_colored(seen):
        fields["palette"] = palette(seen.ends.color, seen.number)
    progress = sum(map(len, seen.drawn)) / seen.number.size
    return Guess(_fit(seen), fields, seen.unclear, _hunches(seen), progress, seen.layout.inside)


def guess(view: View) -> Guess:
    plain = plain_geometry(view.frame)
    if plain.rows * plain.cols > _MOST_UNRULED and view.ruling.is_bare:
        return _no_board(plain)
    arms = pipes.find_arms(view)
    ends = find_ends(view, arms.contrast)
    if not ends:
        return _no_board(plain)
    answer = _as_answer(view, ends)
    if answer:
        return answer
    if not PAIR <= ends.where.sum() <= MOST_ENDS:
        return _no_board(plain)
    layout = find_layout(view, ends, arms.contrast)
    ends = ends._replace(where=ends.where & layout.inside)
    if not ends.where.any():
        return _no_board(layout.geometry)
    return _as_level(_look_inside(view, layout, ends, arms))
