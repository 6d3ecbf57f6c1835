"""Designing a puzzle by drawing its solution. The ends are wherever the paths stop."""

from contextlib import suppress
from itertools import chain, groupby
from typing import TypedDict

from solvers.core import fields
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Json, Places
from solvers.core.errors import InputError, place
from solvers.core.findings import Refuted, Solved, Unique, singly
from solvers.core.plugin import Job
from solvers.core.wording import count
from solvers.numberlink import auto, rules
from solvers.numberlink.design import standing
from solvers.numberlink.graph import Cell, Paths
from solvers.numberlink.model import MAX_CELLS, Board, geometry_of
from solvers.numberlink.strokes import replay

_SECONDS = 4


class Design(TypedDict):
    paths: list[Places]
    # The ends of each colour that has no path.
    bare: list[Places]
    is_changed: bool
    note: str


class Review(TypedDict, total=False):
    text: str
    detail: str
    unique: bool
    is_faulty: bool
    is_unsolvable: bool
    # The solution that is judged, and a rival to it.
    paths: list[Places]
    second: list[Places]
    differing: Places
    # The paths to draw, and the cells to mark.
    shown: list[Places]
    cells: Places


def _trimmed(board: Board, nodes: list[int]) -> list[int]:
    """No end may lie on a bridge."""
    ashore = [
        at for at, it in enumerate(nodes) if board.graph.cells[it] not in board.geometry.bridges
    ]
    return nodes[ashore[0] : ashore[-1] + 1] if ashore else []


def _drawn(board: Board, paths: Paths, bare: list[Places], cells: list[Cell]) -> tuple[Paths, str]:
    """The paths after a drag. The new or lengthened one comes first."""
    start = board.graph.node_at.get(cells[0])
    if start is None or cells[0] in board.geometry.bridges:
        raise InputError("A path cannot end in a hole, or on a bridge.")
    held = next((it for it in paths if start in (it[0], it[-1])), [start])
    others = [it for it in paths if it is not held]
    held = held if held[-1] == start else held[::-1]
    # It is a player's stroke from the path's far end, on a board where that end has no partner.
    ends = [(tuple(it[0]), tuple(it[-1])) for it in bare]
    anchor = board.graph.cells[held[0]]
    ends += [] if any(anchor in it for it in ends) else [(anchor, anchor)]
    alone = Board(board.geometry, tuple(ends), board.rules)  # type: ignore[arg-type]
    pipes = replay(alone, [[*board.places(held), *cells]])
    path = max(pipes.paths, key=len)
    for other in others:
        if path[-1] in (other[0], other[-1]) and set(other).isdisjoint(path[:-1]):
            path += other[1:] if other[0] == path[-1] else other[-2::-1]
            break
    pieces = (
        list(piece)
        for other in others
        for is_taken, piece in groupby(other, set(path).__contains__)
        if not is_taken
    )
    return [_trimmed(board, it) for it in (path, *pieces)], pipes.note


def stroke(document: Json, paths: list[Places], colors: list[Places], cells: Places) -> Design:
    """What a stroke makes of a board, whose `colors` need not yet have two ends each.

    From a path's end it lengthens or shortens that path, and from elsewhere it starts a new one.
    It takes the cells that it crosses, and joins a path on whose end it stops. A tap rubs one out.
    """
    geometry = geometry_of(document)
    if geometry.rows * geometry.cols > MAX_CELLS:
        raise InputError(f"Paths can be drawn on boards of up to {MAX_CELLS:,} cells.")

    def cell(value: object) -> Cell:
        return fields.cell(value, "The cell", geometry.rows, geometry.cols)

    pairs = tuple((cell(ends[0]), cell(ends[-1])) for ends in colors)
    board, points = Board(geometry, pairs, "fill"), list(map(cell, cells))
    if misplaced := (geometry.holes | geometry.bridges) & set(chain(*pairs)):
        raise InputError(f"The end at {place(min(misplaced))} is in a hole, or on a bridge.")
    kept = standing(board, paths)
    bare = [ends for pair, ends in enumerate(colors) if pair not in kept]
    if len(points) == 1:
        drawn = [
            it for it in kept.values() if points[0] not in map(board.graph.cells.__getitem__, it)
        ]
        note = "" if len(drawn) < len(kept) else "Drag to draw a path."
    else:
        drawn, note = _drawn(board, list(kept.values()), bare, points)
    drawn = [it for it in drawn if len(it) > 1]
    old, new = (sorted(min(it, it[::-1]) for it in each) for each in (kept.values(), drawn))
    starts = board.places(it[0] for it in drawn)
    bare = [ends for ends in bare if not any(end in starts for end in ends)]
    return {"paths": board.as_paths(drawn), "bare": bare, "is_changed": old != new, "note": note}


def _unfinished(board: Board, paths: Paths) -> Review | None:
    empty = set(range(len(board.graph.cells))).difference(*paths)
    if empty and board.rules != "classic":
        # A few may be overlooked, as a bridge's second lane is.
        cells = board.places(sorted(empty)) if len(empty) <= 4 else []
        return {"text": f"{count(len(empty), 'cell')} still empty", "cells": cells}
    touching = [node for path in paths for node in rules.touch(board, path) or ()]
    if touching and board.rules == "strict":
        text = "A path runs alongside itself"
        return {"text": text, "is_faulty": True, "cells": board.places(touching)}
    return None


def intended(board: Board, paths: list[Places], budget: Budget) -> Paths | None:
    """A solution with the drawn paths, and else any, if there is one."""
    for found in singly(auto.solve(board, Job(budget, design=paths))):
        if isinstance(found, Refuted):
            return None
        if isinstance(found, Solved):
            rules.check(board, found.solution)
            return rules.walk_all(board, found.solution)
    return None


def _search(board: Board, paths: list[Places]) -> Review:
    from solvers.numberlink.method import settle_uniqueness  # needs python-sat

    budget, found = Budget(_SECONDS), Review()
    with suppress(BudgetSpentError):
        if not (solution := intended(board, paths, budget)):
            return {"text": "No solution", "detail": "Solve says why.", "is_unsolvable": True}
        found["paths"] = board.as_paths(solution)
        second = settle_uniqueness(board, solution, budget)
        if isinstance(second, Unique):
            return found | {"text": "Proved unique", "unique": True}
        rules.check(board, second.solution)
        found |= {"second": second.solution, "differing": second.differing}
        return found | {"text": "Not unique", "unique": False}
    return found | {"text": "Uniqueness is open", "detail": "Solve searches for longer."}


def review(board: Board, paths: list[Places]) -> Review:
    """Whether the drawn paths are the only solution. If some pair has none, the board is solved."""
    kept = list(standing(board, paths).values())
    found = (len(kept) == len(board.pairs) and _unfinished(board, kept)) or _search(board, paths)
    # The solver's choice among several solutions must not displace what was drawn.
    is_shown = "paths" in found and (found.get("unique") or not kept)
    return found | {"shown": found["paths"] if is_shown else board.as_paths(kept)}
