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

# An asteroidal triple has so many cells, and a path that avoids each.
_WITNESS_SIZE = 3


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
    left = replay(board, moves).count(None)
    if left:
        raise InputError(f"The moves leave {count(left, *board.nouns)} unflooded.")


def _avoids(board: Board, path: Sequence[int], cell: int) -> bool:
    """Whether it is a path, and keeps clear of the cell and its neighbours."""
    is_path = all(after in board.neighbours[before] for before, after in pairwise(path))
    return is_path and {cell, *board.neighbours[cell]}.isdisjoint(path)


def _is_asteroidal(board: Board, triple: Sequence[int], paths: Sequence[Sequence[int]]) -> bool:
    """Whether each path avoids its own cell of the triple, and joins the other two."""
    if not len(set(triple)) == len(triple) == len(paths) == _WITNESS_SIZE:
        return False
    return all(
        {path[0], path[-1], avoided} == set(triple) and _avoids(board, path, avoided)
        for avoided, path in zip(triple, paths, strict=True)
    )


def _cells(board: Board, addresses: object) -> list[int]:
    if not isinstance(addresses, list) or not addresses:
        raise InputError('A witness has a "triple" and three "paths", each a list of places.')
    if board.shape:
        return [read_cell(board, address, "The") for address in addresses]
    if not all(fields.is_whole(vertex) and vertex < len(board.colors) for vertex in addresses):
        raise InputError("The witness names an unknown vertex.")
    return addresses


def check_witness(board: Board, witness: Json) -> None:
    triple = _cells(board, witness.get("triple"))
    listed = witness.get("paths")
    paths = [_cells(board, path) for path in listed] if isinstance(listed, list) else []
    if not _is_asteroidal(board, triple, paths):
        raise InputError("The witness is not an asteroidal triple with its three paths.")
