"""Typed and spreadsheet lines as rows of cells. What the cells mean is each puzzle's affair."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import isqrt
from string import ascii_uppercase
from typing import NamedTuple

from solvers.core.errors import InputError, quote
from solvers.core.fields import in_rows
from solvers.core.wording import count
from solvers.render.colors import NUMBER_OF_NAME

MAX_ROWS = 250_000
# Of one board with its labels and margins. It is above every puzzle's own limit.
MAX_CELLS = 5_000_000
# A board that is written on one line is a square, or has Filler's seven rows of eight.
_OBLONG_ON_A_LINE = 56
# Rows that share a line keep only so much of it. Each row's text is searched many times, so with
# the whole line the time would go as the square of its length.
_SHARED_TEXT = 200

# The marks that people write in an empty cell. A blank cell, "", is not among them.
EMPTY = frozenset(".-_·*")
SIGNS = frozenset("#+")
# The most characters in a mark that is neither a number nor a colour's name.
LONGEST_MARK = 2
# A higher number is likelier to be several cells than a colour, or a count of colours.
HIGHEST_COLOR = 99

# Spreadsheets may write 2 as 2.0 or 2E+00.
_NUMBER = re.compile(r"\d{1,15}(\.\d*)?([eE]\+\d\d)?")
# What programs print round a row: its brackets, and before the first a name or a type.
_LIST = re.compile(r"(?:[\w. ]{1,40}[=(] *){0,3}(?=[\[{])|(?=[(\]})])")
_LABEL = re.compile(r"(\D*)(\d{1,6})(?:\.0|[.:)])?")
_ROW_BREAK = re.compile(r"(?<=[\])]),? *(?=[\[(])")
_SIZE = re.compile(r"\s*+\d++ ?[x×] ?\d++\s*+", re.IGNORECASE)
_BRACKETS = re.compile(r"[][(){}]")
# What may start a remark at the end of a row.
_REMARK = re.compile(r"(?<=\S)\s++(?:#|//|<-|←|--\s|%|\()[\s-]*+(?=[^\W\d_]{2})")
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")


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
    # Words after the cells, as in "1 2 3  # top row". They are not part of `text`.
    remark: str = ""

    def padded(self, width: int) -> "Row":
        return self._replace(cells=(self.cells + [""] * width)[:width])

    def parted(self, parts: Iterable[list[str]]) -> list["Row"]:
        """Rows of these cells, which share this one's line."""
        shared = self._replace(text=self.text[:_SHARED_TEXT])
        return [shared._replace(cells=cells) for cells in parts]

    def folded(self, width: int) -> list["Row"]:
        """A board that is written on one line, as its rows."""
        return self.parted(in_rows(self.cells, width))


def whole_number(cell: str) -> int | None:
    return int(float(cell)) if _NUMBER.fullmatch(cell) and float(cell).is_integer() else None


def highest_number(marks: Iterable[str]) -> int:
    return max((whole_number(mark) or 0 for mark in marks), default=0)


def is_cell(cell: str) -> bool:
    """Whether some puzzle could take this for a cell."""
    if not cell or cell in EMPTY or cell in SIGNS or (len(cell) <= LONGEST_MARK and cell.isalnum()):
        return True
    return cell.lower() in NUMBER_OF_NAME or whole_number(cell) is not None


def is_size(row: Row) -> bool:
    """As "6x5" is."""
    return bool(_SIZE.fullmatch(row.text))


def are_cells(rows: Iterable[Row]) -> bool:
    return all(map(is_cell, marks_in(rows)))


def _label(cell: str) -> tuple[str, int] | None:
    """As "V12" is "V" and 12."""
    match = _LABEL.fullmatch(cell)
    return (match[1], int(match[2])) if match else None


def counts_up(labels: Sequence[str]) -> bool:
    """As 0 1 2, 1 2 3, A B C or V1 V2 V3 do."""
    if len(labels) <= 1:
        return False
    if [label.upper() for label in labels] == list(ascii_uppercase[: len(labels)]):
        return True
    first = _label(labels[0])
    if not first:
        return False
    prefix, start = first
    numbered = enumerate(labels, start)
    return start <= 1 and all(_label(label) == (prefix, number) for number, label in numbered)


def marks_in(rows: Iterable[Row]) -> set[str]:
    return set(chain.from_iterable(row.cells for row in rows))


def tally(rows: Iterable[Row]) -> Counter[str]:
    return Counter(chain.from_iterable(row.cells for row in rows))


def split_by(separator: str, number: int, text: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error as fault:
        raise InputError(f"Line {number} cannot be split into cells.") from fault
    return [cell.strip() for cell in cells]


def cells_of(number: int, text: str) -> tuple[list[str], bool]:
    """A line's cells, and whether they are packed."""
    has_quotes = '"' in text
    for separator in "\t;,|":
        if separator not in text:
            continue
        cells = split_by(separator, number, text)
        filled = list(filter(None, cells))
        is_quoted = text.count(separator) == 1 and has_quotes
        if len(filled) == 1 and (is_quoted or not is_cell(filled[0])):
            text = filled[0]  # a title in a spreadsheet, or a whole row in quotes
            if has_quotes:
                break
        # Tabs that only indent or trail a row do not separate its cells.
        elif separator != "\t" or len(" ".join(cells).split()) == len(filled):
            return cells, False
    words = text.replace('"', "").split()
    if len(words) == 1 and words[0].lower() not in NUMBER_OF_NAME:
        return list(words[0]), True
    return words, False


def line_of(cells: Sequence[str], gap: str) -> str:
    """Without a separator, the digits of a lone number would be read as a cell each."""
    return f"{cells[0]}," if len(cells) == 1 else gap.join(cells)


def _without_remark(line: str) -> tuple[str, str]:
    """The line up to its remark, and the remark. "#" before a colour's name is a hole."""
    start = _REMARK.search(line)
    if not start:
        return line, ""
    text = line[: start.start()]
    remark = line[start.start() :]
    has_words = not all(map(is_cell, _LONG_WORD.findall(remark)))
    return (text, remark) if has_words else (line, "")


def _listed_rows(text: str) -> list[str]:
    """The rows in a program's list, without their brackets."""
    parts = _ROW_BREAK.split(text.rstrip(",;"))
    return [_BRACKETS.sub("", part).replace("'", '"').strip() for part in parts]


def _require_few(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"Typed grids are read up to a limit of {MAX_ROWS:,} lines.")


def _rows_of(lines: Sequence[tuple[int, str]]) -> Iterator[Row]:
    barred = [line.strip() for _, line in lines if "|" in line]
    is_framed = all(text[0] == text[-1] == "|" for text in barred)
    for number, whole_line in lines:
        line, remark = _without_remark(whole_line)
        parts = [line.strip(" \xa0")]
        listed = _LIST.match(line.strip())
        if listed:
            line = line.strip()[listed.end() :]
            parts = _listed_rows(line)
        elif is_framed and "|" in line:
            parts = [line.strip()[1:-1]]
        text = line if len(parts) == 1 else line[:_SHARED_TEXT]
        for part in parts:
            yield Row(number, text, *cells_of(number, part), remark=remark)


def _could_be_whole_board(row: Row) -> bool:
    cells = len(row.cells)
    return (row.packed and isqrt(cells) ** 2 == cells) or cells == _OBLONG_ON_A_LINE


def split(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """A board that is too large is refused here, before each game has its try at reading it."""
    _require_few(len(lines))
    rows: list[Row] = []
    # Where the latest run of like rows starts.
    top = 0
    for at, row in enumerate(_rows_of(lines)):
        _require_few(at + 1)
        rows.append(row)
        goes_on = are_alike(row, rows[top]) and any(row.cells)
        if not goes_on:
            top = at
        cells_above = (at - top) * len(row.cells)
        if cells_above > MAX_CELLS and not _could_be_whole_board(row):
            fault = f"Line {rows[top].line}: the board has over {MAX_CELLS:,} cells"
            raise InputError(f"{fault}, which is past the limit of every game.")
    return rows


def _is_word(row: Row) -> bool:
    return row.packed and row.text.strip().isalpha() and len(row.cells) > LONGEST_MARK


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
            model = next(other for other in rows if len(other.cells) == usual)
            has = f"{count(len(row.cells), 'cell')}, but line {model.line} has {usual}"
            fault = f"Line {row.line} has {has}."
            raise InputError(f"{fault} It {advice}" if advice else fault)
        if advice:
            raise InputError(f"Line {row.line} {advice}")
    words = list(filter(_is_word, rows))
    if words and any(any(row.cells) and not row.packed for row in rows):
        raise InputError(f"Line {words[0].line} lacks the separators that other rows have.")


def shape_of(rows: Sequence[Row]) -> tuple[int, int]:
    return len(rows), len(rows[0].cells)


def is_rectangle(rows: Sequence[Row]) -> bool:
    width = len(rows[0].cells)
    return width > 0 and all(len(row.cells) == width for row in rows)


def are_alike(a: Row, b: Row) -> bool:
    return len(a.cells) == len(b.cells) and a.packed == b.packed


def is_square(rows: Sequence[Row]) -> bool:
    return all(len(row.cells) == len(rows) for row in rows)
