"""What is laid over a ground. Each ornament takes the cells' colours, and gives new ones."""

from collections import Counter
from collections.abc import Callable, Sequence

from solvers.core.generating import below, pick, shuffled
from solvers.flood.free.designs.grounds import Studio
from solvers.flood.free.designs.paper import astride

# The widths of a medallion's rings, from the middle outwards.
_MEDALLIONS = ((2,), (3,), (1, 1), (2, 1), (1, 2), (1, 1, 1), (2, 1, 1), (1, 1, 1, 1), (3, 1))
_BEADS = ((1,), (1,), (2,), (1, 1))
_SASHES = ((1,), (1,), (2,), (1, 1))
_FRAME_HOLES = (1, 2, 2, 3, 3, 4)
# A shape is lost if more of its outline than this runs into its own colour.
_MOST_BLENDING = 0.15


def _inlaid(
    studio: Studio, cells: list[int], depths: Sequence[int], widths: Sequence[int], hole: int = 0
) -> list[int]:
    """Rings round a hole. The outermost has the colour that stands out best, if any does."""
    rim = hole + sum(widths)
    edges = (hole - 1, rim)
    around = Counter(color for color, depth in zip(cells, depths, strict=True) if depth in edges)
    colors = shuffled(studio.chance, range(1, studio.colors + 1))
    color = min(colors, key=around.__getitem__)
    if around[color] > _MOST_BLENDING * around.total():
        return cells
    color_at = {}
    depth = rim
    for width in reversed(widths):
        for _ in range(width):
            depth -= 1
            color_at[depth] = color
        color = pick(studio.chance, [other for other in colors if other != color])
    return [color_at.get(max(depth, 0), under) for under, depth in zip(cells, depths, strict=True)]


def _some_shape(studio: Studio) -> Sequence[int]:
    return studio.depths(pick(studio.chance, studio.paper.lattice.shapes), studio.some_corner())


def _medallion(studio: Studio, cells: list[int]) -> list[int]:
    return _inlaid(studio, cells, _some_shape(studio), pick(studio.chance, _MEDALLIONS))


def _frame(studio: Studio, cells: list[int]) -> list[int]:
    hole = pick(studio.chance, _FRAME_HOLES)
    return _inlaid(studio, cells, _some_shape(studio), (1,), hole)


def _sash(studio: Studio, cells: list[int]) -> list[int]:
    band = pick(studio.chance, studio.paper.lattice.bands)
    depths = studio.depths(astride(band), studio.some_corner())
    widths = pick(studio.chance, _SASHES)
    return _inlaid(studio, cells, depths, widths, hole=below(studio.chance, 2))


def _beads(studio: Studio, cells: list[int]) -> list[int]:
    """One small shape, again and again down the board."""
    chance = studio.chance
    paper = studio.paper
    shape = pick(chance, paper.lattice.shapes)
    widths = pick(chance, _BEADS)
    pitch = 2 * sum(widths) + below(chance, 3)
    across = below(chance, paper.half_width + 1)
    first = pick(chance, (0, pitch // 2))
    downs = range(-paper.half_height, paper.half_height + 1)
    centres = [paper.corner(across, down) for down in downs if down % pitch == first]
    beads = [studio.depths(shape, centre) for centre in centres]
    if not beads:
        return cells
    return _inlaid(studio, cells, list(map(min, zip(*beads, strict=True))), widths)


def _exchanged(studio: Studio, cells: list[int], is_inside: list[bool]) -> list[int]:
    one, other, *_ = shuffled(studio.chance, range(1, studio.colors + 1))
    partner = {one: other, other: one}
    return [
        partner.get(color, color) if inside else color
        for color, inside in zip(cells, is_inside, strict=True)
    ]


def _window(studio: Studio, cells: list[int]) -> list[int]:
    """Two colours change places within a large shape."""
    size = 2 + below(studio.chance, 3)
    return _exchanged(studio, cells, [depth < size for depth in _some_shape(studio)])


def counterchanged(studio: Studio, cells: list[int]) -> list[int]:
    """Two colours change places in the left half, as on a coat of arms. Nothing may follow it."""
    return _exchanged(studio, cells, [x < 0 for x, _ in studio.paper.points])


ORNAMENTS: tuple[Callable[[Studio, list[int]], list[int]], ...] = (
    _medallion,
    _medallion,
    _frame,
    _frame,
    _sash,
    _beads,
    _window,
)
