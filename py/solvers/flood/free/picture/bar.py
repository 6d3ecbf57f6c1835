"""The bar under a KAMI 2 board: buttons, and a swatch of each of the level's papers.

Its height and its buttons differ from phone to phone. A swatch is whatever is wide and plain from
top to bottom, since every button has an icon. Lengths are in widths of the board.
"""

import numpy as np

from solvers.pictures.arrays import MEDIAN, Floats, Numbers, Pixels, distance, quantile, sample

# The chosen swatch has a corner folded down, to less than this depth.
_BELOW_FOLD = 0.075
_LEAST_HEIGHT, _MOST_HEIGHT = 0.12, 0.6
_STEP = 0.005
_NARROWEST_SWATCH, _ALL_SWATCHES = 0.06, 0.5
_FEWEST_SWATCHES = 2
# Swatches are equally wide, give or take a blurred edge. The last is at the right.
_AS_WIDE = 0.75
# The share of a row that is no icon.
_BARE = 0.7
# In levels: the change within one swatch, from step to step, and the least that an icon makes.
_SAME, _ICON = 22, 60
# All rows but one, which may have a fleck.
_NO_FLECK = 0.93
# So many steps in, the first button shows beside its icon, and is darker than this.
_FIRST_BUTTON, _DARK = 2, 80


def _colors(pixels: Pixels, left: float, right: float, top: float) -> Floats:
    """By row and column, points of the bar below the fold."""
    width = right - left
    xs = left + width * np.arange(_STEP, 1, _STEP)
    ys = top + width * np.arange(_BELOW_FOLD, _MOST_HEIGHT, _STEP)
    colors = sample(pixels, xs, ys[ys < len(pixels)][:, None])
    is_bar = quantile(distance(colors, colors[:1]), _BARE) < _SAME
    height = int(np.append(is_bar, False).argmin())
    # The last row may be blurred with what lies below.
    return colors[: max(height - 1, 0)]


def _swatches(colors: Floats, columns: Floats) -> list[Numbers]:
    """The columns of each, if they lie side by side up to the right edge, equally wide."""
    is_plain = quantile(distance(colors, columns), _NO_FLECK, axis=0) < _ICON
    # Two steps apart, so that a blurred change is still one.
    goes_on = is_plain[1:-1] & (distance(columns[2:], columns[:-2]) < _SAME)
    pieces = np.split(np.arange(1, len(columns) - 1), np.flatnonzero(~goes_on))
    runs: list[Numbers] = [run for run in pieces if _STEP * len(run) >= _NARROWEST_SWATCH]
    swatches = [run for run in runs if len(run) > _AS_WIDE * len(runs[-1])]
    if not swatches:
        return []
    # The first may run into the button beside it.
    are_even = all(_AS_WIDE * len(swatch) < len(runs[-1]) for swatch in swatches[1:])
    between = len(columns) - swatches[0][0] - sum(map(len, swatches))
    return swatches if are_even and _STEP * between < _NARROWEST_SWATCH else []


def find_papers(pixels: Pixels, left: float, right: float, top: float) -> Floats | None:
    """The colours of the swatches, if a bar lies here."""
    colors = _colors(pixels, left, right, top)
    if _BELOW_FOLD + _STEP * len(colors) < _LEAST_HEIGHT:
        return None
    columns = quantile(colors, MEDIAN, axis=0)
    swatches = _swatches(colors, columns)
    # A board that has lost a column at either side is given away by its bar.
    if len(swatches) < _FEWEST_SWATCHES or columns[_FIRST_BUTTON].max() > _DARK:
        return None
    if _STEP * (len(columns) - swatches[0][0]) < _ALL_SWATCHES:
        return None
    return np.array([quantile(columns[swatch], MEDIAN, axis=0) for swatch in swatches])
