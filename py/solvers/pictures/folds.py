"""The lattice of a board of folded paper, whose cells show by creases as well as by colour.

Creases run in a few directions. The edges that lie along each are added up across the picture, and
the Fourier series of those sums gives the distance between creases, and their place.

Each direction takes one pass over a small copy of the picture, and one Fourier transform.

>>> pixels = np.full((300, 300, 3), 200, np.uint8)
>>> pixels[::25] = pixels[:, ::25] = 160
>>> [round(creases.pitch) for creases in Folds(Edges(pixels)).lattice((0, 90), widest=30)]
[25, 25]
"""

from functools import cached_property
from math import ceil, cos, radians, sin, sqrt

import numpy as np

from solvers.pictures.arrays import WITHIN_A_PIXEL, Floats, index
from solvers.pictures.edges import Edges, shrink
from solvers.pictures.lattice import Lines

# Enough for creases to show, and quick enough to try on every picture.
_SEARCHED_PIXELS = 300_000
# In levels: a smaller change is noise, and a larger one says no more of where the lattice is.
_FAINTEST, _STRONGEST = 1.0, 25.0
_HARMONICS = np.arange(1, 17)
# In waves a pixel: a crease is a few pixels wide, so finer waves are grain.
_FINEST = 0.3
_NOISE = 2  # times the mean power
_SPECTRUM = 1 << 14
_PITCHES_TRIED = 1200
_PLACES_TRIED = 200
# A board fills a phone's screen, and at least this share of a desktop's, one way or the other.
_LEAST_SHARE = 0.35
_LEAST_PITCH = 14  # pixels
# Real boards have a strength of about 0.2 or more in two directions.
_WEAKEST = 0.1
# A pitch is refined by this share. Screens round their cells, so directions differ a little.
_PLAY = 0.012
# Points along a side, clear of its corners.
_ALONG = np.linspace(0.15, 0.85, 8)
# In pixels from a crease: where the paper beside it is looked at.
_BESIDE = 4.0
# The edge on a side that surely shows.
_PLAIN_TO_SEE = 0.8
# Beside a board, sides that show this well against its own are more of it.
_AS_WELL = 0.6

# A point, or many, as x and y.
Points = tuple[Floats, Floats]


class Direction:
    """The edges whose normal is so many degrees clockwise from the x axis."""

    def __init__(self, folds: "Folds", degrees: float) -> None:
        self._scale = folds.scale
        self._x, self._y = cos(radians(degrees)), sin(radians(degrees))
        across, down = folds.slopes
        square_on = np.abs(across * self._x + down * self._y)
        lengthwise = np.abs(down * self._x - across * self._y)
        # The root lets a long faint crease outweigh a short bright edge.
        self._edges = np.sqrt(np.clip(square_on - lengthwise - _FAINTEST, 0, _STRONGEST))

    @cached_property
    def _profile(self) -> tuple[Floats, Floats]:
        """Distances along the normal, and how much more edge than usual lies at each."""
        height, width = self._edges.shape
        xs, ys = np.arange(1, width + 1), np.arange(1, height + 1)[:, None]
        distances = np.rint(xs * self._x + ys * self._y).astype(np.intp).ravel()
        least = distances.min()
        sums = np.bincount(distances - least, (self._edges - self._edges.mean()).ravel())
        # Taking differences leaves the lines, and drops what changes slowly.
        sharp = 2 * sums[2:-2] - sums[:-4] - sums[4:]
        return (np.arange(len(sharp)) + least + 2) * self._scale, sharp

    @cached_property
    def _power(self) -> Floats:
        profile = self._profile[1]
        whole = len(profile) * np.square(profile).sum() / 2
        spectrum = np.fft.rfft(profile, _SPECTRUM)[: int(_FINEST * _SPECTRUM)]
        power = np.abs(spectrum) ** 2 / max(whole, 1)
        # Twice the pitch has all the same waves, and must not gain by the noise between them.
        return np.asarray(power - _NOISE * power.mean())

    def strengths(self, pitches: Floats) -> Floats:
        """The share of the variation across the picture that lines at each pitch explain."""
        bins = _SPECTRUM * self._scale * _HARMONICS / pitches[:, None]
        heard = np.interp(bins, np.arange(len(self._power)), self._power, right=0)
        return np.asarray(heard.sum(axis=1))

    def creases(self, rough: float) -> Lines:
        """In the picture's pixels along the normal."""
        pitches = rough * np.linspace(1 - _PLAY, 1 + _PLAY, _PLACES_TRIED)
        pitch = float(pitches[self.strengths(pitches).argmax()])
        distances, profile = self._profile
        turns = 2j * np.pi * _HARMONICS[:, None] / pitch
        series = (np.exp(-turns * distances) * profile).sum(axis=1, keepdims=True)
        places = np.linspace(0, pitch, _PLACES_TRIED, endpoint=False)
        heights = (series * np.exp(turns * places)).real.sum(axis=0)
        return Lines(pitch, float(places[heights.argmax()]))

    def shown(self, start: Points, stop: Points) -> Floats:
        """How much more edge lies on each of these sides than beside it, from 0 to 1."""
        xs, ys = (
            (first[..., None] + (last - first)[..., None] * _ALONG) / self._scale - 0.5
            for first, last in zip(start, stop, strict=True)
        )
        xs, ys = np.broadcast_arrays(xs, ys)
        height, width = self._edges.shape

        def strongest(offset: float) -> Floats:
            steps = (offset + WITHIN_A_PIXEL).reshape(-1, *[1] * xs.ndim)
            rows, cols = index(ys + steps * self._y, height), index(xs + steps * self._x, width)
            return np.asarray(self._edges[rows, cols].mean(axis=-1).max(axis=0))

        is_seen = ((xs > 0) & (xs < width) & (ys > 0) & (ys < height)).all(axis=-1)
        excess = strongest(0) - (strongest(-_BESIDE) + strongest(_BESIDE)) / 2
        return np.where(is_seen, np.clip(excess / _PLAIN_TO_SEE, 0, 1), 0)


class Folds:
    """A small copy of a picture, and its edges by direction."""

    def __init__(self, edges: Edges) -> None:
        step = min(ceil(sqrt(edges.light.size / _SEARCHED_PIXELS)), *edges.light.shape)
        # The picture's pixels to one of ours.
        self.scale = edges.scale * step
        light = shrink(edges.light, step).astype(np.float32) / step**2
        falling = light[1:, 1:] - light[:-1, :-1]
        rising = light[:-1, 1:] - light[1:, :-1]
        # At the corners between pixels: the change to the right, and downwards.
        self.slopes = (falling + rising) / 2, (falling - rising) / 2
        self.height, self.width = (side * edges.scale for side in edges.light.shape)
        self._directions: dict[int, Direction] = {}

    def facing(self, degrees: int) -> Direction:
        if degrees not in self._directions:
            self._directions[degrees] = Direction(self, degrees)
        return self._directions[degrees]

    def lattice(self, normals: tuple[int, ...], widest: float) -> list[Lines] | None:
        """For each of these directions, creases at one pitch, up to `widest`; or None."""
        if widest < _LEAST_PITCH * self.scale:
            return None
        pitches = widest * np.geomspace(_LEAST_SHARE, 1, _PITCHES_TRIED)
        directions = [self.facing(degrees) for degrees in normals]
        strengths = np.array([direction.strengths(pitches) for direction in directions])
        best = strengths.clip(0).prod(axis=0).argmax()
        # A level of long slanted stripes may hardly show a third direction.
        if np.sort(strengths[:, best])[-2] < _WEAKEST:
            return None
        return [direction.creases(float(pitches[best])) for direction in directions]


def window_sums(values: Floats, rows: int, cols: int) -> Floats:
    """The sum in each window of this size, by its top left."""
    sums = np.pad(values, ((1, 0), (1, 0))).cumsum(axis=0).cumsum(axis=1)
    return np.asarray(
        sums[rows:, cols:] - sums[:-rows, cols:] - sums[rows:, :-cols] + sums[:-rows, :-cols]
    )


def lies_beyond(shown: Floats, top: int, left: int, rows: int, cols: int) -> bool:
    """Whether sides show along any edge of a window, outside it, much as they do within."""
    down, across = slice(top, top + rows), slice(left, left + cols)
    strips = (
        shown[:top, across][-1:],
        shown[top + rows :, across][:1],
        shown[down, :left][:, -1:],
        shown[down, left + cols :][:, :1],
    )
    within = shown[down, across].mean()
    return any(strip.mean() > _AS_WELL * within for strip in strips if strip.size)
