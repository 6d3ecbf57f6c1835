"""Filler, told to a player with a pencil."""

from solvers.core.plugin import Rulebook
from solvers.flood.duel.model import Duel
from solvers.flood.rulebook import touching

_EXAMPLE = {
    "puzzle": "flood",
    "rules": "duel",
    "grid": [[1, 2, 3, 2], [4, 4, 3, 4], [4, 1, 4, 3], [1, 3, 4, 1]],
    "starts": [[3, 0], [0, 3]],
}


def rulebook(duel: Duel) -> Rulebook:
    sentences = [
        "Take more than half of the board, or else keep your rival from it.",
        *touching(duel.board),
        "Two players own the patches with heavy outlines. Yours has the ring, and you go first.",
        "In turn, call any colour but the two that you and your rival have now: your patch turns "
        "that colour, and takes the free patches of it that it touches.",
        "Find your best first call, and note it in the box.",
    ]
    return Rulebook("Filler", sentences, "In a solution, the box holds a best call.", _EXAMPLE)
