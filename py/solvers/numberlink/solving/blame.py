"""Ever better reasons why a board, already proved to have no solution, has none.

Pairs are blamed by deletion: one limited search for each, to see whether the rest fail without it.

>>> from solvers.numberlink.model import from_document
>>> ends = [[[0, 0], [0, 2]], [[0, 1], [0, 3]], [[0, 4], [0, 5]]]
>>> board = from_document({"rows": 1, "cols": 6, "pairs": ends})
>>> [found.reason["code"] for found in refutations(board, None, Budget())]
['search', 'pairs']
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from solvers.core.budget import Budget, BudgetSpentError, GaveUpError
from solvers.core.documents import Places, Reason
from solvers.core.findings import Refuted
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving import obstacles
from solvers.numberlink.solving.search import ASIDE, Search, join

_CONFLICTS_A_PAIR = ASIDE // 4


class _Pairs(Reason):
    pairs: list[int]
    minimal: bool


class _NearMiss(Reason):
    paths: list[Places]


def _needed_pairs(board: Board, budget: Budget) -> tuple[list[int], bool]:
    """Given that the pairs cannot all be joined, drop each one that is not needed for that.

    Returns those that are left, and whether each is proved to be needed.
    """
    pairs = list(range(len(board.pairs)))
    minimal = True
    for pair in list(pairs):
        others = [other for other in pairs if other != pair]
        try:
            if others and join(board, others, budget, _CONFLICTS_A_PAIR) is None:
                pairs = others
        except GaveUpError:
            minimal = False
        except BudgetSpentError:  # the proof stands, and so do the pairs dropped so far
            return pairs, False
    return pairs, minimal


def _blame_pairs(board: Board, budget: Budget) -> _Pairs:
    pairs, minimal = _needed_pairs(board, budget)
    text = f"These {count(len(pairs), 'pair')} cannot all be joined, even with cells left empty"
    if len(pairs) < len(board.pairs):
        text += " and the other pairs' ends merely in the way"
    text += ". Leave out any one's path, and the rest can." if minimal else "."
    nodes = [node for pair in pairs for node in board.ends[pair]]
    return {**obstacles.reason(board, "pairs", text, nodes), "pairs": pairs, "minimal": minimal}


def _blame_rules(board: Board, looser: str, paths: Paths) -> _NearMiss:
    """The nearest miss: a solution under looser rules, with what is wrong with it pointed out."""
    near_miss = board.as_paths(paths)
    rules.check(replace(board, rules=looser), near_miss)
    if looser == "fill":
        nodes = [node for path in paths for node in rules.touch(board, path) or ()]
        text = "The board can be filled, but only with a path that runs alongside itself."
    else:
        nodes = sorted(set(range(len(board.graph.cells))).difference(*paths))
        text = "All the pairs can be joined, but never with every cell used"
        text += " and no path alongside itself." if board.rules == "strict" else "."
    return {**obstacles.reason(board, "rules", text, nodes), "paths": near_miss}


def refutations(board: Board, seen: Reason | None, budget: Budget) -> Iterator[Refuted]:
    """`seen` is an obstacle, if one was found without a search."""
    text = "A complete search found no way to join the pairs."
    yield Refuted(seen or obstacles.reason(board, "search", text, board.end_nodes))
    if seen and seen["code"] in ("crossing", "cut-off"):
        return
    if board.rules == "strict" and not seen:
        with suppress(GaveUpError), Search(replace(board, rules="fill"), budget) as filling:
            paths = filling.find(ASIDE)
            if paths:
                yield Refuted(_blame_rules(board, "fill", paths), ("fill", "classic"))
                return
    with suppress(GaveUpError):
        every_pair = range(len(board.pairs))
        paths = None if board.rules == "classic" else join(board, every_pair, budget, ASIDE)
        if paths:
            yield Refuted(seen or _blame_rules(board, "classic", paths), ("classic",))
        elif not seen:
            yield Refuted(_blame_pairs(board, budget))
