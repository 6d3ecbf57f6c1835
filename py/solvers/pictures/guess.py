"""What a puzzle makes of a picture's cells.

A puzzle's `picture` module has `TITLE`; `HAS_EMPTY`, whether a cell may be empty;
`guess(cells)`; and `fields(grid, looks)`, its document for a grid of colour numbers.
"""

from dataclasses import dataclass, field

import numpy as np

from solvers.pictures.arrays import Mask, Numbers

POSSIBLE = 0.25
LIKELY = 0.5


@dataclass(frozen=True)
class Guess:
    # From 0, surely not this puzzle, to 1. Under LIKELY, a person has to confirm the puzzle.
    fit: float
    # Colour numbers from 1, and 0 for empty.
    grid: Numbers
    doubtful: Mask
    # Sentences on what else may be wrong.
    doubts: list[str] = field(default_factory=list)


def place(where: Mask, group: Numbers, doubtful: Mask) -> tuple[Numbers, Mask]:
    """The groups of some cells as a grid, with colours numbered in reading order."""
    first = np.unique(group, return_index=True)[1]
    grid, marks = np.zeros(where.shape, np.intp), np.zeros(where.shape, bool)
    grid[where], marks[where] = first.argsort().argsort()[group] + 1, doubtful
    return grid, marks
