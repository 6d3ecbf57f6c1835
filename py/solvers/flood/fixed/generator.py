"""Random boards: grids, with their par where it is quick to prove, and connected graphs.

A grid with a difficulty has that grade. If random colours are too hard for it they are gathered
into patches, and if too easy they are scattered.

>>> random_board(Random(1), rows=2, cols=3, colors=3)["grid"]
[[1, 3, 3], [1, 2, 2]]
>>> random_graph(Random(1), "tree", vertices=4, colors=2)["edges"]
[[0, 1], [0, 2], [1, 3]]
"""

from collections import Counter
from math import sqrt
from random import Random

from solvers.core.documents import GRADES, Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice, in_rows
from solvers.core.generating import below, pick
from solvers.core.grading import USUAL_INTRICACY, board_of_grade, proved
from solvers.core.measures import MEASURES
from solvers.core.plugin import Generator, Recipe, lazy
from solvers.flood import model
from solvers.flood.board import MAX_CELLS
from solvers.flood.graphs import layout

Edges = list[tuple[int, int]]

# Cells are recoloured so many times each for the least intricate board, and for the most.
_GATHERINGS = 12
_SCATTERINGS = 3
# The most cells for which par is quick to prove, by the most colours.
_GRADED_CELLS = {4: 625, 5: 484, 6: 361, 8: 225, 10: 196, 16: 144, model.MAX_COLORS: 100}
_GRADED_SIDE = 30

_USUAL_SIDE: int = MEASURES["flood"]["daily_side"]
_USUAL_GRID_COLORS = 6
USUAL_VERTICES: int = MEASURES["flood"]["usual_vertices"]
_USUAL_GRAPH_COLORS = 4
# With less there is nothing to flood.
_MIN_COLORS: int = MEASURES["flood"]["min_colors"]
_MIN_CELLS = 2
_MIN_TRIANGLE_COLS = 2

_MOST_REACH = 6
# An interval's length is the product of two chances, which is mostly small; so it may go further.
_INTERVAL_EXTRA_REACH = 3
# Two sets of inversions are laid together, so each has this share of the reach.
_COCOMPARABILITY_REACH = 0.6


def _reach(size: int) -> float:
    """How far along the line edges go: enough to make choices, but not to hide the shape."""
    return min(sqrt(size), _MOST_REACH)


def _interval(chance: Random, size: int) -> Edges:
    """Vertex v is an interval from v onwards, and overlapping intervals are joined."""
    edges = []
    reached = 0
    longest = _reach(size) + _INTERVAL_EXTRA_REACH
    for vertex in range(size):
        end = vertex + int(chance.random() * chance.random() * longest)
        if reached <= vertex:  # or the graph would fall apart here
            end = max(end, vertex + 2)
        reached = max(reached, end)
        edges += [(vertex, other) for other in range(vertex + 1, min(end + 1, size))]
    return edges


def _nearly_sorted(chance: Random, size: int, reach: float) -> list[int]:
    """An order in which the pairs that are the wrong way round connect the vertices."""
    order = sorted(range(size), key=lambda vertex: vertex + 2 * reach * chance.random())
    highest = 0
    for at in range(size - 1):
        if max(highest, order[at]) == at:  # nothing so far crosses anything later
            order[at], order[at + 1] = order[at + 1], order[at]
        highest = max(highest, order[at])
    return order


def _inversions(chance: Random, size: int, reach: float) -> set[tuple[int, int]]:
    """The pairs that a nearly sorted order has the wrong way round."""
    pairs = set()
    has_come = [False] * (size + 1)
    lowest_to_come = 0
    # Those that have come before some lower vertex, which is yet to come.
    early: list[int] = []
    for vertex in _nearly_sorted(chance, size, reach):
        pairs |= {(vertex, other) for other in early if other > vertex}
        has_come[vertex] = True
        lowest_to_come = has_come.index(False, lowest_to_come)
        early = [other for other in (*early, vertex) if other > lowest_to_come]
    return pairs


def _permutation(chance: Random, size: int) -> Edges:
    """Segments between two parallel lines, joined where they cross."""
    return sorted(_inversions(chance, size, _reach(size)))


def _cocomparability(chance: Random, size: int) -> Edges:
    """The pairs on which three orders disagree, which a partial order leaves unordered."""
    reach = _COCOMPARABILITY_REACH * _reach(size)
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
    if not _MIN_COLORS <= colors <= model.MAX_COLORS:
        raise InputError(f"A random board has from {_MIN_COLORS} to {model.MAX_COLORS} colours.")
    while True:
        picked = [1 + below(chance, colors) for _ in range(cells)]
        if len(set(picked)) > 1:
            return picked


def require_joined_triangles(cols: int) -> None:
    if cols < _MIN_TRIANGLE_COLS:
        raise InputError("Triangles need two columns to hold together.")


def random_board(
    chance: Random, rows: int, cols: int, colors: int, shape: object = None
) -> Document:
    if min(rows, cols) < 1 or not _MIN_CELLS <= rows * cols <= MAX_CELLS:
        raise InputError(f"A random board has from {_MIN_CELLS} to {MAX_CELLS:,} cells.")
    cells = _random_colors(chance, rows * cols, colors)
    grid = in_rows(cells, cols)
    if choice(shape, "shape", model.SHAPES) == "square":
        return {"puzzle": "flood", "grid": grid}
    require_joined_triangles(cols)
    return {"puzzle": "flood", "grid": grid, "shape": "triangle"}


def repainted(document: Document, cells: list[int]) -> Document:
    """The same grid, with these colours."""
    return document | {"grid": in_rows(cells, len(document["grid"][0]))}


def with_par(document: Document) -> Document:
    return document | {"par": len(proved(document)["moves"])}


def _regrained(chance: Random, document: Document, intricacy: float) -> Document:
    """Random cells take a neighbour's colour or, above the usual intricacy, one that none has."""
    board = model.read_cells(document)
    cells = list(board.colors)
    cells_of = Counter(cells)
    is_gathering = intricacy < USUAL_INTRICACY
    share = abs(intricacy - USUAL_INTRICACY) / USUAL_INTRICACY
    # Squared, since the first few changes do most.
    times_each = share * share * (_GATHERINGS if is_gathering else _SCATTERINGS)
    for _ in range(int(times_each * len(cells))):
        cell = below(chance, len(cells))
        near = [cells[other] for other in board.neighbours[cell]]
        choices = near if is_gathering else [color for color in cells_of if color not in near]
        is_last_of_color = cells_of[cells[cell]] == 1
        if choices and not is_last_of_color:
            cells_of[cells[cell]] -= 1
            cells[cell] = pick(chance, choices)
            cells_of[cells[cell]] += 1
    return repainted(document, cells)


def _new_grid(chance: Random, recipe: Recipe) -> Document:
    rows, cols = recipe.sides(_USUAL_SIDE)
    colors = _USUAL_GRID_COLORS if recipe.colors is None else recipe.colors
    shape = recipe.options.get("shape")
    plain = random_board(chance, rows, cols, colors, shape)
    most_cells = next(cells for most, cells in _GRADED_CELLS.items() if colors <= most)
    is_provable = rows * cols <= most_cells and max(rows, cols) <= _GRADED_SIDE
    if not recipe.difficulty:
        return with_par(plain) if is_provable else plain
    if not is_provable:
        raise InputError(
            f"With {colors} colours, a board with a difficulty has at most {most_cells} cells, "
            f"and {_GRADED_SIDE} to a side. Choose a smaller board, or no difficulty."
        )

    def draw(intricacy: float) -> Document:
        return _regrained(chance, random_board(chance, rows, cols, colors, shape), intricacy)

    return board_of_grade(recipe.difficulty, draw)


def random_graph(chance: Random, family: str, vertices: int, colors: int) -> Document:
    if family not in FAMILIES:
        raise InputError(f"There are no {quote(family)} graphs; choose from {', '.join(FAMILIES)}.")
    if not _MIN_CELLS <= vertices <= layout.MAX_VERTICES:
        raise InputError(
            f"A random graph has from {_MIN_CELLS} to {layout.MAX_VERTICES:,} vertices."
        )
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
    colors = _USUAL_GRAPH_COLORS if recipe.colors is None else recipe.colors
    vertices, _ = recipe.sides(USUAL_VERTICES)
    document = random_graph(chance, str(recipe.options["graph"]), vertices, colors)
    return document | {"positions": layout.lay_out(model.from_document(document))}


OPTIONS = {
    "graph": f"a graph of --size vertices: {', '.join(FAMILIES)}",
    "shape": "square or triangle",
}
GENERATOR = Generator(
    _make, OPTIONS, difficulties=GRADES, daily=lazy("solvers.flood.fixed.daily:make")
)
