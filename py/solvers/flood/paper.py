"""A board for a pencil: patches with borders, signs for colours, and a box for each move."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from math import ceil, dist

from solvers.core.documents import Document
from solvers.flood.board import Board
from solvers.flood.draw import TALL, VERTEX_RADIUS, Figure, corners, middle
from solvers.render.signs import circle, draw_signs
from solvers.render.svg import GREY, INK, PAPER, Point

# Lengths are in cells.
_SIGN_RADIUS = 0.23
_BORDER_WIDTH = 0.06
_BORDER_ROUND_TRIANGLES = 0.1
_FRAME_IN_PENS = 1.6
_EDGE_WIDTH = 0.06
_RING_RADIUS = 0.42
_RING_WIDTH = 0.09
_RING_ROUND_VERTEX = 0.55
_NUMBER_SIZE = 0.62
_OUTLINE_WIDTH = 0.15
_TAP_RADIUS = 0.48
_TAP_TYPE = 0.75
_TAP_TEXT_WIDTH = 1.4
# A board's longer side is about 8 cm, so this many boxes along it leave room for a pencil.
_BOXES_A_SIDE = 12
_SMALLEST_BOX = 0.7
_LARGEST_BOX = 1.6
# As shares of a box.
_GAP_ABOVE_BOXES = 0.45
_BOX_INSET = 0.05
_BOX_PEN = 0.03
_BOX_NUMBER_SIZE = 0.27
_BOX_NUMBER_PLACE = 0.27, 0.22


class PaperFigure(Figure):
    """Below the board is a box for each of the `moves`' colours, or else so many `empty` boxes.

    The cells are left blank, for signs or numbers.
    """

    def __init__(self, board: Board, document: Document, moves: Sequence[int], empty: int) -> None:
        super().__init__(board, document, len(moves) or empty)
        if board.has_triangles:
            self.drawing.cell = TALL
        if moves:
            self._fill_boxes(moves)
        else:
            self._number_boxes(empty)

    def _room_below(self, chips: int) -> float:
        if not chips:
            return 0
        longer = max(self._width, self._height)
        wanted = min(max(longer / _BOXES_A_SIDE, _SMALLEST_BOX), _LARGEST_BOX)
        most_across = max(round(self._width / wanted), 1)
        self._box = self._width / most_across
        rows = ceil(chips / most_across)
        self._across = ceil(chips / rows)
        return self._box * (_GAP_ABOVE_BOXES + rows)

    def _cells_by_color(self) -> dict[int, list[int]]:
        cells_of = defaultdict(list)
        for cell, color in enumerate(self.board.colors):
            cells_of[color].append(cell)
        return cells_of

    def _paint(self) -> None:
        if self.board.shape:
            self._paint_grid()
        else:
            self._paint_graph()

    def _paint_grid(self) -> None:
        board = self.board
        for color, cells in self._cells_by_color().items():
            look = self.swatches.tint(color)
            outlines = (corners(board, cell) for cell in cells)
            self.drawing.polygons(outlines, look, look, _BORDER_WIDTH / 2)
        pen = _BORDER_ROUND_TRIANGLES if board.has_triangles else _BORDER_WIDTH
        self.drawing.segments(self._borders(board.colors), INK, pen)
        self.drawing.segments(self._borders([0] * len(board.colors)), INK, _FRAME_IN_PENS * pen)

    def _paint_graph(self) -> None:
        for a, b in self.board.edges():
            self.drawing.line([self.centres[a], self.centres[b]], GREY, _EDGE_WIDTH)
        for centre, color in zip(self.centres, self.board.colors, strict=True):
            self.drawing.disc(centre, VERTEX_RADIUS, self.swatches.tint(color), INK)

    def _write_signs_in(self, chosen: Container[int]) -> None:
        for color, cells in self._cells_by_color().items():
            centres = [self.centres[cell] for cell in cells if cell in chosen]
            draw_signs(self.drawing, self.swatches, color, centres, _SIGN_RADIUS)

    def write_signs(self) -> None:
        self._write_signs_in(range(len(self.centres)))

    def scatter_signs(self) -> None:
        """In every other cell, which leaves room to write in a large patch; and in every patch."""
        region_of = self.board.regions.region_of
        cells = range(len(self.centres))
        chosen = {cell for cell in cells if sum(self.board.row_and_col(cell)) % 2 == 0}
        signed = {region_of[cell] for cell in chosen}
        chosen.update(cell for cell in self._hearts() if region_of[cell] not in signed)
        self._write_signs_in(chosen)

    def _hearts(self) -> list[int]:
        """For each patch, a cell to write in: the nearest to its middle."""
        regions = self.board.regions
        cells_of: list[list[int]] = [[] for _ in regions.colors]
        for cell, region in enumerate(regions.region_of):
            cells_of[region].append(cell)

        def heart(cells: list[int]) -> int:
            centre = middle([self.centres[cell] for cell in cells])
            return min(cells, key=lambda cell: dist(self.centres[cell], centre))

        return list(map(heart, cells_of))

    def write_numbers(self, numbers: Sequence[int | None]) -> None:
        """Given one for each cell, it writes one in each patch. It leaves out 0."""
        for cell in self._hearts():
            if numbers[cell]:
                self.drawing.text(self.centres[cell], str(numbers[cell]), INK, _NUMBER_SIZE)

    def write_taps(self, tapped: Sequence[int]) -> None:
        """A move's number in its patch, unless the move before was made there too."""
        moves_at = defaultdict(list)
        last = None
        for number, cell in enumerate(tapped, 1):
            region = self.board.regions.region_of[cell]
            if region != last:
                moves_at[region].append(str(number))
            last = region
        hearts = self._hearts()
        for region, numbers in moves_at.items():
            centre = self.centres[hearts[region]]
            text = ",".join(numbers)
            self.drawing.disc(centre, _TAP_RADIUS, INK, PAPER)
            self.drawing.text(centre, text, PAPER, min(_TAP_TYPE, _TAP_TEXT_WIDTH / len(text)))

    def ring(self, cell: int) -> None:
        """Black between white, to stand out among the signs on any ground."""
        radius = _RING_RADIUS if self.board.shape else _RING_ROUND_VERTEX
        ring = [circle(self.centres[cell], radius)]
        self.drawing.polygons(ring, "none", PAPER, 2 * _RING_WIDTH)
        self.drawing.polygons(ring, "none", INK, _RING_WIDTH)

    def outline(self, cells: Iterable[int], look: str = INK) -> None:
        """Every patch has a border already, so this is heavier, and set off by white."""
        inside = list(cells)
        self._trace(inside, PAPER, 2 * _OUTLINE_WIDTH)
        self._trace(inside, look, _OUTLINE_WIDTH)

    def _in_box(self, number: int, across: float, down: float) -> Point:
        """A point of a box, which runs from 0 to 1 each way. The rows of boxes are centred."""
        row, col = divmod(number, self._across)
        left = (self._width - self._across * self._box) / 2
        top = self._height + _GAP_ABOVE_BOXES * self._box
        return left + (col + across) * self._box, top + (row + down) * self._box

    def _draw_box(self, number: int, look: str) -> None:
        near, far = _BOX_INSET, 1 - _BOX_INSET
        square = [(near, near), (far, near), (far, far), (near, far)]
        outline = [self._in_box(number, *corner) for corner in square]
        self.drawing.polygons([outline], look, GREY, _BOX_PEN * self._box)

    def _number_boxes(self, boxes: int) -> None:
        for number in range(boxes):
            self._draw_box(number, PAPER)
            place = self._in_box(number, *_BOX_NUMBER_PLACE)
            self.drawing.text(place, str(number + 1), GREY, _BOX_NUMBER_SIZE * self._box)

    def _fill_boxes(self, colors: Sequence[int]) -> None:
        for number, color in enumerate(colors):
            self._draw_box(number, self.swatches.tint(color))
            centre = self._in_box(number, 0.5, 0.5)
            draw_signs(self.drawing, self.swatches, color, [centre], _SIGN_RADIUS * self._box)
