"""The kinds of array that the picture reader passes around, and small steps on them.

Positions are in pixels from the top left corner, so pixel 0 runs from 0.0 to 1.0.
"""

from typing import cast

import numpy as np
from numpy.typing import NDArray

# Rows, columns, then red, green and blue; a fourth channel is ignored.
Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating]
Numbers = NDArray[np.integer]
Mask = NDArray[np.bool_]

# The highest level of a channel.
FULL = 255
# Colours closer than this, in levels, look the same to a player.
ALIKE = 12.0
# For `quantile`.
MEDIAN = 0.5
# A line of the picture, and the pixel on either side of it.
WITHIN_A_PIXEL = np.array([-1, 0, 1])


def index(positions: Floats, size: int) -> Numbers:
    """The pixels at these positions, or the nearest in the picture."""
    return np.clip(positions, 0, size - 1).astype(np.intp)


def sample(pixels: Pixels, xs: Floats, ys: Floats) -> Floats:
    """The colours at these points, along a new last axis."""
    height, width, channels = pixels.shape
    at = index(ys, height) * width + index(xs, width)
    found: Pixels = pixels.reshape(-1, channels).take(at, axis=0)
    return found[..., :3].astype(np.float32)


def distance(colors: Floats, others: Floats) -> Floats:
    """How far apart colours are, in levels: 255 from black to red."""
    gap = colors - others
    return np.asarray(np.sqrt(gap[..., 0] ** 2 + gap[..., 1] ** 2 + gap[..., 2] ** 2))


def quantile(values: Floats, share: float, axis: int = -1) -> Floats:
    """Without interpolation, which makes numpy's own several times slower.

    >>> float(quantile(np.array([9.0, 1.0, 4.0]), MEDIAN))
    4.0
    """
    rank = round(share * (values.shape[axis] - 1))
    return np.asarray(np.sort(values, axis).take(rank, axis))


def nth_largest(values: Floats, rank: int) -> Floats:
    """The largest is the first. If there are too few, the least."""
    return cast(Floats, np.sort(values, None)[-min(values.size, rank)])
