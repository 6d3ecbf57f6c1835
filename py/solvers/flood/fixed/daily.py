"""The daily Flood-It. Links and streaks name it by its date alone, so nothing here may change."""

from random import Random

from solvers.core.documents import Document
from solvers.core.measures import MEASURES
from solvers.core.plugin import Recipe
from solvers.flood import model
from solvers.flood.fixed.astar import BitBoard
from solvers.flood.fixed.generator import random_board, with_par
from solvers.flood.fixed.greedy import greedy_moves

_SIDE: int = MEASURES["flood"]["daily_side"]
_COLORS = 6
_BOARDS = 31


def _slack(document: Document) -> int:
    """The greedy game's length less Puchert's bound: how much there may be to gain by thinking."""
    regions = model.from_document(document).regions
    bits = BitBoard(regions)
    return len(greedy_moves(regions)) - bits.estimate(*bits.opening())


def make(chance: Random, _recipe: Recipe) -> Document:
    """Of several random boards, the one of middling slack."""
    boards = [random_board(chance, _SIDE, _SIDE, _COLORS) for _ in range(_BOARDS)]
    boards.sort(key=_slack)
    return with_par(boards[_BOARDS // 2])
