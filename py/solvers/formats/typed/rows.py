"""Typed and spreadsheet lines as rows of cells. What the cells mean is each puzzle's affair."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from string import ascii_uppercase
from typing import NamedTuple

from solvers.core.errors import InputError, quote
from solvers.core.wording import count
from solvers.render.colors import NUMBER_OF_NAME

# The marks that people write in an empty cell. A blank cell, "", is not among them.
EMPTY = frozenset(".-_·*")
SIGNS = frozenset("#+")

# Spreadsheets may write 2 as 2.0 or 2E+00.
_NUMBER = re.compile(r"\d{1,15}(\.\d*)?([eE]\+\d\d)?")
# What programs print round a row: its brackets, and before the first a name or a type.
_LIST = re.compile(r"(?:[\w. ]{1,40}[=(] *){0,3}(?=[\[{])|(?=[(\]})])")
_LABEL = re.compile(r"(\D*)(\d{1,6})(?:\.0|[.:)])?")
_ROW_BREAK = re.compile(r"(?<=[\])]),? *(?=[\[(])")


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    # Without separators: each character is a cell.
    packed: bool = False
    # What the line is, if it cannot be a row: "a title", say.
    aside: str = ""
    # What else it might be, if it can.
    doubt: str = ""

    def padded(self, width: int) -> "Row":
        return self._replace(cells=(self.cells + [""] * width)[:width])

    def folded(self, width: int) -> list["Row"]:
        """A board that is written on one line, as its rows."""
        starts = range(0, len(self.cells), width)
        return [self._replace(cells=self.cells[at : at + width]) for at in starts]


def whole_number(cell: str) -> int | None:
    return int(float(cell)) if _NUMBER.fullmatch(cell) and float(cell).is_integer() else None


def is_cell(cell: str) -> bool:
    """Whether some puzzle could take this for a cell."""
    if not cell or cell in EMPTY or cell in SIGNS or (len(cell) <= 2 and cell.isalnum()):
        return True
    return cell.lower() in NUMBER_OF_NAME or whole_number(cell) is not None


def counts_up(labels: Sequence[str]) -> bool:
    """As 0 1 2, 1 2 3, A B C or V1 V2 V3 do."""
    if [it.upper() for it in labels] == list(ascii_uppercase[: len(labels)]):
        return len(labels) > 1
    found = [(it[1], int(it[2])) for it in map(_LABEL.fullmatch, labels) if it]
    if len(found) < max(len(labels), 2):
        return False
    prefix, first = found[0]
    return first <= 1 and found == [(prefix, first + at) for at in range(len(labels))]


def tally(rows: Iterable[Row]) -> Counter[str]:
    return Counter(chain.from_iterable(row.cells for row in rows))


def split_by(separator: str, number: int, text: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error as fault:
        raise InputError(f"Line {number} cannot be split into cells.") from fault
    return [cell.strip() for cell in cells]


def _cells(number: int, text: str) -> tuple[list[str], bool]:
    """A line's cells, and whether they are packed."""
    for separator in (it for it in "\t;,|" if it in text):
        cells = split_by(separator, number, text)
        filled = list(filter(None, cells))
        is_quoted = len(cells) == 2 and '"' in text
        if len(filled) == 1 and (is_quoted or not is_cell(filled[0])):
            text = filled[0]  # a title in a spreadsheet, or a whole row in quotes
            break
        # Tabs that only indent or trail a row do not separate its cells.
        if separator != "\t" or len(" ".join(cells).split()) == len(filled):
            return cells, False
    words = text.replace('"', "").split()
    if len(words) == 1 and words[0].lower() not in NUMBER_OF_NAME:
        return list(words[0]), True
    return words, False


def split(lines: Sequence[tuple[int, str]]) -> list[Row]:
    barred = [text for _, line in lines if "|" in (text := line.strip())]
    is_framed = all(text[0] == text[-1] == "|" for text in barred)
    rows = []
    for number, line in lines:
        parts = [line.strip(" \xa0")]
        if listed := _LIST.match(line.strip()):
            line = line.strip()[listed.end() :]
            parts = _ROW_BREAK.split(line.rstrip(",;"))
            parts = [re.sub(r"[][(){}]", "", it).replace("'", '"').strip() for it in parts]
        elif is_framed and "|" in line:
            parts = [line.strip()[1:-1]]
        rows += [Row(number, line, *_cells(number, part)) for part in parts]
    return rows


def require_rectangle(rows: Sequence[Row]) -> None:
    widths = Counter(len(row.cells) for row in rows)
    usual = max(widths, key=widths.__getitem__)
    has_packed = any(row.packed for row in rows)
    for row in rows:
        is_odd = len(row.cells) != usual
        is_suspect = is_odd or (has_packed and not row.packed)
        advice = ""
        if is_suspect and not all(map(is_cell, row.cells)):
            advice = f"reads {quote(row.text.strip())}; remove any label or comment."
        if is_odd:
            model = next(it for it in rows if len(it.cells) == usual)
            has = f"{count(len(row.cells), 'cell')}, but line {model.line} has {usual}"
            raise InputError(f"Line {row.line} has {has}." + (advice and f" It {advice}"))
        if advice:
            raise InputError(f"Line {row.line} {advice}")
    words = [it for it in rows if it.packed and it.text.strip().isalpha() and len(it.cells) > 2]
    if words and any(any(row.cells) and not row.packed for row in rows):
        raise InputError(f"Line {words[0].line} lacks the separators that other rows have.")


def are_alike(a: Row, b: Row) -> bool:
    return len(a.cells) == len(b.cells) and a.packed == b.packed


def is_square(rows: Sequence[Row]) -> bool:
    return all(len(row.cells) == len(rows) for row in rows)
