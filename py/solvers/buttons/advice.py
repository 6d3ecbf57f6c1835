"""Simple reasons for a cut, as the stages of a hint."""

from collections.abc import Iterator
from contextlib import suppress

from solvers.buttons import rules
from solvers.buttons.model import Board
from solvers.core.documents import Moves, Value
from solvers.core.errors import InputError
from solvers.core.hints import Stage

# On a large board, the cuts after so many are not looked at.
_MOST_CUTS = 200


def _in_line(board: Board, cell: int) -> list[int]:
    """The other buttons of this one's colour that a cut could ever take with it."""
    (row, col), found = divmod(cell, board.cols), []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))[
        : 2 if board.rules == "orthogonal" else 4
    ]:
        for step in range(-max(board.rows, board.cols), max(board.rows, board.cols)):
            r, c = row + step * down, col + step * across
            if step and 0 <= r < board.rows and 0 <= c < board.cols:
                found += [r * board.cols + c] * (
                    board.cells[r * board.cols + c] == board.cells[cell]
                )
    return found


def _open_cuts(board: Board, onward: Moves) -> Iterator[tuple[Value, list[int]]]:
    """Those that take the same buttons now as in their turn. Made early, they only clear ways."""
    cuts = list(onward[:_MOST_CUTS])
    for cut, taken in zip(cuts, rules.replay(board, cuts), strict=True):
        with suppress(InputError):
            if rules.make_cut(board, bytearray(board.cells), cut) == taken:
                yield cut, taken


def _why(board: Board, taken: list[int]) -> tuple[list[int], str] | None:
    """The buttons to look at, and what is to be seen."""
    if board.cells.count(board.cells[taken[0]]) == len(taken):
        return taken[:1], "One cut can take all that is left of its colour, and that never hurts."
    for cell in taken:
        partners = _in_line(board, cell)
        if not partners:
            return [cell], "No other of its colour lines up with it, so it needs a cut of its own."
        if board.rules == "game" and set(partners) <= set(taken):
            if len(partners) == 1:
                return [cell], "Only one other of its colour lines up with it, so they go together."
            return [
                cell
            ], "It lines up with its colour in just one direction, so it is cut that way."
    return None


def reason(board: Board, onward: Moves) -> tuple[Value, list[Stage]] | None:
    """`onward` clears the board, which is the position as it stands."""
    for cut, taken in _open_cuts(board, onward) if len(onward) > 1 else ():
        if found := _why(board, taken):
            look: Stage = {"text": "Look at the marked button.", "marked": found[0]}
            return cut, [look, {"text": found[1], "marked": taken}]
    return None
