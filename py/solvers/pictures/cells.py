"""What each cell of a frame shows. Every array is by row and column.

A *disc* is a piece that stands out from its cell's corners, the *ground*. A cell without one is
a *tile*. Lengths are in cells, and contrasts in levels.
"""

from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import ALIKE, MEDIAN, Floats, Mask, Pixels, distance, quantile, sample
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.rings import HALF_STEP, RADII, between, main_color, sample_rings
from solvers.pictures.sides import find_sides

# The points on a ring, and how many there are in a frame of more than so many cells.
_SPOKES = 24
_FEW_SPOKES = 8
_MANY_CELLS = 500
# The radius within which a tile's colour is taken.
_TILE = 0.42
# How far from its middle a large cell is clear of its sides; the smear is in pixels.
_CLEAR = 0.35
_SMEAR = 5
_LEAST_CLEAR = 0.15
# In cells from the middle, along both axes.
_CORNERS = (0.39, 0.41, 0.43)
_SHOULDER = 0.28
_PAST_ANY_DISC = 0.37

# The least contrast between two colours of a game, and of anything drawn on a cell.
_UNLIKE = 2 * ALIKE
_VISIBLE = 3 * ALIKE
# A tile's middle is trusted if it is this near the tile's colour, in this share of cells.
_SAME_TILE = 4 * ALIKE
_UNLETTERED = 0.9

_SMALLEST_DISC = 0.2
_FEWEST_DISCS = 2
# The noise is judged by discs alone if there are so many.
_ENOUGH_DISCS = 4
# Quantiles: most of a ring, and most corners.
_MOST_OF_A_RING = 0.25
_MOST_CORNERS = 0.3
# Shares of the greatest contrast: enough to measure a piece by, and to count as typical.
_STRONG = 0.3
_TYPICAL = 0.4
# Shares of a typical disc's contrast: the least that one has, and the most that its ground strays.
_DIMMEST = 0.22
_COMMON_GROUND = 0.55
# The quantile of radii that is the discs'. Paths on a board are more than its dots, but thinner.
_WIDEST = 0.9
# Pieces of a greater radius are squares, if this share of their corners is filled.
_MAY_BE_SQUARE = 0.39
_SQUARE = 0.7
# A disc's rim, as shares of its radius, shows in this share of directions. A path's does not.
_RIM = 0.68, 0.92
_ROUND = 0.8
# Discs are believed if they are in this share of cells, or have this much contrast.
_MOST_CELLS = 0.5
_SURELY_A_DISC = 9 * ALIKE

# As shares of a disc's radius: where its holes lie, and where only a letter's strokes reach.
_HOLES = 0.55
_STROKES = 0.6
# The quantile of a ring that is bare disc, and the least contrast of a hole, before noise.
_BARE = 0.1
_FAINTEST_HOLE = 2.5 * ALIKE
# A stroke has this share of the contrast of the boldest mark.
_STROKE = 0.6
_FEWEST_HOLE_POINTS = 2
# The shares of marked points that face another, and of the innermost ring that may be marked.
_FACING = 0.8
_MARKED_MIDDLE = 0.3
_MOST_DISCS = 0.6

# A mark has this share of the board's contrast, and so many times its grain, up to a limit.
_MARK = 0.35
_OVER_GRAIN = 4
_SURELY_A_MARK = 8 * ALIKE
# The share of a plain tile's points that may be marked.
_SPECKS = 0.04
# A solid cell strays by this much and some noise, or by this share of the board's contrast.
_STRAY = 2.5 * ALIKE
_MOST_NOISE = 2 * ALIKE
_STRAY_SHARE = 0.25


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

    @property
    def are_discs(self) -> bool:
        """Whether most of them hold one."""
        return bool(self.disc.mean() > _MOST_CELLS)


def _disc_radius(rings: Floats, ground: Floats) -> float | None:
    contrast = quantile(distance(rings, ground[:, :, None, None]), _MOST_OF_A_RING)
    peak = contrast.max(axis=2)
    strong = peak > max(_UNLIKE, _STRONG * peak.max())
    filled = (contrast > peak[..., None] / 2)[strong]
    if len(filled) < _FEWEST_DISCS:
        return None
    # Discs lie on a common ground. Corners that vary are tiles' own, blurred with the next tile.
    strays = distance(ground[strong], quantile(ground[strong], MEDIAN, 0))
    if np.median(strays) > _COMMON_GROUND * np.median(peak[strong]):
        return None
    radii = np.where(filled, RADII, 0).max(axis=1)
    radius = float(quantile(radii, _WIDEST)) + HALF_STEP
    return radius if radius > _SMALLEST_DISC else None


def _diagonals(pixels: Pixels, frame: Frame, reach: float) -> Floats:
    across, down = reach * np.array([[-1, 1, -1, 1], [-1, -1, 1, 1]])
    return sample(pixels, *frame.points(across, down))


def _are_square(pixels: Pixels, frame: Frame, color: Floats, corners: Floats) -> bool:
    """Whether the pieces reach further along the diagonals than any disc could."""
    shoulders = _diagonals(pixels, frame, _PAST_ANY_DISC)
    contrast = distance(corners, color[:, :, None])
    filled = distance(shoulders, color[:, :, None]) < contrast / 4
    return bool(filled[contrast >= _STRONG * contrast.max()].mean() > _SQUARE)


def _usual_change(color: Floats) -> float:
    """How far apart the colours of unlike neighbours are."""
    changes = np.append(distance(color[1:], color[:-1]), distance(color[:, 1:], color[:, :-1]))
    changes = changes[changes > _UNLIKE]
    return float(np.median(changes)) if changes.size else 0


def _face_each_other(marked: Mask) -> Mask:
    """From marks by disc, ring and direction: the discs whose marks lie opposite one another."""
    # A little slack, since the middle is known only to a pixel or so.
    wide = marked | np.roll(marked, 1, 2) | np.roll(marked, -1, 2)
    wide[:, 1:] |= wide[:, :-1].copy()
    wide[:, :-1] |= wide[:, 1:].copy()
    count = marked.sum(axis=(1, 2))
    facing = (marked & np.roll(wide, marked.shape[2] // 2, 2)).sum(axis=(1, 2))
    return np.asarray((count >= _FEWEST_HOLE_POINTS) & (facing > _FACING * count))


def _details(rings: Floats, color: Floats, radius: float, noise: float) -> tuple[bool, bool]:
    """Whether most discs have marks, and whether those face each other as holes do."""
    off = distance(rings[:, between(0, _HOLES * radius)], color[:, None, None])
    off -= quantile(off, _BARE)[..., None]
    boldest = off.max(axis=(1, 2))
    marked = off > np.maximum(boldest[:, None, None] / 2, _FAINTEST_HOLE + 2 * noise)
    outer_ring = rings[:, np.abs(RADII - _STROKES * radius).argmin()]
    is_lettered = np.ptp(distance(outer_ring, color[:, None]), axis=1) > _STROKE * boldest
    has_bare_middle = marked[:, 0].mean(axis=1) < _MARKED_MIDDLE
    has_holes = _face_each_other(marked) & ~is_lettered & has_bare_middle
    has_marks = boldest > _VISIBLE
    return bool(has_marks.mean() > _MOST_DISCS), bool(has_holes.mean() > _MOST_DISCS)


def _tile_color(rings: Floats, clear: float) -> tuple[Floats, Floats]:
    color, off = main_color(rings, _TILE)
    if clear < _CLEAR:
        middle, middle_off = main_color(rings, clear)
        if np.mean(distance(middle, color) < _SAME_TILE) > _UNLETTERED:  # else there are letters
            return middle, np.minimum(off, middle_off)
    return color, off


def _find_discs(rings: Floats, corners: Floats, color: Floats, radius: float) -> tuple[Mask, float]:
    """The cells that have one, and how far a typical one stands out from the ground."""
    contrast = quantile(distance(corners, color[:, :, None]), _MOST_CORNERS)
    typical = float(np.median(contrast[contrast >= _TYPICAL * contrast.max()]))
    inner, outer = _RIM
    rim = rings[:, :, between(inner * radius, outer * radius)]
    reaches_rim = distance(rim, color[:, :, None, None]).min(axis=2) < contrast[..., None] / 2
    stands_out = contrast > max(_DIMMEST * typical, _UNLIKE)
    return stands_out & (reaches_rim.mean(axis=2) > _ROUND), typical


class _Pieces(NamedTuple):
    color: Floats
    # How far most of a cell's samples are from its colour.
    off: Floats
    disc: Mask
    # The discs' radius, or 0 if there are none.
    radius: float
    # Between discs and their ground, or else between tiles.
    contrast: float


def _pieces(pixels: Pixels, frame: Frame, rings: Floats, clear: float) -> _Pieces:
    """Every cell as a tile, but for those that hold discs."""
    color, off = _tile_color(rings, clear)
    tiles = _Pieces(color, off, np.zeros(frame.size, bool), 0, _usual_change(color))
    diagonals = [_diagonals(pixels, frame, reach) for reach in _CORNERS]
    corners = quantile(np.stack(diagonals), MEDIAN, 0)
    radius = _disc_radius(rings, quantile(corners, MEDIAN, 2))
    if not radius or (radius > _MAY_BE_SQUARE and _are_square(pixels, frame, color, corners)):
        return tiles
    disc_color, disc_off = main_color(rings, radius)
    disc, contrast = _find_discs(rings, corners, disc_color, radius)
    # A few faint discs among strong colours are tiles with blurred corners.
    if disc.mean() <= _MOST_CELLS and contrast <= min(tiles.contrast / 2, _SURELY_A_DISC):
        return tiles
    color = np.where(disc[..., None], disc_color, color)
    return _Pieces(color, np.where(disc, disc_off, off), disc, radius, contrast)


def _plain(pieces: _Pieces, rings: Floats, clear: float) -> Mask:
    is_tile = ~pieces.disc
    grain = float(np.median(pieces.off[is_tile])) if is_tile.any() else 0
    faintest = max(_MARK * pieces.contrast, _VISIBLE, min(_OVER_GRAIN * grain, _SURELY_A_MARK))
    marked = distance(rings[:, :, between(0, clear)], pieces.color[:, :, None, None]) > faintest
    return np.asarray(is_tile & (marked.mean(axis=(2, 3)) < _SPECKS))


def _solid(pixels: Pixels, frame: Frame, pieces: _Pieces, noise: float, clear: float) -> Mask:
    stray = max(_STRAY + min(2 * noise, _MOST_NOISE), _STRAY_SHARE * pieces.contrast)
    is_even = pieces.off < stray
    if clear < _SHOULDER:
        return is_even
    # A tile is its own colour all round its letter, and a slice of something larger is not.
    shoulders = _diagonals(pixels, frame, _SHOULDER)
    around = distance(shoulders, pieces.color[:, :, None]).max(axis=2)
    return np.asarray(is_even & (pieces.disc | (around < 2 * stray)))


def read_cells(pixels: Pixels, edges: Edges, frame: Frame) -> Cells:
    spokes = _SPOKES if frame.rows * frame.cols <= _MANY_CELLS else _FEW_SPOKES
    rings = sample_rings(pixels, frame, spokes, np.ones(frame.size, bool))
    rings = rings.reshape(*frame.size, *rings.shape[1:])
    # JPEG smears colour over several pixels, so a small tile is true only near its middle.
    clear = float(np.clip(0.5 - _SMEAR / min(frame.pitch), _LEAST_CLEAR, _CLEAR))
    pieces = _pieces(pixels, frame, rings, clear)
    disc = pieces.disc
    noise = float(np.median(pieces.off[disc] if disc.sum() >= _ENOUGH_DISCS else pieces.off))
    detailed = holes = False
    if disc.any():
        detailed, holes = _details(rings[disc], pieces.color[disc], pieces.radius, noise)
    upright, level = find_sides(edges, frame.scaled(1 / edges.scale))
    return Cells(
        color=pieces.color,
        noise=noise,
        disc=disc,
        plain=_plain(pieces, rings, clear),
        solid=_solid(pixels, frame, pieces, noise, clear),
        detailed=detailed,
        holes=holes,
        upright=upright[:, 1:-1],
        level=level[1:-1],
    )
