"""The steps from a player's pipes to one more stroke, as the stages of a hint."""

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Step
from solvers.core.errors import place
from solvers.numberlink.deduction.ladder import SOME_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.steps import needed
from solvers.numberlink.deduction.wording import Told, premise, tell
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import edges_of
from solvers.numberlink.model import Board

_WORK = SOME_WORK // 2


def _where_to_look(name: str, head: list[int], reasons: list[Told]) -> Step:
    if not reasons:
        text = f"No deduction was found for {name}, so its next move is taken from a search."
    elif reasons[0]["where"] != place(head):
        text = (
            f"The next move of {name}, from the marked cell, depends on what is forced elsewhere."
        )
    elif "guess" in reasons[0]:
        text = f"Look at {name}, at the marked cell, and think where each way on would lead."
    else:
        text = f"Look at {name}, at the marked cell. Where can it go?"
    return {"text": text, "cells": [head], "where": place(head)}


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
    head, chain = min(moved), needed(grounds, 1 << len(grounds) - 1)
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

    look = _where_to_look(board.names[start.pair_at(head)], board.places([head])[0], reasons)
    if reasons:
        reasons[-1]["joins"] = []  # that is the move, which comes next
    is_plain = all(it["technique"] == "only-way" for it in reasons)
    return [look, *([] if is_plain else premise(sketch, None)), *reasons], nodes
