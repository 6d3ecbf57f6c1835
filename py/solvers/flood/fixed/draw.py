"""A grid or a graph, with its moves in rows below it, as a drawing."""

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.flood.draw import Figure
from solvers.render.svg import MARK, Drawing

_TASK = (
    "Each move recolours the ringed patch, which joins its neighbours of that colour. "
    "Make all one colour in the fewest moves."
)


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    moves = answer.get("moves", ())
    figure = Figure(board, document, len(moves))
    figure.ring(board.start)
    figure.chips(moves)
    if "reason" in answer:
        figure.outline(board.unreached(), MARK)
    figure.drawing.note = "Call the colours below the board, in reading order." if moves else _TASK
    return figure.drawing
