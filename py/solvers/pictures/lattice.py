"""The lattices that a picture's edges repeat on.

Autocorrelation proposes a *pitch*, the size of a cell. The Fourier series of the edges at that
pitch then gives it to a fraction of a pixel, and places the lines on its axis of symmetry. That
suits ruled lines, gaps between tiles, plain changes of colour and rows of discs alike.

Both are Fourier transforms of each band of rows, so the cost is O(pixels × log width).

>>> edges = np.zeros((4, 200))
>>> edges[:, 5::20] = 1
>>> pitch, line = fit_lines(edges, rough=19.6)
>>> round(pitch), int(line)
(20, 5)
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, product
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.pictures.arrays import WITHIN_A_PIXEL, Floats, Numbers, index
from solvers.pictures.frame import MIN_SIDE, Frame

# In pixels.
MIN_PITCH = 6
# Edges are taken from one row in so many.
BAND = 3
# A tight crop may take this share off the outer cells.
OVERHANG = 0.2
# How far a side that a person has set is moved, in cells.
_PULL = 0.42
# In cells: a lattice is symmetric about its lines, and about its cells' middles.
_BOTH_AXES = np.array([0, 0.5])
# In pixels: the least pitch at which a ruled cell can be read.
_LEAST_RULED = 10
# In levels: a smaller change is no edge.
_NOISE = 3

# Every multiple of the pitch repeats too, so a shift is weighted by this power of its length.
_SHORT_FIRST = -0.3
# A shift counts so much more for what repeats at it both across and down.
_BOTH_WAYS = 4
# The peaks of repetition that are looked at for lines, and their least share of the highest.
_LINE_PEAKS = 6
_LEAST_PEAK = 0.25
# In pixels: how far a peak may lie from the pitch that it stands for.
_PEAK_ERROR = 0.6
# How many pitches are tried: of lines or along one axis, of edges, and of each further kind.
_FEW = 3
_PROPOSALS = 5
_EXTRAS = 2
# The best peaks may be these multiples of the pitch.
_MULTIPLES = 2, 3, 4
# Some boards are stretched to fill the screen: the least and most width of a cell to its height.
_NARROWEST, _WIDEST = 0.6, 1.67

# A rough pitch is refined by this share, or by so many pixels if that is more.
_PLAY = 0.015
_LEAST_PLAY = 0.8
_PITCHES_TRIED = 401
_PLACES_TRIED = 200
_SPECTRUM = 1 << 14
# The harmonics that are used have waves of about so many pixels or more.
_SHORTEST_WAVE = 3
_FEWEST_HARMONICS, _MOST_HARMONICS = 2, 16
# The weight of an edge that has no like edge one cell away.
_LONE_EDGE = 0.2
# Lines have this share of the edges that lie so many cells before and after them, together.
_STANDING_OUT = 0.7
_BESIDE = 0.25
# Half of a picture has its own fit if it is so many cells wide, has this share of the edges, and
# its lines lie so many cells from the others.
_FEWEST_IN_HALF = 4
_BUSY_HALF = 0.25
_ELSEWHERE = 0.07
# In cells: what is kept round a board when it is fitted again.
_MARGIN = 1 / 8


class Lines(NamedTuple):
    """Evenly spaced lines, in pixels."""

    pitch: float
    # Where one of them lies.
    place: float

    def nearest(self, position: float) -> float:
        return self.place + self.pitch * round((position - self.place) / self.pitch)

    def between(self, start: float, stop: float) -> Floats:
        first = ceil((start - self.place) / self.pitch)
        return np.arange(self.place + first * self.pitch, stop, self.pitch)

    def moved(self, cells: float) -> "Lines":
        return Lines(self.pitch, self.place + cells * self.pitch)

    def cells_from(self, position: float) -> float:
        """To the nearest line."""
        return abs(((position - self.place) / self.pitch + 0.5) % 1 - 0.5)


def _bands(steps: Numbers) -> Floats:
    """The root lets a long faint line outweigh a short bright one."""
    return np.sqrt(np.maximum(steps - _NOISE, 0).astype(np.float32))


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
    is_peak = (values[1:-1] > values[:-2]) & (values[1:-1] >= values[2:])
    places = np.flatnonzero(is_peak) + 1
    return sorted(places[places >= MIN_PITCH].tolist(), key=lambda place: -values[place])


def _is_multiple(peak: int, of: int) -> bool:
    times = round(peak / of)
    return abs(peak - times * of) <= _PEAK_ERROR * times


def _strongest(values: Floats) -> list[int]:
    """The few highest peaks at which a ruled cell could be read, but no multiple of a higher."""
    peaks = [peak for peak in _peaks(values) if peak >= _LEAST_RULED][:_LINE_PEAKS]
    peaks = [peak for peak in peaks if values[peak] > _LEAST_PEAK * values[peaks[0]]]
    multiples = {lower for higher, lower in combinations(peaks, 2) if _is_multiple(lower, higher)}
    return [peak for peak in peaks if peak not in multiples][:_FEW]


def _repeating_profile(bands: Floats, shift: int) -> Floats:
    """Edges with a like edge one cell away count most, which leaves out most text and icons."""
    shared = np.minimum(bands[:, shift:], bands[:, :-shift])
    repeated = np.zeros_like(bands)
    repeated[:, shift:] = shared
    np.maximum(repeated[:, :-shift], shared, out=repeated[:, :-shift])
    profile = repeated.sum(axis=0) + _LONE_EDGE * bands.sum(axis=0)
    return np.asarray(profile - profile.mean())


def _loudest_pitch(profile: Floats, pitches: Floats, harmonics: int) -> float:
    power = np.abs(np.fft.rfft(profile, _SPECTRUM)) ** 2
    bins = _SPECTRUM * np.arange(1, harmonics + 1) / pitches[:, None]
    below = np.minimum(bins.astype(np.intp), len(power) - 2)
    heard = power[below] + (power[below + 1] - power[below]) * (bins - below)
    return float(pitches[heard.sum(axis=1).argmax()])


def _busier_axis(profile: Floats, pitch: float, harmonics: int) -> float:
    """Of the two axes of symmetry, the other runs through the cells' middles, with fewer edges."""

    def waves(places: Floats) -> NDArray[np.complexfloating]:
        """By harmonic and place. Powers are far cheaper than as many exponentials."""
        return np.tile(np.exp(2j * np.pi * places / pitch), (harmonics, 1)).cumprod(axis=0)

    series = (waves(-np.arange(len(profile)) - 0.5) * profile).sum(axis=1)
    places = np.linspace(0, pitch / 2, _PLACES_TRIED, endpoint=False)
    symmetry = (series[:, None] ** 2 * waves(2 * places)).real.sum(axis=0)
    axis = float(places[symmetry.argmax()])
    is_busier = (series[0] * np.exp(2j * np.pi * axis / pitch)).real > 0
    return axis if is_busier else axis + pitch / 2


def fit_lines(bands: Floats, rough: float, play: float = _PLAY) -> Lines:
    """The exact pitch near a rough one, and the position of one line."""
    shift = round(rough)
    profile = _repeating_profile(bands, shift)
    harmonics = min(max(shift // _SHORTEST_WAVE, _FEWEST_HARMONICS), _MOST_HARMONICS)
    pitches = rough + np.linspace(-1, 1, _PITCHES_TRIED) * max(_LEAST_PLAY, play * rough)
    pitch = _loudest_pitch(profile, pitches, harmonics)
    return Lines(pitch, _busier_axis(profile, pitch, harmonics))


def _stands_out(bands: Floats, pitch: float, line: float) -> bool:
    """Whether far more lies on these lines than a quarter of a cell beside them."""
    profile = bands.sum(axis=0)
    places = np.arange(line % pitch, len(profile), pitch)[:, None] + WITHIN_A_PIXEL
    on, before, after = (
        profile[index(places + aside * pitch, len(profile))].max(axis=1).sum()
        for aside in (0, -_BESIDE, _BESIDE)
    )
    return bool(on > _STANDING_OUT * (before + after))


def _local_fits(bands: Floats, rough: float) -> list[Lines]:
    """The fit for the whole picture, and for each half of it whose lines lie elsewhere."""
    size = bands.shape[1]
    half = size // 2
    stretches = [(0, size)]
    if half > _FEWEST_IN_HALF * rough:
        stretches += [(0, half), (half, size)]
    fits: list[Lines] = []
    for start, stop in stretches:
        part = bands[:, start:stop]
        if part.sum() <= _BUSY_HALF * bands.sum():
            continue
        pitch, line = fit_lines(part, rough)
        if not _stands_out(part, pitch, line):
            continue
        middle = start + line + pitch * round(((stop - start) / 2 - line) / pitch)
        if all(fit.cells_from(middle) > _ELSEWHERE for fit in fits):
            fits.append(Lines(pitch, middle))
    return fits


def _span(pitch: float, line: float, size: int) -> tuple[float, float, int]:
    """The first and last line in a picture of this size, and the cells between them."""
    first = ceil(-line / pitch - OVERHANG)
    last = floor((size - line) / pitch + OVERHANG)
    return line + first * pitch, line + last * pitch, last - first


def _snap(
    bands: Floats, start: float, stop: float, cells: int, extent: Sequence[float]
) -> list[tuple[float, float]]:
    """Where a board's two ends may be meant. `extent` is where it lies along the other axis."""
    rough = (stop - start) / cells
    first = max(round(start - _PULL * rough), 0)
    low, high = (max(round(side / BAND), 0) for side in extent)
    bands = bands[low:high, first : max(round(stop + _PULL * rough), 0)]
    if cells < MIN_SIDE or rough < MIN_PITCH or bands.shape[1] < 2 * rough or not bands.any():
        return [(start, stop)]
    pitch, line = fit_lines(bands, rough, 2 * _PULL / cells)
    pitch, line = fit_lines(bands, pitch)
    # The middles may have been taken for the lines.
    spans = []
    for axis in first + line + pitch * _BOTH_AXES:
        new_start = float(Lines(pitch, axis).nearest(start))
        new_stop = new_start + cells * pitch
        if max(abs(new_start - start), abs(new_stop - stop)) <= _PULL * pitch:
            spans.append((new_start, new_stop))
    return spans or [(start, stop)]


def _with_margin(start: float, stop: float, pitch: float) -> slice:
    return slice(max(round(start - _MARGIN * pitch), 0), round(stop + _MARGIN * pitch))


def _refitted(bands: Floats, along: slice, beside: slice, old: Lines) -> Lines:
    """The lines in part of a picture. Of the two axes of symmetry, it keeps that of `old`."""
    pitch, line = fit_lines(bands[beside.start // BAND : beside.stop // BAND, along], old.pitch)
    line += along.start
    return Lines(pitch, Lines(pitch / 2, line).nearest(old.place))


class Lattices:
    """Each lattice is a frame over the whole picture."""

    def __init__(self, across: Numbers, down: Numbers) -> None:
        """From the upright edges in each band of rows, and the level ones in each of columns."""
        self._across = _bands(across)
        self.down = _bands(down)
        self._width = across.shape[1]
        self._height = down.shape[1]

    def _over_picture(self, across: Lines, down: Lines) -> Frame:
        left, right, cols = _span(*across, self._width)
        top, bottom, rows = _span(*down, self._height)
        return Frame(left, top, right, bottom, rows, cols)

    @cached_property
    def _repetitions(self) -> tuple[Floats, Floats]:
        lags = int(min(self._width, self._height) / (MIN_SIDE - 2 * OVERHANG))
        weight = np.arange(1, lags + 1) ** _SHORT_FIRST
        return weight * _repetition(self._across, lags), weight * _repetition(self.down, lags)

    @property
    def _square_repetition(self) -> Floats:
        across, down = self._repetitions
        return np.asarray(across + down + _BOTH_WAYS * np.minimum(across, down))

    def heights(self) -> list[int]:
        """The shifts at which level edges repeat best."""
        _, down = self._repetitions
        return [peak for peak in _peaks(down) if peak >= 2 * MIN_PITCH][:_FEW]

    def of_lines(self) -> list[Frame]:
        """For ruled boards. Each half of the picture has its own, as it may hold its own board."""
        found = []
        for pitch in _strongest(self._square_repetition):
            columns = _local_fits(self._across, pitch)
            if columns:
                fits = product(columns, _local_fits(self.down, pitch))
                found += [self._over_picture(*fit) for fit in fits]
        return found

    def _cell_sizes(self) -> list[tuple[int, int]]:
        """Rough widths and heights, likeliest first."""
        peaks = _peaks(self._square_repetition)
        fractions = [best / times for best in peaks[:_EXTRAS] for times in _MULTIPLES]
        divisors = [
            peak
            for peak in peaks[_PROPOSALS:]
            if any(abs(peak - fraction) < 1 for fraction in fractions)
        ]
        squares = [(peak, peak) for peak in peaks[:_PROPOSALS] + divisors[:_EXTRAS]]
        across, down = self._repetitions
        stretched = sorted(
            (width, height)
            for width, height in product(_peaks(across)[:_FEW], _peaks(down)[:_FEW])
            if width != height and _NARROWEST < width / height < _WIDEST
        )
        return squares + stretched[:_EXTRAS]

    def propose(self) -> list[Frame]:
        fits = [
            (fit_lines(self._across, width), fit_lines(self.down, height))
            for width, height in self._cell_sizes()
        ]
        # Letters and holes can make the middles the busier, so the best pitches try both axes.
        fits += [
            (columns.moved(right), rows.moved(down))
            for columns, rows in fits[:_EXTRAS]
            for right, down in ((0.5, 0.5), (0.5, 0), (0, 0.5))
            if columns.pitch >= _LEAST_RULED
        ]
        return [self._over_picture(*fit) for fit in fits]

    def refit(self, board: Frame) -> Frame:
        """The lattice of a board's own edges, without the pull of whatever is around it."""
        width, height = board.pitch
        xs = _with_margin(board.left, board.right, width)
        ys = _with_margin(board.top, board.bottom, height)
        columns = Lines(width, board.left).moved(board.cols // 2)
        rows = Lines(height, board.top).moved(board.rows // 2)
        return self._over_picture(
            _refitted(self._across, xs, ys, columns), _refitted(self.down, ys, xs, rows)
        )

    def snap(self, frame: Frame) -> list[Frame]:
        """A frame that a person has set, pulled to each lattice within reach, likeliest first."""
        across = _snap(self._across, frame.left, frame.right, frame.cols, (frame.top, frame.bottom))
        down = _snap(self.down, frame.top, frame.bottom, frame.rows, (frame.left, frame.right))
        return [
            Frame(left, top, right, bottom, *frame.grid)
            for (left, right), (top, bottom) in product(across, down)
        ]
