"""Hints: the way in, and the one for puzzles that ask for the fewest moves.

That one searches the whole puzzle for *par*, and then what the player's moves have left of it. If
par is proved out of reach, it bisects the game for the move that lost it.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from solvers.core import engine, fields, seals
from solvers.core.documents import Answer, Document, Hint, Json, Moves, Reason, Step, Value
from solvers.core.measures import MEASURES
from solvers.core.opening import open_document
from solvers.core.wording import capital, count

# For a search that has a chance to prove its answer, or that has none yet.
SECONDS = 4.0
# For any other.
_BRIEF_SECONDS = 0.4
# For each of the few more that a lost position takes.
_HASTY_SECONDS = 0.1
# A longer game is seldom proved the shortest in the time.
_PROVABLE: int = MEASURES["games"]["provable_moves"]
_NONE_FOUND = "No hint was found in the time allowed."


def hint(document: Json, moves: object = (), earlier: Json | None = None) -> Hint:
    """Advice after these moves: a "text", and perhaps the next "move" or how many to go "back" to.

    Where the move has a reason, "stages" lead up to it: where to look, and then why. An `earlier`
    answer to the puzzle saves a search if this release proved it of this board; else only its
    solution is used, once checked.

    >>> hint({"puzzle": "flood", "grid": [[1, 2], [2, 3]]}, [2])["text"]
    'Call blue (3). Par is 1 move away.'
    """
    opened = open_document(document)
    played = fields.moves(moves)
    # The earlier answer reaches the puzzle's own hint with the document.
    head = opened.head() | cast(Document, {"earlier": earlier})
    game = opened.puzzle.need(opened.puzzle.game, "game")
    return game.hint(opened.board, head, played)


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


def _resumed(document: Document, seconds: float, answer: Json) -> engine.Run:
    run = engine.Run(document, time_limit=seconds)
    run.resume(answer)
    return run


def _may_be_proved(run: engine.Run) -> bool:
    """Whether more search might prove an answer that is not proved yet."""
    length = len(run.known.solution or ())
    return not run.best.get("optimal") and length <= _PROVABLE


def _search(
    document: Document, earlier: object, *, is_patient: bool, in_hand: Moves | None = None
) -> _Rest:
    """A short search; then, if it `is_patient` and a proof is within reach, a longer one.

    A way that is `in_hand` stands, if it passes the check, unless the search finds a shorter.
    """
    believed: Json = {}
    if earlier:
        opened = open_document(document)
        believed = seals.believed(opened.puzzle, opened.board, earlier)
        if "seal" not in believed:
            # It may be far from the shortest, so the search goes as if there were none.
            in_hand = cast(Moves | None, believed.get(opened.puzzle.solution))
            believed = {}
    # An earlier search has had its time, but may have spent it loading.
    is_patient = is_patient and believed.get("status") != "solved"
    run = _resumed(document, _BRIEF_SECONDS if is_patient else _HASTY_SECONDS, believed)
    if _may_be_proved(run):
        answer = run.finish()
        if is_patient and "stopped" in answer and _may_be_proved(run):
            run = _resumed(document, SECONDS, run.best)
            run.finish()
    if in_hand is not None:
        run.resume({run.opened.puzzle.solution: in_hand})
    refutation = run.best if run.best["status"] == "unsolvable" else None
    return _Rest(cast(Moves | None, run.known.solution), run.known.least, refutation)


@dataclass
class _Attempt:
    """A player's moves, beside the `best` way through the `whole` puzzle."""

    moves: Moves
    whole: _Rest
    best: Moves
    left_after: Callable[[Moves], Document]
    carried_over: Callable[[Moves, Moves], Moves | None]
    _searched: dict[int, _Rest] = field(default_factory=dict)

    @property
    def par(self) -> int:
        return len(self.best)

    def rest(self, played: int) -> _Rest:
        """What is known of the position after so many of the moves."""
        moves = self.moves[:played]
        if list(moves) == list(self.best[:played]):
            return _Rest(self.best[played:], self.whole.least - played)
        if played not in self._searched:
            is_patient = played == len(self.moves) or self.whole.is_proved
            in_hand = self.carried_over(moves, self.best)
            left = self.left_after(moves)
            self._searched[played] = _search(left, None, is_patient=is_patient, in_hand=in_hand)
        return self._searched[played]

    def has_missed(self, played: int) -> bool:
        """Whether par is proved out of reach after so many moves. Once true, it stays true."""
        rest = self.rest(played)
        return bool(rest.refutation) or played + rest.least > self.par

    def last_chance(self) -> tuple[int, str]:
        """The most moves that can be kept without a proved miss, and a sentence that says so."""
        first_miss = bisect_left(range(len(self.moves)), True, key=self.has_missed)
        kept = first_miss - 1
        way = self.rest(kept).way
        # Only a game in hand shows that there was still a chance.
        if way is None or kept + len(way) > self.par:
            return kept, f"By move {kept + 1}, a game of {self.par} was no longer possible."
        chance = "The last chance of par" if self.whole.is_proved else "The last chance"
        return kept, f"{chance} was at {going_back(kept)}."


def _visible_cause(refutation: Answer) -> Reason:
    """Where a limit on the moves is too low, the evidence for the bound is what can be seen."""
    return refutation.get("evidence") or refutation["reason"]


def _hopeless(refutation: Answer, verdict: str) -> Hint:
    cause = _visible_cause(refutation)
    text = f"{verdict} {capital(cause['text']).removesuffix('.')}."
    return {"text": text, "scene": {"cells": cause.get("cells", [])}}


def _after_a_miss(attempt: _Attempt, here: _Rest, advise: Callable[[Value], str]) -> Hint:
    kept, when = attempt.last_chance()
    if here.refutation:
        lost = _hopeless(here.refutation, "This position is lost.")
        return lost | {"text": f"{lost['text']} {when}", "back": kept}
    # Only a proved best is called par.
    if attempt.whole.is_proved:
        text = f"Par, {attempt.par}, is out of reach. {when}"
    else:
        text = f"The best game found, {attempt.par} moves, is out of reach. {when}"
    if not here.way:
        return {"text": text, "back": kept}
    move = here.way[0]
    return {"move": move, "text": f"{text} From here: {advise(move)}", "back": kept}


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
    if whole.way is None:
        return {"text": _NONE_FOUND}
    attempt = _Attempt(moves, whole, whole.way, left_after, carried_over)
    here = attempt.rest(len(moves))
    if here.way is None and not here.refutation:
        return {"text": _NONE_FOUND}
    if attempt.has_missed(len(moves)):
        return _after_a_miss(attempt, here, advise)
    if not here.way:
        return {"text": "The puzzle is finished."}
    to_go = count(len(here.way), "move")
    is_sure = whole.is_proved and here.is_proved
    outlook = f"Par is {to_go} away." if is_sure else f"That finishes in {to_go}, the best found."
    reasoned = reason(here.way)
    move, stages = reasoned or (here.way[0], [])
    advice: Hint = {"move": move, "text": f"{advise(move)} {outlook}"}
    if stages:
        advice["stages"] = list(stages)
    return advice
