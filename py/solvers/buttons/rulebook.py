"""Buttons & Scissors, told to a player with a pencil."""

from solvers.buttons.model import Board
from solvers.core.plugin import Rulebook
from solvers.core.wording import count

# For each rule set: its title, and what a cut is.
_CUTS = {
    "game": (
        "Buttons & Scissors",
        "A cut is a straight line, across, down or diagonal, through two or more buttons of one "
        "colour.",
    ),
    "orthogonal": (
        "Buttons, straight cuts",
        "A cut is a line across or down, through buttons of one colour. One button will do.",
    ),
    "general": (
        "Buttons, free cuts",
        "A cut is a straight line, across, down or diagonal, through buttons of one colour. "
        "One button will do.",
    ),
}
_WITH_A_DIAGONAL = [[1, 2, 2, 2], [3, 1, 0, 3], [0, 0, 1, 0]]
_WITHOUT = [[1, 1, 2, 1], [3, 0, 2, 3], [0, 0, 2, 0]]


def rulebook(board: Board) -> Rulebook:
    title, cut = _CUTS[board.rules]
    sentences = [
        "Cut every button off the board, in as few cuts as you can.",
        cut,
        "It may cross empty cells, but no button of another colour until that has been cut off, "
        "so the order matters.",
        "Each colour has its own sign.",
        "Draw your cuts, and number them as you go.",
    ]
    grid = _WITHOUT if board.rules == "orthogonal" else _WITH_A_DIAGONAL
    example = {"puzzle": "buttons", "rules": board.rules, "grid": grid}
    limit = "" if board.max_cuts is None else f"At most {count(board.max_cuts, 'cut')}"
    key = "In a solution, each button shows the number of the cut that takes it."
    return Rulebook(title, sentences, key, example, limit)
