"""A design: the paths that a setter drew, which are the solution wherever one is chosen."""

from contextlib import suppress

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.errors import InputError
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# Of the time that is left, for finishing a design. The rest is for finding any solution.
_SHARE = 1 / 3


def standing(board: Board, design: object) -> dict[int, list[int]]:
    """By pair, the drawn paths that other edits have left whole, each from its pair's first end."""
    kept: dict[int, list[int]] = {}
    taken = set(board.end_nodes)
    for path in design if isinstance(design, list) else ():
        with suppress(InputError, LookupError, TypeError):
            nodes = rules.walk(board, path)
            pair, inner = board.pair_at[nodes[0]], set(nodes[1:-1])
            is_clear = len(inner) == len(nodes) - 2 and taken.isdisjoint(inner)
            if is_clear and pair not in kept and {nodes[0], nodes[-1]} == set(board.ends[pair]):
                kept[pair] = nodes if nodes[0] == board.ends[pair][0] else nodes[::-1]
                taken |= inner
    return kept


def finished(board: Board, design: object, budget: Budget) -> Paths | None:
    """A solution with all the drawn paths that stand, if any stand and one is found."""
    kept = standing(board, design) if design and not board.is_huge else {}
    if not kept:
        return None
    paths = [kept[pair] for pair in sorted(kept)]
    if len(paths) == len(board.pairs):
        with suppress(InputError):
            rules.check(board, board.as_paths(paths))
            return paths
        return None
    from solvers.numberlink.completing import Completer  # needs python-sat
    from solvers.numberlink.linkage import edges_of

    with Completer(board) as completer, suppress(BudgetSpentError):
        return completer.keeping(edges_of(paths), Budget(_SHARE * budget.remaining()))
    return None
