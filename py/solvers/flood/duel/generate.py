"""Random boards like Filler's: no two neighbours alike, and neither start better than the other.

Several are drawn. A short look ahead in each picks a few, and a longer one picks among those.

>>> board = GENERATOR.make(Random(1), Recipe(size=(2, 3)))
>>> any(a == b for row in board["grid"] for a, b in zip(row, row[1:]))
False
"""

from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.fields import choice
from solvers.core.generating import pick
from solvers.core.opening import mover_first
from solvers.core.plugin import Generator, Recipe
from solvers.flood.duel import model
from solvers.flood.duel.arena import Arena
from solvers.flood.duel.lookahead import MAX_DEPTH, Lookahead
from solvers.flood.fixed.generator import (
    OPTIONS,
    USUAL_VERTICES,
    random_graph,
    require_joined_triangles,
)
from solvers.flood.graphs.layout import lay_out
from solvers.flood.model import SHAPES, read_cells
from solvers.search.walks import farthest_from

_FILLER_SIZE = 7, 8
_USUAL_COLORS = 6
# Two starts, and a cell to play for.
_MIN_CELLS = 3
_CANDIDATES = 15
# So many cells are weighed in all, which leaves a large board fewer candidates.
_MOST_WEIGHED = 8_000
# Each depth flatters one side, so the leads at the last two are added.
_DEPTHS_ADDED = 2


class _Round(NamedTuple):
    # About so many of each board are looked at: a count that is the same on every machine.
    positions: int
    boards_kept: int


_ROUNDS = _Round(positions=400, boards_kept=4), _Round(positions=8_000, boards_kept=1)


def lead(document: Document, positions: int) -> int:
    """How far ahead the first player looks."""
    guess = Lookahead(Arena(model.from_document(document)), UNLIMITED)
    leads: list[int] = []
    while len(leads) < _DEPTHS_ADDED or (guess.rated < positions and guess.depth < MAX_DEPTH):
        guess.deepen()
        leads.append(guess.lead)
    return sum(leads[-_DEPTHS_ADDED:])


def _fault(board: Document, positions: int, difficulty: str | None) -> int:
    """Least for the fairest board; or for `easy` and `hard`, the best and worst for who starts."""
    ahead = lead(board, positions)
    if difficulty == "easy":
        return -ahead
    if difficulty == "hard":
        return ahead
    return abs(ahead)


def _graph(chance: Random, recipe: Recipe, colors: int) -> Document:
    """The starts are far apart, and differ in colour, so that each has a patch of its own."""
    vertices, _ = recipe.sides(USUAL_VERTICES)
    graph = random_graph(chance, str(recipe.options["graph"]), vertices, colors)
    neighbours = read_cells(graph).neighbours
    first = farthest_from(neighbours, 0)
    second = farthest_from(neighbours, first)
    painted = graph["colors"]
    if painted[second] == painted[first]:
        painted[second] = painted[first] % colors + 1
    return {"colors": painted, "edges": graph["edges"], "starts": [first, second]}


def _grid(chance: Random, recipe: Recipe, colors: int) -> Document:
    rows, cols = recipe.sides(0) if recipe.size else _FILLER_SIZE
    shape = choice(recipe.options.get("shape"), "shape", SHAPES)
    if min(rows, cols) < 1 or not _MIN_CELLS <= rows * cols <= model.MAX_CELLS:
        raise InputError(f"A random duel has from {_MIN_CELLS} to {model.MAX_CELLS:,} cells.")
    if shape == "triangle":
        require_joined_triangles(cols)
    while True:
        grid = [[0] * cols for _ in range(rows)]
        for row, col in product(range(rows), range(cols)):
            above = grid[row - 1][col] if row else None
            left = grid[row][col - 1] if col else None
            allowed = [color for color in range(1, colors + 1) if color not in (above, left)]
            grid[row][col] = pick(chance, allowed)
        do_starts_differ = grid[-1][0] != grid[0][-1]
        if do_starts_differ:
            return {"grid": grid, "shape": shape}


def _started(board: Document, start: object) -> Document:
    if start is None:
        return board
    whole = model.to_document(model.from_document(board))
    return board | {"starts": mover_first(whole, start)}


def _best(boards: list[Document], difficulty: str | None) -> Document:
    is_large = len(boards) < _CANDIDATES
    rounds = _ROUNDS[:1] if is_large else _ROUNDS
    for positions, boards_kept in rounds:
        fault = partial(_fault, positions=positions, difficulty=difficulty)
        boards = sorted(boards, key=fault)[:boards_kept]
    return boards[0]


def _make(chance: Random, recipe: Recipe) -> Document:
    colors = _USUAL_COLORS if recipe.colors is None else recipe.colors
    if not model.MIN_COLORS <= colors <= model.MAX_COLORS:
        raise InputError(
            f"A random duel has from {model.MIN_COLORS} to {model.MAX_COLORS} colours."
        )
    is_graph = "graph" in recipe.options
    if is_graph and ("shape" in recipe.options or len(recipe.size) > 1):
        raise InputError("A graph has no shape, and its size is one number, its vertices.")
    common: Document = {"rules": "duel", "spare_colors": list(range(1, colors + 1))}
    draw = partial(_graph if is_graph else _grid, chance, recipe, colors)
    boards = [draw() | common]
    number = min(_CANDIDATES, _MOST_WEIGHED // len(read_cells(boards[0]).colors))
    boards += [draw() | common for _ in range(number - 1)]
    boards = [_started(board, recipe.options.get("start")) for board in boards]
    board = _best(boards, recipe.difficulty)
    return board | {"positions": lay_out(read_cells(board))} if is_graph else board


GENERATOR = Generator(_make, OPTIONS | {"start": "the corner of the player to move"})
