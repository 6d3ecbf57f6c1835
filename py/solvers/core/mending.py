"""Changing a puzzle that has several solutions into one that has a single one."""

from solvers.core.documents import Json, Mended, Value
from solvers.core.engine import budget_of
from solvers.core.fields import plain
from solvers.core.opening import normalise, open_document

SECONDS = 10.0


def make_unique(document: Json, paths: Value = None, *, time_limit: float = SECONDS) -> Mended:
    """Proposals, the smallest first, that leave one solution: `paths`, or the design, or any.

    >>> board = {"puzzle": "numberlink", "rows": 3, "cols": 3, "pairs": [[[0, 0], [2, 2]]]}
    >>> make_unique(board)["proposals"][0]["changes"]
    1
    """
    opened = open_document(document)
    budget = budget_of(time_limit)
    mend = opened.puzzle.need(opened.puzzle.mend, "test of uniqueness")
    if paths is not None:
        paths = plain(paths)
        opened.puzzle.check(opened.board, paths)
    intended = paths or opened.given.get("design") or []
    mended = mend(opened.board, intended, budget)
    for proposal in mended["proposals"]:
        proposal["document"] = normalise(opened.head() | proposal["document"])
    return mended
