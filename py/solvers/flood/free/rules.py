"""The rules, played out on the cells. The checker here shares nothing with the solvers."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from solvers.core import fields
from solvers.core.errors import InputError, quote
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.model import read_cell

# A cell or vertex, and its patch's new colour.
Move = list[int | list[int]]


class Turn(TypedDict):
    """A move as it was played. The patches that it `joined` go on under its `patch`'s number."""

    cell: int
    color: int
    was: int
    patch: int
    joined: list[int]


def _patches(board: Board) -> list[list[int]]:
    """The cells of each patch. The searches find theirs by other code."""
    colors = board.colors
    patches = []
    seen: set[int] = set()
    for first, color in enumerate(colors):
        if first in seen:
            continue
        seen.add(first)
        patch = [first]
        for cell in patch:
            for other in board.neighbours[cell]:
                if colors[other] == color and other not in seen:
                    seen.add(other)
                    patch.append(other)
        patches.append(patch)
    return patches


def _read_move(board: Board, move: object) -> tuple[int, int]:
    if not (fields.is_pair(move) and fields.is_whole(move[1])):
        example = f"[{board.address(0)}, {board.colors[0]}]"
        expected = f"a {board.nouns[0]} and a colour, such as {example}"
        raise InputError(f"A move is {expected}, not {quote(move)}.")
    address, color = move
    return read_cell(board, address, "The move's"), color


class Replay:
    """A game, as the patches at its start and what each move did to them."""

    def __init__(self, board: Board, moves: object) -> None:
        if not isinstance(moves, list):
            raise InputError('"moves" must be a list of moves such as [[0, 2], 3].')
        patches = _patches(board)
        self.patch_of = [0] * len(board.colors)
        for patch, cells in enumerate(patches):
            for cell in cells:
                self.patch_of[cell] = patch
        # The patches that are left, with their colours and their neighbours.
        self.colors = {patch: board.colors[cells[0]] for patch, cells in enumerate(patches)}
        self._around = [
            {self.patch_of[near] for cell in cells for near in board.neighbours[cell]}
            for cells in patches
        ]
        for patch, around in enumerate(self._around):
            around.discard(patch)
        # The patches of each colour.
        self._having = defaultdict[int, set[int]](set)
        for patch, color in self.colors.items():
            self._having[color].add(patch)
        # The patch that each went into, or else itself: a union-find forest.
        self._into = list(range(len(patches)))
        self.turns: list[Turn] = []
        for move in moves:
            cell, color = _read_move(board, move)
            self._play(cell, color)

    def patch_at(self, cell: int) -> int:
        into = self._into
        patch = self.patch_of[cell]
        while into[patch] != patch:
            into[patch] = into[into[patch]]
            patch = into[patch]
        return patch

    def _play(self, cell: int, color: int) -> None:
        around = self._around
        colors = self.colors
        tapped = self.patch_at(cell)
        was = colors[tapped]
        joined = [tapped, *sorted(around[tapped] & self._having[color])]
        self._having[was].remove(tapped)
        self._having[color].difference_update(joined)
        # The one with most neighbours stays, so that few have to learn a new number.
        patch = max(joined, key=lambda member: len(around[member]))
        joined.remove(patch)
        for gone in joined:
            for other in around[gone]:
                around[other].discard(gone)
                if other != patch:
                    around[other].add(patch)
                    around[patch].add(other)
            self._into[gone] = patch
            del colors[gone]
        colors[patch] = color
        self._having[color].add(patch)
        self.turns.append(Turn(cell=cell, color=color, was=was, patch=patch, joined=joined))

    def cell_colors(self) -> Sequence[int]:
        return [self.colors[self.patch_at(cell)] for cell in range(len(self.patch_of))]

    def record(self) -> dict[str, object]:
        """For the page, which draws any moment of the game from it."""
        return {"patch_of": self.patch_of, "turns": self.turns}


def check(board: Board, moves: object) -> None:
    """Raise InputError unless the moves leave one colour."""
    left = set(Replay(board, moves).colors.values())
    if len(left) > 1:
        raise InputError(f"The moves leave {count(len(left), 'colour')} on the board.")
