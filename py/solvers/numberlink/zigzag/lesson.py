"""The lesson on Zig-Zag: parity, and the plug DP at work on the reader's board."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, product

import numpy as np

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.model import Board
from solvers.numberlink.zigzag import plugs, thin
from solvers.numberlink.zigzag.box import Box, Cell
from solvers.numberlink.zigzag.method import box_of

_MOST_ROWS, _MOST_COLS = 16, 8
_SHADES = ("plain", "shaded")
_SURPLUS = ("one plain cell more", "equally many of each", "one shaded cell more")


def _parity(board: Board, box: Box) -> Iterator[Json]:
    shaded, odd = divmod(box.rows * box.cols, 2)
    yield {
        "text": f"The board has {shaded + odd:,} plain cells and {shaded:,} shaded.",
        "code": "P",
    }
    for number, pair in enumerate(board.pairs, 1):
        first, last = (sum(end) % 2 for end in pair)
        runs = f"Path {number} runs from {_SHADES[first]} to {_SHADES[last]}"
        text = f"{runs}, so it has {_SURPLUS[first + last]}."
        yield {"text": text, "code": "P", "cells": pair, "isCalm": True}
    end = "adds up, so parity allows a solution" if box.has_parity() else "does not add up"
    yield {"text": f"That {end}.", "code": "P"}


def _pieces(paths: list[list[Cell]], last: Cell) -> Iterator[tuple[list[Cell], int]]:
    """What has been laid of a solution up to a cell; each with its pair, or -1 if it has no end."""
    for pair, path in enumerate(paths):
        piece: list[Cell] = []
        for before, cell in pairwise([*path, None]):
            if cell and before and min(before, cell) <= last:
                piece = [*(piece or [before]), cell]
                # Two plugs into one cell are not joined until that cell is taken.
                if cell <= last:
                    continue
            if piece:
                has_end = any(it in piece and it <= last for it in (path[0], path[-1]))
                yield piece, pair if has_end else -1
            piece = []


def _frontier(board: Board, box: Box) -> Iterator[Json]:
    if box.rows > _MOST_ROWS or box.cols > _MOST_COLS:
        raise InputError(f"This is shown on up to {_MOST_ROWS} rows and {_MOST_COLS} columns.")
    walks = (rules.walk(board, it.tolist()) for it in thin.exact(box, UNLIMITED) or ())
    paths = [[board.graph.cells[node] for node in nodes] for nodes in walks]
    states, done = np.zeros(1, np.int64), []
    yield {"text": "The frontier starts above the first row, and no path crosses it."}
    for cell in product(range(box.rows), range(box.cols)):
        end = box.ends.index(cell) if cell in box.ends else None
        states = plugs.step_at(box, cell[1], end).forward(states)
        done.append(cell)
        text = f"Paths can cross this frontier in {count(len(states), 'way')}."
        text += " The one that leads to a solution is drawn." * bool(paths)
        if len(done) == box.rows * box.cols and paths:
            text = "The frontier has left the board with no path crossing it: that is a solution."
        elif not len(states) or len(done) == box.rows * box.cols:
            text = "No way is left to finish the paths, so there is no solution."
        pieces = list(_pieces(paths, cell))
        laid = {"paths": [it for it, _ in pieces], "owners": [pair for _, pair in pieces]}
        yield {"text": text, "stairs": list(done), **laid}
        if not len(states):
            return


def steps(board: Board, idea: str) -> list[Mapping[str, object]]:
    return list({"parity": _parity, "frontier": _frontier}[idea](board, box_of(board)))
