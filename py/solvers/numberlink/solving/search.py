"""A SAT solver's search through the clauses of clauses.py. It is complete.

Those clauses allow loops, and paths that come back beside themselves. When a model has one that
the rules forbid, a clause against it is added, and the solver goes on. The time is exponential at
worst.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 2, "cols": 2, "pairs": [[[0, 0], [0, 1]]]})
>>> with Search(board, Budget()) as search:
...     paths = search.find()
...     search.exclude(paths)
...     paths, search.find()
([[0, 2, 3, 1]], None)
"""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.clauses import Encoding
from solvers.numberlink.solving.linkage import Edge, Linkage, edges_of
from solvers.search.sat import Sat

# Conflicts for a search that only serves to explain, or to find a handsomer solution.
ASIDE = 20_000
_ASIDE_A_CELL = 100
_CONFLICTS_A_TURN = 2_000
# A rejected model counts as so many conflicts, so that a limited search ends.
_CONFLICTS_A_MODEL = 100
# Edges start unused, and the solver keeps to its focused mode. In WebAssembly these save a third.
_CADICAL_OPTIONS = {"phase": 0, "stabilize": 0, "shrink": 0, "chrono": 0}


def _in_a_row(paths: Paths) -> tuple[int, ...]:
    """The ends show where each path stops, so this tells solutions apart."""
    return tuple(chain.from_iterable(paths))


class Search(Sat):
    """The solutions of one board, one at a time. Use it in a `with` block.

    Given some `pairs`, it joins only those, and may pass over solutions that are not taut.
    """

    def __init__(self, board: Board, budget: Budget, pairs: Sequence[int] | None = None) -> None:
        budget.check()
        self._encoding = encoding = Encoding(board, pairs)
        self._excluded: set[tuple[int, ...]] = set()
        # Glucose starts quicker, which is all that matters on the tight strict boards.
        is_strict = encoding.fills and encoding.apart
        super().__init__(budget, "glucose4" if is_strict else "cadical195")
        if not is_strict:
            self.solver.configure(_CADICAL_OPTIONS)
        self.variables(encoding.variable_count)
        self.add(encoding.clauses())

    def exclude(self, paths: Paths) -> None:
        """Any other solution leaves out one of this one's edges."""
        self._excluded.add(_in_a_row(paths))
        self.add([self._encoding.not_all(edges_of(paths))])

    def find(self, conflicts: int | None = None, keeping: Sequence[Edge] = ()) -> Paths | None:
        """A solution not yet excluded that has these edges, or None if there is none.

        Raises GaveUpError after about so many `conflicts`.
        """
        assumptions = self._encoding.edge_variables(keeping)
        review = self._review_filling if self._encoding.fills else self._review_joining
        while True:
            has_model = self.solve(assumptions, conflicts)
            if has_model is None:
                raise GaveUpError
            if not has_model:
                return None
            paths = review(self._linkage(), keeping)
            if paths is not None:
                return paths
            if conflicts is not None:
                conflicts -= _CONFLICTS_A_MODEL

    def find_in_turns(self) -> Generator[None, None, Paths]:
        """For a race: it yields after each short turn. It returns no paths if there are none."""
        while True:
            with suppress(GaveUpError):
                return self.find(_CONFLICTS_A_TURN) or []
            yield None

    def regions_to_enter(self, loops: Paths) -> Paths:
        """The sets of nodes into which a path is made to come, so that these loops cannot recur."""
        return loops

    def _linkage(self) -> Linkage:
        graph = self._encoding.graph
        values = zip(graph.edges, self.model(), strict=False)  # the edges' variables come first
        return Linkage(graph, self._encoding.ends, (edge for edge, value in values if value > 0))

    def _review_joining(self, linkage: Linkage, keeping: Sequence[Edge]) -> Paths | None:
        """The model's solution where cells may stay empty; or None, once its faults are forbidden.

        A path that touches itself will do. So will a loop, unless an edge to be kept is on it.
        """
        paths = linkage.paths()
        if not keeping:
            return paths
        kept_nodes = {node for node, _ in keeping}
        loops = [loop for loop in linkage.loops(paths) if not kept_nodes.isdisjoint(loop)]
        if not loops:
            return paths
        self.add(self._encoding.not_all(edges_of([[*loop, loop[0]]])) for loop in loops)
        return None

    def _review_filling(self, linkage: Linkage, keeping: Sequence[Edge]) -> Paths | None:
        """The model's solution where every cell is used; or None, once its faults are forbidden."""
        encoding = self._encoding
        paths = linkage.paths()
        loops = linkage.loops(paths)
        objections = [encoding.way_into(region) for region in self.regions_to_enter(loops)]
        if encoding.apart:
            for pair, path in enumerate(paths):
                objections += encoding.against_touches(pair, path)
        if not objections:
            return paths
        self.add(objections)
        return None if encoding.apart else self._mended(linkage, loops, keeping)

    def _mended(self, linkage: Linkage, loops: Paths, keeping: Sequence[Edge]) -> Paths | None:
        """On roomy boards new loops would appear for ever; most can be opened into a path."""
        linkage.absorb(loops, self.budget)
        paths = linkage.paths()
        keeps_all = all(b in linkage.links[a] for a, b in keeping)
        if keeps_all and not linkage.loops(paths) and _in_a_row(paths) not in self._excluded:
            return paths
        return None


def strict_solution(board: Board, budget: Budget) -> Paths | None:
    """The solution that a level's author meant, if one turns up. None proves nothing."""
    with suppress(GaveUpError), Search(replace(board, rules="strict"), budget) as strict:
        return strict.find(ASIDE + _ASIDE_A_CELL * len(board.graph.cells))
    return None


def join(board: Board, pairs: Sequence[int], budget: Budget, conflicts: int | None) -> Paths | None:
    """Paths for some of the pairs, with cells left empty and the other ends in the way."""
    with Search(board, budget, pairs) as joining:
        return joining.find(conflicts)
