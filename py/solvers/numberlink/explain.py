"""The steps behind a Numberlink answer."""

from collections.abc import Iterator, Mapping
from itertools import islice

from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Answer, Places, Step
from solvers.numberlink import rules
from solvers.numberlink.deduction.ladder import MOST_WORK, SOME_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.steps import needed
from solvers.numberlink.deduction.wording import Told, premise, tell
from solvers.numberlink.model import Board
from solvers.numberlink.wording import why_not

# Zig-Zag's steps each hold all the paths, so on a larger board the page asks for them if wanted.
_TOLD_AT_ONCE = 400
# These reasons rest on a search, which cannot be seen on the board. A chain of steps can, if short.
_BY_SEARCH = ("pairs", "rules", "search")
_LONGEST_CHAIN = 24


class _Closing(Told, total=False):
    paths: list[Places]


def _deduced(board: Board, answer: Answer, budget: Budget) -> Iterator[Step]:
    solution, unique = rules.walk_all(board, answer["paths"]), answer.get("unique")
    sketch = sketch_for(board, solution)
    yield from premise(sketch, unique)
    # A solution with slack in it is seldom the only one, and then looking ahead must give out.
    work = MOST_WORK if unique or (sketch.fills and sketch.apart) else SOME_WORK // 3
    if "second" in answer:
        other = sketch_for(board, rules.walk_all(board, answer["second"]))
        if other.fills >= sketch.fills and other.apart >= sketch.apart:  # so it must give out
            work = min(work, SOME_WORK)
    yield from (tell(step, unique) for step in Ladder(sketch, solution, budget).steps(work))


def _contradiction(board: Board, budget: Budget) -> list[Told]:
    """The steps that lead to a clash, if they are few and quickly found."""
    sketch, told, grounds = sketch_for(board, None), [], []
    opening = premise(sketch, None)
    steps = Ladder(sketch, None, budget).steps(SOME_WORK // 10, singly=True)
    for at, step in enumerate(islice(steps, 10 * _LONGEST_CHAIN)):
        told.append(tell(step))
        grounds.append(step.grounds)
        if step.clash and len(chain := needed(grounds, 1 << at)) <= _LONGEST_CHAIN:
            return [*opening, *(told[it] for it in chain)]
    return []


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
        text, cells = answer["evidence"]["text"], answer.get("differing", [])
        step: _Closing = {"text": text, "technique": "uniqueness", "joins": [], "cells": cells}
        if not board.is_huge:
            step["paths"] = answer.get("second", answer["paths"])
        yield step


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
