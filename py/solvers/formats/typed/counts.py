"""Lines of numbers over a board: its size, and how many colours, pairs or boards there are."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from solvers.formats.typed.asides import BLANK, BORDER, TITLE
from solvers.formats.typed.recuts import SHORTEST_TELLING, likeliest, recuts
from solvers.formats.typed.rows import (
    EMPTY,
    HIGHEST_COLOR,
    SIGNS,
    Row,
    are_alike,
    are_cells,
    highest_number,
    is_rectangle,
    is_size,
    is_square,
    marks_in,
    shape_of,
)

COUNTS = "a size or count"

_NUMBERS = re.compile(r'[\s,;"]*+\d{1,4}(?:[\s,;"x×]++\d{1,4}){0,2}[\s,;"]*+', re.IGNORECASE)
_GAP = re.compile(r"\d *[,;\t] *[,;\t].*\d")
_TIMES = re.compile("[x×]", re.IGNORECASE)
_MOST_LINES = 3
_SIDES = 2
# A line of fewer cells than a 4×4 board has is not taken for a whole board.
SHORTEST_BOARD = 16

# A board's rows, and the place of the line after them.
Body = tuple[list[Row], int]
# Finds those that start at a place among the lines, under the numbers that are given.
_Finder = Callable[[Sequence[Row], int, list[int]], Iterator[Body]]


class Counted(NamedTuple):
    """A board under lines of numbers that agree with it. `end` is the place of the next line."""

    heading: list[Row]
    rows: list[Row]
    end: int
    # Whether both sides were given, so that nothing about its shape is in doubt.
    is_sized: bool
    # The next line, if it is a row.
    following: list[Row]
    # Whether it has its size only when cut another way than it seems to be typed.
    is_recut: bool = False

    def is_whole(self) -> bool:
        """Only more numbers may follow at once: the board's par, or the next one's size."""
        if could_be_rows(self.heading, self.rows):
            return all(row.cells == self.heading[0].cells for row in self.following)
        return all(map(numbers, self.following))

    def leaves_row(self) -> bool:
        return any(could_be_rows([row], self.rows[:1]) for row in self.following)

    def rank(self) -> tuple[bool, bool, int]:
        return not self.leaves_row(), self.is_sized, len(self.rows)


def numbers(row: Row) -> list[int]:
    if not _NUMBERS.fullmatch(row.text) or _GAP.search(row.text):
        return []
    return list(map(int, re.findall(r"\d+", row.text)))


def _counts_colors(given: list[int], rows: Sequence[Row], *, may_exceed: bool = False) -> bool:
    """Whether what is left of the numbers counts the colours. A start at 0, 0 is the default."""
    if given[-2:] == [0, 0]:
        given = given[:-2]
    if len(given) != 1:
        return not given
    marks = {mark.lower() for mark in marks_in(rows)} - EMPTY - SIGNS - {""}
    used = len(marks - {"0"})
    highest = highest_number(marks)
    if given[0] in (used, len(marks)) or given[0] == highest > 0:
        return True
    return may_exceed and used < given[0] <= HIGHEST_COLOR


def _has_size(given: list[int], rows: Sequence[Row], is_exact: bool) -> bool:
    """Two numbers in a row are its sides, in either order, and the rest count its colours."""
    sides = sorted(shape_of(rows))
    return any(
        _counts_colors(given[:at] + given[at + 2 :], rows, may_exceed=at == 0 and not is_exact)
        for at, pair in enumerate(pairwise(given))
        if sorted(pair) == sides
    )


def _has_sides(rows: Sequence[Row], sides: list[int]) -> bool:
    return is_rectangle(rows) and sorted(shape_of(rows)) == sorted(sides)


def _has_count(given: list[int], rows: Sequence[Row]) -> bool:
    """A square's side, perhaps with its colours; or one number alone."""
    are_whole_boards = len(given) == 1 and rows[0].packed and len(rows[0].cells) >= SHORTEST_BOARD
    if given[0] == len(rows) and (are_whole_boards or is_square(rows)):
        return _counts_colors(given[1:], rows)
    return len(given) == 1 and _counts_colors(given, rows)


def _spaced_bodies(lines: Sequence[Row], at: int, given: list[int]) -> Iterator[Body]:
    """As `_bodies_as_typed`, where spaces are empty cells."""
    for height, width in pairwise([*given, given[0]]):
        block = list(lines[at : at + height])
        # Editors strip the spaces at the end of a line, and so may leave nothing of a row.
        if len(block) == height - 1:
            block.append(Row(lines[-1].line, "", []))
        widest = max((len(row.text.rstrip()) for row in block), default=0)
        is_wide = height == width or width in {len(row.text) for row in block}
        if is_wide and 0 < widest <= width and height > 1 and len(block) == height:
            yield [row.padded(width) for row in block], at + height


def _bodies_as_typed(lines: Sequence[Row], at: int, given: list[int]) -> Iterator[Body]:
    """The boards that might start here, under these numbers."""
    places = takewhile(lambda place: lines[place].aside != TITLE, range(at, len(lines)))
    places_of_rows = (place for place in places if not lines[place].aside)
    first = next(places_of_rows, None)
    if first is None:
        return
    row = lines[first]
    width = len(row.cells)
    alike = takewhile(lambda place: are_alike(lines[place], row), places_of_rows)
    run = [first, *islice(alike, max(*given, width))]
    unbroken = sum(place == first + number for number, place in enumerate(run))
    for height in dict.fromkeys([unbroken, *given]):
        if 0 < height <= len(run):
            yield [lines[place] for place in run[:height]], run[height - 1] + 1
    # Or it is all on one line. Unless it is square, only "2x3" is sure to give the rows first.
    height = given[0]
    across = given[-1] if _TIMES.search(lines[at - 1].text) else height
    if min(height, across) > 1 and height * across == width and len(run) == 1 and all(row.cells):
        yield row.folded(across), first + 1


def _recuts_of_size(typed: Sequence[Row], size: list[int]) -> list[list[Row]]:
    fitting = [rows for rows in recuts(typed) if list(shape_of(rows)) == size]
    # Of several, the one that looks right is meant. Its size may give the width first.
    likely = likeliest(typed)
    if likely.doubt and _has_sides(likely.rows, size):
        fitting.insert(0, likely.rows)
    return [rows for rows in fitting if are_cells(rows)]


def _recut_bodies(lines: Sequence[Row], at: int, size: list[int]) -> Iterator[Body]:
    """The boards of just this size that are left without labels, a header or punctuation."""
    # Two small numbers, unless they are written as "2x3", are likelier to be a row.
    shortest = 1 if _TIMES.search(lines[at - 1].text) else SHORTEST_TELLING
    if len(size) != _SIDES or min(size) < shortest:
        return
    with_header = [side + 1 for side in size]
    lengths = [*size, *with_header, 1]
    stretches: list[tuple[int, ...]] = []
    # A label such as "Row 1:" makes a row look like a title, and a bullet like a border.
    for kinds in (("", TITLE), ("", TITLE, BORDER)):
        places = (place for place in range(at, len(lines)) if lines[place].aside in kinds)
        long_enough = takewhile(lambda place: len(lines[place].text) >= min(size), places)
        run = tuple(islice(long_enough, max(with_header)))
        stretches += [run[:length] for length in lengths if length <= len(run)]
    for stretch in dict.fromkeys(stretches):
        typed = [lines[place] for place in stretch]
        yield from ((rows, stretch[-1] + 1) for rows in _recuts_of_size(typed, size))


def _readings(
    lines: Sequence[Row], at: int, bodies: _Finder, *, is_exact: bool
) -> Iterator[Counted]:
    spaces = bodies is _spaced_bodies
    heading: list[Row] = []
    while len(heading) < _MOST_LINES and at < len(lines) and numbers(lines[at]):
        heading = [*heading, lines[at]._replace(aside=COUNTS)]
        given = [number for row in heading for number in numbers(row)]
        at += 1
        while not spaces and at < len(lines) and lines[at].aside == BLANK:
            at += 1
        for rows, end in bodies(lines, at, given):
            is_sized = _has_size(given, rows, is_exact)
            is_grid = min(shape_of(rows)) > 1
            is_strip = is_sized and len(given) == _SIDES
            could_count = is_grid and not spaces and not is_size(heading[0])
            is_counted = is_strip or (could_count and _has_count(given, rows))
            # Numbers that could be rows are suspected only of being the size of a real grid.
            if (is_sized and is_grid) or (is_counted and not could_be_rows(heading, rows)):
                following = [row for row in lines[end : end + 1] if not row.aside]
                yield Counted(heading, rows, end, is_sized, following)


def board_at(lines: Sequence[Row], at: int, *, is_exact: bool, spaces: bool) -> Counted | None:
    """The board whose heading of numbers starts at this line, if there is one."""

    def best(bodies: _Finder) -> Counted | None:
        readings = _readings(lines, at, bodies, is_exact=is_exact)
        return max(filter(Counted.is_whole, readings), key=Counted.rank, default=None)

    if spaces:
        return best(_spaced_bodies)
    as_typed = best(_bodies_as_typed)
    if as_typed and are_cells(as_typed.rows) and not as_typed.leaves_row():
        return as_typed
    recut = best(_recut_bodies)
    return recut._replace(is_recut=True) if recut else as_typed


def could_be_rows(heading: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Whether lines of numbers might as well be the first rows of the board under them."""
    last = heading[-1]
    first = rows[0]
    is_as_wide = are_alike(last, first) or (first.packed and len(last.text) == len(first.text))
    if not is_as_wide or _TIMES.search(last.text):
        return False
    is_folded = first.line == rows[-1].line
    is_over_letters = len(numbers(last)) > 1 and not any(map(str.isdecimal, marks_in(rows)))
    return len(rows) == 1 or not (is_folded or is_over_letters)
