"""The fewest steps from a player's pipes to one more stroke, as the stages of a hint."""

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Step
from solvers.core.errors import place
from solvers.numberlink.deduction.ladder import MOST_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.steps import needed
from solvers.numberlink.deduction.wording import Told, premise, tell
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import edges_of
from solvers.numberlink.model import Board

# A longer argument is no hint.
_MOST_STEPS = 12
_WORK = MOST_WORK // 30


def _where_to_look(name: str, head: list[int], reasons: list[Told], start: list[int]) -> Step:
    """`start` is the cell at which the reasons begin."""
    if any(it["technique"] == "search" for it in reasons):
        text = f"No deduction was found for {name}, so its next move is taken from a search."
    elif len(reasons) > _MOST_STEPS:
        text = f"The next move of {name} is far from plain: it takes {len(reasons)} steps to see."
    elif start != head:
        text = f"Start at the marked cell. What follows from it settles a move of {name}."
        return {"text": text, "cells": [start], "where": place(start)}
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
    for a, b in edges_of(pipes):
        sketch.join(a, b, 0)
    owners = {head: sketch.pair_at(head) for head in heads}
    behind = {head: sketch.links[head] for head in heads}
    told, grounds, starts = [], [], []
    for step in Ladder(sketch, solution, UNLIMITED, first=heads).steps(_WORK, singly=True):
        told.append(tell(step))
        grounds.append(step.grounds)
        starts.append(step.nodes[:1])
        if moved := [head for head in heads if not sketch.need[head]]:
            break
    head = min(moved)
    chain = needed(grounds, 1 << len(grounds) - 1)
    reasons = [told[at] for at in chain]

    nodes = [head, *(it for it in sketch.links[head] if it not in behind[head])]
    has_reasons = len(reasons) <= _MOST_STEPS and all(starts[at] for at in chain)
    # As far as the reasons go: a step that played no part in them may have gone farther.
    shown = {frozenset(map(tuple, way)) for it in reasons for way in it["joins"]}
    shown |= {frozenset(map(tuple, board.places(way))) for way in edges_of(pipes)}
    while has_reasons and (onward := [it for it in sketch.links[nodes[-1]] if it != nodes[-2]]):
        if frozenset(board.graph.cells[it] for it in (nodes[-1], *onward)) not in shown:
            break
        nodes += onward

    here, start = board.places([head, *(starts[chain[0]] or [head])])
    stages = [_where_to_look(board.names[owners[head]], here, reasons, start)]
    if has_reasons:
        is_plain = all(it["technique"] == "only-way" for it in reasons)
        reasons[-1]["joins"] = []  # that is the move, which comes next
        stages += [*([] if is_plain else premise(sketch, None)), *reasons]
    return stages, nodes
