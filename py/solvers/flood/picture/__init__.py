"""The three games of Flood-It in a picture, and which of them a person's word leaves open."""

from dataclasses import replace
from functools import partial

import numpy as np

from solvers.core.documents import Document, Json
from solvers.flood.duel.picture import read_filler, turn
from solvers.flood.free.picture import read_paper
from solvers.flood.picture.tiles import read_tiles
from solvers.pictures.arrays import Pixels
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.guess import Guess, PictureReader, places
from solvers.pictures.view import View


def _guess(view: View, stated: Json) -> Guess:
    filler = read_filler(view, stated) if stated.get("rules", "duel") == "duel" else None
    return filler or read_tiles(view, stated)


def _played_as_stated(guess: Guess, stated: Json) -> Guess:
    """A board of paper is played under free rules, unless a person says otherwise."""
    grid = guess.fields["grid"]
    if stated.get("rules") == "duel":
        starts, questions = turn(stated, len(grid), len(grid[0]))
        fields: Document = {**guess.fields, "starts": [*starts]}
        return replace(guess, fields=fields, doubts=guess.doubts + questions)
    if stated.get("rules") == "fixed":
        first = places(np.array(grid, bool))[0]
        return replace(guess, fields={**guess.fields, "start": stated.get("start", first)})
    return guess


def _paper(
    pixels: Pixels, edges: Edges, frame: Frame | None, stated: Json
) -> tuple[Frame, Guess] | None:
    found = read_paper(pixels, edges, frame, stated)
    if not found:
        return None
    board, guess = found
    return board, _played_as_stated(guess, stated)


def _reader(stated: Json) -> PictureReader:
    guess = partial(_guess, stated=stated)
    paper = partial(_paper, stated=stated)
    return PictureReader(guess, paper=paper, told=_reader)


READER = _reader({})
