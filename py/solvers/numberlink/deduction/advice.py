"""The steps from a player's pipes to one more stroke, as the stages of a hint."""

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Step
from solvers.core.errors import place
from solvers.numberlink.deduction.ladder import SOME_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.sketch import Sketch
from solvers.numberlink.deduction.steps import needed
from solvers.numberlink.deduction.wording import Told, premise, tell
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import edges_of
from solvers.numberlink.model import Board

_WORK = SOME_WORK // 2


def _where_to_look(start: Sketch, head: int, focus: int, reasons: list[Told]) -> Step:
    """The last reason begins at `focus`. The page may pass over the others, so that is marked."""
    board, pair = start.board, start.pair_at(head)
    name, (cell,) = board.names[pair], board.places([focus])
    if not reasons:
        text = f"No deduction was found for {name}, so its next move is taken from a search."
    elif any(it["joins"] for it in reasons):
        text = (
            f"The next move of {name} is decided at the marked cell, by what is forced elsewhere. "
            "That will be shown as hollow pipes."
        )
    elif focus != head:
        text = f"Look at the marked cell. What must happen there decides the next move of {name}."
    elif "guess" in reasons[0]:
        text = f"Look at {name}, at the marked cell, and think where each way on would lead."
    else:
        text = f"Look at {name}, at the marked cell. Where can it go?"
    return {"text": text, "cells": [cell], "where": place(cell)}


def advise(
    board: Board, pipes: Paths, solution: Paths, heads: set[int]
) -> tuple[list[Step], list[int]]:
    """The stages, and the nodes from one of these `heads` on. The solution has all the pipes."""
    sketch = sketch_for(board, solution)
    for a, b in (drawn := edges_of(pipes)):
        sketch.join(a, b, 0)
    start, told, grounds, joins = sketch.copy(), [], [], []
    for step in Ladder(sketch, solution, UNLIMITED, first=heads).steps(_WORK, singly=True):
        told.append(tell(step))
        grounds.append(step.grounds)
        joins.append(step.joins)
        if moved := [head for head in heads if not sketch.need[head]]:
            break
    # A step that completes a pair moves both its heads. The stroke starts where the step did.
    head = next((node for node in step.nodes if node in moved), min(moved))
    chain = needed(grounds, 1 << len(grounds) - 1)
    reasons = [told[at] for at in chain]
    if any(it["technique"] == "search" for it in reasons):
        reasons = []

    # The stroke goes as far as the reasons do, though other steps may have gone farther.
    shown = set(map(frozenset, [*drawn, *(way for at in chain for way in joins[at])]))
    nodes = [head, *(it for it in sketch.links[head] if it not in start.links[head])]
    while reasons and (onward := [it for it in sketch.links[nodes[-1]] if it != nodes[-2]]):
        if frozenset((nodes[-1], *onward)) not in shown:
            break
        nodes += onward

    if reasons:
        reasons[-1]["joins"] = []  # that is the move, which comes next
    look = _where_to_look(start, head, step.nodes[0] if reasons else head, reasons)
    # These follow from the rules alone, and need no word about what the steps assume.
    plain = ("only-way",) if board.rules == "classic" else ("only-way", "two-ways")
    is_plain = all(it["technique"] in plain for it in reasons)
    return [look, *([] if is_plain else premise(sketch, None)), *reasons], nodes
