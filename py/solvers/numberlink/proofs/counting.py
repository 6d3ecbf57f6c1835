"""How many solutions a thin box has: none, one or several, as `Plug.count` will find in Lean.

This is the plug DP, keeping a state twice if there are several ways to reach it. It builds no
paths, and skips the rest of a gap once the states repeat, so the box's length costs nothing.

>>> count(Box(2, 1_000_000, ((0, 0), (0, 999_999), (1, 0), (1, 999_999))), Budget())
1
"""

import numpy as np

from solvers.core.budget import Budget
from solvers.numberlink.zigzag.box import Box
from solvers.numberlink.zigzag.plugs import States, step_at

# Counts stop here.
SEVERAL = 2


def _capped(states: States) -> States:
    """Sorted, each at most SEVERAL times, and without the negative ones."""
    states = np.sort(states[states >= 0])
    is_kept = np.ones(len(states), bool)
    is_kept[SEVERAL:] = states[SEVERAL:] != states[:-SEVERAL]
    return states[is_kept]


def _after_row(box: Box, row: int, states: States, budget: Budget) -> States:
    budget.check()
    ends = {end: number for number, end in enumerate(box.ends)}
    for col in range(box.cols):
        step = step_at(box, col, ends.get((row, col)))
        states = _capped(step.successors(states).ravel())
    return states


def count(box: Box, budget: Budget) -> int:
    if box.cols > box.rows:
        box = box.transposed()
    lines = box.lines(0)
    states: States = np.zeros(1, np.int64)
    row = 0
    while row < box.rows:
        gap = min((line for line in lines if line >= row), default=box.rows) - row
        before = states
        states = _after_row(box, row, states, budget)
        if gap <= 1:
            row += 1
            continue
        states = _after_row(box, row + 1, states, budget)
        # If two free rows leave the states as they were, so do any two more.
        row += gap - gap % 2 if np.array_equal(states, before) else 2
    # A solution leaves no plug, which is the state 0.
    return int(np.count_nonzero(states == 0))
