"""The daily board. Links and streaks name it by its date alone, so nothing here may change."""

from random import Random

from solvers.buttons.generate import USUAL_CUT_SIZES, document_of, full_board
from solvers.buttons.greedy import cut_greedily
from solvers.buttons.model import Seating
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document
from solvers.core.generating import shuffled
from solvers.core.measures import MEASURES
from solvers.core.plugin import Recipe

_SIDE: int = MEASURES["buttons"]["daily_side"]
_COLORS = 5
_BOARDS = 9
_PLAYERS = 24


def _stranded(chance: Random, cells: bytes) -> int:
    """The buttons left by players who make the longest cut through a random button and line."""
    seating = Seating(cells, _SIDE, "game")
    seats = [seat for direction in seating.seats for seat in direction.values()]
    orders = (shuffled(chance, seats) for _ in range(_PLAYERS))
    tries = (cut_greedily(seating, order, UNLIMITED) for order in orders)
    return sum(left for _, left in tries)


def make(chance: Random, _recipe: Recipe) -> Document:
    """Of several random boards, the one on which a middling number are stranded."""
    blank = Seating(b"\1" * (_SIDE * _SIDE), _SIDE, "game")
    boards = [full_board(chance, blank, _COLORS, USUAL_CUT_SIZES) for _ in range(_BOARDS)]
    boards.sort(key=lambda cells: _stranded(chance, cells))
    return document_of(boards[_BOARDS // 2], blank)
