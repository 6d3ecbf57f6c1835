"""Typed and spreadsheet grids, and Matt Zucker's letter grids, which are a kind of them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain
from string import ascii_letters

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.plugin import Format
from solvers.formats.text import Text
from solvers.formats.typed import grids
from solvers.formats.typed.cells import EXAMPLE, Dialect, ends_among
from solvers.formats.typed.rows import EMPTY, Row, whole_number
from solvers.numberlink.formats import looks, marks
from solvers.render.colors import NAMED, NUMBER_OF_NAME

_HOLE, _BRIDGE = "#", "+"
_ZUCKER_SIDE = 14


def _mark(cell: str) -> str | None:
    if not cell or cell in EMPTY:
        return ""
    if (number := whole_number(cell)) is not None:
        return str(number)
    if cell.lower() in NUMBER_OF_NAME:
        return NAMED[NUMBER_OF_NAME[cell.lower()] - 1][0]
    return cell if cell in (_HOLE, _BRIDGE) or (len(cell) <= 2 and cell.isalnum()) else None


def _marks(rows: Sequence[Row]) -> list[list[str]]:
    found: list[list[str]] = [[] for _ in rows]
    for row, line in zip(rows, found, strict=True):
        for at, cell in enumerate(row.cells, 1):
            if (mark := _mark(cell)) is None:
                fault = f"{quote(cell)} is not a number, a letter or a colour"
                raise InputError(f'Line {row.line}, cell {at}: {fault}. Use "." for an empty cell.')
            line.append(mark)
    seen = Counter(chain.from_iterable(found))
    stars = [row.line for row in rows if "*" in row.cells]
    if stars and any((EMPTY | {"", "0"}).intersection(row.cells) - {"*"} for row in rows):
        fault = f'Line {stars[0]}: beside other empty cells, "*" could be an empty cell or a hole'
        raise InputError(f'{fault}. Write "." for an empty cell, and "#" for a hole.')
    # "A" and "a" are two pairs if each occurs twice, and one if each occurs once.
    same = {it: it.upper() for it in seen if it.islower() and seen[it] == 1 == seen[it.upper()]}
    # Where nothing else marks the empty cells, zeros or blank squares do.
    if not seen[""]:
        same |= {it: "" for it in ("white", "black") if seen[it] > 2} | {"0": ""}
    return [[same.get(mark, mark) for mark in line] for line in found]


def _document(rows: Sequence[Row]) -> Document:
    marks.sides(rows[0].line, str(len(rows)), str(len(rows[0].cells)))
    grid = _marks(rows)
    ends = [[mark.strip(_HOLE + _BRIDGE) for mark in row] for row in grid]
    document = marks.to_document(ends, "fill")
    is_numbers = 1 < len(grid[0]) < 7 and all(it.isdecimal() for row in rows for it in row.cells)
    if is_numbers and len(document.get("loose", ())) > 2 * len(document["pairs"]):
        fault = f"Line {rows[0].line}: these numbers do not come in twos, as a grid's ends do"
        raise InputError(f"{fault}. Lists of coordinates are not read. {EXAMPLE}")
    document["holes"], document["bridges"] = marks.find(grid, _HOLE), marks.find(grid, _BRIDGE)
    return document


_DIALECT = Dialect(
    _document, is_exact=True, is_finished=lambda it: bool(it["pairs"]) and "loose" not in it
)


def _matches(text: Text) -> bool:
    """Whether most marks of the first board occur exactly twice, with something between them."""
    for board in grids.boards_in(text, _DIALECT)[:1]:
        ends, gaps = ends_among(board.rows)
        if 2 * ends.count(2) >= len(ends) > 0 and max(ends) <= 4:
            return gaps > 0 or set(ends) == {2}
    return False


def _write(document: Document) -> str:
    marks.require_plain(document, "grid", ("fill",), keeps="holes bridges")
    grid = marks.spell(document, "grid", marks.NUMBERS + list(ascii_letters), ".")
    return grids.write(grid, ",", _DIALECT)


def _write_zucker(document: Document) -> str:
    marks.require_plain(document, "zucker", ("fill",))
    if not 2 <= document["rows"] == document["cols"] <= _ZUCKER_SIDE:
        why = f"his solver reads only squares, from 2×2 to {_ZUCKER_SIDE}×{_ZUCKER_SIDE}"
        raise InputError(f"The format zucker would lose the board's shape: {why}.")
    return "\n".join(map("".join, marks.spell(document, "zucker", list(looks.ZUCKER), ".")))


FORMAT = Format("grid", _matches, partial(grids.read, _DIALECT), _write, bare=True)
# Reading needs no format of its own, so this one never claims a text.
ZUCKER = Format("zucker", read=FORMAT.read, write=_write_zucker)
