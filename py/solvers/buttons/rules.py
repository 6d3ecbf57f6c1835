"""The rules, played out on the cells. The checker here shares nothing with the solvers."""

from itertools import compress

from solvers.buttons.model import Board
from solvers.core import fields
from solvers.core.errors import InputError, quote
from solvers.core.wording import count


def make_cut(board: Board, left: bytearray, cut: object) -> list[int]:
    """Make one cut in `left`, a copy of the board's cells, and return the cells that it takes.

    An illegal cut changes nothing, and raises InputError with a sentence for the player.
    """
    if not isinstance(cut, list | tuple) or len(cut) != 2:
        raise InputError(f"A cut is two ends, such as [[0, 0], [0, 2]], not {quote(cut)}.")
    ends = sorted(fields.cell(end, "The end of a cut", board.rows, board.cols) for end in cut)
    first, last = (row * board.cols + col for row, col in ends)
    down, across = (abs(b - a) for a, b in zip(*ends, strict=True))
    if not (left[first] and left[last]):
        raise InputError("A cut must start and end on a button.")
    if board.rules == "orthogonal":
        if down and across:
            raise InputError("Under these rules a cut must run along a row or a column.")
    elif first == last and board.rules == "game":
        raise InputError("A cut must take at least two buttons.")
    elif down and across and down != across:
        raise InputError("A cut must run along a row, a column or a diagonal.")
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
    if left := buttons - sum(map(len, taken)):
        raise InputError(f"The cuts leave {count(left, 'button')} on the board.")
    if board.max_cuts is not None and len(taken) > board.max_cuts:
        used = count(len(taken), "cut")
        raise InputError(f"The answer has {used}, but the limit is {board.max_cuts:,}.")
