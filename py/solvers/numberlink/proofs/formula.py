"""A board's clauses, made complete: what a search forbids as it turns up is forbidden at once.

Against loops, each node counts its place in its path, in binary. That takes O(edges × log nodes)
clauses more.

>>> from solvers.numberlink.model import from_document
>>> with Formula(from_document({"rows": 1, "cols": 3, "pairs": [[[0, 0], [0, 2]]]})) as formula:
...     formula.meanings[0]
(1, 2, 'a path uses the edge listed below')
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from solvers.core.budget import UNLIMITED
from solvers.numberlink.model import Board
from solvers.numberlink.solving.clauses import Clause, Encoding
from solvers.search.sat import Sat


def _equal(one: int, other: int, unless: Sequence[int] = ()) -> tuple[Clause, Clause]:
    """Clauses that give two literals one value, unless a literal of `unless` is true."""
    return [*unless, -one, other], [*unless, one, -other]


def _one_more(number: range, successor: range) -> Iterator[Clause]:
    """Both are binary, the lowest digit first. A digit flips if the one below fell from 1 to 0."""
    yield from _equal(successor[0], -number[0])
    for place in range(1, len(number)):
        was_one = number[place - 1]
        is_zero = -successor[place - 1]
        yield from _equal(successor[place], -number[place], unless=[-was_one, -is_zero])
        yield from _equal(successor[place], number[place], unless=[was_one])
        yield from _equal(successor[place], number[place], unless=[is_zero])


class Formula(Sat):
    """It numbers variables as a solver does, but only keeps its clauses."""

    def __init__(self, board: Board) -> None:
        super().__init__(UNLIMITED)
        graph = board.graph
        encoding = Encoding(board)
        self._graph = graph
        self._encoding = encoding
        self.variables(encoding.variable_count)
        # The first and last variables of each kind, and what they say.
        self.meanings: list[tuple[int, int, str]] = []
        self._explain(1, len(graph.edges), "a path uses the edge listed below")
        digits = "each node's pair, from 0, in binary: all the lowest digits, then the next"
        self._explain(encoding.digit(0, 0), encoding.digit_count * len(graph.cells), digits)
        self.clauses = [*encoding.clauses(), *self._no_loops()]
        if board.rules == "strict":
            self.clauses += self._no_touching()

    def _explain(self, first: int, count: int, meaning: str) -> None:
        if count:
            self.meanings.append((first, first + count - 1, meaning))

    def _table(self, rows: int, width: int, meaning: str) -> list[range]:
        """Rows of new variables."""
        first = self.variables(rows * width)
        self._explain(first, rows * width, meaning)
        return [range(first + row * width, first + (row + 1) * width) for row in range(rows)]

    def _no_loops(self) -> Iterator[Clause]:
        """Each step adds 1 to a counter, which is too wide to come round again along a loop."""
        graph = self._graph
        nodes = len(graph.cells)
        width = nodes.bit_length()
        (onward,) = self._table(1, len(graph.edges), "the edge is taken from its first cell")
        meaning = "for each node, the binary digits of its place in its path"
        counters = self._table(nodes, width, meaning)
        successors = self._table(nodes, width, "the same, plus 1")
        for counter, successor in zip(counters, successors, strict=True):
            yield from _one_more(counter, successor)
        # For each node and each of its edges, the literal that says that the edge leads away.
        leaving: list[dict[int, int]] = [{} for _ in graph.cells]
        for edge, (a, b) in enumerate(graph.edges, 1):
            forward = onward[edge - 1]
            for here, there, leaves in ((a, b, forward), (b, a, -forward)):
                leaving[here][edge] = leaves
                for due, digit in zip(successors[here], counters[there], strict=True):
                    yield from _equal(due, digit, unless=[-edge, -leaves])
        # Of a node's two edges, one leads in and one away.
        for leaves_by in leaving:
            for one, other in combinations(leaves_by, 2):
                yield from _equal(leaves_by[one], -leaves_by[other], unless=[-one, -other])
        # A path leads away from its first end, and counts from 0 there.
        for start, _ in self._encoding.ends:
            yield from ([-edge, leaves] for edge, leaves in leaving[start].items())
            yield from ([-digit] for digit in counters[start])

    def _no_touching(self) -> Iterator[Clause]:
        """Neighbours are linked, or belong to different pairs."""
        edges = self._graph.edges
        digit = self._encoding.digit
        meaning = "for each edge, its nodes' pairs differ in a digit"
        rows = self._table(len(edges), self._encoding.digit_count, meaning)
        for edge, (a, b) in enumerate(edges, 1):
            differences = rows[edge - 1]
            yield [edge, *differences]
            for place, differs in enumerate(differences):
                yield from _equal(digit(place, a), -digit(place, b), unless=[-differs])
