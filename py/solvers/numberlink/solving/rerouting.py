"""A second solution where cells may stay empty, by laying two paths anew. This proves nothing.

Two paths that run side by side are taken up. One takes its shortest way, and the other any that is
left. That is two breadth-first searches for each two such paths, and most boards that have a second
solution have one of these.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 2, "cols": 2, "pairs": [[[0, 0], [0, 1]]], "rules": "classic"})
>>> reroute(board, [[0, 2, 3, 1]], Budget())
[[0, 1]]
"""

from solvers.core.budget import Budget
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.search.walks import shortest_path


def _relaid(board: Board, known: Paths, taken: set[int], pair: int, rival: int) -> Paths | None:
    """`taken` has the nodes of all the paths."""
    near = board.graph.neighbours
    in_the_way = taken.difference(known[pair], known[rival][1:-1])
    paths = list(known)
    paths[pair] = shortest_path(near, *board.ends[pair], avoided=in_the_way)
    if paths == known:
        return None
    if rival != pair:
        in_the_way.difference_update(board.ends[rival])
        in_the_way.update(paths[pair])
        paths[rival] = shortest_path(near, *board.ends[rival], avoided=in_the_way)
    return paths if paths[rival] else None


def reroute(board: Board, known: Paths, budget: Budget) -> Paths | None:
    near = board.graph.neighbours
    owner = {node: pair for pair, path in enumerate(known) for node in path}
    taken = set(owner)
    for pair, path in enumerate(known):
        # A path is beside itself, so it is also tried alone.
        beside = {owner[other] for node in path for other in near[node] if other in owner}
        for rival in sorted(beside):
            budget.check()
            paths = _relaid(board, known, taken, pair, rival)
            if paths:
                return paths
    return None
