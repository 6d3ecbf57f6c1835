"""A board, grid or graph, from its puzzle document, and back.

`read_cells`, `read_cell` and `write_cells` serve every rule set.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import cast

from solvers.core import fields
from solvers.core.documents import Document, Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.measures import MEASURES
from solvers.core.wording import count
from solvers.flood.board import MAX_CELLS, Board
from solvers.render.colors import appearance

SHAPES = ("square", "triangle")
# The fields of the cells alone, which every rule set has.
CELL_FIELDS = ("rules", "grid", "shape", "transposed", "colors", "edges", "names", "positions")
MAX_COLORS: int = MEASURES["flood"]["max_colors"]
MAX_EDGES = 1_000_000
MAX_GRAPH_COLORS = 2_000
MAX_VERTEX_NAME = 100
MAX_POSITION = 9_999


def require_size(vertices: int, edges: int) -> None:
    for what, number, limit in (("vertices", vertices, MAX_CELLS), ("edges", edges, MAX_EDGES)):
        if number > limit:
            raise InputError(f"The graph has {number:,} {what}; the limit is {limit:,}.")


def is_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(name) <= MAX_VERTEX_NAME and name.isprintable()


def _is_position(value: Value) -> bool:
    return fields.is_place(value) and max(value) <= MAX_POSITION


def _one_each(document: Json, field: str, vertices: int) -> Value:
    """An optional list that has something different for each vertex."""
    values = document.get(field)
    if values is None:
        return None
    if not isinstance(values, list) or len(values) != vertices:
        raise InputError(f'"{field}" must be a list with one entry for each vertex.')
    is_valid, expected = {
        "names": (is_name, f"text of 1 to {MAX_VERTEX_NAME} characters"),
        "positions": (_is_position, f"[row, column], whole numbers up to {MAX_POSITION:,}"),
    }[field]
    seen = set()
    for value in values:
        if not is_valid(value):
            raise InputError(f'"{field}" holds {quote(value)}; each must be {expected}.')
        if tuple(value) in seen:
            raise InputError(f'"{field}" holds {quote(value)} twice.')
        seen.add(tuple(value))
    return values


def _graph_neighbours(edges: list[Value], vertices: int) -> list[list[int]]:
    around: list[list[int]] = [[] for _ in range(vertices)]
    # One object for each number, and not the document's millions: walks are five times quicker.
    number = list(range(vertices))
    for edge in edges:
        a, b = edge if isinstance(edge, list) and len(edge) == fields.PAIR_LENGTH else (None, None)
        if type(a) is not int or type(b) is not int:
            raise InputError(f"An edge is two vertex numbers, such as [0, 1], not {quote(edge)}.")
        if not (0 <= a < vertices and 0 <= b < vertices):
            fault = f"The edge {quote(edge)} names an unknown vertex"
            raise InputError(f'{fault}: "colors" has colours for vertices 0 to {vertices - 1}.')
        if a != b:
            around[a].append(number[b])
            around[b].append(number[a])
    return [sorted(set(near)) for near in around]


def _read_vertex(board: Board, value: object, what: str) -> int:
    vertices = len(board.colors)
    if type(value) is int and 0 <= value < vertices:
        return value
    examples = f"from 0 to {vertices - 1}"
    if isinstance(value, str):
        names = board.names or list(map(str, range(vertices)))
        if value in names:
            return names.index(value)
        if board.names:
            examples = f"such as {quote(names[0])}"
    raise InputError(f"{what} {quote(value)} is an unknown vertex; give one {examples}.")


def read_cell(board: Board, value: object, what: str) -> int:
    """A [row, column], or a vertex. `what` starts the message, as in "The start".

    A vertex's number counts from 0. Text is a name, and without names each vertex's is its number.
    """
    if not board.shape:
        return _read_vertex(board, value, what)
    where = fields.cell(value, f"{what} cell", *board.shape)
    cell = board.cell_at(where)
    if cell == len(board.colors) or board.row_and_col(cell) != where:
        raise InputError(f"{what} cell {quote(value)} is missing from the board.")
    return cell


def _from_graph(document: Json) -> Board:
    colors = document.get("colors")
    edges = document.get("edges")
    if not isinstance(colors, list):
        raise InputError('"colors" must be a list with a colour for each vertex, such as [1, 2].')
    if not isinstance(edges, list):
        raise InputError('"edges" must be a list of pairs of vertices, such as [[0, 1], [1, 2]].')
    if not colors:
        raise InputError("The graph has no vertices.")
    require_size(len(colors), len(edges))
    for vertex, color in enumerate(colors):
        if not fields.is_whole(color):
            has = "no colour" if color is None else f"the colour {quote(color)}"
            raise InputError(f"Vertex {vertex} has {has}; colours are whole numbers from 0.")
    if len(set(colors)) > MAX_GRAPH_COLORS:
        limit = f"{MAX_GRAPH_COLORS:,}"
        raise InputError(f"The graph has {len(set(colors))} colours; the limit is {limit}.")
    names = _one_each(document, "names", len(colors))
    neighbours = _graph_neighbours(edges, len(colors))
    positions = _one_each(document, "positions", len(colors))
    return Board(colors, neighbours, names=names, positions=positions)


@lru_cache(maxsize=4)
def _grid_neighbours(rows: int, cols: int, has_triangles: bool) -> tuple[tuple[int, ...], ...]:
    def around(row: int, col: int) -> tuple[int, ...]:
        beside = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
        if has_triangles:
            # A triangle has a side above it or below, by turns.
            has_side_above = (row + col) % 2 == 1
            beside = beside[:-1] if has_side_above else beside[1:]
        return tuple(r * cols + c for r, c in beside if 0 <= r < rows and 0 <= c < cols)

    return tuple(around(row, col) for row in range(rows) for col in range(cols))


def _has_triangles(document: Json) -> bool:
    return fields.choice(document.get("shape"), "shape", SHAPES) == "triangle"


def _filled(grid: Value) -> tuple[Value, list[int] | None]:
    """The grid with 0 for each missing cell; and if there is any, the spots of those present."""
    is_nested = isinstance(grid, list) and all(isinstance(row, list) for row in grid)
    if not (is_nested and any(None in row for row in grid)):
        return grid, None
    spots = [spot for spot, color in enumerate(chain(*grid)) if color is not None]
    return [[0 if color is None else color for color in row] for row in grid], spots


def _from_grid(document: Json) -> Board:
    filled, spots = _filled(document.get("grid"))
    grid = fields.grid({**document, "grid": filled}, MAX_CELLS)
    if spots == []:
        raise InputError("The grid has no cells: every one is missing.")
    shape = len(grid), len(grid[0])
    has_triangles = _has_triangles(document)
    colors = [color for row in grid for color in row]
    around: Sequence[Sequence[int]] = _grid_neighbours(*shape, has_triangles)
    if spots:
        cell_at = {spot: cell for cell, spot in enumerate(spots)}
        colors = [colors[spot] for spot in spots]
        around = [[cell_at[near] for near in around[spot] if near in cell_at] for spot in spots]
    if len(set(colors)) > MAX_COLORS:
        raise InputError(f"The board has {len(set(colors))} colours; the limit is {MAX_COLORS}.")
    return Board(colors, around, shape=shape, spots=spots, has_triangles=has_triangles)


def read_cells(document: Json) -> Board:
    """The board without a start. It may be in several pieces."""
    if "grid" in document and document.get("edges") is not None:
        raise InputError('A board has a "grid" or "edges", not both.')
    has_triangles = _has_triangles(document)
    is_graph = "grid" not in document and ("edges" in document or "colors" in document)
    if is_graph and has_triangles:
        raise InputError('Only a grid has a "shape"; a graph\'s edges say what touches what.')
    board = _from_graph(document) if is_graph else _from_grid(document)
    transposed = document.get("transposed") or False
    if type(transposed) is not bool:
        raise InputError(f'"transposed" must be true or false, not {quote(transposed)}.')
    if transposed and not has_triangles:
        raise InputError('Only a grid of triangles can be "transposed".')
    par = fields.par(document)
    return replace(board, par=par, is_transposed=transposed, appearance=appearance(document))


def write_cells(board: Board, own: Document) -> Document:
    """The board's document, with the fields that are its rule set's `own`."""
    document: dict[str, object]
    if board.shape:
        document = {"grid": board.grid(), **own}
    else:
        document = {"colors": list(board.colors), "edges": board.edges(), **own}
    if board.has_triangles:
        document["shape"] = "triangle"
    if board.is_transposed:
        document["transposed"] = True
    if board.names:
        document["names"] = list(board.names)
    if board.positions:
        document["positions"] = list(map(list, board.positions))
    if board.par is not None:
        document["par"] = board.par
    return cast(Document, document)


def essence(board: Board, rules: str) -> object:
    """All that makes it this puzzle. A large graph's document takes far longer to write."""
    cells = [board.shape, board.spots, board.has_triangles, board.is_transposed]
    graph = None if board.shape else board.neighbours
    return [rules, board.colors, board.start, cells, graph]


def from_document(document: Json) -> Board:
    board = read_cells(document)
    if "start" in document:
        board = replace(board, start=read_cell(board, document["start"], "The start"))
    # A grid in pieces is a puzzle with no solution, but such a graph is a mistake.
    apart = [] if board.shape else board.unreached()
    if apart:
        others = f" or to {count(len(apart) - 1, 'other')}" if len(apart) > 1 else ""
        way = f"the start, {board.name(board.start)}, to vertex {board.name(apart[0])}"
        raise InputError(f"The graph is not connected: no path leads from {way}{others}.")
    return board


def to_document(board: Board) -> Document:
    return write_cells(board, {"start": board.address(board.start)})
