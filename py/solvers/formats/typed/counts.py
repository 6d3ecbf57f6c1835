"""Lines of numbers over a board: its size, and how many colours, pairs or boards there are."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from solvers.formats.typed.asides import BLANK, TITLE
from solvers.formats.typed.recuts import recuts
from solvers.formats.typed.rows import EMPTY, SIGNS, Row, are_alike, is_square, tally, whole_number

COUNTS = "a size or count"

_NUMBERS = re.compile(r'[\s,;"]*+\d{1,4}(?:[\s,;"x×]++\d{1,4}){0,2}[\s,;"]*+', re.IGNORECASE)
_GAP = re.compile(r"\d *[,;\t] *[,;\t].*\d")
_TIMES = re.compile("[x×]", re.IGNORECASE)
_MOST_LINES = 3

# A board's rows, and the place of the line after them.
Body = tuple[list[Row], int]


class Counted(NamedTuple):
    """A board under lines of numbers that agree with it. `end` is the place of the next line."""

    heading: list[Row]
    rows: list[Row]
    end: int
    # Whether both sides were given, so that nothing about its shape is in doubt.
    is_sized: bool
    # The next line, if it is a row.
    following: list[Row]

    def is_whole(self) -> bool:
        """Only more numbers may follow at once: the board's par, or the next one's size."""
        if could_be_rows(self.heading, self.rows):
            return all(row.cells == self.heading[0].cells for row in self.following)
        return all(map(numbers, self.following))

    def rank(self) -> tuple[bool, bool, int]:
        leaves_row = any(could_be_rows([row], self.rows[:1]) for row in self.following)
        return not leaves_row, self.is_sized, len(self.rows)


def numbers(row: Row) -> list[int]:
    if not _NUMBERS.fullmatch(row.text) or _GAP.search(row.text):
        return []
    return list(map(int, re.findall(r"\d+", row.text)))


def _counts_colors(given: list[int], rows: Sequence[Row], *, may_exceed: bool = False) -> bool:
    """Whether what is left of the numbers counts the colours. A start at 0, 0 is the default."""
    given = given[:-2] if given[-2:] == [0, 0] else given
    if len(given) != 1:
        return not given
    marks = {it.lower() for it in tally(rows)} - EMPTY - SIGNS - {""}
    used, highest = len(marks - {"0"}), max((whole_number(it) or 0 for it in marks), default=0)
    return given[0] in (used, len(marks), highest or None) or (may_exceed and given[0] > used)


def _has_size(given: list[int], rows: Sequence[Row], is_exact: bool) -> bool:
    """Two numbers in a row are its sides, in either order, and the rest count its colours."""
    sides = sorted((len(rows), len(rows[0].cells)))
    return any(
        _counts_colors(given[:at] + given[at + 2 :], rows, may_exceed=at == 0 and not is_exact)
        for at, pair in enumerate(pairwise(given))
        if sorted(pair) == sides
    )


def _is_size(given: list[int], rows: Sequence[Row]) -> bool:
    return 0 not in given and sorted(given) == sorted((len(rows), len(rows[0].cells)))


def _has_count(given: list[int], rows: Sequence[Row]) -> bool:
    """A square's side, perhaps with its colours; or one number alone."""
    are_lines = len(given) == 1 and rows[0].packed and len(rows[0].cells) >= 16  # a board each
    if given[0] == len(rows) and (are_lines or is_square(rows)):
        return _counts_colors(given[1:], rows)
    return len(given) == 1 and _counts_colors(given, rows)


def _spaced_bodies(lines: Sequence[Row], at: int, given: list[int]) -> Iterator[Body]:
    """As `_bodies`, where spaces are empty cells."""
    for height, width in pairwise([*given, given[0]]):
        block = list(lines[at : at + height])
        # Editors strip the spaces at the end of a line, and so may leave nothing of a row.
        if len(block) == height - 1:
            block.append(Row(lines[-1].line, "", []))
        widest = max((len(row.text.rstrip()) for row in block), default=0)
        is_wide = height == width or width in {len(row.text) for row in block}
        if is_wide and 0 < widest <= width and height > 1 and len(block) == height:
            yield [row.padded(width) for row in block], at + height


def _other_cuts(rows: Sequence[Row]) -> Iterator[list[Row]]:
    yield from (recut.rows for recut in recuts(rows))
    if not any(row.cells[-1] for row in rows):  # a separator ends each row
        yield [row._replace(cells=row.cells[:-1]) for row in rows]


def _bodies(lines: Sequence[Row], at: int, given: list[int]) -> Iterator[Body]:
    """The boards that might start here, under these numbers."""
    places = takewhile(lambda it: lines[it].aside != TITLE, range(at, len(lines)))
    places_of_rows = (it for it in places if not lines[it].aside)
    if (first := next(places_of_rows, None)) is None:
        return
    row, width = lines[first], len(lines[first].cells)
    alike = takewhile(lambda it: are_alike(lines[it], row), places_of_rows)
    run = [first, *islice(alike, max(*given, width))]
    unbroken = sum(place == first + number for number, place in enumerate(run))
    for height in dict.fromkeys([unbroken, *given]):
        if 0 < height <= len(run):
            rows, end = [lines[it] for it in run[:height]], run[height - 1] + 1
            yield rows, end
            yield from ((other, end) for other in _other_cuts(rows) if _is_size(given, other))
    # Or it is all on one line. Unless it is square, only "2x3" is sure to give the rows first.
    height, across = given[0], given[-1] if _TIMES.search(lines[at - 1].text) else given[0]
    if min(height, across) > 1 and height * across == width and len(run) == 1 and all(row.cells):
        yield row.folded(across), first + 1


def _readings(lines: Sequence[Row], at: int, *, is_exact: bool, spaces: bool) -> Iterator[Counted]:
    heading: list[Row] = []
    while len(heading) < _MOST_LINES and at < len(lines) and numbers(lines[at]):
        heading = [*heading, lines[at]._replace(aside=COUNTS)]
        given = [number for row in heading for number in numbers(row)]
        at += 1
        while not spaces and at < len(lines) and lines[at].aside == BLANK:
            at += 1
        for rows, end in (_spaced_bodies if spaces else _bodies)(lines, at, given):
            is_sized = _has_size(given, rows, is_exact)
            is_grid = len(rows) > 1 and len(rows[0].cells) > 1
            is_strip = is_sized and len(given) == 2
            is_counted = is_strip or (is_grid and not spaces and _has_count(given, rows))
            # Numbers that could be rows are suspected only of being the size of a real grid.
            if (is_sized and is_grid) or (is_counted and not could_be_rows(heading, rows)):
                following = [row for row in lines[end : end + 1] if not row.aside]
                yield Counted(heading, rows, end, is_sized, following)


def board_at(lines: Sequence[Row], at: int, *, is_exact: bool, spaces: bool) -> Counted | None:
    """The board whose heading of numbers starts at this line, if there is one."""

    readings = _readings(lines, at, is_exact=is_exact, spaces=spaces)
    return max(filter(Counted.is_whole, readings), key=Counted.rank, default=None)


def could_be_rows(heading: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Whether lines of numbers might as well be the first rows of the board under them."""
    last, first = heading[-1], rows[0]
    is_as_wide = are_alike(last, first) or (first.packed and len(last.text) == len(first.text))
    if not is_as_wide or _TIMES.search(last.text):
        return False
    is_folded = first.line == rows[-1].line
    is_over_letters = len(numbers(last)) > 1 and not any(map(str.isdecimal, tally(rows)))
    return len(rows) == 1 or not (is_folded or is_over_letters)
