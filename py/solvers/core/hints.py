"""Hints: the way in, and the one for puzzles that ask for the fewest moves."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, cast

from solvers.core import engine, seals
from solvers.core.documents import Answer, Document, Hint, Json, Moves, Reason, Step, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import plain
from solvers.core.opening import open_document
from solvers.core.wording import capital, count

# For a search that has a chance to prove its answer, or that has none yet.
SECONDS = 4.0
# For any other; a lost position takes a few more, which are shorter still.
_BRIEF_SECONDS = 0.4
# A longer game is seldom proved the shortest in the time.
_PROVABLE = 45


def hint(document: Json, moves: object = (), earlier: Json | None = None) -> Hint:
    """Advice after these moves: a "text", and perhaps the next "move" or how many to go "back" to.

    Where the move has a reason, "stages" lead up to it: where to look, and then why. An `earlier`
    answer to the puzzle saves a search if this release proved it of this board; else only its
    solution is used, once checked.

    >>> hint({"puzzle": "flood", "grid": [[1, 2], [2, 3]]}, [2])["text"]
    'Call blue (3). Par is 1 move away.'
    """
    opened, played = open_document(document), plain(moves)
    if not isinstance(played, list):
        raise InputError(f"The moves must be a list, not {quote(played)}.")
    # It reaches the puzzle's own hint with the document.
    head = opened.head() | cast(Document, {"earlier": earlier})
    return opened.puzzle.need(opened.puzzle.game, "game").hint(opened.board, head, played)


def earlier_answer(document: Json) -> object:
    """What came with the document of a hint. It is for `seals.believed` to sift."""
    return document.get("earlier")


def going_back(kept: int) -> str:
    return f"move {kept}" if kept else "the start"


class Stage(Step):
    """It makes some cells stand out, by their numbers."""

    marked: list[int]


class _Rest(NamedTuple):
    """What is known of a position: a way on, and the fewest moves that one can have."""

    way: Moves | None
    least: int
    # The answer that proves that there is no way on.
    refutation: Answer | None = None

    @property
    def is_proved(self) -> bool:
        return self.way is not None and len(self.way) == self.least


def _search(
    document: Document, earlier: object, *, is_patient: bool, in_hand: Moves | None = None
) -> _Rest:
    """A way that is `in_hand` stands, if it passes the check, unless the search finds a shorter."""
    believed: Json = {}
    if earlier:
        opened = open_document(document)
        believed = seals.believed(opened.puzzle, opened.board, earlier)
        if "seal" not in believed:
            # It may be far from the shortest, so the search goes as if there were none.
            in_hand = cast(Moves | None, believed.get(opened.puzzle.solution))
            believed = {}

    def resumed(seconds: float, answer: Json) -> engine.Run:
        run = engine.Run(document, time_limit=seconds)
        run.resume(answer)
        return run

    def may_be_proved(run: engine.Run) -> bool:
        return not run.best.get("optimal") and len(run.known.solution or ()) <= _PROVABLE

    # An earlier search has had its time, but may have spent it loading.
    is_patient = is_patient and believed.get("status") != "solved"
    run = resumed(_BRIEF_SECONDS / (1 if is_patient else 4), believed)
    if may_be_proved(run) and "stopped" in run.finish() and is_patient and may_be_proved(run):
        (run := resumed(SECONDS, run.best)).finish()
    if in_hand is not None:
        run.resume({run.opened.puzzle.solution: in_hand})
    refutation = run.best if run.best["status"] == "unsolvable" else None
    return _Rest(cast(Moves | None, run.known.solution), run.known.least, refutation)


def _visible_cause(refutation: Answer) -> Reason:
    """Where a limit on the moves is too low, the evidence for the bound is what can be seen."""
    return refutation.get("evidence") or refutation["reason"]


def _hopeless(refutation: Answer, verdict: str) -> Hint:
    cause = _visible_cause(refutation)
    text = f"{verdict} {capital(cause['text']).removesuffix('.')}."
    return {"text": text, "scene": {"cells": cause.get("cells", [])}}


def toward_par(
    moves: Moves,
    left_after: Callable[[Moves], Document],
    advise: Callable[[Value], str],
    reason: Callable[[Moves], tuple[Value, list[Stage]] | None] = lambda _: None,
    earlier: object = None,
    carried_over: Callable[[Moves, Moves], Moves | None] = lambda _played, _solution: None,
) -> Hint:
    """`left_after` gives the puzzle that remains after some moves; `advise` words one move.

    Given some moves and a solution that they have left, `carried_over` makes of that solution a
    way on, if it can: a hint's short search may do far worse than the long one that found it.
    Given a way on, `reason` may pick a move of it that could as well come first, and say why.
    """
    whole = _search(left_after([]), earlier, is_patient=True)
    if whole.refutation:
        verdict, _, _ = whole.refutation["summary"].partition(":")
        return _hopeless(whole.refutation, f"{verdict}.")
    if (best := whole.way) is None:
        return {"text": "No hint was found in the time allowed."}
    par = len(best)

    @cache
    def rest(played: int) -> _Rest:
        if list(moves[:played]) == list(best[:played]):
            return _Rest(best[played:], whole.least - played)
        is_patient = played == len(moves) or whole.is_proved
        in_hand = carried_over(moves[:played], best)
        return _search(left_after(moves[:played]), None, is_patient=is_patient, in_hand=in_hand)

    def has_missed(played: int) -> bool:
        """Proved, so once true it stays true."""
        return bool(rest(played).refutation) or played + rest(played).least > par

    here = rest(len(moves))
    if here.way is None and not here.refutation:
        return {"text": "No hint was found in the time allowed."}
    onward = here.way or ()
    if has_missed(len(moves)):
        kept = bisect_left(range(len(moves)), True, key=has_missed) - 1
        # Only a proved best is par, and only a game in hand shows that there was still a chance.
        goal = f"Par, {par}," if whole.is_proved else f"The best game found, {par} moves,"
        way = rest(kept).way
        if way is not None and kept + len(way) <= par:
            chance = "The last chance of par" if whole.is_proved else "The last chance"
            when = f"{chance} was at {going_back(kept)}."
        else:
            when = f"By move {kept + 1}, a game of {par} was no longer possible."
        if here.refutation:
            lost = _hopeless(here.refutation, "This position is lost.")
            return lost | {"text": f"{lost['text']} {when}", "back": kept}
        text = f"{goal} is out of reach. {when}"
        if not onward:
            return {"text": text, "back": kept}
        return {"move": onward[0], "text": f"{text} From here: {advise(onward[0])}", "back": kept}
    if not onward:
        return {"text": "The puzzle is finished."}
    to_go = count(len(onward), "move")
    sure = whole.is_proved and here.is_proved
    outlook = f"Par is {to_go} away." if sure else f"That finishes in {to_go}, the best found."
    move, stages = reason(onward) or (onward[0], [])
    advice: Hint = {"move": move, "text": f"{advise(move)} {outlook}"}
    return advice | {"stages": [*stages]} if stages else advice
