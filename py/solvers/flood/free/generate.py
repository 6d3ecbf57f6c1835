"""Random boards of a few dozen broad patches, as in KAMI, with their par."""

from random import Random

from solvers.core.documents import Document
from solvers.core.generating import below
from solvers.core.plugin import Generator, Recipe
from solvers.flood import generate as fixed
from solvers.flood import model
from solvers.flood.board import Board

_PATCHES = {"easy": 12, "medium": 22, "hard": 36}
# A graph's par is quick to prove up to this size.
_PROVABLE_VERTICES = 30


def _blots(chance: Random, board: Board, number: int) -> list[int]:
    """For each cell, one of so many blots, which spread from random cells at random."""
    cells = range(len(board.colors))
    blot_of = [-1] * len(cells)
    front = list(zip(sorted(cells, key=lambda _: chance.random()), range(number), strict=False))
    for cell, blot in front:
        blot_of[cell] = blot
    while front:
        at = below(chance, len(front))
        front[at], front[-1] = front[-1], front[at]
        cell, blot = front.pop()
        for other in board.neighbours[cell]:
            if blot_of[other] < 0:
                blot_of[other] = blot
                front.append((other, blot))
    return blot_of


def _new_grid(chance: Random, recipe: Recipe) -> Document:
    (rows, cols), colors = recipe.sides(10), 4 if recipe.colors is None else recipe.colors
    document = fixed.random_board(chance, rows, cols, colors, recipe.options.get("shape"))
    board = model.read_cells(document)
    blot_of = _blots(chance, board, _PATCHES[recipe.difficulty or "medium"])
    around: list[set[int]] = [set() for _ in range(max(blot_of) + 1)]
    for a, b in board.edges():
        around[blot_of[a]].add(blot_of[b])
        around[blot_of[b]].add(blot_of[a])
    # Unlike its neighbours where it can be, or the blots would run together.
    palette, chosen = range(1, colors + 1), list[int]()
    for near in around:
        taken = {chosen[it] for it in near if it < len(chosen)}
        spare = [it for it in palette if it not in taken] or palette
        chosen.append(spare[below(chance, len(spare))])
    grid = [[chosen[it] for it in blot_of[row * cols : (row + 1) * cols]] for row in range(rows)]
    return document | {"grid": grid, "rules": "free"}


def _make(chance: Random, recipe: Recipe) -> Document:
    if "graph" not in recipe.options:
        return fixed.with_par(_new_grid(chance, recipe))
    document = fixed.GENERATOR.make(chance, recipe) | {"rules": "free"}
    return fixed.with_par(document) if len(document["colors"]) <= _PROVABLE_VERTICES else document


GENERATOR = Generator(_make, fixed.OPTIONS)
