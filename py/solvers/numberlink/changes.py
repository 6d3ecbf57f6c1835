"""Small changes to a puzzle that keep, or all but keep, a chosen solution."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from solvers.core.errors import place
from solvers.numberlink.cutting import SHORTEST
from solvers.numberlink.graph import Link, Paths
from solvers.numberlink.linkage import edges_of
from solvers.numberlink.model import Board


class Change(NamedTuple):
    """A split or a wall parts two nodes. A move takes an end from the first towards the second."""

    kind: str
    nodes: tuple[int, int]


def _link(board: Board, nodes: tuple[int, int]) -> Link:
    a, b = sorted(board.graph.cells[it] for it in nodes)
    return a, b


def _is_ashore(board: Board, nodes: Sequence[int]) -> bool:
    return board.geometry.bridges.isdisjoint(board.graph.cells[it] for it in nodes)


def against(board: Board, paths: Paths, rival: Paths) -> list[Change]:
    """The splits, the most even first, and the walls that rule out a rival to the paths."""
    splits = [
        (min(at, len(path) - at), step)
        for path, other in zip(paths, (set(pairwise(it)) for it in rival), strict=True)
        for at, step in enumerate(pairwise(path), 1)
        if step not in other
    ]
    used = {(min(edge), max(edge)) for edge in edges_of(paths)}
    walls = sorted({(min(edge), max(edge)) for edge in edges_of(rival)} - used)
    changes = [Change("split", step) for left, step in sorted(splits)[::-1] if left >= SHORTEST]
    changes += (Change("wall", it) for it in walls if _link(board, it) not in board.geometry.warps)
    return [it for it in changes if _is_ashore(board, it.nodes)]


def moves(board: Board, paths: Paths) -> Iterator[tuple[Change, Paths]]:
    """Each end moved a little, with the paths that then result."""
    owner = {node: pair for pair, path in enumerate(paths) for node in path}
    for pair, way in ((pair, way) for pair in range(len(paths)) for way in (1, -1)):
        path = paths[pair][::way]
        for node in board.graph.neighbours[path[-1]]:
            rival, new = owner.get(node), dict(enumerate(paths))
            if rival is None:
                moved = [*path, node]
            elif node == path[-2]:
                moved = path[:-1]  # this leaves a cell empty
            elif rival == pair:
                at = path.index(node) + 1
                moved = path[:at] + path[at:][::-1]
            elif node in board.ends[rival]:
                moved, new[rival] = [*path, node], [it for it in paths[rival] if it != node]
            else:
                continue
            new[pair] = moved[::way]
            is_long = all(len(it) >= min(SHORTEST, len(paths[at])) for at, it in new.items())
            if is_long and _is_ashore(board, [it[end] for it in new.values() for end in (0, -1)]):
                yield Change("move", (path[-1], moved[-1])), list(new.values())


def applied(board: Board, paths: Paths, changes: Sequence[Change]) -> tuple[Board, Paths]:
    """The changed board, and its paths. The pieces that splits cut off come last."""
    pieces = list(paths)
    for _, (_, after) in (it for it in changes if it.kind == "split"):
        pair = next(at for at, it in enumerate(pieces) if after in it)
        path, cut = pieces[pair], pieces[pair].index(after)
        pieces[pair] = path[:cut]
        pieces.append(path[cut:])
    walls = {_link(board, it.nodes) for it in changes if it.kind == "wall"}
    geometry, cells = replace(board.geometry, walls=board.geometry.walls | walls), board.graph.cells
    return Board(
        geometry, tuple((cells[it[0]], cells[it[-1]]) for it in pieces), board.rules
    ), pieces


def describe(board: Board, changes: Sequence[Change], ends_moved: int) -> str:
    kinds = [it.kind for it in changes]
    parts = (
        (ends_moved * ("move" in kinds), "move an end", "move {} ends by one cell"),
        (kinds.count("split"), "split a path", "split paths in {} places"),
        (kinds.count("wall"), "add a wall", "add {} walls"),
    )
    text = " and ".join(one if n == 1 else many.format(n) for n, one, many in parts if n)
    where = f" at {place(board.graph.cells[changes[0].nodes[0]])}" if len(changes) == 1 else ""
    return f"{text.capitalize()}{where}"
