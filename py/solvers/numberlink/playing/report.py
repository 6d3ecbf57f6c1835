"""A judgement of a player's pipes, as words, as a hint and as part of an answer."""

from collections import Counter
from collections.abc import Sequence

from solvers.core import engine, hints
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Answer, Hint, JudgedPipe, Moves
from solvers.core.errors import place
from solvers.core.findings import Second
from solvers.core.wording import capital, count, listing
from solvers.numberlink import rules
from solvers.numberlink.model import Board, to_document
from solvers.numberlink.playing import pipes
from solvers.numberlink.playing.judgement import FAULTY, Judgement, judge
from solvers.numberlink.playing.strokes import replay
from solvers.numberlink.solving import uniqueness

# What is said of one pipe, and of several. A colour with two pipes gets the later verdict.
_SAID = {
    "right": ("is part of a solution", "are part of a solution"),
    "unknown": ("could not be judged in time", "could not be judged in time"),
    "clash": (
        "could be right, but not together with the rest",
        "could each be right, but not together with the rest",
    ),
    "wrong": ("is wrong", "are wrong"),
}
# More right pipes than this would fill a phone's screen with names.
_MOST_NAMED = 3
# Judging asks several questions, so it has longer than other hints.
JUDGING_SECONDS = 3 * hints.SECONDS


def _subject(colors: Sequence[str], loose: int) -> str:
    subjects = list(colors)
    if loose:
        subjects.append(count(loose, "loose pipe"))
    return capital(listing(subjects))


def _where(board: Board, judged: Judgement) -> str:
    """Where the only faulty pipe leaves the solution that keeps most of it."""
    stretches = [stretch for pipe in judged.pipes for stretch in judged.stretches(pipe)]
    if not judged.is_exact:
        return "somewhere among the marked steps"
    if len(stretches) > 1 or "unknown" in judged.verdicts:
        return "where marked"
    pipe = next(pipe for pipe in judged.pipes if judged.stretches(pipe))
    (stretch,) = stretches
    first, last = map(place, board.places([stretch[0], stretch[-1]]))
    if stretch == pipe:
        return "from its first step" if pipes.pair_of(board, pipe) is not None else "where marked"
    starts_on_end = pipe[0] in board.pair_at
    stops_on_end = pipe[-1] in board.pair_at
    if starts_on_end == stops_on_end:
        return f"between {first} and {last}"
    return f"after {first if starts_on_end else last}"


def _sentence(board: Board, judged: Judgement, verdict: str, names: list[str], loose: int) -> str:
    """About the colours, and so many pipes on no end, that have one verdict."""
    number = len(names) + loose
    if verdict == "right" and number > _MOST_NAMED:
        subject = f"The other {number} pipes"
    else:
        subject = _subject(names, loose)
    of_one, of_several = _SAID[verdict]
    said = of_one if number == 1 else of_several
    where = f" {_where(board, judged)}" if verdict == "wrong" else ""
    return f"{subject} {said}{where}."


def words(board: Board, judged: Judgement) -> str:
    """A sentence for each verdict, the worst first. None gives away a step that is not drawn."""
    if judged.is_right:
        return f"{'Every' if len(judged.pipes) > 1 else 'The'} pipe drawn is part of a solution."
    best_first = list(_SAID)
    worst_of_pair: dict[int, str] = {}
    loose = Counter[str]()
    for pipe, verdict in zip(judged.pipes, judged.verdicts, strict=True):
        pair = pipes.pair_of(board, pipe)
        if pair is None:
            loose[verdict] += 1
        else:
            so_far = worst_of_pair.get(pair, verdict)
            worst_of_pair[pair] = max(so_far, verdict, key=best_first.index)
    sentences = []
    for verdict in reversed(best_first):
        pairs = sorted(pair for pair, worst in worst_of_pair.items() if worst == verdict)
        names = [board.names[pair] for pair in pairs]
        if names or loose[verdict]:
            sentences.append(_sentence(board, judged, verdict, names, loose[verdict]))
    return " ".join(sentences)


def refutation(board: Board) -> Hint | None:
    """Why there is no solution, as Solve shows it. None unless that is proved in time."""
    document = {"puzzle": "numberlink", **to_document(board), "drawn": []}
    reason = engine.solve(document, time_limit=hints.SECONDS).get("reason")
    if not reason:
        return None
    near_miss = " The paths shown are a near miss." if reason["code"] == "rules" else ""
    return {"text": f"No solution. {reason['text']}{near_miss}", "scene": reason}


def as_hint(board: Board, judged: Judgement | None) -> Hint:
    """With the move that rubs out what is proved to be at fault, if anything is."""
    if not judged:
        return refutation(board) or {"text": "No solution. A complete search found none."}
    hint: Hint = {"text": words(board, judged)}
    both = zip(judged.pipes, judged.verdicts, strict=True)
    faulty = [pipe for pipe, verdict in both if verdict in FAULTY]
    if faulty:
        left = [pipe for pipe in judged.pipes if pipe not in faulty]
        left += (run for pipe in faulty for run in judged.kept(pipe))
        wrong = [stretch for pipe in faulty for stretch in judged.stretches(pipe)]
        hint["move"] = {"drawn": board.as_paths(left)}
        hint["scene"] = {"wrong": board.as_paths(wrong)}
        hint["action"] = "Rub it out" if len(wrong) == 1 else "Rub them out"
    return hint


def check(board: Board, moves: Moves) -> Hint:
    """How a game stands, without its next move."""
    try:
        judged = judge(board, replay(board, moves).all, Budget(JUDGING_SECONDS))
    except BudgetSpentError:
        return {"text": "The pipes could not be judged in time."}
    return as_hint(board, judged)


def for_answer(board: Board, answer: Answer, budget: Budget) -> Answer:
    """The answer's field "drawn". Of several solutions, it now has one with the right pipes."""
    if not board.drawn:
        return {}
    first = rules.walk_all(board, answer["paths"])
    pipes = rules.walk_all(board, board.drawn)
    judged = judge(board, pipes, budget, first, bool(answer.get("unique")))
    assert judged  # a solution was given
    listed: list[JudgedPipe] = [
        {
            "cells": board.places(pipe),
            "verdict": verdict,
            "remove": [] if verdict == "unknown" else board.as_paths(judged.stretches(pipe)),
        }
        for pipe, verdict in zip(pipes, judged.verdicts, strict=True)
    ]
    more: Answer = {"drawn": {"text": words(board, judged), "pipes": listed}}
    if judged.solution != first:
        more["paths"] = board.as_paths(judged.solution)
        if "second" in answer:
            other = uniqueness.finding(board, judged.solution, first)
            assert isinstance(other, Second)
            more |= {"second": other.solution, "differing": other.differing}
    return more
