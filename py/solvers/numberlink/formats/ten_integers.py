"""Zig-Zag boards a line each: rows, columns, then the row and column of each of the four ends."""

import re
from collections.abc import Iterator
from functools import partial

from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.plugin import Format
from solvers.formats.items import Item, attempt, passed_over
from solvers.formats.text import Line, Text
from solvers.numberlink.formats import marks

_INTEGERS = re.compile(r"-?\d{1,15}(?:[\s,;]+-?\d{1,15})*+[\s,;]*")
# The size takes two integers, and each pair four.
_ONE_PAIR_LENGTH = 6
_TWO_PAIRS_LENGTH = 10
_ZIGZAG_PAIRS = 2
# Longer lines are the rows of large grids, and are not worth parsing.
_LONGEST_LINE = 200
# The first board comes within so many lines. Those before it are titles.
_OPENING_LINES = 3
# The format is recognised by so many.
_SAMPLED_LINES = 50


def _integers(line: str) -> list[int]:
    return list(map(int, re.findall(r"-?\d+", line))) if _INTEGERS.fullmatch(line) else []


def _lines(content: list[Line]) -> list[tuple[int, list[int]]]:
    """Each line's number and integers, none if it is words. Comments and titles are skipped."""
    found = [
        (number, _integers(line))
        for number, line in content
        if not line.startswith("#") and line.strip(",;")
    ]
    for at, (_, integers) in enumerate(found[:_OPENING_LINES]):
        if integers:
            return found[at:]
    return found


def _is_board(numbers: list[int]) -> bool:
    if len(numbers) != _TWO_PAIRS_LENGTH:
        return False
    rows, cols, *coordinates = numbers
    ends = list(zip(coordinates[::2], coordinates[1::2], strict=True))
    return len(set(ends)) == len(ends) and all(row < rows and col < cols for row, col in ends)


def _matches(text: Text) -> bool:
    """A colour grid may be ten cells wide too, but few of its rows would be boards."""
    if not any(len(line) < _LONGEST_LINE for _, line in text.content[:_OPENING_LINES]):
        return False
    lines = [numbers for _, numbers in _lines(text.content[:_SAMPLED_LINES])]
    if len(lines) == 1:
        return len(lines[0]) == _TWO_PAIRS_LENGTH
    boards = sum(map(_is_board, lines))
    return bool(lines) and boards >= len(lines) / 2


def _document(line: int, numbers: list[int]) -> Document:
    if len(numbers) not in (_ONE_PAIR_LENGTH, _TWO_PAIRS_LENGTH):
        raise InputError(
            f"Line {line} must be ten integers: rows, columns, and the row and column "
            "of each of the four ends. Six give one pair."
        )
    rows, cols, *coordinates = numbers
    ends = [coordinates[at : at + 2] for at in range(0, len(coordinates), 2)]
    pairs = [ends[at : at + 2] for at in range(0, len(ends), 2)]
    return {"rows": rows, "cols": cols, "rules": "fill", "pairs": pairs}


def _read(text: Text) -> Iterator[Item]:
    lines = dict(_lines(text.content))
    for line in text.content:
        if line.number not in lines:
            yield passed_over(line.number, "a title or comment")
    for number, integers in lines.items():
        yield attempt(number, partial(_document, number, integers))


def _write(document: Document) -> str:
    # Only the ends are written, so the limit on cells does not hold.
    marks.require_plain(document | {"rows": 1, "cols": 1}, "zigzag", ("fill",))
    pairs = len(document["pairs"])
    if pairs != _ZIGZAG_PAIRS:
        raise InputError(f"The format zigzag holds two pairs, and this has {pairs}.")
    ends = (number for pair in document["pairs"] for end in pair for number in end)
    return " ".join(map(str, (document["rows"], document["cols"], *ends)))


FORMAT = Format("zigzag", _matches, _read, _write, takes_arguments=True)
