"""Trial and error: make the forced joins, guess the next step of a pipe, and go back at a clash.

It is complete, but far weaker than SAT, so it gives up after a little work. What it settles spares
a browser the download of python-sat.

>>> from solvers.numberlink.model import from_document
>>> trials = Trials(from_document({"rows": 2, "cols": 3, "pairs": [[[0, 0], [1, 0]]]}))
>>> trials.keeping([(0, 1)], "fill", Budget()), trials.keeping([(1, 4)], "fill", Budget())
([[0, 1, 2, 5, 4, 3]], None)
"""

from collections.abc import Iterator, Sequence

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink.deduction.overview import survey
from solvers.numberlink.deduction.sketch import Sketch
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.backtracking import keep_apart
from solvers.numberlink.solving.linkage import Edge

# Each guess costs as much as the board has nodes. This is about 50 ms.
_MOST_WORK = 80_000


def _guesses(sketch: Sketch) -> list[Sketch]:
    """A way of the head that has fewest: barred, and joined."""
    heads = [end for head in sketch.heads.values() for end in (head, sketch.far[head])]
    head = min(heads, key=lambda end: len(sketch.ways[end]))
    node = min(sketch.ways[head], key=lambda other: len(sketch.ways[other]))
    barred = sketch.copy()
    barred.bar(head, node, grounds=0)
    joined = sketch.copy()
    joined.join(head, node, grounds=0)
    return [barred, joined]


def _solution(sketch: Sketch) -> Paths | None:
    """The paths of a sketch whose pairs are all joined, unless something is wrong with them."""
    board = sketch.board
    paths = [sketch.pipe(first) for first, _ in board.ends]
    on_paths = set[int]().union(*paths)
    left_over = [node for node in range(len(sketch.need)) if node not in on_paths]
    if any(sketch.fills or not sketch.is_empty(node) for node in left_over):
        return None
    if sketch.apart and not keep_apart(board, paths):
        return None
    return paths


class Trials:
    """All the questions about one board share one allowance of work."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._work = 0

    def _spend(self, budget: Budget) -> None:
        budget.check()
        self._work += len(self._board.graph.cells)
        if self._work > _MOST_WORK:
            raise GaveUpError

    def keeping(self, steps: Sequence[Edge], under: str, budget: Budget) -> Paths | None:
        return next(self.solutions(steps, under, budget), None)

    def solutions(self, steps: Sequence[Edge], under: str, budget: Budget) -> Iterator[Paths]:
        """Every one that has these steps, `under` these rules.

        Raises GaveUpError once the allowance is spent.
        """
        self._spend(budget)
        start = Sketch(self._board, fills=under != "classic", apart=under == "strict")
        for a, b in steps:
            if b not in start.ways[a]:
                return
            start.join(a, b, grounds=0)
        waiting = [start]
        while waiting:
            self._spend(budget)
            sketch = waiting.pop()
            if sketch.follow([], bit=0, most=len(sketch.need)) or survey(sketch):
                continue
            if sketch.heads:
                waiting += _guesses(sketch)
            elif paths := _solution(sketch):
                yield paths
