"""A picture as a puzzle: for the page to review, or for the command line to trust or refuse."""

from typing import TypedDict

import numpy as np

from solvers.core import registry
from solvers.core.documents import Json, Places, Reason
from solvers.core.errors import InputError, place
from solvers.core.wording import count
from solvers.pictures import choosing
from solvers.pictures.arrays import Pixels
from solvers.pictures.frame import Frame
from solvers.pictures.guess import LIKELY, POSSIBLE, doubt, places

NO_BOARD = "No board was found in this picture. It must show a whole, uncovered grid."
_TWO_BOARDS = "The picture has more than one board; check that this is the one you mean."
# The doubts that no correction of cells can lift.
_OF_THE_PICTURE = ("puzzle", "cut", "boards")


class Reading(TypedDict, total=False):
    """`puzzles` has the title of each that can be read; the rest is missing with a `problem`."""

    puzzles: dict[str, str]
    problem: str
    frame: Json
    # The frames of other boards in the picture.
    others: list[Json]
    puzzle: str
    document: Json
    doubts: list[Reason]


def _readers() -> choosing.Readers:
    return {it.name: it.picture() for it in registry.among() if it.picture}


def _unclear(cells: Places) -> list[Reason]:
    text = f"{count(len(cells), 'cell')} could not be read for sure."
    return [doubt("unclear", text, cells)] if cells else []


def recheck(document: Json, doubts: list[Reason], settled: Places) -> Reading:
    """A corrected reading's doubts. `settled` are the cells that a person has vouched for."""
    reader = _readers()[document["puzzle"]]
    document, found = reader.examine(document)
    kept = [it for it in doubts if it["code"] in _OF_THE_PICTURE]
    hunches: list[Reason] = []
    for it in doubts:
        left = [cell for cell in it["cells"] if cell not in settled]
        if it["code"] == "unclear":
            kept += _unclear(left)
        elif it["code"] == "hunch" and (left or not it["cells"]):
            hunches.append(doubt("hunch", it["text"], left))
    if hunches and not found and reader.is_level(document):
        hunches = []
    return {"document": document, "doubts": kept + found + hunches}


def _of_triangles(pixels: Pixels, readers: choosing.Readers, frame: Frame | None) -> Reading:
    """Empty if no puzzle finds any."""
    for name, reader in readers.items():
        if found := reader.triangles(pixels, frame):
            where, guess = found
            doubts = [*guess.doubts, *_unclear(places(guess.unclear))]
            checked = recheck({"puzzle": name, **guess.fields}, doubts, [])
            return {"puzzle": name, "frame": where._asdict(), "others": [], **checked}
    return {}


def review(pixels: Pixels, puzzle: str | None = None, frame: Frame | None = None) -> Reading:
    """The best reading and its doubts, or a "problem". `puzzle` and `frame` are a person's word."""
    readers = _readers()
    titles = {name: registry.find(name).title for name in readers}
    if puzzle and (puzzle := registry.find(puzzle).name) not in readers:
        raise InputError(f"{registry.find(puzzle).title} is not read from pictures.")
    look: choosing.Look | None
    if frame:
        frame.check()
    named = {puzzle: readers[puzzle]} if puzzle else readers
    in_triangles = (
        _of_triangles(pixels, named, frame) if not frame or frame.shape == "triangle" else {}
    )
    if in_triangles and (frame or not in_triangles["doubts"]):
        return {"puzzles": titles, **in_triangles}
    if frame:
        if puzzle and frame.shape == "triangle":
            raise InputError(f"{titles[puzzle]} is not read from triangles.")
        able = {name: it for name, it in named.items() if it.is_ruled or frame.shape == "square"}
        if puzzle and not able:
            raise InputError(f"{titles[puzzle]} is read from square cells only.")
        look = choosing.in_frame(pixels, able, frame)
    else:
        look = choosing.find(pixels, readers, puzzle)
    # Coloured squares can pass for doubtful triangles.
    if in_triangles and not (look and look.is_clean):
        return {"puzzles": titles, **in_triangles}
    if not look:
        return {"puzzles": titles, "problem": NO_BOARD}

    doubts = [*look.guess.doubts, *_unclear(places(look.guess.unclear))]
    if look.fit < (POSSIBLE if puzzle else LIKELY):
        doubts.insert(0, doubt("puzzle", f"This may not be a {titles[look.puzzle]} board."))
    if not frame:
        doubts += look.crop_doubts + [doubt("boards", _TWO_BOARDS)] * look.has_rival
    checked = recheck({"puzzle": look.puzzle, **look.guess.fields}, doubts, [])
    checked["frame"] = look.frame._asdict()
    checked["others"] = [look.other.frame._asdict()] if look.other else []
    return {"puzzles": titles, "puzzle": look.puzzle, **checked}


def _spelled_out(it: Reason) -> str:
    return f"{it['text']} See {place(it['cells'][0])}." if it["cells"] else it["text"]


def read(pixels: Pixels, puzzle: str | None = None, stated: Json | None = None) -> Json:
    """The document, not yet validated; InputError if there is any doubt about it.

    `stated` has what the user has said of it, such as its "rules" or its "start".
    """
    reading = review(pixels, puzzle)
    if "problem" in reading:
        raise InputError(reading["problem"])
    if doubts := " ".join(map(_spelled_out, reading["doubts"])):
        raise InputError(f"{doubts} Open the picture in the page to check and fix it.")
    return reading["document"]


def review_bytes(
    data: bytes, width: int, puzzle: str | None = None, frame: Json | None = None
) -> Reading:
    """As `review`, for a canvas's bytes: red, green, blue and alpha, row by row."""
    array = np.frombuffer(data, np.uint8).reshape(-1, width, 4)
    return review(array, puzzle, Frame(**frame) if frame else None)
