"""The edges that are in use, as each node's linked neighbours: paths, and perhaps loops.

Here a path runs along the top of three rows of two cells, over a loop, which it then takes in:

>>> from solvers.numberlink.graph import Geometry
>>> linkage = Linkage(Graph(Geometry(3, 2)), [(0, 1)], edges_of([[0, 1], [2, 3, 5, 4, 2]]))
>>> linkage.absorb(linkage.loops(linkage.paths()), Budget())
>>> linkage.paths()
[[0, 2, 4, 5, 3, 1]]
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from solvers.core.budget import Budget
from solvers.numberlink.graph import Graph, Paths

Edge = tuple[int, int]

# The links of a node that a path passes through.
THROUGH = 2


def edges_of(paths: Iterable[Sequence[int]]) -> list[Edge]:
    return [step for nodes in paths for step in pairwise(nodes)]


def both_ways(paths: Paths) -> set[Edge]:
    return {step for a, b in edges_of(paths) for step in ((a, b), (b, a))}


class Linkage:
    def __init__(self, graph: Graph, ends: Sequence[Edge], edges: Iterable[Edge]) -> None:
        self.graph = graph
        self.ends = ends
        self.links: list[list[int]] = [[] for _ in graph.cells]
        for a, b in edges:
            self.links[a].append(b)
            self.links[b].append(a)

    def toggle(self, nodes: Sequence[int]) -> None:
        """Along a walk, link what is not linked, and unlink what is."""
        links = self.links
        for a, b in pairwise(nodes):
            if b in links[a]:
                links[a].remove(b)
                links[b].remove(a)
            else:
                links[a].append(b)
                links[b].append(a)

    def _trace(self, start: int) -> list[int]:
        """The path from an end, or the loop through a node."""
        links = self.links
        before = start
        node = links[start][0]
        nodes = [start]
        while node != start:
            nodes.append(node)
            if len(links[node]) != THROUGH:
                break
            one, other = links[node]
            following = other if one == before else one
            before = node
            node = following
        return nodes

    def paths(self) -> Paths:
        return [self._trace(start) for start, _ in self.ends]

    def loops(self, paths: Paths) -> Paths:
        loops: Paths = []
        if sum(map(len, paths)) < len(self.links):
            seen = set[int]().union(*paths)
            for node, linked in enumerate(self.links):
                if linked and node not in seen:
                    loops.append(self._trace(node))
                    seen.update(loops[-1])
        return loops

    def absorb(self, loops: Paths, budget: Budget) -> None:
        """Open each loop into whatever runs beside one of its edges, if something does."""
        for loop in loops:
            budget.check()
            nodes = self._trace(loop[0])  # it may have grown, or have joined a path, meanwhile
            is_closed = nodes[0] in self.links[nodes[-1]]
            if is_closed:
                self.toggle(self._square_beside(nodes))

    def _square_beside(self, loop: list[int]) -> list[int]:
        """A walk round a square with one side on the loop and the opposite one in use, if any."""
        near = self.graph.neighbours
        inside = set(loop)
        for a, b in pairwise([*loop, loop[0]]):
            for beside_a in near[a]:
                if beside_a in inside:
                    continue
                for beside_b in self.links[beside_a]:
                    if beside_b in near[b]:
                        return [a, b, beside_b, beside_a, a]
        return []
