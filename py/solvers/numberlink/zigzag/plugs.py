"""The plug DP: exact for up to 11 columns and any number of rows.

Cells are taken row by row. A *plug* is a path's edge that leaves the finished cells: at most one
below each column, and one to the right of the last cell. A *state* tells, for each plug, where the
other end of its piece of path is: at another plug, or at an endpoint of one of the colours. It is
an integer with four bits for each plug, so a cell changes it by an XOR that depends only on the
two plugs coming in, and a step is a table look-up over a sorted array of states.

The states grow exponentially with the columns, and the time linearly with the rows.

>>> _, paths = solve(Box(2, 3, ((0, 0), (0, 2), (1, 0), (1, 2))), Budget())
>>> [points.tolist() for points in paths]
[[[0, 0], [0, 2]], [[1, 0], [1, 2]]]
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.numberlink.zigzag.box import Box, Cell
from solvers.numberlink.zigzag.paths import Path, path, turns_only

States = NDArray[np.int64]

# Plug n lives in bits 4n to 4n + 3, which are 0 if there is no such plug.
_BITS = 4
_MASK = 15
# Column c's plug is c + 1. Then come the plug to the right, and the colours' endpoints.
_RIGHT = 12
_COLORS = (13, 14)


def _link(a: int, b: int) -> int:
    """The bits that say that two ends belong to one piece. Endpoints have none of their own."""
    bits = 0
    for end, other in ((a, b), (b, a)):
        if end <= _RIGHT:
            bits |= other << (_BITS * end)
    return bits


def _ways_on(ends: list[int], exits: list[int]) -> list[int]:
    """The link that each way through a cell makes.

    `ends` has the far ends of the pieces that come in, and the cell's colour if it is an endpoint.
    """
    match ends:
        case [] if _RIGHT in exits:  # a new piece starts, and leaves both ways
            return [_link(*exits)]
        case [end]:
            return [_link(end, plug) for plug in exits]
        case [one, other] if {one, other} != set(_COLORS):
            return [_link(one, other)]
    return []


class Step:
    """What one kind of cell does to the states."""

    def __init__(self, col: int, is_last: bool, color: int) -> None:
        down = col + 1
        self._shift = _BITS * down
        exits = [down] if is_last else [down, _RIGHT]
        # Two ways on for each pair of plugs coming in. -1 makes a state negative: no way.
        self._changes = np.full((2, 1 << (2 * _BITS)), -1, np.int64)
        others = [end for end in range(max(_COLORS) + 1) if end not in (down, _RIGHT)]
        for above, left in product(others, others):
            old = 0
            if above:
                old |= _link(down, above)
            if left:
                old |= _link(_RIGHT, left)
            ends = [end for end in (above, left, color) if end]
            for way, link in enumerate(_ways_on(ends, exits)):
                self._changes[way, above | (left << _BITS)] = old ^ link
        # Plugs that are each other's other end would close a loop; they keep their -1.
        ways, self._keys = np.nonzero(self._changes >= 0)
        self._valid = self._changes[ways, self._keys]

    def _key(self, states: States) -> States:
        """The two plugs that come in: from above, and from the left."""
        above = (states >> self._shift) & _MASK
        left = states >> (_BITS * _RIGHT)
        return above | (left << _BITS)

    def successors(self, states: States) -> States:
        """Two for each state, `int[way, state]`, negative where there is none."""
        return self._changes.take(self._key(states), 1) ^ states

    def forward(self, states: States) -> States:
        return distinct(self.successors(states).ravel())

    def without_exit(self, states: States) -> States:
        """Those with no plug below this cell, as in a board's last row."""
        return np.asarray(states[((states >> self._shift) & _MASK) == 0])

    def backward(self, state: int, before: States) -> int:
        """One of the states `before` that leads to this one."""
        guesses = self._valid ^ state
        guesses = guesses[self._key(guesses) == self._keys]
        return int(guesses[among(guesses, before).argmax()])


def among(guesses: States, states: States) -> NDArray[np.bool_]:
    """Whether each guess is one of these sorted states."""
    if not len(states):
        return np.zeros(guesses.shape, bool)
    return np.asarray(states.take(states.searchsorted(guesses), mode="clip") == guesses)


def distinct(states: States) -> States:
    """Sorted, each once, and without the negative ones."""
    states = states[states >= 0]
    states.sort()
    is_new = np.ones(len(states), bool)
    np.not_equal(states[1:], states[:-1], is_new[1:])
    return states[is_new]


_step = cache(Step)


def step_at(box: Box, col: int, end: int | None) -> Step:
    """The step for a cell of this column that holds the end of that index, or none."""
    return _step(col, col == box.cols - 1, 0 if end is None else _COLORS[end // 2])


def _scan(box: Box, budget: Budget) -> tuple[Box, list[tuple[Step, States]]] | None:
    """Each cell's step and the states before it, on the box less the rows that could be skipped.

    If two free rows leave the set of states as it was, so do any two more.
    """
    states: States = np.zeros(1, np.int64)
    history: list[tuple[Step, States]] = []
    gaps = box.gaps(0)
    lines = box.lines(0)

    def take_row(ends: dict[int, int]) -> None:
        nonlocal states
        budget.check()
        for col in range(box.cols):
            step = step_at(box, col, ends.get(col))
            history.append((step, states))
            states = step.forward(states)

    for gap in range(len(gaps)):
        done = 0
        while done < gaps[gap]:
            take_row({})
            done += 1
            if done > 1 and np.array_equal(states, history[-2 * box.cols][1]):
                gaps[gap] = done + (gaps[gap] - done) % 2
        if gap < len(lines):
            take_row({col: at for at, (row, col) in enumerate(box.ends) if row == lines[gap]})
        if not len(states):
            return None
    return None if states[0] else (box.with_gaps(0, gaps), history)


def _joins(box: Box, history: list[tuple[Step, States]]) -> dict[Cell, list[Cell]]:
    """Each cell's neighbours in one solution, found by going back from the state with no plugs."""
    joined: dict[Cell, list[Cell]] = {}
    state = 0
    for at in reversed(range(len(history))):
        cell = divmod(at, box.cols)
        row, col = cell
        joined[cell] = []
        for plug, other in ((col + 1, (row + 1, col)), (_RIGHT, (row, col + 1))):
            if (state >> (_BITS * plug)) & _MASK:
                joined[cell].append(other)
                joined[other].append(cell)
        step, before = history[at]
        state = step.backward(state, before)
    return joined


def _trace(joined: dict[Cell, list[Cell]], first: Cell, last: Cell) -> Path:
    cells = [first, joined[first][0]]
    while cells[-1] != last:
        one, other = joined[cells[-1]]
        cells.append(other if one == cells[-2] else one)
    return turns_only(path(cells))


def solve(box: Box, budget: Budget) -> tuple[Box, list[Path]] | None:
    """None if there is no solution; else the box with its long gaps shortened, and its solution."""
    scanned = _scan(box, budget)
    if not scanned:
        return None
    shortened, history = scanned
    joined = _joins(shortened, history)
    return shortened, [_trace(joined, first, last) for first, last in shortened.pairs]
