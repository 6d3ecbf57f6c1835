"""Playing Flood-It. A move is a colour."""

from dataclasses import replace

from solvers.core import fields, hints
from solvers.core.documents import Document, Hint, Moves, Position
from solvers.core.errors import InputError
from solvers.core.plugin import Game
from solvers.core.wording import count
from solvers.flood.advice import reason
from solvers.flood.board import Board
from solvers.flood.model import to_document
from solvers.flood.rules import replay
from solvers.render.colors import Swatches


class _Position(Position):
    score: int
    moves: Moves
    joined: list[int]


def _play(board: Board, moves: Moves) -> _Position:
    if not all(map(fields.is_whole, moves)):
        raise InputError("A move is a colour's number.")
    joined = replay(board, moves)
    left = joined.count(None)
    if moves and len(moves) not in joined:
        if not left:
            raise InputError("The board is already one colour.")
        if moves[-1] == [board.colors[board.start], *moves][-2]:
            raise InputError("Your patch has that colour already.")
        raise InputError("That colour does not touch your patch, so it would gain nothing.")
    played = count(len(moves), "move")
    text = f"{played}, {count(left, *board.nouns)} to go" if left else f"Flooded in {played}!"
    # To the drawing, a cell that is not flooded is one whose move is yet to come.
    due = [len(moves) + 1 if move is None else move for move in joined]
    return {"text": text, "won": not left, "score": len(moves), "moves": moves, "joined": due}


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    def after(played: Moves) -> Board:
        color = [board.colors[board.start], *played][-1]
        cells = zip(board.colors, replay(board, played), strict=True)
        return replace(board, colors=[own if move is None else color for own, move in cells])

    _play(board, moves)
    label = Swatches(document, board.colors).label
    return hints.toward_par(
        moves,
        lambda played: {"puzzle": "flood", **to_document(after(played))},
        lambda color: f"Call colour {label(color)}.",
        lambda onward: reason(after(moves), label, onward),
        hints.earlier_answer(document),
    )


GAME = Game(_play, _hint)
