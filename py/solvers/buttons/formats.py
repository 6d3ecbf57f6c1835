"""Buttons & Scissors boards as text: typed grids, and the LP/CP Programming Contest's format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from solvers.buttons.model import MAX_COLORS
from solvers.documents import Answer, Document
from solvers.errors import InputError
from solvers.plugin import Format
from solvers.reading import grids
from solvers.reading.cells import color_grid
from solvers.reading.table import Row, Table, require_rectangle
from solvers.reading.text import Text

_EMPTY = frozenset(("", ".", "-", "·", "0"))
_HEADER = re.compile(r"([1-9][0-9]{0,3}) +([1-9][0-9]{0,2})")
_NUMBERS = re.compile(r"[0-9]{1,3}(\s+[0-9]{1,3})*")


def _padded(rows: Sequence[Row]) -> Sequence[Row]:
    """Spreadsheets leave off a row's last empty cells. Where no cell is blank, short is wrong."""
    if not any("" in row.cells for row in rows):
        return rows
    width = max(len(row.cells) for row in rows)
    # A separator after every row's last cell does not start another column.
    if not any(row.cells[width - 1 :] and row.cells[width - 1] for row in rows):
        width = max(width - 1, 1)
    return [row._replace(cells=(row.cells + [""] * width)[:width]) for row in rows]


def _stand_in(rows: Sequence[Row]) -> str:
    """The shared reader knows no empty cells, so the first button takes their place as it reads."""
    first = next((cell for row in rows for cell in row.cells if cell not in _EMPTY), "1")
    try:
        color_grid([Row(0, [first], False)])
    except InputError:  # to be reported at its own place, not at an empty cell's
        return "1"
    return first


def _grid(table: Table) -> Document:
    filled_at = [at for at, row in enumerate(table.rows) if any(row.cells)] or [0]
    # A spreadsheet's empty rows under the title, and at the end, are not the board's.
    rows = _padded(table.rows[filled_at[0] if table.title else 0 : filled_at[-1] + 1])
    require_rectangle(rows)
    stand_in = _stand_in(rows)
    filled = [
        row._replace(cells=[stand_in if cell in _EMPTY else cell for cell in row.cells])
        for row in rows
    ]
    document = color_grid(filled)
    document["grid"] = [
        [0 if cell in _EMPTY else number for cell, number in zip(row.cells, numbers, strict=True)]
        for row, numbers in zip(rows, document["grid"], strict=True)
    ]
    return document | grids.named(table)


def _read_grids(text: Text) -> Iterator[tuple[int, Document | InputError]]:
    for table in grids.boards(text.tables) if text.tables else ():
        try:
            yield table.rows[0].line, _grid(table)
        except InputError as error:
            yield table.rows[0].line, error


def _is_grid(text: Text) -> bool:
    """Plausible if it reads, and its colours are not all in pairs, as a Numberlink's are."""
    try:
        _, document = next(_read_grids(text), (0, None))
    except InputError:
        return False
    if not isinstance(document, dict):
        return False
    colors = {cell for row in document["grid"] for cell in row if cell}
    # As typed, since "A" and "a" may be two pairs.
    marks = Counter(cell for table in text.tables for row in table.rows for cell in row.cells)
    beyond_pairs = any(n > 2 for mark, n in marks.items() if mark not in _EMPTY)
    return len(colors) <= MAX_COLORS and beyond_pairs


def _require_plain(document: Document, form: str) -> None:
    if document["rules"] != "game":
        raise InputError(f"The {form} format would lose the {document['rules']} rules.")
    if "max_cuts" in document:
        raise InputError(f'The {form} format would lose "max_cuts".')


def _write_grid(document: Document) -> str:
    _require_plain(document, "grid")
    rows = [[str(cell or ".") for cell in row] for row in document["grid"]]
    width = max(len(cell) for row in rows for cell in row)
    # With spaces alone, a lone 12 would be read as two cells, and two columns perhaps as lpcp.
    end = "," if len(rows[0]) == 1 and width > 1 else ""
    gap = ", " if len(rows[0]) == 2 else " "
    return "".join(gap.join(cell.rjust(width) for cell in row) + end + "\n" for row in rows)


def _is_lpcp(text: Text) -> bool:
    """A header of side and colours, over exactly that square of numbers within those colours."""
    lines = [line.text for line in text.content]
    if not lines or not (header := _HEADER.fullmatch(lines[0])):
        return False
    side, colors = map(int, header.groups())
    return len(lines) == side + 1 and all(
        _NUMBERS.fullmatch(line)
        and len(cells := line.split()) == side
        and all(1 <= int(cell) <= colors for cell in cells)
        for line in lines[1:]
    )


def _read_lpcp(text: Text) -> Iterator[tuple[int, Document | InputError]]:
    (start, first), *lines = text.content
    if not (header := _HEADER.fullmatch(first)):
        raise InputError(f'Line {start} must give the side and the colour count, such as "5 6".')
    side, colors = map(int, header.groups())
    if len(lines) != side:
        raise InputError(f"Line {start} promises a side of {side}, but {len(lines)} lines follow.")
    grid = []
    for number, line in lines:
        grid.append(list(map(int, line.split())) if _NUMBERS.fullmatch(line) else [])
        if len(grid[-1]) != side or not 1 <= min(grid[-1]) <= max(grid[-1]) <= colors:
            raise InputError(f"Line {number} must hold {side} colours, each from 1 to {colors}.")
    yield start, {"grid": grid}


def _write_lpcp(document: Document) -> str:
    _require_plain(document, "lpcp")
    grid = document["grid"]
    if len(grid) != len(grid[0]):
        raise InputError("The lpcp format would lose the board's shape: it holds only squares.")
    if any(0 in row for row in grid):
        raise InputError("The lpcp format would lose the empty cells: it holds only full boards.")
    if (colors := max(map(max, grid))) > 999:
        raise InputError("The lpcp format would lose the colours' numbers: it counts them from 1.")
    return "".join(" ".join(map(str, row)) + "\n" for row in [(len(grid), colors), *grid])


def _write_lpcp_answer(_document: Document, answer: Answer) -> str:
    if "cuts" not in answer:
        raise InputError("The lpcp format has no way to say that there is no solution.")
    cuts = (" ".join(str(at + 1) for end in cut for at in end) for cut in answer["cuts"])
    return "\n".join([str(len(answer["cuts"])), *cuts]) + "\n"


FORMATS = (
    Format("lpcp", _is_lpcp, _read_lpcp, _write_lpcp, _write_lpcp_answer),
    Format("grid", _is_grid, _read_grids, _write_grid, bare=True),
)
