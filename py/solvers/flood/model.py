"""A Flood-It board, and its puzzle document.

The *territory* is the start cell and all cells joined to it in its colour. A *move* calls a
colour: the territory takes that colour, and so swallows the neighbours that have it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from solvers import fields
from solvers.documents import Document
from solvers.errors import InputError

MAX_CELLS = 40_000
MAX_COLORS = 256


@dataclass(frozen=True)
class Board:
    """Cells are numbered from 0, row by row."""

    colors: Sequence[int]
    neighbours: Sequence[Sequence[int]]
    start: int
    shape: tuple[int, int]


@lru_cache(maxsize=4)
def _grid_neighbours(rows: int, cols: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            r * cols + c
            for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
            if 0 <= r < rows and 0 <= c < cols
        )
        for row in range(rows)
        for col in range(cols)
    )


def from_document(document: Document) -> Board:
    grid = fields.grid(document, MAX_CELLS)
    rows, cols = len(grid), len(grid[0])
    row, col = fields.cell(document.get("start", [0, 0]), "The start cell", rows, cols)
    colors = [color for line in grid for color in line]
    if len(set(colors)) > MAX_COLORS:
        raise InputError(f"The board has {len(set(colors))} colours; the limit is {MAX_COLORS}.")
    return Board(colors, _grid_neighbours(rows, cols), row * cols + col, (rows, cols))


def to_document(board: Board) -> Document:
    rows, cols = board.shape
    return {
        "grid": [list(board.colors[row * cols : (row + 1) * cols]) for row in range(rows)],
        "start": list(divmod(board.start, cols)),
    }
