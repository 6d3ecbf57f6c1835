"""The patterns that fill a whole board. Each gives a colour for every cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from solvers.core.generating import below, pick, shuffled
from solvers.flood.free.designs.paper import (
    HALF_TURN,
    MIRROR,
    TWO_MIRRORS,
    Gauge,
    Paper,
    Point,
    Symmetry,
    depths,
)

# The widths of rings or stripes, over and over.
_RHYTHMS = ((1,), (2,), (2,), (3,), (2, 1), (1, 2), (3, 1), (1, 1, 2), (4, 1))
_TILE_WIDTHS = (2, 2, 3, 4)
# The width of a weave's ribbons, and of the gaps between them.
_WEAVES = ((1, 2), (2, 1), (2, 2), (1, 3), (2, 3), (3, 2))


@dataclass(frozen=True)
class Studio:
    """What all the layers of one design share."""

    chance: Random
    paper: Paper
    symmetry: Symmetry
    colors: int

    def some_colors(self, least: int) -> list[int]:
        """At least so many, if there are, in a random order."""
        every = shuffled(self.chance, range(1, self.colors + 1))
        return every[: least + below(self.chance, self.colors - least + 1)]

    def some_corner(self) -> Point:
        """Most often on a line through the middle, where a shape is its own mirror image."""
        paper = self.paper
        across = pick(self.chance, (0, below(self.chance, paper.half_width + 1)))
        down = below(self.chance, 2 * paper.half_height + 1) - paper.half_height
        return paper.corner(across, pick(self.chance, (0, down)))

    def depths(self, gauge: Gauge, centre: Point) -> Sequence[int]:
        return depths(self.paper, gauge, centre, self.symmetry)


def _repeating(studio: Studio, rings: Sequence[int]) -> list[int]:
    rhythm = pick(studio.chance, _RHYTHMS)
    ring_at = [ring for ring, width in enumerate(rhythm) for _ in range(width)]
    colors = studio.some_colors(2)
    cells = []
    for depth in rings:
        rounds, rest = divmod(depth, len(ring_at))
        ring = rounds * len(rhythm) + ring_at[rest]
        cells.append(colors[ring % len(colors)])
    return cells


def _plain(studio: Studio) -> list[int]:
    return [1] * len(studio.paper.points)


def _rings(studio: Studio) -> list[int]:
    shape = pick(studio.chance, studio.paper.lattice.shapes)
    return _repeating(studio, studio.depths(shape, studio.some_corner()))


def _stripes(studio: Studio) -> list[int]:
    """A mirror bends slanting ones into chevrons."""
    band = pick(studio.chance, studio.paper.lattice.bands)
    return _repeating(studio, studio.depths(band, studio.some_corner()))


def _tiles(studio: Studio) -> list[int]:
    """Where two sets of stripes or rings cross. They may be staggered, as bricks are."""
    chance = studio.chance
    lattice = studio.paper.lattice
    first = pick(chance, lattice.bands)
    second = pick(chance, [gauge for gauge in lattice.bands + lattice.shapes if gauge != first])
    rows = studio.depths(first, studio.some_corner())
    cols = studio.depths(second, studio.paper.corner(0, 0))
    height = pick(chance, _TILE_WIDTHS)
    width = pick(chance, _TILE_WIDTHS)
    colors = studio.some_colors(2)
    shift = 1 + below(chance, len(colors) - 1)
    stagger = pick(chance, (0, 0, width // 2))
    cells = []
    for row, col in zip(rows, cols, strict=True):
        course = row // height
        tile = (col + stagger * course) // width
        cells.append(colors[(course + shift * tile) % len(colors)])
    return cells


def _ribbons(studio: Studio, band: Gauge, width: int, gap: int) -> list[int | None]:
    """For each cell, the number of the ribbon that covers it, if any does."""
    offset = below(studio.chance, width + gap)
    # A mirror would lay a slanting warp along its weft.
    across = depths(studio.paper, band, studio.paper.corner(0, 0), HALF_TURN)
    places = (divmod(depth + offset, width + gap) for depth in across)
    return [ribbon if rest < width else None for ribbon, rest in places]


def _weave(studio: Studio) -> list[int]:
    """Ribbons that go over and under by turns."""
    width, gap = pick(studio.chance, _WEAVES)
    warps, wefts = (_ribbons(studio, band, width, gap) for band in studio.paper.lattice.bands[:2])
    dyes = shuffled(studio.chance, range(2, studio.colors + 1))
    warp_colors = dyes[::2]
    weft_colors = dyes[1::2] or dyes
    cells = []
    for warp, weft in zip(warps, wefts, strict=True):
        if warp is not None and (weft is None or (warp + weft) % 2):
            cells.append(warp_colors[warp % len(warp_colors)])
        elif weft is not None:
            cells.append(weft_colors[weft % len(weft_colors)])
        else:
            cells.append(1)
    return cells


def _panel(studio: Studio) -> list[int]:
    """A pattern cut to a large shape, on plain paper."""
    chance = studio.chance
    paper = studio.paper
    pattern = pick(chance, (_rings, _stripes, _tiles))(studio)
    size = paper.half_width - below(chance, 2)
    centre = paper.corner(0, 0)
    rings = studio.depths(pick(chance, paper.lattice.panels), centre)
    return [color if depth < size else 1 for color, depth in zip(pattern, rings, strict=True)]


_MIRRORED = (TWO_MIRRORS, TWO_MIRRORS, MIRROR)
# Each with the symmetries that suit it. The eye misses a half turn in a busy pattern.
GROUNDS: tuple[tuple[Callable[[Studio], list[int]], tuple[Symmetry, ...]], ...] = (
    (_plain, (TWO_MIRRORS, MIRROR, HALF_TURN)),
    (_plain, (TWO_MIRRORS, HALF_TURN)),
    (_rings, _MIRRORED),
    (_stripes, (TWO_MIRRORS, MIRROR, HALF_TURN)),
    (_tiles, _MIRRORED),
    (_panel, _MIRRORED),
    (_weave, (TWO_MIRRORS,)),
    (_weave, (TWO_MIRRORS,)),
)
