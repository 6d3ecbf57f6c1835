"""What a pack of Numberlinks needs."""

from solvers.core.documents import Json
from solvers.core.plugin import Course, Outline
from solvers.numberlink.model import Board
from solvers.numberlink.setting.styles import BOOK, style_of


def _usual(asked: Json) -> Json:
    """Up to a size that a finger can still draw on, on a phone."""
    return {"size": "7-11" if style_of(asked) is BOOK else "5-11", "difficulty": "easy-hard"}


def _outline(board: Board) -> Outline:
    neighbours = board.graph.neighbours
    return Outline(neighbours, [board.pair_at.get(node) for node in range(len(neighbours))])


COURSE = Course(_usual, _outline)
