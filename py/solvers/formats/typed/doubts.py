"""Rows and columns that may not be the board's: taken off if they cannot be, else asked about.

Spreadsheets put empty margins round a board, a header over it and an index beside it.
"""

import re
from collections.abc import Iterator, Sequence
from math import prod

from solvers.core.wording import count
from solvers.formats.typed import counts
from solvers.formats.typed.asides import BORDER, COMMENT, TITLE
from solvers.formats.typed.boards import TypedBoard
from solvers.formats.typed.cells import EXAMPLE
from solvers.formats.typed.rows import Row, counts_up, is_square, tally

_DRAWN_LINKS = re.compile(r"\s*+\|[|\s]*+|(?=.*\+ ++\+)[-+\s]++")
_COORDINATES = re.compile(
    r"(?!\s*[\[(]\s*\().{0,40}?\(\d+, ?\d+\)\D{0,9}\(\d+, ?\d+\)"  # (0,0)-(2,0)
    r"|\s*+(?:[\[(]\s*+){3}\d"  # [[[0, 0], [2, 0]], …
    r'|"?(?:x\W+y|row\W+col(?:umn)?)\b',  # the header of a table with a line for each cell
    re.IGNORECASE,
)


def without_side_margins(rows: Sequence[Row]) -> list[Row]:
    filled = [bytes(map(bool, row.cells)) for row in rows]
    left = min((it.index(1) for it in filled if 1 in it), default=0)
    right = max(it.rfind(1) for it in filled) + 1
    return [row._replace(cells=row.cells[left:right]) for row in rows]


def _without_margins(rows: Sequence[Row]) -> list[Row]:
    written = [at for at, row in enumerate(rows) if any(row.cells)]
    return without_side_margins(rows[written[0] : written[-1] + 1])


def _is_other_kind(labels: Sequence[str], inside: Sequence[Row]) -> bool:
    """Letters beside a board of numbers, or numbers beside a board of letters."""
    kinds = {mark[0].isdecimal() for mark in tally(inside) if mark[:1].isalnum()}
    return len(labels) > 2 and bool(kinds) and labels[-1][0].isdecimal() not in kinds


def _stands_out(labels: Sequence[str], inside: Sequence[Row], row: Row) -> bool:
    """A small board's own row may count up by chance, so more than that is needed to doubt it."""
    is_foreign = not tally(inside).keys() >= set(labels)
    is_from_pandas = labels[0] == "0" and "," in row.text
    is_large = len(inside) * len(inside[0].cells) >= 4 * len(labels)
    is_long = len(labels) > 3 and not row.packed
    is_telling = is_from_pandas or (is_large if is_foreign else is_long)
    return len(labels) > 2 and sum((is_square(inside), is_foreign, is_telling)) >= 2


def _insides(rows: Sequence[Row]) -> Iterator[tuple[str, list[Row], bool]]:
    """Each way to take labels off: what they are, the rest, and whether that is beyond doubt."""
    if len(rows) < 2 or not all(row.cells for row in rows):
        return
    top, below = rows[0], list(rows[1:])
    beside = [row._replace(cells=row.cells[1:]) for row in rows]
    index, width = [row.cells[0] for row in rows], len(beside[1].cells)
    header = top.cells[-width:]
    could_be_header = not top.packed and len(top.cells) <= width + 1
    if could_be_header and counts_up(header) and counts_up(index[1:]):
        # Only pairs could put the same labels along two sides, and then none would be inside.
        could_pair = header == index[1:] and not tally(beside[1:]).keys() & set(header)
        has_corner = len(top.cells) > width and top.cells[0].isalnum() and len(top.cells[0]) == 1
        is_sure = not (could_pair or has_corner) or _is_other_kind(header, beside[1:])
        if is_sure or not has_corner or width > 3:
            yield "a header and index", beside[1:], is_sure
    for what, labels, inside in (("a header", top.cells, below), ("an index", index, beside)):
        if width and counts_up(labels) and (inside is below or not top.packed):
            is_sure = _is_other_kind(labels, inside) and not top.packed
            if is_sure or _stands_out(labels, inside, top):
                yield what, inside, is_sure


def _is_named_pair(row: Row) -> bool:
    """As in "A 0 0 4 4"."""
    name, *numbers = row.cells or [""]
    return len(numbers) == 4 and name.isalpha() and "".join(numbers).isdecimal() and not row.packed


def _why_no_grid(board: TypedBoard) -> str:
    """What is wrong, if the text is no grid of cells at all."""
    rows = board.rows
    if len(rows) == 1 and sum(it.aside == TITLE for it in board.asides) > 2:
        return f"Line {board.asides[0].line}: this is prose, not a board."
    for row in [*rows, *(it for it in board.asides if rows[0].line < it.line < rows[-1].line)]:
        if (row.aside or rows[0].packed) and _DRAWN_LINKS.fullmatch(row.text):
            return f"Line {row.line}: lines drawn between cells are not read."
    listed = [it for it in (*board.asides, *rows) if _COORDINATES.match(it.text)]
    if listed or (len(rows) > 1 and all(map(_is_named_pair, rows))):
        return f"Line {(listed or rows)[0].line}: lists of coordinates are not read."
    return ""


def _settle_blanks(board: TypedBoard) -> None:
    """Where blank cells are the empty ones, a whole line of them may or may not be the board's."""
    rows, is_exact = board.rows, board.dialect.is_exact
    is_separated = not any(row.packed for row in rows)
    if is_separated and not is_exact and any("" in row.cells for row in rows):
        width = max(len(row.cells) for row in rows)  # spreadsheets may leave off the last ones
        rows = board.rows = [it.padded(width) for it in rows]
    inside = _without_margins(rows)
    written = [row for row in inside if any(row.cells)]
    has_gaps = any("" in row.cells for row in written)
    # One line more or less is another puzzle, and only a square is evidence enough.
    is_under_title = board.title and not any(rows[0].cells)
    if is_square(rows) and (has_gaps or is_exact) and not is_under_title:
        return
    if is_exact and inside != rows:
        edge = next((it for it in (rows[0], rows[-1]) if not any(it.cells)), None)
        board.ask(edge or rows[0], "an empty margin" if edge else "have an empty margin")
        return
    board.rows = inside
    margins = (it for it in rows if not inside[0].line <= it.line <= inside[-1].line)
    board.asides += [it._replace(aside="a margin") for it in margins]
    could_be_gaps = not has_gaps or len(written) % len(written[0].cells) == 0
    if written != inside and could_be_gaps and not is_square(inside):
        board.ask(next(row for row in inside if not any(row.cells)), "a gap")


def settle(board: TypedBoard, *, has_blanks: bool) -> None:
    if fault := _why_no_grid(board):
        board.error = f"{fault} {EXAMPLE}"
    if board.is_sized or board.error or not any(any(row.cells) for row in board.rows):
        return
    if not has_blanks:
        board.rows = _without_margins(board.rows)
    rows = board.rows
    # A row of stars is how people type a row of gaps.
    used = {"*", *tally(row for row in rows if not row.doubt)}
    # A border or a comment is suspected only if it has a cell that no undoubted row has.
    for what in (BORDER, COMMENT):
        odd = [it for it in board.rows if it.doubt == what and not used >= set(it.cells)]
        if odd and (what == COMMENT or not is_square(rows)):
            lines = {row.line for row in odd}
            board.doubt(odd[0], what, [it for it in board.rows if it.line not in lines])
    # A number such as a year may be a title, if it has digits of its own and tops a square.
    is_dated = rows[0].packed and len(rows) > 4 and is_square(rows[1:])
    is_dated = is_dated and len(set(rows[0].cells) - tally(rows[1:]).keys()) > 1
    for row in (rows[0], rows[-1]):
        if row.doubt == TITLE or (is_dated and row is rows[0]):
            board.doubt(row, TITLE, [it for it in board.rows if it is not row])
    for what, inside, is_sure in _insides(board.rows):
        if board.doubt(board.rows[0], what, inside, is_sure=is_sure):
            break
    if has_blanks:
        _settle_blanks(board)
    first, last = board.rows[0], board.rows[-1]
    is_unlike = len(first.cells) < len(last.cells) or "x" in first.text.lower()
    sides = counts.numbers(first)[:2]
    is_one_line = len(set(sides)) == 2 and 1 not in sides and 1 < len(board.rows) < 4
    if is_one_line and len(board.rows[1].cells) == prod(sides):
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
