"""What a pack of Buttons & Scissors boards needs."""

from collections.abc import Sequence

from solvers.buttons.generate import GRADED_CELLS
from solvers.buttons.model import Board
from solvers.core.documents import Document, Json
from solvers.core.plugin import Course, Outline

_WORK_A_THROW = 70


def _usual(_asked: Json, _grades: Sequence[str]) -> Json:
    return {"size": "4-7", "colors": "3-5"}


def _beside(board: Board, cell: int) -> list[int]:
    row, col = divmod(cell, board.cols)
    places = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
    return [r * board.cols + c for r, c in places if 0 <= r < board.rows and 0 <= c < board.cols]


def _outline(board: Board) -> Outline:
    neighbours = [_beside(board, cell) for cell in range(len(board.cells))]
    return Outline(neighbours, [color or None for color in board.cells])


def _work(_level: Document, throws: int) -> int:
    return _WORK_A_THROW * throws


COURSE = Course(_usual, _outline, _work, lambda board: len(board.cells) <= GRADED_CELLS)
