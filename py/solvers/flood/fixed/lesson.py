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
from solvers.flood.board import Board, Territory
from solvers.flood.fixed.astar import START, BitBoard, Entry, take_from_queue
from solvers.flood.fixed.greedy import greedy_moves
from solvers.flood.fixed.rules import replay
from solvers.search.bits import members

_MOST_CELLS = 400
_SECONDS = 2
# Positions taken from A*'s queue, and those of the queue that each step shows.
_MOST_TAKEN = 200
_MOST_LISTED = 3


def require_small(board: Board) -> None:
    cell, cells = board.nouns
    if len(board.colors) > _MOST_CELLS:
        raise InputError(f"This is shown on boards of up to {_MOST_CELLS} {cells}.")
    if board.unreached():
        raise InputError(f"This needs every {cell} to be within reach of the star.")
    if len(board.regions.colors) == 1:
        raise InputError("This needs a board of several colours.")


def cells_of(board: Board, regions: int) -> list[int]:
    """The cells of a set of regions, which is given as bits."""
    return board.regions.cells_in(set(members(regions)))


def _after(board: Board, moves: list[int]) -> dict[str, object]:
    """The part of a step that shows the board after these moves."""
    # The move at which each cell joins. One that has not joined yet gets a move still to come.
    later = len(moves) + 1
    joined = [later if move is None else move for move in replay(board, moves)]
    return {"moves": moves, "joined": joined, "at": len(moves)}


def _gains(board: Board) -> Iterator[Json]:
    """Greedy's game, with what each colour would gain at each move."""
    regions = board.regions
    territory = Territory(regions)
    for called in greedy_moves(regions):
        border = sorted(territory.border.items())
        gains = {color: sum(regions.sizes[region] for region in near) for color, near in border}
        tags = {region: f"+{gains[color]}" for color, near in border for region in near}
        is_tie = list(gains.values()).count(gains[called]) > 1
        choice = "the first of those that tie" if is_tie else "that colour"
        chips = [[color] for color in gains]  # in a table, a list of colours is drawn as such
        yield _after(board, list(territory.moves)) | {
            "text": f"The best gain is {count(gains[called], 'cell')}, so greedy calls {choice}.",
            "numbers": [tags.get(region, "") for region in regions.region_of],
            "table": [["Colour", *chips], ["Gain", *gains.values()]],
        }
        territory.call(called)
    moves = territory.moves
    yield _after(board, moves) | {"text": f"Greedy has taken {count(len(moves), 'move')}."}


def _loss(board: Board) -> Iterator[Json]:
    """How much longer greedy's game is than the shortest."""
    greedy = len(greedy_moves(board.regions))
    answer = engine.solve({"puzzle": "flood", **model.to_document(board)}, time_limit=_SECONDS)
    text = f"Greedy takes {count(greedy, 'move')}"
    if answer.get("optimal"):
        loss = greedy - len(answer["moves"])
        text += f", {loss} more than the shortest game" if loss else ", and no game is shorter"
    yield {"text": f"{text}."}


def _bound(board: Board) -> Iterator[Json]:
    """The easier game, whose length is A*'s lower bound."""
    bits = BitBoard(board.regions)
    total = 0
    cost_of: dict[int, int] = dict.fromkeys(cells_of(board, START), 0)
    yield {"text": "The easier game starts from the same board."}
    for finished, gained in bits.easier_game(*bits.opening()):
        if finished:
            total += finished
            text = f"Now {count(finished, 'colour')} can be wiped out, for one move each."
        else:
            total += 1
            text = "No colour can be wiped out, so one move takes every touching patch."
        cost_of |= dict.fromkeys(cells_of(board, gained), total)
        yield {
            "text": f"{text} That makes {total}.",
            "marked": list(cost_of),
            "numbers": [cost_of.get(cell) or "" for cell in range(len(board.colors))],
        }
    yield {"text": f"Even the easier game lasts {count(total, 'move')}, so no real one is shorter."}


def _queue_table(entries: list[Entry], moves_to: Mapping[int, tuple[int, ...]]) -> list[object]:
    table: list[object] = [["Front of the queue", "Made", "To go", "Total"]]
    for total, minus_made, flooded, _ in entries:
        made = -minus_made
        table.append([list(moves_to[flooded]) or "No move yet", made, total - made, total])
    return table


def _queue(board: Board) -> Iterator[Json]:
    """A* at work: each position that it takes, beside the front of its queue."""
    bits = BitBoard(board.regions)
    turns = islice(take_from_queue(bits, UNLIMITED), _MOST_TAKEN)
    for number, (taken, queue, moves_to) in enumerate(turns, 1):
        total, _, flooded, _ = taken
        moves = list(moves_to[flooded])
        is_over = flooded == bits.everything
        if is_over:
            text = f"This game of {total} is over, and nothing in the queue can do better."
            text += f" A* took {number} positions from it."
        else:
            text = f"The least total is {total}: {len(moves)} made, and at least"
            text += f" {total - len(moves)} to go. Each move from here joins the queue."
        table = _queue_table([taken, *nsmallest(_MOST_LISTED - 1, queue)], moves_to)
        yield _after(board, moves) | {"text": text, "table": table}
        if is_over:
            return
    yield {"text": f"The lesson stops after {_MOST_TAKEN} positions, but A* goes on."}


def steps(board: Board, idea: str) -> list[Mapping[str, object]]:
    require_small(board)
    tell = {"gains": _gains, "loss": _loss, "bound": _bound, "queue": _queue}[idea]
    return list(tell(board))
