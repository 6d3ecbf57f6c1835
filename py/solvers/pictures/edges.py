"""Where a picture's colour changes, and where it has thin lines."""

from functools import cached_property
from math import ceil, sqrt

import numpy as np

from solvers.pictures.arrays import Numbers, Pixels

# The search works on about this many pixels at most. Colours are read from the whole picture.
_SEARCHED_PIXELS = 1_150_000
# Three rows together: an upright edge adds up, and noise does not.
_ROWS_ADDED = 3
# The parts of brightness that red, green and blue make up.
_RED, _GREEN, _BLUE = 2, 5, 1


def shrink(plane: Numbers, scale: int) -> Numbers:
    height, width = (side // scale * scale for side in plane.shape)
    total = np.zeros((height // scale, width // scale), np.int16)
    for y in range(scale):
        for x in range(scale):
            total += plane[y:height:scale, x:width:scale]
    return total


def _steps(planes: list[Numbers], weight: int) -> Numbers:
    """The change from left to right, in levels of the channel that changes most."""
    found = np.zeros(planes[0].shape, np.int16)
    inner = found[1:-1, 1:-1]
    for plane in planes:
        tall = plane[:-2] + plane[1:-1] + plane[2:]
        np.maximum(inner, np.abs(tall[:, 2:] - tall[:, :-2]), out=inner)
    if len(found) >= _ROWS_ADDED:
        found[0], found[-1] = found[1], found[-2]
    return found // np.int16(_ROWS_ADDED * weight)


class Edges:
    """`down` is transposed, so that whatever works on columns works on rows too."""

    def __init__(self, pixels: Pixels) -> None:
        scale = ceil(sqrt(pixels.shape[0] * pixels.shape[1] / _SEARCHED_PIXELS))
        # The picture's pixels to one of ours.
        self.scale = min(scale, *pixels.shape[:2])
        self._planes = [shrink(pixels[..., channel], self.scale) for channel in range(3)]
        red, green, blue = self._planes
        # JPEG keeps brightness sharp, and smears the colour out of thin lines.
        weighted = _RED * red + _GREEN * green + _BLUE * blue
        self.light = weighted // np.int16((_RED + _GREEN + _BLUE) * self.scale**2)

    @cached_property
    def across(self) -> Numbers:
        return _steps(self._planes, self.scale**2)

    @cached_property
    def down(self) -> Numbers:
        return _steps([np.ascontiguousarray(plane.T) for plane in self._planes], self.scale**2)


def ridges(light: Numbers, band: int) -> Numbers:
    """For each band of so many rows: how far a thin upright line differs from both its sides."""
    rows = len(light) // band * band
    tall = sum(light[at:rows:band] for at in range(1, band)) + light[:rows:band]
    left = tall[:, 2:-2] - tall[:, :-4]
    right = tall[:, 2:-2] - tall[:, 4:]
    found = np.zeros(tall.shape, np.int16)
    lighter = np.minimum(left, right)
    darker = -np.maximum(left, right)
    found[:, 2:-2] = np.maximum(lighter, darker)
    return found // np.int16(band)
