"""The default method: the greedy answer at once, then the sweep search to better and prove it."""

from collections.abc import Iterator

from solvers.flood.greedy import greedy_moves
from solvers.flood.model import Board
from solvers.flood.regions import Regions, contract
from solvers.flood.sweep.search import Search
from solvers.flood.territory import Territory
from solvers.plugin import Finding, Job


def _with_free_moves(regions: Regions, paid: list[int]) -> Territory:
    territory = Territory(regions)
    territory.settle()
    for color in paid:
        territory.play(color)
        territory.settle()
    return territory


def solve(board: Board, job: Job) -> Iterator[Finding]:
    regions = contract(board)
    moves, bound = greedy_moves(regions), regions.distance_bound()
    start = _with_free_moves(regions, [])
    free = len(regions.farthest)
    if start.gains:
        bound = max(bound, free + 1)
    else:
        moves = start.moves
    yield {"moves": moves, "lower_bound": bound, "expanded": 0}
    if bound == len(moves):
        return
    for progress in Search(start, len(moves) - free, bound - free, job.budget).run():
        if progress.paid is not None:
            moves = _with_free_moves(regions, progress.paid).moves
        bound = progress.lower_bound + free
        yield {"moves": moves, "lower_bound": bound, "expanded": progress.expanded}
