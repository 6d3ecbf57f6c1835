"""A board, with a player's pipes, its paths or the reason why it has none, as a drawing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import cos, pi, sin, sqrt

from solvers.core.documents import Answer, Document
from solvers.core.errors import InputError
from solvers.numberlink.drawn import pair_of
from solvers.numberlink.graph import Cell, Geometry
from solvers.numberlink.model import Board
from solvers.numberlink.rules import walk
from solvers.render.colors import Swatches
from solvers.render.svg import GREY, INK, MARK, PAPER, RULED, Drawing, Point

_RADIUS = 1 / sqrt(3)
_PATH_WIDTH = 0.36
_RULES = {
    "fill": ", and use every cell.",
    "strict": " or run beside themselves, and use every cell.",
    "classic": ". Cells may stay empty.",
}
_NOTES = {
    "walls": "Thick lines are walls.",
    "holes": "Keep off grey cells.",
    "bridges": "Two paths cross at each = sign.",
    "warps": "A ring on the edge leads to the ring opposite.",
}


def _centre(geometry: Geometry, cell: Cell) -> Point:
    row, col = cell
    if geometry.is_hex:
        return _RADIUS * (1 + 1.5 * col), row + 0.5 + col % 2 / 2
    return col + 0.5, row + 0.5


def _outline(geometry: Geometry, cell: Cell) -> list[Point]:
    x, y = _centre(geometry, cell)
    if geometry.is_hex:
        return [(x + _RADIUS * cos(n * pi / 3), y + _RADIUS * sin(n * pi / 3)) for n in range(6)]
    return [(x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)]


def _mouth(a: Point, b: Point) -> Point:
    """Where a warp from a to b leaves the board."""
    return a[0] + ((a[0] > b[0]) - (a[0] < b[0])) / 2, a[1] + ((a[1] > b[1]) - (a[1] < b[1])) / 2


def _lines(geometry: Geometry, cells: Sequence[Cell]) -> list[list[Point]]:
    """A path's line breaks at each warp."""
    runs = [[_centre(geometry, cells[0])]]
    for a, b in pairwise(cells):
        last, here = runs[-1][-1], _centre(geometry, b)
        if geometry.warps and (min(a, b), max(a, b)) in geometry.warps:
            runs[-1].append(_mouth(last, here))
            runs.append([_mouth(here, last)])
        runs[-1].append(here)
    return runs


def _draw_path(drawing: Drawing, geometry: Geometry, cells: Sequence[Cell], look: str) -> None:
    for points in _lines(geometry, cells):
        if min(bytes.fromhex(look[1:])) > 200:  # too pale for the paper
            drawing.line(points, RULED, 0.42)
        drawing.line(points, look, _PATH_WIDTH)


def _bridges_crossed(board: Board, path: Sequence[Cell]) -> list[Cell]:
    """Those that the path takes from side to side, which is by a bridge's second node."""
    if not board.geometry.bridges:
        return []
    graph = board.graph
    nodes = walk(board, path)
    return [graph.cells[node] for node in nodes if graph.node_at[graph.cells[node]] != node]


def _draw_overpass(drawing: Drawing, bridge: Cell, look: str) -> None:
    """Paper shows on each side of the upper path, so that two in one ink do not merge."""
    row, col = bridge
    left, right, top, bottom = col + 0.25, col + 0.75, row + 0.1, row + 0.9
    drawing.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], PAPER, "none")
    drawing.line([(left, row + 0.5), (right, row + 0.5)], look, _PATH_WIDTH)


def _draw_wrong(drawing: Drawing, board: Board, answer: Answer) -> None:
    """Over the solution, a thin line with a cross on each step of a player's that has to go."""
    try:
        stretches = [it for pipe in answer["drawn"]["pipes"] for it in pipe["remove"]]
        wrong = [[board.graph.cells[node] for node in walk(board, it)] for it in stretches]
    except (KeyError, TypeError, IndexError):
        raise InputError('The answer\'s "drawn" is not as `solve` gives it.') from None
    for points in (line for cells in wrong for line in _lines(board.geometry, cells)):
        drawing.line(points, PAPER, 0.14)
        drawing.line(points, MARK, 0.07)
        for (x0, y0), (x1, y1) in pairwise(points):
            middle = (x0 + x1) / 2, (y0 + y1) / 2
            drawing.disc(middle, 0.17, MARK, PAPER)
            drawing.text(middle, "×", PAPER, 0.34)


def _draw_fittings(drawing: Drawing, geometry: Geometry) -> None:
    for wall in sorted(geometry.walls):
        (x0, y0), (x1, y1) = (_centre(geometry, cell) for cell in wall)
        half = _RADIUS / 2 if geometry.is_hex else 0.5
        x, y, dx, dy = (x0 + x1) / 2, (y0 + y1) / 2, (y1 - y0) * half, (x0 - x1) * half
        drawing.line([(x - dx, y - dy), (x + dx, y + dy)], INK, 0.11)
    for warp in sorted(geometry.warps):
        a, b = (_centre(geometry, cell) for cell in warp)
        for mouth in (_mouth(a, b), _mouth(b, a)):
            drawing.disc(mouth, 0.12, INK)
            drawing.disc(mouth, 0.07, PAPER)
    for row, col in sorted(geometry.bridges):
        for y in (row + 0.23, row + 0.77):
            drawing.line([(col + 0.1, y), (col + 0.9, y)], INK, 0.05)


def _task(board: Board) -> str:
    notes = (text for fitting, text in _NOTES.items() if getattr(board.geometry, fitting))
    return " ".join([f"Join each pair, with paths that never meet{_RULES[board.rules]}", *notes])


def _paths(
    board: Board, answer: Answer, swatches: Swatches
) -> Iterator[tuple[Sequence[Cell], str]]:
    """The answer's paths, or else the player's pipes, each with its look."""
    if "paths" in answer:
        for number, path in enumerate(answer["paths"], 1):
            look = GREY if swatches.is_grey else swatches.look(number)
            yield [(row, col) for row, col in path], look
    else:
        for pipe in board.drawn:
            owner = pair_of(board, walk(board, pipe))
            yield pipe, RULED if owner is None else swatches.look(owner + 1)


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    geometry, rows, cols = board.geometry, board.rows, board.cols
    size = (_RADIUS * (0.5 + 1.5 * cols), rows + 0.5) if geometry.is_hex else (cols, rows)
    drawing, swatches = Drawing(*size), Swatches(document, range(1, len(board.pairs) + 1))
    grey = swatches.is_grey
    drawing.note = "" if "paths" in answer else _task(board)
    if board.is_huge:
        drawing.polygon([(0, 0), (cols, 0), (cols, rows), (0, rows)], PAPER, RULED)
    else:
        for cell in product(range(rows), range(cols)):
            fill = RULED if cell in geometry.holes else PAPER
            drawing.polygon(_outline(geometry, cell), fill, GREY if grey and not answer else RULED)
    for row, col in answer["reason"].get("cells", []) if "reason" in answer else ():
        drawing.polygon(_outline(geometry, (row, col)), "#f6d4d1", MARK)
    paths = list(_paths(board, answer, swatches))
    for cells, look in paths:
        _draw_path(drawing, geometry, cells, look)
    for cells, look in paths:
        for bridge in _bridges_crossed(board, cells):
            _draw_overpass(drawing, bridge, look)
    _draw_fittings(drawing, geometry)
    radius = max(0.39, min(rows, cols) / 200)
    for number, pair in enumerate(board.pairs, 1):
        for centre in (_centre(geometry, end) for end in pair):
            drawing.disc(
                centre, radius, *((PAPER, INK) if grey else (swatches.look(number), RULED))
            )
            drawing.text(centre, swatches.label(number)[:3], swatches.ink(number), 1.1 * radius)
    if "drawn" in answer:
        _draw_wrong(drawing, board, answer)
    return drawing
