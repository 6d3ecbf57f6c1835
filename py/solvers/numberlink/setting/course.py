"""What a pack of Numberlinks needs."""

from solvers.core.documents import Json
from solvers.core.plugin import Course, Outline
from solvers.numberlink.model import Board
from solvers.numberlink.setting.styles import BOOK, style_of

_WORK_A_CELL_SQUARED = 4


def _usual(asked: Json) -> Json:
    """Up to a size that a finger can still draw on, on a phone."""
    if style_of(asked) is BOOK:
        # These are slow to steer to a grade, and spread well enough as they come.
        return {"size": "6-11"}
    return {"size": "5-11", "difficulty": "easy-hard"}


def _outline(board: Board) -> Outline:
    neighbours = board.graph.neighbours
    return Outline(neighbours, [board.pair_at.get(node) for node in range(len(neighbours))])


def _work(board: Board, throws: int) -> int:
    """Cutting it into paths, and then grading and proving it."""
    return throws + _WORK_A_CELL_SQUARED * len(board.graph.cells) ** 2


COURSE = Course(_usual, _outline, _work)
