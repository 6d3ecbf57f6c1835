"""A design is a ground, and ornaments laid on it one by one until it has enough patches.

A layer that would leave slivers, or too many patches, is tried afresh.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from solvers.core.generating import pick
from solvers.flood.board import Board
from solvers.flood.free.designs.grounds import GROUNDS, Studio
from solvers.flood.free.designs.ornaments import ORNAMENTS, counterchanged
from solvers.flood.free.designs.paper import Paper

# Past these there is no room for shapes, or they take too long to draw.
_LEAST_HALF_SIDE = 3
_MOST_CELLS = 2_500
_MOST_COLORS = 8

_TRIES = 40
_TRIES_A_GROUND = 5
_TRIES_TO_ADORN = 12
# More would hide each other.
_MOST_ORNAMENTS = 3
# A design may have this many times the patches that were asked for.
_LEEWAY = 1.3
# With more patches than this, par may take over half a second to prove.
_MOST_PATCHES = 46
# After each ground that fails, this share of the patches will do.
_RELENTING = 0.93
# So many designs are counterchanged, of those that are simple enough to show it.
_COUNTERCHANGED_SHARE = 0.25
_MOST_COUNTERCHANGED_PATCHES = 16
# An ornament changes at least this share of the cells, and no colour has more than that.
_LEAST_CHANGE = 0.06
_MOST_OF_ONE_COLOR = 0.66
# A patch of fewer cells is small. A few such are accents, but more are noise.
_SMALL_SQUARES = 2
_SMALL_TRIANGLES = 3
_MOST_SMALL_SHARE = 0.25


def _patches_if_clean(blank: Board, cells: list[int]) -> int | None:
    sizes = replace(blank, colors=cells).regions.sizes
    if blank.has_triangles and 1 in sizes:  # a lone triangle is hard to tap
        return None
    least = _SMALL_TRIANGLES if blank.has_triangles else _SMALL_SQUARES
    small = [size for size in sizes if size < least]
    return len(sizes) if len(small) <= _MOST_SMALL_SHARE * len(sizes) else None


def _is_plain_to_see(before: list[int], after: list[int]) -> bool:
    changed = sum(old != new for old, new in zip(before, after, strict=True))
    return changed >= _LEAST_CHANGE * len(before)


def _is_balanced(cells: list[int], colors: int) -> bool:
    cells_of = Counter(cells)
    return len(cells_of) == colors and max(cells_of.values()) <= _MOST_OF_ONE_COLOR * len(cells)


def _adorned(studio: Studio, blank: Board, cells: list[int], wanted: range) -> list[int] | None:
    """None unless it comes to a wanted number of patches, in all the colours."""
    patches = _patches_if_clean(blank, cells)
    if patches is None or patches >= wanted.stop:
        return None
    ornaments = 0
    for _ in range(_TRIES_TO_ADORN):
        if patches in wanted and _is_balanced(cells, studio.colors):
            return cells
        if ornaments == _MOST_ORNAMENTS:
            break
        ornament = pick(studio.chance, ORNAMENTS)
        adorned = ornament(studio, cells)
        more = _patches_if_clean(blank, adorned)
        if more and patches < more < wanted.stop and _is_plain_to_see(cells, adorned):
            cells = adorned
            patches = more
            ornaments += 1
    return None


def _in_two_halves(studio: Studio, blank: Board, cells: list[int], wanted: range) -> list[int]:
    """Counterchanged, if that leaves a good design."""
    changed = counterchanged(studio, cells)
    patches = _patches_if_clean(blank, changed)
    is_good = patches in wanted and _is_balanced(changed, studio.colors)
    return changed if is_good else cells


def design(chance: Random, blank: Board, colors: int, patches: int) -> list[int] | None:
    """A colour for each cell of a full grid. None if it has no room for such a design."""
    rows, cols = blank.shape or (0, 0)
    paper = Paper(rows, cols, blank.has_triangles)
    has_room = min(paper.half_width, paper.half_height) >= _LEAST_HALF_SIDE
    if not has_room or rows * cols > _MOST_CELLS or colors > _MOST_COLORS:
        return None
    most = min(int(patches * _LEEWAY), _MOST_PATCHES)
    is_simple = patches <= _MOST_COUNTERCHANGED_PATCHES
    is_counterchanged = is_simple and chance.random() < _COUNTERCHANGED_SHARE
    for failures in range(_TRIES):
        wanted = range(int(patches * _RELENTING**failures), most + 1)
        ground, symmetries = pick(chance, GROUNDS)
        studio = Studio(chance, paper, pick(chance, symmetries), colors)
        for _ in range(_TRIES_A_GROUND):
            cells = _adorned(studio, blank, ground(studio), wanted)
            if cells and is_counterchanged:
                return _in_two_halves(studio, blank, cells, wanted)
            if cells:
                return cells
    return None
