"""The default method: the greedy answer at once, then an exact method to better and prove it.

That is the polynomial algorithm if the regions form an AT-free graph, and else the sweep search.

>>> import solvers
>>> solvers.solve({"puzzle": "flood", "grid": [[1, 2, 1], [2, 1, 3], [1, 2, 3]]})["summary"]
'4 moves, proved the fewest'
"""

from collections import Counter

from solvers.core.budget import Budget
from solvers.core.findings import Bound, Finding, Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.board import MAX_CELLS, Board, Territory, with_free_moves
from solvers.flood.fixed import evidence
from solvers.flood.fixed.atfree import method as at_free
from solvers.flood.fixed.atfree.recognition import MAX_VERTICES, Blocks, recognise
from solvers.flood.fixed.greedy import greedy_moves

# A grid of so few rows or columns is always AT-free.
_STRIP_ROWS = 2
# The sweep search is done with a grid of so few regions in a millisecond.
_FEW_REGIONS = 40
# An AT-free graph lies along a path, so a grid with more regions to a step is hardly ever one.
_REGIONS_TO_A_STEP = 5
# Recognition takes a step for each two regions at one distance, and the sweep search does not.
_MOST_AT_ONE_DISTANCE = 2_000


def _worth_recognising(board: Board) -> bool:
    regions = board.regions
    size = len(regions.colors)
    if size > MAX_VERTICES:
        return False
    if board.shape and min(board.shape) > _STRIP_ROWS:
        steps = max(regions.farthest.values())
        if size <= _FEW_REGIONS or size > _REGIONS_TO_A_STEP * steps:
            return False
    return max(Counter(regions.distances).values()) <= _MOST_AT_ONE_DISTANCE


def _sweep(start: Territory, to_beat: int, bound: Bound, budget: Budget) -> Findings[list[int]]:
    """The sweep search counts only paid moves. Its news is turned into that of whole games."""
    # Only the sweep search needs numpy, which is slow to load.
    from solvers.flood.fixed.sweep.schedule import Schedule

    free = len(start.regions.farthest)
    schedule = Schedule(start, to_beat - free, bound.length - free, budget)
    for paid, fewest_paid, expanded in schedule.gains():
        news: list[Finding[list[int]]] = [Work({"expanded": expanded})]
        if paid is not None:
            news.append(Solved(with_free_moves(start.regions, paid).moves))
        if fewest_paid + free > bound.length:
            bound = evidence.by_search(fewest_paid + free, expanded)
            news.append(bound)
        yield tuple(news)


def solve(board: Board, job: Job, to_beat: int = MAX_CELLS) -> Findings[list[int]]:
    """The search passes over games of `to_beat` moves or more, so its bounds stop there."""
    regions = board.regions
    moves = greedy_moves(regions)
    bound = evidence.by_distance(board)
    start = with_free_moves(regions, [])
    colors_left = len(regions.farthest)
    if not start.border:
        moves = start.moves
    elif bound.length <= colors_left:
        bound = evidence.by_last_calls(colors_left)
    yield Solved(moves), bound, Work({"expanded": 0})

    to_beat = min(len(moves), to_beat)
    if bound.length >= to_beat:
        return
    job.budget.check()
    if _worth_recognising(board):
        blocks = recognise(regions.neighbours, job.budget)
        if isinstance(blocks, Blocks):
            yield at_free.optimum(regions, blocks, job.budget)
            return
    job.budget.check()
    yield from _sweep(start, to_beat, bound, job.budget)
