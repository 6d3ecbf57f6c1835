"""The rules, played out on the cells. The checker here shares nothing with the solvers."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from solvers.core import fields
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.model import read_cell


def replay(board: Board, moves: Sequence[int]) -> list[int | None]:
    """For each cell, the move that floods it: 0 for the starting territory, None if none does."""
    joined: list[int | None] = [None] * len(board.colors)
    seen = {board.start}
    border = defaultdict(list, {board.colors[board.start]: [board.start]})
    for number, color in enumerate([board.colors[board.start], *moves]):
        waiting = border[color]
        while waiting:
            cell = waiting.pop()
            joined[cell] = number
            for other in board.neighbours[cell]:
                if other not in seen:
                    seen.add(other)
                    border[board.colors[other]].append(other)
    return joined


def check(board: Board, moves: object) -> None:
    """Raise InputError unless the moves flood the board."""
    if not isinstance(moves, list) or not all(map(fields.is_whole, moves)):
        raise InputError('"moves" must be a list of colours, such as [2, 1, 3].')
    if left := replay(board, moves).count(None):
        raise InputError(f"The moves leave {count(left, *board.nouns)} unflooded.")


def _is_asteroidal(board: Board, triple: Sequence[int], paths: Sequence[Sequence[int]]) -> bool:
    """Whether path i joins the other two of the triple, clear of cell i and its neighbours."""
    return len(set(triple)) == 3 and all(
        {path[0], path[-1], avoided} == set(triple)
        and all(after in board.neighbours[before] for before, after in pairwise(path))
        and {avoided, *board.neighbours[avoided]}.isdisjoint(path)
        for avoided, path in zip(triple, paths, strict=True)
    )


def _cells(board: Board, addresses: object) -> list[int]:
    if not isinstance(addresses, list) or not addresses:
        raise InputError('A witness has a "triple" and three "paths", each a list of places.')
    if board.shape:
        return [read_cell(board, it, "The") for it in addresses]
    if not all(fields.is_whole(it) and it < len(board.colors) for it in addresses):
        raise InputError("The witness names an unknown vertex.")
    return addresses


def check_witness(board: Board, witness: Json) -> None:
    triple, listed = _cells(board, witness.get("triple")), witness.get("paths")
    paths = [_cells(board, path) for path in listed] if isinstance(listed, list) else []
    if not (len(triple) == len(paths) == 3 and _is_asteroidal(board, triple, paths)):
        raise InputError("The witness is not an asteroidal triple with its three paths.")
