"""What a puzzle makes of typed cells: colour numbers, with the names that their author gave."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import product

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.wording import count
from solvers.formats.typed.rows import (
    EMPTY,
    SIGNS,
    Row,
    marks_in,
    require_rectangle,
    shape_of,
    tally,
    whole_number,
)
from solvers.render.colors import LOOK_OF_INITIAL, NAMED, NUMBER_OF_NAME, is_alphabet, with_spares

EXAMPLE = 'Write a row on each line, with "." in the empty cells, as in "A . B" over "A . B".'
# What stands for an empty cell where nothing else does, besides 0.
_PLAIN = ("⬜", "⬛", "⚪", "⚫")
# How often a Numberlink's mark occurs.
PAIR = 2
# Up to so many pairs, or empty cells round them, colours come in twos by chance.
_PAIRS_BY_CHANCE = 2
_GAPS_BY_CHANCE = 6


@dataclass(frozen=True)
class Dialect:
    """What one puzzle makes of a rectangle of cells."""

    parse: Callable[[Sequence[Row]], Document]
    can_be_empty: bool = True
    # Whether a colour or an empty margin more or less makes another puzzle.
    is_exact: bool = False
    # False where a row holds a whole board.
    is_grid: bool = True
    # The game's rows and columns, if they never vary.
    size: tuple[int, int] | None = None
    # A question about rows that parse, but do not look like the game's. A size answers it.
    unlike: Callable[[Sequence[Row]], str] = lambda _: ""
    # How rows were read, where that may surprise.
    notes: Callable[[Sequence[Row]], list[str]] = lambda _: []
    # A board that is parsed may still be only fit to edit.
    is_finished: Callable[[Document], bool] = bool

    def document(self, rows: Sequence[Row]) -> Document:
        require_rectangle(rows)
        return self.parse(rows)

    def are_sound(self, rows: Sequence[Row]) -> bool:
        try:
            return self.is_finished(self.document(rows))
        except InputError:
            return False


def ask_for_size(rows: Sequence[Row], doubt: str, other: Sequence[Row] = ()) -> str:
    """`other` are the rows that the board has if the doubt is right."""
    height, width = shape_of(rows)
    seen = f"this reads as {count(height, 'row')} of {count(width, 'cell')}, but {doubt}"
    advice = f'If it is right as it is, put the size "{height}x{width}" on a line above'
    if other:
        size = "{}x{}".format(*shape_of(other))
        advice = f'If so, put the size "{size}" on a line above; if not, "{height}x{width}"'
    return f"Line {rows[0].line}: {seen}. {advice}."


def _marks_empty_cells(rows: Sequence[Row]) -> bool:
    return not EMPTY.isdisjoint(marks_in(rows))


def empty_marks(rows: Sequence[Row]) -> frozenset[str]:
    """Among emoji, which have no dot of their width, people leave a cell white."""
    return EMPTY | {""} if _marks_empty_cells(rows) else EMPTY | {"", "⬜"}


def blank_notes(rows: Sequence[Row]) -> list[str]:
    is_blank = "⬜" in marks_in(rows) and "⬜" in empty_marks(rows)
    return ["Read ⬜ as an empty cell (⚪ is white), starting"] if is_blank else []


def doubt_about_squares(rows: Sequence[Row], squares: str) -> str:
    """A question, if one of these plain squares may be either a colour or an empty cell."""
    if _marks_empty_cells(rows):
        return ""
    for row, square in product(rows, squares):
        if square in row.cells:
            disc = "⚪" if square == "⬜" else "⚫"
            return (
                f"Line {row.line}: {square} could be an empty cell or a colour. "
                f'Write "." for an empty cell, or {disc} for the colour.'
            )
    return ""


def doubt_about_case(rows: Sequence[Row]) -> str:
    """A question, if "b" and "B" may be two colours, as blue and black often are."""
    marks = marks_in(rows)
    for row in rows:
        # A phone begins each line with a capital by itself.
        for cell in row.cells[1:]:
            if len(cell) == 1 and cell.isupper() and cell.lower() in marks:
                return (
                    f'Line {row.line}: "{cell}" and "{cell.lower()}" could be one colour or two. '
                    "Use one case for one colour, or another letter for the second."
                )
    return ""


def _spelling(cell: str) -> tuple[str, int] | None:
    """How a cell names its colour, and the colour's number. Letters count from a = 10."""
    number = whole_number(cell)
    if number is not None:
        return "code", number
    if len(cell) == 1 and cell.isascii() and cell.isalpha():
        return "code", int(cell, 36)
    if cell.lower() in NUMBER_OF_NAME:
        return "name", NUMBER_OF_NAME[cell.lower()]
    return None


def ends_among(rows: Sequence[Row]) -> tuple[list[int], int]:
    """How often each mark occurs that could be the end of a pair, and how many cells are empty.

    "A" and "a" count as one mark if each occurs once.
    """
    seen = tally(rows)
    gaps = sum(seen.pop(mark, 0) for mark in ("", *EMPTY, *SIGNS))
    if not gaps:
        gaps = seen.pop("0", 0) + sum(seen.pop(mark) for mark in _PLAIN if seen[mark] > PAIR)
    singles = {mark for mark, times in seen.items() if times == 1 and not mark.isdecimal()}
    halves = {mark for mark in singles if seen[mark.swapcase()] == 1}
    return [PAIR if mark in halves else times for mark, times in seen.items()], gaps


def are_in_twos(rows: Sequence[Row]) -> bool:
    """Whether there are too many pairs, too far apart, for colours that come in twos by chance."""
    ends, gaps = ends_among(rows)
    return set(ends) == {PAIR} and _PAIRS_BY_CHANCE < len(ends) < gaps and gaps > _GAPS_BY_CHANCE


def _looks_of_initials(marks: Sequence[str]) -> dict[str, str]:
    """So that R is red, even beside a letter that is no colour's."""
    initials = {mark: LOOK_OF_INITIAL[mark] for mark in marks if mark in LOOK_OF_INITIAL}
    return {} if is_alphabet(marks) else with_spares(marks, initials)


def _legend(marks: dict[int, str], *, are_names: bool) -> Document:
    """The "labels" and "palette" for colours that were first written as these marks."""
    used = sorted(marks)
    letters = [number for number in used if marks[number].isalpha()]
    legend: Document = {}
    if are_names:
        legend["labels"] = {str(number): NAMED[number - 1][0] for number in used}
        legend["palette"] = {str(number): NAMED[number - 1][3] for number in used}
    elif letters:
        legend["labels"] = {str(number): marks[number].upper() for number in letters}
        looks = _looks_of_initials([marks[number].lower() for number in used])
        if looks:
            legend["palette"] = {str(number): looks[marks[number].lower()] for number in used}
    return legend


def color_grid(rows: Sequence[Row], empty: Collection[str] = ()) -> Document:
    """The "grid" of these rows, with "labels" and "palette" if they use letters or names."""
    numbers = dict.fromkeys(empty, 0)
    first_use: dict[int, str] = {}
    kinds: dict[str, str] = {}
    for row in rows:
        for cell in dict.fromkeys(row.cells):
            if cell in numbers:
                continue
            where = f"Line {row.line}, cell {row.cells.index(cell) + 1}"
            spelling = _spelling(cell)
            if not spelling:
                what = f"{quote(cell)} is not a colour" if cell else "it is empty"
                raise InputError(f"{where}: {what}. Use numbers, letters or colour names.")
            kind, number = spelling
            numbers[cell] = number
            kinds.setdefault(kind, cell)
            twin = first_use.setdefault(number, cell)
            if len(kinds) > 1 or (twin.isalpha() != cell.isalpha() and kind == "code"):
                other = twin if len(kinds) == 1 else next(iter(kinds.values()))
                fault = f"{where}: {quote(cell)} is written another way than {quote(other)}"
                raise InputError(f"{fault}. Use only numbers, only letters or only colour names.")
    document: Document = {"grid": [[numbers[cell] for cell in row.cells] for row in rows]}
    return document | _legend(first_use, are_names="name" in kinds)
