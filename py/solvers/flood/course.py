"""What a pack of Flood-It or KAMI boards needs."""

from solvers.core.documents import Json
from solvers.core.plugin import Course, Outline
from solvers.flood.board import Board

_GRAPHS = {"size": "8-30"}


def _usual_fixed(asked: Json) -> Json:
    """Up to the board of the original game."""
    return _GRAPHS if "graph" in asked else {"size": "6-14", "colors": "4-6"}


def _usual_free(asked: Json) -> Json:
    return _GRAPHS if "graph" in asked else {"difficulty": "easy-hard"}


def _outline(board: Board) -> Outline:
    """Without the start: from another corner it would still look like a repeat."""
    return Outline(board.neighbours, board.colors)


FIXED = Course(_usual_fixed, _outline)
FREE = Course(_usual_free, _outline)
