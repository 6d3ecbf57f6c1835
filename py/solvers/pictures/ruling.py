"""The lines that are ruled between cells, square or hexagonal, and the boards that they make.

A side is measured on a profile across it, near both its ends, since a path may hide its middle.
A line is a ridge on that profile, lighter or darker than what lies on *both* sides of it. So tinted
cells, glows and the edges of paths are no lines, and a line's *ink*, the area under the ridge,
tells a wall from the rest at any scale.
"""

from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, index, quantile
from solvers.pictures.edges import Edges
from solvers.pictures.frame import MIN_SIDE, Frame

# From a side's middle along it, and across it, in cells.
_ALONG = {"square": (0.25, 0.4), "hex": (0.2, 0.23)}
_REACH = {"square": 0.14, "hex": 0.12}
# In levels.
_FAINTEST = 2.5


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


def _profiles(edges: Edges, frame: Frame) -> tuple[Floats, Mask]:
    """Brightness by row, column, side, end of it, and pixel across it; and what is cropped."""
    height, width = edges.light.shape
    pitch = min(frame.pitch)
    reach = max(round(_REACH[frame.shape] * pitch), 3 if pitch >= 16 else 2)
    along = np.linspace(*_ALONG[frame.shape], 2 if pitch < 16 or frame.shape == "hex" else 4)
    over = 0.5 + np.arange(-reach, reach + 1) / pitch
    across, down = frame.beside_sides(over, np.outer([-1, 1], along).ravel()[:, None])
    xs, ys = frame.points(across.ravel(), down.ravel())
    seen = edges.light.take(index(ys, height) * width + index(xs, width))
    seen = seen.reshape(frame.rows, frame.cols, -1, 2, len(along), len(over))
    xs, ys = frame.points(*frame.beside_sides(0.5 + (0.04 + 1.5 / pitch), 0))
    cropped = (xs < 0) | (xs > width) | (ys < 0) | (ys > height)
    return seen.sum(axis=4, dtype=np.float32) / len(along), cropped


def _ridges(profiles: Floats) -> Floats:
    """How far the middle of each profile rises above the lowest point on both of its flanks."""
    flank = max(profiles.shape[-1] // 5, 1)
    ground = np.maximum(profiles[..., :flank].min(axis=4), profiles[..., -flank:].min(axis=4))
    return np.asarray(np.maximum(profiles[..., flank:-flank] - ground[..., None], 0))


def _in_line(ridges: Floats) -> Floats:
    """The height of the ridge that both ends of a side show, within a pixel of the same place."""
    one, other = ridges[..., 0, :], ridges[..., 1, :]
    same, ahead, behind = (
        np.minimum(a, b).max(axis=3)
        for a, b in ((one, other), (one[..., 1:], other[..., :-1]), (one[..., :-1], other[..., 1:]))
    )
    return np.asarray(np.maximum(same, np.maximum(ahead, behind)))


def measure(edges: Edges, frame: Frame) -> Ruling:
    profiles, cropped = _profiles(edges, frame.scaled(1 / edges.scale))
    inner, outer = profiles[..., 0], profiles[..., -1]
    light, dark = ((it, _in_line(it)) for it in (_ridges(profiles), _ridges(-profiles)))
    is_light = np.sqrt(light[1]).sum() >= np.sqrt(dark[1]).sum()
    ridges, peak = light if is_light else dark
    ridge, least = ridges.sum(axis=3), ridges.sum(axis=4)
    # Between unlike grounds, half of a line stands on the one that the ridge is not measured from.
    width = least / np.maximum(ridges.max(axis=4), 1)
    ink = (least + width * np.minimum(np.abs(inner - outer), 5 * ALIKE) / 2).min(axis=3)
    if is_light:
        # A tint lies over the lines too, and dims them by about as much as it lightens the ground.
        ground = (inner + outer).min(axis=3) / 2
        ink *= (1 + (ground - quantile(ground.ravel(), 0.1)) / 130).clip(1, 1.5)
    # A board may cover little of the picture, so lines are judged by those of well-ruled cells.
    weakest = quantile(peak, 0.3)
    ruled = weakest >= max(_FAINTEST, 0.12 * float(np.sort(weakest, None)[-min(weakest.size, 6)]))
    usual = float(quantile(peak[ruled].ravel(), 0.3)) if ruled.any() else np.inf
    lined = peak >= max(_FAINTEST, 0.3 * usual)
    step = np.abs(inner - outer).min(axis=3) > 1.5 * ALIKE
    places = np.arange(ridge.shape[3]) - ridge.shape[3] // 2
    offset = (ridge * places).sum(axis=3) / np.maximum(ridge.sum(axis=3), 1) * edges.scale
    return Ruling(ink * lined, lined, lined | step | cropped, cropped, offset)


def stumps(edges: Edges, frame: Frame) -> Mask:
    """By row, column and side: whether the lines at both its ends go on a little way beyond it."""
    frame, (height, width) = frame.scaled(1 / edges.scale), edges.light.shape
    slip = 1 / min(frame.pitch)
    along = np.outer([-1, 1], 0.5 + np.array([0, -slip, slip, -0.15, 0.15]))[..., None]
    offsets = frame.beside_sides(np.linspace(0.58, 0.9, 12), along)
    xs, ys = frame.points(*(it.ravel() for it in offsets))
    seen = edges.light[index(ys, height), index(xs, width)]
    seen = seen.reshape(frame.rows, frame.cols, -1, 2, 5, 12).mean(axis=5)
    return np.asarray((seen[..., :3].max(axis=4) - seen[..., 3:].max(axis=4)).min(axis=3) > ALIKE)


def polished(frame: Frame, ruling: Ruling) -> Frame:
    """The frame moved and stretched to where its lines were found, by least squares."""
    seen = ruling.lined & ~ruling.cropped & ruling.closed[..., None]
    if seen.sum() < 12:
        return frame
    normals = frame.beside_sides(1, 0)
    xs, ys = frame.points(*frame.beside_sides(0.5, 0))
    spans = (
        (xs - frame.left) / (frame.right - frame.left),
        (ys - frame.top) / (frame.bottom - frame.top),
    )
    # How far each line moves with the frame's left, top, right and bottom.
    pulls = [it * (1 - span) for it, span in zip(normals, spans, strict=True)]
    pulls += [it * span for it, span in zip(normals, spans, strict=True)]
    terms = np.stack([np.broadcast_to(it, seen.shape)[seen] for it in pulls], axis=1)
    moves = np.linalg.solve(terms.T @ terms + np.eye(4), terms.T @ ruling.offset[seen])
    left, top, right, bottom = (frame[:4] + moves).tolist()
    return Frame(left, top, right, bottom, *frame[4:])


def ruled_boards(edges: Edges, lattice: Frame) -> list[tuple[float, Frame]]:
    """The frame of each large group of closed cells, with the length of its lines."""
    ruling = measure(edges, lattice)
    if ruling.closed.sum() < MIN_SIDE**2:
        return []
    # Where the lattice has drifted off the lines, each fit brings more of them within reach.
    for _ in range(3):
        better = polished(lattice, ruling)
        if np.abs(np.subtract(better[:4], lattice[:4])).max() < 0.03 * min(lattice.pitch):
            break
        lattice, ruling = better, measure(edges, better)
    # Plain changes of colour close many a cell by chance, so lines must do half the work.
    closed = ruling.closed & (
        2 * (ruling.lined | ruling.cropped).sum(axis=2) >= len(lattice.normals)
    )
    # Where lines are cropped off, there must be most of a cell to show that there is one.
    (xs, ys), (height, width) = lattice.points(0, 0), np.multiply(edges.light.shape, edges.scale)
    room = np.minimum(np.minimum(xs, width - xs), np.minimum(ys, height - ys))[..., 0]
    closed &= room > 0.28 * min(lattice.pitch)
    groups = lattice.regions(closed, ruling.bounded)
    sizes = np.bincount(groups[closed], minlength=1)
    found = []
    for group in np.flatnonzero(sizes >= max(MIN_SIDE**2, 0.4 * sizes.max())):
        cells = groups == group
        length = float(ruling.lined[cells].sum()) * 2 / len(lattice.normals) * min(lattice.pitch)
        found.append((length, lattice.around(cells)))
    return found
