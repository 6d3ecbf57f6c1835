"""Playing Free Flood-It. A move is a cell and a colour."""

from collections.abc import Callable
from dataclasses import replace

from solvers.core import hints
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document, Hint, Moves, Position, Value
from solvers.core.errors import InputError
from solvers.core.hints import Stage
from solvers.core.plugin import Game
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.free.island import islands
from solvers.flood.free.rules import Replay
from solvers.flood.model import write_cells
from solvers.render.colors import Swatches


class _Position(Position):
    score: int
    game: object


def _play(board: Board, moves: Moves) -> _Position:
    game = Replay(board, list(moves))
    if any(it["color"] not in board.regions.colors for it in game.turns):
        raise InputError("The board has no such colour.")
    left = set(game.colors.values())
    if moves and (last := game.turns[-1])["was"] == last["color"]:
        is_over = len(left) == 1
        raise InputError(f"{'The board' if is_over else 'That patch'} has that colour already.")
    played, patches = count(len(moves), "move"), count(len(game.colors), "patch", "patches")
    text = f"{played}, {patches} left" if len(left) > 1 else f"Flooded in {played}!"
    return {"text": text, "won": len(left) == 1, "score": len(moves), "game": game.record()}


def _reason(board: Board, label: Callable[[int], str], onward: Moves) -> list[Stage]:
    """Where to look, and why. `onward` floods the board, which is the position as it stands."""
    regions, (address, color) = board.regions, onward[0]
    patch = regions.region_of[board.cell_at(address)]
    joined = [it for it in regions.neighbours[patch] if regions.colors[it] == color]

    def stage(text: str, *patches: int) -> Stage:
        shown = {patch, *patches}
        marked = [cell for cell, it in enumerate(regions.region_of) if it in shown]
        return {"text": text, "marked": marked}

    look = stage("Look at the marked patch, and at what it touches.")
    if not joined:
        return [stage("This island is finished, but all must end in the same colour.")]
    gain = f"Colour {label(color)} would join it to {count(len(joined), 'patch', 'patches')}."
    if len(set(regions.colors)) == len(onward) + 1:
        why = "It is the last of its colour, and from here every move must get rid of one."
    elif [it.radius for it in islands(board, UNLIMITED)] == [len(onward)]:
        why = "The far ends are so far apart that every move must bring them nearer, as this does."
    else:
        why = ""
    return [look, stage(f"{why} {gain}".strip(), *joined)]


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    def after(played: Moves) -> Board:
        return replace(board, colors=Replay(board, list(played)).cell_colors())

    def advise(move: Value) -> str:
        where = ("" if board.shape else "at vertex ") + board.name(board.cell_at(move[0]))
        return f"Give colour {label(move[1])} to the patch {where}."

    _play(board, moves)
    label = Swatches(document, board.colors).label
    return hints.toward_par(
        moves,
        lambda played: {"puzzle": "flood", **write_cells(after(played), {"rules": "free"})},
        advise,
        lambda onward: (onward[0], _reason(after(moves), label, onward)),
        hints.earlier_answer(document),
    )


GAME = Game(_play, _hint)
