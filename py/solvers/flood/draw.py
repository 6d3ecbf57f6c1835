"""The cells of a grid or a graph as a drawing, for each rule set to add its own marks to."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from solvers.core.documents import Document
from solvers.core.measures import MEASURES
from solvers.flood.board import Board
from solvers.flood.graphs.layout import lay_out
from solvers.render.colors import Swatches
from solvers.render.svg import INK, PAPER, RULED, Drawing, Point

# Half a triangle's side, and its height.
HALF: float = MEASURES["flood"]["triangle_half_side"]
TALL: float = MEASURES["flood"]["triangle_height"]
# Lengths are in cells.
_TYPE = 0.4
VERTEX_RADIUS = 0.4
_TAG_RADIUS = 0.42
_GAP_ABOVE_CHIPS = 0.4


def corners(board: Board, cell: int) -> list[Point]:
    row, col = board.row_and_col(cell)
    if not board.has_triangles:
        return [(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)]
    # From left to right, the corners lie by turns on the row's lower and upper edge.
    points = [(x * HALF, (row + (row + x + 1) % 2) * TALL) for x in range(col, col + 3)]
    return [(y, x) for x, y in points] if board.is_transposed else points


def middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _centres(board: Board) -> list[Point]:
    if board.shape:
        return [middle(corners(board, cell)) for cell in range(len(board.colors))]
    return [(col + 0.5, row + 0.5) for row, col in board.positions or lay_out(board)]


def _width_and_height(board: Board, centres: list[Point]) -> tuple[float, float]:
    if not board.shape:
        return max(x for x, _ in centres) + 1.5, max(y for _, y in centres) + 1.5
    rows, cols = board.shape
    if not board.has_triangles:
        return cols, rows
    along = (cols + 1) * HALF
    across = rows * TALL
    return (across, along) if board.is_transposed else (along, across)


class Figure:
    """The board, with room below for so many `chips`."""

    def __init__(self, board: Board, document: Document, chips: int = 0) -> None:
        self.board = board
        self.swatches = Swatches(document, [*board.colors, *document.get("spare_colors", ())])
        self._palette = set(board.colors)
        self.centres = _centres(board)
        self._width, self._height = _width_and_height(board, self.centres)
        self._across = int(self._width)
        self.drawing = Drawing(self._width, self._height + self._room_below(chips))
        self._paint()

    def _room_below(self, chips: int) -> float:
        return _GAP_ABOVE_CHIPS + ceil(chips / self._across) if chips else 0

    def _paint(self) -> None:
        if not self.board.shape:
            for a, b in self.board.edges():
                self.drawing.line([self.centres[a], self.centres[b]], RULED, 0.06)
        for cell, color in enumerate(self.board.colors):
            self._paint_cell(cell, color)

    def _paint_cell(self, cell: int, color: int) -> None:
        look = self.swatches.look(color)
        centre = self.centres[cell]
        if self.board.has_triangles:
            self.drawing.polygon(corners(self.board, cell), look, look)
        elif self.board.shape:
            self.drawing.square(corners(self.board, cell)[0], look)
        else:
            self.drawing.disc(centre, VERTEX_RADIUS, look)
        self.drawing.text(centre, self.swatches.short_label(color), self.swatches.ink(color), _TYPE)

    def _borders(self, groups: Sequence[int | None]) -> Iterator[tuple[Point, Point]]:
        """The sides round each group of cells. A cell that is in no group has None."""
        groups_at: dict[tuple[Point, Point], list[int | None]] = {}
        for cell, group in enumerate(groups):
            points = corners(self.board, cell)
            for one, other in zip(points, [*points[1:], points[0]], strict=True):
                side = min(one, other), max(one, other)
                groups_at.setdefault(side, []).append(group)
        for side, (group, *others) in groups_at.items():
            beyond = others[0] if others else None
            if group != beyond:
                yield side

    def ring(self, cell: int) -> None:
        centre = self.centres[cell]
        self.drawing.disc(centre, 0.42, "none", INK)
        self.drawing.disc(centre, 0.36, "none", PAPER)

    def outline(self, cells: Iterable[int], look: str = INK) -> None:
        self._trace(cells, look, 0.1)

    def _trace(self, cells: Iterable[int], look: str, width: float) -> None:
        inside = set(cells)
        if self.board.shape:
            groups = [1 if cell in inside else None for cell in range(len(self.centres))]
            self.drawing.segments(self._borders(groups), look, width)
        else:
            for vertex in sorted(inside):
                self.drawing.disc(self.centres[vertex], 0.46, "none", look)

    def tag(self, centre: Point, color: int | None, text: str) -> None:
        """A disc with some text. Without a colour that the board has, it is white."""
        look = PAPER
        ink = edge = INK
        if color is not None and color in self._palette:
            look = self.swatches.look(color)
            ink = self.swatches.ink(color)
            edge = "none"
        self.drawing.disc(centre, _TAG_RADIUS, look, edge)
        self.drawing.text(centre, text, ink, _TYPE)

    def chips(self, colors: Sequence[int], before: Sequence[str] = ()) -> None:
        """In rows below the board, each with its label, and perhaps some text before that."""
        for number, color in enumerate(colors):
            row, col = divmod(number, self._across)
            prefix = before[number] if before else ""
            centre = col + 0.5, self._height + _GAP_ABOVE_CHIPS + row + 0.5
            self.tag(centre, color, prefix + self.swatches.short_label(color))
