"""Designing a puzzle by drawing its solution. The ends are wherever the paths stop."""

from contextlib import suppress
from itertools import chain
from typing import TypedDict

from solvers.core import fields
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Json, Places
from solvers.core.errors import InputError, place
from solvers.core.findings import Refuted, Solved, Unique, singly
from solvers.core.plugin import Job
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.graph import Cell, Link, Paths
from solvers.numberlink.model import MAX_CELLS, Board, geometry_of
from solvers.numberlink.playing.strokes import Pipes, pieces_outside, replay
from solvers.numberlink.setting.design import standing
from solvers.numberlink.solving import auto

_SECONDS = 4
# So few empty cells are marked, since they may be overlooked, as a bridge's second lane is.
_MOST_MARKED = 4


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
    bridges = board.geometry.bridges
    ashore = [at for at, node in enumerate(nodes) if board.graph.cells[node] not in bridges]
    return nodes[ashore[0] : ashore[-1] + 1] if ashore else []


def _dragged(board: Board, held: list[int], bare: list[Link], cells: list[Cell]) -> Pipes:
    """It is a player's stroke from the path's far end, on a board where that end has no partner."""
    anchor = board.graph.cells[held[0]]
    pairs = list(bare)
    if not any(anchor in ends for ends in bare):
        pairs.append((anchor, anchor))
    alone = Board(board.geometry, tuple(pairs), board.rules)
    return replay(alone, [[*board.places(held), *cells]])


def _joined(path: list[int], others: Paths) -> list[int]:
    """With the path on whose end it stops, unless it has crossed that on the way."""
    for other in others:
        if path[-1] in (other[0], other[-1]) and set(other).isdisjoint(path[:-1]):
            onward = other if other[0] == path[-1] else other[::-1]
            return path + onward[1:]
    return path


def _after_drag(
    board: Board, paths: Paths, bare: list[Link], cells: list[Cell]
) -> tuple[Paths, str]:
    """The paths, the new or lengthened one first; and a note for the setter."""
    start = board.graph.node_at.get(cells[0])
    if start is None or cells[0] in board.geometry.bridges:
        raise InputError("A path cannot end in a hole, or on a bridge.")
    held = next((path for path in paths if start in (path[0], path[-1])), [start])
    others = [path for path in paths if path is not held]
    if held[-1] != start:
        held = held[::-1]
    pipes = _dragged(board, held, bare, cells)
    path = _joined(max(pipes.paths, key=len), others)
    taken = set(path)
    pieces = [piece for other in others for piece in pieces_outside(other, taken)]
    return [_trimmed(board, nodes) for nodes in (path, *pieces)], pipes.note


def _after_tap(board: Board, paths: Paths, cell: Cell) -> tuple[Paths, str]:
    left = [path for path in paths if list(cell) not in board.places(path)]
    note = "" if len(left) < len(paths) else "Drag to draw a path."
    return left, note


def _shapes(paths: Paths) -> Paths:
    """The same for the same paths, in whichever order and direction."""
    return sorted(min(path, path[::-1]) for path in paths)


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
    points = list(map(cell, cells))
    misplaced = (geometry.holes | geometry.bridges) & set(chain(*pairs))
    if misplaced:
        raise InputError(f"The end at {place(min(misplaced))} is in a hole, or on a bridge.")
    board = Board(geometry, pairs, "fill")
    kept = standing(board, paths)
    before = list(kept.values())
    bare_pairs = [pair for pair in range(len(pairs)) if pair not in kept]
    if len(points) == 1:
        after, note = _after_tap(board, before, points[0])
    else:
        after, note = _after_drag(board, before, [pairs[pair] for pair in bare_pairs], points)
    after = [path for path in after if len(path) > 1]
    starts = board.places(path[0] for path in after)
    still_bare = [pair for pair in bare_pairs if not any(end in starts for end in colors[pair])]
    return {
        "paths": board.as_paths(after),
        "bare": [colors[pair] for pair in still_bare],
        "is_changed": _shapes(before) != _shapes(after),
        "note": note,
    }


def _unfinished(board: Board, paths: Paths) -> Review | None:
    """What keeps the paths from being a solution, if every pair has one."""
    if len(paths) < len(board.pairs):
        return None
    empty = set(range(len(board.graph.cells))).difference(*paths)
    if empty and board.rules != "classic":
        cells = board.places(sorted(empty)) if len(empty) <= _MOST_MARKED else []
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
    from solvers.numberlink.solving.sat import settle_uniqueness  # needs python-sat

    budget = Budget(_SECONDS)
    found = Review()
    with suppress(BudgetSpentError):
        solution = intended(board, paths, budget)
        if not solution:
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
    found = _unfinished(board, kept) or _search(board, paths)
    # The solver's choice among several solutions must not displace what was drawn.
    is_shown = "paths" in found and (found.get("unique") or not kept)
    return found | {"shown": found["paths"] if is_shown else board.as_paths(kept)}
