"""The greedy rule: call the colour that joins the most cells, the lowest on a tie.

It takes time in proportion to the board, plus the colours for each move, and proves nothing.
"""

from collections.abc import Iterator

from solvers.flood.board import Board
from solvers.flood.regions import Regions, contract
from solvers.flood.territory import Territory
from solvers.plugin import Finding, Job


def greedy_moves(regions: Regions) -> list[int]:
    territory = Territory(regions)
    while territory.gains:
        # Of equal gains, max keeps the first.
        territory.play(max(sorted(territory.gains), key=territory.gains.__getitem__))
    return territory.moves


def solve(board: Board, _job: Job) -> Iterator[Finding]:
    regions = contract(board)
    moves = greedy_moves(regions)
    calls = {str(color): moves.count(color) for color in sorted(set(board.colors))}
    yield {"moves": moves, "lower_bound": regions.distance_bound(), "calls": calls}
