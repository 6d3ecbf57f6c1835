"""Whether rows look like a board at all. If not, the reader says what it saw, and asks."""

from collections.abc import Sequence
from contextlib import suppress

from solvers.core.errors import InputError
from solvers.formats.typed.cells import Dialect, ask_for_size
from solvers.formats.typed.recuts import recuts
from solvers.formats.typed.rows import Row, require_rectangle, tally, whole_number

# A strip of so many cells could be a 3×3 board.
_LONG_STRIP = 9


def _doubt(rows: Sequence[Row]) -> str:
    narrow, long = sorted((len(rows), len(rows[0].cells)))
    marks = tally(rows)
    highest = max((whole_number(mark) or 0 for mark in marks), default=0)
    if highest > max(2 * len(marks), 99 if narrow > 2 else 36):
        return f"{highest} could be several cells, and is high for a colour"
    if narrow == 1 and long >= _LONG_STRIP:
        return "it could be several rows run together"
    return ""


def question(rows: Sequence[Row], dialect: Dialect) -> str:
    """Nothing for rows with a plain mistake, of which reading them says more."""
    with suppress(InputError):
        require_rectangle(rows)
        if recut := next(recuts(rows), None):
            return ask_for_size(rows, recut.doubt, recut.rows)
        if doubt := _doubt(rows):
            return ask_for_size(rows, doubt)
        return dialect.unlike(rows)
    return ""
