"""Playing Buttons & Scissors. A move is a cut's two ends."""

from dataclasses import replace
from functools import partial
from itertools import compress

from solvers.buttons import rules
from solvers.buttons.advice import reason
from solvers.buttons.model import Board, count_buttons, to_document
from solvers.core import engine, hints
from solvers.core.documents import Document, Hint, Moves, Position
from solvers.core.errors import InputError, place
from solvers.core.plugin import Game
from solvers.core.wording import count


class _Position(Position):
    stuck: bool
    score: int
    cuts: Moves
    taken: list[list[int]]


def _after(board: Board, cuts: Moves) -> tuple[bytearray, list[list[int]]]:
    if board.max_cuts is not None and len(cuts) > board.max_cuts:
        raise InputError(f"This board allows only {count(board.max_cuts, 'cut')}.")
    left = bytearray(board.cells)
    return left, [rules.make_cut(board, left, cut) for cut in cuts]


def _has_cut(board: Board, cells: bytearray) -> bool:
    """Under game rules a cut needs two buttons of one colour that follow each other on a line."""
    if board.rules != "game":
        return True
    last: dict[tuple[int, int], int] = {}
    for cell in compress(range(len(cells)), cells):
        row, col = divmod(cell, board.cols)
        for line in enumerate((row, col, row + col, row - col)):
            if last.get(line) == cells[cell]:
                return True
            last[line] = cells[cell]
    return False


def _play(board: Board, moves: Moves) -> _Position:
    cells, taken = _after(board, moves)
    left, made = count_buttons(cells), count(len(moves), "cut")
    stuck = left > 0 and (len(moves) == board.max_cuts or not _has_cut(board, cells))
    text = f"{made}, {count(left, 'button')} to go" if left else f"Cleared in {made}!"
    return {
        "text": f"No way on, with {count(left, 'button')} left" if stuck else text,
        "won": not left,
        "stuck": stuck,
        "score": len(moves),
        "cuts": moves,
        "taken": taken,
    }


def _advise(cut: list[list[int]]) -> str:
    first, last = map(place, cut)
    return f"Cut the button at {first}." if first == last else f"Cut from {first} to {last}."


def _rest(board: Board, cuts: Moves) -> Board:
    limit = None if board.max_cuts is None else board.max_cuts - len(cuts)
    return replace(board, cells=bytes(_after(board, cuts)[0]), max_cuts=limit)


def _left_after(board: Board, cuts: Moves) -> Document:
    return {"puzzle": "buttons", **to_document(_rest(board, cuts))}


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    why, earlier = partial(reason, _rest(board, moves)), hints.earlier_answer(document)
    return hints.toward_par(moves, partial(_left_after, board), _advise, why, earlier)


def finish(board: Board, moves: Moves) -> Position | None:
    """The game played on to its end, if a way is found."""
    rest = engine.solve(_left_after(board, moves), time_limit=hints.SECONDS)
    return _play(board, [*moves, *rest["cuts"]]) if "cuts" in rest else None


GAME = Game(_play, _hint)
