"""The steps behind a Numberlink answer."""

from collections.abc import Iterator, Mapping

from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Answer, Places, Step
from solvers.core.wording import count
from solvers.numberlink.model import Board

# Zig-Zag's steps each hold all the paths, so on a larger board the page asks for them if wanted.
_TOLD_AT_ONCE = 400
_HOW = {
    "backtracking": "Cell after cell chose among them, going back whenever two colours met.",
    "sat": "A SAT solver chose among them so that each path has one colour.",
    "routing": "Each pair took its cheapest way, and contested cells grew dearer until none met.",
}


class _Step(Step, total=False):
    paths: list[Places]


def _by_search(board: Board, answer: Answer) -> Iterator[_Step]:
    others = "two or none" if board.rules == "classic" else "exactly two"
    yield {
        "text": f"A path could go from one cell to the next at {len(board.graph.edges):,} places. "
        f"Each end takes exactly one, and every other cell {others}.",
        "cells": board.places(sorted(board.end_nodes)),
    }
    yield {
        "text": f"{_HOW[answer['method']]} Followed cell "
        f"by cell, the {count(len(board.pairs), 'path')} kept the {board.rules} rules.",
        "paths": answer["paths"],
    }


def explain(board: Board, answer: Answer, budget: Budget) -> Iterator[Step]:
    if "reason" in answer:
        yield answer["reason"]
    if "paths" not in answer:
        return
    if answer["method"] == "zigzag":
        from solvers.numberlink.zigzag import method, story  # needs numpy

        yield from story.explain(method.box_of(board), budget)
    else:
        yield from _by_search(board, answer)
    if "evidence" in answer:
        step: _Step = {"text": answer["evidence"]["text"], "cells": answer.get("differing", [])}
        yield step if board.is_huge else step | {"paths": answer.get("second", answer["paths"])}


def derivation(board: Board, answer: Answer) -> list[Step]:
    return list(explain(board, answer, UNLIMITED))


def playback(board: Board, answer: Answer) -> Mapping[str, object]:
    if board.is_huge and answer.get("works_under"):  # but only fill rules are solved at this size
        from solvers.numberlink.zigzag.fourth import nudge  # needs numpy

        return {"steps": derivation(board, answer), "nudged": nudge(board)}
    is_long = answer["method"] == "zigzag" and board.rows * board.cols > _TOLD_AT_ONCE
    return {"steps": None if is_long else derivation(board, answer)}
