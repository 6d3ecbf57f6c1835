"""Random boards: grids, with their par where it is quick to prove, and connected graphs."""

from functools import partial
from math import sqrt
from random import Random

from solvers.core import engine
from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice
from solvers.core.generating import below
from solvers.core.plugin import Generator, Recipe
from solvers.flood import model
from solvers.flood.astar import BitBoard
from solvers.flood.board import MAX_CELLS
from solvers.flood.graphs import layout
from solvers.flood.greedy import greedy_moves

Edges = list[tuple[int, int]]

# A graded board is the one at this place among so many random ones, in order of slack.
_CANDIDATES = 31
_PLACES = {"easy": 0, "medium": _CANDIDATES // 2, "hard": _CANDIDATES - 1}
# The most cells for which par is quick to prove, by the most colours.
_GRADED_CELLS = {4: 625, 5: 484, 6: 361, 8: 225, 10: 196, 16: 144, model.MAX_COLORS: 100}
_GRADED_SIDE = 30


def _reach(size: int) -> float:
    """How far along the line edges go: enough to make choices, but not to hide the shape."""
    return min(sqrt(size), 6)


def _interval(chance: Random, size: int) -> Edges:
    """Vertex v is an interval from v onwards, and overlapping intervals are joined."""
    edges, reached = [], 0
    for vertex in range(size):
        end = vertex + int(chance.random() * chance.random() * (_reach(size) + 3))
        if reached <= vertex:
            end = max(end, vertex + 2)
        reached = max(reached, end)
        edges += [(vertex, other) for other in range(vertex + 1, min(end + 1, size))]
    return edges


def _inversions(chance: Random, size: int, reach: float) -> set[tuple[int, int]]:
    """The pairs that a nearly sorted order has the wrong way round. They connect the vertices."""
    order = sorted(range(size), key=lambda vertex: vertex + 2 * reach * chance.random())
    highest = 0
    for at in range(size - 1):
        if max(highest, order[at]) == at:  # nothing so far crosses anything later
            order[at], order[at + 1] = order[at + 1], order[at]
        highest = max(highest, order[at])
    pairs, open_ = set(), list[int]()
    done = [False] * (size + 1)
    lowest = 0
    for vertex in order:
        pairs |= {(vertex, earlier) for earlier in open_ if earlier > vertex}
        done[vertex] = True
        lowest = done.index(False, lowest)
        open_ = [it for it in (*open_, vertex) if it > lowest]
    return pairs


def _permutation(chance: Random, size: int) -> Edges:
    """Segments between two parallel lines, joined where they cross."""
    return sorted(_inversions(chance, size, _reach(size)))


def _cocomparability(chance: Random, size: int) -> Edges:
    """The pairs on which three orders disagree, which a partial order leaves unordered."""
    reach = 0.6 * _reach(size)
    return sorted(_inversions(chance, size, reach) | _inversions(chance, size, reach))


def _tree(chance: Random, size: int) -> Edges:
    return [(below(chance, vertex), vertex) for vertex in range(1, size)]


def _sparse(chance: Random, size: int) -> Edges:
    """A tree with half as many edges again, anywhere."""
    extra = [(below(chance, size), below(chance, size)) for _ in range(size // 2)]
    return _tree(chance, size) + extra


_AT_FREE = {"interval": _interval, "permutation": _permutation, "cocomparability": _cocomparability}
FAMILIES = _AT_FREE | {"tree": _tree, "random": _sparse}


def _random_colors(chance: Random, cells: int, colors: int) -> list[int]:
    """Every cell gets one of the colours 1 to `colors`, and not all the same."""
    if not 2 <= colors <= model.MAX_COLORS:
        raise InputError(f"A random board has from 2 to {model.MAX_COLORS} colours.")
    while True:
        picked = [1 + below(chance, colors) for _ in range(cells)]
        if len(set(picked)) > 1:
            return picked


def random_board(
    chance: Random, rows: int, cols: int, colors: int, shape: object = None
) -> Document:
    if min(rows, cols) < 1 or not 2 <= rows * cols <= MAX_CELLS:
        raise InputError(f"A random board has from 2 to {MAX_CELLS:,} cells.")
    cells = _random_colors(chance, rows * cols, colors)
    grid = [cells[at : at + cols] for at in range(0, len(cells), cols)]
    if choice(shape, "shape", model.SHAPES) == "square":
        return {"puzzle": "flood", "grid": grid}
    if cols < 2:
        raise InputError("Triangles need two columns to hold together.")
    return {"puzzle": "flood", "grid": grid, "shape": "triangle"}


def slack(document: Document) -> int:
    """The greedy game's length less Puchert's bound: how much there may be to gain by thinking."""
    regions = model.from_document(document).regions
    bits = BitBoard(regions)
    return len(greedy_moves(regions)) - bits.estimate(*bits.join(0, 1, 1))


def with_par(document: Document) -> Document:
    answer = engine.solve(document)
    if not answer["optimal"]:
        raise InputError("The par of this board could not be proved in time; try a smaller one.")
    return document | {"par": len(answer["moves"])}


def _new_grid(chance: Random, recipe: Recipe) -> Document:
    (rows, cols), colors = recipe.sides(14), 6 if recipe.colors is None else recipe.colors
    draw = partial(random_board, chance, rows, cols, colors, recipe.options.get("shape"))
    candidates = [draw()]
    most_cells = next(cells for most, cells in _GRADED_CELLS.items() if colors <= most)
    is_provable = rows * cols <= most_cells and max(rows, cols) <= _GRADED_SIDE
    if not recipe.difficulty:
        return with_par(candidates[0]) if is_provable else candidates[0]
    if not is_provable:
        raise InputError(
            f"With {colors} colours, a board with a difficulty has at most {most_cells} cells, "
            f"and {_GRADED_SIDE} to a side. Choose a smaller board, or no difficulty."
        )
    candidates += [draw() for _ in range(_CANDIDATES - 1)]
    return with_par(sorted(candidates, key=slack)[_PLACES[recipe.difficulty]])


def random_graph(chance: Random, family: str, vertices: int, colors: int) -> Document:
    if family not in FAMILIES:
        raise InputError(f"There are no {quote(family)} graphs; choose from {', '.join(FAMILIES)}.")
    if not 2 <= vertices <= layout.MAX_VERTICES:
        raise InputError(f"A random graph has from 2 to {layout.MAX_VERTICES:,} vertices.")
    picked = _random_colors(chance, vertices, colors)
    edges = [list(edge) for edge in FAMILIES[family](chance, vertices)]
    return {"puzzle": "flood", "colors": picked, "edges": edges, "start": below(chance, vertices)}


def _make(chance: Random, recipe: Recipe) -> Document:
    if "graph" not in recipe.options:
        return _new_grid(chance, recipe)
    if recipe.difficulty:
        raise InputError("Only grids have a difficulty.")
    if "shape" in recipe.options:
        raise InputError("Only grids have a shape.")
    if len(recipe.size) > 1:
        raise InputError("A graph's size is one number, its vertices.")
    colors = 4 if recipe.colors is None else recipe.colors
    document = random_graph(chance, str(recipe.options["graph"]), recipe.sides(16)[0], colors)
    return document | {"positions": layout.lay_out(model.from_document(document))}


OPTIONS = {
    "graph": f"a graph of --size vertices: {', '.join(FAMILIES)}",
    "shape": "square or triangle",
}
GENERATOR = Generator(_make, OPTIONS)
