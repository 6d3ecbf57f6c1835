"""Random boards like Filler's: no two neighbours alike, and neither start better than the other."""

from collections.abc import Callable
from functools import partial
from itertools import product
from operator import neg, pos
from random import Random

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.fields import choice
from solvers.core.generating import below
from solvers.core.opening import mover_first
from solvers.core.plugin import Generator, Recipe
from solvers.flood.duel import model
from solvers.flood.duel.arena import Arena
from solvers.flood.duel.lookahead import MAX_DEPTH, Lookahead
from solvers.flood.generate import OPTIONS, random_graph
from solvers.flood.graphs.layout import lay_out
from solvers.flood.graphs.walks import farthest_from
from solvers.flood.model import SHAPES, read_cells

_FILLER = 7, 8
_CANDIDATES = 15
# So many cells are weighed in all, which leaves a large board fewer candidates.
_MOST_WEIGHED = 8_000
# Each round looks at about so many positions of each board, a count that is the same on every
# machine, and keeps so many boards.
_ROUNDS = (400, 4), (8_000, 1)
_FAULTS: dict[str | None, Callable[[int], int]] = {"easy": neg, "hard": pos}


def lead(document: Document, positions: int) -> int:
    """How far ahead the first player looks. Two depths are added, as each flatters one side."""
    guess, leads = Lookahead(Arena(model.from_document(document)), UNLIMITED), list[int]()
    while len(leads) < 2 or (guess.rated < positions and guess.depth < MAX_DEPTH):
        guess.deepen()
        leads.append(guess.lead)
    return sum(leads[-2:])


def _graph(chance: Random, recipe: Recipe, colors: int) -> Document:
    """The starts are far apart, and differ in colour, so that each has a patch of its own."""
    graph = random_graph(chance, str(recipe.options["graph"]), recipe.sides(16)[0], colors)
    around, painted = read_cells(graph).neighbours, graph["colors"]
    first = farthest_from(around, 0)
    if painted[second := farthest_from(around, first)] == painted[first]:
        painted[second] = painted[first] % colors + 1
    return {"colors": painted, "edges": graph["edges"], "starts": [first, second]}


def _grid(chance: Random, recipe: Recipe, colors: int) -> Document:
    rows, cols = recipe.sides(0) if recipe.size else _FILLER
    shape = choice(recipe.options.get("shape"), "shape", SHAPES)
    if min(rows, cols) < 1 or not 3 <= rows * cols <= model.MAX_CELLS:
        raise InputError(f"A random duel has from 3 to {model.MAX_CELLS:,} cells.")
    if shape == "triangle" and cols < 2:
        raise InputError("Triangles need two columns to hold together.")
    while True:
        grid = [[0] * cols for _ in range(rows)]
        for row, col in product(range(rows), range(cols)):
            beside = grid[row - 1][col] if row else 0, grid[row][col - 1] if col else 0
            allowed = [it for it in range(1, colors + 1) if it not in beside]
            grid[row][col] = allowed[below(chance, len(allowed))]
        if grid[-1][0] != grid[0][-1]:
            return {"grid": grid, "shape": shape}


def _started(board: Document, start: object) -> Document:
    if start is None:
        return board
    return board | {"starts": mover_first(model.to_document(model.from_document(board)), start)}


def _make(chance: Random, recipe: Recipe) -> Document:
    """The fairest of some boards; or for `easy` and `hard`, the best and worst for who starts."""
    colors = 6 if recipe.colors is None else recipe.colors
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
    fault = _FAULTS.get(recipe.difficulty, abs)
    for positions, kept in _ROUNDS[: 1 if number < _CANDIDATES else None]:
        boards = sorted(boards, key=lambda it: fault(lead(it, positions)))[:kept]
    board = boards[0]
    return board | {"positions": lay_out(read_cells(board))} if is_graph else board


GENERATOR = Generator(_make, OPTIONS | {"start": "the corner of the player to move"})
