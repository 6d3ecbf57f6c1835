"""The cells of a grid or a graph as a drawing, for each rule set to add its own marks to."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.core.documents import Document
from solvers.flood.board import Board
from solvers.flood.graphs.layout import lay_out
from solvers.render.colors import Swatches
from solvers.render.svg import GREY, INK, PAPER, RULED, Drawing, Point

# Half a triangle's side, and its height, as in static/flood/grid.js.
HALF, TALL = 0.75, 1.3


def corners(board: Board, cell: int) -> list[Point]:
    row, col = board.row_and_col(cell)
    if not board.has_triangles:
        return [(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)]
    points = [((col + at) * HALF, (row + (row + col + at + 1) % 2) * TALL) for at in range(3)]
    return [(y, x) for x, y in points] if board.is_transposed else points


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


class Figure:
    """The board in its `colors`, with room below for so many `chips`."""

    def __init__(
        self, board: Board, document: Document, chips: int = 0, colors: Sequence[int] = ()
    ) -> None:
        self.board = board
        self.swatches = Swatches(document, [*board.colors, *document.get("spare_colors", ())])
        grey, self._palette = self.swatches.is_grey, set(board.colors)
        self._rim = INK if grey else "none"
        is_short = all(len(self.swatches.label(it)) < 3 for it in self._palette)
        self._type = 0.55 if grey and is_short and not board.has_triangles else 0.4
        width: float
        height: float
        if board.shape:
            self.centres = [_middle(corners(board, it)) for it in range(len(board.colors))]
            height, width = board.shape
            if board.has_triangles:
                width, height = (width + 1) * HALF, height * TALL
                width, height = (height, width) if board.is_transposed else (width, height)
        else:
            self.centres = [(c + 0.5, r + 0.5) for r, c in board.positions or lay_out(board)]
            width, height = (max(line) + 1.5 for line in zip(*self.centres, strict=True))
        self._height, self._across = height, int(width)
        self.drawing = Drawing(width, height + (0.4 - (-chips // self._across) if chips else 0))
        self._paint(colors or board.colors)

    def _paint(self, colors: Sequence[int]) -> None:
        board, drawing, swatches = self.board, self.drawing, self.swatches
        for a, b in [] if board.shape else board.edges():
            drawing.line(
                [self.centres[a], self.centres[b]], GREY if swatches.is_grey else RULED, 0.06
            )
        for cell, color in enumerate(colors):
            if board.has_triangles:
                drawing.polygon(corners(board, cell), swatches.look(color), swatches.look(color))
            elif board.shape:
                drawing.square(corners(board, cell)[0], swatches.look(color))
            else:
                drawing.disc(self.centres[cell], 0.4, swatches.look(color), self._rim)
            drawing.text(
                self.centres[cell], swatches.label(color)[:3], swatches.ink(color), self._type
            )
        if swatches.is_grey and board.shape:
            drawing.segments(self._borders([it + 1 for it in colors]), INK, 0.05)

    def _borders(self, groups: Sequence[object]) -> Iterator[tuple[Point, Point]]:
        """The sides that are not between two cells of one group. A false group has none."""
        sides: dict[tuple[Point, Point], list[object]] = {}
        for cell, group in enumerate(groups):
            points = corners(self.board, cell)
            for one, other in zip(points, [*points[1:], points[0]], strict=True):
                sides.setdefault((min(one, other), max(one, other)), []).append(group)
        return (side for side, it in sides.items() if any(it) and it[:1] != it[1:])

    def ring(self, cell: int, look: str = INK) -> None:
        # In grey every vertex has a rim, so a ring goes outside it.
        is_outside = self.swatches.is_grey and not self.board.shape
        for radius, ring in [(0.53, look)] if is_outside else [(0.42, look), (0.36, PAPER)]:
            self.drawing.disc(self.centres[cell], radius, "none", ring)

    def outline(self, cells: Iterable[int], look: str = INK) -> None:
        inside = set(cells)
        if self.board.shape:
            sides = self._borders([it in inside for it in range(len(self.centres))])
            self.drawing.segments(sides, look, 0.1)
        for vertex in () if self.board.shape else sorted(inside):
            self.drawing.disc(self.centres[vertex], 0.46, "none", look)

    def tag(self, centre: Point, color: int | None, text: str, rim: str = "") -> None:
        """A disc with some text. Without a colour that the board has, it is white."""
        look, ink, edge = PAPER, INK, INK
        if color is not None and color in self._palette:
            look, ink, edge = self.swatches.look(color), self.swatches.ink(color), self._rim
        self.drawing.disc(centre, 0.42, look, rim or edge)
        self.drawing.text(centre, text, ink, self._type if len(text) < 2 else 0.4)

    def chips(self, colors: Sequence[int], before: Sequence[str] = ()) -> None:
        """In rows below the board, each with its label, and perhaps some text before that."""
        for number, color in enumerate(colors):
            row, col = divmod(number, self._across)
            text = (before[number] if before else "") + self.swatches.label(color)[:3]
            self.tag((col + 0.5, self._height + 0.9 + row), color, text)
