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

# A board is finished if this share of it is played, and clearly more than of the other.
_FINISHED, _CLEARLY_MORE = 0.8, 0.1
# The fit of a reading that needs no second opinion.
_CLEAN_FIT = 0.65
# Shares of unclear cells: too many for an unlikely board, and for one that is cut off.
_HARD_TO_READ, _HARD_WHEN_CUT = 0.05, 0.1
# What unclear cells take from a reading's worth, for their share; and what they always leave.
_DOUBT_COST, _LEAST_LEFT = 4, 0.5
_UNCLEAN_WORTH = 0.9
_FAR_BETTER = 1.3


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
        finished = max(_FINISHED, self.guess.progress + _CLEARLY_MORE)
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
        if self.guess.is_whole:
            return []
        return crop_doubts(self.view, self._readers[self.puzzle].is_ruled)

    @property
    def cut_off(self) -> bool:
        return any(it["code"] == "cut" for it in self.crop_doubts)

    @cached_property
    def is_clean(self) -> bool:
        """Whether it is plain to see, and holds up as a puzzle."""
        if self.fit < _CLEAN_FIT or self.doubt or self.cut_off:
            return False
        return not self._readers[self.puzzle].examine(self.guess.fields)[1]

    @property
    def worth(self) -> float:
        """From 0 to 1. An unlikely board that is also hard to read is most often no board."""
        if self.fit < (LIKELY if self.doubt > _HARD_TO_READ else POSSIBLE):
            return 0
        if self.cut_off and (self.fit < LIKELY or self.doubt > _HARD_WHEN_CUT):
            return 0
        clarity = max(1 - _DOUBT_COST * self.doubt, _LEAST_LEFT)
        return self.fit**2 * clarity * (1 if self.is_clean else _UNCLEAN_WORTH)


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
    look = by_edges if more > _FAR_BETTER * worth else by_lines
    if look and look.fit >= LIKELY:
        yield look
    small = _best(pixels, edges, find_small_boards(pixels), readers)[1]
    yield small if small and small.fit >= LIKELY and not small.cut_off else look


def find(pixels: Pixels, edges: Edges, readers: Readers, puzzle: str | None) -> Look | None:
    """The board is found as whichever puzzle it looks like, and then read as the one named."""
    look = next(_attempts(pixels, edges, readers))
    if look and puzzle and puzzle != look.puzzle:
        can_be = look.frame.shape == "square" or readers[puzzle].is_ruled
        return Look(look.view, {puzzle: readers[puzzle]}) if can_be else None
    return look


def in_frame(pixels: Pixels, edges: Edges, readers: Readers, frame: Frame) -> Look:
    """A frame that a person has set, snapped to the grid that reads best."""
    looks = (Look(View(pixels, edges, it), readers) for it in snap(edges, frame))
    return max(looks, key=lambda look: look.fit - look.doubt)
