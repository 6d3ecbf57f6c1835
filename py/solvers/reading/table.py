"""Typed and spreadsheet text as rows of cells. What the cells mean is each puzzle's affair."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from solvers.colors import NUMBER_OF_NAME
from solvers.errors import InputError
from solvers.fields import count

_WORD = re.compile(r"[^\W\d_]{2,}")
# Borders drawn round a table, and the fences of pasted code.
_RULE = re.compile(r"[-=+|_: ]*[=+|_][-=+|_: ]*|-{3,}[- ]*\|.*|```\w*")
_ROW_BREAK = re.compile(r"(?<=\]),? *(?=\[)")
# Emoji selectors, zero-width marks and stray byte-order marks: present, but not cells.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff"))


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    """`packed` rows have no separators: each character is a cell."""

    line: int
    cells: list[str]
    packed: bool


class Table(NamedTuple):
    title: str
    rows: list[Row]


def number_lines(text: str) -> list[Line]:
    lines = text.translate(_INVISIBLE).splitlines()
    # A list of lists, printed on one line, holds several rows.
    return [
        Line(number, row) for number, line in enumerate(lines, 1) for row in _ROW_BREAK.split(line)
    ]


def is_blank(line: Line) -> bool:
    """A line of tabs alone is not blank: it is a spreadsheet's row of empty cells."""
    return "\t" not in line.text and not line.text.strip()


def _split(line: Line) -> Row:
    text = line.text.strip(" \xa0")
    if text.startswith(("[", "(", "{")):  # a row as programs print it
        text = re.sub(r"[][(){}']", "", text.rstrip(","))
    text = text.strip("|")
    for separator in "\t;,|":
        if separator in text:
            try:
                cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
            except csv.Error as fault:
                raise InputError(f"Line {line.number} cannot be split into cells.") from fault
            cells = [cell.strip() for cell in cells]
            # Tabs that only indent or trail a row do not separate its cells.
            if separator != "\t" or len(" ".join(cells).split()) == sum(map(bool, cells)):
                return Row(line.number, cells, False)
    words = text.replace('"', "").split()
    if len(words) == 1 and words[0].lower() not in NUMBER_OF_NAME:
        return Row(line.number, list(words[0]), True)
    return Row(line.number, words, False)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is unlike the grid under it. A row that is merely too short is not."""
    used = {cell.lower() for other in below for cell in other.cells if cell}
    own = [cell for cell in row.cells if cell]
    if not used or not own:
        return False
    if row.packed:
        text = "".join(own)
        foreign = sum(cell.lower() not in used for cell in own) > len(own) / 2
        unlike = not below[-1].packed or len(own) != len(below[-1].cells)
        only_digits = not any(cell.isalpha() for cell in used)
        return bool(_WORD.search(text)) and foreign and (unlike or only_digits)
    words = [cell.lower() for cell in own if _WORD.search(cell)]
    prose = sum(word not in NUMBER_OF_NAME and word not in used for word in words)
    # A row of the grid's length with a stray word in it is a mistake to report, not a title.
    columns = {at for other in below for at, cell in enumerate(other.cells) if cell}
    fits = len(row.cells) >= len(columns) and not below[0].packed
    if prose > (len(own) / 2 if fits else 0):
        return True
    letters = "".join(own).upper()
    is_heading = len(own) > 2 and "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith(letters)
    return is_heading and not any(cell.isalpha() for cell in used)


def split_tables(lines: Sequence[Line]) -> list[Table]:
    """The runs of lines between blank ones, each with the title that stands over it."""
    blocks: list[list[Row]] = [[]]
    for line in lines:
        text = line.text.strip()
        if is_blank(line):
            blocks.append([])
        elif not (text.startswith(("# ", "//", "sep=")) or _RULE.fullmatch(text)):
            blocks[-1].append(_split(line))
    rows = [row for block in blocks for row in block]
    tables, title, passed = [], "", 0
    for block in filter(None, blocks):
        top = 0
        while top < len(block):
            # A title may share its block with the grid, or stand apart from it.
            below = [row for row in block[top + 1 :][-50:] if any(row.cells)]
            if not _is_title(block[top], below or rows[passed + len(block) :][:50]):
                break
            row = block[top]
            title = title or ("" if row.packed else " ").join(filter(None, row.cells))
            top += 1
        passed += len(block)
        if block[top:]:
            tables.append(Table(title, block[top:]))
            title = ""
    return tables


def trim(rows: Sequence[Row]) -> list[Row]:
    """The rows without the empty rows, and the empty margins, that spreadsheets add."""
    rows = [row for row in rows if any(row.cells)]
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    ends = [max(at for at, cell in enumerate(row.cells) if cell) + 1 for row in rows]
    return [row._replace(cells=row.cells[margin:end]) for row, end in zip(rows, ends, strict=True)]


def require_rectangle(rows: Sequence[Row]) -> None:
    widths = [len(row.cells) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count)
    model = rows[widths.index(usual)]
    for row in rows:
        if len(row.cells) != usual:
            raise InputError(
                f"Line {row.line} has {count(len(row.cells), 'cell')}, "
                f"but line {model.line} has {usual}."
            )
