"""Numberlink as clauses: a variable for each edge, true where a path uses it.

Degrees make the edges into paths and loops. Each node also has its pair's number in binary, equal
across every used edge, so that paths join the right ends. That takes O(edges × log pairs) clauses.
Loops, and paths that come back beside themselves from afar, are too many to list: search.py forbids
them as they turn up, and formula.py by more variables.

In a row of two cells, the one edge must be used, as each end says:

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 1, "cols": 2, "pairs": [[[0, 0], [0, 1]]]})
>>> list(Encoding(board).clauses())
[(1,), (1,)]
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations
from operator import neg

from solvers.numberlink.graph import Graph
from solvers.numberlink.model import Board
from solvers.numberlink.solving.linkage import THROUGH, Edge

# Those that are kept are tuples, which the garbage collector soon stops visiting.
Clause = Sequence[int]

# The clauses of many small graphs are remembered, but of only one with more nodes than this.
_SMALL_GRAPH = 900


def _not_so_many(edges: Iterable[int], count: int) -> Iterator[Clause]:
    """Fewer than `count` of the edges are used."""
    return combinations(map(neg, edges), count)


def _two_of(edges: Sequence[int]) -> Iterator[Clause]:
    """At least two are used: whichever is left out, one of the others is."""
    return combinations(edges, max(len(edges) - 1, 0))


def _passing(edges: tuple[int, ...], *, fills: bool) -> list[Clause]:
    """Two of a node's edges are used; or none, if cells may stay empty."""
    clauses = list(_not_so_many(edges, THROUGH + 1))
    if fills:
        clauses += _two_of(edges)
    else:
        clauses += [(*edges[:at], *edges[at + 1 :], -edge) for at, edge in enumerate(edges)]
    return clauses


class _GraphClauses:
    """The clauses that depend on the graph alone. Making them costs more than most searches.

    Variables count from 1. The edges come first, and then the digits of the nodes' pairs.
    """

    def __init__(self, graph: Graph, *, fills: bool, apart: bool) -> None:
        self._graph = graph
        self.edges_at = [
            tuple([graph.edge_of[node, other] + 1 for other in near])
            for node, near in enumerate(graph.neighbours)
        ]
        # For each node, what holds of it unless it is an end.
        self.passing = [_passing(edges, fills=fills) for edges in self.edges_at]
        # The shapes that no path may take.
        self.shapes = self._no_short_cycles(apart=apart)
        self._same_digit: list[list[Clause]] = []
        self._first_digit = len(graph.edges) + 1
        if apart and not fills:
            self._no_loose_corners()

    def _no_short_cycles(self, *, apart: bool) -> list[Clause]:
        """A path that takes all but one side of a cycle touches itself.

        On squares, this and the degrees give Thomas Ahle's corner rule, and stay sound beside
        walls and holes.
        """
        spared_sides = 1 if apart else 0
        clauses: list[Clause] = []
        for cycle in self._graph.short_cycles:
            clauses += _not_so_many([edge + 1 for edge in cycle], len(cycle) - spared_sides)
        return clauses

    def _no_loose_corners(self) -> None:
        """No path turns at a node if it could as well turn at a lower one that is empty.

        So unless the lower one is an end, a path passes it by two edges that lead away. On squares
        that is the next turn along the diagonal, and the solver finds them all without a guess.
        """
        near = self._graph.neighbours
        edge_of = self._graph.edge_of
        for lower, edges in enumerate(self.edges_at):
            for a, b in combinations(near[lower], 2):
                for corner in near[a]:
                    # Where a and b are neighbours, the turn is two sides of a triangle.
                    if corner > lower and b in near[corner] and b not in near[a]:
                        no_turn = (-(edge_of[a, corner] + 1), -(edge_of[corner, b] + 1))
                        towards = (edge_of[lower, a] + 1, edge_of[lower, b] + 1)
                        away = [edge for edge in edges if edge not in towards]
                        self.passing[lower] += [(*no_turn, *clause) for clause in _two_of(away)]

    def digit(self, place: int, node: int) -> int:
        return self._first_digit + place * len(self.edges_at) + node

    def same_digit(self, place: int) -> list[Clause]:
        """The two nodes of a used edge agree in this digit."""
        while len(self._same_digit) <= place:
            first = self.digit(len(self._same_digit), 0)
            clauses: list[Clause] = []
            for edge, (a, b) in enumerate(self._graph.edges, 1):
                clauses.append((-edge, -(first + a), first + b))
                clauses.append((-edge, first + a, -(first + b)))
            self._same_digit.append(clauses)
        return self._same_digit[place]


_of_small_graph = lru_cache(maxsize=24)(_GraphClauses)
_of_large_graph = lru_cache(maxsize=1)(_GraphClauses)


class Encoding:
    """One board's variables and clauses.

    Given some `pairs`, it joins only those, with cells left empty and the other ends in the way.
    It may then rule out solutions that are not *taut*: with a shortcut, or a corner to move up.
    """

    def __init__(self, board: Board, pairs: Sequence[int] | None = None) -> None:
        self.graph = board.graph
        self.ends = board.ends if pairs is None else [board.ends[pair] for pair in pairs]
        joined = set(self.ends)
        self._in_the_way = [node for ends in board.ends if ends not in joined for node in ends]
        # Whether every node is used.
        self.fills = pairs is None and board.rules != "classic"
        # Whether no path may touch itself.
        self.apart = pairs is not None or board.rules == "strict"
        of_graph = _of_small_graph if len(self.graph.cells) <= _SMALL_GRAPH else _of_large_graph
        self._shared = of_graph(self.graph, fills=self.fills, apart=self.apart)
        self.digit_count = (len(self.ends) - 1).bit_length()
        self.variable_count = self.digit(self.digit_count, 0) - 1

    def digit(self, place: int, node: int) -> int:
        """The variable for one binary digit of the node's pair."""
        return self._shared.digit(place, node)

    def edge_variables(self, edges: Iterable[Edge]) -> list[int]:
        return [self.graph.edge_of[edge] + 1 for edge in edges]

    def clauses(self) -> Iterator[Clause]:
        """Those that hold from the start. They are shared between boards: change none."""
        same_digits = map(self._shared.same_digit, range(self.digit_count))
        every_end = set(self._in_the_way).union(*self.ends)
        passing = (own for node, own in enumerate(self._shared.passing) if node not in every_end)
        groups = chain([self._endings()], passing, [self._shared.shapes], same_digits)
        return chain.from_iterable(groups)

    def _endings(self) -> Iterator[Clause]:
        for node in self._in_the_way:
            yield from _not_so_many(self._shared.edges_at[node], 1)
        for pair, ends in enumerate(self.ends):
            for node in ends:
                yield from self._ending(node, pair)

    def _ending(self, node: int, pair: int) -> Iterator[Clause]:
        """An end has just one edge, and its pair's number."""
        edges = self._shared.edges_at[node]
        yield edges
        yield from _not_so_many(edges, 2)
        yield from ([literal] for literal in self._has_pair(node, pair))

    def _has_pair(self, node: int, pair: int) -> list[int]:
        """The literals that all hold if the node belongs to the pair."""
        digits = (self._shared.digit(place, node) for place in range(self.digit_count))
        return [digit if (pair >> place) & 1 else -digit for place, digit in enumerate(digits)]

    def not_all(self, edges: Iterable[Edge]) -> Clause:
        return [-edge for edge in self.edge_variables(edges)]

    def way_into(self, region: Iterable[int]) -> Clause:
        """Some path comes to these nodes from outside."""
        inside = set(region)
        near = self.graph.neighbours
        return self.edge_variables((a, b) for a in inside for b in near[a] if b not in inside)

    def against_touches(self, pair: int, path: Sequence[int]) -> Iterator[Clause]:
        """Where the path runs beside itself: the nodes are linked, or not both this pair's."""
        place_of = {node: place for place, node in enumerate(path)}
        for place, a in enumerate(path):
            for b in self.graph.neighbours[a]:
                if place_of.get(b, 0) > place + 1:
                    both = self._has_pair(a, pair) + self._has_pair(b, pair)
                    yield [self.graph.edge_of[a, b] + 1, *(-literal for literal in both)]
