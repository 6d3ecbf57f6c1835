"""A grid or a graph, with its moves in rows below it, as a drawing."""

from collections.abc import Sequence

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.flood.draw import Figure
from solvers.flood.fixed.rules import replay
from solvers.flood.paper import PaperFigure
from solvers.render.colors import is_printed
from solvers.render.svg import Drawing


def _for_screen(board: Board, document: Document, moves: Sequence[int]) -> Figure:
    figure = Figure(board, document, len(moves))
    figure.ring(board.start)
    figure.chips(moves)
    return figure


def _for_paper(board: Board, document: Document, moves: Sequence[int]) -> Figure:
    """A solution shows, in each patch, the move that takes it."""
    figure = PaperFigure(board, document, moves, empty=document.get("par", 0))
    if moves:
        figure.write_numbers(replay(board, moves))
    else:
        figure.write_signs()
    figure.ring(board.start)
    return figure


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    draw_figure = _for_paper if is_printed(document) else _for_screen
    figure = draw_figure(board, document, answer.get("moves", ()))
    if "reason" in answer:
        figure.outline(board.unreached(), figure.swatches.mark)
    return figure.drawing
