"""Playing Free Flood-It. A move is a cell and a colour."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from solvers.core import hints
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document, Hint, Moves, Position, Survey, Value
from solvers.core.errors import InputError
from solvers.core.hints import Stage
from solvers.core.plugin import Game
from solvers.core.wording import capital, count
from solvers.flood.board import Board
from solvers.flood.free.island import islands
from solvers.flood.free.rules import Replay
from solvers.flood.model import write_cells


class _Position(Position):
    score: int
    game: object


def _position(board: Board, game: Replay) -> _Position:
    if {turn["color"] for turn in game.turns}.difference(board.colors):
        raise InputError("The board has no such colour.")
    left = set(game.colors.values())
    score = len(game.turns)
    last = game.turns[-1] if score else None
    if last and last["was"] == last["color"]:
        subject = "The board" if len(left) == 1 else "That patch"
        raise InputError(f"{subject} is {board.swatches.name(last['color'])} already.")
    played = count(score, "move")
    patches = count(len(game.colors), "patch", "patches")
    text = f"{played}, {patches} left" if len(left) > 1 else f"Flooded in {played}!"
    return {"text": text, "won": len(left) == 1, "score": score, "game": game.record()}


def _play(board: Board, moves: Moves) -> _Position:
    return _position(board, Replay(board, list(moves)))


def _taps(board: Board, game: Replay) -> Moves:
    """Each patch, by its first cell, with each colour but its own."""
    first_cells: dict[int, int] = {}
    for cell in range(len(board.colors)):
        first_cells.setdefault(game.patch_at(cell), cell)
    palette = sorted(set(board.colors))
    return [
        [board.address(cell), color]
        for patch, cell in first_cells.items()
        for color in palette
        if color != game.colors[patch]
    ]


def _survey(board: Board, moves: Moves) -> Survey:
    game = Replay(board, list(moves))
    for number, turn in enumerate(game.turns, 1):
        if turn["was"] == turn["color"]:
            _play(board, moves[:number])  # says why it is illegal
    position = _position(board, game)
    return {
        "text": position["text"],
        "won": position["won"],
        "left": len(game.colors),
        "legal": [] if position["won"] else _taps(board, game),
        "document": write_cells(replace(board, colors=game.cell_colors()), {"rules": "free"}),
    }


def _reason(board: Board, name: Callable[[int], str], onward: Moves) -> list[Stage]:
    """Where to look, and why. `onward` floods the board, which is the position as it stands."""
    regions = board.regions
    address, color = onward[0]
    patch = regions.region_of[board.cell_at(address)]
    joined = [near for near in regions.neighbours[patch] if regions.colors[near] == color]

    def stage(text: str, *patches: int) -> Stage:
        return {"text": text, "marked": regions.cells_in({patch, *patches})}

    look = stage("Look at the marked patch, and at what it touches.")
    if not regions.neighbours[patch]:
        return [stage("This island is finished, but all must end in the same colour.")]
    if not joined:
        return []
    gain = f"{capital(name(color))} would join it to {count(len(joined), 'patch', 'patches')}."
    if len(set(regions.colors)) == len(onward) + 1:
        why = (
            "It is the last patch of its colour. "
            "To finish in the fewest moves, each move must now wipe out a colour."
        )
    elif [island.radius for island in islands(board, UNLIMITED)] == [len(onward)]:
        why = "The far ends are so far apart that every move must bring them nearer, as this does."
    else:
        why = ""
    return [look, stage(f"{why} {gain}".strip(), *joined)]


def _carried_over(board: Board, played: Moves, solution: Moves) -> Moves:
    """The solution's taps, less any that have been made, and one for each patch that they miss."""

    def finished(taps: Moves) -> Moves:
        game = Replay(board, [*played, *taps])
        turns = zip(taps, game.turns[len(played) :], strict=True)
        needed = [tap for tap, turn in turns if turn["was"] != turn["color"]]
        last_color, _ = Counter(game.colors.values()).most_common(1)[0]
        cell_of = {game.patch_at(cell): cell for cell in range(len(board.colors))}
        # Each joins only patches of the last colour, so the others stay as they are.
        missed = [cell_of[patch] for patch, color in game.colors.items() if color != last_color]
        return needed + [[board.address(cell), last_color] for cell in missed]

    skips = range(min(len(played), len(solution)) + 1)
    return min((finished(solution[skipped:]) for skipped in skips), key=len)


def _advise(board: Board, move: Value) -> str:
    address, color = move
    name = board.name(board.cell_at(address))
    where = name if board.shape else f"at vertex {name}"
    return f"With {board.swatches.name(color)}, tap the patch {where}."


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    def after(played: Moves) -> Board:
        return replace(board, colors=Replay(board, list(played)).cell_colors())

    def left_after(played: Moves) -> Document:
        return {"puzzle": "flood", **write_cells(after(played), {"rules": "free"})}

    _play(board, moves)  # refuses illegal moves
    return hints.toward_par(
        moves,
        left_after=left_after,
        carried_over=partial(_carried_over, board),
        advise=partial(_advise, board),
        reason=lambda onward: (onward[0], _reason(after(moves), board.swatches.name, onward)),
        earlier=hints.earlier_answer(document),
    )


GAME = Game(_play, _hint, _survey)
