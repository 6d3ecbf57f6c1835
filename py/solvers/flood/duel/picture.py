"""Filler in a picture: 7×8 tiles in its six colours, and a territory in each of two corners.

The app shades its board and makes the mover's territory flash, so colours are told by hue alone.
"""

from colorsys import rgb_to_hsv
from itertools import product

import numpy as np

from solvers.core.documents import Document, Json, Places, Reason
from solvers.pictures.arrays import Floats, Mask, Numbers, sample
from solvers.pictures.guess import Guess, question
from solvers.pictures.view import View

_SIZE = 7, 8
# In the order of the app's buttons: each colour's look, and its hues in degrees. Black has none.
_COLORS = (
    ("#e8465a", range(338, 360)),
    ("#86cf58", range(72, 100)),
    ("#fadf4b", range(42, 65)),
    ("#55a4ee", range(185, 220)),
    ("#6a4ba2", range(250, 278)),
    ("#363636", range(0)),
)
_BLACK = len(_COLORS)
# More cells than this that are unlike Filler's make it another game.
_MOST_ODD = 6
# In cells: the first button's middle, the step to the next, and a reach that only large ones have.
_FIRST_BUTTON, _NEXT_BUTTON, _LARGE = 0.62, 1.353, 0.45
# In levels. A colour has more chroma than _HUED; black has less than _GREY, and flashes.
_HUED, _GREY = 40, 24
_BLACKEST, _BRIGHTEST_BLACK = 35, 150
# In degrees of hue.
_FULL_TURN = 360
_FIT = 0.95


def _number(color: Floats) -> int:
    """Filler's colour, from 1; or 0."""
    chroma = float(np.ptp(color))
    light = float(color.max())
    if chroma < _HUED:
        return _BLACK if chroma < _GREY and _BLACKEST < light < _BRIGHTEST_BLACK else 0
    hue = int(_FULL_TURN * rgb_to_hsv(*color.tolist())[0])
    return next((number for number, (_, hues) in enumerate(_COLORS, 1) if hue in hues), 0)


def _numbers(colors: Floats) -> Numbers:
    numbers = [_number(color) for color in colors.reshape(-1, 3)]
    return np.array(numbers).reshape(colors.shape[:-1])


def _clumped(view: View, grid: Numbers, starts: Places) -> Mask:
    """Free cells with a neighbour of their own colour, which Filler never deals."""
    alike = view.frame.same_beyond(grid)
    patches = view.frame.regions(np.ones(_SIZE, bool), alike)
    owned = np.isin(patches, [patches[row, col] for row, col in starts])
    return np.asarray(alike.any(axis=2) & ~owned)


def _offers_a_move(view: View, held: set[int]) -> bool:
    """Whether the six buttons show below the board, with just the two players' colours small.

    They are the user's, who always starts at the bottom left.
    """
    frame = view.frame
    everyone = np.arange(1, _BLACK + 1)
    width, height = frame.pitch
    xs = frame.left + width * (_FIRST_BUTTON + _NEXT_BUTTON * (everyone - 1) + [[0], [_LARGE]])
    # Each button has its colour in its middle, and only a large one has it further out.
    is_large = ~np.isin(everyone, list(held))
    expected = np.array([np.ones_like(is_large), is_large])
    for y in np.arange(frame.bottom + height, view.pixels.shape[0], height / 4):
        seen = _numbers(sample(view.pixels, xs, np.full_like(xs, y)))
        if np.array_equal(seen == everyone, expected):
            return True
    return False


def turn(stated: Json, rows: int, cols: int) -> tuple[Places, tuple[Reason, ...]]:
    """The starts, the mover's first; and the question, unless the mover's corner is stated."""
    if "starts" in stated:
        return stated["starts"], ()
    for row, col in product((0, rows - 1), (0, cols - 1)):
        if stated.get("start") in ([row, col], (row, col)):
            return [[row, col], [rows - 1 - row, cols - 1 - col]], ()
    usual = [[rows - 1, 0], [0, cols - 1]]
    choices = {"Bottom left": {"starts": usual}, "Top right": {"starts": usual[::-1]}}
    options = (
        "To say whose turn it is, "
        f"give --start {rows - 1},0 for the bottom left, or --start 0,{cols - 1} for the top right."
    )
    return usual, (question("Which corner is yours?", choices, options),)


def read_filler(view: View, stated: Json) -> Guess | None:
    if view.frame.size != _SIZE:
        return None
    cells = view.cells
    grid = _numbers(cells.color)
    starts, doubts = turn(stated, *_SIZE)
    odd = (grid == 0) | _clumped(view, grid, starts)
    if odd.sum() > _MOST_ODD or cells.disc.sum() > _MOST_ODD:
        return None
    held = {int(grid[row, col]) for row, col in starts}
    if doubts and "start" not in stated and _offers_a_move(view, held):
        doubts = ()
    fields: Document = {
        "rules": "duel",
        "grid": np.where(grid, grid, _BLACK).tolist(),
        "starts": [*starts],
        "spare_colors": list(range(1, _BLACK + 1)),
        "palette": {str(number): look for number, (look, _) in enumerate(_COLORS, 1)},
    }
    return Guess(_FIT, fields, odd | ~cells.solid | ~cells.plain, doubts, is_whole=True)
