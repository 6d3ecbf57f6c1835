"""Random boards that are sure to clear: play cuts on blank buttons, and colour each as it goes.

A board with a difficulty is picked from several by the `trouble` that careless players have.

>>> GENERATOR.make(Random(1), Recipe(size=(1, 2), colors=1))["grid"]
[[1, 1]]
"""

from random import Random

from solvers.buttons import bounds
from solvers.buttons.greedy import cut_greedily, stretch
from solvers.buttons.model import MAX_COLORS, MAX_GAME_BUTTONS, RULES, Seating
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.fields import choice
from solvers.core.generating import below
from solvers.core.measures import MEASURES
from solvers.core.plugin import Generator, Recipe

# Each difficulty's place among so many boards, ranked by `trouble`.
_RANKS = {"easy": 0, "medium": 4, "hard": 8}
_BOARDS = 9
_PLAYERS = 24
_TRIES_TO_FILL = 30
# One is drawn for each cut, so short cuts are the commonest.
_CUT_SIZES = (2, 2, 2, 3, 3, 4)
_MIN_CELLS = 2
# The daily puzzle is a board of the usual size.
_USUAL_SIDE: int = MEASURES["buttons"]["daily_side"]
_USUAL_COLORS = 5


def _random_cut(chance: Random, blank: Seating, uncut: bytearray, button: int) -> tuple[int, ...]:
    """A few buttons in a line with this one; or it alone, if it has no partner."""
    lines = [stretch(uncut, *seats[button]) for seats in blank.seats]
    with_partners = [line for line in lines if len(line) > 1]
    lines = with_partners or lines
    line = lines[below(chance, len(lines))]
    wanted_size = _CUT_SIZES[below(chance, len(_CUT_SIZES))]
    size = min(wanted_size, len(line))
    wanted_start = line.index(button) - below(chance, size)
    start = min(max(wanted_start, 0), len(line) - size)
    return line[start : start + size]


def _plant(chance: Random, blank: Seating, colors: int) -> bytes:
    """A button that is stranded with no partner is left out, which can only make cuts easier."""
    uncut = bytearray(blank.cells)
    cells = bytearray(len(blank.cells))
    # Every colour has a turn before any has a second.
    unused = sorted(range(1, colors + 1), key=lambda _: chance.random())
    for button in sorted(blank.buttons, key=lambda _: chance.random()):
        if not uncut[button]:
            continue
        cut = _random_cut(chance, blank, uncut, button)
        if len(cut) >= blank.smallest_cut:
            color = unused.pop() if unused else 1 + below(chance, colors)
            for cell in cut:
                uncut[cell] = 0
                cells[cell] = color
    return bytes(cells)


def _full_board(chance: Random, blank: Seating, colors: int) -> bytes:
    """With a button in every cell, if some try leaves none out."""
    for _ in range(_TRIES_TO_FILL):
        cells = _plant(chance, blank, colors)
        if all(cells):
            break
    return cells


def trouble(chance: Random, seating: Seating) -> float:
    """How badly players do, on average, who make the longest cut through a random button and line.

    Under game rules, the buttons that they strand; else, their cuts beyond a bound.
    """
    seats = [seat for direction in seating.seats for seat in direction.values()]
    orders = (sorted(seats, key=lambda _: chance.random()) for _ in range(_PLAYERS))
    tries = [cut_greedily(seating, order, UNLIMITED) for order in orders]
    if seating.rules == "game":
        return sum(left for _, left in tries) / _PLAYERS
    if seating.rules == "general":
        apart = bounds.diagonal_apart(seating)
    else:
        apart = bounds.orthogonal_apart(seating.cells, seating.cols)
    return sum(len(cuts) for cuts, _ in tries) / _PLAYERS - len(apart)


def _make(chance: Random, recipe: Recipe) -> Document:
    rows, cols = recipe.sides(_USUAL_SIDE)
    colors = _USUAL_COLORS if recipe.colors is None else recipe.colors
    rules = choice(recipe.rules, "rules", RULES)
    if min(rows, cols) < 1 or not _MIN_CELLS <= rows * cols <= MAX_GAME_BUTTONS:
        raise InputError(f"A random board has from {_MIN_CELLS} to {MAX_GAME_BUTTONS:,} cells.")
    if not 1 <= colors <= MAX_COLORS:
        raise InputError(f"A random board has from 1 to {MAX_COLORS} colours.")
    blank = Seating(b"\1" * (rows * cols), cols, rules)
    if recipe.difficulty is None:
        cells = _full_board(chance, blank, colors)
    else:
        boards = [_full_board(chance, blank, colors) for _ in range(_BOARDS)]
        boards.sort(key=lambda board: trouble(chance, Seating(board, cols, rules)))
        cells = boards[_RANKS[recipe.difficulty]]
    grid = [list(cells[at : at + cols]) for at in range(0, len(cells), cols)]
    return {"puzzle": "buttons", "grid": grid, "rules": rules}


GENERATOR = Generator(_make)
