"""The lesson on greedy and A*: steps in which the real methods work on the reader's board."""

from collections.abc import Iterator, Mapping
from heapq import nsmallest
from itertools import islice

from solvers.core import engine
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import count
from solvers.flood import model
from solvers.flood.astar import BitBoard, take_from_queue
from solvers.flood.board import Board, Territory
from solvers.flood.greedy import greedy_moves
from solvers.flood.rules import replay

_MOST_CELLS = 400
_SECONDS = 2
_MOST_TAKEN, _MOST_LISTED = 200, 3


def require_small(board: Board) -> None:
    if len(board.colors) > _MOST_CELLS:
        raise InputError(f"This is shown on boards of up to {_MOST_CELLS} {board.nouns[1]}.")
    if board.unreached():
        raise InputError(f"This needs every {board.nouns[0]} to be within reach of the star.")
    if len(board.regions.colors) < 2:
        raise InputError("This needs a board of several colours.")


def cells_of(board: Board, regions: int) -> list[int]:
    """The cells of a set of regions, which is given as bits."""
    return [cell for cell, it in enumerate(board.regions.region_of) if regions >> it & 1]


def _after(board: Board, moves: list[int]) -> dict[str, object]:
    joined = [len(moves) + 1 if it is None else it for it in replay(board, moves)]
    return {"moves": moves, "joined": joined, "at": len(moves)}


def _gains(board: Board) -> Iterator[Json]:
    regions, territory = board.regions, Territory(board.regions)
    for color in greedy_moves(regions):
        border = territory.border
        gains = {it: sum(regions.sizes[region] for region in border[it]) for it in sorted(border)}
        gain_of = {region: f"+{gains[it]}" for it in border for region in border[it]}
        is_tie = list(gains.values()).count(gains[color]) > 1
        yield _after(board, list(territory.moves)) | {
            "text": f"The best gain is {count(gains[color], 'cell')}, so greedy calls "
            f"{'the first of those that tie' if is_tie else 'that colour'}.",
            "numbers": [gain_of.get(region, "") for region in regions.region_of],
            "table": [["Colour", *([it] for it in gains)], ["Gain", *gains.values()]],
        }
        territory.call(color)
    moves = territory.moves
    yield _after(board, moves) | {"text": f"Greedy has taken {count(len(moves), 'move')}."}


def _loss(board: Board) -> Iterator[Json]:
    greedy = len(greedy_moves(board.regions))
    answer = engine.solve({"puzzle": "flood", **model.to_document(board)}, time_limit=_SECONDS)
    text = f"Greedy takes {count(greedy, 'move')}"
    if answer.get("optimal"):
        loss = greedy - len(answer["moves"])
        text += f", {loss} more than the shortest game" if loss else ", and no game is shorter"
    yield {"text": f"{text}."}


def _bound(board: Board) -> Iterator[Json]:
    bits, total = BitBoard(board.regions), 0
    cost_of: dict[int, int] = dict.fromkeys(cells_of(board, 1), 0)
    yield {"text": "The easier game starts from the same board."}
    for finished, gained in bits.easier_game(*bits.join(0, 1, 1)):
        total += finished or 1
        cost_of |= dict.fromkeys(cells_of(board, gained), total)
        text = "No colour can be finished, so one move takes every neighbour."
        if finished:
            text = f"Now {count(finished, 'colour')} can be finished, for one move each."
        yield {
            "text": f"{text} That makes {total}.",
            "marked": list(cost_of),
            "numbers": [cost_of.get(cell) or "" for cell in range(len(board.colors))],
        }
    yield {"text": f"Even the easier game lasts {count(total, 'move')}, so no real one is shorter."}


def _queue(board: Board) -> Iterator[Json]:
    bits = BitBoard(board.regions)
    turns = islice(take_from_queue(bits, UNLIMITED), _MOST_TAKEN)
    for number, (taken, queue, moves_to) in enumerate(turns, 1):
        total, _, flooded, _ = taken
        moves = list(moves_to[flooded])
        entries = [taken, *nsmallest(_MOST_LISTED - 1, queue)]
        rows = [
            [list(moves_to[it]) or "No move yet", -minus_made, least + minus_made, least]
            for least, minus_made, it, _ in entries
        ]
        text = f"The least total is {total}: {len(moves)} made, and at least {total - len(moves)}"
        text += " to go. Each move from here joins the queue."
        if flooded == bits.everything:
            text = f"This game of {total} is over, and nothing in the queue can do better."
            text += f" A* took {number} positions from it."
        table = [["Front of the queue", "Made", "To go", "Total"], *rows]
        yield _after(board, moves) | {"text": text, "table": table}
        if flooded == bits.everything:
            return
    yield {"text": f"The lesson stops after {_MOST_TAKEN} positions, but A* goes on."}


def steps(board: Board, idea: str) -> list[Mapping[str, object]]:
    require_small(board)
    tell = {"gains": _gains, "loss": _loss, "bound": _bound, "queue": _queue}[idea]
    return list(tell(board))
