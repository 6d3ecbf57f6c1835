"""Pipes that a player has drawn: a position in a game, and no part of the puzzle.

A pipe is a list of cells. It may start from either end of its pair, or from neither, and both ends
of a pair may have one.
"""

from dataclasses import replace

from solvers.core import fields
from solvers.core.documents import Json
from solvers.core.errors import InputError, place, quote
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import MAX_CELLS, Board, from_document
from solvers.numberlink.rules import walk


def _nodes(board: Board, pipe: list[object], number: int) -> list[int]:
    what = f"Pipe {number}: the cell"
    cells = [fields.cell(cell, what, board.rows, board.cols) for cell in pipe]
    if len(cells) <= 1:
        return []
    if cells[0] in board.geometry.holes:
        raise InputError(f"Pipe {number} starts in the hole at {place(cells[0])}.").at(cells[:1])
    try:
        return walk(board, cells)
    except InputError as fault:
        raise InputError(f"Pipe {number}: {fault}").at(cells) from None


def _lay(board: Board, pipe: list[int], used: set[int]) -> None:
    """Add a pipe's nodes to those `used`. Raises InputError if something is in its way."""
    for at, node in enumerate(pipe):
        cell = board.graph.cells[node]
        if node in used:
            raise InputError(f"Pipes meet at {place(cell)}.").at([cell])
        if node in board.pair_at and 0 < at < len(pipe) - 1:
            raise InputError(f"A pipe runs through the end at {place(cell)}.").at([cell])
        used.add(node)
    pairs = {board.pair_at[node] for node in pipe if node in board.pair_at}
    if len(pairs) > 1:
        first, last = board.places([pipe[0], pipe[-1]])
        text = f"A pipe joins ends of two colours, at {place(first)} and {place(last)}."
        raise InputError(text).at([first, last])


def read_pipes(board: Board, drawn: object) -> Paths:
    """The nodes of each pipe that has a step. Raises InputError if no player could draw them."""
    if not isinstance(drawn, list) or not all(isinstance(pipe, list) for pipe in drawn):
        example = "as in [[[0, 0], [0, 1]]]"
        raise InputError(f'"drawn" must be a list of pipes, {example}, not {quote(drawn)}.')
    if board.is_huge:
        raise InputError(f'Only boards of up to {MAX_CELLS:,} cells can have pipes "drawn".')
    pipes: Paths = []
    used: set[int] = set()
    for number, pipe in enumerate(drawn, 1):
        nodes = _nodes(board, pipe, number)
        if nodes:
            _lay(board, nodes, used)
            pipes.append(nodes)
    return pipes


def position_of(document: Json) -> Board:
    """A document's board, with the pipes that it lists as "drawn"."""
    board = from_document(document)
    if document.get("drawn") in (None, []):
        return board
    pipes = read_pipes(board, document["drawn"])
    drawn = tuple(tuple(board.graph.cells[node] for node in pipe) for pipe in pipes)
    return replace(board, drawn=drawn)


def pair_of(board: Board, pipe: list[int]) -> int | None:
    """The pair to whose end a pipe is attached, if any."""
    return board.pair_at.get(pipe[0], board.pair_at.get(pipe[-1]))
