"""Solutions that have given steps in them.

python-sat is imported only by the searches that need it, so that a browser can often do without.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 2, "cols": 2, "pairs": [[[0, 0], [0, 1]]], "rules": "classic"})
>>> with Completer(board) as completer:
...     completer.keeping([(0, 2)], Budget())
[[0, 2, 3, 1]]
"""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink import rules
from solvers.numberlink.deduction.trials import Trials
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving import obstacles
from solvers.numberlink.solving.linkage import Edge, Linkage, both_ways
from solvers.numberlink.solving.quick import quick_solution

if TYPE_CHECKING:
    from solvers.numberlink.solving.search import Search

# For a look at the solution that a level's author meant, before the complete search.
_STRICT_CONFLICTS = 2_000


def _from_each_end(board: Board, steps: Sequence[Edge]) -> dict[int, list[int]]:
    """For each end, the *pipe* of steps that hangs on it."""
    links = Linkage(board.graph, board.ends, steps).links
    pipes = {end: [end] for end in board.end_nodes}
    for pipe in pipes.values():
        while True:
            onward = [node for node in links[pipe[-1]] if node not in pipe[-2:]]
            if not onward:
                break
            pipe.append(onward[0])
    return pipes


def _solve_the_rest(board: Board, pipes: dict[int, list[int]], budget: Budget) -> Paths | None:
    """What is left is a smaller board: the pipes are its holes, and their heads its ends.

    On a roomy board the router then does in a moment what SAT alone may never finish.
    """
    from solvers.numberlink.solving.race import first_solution

    cells = board.graph.cells
    unjoined = [(a, b) for a, b in board.ends if pipes[a][-1] != b]
    heads = tuple((cells[pipes[a][-1]], cells[pipes[b][-1]]) for a, b in unjoined)
    covered = {cells[node] for pipe in pipes.values() for node in pipe}.difference(*heads)
    rest = Board(replace(board.geometry, holes=board.geometry.holes | covered), heads, board.rules)
    paths = {a: pipes[a] for a, _ in board.ends}
    if not heads:
        is_solved = board.rules == "classic" or not rest.graph.cells
        return list(paths.values()) if is_solved else None
    if obstacles.find(rest):
        return None
    middles, _ = first_solution(rest, budget)
    if not middles:
        return None
    for (a, b), middle in zip(unjoined, middles, strict=True):
        inner = (board.graph.node_at[rest.graph.cells[node]] for node in middle[1:-1])
        paths[a] = [*pipes[a], *inner, *reversed(pipes[b])]
    return list(paths.values())


class Completer(ExitStack):
    """Looks among the solutions that it has seen, and else searches. Use it in a `with` block."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._seen: list[tuple[Paths, set[Edge]]] = []
        self._searches: dict[str, Search] = {}
        self._trials = Trials(board)
        # Whether the board is known to have no solutions but those seen.
        self.has_all = False

    def add(self, paths: Paths | None) -> Paths | None:
        if paths:
            rules.check(self._board, self._board.as_paths(paths))
            self._seen.append((paths, both_ways(paths)))
        return paths

    def _search(self, under: str, budget: Budget) -> "Search":
        from solvers.numberlink.solving.search import Search

        if under not in self._searches:
            search = Search(replace(self._board, rules=under), budget)
            self._searches[under] = self.enter_context(search)
        self._searches[under].budget = budget
        return self._searches[under]

    def seen(self, steps: Sequence[Edge]) -> Paths | None:
        return next((paths for paths, own in self._seen if own.issuperset(steps)), None)

    def keeping(self, steps: Sequence[Edge], budget: Budget) -> Paths | None:
        """A checked solution, or None if it is proved that there is none."""
        paths = self.seen(steps)
        if paths or self.has_all:
            return paths
        return self.add(self._find(steps, budget))

    def without_sat(self, steps: Sequence[Edge], budget: Budget) -> Paths | None:
        """As `keeping`, but it raises GaveUpError unless a little trial and error is enough."""
        if not self._seen:
            self.add(quick_solution(self._board, budget))
        paths = self.seen(steps)
        if paths or self.has_all:
            return paths
        # The solution that a level's author meant gives the best hints.
        paths = self._trials.keeping(steps, "strict", budget)
        if not paths and self._board.rules != "strict":
            paths = self._trials.keeping(steps, self._board.rules, budget)
            if paths and self._board.rules == "classic":
                raise GaveUpError  # these paths wander, where the other searches find taut ones
        return self.add(paths)

    def _find(self, steps: Sequence[Edge], budget: Budget) -> Paths | None:
        from solvers.numberlink.solving.race import first_solution

        board = self._board
        if board.rules != "strict":
            if not steps:
                paths, _ = first_solution(board, budget)
                return paths
            pipes = _from_each_end(board, steps)
            hang_on_ends = both_ways(list(pipes.values())).issuperset(steps)
            if hang_on_ends and not board.geometry.bridges:
                return _solve_the_rest(board, pipes, budget)
            with suppress(GaveUpError):
                paths = self._search("strict", budget).find(_STRICT_CONFLICTS, steps)
                if paths:
                    return paths
        return self._search(board.rules, budget).find(keeping=steps)
