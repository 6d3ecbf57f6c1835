"""A pack: numbered levels of one game, all different, each proved, with scores that rise evenly.

Boards are made all along the ranges of size and difficulty, and their scores set a straight `ramp`.
The best fit to it is chosen, more boards are made where that is rough, and it is chosen again. No
clock decides anything, so a seed gives one pack everywhere.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import prod
from random import Random
from typing import NamedTuple, TypedDict

from solvers.core import engine
from solvers.core.documents import GRADES, Document, Json
from solvers.core.errors import InputError, NotFoundError, quote
from solvers.core.fields import plain
from solvers.core.generating import Maker, any_seed, below, require_whole
from solvers.core.likeness import likeness
from solvers.core.opening import normalise, open_document
from solvers.core.ramp import Candidate, Ramp
from solvers.core.spans import Spans, Wish
from solvers.core.wording import count as counted

USUAL_COUNT = 30
MAX_COUNT = 500

# The first boards, which set the ramp: so many for each level, and a few for the smallest pack.
_SURVEYED_A_LEVEL = 2
_SURVEYED_ANYWAY = 4
# The hardest of those, one in so many, are flukes: a ramp up to them would end in a cliff.
_BOARDS_A_FLUKE = 15
# Rounds in which each rough level gets another board.
_ROUNDS = 12
# A wish is given up when it has wasted so much in a row. A board that the pack cannot use wastes 1,
# and a search that finds none, which is slow, more.
_MOST_WASTE = 60
_WASTE_OF_A_FAILURE = 30


class Progress(TypedDict):
    """How far the work has got, in levels. No level is final until all are."""

    made: int
    count: int


class _Level(NamedTuple):
    document: Document
    wish: Wish


class _Stock:
    """Proved and graded boards, no two alike."""

    def __init__(self, maker: Maker, asked: Json, chance: Random) -> None:
        puzzle = maker.puzzle
        if puzzle.options:
            raise InputError(f"{maker.game.title} is for two players, so it has no levels.")
        self._course = puzzle.need(puzzle.course, "levels")
        self._maker = maker
        self._asked = asked
        self._chance = chance
        self._options = {**self._course.usual(asked), **maker.usual_size(), **asked}
        self.spans = Spans(self._options, maker.generator.difficulties)
        self._seen: set[bytes] = set()
        self._waste = Counter[Wish]()
        self._refusal: InputError | None = None
        # A candidate's number is its place among the levels.
        self.candidates: list[Candidate] = []
        self.levels: list[_Level] = []

    def is_fruitful(self, wish: Wish) -> bool:
        return self._waste[wish] < _MOST_WASTE

    def _made(self, wish: Wish) -> Document | None:
        ranged = {key: plain(value) for key, value in wish._asdict().items() if value is not None}
        maker = self._maker
        recipe = maker.recipe(self._options | ranged)
        try:
            return maker.finished(maker.generator.make(self._chance, recipe))
        except InputError as refusal:
            # A usual size need not suit the other options, but one that is asked for must.
            if "size" in self._asked and not isinstance(refusal, NotFoundError):
                raise
            self._refusal = refusal
            return None

    def _proved(self, document: Document) -> Document:
        """With its par, if the game has one, and its grade."""
        answer = engine.solve(document, unique=True, grade=True)
        if not (answer.get("unique") or answer.get("optimal")) or "grade" not in answer:
            raise InputError("A level could not be proved and graded in time. Try a smaller size.")
        level = document.copy()
        if "optimal" in answer:
            level["par"] = answer["lower_bound"]
        level["grade"] = {"name": answer["grade"]["name"], "score": answer["grade"]["score"]}
        return level

    def _keep(self, document: Document, wish: Wish) -> bool:
        """Whether it was of use."""
        outline = self._course.outline(open_document(document).board)
        key = likeness(outline)
        if key in self._seen:
            return False
        self._seen.add(key)
        level = self._proved(document)
        name = level["grade"]["name"]
        if "difficulty" in self._asked and name not in self.spans.difficulties:
            return False
        rank = GRADES.index(name)
        cells = prod(wish.size or ())
        self.candidates.append(Candidate(level["grade"]["score"], rank, cells, len(self.levels)))
        self.levels.append(_Level(level, wish))
        return True

    def draw(self, wish: Wish) -> None:
        """Try for one more board."""
        if not self.is_fruitful(wish):
            return
        document = self._made(wish)
        if not document:
            self._waste[wish] += _WASTE_OF_A_FAILURE
        elif self._keep(document, wish):
            self._waste[wish] = 0
        else:
            self._waste[wish] += 1

    def fill(self, wishes: Sequence[Wish], count: int) -> None:
        """Go on until there are so many boards, or raise InputError."""
        while len(self.levels) < count:
            fruitful = list(filter(self.is_fruitful, wishes))
            if not fruitful:
                raise self._shortage(count)
            self.draw(fruitful[below(self._chance, len(fruitful))])

    def _shortage(self, count: int) -> InputError:
        """Giving up proves nothing, so this says only what was found."""
        if self._refusal and not self.levels:
            return self._refusal
        found = counted(len(self.levels), "different board")
        advice = "Ask for fewer, or for a wider range of size or difficulty."
        return InputError(f"These options gave {found}, too few for {count:,} levels. {advice}")

    def draw_like(self, boards: Sequence[Candidate]) -> None:
        model = boards[below(self._chance, len(boards))]
        self.draw(self.levels[model.number].wish)


def _ramp(candidates: Sequence[Candidate], count: int) -> Ramp:
    scores = sorted(candidate.score for candidate in candidates)
    flukes = len(scores) // _BOARDS_A_FLUKE
    return Ramp(scores[0], scores[-1 - flukes], count)


def _choose(stock: _Stock, count: int, report: Callable[[float], None]) -> list[Candidate]:
    """`report` gets the share of the work that is done. The survey counts for half."""
    surveyed = _SURVEYED_A_LEVEL * count + _SURVEYED_ANYWAY
    wishes = [stock.spans.wish_at(place, surveyed) for place in range(surveyed)]
    # From the top, since a size that is too large should be refused at once.
    for done, wish in enumerate(reversed(wishes)):
        report(done / surveyed / 2)
        stock.draw(wish)
    stock.fill(wishes, count)
    ramp = _ramp(stock.candidates, count)
    chosen = ramp.choose(stock.candidates)
    for rounds_done in range(_ROUNDS):
        rough = ramp.rough_levels(chosen)
        if not rough:
            break
        for level in rough:
            report((1 + (rounds_done + level / count) / _ROUNDS) / 2)
            stock.draw_like(chosen[max(level - 1, 0) : level + 2])
        chosen = ramp.choose(stock.candidates)
    return chosen


def pack(
    game: str,
    count: int = USUAL_COUNT,
    seed: int | None = None,
    *,
    on_progress: Callable[[Progress], None] | None = None,
    **options: object,
) -> list[Document]:
    """Levels of a game for one player, easiest first, each with its `grade` and any `par`.

    The options are those of `generate`, but `size`, `colors` and `difficulty` may be ranges, such
    as "5-9", "7x7-10x12" or ("easy", "hard"). `on_progress` gets {"made": 12, "count": 30}.

    >>> [level["name"] for level in pack("flow", count=2, seed=1, size="5-6", difficulty="easy")]
    ['Level 1', 'Level 2']
    """
    given = {"count": count, "seed": seed, **options}
    asked = {key: plain(value) for key, value in given.items() if value is not None}
    require_whole(asked, ("count", "seed"))
    count = asked.pop("count", USUAL_COUNT)
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"A pack has from 1 to {MAX_COUNT} levels, not {quote(count)}.")
    chance = Random(asked.pop("seed", any_seed()))
    maker = Maker(game, asked)
    stock = _Stock(maker, maker.game.filled(asked), chance)
    reported = set()

    def report(share: float) -> None:
        made = int(share * count)
        if on_progress and made not in reported:
            reported.add(made)
            on_progress({"made": made, "count": count})

    chosen = _choose(stock, count, report)
    report(1)
    documents = [stock.levels[candidate.number].document for candidate in chosen]
    return [
        normalise(document | {"name": f"Level {number}"})
        for number, document in enumerate(documents, 1)
    ]
