"""A grid or a graph, with its moves in rows below it, as a drawing."""

from itertools import product

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.flood.graphs.layout import lay_out
from solvers.render.colors import Swatches
from solvers.render.svg import GREY, INK, PAPER, RULED, Drawing

_TASK = (
    "Each move recolours the ringed patch, which joins its neighbours of that colour. "
    "Make all one colour in the fewest moves."
)


def _outline_patches(drawing: Drawing, board: Board, rows: int, cols: int) -> None:
    def color(row: int, col: int) -> int | None:
        return board.colors[row * cols + col] if 0 <= row < rows and 0 <= col < cols else None

    sides = [
        ((col, row), (col + down, row + 1 - down))
        for row, col, down in product(range(rows + 1), range(cols + 1), (0, 1))
        if color(row, col) != color(row - down, col - 1 + down)
    ]
    drawing.segments(sides, INK, 0.05)


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    swatches, moves = Swatches(document, board.colors), answer.get("moves", ())
    if board.shape:
        places = [divmod(cell, board.shape[1]) for cell in range(len(board.colors))]
    else:
        places = [(row, col) for row, col in board.positions or lay_out(board)]
    height, width = (max(line) + 1 + (not board.shape) for line in zip(*places, strict=True))
    centres = [(col + 0.5, row + 0.5) for row, col in places]
    drawing = Drawing(width, height + (0.4 - (-len(moves) // width) if moves else 0))
    grey = swatches.is_grey
    rim = INK if grey else "none"
    size = 0.55 if grey and all(len(swatches.label(it)) < 3 for it in set(board.colors)) else 0.4
    drawing.note = "Call the colours below the board, in reading order." if moves else _TASK

    for a, b in [] if board.shape else board.edges():
        drawing.line([centres[a], centres[b]], GREY if grey else RULED, 0.06)
    for (row, col), centre, color in zip(places, centres, board.colors, strict=True):
        if board.shape:
            drawing.square((col, row), swatches.look(color))
        else:
            drawing.disc(centre, 0.4, swatches.look(color), rim)
        drawing.text(centre, swatches.label(color)[:3], swatches.ink(color), size)
    if grey and board.shape:
        _outline_patches(drawing, board, *board.shape)
    # In grey every vertex has a rim, so the start's ring goes outside it.
    rings = [(0.53, INK)] if grey and not board.shape else [(0.42, INK), (0.36, PAPER)]
    for ring, look in rings:
        drawing.disc(centres[board.start], ring, "none", look)
    for number, color in enumerate(moves):
        centre = (number % width + 0.5, height + 0.9 + number // width)
        drawing.disc(centre, 0.42, swatches.look(color), rim)
        drawing.text(centre, swatches.label(color)[:3], swatches.ink(color), size)
    return drawing
