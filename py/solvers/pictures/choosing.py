"""Which of a picture's frames holds the board, and of which puzzle."""

from functools import cached_property
from typing import NamedTuple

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
# The share of its worth that a reading keeps if anything is amiss.
_UNCLEAN_WORTH = 0.9
# Lines say more of a ruled board's outline than edges do, unless those read so much better.
_FAR_BETTER = 1.3


class Look:
    """One frame, as the puzzle that fits it best."""

    def __init__(self, view: View, readers: Readers) -> None:
        self.view = view
        self.frame = view.frame
        self._readers = readers
        guesses = {name: reader.guess(view) for name, reader in readers.items()}
        self.puzzle = max(guesses, key=lambda name: guesses[name].fit)
        self.guess = guesses[self.puzzle]
        self.fit = self.guess.fit
        self.doubt = float(self.guess.unclear.mean())
        # The picture's other board, if it has two.
        self.other: Look | None = None

    @property
    def has_rival(self) -> bool:
        """Whether the other board could as well be meant: it is not the finished one of the two."""
        finished = max(_FINISHED, self.guess.progress + _CLEARLY_MORE)
        return self.other is not None and self.other.guess.progress < finished

    def trimmed(self) -> "Look":
        """Read again without any outer rows and columns that are no part of the board."""
        inside = self.guess.inside
        if inside is None or not inside.any():
            return self
        frame = self.frame.around(inside)
        if frame.grid == self.frame.grid or min(frame.size) < MIN_SIDE:
            return self
        return Look(View(self.view.pixels, self.view.edges, frame), self._readers)

    @cached_property
    def crop_doubts(self) -> list[Reason]:
        if self.guess.is_whole:
            return []
        return crop_doubts(self.view, self._readers[self.puzzle].is_ruled)

    @property
    def cut_off(self) -> bool:
        return any(reason["code"] == "cut" for reason in self.crop_doubts)

    @cached_property
    def is_clean(self) -> bool:
        """Whether it is plain to see, and holds up as a puzzle."""
        if self.fit < _CLEAN_FIT or self.doubt or self.cut_off:
            return False
        _, doubts = self._readers[self.puzzle].examine(self.guess.fields)
        return not doubts

    @property
    def worth(self) -> float:
        """From 0 to 1. An unlikely board that is also hard to read is most often no board."""
        if self.fit < (LIKELY if self.doubt > _HARD_TO_READ else POSSIBLE):
            return 0
        if self.cut_off and (self.fit < LIKELY or self.doubt > _HARD_WHEN_CUT):
            return 0
        clarity = max(1 - _DOUBT_COST * self.doubt, _LEAST_LEFT)
        return self.fit**2 * clarity * (1 if self.is_clean else _UNCLEAN_WORTH)


class _Rated(NamedTuple):
    # The candidate's score, times the worth of its reading.
    worth: float
    look: Look


def _rated(
    pixels: Pixels, edges: Edges, candidates: list[Candidate], readers: Readers
) -> list[_Rated]:
    """The readings that are worth anything. The candidates come best first."""
    found: list[_Rated] = []
    for rank, (score, frame, _) in enumerate(candidates):
        if any(frame.is_about(earlier.frame) for earlier in candidates[:rank]):
            continue
        # A clean reading is not bettered in its own place by a frame that explains less.
        near = (rated for rated in found if rated.look.frame.overlaps(frame))
        if any(rated.worth >= score or rated.look.is_clean for rated in near):
            continue
        look = Look(View(pixels, edges, frame), readers).trimmed()
        if look.worth:
            found.append(_Rated(score * look.worth, look))
    return found


def _best(
    pixels: Pixels, edges: Edges, candidates: list[Candidate], readers: Readers
) -> tuple[float, Look | None]:
    """The candidate that explains most and reads best; of two boards, the one less played."""
    found = _rated(pixels, edges, candidates, readers)
    if not found:
        return 0, None
    found.sort(key=lambda rated: -rated.worth)
    worth, best = found[0]
    apart = [
        look for _, look in found if look.fit >= LIKELY and not look.frame.overlaps(best.frame)
    ]
    if apart and best.fit >= LIKELY:
        best, rival = sorted((best, apart[0]), key=lambda look: look.guess.progress)
        best.other = rival
    return worth, best


def _likeliest(pixels: Pixels, edges: Edges, readers: Readers) -> Look | None:
    """By lines, then by edges, then in the most colourful patch, until one will do."""
    ruled = {name: reader for name, reader in readers.items() if reader.is_ruled}
    worth, by_lines = _best(pixels, edges, find_ruled_boards(edges), ruled)
    if by_lines and by_lines.is_clean:
        return by_lines
    more, by_edges = _best(pixels, edges, find_boards(pixels, edges), readers)
    look = by_edges if more > _FAR_BETTER * worth else by_lines
    if look and look.fit >= LIKELY:
        return look
    _, small = _best(pixels, edges, find_small_boards(pixels), readers)
    return small if small and small.fit >= LIKELY and not small.cut_off else look


def find(pixels: Pixels, edges: Edges, readers: Readers, puzzle: str | None) -> Look | None:
    """The board is found as whichever puzzle it looks like, and then read as the one named."""
    look = _likeliest(pixels, edges, readers)
    if look and puzzle and puzzle != look.puzzle:
        can_be = look.frame.shape == "square" or readers[puzzle].is_ruled
        return Look(look.view, {puzzle: readers[puzzle]}) if can_be else None
    return look


def in_frame(pixels: Pixels, edges: Edges, readers: Readers, frame: Frame) -> Look:
    """A frame that a person has set, snapped to the grid that reads best."""
    looks = (Look(View(pixels, edges, snapped), readers) for snapped in snap(edges, frame))
    return max(looks, key=lambda look: look.fit - look.doubt)
