"""The five ways to cut a box in two, and gluing the pieces' solutions together again.

Here the cut always runs between two rows; the caller transposes. Where a path crosses it, the cells
on both sides become *virtual* endpoints of their pieces.

A cut offers a move for each column where a path may cross, or for each two columns.

>>> box = Box(4, 3, ((0, 0), (3, 0), (0, 1), (0, 2)))
>>> move = next(moves(box, "1/3", line=2))
>>> move.above.ends
((0, 0), (1, 0), (0, 1), (0, 2))
>>> move.below.ends
((0, 0), (1, 0))
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from solvers.numberlink.zigzag import bands
from solvers.numberlink.zigzag.box import THIN, Box, Cell
from solvers.numberlink.zigzag.paths import Path, path, turns_only

KINDS = ("strip", "1/3", "2/2 cross", "2/2 same", "excursion")
# An empty block can be toured only if it has at least so many lines.
_THINNEST_STRIP = 2


class Cut(NamedTuple):
    """`width` is that of the widest piece for the DP, which is what a cut costs."""

    width: int
    kind: int
    axis: int
    line: int


class Move(NamedTuple):
    """The pieces above and below a cut, each in its own coordinates. A strip has no ends."""

    line: int
    above: Box
    below: Box


def _dp_width(lines: int) -> int:
    """What a two-pair piece of so many lines costs: nothing, if the catalogue judges it."""
    return lines if lines <= THIN else 0


def _kinds_at(box: Box, axis: int, line: int) -> list[tuple[int, str]]:
    """The kinds of move that cut just before this line, each after its cost."""
    is_above = [end[axis] < line for end in box.ends]
    ends_above = is_above.count(True)
    ends_below = is_above.count(False)
    lines_below = box.side(axis) - line
    if ends_above == ends_below:
        both = max(_dp_width(line), _dp_width(lines_below))
        if is_above[0] != is_above[1]:
            return [(both, "2/2 cross")]
        return [(0, "2/2 same"), (both, "excursion")]
    # The piece with more of the ends has two pairs, and only that one costs.
    fuller = line if ends_above > ends_below else lines_below
    if ends_above and ends_below:
        return [(_dp_width(fuller), "1/3")]
    empty = box.side(axis) - fuller
    is_even = empty * box.side(1 - axis) % 2 == 0
    return [(_dp_width(fuller), "strip")] if empty >= _THINNEST_STRIP and is_even else []


def cuts(box: Box) -> list[Cut]:
    """Every cut of a two-pair box, the cheapest first."""
    found = [
        Cut(width, KINDS.index(kind), axis, line)
        for axis in (0, 1)
        for line in range(1, box.side(axis))
        for width, kind in _kinds_at(box, axis, line)
    ]
    return sorted(found, key=lambda cut: (cut.width, cut.kind, cut.axis, -cut.line))


def _crossings(box: Box, kind: str, line: int) -> Iterator[Sequence[tuple[int, ...]]]:
    """For each pair, the columns where its path crosses the cut, in the order of the path."""
    columns = range(box.cols)
    if kind == "1/3":
        first_is_split = (box.ends[0][0] < line) != (box.ends[1][0] < line)
        yield from ([(col,), ()] if first_is_split else [(), (col,)] for col in columns)
    elif kind == "2/2 cross":
        yield from ([(one,), (other,)] for one, other in permutations(columns, 2))
    elif kind == "excursion":
        for there_and_back in permutations(columns, 2):
            yield [there_and_back, ()]
            yield [(), there_and_back]
    else:
        yield [(), ()]


def _move(box: Box, line: int, crossings: Sequence[tuple[int, ...]]) -> Move:
    """Each piece gets its ends in the order in which the paths meet them."""
    above: list[Cell] = []
    below: list[Cell] = []

    def add(row: int, col: int) -> None:
        if row < line:
            above.append((row, col))
        else:
            below.append((row - line, col))

    for (first, last), columns in zip(box.pairs, crossings, strict=True):
        add(*first)
        for col in columns:
            add(line - 1, col)
            add(line, col)
        add(*last)
    upper = Box(line, box.cols, tuple(above))
    lower = Box(box.rows - line, box.cols, tuple(below))
    return Move(line, upper, lower)


def moves(box: Box, kind: str, line: int) -> Iterator[Move]:
    """Every choice of crossings that leaves each piece with distinct ends."""
    for crossings in _crossings(box, kind, line):
        move = _move(box, line, crossings)
        if move.above.has_distinct_ends and move.below.has_distinct_ends:
            yield move


def across(cell: Cell, line: int) -> Cell:
    """The cell that faces this one over the cut."""
    row, col = cell
    return 2 * line - 1 - row, col


def _last_cell(points: Path) -> Cell:
    row, col = points[-1].tolist()
    return row, col


def _upside_down(paths: list[Path], rows: int) -> list[Path]:
    mirror = np.array([-1, 1], np.int32)
    return [points * mirror + np.array([rows - 1, 0], np.int32) for points in paths]


def placed(move: Move, above: list[Path], below: list[Path]) -> list[Path]:
    """The pieces' paths in the coordinates of the whole."""
    return above + [points + np.array([move.line, 0], np.int32) for points in below]


def glue(box: Box, move: Move, above: list[Path], below: list[Path]) -> list[Path]:
    if not below:
        return bands.add_strip(above, move.line, box.cols, move.below.rows)
    if not above:
        rows = move.below.rows
        grown = bands.add_strip(_upside_down(below, rows), rows, box.cols, move.line)
        return _upside_down(grown, box.rows)
    # The pieces' paths all run the way of the whole, so each goes on where the last one stopped.
    starting_at = {tuple(points[0].tolist()): points for points in placed(move, above, below)}
    paths = []
    for first, last in box.pairs:
        parts = [starting_at[first]]
        while _last_cell(parts[-1]) != last:
            parts.append(starting_at[across(_last_cell(parts[-1]), move.line)])
        paths.append(turns_only(path(*parts)))
    return paths
