"""KAMI boards as people type them: squares, or KAMI 2's triangles as the app shows them.

KAMI 2 has ten columns of triangles, which point left and right by turns. A document's rows are
those columns, and its first triangle points left. The app's points right.
"""

from collections.abc import Sequence
from functools import partial
from typing import cast

from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.plugin import Format
from solvers.flood.model import read_cells
from solvers.formats.text import Text
from solvers.formats.typed import grids
from solvers.formats.typed.cells import (
    PAIR,
    Dialect,
    are_in_twos,
    ask_for_size,
    blank_notes,
    color_grid,
    doubt_about_case,
    doubt_about_squares,
    empty_marks,
    ends_among,
)
from solvers.formats.typed.rows import Row, marks_in, shape_of

_SCREEN_ROWS, _SCREEN_COLS = 29, 10
# Cells to a patch. Random boards have under two.
_BROAD = 3
# No real level has under 0.9 times as many patches when its triangles are turned round.
_FAR_FEWER = 0.85


def _squares(rows: Sequence[Row]) -> Document:
    gaps = empty_marks(rows)
    document = color_grid(rows, gaps)
    grid = [
        [None if cell in gaps else color for cell, color in zip(row.cells, colors, strict=True)]
        for row, colors in zip(rows, document["grid"], strict=True)
    ]
    return cast(Document, {**document, "grid": grid})


def _points_right(rows: Sequence[Row]) -> bool:
    """Of the top left triangle. Only a whole screen is known to start as the app's does."""
    return shape_of(rows) == (_SCREEN_ROWS, _SCREEN_COLS)


def _triangles(rows: Sequence[Row], *, points_right: bool) -> Document:
    document = _squares(rows)
    above = [None] if points_right else []
    columns = [[*above, *column] for column in zip(*document["grid"], strict=True)]
    return cast(Document, {**document, "grid": columns, "shape": "triangle"})


def _patches(document: Document) -> int:
    return len(read_cells(document).regions.colors)


def _doubt_about_zero(rows: Sequence[Row]) -> str:
    """A question, if 0 is the only number among letters."""
    marks = marks_in(rows)
    numbers = {mark for mark in marks if mark.isdecimal()}
    if numbers != {"0"} or not any(map(str.isalpha, marks)):
        return ""
    line = next(row.line for row in rows if "0" in row.cells)
    return (
        f'Line {line}: among letters, "0" could be a gap or a colour. '
        'Write "*" for a gap, or a letter for the colour.'
    )


def _unlike_squares(rows: Sequence[Row]) -> str:
    if are_in_twos(rows):
        return ask_for_size(rows, "its colours come in twos, as a Numberlink's do")
    return doubt_about_squares(rows, "⬜⬛") or doubt_about_case(rows) or _doubt_about_zero(rows)


def _upright(rows: Sequence[Row]) -> str:
    return (
        f"Line {rows[0].line} has {len(rows[0].cells)} cells, but KAMI 2 is {_SCREEN_COLS} across. "
        f"Type it upright, as the app shows it: {_SCREEN_ROWS} lines, each with a triangle of "
        "every column."
    )


def _as_shown(rows: Sequence[Row]) -> Document:
    if len(rows) == _SCREEN_COLS and len(rows[0].cells) > 2 * _SCREEN_COLS:
        raise InputError(_upright(rows))  # a level on its side, which no size makes upright
    return _triangles(rows, points_right=_points_right(rows))


def _unlike_triangles(rows: Sequence[Row]) -> str:
    if len(rows[0].cells) > _SCREEN_COLS:
        return _upright(rows)
    points_right = _points_right(rows)
    as_read = _patches(_triangles(rows, points_right=points_right))
    # Triangles that point the wrong way break every slanting stripe into pieces.
    if _patches(_triangles(rows, points_right=not points_right)) < _FAR_FEWER * as_read:
        way, other = ("right", "left") if points_right else ("left", "right")
        side = "below" if points_right else "above"
        return (
            f"Line {rows[0].line}: the top left triangle could point either way. If it points "
            f'{other}, add a line of "*" {side} the board. If it points {way}, put the size '
            f'"{len(rows)}x{len(rows[0].cells)}" on a line above.'
        )
    return _unlike_squares(rows)


def _triangle_notes(rows: Sequence[Row]) -> list[str]:
    if _points_right(rows):
        return [*blank_notes(rows), "Added a row of gaps, which answers count, above the board"]
    return [*blank_notes(rows), "Took the first triangle to point left"]


_SQUARES = Dialect(_squares, unlike=_unlike_squares, notes=blank_notes)
_TRIANGLES = Dialect(
    _as_shown,
    is_exact=True,
    unlike=_unlike_triangles,
    notes=_triangle_notes,
)


def _is_kami(text: Text) -> bool:
    """A small board with empty cells and scattered colours is left to Buttons & Scissors."""
    board = grids.first_board(text, _SQUARES)
    if not board or not board.is_sound():
        return False
    colors, _ = ends_among(board.rows)
    if max(colors, default=0) <= PAIR:
        return False
    marks = marks_in(board.rows)
    is_full = empty_marks(board.rows).isdisjoint(marks)
    if is_full or "*" in marks or max(board.shape) >= _SCREEN_COLS:
        return True
    return sum(colors) >= _BROAD * _patches(_squares(board.rows))


def _is_kami_2(text: Text) -> bool:
    """One that was typed on its side counts, or it would be solved as squares."""
    return _is_kami(text) and max(grids.boards_in(text, _SQUARES)[0].shape) >= _SCREEN_COLS


_grid = partial(Format, "grid", bare=True, is_lenient=True)
KAMI = _grid(_is_kami, partial(grids.read, _SQUARES), game="kami")
KAMI_2 = _grid(_is_kami_2, partial(grids.read, _TRIANGLES), game="kami2")
