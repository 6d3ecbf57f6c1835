"""Buttons & Scissors boards as text: typed grids, and the LP/CP Programming Contest's format."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from solvers.buttons.model import MAX_COLORS
from solvers.core.documents import Answer, Document
from solvers.core.errors import InputError
from solvers.core.plugin import Format
from solvers.formats.items import Item
from solvers.formats.text import Text
from solvers.formats.typed import grids
from solvers.formats.typed.cells import (
    PAIR,
    Dialect,
    blank_notes,
    color_grid,
    doubt_about_case,
    doubt_about_squares,
    empty_marks,
    ends_among,
)

_DIALECT = Dialect(
    lambda rows: color_grid(rows, empty_marks(rows) | {"0"}),
    unlike=lambda rows: doubt_about_squares(rows, "⬛") or doubt_about_case(rows),
    notes=blank_notes,
)
# An lpcp file starts with two numbers, and its colours have up to three digits.
_LPCP_HEADER_LENGTH = 2
_LPCP_HIGHEST_COLOR = 999
_HEADER = re.compile(r"([1-9][0-9]{0,3}) +([1-9][0-9]{0,2})")
_NUMBERS = re.compile(r"[0-9]{1,3}(\s+[0-9]{1,3})*")


def _is_grid(text: Text) -> bool:
    """Plausible if it reads, and its colours are not all in pairs, as a Numberlink's are."""
    board = grids.first_board(text, _DIALECT)
    if not board:
        return False
    ends, _ = ends_among(board.rows)
    return max(ends, default=0) > PAIR and len(ends) <= MAX_COLORS and board.is_sound()


def _require_plain(document: Document, form: str) -> None:
    if document["rules"] != "game":
        raise InputError(f"The {form} format would lose the {document['rules']} rules.")
    if "max_cuts" in document:
        raise InputError(f'The {form} format would lose the limit on cuts, "max_cuts".')


def _write_grid(document: Document) -> str:
    _require_plain(document, "grid")
    rows = [[str(cell or ".") for cell in row] for row in document["grid"]]
    width = max(len(cell) for row in rows for cell in row)
    # With spaces alone, two columns could be read as lpcp.
    gap = ", " if len(rows[0]) == _LPCP_HEADER_LENGTH else " "
    return grids.write([[cell.rjust(width) for cell in row] for row in rows], gap, _DIALECT)


def _is_lpcp(text: Text) -> bool:
    """A header of side and colours, over exactly that square of numbers within those colours."""
    with suppress(InputError):
        return bool(text.content) and any(_read_lpcp(text))
    return False


def _read_lpcp(text: Text) -> Iterator[Item]:
    (start, first), *lines = text.content
    header = _HEADER.fullmatch(first)
    if not header:
        raise InputError(f'Line {start} must give the side and the colour count, such as "5 6".')
    side, colors = map(int, header.groups())
    if len(lines) != side:
        raise InputError(f"Line {start} promises a side of {side}, but {len(lines)} lines follow.")
    grid = []
    for number, line in lines:
        row = list(map(int, line.split())) if _NUMBERS.fullmatch(line) else []
        if len(row) != side or not 1 <= min(row) <= max(row) <= colors:
            raise InputError(f"Line {number} must hold {side} colours, each from 1 to {colors}.")
        grid.append(row)
    yield start, {"grid": grid}


def _write_lpcp(document: Document) -> str:
    _require_plain(document, "lpcp")
    grid = document["grid"]
    if len(grid) != len(grid[0]):
        raise InputError("The lpcp format would lose the board's shape: it holds only squares.")
    if any(0 in row for row in grid):
        raise InputError("The lpcp format would lose the empty cells: it holds only full boards.")
    colors = max(map(max, grid))
    if colors > _LPCP_HIGHEST_COLOR:
        raise InputError("The lpcp format would lose the colours' numbers: it counts them from 1.")
    return "".join(" ".join(map(str, row)) + "\n" for row in [(len(grid), colors), *grid])


def _write_lpcp_answer(_document: Document, answer: Answer) -> str:
    if "cuts" not in answer:
        raise InputError("The lpcp format has no way to say that there is no solution.")
    cuts = (" ".join(str(at + 1) for end in cut for at in end) for cut in answer["cuts"])
    return "\n".join([str(len(answer["cuts"])), *cuts]) + "\n"


FORMATS = (
    Format("lpcp", _is_lpcp, _read_lpcp, _write_lpcp, _write_lpcp_answer),
    Format(
        "grid", _is_grid, partial(grids.read, _DIALECT), _write_grid, bare=True, is_lenient=True
    ),
)
