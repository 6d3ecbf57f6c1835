"""The geometry of a design: where the cells lie, and the shapes that follow their edges.

A point is (x, y) from the middle of the board, as the game shows it: y runs down the strips of
triangles. A *gauge* says how far out a point lies, in strips of cells; a shape is all that lies
within some distance by it. Taking the least over a point's mirror images makes a shape symmetric.

>>> paper = Paper(1, 4, has_triangles=False)
>>> depths(paper, paper.lattice.shapes[0], (0, 0), MIRROR)
[1, 0, 0, 1]
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import floor
from typing import NamedTuple

Point = tuple[float, float]
Gauge = Callable[[float, float], float]
# Each image of a point, as the signs that x and y take.
Symmetry = tuple[tuple[int, int], ...]

MIRROR: Symmetry = ((1, 1), (-1, 1))
HALF_TURN: Symmetry = ((1, 1), (-1, -1))
TWO_MIRRORS: Symmetry = ((1, 1), (-1, 1), (1, -1), (-1, -1))

# Shapes are measured for a board that is so many strips wide, as both games' are.
_USUAL_WIDTH = 10
# Most layers that are tried have been measured before. Remembering them saves half of the time.
_REMEMBERED_DEPTHS = 1_024


def _across(x: float, _y: float) -> float:
    return x


def _down(_x: float, y: float) -> float:
    return y


def _square(x: float, y: float) -> float:
    return max(abs(x), abs(y))


def _upright_oblong(x: float, y: float) -> float:
    return max(abs(x), abs(y) - 2)


def _diamond(x: float, y: float) -> float:
    return abs(x) + abs(y) - 1


def _lozenge(x: float, y: float) -> float:
    """A diamond twice as tall as wide, whose steps hold together."""
    return abs(x) + abs(y) // 2


def _octagon(x: float, y: float) -> float:
    return max(_square(x, y), _diamond(x, y) - 1)


def _cross(x: float, y: float) -> float:
    return max(min(abs(x), abs(y)), _square(x, y) - 2)


def _stairs(x: float, y: float) -> float:
    return x + y


def _rising(x: float, y: float) -> float:
    return (y + x) / 2


def _falling(x: float, y: float) -> float:
    return (y - x) / 2


def _rhombus(x: float, y: float) -> float:
    return (abs(x) + abs(y)) / 2


def _hexagon(x: float, y: float) -> float:
    return max(abs(x), _rhombus(x, y))


def _upright_hexagon(x: float, y: float) -> float:
    return max(abs(x), _rhombus(x, y) - 1)


def _triangle(x: float, y: float) -> float:
    return max(x, (abs(y) - x) / 2)


def _star(x: float, y: float) -> float:
    return min(_triangle(x, y), _triangle(-x, y))


@cache
def astride(band: Gauge) -> Gauge:
    """The gauge of a band that spreads to both sides of its line."""
    return lambda x, y: abs(band(x, y))


class Lattice(NamedTuple):
    # The gauges of closed shapes, and of straight bands. The first two bands are those of a weave.
    shapes: tuple[Gauge, ...]
    bands: tuple[Gauge, ...]
    # Shapes that are tall enough to fill the board.
    panels: tuple[Gauge, ...]


_SQUARES = Lattice(
    shapes=(_square, _square, _upright_oblong, _diamond, _lozenge, _octagon, _cross),
    bands=(_across, _down, _down, _stairs),
    panels=(_upright_oblong, _lozenge),
)
_TRIANGLES = Lattice(
    shapes=(_hexagon, _hexagon, _upright_hexagon, _rhombus, _triangle, _star),
    bands=(_rising, _falling, _across),
    panels=(_upright_hexagon,),
)


def _square_centres(rows: int, cols: int) -> list[Point]:
    return [
        (col - (cols - 1) / 2, row - (rows - 1) / 2) for row in range(rows) for col in range(cols)
    ]


def _triangle_centres(rows: int, cols: int) -> list[Point]:
    """A row is a strip, and a triangle's centre lies a third of the way across from its base."""
    return [
        (row - rows // 2 + (1 if (row + col) % 2 else 2) / 3, col - cols // 2)
        for row in range(rows)
        for col in range(cols)
    ]


@dataclass(frozen=True)
class Paper:
    """A full grid. Lengths are in strips of the design, which on a large grid are several cells."""

    rows: int
    cols: int
    has_triangles: bool

    @property
    def lattice(self) -> Lattice:
        return _TRIANGLES if self.has_triangles else _SQUARES

    @cached_property
    def points(self) -> list[Point]:
        centres = _triangle_centres if self.has_triangles else _square_centres
        return centres(self.rows, self.cols)

    @property
    def _width_and_height(self) -> tuple[int, int]:
        """In strips of cells."""
        return (self.rows, self.cols // 2) if self.has_triangles else (self.cols, self.rows)

    @cached_property
    def scale(self) -> int:
        return max(min(self._width_and_height) // _USUAL_WIDTH, 1)

    @property
    def half_width(self) -> int:
        return self._width_and_height[0] // (2 * self.scale)

    @property
    def half_height(self) -> int:
        return self._width_and_height[1] // (2 * self.scale)

    def corner(self, across: int, down: int) -> Point:
        """The corner of cells that is about so many strips from the middle."""
        if not self.has_triangles:
            return across * self.scale, down * self.scale
        # Corners lie two steps apart down a line, and one step lower on the next line.
        steps = 2 * down + across % 2
        first = (self.rows // 2 + self.cols // 2) % 2
        return across * self.scale, first + steps * self.scale


@lru_cache(maxsize=_REMEMBERED_DEPTHS)
def depths(paper: Paper, gauge: Gauge, centre: Point, symmetry: Symmetry) -> Sequence[int]:
    """For each cell, which ring it is in, round the nearest image of the centre."""
    left, top = centre
    images = [
        [gauge(sign_x * x - left, sign_y * y - top) for x, y in paper.points]
        for sign_x, sign_y in symmetry
    ]
    return [floor(min(distances) / paper.scale) for distances in zip(*images, strict=True)]
