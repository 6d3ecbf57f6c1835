"""Playing Flood-It. A move is a colour."""

from bisect import bisect_left
from dataclasses import replace
from functools import partial

from solvers.core import fields, hints
from solvers.core.documents import Document, Hint, Moves, Position, Survey
from solvers.core.errors import InputError
from solvers.core.plugin import Game
from solvers.core.wording import capital, count
from solvers.flood.board import Board
from solvers.flood.fixed.advice import reason
from solvers.flood.fixed.rules import replay
from solvers.flood.model import to_document


class _Position(Position):
    score: int
    moves: Moves
    joined: list[int]


def _color_after(board: Board, moves: Moves) -> int:
    """That of the player's patch."""
    return int(moves[-1]) if moves else board.colors[board.start]


def _after(board: Board, moves: Moves) -> Board:
    color = _color_after(board, moves)
    cells = zip(board.colors, replay(board, moves), strict=True)
    return replace(board, colors=[own if move is None else color for own, move in cells])


def _play(board: Board, moves: Moves) -> _Position:
    if not all(map(fields.is_whole, moves)):
        raise InputError("A move is a colour's number.")
    joined = replay(board, moves)
    left = joined.count(None)
    if moves and len(moves) not in joined:
        if not left:
            raise InputError("The board is already one colour.")
        name = board.swatches.names.get(moves[-1], "that colour")
        if moves[-1] == _color_after(board, moves[:-1]):
            raise InputError(f"Your patch is {name} already.")
        raise InputError(f"{capital(name)} does not touch your patch, so it would gain nothing.")
    played = count(len(moves), "move")
    text = f"{played}, {count(left, *board.nouns)} to go" if left else f"Flooded in {played}!"
    # To the drawing, a cell that is not flooded is one whose move is yet to come.
    due = [len(moves) + 1 if move is None else move for move in joined]
    return {"text": text, "won": not left, "score": len(moves), "moves": moves, "joined": due}


def _survey(board: Board, moves: Moves) -> Survey:
    position = _play(board, moves)
    joined = position["joined"]
    wasted = set(range(1, len(moves))).difference(joined)
    if wasted:
        _play(board, moves[: min(wasted)])  # says why it is illegal
    flooded = {cell for cell, move in enumerate(joined) if move <= len(moves)}
    border = {near for cell in flooded for near in board.neighbours[cell]} - flooded
    return {
        "text": position["text"],
        "won": position["won"],
        "left": len(joined) - len(flooded),
        "legal": sorted({board.colors[cell] for cell in border}),
        "document": to_document(_after(board, moves)),
    }


def _carried_over(board: Board, played: Moves, solution: Moves) -> Moves | None:
    """A solution floods the board after any moves, and may by then do without its first calls."""

    def gaining(skipped: int) -> Moves | None:
        """Of the calls after so many, those that gain something; None if they fall short."""
        calls = solution[skipped:]
        joined = set(replay(board, [*played, *calls]))
        numbered = enumerate(calls, len(played) + 1)
        return None if None in joined else [color for move, color in numbered if move in joined]

    def falls_short(skipped: int) -> bool:
        return gaining(skipped) is None

    most_skipped = bisect_left(range(len(solution) + 1), True, key=falls_short) - 1
    ways = [way for way in (gaining(most_skipped), gaining(0)) if way]
    return min(ways, key=len, default=None)


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    after = partial(_after, board)
    _play(board, moves)  # refuses illegal moves
    name = board.swatches.name
    return hints.toward_par(
        moves,
        left_after=lambda played: {"puzzle": "flood", **to_document(after(played))},
        carried_over=partial(_carried_over, board),
        advise=lambda color: f"Call {name(color)}.",
        reason=lambda onward: reason(after(moves), name, onward),
        earlier=hints.earlier_answer(document),
    )


GAME = Game(_play, _hint, _survey)
