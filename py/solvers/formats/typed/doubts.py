"""Rows and columns that may not be the board's: taken off if they cannot be, else asked about.

Spreadsheets put empty margins round a board, a header over it and an index beside it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import isqrt, prod

from solvers.core.wording import count
from solvers.formats.typed import counts
from solvers.formats.typed.asides import BORDER, COMMENT, TITLE
from solvers.formats.typed.boards import TypedBoard
from solvers.formats.typed.cells import EXAMPLE
from solvers.formats.typed.recuts import SHORTEST_TELLING
from solvers.formats.typed.rows import Row, counts_up, is_size, is_square, marks_in
from solvers.render.colors import NUMBER_OF_NAME

_DRAWN_LINKS = re.compile(r"\s*+\|[|\s]*+|(?=.*\+ ++\+)[-+\s]++")
_PHRASE = re.compile(r"[A-Za-z][a-z]*(?:,? [A-Za-z][a-z]*)*[?!]?")
_NAMED_PAIR = re.compile(r"[^\W\d_]+( \d+){4}")  # A 0 0 4 4
_YEAR_DIGITS = 4
# A size, all the cells on one line, and perhaps par.
_MOST_LINES_IF_FOLDED = 3
_COORDINATES = re.compile(
    r"(?!\s*[\[(]\s*\().{0,40}?\(\d+, ?\d+\)\D{0,9}\(\d+, ?\d+\)"  # (0,0)-(2,0)
    r"|\s*+(?:[\[(]\s*+){3}\d"  # [[[0, 0], [2, 0]], …
    r'|"?(?:x\W+y|row\W+col(?:umn)?)\b',  # the header of a table with a line for each cell
    re.IGNORECASE,
)


def without_side_margins(rows: Sequence[Row]) -> list[Row]:
    fills_both_sides = all(row.cells and row.cells[0] and row.cells[-1] for row in rows)
    if fills_both_sides:  # as most boards do, so their cells need no copy
        return list(rows)
    columns = zip_longest(*(row.cells for row in rows))
    filled = [at for at, column in enumerate(columns) if any(column)]
    left = min(filled, default=0)
    right = max(filled, default=-1) + 1
    return [row._replace(cells=row.cells[left:right]) for row in rows]


def _without_margins(rows: Sequence[Row]) -> list[Row]:
    written = [at for at, row in enumerate(rows) if any(row.cells)]
    return without_side_margins(rows[written[0] : written[-1] + 1])


def _is_other_kind(labels: Sequence[str], inside: Sequence[Row]) -> bool:
    """Letters beside a board of numbers, or numbers beside a board of letters."""
    kinds = {mark[0].isdecimal() for mark in marks_in(inside) if mark[:1].isalnum()}
    return (
        len(labels) >= SHORTEST_TELLING and bool(kinds) and labels[-1][0].isdecimal() not in kinds
    )


def _insides(board: TypedBoard) -> Iterator[tuple[str, list[Row], bool]]:
    """Each way to take a table's labels off: what they are, the rest, and whether that is sure."""
    rows = board.rows
    if len(rows) <= 1 or rows[0].packed or not all(row.cells for row in rows):
        return
    top, *below = rows
    index = [row.cells[0] for row in rows]
    width = len(below[0].cells) - 1
    header = top.cells[-width:]
    if not any(map(counts_up, (header, top.cells, index))):
        return
    beside = [row._replace(cells=row.cells[1:]) for row in rows]
    inside = beside[1:]
    if len(top.cells) <= width + 1 and counts_up(header) and counts_up(index[1:]):
        # Only pairs could put the same labels along two sides, and then none would be inside.
        could_pair = header == index[1:] and not marks_in(inside) & set(header)
        has_corner = len(top.cells) > width and top.cells[0].isalnum() and len(top.cells[0]) == 1
        is_sure = not (could_pair or has_corner) or _is_other_kind(header, inside)
        if is_sure or not has_corner or width > SHORTEST_TELLING:
            yield "a header and index", inside, is_sure
    for what, labels, rest in (("a header", top.cells, below), ("an index", index, beside)):
        if not width or len(labels) < SHORTEST_TELLING or not counts_up(labels):
            continue
        # Labels that could as well be cells are left to `likeness`, which asks.
        if _is_other_kind(labels, rest) or not board.dialect.are_sound(rows):
            yield what, rest, True


def _is_named_pair(row: Row) -> bool:
    return not row.packed and bool(_NAMED_PAIR.fullmatch(" ".join(row.cells)))


def _is_phrase(row: Row) -> bool:
    """Words that name no colour, with letters too varied to be cells."""
    if not _PHRASE.fullmatch(row.text.strip()):
        return False
    words = re.findall("[a-z]+", row.text.lower())
    if all(len(word) == 1 for word in words) or any(word in NUMBER_OF_NAME for word in words):
        return False
    letters = "".join(words)
    could_fold = row.packed and isqrt(len(letters)) ** 2 == len(letters)
    return not could_fold and 2 * len(set(letters)) > len(letters)


def _why_no_grid(board: TypedBoard) -> str:
    """What is wrong, if the text is no grid of cells at all."""
    rows = board.rows
    titles = [row for row in board.asides if row.aside == TITLE]
    if len(rows) == 1 and len(titles) >= SHORTEST_TELLING:
        return f"Line {board.asides[0].line}: this is prose, not a board."
    if len(rows) == 1 and not board.is_sized and _is_phrase(rows[0]):
        return f"Line {rows[0].line}: this looks like words, not a board."
    between = [row for row in board.asides if rows[0].line < row.line < rows[-1].line]
    for row in [*rows, *between]:
        if (row.aside or rows[0].packed) and _DRAWN_LINKS.fullmatch(row.text):
            return f"Line {row.line}: lines drawn between cells are not read."
    listed = [row for row in (*board.asides, *rows) if _COORDINATES.match(row.text)]
    if listed or (len(rows) > 1 and all(map(_is_named_pair, rows))):
        return f"Line {(listed or rows)[0].line}: lists of coordinates are not read."
    return ""


def _settle_blanks(board: TypedBoard) -> None:
    """Where blank cells are the empty ones, a whole line of them may or may not be the board's."""
    rows = board.rows
    is_exact = board.dialect.is_exact
    is_separated = not any(row.packed for row in rows)
    if is_separated and not is_exact and any("" in row.cells for row in rows):
        width = max(len(row.cells) for row in rows)  # spreadsheets may leave off the last ones
        rows = [row.padded(width) for row in rows]
        board.rows = rows
    inside = _without_margins(rows)
    written = [row for row in inside if any(row.cells)]
    has_gaps = any("" in row.cells for row in written)
    # One line more or less is another puzzle, and only a square is evidence enough.
    is_under_title = board.title and not any(rows[0].cells)
    if is_square(rows) and (has_gaps or is_exact) and not is_under_title:
        return
    if is_exact and inside != rows:
        edge = next((row for row in (rows[0], rows[-1]) if not any(row.cells)), None)
        board.ask(edge or rows[0], "an empty margin" if edge else "have an empty margin")
        return
    board.rows = inside
    margins = (row for row in rows if not inside[0].line <= row.line <= inside[-1].line)
    board.asides += [row._replace(aside="a margin") for row in margins]
    could_be_gaps = not has_gaps or len(written) % len(written[0].cells) == 0
    if written != inside and could_be_gaps and not is_square(inside):
        board.ask(next(row for row in inside if not any(row.cells)), "a gap")


def _settle_borders_and_comments(board: TypedBoard) -> None:
    """One is suspected only if it has a cell that no undoubted row has."""
    # A row of stars is how people type a row of gaps.
    used = {"*", *marks_in(row for row in board.rows if not row.doubt)}
    suspects = [COMMENT] if is_square(board.rows) else [BORDER, COMMENT]
    for what in suspects:
        odd = [row for row in board.rows if row.doubt == what and not used >= set(row.cells)]
        if odd:
            lines = {row.line for row in odd}
            board.doubt(odd[0], what, [row for row in board.rows if row.line not in lines])


def _is_dated(rows: Sequence[Row]) -> bool:
    """A number such as a year may be a title, if it has digits of its own and tops a square."""
    top, *below = rows
    is_over_square = len(below) >= _YEAR_DIGITS and is_square(below)
    if not top.packed or is_size(top) or not is_over_square:
        return False
    return len(set(top.cells) - marks_in(below)) > 1


def _settle_titles(board: TypedBoard) -> None:
    rows = board.rows
    for row in (rows[0], rows[-1]):
        if row.doubt == TITLE or (row is rows[0] and _is_dated(rows)):
            board.doubt(row, TITLE, [other for other in board.rows if other is not row])


def _settle_numbers_on_top(board: TypedBoard) -> None:
    """Numbers in the first line, which were not found to be the board's size."""
    first = board.rows[0]
    last = board.rows[-1]
    sides = counts.numbers(first)[:2]
    is_oblong = len(set(sides)) > 1 and 1 not in sides
    could_be_folded = is_oblong and 1 < len(board.rows) <= _MOST_LINES_IF_FOLDED
    is_unlike = len(first.cells) < len(last.cells) or "x" in first.text.lower()
    if could_be_folded and len(board.rows[1].cells) == prod(sides):
        board.error = (
            f"Line {board.rows[1].line} could be {sides[0]} rows of {sides[1]} cells, or "
            f'{sides[1]} rows of {sides[0]}. For the first, write the size "{sides[0]}x{sides[1]}".'
        )
    elif is_unlike and sides and not board.error:
        board.error = (
            f"Line {first.line} is neither a row of {count(len(last.cells), 'cell')}, as line "
            f"{last.line} is, nor a size or count that agrees with the rows below. "
            f"Lists of coordinates are not read. {EXAMPLE}"
        )


def settle(board: TypedBoard, *, has_blanks: bool) -> None:
    """Leave the board with its own rows alone, or with an error that asks."""
    fault = _why_no_grid(board)
    if fault:
        board.error = f"{fault} {EXAMPLE}"
    if board.is_sized or board.error or not any(any(row.cells) for row in board.rows):
        return
    if not has_blanks:
        board.rows = _without_margins(board.rows)
    _settle_borders_and_comments(board)
    _settle_titles(board)
    for what, inside, is_sure in _insides(board):
        if board.doubt(board.rows[0], what, inside, is_sure=is_sure):
            break
    if has_blanks:
        _settle_blanks(board)
    _settle_numbers_on_top(board)
