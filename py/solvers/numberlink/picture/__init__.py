"""Numberlink in a picture: a ruled grid, two ends of each colour, and the paths drawn so far."""

from dataclasses import replace
from functools import partial

import numpy as np

from solvers.core.documents import Document, Json, Places, Reason
from solvers.numberlink import model
from solvers.numberlink.graph import Geometry
from solvers.numberlink.picture import pipes
from solvers.numberlink.picture.answers import painted_answer
from solvers.numberlink.picture.ends import FAINT, MOST_ENDS, Ends, find_ends, pair_ends
from solvers.numberlink.picture.examining import examine, is_level
from solvers.numberlink.picture.layout import Layout, find_layout
from solvers.pictures.arrays import ALIKE, Mask, Numbers, distance, quantile
from solvers.pictures.clusters import in_reading_order, palette
from solvers.pictures.guess import Guess, PictureReader, hunch, places
from solvers.pictures.view import View

# A larger board is not looked for unless its lines show.
_MOST_UNRULED = 400


def _covered(shape: tuple[int, ...], paths: list[Places]) -> Mask:
    where = np.zeros(shape, bool)
    for path in paths:
        where[tuple(np.transpose(path))] = True
    return where


def _fields(geometry: Geometry, number: Numbers, drawn: list[Places]) -> Document:
    """All ends are loose, until `examine` pairs them."""
    loose = [[row, col, int(number[row, col])] for row, col in places(number > 0)]
    return model.to_document(model.Board(geometry, (), "fill")) | {"loose": loose, "drawn": drawn}


def _unexplained(ends: Ends, known: Mask) -> Mask:
    """The cells that should be empty, and are not."""
    typical = float(np.median(ends.mark[ends.where]))
    usual = quantile(ends.ground[~known], 0.5, 0) if not known.all() else ends.ground[0, 0]
    marked = ends.mark > max(1.6 * FAINT, 0.35 * typical)
    return ~known & (marked | (distance(ends.ground, usual) > 2.5 * FAINT))


def _hunches(layout: Layout, unsure: Mask) -> list[Reason]:
    found = [hunch("Some ends may be paired wrongly.", places(unsure))] if unsure.any() else []
    geometry = layout.geometry
    if layout.ruled < 0.97:
        found.append(hunch("The grid's lines do not all show, so its size or shape may be wrong."))
    elif geometry.holes or geometry.walls or geometry.warps or geometry.bridges:
        found.append(hunch("This is unlike a real level, so a wall, hole or warp may be misread."))
    return found


def _guess(view: View) -> Guess:
    frame = view.frame
    nothing = np.zeros((frame.rows, frame.cols), np.intp)
    plain = Geometry(frame.rows, frame.cols, frame.shape == "hex")
    if nothing.size > _MOST_UNRULED and view.ruling.closed.mean() < 0.2:
        return Guess(0, _fields(plain, nothing, []), nothing > 0)
    arms = pipes.find_arms(view)
    ends = find_ends(view, arms.contrast)
    if answer := ends and painted_answer(frame, ends):
        number, drawn = answer
        fields = _fields(plain, number, drawn) | {"palette": palette(ends.color, number)}
        return Guess(0.7, fields, nothing > 0)
    if not ends or not 2 <= ends.where.sum() <= MOST_ENDS:
        return Guess(0, _fields(plain, nothing, []), nothing > 0)

    layout = find_layout(view, ends, arms.contrast)
    ends = ends._replace(where=ends.where & layout.inside)
    if not ends.where.any():
        return Guess(0, _fields(layout.geometry, nothing, []), nothing > 0)
    bridges = pipes.find_bridges(view, ends, arms) & layout.inside
    crossings = frozenset((row, col) for row, col in places(bridges))
    layout = layout._replace(geometry=replace(layout.geometry, bridges=crossings))
    drawn, unclear = pipes.trace(layout.geometry, ends, arms)
    tips = [_covered(nothing.shape, [[it[0], it[-1]]]) & ends.where for it in drawn]
    joined = [it for it in tips if it.sum() == 2 and distance(*ends.color[it]) < 6 * ALIKE]
    number, unsure = pair_ends(view, ends, joined)
    number = in_reading_order(number)
    if ends.style == "print" and drawn:
        # Stretches of a thin path can pass for glyphs, which are then alike and side by side.
        unsure |= ends.where & (frame.beyond(number) == number[..., None]).any(axis=2)
    unclear |= _unexplained(
        ends, ends.where | bridges | _covered(nothing.shape, drawn) | ~layout.inside
    )
    unclear = (unclear & layout.inside) | layout.unsure

    fields, looks = _fields(layout.geometry, number, drawn), palette(ends.color, number)
    colors = np.array([ends.color[number == it][0] for it in range(1, number.max() + 1)])
    if ends.style != "print" and (distance(colors[:, None], colors) < ALIKE).mean() < 0.6:
        fields["palette"] = looks
    twice = np.bincount(number.ravel())[number] == 2
    paired = float((twice & ~unsure)[ends.where].mean())
    is_clean = bool(twice[ends.where].all()) and not unclear.any()
    is_stout = max(nothing.shape) <= 2 * min(nothing.shape)
    # Only colours are distinct enough to be trusted without the lines around them.
    is_shown = layout.ruled > 0.8 or (is_clean and ends.style != "print" and is_stout)
    is_possible = paired >= 0.5 and len(looks) > 1 and unclear.mean() < 0.25
    is_possible &= ends.where.sum() <= (0.75 if is_clean else 0.5) * layout.inside.sum() > 6
    fit = (0.85 if is_clean else 0.55) if is_possible and is_shown else 0.0
    progress = sum(map(len, drawn)) / number.size
    return Guess(
        fit, fields, unclear, tuple(_hunches(layout, unsure & twice)), progress, layout.inside
    )


def _reader(stated: Json) -> PictureReader:
    examining = partial(examine, stated=stated)
    return PictureReader(_guess, examining, is_level, is_ruled=True, told=_reader)


READER = _reader({})
