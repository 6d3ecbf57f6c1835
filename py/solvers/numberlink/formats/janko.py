"""The text of janko.at's Arukone pages, and the two shorter forms that are made from it."""

import re
from collections.abc import Iterator
from functools import partial

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.plugin import Format
from solvers.formats.items import Item, attempt
from solvers.formats.text import Line, Text
from solvers.numberlink.formats import marks

_HEADER = re.compile(r"\[?problem\]?|size(\s+\d+){1,2}", re.IGNORECASE)
_ROW = re.compile(r"(?:[-.]|\d+)(?:\s+(?:[-.]|\d+))*+")
_SECTION = re.compile(r"\[?(solution|moves|end)\]?", re.IGNORECASE)
_BEGINNING = re.compile(r"\[?begin\]?$|size\s", re.IGNORECASE)
# The shortest form has a line for each side, and then the rows.
_HEADER_LINES = 2


def _has_bare_sizes(lines: list[Line]) -> bool:
    if len(lines) <= _HEADER_LINES:
        return False
    is_gappy = "- " in lines[_HEADER_LINES].text + " "
    return is_gappy and all(line.text.isdecimal() for line in lines[:_HEADER_LINES])


def _matches(text: Text) -> bool:
    lines = [line for line in text.content[:100] if not line.text.startswith("#")]
    has_header = any(_HEADER.fullmatch(line.text) for line in lines)
    has_gaps = any(_ROW.fullmatch(line.text) and "-" in line.text for line in lines)
    has_begin = len(lines) > _HEADER_LINES and "begin" in lines[0].text
    return (has_header and (has_gaps or has_begin)) or _has_bare_sizes(lines)


def _document(lines: list[Line]) -> Document:
    sizes: list[str] = []
    if _has_bare_sizes(lines):
        sizes = [line.text for line in lines[:_HEADER_LINES]]
        lines = lines[_HEADER_LINES:]
    rows: list[tuple[int, list[str]]] = []
    for number, line in lines:
        key, *values = line.lower().split()
        if _ROW.fullmatch(line):
            rows.append((number, line.split()))
        elif rows and _SECTION.fullmatch(line):
            break
        elif rows:
            raise InputError(f"Line {number}: {quote(line)} is not a row of numbers and dashes.")
        elif key in ("size", "rows", "cols"):
            sizes += values * 2 if key == "size" and len(values) == 1 else values
    if not rows:
        raise InputError(f"Line {lines[0].number}: no rows follow the header.")
    # The order of two sizes differs between sources, and the rows themselves settle it.
    size = (len(rows), len(rows[0][1]))
    marks.require_rows(rows, lines[0].number, size)
    if sizes and sorted(sizes) != sorted(map(str, size)):
        found = f"{size[0]}×{size[1]}"
        said = "×".join(sizes)[:20]
        raise InputError(f"Line {rows[0][0]}: the board is {found}, but its header says {said}.")
    return marks.to_document([[cell.strip("-.") for cell in cells] for _, cells in rows], "fill")


def _read(text: Text) -> Iterator[Item]:
    puzzles: list[list[Line]] = [[]]
    has_rows = False
    for line in (line for line in text.content if not line.text.startswith("#")):
        if has_rows and _BEGINNING.match(line.text):
            puzzles.append([])
            has_rows = False
        puzzles[-1].append(line)
        if _ROW.fullmatch(line.text):
            has_rows = True
    for lines in filter(None, puzzles):
        yield attempt(lines[0].number, partial(_document, lines))


def _write(document: Document) -> str:
    marks.require_plain(document, "janko", ("fill",))
    rows, cols = document["rows"], document["cols"]
    size = [f"size {rows}"] if rows == cols else [f"rows {rows}", f"cols {cols}"]
    grid = map(" ".join, marks.spell(document, "janko", marks.NUMBERS, "-"))
    return "\n".join(["[begin]", "puzzle arukone", *size, "[problem]", *grid, "[end]"])


FORMAT = Format("janko", _matches, _read, _write)
