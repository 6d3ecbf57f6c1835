"""Matching letters and numbers that are printed alike, without knowing what they say."""

import numpy as np

from solvers.pictures.arrays import Floats, Mask, Numbers, Pixels, index

_SIDE = 24


def _brightness(pixels: Pixels, xs: Floats, ys: Floats) -> Floats:
    """Between pixels too: small print differs more by where it falls than by what it says."""
    height, width = pixels.shape[:2]
    xs, ys = xs - 0.5, ys - 0.5
    total = np.zeros(np.broadcast_shapes(xs.shape, ys.shape))
    for x in (np.floor(xs), np.floor(xs) + 1):
        for y in (np.floor(ys), np.floor(ys) + 1):
            seen = pixels[index(y, height), index(x, width), :3] @ np.array([0.3, 0.59, 0.11])
            total += seen * (1 - np.abs(xs - x)) * (1 - np.abs(ys - y))
    return total


def _inks(pixels: Pixels, xs: Floats, ys: Floats, reach: float) -> Floats:
    """How far each point of a round patch about each place is from the patch's own paper."""
    steps = np.linspace(-reach, reach, _SIDE)
    seen = _brightness(pixels, xs[:, None, None] + steps, ys[:, None, None] + steps[:, None])
    radii = np.hypot(steps, steps[:, None]) / reach
    paper = np.median(seen[:, (radii > 0.8) & (radii < 1)], axis=1)
    return np.asarray(np.abs(seen - paper[:, None, None]) * np.clip(8 * (1.05 - radii), 0, 1))


def unlikeness(pixels: Pixels, xs: Floats, ys: Floats, reach: float) -> Floats | None:
    """From 0 to 1, between the glyphs within `reach` of these places; None if some have none."""
    inks = _inks(pixels, xs, ys, reach)
    if inks.max(axis=(1, 2)).min() < 25:
        return None
    steps = np.linspace(-reach, reach, _SIDE)
    weights = inks**2 / (inks**2).sum(axis=(1, 2), keepdims=True)
    xs, ys = xs + weights.sum(axis=1) @ steps, ys + weights.sum(axis=2) @ steps
    # Blurred over half a pixel, or a sample, which takes out most of what rasterising put in.
    spread = max(0.45, 0.7 * float(steps[1] - steps[0]))
    blur = np.exp(-(((steps - steps[:, None]) / spread) ** 2) / 2)

    def shapes(right: float, down: float) -> Floats:
        flat = (blur @ _inks(pixels, xs + right, ys + down, reach) @ blur).reshape(len(xs), -1)
        return np.asarray(flat / np.sqrt((flat**2).sum(axis=1, keepdims=True) + 1))

    middle, slip = shapes(0, 0), 0.6 * spread
    alike = middle @ middle.T
    for right, down in ((slip, 0), (0, slip)):
        moved = shapes(right, down) @ middle.T
        alike = np.maximum(alike, np.maximum(moved, moved.T))
    return np.asarray(1 - alike)


def match(gaps: Floats) -> tuple[Numbers, Mask]:
    """Each glyph's mate, or itself if it has none, and whether that is in doubt.

    The most alike are paired first, and then two pairs change partners while that does better.
    """
    own = np.arange(len(gaps))
    mate = own.copy()
    for at in np.argsort(gaps, axis=None).tolist():
        a, b = divmod(at, len(gaps))
        if a != b and mate[a] == a and mate[b] == b:
            mate[a], mate[b] = b, a
    while True:
        cost = gaps[own, mate]
        kept, swapped = cost[:, None] + cost, gaps + gaps[mate][:, mate]
        single = mate == own
        swapped[own, own] = swapped[own, mate] = swapped[single] = swapped[:, single] = np.inf
        a, b = divmod(int((kept - swapped).argmax()), len(gaps))
        if swapped[a, b] >= kept[a, b]:
            break
        mate[[a, b, mate[a], mate[b]]] = b, a, mate[b], mate[a]
    # Two that are left over are mates only if they are nearly as alike as other mates are.
    far = cost > 4 * np.median(cost) + 0.02
    unsure = (swapped < 2 * kept + 0.002).any(axis=1) | far
    return mate, unsure | unsure[mate]
