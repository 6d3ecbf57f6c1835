"""Thomas Ahle's files: for each puzzle a line "WIDTH HEIGHT", then a character for each cell."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from string import ascii_letters, digits

from solvers.documents import Answer, Document
from solvers.errors import InputError
from solvers.numberlink import model
from solvers.numberlink.formats import marks
from solvers.numberlink.show import owners
from solvers.plugin import Format
from solvers.reading.table import Line
from solvers.reading.text import Text

_HEADER = re.compile(r"(\d+)[ \t]+(\d+)")
_ALPHABET = ascii_letters.swapcase() + digits + "[\\]^_`"


def _matches(text: Text) -> bool:
    lines = [line.text for line in text.content[:200] if not line.text.startswith("# ")][:4]
    return any(
        # A column of numbers under two numbers is more likely the LP/CP format.
        _HEADER.fullmatch(header)
        and not re.search(r"[\s,;]", row)
        and not (row.isdecimal() and header.split()[0] == "1")
        for header, row in pairwise(lines[:3])
    )


def _document(header: Line, body: list[Line]) -> Document:
    width, height = header.text.split()
    size = marks.sides(header.number, height, width)
    # Inside the grid "#" is an unusable cell; after it, a comment.
    rows = body[: size[0]] + [line for line in body[size[0] :] if not line.text.startswith("#")]
    rows = [line for line in rows if not line.text.startswith("# ")]
    marks.require_rows(rows, header.number, size)
    document = marks.to_document([[it.strip(".#") for it in row.text] for row in rows], "fill")
    holes = [[r, c] for r, row in enumerate(rows) for c, it in enumerate(row.text) if it == "#"]
    return document | {"holes": holes}


def _read(text: Text) -> Iterator[marks.Item]:
    lines = text.content
    starts = [at for at, line in enumerate(lines) if _HEADER.fullmatch(line.text)]
    if not starts:
        raise InputError('There is no line "WIDTH HEIGHT" to start a puzzle.')
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=True):
        if lines[start].text.split() == ["0", "0"]:
            return
        read = partial(_document, lines[start], lines[start + 1 : stop])
        yield from marks.attempt(lines[start].number, read)


def _block(document: Document, grid: list[list[str]]) -> str:
    for row, col in document.get("holes", ()):
        grid[row][col] = "#"
    return "\n".join([f"{document['cols']} {document['rows']}", *map("".join, grid)])


def write(document: Document) -> str:
    # His solver assumes strict rules, and the file names none, so it holds either.
    marks.require_plain(document, "ahle", ("fill", "strict"), keeps="holes")
    return _block(
        document, marks.from_document(document, marks.names_from(document, "ahle", _ALPHABET), ".")
    )


def _write_answer(document: Document, answer: Answer) -> str:
    marks.require_plain(document, "ahle", model.RULES, keeps="holes walls warps")
    if answer["status"] == "unsolvable":
        return "IMPOSSIBLE"
    names = marks.names_from(document, "ahle", _ALPHABET)
    grid = marks.from_document(document, names, ".")
    for (row, col), number in owners(model.from_document(document), answer["paths"]).items():
        grid[row][col] = names[number - 1]
    return _block(document, grid)


FORMAT = Format("ahle", _matches, _read, write, _write_answer)
