"""Simple reasons for a cut, as the stages of a hint."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

from solvers.buttons import rules
from solvers.buttons.model import Board, Seating
from solvers.core.documents import Moves, Value
from solvers.core.errors import InputError
from solvers.core.hints import Stage

# On a large board, the cuts after so many are not looked at.
_MOST_CUTS = 200
# For no partner, for one, and for more.
_BY_PARTNERS = (
    "No other of its colour lines up with it, so it needs a cut of its own.",
    "Only one other of its colour lines up with it, so they go together.",
    "It lines up with its colour in just one direction, so it is cut that way.",
)


def _in_line(seating: Seating, cell: int) -> set[int]:
    """The other buttons of this one's colour that a cut could ever take with it."""
    lines = [seats[cell][0] for seats in seating.seats]
    color = seating.cells[cell]
    return {other for line in lines for other in line if seating.cells[other] == color} - {cell}


def _open_cuts(board: Board, onward: Moves) -> Iterator[tuple[Value, list[int]]]:
    """Those that take the same buttons now as in their turn. Made early, they only clear ways."""
    cuts = list(onward[:_MOST_CUTS])
    for cut, taken in zip(cuts, rules.replay(board, cuts), strict=True):
        with suppress(InputError):
            if rules.make_cut(board, bytearray(board.cells), cut) == taken:
                yield cut, taken


def _why(
    board: Board, seating: Callable[[], Seating], taken: list[int]
) -> tuple[list[int], str] | None:
    """The buttons to look at, and what is to be seen."""
    if board.cells.count(board.cells[taken[0]]) == len(taken):
        return taken[:1], "One cut can take all that is left of its colour, and that never hurts."
    # Where a button may be cut alone, its partners force nothing.
    if board.rules != "game" and len(taken) > 1:
        return None
    for cell in taken:
        partners = _in_line(seating(), cell)
        if partners <= set(taken):
            return [cell], _BY_PARTNERS[min(len(partners), len(_BY_PARTNERS) - 1)]
    return None


def reason(board: Board, onward: Moves) -> tuple[Value, list[Stage]] | None:
    """`onward` clears the board, which is the position as it stands."""
    if len(onward) <= 1:
        return None
    seating = cache(lambda: Seating(board.cells, board.cols, board.rules))
    for cut, taken in _open_cuts(board, onward):
        found = _why(board, seating, taken)
        if found:
            marked, text = found
            look: Stage = {"text": "Look at the marked button.", "marked": marked}
            return cut, [look, {"text": text, "marked": taken}]
    return None
