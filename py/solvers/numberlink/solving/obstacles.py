"""Reasons for "no solution" that can be seen on the board, and found without a search.

Each test takes about linear time.

>>> from solvers.numberlink.model import from_document
>>> diagonals = [[[0, 0], [2, 2]], [[0, 2], [2, 0]]]
>>> find(from_document({"rows": 3, "cols": 3, "pairs": diagonals}))["code"]
'crossing'
"""

from collections.abc import Iterator

from solvers.core.documents import Reason
from solvers.core.wording import count
from solvers.numberlink.graph import Graph
from solvers.numberlink.model import Board
from solvers.numberlink.solving.linkage import THROUGH
from solvers.search.walks import pieces

# A face with no more nodes than this has no room for two pairs.
_TRIANGLE = 3


def reason(board: Board, code: str, text: str, nodes: list[int]) -> Reason:
    return {"code": code, "text": text, "cells": board.places(nodes)}


def rooms_of(board: Board) -> list[list[int]]:
    """Ends are walls to the other pairs, and part the empty cells into rooms."""
    return pieces(board.graph.neighbours, without=set(board.end_nodes))


def cut_off(board: Board) -> Iterator[Reason]:
    """Pairs whose ends share no room, and rooms that no pair can use."""
    graph = board.graph
    rooms = rooms_of(board)
    room_of = {node: number for number, room in enumerate(rooms) for node in room}

    def rooms_beside(end: int) -> set[int]:
        return {room_of[node] for node in graph.neighbours[end] if node in room_of}

    usable: set[int] = set()
    for a, b in board.ends:
        shared = rooms_beside(a) & rooms_beside(b)
        usable |= shared
        if not shared and (a, b) not in graph.edge_of:
            text = "Every way between these two ends is blocked."
            yield reason(board, "cut-off", text, [a, b])
    if board.rules == "classic":
        return
    for number, room in enumerate(rooms):
        if number not in usable:
            which = "this cell" if len(room) == 1 else "these cells"
            text = f"No pair can reach {which} from both its ends, and every cell must be used."
            yield reason(board, "sealed", text, room)


def _faces(graph: Graph) -> Iterator[list[int]]:
    """The nodes round the outside, and round each opening, of a board that lies flat."""
    done = set()
    for step in graph.edge_of:
        face = []
        while step not in done:
            done.add(step)
            before, node = step
            face.append(node)
            near = graph.neighbours[node]
            step = (node, near[near.index(before) - 1])
        if len(face) > _TRIANGLE:
            yield face


def crossing(board: Board) -> Iterator[Reason]:
    if board.geometry.bridges or board.geometry.warps:
        return
    partner = dict(board.ends)
    for face in _faces(board.graph):
        place = {node: number for number, node in enumerate(face)}
        on_face = [(a, partner[a]) for a in place if partner.get(a) in place]
        pair_at = {place[end]: pair for pair in on_face for end in pair}
        # Pairs that do not alternate nest like brackets.
        begun: dict[tuple[int, int], None] = {}  # a stack that is quick to look through
        for _, pair in sorted(pair_at.items()):
            if pair not in begun:
                begun[pair] = None
                continue
            innermost, _ = begun.popitem()
            if innermost != pair:
                text = "These two pairs alternate round one border, so they would have to cross."
                yield reason(board, "crossing", text, [*pair, *innermost])
                return


def _dead_ends(board: Board) -> Iterator[Reason]:
    ends = set(board.end_nodes)
    for node, near in enumerate(board.graph.neighbours):
        if len(near) < THROUGH and node not in ends:
            text = "This cell has no way in and out, and every cell must be used."
            yield reason(board, "sealed", text, [node])


def _parity(board: Board) -> Iterator[Reason]:
    graph = board.graph
    shades = [-1 if sum(cell) % 2 else 1 for cell in graph.cells]
    if any(shades[a] == shades[b] for a, b in graph.edges):
        return
    # A path has as many light cells as dark, plus half of what its two ends have.
    needed = sum(shades)
    possible = sum(shades[a] + shades[b] for a, b in board.ends) // 2
    if needed != possible:
        text = (
            "On a checkerboard every path alternates light and dark, and with their ends on these "
            f"shades the paths must leave at least {count(abs(needed - possible), 'cell')} empty."
        )
        yield reason(board, "parity", text, board.end_nodes)


def find(board: Board) -> Reason | None:
    tests = [crossing, cut_off]
    if board.rules != "classic":
        tests += [_dead_ends, _parity]
    return next((found for test in tests for found in test(board)), None)
