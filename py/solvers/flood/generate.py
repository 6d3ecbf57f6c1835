"""Random boards."""

from random import Random

from solvers.documents import Document
from solvers.errors import InputError
from solvers.flood.model import MAX_CELLS, MAX_COLORS
from solvers.plugin import Recipe


def random_board(chance: Random, rows: int, cols: int, colors: int) -> Document:
    """Every cell gets one of the colours 1 to `colors`, and the board is not already flooded."""
    if min(rows, cols) < 1 or not 2 <= rows * cols <= MAX_CELLS:
        raise InputError(f"A random board has from 2 to {MAX_CELLS:,} cells.")
    if not 2 <= colors <= MAX_COLORS:
        raise InputError(f"A random board has from 2 to {MAX_COLORS} colours.")
    while True:
        # Only random() itself is promised to give the same numbers in every version of Python.
        grid = [[1 + int(chance.random() * colors) for _ in range(cols)] for _ in range(rows)]
        if any(cell != grid[0][0] for row in grid for cell in row):
            return {"puzzle": "flood", "grid": grid}


def generate(chance: Random, recipe: Recipe) -> Document:
    return random_board(chance, recipe.rows or 14, recipe.cols or 14, recipe.colors or 6)
