"""The greedy rule: call the colour that joins the most cells, the lowest on a tie.

It takes time nearly in proportion to the board, and proves nothing.

From the middle of the row 2 1 3 3, colour 3 joins more, and so goes first:

>>> row = Board([2, 1, 3, 3], [[1], [0, 2], [1, 3], [2]], start=1)
>>> greedy_moves(row.regions)
[3, 2]
"""

from collections import Counter
from heapq import heappop, heappush

from solvers.core.findings import Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.board import Board, Regions, Territory
from solvers.flood.fixed.evidence import by_distance


def greedy_moves(regions: Regions, start: int = 0) -> list[int]:
    territory = Territory(regions, start)
    colors = regions.colors
    sizes = regions.sizes
    # For each colour, the cells that calling it would join.
    gains = dict.fromkeys(colors, 0)
    # A heap gives its least entry first, so gains go in negated.
    queue: list[tuple[int, int]] = []
    # The regions that have just come onto the border.
    met = regions.neighbours[start]
    while territory.border:
        for region in met:
            gains[colors[region]] += sizes[region]
        for color in {colors[region] for region in met}:
            heappush(queue, (-gains[color], color))
        minus_gain, color = heappop(queue)
        while gains[color] != -minus_gain:  # the entry is out of date
            minus_gain, color = heappop(queue)
        gains[color] = 0
        met = territory.call(color)
    return territory.moves


def solve(board: Board, _job: Job) -> Findings[list[int]]:
    regions = board.regions
    moves = greedy_moves(regions)
    called = Counter(moves)
    calls = {str(color): called[color] for color in sorted(set(board.colors))}
    yield Solved(moves), by_distance(board), Work({"calls": calls})
