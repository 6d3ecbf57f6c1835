"""What people type beside their cells, and the rows that are left without it.

Three things repeat from row to row as a board's cells do not: a count (row and column numbers),
a sign (bullets, and hyphens between cells), and the rows themselves when they share a line.
Nothing is taken off on its looks alone: a size above the rows chooses, and else the reader asks.

>>> from solvers.formats.typed.rows import split
>>> rows = split(list(enumerate(["1. A-B-A", "2. B-B-A", "3. A-A-B"], 1)))
>>> ["".join(row.cells) for row in likeliest(rows).rows]
['ABA', 'BBA', 'AAB']
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from solvers.core.errors import quote
from solvers.formats.typed.rows import Row, cells_of, is_rectangle, is_square, marks_in
from solvers.render.colors import NUMBER_OF_NAME

# On a board with a side under this, cells count up, or signs fill a column, by chance.
SHORTEST_TELLING = 3
# A count this long is no chance. A shorter one needs a further sign for each label that it lacks.
_TELLING_COUNT = 5

# At these ends of a row, these signs are cells. `_text` shows a blank one as "," or " ".
_NO_BULLETS = (".", "_", "#", ",", " ")
_NO_ENDINGS = ("*", "_", "#")

_DECIMAL = re.compile(r"\d\.0+")
# Round the label in "Row 01: ", "(1) ", "1 | " or a spreadsheet's "1.0,".
_BEFORE_LABEL = re.compile(r"(?:(?:row|line)[ ,]?|[rv](?=\d))?[(\[#]?(?:0(?=\d[^\d]))?", re.I)
_AFTER_LABEL = re.compile(r"(?:\.0\b)?[.:)\]]?(?:\s+(?:[-|] )?|,)?")
_ROW_BREAK = re.compile(r"[,/]+")


class Recut(NamedTuple):
    rows: list[Row]
    # As in "… could be a bullet". Nothing, if only a size would make anyone think of it.
    doubt: str


def _numberings(length: int) -> Iterator[list[str]]:
    """The ways to label so many rows or columns."""
    from_one = [str(number) for number in range(1, length + 1)]
    from_zero = [str(number) for number in range(length)]
    yield from (from_one, from_zero, from_one[::-1], from_zero[::-1])
    if length <= len(ascii_uppercase):
        yield list(ascii_uppercase[:length])


def _is_telling(labels: Sequence[str], rows: Sequence[Row], rest: Sequence[Row]) -> bool:
    """Whether a count beside the `rest` of the `rows` is too much to be chance."""
    if min(len(rest), len(rest[0].cells)) < SHORTEST_TELLING:
        return False
    is_foreign = not {mark.upper() for mark in marks_in(rest)}.issuperset(labels)
    further_signs = [is_foreign, not is_square(rows)]
    return len(labels) + further_signs.count(True) >= _TELLING_COUNT


def _text(row: Row) -> str:
    """The cells, whatever parted them."""
    return "".join(cell or " " for cell in row.cells) if row.packed else ",".join(row.cells)


def _with_text(row: Row, text: str) -> Row:
    """The row, with what is left of its `_text`."""
    if row.packed:
        return row._replace(cells=[character.strip() for character in text])
    cells, packed = cells_of(row.line, text)
    return row._replace(cells=cells, packed=packed)


def _after_label(row: Row, label: str) -> Row | None:
    text = _text(row)
    start = 0 if row.packed else _end_of(_BEFORE_LABEL, text)
    if not text[start:].upper().startswith(label):
        return None
    text = text[start + len(label) :]
    if row.packed:
        return _with_text(row, text)
    return _with_text(row, text[_end_of(_AFTER_LABEL, text) :])


def _end_of(pattern: re.Pattern[str], text: str) -> int:
    found = pattern.match(text)
    return found.end() if found else 0


def _before_label(row: Row, label: str) -> Row | None:
    text = _text(row)
    ending = label if row.packed else f",{label}"
    return _with_text(row, text[: -len(ending)]) if text.upper().endswith(ending) else None


def _without_labels(rows: Sequence[Row]) -> Iterator[Recut]:
    """A count down the left or the right."""
    if len(rows) == 1:
        return
    for labels in _numberings(len(rows)):
        cuts = [(_after_label, labels), (_before_label, labels)]
        if rows[0].packed:  # a dot after each label is likelier to be its own than a column
            cuts.insert(0, (_after_label, [f"{label}." for label in labels]))
        for cut, marks in cuts:
            if not cut(rows[0], marks[0]):
                continue
            rest = list(filter(None, map(cut, rows, marks)))
            if len(rest) < len(rows):
                continue
            if "" in rest[0].cells[-1:]:  # blanks that only made up for a shorter label
                rest = [row.padded(len(rest[0].cells)) for row in rest]
            if is_rectangle(rest):
                doubt = f"{quote(labels[0])} could be the label of its row"
                yield Recut(rest, doubt if _is_telling(labels, rows, rest) else "")


def _without_header(rows: Sequence[Row]) -> Iterator[Recut]:
    """A count along the top, perhaps after a corner."""
    top, *below = rows
    marks = re.findall(r"\w+", _text(top).upper())
    if top.packed and len(marks) == 1:
        marks = list(marks[0])
    for labels in (marks, marks[1:]):
        if below and len(labels) > 1 and labels in _numberings(len(labels)):
            # A row of a Numberlink may count up too, but with more between its ends.
            is_unbroken = len(top.cells) < 2 * len("".join(labels))
            is_telling = is_unbroken and _is_telling(labels, rows, below)
            yield Recut(below, f"line {top.line} could be a header" if is_telling else "")
            return


def _is_sign(character: str) -> bool:
    return len(character) == 1 and not (character.isalnum() or character in NUMBER_OF_NAME)


def _shared_sign(marks: Iterable[str]) -> str:
    """The sign that all these marks are, or nothing."""
    first, *others = set(marks)
    return first if _is_sign(first) and not others else ""


def _sign_doubt(sign: str, rest: Sequence[Row], *, is_misshapen: bool) -> str:
    """A sign that is also an empty cell is suspected only where the board `is_misshapen`."""
    columns = [set(column) for column in zip(*(row.cells for row in rest), strict=True)]
    columns_of_cells = [column for column in columns if column != {sign}]
    if len(columns_of_cells) < SHORTEST_TELLING:
        return ""
    is_also_cell = any(sign in column for column in columns_of_cells)
    if not is_also_cell or (is_misshapen and len(rest) > SHORTEST_TELLING):
        return f"each {quote(sign)} could be punctuation"
    return ""


def _without_bullets(rows: Sequence[Row]) -> Iterator[Recut]:
    """A sign before each row."""
    sign = _shared_sign(_text(row)[:1] for row in rows)
    if len(rows) == 1 or not sign or sign in _NO_BULLETS:
        return
    rest = [_with_text(row, _text(row)[1:].removeprefix(",")) for row in rows]
    if is_rectangle(rest):
        is_misshapen = is_square(rest) or not (rows[0].packed or is_square(rows))
        yield Recut(rest, _sign_doubt(sign, rest, is_misshapen=is_misshapen))


def _without_endings(rows: Sequence[Row]) -> Iterator[Recut]:
    """A sign after each row."""
    sign = _shared_sign(_text(row)[-1:] for row in rows)
    if len(rows) == 1 or not sign or sign in _NO_ENDINGS:
        return
    if not any(any(row.cells[-1:]) for row in rows):  # a separator ends each row
        yield Recut([row._replace(cells=row.cells[:-1]) for row in rows], "")
        return
    rest = [_with_text(row, _text(row)[:-1].removesuffix(",")) for row in rows]
    if is_rectangle(rest):
        yield Recut(rest, _sign_doubt(sign, rest, is_misshapen=is_square(rest)))


def _without_columns(rows: Sequence[Row], columns: Collection[int]) -> list[Row]:
    kept = [at for at in range(len(rows[0].cells)) if at not in columns]
    return [row._replace(cells=[row.cells[at] for at in kept]) for row in rows]


def _every_second_column(rows: Sequence[Row]) -> Iterator[range]:
    """From the second; and from the third, if the first could be a bullet."""
    width = len(rows[0].cells)
    yield range(1, width, 2)
    if _shared_sign(row.cells[0] for row in rows) not in ("", "."):
        yield range(2, width, 2)


def _without_separators(rows: Sequence[Row]) -> Iterator[Recut]:
    """A sign between all the cells, or between groups of them."""
    if len(rows) == 1 or not is_rectangle(rows):
        return
    width = len(rows[0].cells)
    for sign in filter(_is_sign, dict.fromkeys(rows[0].cells)):
        filled = [at for at in range(width) if all(row.cells[at] == sign for row in rows)]
        for between in _every_second_column(rows):
            if between and set(between) <= set(filled):
                rest = _without_columns(rows, between)
                doubt = _sign_doubt(sign, rest, is_misshapen=len(between) >= SHORTEST_TELLING)
                yield Recut(rest, doubt)
        if 0 < len(filled) < width and sign not in _NO_BULLETS:
            rest = _without_columns(rows, filled)
            yield Recut(rest, _sign_doubt(sign, rest, is_misshapen=False))


def _spelled_out(rows: Sequence[Row]) -> Iterator[Recut]:
    """Rows of digits that a separator after each made into one number, as in "1231;"."""
    if any(not row.packed and len(list(filter(None, row.cells))) == 1 for row in rows):
        yield Recut([_with_text(row, _text(row).strip(",")) for row in rows], "")


def on_one_line(rows: Sequence[Row]) -> Iterator[Recut]:
    """Whole rows that were taken for the cells of one."""
    top = rows[0]
    words = _ROW_BREAK.split(_text(top))
    if len(rows) > 1 or len(words) == 1 or {len(word) for word in words} != {len(words[0])}:
        return
    are_colors = any(word.lower() in NUMBER_OF_NAME or _DECIMAL.fullmatch(word) for word in words)
    if len(words[0]) > 1 and not are_colors:
        spelled = top._replace(packed=True).parted(map(list, words))
        yield Recut(spelled, f"{quote(words[0])} could be a whole row")


# From the outside in.
_STEPS = (
    on_one_line,
    _without_header,
    _without_labels,
    _spelled_out,
    _without_bullets,
    _without_endings,
    _without_separators,
)


def recuts(rows: Sequence[Row]) -> list[list[Row]]:
    """Every other way to cut the rows, for a size to choose from."""
    found = [list(rows)]
    for step in _STEPS:
        for recut in [recut for earlier in found for recut in step(earlier)]:
            if recut.rows not in found:
                found.append(recut.rows)
    return [other for other in found[1:] if is_rectangle(other)]


def likeliest(rows: Sequence[Row]) -> Recut:
    """The rows without all that looks typed beside them, and the first reason to think so."""
    found = Recut(list(rows), "")
    for step in _STEPS:
        recut = next((recut for recut in step(found.rows) if recut.doubt), found)
        found = Recut(recut.rows, found.doubt or recut.doubt)
    return found


def suspected(rows: Sequence[Row]) -> Iterator[Recut]:
    """The likeliest cut, then each step of it alone, since one of them may be wrong."""
    likely = likeliest(rows)
    if likely.doubt:  # if not, every step has seen these very rows, and had none
        yield likely
        yield from (recut for step in _STEPS for recut in step(rows) if recut.doubt)
