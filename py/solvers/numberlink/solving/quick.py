"""A strict solution, if a short search finds one. It needs no SAT, and failing proves nothing.

>>> from solvers.numberlink.model import from_document
>>> ring = {"rows": 3, "cols": 3, "holes": [[1, 1]]}
>>> board = from_document(ring | {"pairs": [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]})
>>> quick_solution(board, Budget())
[[0, 1, 2], [3, 5, 6, 7, 4]]
"""

from contextlib import suppress

from solvers.core.budget import Budget, GaveUpError
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.backtracking import backtrack


def quick_solution(board: Board, budget: Budget) -> Paths | None:
    if board.geometry.is_plain:
        return backtrack(board)
    from solvers.numberlink.deduction.trials import Trials  # plain boards start sooner without

    with suppress(GaveUpError):
        return Trials(board).keeping([], "strict", budget)
    return None
