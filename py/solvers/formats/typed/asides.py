"""The lines of a typed board that are not rows: titles, comments and borders.

A line is set aside only if it looks like one of those and cannot be a row of the board beside it.
One that can be either stays a row, and carries its doubt for `doubts` to settle.

`mark_asides` goes in two passes. `_looks_like` sees each line by itself, against the board's
alphabet. `_judge` then compares each suspect with its *models*, the rows nearest to it.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from string import ascii_lowercase

from solvers.formats.typed.rows import (
    EMPTY,
    LONGEST_MARK,
    Row,
    are_alike,
    is_cell,
    is_size,
    marks_in,
)
from solvers.render.colors import LOOK_OF_INITIAL, NUMBER_OF_NAME

BLANK = "a blank line"
TITLE = "a title"
COMMENT = "a comment"
BORDER = "a border"

# Any title may hold so many short words or numbers, as "Pack 2: 14" does.
_CELLS_BY_CHANCE = 2
# A line needs so many cells to pass for a faulty row. Spaces part a title's words too.
_FEWEST_SPACED_CELLS = 4
_FEWEST_SEPARATED_CELLS = 2

_BORDER = re.compile(r"(?:[-=+|_:#~*\u2500-\u257f]\s*+)++[,;\s]*+")
# "# note", "#12", "#Level 3", "//", "%", a spreadsheet's "sep=", or a Markdown fence.
_COMMENT = re.compile(r'"?(#+[\s,;]|#\d++\s*+$|#[^\W\d_]*+(?=[ \t]\w)|//|%|sep=|```)')
_LETTERS = re.compile(r"[^\W\d_]+")
_VOWEL = re.compile(r"[aeiouy]|[^a-z]", re.IGNORECASE)
# What lies between separators and brackets; or a lone "#", which may be a hole.
_WORD = re.compile(r'[^\s,;:|"()\[\]/#%<>=]+|(?<!\S)#(?!\S)')
# A line of which each character could be a cell.
_CHARACTERS = re.compile(r"[\w .*#+·-]+")


def _is_all_cells(row: Row) -> bool:
    return all(map(is_cell, set(row.cells)))


def _words(row: Row) -> tuple[str, ...]:
    """The line's runs of letters, other than colours' names."""
    return tuple(word for word in _LETTERS.findall(row.text) if word.lower() not in NUMBER_OF_NAME)


def _could_be_neighbours(a: Row, b: Row) -> bool:
    if len(a.cells) == len(b.cells) and _is_all_cells(a) and _is_all_cells(b):
        return True
    return len(a.text) == len(b.text) and bool(_CHARACTERS.fullmatch(a.text + b.text))


def _could_be_a_word(letters: str) -> bool:
    return len(letters) > LONGEST_MARK and bool(_VOWEL.search(letters))


def _is_written_as_title(words: tuple[str, ...], board_letters: str) -> bool:
    """Whether the words start with a capitalised one, or leave the board's one letter case."""
    letters = "".join(words)
    if board_letters.isupper() and not letters.isupper():
        return True
    if board_letters.islower() and not letters.islower():
        return True
    return words[0].istitle() and len(words[0]) > LONGEST_MARK


def _spell_by_chance(letters: set[str]) -> bool:
    """Colours' initials, and the start of the alphabet, spell words by chance."""
    return letters <= LOOK_OF_INITIAL.keys() or letters == set(ascii_lowercase[: len(letters)])


class _Alphabet:
    """The letters that the board itself uses: those of lines that have a neighbour like them."""

    def __init__(self, rows: Sequence[Row]) -> None:
        alike = [row for pair in pairwise(rows) if _could_be_neighbours(*pair) for row in pair]
        # Failing any, the widest line of cells is the likeliest row, and a title comes first.
        if not alike:
            alike = [max(rows, key=lambda row: (_is_all_cells(row), len(row.cells), row.line))]
        self.marks = {*EMPTY, *marks_in(alike)}
        self._is_packed = any(row.packed for row in alike)
        # Titles that differ only in their numbers count once.
        self._lines = set(map(_words, alike))
        self._uses = Counter(letter for words in self._lines for letter in set("".join(words)))

    def others(self, words: tuple[str, ...]) -> str:
        """The letters of the board without a line of these words."""
        own = set("".join(words)) if words in self._lines else set()
        return "".join(
            letter for letter, uses in self._uses.items() if uses > 1 or letter not in own
        )

    def is_prose(self, row: Row) -> bool:
        """Whether a line has words made of letters, or a letter case, that the board lacks."""
        words = _words(row)
        if not words or self._lines == {words}:
            return False
        letters = "".join(words)
        others = self.others(words)
        foreign = set(letters.lower()) - set(others.lower())
        has_long_word = any(len(word) > 1 for word in words)
        if not others and has_long_word and len(foreign) > 1 and not row.text.isupper():
            return True  # a word on a board of numbers
        if not any(map(_could_be_a_word, words)):
            return False
        if _is_written_as_title(words, others):
            return bool(foreign) or (row.packed and not self._is_packed)
        if _spell_by_chance(set((letters + others).lower())):
            return False
        # A row may well have a few marks that no other row has.
        characters = set(filter(str.isalnum, row.text.lower()))
        return len(foreign) > max(1, len(characters) / 3)


def _looks_like(row: Row, alphabet: _Alphabet) -> str:
    """BORDER, COMMENT or TITLE; or "" for a line that looks like a row."""
    text = row.text.strip()
    # "#" is also a hole, so a line with it and empty cells is a row, if perhaps a faulty one.
    has_empty_cell = "" in row.cells or not EMPTY.isdisjoint(row.cells)
    if "#" in row.cells and has_empty_cell and _is_all_cells(row):
        return ""
    if _BORDER.fullmatch(text):
        return BORDER
    if _COMMENT.match(text):
        return COMMENT
    is_faulty_row = text[0] in EMPTY and text[-1] in EMPTY and row.packed
    return TITLE if not is_faulty_row and alphabet.is_prose(row) else ""


def _fits(row: Row, model: Row) -> bool:
    return are_alike(row, model) and _is_all_cells(row)


def _holds_row(row: Row, model: Row, marks: Collection[str]) -> bool:
    """Whether a stretch of the line could be a row beside the model, on a board of these marks."""
    width = len(model.cells)
    words = _WORD.findall(row.text)
    if not model.packed:
        runs = (len(list(run)) for are_cells, run in groupby(words, is_cell) if are_cells)
        return width > _CELLS_BY_CHANCE and max(runs, default=0) >= width
    in_one_case = (
        word for word in words if len(word) == width and word in (word.upper(), word.lower())
    )
    return any(cell in marks or cell.isdecimal() for word in in_one_case for cell in word)


def _is_mostly_cells(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    is_spaced = row.text.split() == row.cells
    fewest = _FEWEST_SPACED_CELLS if is_spaced else _FEWEST_SEPARATED_CELLS
    return len(filled) >= fewest and sum(map(is_cell, filled)) >= len(filled) / 2


def _is_faulty(row: Row, model: Row, marks: Collection[str]) -> bool:
    """A row with a stray word in it, a label before it or a remark after it, is to be reported."""
    width = len(model.cells)
    is_parted_alike = not model.packed and not row.packed and len(row.cells) == width
    if is_parted_alike and width > _CELLS_BY_CHANCE and _is_mostly_cells(row):
        return True
    return not _fits(row, model) and _holds_row(row, model, marks)


def _judge(row: Row, look: str, models: Sequence[Row], alphabet: _Alphabet) -> Row:
    """A line with this look, as it is to be read: as a row, a row in doubt, or an aside."""
    if not models and _is_all_cells(row):
        return row
    fitting = [model for model in models if _fits(row, model)]
    if look == TITLE:
        if any(_is_faulty(row, model, alphabet.marks) for model in models):
            return row
        words = _words(row)
        # On a board of numbers, a word is no row, however wide.
        letters = set("".join(words).lower())
        if len(letters) > LONGEST_MARK and not alphabet.others(words):
            fitting = [model for model in fitting if not any(map(str.isdecimal, model.cells))]
    if fitting:
        is_prose = look != COMMENT or alphabet.is_prose(row)
        return row._replace(doubt=look if is_prose else "")
    # It could still be a row if spaces turn out to be empty cells.
    is_as_long = any(len(row.text) == len(model.text) for model in models)
    is_spelled = is_as_long and _CHARACTERS.fullmatch(row.text)
    return row._replace(aside=look, doubt=look if is_spelled else "")


def _is_over_size(rows: Sequence[Row], at: int) -> bool:
    """Whether this is a lone line of words over a size, and so a title whatever its letters."""
    is_lone = at == 0 or not rows[at - 1].cells
    has_size = at + 1 < len(rows) and is_size(rows[at + 1])
    return is_lone and has_size and bool(_words(rows[at])) and not _COMMENT.match(rows[at].text)


def _models(rows: Sequence[Row], at: int, undoubted: Sequence[int]) -> list[Row]:
    """The nearest undoubted rows above and below a line, and its twins."""
    row = rows[at]
    place = bisect(undoubted, at)
    nearest = [rows[near] for near in undoubted[max(place - 1, 0) : place + 1]]
    # Two words of one length, one over the other, may as well be two rows.
    beside = [other for other in rows[max(at - 1, 0) : at + 2] if other is not row]
    twins = [other for other in beside if _words(other) and _fits(other, row)]
    return nearest + twins


def mark_asides(rows: list[Row]) -> list[Row]:
    """The same lines, each with its `aside` and its `doubt` filled in."""
    marked = list(rows)
    written = {}
    for at, row in enumerate(rows):
        if not row.cells:
            marked[at] = row._replace(aside=BLANK)
        elif _is_over_size(rows, at):
            marked[at] = row._replace(aside=TITLE)
        # A size is no model of a row: "10x10" has five characters, as "Board" has.
        elif any(row.cells) and not is_size(row):
            written[at] = row
    if not written:
        return marked
    filled = list(written.values())
    plain = [row for row in filled if not _COMMENT.match(row.text.strip()) or _is_all_cells(row)]
    alphabet = _Alphabet(plain or filled)
    looks = {at: _looks_like(row, alphabet) for at, row in written.items()}
    undoubted = [at for at in written if not looks[at]]
    for at, look in looks.items():
        if look:
            marked[at] = _judge(rows[at], look, _models(rows, at, undoubted), alphabet)
    return marked
