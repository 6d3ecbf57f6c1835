"""The lines that are ruled between cells, square or hexagonal, and the boards that they make.

A side is measured on a profile across it, near both its ends, since a path may hide its middle.
A line is a ridge on that profile, lighter or darker than what lies on *both* sides of it. So tinted
cells, glows and the edges of paths are no lines, and a line's *ink*, the area under the ridge,
tells a wall from the rest at any scale.
"""

from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, index, nth_largest, quantile
from solvers.pictures.edges import Edges
from solvers.pictures.frame import MIN_SIDE, Frame

# From a side's middle along it, and across it, in cells.
_ALONG = {"square": (0.25, 0.4), "hex": (0.2, 0.23)}
_REACH = {"square": 0.14, "hex": 0.12}
# In levels.
_FAINTEST = 2.5
# In pixels: a smaller cell has shorter profiles, and fewer.
_SMALL_CELL = 16

# The share of closed cells under which a frame is not ruled.
_BARE = 0.2
# A side is cropped unless the picture goes on beyond it by so many cells and so many pixels.
_ROOM_IN_CELLS = 0.04
_ROOM_IN_PIXELS = 1.5
# The flanks are this part of a profile, at each end.
_FLANK_PARTS = 5
# In levels: a plain change of colour, and the most of one that adds to a line's ink.
_STEP = 1.5 * ALIKE
_MOST_STEP = 5 * ALIKE
# The quantile of grounds that has no tint.
_UNTINTED = 0.1
# The levels of tint that would halve a line's ink, and the greatest factor that makes up for it.
_HALVING_TINT = 130
_MOST_DIMMED = 1.5
# The quantile of sides that counts as weak.
_WEAK = 0.3
# A well-ruled cell's weak side has this share of the height of that in the sixth best cell.
_WELL_RULED = 0.12
_BEST_RANK = 6
# A line has this share of the height of the well-ruled cells' weak sides.
_LEAST_LINE = 0.3

# In cells: where a stump is looked for, from the cell's middle, and how far beside it the ground.
_STUMP = np.linspace(0.58, 0.9, 12)
_BESIDE_STUMP = 0.15

# A frame is fitted to no fewer sides, no more often, and until it moves by under so many cells.
_FEWEST_FITTED = 12
_MOST_FITS = 3
_SETTLED = 0.03
# In cells from the picture's edge to a cell's middle.
_LEAST_ROOM = 0.28
# A board has at least this share of the cells of the largest.
_LARGE_GROUP = 0.4


class Ruling(NamedTuple):
    """By row, column and side."""

    # In levels times pixels.
    ink: Floats
    lined: Mask
    # A line, a plain change of colour, or the edge of the picture.
    bounded: Mask
    # The sides that the edge of the picture cuts into.
    cropped: Mask
    # How far from each side its line lies, outwards, in pixels.
    offset: Floats

    @property
    def closed(self) -> Mask:
        """The cells that have their sides, but for one that is faint or left open."""
        sides = self.lined.shape[2]
        return np.asarray((self.bounded.sum(axis=2) >= sides - 1) & self.lined.any(axis=2))

    @property
    def is_bare(self) -> bool:
        """Whether too few cells are closed to speak of a ruled board."""
        return bool(self.closed.mean() < _BARE)


def _profiles(edges: Edges, frame: Frame) -> tuple[Floats, Mask]:
    """Brightness by row, column, side, end of it, and pixel across it; and what is cropped."""
    height, width = edges.light.shape
    pitch = min(frame.pitch)
    is_small = pitch < _SMALL_CELL
    least_reach = 2 if is_small else 3
    reach = max(round(_REACH[frame.shape] * pitch), least_reach)
    profiles_per_end = 2 if is_small or frame.shape == "hex" else 4
    along = np.linspace(*_ALONG[frame.shape], profiles_per_end)
    over = 0.5 + np.arange(-reach, reach + 1) / pitch
    across, down = frame.beside_sides(over, np.outer([-1, 1], along).ravel()[:, None])
    xs, ys = frame.points(across.ravel(), down.ravel())
    seen = edges.light.take(index(ys, height) * width + index(xs, width))
    seen = seen.reshape(frame.rows, frame.cols, -1, 2, len(along), len(over))
    xs, ys = frame.points(*frame.beside_sides(0.5 + (_ROOM_IN_CELLS + _ROOM_IN_PIXELS / pitch), 0))
    cropped = (xs < 0) | (xs > width) | (ys < 0) | (ys > height)
    return seen.sum(axis=4, dtype=np.float32) / len(along), cropped


def _ridges(profiles: Floats) -> Floats:
    """How far the middle of each profile rises above the lowest point on both of its flanks."""
    flank = max(profiles.shape[-1] // _FLANK_PARTS, 1)
    ground = np.maximum(profiles[..., :flank].min(axis=4), profiles[..., -flank:].min(axis=4))
    return np.asarray(np.maximum(profiles[..., flank:-flank] - ground[..., None], 0))


def _in_line(ridges: Floats) -> Floats:
    """The height of the ridge that both ends of a side show, within a pixel of the same place."""
    one, other = ridges[..., 0, :], ridges[..., 1, :]
    same = np.minimum(one, other).max(axis=3)
    ahead = np.minimum(one[..., 1:], other[..., :-1]).max(axis=3)
    behind = np.minimum(one[..., :-1], other[..., 1:]).max(axis=3)
    return np.asarray(np.maximum(same, np.maximum(ahead, behind)))


def _ink(ridges: Floats, change: Floats) -> Floats:
    """At a side's weaker end. `change` is how far the grounds on its two sides differ."""
    area = ridges.sum(axis=4)
    width = area / np.maximum(ridges.max(axis=4), 1)
    # Between unlike grounds, half of a line stands on the one that the ridge is not measured from.
    return np.asarray((area + width * np.minimum(change, _MOST_STEP) / 2).min(axis=3))


def _dimming(profiles: Floats) -> Floats:
    """A tint lies over light lines too, and dims them about as much as it lightens the ground."""
    ground = (profiles[..., 0] + profiles[..., -1]).min(axis=3) / 2
    tint = ground - quantile(ground.ravel(), _UNTINTED)
    return np.asarray((1 + tint / _HALVING_TINT).clip(1, _MOST_DIMMED))


def _lined(peak: Floats) -> Mask:
    """A board may cover little of the picture, so lines are judged by those of well-ruled cells."""
    weak_side = quantile(peak, _WEAK)
    best = float(nth_largest(weak_side, _BEST_RANK))
    is_ruled = weak_side >= max(_FAINTEST, _WELL_RULED * best)
    usual = float(quantile(peak[is_ruled].ravel(), _WEAK)) if is_ruled.any() else np.inf
    return peak >= max(_FAINTEST, _LEAST_LINE * usual)


def _offsets(ridges: Floats) -> Floats:
    """How far each side's ridge lies from the middle of its profile."""
    ridge = ridges.sum(axis=3)
    places = np.arange(ridge.shape[3]) - ridge.shape[3] // 2
    return np.asarray((ridge * places).sum(axis=3) / np.maximum(ridge.sum(axis=3), 1))


def measure(edges: Edges, frame: Frame) -> Ruling:
    profiles, cropped = _profiles(edges, frame.scaled(1 / edges.scale))
    light, dark = _ridges(profiles), _ridges(-profiles)
    light_peak, dark_peak = _in_line(light), _in_line(dark)
    is_light = np.sqrt(light_peak).sum() >= np.sqrt(dark_peak).sum()
    ridges = light if is_light else dark
    lined = _lined(light_peak if is_light else dark_peak)

    change = np.abs(profiles[..., 0] - profiles[..., -1])
    ink = _ink(ridges, change)
    if is_light:
        ink *= _dimming(profiles)
    bounded = lined | (change.min(axis=3) > _STEP) | cropped
    return Ruling(np.where(lined, ink, 0), lined, bounded, cropped, _offsets(ridges) * edges.scale)


def stumps(edges: Edges, frame: Frame) -> Mask:
    """By row, column and side: whether the lines at both its ends go on a little way beyond it."""
    frame = frame.scaled(1 / edges.scale)
    height, width = edges.light.shape
    pixel = 1 / min(frame.pitch)
    on_line = [0, -pixel, pixel]
    tracks = np.array([*on_line, -_BESIDE_STUMP, _BESIDE_STUMP])
    across, down = frame.beside_sides(_STUMP, np.outer([-1, 1], 0.5 + tracks)[..., None])
    xs, ys = frame.points(across.ravel(), down.ravel())
    seen = edges.light[index(ys, height), index(xs, width)]
    seen = seen.reshape(*frame.size, -1, 2, len(tracks), len(_STUMP)).mean(axis=-1)
    line = seen[..., : len(on_line)].max(axis=4)
    ground = seen[..., len(on_line) :].max(axis=4)
    return np.asarray((line - ground).min(axis=3) > ALIKE)


def polished(frame: Frame, ruling: Ruling) -> Frame:
    """The frame moved and stretched to where its lines were found, by least squares."""
    seen = ruling.lined & ~ruling.cropped & ruling.closed[..., None]
    if seen.sum() < _FEWEST_FITTED:
        return frame
    normals = frame.beside_sides(1, 0)
    xs, ys = frame.points(*frame.beside_sides(0.5, 0))
    spans = (
        (xs - frame.left) / (frame.right - frame.left),
        (ys - frame.top) / (frame.bottom - frame.top),
    )
    # How far each line moves with the frame's left, top, right and bottom.
    pulls = [normal * (1 - span) for normal, span in zip(normals, spans, strict=True)]
    pulls += [normal * span for normal, span in zip(normals, spans, strict=True)]
    terms = np.stack([np.broadcast_to(pull, seen.shape)[seen] for pull in pulls], axis=1)
    moves = np.linalg.solve(terms.T @ terms + np.eye(4), terms.T @ ruling.offset[seen])
    left, top, right, bottom = (frame.box + moves).tolist()
    return Frame(left, top, right, bottom, *frame.grid)


def _settled(edges: Edges, lattice: Frame, ruling: Ruling) -> tuple[Frame, Ruling]:
    """Where the lattice has drifted off the lines, each fit brings more of them within reach."""
    for _ in range(_MOST_FITS):
        better = polished(lattice, ruling)
        if better.is_about(lattice, _SETTLED * min(lattice.pitch)):
            break
        lattice = better
        ruling = measure(edges, lattice)
    return lattice, ruling


def _sure_cells(edges: Edges, lattice: Frame, ruling: Ruling) -> Mask:
    # Plain changes of colour close many a cell by chance, so lines must do half the work.
    has_lines = (ruling.lined | ruling.cropped).sum(axis=2) >= len(lattice.normals) / 2
    # Where lines are cropped off, there must be most of a cell to show that there is one.
    xs, ys = lattice.points(0, 0)
    height, width = np.multiply(edges.light.shape, edges.scale)
    room = np.minimum(np.minimum(xs, width - xs), np.minimum(ys, height - ys))[..., 0]
    return np.asarray(ruling.closed & has_lines & (room > _LEAST_ROOM * min(lattice.pitch)))


def ruled_boards(edges: Edges, lattice: Frame) -> list[tuple[float, Frame]]:
    """The frame of each large group of closed cells, with the length of its lines."""
    ruling = measure(edges, lattice)
    if ruling.closed.sum() < MIN_SIDE**2:
        return []
    lattice, ruling = _settled(edges, lattice, ruling)
    closed = _sure_cells(edges, lattice, ruling)
    groups = lattice.regions(closed, ruling.bounded)
    sizes = np.bincount(groups[closed], minlength=1)
    found = []
    for group in np.flatnonzero(sizes >= max(MIN_SIDE**2, _LARGE_GROUP * sizes.max())):
        cells = groups == group
        length = float(ruling.lined[cells].sum()) * 2 / len(lattice.normals) * min(lattice.pitch)
        found.append((length, lattice.around(cells)))
    return found
