"""A greedy answer at once; then shorter answers and higher bounds, until they meet.

Islands do not affect each other, but must end in one colour. An island takes one move more to end
in a colour in which none of its shortest games ends.
"""

from collections import Counter, deque
from collections.abc import Sequence

from solvers.core.budget import BudgetSpentError
from solvers.core.findings import Bound, Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.board import Board
from solvers.flood.free import evidence
from solvers.flood.free.island import Island, islands
from solvers.flood.free.rules import Move
from solvers.flood.graphs.walks import distances_from

_TURN_SECONDS = 0.02
_News = tuple[Solved[list[Move]], Bound, Work]


def _best_ending(some: Sequence[Island]) -> tuple[int, int]:
    """The colour that suits most of them, and how many it does not suit."""
    ((color, suited),) = Counter(it for one in some for it in one.games).most_common(1) or [(0, 0)]
    return color, len(some) - suited


def _bound(parts: Sequence[Island]) -> Bound:
    if len(parts) == 1:
        return evidence.for_island(parts[0])
    _, unsuited = _best_ending([it for it in parts if it.is_settled])
    return evidence.for_islands([it.least for it in parts], unsuited)


def _taps(board: Board) -> dict[int, int]:
    """For each patch, a cell that a finger will hit: the middle one of those deepest inside."""
    around, patch_of = board.neighbours, board.regions.region_of
    most = max(map(len, around))
    rim = [
        cell
        for cell, near in enumerate(around)
        if len(near) < most or any(patch_of[it] != patch_of[cell] for it in near)
    ]
    deepest: dict[int, tuple[int, list[int]]] = {}
    for cell, depth in enumerate(distances_from(around, *rim)):
        best, cells = deepest.get(patch_of[cell], (-2, []))
        if depth > best:
            deepest[patch_of[cell]] = depth, [cell]
        elif depth == best:
            cells.append(cell)
    return {patch: cells[len(cells) // 2] for patch, (_, cells) in deepest.items()}


def _gap(news: _News) -> int:
    return len(news[0].solution) - news[1].length


def solve(board: Board, job: Job) -> Findings[list[Move]]:
    budget, parts, patch_of = job.budget, islands(board, job.budget), board.regions.region_of
    tapped = _taps(board)

    def news() -> _News:
        last, _ = _best_ending(parts)
        taps = ((it.cells[patch], color) for it in parts for patch, color in it.game(last))
        moves: list[Move] = [[board.address(tapped[patch_of[it]]), color] for it, color in taps]
        return Solved(moves), _bound(parts), Work({"expanded": sum(it.expanded for it in parts)})

    yield (told := news())
    waiting = deque((it, it.search()) for it in sorted(parts, key=lambda it: len(it.cells)))
    # Islands take turns. A report means a replay of the whole board, so on a large one they wait.
    due, spent = 0.0, None
    while _gap(told):
        if spent or not waiting:
            raise spent or BudgetSpentError("memory")
        island, search = waiting.popleft()
        before, until = (island.best, island.least), budget.elapsed() + _TURN_SECONDS
        try:
            for _ in search:
                budget.check()
                if (island.best, island.least) != before or budget.elapsed() > until:
                    waiting.append((island, search))
                    break
        except BudgetSpentError as limit:
            spent = limit
        if (began := budget.elapsed()) >= due or spent or not waiting:
            now = news()
            if spent or _gap(now) < _gap(told):
                yield (told := now)
            due = budget.elapsed() + 4 * (budget.elapsed() - began) * (len(parts) > 1)
