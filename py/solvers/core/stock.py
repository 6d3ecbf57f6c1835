"""The boards from which a pack is chosen: each proved and graded, and no two alike.

>>> stock = Stock("flood", {"size": 2, "colors": 2}, seed=1)
>>> stock.fill([stock.spans.wish_at(0, among=2)], count=4)  # doctest: +ELLIPSIS
Traceback (most recent call last):
solvers.core.errors.InputError: These options gave 3 different boards, too few for 4 levels. ...
"""

from collections import Counter
from collections.abc import Sequence
from math import prod
from random import Random
from typing import NamedTuple

from solvers.core.documents import GRADES, Document, Json
from solvers.core.errors import InputError, NotFoundError
from solvers.core.fields import plain
from solvers.core.generating import Maker, pick
from solvers.core.grading import graded
from solvers.core.likeness import likeness
from solvers.core.opening import open_document
from solvers.core.ramp import Candidate
from solvers.core.spans import Spans, Wish
from solvers.core.wording import count as counted

# A wish is given up when it has wasted so much. A repeated board wastes 1, and a search that finds
# none of the grade, which is slow, more. A good board clears that, and earns one more such search.
_MOST_WASTE = 60
_WASTE_OF_A_FAILURE = 30
_MOST_CREDIT = 150


class _Dice(Random):
    """It counts its throws: a clock that runs alike on every machine."""

    throws = 0

    def random(self) -> float:
        self.throws += 1
        return super().random()


class Entry(NamedTuple):
    document: Document
    wish: Wish


class Stock:
    def __init__(self, game: str, asked: Json, seed: int) -> None:
        maker = Maker(game, asked)
        puzzle = maker.puzzle
        if puzzle.options:
            raise InputError("A game for two players has no levels. Use generate for its boards.")
        self._course = puzzle.need(puzzle.course, "levels")
        self._maker = maker
        self._asked = maker.game.filled(asked)
        difficulties = maker.generator.difficulties
        # Empty if any will do.
        self._grades = Spans(self._asked, difficulties).difficulties
        usual = self._course.usual(self._asked, self._grades)
        self._options = {**usual, **maker.usual_size(), **self._asked}
        self._dice = _Dice(seed)
        self._throws_counted = 0
        self._seen: set[bytes] = set()
        self._waste = Counter[Wish]()
        self._refusal: InputError | None = None
        self.spans = Spans(self._options, difficulties)
        # A candidate's number is its place among the entries.
        self.candidates: list[Candidate] = []
        self.entries: list[Entry] = []
        # As `Course.work` reckons it.
        self.work = 0

    def _is_fruitful(self, wish: Wish) -> bool:
        return self._waste[wish] < _MOST_WASTE

    def _note_failure(self, wish: Wish, refusal: InputError) -> None:
        self._refusal = refusal
        self._waste[wish] += _WASTE_OF_A_FAILURE

    def _new_board(self, wish: Wish) -> tuple[Document, object]:
        maker = self._maker
        ranged = {key: plain(value) for key, value in wish._asdict().items() if value is not None}
        recipe = maker.recipe(self._options | ranged)
        document = maker.finished(maker.generator.make(self._dice, recipe))
        board = open_document(document).board
        if not self._course.is_provable(board):
            advice = "Choose a smaller size, or fewer colours."
            raise InputError(f"Each level has a proved par, which here takes too long. {advice}")
        return document, board

    def _add(self, level: Document, wish: Wish) -> None:
        grade = level["grade"]
        # Where a size allows no board of a grade, a generator may offer the nearest.
        if grade["name"] not in (self._grades or GRADES):
            text = "No board of that difficulty was found. Try another, or another size."
            self._note_failure(wish, NotFoundError(text))
            return
        self._waste[wish] = max(min(self._waste[wish], 0) - _WASTE_OF_A_FAILURE, -_MOST_CREDIT)
        self.work += self._course.work(level, self._dice.throws - self._throws_counted)
        self._throws_counted = self._dice.throws
        rank = GRADES.index(grade["name"])
        cells = prod(wish.size or ())
        self.candidates.append(Candidate(grade["score"], rank, cells, len(self.entries)))
        self.entries.append(Entry(level, wish))

    def draw(self, wish: Wish) -> None:
        """Try for one more board."""
        if not self._is_fruitful(wish):
            return
        try:
            document, board = self._new_board(wish)
        except InputError as refusal:
            # A usual size need not suit the other options, but one that is asked for must.
            if "size" in self._asked and not isinstance(refusal, NotFoundError):
                raise
            self._note_failure(wish, refusal)
            return
        key = likeness(self._course.outline(board))
        if key in self._seen:
            self._waste[wish] += 1
        else:
            self._seen.add(key)
            # A generator that seeks a grade has proved its board already.
            self._add(document if "grade" in document else graded(document), wish)

    def draw_like(self, boards: Sequence[Candidate]) -> None:
        """By the wish that gave one of these."""
        model = pick(self._dice, boards)
        self.draw(self.entries[model.number].wish)

    def fill(self, wishes: Sequence[Wish], count: int) -> None:
        """Go on until there are so many boards, or raise InputError."""
        while len(self.entries) < count:
            fruitful = list(filter(self._is_fruitful, wishes))
            if not fruitful:
                raise self._shortage(count)
            self.draw(pick(self._dice, fruitful))

    def _shortage(self, count: int) -> InputError:
        """Giving up proves nothing, so this says only what was found."""
        if self._refusal and not self.entries:
            return self._refusal
        found = counted(len(self.entries), "different board")
        advice = "Ask for fewer, or for a wider range of size or difficulty."
        return InputError(f"These options gave {found}, too few for {count:,} levels. {advice}")
