"""A picture as a puzzle: for the page to review, or for the command line to trust or refuse."""

from typing import TypedDict

import numpy as np

from solvers.core import registry
from solvers.core.documents import Json, Places, Reason
from solvers.core.errors import InputError, place
from solvers.core.wording import count
from solvers.pictures.arrays import Pixels
from solvers.pictures.cells import read_cells
from solvers.pictures.edges import Edges, find_edges
from solvers.pictures.frame import Frame
from solvers.pictures.guess import LIKELY, POSSIBLE, PictureReader, doubt, places
from solvers.pictures.locating import Candidate, find_boards, find_small_boards, is_cut_off, snap

NO_BOARD = "No board was found in this picture. It must show a whole, uncovered grid."
# The doubts that no correction of cells can lift.
_OF_THE_PICTURE = ("puzzle", "cut", "size", "boards")


class Reading(TypedDict, total=False):
    """`puzzles` has the title of each that can be read; the rest is missing with a `problem`."""

    puzzles: dict[str, str]
    problem: str
    frame: Json
    puzzle: str
    document: Json
    doubts: list[Reason]


def _readers() -> dict[str, PictureReader]:
    return {it.name: it.picture() for it in registry.among() if it.picture}


def _unclear(cells: Places) -> list[Reason]:
    text = f"{count(len(cells), 'cell')} could not be read for sure."
    return [doubt("unclear", text, cells)] if cells else []


def recheck(document: Json, doubts: list[Reason], settled: Places) -> Reading:
    """A corrected reading's doubts. `settled` are the cells that a person has vouched for."""
    document, found = _readers()[document["puzzle"]].examine(document)
    unclear = [cell for it in doubts if it["code"] == "unclear" for cell in it["cells"]]
    kept = [it for it in doubts if it["code"] in _OF_THE_PICTURE]
    left = _unclear([cell for cell in unclear if cell not in settled])
    return {"document": document, "doubts": kept + left + found}


class _Look:
    """One frame's cells, and what each puzzle makes of them."""

    def __init__(self, pixels: Pixels, edges: Edges, frame: Frame) -> None:
        self.frame, self.cut_off = frame, False
        self.cells = read_cells(pixels, edges, frame)
        self.guesses = {name: reader.guess(self.cells) for name, reader in _readers().items()}
        self.puzzle = max(self.guesses, key=lambda name: self.guesses[name].fit)
        self.fit = self.guesses[self.puzzle].fit
        self.doubt = float(self.guesses[self.puzzle].unclear.mean())


def _best(pixels: Pixels, edges: Edges, candidates: list[Candidate]) -> _Look | None:
    """The candidate that explains most and reads best."""
    best, most = None, 0.0
    for score, frame, _ in candidates:
        if score <= most:
            break
        look = _Look(pixels, edges, frame)
        look.cut_off = is_cut_off(pixels, edges, frame, look.cells)
        # An unlikely board that is also hard to read is most often no board at all.
        needed = LIKELY if look.cut_off or look.doubt > 0.05 else POSSIBLE
        if look.cut_off and look.doubt > 0.1:
            continue
        worth = score * look.fit**2 * max(1 - 4 * look.doubt, 0.5)
        if look.fit >= needed and worth > most:
            best, most = look, worth
    return best


def _find(pixels: Pixels, edges: Edges) -> _Look | None:
    look = _best(pixels, edges, find_boards(pixels, edges))
    if look and look.fit >= LIKELY:
        return look
    small = _best(pixels, edges, find_small_boards(pixels))
    return small if small and small.fit >= LIKELY and not small.cut_off else look


def _snapped(pixels: Pixels, edges: Edges, frame: Frame) -> _Look:
    looks = (_Look(pixels, edges, it) for it in snap(edges, frame))
    return max(looks, key=lambda look: look.fit - look.doubt)


def review(pixels: Pixels, puzzle: str | None = None, frame: Frame | None = None) -> Reading:
    """The best reading and its doubts, or a "problem". `puzzle` and `frame` are a person's word."""
    readers = _readers()
    if puzzle and (puzzle := registry.find(puzzle).name) not in readers:
        raise InputError(f"{registry.find(puzzle).title} is not read from pictures.")
    if frame:
        frame.check()
    edges = find_edges(pixels)
    look = _snapped(pixels, edges, frame) if frame else _find(pixels, edges)
    reading: Reading = {"puzzles": {name: registry.find(name).title for name in readers}}
    if not look:
        return reading | {"problem": NO_BOARD}

    name = puzzle or look.puzzle
    guess = look.guesses[name]
    doubts = [*guess.doubts, *_unclear(places(guess.unclear))]
    if guess.fit < (POSSIBLE if puzzle else LIKELY):
        doubts.insert(0, doubt("puzzle", f"This may not be a {reading['puzzles'][name]} board."))
    if look.cut_off:
        doubts.append(doubt("cut", "Part of the board seems to be cut off or covered."))
    checked = recheck({"puzzle": name, **guess.fields}, doubts, [])
    return reading | {"frame": look.frame._asdict(), "puzzle": name} | checked


def _spelled_out(it: Reason) -> str:
    return f"{it['text']} See {place(it['cells'][0])}." if it["cells"] else it["text"]


def read(pixels: Pixels, puzzle: str | None = None) -> Json:
    """The document, not yet validated; InputError if there is any doubt about it."""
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
