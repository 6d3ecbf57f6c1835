"""The map: with three ends fixed, the verdict for every cell where the fourth might go."""

from itertools import pairwise, product

import numpy as np

from solvers.core.budget import UNLIMITED
from solvers.core.errors import InputError
from solvers.numberlink.model import Board
from solvers.numberlink.zigzag import catalogue, patterns, plugs
from solvers.numberlink.zigzag.box import Box, Cell
from solvers.numberlink.zigzag.method import WHY_THIN, box_of, decide

MAX_THIN_CELLS = 600
# Entries look no further than this from another end.
_REACH = 3
# A nudge moves at most so many ends.
_MOST_NUDGED = 2


def _stretches(box: Box, axis: int, fixed: list[Cell]) -> list[int]:
    """Where runs of alike lines start. Within a run, only a line's parity matters to any entry."""
    side = box.side(axis)
    if box.is_thin:
        return list(range(side + 1))
    near = {*range(patterns.WINDOW + 1), *range(side - patterns.WINDOW, side + 1)}
    near.update(end[axis] + step for end in fixed for step in range(-_REACH, _REACH + 2))
    return sorted(line for line in near if 0 <= line <= side)


def _thin_places(box: Box, moving: int) -> set[Cell]:
    """Where the DP allows the fourth end, all in one pass there and back."""
    if box.cols > box.rows:
        return {(row, col) for col, row in _thin_places(box.transposed(), moving)}
    fixed = {end: at for at, end in enumerate(box.ends) if at != moving}
    cells = [(row, col) for row in range(box.rows) for col in range(box.cols)]
    # The states reached without the fourth end, and with it placed somewhere.
    without = np.zeros(1, np.int64)
    placed = np.zeros(0, np.int64)
    history = []
    for cell in cells:
        history.append((without, placed))
        step = plugs.step_at(box, cell[1], fixed.get(cell))
        reached = [step.successors(placed).ravel()]
        if cell not in fixed:
            reached.append(plugs.step_at(box, cell[1], moving).successors(without).ravel())
        without = step.forward(without)
        placed = plugs.distinct(np.concatenate(reached))
    places = set()
    # Going back: the states, with the end placed, from which the box can be finished.
    alive = np.zeros(1, np.int64)
    for cell in reversed(cells):
        without, placed = history.pop()
        placing = plugs.step_at(box, cell[1], moving).successors(without)
        if cell not in fixed and plugs.among(placing, alive).any():
            places.add(cell)
        onward = plugs.step_at(box, cell[1], fixed.get(cell)).successors(placed)
        alive = placed[plugs.among(onward, alive).any(axis=0)]
    return places


def _first_two_lines(starts: list[int]) -> list[int]:
    """Of each run. A run of one line gives that twice."""
    return [line for start, past in pairwise(starts) for line in (start, min(start + 1, past - 1))]


def _code(box: Box, moving: int, cell: Cell, places: set[Cell] | None) -> str:
    """What forbids an end to move to this cell, or "". `places` is the DP's word on a thin box."""
    ends = (*box.ends[:moving], cell, *box.ends[moving + 1 :])
    hit = catalogue.first_hit(box._replace(ends=ends))
    if hit:
        return hit.code
    return "" if places is None or cell in places else "DP"


def chart(board: Board, end: int) -> dict[str, object]:
    """Where the end of this index, from 0 to 3, could go.

    `codes` has an entry's code, "" where the end could go, or None on another end. It has
    two rows for each run in `rows`, for the run's first line and its second, and likewise two
    columns. So its size does not depend on the board's.
    """
    box = box_of(board)
    if not box.has_two_pairs:
        raise InputError("The map needs two pairs.")
    if box.is_thin and box.area > MAX_THIN_CELLS:
        raise InputError(f"With a side under 11, the map takes up to {MAX_THIN_CELLS} cells.")
    fixed = [cell for at, cell in enumerate(box.ends) if at != end]
    places = _thin_places(box, end) if box.is_thin else None
    row_starts = _stretches(box, 0, fixed)
    col_starts = _stretches(box, 1, fixed)
    rows = _first_two_lines(row_starts)
    cols = _first_two_lines(col_starts)
    free = set(product(rows, cols)).difference(fixed)
    code_at = {cell: _code(box, end, cell, places) for cell in free}
    codes = [[code_at.get((row, col)) for col in cols] for row in rows]
    met = set(code_at.values())
    why = {code: text for code, text in (patterns.WHY | {"DP": WHY_THIN}).items() if code in met}
    return {"rows": row_starts, "cols": col_starts, "codes": codes, "why": why}


def _is_solvable(box: Box) -> bool:
    if box.has_two_pairs and not box.is_thin:  # the theorem spares building the paths
        return not catalogue.first_hit(box)
    return isinstance(decide(box, UNLIMITED), list)


def nudge(board: Board) -> dict[str, object] | None:
    """Pairs that have a solution, with one end or else two moved by a cell each."""
    box = box_of(board)
    choices = [[end, *filter(None, board.geometry.exits(end))] for end in box.ends]
    for ends in sorted(product(*choices), key=lambda ends: len(set(ends) - set(box.ends))):
        moved = box._replace(ends=ends)
        steps = sum(new != old for new, old in zip(ends, box.ends, strict=True))
        if steps <= _MOST_NUDGED and moved.has_distinct_ends and _is_solvable(moved):
            return {"pairs": moved.pairs, "steps": steps}
    return None
