"""Numberlink as SAT: a variable for each edge, true where a path uses it.

Degrees make the edges into paths and loops. Each node also has its pair's number in binary, equal
across every used edge, so that paths join the right ends. Loops, and under strict rules a path
that comes back beside itself, are forbidden as they turn up: there are too many to list.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink.graph import Graph, Paths
from solvers.numberlink.linkage import Edge, Linkage, edges_of
from solvers.numberlink.model import Board
from solvers.search.sat import Sat

Clause = list[int]

# Conflicts for a search that only serves to explain, or to find a handsomer solution.
ASIDE = 20_000


def _passing(edges: list[int], fills: bool) -> list[Clause]:
    """Two of a node's edges are used; or none, if cells may stay empty."""
    clauses = [[-a, -b, -c] for a, b, c in combinations(edges, 3)]
    clauses += ([it for it in edges if it != edge] + ([] if fills else [-edge]) for edge in edges)
    return clauses if edges or not fills else [[]]


class _Stock:
    """The clauses that depend on the graph alone. Making them costs more than most searches."""

    def __init__(self, graph: Graph, *, fills: bool, apart: bool) -> None:
        self._graph = graph
        self.edges_at = [
            [graph.edge_of[node, other] + 1 for other in near]
            for node, near in enumerate(graph.neighbours)
        ]
        self.passing = [_passing(edges, fills) for edges in self.edges_at]
        # A path that takes all but one side of a cycle touches itself. On squares, this and the
        # degrees give Thomas Ahle's corner rule, and stay sound beside walls and holes.
        self.cycles = [
            [-edge - 1 for edge in edges]
            for cycle in graph.short_cycles
            for edges in combinations(cycle, len(cycle) - apart)
        ]
        self._same_bit: list[list[Clause]] = []
        # After the edges come variables for whether each node is taken, if a clause needs them.
        self._taken = self._first_bit = len(graph.edges) + 1
        if apart and not fills:
            self._first_bit += 2 * len(graph.cells)
            self._pull_taut()
            self._flatten_arches()

    def _pull_taut(self) -> None:
        """No path turns at a node if it could as well turn at a lower one that is empty."""
        near, edge_of = self._graph.neighbours, self._graph.edge_of
        for node, edges in enumerate(self.edges_at):
            taken = self._taken + node
            self.passing[node] += [[-taken, *edges], *([-edge, taken] for edge in edges)]
            self.cycles += (
                [-edge_of[a, node] - 1, -edge_of[node, b] - 1, self._taken + lower]
                for a, b in combinations(near[node], 2)
                for lower in near[a]
                if lower < node and (lower, b) in edge_of
            )

    def _flatten_arches(self) -> None:
        """No path goes up, along and down again over cells that are all empty.

        Corners move up, so no other U-turn is left. A node's variable says that one has got so far.
        """
        graph, arch = self._graph, self._taken + len(self._graph.cells)
        for (row, col), node in graph.node_at.items():
            square = ((row, col + 1), (row + 1, col + 1), (row + 1, col))
            beside, far, below = (graph.node_at.get(cell, -1) for cell in square)
            sides = ((node, beside), (beside, far), (far, below), (below, node))
            top, fall, bottom, rise = (graph.edge_of.get(it, -1) + 1 for it in sides)
            if top and fall and bottom and rise:
                self.cycles += (
                    [-rise, -top, arch + beside],
                    [-arch - node, -top, self._taken + below, arch + beside],
                    [-arch - beside, -fall],
                )

    def bit(self, place: int, node: int) -> int:
        return self._first_bit + place * len(self.edges_at) + node

    def same_bit(self, place: int) -> list[Clause]:
        while len(self._same_bit) <= place:
            first = self.bit(len(self._same_bit), 0)
            clauses: list[Clause] = []
            for edge, (a, b) in enumerate(self._graph.edges, 1):
                clauses += ([-edge, -first - a, first + b], [-edge, first + a, -first - b])
            self._same_bit.append(clauses)
        return self._same_bit[place]


_small_stock = lru_cache(maxsize=24)(_Stock)
_large_stock = lru_cache(maxsize=1)(_Stock)


class Search(Sat):
    """The solutions of one board, one at a time. Use it in a `with` block.

    Given some `pairs`, it joins only those, with cells left empty and the other ends in the way.
    It may then pass over solutions that are not *taut*: with a shortcut, or a corner to move up.
    """

    def __init__(self, board: Board, budget: Budget, pairs: Sequence[int] | None = None) -> None:
        budget.check()
        self._graph = graph = board.graph
        self._ends = board.ends if pairs is None else [board.ends[at] for at in pairs]
        # Whether every node is used, and whether no path may touch itself.
        self._fills = fills = pairs is None and board.rules != "classic"
        self._apart = apart = pairs is not None or board.rules == "strict"
        stock = _small_stock if len(graph.cells) <= 900 else _large_stock
        self._stock = stock(graph, fills=fills, apart=apart)
        self._bits = (len(self._ends) - 1).bit_length()
        self._seen: list[Paths] = []
        # Glucose starts quicker, which is all that matters on the tight strict boards.
        super().__init__(budget, "glucose4" if fills and apart else "cadical195")
        self.variables(self._stock.bit(self._bits, 0) - 1)
        joined = set(self._ends)
        self.add(self._own_clauses([end for it in board.ends if it not in joined for end in it]))
        self.add(self._stock.cycles)
        for place in budget.paced(range(self._bits), 1):
            self.add(self._stock.same_bit(place))

    def _has_pair(self, node: int, pair: int) -> Clause:
        bits = (self._stock.bit(place, node) for place in range(self._bits))
        return [bit if pair >> place & 1 else -bit for place, bit in enumerate(bits)]

    def _own_clauses(self, blocked: Sequence[int]) -> Iterator[Clause]:
        special = set(blocked)
        for node in blocked:
            yield from ([-edge] for edge in self._stock.edges_at[node])
        for pair, ends in enumerate(self._ends):
            for node in ends:
                special.add(node)
                edges = self._stock.edges_at[node]
                yield edges
                yield from ([-a, -b] for a, b in combinations(edges, 2))
                yield from ([bit] for bit in self._has_pair(node, pair))
        for node, clauses in enumerate(self._stock.passing):
            if node not in special:
                yield from clauses

    def _objections(self, paths: Paths, loops: Paths) -> Iterator[Clause]:
        graph = self._graph
        for loop in map(set, loops):
            # Some path must come to these nodes.
            ways_in = [(a, b) for a in loop for b in graph.neighbours[a] if b not in loop]
            yield self._numbers(ways_in)
        for pair, nodes in enumerate(paths if self._apart else ()):
            place = {node: at for at, node in enumerate(nodes)}
            for at, a in enumerate(nodes):
                for b in graph.neighbours[a]:
                    if place.get(b, 0) > at + 1:
                        both = self._has_pair(a, pair) + self._has_pair(b, pair)
                        yield [graph.edge_of[a, b] + 1, *(-bit for bit in both)]

    def _numbers(self, edges: Sequence[Edge]) -> list[int]:
        return [self._graph.edge_of[edge] + 1 for edge in edges]

    def exclude(self, paths: Paths) -> None:
        """Any other solution leaves out one of this one's edges."""
        self._seen.append(paths)
        self.add([[-edge for edge in self._numbers(edges_of(paths))]])

    def find(self, conflicts: int | None = None, keeping: Sequence[Edge] = ()) -> Paths | None:
        """A solution not yet excluded that has these edges, or None if there is none."""
        while verdict := self.solve(self._numbers(keeping), conflicts):
            used = zip(self._graph.edges, self.model(), strict=False)
            linkage = Linkage(self._graph, self._ends, (edge for edge, it in used if it > 0))
            paths = linkage.paths()
            if not self._fills:  # a path that touches itself is a solution all the same
                # Loops do no harm either, unless an edge that must be kept is on one.
                kept_nodes = {a for a, _ in keeping}
                loops = linkage.loops(paths) if keeping else []
                if not (loops := [it for it in loops if not kept_nodes.isdisjoint(it)]):
                    return paths
                rings = (edges_of([[*loop, loop[0]]]) for loop in loops)
                self.add([-edge for edge in self._numbers(ring)] for ring in rings)
                conflicts = conflicts and max(conflicts - 100, 0)
                continue
            loops = linkage.loops(paths)
            if not (objections := list(self._objections(paths, loops))):
                return paths
            self.add(objections)
            if not self._apart:
                # On roomy boards new loops would appear for ever; most can simply be mended.
                linkage.absorb(loops, self.budget)
                paths = linkage.paths()
                kept = all(b in linkage.links[a] for a, b in keeping)
                if kept and not linkage.loops(paths) and paths not in self._seen:
                    return paths
            conflicts = conflicts and max(conflicts - 100, 0)
        if verdict is None:
            raise GaveUpError
        return None


def strict_solution(board: Board, budget: Budget) -> Paths | None:
    """The solution that a level's author meant, if one turns up. None proves nothing."""
    with suppress(GaveUpError), Search(replace(board, rules="strict"), budget) as strict:
        return strict.find(ASIDE + 100 * len(board.graph.cells))
    return None


def join(board: Board, pairs: Sequence[int], budget: Budget, conflicts: int | None) -> Paths | None:
    """Paths for some of the pairs, with cells left empty and the other ends in the way."""
    with Search(board, budget, pairs) as joining:
        return joining.find(conflicts)
