"""The Algorithm Design Contest's problems: "SIZE 3X2", then "LINE#1 (0,0)-(2,0)" for each pair.

The width comes first, and so does a cell's column. Cells may stay empty.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.plugin import Format
from solvers.core.wording import count
from solvers.formats.items import Item, attempt, passed_over
from solvers.formats.text import Line, Text

_SIZE = re.compile(r"\W*size\W*\d+\s*[x×]\s*\d+", re.IGNORECASE)
_KEY = re.compile(r"\W*(line[ _]?num|line\W*\d+(?=\W+\d)|via|layer)", re.IGNORECASE)


# A pair's number, then a column and a row for each end.
_FLAT_PAIR_LENGTH = 5


def _numbers(text: str) -> list[int]:
    return [int(digits[:16]) for digits in re.findall(r"\d+", text)]


def _ends(given: list[int]) -> list[list[int]]:
    """The cells in a pair's numbers, where each may have the layer 1. None, if they are no pair."""
    if len(given) != _FLAT_PAIR_LENGTH and given[3::3] != [1, 1]:
        return []
    second = 1 + len(given) // 2
    return [[given[at + 1], given[at]] for at in (1, second)]


def _document(size: Line, lines: Sequence[Line]) -> Document:
    cols, rows, *layers = _numbers(size.text)
    if layers not in ([], [1]):
        raise InputError(f"Line {size.number}: a board of several layers is not Numberlink.")
    pairs = []
    labels = {}
    promised = None
    for number, text in lines:
        found = _KEY.match(text)
        key = found[1].lower() if found else ""
        given = _numbers(text)
        if key.endswith("num") and len(given) == 1:
            promised = given[0]
        elif key.startswith("line") and _ends(given):
            pairs.append(_ends(given))
            labels[str(len(pairs))] = str(given[0])
        else:
            raise InputError(f'Line {number}: {quote(text)} is not like "LINE#1 (0,0)-(2,0)".')
    if promised not in (None, len(pairs)):
        has = count(len(pairs), "line")
        raise InputError(f"Line {size.number}: LINE_NUM is {promised}, but the board has {has}.")
    named: Document = {"labels": labels} if list(labels) != list(labels.values()) else {}
    return {"rows": rows, "cols": cols, "rules": "classic", "pairs": pairs, **named}


def _read(text: Text) -> Iterator[Item]:
    problems: list[tuple[Line, list[Line]]] = []
    for line in text.content:
        if _SIZE.match(line.text):
            problems.append((line, []))
        elif problems and not line.text.startswith("#"):
            problems[-1][1].append(line)
        else:
            yield passed_over(line.number, "a title or comment")
    for size, lines in problems:
        yield attempt(size.number, partial(_document, size, lines))


def _matches(text: Text) -> bool:
    lines = [line.text for line in text.content[:20]]
    return any(map(_SIZE.match, lines)) and any(map(_KEY.match, lines))


FORMAT = Format("adc", _matches, _read)
