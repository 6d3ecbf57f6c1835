"""Sorting the colours of cells into the game's few.

Colours are first split into groups that are surely one colour each (Gonzalez's farthest-point
sampling), and then the nearest groups merge. That takes O(cells × groups + groups³).

>>> reds_and_blue = np.array([[250.0, 0, 0], [0, 0, 250], [244, 3, 0]])
>>> cluster(reds_and_blue, noise=0)[0].tolist()
[0, 1, 0]
"""

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, Numbers, distance

# A picture with more colours than this is no puzzle, so the rest need no groups of their own.
_MOST_GROUPS = 64
# Cells from which to judge the spread of colours.
_ENOUGH = 500

# In levels: colours this close are certainly the same, and the most that noise can explain.
_IDENTICAL = ALIKE / 3
_MOST_NOISE = 2 * ALIKE
# A gap of so many times the groups' mean spread is still noise.
_SPREADS = 4
# A colour is doubted if its own group is further than this share of the way to the next.
_ASTRAY = 0.45
# A few cells close to a common colour may be that colour, tinted or smudged. These are the sizes
# that a tiny and a small group stay under, and how many explained gaps away each is doubted.
_TINY, _TINY_REACH = 4, 3
_SMALL, _SMALL_REACH = 6, 1.5
# A common colour has so many times a tiny group's cells.
_COMMON = 5
# Mates are within so many levels, besides noise, and the next colour is so many times as far.
_MATES = 3 * ALIKE
_RIVAL = 1.5
_PAIR = 2


def _hex(color: Floats) -> str:
    return "#" + bytes(color.round().astype(np.uint8)).hex()


def palette(colors: Floats, grid: Numbers) -> dict[str, str]:
    """The look of each colour number in the grid, from 1."""
    numbers = range(1, int(grid.max(initial=0)) + 1)
    return {str(number): _hex(np.median(colors[grid == number], axis=0)) for number in numbers}


def in_reading_order(grid: Numbers) -> Numbers:
    """Colours numbered afresh, from 1, as they first occur. 0 stays for an empty cell."""
    _, first, which = np.unique(np.append(0, grid), return_index=True, return_inverse=True)
    rank = np.argsort(np.argsort(first))
    return np.asarray(rank[which[1:]].reshape(grid.shape))


def place(where: Mask, group: Numbers, doubtful: Mask) -> tuple[Numbers, Mask]:
    """The groups of some cells as a grid of colour numbers."""
    grid = np.zeros(where.shape, np.intp)
    grid[where] = group + 1
    marks = np.zeros(where.shape, bool)
    marks[where] = doubtful
    return in_reading_order(grid), marks


def _gaps(colors: Floats) -> Floats:
    gaps = distance(colors[:, None], colors[None])
    np.fill_diagonal(gaps, np.inf)
    return gaps


def _seeds(colors: Floats) -> Numbers:
    """Groups that are certainly one colour each, by farthest-point sampling."""
    group = np.zeros(len(colors), np.intp)
    nearest = distance(colors, colors[0])
    for number in range(1, _MOST_GROUPS):
        if nearest.max() < _IDENTICAL:
            break
        gap = distance(colors, colors[nearest.argmax()])
        group[gap < nearest] = number
        nearest = np.minimum(nearest, gap)
    return group


def means(colors: Floats, group: Numbers) -> Floats:
    """Each group's colour. Groups are numbered from 0, with none left out."""
    totals = [np.bincount(group, colors[:, channel]) for channel in range(3)]
    return np.asarray(np.stack(totals, axis=1) / np.bincount(group)[:, None])


def _merged(colors: Floats, noise: float) -> tuple[Numbers, Floats, float]:
    """Each colour's group, each group's colour, and the widest gap that noise explains.

    That is the noise within a cell, or the spread of the groups so far.
    """
    seed = _seeds(colors)
    sizes = np.bincount(seed)
    centres = means(colors, seed)
    merged_into = np.arange(len(sizes))
    some = np.s_[:: len(colors) // _ENOUGH + 1]
    while True:
        gaps = _gaps(centres)
        spread = float(distance(colors[some], centres[merged_into[seed[some]]]).mean())
        explained = ALIKE + min(max(noise, _SPREADS * spread), _MOST_NOISE)
        if gaps.min() > explained:
            return merged_into[seed], centres, explained
        kept, merged = sorted(divmod(int(gaps.argmin()), len(gaps)))
        sizes[kept] += sizes[merged]
        centres[kept] += (centres[merged] - centres[kept]) * sizes[merged] / sizes[kept]
        centres = np.delete(centres, merged, axis=0)
        sizes = np.delete(sizes, merged)
        merged_into[merged_into == merged] = kept
        merged_into[merged_into > merged] -= 1


def _offshoots(centres: Floats, sizes: Numbers, explained: float) -> Mask:
    """The groups that may be a few tinted or smudged cells of another."""
    gaps = _gaps(centres)
    own = sizes[:, None]
    tiny_and_near = (own < _TINY) & (own * _COMMON <= sizes) & (gaps < _TINY_REACH * explained)
    small_and_nearer = (own < _SMALL) & (gaps < _SMALL_REACH * explained)
    return np.asarray((tiny_and_near | small_and_nearer).any(axis=1))


def cluster(colors: Floats, noise: float) -> tuple[Numbers, Mask]:
    """Each colour's group, and whether that is in doubt."""
    group, centres, explained = _merged(colors, noise)
    to_own = distance(colors, centres[group])
    to_others = distance(colors[:, None], centres[None])
    to_others[np.arange(len(colors)), group] = np.inf
    is_astray = to_own > _ASTRAY * to_others.min(axis=1)
    is_offshoot = _offshoots(centres, np.bincount(group, minlength=len(centres)), explained)
    return group, is_astray | is_offshoot[group]


def pair_up(colors: Floats, noise: float) -> tuple[Numbers, Mask]:
    """As `cluster`, for colours that should occur twice each, however close the pairs are."""
    if len(colors) <= _PAIR:
        return cluster(colors, noise)
    gaps = _gaps(colors)
    mate = gaps.argmin(axis=1)
    first, second = np.sort(gaps, axis=1)[:, :2].T
    own = np.arange(len(colors))
    clear = (first < _MATES + noise) & (second > _RIVAL * first + _IDENTICAL)
    paired = (mate[mate] == own) & clear & clear[mate]
    group = np.minimum(own, mate)
    doubtful = ~paired
    if doubtful.any():
        group[doubtful] = len(colors) + cluster(colors[doubtful], noise)[0]
    return np.unique(group, return_inverse=True)[1], doubtful
