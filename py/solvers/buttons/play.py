"""Playing Buttons & Scissors. A move is a cut's two ends."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations, groupby

from solvers.buttons import rules
from solvers.buttons.advice import reason
from solvers.buttons.model import Board, Seating, count_buttons, to_document
from solvers.core import engine, hints
from solvers.core.documents import Document, Hint, Moves, Position, Survey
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


def _cuts(board: Board, cells: bytes) -> Iterator[tuple[int, int]]:
    """The two ends of every cut that can be made, each once."""
    seating = Seating(cells, board.cols, board.rules)
    if seating.smallest_cut == 1:
        yield from ((button, button) for button in seating.buttons)
    for line in seating.lines:
        for _, run in groupby(line, key=cells.__getitem__):
            yield from combinations(run, 2)


def _has_cut(board: Board, cells: bytearray) -> bool:
    """Under any rules but the game's, a single button is a cut."""
    return board.rules != "game" or any(_cuts(board, bytes(cells)))


def _play(board: Board, moves: Moves) -> _Position:
    cells, taken = _after(board, moves)
    left = count_buttons(cells)
    made = count(len(moves), "cut")
    stuck = left > 0 and (len(moves) == board.max_cuts or not _has_cut(board, cells))
    if stuck:
        text = f"No way on, with {count(left, 'button')} left"
    elif left:
        text = f"{made}, {count(left, 'button')} to go"
    else:
        text = f"Cleared in {made}!"
    return {
        "text": text,
        "won": not left,
        "stuck": stuck,
        "score": len(moves),
        "cuts": moves,
        "taken": taken,
    }


def _advise(board: Board, cut: list[list[int]]) -> str:
    row, col = cut[0]
    byte = board.cells[row * board.cols + col]
    color = board.color_words()[board.colors[byte]]
    first, last = map(place, cut)
    if first == last:
        return f"Cut the {color} button at {first}."
    return f"Cut the {color} buttons from {first} to {last}."


def _rest(board: Board, cuts: Moves) -> Board:
    limit = None if board.max_cuts is None else board.max_cuts - len(cuts)
    left, _ = _after(board, cuts)
    return replace(board, cells=bytes(left), max_cuts=limit)


def _survey(board: Board, moves: Moves) -> Survey:
    position = _play(board, moves)
    rest = _rest(board, moves)
    cuts = () if position["stuck"] else _cuts(board, rest.cells)
    return {
        "text": position["text"],
        "won": position["won"],
        "left": count_buttons(rest.cells),
        "legal": list(map(board.places, cuts)),
        "document": to_document(rest),
    }


def _left_after(board: Board, cuts: Moves) -> Document:
    return {"puzzle": "buttons", **to_document(_rest(board, cuts))}


def _carried_over(board: Board, played: Moves, solution: Moves) -> Moves:
    """The solution's cuts, each trimmed to the buttons that are left. One may be left too few."""
    left, _ = _after(board, played)
    trimmed = ([cell for cell in taken if left[cell]] for taken in rules.replay(board, solution))
    return [board.places((cells[0], cells[-1])) for cells in trimmed if cells]


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    return hints.toward_par(
        moves,
        left_after=partial(_left_after, board),
        carried_over=partial(_carried_over, board),
        advise=partial(_advise, board),
        reason=partial(reason, _rest(board, moves)),
        earlier=hints.earlier_answer(document),
    )


def finish(board: Board, moves: Moves) -> Mapping[str, object] | None:
    """The game played on to its end, if a way is found, with the colours' names."""
    rest = engine.solve(_left_after(board, moves), time_limit=hints.SECONDS)
    if "cuts" not in rest:
        return None
    return {**_play(board, [*moves, *rest["cuts"]]), "names": board.color_words()}


GAME = Game(_play, _hint, _survey)
