"""A search's clauses, made complete: what it would forbid as it turns up is forbidden at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from solvers.core.budget import UNLIMITED
from solvers.numberlink.model import Board
from solvers.numberlink.searches import Clause, Search


def _equal(unless: Clause, one: int, other: int) -> tuple[Clause, Clause]:
    return [*unless, -one, other], [*unless, one, -other]


class Formula(Search):
    """It keeps its clauses, and gives them to no solver."""

    def __init__(self, board: Board) -> None:
        self.clauses: list[Sequence[int]] = []
        super().__init__(board, UNLIMITED)
        # The first and last variables of each kind, and what they say.
        self.meanings: list[tuple[int, int, str]] = []
        self._explain(1, len(board.graph.edges), "a path uses the edge listed below")
        digits = "each node's pair, from 0, in binary: all the lowest digits, then the next"
        self._explain(self._stock.bit(0, 0), self._bits * len(board.graph.cells), digits)
        self.add(self._no_loops())
        if board.rules == "strict":
            self.add(self._no_touching())

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        self.clauses += clauses

    def _explain(self, first: int, count: int, meaning: str) -> None:
        if count:
            self.meanings.append((first, first + count - 1, meaning))

    def _new(self, rows: int, width: int, meaning: str) -> list[range]:
        first = self.variables(rows * width)
        self._explain(first, rows * width, meaning)
        return [range(first + row * width, first + (row + 1) * width) for row in range(rows)]

    def _no_loops(self) -> Iterator[Clause]:
        """Each step adds 1 to a counter, which is too wide to come round again along a loop."""
        graph = self._graph
        nodes, width = len(graph.cells), len(graph.cells).bit_length()
        (onward,) = self._new(1, len(graph.edges), "the edge is taken from its first cell")
        counts = self._new(
            nodes, width, "for each node, the binary digits of its place in its path"
        )
        nexts = self._new(nodes, width, "the same, plus 1")
        for count, following in zip(counts, nexts, strict=True):
            # A digit flips if the one below it fell from 1 to 0.
            yield from _equal([], following[0], -count[0])
            for at in range(1, width):
                fell = [count[at - 1], -following[at - 1]]
                yield from _equal([-it for it in fell], following[at], -count[at])
                for condition in fell:
                    yield from _equal([condition], following[at], count[at])
        leaving: list[dict[int, int]] = [{} for _ in graph.cells]
        for edge, ((a, b), forward) in enumerate(zip(graph.edges, onward, strict=True), 1):
            for here, there, leaves in ((a, b, forward), (b, a, -forward)):
                leaving[here][edge] = leaves
                for digits in zip(nexts[here], counts[there], strict=True):
                    yield from _equal([-edge, -leaves], *digits)
        for ways in leaving:
            for one, other in combinations(ways, 2):
                yield from _equal([-one, -other], ways[one], -ways[other])
        for start, _ in self._ends:
            yield from ([-edge, leaves] for edge, leaves in leaving[start].items())
            yield from ([-digit] for digit in counts[start])

    def _no_touching(self) -> Iterator[Clause]:
        """Neighbours are linked, or belong to different pairs."""
        edges, bit = self._graph.edges, self._stock.bit
        rows = self._new(
            len(edges), self._bits, "for each edge, its nodes' pairs differ in a digit"
        )
        for edge, ((a, b), differs) in enumerate(zip(edges, rows, strict=True), 1):
            yield [edge, *differs]
            for place, it in enumerate(differs):
                yield from _equal([-it], bit(place, a), -bit(place, b))
