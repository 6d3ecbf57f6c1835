"""Light that changes smoothly over a board, as under a vignette.

The light is a polynomial in a cell's place, fitted by least squares in time linear in the cells.

>>> brighter_to_the_right = np.tile(np.linspace(90, 110, 5), (5, 1))
>>> within_groups(brighter_to_the_right, np.ones((5, 5), int))[0, [0, -1]].round().tolist()
[-10.0, 10.0]
"""

import numpy as np

from solvers.pictures.arrays import FULL, Floats, Mask, Numbers

# Enough for a lamp off the middle and dark corners, and too little to follow a level's shapes.
_DEGREE = 4
# Holds the light level where no cell says otherwise.
_STIFFNESS = 0.01
# In levels of light, squared: how firmly a paper is held to answer the light as the others do.
_FIRMNESS = 300
# In levels: a channel this bright may have been clipped.
CEILING = 253


def terms(rows: int, cols: int) -> Floats:
    """By row and column, the smooth functions of which any light is a weighted sum."""
    ys, xs = np.meshgrid(np.linspace(-1, 1, rows), np.linspace(-1, 1, cols), indexing="ij")
    powers = [(i, j) for i in range(_DEGREE + 1) for j in range(_DEGREE + 1 - i) if i or j]
    return np.stack([xs**i * ys**j for i, j in powers], axis=-1)


def weights(changes_of_terms: Floats, changes_seen: Floats) -> Floats:
    """The weights of the terms that best explain some changes of brightness."""
    normal = changes_of_terms.T @ changes_of_terms + _STIFFNESS * np.eye(changes_of_terms.shape[1])
    return np.asarray(np.linalg.solve(normal, changes_of_terms.T @ changes_seen))


def within_groups(brightness: Floats, group: Numbers) -> Floats:
    """By row and column, the light that best explains how cells differ within their groups.

    Groups are numbered from 1. A cell of group 0 is not counted.
    """
    everywhere = terms(*group.shape)
    counted = everywhere[group > 0]
    changes = brightness[group > 0].copy()
    numbers = group[group > 0]
    for number in set(numbers.tolist()):
        own = numbers == number
        counted[own] -= counted[own].mean(axis=0)
        changes[own] -= changes[own].mean(axis=0)
    light = everywhere @ weights(counted, changes)
    return np.asarray(light - light.mean(axis=(0, 1)))


def _channel(level: Floats, lamp: Floats, own: Mask) -> Floats:
    """The line through some cells' levels against the light. Those at the ceiling tell nothing."""
    unclipped = own & (level < CEILING)
    counted = unclipped if unclipped.any() else own
    middle = lamp[counted].mean()
    usual = level[counted].mean()
    lit = lamp[counted] - middle
    response = (lit @ (level[counted] - usual) + _FIRMNESS) / (lit @ lit + _FIRMNESS)
    return np.asarray(usual + (lamp - middle) * response)


def looks(color: Floats, lamp: Floats, own: Mask) -> Floats:
    """By row and column, how the paper of some cells would look there.

    Each channel answers the light in its own measure, as a bright one has less room to brighten.
    """
    channels = [_channel(color[..., channel], lamp, own) for channel in range(3)]
    return np.stack(channels, axis=-1).clip(0, FULL)
