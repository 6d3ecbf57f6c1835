"""What a pack of Numberlinks needs."""

from collections.abc import Sequence

from solvers.core.documents import Document, Json
from solvers.core.plugin import Course, Outline
from solvers.numberlink.model import Board
from solvers.numberlink.setting.styles import BOOK, style_of

# The sides at which each grade is common. A finger can still draw on 11×11, on a phone.
_SIDES = {"easy": (5, 9), "medium": (6, 11), "hard": (8, 11), "expert": (12, 14)}
_BOOK_SIDES = {"easy": (7, 8), "medium": (7, 11), "hard": (11, 12), "expert": (12, 13)}
# Grading and proving take this much, times the square of the cells. Cutting takes 1 a throw.
_GRADING_WORK = {"easy": 3, "medium": 3, "hard": 5, "expert": 14}


def _usual(asked: Json, grades: Sequence[str]) -> Json:
    is_book = style_of(asked) is BOOK
    if grades:
        sides = _BOOK_SIDES if is_book else _SIDES
        least, _ = sides[grades[0]]
        _, most = sides[grades[-1]]
        return {"size": f"{least}-{most}"}
    if is_book:  # these are slow to steer to a grade, and spread well enough as they come
        return {"size": "7-11"}
    return {"size": "5-11", "difficulty": "easy-hard"}


def _outline(board: Board) -> Outline:
    neighbours = board.graph.neighbours
    return Outline(neighbours, [board.pair_at.get(node) for node in range(len(neighbours))])


def _work(level: Document, throws: int) -> int:
    cells = level["rows"] * level["cols"]
    return throws + _GRADING_WORK[level["grade"]["name"]] * cells**2


COURSE = Course(_usual, _outline, _work)
