"""The plug DP: exact for up to 11 columns and any number of rows.

Cells are taken row by row. A *plug* is a path's edge that leaves the finished cells: at most one
below each column, and one to the right of the last cell. A *state* tells, for each plug, where the
other end of its piece of path is: at another plug, or at an endpoint of one of the colours. It is
an integer with four bits for each plug, so a cell changes it by an XOR that depends only on the
two plugs coming in, and a step is a table look-up over a sorted array of states.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.numberlink.zigzag.box import Box, Cell
from solvers.numberlink.zigzag.paths import Path, path, turns_only

States = NDArray[np.int64]

# Plug n lives in bits 4n to 4n + 3. Column c's plug is c + 1.
_RIGHT = 12
_COLORS = (13, 14)


def _link(a: int, b: int) -> int:
    """The bits that say that two ends belong to one piece. Endpoints have none of their own."""
    return (b << 4 * a if a <= _RIGHT else 0) | (a << 4 * b if b <= _RIGHT else 0)


class Step:
    """What one kind of cell does to the states."""

    def __init__(self, col: int, is_last: bool, color: int) -> None:
        down = col + 1
        self._shift = 4 * down
        # Two ways on for each pair of plugs coming in. -1 makes a state negative: no way.
        self._changes = np.full((2, 256), -1, np.int64)
        others = [end for end in range(15) if end not in (down, _RIGHT)]
        for above, left in product(others, others):
            ends = [end for end in (above, left, color) if end]
            exits = [down] if is_last else [down, _RIGHT]
            links = []
            if not ends and not is_last:
                links = [_link(down, _RIGHT)]
            elif len(ends) == 1:
                links = [_link(ends[0], plug) for plug in exits]
            elif len(ends) == 2 and set(ends) != set(_COLORS):
                links = [_link(*ends)]
            old = (above and _link(down, above)) | (left and _link(_RIGHT, left))
            for way, link in enumerate(links):
                self._changes[way, above | left << 4] = old ^ link
        # Plugs that are each other's other end would close a loop; they keep their -1.
        ways, self._keys = np.nonzero(self._changes >= 0)
        self._valid = self._changes[ways, self._keys]

    def _key(self, states: States) -> States:
        return states >> self._shift & 15 | states >> 4 * _RIGHT << 4

    def successors(self, states: States) -> States:
        """Two for each state, `int[way, state]`, negative where there is none."""
        return self._changes.take(self._key(states), 1) ^ states

    def forward(self, states: States) -> States:
        return distinct(self.successors(states).ravel())

    def without_exit(self, states: States) -> States:
        """Those with no plug below this cell, as in a board's last row."""
        return np.asarray(states[(states >> self._shift & 15) == 0])

    def backward(self, state: int, before: States) -> int:
        """One of the states `before` that leads to this one."""
        guesses = self._valid ^ state
        guesses = guesses[self._key(guesses) == self._keys]
        return int(guesses[among(guesses, before).argmax()])


def among(guesses: States, states: States) -> NDArray[np.bool_]:
    if not len(states):
        return np.zeros(guesses.shape, bool)
    return np.asarray(states.take(states.searchsorted(guesses), mode="clip") == guesses)


def distinct(states: States) -> States:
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
    gaps, lines = box.gaps(0), box.lines(0)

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
            if done >= 2 and np.array_equal(states, history[-2 * box.cols][1]):
                gaps[gap] = done + (gaps[gap] - done) % 2
        if gap < len(lines):
            take_row({col: at for at, (row, col) in enumerate(box.ends) if row == lines[gap]})
        if not len(states):
            return None
    return None if states[0] else (box.with_gaps(0, gaps), history)


def solve(box: Box, budget: Budget) -> tuple[Box, list[Path]] | None:
    """None if there is no solution; else the box with its long gaps shortened, and its solution."""
    scanned = _scan(box, budget)
    if not scanned:
        return None
    box, history = scanned
    joined: dict[Cell, list[Cell]] = {}
    state = 0
    for at in reversed(range(len(history))):
        row, col = cell = divmod(at, box.cols)
        joined[cell] = []
        for plug, other in ((col + 1, (row + 1, col)), (_RIGHT, (row, col + 1))):
            if state >> 4 * plug & 15:
                joined[cell].append(other)
                joined[other].append(cell)
        step, before = history[at]
        state = step.backward(state, before)
    paths = []
    for first, last in box.pairs:
        cells = [first, joined[first][0]]
        while cells[-1] != last:
            one, other = joined[cells[-1]]
            cells.append(other if one == cells[-2] else one)
        paths.append(turns_only(path(cells)))
    return box, paths
