"""Plain A*, one position at a time: the method to read first, and the slow one.

A position is the set of flooded regions, held as the bits of an integer. The estimate is Aaron
Puchert's: play an easier game, in which a move finishes a colour if one can be finished, and
otherwise takes every neighbour at once. No real game is shorter, and one real move lowers the
estimate by at most one, so the first finished position to leave the queue is optimal.
Time and memory are exponential at worst.

>>> from solvers import solve
>>> solve({"puzzle": "flood", "grid": [[1, 2, 3], [3, 1, 2]]}, method="astar")["moves"]
[2, 3, 1, 2]
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from solvers.core.budget import UNLIMITED, Budget, BudgetSpentError
from solvers.core.findings import Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.board import Board, Regions
from solvers.flood.fixed import evidence
from solvers.flood.fixed.greedy import greedy_moves
from solvers.search.bits import set_of, sets_by_label

# The set that has only region 0.
START = 1
# What a position takes in the queue and the table, apart from its moves and its sets.
_ENTRY_BYTES = 300


class BitBoard:
    """The region graph as bit sets. `reach` always means the flooded regions and their border."""

    def __init__(self, regions: Regions, budget: Budget = UNLIMITED) -> None:
        self._budget = budget
        self.everything = (1 << len(regions.colors)) - 1
        self.neighbours = [set_of(near) for near in budget.paced(regions.neighbours, 16)]
        self.classes = sets_by_label(regions.colors)

    def opening(self) -> tuple[int, int]:
        """`flooded` and `reach` before the first move."""
        return START, START | self.neighbours[0]

    def join(self, flooded: int, reach: int, gained: int) -> tuple[int, int]:
        flooded |= gained
        while gained:  # `members`, written out: this is the innermost loop
            region = gained.bit_length() - 1
            reach |= self.neighbours[region]
            gained ^= 1 << region
        return flooded, reach

    def easier_game(self, flooded: int, reach: int) -> Iterator[tuple[int, int]]:
        """At each turn, how many colours are finished, and the regions that are taken."""
        while flooded != self.everything:
            self._budget.check()
            left = (regions & ~flooded for regions in self.classes.values())
            finished = [rest for rest in left if rest and rest & reach == rest]
            gained = sum(finished) if finished else reach & ~flooded
            yield len(finished), gained
            flooded, reach = self.join(flooded, reach, gained)

    def estimate(self, flooded: int, reach: int) -> int:
        """A turn costs a move for each colour that it finishes, or one if it finishes none."""
        return sum(finished or 1 for finished, _ in self.easier_game(flooded, reach))


# The least total, minus the moves made, and the position's `flooded` and `reach`. So among equal
# totals the deepest position goes first, since it is nearest the end.
Entry = tuple[int, int, int, int]


def take_from_queue(
    bits: BitBoard, budget: Budget
) -> Iterator[tuple[Entry, list[Entry], dict[int, tuple[int, ...]]]]:
    """Each entry in turn, with the rest of the queue, and the shortest way to every position."""
    flooded, reach = bits.opening()
    shortest: dict[int, tuple[int, ...]] = {flooded: ()}
    queue = [(bits.estimate(flooded, reach), 0, flooded, reach)]
    while True:
        entry = heappop(queue)
        total, minus_depth, flooded, reach = entry
        moves = shortest[flooded]
        if len(moves) < -minus_depth:
            continue  # a shorter way here was found after this entry was queued
        yield entry, queue, shortest
        depth = len(moves) + 1
        bytes_each = _ENTRY_BYTES + 8 * total + len(bits.neighbours) // 3
        for color, regions in bits.classes.items():
            gained = regions & reach & ~flooded
            if not gained:
                continue
            budget.check(len(shortest) * bytes_each)
            child, child_reach = bits.join(flooded, reach, gained)
            if child not in shortest or depth < len(shortest[child]):
                shortest[child] = (*moves, color)
                estimate = bits.estimate(child, child_reach)
                heappush(queue, (depth + estimate, -depth, child, child_reach))


def solve(board: Board, job: Job) -> Findings[list[int]]:
    bound = evidence.by_distance(board)
    expanded = 0
    # A* has no answer until it ends, so the greedy one stands in should the budget end first.
    yield Solved(greedy_moves(board.regions)), bound, Work({"expanded": expanded})
    bits = BitBoard(board.regions, job.budget)
    try:
        for (total, _, flooded, _), _, shortest in take_from_queue(bits, job.budget):
            if total > bound.length:
                bound = evidence.by_search(total, expanded)
                yield bound, Work({"expanded": expanded})
            if flooded == bits.everything:
                yield Solved(list(shortest[flooded])), Work({"expanded": expanded})
                return
            expanded += 1
    except BudgetSpentError:
        yield Work({"expanded": expanded})
        raise
