"""Random boards of a few dozen broad patches, as in KAMI, with their par.

Blots spread from random cells until they cover the board, and each is then given a colour. That
takes next to no time; proving the par takes the rest.

>>> board = GENERATOR.make(Random(1), Recipe(size=(1, 3), colors=2))
>>> board["par"]
1
"""

from random import Random

from solvers.core.documents import Document
from solvers.core.generating import below
from solvers.core.plugin import Generator, Recipe
from solvers.flood import model
from solvers.flood.board import Board
from solvers.flood.fixed import generator as fixed

_PATCHES = {"easy": 12, "medium": 22, "hard": 36}
# A graph's par is quick to prove up to this size.
_PROVABLE_VERTICES = 30
_USUAL_SIDE = 10
_USUAL_COLORS = 4
_BLANK = -1


def _blots(chance: Random, board: Board, number: int) -> list[int]:
    """For each cell, one of so many blots, which spread from random cells at random."""
    cells = range(len(board.colors))
    blot_of = [_BLANK] * len(cells)
    shuffled = sorted(cells, key=lambda _: chance.random())
    front = [(cell, blot) for blot, cell in enumerate(shuffled[:number])]
    for cell, blot in front:
        blot_of[cell] = blot
    while front:
        at = below(chance, len(front))
        front[at], front[-1] = front[-1], front[at]
        cell, blot = front.pop()
        for other in board.neighbours[cell]:
            if blot_of[other] == _BLANK:
                blot_of[other] = blot
                front.append((other, blot))
    return blot_of


def _blot_colors(chance: Random, board: Board, blot_of: list[int], colors: int) -> list[int]:
    """Each is unlike its neighbours where it can be, or the blots would run together."""
    neighbours: list[set[int]] = [set() for _ in range(max(blot_of) + 1)]
    for a, b in board.edges():
        neighbours[blot_of[a]].add(blot_of[b])
        neighbours[blot_of[b]].add(blot_of[a])
    palette = range(1, colors + 1)
    color_of: list[int] = []
    for blot, near in enumerate(neighbours):
        taken = {color_of[other] for other in near if other < blot}
        spare = [color for color in palette if color not in taken] or palette
        color_of.append(spare[below(chance, len(spare))])
    return color_of


def _new_grid(chance: Random, recipe: Recipe) -> Document:
    rows, cols = recipe.sides(_USUAL_SIDE)
    colors = _USUAL_COLORS if recipe.colors is None else recipe.colors
    document = fixed.random_board(chance, rows, cols, colors, recipe.options.get("shape"))
    board = model.read_cells(document)
    blot_of = _blots(chance, board, _PATCHES[recipe.difficulty or "medium"])
    color_of = _blot_colors(chance, board, blot_of, colors)
    cells = [color_of[blot] for blot in blot_of]
    grid = [cells[at : at + cols] for at in range(0, len(cells), cols)]
    return document | {"grid": grid, "rules": "free"}


def _make(chance: Random, recipe: Recipe) -> Document:
    if "graph" not in recipe.options:
        return fixed.with_par(_new_grid(chance, recipe))
    document = fixed.GENERATOR.make(chance, recipe) | {"rules": "free"}
    is_provable = len(document["colors"]) <= _PROVABLE_VERTICES
    return fixed.with_par(document) if is_provable else document


GENERATOR = Generator(_make, fixed.OPTIONS)
