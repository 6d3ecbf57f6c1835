"""How a new board's paths should look: as in the app, or as in a book of puzzles.

>>> BOOK.short_paths_allowed(Random(1), cells=144, pairs=9)
0
>>> APP.short_paths_allowed(Random(1), cells=144, pairs=12)
2
"""

from random import Random
from typing import NamedTuple

from solvers.core.documents import Json
from solvers.core.fields import choice

# A path of so many cells or fewer is short: it is drawn without a thought.
SHORT = 4
# The fewest cells of a path. With two, its ends would lie side by side.
SHORTEST = 3


class Style(NamedTuple):
    # The most short paths, as a share of all, times the cells that the mean path has to spare.
    shortness: float
    # The least that the paths' steps may be, over the distances between their ends.
    winding: float
    # A new cutting is allowed so many times the work of one that was only shaken.
    allowance: int

    def short_paths_allowed(self, chance: Random, cells: int, pairs: int) -> int:
        """Rounded up or down by lot, so that over many boards the share is met."""
        spare_cells = cells / pairs - SHORTEST
        return int(pairs * self.shortness / spare_cells + chance.random())


# At 12×12 this leaves 11% of the paths short, as in the app's own levels.
APP = Style(shortness=1.5, winding=0, allowance=3)
BOOK = Style(shortness=0, winding=2.8, allowance=8)
STYLES = {"app": APP, "book": BOOK}


def style_of(options: Json) -> Style:
    return STYLES[choice(options.get("style"), "style", tuple(STYLES))]
