"""Matching letters and numbers that are printed alike, without knowing what they say.

Two glyphs are as alike as their blurred inks, each centred on its own weight, are correlated.
Pairing n of them takes O(n²) for each change of partners.

>>> gaps = np.array([[0, 9, 1, 9], [9, 0, 9, 1], [1, 9, 0, 9], [9, 1, 9, 0]]) / 10
>>> match(gaps)[0].tolist()
[2, 3, 0, 1]
"""

import numpy as np

from solvers.pictures.arrays import Floats, Mask, Numbers, Pixels, index

# The samples across a glyph's patch.
_SIDE = 24

# The shares of brightness that red, green and blue make up, as in BT.601.
_LUMA = np.array([0.3, 0.59, 0.11])
# As shares of a patch's radius: where its paper begins, and where ink has faded to nothing.
_PAPER = 0.8
_FADED = 1.05
_FADE_SLOPE = 8
# In levels.
_FAINTEST_INK = 25
# Blurring over about half a pixel, or a sample, takes out most of what rasterising put in.
_BLUR_IN_PIXELS = 0.45
_BLUR_IN_SAMPLES = 0.7
# A glyph is also tried this share of the blur to each side.
_SLIP = 0.6
# Two that are left over are mates only if they are nearly as alike as other mates are: within so
# many times the median gap, and a little more.
_FAR, _FAR_SLACK = 4, 0.02
# Other partners could as well be meant, within so many times the gaps, and a little more.
_RIVAL, _RIVAL_SLACK = 2, 0.002


def _brightness(pixels: Pixels, xs: Floats, ys: Floats) -> Floats:
    """Between pixels too: small print differs more by where it falls than by what it says."""
    height, width = pixels.shape[:2]
    xs, ys = xs - 0.5, ys - 0.5
    total = np.zeros(np.broadcast_shapes(xs.shape, ys.shape))
    for x in (np.floor(xs), np.floor(xs) + 1):
        for y in (np.floor(ys), np.floor(ys) + 1):
            seen = pixels[index(y, height), index(x, width), :3] @ _LUMA
            total += seen * (1 - np.abs(xs - x)) * (1 - np.abs(ys - y))
    return total


def _inks(pixels: Pixels, xs: Floats, ys: Floats, reach: float) -> Floats:
    """How far each point of a round patch about each place is from the patch's own paper."""
    steps = np.linspace(-reach, reach, _SIDE)
    seen = _brightness(pixels, xs[:, None, None] + steps, ys[:, None, None] + steps[:, None])
    radii = np.hypot(steps, steps[:, None]) / reach
    paper = np.median(seen[:, (radii > _PAPER) & (radii < 1)], axis=1)
    fade = np.clip(_FADE_SLOPE * (_FADED - radii), 0, 1)
    return np.asarray(np.abs(seen - paper[:, None, None]) * fade)


def unlikeness(pixels: Pixels, xs: Floats, ys: Floats, reach: float) -> Floats | None:
    """From 0 to 1, between the glyphs within `reach` of these places; None if some have none."""
    inks = _inks(pixels, xs, ys, reach)
    if inks.max(axis=(1, 2)).min() < _FAINTEST_INK:
        return None
    steps = np.linspace(-reach, reach, _SIDE)
    weights = inks**2 / (inks**2).sum(axis=(1, 2), keepdims=True)
    xs = xs + weights.sum(axis=1) @ steps
    ys = ys + weights.sum(axis=2) @ steps
    spread = max(_BLUR_IN_PIXELS, _BLUR_IN_SAMPLES * float(steps[1] - steps[0]))
    blur = np.exp(-(((steps - steps[:, None]) / spread) ** 2) / 2)

    def shapes(right: float, down: float) -> Floats:
        flat = (blur @ _inks(pixels, xs + right, ys + down, reach) @ blur).reshape(len(xs), -1)
        return np.asarray(flat / np.sqrt((flat**2).sum(axis=1, keepdims=True) + 1))

    middle = shapes(0, 0)
    slip = _SLIP * spread
    alike = middle @ middle.T
    for right, down in ((slip, 0), (0, slip)):
        moved = shapes(right, down) @ middle.T
        alike = np.maximum(alike, np.maximum(moved, moved.T))
    return np.asarray(1 - alike)


def _greedy_mates(gaps: Floats) -> Numbers:
    mate = np.arange(len(gaps))
    for position in np.argsort(gaps, axis=None).tolist():
        one, other = divmod(position, len(gaps))
        if one != other and mate[one] == one and mate[other] == other:
            mate[one], mate[other] = other, one
    return mate


def _swap_costs(gaps: Floats, mate: Numbers) -> Floats:
    """For each two glyphs of different pairs: the gaps if they were mates, and their mates too."""
    own = np.arange(len(gaps))
    is_single = mate == own
    costs = gaps + gaps[mate][:, mate]
    costs[own, own] = costs[own, mate] = np.inf
    costs[is_single] = costs[:, is_single] = np.inf
    return np.asarray(costs)


def match(gaps: Floats) -> tuple[Numbers, Mask]:
    """Each glyph's mate, or itself if it has none, and whether that is in doubt.

    The most alike are paired first, and then two pairs change partners while that does better.
    """
    mate = _greedy_mates(gaps)
    while True:
        cost = gaps[np.arange(len(gaps)), mate]
        kept = cost[:, None] + cost
        swapped = _swap_costs(gaps, mate)
        one, other = divmod(int((kept - swapped).argmax()), len(gaps))
        if swapped[one, other] >= kept[one, other]:
            break
        mate[[one, other, mate[one], mate[other]]] = other, one, mate[other], mate[one]
    is_far = cost > _FAR * np.median(cost) + _FAR_SLACK
    has_rival = (swapped < _RIVAL * kept + _RIVAL_SLACK).any(axis=1)
    unsure = has_rival | is_far
    return mate, unsure | unsure[mate]
