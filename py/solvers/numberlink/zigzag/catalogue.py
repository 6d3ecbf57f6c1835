"""Which forbidden pattern a two-pair box has, in constant time.

With both sides 11 or more, a box is solvable exactly when it has none. P, T1, T2, L1 to L6 and E1
hold by direct arguments at any size, so they also explain thin boxes; B, C, D and R do not.
lean/Gridproof/Catalogue/Entries.lean has the same entries, and must change with these.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.numberlink.zigzag.box import FRAMES, THIN, Box, Cell, Frame
from solvers.numberlink.zigzag.patterns import B_WINDOW, CODES, EDGE, LISTED, LOCAL, ROUTES, Pattern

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


def _anywhere(box: Box) -> Iterator[Hit]:
    ends = box.ends
    if not box.has_parity():
        yield Hit("P", ends)
    if all(map(box.on_border, ends)) and _alternate(list(map(box.border_position, ends))):
        yield Hit("T1", ends)
    (r0, c0), (r1, c1) = ends[:2]
    if abs(r0 - r1) == 1 == abs(c0 - c1) and set(ends[2:]) == {(r0, c1), (r1, c0)}:
        yield Hit("T2", ends)
    for at, (row, col) in enumerate(ends):
        if box.on_border((row, col)):
            steps = ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
            around = [(r, c) for r, c in steps if 0 <= r < box.rows and 0 <= c < box.cols]
            if set(around) <= set(ends[2:] if at < 2 else ends[:2]):
                yield Hit("L1", [(row, col), *around])


def _fits(box: Box, pattern: Pattern, frame: Frame, one: list[Cell], other: list[Cell]) -> bool:
    if pattern.area is not None and (box.width <= THIN or pattern.area != box.rows * box.cols & 1):
        return False
    has_ends = all(it in one for it in pattern.one) and all(it in other for it in pattern.other)
    if not has_ends or any(it in one or it in other for it in pattern.empty):
        return False
    if pattern.code != "B":
        return True
    fourth = other[other[0] == pattern.other[0]]
    return max(fourth) >= B_WINDOW and box.on_border(frame.actual(box, fourth))


def _in_corners(box: Box, views: list[View]) -> Iterator[Hit]:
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
    if len(closed) == 2 and box.rows * box.cols > 6:
        yield Hit("L6", [*box.ends, *closed.values()])


def _along_edges(box: Box) -> Iterator[Hit]:
    # The pattern is four cells long, so all the ends must be close together.
    if any(abs(row - box.ends[0][0]) + abs(col - box.ends[0][1]) > 3 for row, col in box.ends):
        return
    for frame in FRAMES:
        ends = [frame.local(box, end) for end in box.ends]
        shift = min(j for _, j in ends)
        ends = [(i, j - shift) for i, j in ends]
        if set(ends[:2]) == set(EDGE.one) and set(ends[2:]) == set(EDGE.other):
            between = [frame.actual(box, (0, shift + j)) for j in (1, 2)]
            yield Hit("E1", [*box.ends, *between])


def _after_routes(box: Box, views: list[View]) -> Iterator[Hit]:
    """Entry R. Corners are far apart, and the rules exclude each other: one route a corner."""
    ends = list(box.ends)
    settled: list[Cell] = []
    stairs: dict[Cell, float] = {}
    for frame, seen in views:
        corner = frame.actual(box, (0, 0))
        for route in ROUTES:
            if corner in settled or not all(cell in seen for cell in route.ends):
                continue
            movers = [seen.index(cell) for cell in route.ends]
            if len({at // 2 for at in movers}) != route.pairs or set(route.empty) & set(seen):
                continue
            for at, cell in zip(movers, route.moved, strict=True):
                ends[at] = frame.actual(box, cell)
            settled += [frame.actual(box, cell) for cell in route.settled]
            # The stairs take the corner's place on the border; a mirrored frame runs backwards.
            turn = -0.1 if sum(frame) % 2 else 0.1
            for step, cell in enumerate(route.stairs):
                stairs[frame.actual(box, cell)] = box.border_position(corner) + turn * step
    if not settled or not all(end in stairs or box.on_border(end) for end in ends):
        return
    if _alternate([stairs.get(end, box.border_position(end)) for end in ends]):
        moved = [[old, new] for old, new in zip(box.ends, ends, strict=True) if old != new]
        yield Hit("R", ends, {"settled": settled, "moved": moved, "stairs": list(stairs)})


def hits(box: Box) -> Iterator[Hit]:
    """Every entry that fires, in the catalogue's order, and maybe more than once."""
    yield from _anywhere(box)
    # Every corner pattern and route has an end within four lines of its corner.
    corners = {
        (flip_rows, flip_cols)
        for row, col in box.ends
        for flip_rows in (False, True)
        if (box.rows - 1 - row if flip_rows else row) < 4
        for flip_cols in (False, True)
        if (box.cols - 1 - col if flip_cols else col) < 4
    }
    views = [(it, [it.local(box, end) for end in box.ends]) for it in FRAMES if it[:2] in corners]
    local = [*_in_corners(box, views), *_along_edges(box)]
    yield from sorted(local, key=lambda hit: CODES.index(hit.code))
    if box.width > THIN:
        yield from _after_routes(box, views)


def first_hit(box: Box) -> Hit | None:
    return next(hits(box), None)
