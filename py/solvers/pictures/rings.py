"""Colours on rings around the middles of cells, where letters and holes are outvoted."""

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.frame import Frame

# In cells.
RADII = np.arange(0.03, 0.49, 0.03)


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
    return samples.take(range(0, size, 5), axis) if size > 64 else samples


def main_color(rings: Floats, radius: float) -> tuple[Floats, Floats]:
    """The colour of a piece of this radius, and how far most of its samples are from that."""
    shape = *rings.shape[:-3], -1, 3
    samples = rings[..., between(0.45 * radius, 0.86 * radius), :, :].reshape(shape)
    outer = _thinned(rings[..., between(0.66 * radius, 0.9 * radius), :, :].reshape(shape), -2)
    usual, rim = (quantile(it, 0.5, -2)[..., None, :] for it in (_thinned(samples, -2), outer))
    # A bold letter can outvote the colour, but not at the rim; a shaded rim differs far less.
    meant = np.where(distance(usual, rim)[..., None] < 5 * ALIKE, usual, rim)
    off = distance(samples, meant)
    ranked = np.sort(_thinned(off, -1))
    least, most = (ranked[..., round(it * (ranked.shape[-1] - 1))] for it in (0.2, 0.6))
    most = np.minimum(most, quantile(distance(outer, meant), 0.6))
    near = (off <= np.maximum(most, least)[..., None])[..., None]
    return ((samples * near).sum(axis=-2) / near.sum(axis=-2)).astype(np.float32), most
