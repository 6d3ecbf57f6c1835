"""The steps behind a Numberlink answer."""

from collections.abc import Iterator, Mapping
from itertools import islice

from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Answer, Places, Step
from solvers.numberlink import rules
from solvers.numberlink.deduction.ladder import MOST_WORK, SOME_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.sketch import Sketch
from solvers.numberlink.deduction.steps import needed
from solvers.numberlink.deduction.wording import Told, premise, tell
from solvers.numberlink.model import Board
from solvers.numberlink.playing.wording import why_not

# Zig-Zag's steps each hold all the paths, so on a larger board the page asks for them if wanted.
_TOLD_AT_ONCE = 400
# These reasons rest on a search, which cannot be seen on the board. A chain of steps can, if short.
_BY_SEARCH = ("pairs", "rules", "search")
_LONGEST_CHAIN = 24
# Such a chain is sought among so many steps, and with so much work.
_MOST_STEPS = 10 * _LONGEST_CHAIN
_CHAIN_WORK = SOME_WORK // 10
# A solution with slack in it is seldom the only one, and then looking ahead must give out.
_SLACK_WORK = SOME_WORK // 3


class _Closing(Told, total=False):
    paths: list[Places]


def _work_allowed(board: Board, answer: Answer, sketch: Sketch) -> int:
    """Looking ahead is worth less work where it is unlikely to settle the board."""
    has_slack = not (sketch.fills and sketch.apart)
    if has_slack and not answer.get("unique"):
        return _SLACK_WORK
    if "second" in answer:
        other = sketch_for(board, rules.walk_all(board, answer["second"]))
        meets_the_premise = other.fills >= sketch.fills and other.apart >= sketch.apart
        if meets_the_premise:  # so no deduction can choose between the two
            return SOME_WORK
    return MOST_WORK


def _deduced(board: Board, answer: Answer, budget: Budget) -> Iterator[Step]:
    solution = rules.walk_all(board, answer["paths"])
    unique = answer.get("unique")
    sketch = sketch_for(board, solution)
    yield from premise(sketch, unique)
    work = _work_allowed(board, answer, sketch)
    for step in Ladder(sketch, solution, budget).steps(work):
        yield tell(step, unique)


def _contradiction(board: Board, budget: Budget) -> list[Told]:
    """The steps that lead to a clash, if they are few and quickly found."""
    sketch = sketch_for(board, None)
    opening = premise(sketch, None)
    steps = Ladder(sketch, None, budget).steps(_CHAIN_WORK, singly=True)
    told = []
    grounds = []
    for at, step in enumerate(islice(steps, _MOST_STEPS)):
        told.append(tell(step))
        grounds.append(step.grounds)
        if step.clash:
            chain = needed(grounds, 1 << at)
            if len(chain) <= _LONGEST_CHAIN:
                return [*opening, *(told[number] for number in chain)]
    return []


def _closing(board: Board, answer: Answer) -> _Closing:
    """Whether the solution is the only one, with the other if it is not."""
    step: _Closing = {
        "text": answer["evidence"]["text"],
        "technique": "uniqueness",
        "joins": [],
        "cells": answer.get("differing", []),
    }
    if not board.is_huge:
        step["paths"] = answer.get("second", answer["paths"])
    return step


def explain(board: Board, answer: Answer, budget: Budget) -> Iterator[Step]:
    if "reason" in answer:
        yield answer["reason"]
        if answer["reason"]["code"] in _BY_SEARCH:
            yield from _contradiction(board, budget)
    if "paths" not in answer:
        return
    if answer["method"] == "zigzag":
        from solvers.numberlink.zigzag import method, story  # needs numpy

        yield from story.explain(method.box_of(board), budget)
    else:
        yield from _deduced(board, answer, budget)
    if "evidence" in answer:
        yield _closing(board, answer)


def derivation(board: Board, answer: Answer) -> list[Step]:
    return list(explain(board, answer, UNLIMITED))


def playback(board: Board, answer: Answer) -> Mapping[str, object]:
    """The steps, or None if the page has to ask for them; and the pairs' names, in order."""
    # The verdict does not wait for deductions, nor for a long construction.
    is_short = answer["method"] == "zigzag" and board.rows * board.cols <= _TOLD_AT_ONCE
    steps = derivation(board, answer) if is_short or "reason" in answer else None
    if steps and "reason" in answer:
        steps[0] = steps[0] | {"text": why_not(answer)}
    told = {"steps": steps, "names": board.names}
    if board.is_huge and answer.get("works_under"):  # but only fill rules are solved at this size
        from solvers.numberlink.zigzag.fourth import nudge  # needs numpy

        return {**told, "nudged": nudge(board)}
    return told
