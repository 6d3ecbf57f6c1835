"""Playing Numberlink. strokes.py says what a move is."""

from itertools import pairwise

from solvers.core import fields
from solvers.core.documents import Document, Hint, Moves, Places, Position, Survey, Value
from solvers.core.hints import earlier_answer
from solvers.core.plugin import Game
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.model import Board, to_document
from solvers.numberlink.playing.strokes import Pipes, replay


class _Position(Position, total=False):
    # Each pair's path, then any spare pipes; and the pair of each, or -1.
    paths: list[Places]
    owners: list[int]
    # What a document needs to hold this position.
    fields: Document
    note: str
    cells: Places


def _as_drawn(board: Board, pipes: Pipes) -> _Position:
    """The position, but for its verdict."""
    position: _Position = {
        "text": "",
        "won": False,
        "paths": board.as_paths([*pipes.paths, *pipes.spare]),
        "note": pipes.note,
        "fields": {"drawn": board.as_paths(pipes.all)},
    }
    if pipes.spare:
        owners = [board.pair_at.get(pipe[0], -1) for pipe in pipes.spare]
        position["owners"] = [*range(len(pipes.paths)), *owners]
    return position


def _position(board: Board, pipes: Pipes) -> _Position:
    position = _as_drawn(board, pipes)
    pairs = len(pipes.paths)
    joined = sum(map(pipes.is_joined, pipes.paths))
    if joined < pairs:
        return position | {"text": f"{joined} of {count(pairs, 'pair')} joined"}
    every_node = set(range(len(board.graph.cells)))
    empty = sorted(every_node.difference(*pipes.paths))
    if empty and board.rules != "classic":
        text = f"All joined, but {count(len(empty), 'cell is', 'cells are')} empty"
        return position | {"text": text, "cells": board.places(empty)}
    touching = [node for path in pipes.paths for node in rules.touch(board, path) or ()]
    if touching and board.rules == "strict":
        text = "All joined, but a path runs alongside itself"
        return position | {"text": text, "cells": board.places(touching)}
    # The checker has the last word, and wants each path from its pair's first end.
    with_ends = zip(pipes.paths, board.ends, strict=True)
    ordered = [path if path[0] == first else path[::-1] for path, (first, _) in with_ends]
    rules.check(board, board.as_paths(ordered))
    return position | {"text": "Solved!", "won": True}


def _play(board: Board, moves: Moves) -> _Position:
    return _position(board, replay(board, moves))


def _cell_by_cell(board: Board, move: Value) -> Value:
    """An answer's path may list only its turns, and a stroke is not followed so far."""
    if not (isinstance(move, list) and move):
        return move
    cells = [fields.cell(point, "The cell", board.rows, board.cols) for point in move]
    stroke = cells[:1]
    for start, stop in pairwise(cells):
        is_warp = (min(start, stop), max(start, stop)) in board.geometry.warps
        stroke += [stop] if is_warp else rules.straight_run(start, stop)
    return stroke


def _survey(board: Board, moves: Moves) -> Survey:
    pipes = replay(board, (_cell_by_cell(board, move) for move in moves))
    position = _position(board, pipes)
    return {
        "text": position["text"],
        "won": position["won"],
        "left": sum(not pipes.is_joined(path) for path in pipes.paths),
        "document": to_document(board) | position["fields"],
    }


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    if _play(board, moves)["won"]:
        return {"text": "The puzzle is finished."}
    from solvers.numberlink.playing.hints import hint  # moves need no deductions

    return hint(board, moves, earlier=earlier_answer(document))


GAME = Game(_play, _hint, _survey)
