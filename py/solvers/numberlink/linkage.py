"""The edges that are in use, as each node's linked neighbours: paths, and perhaps loops."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from solvers.core.budget import Budget
from solvers.numberlink.graph import Graph, Paths

Edge = tuple[int, int]


def edges_of(paths: Iterable[Sequence[int]]) -> list[Edge]:
    return [step for nodes in paths for step in pairwise(nodes)]


def both_ways(paths: Paths) -> set[Edge]:
    return {step for a, b in edges_of(paths) for step in ((a, b), (b, a))}


class Linkage:
    def __init__(self, graph: Graph, ends: Sequence[Edge], edges: Iterable[Edge]) -> None:
        self.graph, self.ends = graph, ends
        self.links: list[list[int]] = [[] for _ in graph.cells]
        for a, b in edges:
            self.links[a].append(b)
            self.links[b].append(a)

    def toggle(self, nodes: Sequence[int]) -> None:
        """Along a walk, link what is not linked, and unlink what is."""
        links = self.links
        for a, b in pairwise(nodes):
            change = list.remove if b in links[a] else list.append
            change(links[a], b)
            change(links[b], a)

    def _trace(self, start: int) -> list[int]:
        """The path from an end, or the loop through a node."""
        links = self.links
        nodes = [start, links[start][0]]
        while len(onward := links[nodes[-1]]) == 2:
            following = onward[onward[0] == nodes[-2]]
            if following == start:
                break
            nodes.append(following)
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
        links, near = self.links, self.graph.neighbours
        for loop in loops:
            budget.check()
            nodes = self._trace(loop[0])  # it may have grown, or have joined a path, meanwhile
            if nodes[0] in links[nodes[-1]]:
                inside = set(nodes)
                squares = (
                    (a, b, d, c, a)
                    for a, b in pairwise([*nodes, nodes[0]])
                    for c in near[a]
                    if c not in inside
                    for d in links[c]
                    if d in near[b]
                )
                self.toggle(next(squares, ()))
