"""The default method: the greedy answer at once, then an exact method to better and prove it.

That is the polynomial algorithm if the regions form an AT-free graph, and else the sweep search.
"""

from collections import Counter

from solvers.core.findings import Finding, Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood import evidence
from solvers.flood.atfree import method as at_free
from solvers.flood.atfree.recognition import MAX_VERTICES, Blocks, recognise
from solvers.flood.board import MAX_CELLS, Board, Regions, Territory
from solvers.flood.greedy import greedy_moves

_WIDEST = 2_000


def with_free_moves(regions: Regions, paid: list[int]) -> Territory:
    territory = Territory(regions)
    territory.settle()
    for color in paid:
        territory.call(color)
        territory.settle()
    return territory


def _worth_recognising(board: Board, regions: Regions) -> bool:
    size = len(regions.colors)
    # An AT-free graph lies along a path, so a grid with many regions to a step is hardly ever one.
    # The sweep search is done with a small grid in a millisecond.
    is_thin = 40 < size <= 5 * max(regions.farthest.values())
    if size > MAX_VERTICES or (board.shape and min(board.shape) > 2 and not is_thin):
        return False
    # Recognition takes a step for each two regions at one distance, and the sweep search does not.
    return max(Counter(regions.distances).values()) <= _WIDEST


def solve(board: Board, job: Job, to_beat: int = MAX_CELLS) -> Findings[list[int]]:
    """The search passes over games of `to_beat` moves or more, so its bounds stop there."""
    regions = board.regions
    moves, bound = greedy_moves(regions), evidence.by_distance(board)
    start = with_free_moves(regions, [])
    free = len(regions.farthest)
    if not start.border:
        moves = start.moves
    elif bound.length <= free:
        bound = evidence.by_last_calls(free)
    yield Solved(moves), bound, Work({"expanded": 0})
    if bound.length >= (to_beat := min(len(moves), to_beat)):
        return
    job.budget.check()
    if _worth_recognising(board, regions):
        blocks = recognise(regions.neighbours, job.budget)
        if isinstance(blocks, Blocks):
            yield at_free.optimum(regions, blocks, job.budget)
            return
    job.budget.check()
    # Only the sweep search needs numpy, which is slow to load.
    from solvers.flood.sweep.search import Search

    search = Search(start, to_beat - free, bound.length - free, job.budget)
    for paid, fewest_paid, expanded in search.run():
        news: list[Finding[list[int]]] = [Work({"expanded": expanded})]
        if paid is not None:
            news.append(Solved(with_free_moves(regions, paid).moves))
        if fewest_paid + free > bound.length:
            news.append(bound := evidence.by_search(fewest_paid + free, expanded))
        yield tuple(news)
