"""A design: the paths that a setter drew, which are the solution wherever one is chosen."""

from contextlib import suppress

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Places
from solvers.core.errors import InputError
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# Of the time that is left, for finishing a design. The rest is for finding any solution.
_SHARE = 1 / 3


def _whole_path(board: Board, cells: Places) -> list[int] | None:
    """The nodes from a pair's first end to its second, if the cells still lead between the two."""
    try:
        nodes = rules.walk(board, cells)
        first, second = board.ends[board.pair_at[nodes[0]]]
    except (InputError, LookupError, TypeError):
        return None
    if nodes[0] != first:
        nodes = nodes[::-1]
    is_whole = nodes[0] == first and nodes[-1] == second
    return nodes if is_whole and len(nodes) > 1 else None


def standing(board: Board, design: object) -> dict[int, list[int]]:
    """By pair, the drawn paths that other edits have left whole, each from its pair's first end."""
    if not isinstance(design, list):
        return {}
    kept: dict[int, list[int]] = {}
    taken = set(board.end_nodes)
    for cells in design:
        nodes = _whole_path(board, cells)
        if not nodes:
            continue
        pair = board.pair_at[nodes[0]]
        inner = nodes[1:-1]
        is_clear = len(set(inner)) == len(inner) and taken.isdisjoint(inner)
        if is_clear and pair not in kept:
            kept[pair] = nodes
            taken.update(inner)
    return kept


def finished(board: Board, design: object, budget: Budget) -> Paths | None:
    """A solution with all the drawn paths that stand, if any stand and one is found."""
    if not design or board.is_huge:
        return None
    kept = standing(board, design)
    if not kept:
        return None
    paths = [kept[pair] for pair in sorted(kept)]
    if len(paths) == len(board.pairs):
        with suppress(InputError):
            rules.check(board, board.as_paths(paths))
            return paths
        return None
    from solvers.numberlink.solving.completion import Completer  # needs python-sat
    from solvers.numberlink.solving.linkage import edges_of

    with Completer(board) as completer, suppress(BudgetSpentError):
        return completer.keeping(edges_of(paths), Budget(_SHARE * budget.remaining()))
    return None
