"""Flood-It boards as people type them: grids, and squares written on one line."""

from collections.abc import Iterator, Sequence
from math import isqrt

from solvers.documents import MAX_NAME, Document
from solvers.errors import InputError
from solvers.fields import count
from solvers.flood.model import MAX_CELLS
from solvers.reading.cells import color_grid
from solvers.reading.table import Line, Row, Table, require_rectangle, split_tables, trim

FORMATS = ("grid", "lines")

# Shorter lines are far likelier to be the rows of one grid than boards of 5×5 and under.
_SHORTEST_BOARD_LINE = 36


def _is_square(number: int) -> bool:
    return isqrt(number) ** 2 == number


def _one_board_a_line(rows: Sequence[Row]) -> bool:
    if not all(row.packed for row in rows):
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


def _separate_grids(tables: list[Table]) -> bool:
    """Whether blank lines part several boards, or merely lie within one."""
    shapes = [(len(table.rows), len(table.rows[0].cells)) for table in tables]
    if all(rows == cols > 1 for rows, cols in shapes) or all(table.title for table in tables):
        return True
    heights, widths = zip(*shapes, strict=True)
    if min(heights) == 1 or len(tables) == 1:
        return False
    if len(set(widths)) > 1:
        return True
    if sum(heights) == widths[0]:
        return False
    raise InputError(
        f"Line {tables[1].rows[0].line} follows a blank line, and could go on with the board or "
        "start another. Remove the blank line, or give each board a title."
    )


def _document(table: Table, one_line: bool) -> Document | InputError:
    try:
        rows = _square(table.rows[0]) if one_line else table.rows
        require_rectangle(rows)
        return color_grid(rows) | ({"name": table.title[:MAX_NAME]} if table.title else {})
    except InputError as error:
        return error


def read_text(
    lines: Sequence[Line], form: str | None
) -> Iterator[tuple[int, Document | InputError]]:
    tables = [Table(title, kept) for title, rows in split_tables(lines) if (kept := trim(rows))]
    if not tables:
        return
    rows = [row for table in tables for row in table.rows]
    one_line = form == "lines" if form else _one_board_a_line(rows)
    if one_line:
        tables = [
            Table(title if len(own) == 1 else "", [row]) for title, own in tables for row in own
        ]
    elif not _separate_grids(tables):
        tables = [Table(tables[0].title, rows)]
    for table in tables:
        yield table.rows[0].line, _document(table, one_line)
