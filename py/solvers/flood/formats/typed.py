"""Flood-It boards as people type them: grids, and squares written on one line."""

from collections.abc import Iterator, Sequence
from math import isqrt
from string import ascii_uppercase, digits

from solvers.documents import Document
from solvers.errors import InputError
from solvers.fields import count
from solvers.flood.board import MAX_CELLS
from solvers.flood.formats.writing import fitted, grid_of, require_top_left
from solvers.plugin import Format
from solvers.reading import grids
from solvers.reading.cells import color_grid
from solvers.reading.table import Row, Table, require_rectangle, trim
from solvers.reading.text import Text

# Shorter lines are far likelier to be the rows of one grid than boards of 5×5 and under.
_SHORTEST_BOARD_LINE = 36
_DIGITS = digits + ascii_uppercase


def _is_square(number: int) -> bool:
    return isqrt(number) ** 2 == number


def _one_board_a_line(rows: Sequence[Row]) -> bool:
    if not all(row.packed and "".join(row.cells).isalnum() for row in rows):
        return False
    if len(rows) == 1:
        return True
    lengths = [len(row.cells) for row in rows]
    fitting = sum(length >= _SHORTEST_BOARD_LINE and _is_square(length) for length in lengths)
    if fitting * 2 < len(rows):
        return False
    length = max(lengths)
    if sum(lengths) > MAX_CELLS or not length / 4 <= len(rows) <= length * 4:
        return True
    if len(rows) == length:
        return False
    raise InputError(
        f"Line {rows[0].line}: these {len(rows)} lines could be one grid, or a board each. "
        "For one grid put spaces between the cells; on the command line, --format says which."
    )


def _square(row: Row) -> list[Row]:
    side = isqrt(len(row.cells))
    if side * side != len(row.cells):
        raise InputError(
            f"Line {row.line} has {count(len(row.cells), 'cell')}, which is not a square number. "
            "For a board of one row, put spaces between the cells."
        )
    used = set(row.cells)
    if both := [cell for cell in sorted(used) if cell.islower() and cell.upper() in used]:
        raise InputError(
            f'Line {row.line} has both "{both[0]}" and "{both[0].upper()}", which some programs '
            "take for one colour and some for two. Use one case."
        )
    return [row._replace(cells=row.cells[at : at + side]) for at in range(0, side * side, side)]


def _tables(text: Text) -> list[Table]:
    return [Table(title, kept) for title, rows in text.tables if (kept := trim(rows))]


def _is_lines(text: Text) -> bool:
    rows = [row for table in _tables(text) for row in table.rows]
    return bool(rows) and _one_board_a_line(rows)


def _document(table: Table, *, one_line: bool) -> tuple[int, Document | InputError]:
    try:
        rows = _square(table.rows[0]) if one_line else table.rows
        require_rectangle(rows)
        return rows[0].line, color_grid(rows) | grids.named(table)
    except InputError as error:
        return table.rows[0].line, error


def _read_grids(text: Text) -> Iterator[tuple[int, Document | InputError]]:
    return (_document(table, one_line=False) for table in grids.boards(_tables(text)))


def _read_lines(text: Text) -> Iterator[tuple[int, Document | InputError]]:
    for title, rows in _tables(text):
        for row in rows:
            yield _document(Table(title if len(rows) == 1 else "", [row]), one_line=True)


def _write_line(document: Document) -> str:
    grid = grid_of(document, "A one-line board")
    require_top_left(document, "A one-line board")
    if len(grid) != len(grid[0]):
        raise InputError("A one-line board is a square, so this board's shape would be lost.")
    return "".join(_DIGITS[cell] for cell in fitted(grid, range(36), "A one-line board"))


def _write_grid(document: Document) -> str:
    grid = grid_of(document, "A typed grid")
    require_top_left(document, "A typed grid")
    # Without a separator, the digits of a lone number would be read as a cell each.
    ending = "," if len(grid[0]) == 1 else ""
    return "\n".join(" ".join(map(str, row)) + ending for row in grid)


def _is_full(text: Text) -> bool:
    """A grid with empty cells is some other puzzle."""
    rows = (row for table in _tables(text) for row in table.rows)
    return not any({"", ".", "-", "_"}.intersection(row.cells) for row in rows)


LINES = Format("lines", _is_lines, _read_lines, _write_line)
GRID = Format("grid", _is_full, _read_grids, _write_grid, bare=True)
