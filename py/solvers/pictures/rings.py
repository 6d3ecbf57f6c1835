"""Colours on rings around the middles of cells, where letters and holes are outvoted."""

import numpy as np

from solvers.pictures.arrays import ALIKE, MEDIAN, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.frame import Frame

# In cells.
RADII = np.arange(0.03, 0.49, 0.03)
# An edge is taken to lie half way between two rings.
HALF_STEP = 0.015

# As shares of a piece's radius: where its colour is taken, and its rim.
_BODY = 0.45, 0.86
_RIM = 0.66, 0.9
# In levels. A bold letter can outvote the colour, but not at the rim. Shade changes a rim far less.
_OUTVOTED = 5 * ALIKE
# The shares of samples, nearest first, that the colour is the mean of: at least, and at most.
_LEAST_KEPT = 0.2
_MOST_KEPT = 0.6
# Of more samples than this, one in so many is sorted.
_MOST_SORTED = 64
_THINNING = 5


def between(inner: float, outer: float) -> slice:
    return slice(*np.searchsorted(RADII, [inner, outer]).tolist())


def sample_rings(pixels: Pixels, frame: Frame, spokes: int, cells: Mask) -> Floats:
    """Colours by cell, radius and direction."""
    turns = np.arange(spokes) * 2 * np.pi / spokes
    offsets = np.outer(RADII, np.cos(turns)).ravel(), np.outer(RADII, np.sin(turns)).ravel()
    return sample(pixels, *frame.points_in(cells, *offsets)).reshape(-1, len(RADII), spokes, 3)


def _thinned(samples: Floats, axis: int) -> Floats:
    """Enough for a quantile, from all directions: sorting is what is slowest in a browser."""
    size = samples.shape[axis]
    return samples.take(range(0, size, _THINNING), axis) if size > _MOST_SORTED else samples


def _band(rings: Floats, radius: float, shares: tuple[float, float]) -> Floats:
    """All the samples between two shares of a radius."""
    inner, outer = shares
    chosen = rings[..., between(inner * radius, outer * radius), :, :]
    return chosen.reshape(*rings.shape[:-3], -1, 3)


def main_color(rings: Floats, radius: float) -> tuple[Floats, Floats]:
    """The colour of a piece of this radius, and how far most of its samples are from that."""
    body = _band(rings, radius, _BODY)
    rim = _thinned(_band(rings, radius, _RIM), -2)
    body_color = quantile(_thinned(body, -2), MEDIAN, -2)[..., None, :]
    rim_color = quantile(rim, MEDIAN, -2)[..., None, :]
    meant = np.where(distance(body_color, rim_color)[..., None] < _OUTVOTED, body_color, rim_color)

    off = distance(body, meant)
    ranked = np.sort(_thinned(off, -1))
    last = ranked.shape[-1] - 1
    least = ranked[..., round(_LEAST_KEPT * last)]
    most = ranked[..., round(_MOST_KEPT * last)]
    most = np.minimum(most, quantile(distance(rim, meant), _MOST_KEPT))
    is_near = (off <= np.maximum(most, least)[..., None])[..., None]
    color = np.where(is_near, body, 0).sum(axis=-2) / is_near.sum(axis=-2)
    return color.astype(np.float32), most
