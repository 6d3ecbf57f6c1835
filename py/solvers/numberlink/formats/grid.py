"""Typed and spreadsheet grids, and Matt Zucker's letter grids, which are a kind of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_letters

from solvers.colors import NAMED, NUMBER_OF_NAME
from solvers.documents import Document
from solvers.errors import InputError
from solvers.fields import quote
from solvers.numberlink.formats import marks
from solvers.plugin import Format
from solvers.reading import grids
from solvers.reading.cells import whole_number
from solvers.reading.table import Row, Table, require_rectangle
from solvers.reading.text import Text

_EMPTY = ("", ".", "-", "_", "·")
_HOLE, _BRIDGE = "#", "+"
# Zucker's letters, in his order, and the colours that they stand for.
_ZUCKER = {
    "R": "#e5484d", "B": "#2f6fe0", "Y": "#f7d23e", "G": "#1f8a3b",
    "O": "#f5923e", "C": "#7fdcf0", "M": "#d633b5", "m": "#a52a2a",
    "P": "#6d2a8e", "A": "#8d939e", "W": "#f4f1ea", "g": "#4be34b",
    "T": "#d2b48c", "b": "#1c2f7a", "c": "#0f7b83", "p": "#f7a8cf",
}  # fmt: skip


def _mark(cell: str) -> str | None:
    if cell in _EMPTY:
        return ""
    if (number := whole_number(cell)) is not None:
        return str(number)
    if cell.lower() in NUMBER_OF_NAME:
        return NAMED[NUMBER_OF_NAME[cell.lower()] - 1][0]
    return cell if cell in (_HOLE, _BRIDGE) or (len(cell) <= 2 and cell.isalnum()) else None


def _marks(rows: Sequence[Row]) -> list[list[str]]:
    seen: Counter[str] = Counter()
    for row in rows:
        for at, cell in enumerate(row.cells, 1):
            if (mark := _mark(cell)) is None:
                raise InputError(
                    f"Line {row.line}, cell {at}: {quote(cell)} is not a number, a letter or a "
                    'colour. Use "." for an empty cell.'
                )
            seen[mark] += 1
    # "A" and "a" are two pairs if each occurs twice, and one if each occurs once.
    same = {it: it.upper() for it in seen if it.islower() and seen[it] == 1 == seen[it.upper()]}
    # Where nothing else marks the empty cells, zeros or blank squares do.
    if not seen[""]:
        same |= {it: "" for it in ("0", "white", "black") if seen[it] > 2}
    return [
        [same.get(mark, mark) for mark in (_mark(it) or "" for it in row.cells)] for row in rows
    ]


def _palette(labels: dict[str, str]) -> dict[str, str]:
    names = set(labels.values())
    if names <= NUMBER_OF_NAME.keys():
        return {number: NAMED[NUMBER_OF_NAME[name] - 1][3] for number, name in labels.items()}
    # Letters that all come before Q are places in Zucker's list, not initials.
    looks = dict(zip("ABCDEFGHIJKLMNOP", _ZUCKER.values(), strict=True))
    looks = looks if names <= looks.keys() else _ZUCKER
    return {number: looks[name] for number, name in labels.items()} if names <= looks.keys() else {}


def _rows(table: Table) -> list[Row]:
    """Without a spreadsheet's padding, where the board marks its own empty cells."""
    rows = table.rows
    if any(cell in _EMPTY[1:] for row in rows for cell in row.cells):
        rows = [row for row in rows if any(row.cells)]
        while all(len(row.cells) > 1 and not row.cells[-1] for row in rows):
            rows = [row._replace(cells=row.cells[:-1]) for row in rows]
        while all(len(row.cells) > 1 and not row.cells[0] for row in rows):
            rows = [row._replace(cells=row.cells[1:]) for row in rows]
    elif len(rows) != len(rows[0].cells) and all(row.cells for row in rows):
        # One line more or less is another puzzle, and only a square is evidence enough.
        sides = {f"Line {row.line}": row.cells for row in (rows[0], rows[-1])}
        sides |= {
            f"The {it} column": [row.cells[at] for row in rows]
            for it, at in (("first", 0), ("last", -1))
        }
        for side, cells in sides.items():
            if not any(cells):
                raise InputError(
                    f"{side} is all empty, and could be part of the board or a spreadsheet's "
                    'margin. Remove it, or write "." in the board\'s empty cells.'
                )
    return rows


def _document(table: Table) -> Document:
    rows = _rows(table)
    require_rectangle(rows)
    marks.sides(rows[0].line, str(len(rows)), str(len(rows[0].cells)))
    grid = _marks(rows)
    ends = [[mark.strip(_HOLE + _BRIDGE) for mark in row] for row in grid]
    document = marks.to_document(ends, "fill") | grids.named(table)
    for field, sign in (("holes", _HOLE), ("bridges", _BRIDGE)):
        document[field] = [
            [r, c] for r, row in enumerate(grid) for c, it in enumerate(row) if it == sign
        ]
    if palette := _palette(document.get("labels", {})):
        document["palette"] = palette
    return document


def _matches(text: Text) -> bool:
    """The first table may be a whole board, or blank lines may lie within one."""
    everything = [row for table in text.tables for row in table.rows]
    return bool(everything) and (_is_pairs(text.tables[0].rows) or _is_pairs(everything))


def _is_pairs(rows: Sequence[Row]) -> bool:
    """Whether most marks occur exactly twice, with something between them."""
    seen = Counter(cell for row in rows for cell in row.cells)
    has_gaps = any(seen[it] for it in _EMPTY) or seen["0"] > 2 or max(seen["⬜"], seen["⬛"]) > 2
    counts = [
        n for cell, n in seen.items() if cell not in (*_EMPTY, _HOLE, _BRIDGE, "0", "⬜", "⬛")
    ]
    twice = counts.count(2) + sum(
        n == 1 == seen[it.swapcase()] for it, n in seen.items() if it.isalpha()
    )
    return 2 * twice >= len(counts) > 0 and (has_gaps or set(counts) == {2}) and max(counts) <= 4


def _read(text: Text) -> Iterator[marks.Item]:
    for table in grids.boards(text.tables):
        yield from marks.attempt(table.rows[0].line, partial(_document, table))


def _write(document: Document, form: str, alphabet: Sequence[str], gap: str) -> str:
    marks.require_plain(document, form, ("fill",), keeps="holes bridges" if gap else "holes")
    grid = marks.from_document(document, marks.names_from(document, form, alphabet), ".")
    for field, sign in (("holes", _HOLE), ("bridges", _BRIDGE)):
        for row, col in document.get(field, ()):
            grid[row][col] = sign
    return "\n".join(map(gap.join, grid))


FORMAT = Format(
    "grid",
    _matches,
    _read,
    partial(_write, form="grid", alphabet=marks.NUMBERS + list(ascii_letters), gap=","),
    bare=True,
)
# Reading needs no format of its own, so this one never claims a text.
ZUCKER = Format(
    "zucker", lambda _: False, _read, partial(_write, form="zucker", alphabet=list(_ZUCKER), gap="")
)
