"""Numberlink in a picture: a ruled grid, two ends of each colour, and the paths drawn so far."""

from functools import partial

from solvers.core.documents import Json
from solvers.numberlink.picture.examining import examine, is_level
from solvers.numberlink.picture.guessing import guess
from solvers.pictures.guess import PictureReader


def _reader(stated: Json) -> PictureReader:
    examining = partial(examine, stated=stated)
    return PictureReader(guess, examining, is_level, is_ruled=True, told=_reader)


READER = _reader({})
