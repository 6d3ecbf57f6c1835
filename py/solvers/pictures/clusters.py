"""Sorting the colours of cells into the game's few."""

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, Numbers, distance

# A picture with more colours than this is no puzzle, so the rest need no groups of their own.
_MOST_GROUPS = 64
# Cells from which to judge the spread of colours.
_ENOUGH = 500


def palette(colors: Floats, grid: Numbers) -> dict[str, str]:
    """The look of each colour number in the grid, from 1."""
    numbers = range(1, int(grid.max(initial=0)) + 1)
    looks = {it: np.median(colors[grid == it], axis=0).round() for it in numbers}
    return {str(it): "#" + bytes(look.astype(np.uint8)).hex() for it, look in looks.items()}


def in_reading_order(grid: Numbers) -> Numbers:
    """Colours numbered afresh, from 1, as they first occur. 0 stays for an empty cell."""
    _, first, which = np.unique(np.append(0, grid), return_index=True, return_inverse=True)
    return np.asarray(first.argsort().argsort()[which[1:]].reshape(grid.shape))


def place(where: Mask, group: Numbers, doubtful: Mask) -> tuple[Numbers, Mask]:
    """The groups of some cells as a grid of colour numbers."""
    grid, marks = np.zeros(where.shape, np.intp), np.zeros(where.shape, bool)
    grid[where], marks[where] = group + 1, doubtful
    return in_reading_order(grid), marks


def _gaps(colors: Floats) -> Floats:
    gaps = distance(colors[:, None], colors[None])
    np.fill_diagonal(gaps, np.inf)
    return gaps


def _seeds(colors: Floats) -> Numbers:
    """Groups that are certainly one colour each, by farthest-point sampling."""
    group, nearest = np.zeros(len(colors), np.intp), distance(colors, colors[0])
    for number in range(1, _MOST_GROUPS):
        if nearest.max() < ALIKE / 3:
            break
        gap = distance(colors, colors[nearest.argmax()])
        group[gap < nearest] = number
        nearest = np.minimum(nearest, gap)
    return group


def means(colors: Floats, group: Numbers) -> Floats:
    """Each group's colour. Groups are numbered from 0, with none left out."""
    totals = [np.bincount(group, colors[:, channel]) for channel in range(3)]
    return np.asarray(np.stack(totals, axis=1) / np.bincount(group)[:, None])


def cluster(colors: Floats, noise: float) -> tuple[Numbers, Mask]:
    """Each colour's group, and whether that is in doubt.

    The nearest groups merge while the gap between them is one that noise explains: the noise
    within a cell, or the spread of the groups so far.
    """
    seed = _seeds(colors)
    sizes = np.bincount(seed)
    centres, merged_into = means(colors, seed), np.arange(len(sizes))
    some = np.s_[:: len(colors) // _ENOUGH + 1]
    while True:
        gaps = _gaps(centres)
        spread = float(distance(colors[some], centres[merged_into[seed[some]]]).mean())
        explained = ALIKE + min(max(noise, 4 * spread), 2 * ALIKE)
        if gaps.min() > explained:
            break
        kept, merged = sorted(divmod(int(gaps.argmin()), len(gaps)))
        sizes[kept] += sizes[merged]
        centres[kept] += (centres[merged] - centres[kept]) * sizes[merged] / sizes[kept]
        centres, sizes = np.delete(centres, merged, axis=0), np.delete(sizes, merged)
        merged_into[merged_into == merged] = kept
        merged_into[merged_into > merged] -= 1
    group = merged_into[seed]
    off = distance(colors, centres[group])
    others = distance(colors[:, None], centres[None])
    others[np.arange(len(colors)), group] = np.inf
    # A few cells close to a common colour may be that colour, tinted or smudged.
    offshoot = (gaps < 3 * explained) & (sizes[:, None] * 5 <= sizes[None]) & (sizes[:, None] < 4)
    offshoot |= (gaps < 1.5 * explained) & (sizes[:, None] < 6)
    return group, (off > 0.45 * others.min(axis=1)) | offshoot[group].any(axis=1)


def pair_up(colors: Floats, noise: float) -> tuple[Numbers, Mask]:
    """As `cluster`, for colours that should occur twice each, however close the pairs are."""
    if len(colors) < 3:
        return cluster(colors, noise)
    gaps = _gaps(colors)
    mate, (first, second) = gaps.argmin(axis=1), np.sort(gaps, axis=1)[:, :2].T
    own = np.arange(len(colors))
    clear = (first < 3 * ALIKE + noise) & (second > 1.5 * first + ALIKE / 3)
    paired = (mate[mate] == own) & clear & clear[mate]
    group, doubtful = np.minimum(own, mate), ~paired
    if doubtful.any():
        group[~paired] = len(colors) + cluster(colors[~paired], noise)[0]
    return np.unique(group, return_inverse=True)[1], doubtful
