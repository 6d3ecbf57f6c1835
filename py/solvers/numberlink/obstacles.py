"""Reasons for "no solution" that can be seen on the board, and found without a search."""

from collections.abc import Iterator

from solvers.core.documents import Reason
from solvers.core.wording import count
from solvers.numberlink.graph import Graph
from solvers.numberlink.model import Board


def reason(board: Board, code: str, text: str, nodes: list[int]) -> Reason:
    return {"code": code, "text": text, "cells": board.places(nodes)}


def cut_off(board: Board) -> Iterator[Reason]:
    """Ends are walls to the other pairs, and part the empty cells into rooms."""
    graph, ends = board.graph, set(board.end_nodes)
    room_of: dict[int, int] = {}
    rooms: list[list[int]] = []
    for seed in range(len(graph.cells)):
        if seed not in ends and seed not in room_of:
            room_of[seed] = len(rooms)
            rooms.append([seed])
            for node in rooms[-1]:
                for other in graph.neighbours[node]:
                    if other not in ends and other not in room_of:
                        room_of[other] = room_of[seed]
                        rooms[-1].append(other)
    usable: set[int | None] = set()
    for a, b in board.ends:
        near_a, near_b = ({room_of.get(it) for it in graph.neighbours[end]} for end in (a, b))
        usable |= (shared := near_a & near_b - {None})
        if not shared and (a, b) not in graph.edge_of:
            text = "Every way between these two ends is blocked."
            yield reason(board, "cut-off", text, [a, b])
    if board.rules != "classic":
        for room in (room for at, room in enumerate(rooms) if at not in usable):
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
        if len(face) > 3:
            yield face


def crossing(board: Board) -> Iterator[Reason]:
    if board.geometry.bridges or board.geometry.warps:
        return
    partner = dict(board.ends)
    for face in _faces(board.graph):
        place = {node: at for at, node in enumerate(face)}
        on_face = [(a, partner[a]) for a in place if partner.get(a) in place]
        pair_at = {place[end]: pair for pair in on_face for end in pair}
        # Pairs that do not alternate nest like brackets.
        begun: dict[tuple[int, int], None] = {}
        for _, pair in sorted(pair_at.items()):
            if pair not in begun:
                begun[pair] = None
            elif (inner := begun.popitem()[0]) != pair:
                text = "These two pairs alternate round one border, so they would have to cross."
                yield reason(board, "crossing", text, [*pair, *inner])
                return


def _dead_ends(board: Board) -> Iterator[Reason]:
    ends = set(board.end_nodes)
    for node, near in enumerate(board.graph.neighbours):
        if len(near) < 2 and node not in ends:
            text = "This cell has no way in and out, and every cell must be used."
            yield reason(board, "sealed", text, [node])


def _parity(board: Board) -> Iterator[Reason]:
    graph = board.graph
    shades = [1 - 2 * (sum(cell) & 1) for cell in graph.cells]
    if any(shades[a] == shades[b] for a, b in graph.edges):
        return
    # A path has as many light cells as dark, plus half of what its two ends have.
    needed, possible = sum(shades), sum(shades[a] + shades[b] for a, b in board.ends) // 2
    if needed != possible:
        text = (
            "On a checkerboard every path alternates light and dark, and with their ends on these "
            f"shades the paths must leave at least {count(abs(needed - possible), 'cell')} empty."
        )
        yield reason(board, "parity", text, board.end_nodes)


def find(board: Board) -> Reason | None:
    tests = [crossing, cut_off] + ([] if board.rules == "classic" else [_dead_ends, _parity])
    return next((found for test in tests for found in test(board)), None)
