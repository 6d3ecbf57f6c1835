"""New levels, as in KAMI, with their par. A level with a difficulty has that grade.

A level is one of the `designs` or, on a board with no room for one, a few `blots`.

>>> board = GENERATOR.make(Random(1), Recipe(size=(1, 3), colors=2))
>>> board["grid"], board["par"]
([[1, 2, 1]], 1)
"""

from functools import partial
from random import Random

from solvers.core.documents import GRADES, Document
from solvers.core.grading import board_of_grade
from solvers.core.plugin import Generator, Recipe
from solvers.flood import model
from solvers.flood.fixed import generator as fixed
from solvers.flood.free.blots import blotted
from solvers.flood.free.designs import palettes
from solvers.flood.free.designs.composing import design

# Those of the least intricate level and of the most, whose par is still quick to prove.
_FEWEST_PATCHES = 4
_MOST_PATCHES = 40
# The colours of a level, unless they are chosen, from the least intricate to the most.
_COLORS = (3, 3, 4, 4, 4, 5, 5)
# A graph's par is quick to prove up to this size.
_PROVABLE_VERTICES = 30
_USUAL_SIDE = 10
_DAILY_COLORS = 4
_DAILY_BLOTS = 22


def _noise(chance: Random, recipe: Recipe, colors: int) -> Document:
    """A board to paint over. Making it also checks the size, the shape and the colours."""
    rows, cols = recipe.sides(_USUAL_SIDE)
    document = fixed.random_board(chance, rows, cols, colors, recipe.options.get("shape"))
    return document | {"rules": "free"}


def _level(chance: Random, recipe: Recipe, intricacy: float) -> Document:
    usual_colors = _COLORS[round(intricacy * (len(_COLORS) - 1))]
    colors = usual_colors if recipe.colors is None else recipe.colors
    patches = max(_FEWEST_PATCHES + round(intricacy * (_MOST_PATCHES - _FEWEST_PATCHES)), colors)
    patches = min(patches, _MOST_PATCHES)
    document = _noise(chance, recipe, colors)
    blank = model.read_cells(document)
    cells = design(chance, blank, colors, patches) or blotted(chance, blank, colors, patches)
    return fixed.repainted(document, cells) | palettes.legend(chance, colors)


def _new_grid(chance: Random, recipe: Recipe) -> Document:
    if recipe.difficulty is None:
        return fixed.with_par(_level(chance, recipe, chance.random()))
    # Anywhere within the grade's own quarter, so that its levels span its scores.
    start = (GRADES.index(recipe.difficulty) + chance.random()) / len(GRADES)
    return board_of_grade(recipe.difficulty, partial(_level, chance, recipe), start)


def _daily(chance: Random, recipe: Recipe) -> Document:
    document = _noise(chance, recipe, _DAILY_COLORS)
    cells = blotted(chance, model.read_cells(document), _DAILY_COLORS, _DAILY_BLOTS)
    return fixed.with_par(fixed.repainted(document, cells))


def _make(chance: Random, recipe: Recipe) -> Document:
    if "graph" not in recipe.options:
        return _new_grid(chance, recipe)
    document = fixed.GENERATOR.make(chance, recipe) | {"rules": "free"}
    is_provable = len(document["colors"]) <= _PROVABLE_VERTICES
    return fixed.with_par(document) if is_provable else document


GENERATOR = Generator(_make, fixed.OPTIONS, difficulties=GRADES, daily=lambda: _daily)
