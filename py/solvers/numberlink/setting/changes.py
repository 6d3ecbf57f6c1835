"""Small changes to a puzzle that keep, or all but keep, a chosen solution.

>>> from solvers.numberlink.graph import Geometry
>>> board = Board(Geometry(2, 3), (((0, 0), (1, 0)),), "classic")
>>> round_the_edge, short_cut = [0, 1, 2, 5, 4, 3], [0, 3]
>>> for change in against(board, [round_the_edge], [short_cut]):
...     print(describe(board, [change], ends_moved=0))
Split a path at row 1, column 3
Add a wall at row 1, column 1
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from solvers.core.errors import place
from solvers.numberlink.graph import Link, Paths
from solvers.numberlink.model import Board
from solvers.numberlink.setting.styles import SHORTEST
from solvers.numberlink.solving.linkage import edges_of

# What is said of one change of a kind, and of several.
_PHRASES = {
    "move": ("move an end", "move {} ends by one cell"),
    "split": ("split a path", "split paths in {} places"),
    "wall": ("add a wall", "add {} walls"),
}


class Change(NamedTuple):
    """A split or a wall parts two nodes. A move takes an end from the first towards the second."""

    kind: str
    nodes: tuple[int, int]


def _link(board: Board, nodes: tuple[int, int]) -> Link:
    a, b = sorted(board.graph.cells[node] for node in nodes)
    return a, b


def _is_off_bridges(board: Board, nodes: Sequence[int]) -> bool:
    return board.geometry.bridges.isdisjoint(board.graph.cells[node] for node in nodes)


def _splits(paths: Paths, rival: Paths) -> list[Change]:
    """At the steps that the rival does not take, the most even first."""
    splits = []
    for path, other in zip(paths, rival, strict=True):
        rival_steps = set(pairwise(other))
        for cells_before, step in enumerate(pairwise(path), 1):
            shorter_piece = min(cells_before, len(path) - cells_before)
            if step not in rival_steps and shorter_piece >= SHORTEST:
                splits.append((shorter_piece, step))
    return [Change("split", step) for _, step in sorted(splits, reverse=True)]


def _undirected_edges(paths: Paths) -> set[tuple[int, int]]:
    return {(min(edge), max(edge)) for edge in edges_of(paths)}


def _walls(board: Board, paths: Paths, rival: Paths) -> list[Change]:
    """Across the steps that only the rival takes. A warp cannot be walled up."""
    edges = sorted(_undirected_edges(rival) - _undirected_edges(paths))
    warps = board.geometry.warps
    return [Change("wall", edge) for edge in edges if _link(board, edge) not in warps]


def against(board: Board, paths: Paths, rival: Paths) -> list[Change]:
    """The splits, the most even first, and the walls that rule out a rival to the paths."""
    changes = _splits(paths, rival) + _walls(board, paths, rival)
    return [change for change in changes if _is_off_bridges(board, change.nodes)]


def _moved_path(path: list[int], node: int) -> list[int]:
    """A path after its last end has moved towards a node beside it."""
    if node not in path:
        return [*path, node]
    if node == path[-2]:
        return path[:-1]  # this leaves a cell empty
    # The path steps from that node to its old end, and runs backwards from there.
    after = path.index(node) + 1
    return path[:after] + path[after:][::-1]


def _is_tidy(board: Board, before: Paths, after: Paths) -> bool:
    """No path has become very short, and none ends on a bridge."""
    both = zip(before, after, strict=True)
    if any(len(new) < min(SHORTEST, len(old)) for old, new in both):
        return False
    return _is_off_bridges(board, [end for path in after for end in (path[0], path[-1])])


def moves(board: Board, paths: Paths) -> Iterator[tuple[Change, Paths]]:
    """Each end moved a little, with the paths that then result."""
    owner = {node: pair for pair, path in enumerate(paths) for node in path}
    for pair, direction in product(range(len(paths)), (1, -1)):
        path = paths[pair][::direction]
        for node in board.graph.neighbours[path[-1]]:
            after = list(paths)
            rival = owner.get(node, pair)
            if rival != pair:
                # Of another path, only an end can be taken.
                if node not in board.ends[rival]:
                    continue
                after[rival] = [other for other in paths[rival] if other != node]
            moved = _moved_path(path, node)
            after[pair] = moved[::direction]
            if _is_tidy(board, paths, after):
                yield Change("move", (path[-1], moved[-1])), after


def _pieces(paths: Paths, splits: Sequence[Change]) -> Paths:
    pieces = list(paths)
    for split in splits:
        _, new_end = split.nodes
        pair = next(pair for pair, piece in enumerate(pieces) if new_end in piece)
        path = pieces[pair]
        cut = path.index(new_end)
        pieces[pair] = path[:cut]
        pieces.append(path[cut:])
    return pieces


def applied(board: Board, paths: Paths, changes: Sequence[Change]) -> tuple[Board, Paths]:
    """The changed board, and its paths. The pieces that splits cut off come last."""
    pieces = _pieces(paths, [change for change in changes if change.kind == "split"])
    walls = {_link(board, change.nodes) for change in changes if change.kind == "wall"}
    geometry = replace(board.geometry, walls=board.geometry.walls | walls)
    cells = board.graph.cells
    pairs = tuple((cells[piece[0]], cells[piece[-1]]) for piece in pieces)
    return Board(geometry, pairs, board.rules), pieces


def describe(board: Board, changes: Sequence[Change], ends_moved: int) -> str:
    numbers = Counter(change.kind for change in changes)
    if numbers["move"]:
        numbers["move"] = ends_moved
    phrases = [
        one if numbers[kind] == 1 else many.format(numbers[kind])
        for kind, (one, many) in _PHRASES.items()
        if numbers[kind]
    ]
    text = " and ".join(phrases).capitalize()
    if len(changes) == 1:
        cell = board.graph.cells[changes[0].nodes[0]]
        text += f" at {place(cell)}"
    return text
