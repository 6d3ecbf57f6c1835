"""What a puzzle makes of a picture's cells, and what it doubts."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from solvers.core.documents import Document, Json, Places, Reason
from solvers.pictures.arrays import Mask
from solvers.pictures.cells import Cells

POSSIBLE = 0.25
LIKELY = 0.5


@dataclass(frozen=True)
class Guess:
    # From 0, surely not this puzzle, to 1. Under LIKELY, a person has to confirm the puzzle.
    fit: float
    # The puzzle's own fields, not yet validated.
    fields: Document
    # The cells that could not be read for sure.
    unclear: Mask
    # What else in the picture may have been misread.
    doubts: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class PictureReader:
    guess: Callable[[Cells], Guess]
    # A reading tidied up, and what in it is unlike a real level. It sees no picture, so that it
    # can be asked again once a person has corrected the reading.
    examine: Callable[[Json], tuple[Json, list[Reason]]] = lambda document: (document, [])


def doubt(code: str, text: str, cells: Places | None = None) -> Reason:
    return {"code": code, "text": text, "cells": cells or []}


def places(where: Mask) -> Places:
    return list(np.argwhere(where).tolist())
