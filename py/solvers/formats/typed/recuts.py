"""Rows that may have been cut into cells wrongly, and the other way to cut them.

No recut is taken on its looks alone: a size above the rows chooses, and else the reader asks.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from solvers.core.errors import quote
from solvers.formats.typed.rows import EMPTY, SIGNS, Row, counts_up, is_square, tally
from solvers.render.colors import NUMBER_OF_NAME

_PUNCTUATION = EMPTY | SIGNS | {"•"}
_DECIMAL = re.compile(r"\d\.0+")
# Fewer cells than this count up, or stand between empty columns, by chance.
_FEWEST_TELLING = 3


class Recut(NamedTuple):
    # As in "… could be a bullet".
    doubt: str
    rows: list[Row]


def _without(rows: Sequence[Row], columns: Collection[int]) -> list[Row]:
    kept = [at for at in range(len(rows[0].cells)) if at not in columns]
    return [row._replace(cells=[row.cells[at] for at in kept]) for row in rows]


def _are_rows(words: Sequence[str]) -> bool:
    """Whether these cells could each be a whole row."""
    are_colors = any(it.lower() in NUMBER_OF_NAME or _DECIMAL.fullmatch(it) for it in words)
    return len(words) > 1 and len(set(map(len, words))) == 1 < len(words[0]) and not are_colors


def _spelled(row: Row, word: str) -> Row:
    return row._replace(cells=list(word), packed=True)


def _as_words(rows: Sequence[Row]) -> Iterator[Recut]:
    """Whole rows that were taken for cells: all on one line, or each after its label."""
    top = rows[0]
    if len(rows) == 1 and _are_rows(top.cells):
        doubt = f"{quote(top.cells[0])} could be a whole row"
        yield Recut(doubt, [_spelled(top, word) for word in top.cells])
    elif len(top.cells) == 2 and _are_rows([row.cells[1] for row in rows]):
        labels = [row.cells[0] for row in rows]
        if counts_up(labels) or set(labels) <= _PUNCTUATION:
            doubt = f"{quote(top.cells[1])} could be a whole row, after its label"
            yield Recut(doubt, [_spelled(row, row.cells[1]) for row in rows])


def _as_punctuation(rows: Sequence[Row]) -> Iterator[Recut]:
    """Signs that fill whole columns: bullets, or what parts the cells."""
    width = len(rows[0].cells)
    for sign in sorted(_PUNCTUATION.intersection(rows[0].cells)):
        filled = [at for at in range(width) if all(row.cells[at] == sign for row in rows)]
        rest = _without(rows, filled)
        if not filled or len(rest[0].cells) < _FEWEST_TELLING:
            continue
        # Dots are the usual empty cells, so only those between all the others are suspect.
        is_suspect = sign != "." or filled in (list(range(1, width, 2)), [width - 1])
        if is_suspect and sign not in tally(rest):
            yield Recut(f"each {quote(sign)} could be punctuation", rest)
        elif sign != "." and filled[0] == 0 and is_square(rest := _without(rows, [0])):
            yield Recut(f"the {quote(sign)} before each row could be a bullet", rest)


def _as_labels(rows: Sequence[Row]) -> Iterator[Recut]:
    """A first or last column that numbers the rows, perhaps with a dot after each number."""
    width = len(rows[0].cells)
    if min(len(rows), width - 1) < _FEWEST_TELLING:
        return
    is_dotted = all(row.cells[1] == "." for row in rows) and rows[0].packed
    for columns in ([0, 1] if is_dotted else [0], [width - 1]):
        labels, rest = [row.cells[columns[0]] for row in rows], _without(rows, columns)
        if not (counts_up(labels) or counts_up(labels[::-1])):
            continue
        marks = tally(rest)
        uses = [marks[label] for label in labels]
        are_ends = set(uses) == {1}
        if not any(uses) or (is_square(rest) and len(rows) > _FEWEST_TELLING and not are_ends):
            yield Recut(f"{quote(labels[0])} could be the label of its row", rest)


def recuts(rows: Sequence[Row]) -> Iterator[Recut]:
    """For a rectangle of cells."""
    yield from _as_words(rows)
    if len(rows) > 1:
        yield from _as_labels(rows)
        yield from _as_punctuation(rows)
