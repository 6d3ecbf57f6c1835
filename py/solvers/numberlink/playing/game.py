"""Playing Numberlink. strokes.py says what a move is."""

from solvers.core.documents import Document, Hint, Moves, Places, Position
from solvers.core.hints import earlier_answer
from solvers.core.plugin import Game
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.model import Board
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


def _play(board: Board, moves: Moves) -> _Position:
    pipes = replay(board, moves)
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


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    if _play(board, moves)["won"]:
        return {"text": "The puzzle is finished."}
    from solvers.numberlink.playing.hints import hint  # needs python-sat

    return hint(board, moves, earlier=earlier_answer(document))


GAME = Game(_play, _hint)
