"""Lattices of hexagons, from their level sides.

Those of one column repeat at the height of a cell, and the next column's lie half way between.
"""

from math import ceil, floor

import numpy as np

from solvers.pictures.arrays import Floats, index
from solvers.pictures.frame import COLUMN_STEP, Frame
from solvers.pictures.lattice import BAND, fit_lines


def _alternation(bands: Floats, pitch: float, line: float) -> Floats:
    """Along the picture: how much more lies on these lines than half way between them."""
    size = bands.shape[1]
    heights = np.arange(line % pitch, size, pitch)[:, None] + np.array([-1, 0, 1])
    on, between = (bands[:, index(it, size)].max(axis=2) for it in (heights, heights + pitch / 2))
    return np.asarray((on - between).sum(axis=1))


def hexagon_lattice(bands: Floats, rough: float) -> Frame | None:
    """A frame over the whole picture, from its level lines, if they alternate as hexagons' do."""
    pitch, line = fit_lines(bands, rough)
    xs = (np.arange(len(bands)) + 0.5) * BAND
    steps = COLUMN_STEP * pitch * np.linspace(0.96, 1.04, 41)
    waves = np.exp(-1j * np.pi * xs / steps[:, None])
    # The lines' axes of symmetry are a quarter of a cell apart.
    tried = [(it, _alternation(bands, pitch, it)) for it in (line, line + pitch / 4)]
    line, signal = max(tried, key=lambda it: np.abs(waves @ it[1]).max())
    heard = waves @ signal
    best = int(np.abs(heard).argmax())
    if np.abs(heard[best]) <= 0.5 * np.abs(signal).sum():
        return None
    step = float(steps[best])
    middle = -float(np.angle(heard[best])) / np.pi * step % (2 * step) - 2 * step
    top = line % pitch - pitch
    rows, cols = floor((bands.shape[1] - top) / pitch), ceil((len(bands) * BAND - middle) / step)
    left, right = middle - step * 2 / 3, middle + step * (cols - 1 / 3)
    return Frame(left, top, right, top + pitch * (rows + 0.5), rows, cols, "hex")
