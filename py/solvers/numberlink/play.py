"""Playing Numberlink. strokes.py says what a move is."""

from solvers.core.documents import Document, Hint, Moves, Places, Position
from solvers.core.hints import earlier_answer
from solvers.core.plugin import Game
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.model import Board
from solvers.numberlink.strokes import replay


class _Position(Position, total=False):
    # Each pair's path, then any spare pipes; and the pair of each, or -1.
    paths: list[Places]
    owners: list[int]
    # What a document needs to hold this position.
    fields: Document
    note: str
    cells: Places


def _play(board: Board, moves: Moves) -> _Position:
    pipes = replay(board, moves)
    drawn = board.as_paths([*pipes.paths, *pipes.spare])
    state: _Position = {"text": "", "won": False, "paths": drawn, "note": pipes.note}
    state["fields"] = {"drawn": board.as_paths(pipes.all)}
    if pipes.spare:
        owners = (board.pair_at.get(pipe[0], -1) for pipe in pipes.spare)
        state["owners"] = [*range(len(pipes.paths)), *owners]
    joined, pairs = sum(map(pipes.is_joined, pipes.paths)), len(pipes.paths)
    if joined < pairs:
        return state | {"text": f"{joined} of {count(pairs, 'pair')} joined"}
    empty = sorted(set(range(len(board.graph.cells))).difference(*pipes.paths))
    if empty and board.rules != "classic":
        text = f"All joined, but {count(len(empty), 'cell is', 'cells are')} empty"
        return state | {"text": text, "cells": board.places(empty)}
    touching = [node for path in pipes.paths for node in rules.touch(board, path) or ()]
    if touching and board.rules == "strict":
        text = "All joined, but a path runs alongside itself"
        return state | {"text": text, "cells": board.places(touching)}
    both = zip(pipes.paths, board.ends, strict=True)
    ordered = [path if path[0] == first else path[::-1] for path, (first, _) in both]
    rules.check(board, board.as_paths(ordered))
    return state | {"text": "Solved!", "won": True}


def _hint(board: Board, document: Document, moves: Moves) -> Hint:
    if _play(board, moves)["won"]:
        return {"text": "The puzzle is finished."}
    from solvers.numberlink.hint import hint  # needs python-sat

    return hint(board, moves, earlier=earlier_answer(document))


GAME = Game(_play, _hint)
