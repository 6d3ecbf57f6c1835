"""Boxes that need no catalogue: those with a side of at most 10, and those with one pair.

One pair needs a Hamiltonian path of a rectangle (Itai, Papadimitriou and Szwarcfiter, 1982).

Long gaps are shortened first and put back afterwards, so the DP sees only a small box.

>>> obstacle(Box(2, 4, ((0, 1), (1, 1))))
'F2'
>>> (points,) = hamiltonian_path(Box(2, 4, ((0, 0), (1, 0))), Budget())
>>> points.tolist()
[[0, 0], [0, 3], [1, 3], [1, 0]]
"""

from solvers.core.budget import Budget
from solvers.numberlink.zigzag import bands, plugs
from solvers.numberlink.zigzag.box import Box
from solvers.numberlink.zigzag.paths import Path, transposed

# Boxes of one, two and three rows each have an obstacle of their own.
_LINE = 1
_LADDER = 2
_THREE_ROWS = 3
# So squeezing leaves a side at least so long.
_SHORTEST_SIDE = _THREE_ROWS + 1
# A squeezed box is tried first only if it has less than this share of the area.
_WORTH_SQUEEZING = 0.75


def exact(box: Box, budget: Budget) -> list[Path] | None:
    """The plug DP along the long side, and nothing else."""
    if box.cols > box.rows:
        paths = exact(box.transposed(), budget)
        return transposed(paths) if paths else None
    found = plugs.solve(box, budget)
    if not found:
        return None
    shortened, paths = found
    return bands.restore(paths, shortened, box, budget)


def squeezed(box: Box, least: int) -> Box:
    """The box with each gap cut to `least` lines or one more, but no side cut to under four."""
    for axis in (0, 1):
        gaps = box.gaps(axis)
        short = [min(gap, least + (gap - least) % 2) for gap in gaps]
        for at, gap in enumerate(gaps):
            while short[at] < gap and sum(short) + len(gaps) - 1 < _SHORTEST_SIDE:
                short[at] += 2
        box = box.with_gaps(axis, short)
    return box


def solve(box: Box, budget: Budget) -> list[Path] | None:
    """Most boxes stay solvable with short gaps, which is far quicker, so try that first."""
    small = squeezed(box, 2)
    if small.area < _WORTH_SQUEEZING * box.area:
        paths = exact(small, budget)
        if paths:
            return bands.restore(paths, small, box, budget)
    return exact(box, budget)


WHY_NO_PATH = {
    "P": "On a checkerboard the path alternates light and dark, and with its ends on these shades "
    "it cannot cover the right number of each.",
    "F1": "In a single line the path must run from one end of the board to the other.",
    "F2": "The two ends cut this narrow board in two, and the path can fill only one side.",
    "F3": "On a board three cells wide, ends on these shades leave a cell behind them that the "
    "path cannot come back for.",
}


def obstacle(box: Box) -> str | None:
    """Why there is no path: a key of WHY_NO_PATH, or None if there is one."""
    if not box.has_parity():
        return "P"
    if box.rows > box.cols:
        box = box.transposed()
    (row, col), (_, later) = sorted(box.ends, key=lambda end: end[1])
    if box.rows == _LINE and (col, later) != (0, box.cols - 1):
        return "F1"
    if box.rows == _LADDER and 0 < col == later < box.cols - 1:
        return "F2"
    is_light = (row + col) % 2
    # From the middle row, the next column is already too far.
    is_far = later - col > (0 if row == 1 else 1)
    if box.rows == _THREE_ROWS and box.cols % 2 == 0 and is_light and is_far:
        return "F3"
    return None


def hamiltonian_path(box: Box, budget: Budget) -> list[Path]:
    """The path of a box with no obstacle."""
    # At most 8×8. Shades, the order of the ends and sides under four stay, so the test holds.
    small = squeezed(box, 1)
    paths = exact(small, budget)
    if not paths:
        raise AssertionError(f"{box} has no obstacle, but its core has no path")
    return bands.restore(paths, small, box, budget)
