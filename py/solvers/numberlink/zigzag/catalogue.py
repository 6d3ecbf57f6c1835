"""Which forbidden pattern a two-pair box has, in constant time.

With both sides 11 or more, a box is solvable exactly when it has none. P, T1, T2, L1 to L6 and E1
hold by direct arguments at any size, so they also explain thin boxes; B, C, D and R do not.
lean/Gridproof/Catalogue/Entries.lean has the same entries, and must change with these.

>>> first_hit(Box(12, 12, ((0, 1), (5, 5), (1, 0), (7, 7)))).code
'L2'
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.numberlink.zigzag.box import FRAMES, Box, Cell, Frame
from solvers.numberlink.zigzag.patterns import (
    B_WINDOW,
    CODES,
    EDGE,
    LISTED,
    LOCAL,
    ROUTES,
    Pattern,
    Route,
)

# Every corner pattern and route has an end within so many lines of its corner.
_NEAR_CORNER = 4
# The edge pattern is four cells long, so no two of its ends are more steps apart than this.
_EDGE_SPREAD = 3
# In entry L6 the paths cover so many cells: the four ends, and two corners.
_L6_CELLS = 6
# All of a route's stairs lie between two places of the border, at this distance from each other.
_STAIR = 0.1

# A frame, and the box's ends as seen in it.
View = tuple[Frame, list[Cell]]


class Hit(NamedTuple):
    """An entry that fires, the cells to point at, and for R the forced routes."""

    code: str
    cells: Sequence[Cell]
    routes: dict[str, object] | None = None


_BY_FIRST_END: dict[Cell, list[Pattern]] = {}
for _pattern in LOCAL + LISTED:
    _BY_FIRST_END.setdefault(_pattern.one[0], []).append(_pattern)


def _alternate(positions: Sequence[float]) -> bool:
    """Whether the two pairs interleave, given their ends' places round a circle."""
    low, high = sorted(positions[:2])
    return (low < positions[2] < high) != (low < positions[3] < high)


def _is_crossed_square(box: Box) -> bool:
    (row, col), (far_row, far_col) = box.ends[:2]
    is_diagonal = abs(row - far_row) == 1 and abs(col - far_col) == 1
    return is_diagonal and set(box.ends[2:]) == {(row, far_col), (far_row, col)}


def _neighbours(box: Box, cell: Cell) -> list[Cell]:
    row, col = cell
    steps = ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
    return [(row, col) for row, col in steps if 0 <= row < box.rows and 0 <= col < box.cols]


def _anywhere(box: Box) -> Iterator[Hit]:
    ends = box.ends
    if not box.has_parity():
        yield Hit("P", ends)
    if all(map(box.on_border, ends)) and _alternate(list(map(box.border_position, ends))):
        yield Hit("T1", ends)
    if _is_crossed_square(box):
        yield Hit("T2", ends)
    for own, rivals in ((ends[:2], ends[2:]), (ends[2:], ends[:2])):
        for end in filter(box.on_border, own):
            around = _neighbours(box, end)
            if set(around) <= set(rivals):
                yield Hit("L1", [end, *around])


def _fits(box: Box, pattern: Pattern, frame: Frame, one: list[Cell], other: list[Cell]) -> bool:
    if pattern.area is not None and (box.is_thin or pattern.area != box.area % 2):
        return False
    has_ends = all(cell in one for cell in pattern.one) and all(
        cell in other for cell in pattern.other
    )
    if not has_ends or any(cell in one or cell in other for cell in pattern.empty):
        return False
    if pattern.code != "B":
        return True
    fourth = other[1] if other[0] in pattern.other else other[0]
    return max(fourth) >= B_WINDOW and box.on_border(frame.actual(box, fourth))


def _in_corners(box: Box, views: list[View]) -> Iterator[Hit]:
    # The corner that each pair must join through, if both its ends are beside one.
    closed = {}
    for frame, ends in views:
        for pair, one, other in ((0, ends[:2], ends[2:]), (1, ends[2:], ends[:2])):
            for end in one:
                for pattern in _BY_FIRST_END.get(end, ()):
                    if _fits(box, pattern, frame, one, other):
                        shown = pattern.one + pattern.other + pattern.empty
                        cells = [frame.actual(box, cell) for cell in shown]
                        yield Hit(pattern.code, box.ends if pattern.code == "B" else cells)
            if (0, 1) in one and (1, 0) in one and (0, 0) not in other:
                closed[pair] = frame.actual(box, (0, 0))
    if closed.keys() == {0, 1} and box.area > _L6_CELLS:
        yield Hit("L6", [*box.ends, *closed.values()])


def _along_edges(box: Box) -> Iterator[Hit]:
    first_row, first_col = box.ends[0]
    if any(abs(row - first_row) + abs(col - first_col) > _EDGE_SPREAD for row, col in box.ends):
        return
    for frame in FRAMES:
        ends = [frame.local(box, end) for end in box.ends]
        shift = min(j for _, j in ends)
        ends = [(i, j - shift) for i, j in ends]
        if set(ends[:2]) == set(EDGE.one) and set(ends[2:]) == set(EDGE.other):
            between = [frame.actual(box, (0, shift + j)) for j in (1, 2)]
            yield Hit("E1", [*box.ends, *between])


def _movers(route: Route, seen: list[Cell]) -> list[int]:
    """The indices of the ends that take a route, or none if it does not apply to these."""
    if not all(cell in seen for cell in route.ends) or set(route.empty) & set(seen):
        return []
    movers = [seen.index(cell) for cell in route.ends]
    pairs = {at // 2 for at in movers}
    return movers if len(pairs) == route.pairs else []


def _after_routes(box: Box, views: list[View]) -> Iterator[Hit]:
    """Entry R. Corners are far apart, and the rules exclude each other: one route a corner."""
    ends = list(box.ends)
    settled: list[Cell] = []
    stairs: dict[Cell, float] = {}
    for frame, seen in views:
        corner = frame.actual(box, (0, 0))
        for route in ROUTES:
            movers = _movers(route, seen)
            if corner in settled or not movers:
                continue
            for at, cell in zip(movers, route.moved, strict=True):
                ends[at] = frame.actual(box, cell)
            settled += [frame.actual(box, cell) for cell in route.settled]
            # The stairs take the corner's place on the border; a mirrored frame runs backwards.
            turn = -_STAIR if frame.is_mirrored else _STAIR
            for step, cell in enumerate(route.stairs):
                stairs[frame.actual(box, cell)] = box.border_position(corner) + turn * step
    if not settled or not all(end in stairs or box.on_border(end) for end in ends):
        return
    if _alternate([stairs.get(end, box.border_position(end)) for end in ends]):
        moved = [[old, new] for old, new in zip(box.ends, ends, strict=True) if old != new]
        yield Hit("R", ends, {"settled": settled, "moved": moved, "stairs": list(stairs)})


def _views(box: Box) -> list[View]:
    """From each corner that has an end near it."""
    corners = {
        (flip_rows, flip_cols)
        for row, col in box.ends
        for flip_rows in (False, True)
        if (box.rows - 1 - row if flip_rows else row) < _NEAR_CORNER
        for flip_cols in (False, True)
        if (box.cols - 1 - col if flip_cols else col) < _NEAR_CORNER
    }
    frames = [frame for frame in FRAMES if (frame.flip_rows, frame.flip_cols) in corners]
    return [(frame, [frame.local(box, end) for end in box.ends]) for frame in frames]


def hits(box: Box) -> Iterator[Hit]:
    """Every entry that fires, in the catalogue's order, and maybe more than once."""
    yield from _anywhere(box)
    views = _views(box)
    local = [*_in_corners(box, views), *_along_edges(box)]
    yield from sorted(local, key=lambda hit: CODES.index(hit.code))
    if not box.is_thin:
        yield from _after_routes(box, views)


def first_hit(box: Box) -> Hit | None:
    return next(hits(box), None)
