"""Where the flood starts in a picture of Flood-It: the top left, unless it shows otherwise.

A *territory* is a patch too large to have been dealt by chance. Any of its cells will do as the
start, since a move recolours the whole patch.
"""

from math import log

import numpy as np

from solvers.core.documents import Reason
from solvers.pictures.arrays import Mask, Numbers
from solvers.pictures.guess import places, question

# On one dealt board in _ODDS, a patch has over log(_ODDS × cells) / (_DECAY × log(colours /
# _PERCOLATING)) cells. This is fitted to random boards of 3 to 10 colours and 36 to 576 cells.
_ODDS, _DECAY, _PERCOLATING = 1000, 0.85, 2.2
# A territory of this many times that size is taken without asking.
_BEYOND_DOUBT = 1.5
_TOP_LEFT = [0, 0]

Cell = list[int]


def _usual_starts(rows: int, cols: int) -> dict[str, Cell]:
    return {
        "Top left": [0, 0],
        "Top right": [0, cols - 1],
        "Bottom left": [rows - 1, 0],
        "Bottom right": [rows - 1, cols - 1],
        "Centre": [rows // 2, cols // 2],
    }


def _largest_by_chance(cells: int, colors: int) -> float:
    if colors < _PERCOLATING:
        return cells
    return log(_ODDS * cells) / (_DECAY * log(colors / _PERCOLATING))


def _start_in(patch: Mask) -> tuple[str, Cell]:
    """A cell of it, with a name for it."""
    for name, (row, col) in _usual_starts(*patch.shape).items():
        if patch[row, col]:
            return name, [row, col]
    cells = np.argwhere(patch)
    from_middle = np.abs(cells - cells.mean(axis=0)).sum(axis=1)
    return "The large patch", cells[from_middle.argmin()].tolist()


def _asking(name: str, cell: Cell) -> tuple[Cell, tuple[Reason, ...]]:
    choices = {name: {"start": cell}, "Top left": {"start": _TOP_LEFT}}
    options = f"Give --start {cell[0]},{cell[1]} ({name.lower()}), or --start 0,0 (top left)."
    asked = question("Where does the flood start?", choices, options)
    asked["cells"] = [cell]
    return cell, (asked,)


def find_start(patches: Numbers, colors: int, marks: Mask) -> tuple[Cell, tuple[Reason, ...]]:
    """The likeliest start, and a question if it is not sure."""
    sizes = np.bincount(patches.ravel())
    by_chance = _largest_by_chance(patches.size, colors)
    largest = patches == sizes.argmax()
    has_grown = sizes[patches[0, 0]] > by_chance
    if marks[0, 0] or (has_grown and largest[0, 0]):
        return _TOP_LEFT, ()
    marked = places(marks)
    if largest.sum() > by_chance:
        if len(marked) == 1 and largest[marks].all():
            return marked[0], ()
        name, cell = _start_in(largest)
        is_alone = (sizes > by_chance).sum() == 1
        is_sure = is_alone and largest.sum() > _BEYOND_DOUBT * by_chance
        is_usual = name in _usual_starts(*patches.shape)
        return (cell, ()) if is_sure and is_usual else _asking(name, cell)
    # It may as well be a pointer.
    return _asking("The marked cell", marked[0]) if len(marked) == 1 else (_TOP_LEFT, ())
