"""Which of a picture's frames holds the board, and of which puzzle."""

from collections.abc import Iterator
from functools import cached_property

from solvers.core.documents import Reason
from solvers.pictures.arrays import Pixels
from solvers.pictures.cropping import crop_doubts
from solvers.pictures.edges import Edges
from solvers.pictures.frame import MIN_SIDE, Frame
from solvers.pictures.guess import LIKELY, POSSIBLE, PictureReader
from solvers.pictures.locating import (
    Candidate,
    find_boards,
    find_ruled_boards,
    find_small_boards,
    snap,
)
from solvers.pictures.view import View

Readers = dict[str, PictureReader]


class Look:
    """One frame, as the puzzle that fits it best."""

    def __init__(self, view: View, readers: Readers) -> None:
        self.view, self.frame, self._readers = view, view.frame, readers
        guesses = {name: reader.guess(view) for name, reader in readers.items()}
        self.puzzle = max(guesses, key=lambda name: guesses[name].fit)
        self.guess = guesses[self.puzzle]
        self.fit, self.doubt = self.guess.fit, float(self.guess.unclear.mean())
        # The picture's other board, if it has two.
        self.other: Look | None = None

    @property
    def has_rival(self) -> bool:
        """Whether the other board could as well be meant: it is not the finished one of the two."""
        finished = max(0.8, self.guess.progress + 0.1)
        return self.other is not None and self.other.guess.progress < finished

    def trimmed(self) -> "Look":
        """Read again without any outer rows and columns that are no part of the board."""
        inside, view = self.guess.inside, self.view
        if inside is None or not inside.any():
            return self
        frame = self.frame.around(inside)
        if frame[4:] == self.frame[4:] or min(frame.rows, frame.cols) < MIN_SIDE:
            return self
        return Look(View(view.pixels, view.edges, frame), self._readers)

    @cached_property
    def crop_doubts(self) -> list[Reason]:
        return crop_doubts(self.view, self._readers[self.puzzle].is_ruled)

    @property
    def cut_off(self) -> bool:
        return any(it["code"] == "cut" for it in self.crop_doubts)

    @cached_property
    def is_clean(self) -> bool:
        """Whether it is plain to see, and holds up as a puzzle."""
        if self.fit < 0.65 or self.doubt or self.cut_off:
            return False
        return not self._readers[self.puzzle].examine(self.guess.fields)[1]

    @property
    def worth(self) -> float:
        """From 0 to 1. An unlikely board that is also hard to read is most often no board."""
        if self.fit < (LIKELY if self.doubt > 0.05 else POSSIBLE):
            return 0
        if self.cut_off and (self.fit < LIKELY or self.doubt > 0.1):
            return 0
        return self.fit**2 * max(1 - 4 * self.doubt, 0.5) * (1 if self.is_clean else 0.9)


def _best(
    pixels: Pixels, edges: Edges, candidates: list[Candidate], readers: Readers
) -> tuple[float, Look | None]:
    """The candidate that explains most and reads best; of two boards, the one less played."""
    found: list[tuple[float, Look]] = []
    for at, (score, frame, _) in enumerate(candidates):
        if any(frame.is_about(it.frame) for it in candidates[:at]):
            continue
        # A clean reading is not bettered in its own place by a frame that explains less.
        near = (it for it in found if it[1].frame.overlaps(frame))
        if not any(worth >= score or look.is_clean for worth, look in near):
            look = Look(View(pixels, edges, frame), readers).trimmed()
            found += [(score * look.worth, look)] if look.worth else []
    if not found:
        return 0, None
    worth, best = max(found, key=lambda it: it[0])
    apart = [it for it in found if it[1].fit >= LIKELY and not it[1].frame.overlaps(best.frame)]
    if apart and best.fit >= LIKELY:
        rival = max(apart, key=lambda it: it[0])[1]
        best, rival = sorted((best, rival), key=lambda look: look.guess.progress)
        best.other = rival
    return worth, best


def _attempts(pixels: Pixels, edges: Edges, readers: Readers) -> Iterator[Look | None]:
    ruled = {name: it for name, it in readers.items() if it.is_ruled}
    worth, by_lines = _best(pixels, edges, find_ruled_boards(edges), ruled)
    if by_lines and by_lines.is_clean:
        yield by_lines
    more, by_edges = _best(pixels, edges, find_boards(pixels, edges), readers)
    # Lines say more of a ruled board's outline than edges do, unless those read far better.
    look = by_edges if more > 1.3 * worth else by_lines
    if look and look.fit >= LIKELY:
        yield look
    small = _best(pixels, edges, find_small_boards(pixels), readers)[1]
    yield small if small and small.fit >= LIKELY and not small.cut_off else look


def find(pixels: Pixels, readers: Readers, puzzle: str | None) -> Look | None:
    """The board is found as whichever puzzle it looks like, and then read as the one named."""
    look = next(_attempts(pixels, Edges(pixels), readers))
    if look and puzzle and puzzle != look.puzzle:
        can_be = look.frame.shape == "square" or readers[puzzle].is_ruled
        return Look(look.view, {puzzle: readers[puzzle]}) if can_be else None
    return look


def in_frame(pixels: Pixels, readers: Readers, frame: Frame) -> Look:
    """A frame that a person has set, snapped to the grid that reads best."""
    edges = Edges(pixels)
    looks = (Look(View(pixels, edges, it), readers) for it in snap(edges, frame))
    return max(looks, key=lambda look: look.fit - look.doubt)
