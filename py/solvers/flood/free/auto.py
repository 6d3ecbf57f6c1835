"""A greedy answer at once; then shorter answers and higher bounds, until they meet.

Islands do not affect each other, but must end in one colour. An island takes one move more to end
in a colour in which none of its shortest games ends.

>>> import solvers
>>> solvers.solve({"puzzle": "flood", "rules": "free", "grid": [[1, 2, 1, 3]]})["summary"]
'2 moves, proved the fewest'
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.findings import Bound, Finding, Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.board import Board
from solvers.flood.free import evidence
from solvers.flood.free.island import Island, islands
from solvers.flood.free.rules import Move
from solvers.search.turns import Entrant, Turns, race
from solvers.search.walks import distances_from

_TURN_SECONDS = 0.02
# A report replays the whole board. With several islands, the next waits this many times as long.
_SEARCH_A_REPORT = 4


class _News(NamedTuple):
    solved: Solved[list[Move]]
    bound: Bound
    work: Work

    @property
    def gap(self) -> int:
        return len(self.solved.solution) - self.bound.length

    def since(self, told: "_News") -> tuple[Finding[list[Move]], ...]:
        """Without a game that is no shorter, which would be replayed to no end."""
        is_shorter = len(self.solved.solution) < len(told.solved.solution)
        return self if is_shorter else (self.bound, self.work)


def _best_ending(parts: Sequence[Island]) -> tuple[int, int]:
    """The colour that suits most of them, and how many it does not suit."""
    if not parts:
        return 0, 0
    endings = Counter(color for island in parts for color in island.games)
    color, suited = endings.most_common(1)[0]
    return color, len(parts) - suited


def _bound(parts: Sequence[Island]) -> Bound:
    if len(parts) == 1:
        return evidence.for_island(parts[0])
    _, unsuited = _best_ending([island for island in parts if island.is_settled])
    return evidence.for_islands([island.least for island in parts], unsuited)


def _taps(board: Board) -> dict[int, int]:
    """For each patch, a cell that a finger will hit: the middle one of those deepest inside."""
    around = board.neighbours
    patch_of = board.regions.region_of
    most = max(map(len, around))
    rim = [
        cell
        for cell, near in enumerate(around)
        if len(near) < most or any(patch_of[other] != patch_of[cell] for other in near)
    ]
    greatest_depth: dict[int, int] = {}
    deepest: dict[int, list[int]] = {}
    for cell, depth in enumerate(distances_from(around, *rim)):
        patch = patch_of[cell]
        if patch not in deepest or depth > greatest_depth[patch]:
            greatest_depth[patch] = depth
            deepest[patch] = [cell]
        elif depth == greatest_depth[patch]:
            deepest[patch].append(cell)
    return {patch: cells[len(cells) // 2] for patch, cells in deepest.items()}


def _news(board: Board, parts: Sequence[Island], taps: dict[int, int]) -> _News:
    patch_of = board.regions.region_of
    ending, _ = _best_ending(parts)
    moves: list[Move] = []
    for island in parts:
        for vertex, color in island.game(ending):
            patch = patch_of[island.cells[vertex]]
            moves.append([board.address(taps[patch]), color])
    expanded = sum(island.expanded for island in parts)
    return _News(Solved(moves), _bound(parts), Work({"expanded": expanded}))


def _turns(island: Island, budget: Budget) -> Turns[None]:
    """The island's search, in turns that end at a gain, after a moment, or when it is settled."""
    steps = island.search()
    is_over = False
    while not is_over:
        before = island.best, island.least
        until = budget.elapsed() + _TURN_SECONDS
        for _ in steps:
            budget.check()
            if (island.best, island.least) != before or budget.elapsed() > until:
                break
        else:
            is_over = True
        yield


def _times_to_report(parts: Sequence[Island], budget: Budget, report_seconds: float) -> Turns[None]:
    """Search all the islands, the smallest first, and pause whenever a report is due.

    The search ends while there is still time for a last report.
    """
    by_size = sorted(parts, key=lambda island: len(island.cells))
    due = 0.0
    for _ in race([Entrant(_turns(island, budget)) for island in by_size], budget):
        budget.check(owed=report_seconds)
        began = budget.elapsed()
        if began >= due:
            yield
            if len(parts) > 1:
                reporting = budget.elapsed() - began
                due = budget.elapsed() + _SEARCH_A_REPORT * reporting
    yield


def solve(board: Board, job: Job) -> Findings[list[Move]]:
    parts = islands(board, job.budget)
    taps = _taps(board)
    began = job.budget.elapsed()
    told = _news(board, parts, taps)
    yield told
    if not told.gap:
        return
    try:
        for _ in _times_to_report(parts, job.budget, job.budget.elapsed() - began):
            news = _news(board, parts, taps)
            if news.gap < told.gap:
                yield news.since(told)
                told = news
            if not told.gap:
                return
    except BudgetSpentError:
        news = _news(board, parts, taps)
        yield news.since(told)
        if news.gap:
            raise
