"""Random boards that are sure to clear: play cuts on blank buttons, and colour each as it goes.

A board with a difficulty has that grade. Long cuts make an easier board, and short ones a harder.

>>> GENERATOR.make(Random(1), Recipe(size=(1, 2), colors=1))["grid"]
[[1, 1]]
"""

from random import Random

from solvers.buttons.greedy import stretch
from solvers.buttons.model import MAX_COLORS, MAX_GAME_BUTTONS, RULES, Seating
from solvers.core.documents import GRADES, Document
from solvers.core.errors import InputError
from solvers.core.fields import choice, in_rows
from solvers.core.generating import below, pick, shuffled
from solvers.core.grading import USUAL_INTRICACY, board_of_grade
from solvers.core.measures import MEASURES
from solvers.core.plugin import Generator, Recipe, lazy

Sizes = tuple[int, ...]

_TRIES_TO_FILL = 30
# One is drawn for each cut, so short cuts are the commonest.
USUAL_CUT_SIZES = (2, 2, 2, 3, 3, 4)
# From the least intricate board to the most.
_CUT_SIZES = (
    (9,),
    (4, 5, 6),
    (2, 3, 4, 5),
    USUAL_CUT_SIZES,
    (2, 2, 2, 3),
    (2, 2, 2, 2, 2, 3),
    (2,),
)
# Par is quick to prove up to this size. On a larger board a difficulty only sets the cuts' sizes.
GRADED_CELLS = 81
_MIN_CELLS = 2
_USUAL_SIDE: int = MEASURES["buttons"]["daily_side"]
_USUAL_COLORS = 5


def _random_cut(
    chance: Random, blank: Seating, uncut: bytearray, button: int, sizes: Sizes
) -> tuple[int, ...]:
    """A few buttons in a line with this one; or it alone, if it has no partner."""
    lines = [stretch(uncut, *seats[button]) for seats in blank.seats]
    with_partners = [line for line in lines if len(line) > 1]
    lines = with_partners or lines
    line = pick(chance, lines)
    wanted_size = pick(chance, sizes)
    size = min(wanted_size, len(line))
    wanted_start = line.index(button) - below(chance, size)
    start = min(max(wanted_start, 0), len(line) - size)
    return line[start : start + size]


def _plant(chance: Random, blank: Seating, colors: int, sizes: Sizes) -> bytes:
    """A button that is stranded with no partner is left out, which can only make cuts easier."""
    uncut = bytearray(blank.cells)
    cells = bytearray(len(blank.cells))
    # Every colour has a turn before any has a second.
    unused = shuffled(chance, range(1, colors + 1))
    for button in shuffled(chance, blank.buttons):
        if not uncut[button]:
            continue
        cut = _random_cut(chance, blank, uncut, button, sizes)
        if len(cut) >= blank.smallest_cut:
            color = unused.pop() if unused else 1 + below(chance, colors)
            for cell in cut:
                uncut[cell] = 0
                cells[cell] = color
    return bytes(cells)


def full_board(chance: Random, blank: Seating, colors: int, sizes: Sizes) -> bytes:
    """With a button in every cell, if some try leaves none out."""
    for _ in range(_TRIES_TO_FILL):
        cells = _plant(chance, blank, colors, sizes)
        if all(cells):
            break
    return cells


def document_of(cells: bytes, blank: Seating) -> Document:
    return {"puzzle": "buttons", "grid": in_rows(cells, blank.cols), "rules": blank.rules}


def _make(chance: Random, recipe: Recipe) -> Document:
    rows, cols = recipe.sides(_USUAL_SIDE)
    colors = _USUAL_COLORS if recipe.colors is None else recipe.colors
    rules = choice(recipe.rules, "rules", RULES)
    if min(rows, cols) < 1 or not _MIN_CELLS <= rows * cols <= MAX_GAME_BUTTONS:
        raise InputError(f"A random board has from {_MIN_CELLS} to {MAX_GAME_BUTTONS:,} cells.")
    if not 1 <= colors <= MAX_COLORS:
        raise InputError(f"A random board has from 1 to {MAX_COLORS} colours.")
    blank = Seating(b"\1" * (rows * cols), cols, rules)

    def draw(intricacy: float) -> Document:
        sizes = _CUT_SIZES[round(intricacy * (len(_CUT_SIZES) - 1))]
        return document_of(full_board(chance, blank, colors, sizes), blank)

    if recipe.difficulty is None:
        return draw(USUAL_INTRICACY)
    if rows * cols > GRADED_CELLS:
        return draw(GRADES.index(recipe.difficulty) / (len(GRADES) - 1))
    return board_of_grade(recipe.difficulty, draw)


GENERATOR = Generator(_make, difficulties=GRADES, daily=lazy("solvers.buttons.daily:make"))
