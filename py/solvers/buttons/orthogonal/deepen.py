"""The fewest cuts under orthogonal rules: shrink and search for k = 1, 2, … in turn.

Shrinking costs a few passes over the board for each k. The search's cost depends on k alone.

>>> from solvers.buttons.model import from_document
>>> board = from_document({"grid": [[1, 2, 1], [0, 2, 0]], "rules": "orthogonal"})
>>> *_, last = deepen(board, Budget(), paper_only=False)
>>> last.bound, len(last.cuts)
(2, 2)
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf

from solvers.buttons.bounds import from_apart, orthogonal_apart
from solvers.buttons.greedy import best_greedy
from solvers.buttons.model import (
    MAX_COLORS,
    Board,
    Cut,
    Gain,
    Gains,
    Refutation,
    Seating,
    count_buttons,
)
from solvers.buttons.orthogonal.search import Search
from solvers.buttons.orthogonal.sheet import Sheet, runs
from solvers.buttons.orthogonal.shrink import Shrunk, shrink
from solvers.core.budget import Budget, BudgetSpentError, GaveUpError
from solvers.core.errors import InputError
from solvers.core.wording import count

MAX_CUTS = 100_000
# A matching of up to so many buttons takes a moment.
MAX_MATCHED = 50_000
# How many buttons the bounded search may look at before SAT, which suits many cuts, takes over.
_EFFORT = 150_000
# The most buttons that are handed to SAT.
_MAX_COVERED = 2_500
# A loop over more lines than this is not worth it, once fewer cuts than this are known.
_MANY_LINES = MAX_CUTS // 10


def _cuts_along(sheet: Sheet, axis: str, budget: Budget) -> Iterator[Cut]:
    """One cut for each run of the "rows", or of the "columns"."""
    if axis == "rows":
        starts = range(0, len(sheet.cells), sheet.cols)
        length = sheet.cols
        step = 1
    else:
        starts = range(sheet.cols)
        length = sheet.rows
        step = sheet.cols
    for start in budget.paced(starts):
        for first, last in runs(sheet.cells[start : start + length * step : step]):
            yield start + first * step, start + last * step


def _run_by_run(sheet: Sheet, budget: Budget) -> list[Cut] | None:
    """The runs of the columns or of the rows, whichever are fewer, unless over MAX_CUTS."""
    best = None
    lines = {"rows": sheet.rows, "columns": sheet.cols}
    for axis in sorted(lines, key=lines.__getitem__):
        if best is not None and len(best) < _MANY_LINES < lines[axis]:
            break
        most = MAX_CUTS if best is None else len(best)
        try:
            cuts = list(islice(_cuts_along(sheet, axis, budget), most + 1))
        except BudgetSpentError:
            if best is None:
                raise
            break
        if len(cuts) <= most:
            best = cuts
    return best


def _first_bound(sheet: Sheet, budget: Budget) -> Gain:
    if count_buttons(sheet.cells) <= MAX_MATCHED:
        with suppress(BudgetSpentError):  # the cuts are worth reporting with a weaker bound
            return from_apart(orthogonal_apart(sheet.cells, sheet.cols, budget.with_grace()))
    colors = sum(color in sheet.cells for color in range(1, MAX_COLORS + 1))
    text = f"each of the {count(colors, 'colour')} needs a cut"
    return Gain(colors, evidence=Refutation("colors", text))


def _by_cover(shrunk: Shrunk, k: int, budget: Budget) -> Iterator[Gain]:
    """SAT on a sheet that was shrunk for k. Its bounds hold for the board too, as for any part."""
    # Imported here, so that python-sat loads only for boards that get this far.
    from solvers.buttons.cover.search import search

    seating = Seating(shrunk.sheet.cells, shrunk.sheet.cols, "orthogonal")
    for report in search(seating, best_greedy(seating, budget), budget):
        assert isinstance(report, Gain), "single cuts clear any board"
        lifted = None
        if report.cuts and len(report.cuts) <= k:
            lifted = shrunk.lift(report.cuts)
        evidence = report.evidence
        if evidence:
            evidence = evidence._replace(cells=list(map(shrunk.original, evidence.cells)))
        yield Gain(report.bound, lifted, evidence)


def _raise_bound(sheet: Sheet, k: int, limit: int, *, paper_only: bool) -> Iterator[Gain]:
    """Refute k cuts, then more and more, until so many clear the sheet or k passes the limit."""
    budget = sheet.budget
    effort = inf if paper_only else _EFFORT
    while k <= limit:
        shrunk = shrink(sheet, k, paper_only=paper_only)
        if shrunk.refutation:
            text = f"with {count(k, 'cut')}, {shrunk.refutation.text}"
            k += 1
            yield Gain(k, evidence=shrunk.refutation._replace(text=text))
            continue
        try:
            search = Search(shrunk.sheet, budget, effort)
            cuts = search.within(k) if search.bound <= k else None
            if cuts:
                yield Gain(k, shrunk.lift(cuts))
                return
            k = max(k + 1, search.bound)
            effort = search.effort
        except GaveUpError:
            effort = inf  # if the sheet is too large for SAT, this search is all that there is
            whole = shrink(sheet, limit, paper_only=paper_only)
            if count_buttons(whole.sheet.cells) <= _MAX_COVERED:
                yield from _by_cover(whole, limit, budget)
        yield Gain(k)


def deepen(board: Board, budget: Budget, *, paper_only: bool) -> Gains:
    sheet = Sheet(board.cells, board.rows, board.cols, budget)
    buttons = count_buttons(sheet.cells)
    limit = buttons if board.max_cuts is None else min(board.max_cuts, buttons)
    if 0 < limit < buttons:
        refutation = shrink(sheet, limit, paper_only=paper_only).refutation
        if refutation:
            yield refutation
            return
    cuts = _run_by_run(sheet, budget.with_grace())
    if cuts is not None:
        limit = min(limit, len(cuts))
    elif limit > MAX_CUTS:
        fault = f"Cutting this board run by run takes over {MAX_CUTS:,} cuts, which is the limit"
        raise InputError(f'{fault}. Set "max_cuts" to ask whether a few would do.')
    first = _first_bound(sheet, budget)
    yield first._replace(cuts=cuts)
    yield from _raise_bound(sheet, first.bound, limit, paper_only=paper_only)
