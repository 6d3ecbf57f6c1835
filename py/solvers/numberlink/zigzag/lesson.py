"""The lesson on Zig-Zag: the theorem and the plug DP at work on the reader's board."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, product

import numpy as np

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.model import Board
from solvers.numberlink.zigzag import catalogue, plugs, story, thin
from solvers.numberlink.zigzag.box import Box, Cell
from solvers.numberlink.zigzag.construct import find_reduction
from solvers.numberlink.zigzag.method import box_of

_MOST_ROWS = 16
_MOST_COLS = 8
_SHADES = ("plain", "shaded")
# By how many of a path's ends are shaded.
_SURPLUS = ("one plain cell more", "equally many of each", "one shaded cell more")


def _parity(board: Board, box: Box) -> Iterator[Json]:
    shaded, odd = divmod(box.area, 2)
    yield {
        "text": f"The board has {shaded + odd:,} plain cells and {shaded:,} shaded.",
        "code": "P",
    }
    for number, pair in enumerate(board.pairs, 1):
        first, last = (sum(end) % 2 for end in pair)
        runs = f"Path {number} runs from {_SHADES[first]} to {_SHADES[last]}"
        text = f"{runs}, so it has {_SURPLUS[first + last]}."
        yield {"text": text, "code": "P", "cells": pair, "isCalm": True}
    text = "The paths' cells do not add up to the board's, so there is no solution."
    if box.has_parity():
        text = "The paths' cells add up to the board's, so parity is no obstacle."
    yield {"text": text, "code": "P"}


def _obstacle(box: Box) -> str | None:
    """Why the theorem builds no solution of this box, if it does not."""
    if box.has_one_pair:
        return "This idea is about two pairs, and the board has one."
    hit = catalogue.first_hit(box)
    if hit:
        cause = "Parity fails" if hit.code == "P" else f"Pattern {hit.code} of the catalogue occurs"
        return f"{cause}, so there is no solution."
    if box.is_thin:
        return f"A side is only {box.width}, so the plug DP decides this board."
    return None


def _catalogue(_board: Board, box: Box) -> Iterator[Json]:
    yield {"text": _obstacle(box) or "Parity holds and no pattern occurs, so there is a solution."}


def _reductions(_board: Board, box: Box) -> Iterator[Json]:
    obstacle = _obstacle(box)
    if obstacle:
        yield {"text": obstacle}
        return
    names = []
    while reduction := find_reduction(box):
        names.append(story.name_of(reduction).lower())
        box = reduction.apply(box)
    text = "No line is spare, so the board is cut as it is."
    if names:
        used = ", ".join(dict.fromkeys(names))
        text = f"Reductions leave {box.rows:,}×{box.cols:,} to be cut. Those used: {used}."
    yield {"text": text}


def _pieces(paths: list[list[Cell]], last: Cell) -> Iterator[tuple[list[Cell], int]]:
    """What has been laid of a solution up to a cell; each with its pair, or -1 if it has no end."""
    for pair, path in enumerate(paths):
        piece: list[Cell] = []
        for before, cell in pairwise([*path, None]):
            if cell and before and min(before, cell) <= last:
                if not piece:
                    piece.append(before)
                piece.append(cell)
                # Two plugs into one cell are not joined until that cell is taken.
                if cell <= last:
                    continue
            if piece:
                has_end = any(end in piece and end <= last for end in (path[0], path[-1]))
                yield piece, pair if has_end else -1
            piece = []


def _sweep(box: Box) -> Iterator[tuple[Cell, int]]:
    """Each cell in turn, and how many states the plug DP has after it."""
    states = np.zeros(1, np.int64)
    for row, col in product(range(box.rows), range(box.cols)):
        end = box.ends.index((row, col)) if (row, col) in box.ends else None
        step = plugs.step_at(box, col, end)
        states = step.forward(states)
        if row == box.rows - 1:
            states = step.without_exit(states)
        yield (row, col), len(states)


def _solution(board: Board, box: Box) -> list[list[Cell]]:
    """Cell by cell. No paths, if there is none."""
    walks = (rules.walk(board, points.tolist()) for points in thin.exact(box, UNLIMITED) or ())
    return [[board.graph.cells[node] for node in nodes] for nodes in walks]


def _frontier(board: Board, box: Box) -> Iterator[Json]:
    if box.rows > _MOST_ROWS or box.cols > _MOST_COLS:
        raise InputError(f"This is shown on up to {_MOST_ROWS} rows and {_MOST_COLS} columns.")
    paths = _solution(board, box)
    done = []
    most = 1
    yield {"text": "The frontier starts above the first row, and no path crosses it."}
    for cell, ways in _sweep(box):
        done.append(cell)
        most = max(most, ways)
        cost = f"The sweep kept at most {count(most, 'way')} at once."
        if not ways:
            text = f"No way is left to finish the paths, so there is no solution. {cost}"
        elif len(done) == box.area:
            text = f"No path is left open, so that is a solution. {cost}"
        else:
            text = f"Paths can cross this frontier in {count(ways, 'way')}."
            if paths:
                text += " One that leads to a solution is drawn."
        pieces = list(_pieces(paths, cell))
        laid = {"paths": [piece for piece, _ in pieces], "owners": [pair for _, pair in pieces]}
        yield {"text": text, "stairs": list(done), **laid}
        if not ways:
            return


def steps(board: Board, idea: str) -> list[Mapping[str, object]]:
    tell = {
        "parity": _parity,
        "catalogue": _catalogue,
        "frontier": _frontier,
        "reductions": _reductions,
    }[idea]
    return list(tell(board, box_of(board)))
