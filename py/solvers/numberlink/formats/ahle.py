"""Thomas Ahle's files: for each puzzle a line "WIDTH HEIGHT", then a character for each cell."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from string import ascii_letters, digits

from solvers.core.documents import Answer, Document
from solvers.core.errors import InputError
from solvers.core.plugin import Format
from solvers.formats.items import Item, attempt, passed_over
from solvers.formats.text import Line, Text
from solvers.formats.typed.cells import PAIR
from solvers.numberlink import model
from solvers.numberlink.formats import marks
from solvers.numberlink.formats.terminal import owners

_HEADER = re.compile(r"(\d{1,9})[ \t]+(\d{1,9})")
_TYPED = re.compile(r"[\s,;|*+-]")
_ALPHABET = ascii_letters.swapcase() + digits + "[\\]^_`"
# How far a text is looked at, to recognise it.
_MOST_TITLES = 2
_MOST_LINES = 2000


def _matches(text: Text) -> bool:
    """A size over packed rows is a typed grid too. Here the marks are in twos, among dots."""
    lines = [line.text for line in text.content[:_MOST_LINES] if not line.text.startswith("# ")]
    starts = [at for at, line in enumerate(lines) if _HEADER.fullmatch(line)]
    if not starts or starts[0] > _MOST_TITLES:
        return False
    start, end, *_ = [*starts, len(lines)]
    width, height = lines[start].split()
    rows = lines[start + 1 : end]
    ends = Counter("".join(rows).replace(".", "").replace("#", ""))
    if not marks.are_mostly_pairs(list(ends.values())) or any(map(_TYPED.search, rows[:2])):
        return False
    widths = [str(len(row)) for row in rows[: int(height)]]
    if any("." in line for line in lines[start:]):
        return widths[:1] == [width]
    is_whole = widths == [width] * min(int(height), _MOST_LINES)
    return is_whole and set(ends.values()) == {PAIR} and "".join(ends).isalpha()


def _document(header: Line, rows: list[Line]) -> Document:
    width, height = header.text.split()
    marks.require_rows(rows, header.number, marks.sides(header.number, height, width))
    ends = [[cell.strip(".#") for cell in row.text] for row in rows]
    document = marks.to_document(ends, "fill")
    return document | {"holes": marks.find([row.text for row in rows], "#")}


def _read(text: Text) -> Iterator[Item]:
    puzzles: list[tuple[Line, list[Line]]] = []
    lacking = 0
    for line in text.content:
        header = _HEADER.fullmatch(line.text)
        if header:
            if header.groups() == ("0", "0"):
                yield passed_over(line.number, "the end mark, and what follows it,")
                break
            puzzles.append((line, []))
            lacking = int(header[2])
        # Inside the grid "#" is an unusable cell; after it, a comment.
        elif not puzzles or line.text.startswith("# " if lacking > 0 else "#"):
            yield passed_over(line.number, "a title or comment")
        else:
            puzzles[-1][1].append(line)
            lacking -= 1
    if not puzzles:
        raise InputError('There is no line "WIDTH HEIGHT" to start a puzzle.')
    for start, rows in puzzles:
        yield attempt(start.number, partial(_document, start, rows))


def _block(document: Document, grid: list[list[str]]) -> str:
    return "\n".join([f"{document['cols']} {document['rows']}", *map("".join, grid)])


def _write(document: Document) -> str:
    marks.require_plain(document, "ahle", ("fill",), keeps=["holes"])
    return _block(document, marks.spell(document, "ahle", _ALPHABET, "."))


def _write_answer(document: Document, answer: Answer) -> str:
    marks.require_plain(document, "ahle", model.RULES, keeps=["holes", "walls", "warps"])
    if answer["status"] == "unsolvable":
        return "IMPOSSIBLE"
    names = marks.names_from(document, "ahle", _ALPHABET)
    grid = marks.spell(document, "ahle", _ALPHABET, ".")
    for (row, col), number in owners(model.from_document(document), answer["paths"]).items():
        grid[row][col] = names[number - 1]
    return _block(document, grid)


FORMAT = Format("ahle", _matches, _read, _write, _write_answer)
