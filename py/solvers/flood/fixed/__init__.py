"""Flood-It from one start: make the board one colour, in the fewest moves.

Read `rules` first, then `greedy` and `astar`. `auto` is the default method; `sweep` is its tuned
search, and `atfree` the polynomial one.
"""

from functools import partial

from solvers.core.documents import Answer
from solvers.core.findings import Findings, Refuted
from solvers.core.plugin import AnyPuzzle, Job, Method, Part, Puzzle, lazy
from solvers.core.wording import count, fewest
from solvers.flood import model
from solvers.flood.board import Board
from solvers.flood.fixed import rules

_Method = Method[Board, list[int]]


def _if_connected(method: _Method, board: Board, job: Job) -> Findings[list[int]]:
    """So the methods themselves may take it that the flood can reach every cell."""
    apart = board.unreached() if board.shape else []
    if apart:
        text = f"No path leads from the start to {count(len(apart), 'cell')}."
        cells = [list(board.row_and_col(cell)) for cell in apart]
        yield Refuted({"code": "unreachable", "text": text, "cells": cells})
    else:
        yield from method(board, job)


def _method(address: str) -> Part[_Method]:
    load: Part[_Method] = lazy(f"solvers.flood.fixed.{address}:solve")
    return lambda: partial(_if_connected, load())


def _summarise(_board: Board, answer: Answer) -> str:
    if "reason" in answer:
        return f"No solution: {answer['reason']['text']}"
    if not answer["moves"]:
        return "0 moves: the board is already one colour"
    return fewest(len(answer["moves"]), answer["lower_bound"], "move")


_VARIANTS: dict[str, Part[AnyPuzzle]] = {
    "free": lazy("solvers.flood.free:PUZZLE"),
    "duel": lazy("solvers.flood.duel:PUZZLE"),
}

PUZZLE: Puzzle[Board, list[int]] = Puzzle(
    name="flood",
    title="Flood-It",
    fields=(*model.CELL_FIELDS, "start", "par"),
    from_document=model.from_document,
    to_document=model.to_document,
    solution="moves",
    check=rules.check,
    summarise=_summarise,
    methods={
        "auto": _method("auto"),
        "greedy": _method("greedy"),
        "astar": _method("astar"),
        "at-free": _method("atfree.method"),
    },
    # Reading
    formats=lazy("solvers.flood.formats:FORMATS"),
    picture=lazy("solvers.flood.picture:READER"),
    rules=("fixed", *_VARIANTS),
    variants=_VARIANTS,
    # Proving
    claims=("optimal", "lower_bound", "witness"),
    check_witness=rules.check_witness,
    essence=partial(model.essence, rules="fixed"),
    # Showing
    draw=lazy("solvers.flood.fixed.draw:draw"),
    rulebook=lazy("solvers.flood.rulebook:fixed"),
    terminal=lazy("solvers.flood.formats.terminal:show"),
    explain=lazy("solvers.flood.fixed.explanation:explain"),
    playback=lazy("solvers.flood.fixed.explanation:playback"),
    questions={
        "layout": lazy("solvers.flood.graphs.layout:lay_out"),
        "search_lesson": lazy("solvers.flood.fixed.lesson:steps"),
        "at_free_lesson": lazy("solvers.flood.fixed.atfree.lesson:steps"),
    },
    # Playing
    game=lazy("solvers.flood.fixed.game:GAME"),
    # Setting
    course=lazy("solvers.flood.course:FIXED"),
    generator=lazy("solvers.flood.fixed.generator:GENERATOR"),
    grade=lazy("solvers.flood.grading:fixed"),
)
