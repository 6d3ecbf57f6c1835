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
from solvers.formats.typed.cells import EXAMPLE, PAIR, Dialect, ends_among
from solvers.formats.typed.rows import EMPTY, Row, is_cell, whole_number
from solvers.numberlink.formats import looks, marks
from solvers.render.colors import NAMED, NUMBER_OF_NAME

_HOLE = "#"
_BRIDGE = "+"
_ZUCKER_SIDES = range(2, 15)
# How many numbers a line has, in a list of coordinates.
_COORDINATE_WIDTHS = range(2, 7)


def _mark(cell: str) -> str | None:
    if not cell or cell in EMPTY:
        return ""
    number = whole_number(cell)
    if number is not None:
        return str(number)
    if cell.lower() in NUMBER_OF_NAME:
        return NAMED[NUMBER_OF_NAME[cell.lower()] - 1][0]
    return cell if is_cell(cell) else None


def _row_marks(row: Row) -> list[str]:
    found = []
    for at, cell in enumerate(row.cells, 1):
        mark = _mark(cell)
        if mark is None:
            fault = f"{quote(cell)} is not a number, a letter or a colour"
            raise InputError(f'Line {row.line}, cell {at}: {fault}. Use "." for an empty cell.')
        found.append(mark)
    return found


def _refuse_doubtful_stars(rows: Sequence[Row]) -> None:
    starred = [row.line for row in rows if "*" in row.cells]
    other_empties = (EMPTY | {"", "0"}) - {"*"}
    if starred and any(other_empties.intersection(row.cells) for row in rows):
        fault = f'Line {starred[0]}: beside other empty cells, "*" could be an empty cell or a hole'
        raise InputError(f'{fault}. Write "." for an empty cell, and "#" for a hole.')


def _marks(rows: Sequence[Row]) -> list[list[str]]:
    found = list(map(_row_marks, rows))
    _refuse_doubtful_stars(rows)
    seen = Counter(chain.from_iterable(found))
    # "A" and "a" are two pairs if each occurs twice, and one if each occurs once.
    singles = {mark for mark, times in seen.items() if times == 1}
    same = {mark: mark.upper() for mark in singles if mark.islower() and mark.upper() in singles}
    # Where nothing else marks the empty cells, zeros or blank squares do.
    if not seen[""]:
        same["0"] = ""
        same |= {mark: "" for mark in ("white", "black") if seen[mark] > PAIR}
    return [[same.get(mark, mark) for mark in line] for line in found]


def _document(rows: Sequence[Row]) -> Document:
    marks.sides(rows[0].line, str(len(rows)), str(len(rows[0].cells)))
    grid = _marks(rows)
    ends = [[mark.strip(_HOLE + _BRIDGE) for mark in row] for row in grid]
    document = marks.to_document(ends, "fill")
    is_numbers = all(cell.isdecimal() for row in rows for cell in row.cells)
    is_mostly_loose = len(document.get("loose", ())) > PAIR * len(document["pairs"])
    if is_numbers and is_mostly_loose and len(grid[0]) in _COORDINATE_WIDTHS:
        fault = f"Line {rows[0].line}: these numbers do not come in twos, as a grid's ends do"
        raise InputError(f"{fault}. Lists of coordinates are not read. {EXAMPLE}")
    document["holes"] = marks.find(grid, _HOLE)
    document["bridges"] = marks.find(grid, _BRIDGE)
    return document


def _is_finished(document: Document) -> bool:
    return bool(document["pairs"]) and "loose" not in document


_DIALECT = Dialect(_document, is_exact=True, is_finished=_is_finished)


def _matches(text: Text) -> bool:
    """Whether most marks of the first board occur exactly twice, with something between them."""
    board = grids.first_board(text, _DIALECT)
    if not board:
        return False
    ends, gaps = ends_among(board.rows)
    return marks.are_mostly_pairs(ends) and (gaps > 0 or set(ends) == {PAIR})


def _write(document: Document) -> str:
    marks.require_plain(document, "grid", ("fill",), keeps=["holes", "bridges"])
    grid = marks.spell(document, "grid", marks.NUMBERS + list(ascii_letters), ".")
    return grids.write(grid, ",", _DIALECT)


def _write_zucker(document: Document) -> str:
    marks.require_plain(document, "zucker", ("fill",))
    if document["rows"] != document["cols"] or document["rows"] not in _ZUCKER_SIDES:
        least, *_, most = _ZUCKER_SIDES
        why = f"it holds only squares, from {least}×{least} to {most}×{most}"
        raise InputError(f"The format zucker would lose the board's shape: {why}.")
    return "\n".join(map("".join, marks.spell(document, "zucker", list(looks.ZUCKER), ".")))


FORMAT = Format("grid", _matches, partial(grids.read, _DIALECT), _write, bare=True)
# Reading needs no format of its own, so this one never claims a text.
ZUCKER = Format("zucker", read=FORMAT.read, write=_write_zucker)
