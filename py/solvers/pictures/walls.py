"""Lines that are much heavier than the rest of a grid, and so mean something: walls and warps."""

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.frame import Frame


def _heavy(ink: Floats) -> Mask:
    """The upright sides with far more ink than their like. The outline may have its own pen."""
    inner = ink[:, 1:-1][ink[:, 1:-1] > 0]
    usual = np.full(ink.shape[1], np.median(inner) if inner.size else np.inf)
    usual[[0, -1]] = np.maximum(quantile(ink[:, [0, -1]], 0.1, 0), usual[0])
    found: Mask = ink > 2.5 * usual + ALIKE / 2
    return found


def find_walls(pixels: Pixels, frame: Frame) -> Mask:
    """The cells beside such a line."""

    def ink(xs: Floats, ys: Floats) -> Floats:
        """For strips across lines: how far they stray from the colours at their two ends."""
        strip = sample(pixels, xs, ys)
        off = np.minimum(distance(strip, strip[..., :1, :]), distance(strip, strip[..., -1:, :]))
        alike = distance(strip[..., 0, :], strip[..., -1, :]) < 4 * ALIKE
        found: Floats = (off.mean(axis=3) * alike).min(axis=2)
        return found

    (xs, ys), (width, height) = frame.lines, frame.pitch
    along, over = np.array([[0.2], [0.8]]), np.linspace(-0.13, 0.13, 27)
    x, y = xs[:, None, None], ys[:, None, None]
    upright = _heavy(ink(x[None] + over * width, y[:-1, None] + along * height))
    level = _heavy(ink(x[:-1, None] + along * width, y[None] + over * height)).T
    return upright[:, 1:] | upright[:, :-1] | level[1:] | level[:-1]
