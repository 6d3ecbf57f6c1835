"""A pack: numbered levels of one game, all different, each proved, with scores that rise evenly.

Boards are made all along the ranges of size and difficulty, and their scores set a straight `ramp`.
The best fit to it is chosen, more boards are made where that is rough, and it is chosen again. No
clock decides anything, so a seed gives one pack everywhere.
"""

from collections.abc import Callable, Sequence
from typing import TypedDict

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import plain
from solvers.core.generating import any_seed, require_whole
from solvers.core.opening import normalise
from solvers.core.ramp import Candidate, Ramp
from solvers.core.stock import Stock

USUAL_COUNT = 30
MAX_COUNT = 500

# The survey makes a board for each level, and a few more, so that the smallest pack has a choice.
_SPARE_PLACES = 2
# Its share of the work.
_SURVEY_SHARE = 1 / 3
# The hardest boards, one in so many, are flukes: a ramp up to them would end in a cliff.
_BOARDS_A_FLUKE = 15
# Rounds in which each rough level gets another board.
_ROUNDS = 12
# A cliff that is left lies where boards are rare, as at the top of a grade. Each gets so many more.
_BOARDS_A_CLIFF = 10
# After so much work, about a microsecond each, no more boards are made to smooth the rise.
_WORK_A_LEVEL = 700_000
# Nor after so many boards. A long pack has steps too small to feel, and needs few to choose from.
_BOARDS_A_LEVEL = 1.5
_SPARE_BOARDS = 200


class Progress(TypedDict):
    """How far the work has got, in levels. No level is final until all are."""

    made: int
    count: int


# It gets the share of the work that is done.
Report = Callable[[float], None]


def _share_spent(stock: Stock, count: int) -> float:
    """Of the work or of the boards that are allowed, whichever is more."""
    allowed_work = _WORK_A_LEVEL * (count + _SPARE_PLACES)
    allowed_boards = _BOARDS_A_LEVEL * count + _SPARE_BOARDS
    return max(stock.work / allowed_work, len(stock.entries) / allowed_boards)


def _ramp(candidates: Sequence[Candidate], count: int) -> Ramp:
    scores = sorted(candidate.score for candidate in candidates)
    flukes = len(scores) // _BOARDS_A_FLUKE
    return Ramp(scores[0], scores[-1 - flukes], count)


def _survey(stock: Stock, count: int, report: Report) -> None:
    """Make boards all along the ranges, enough for the pack at least."""
    places = count + _SPARE_PLACES
    wishes = [stock.spans.wish_at(place, places) for place in range(places)]
    # From the top, since a size that is too large should be refused at once.
    for done, wish in enumerate(reversed(wishes)):
        report(_SURVEY_SHARE * done / places)
        stock.draw(wish)
    stock.fill(wishes, count)
    # A second pass tells the ends of the ramp more surely, but must leave work for smoothing.
    if _share_spent(stock, count) < _SURVEY_SHARE:
        for wish in wishes:
            stock.draw(wish)


def _smoothest(stock: Stock, ramp: Ramp, report: Report) -> list[Candidate]:
    surveyed = _share_spent(stock, ramp.count)
    chosen = ramp.choose(stock.candidates)
    for rounds_done in range(_ROUNDS):
        known = len(stock.candidates)
        for level in ramp.rough_levels(chosen):
            spent = _share_spent(stock, ramp.count)
            if spent >= 1:
                break
            # It ends with the rounds or with the work, whichever is used up first.
            done = max(rounds_done / _ROUNDS, (spent - surveyed) / (1 - surveyed))
            report(_SURVEY_SHARE + (1 - _SURVEY_SHARE) * done)
            stock.draw_like(ramp.models(level, chosen))
        if len(stock.candidates) > known:
            chosen = ramp.choose(stock.candidates)
    return chosen


def _without_cliffs(stock: Stock, ramp: Ramp, chosen: list[Candidate]) -> list[Candidate]:
    for _ in range(_ROUNDS):
        known = len(stock.candidates)
        for cliff in ramp.cliffs(chosen) * _BOARDS_A_CLIFF:
            if _share_spent(stock, ramp.count) < 1:
                stock.draw_like(cliff)
        if len(stock.candidates) == known:
            break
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
    seed = asked.pop("seed", None)
    stock = Stock(game, asked, any_seed() if seed is None else seed)
    reported = set()

    def report(share: float) -> None:
        made = int(share * count)
        if on_progress and made not in reported:
            reported.add(made)
            on_progress({"made": made, "count": count})

    _survey(stock, count, report)
    ramp = _ramp(stock.candidates, count)
    chosen = _smoothest(stock, ramp, report)
    chosen = _without_cliffs(stock, ramp, chosen)
    report(1)
    documents = [stock.entries[candidate.number].document for candidate in chosen]
    return [
        normalise(document | {"name": f"Level {number}"})
        for number, document in enumerate(documents, 1)
    ]
