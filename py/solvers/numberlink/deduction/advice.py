"""The steps from a player's pipes to one more stroke, as the stages of a hint."""

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Step
from solvers.core.errors import place
from solvers.core.wording import listing
from solvers.numberlink.deduction.ladder import SOME_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.sketch import Sketch
from solvers.numberlink.deduction.steps import Deduction, needed
from solvers.numberlink.deduction.wording import Told, assumptions, tell
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.linkage import Edge, edges_of

_WORK = SOME_WORK // 2


def _where_to_look(start: Sketch, head: int, focus: int, reasons: list[Told]) -> Step:
    """The last reason begins at `focus`. The page may pass over the others, so that is marked."""
    name = start.board.names[start.pair_at(head)]
    (cell,) = start.board.places([focus])
    if not reasons:
        text = f"No deduction was found for {name}, so its next move is taken from a search."
    elif any(reason["joins"] for reason in reasons):
        text = (
            f"Look at the marked cell. Other pipes must be worked out before {name} can move. "
            "They will be drawn hollow."
        )
    elif focus != head:
        text = f"Look at the marked cell. What must happen there decides the next move of {name}."
    elif "guess" in reasons[0]:
        text = f"Look at {name}, at the marked cell, and think where each way on would lead."
    else:
        text = f"Look at {name}, at the marked cell. Where can it go?"
    return {"text": text, "cells": [cell], "where": place(cell)}


def _until_one_moves(sketch: Sketch, solution: Paths, heads: set[int]) -> list[Deduction]:
    """Take steps on the sketch, up to the first that moves one of the heads."""
    steps = []
    for step in Ladder(sketch, solution, UNLIMITED, first=heads).steps(_WORK, singly=True):
        steps.append(step)
        if any(not sketch.need[head] for head in heads):
            break
    return steps


def _extended(stroke: list[int], sketch: Sketch, shown: list[Edge]) -> list[int]:
    """The stroke goes as far as the joins that are shown, though others may go farther."""
    ways = set(map(frozenset, shown))
    nodes = list(stroke)
    while True:
        onward = [node for node in sketch.links[nodes[-1]] if node != nodes[-2]]
        if not onward or frozenset((nodes[-1], *onward)) not in ways:
            return nodes
        nodes += onward


def _reasons(sketch: Sketch, steps: list[Deduction]) -> list[Told]:
    """The first step that does not follow from the rules alone says what it assumes."""
    plain = ("only-way",) if sketch.board.rules == "classic" else ("only-way", "two-ways")
    reasons = [tell(step) for step in steps]
    assuming = [reason for reason in reasons if reason["technique"] not in plain]
    assumed = assumptions(sketch)
    if assuming and assumed:
        note = f"This assumes that {listing(assumed)}. The board has such a solution."
        assuming[0]["text"] += f" {note}"
    return reasons


def advise(
    board: Board, pipes: Paths, solution: Paths, heads: set[int]
) -> tuple[list[Step], list[int]]:
    """The stages, and the nodes from one of these `heads` on. The solution has all the pipes."""
    sketch = sketch_for(board, solution)
    drawn = edges_of(pipes)
    for a, b in drawn:
        sketch.join(a, b, 0)
    start = sketch.copy()
    steps = _until_one_moves(sketch, solution, heads)
    last = steps[-1]

    # A step that completes a pair moves both its heads. The stroke starts where the step did.
    moved = [head for head in heads if not sketch.need[head]]
    head = next((node for node in last.nodes if node in moved), min(moved))
    stroke = [head, *(node for node in sketch.links[head] if node not in start.links[head])]

    last_bit = 1 << (len(steps) - 1)
    chain = [steps[at] for at in needed([step.grounds for step in steps], last_bit)]
    if any(step.technique == "search" for step in chain):
        return [_where_to_look(start, head, head, [])], stroke
    reasons = _reasons(sketch, chain)
    reasons[-1]["joins"] = []  # that is the move, which comes next
    look = _where_to_look(start, head, last.nodes[0], reasons)
    shown = [*drawn, *(way for step in chain for way in step.joins)]
    return [look, *reasons], _extended(stroke, sketch, shown)
