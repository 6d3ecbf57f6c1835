"""Lattices of hexagons, from their level sides.

Those of one column repeat at the height of a cell, and the next column's lie half way between.

So what lies on one column's lines rises and falls as a wave across the picture, and the length of
that wave gives the step between columns. Each length that is tried takes one pass over the bands.

>>> bands = np.zeros((280, 300))
>>> is_odd_column = np.arange(280) * BAND // 52 % 2 == 1
>>> bands[~is_odd_column, 10::60] = bands[is_odd_column, 40::60] = 1
>>> [round(side) for side in hexagon_lattice(bands, rough=60).pitch]
[60, 60]
"""

from math import ceil, floor

import numpy as np

from solvers.pictures.arrays import WITHIN_A_PIXEL, Floats, index
from solvers.pictures.frame import COLUMN_STEP, Frame
from solvers.pictures.lattice import BAND, fit_lines

# The steps between columns that are tried, against that of regular hexagons.
_STRETCHES = np.linspace(0.96, 1.04, 41)
# The share of the alternation that one wave must explain.
_LEAST_EXPLAINED = 0.5


def _alternation(bands: Floats, pitch: float, line: float) -> Floats:
    """Along the picture: how much more lies on these lines than half way between them."""
    size = bands.shape[1]
    heights = np.arange(line % pitch, size, pitch)[:, None] + WITHIN_A_PIXEL
    on = bands[:, index(heights, size)].max(axis=2)
    between = bands[:, index(heights + pitch / 2, size)].max(axis=2)
    return np.asarray((on - between).sum(axis=1))


def hexagon_lattice(bands: Floats, rough: float) -> Frame | None:
    """A frame over the whole picture, from its level lines, if they alternate as hexagons' do."""
    pitch, line = fit_lines(bands, rough)
    xs = (np.arange(len(bands)) + 0.5) * BAND
    steps = COLUMN_STEP * pitch * _STRETCHES
    waves = np.exp(-1j * np.pi * xs / steps[:, None])
    # The lines' axes of symmetry are a quarter of a cell apart.
    signals = {axis: _alternation(bands, pitch, axis) for axis in (line, line + pitch / 4)}
    line = max(signals, key=lambda axis: np.abs(waves @ signals[axis]).max())
    signal = signals[line]
    heard = waves @ signal
    best = int(np.abs(heard).argmax())
    if np.abs(heard[best]) <= _LEAST_EXPLAINED * np.abs(signal).sum():
        return None
    step = float(steps[best])
    # The wave's crests are the middles of the even columns. The first lies left of the picture.
    crest = -float(np.angle(heard[best])) / np.pi * step
    middle = crest % (2 * step) - 2 * step
    top = line % pitch - pitch
    rows = floor((bands.shape[1] - top) / pitch)
    cols = ceil((len(bands) * BAND - middle) / step)
    left = middle - step * 2 / 3
    right = middle + step * (cols - 1 / 3)
    return Frame(left, top, right, top + pitch * (rows + 0.5), rows, cols, "hex")
