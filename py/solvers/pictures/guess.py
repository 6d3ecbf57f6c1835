"""What a puzzle makes of a picture's cells, and what it doubts."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from solvers.core.documents import Document, Json, Places, Reason
from solvers.pictures.arrays import Mask, Pixels
from solvers.pictures.frame import Frame
from solvers.pictures.view import View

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
    # The share of the game that has been played. Of two boards, the one less played is meant.
    progress: float = 0
    # The cells that belong to the board, if some do not.
    inside: Mask | None = None


@dataclass(frozen=True)
class PictureReader:
    guess: Callable[[View], Guess]
    # A reading tidied up, and what in it is unlike a real level. It sees no picture, so that it
    # can be asked again once a person has corrected the reading.
    examine: Callable[[Json], tuple[Json, list[Reason]]] = lambda document: (document, [])
    # Whether a reading is so like a real level that no misreading would be. That lifts hunches.
    is_level: Callable[[Json], bool] = lambda _: False
    # Whether its boards are known by their grid lines, whatever their outline or cells' shape.
    is_ruled: bool = False
    # A board of triangles, which the puzzle finds for itself unless it is given their frame.
    triangles: Callable[[Pixels, Frame | None], tuple[Frame, Guess] | None] = lambda *_: None


def doubt(code: str, text: str, cells: Places | None = None) -> Reason:
    return {"code": code, "text": text, "cells": cells or []}


def hunch(text: str, cells: Places | None = None) -> Reason:
    """A doubt that the puzzle itself can lift."""
    return doubt("hunch", text, cells)


def places(where: Mask) -> Places:
    return list(np.argwhere(where).tolist())
