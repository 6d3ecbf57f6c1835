"""What each cell of a frame shows. Every array is by row and column.

A *disc* is a piece that stands out from its cell's corners, the *ground*. A cell without one is
a *tile*.
"""

from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import ALIKE, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.rings import RADII, between, main_color, sample_rings
from solvers.pictures.sides import find_sides

_SMALLEST_DISC = 0.2
_TILE = 0.42
# How far from its middle a large cell is clear of its sides; the smear is in pixels.
_CLEAR = 0.35
_SMEAR = 5
# In cells from the middle, along both axes.
_CORNERS = (0.39, 0.41, 0.43)
_SHOULDER = 0.28


class Cells(NamedTuple):
    color: Floats
    # How far the colours within one cell stray, in levels.
    noise: float
    disc: Mask
    # Tiles with nothing drawn on them.
    plain: Mask
    # Cells that are mostly one colour, whatever is written on them.
    solid: Mask
    # Whether most discs have something in the middle, and whether that is sewing holes.
    detailed: bool
    holes: bool
    # Whether the side between a cell and the next one shows, to the right and below.
    upright: Mask
    level: Mask

    @property
    def ruled(self) -> float:
        """The share of the sides between cells that show."""
        shown = int(self.upright.sum() + self.level.sum())
        return shown / max(self.upright.size + self.level.size, 1)


def _disc_radius(rings: Floats, ground: Floats) -> float | None:
    contrast = quantile(distance(rings, ground[:, :, None, None]), 0.25)
    peak = contrast.max(axis=2)
    strong = peak > max(2 * ALIKE, 0.3 * peak.max())
    filled = (contrast > peak[..., None] / 2)[strong]
    if len(filled) < 2:
        return None
    # Discs lie on a common ground. Corners that vary are tiles' own, blurred with the next tile.
    strays = distance(ground[strong], quantile(ground[strong], 0.5, 0))
    if np.median(strays) > 0.55 * np.median(peak[strong]):
        return None
    # Paths drawn on a board are more in number than its dots, but thinner.
    radius = float(quantile((filled * RADII).max(axis=1), 0.9)) + 0.015
    return radius if radius > _SMALLEST_DISC else None


def _diagonals(pixels: Pixels, frame: Frame, reach: float) -> Floats:
    return sample(pixels, *frame.points(*(reach * np.array([[-1, 1, -1, 1], [-1, -1, 1, 1]]))))


def _are_square(pixels: Pixels, frame: Frame, color: Floats, corners: Floats) -> bool:
    """Whether the pieces reach further along the diagonals than any disc could."""
    shoulders = _diagonals(pixels, frame, 0.37)
    contrast = distance(corners, color[:, :, None])
    filled = distance(shoulders, color[:, :, None]) < contrast / 4
    return bool(filled[contrast >= 0.3 * contrast.max()].mean() > 0.7)


def _usual_change(color: Floats) -> float:
    """How far apart the colours of unlike neighbours are."""
    changes = np.append(distance(color[1:], color[:-1]), distance(color[:, 1:], color[:, :-1]))
    changes = changes[changes > 2 * ALIKE]
    return float(np.median(changes)) if changes.size else 0


def _details(rings: Floats, color: Floats, radius: float, noise: float) -> tuple[bool, bool]:
    """Whether most discs have marks, and whether those face each other as holes do."""
    off = distance(rings[:, between(0, 0.55 * radius)], color[:, None, None])
    off -= quantile(off, 0.1)[..., None]
    marked = off > np.maximum(off.max(axis=(1, 2), keepdims=True) / 2, 2.5 * ALIKE + 2 * noise)
    # A little slack, since the middle is known only to a pixel or so.
    wide = marked | np.roll(marked, 1, 2) | np.roll(marked, -1, 2)
    wide[:, 1:] |= wide[:, :-1].copy()
    wide[:, :-1] |= wide[:, 1:].copy()
    count = marked.sum(axis=(1, 2))
    facing = (marked & np.roll(wide, marked.shape[2] // 2, 2)).sum(axis=(1, 2))
    # A letter's strokes reach further out than holes do.
    rim = distance(rings[:, np.abs(RADII - 0.6 * radius).argmin()], color[:, None])
    lettered = np.ptp(rim, axis=1) > 0.6 * off.max(axis=(1, 2))
    holes = (count >= 2) & (facing > 0.8 * count) & ~lettered & (marked[:, 0].mean(axis=1) < 0.3)
    return bool((off.max(axis=(1, 2)) > 3 * ALIKE).mean() > 0.6), bool(holes.mean() > 0.6)


def _tile_color(rings: Floats, clear: float) -> tuple[Floats, Floats]:
    color, off = main_color(rings, _TILE)
    if clear < _CLEAR:
        middle, middle_off = main_color(rings, clear)
        if np.mean(distance(middle, color) < 4 * ALIKE) > 0.9:  # else there are letters
            return middle, np.minimum(off, middle_off)
    return color, off


def _find_discs(rings: Floats, corners: Floats, color: Floats, radius: float) -> tuple[Mask, float]:
    """The cells that have one, and how far a typical one stands out from the ground."""
    contrast = quantile(distance(corners, color[:, :, None]), 0.3)
    typical = float(np.median(contrast[contrast >= 0.4 * contrast.max()]))
    # A disc reaches its rim in nearly every direction, and a path does not.
    rim = rings[:, :, between(0.68 * radius, 0.92 * radius)]
    reach = distance(rim, color[:, :, None, None]).min(axis=2) < contrast[..., None] / 2
    where = (contrast > max(0.22 * typical, 2 * ALIKE)) & (reach.mean(axis=2) > 0.8)
    return where, typical


def read_cells(pixels: Pixels, edges: Edges, frame: Frame) -> Cells:
    size = frame.rows, frame.cols
    rings = sample_rings(pixels, frame, 24 if np.prod(size) <= 500 else 8, np.ones(size, bool))
    rings = rings.reshape(*size, *rings.shape[1:])
    corners = quantile(np.stack([_diagonals(pixels, frame, at) for at in _CORNERS]), 0.5, 0)
    # JPEG smears colour over several pixels, so a small tile is true only near its middle.
    clear = float(np.clip(0.5 - _SMEAR / min(frame.pitch), 0.15, _CLEAR))
    color, off = _tile_color(rings, clear)
    disc, contrast = np.zeros(off.shape, bool), _usual_change(color)

    radius = _disc_radius(rings, quantile(corners, 0.5, 2))
    if radius and not (radius > 0.39 and _are_square(pixels, frame, color, corners)):
        disc_color, disc_off = main_color(rings, radius)
        found, standing_out = _find_discs(rings, corners, disc_color, radius)
        # A few faint discs among strong colours are tiles with blurred corners.
        if found.mean() > 0.5 or standing_out > min(0.5 * contrast, 9 * ALIKE):
            disc, contrast = found, standing_out
            color[disc], off[disc] = disc_color[disc], disc_off[disc]
    noise = float(np.median(off[disc] if disc.sum() > 3 else off))

    detailed = holes = False
    if radius and disc.any():
        detailed, holes = _details(rings[disc], color[disc], radius, noise)

    grain = float(np.median(off[~disc])) if not disc.all() else 0
    marks = distance(rings[:, :, between(0, clear)], color[:, :, None, None])
    marked = marks > max(0.35 * contrast, 3 * ALIKE, min(4 * grain, 8 * ALIKE))
    stray = max(2.5 * ALIKE + min(2 * noise, 2 * ALIKE), 0.25 * contrast)
    # A tile is its own colour all round its letter, and a slice of something larger is not.
    around = distance(_diagonals(pixels, frame, _SHOULDER), color[:, :, None]).max(axis=2)
    upright, level = find_sides(edges, frame.scaled(1 / edges.scale))
    return Cells(
        color=color,
        noise=noise,
        disc=disc,
        plain=~disc & (marked.mean(axis=(2, 3)) < 0.04),
        solid=(off < stray) & (disc | (around < 2 * stray) | (clear < _SHOULDER)),
        detailed=detailed,
        holes=holes,
        upright=upright[:, 1:-1],
        level=level[1:-1],
    )
