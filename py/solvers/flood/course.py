"""What a pack of Flood-It or KAMI boards needs."""

from collections.abc import Sequence

from solvers.core.documents import Document, Json
from solvers.core.plugin import Course, Outline
from solvers.flood.board import Board

_GRAPHS = {"size": "8-30"}
_MOST_VERTICES = 80
_WORK_A_THROW = 60


def _usual_fixed(asked: Json, _grades: Sequence[str]) -> Json:
    """Up to the board of the original game."""
    return _GRAPHS if "graph" in asked else {"size": "6-14", "colors": "4-6"}


def _usual_free(asked: Json, _grades: Sequence[str]) -> Json:
    return _GRAPHS if "graph" in asked else {"difficulty": "easy-expert"}


def _outline(board: Board) -> Outline:
    """Without the start: from another corner it would still look like a repeat."""
    return Outline(board.neighbours, board.colors)


def _work(_level: Document, throws: int) -> int:
    return _WORK_A_THROW * throws


def _is_provable(board: Board) -> bool:
    """The generator gives a grid its par wherever that is quick."""
    return board.par is not None or (not board.shape and len(board.colors) <= _MOST_VERTICES)


FIXED = Course(_usual_fixed, _outline, _work, _is_provable)
FREE = Course(_usual_free, _outline, _work, lambda board: board.par is not None)
