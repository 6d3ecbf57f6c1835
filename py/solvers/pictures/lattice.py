"""The lattices that a picture's edges repeat on.

Autocorrelation proposes a *pitch*, the size of a cell. The Fourier series of the edges at that
pitch then gives it to a fraction of a pixel, and places the lines on its axis of symmetry. That
suits ruled lines, gaps between tiles, plain changes of colour and rows of discs alike.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, product
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from solvers.pictures.arrays import Floats, Numbers, index
from solvers.pictures.frame import MIN_SIDE, Frame

MIN_PITCH = 6
# Edges are taken from one row in so many.
BAND = 3
# A tight crop may take this share off the outer cells.
OVERHANG = 0.2
# How far a side that a person has set is moved, in cells.
_PULL = 0.42
_BOTH_AXES = np.array([0, 0.5])
_LEAST_RULED = 10
_PROPOSALS = 5
_SPECTRUM = 1 << 14


def _bands(steps: Numbers) -> Floats:
    """The root lets a long faint line outweigh a short bright one."""
    return np.sqrt(np.maximum(steps - 3, 0).astype(np.float32))


def _repetition(bands: Floats, lags: int) -> Floats:
    """For each shift, how much better the edges match themselves than at the shifts around it."""
    size = 1 << (bands.shape[1] + 2 * lags).bit_length()
    spectrum = np.fft.rfft(bands[::2] - bands[::2].mean(axis=1, keepdims=True), size)
    match = np.fft.irfft((spectrum.real**2 + spectrum.imag**2).sum(axis=0))[: 2 * lags]
    lag = np.arange(lags)
    reach = np.minimum(np.maximum(lag // 4, 2), lag)
    total = np.concatenate([[0], match.cumsum()])
    around = (total[lag + reach + 1] - total[lag - reach]) / (2 * reach + 1)
    return np.asarray(np.maximum(match[:lags] - around, 0))


def _peaks(values: Floats) -> list[int]:
    """The places of the local maxima, highest first."""
    at = np.flatnonzero((values[1:-1] > values[:-2]) & (values[1:-1] >= values[2:])) + 1
    return sorted(at[at >= MIN_PITCH].tolist(), key=lambda place: -values[place])


def _strongest(values: Floats) -> list[int]:
    """The few highest peaks at which a ruled cell could be read, but no multiple of a higher."""
    peaks = [it for it in _peaks(values) if it >= _LEAST_RULED]
    peaks = [it for it in peaks[:6] if values[it] > 0.25 * values[peaks[0]]]
    ratios = ((a, b, round(b / a)) for a, b in combinations(peaks, 2))
    multiples = {b for a, b, times in ratios if abs(b - times * a) <= 0.6 * times}
    return [it for it in peaks if it not in multiples][:3]


def fit_lines(bands: Floats, rough: float, play: float = 0.015) -> tuple[float, float]:
    """The exact pitch near a rough one, and the position of one line."""
    shift = round(rough)
    # Only edges with a like edge one cell away count, which leaves out most text and icons.
    shared = np.minimum(bands[:, shift:], bands[:, :-shift])
    repeated = np.zeros_like(bands)
    repeated[:, shift:] = shared
    np.maximum(repeated[:, :-shift], shared, out=repeated[:, :-shift])
    profile = repeated.sum(axis=0) + 0.2 * bands.sum(axis=0)
    profile -= profile.mean()

    harmonics = np.arange(1, min(max(shift // 3, 2), 16) + 1)
    pitches = rough + np.linspace(-1, 1, 401) * max(0.8, play * rough)
    power = np.abs(np.fft.rfft(profile, _SPECTRUM)) ** 2
    bins = _SPECTRUM * harmonics / pitches[:, None]
    below = np.minimum(bins.astype(np.intp), len(power) - 2)
    heard = power[below] + (power[below + 1] - power[below]) * (bins - below)
    pitch = float(pitches[heard.sum(axis=1).argmax()])

    def waves(places: Floats) -> NDArray[np.complexfloating]:
        """By harmonic and place. Powers are far cheaper than as many exponentials."""
        return np.tile(np.exp(2j * np.pi * places / pitch), (len(harmonics), 1)).cumprod(axis=0)

    series = (waves(-np.arange(len(profile)) - 0.5) * profile).sum(axis=1)
    places = np.linspace(0, pitch / 2, 200, endpoint=False)
    symmetry = (series[:, None] ** 2 * waves(2 * places)).real.sum(axis=0)
    line = float(places[symmetry.argmax()])
    # The other axis of symmetry runs through the cells' middles, where there are fewer edges.
    is_busier = (series[0] * np.exp(2j * np.pi * line / pitch)).real > 0
    return pitch, line if is_busier else line + pitch / 2


def _stands_out(bands: Floats, pitch: float, line: float) -> bool:
    """Whether far more lies on these lines than a quarter of a cell beside them."""
    profile = bands.sum(axis=0)
    places = np.arange(line % pitch, len(profile), pitch)[:, None] + np.array([-1, 0, 1])
    on, before, after = (
        profile[index(places + at * pitch, len(profile))].max(axis=1).sum()
        for at in (0, -0.25, 0.25)
    )
    return bool(on > 0.7 * (before + after))


def _local_fits(bands: Floats, rough: float) -> list[tuple[float, float]]:
    """The fit for the whole picture, and for each half of it whose lines lie elsewhere."""
    fits: list[tuple[float, float]] = []
    size, half = bands.shape[1], bands.shape[1] // 2
    for start, stop in ((0, size), (0, half), (half, size))[: 3 if half > 4 * rough else 1]:
        part = bands[:, start:stop]
        if part.sum() > 0.25 * bands.sum() and _stands_out(part, *(fit := fit_lines(part, rough))):
            pitch, line = fit
            middle = start + line + pitch * round(((stop - start) / 2 - line) / pitch)
            if all(abs(((middle - at) / step + 0.5) % 1 - 0.5) > 0.07 for step, at in fits):
                fits.append((pitch, middle))
    return fits


def _span(pitch: float, line: float, size: int) -> tuple[float, float, int]:
    first, last = ceil(-line / pitch - OVERHANG), floor((size - line) / pitch + OVERHANG)
    return line + first * pitch, line + last * pitch, last - first


def _snap(
    bands: Floats, start: float, stop: float, cells: int, extent: Sequence[float]
) -> list[tuple[float, float]]:
    rough = (stop - start) / cells
    first = max(round(start - _PULL * rough), 0)
    low, high = (max(round(side / BAND), 0) for side in extent)
    bands = bands[low:high, first : max(round(stop + _PULL * rough), 0)]
    if cells < MIN_SIDE or rough < MIN_PITCH or bands.shape[1] < 2 * rough or not bands.any():
        return [(start, stop)]
    pitch, line = fit_lines(bands, rough, 2 * _PULL / cells)
    pitch, line = fit_lines(bands, pitch)
    # The middles may have been taken for the lines.
    starts = (at + pitch * round((start - at) / pitch) for at in first + line + pitch * _BOTH_AXES)
    spans = [(float(at), float(at + cells * pitch)) for at in starts]
    near = [it for it in spans if max(abs(it[0] - start), abs(it[1] - stop)) <= _PULL * pitch]
    return near or [(start, stop)]


class Lattices:
    """Each lattice is a frame over the whole picture."""

    def __init__(self, across: Numbers, down: Numbers) -> None:
        """From the upright edges in each band of rows, and the level ones in each of columns."""
        self._across, self.down = _bands(across), _bands(down)
        self._height, self._width = down.shape[1], across.shape[1]

    def _over_picture(self, across: tuple[float, float], down: tuple[float, float]) -> Frame:
        left, right, cols = _span(*across, self._width)
        top, bottom, rows = _span(*down, self._height)
        return Frame(left, top, right, bottom, rows, cols)

    @cached_property
    def _repetitions(self) -> tuple[Floats, Floats]:
        lags = int(min(self._width, self._height) / (MIN_SIDE - 2 * OVERHANG))
        # Every multiple of the pitch repeats too, so a short shift is preferred.
        weight = np.arange(1, lags + 1) ** -0.3
        return weight * _repetition(self._across, lags), weight * _repetition(self.down, lags)

    def heights(self) -> list[int]:
        """The shifts at which level edges repeat best."""
        return [it for it in _peaks(self._repetitions[1]) if it >= 2 * MIN_PITCH][:3]

    def of_lines(self) -> list[Frame]:
        """For ruled boards. Each half of the picture has its own, as it may hold its own board."""
        across, down = self._repetitions
        found = []
        for pitch in _strongest(across + down + 4 * np.minimum(across, down)):
            if columns := _local_fits(self._across, pitch):
                fits = product(columns, _local_fits(self.down, pitch))
                found += [self._over_picture(*fit) for fit in fits]
        return found

    def propose(self) -> list[Frame]:
        across, down = self._repetitions
        peaks = _peaks(across + down + 4 * np.minimum(across, down))
        fractions = [best / n for best in peaks[:2] for n in (2, 3, 4)]
        divisors = [it for it in peaks[_PROPOSALS:] if any(abs(it - at) < 1 for at in fractions)]
        sizes = [(peak, peak) for peak in peaks[:_PROPOSALS] + divisors[:2]]
        # Some boards are stretched to fill the screen.
        pairs = product(_peaks(across)[:3], _peaks(down)[:3])
        sizes += sorted((x, y) for x, y in pairs if x != y and 0.6 < x / y < 1.67)[:2]
        fits = [(fit_lines(self._across, x), fit_lines(self.down, y)) for x, y in sizes]
        # Letters and holes can make the middles the busier, so the best pitches try both axes.
        fits += [
            ((width, x + dx * width), (height, y + dy * height))
            for (width, x), (height, y) in fits[:2]
            for dx, dy in ((0.5, 0.5), (0.5, 0), (0, 0.5))
            if width >= _LEAST_RULED
        ]
        return [self._over_picture(*fit) for fit in fits]

    def refit(self, board: Frame) -> Frame:
        """The lattice of a board's own edges, without the pull of whatever is around it."""
        width, height = board.pitch
        xs = slice(max(round(board.left - width / 8), 0), round(board.right + width / 8))
        ys = slice(max(round(board.top - height / 8), 0), round(board.bottom + height / 8))
        width, x = fit_lines(self._across[ys.start // BAND : ys.stop // BAND, xs], width)
        height, y = fit_lines(self.down[xs.start // BAND : xs.stop // BAND, ys], height)
        x, y = x + xs.start, y + ys.start
        # Of the two axes of symmetry, take the one that the board already has.
        x += width / 2 * round(((board.left + board.pitch[0] * (board.cols // 2)) - x) / width * 2)
        y += height / 2 * round(((board.top + board.pitch[1] * (board.rows // 2)) - y) / height * 2)
        return self._over_picture((width, x), (height, y))

    def snap(self, frame: Frame) -> list[Frame]:
        """A frame that a person has set, pulled to each lattice within reach, likeliest first."""
        across = _snap(self._across, frame.left, frame.right, frame.cols, frame[1:4:2])
        down = _snap(self.down, frame.top, frame.bottom, frame.rows, frame[0:3:2])
        return [Frame(x[0], y[0], x[1], y[1], *frame[4:]) for x, y in product(across, down)]
