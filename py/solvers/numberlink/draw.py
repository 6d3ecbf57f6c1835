"""A board, with a player's pipes, its paths or the reason why it has none, as a drawing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import cos, pi, sin

from solvers.core.documents import Answer, Document
from solvers.core.errors import InputError
from solvers.core.measures import MEASURES
from solvers.numberlink.graph import Cell, Geometry, Link
from solvers.numberlink.model import Board
from solvers.numberlink.playing.pipes import pair_of
from solvers.numberlink.rules import walk
from solvers.render.colors import Swatches
from solvers.render.svg import GREY, INK, MARK, PAPER, RULED, Drawing, Point

# Lengths are in cells. A hexagon is one cell high, so this is its side and its radius.
_RADIUS: float = MEASURES["numberlink"]["hexagon_radius"]
_PATH_WIDTH = 0.36
# A colour with more than this of red, green and blue is too pale for the paper, and gets an edge.
_PALE = 200
_EDGED_WIDTH = 0.42
_WALL_WIDTH = 0.11
_RING_RADIUS = 0.12
_RING_HOLE_RADIUS = 0.07
# There a ring has to stand out from the frame.
_RING_SCALE_IN_PRINT = 1.6
# A bridge's two rails, by their distances from the cell's top and sides.
_RAIL_LEVELS = (0.23, 0.77)
_RAIL_SPAN = (0.1, 0.9)
_RAIL_WIDTH = 0.05
# The paper under an upper path.
_OVERPASS_SPAN = (0.25, 0.75)
_OVERPASS_LEVELS = (0.1, 0.9)
_WRONG_WIDTH = 0.07
_CROSS_RADIUS = 0.17
_END_RADIUS = 0.39
# On a huge board the ends grow, so that they can be seen: the shorter side is so many radii.
_MOST_RADII_A_SIDE = 200
_LABEL_SIZE_A_RADIUS = 1.1
_BLAMED_FILL = "#f6d4d1"
_FRAME_WIDTH = 0.06


def _centre(geometry: Geometry, cell: Cell) -> Point:
    row, col = cell
    if geometry.is_hex:
        drop = 0.5 if col % 2 else 0
        return _RADIUS * (1 + 1.5 * col), row + 0.5 + drop
    return col + 0.5, row + 0.5


def _outline(geometry: Geometry, cell: Cell) -> list[Point]:
    x, y = _centre(geometry, cell)
    if geometry.is_hex:
        angles = (corner * pi / 3 for corner in range(6))
        return [(x + _RADIUS * cos(angle), y + _RADIUS * sin(angle)) for angle in angles]
    return [(x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)]


def _half_a_cell_away(here: float, there: float) -> float:
    if here == there:
        return here
    return here + 0.5 if here > there else here - 0.5


def _mouth(a: Point, b: Point) -> Point:
    """Where a warp from a to b leaves the board."""
    return _half_a_cell_away(a[0], b[0]), _half_a_cell_away(a[1], b[1])


def _lines(geometry: Geometry, cells: Sequence[Cell]) -> list[list[Point]]:
    """A path's line breaks at each warp."""
    runs = [[_centre(geometry, cells[0])]]
    for a, b in pairwise(cells):
        last = runs[-1][-1]
        here = _centre(geometry, b)
        if geometry.warps and (min(a, b), max(a, b)) in geometry.warps:
            runs[-1].append(_mouth(last, here))
            runs.append([_mouth(here, last)])
        runs[-1].append(here)
    return runs


def _draw_path(drawing: Drawing, geometry: Geometry, cells: Sequence[Cell], look: str) -> None:
    is_pale = min(bytes.fromhex(look.removeprefix("#"))) > _PALE
    for points in _lines(geometry, cells):
        if is_pale:
            drawing.line(points, RULED, _EDGED_WIDTH)
        drawing.line(points, look, _PATH_WIDTH)


def _bridges_crossed(board: Board, path: Sequence[Cell]) -> list[Cell]:
    """Those that the path takes from side to side, which is by a bridge's second node."""
    if not board.geometry.bridges:
        return []
    graph = board.graph
    nodes = walk(board, path)
    return [graph.cells[node] for node in nodes if graph.is_across(node)]


def _draw_overpass(drawing: Drawing, bridge: Cell, look: str) -> None:
    """Paper shows on each side of the upper path, so that two in one ink do not merge."""
    row, col = bridge
    left, right = (col + offset for offset in _OVERPASS_SPAN)
    top, bottom = (row + offset for offset in _OVERPASS_LEVELS)
    drawing.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], PAPER, "none")
    drawing.line([(left, row + 0.5), (right, row + 0.5)], look, _PATH_WIDTH)


def _draw_wrong(drawing: Drawing, board: Board, answer: Answer) -> None:
    """Over the solution, a thin line with a cross on each step of a player's that has to go."""
    try:
        stretches = [stretch for pipe in answer["drawn"]["pipes"] for stretch in pipe["remove"]]
        wrong = [
            [board.graph.cells[node] for node in walk(board, stretch)] for stretch in stretches
        ]
    except (KeyError, TypeError, IndexError):
        raise InputError('The answer\'s "drawn" is not as `solve` gives it.') from None
    for points in (line for cells in wrong for line in _lines(board.geometry, cells)):
        drawing.line(points, PAPER, 2 * _WRONG_WIDTH)
        drawing.line(points, MARK, _WRONG_WIDTH)
        for (x0, y0), (x1, y1) in pairwise(points):
            middle = (x0 + x1) / 2, (y0 + y1) / 2
            drawing.disc(middle, _CROSS_RADIUS, MARK, PAPER)
            drawing.text(middle, "×", PAPER, 2 * _CROSS_RADIUS)


def _draw_wall(drawing: Drawing, geometry: Geometry, wall: Link) -> None:
    """It lies midway between two centres, at a right angle to the line that joins them."""
    (x0, y0), (x1, y1) = (_centre(geometry, cell) for cell in wall)
    half_side = _RADIUS / 2 if geometry.is_hex else 0.5
    x = (x0 + x1) / 2
    y = (y0 + y1) / 2
    dx = (y1 - y0) * half_side
    dy = (x0 - x1) * half_side
    drawing.line([(x - dx, y - dy), (x + dx, y + dy)], INK, _WALL_WIDTH)


def _draw_fittings(drawing: Drawing, geometry: Geometry, ring_scale: float) -> None:
    for wall in sorted(geometry.walls):
        _draw_wall(drawing, geometry, wall)
    for warp in sorted(geometry.warps):
        a, b = (_centre(geometry, cell) for cell in warp)
        for mouth in (_mouth(a, b), _mouth(b, a)):
            drawing.disc(mouth, ring_scale * _RING_RADIUS, INK)
            drawing.disc(mouth, ring_scale * _RING_HOLE_RADIUS, PAPER)
    for row, col in sorted(geometry.bridges):
        for level in _RAIL_LEVELS:
            rail = [(col + offset, row + level) for offset in _RAIL_SPAN]
            drawing.line(rail, INK, _RAIL_WIDTH)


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


def _draw_cells(drawing: Drawing, board: Board, ruling: str) -> None:
    rows = board.rows
    cols = board.cols
    if board.is_huge:
        drawing.polygon([(0, 0), (cols, 0), (cols, rows), (0, rows)], PAPER, RULED)
        return
    for cell in product(range(rows), range(cols)):
        fill = RULED if cell in board.geometry.holes else PAPER
        drawing.polygon(_outline(board.geometry, cell), fill, ruling)


def _draw_paths(drawing: Drawing, board: Board, answer: Answer, swatches: Swatches) -> None:
    paths = list(_paths(board, answer, swatches))
    for cells, look in paths:
        _draw_path(drawing, board.geometry, cells, look)
    for cells, look in paths:
        for bridge in _bridges_crossed(board, cells):
            _draw_overpass(drawing, bridge, look)


def _draw_ends(drawing: Drawing, board: Board, swatches: Swatches) -> None:
    radius = max(_END_RADIUS, min(board.rows, board.cols) / _MOST_RADII_A_SIDE)
    for number, pair in enumerate(board.pairs, 1):
        fill = PAPER if swatches.is_grey else swatches.look(number)
        edge = INK if swatches.is_printed else RULED
        label = swatches.short_label(number)
        for end in pair:
            centre = _centre(board.geometry, end)
            drawing.disc(centre, radius, fill, edge)
            drawing.text(centre, label, swatches.ink(number), _LABEL_SIZE_A_RADIUS * radius)


def _size(geometry: Geometry) -> Point:
    if geometry.is_hex:
        return _RADIUS * (0.5 + 1.5 * geometry.cols), geometry.rows + 0.5
    return geometry.cols, geometry.rows


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    drawing = Drawing(*_size(board.geometry))
    swatches = Swatches(document, range(1, len(board.pairs) + 1))
    is_for_pencil = swatches.is_printed and not answer
    _draw_cells(drawing, board, ruling=GREY if is_for_pencil else RULED)
    if swatches.is_printed and not board.geometry.is_hex:
        frame = [(0, 0), (board.cols, 0), (board.cols, board.rows), (0, board.rows)]
        drawing.polygons([frame], "none", INK, _FRAME_WIDTH)
    if "reason" in answer:
        fill = RULED if swatches.is_grey else _BLAMED_FILL
        for row, col in answer["reason"].get("cells", []):
            drawing.polygon(_outline(board.geometry, (row, col)), fill, swatches.mark)
    _draw_paths(drawing, board, answer, swatches)
    _draw_fittings(drawing, board.geometry, _RING_SCALE_IN_PRINT if swatches.is_printed else 1)
    _draw_ends(drawing, board, swatches)
    if "drawn" in answer:
        _draw_wrong(drawing, board, answer)
    return drawing
