"""What a puzzle makes of a picture's cells, and what it doubts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from solvers.core.documents import Document, Json, Places, Reason
from solvers.pictures.arrays import Mask, Pixels
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.view import View

POSSIBLE = 0.25
LIKELY = 0.5


class Choice(TypedDict):
    label: str
    # What it sets in the document.
    fields: Json


class Question(Reason):
    """A doubt that one choice settles."""

    choices: list[Choice]
    # How to answer it on the command line.
    options: str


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
    # Whether it has its game's one size, so that none of it can lie beyond the picture.
    is_whole: bool = False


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
    # A board of folded paper, which the puzzle finds for itself unless it is given the frame.
    paper: Callable[[Pixels, Edges, Frame | None], tuple[Frame, Guess] | None] = lambda *_: None
    # The reader for a board that is known to have these fields, such as "rules" or "start".
    told: Callable[[Json], "PictureReader"] | None = None


def doubt(code: str, text: str, cells: Places | None = None) -> Reason:
    return {"code": code, "text": text, "cells": cells or []}


def hunch(text: str, cells: Places | None = None) -> Reason:
    """A doubt that the puzzle itself can lift."""
    return doubt("hunch", text, cells)


def question(text: str, choices: Mapping[str, Json], options: str) -> Question:
    """`choices` has the fields that each label stands for."""
    listed: list[Choice] = [{"label": label, "fields": fields} for label, fields in choices.items()]
    return {"code": "question", "text": text, "cells": [], "choices": listed, "options": options}


def places(where: Mask) -> Places:
    return list(np.argwhere(where).tolist())
