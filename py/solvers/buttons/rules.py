"""The rules, played out on the cells. The checker here shares nothing with the solvers."""

from itertools import compress

from solvers.buttons.model import Board
from solvers.core import fields
from solvers.core.errors import InputError, quote
from solvers.core.wording import count


def _require_direction(rules: str, down: int, across: int) -> None:
    """For a cut that spans so many rows and columns."""
    is_slanted = down > 0 and across > 0
    if rules == "orthogonal" and is_slanted:
        raise InputError("Under these rules a cut must run along a row or a column.")
    if rules == "game" and down == across == 0:
        raise InputError("A cut must take at least two buttons.")
    if is_slanted and down != across:
        raise InputError("A cut must run along a row, a column or a diagonal.")


def make_cut(board: Board, left: bytearray, cut: object) -> list[int]:
    """Make one cut in `left`, a copy of the board's cells, and return the cells that it takes.

    An illegal cut changes nothing, and raises InputError with a sentence for the player.
    """
    if not isinstance(cut, list | tuple) or len(cut) != fields.PAIR_LENGTH:
        raise InputError(f"A cut is two ends, such as [[0, 0], [0, 2]], not {quote(cut)}.")
    ends = [fields.cell(end, "The end of a cut", board.rows, board.cols) for end in cut]
    (first_row, first_col), (last_row, last_col) = sorted(ends)
    first = first_row * board.cols + first_col
    last = last_row * board.cols + last_col
    down = last_row - first_row
    across = abs(last_col - first_col)
    if not (left[first] and left[last]):
        raise InputError("A cut must start and end on a button.")
    _require_direction(board.rules, down, across)
    if left[first] != left[last]:
        raise InputError("A cut must join buttons of the same colour.")
    step = (last - first) // max(down, across) if first != last else 1
    way = left[first : last + 1 : step]
    if way.count(left[first]) + way.count(0) != len(way):
        raise InputError("A button of another colour is in the way.")
    left[first : last + 1 : step] = bytes(len(way))
    return list(compress(range(first, last + 1, step), way))


def replay(board: Board, cuts: object) -> list[list[int]]:
    """For each cut, the cells that it takes."""
    if not isinstance(cuts, list):
        raise InputError('"cuts" must be a list of cuts, such as [[[0, 0], [0, 2]]].')
    left = bytearray(board.cells)
    taken = []
    for number, cut in enumerate(cuts, 1):
        try:
            taken.append(make_cut(board, left, cut))
        except InputError as fault:
            raise InputError(f"Cut {number}: {fault}") from None
    return taken


def check(board: Board, cuts: object) -> None:
    """Raise InputError unless the cuts clear the board, within its limit."""
    taken = replay(board, cuts)
    buttons = len(board.cells) - board.cells.count(0)
    left = buttons - sum(map(len, taken))
    if left:
        raise InputError(f"The cuts leave {count(left, 'button')} on the board.")
    if board.max_cuts is not None and len(taken) > board.max_cuts:
        used = count(len(taken), "cut")
        raise InputError(f"The answer has {used}, but the limit is {board.max_cuts:,}.")
