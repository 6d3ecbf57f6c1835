"""Whether rows look like a board at all. If not, the reader says what it saw, and asks."""

from collections.abc import Sequence

from solvers.core.errors import InputError, quote
from solvers.formats.typed.cells import Dialect, ask_for_size
from solvers.formats.typed.recuts import SHORTEST_TELLING, likeliest, suspected
from solvers.formats.typed.rows import (
    HIGHEST_COLOR,
    Row,
    highest_number,
    is_rectangle,
    marks_in,
    shape_of,
)

# A strip of so many cells could be a 3×3 board.
_LONG_STRIP = 9
# On a narrow board, even two digits may be two cells.
_HIGHEST_COLOR_IF_NARROW = 36


def _doubt(rows: Sequence[Row], titles: Sequence[Row]) -> str:
    narrow, long = sorted(shape_of(rows))
    marks = marks_in(rows)
    highest = highest_number(marks)
    limit = _HIGHEST_COLOR_IF_NARROW if narrow < SHORTEST_TELLING else HIGHEST_COLOR
    if highest > max(2 * len(marks), limit):
        return f"{highest} could be several cells, and is high for a colour"
    if narrow == 1 and long >= _LONG_STRIP:
        return "it could be several rows run together"
    longer = [title for title in titles if len(title.text) > len(rows[0].text)]
    if len(rows) == 1 and longer:
        return f"it could be the title, and line {longer[0].line} the board"
    return ""


def _about_remark(row: Row, rows: Sequence[Row]) -> str:
    height, width = shape_of(likeliest(rows).rows)
    return (
        f"Line {row.line} ends in {quote(row.remark.strip())}; remove any label or comment, "
        f'or put the size "{height}x{width}" on a line above the board.'
    )


def question(rows: Sequence[Row], titles: Sequence[Row], dialect: Dialect) -> str:
    """Nothing for rows with a plain mistake, of which reading them says more."""
    remarked = [row for row in rows if row.remark]
    if remarked:
        return _about_remark(remarked[0], rows)
    for recut in suspected(rows):
        # In a Numberlink, cells that count up are ends, if the board has no pairs without them.
        if dialect.are_sound(recut.rows):
            return ask_for_size(rows, recut.doubt, recut.rows)
    if not is_rectangle(rows):
        return ""
    doubt = _doubt(rows, titles)
    if doubt:
        return ask_for_size(rows, doubt)
    try:
        return dialect.unlike(rows)
    except InputError:
        return ""
