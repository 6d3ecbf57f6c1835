"""Plain A*, one position at a time: the method to read first, and the slow one.

A position is the set of flooded regions, held as the bits of an integer. The estimate is Aaron
Puchert's: play an easier game, in which a move finishes a colour if one can be finished, and
otherwise takes every neighbour at once. No real game is shorter, and one real move lowers the
estimate by at most one, so the first finished position to leave the queue is optimal.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from solvers.core.budget import UNLIMITED, Budget, BudgetSpentError
from solvers.core.findings import Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood import evidence
from solvers.flood.board import Board, Regions
from solvers.flood.greedy import greedy_moves


class BitBoard:
    """The region graph as bit sets. `reach` always means the flooded regions and their border."""

    def __init__(self, regions: Regions, budget: Budget = UNLIMITED) -> None:
        self._budget = budget
        self.everything = (1 << len(regions.colors)) - 1
        paced = budget.paced(regions.neighbours, 16)
        self.neighbours = [sum(1 << other for other in near) for near in paced]
        self.classes = dict.fromkeys(sorted(set(regions.colors)), 0)
        for region, color in enumerate(regions.colors):
            self.classes[color] |= 1 << region

    def join(self, flooded: int, reach: int, gained: int) -> tuple[int, int]:
        flooded |= gained
        while gained:
            region = gained.bit_length() - 1
            reach |= self.neighbours[region]
            gained ^= 1 << region
        return flooded, reach

    def easier_game(self, flooded: int, reach: int) -> Iterator[tuple[int, int]]:
        """At each turn, how many colours are finished, and the regions that are taken."""
        while flooded != self.everything:
            self._budget.check()
            left = (members & ~flooded for members in self.classes.values())
            finished = [rest for rest in left if rest and rest & reach == rest]
            gained = sum(finished) or reach & ~flooded
            yield len(finished), gained
            flooded, reach = self.join(flooded, reach, gained)

    def estimate(self, flooded: int, reach: int) -> int:
        return sum(finished or 1 for finished, _ in self.easier_game(flooded, reach))


# The least total, minus the moves made, and the position's `flooded` and `reach`. So among equal
# totals the deepest position goes first, since it is nearest the end.
Entry = tuple[int, int, int, int]


def take_from_queue(
    bits: BitBoard, budget: Budget
) -> Iterator[tuple[Entry, list[Entry], dict[int, tuple[int, ...]]]]:
    """Each entry in turn, with the rest of the queue, and the shortest way to every position."""
    flooded, reach = bits.join(0, 1, 1)
    shortest: dict[int, tuple[int, ...]] = {flooded: ()}
    queue = [(bits.estimate(flooded, reach), 0, flooded, reach)]
    while True:
        total, minus_depth, flooded, reach = entry = heappop(queue)
        moves = shortest[flooded]
        if len(moves) < -minus_depth:
            continue  # a shorter way here was found after this entry was queued
        yield entry, queue, shortest
        for color, members in bits.classes.items():
            if gained := members & reach & ~flooded:
                budget.check(len(shortest) * (300 + 8 * total + len(bits.neighbours) // 3))
                child, child_reach = bits.join(flooded, reach, gained)
                depth = len(moves) + 1
                if child not in shortest or depth < len(shortest[child]):
                    shortest[child] = (*moves, color)
                    estimate = bits.estimate(child, child_reach)
                    heappush(queue, (depth + estimate, -depth, child, child_reach))


def solve(board: Board, job: Job) -> Findings[list[int]]:
    # A* has no answer until it ends, so the greedy one stands in should the budget end first.
    bound, expanded = evidence.by_distance(board), 0
    yield Solved(greedy_moves(board.regions)), bound, Work({"expanded": expanded})
    bits = BitBoard(board.regions, job.budget)
    try:
        for (total, _, flooded, _), _, shortest in take_from_queue(bits, job.budget):
            if total > bound.length:
                yield (bound := evidence.by_search(total, expanded)), Work({"expanded": expanded})
            if flooded == bits.everything:
                yield Solved(list(shortest[flooded])), Work({"expanded": expanded})
                return
            expanded += 1
    except BudgetSpentError:
        yield Work({"expanded": expanded})
        raise
