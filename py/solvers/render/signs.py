"""A sign for each colour in print, so that a board can be played without seeing its colours.

Digits are all the same weight, and have to be read one by one. These differ in weight and outline,
so that like cells stand out together, and each takes a stroke or two of a pencil.
"""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from solvers.render.colors import Swatches
from solvers.render.svg import Drawing, Point

# As shares of a sign's radius.
_PEN = 0.26
_LABEL_SIZE = 1.7
_ROUND = 16


class _Sign(NamedTuple):
    # Round (0, 0), within about 1 of it.
    outlines: list[list[Point]]
    is_solid: bool = False


def _round(corners: int, radii: Sequence[float], drop: float = 0) -> list[Point]:
    """A polygon with a corner at the top. With two radii, a star."""
    points = []
    for corner in range(corners):
        angle = 2 * pi * corner / corners
        radius = radii[corner % len(radii)]
        points.append((radius * sin(angle), drop - radius * cos(angle)))
    return points


def circle(centre: Point, radius: float) -> list[Point]:
    x, y = centre
    return [(x + across, y + down) for across, down in _round(2 * _ROUND, [radius])]


# The most unlike come first, since most boards have six colours or fewer.
_SIGNS = (
    _Sign([_round(_ROUND, [0.72])], is_solid=True),
    _Sign([_round(3, [1.1], drop=0.25)]),
    _Sign([[(-0.75, -0.75), (0.75, 0.75)], [(-0.75, 0.75), (0.75, -0.75)]]),
    _Sign([[(-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75)]]),
    _Sign([_round(10, [1.05, 0.4], drop=0.1)], is_solid=True),
    _Sign([[(-0.85, 0), (0.85, 0)]]),
    _Sign([_round(_ROUND, [0.88])]),
    _Sign([_round(3, [-0.95], drop=-0.2)], is_solid=True),
    _Sign([[(-0.35, -0.85), (-0.35, 0.85)], [(0.35, -0.85), (0.35, 0.85)]]),
    _Sign([_round(4, [1, 0.6])], is_solid=True),
)


def draw_signs(
    drawing: Drawing, swatches: Swatches, color: int, centres: Sequence[Point], radius: float
) -> None:
    """The colour's sign at each centre; or its label, on a board with more colours than signs."""
    ink = swatches.sign_ink(color)
    if len(swatches.ranks) > len(_SIGNS):
        for centre in centres:
            drawing.text(centre, swatches.short_label(color), ink, _LABEL_SIZE * radius)
        return
    # Where the numbers allow it, a colour has the same sign on every board of a book.
    do_numbers_fit = all(0 < number <= len(_SIGNS) for number in swatches.ranks)
    sign = _SIGNS[color - 1 if do_numbers_fit else swatches.ranks[color]]
    outlines = (
        [(x + radius * across, y + radius * down) for across, down in outline]
        for x, y in centres
        for outline in sign.outlines
    )
    drawing.polygons(outlines, ink if sign.is_solid else "none", ink, _PEN * radius)
