"""What a pack of Numberlinks needs."""

from solvers.core.documents import Json
from solvers.core.plugin import Course, Outline
from solvers.numberlink.model import Board


def _usual(_asked: Json) -> Json:
    """Up to a size that a finger can still draw on, on a phone."""
    return {"size": "5-11", "difficulty": "easy-hard"}


def _outline(board: Board) -> Outline:
    neighbours = board.graph.neighbours
    return Outline(neighbours, [board.pair_at.get(node) for node in range(len(neighbours))])


COURSE = Course(_usual, _outline)
