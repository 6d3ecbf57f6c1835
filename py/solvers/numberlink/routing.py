"""Solutions of roomy boards, by negotiated congestion (McMurchie and Ebeling's PathFinder).

Each pair takes its cheapest way, and paths may overlap at a price. A cell that stays contested
grows dearer, until one of its users finds it cheaper to go round. A crossing would only slide
along, so two pairs that keep meeting also pay more to meet anywhere. This proves nothing.
"""

from collections import Counter
from collections.abc import Generator, Iterable
from heapq import heappop, heappush
from itertools import chain
from math import inf
from random import Random

from solvers.core.budget import Budget
from solvers.numberlink.filling import Filling
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# What an overlap adds to a cell's price, as a multiple; and what each round of contest adds.
_OVERLAP, _GRUDGE = 3.0, 1.0
_BARGAIN = 0.1


class _Router:
    def __init__(
        self, board: Board, paths: Paths, lures: Iterable[int], chance: Random, budget: Budget
    ) -> None:
        self._board, self._budget = board, budget
        # Noise breaks ties, so that paths are staircases and not bundles of straight lines.
        self._base = [1 + chance.random() / 4 for _ in board.graph.cells]
        for node in lures:
            self._base[node] = _BARGAIN
        for node in board.end_nodes:
            self._base[node] = inf
        self._price, self._users = list(self._base), [0] * len(self._base)
        self.paths, self._feuds = paths, [Counter[int]() for _ in paths]
        self._use(chain.from_iterable(paths), 1)

    def _use(self, path: Iterable[int], change: int) -> None:
        for node in path:
            self._users[node] += change
            self._price[node] = self._base[node] * (1 + _OVERLAP * self._users[node])

    def _cheapest(self, pair: int) -> list[int]:
        """A*, guessing by rows and columns."""
        cells, neighbours = self._board.graph.cells, self._board.graph.neighbours
        (start, goal), price = self._board.ends[pair], list(self._price)
        for rival, meetings in self._feuds[pair].items():
            for node in self.paths[rival]:
                price[node] += meetings
        goal_row, goal_col = cells[goal]
        cost, before, queue = {start: 0.0}, dict[int, int](), [(0.0, 0.0, start)]
        while goal not in neighbours[queue[0][2]]:
            _, spent, node = heappop(queue)
            for other in neighbours[node] if spent == cost[node] else ():
                if (total := spent + price[other]) < cost.get(other, inf):
                    cost[other], before[other] = total, node
                    row, col = cells[other]
                    guess = total + abs(row - goal_row) + abs(col - goal_col)
                    heappush(queue, (guess, total, other))
        path = [goal, queue[0][2]]
        while path[-1] != start:
            path.append(before[path[-1]])
        return path[::-1]

    def give_up(self, pair: int, nodes: Iterable[int]) -> None:
        """Take a path off the board, with a grudge against these of its nodes."""
        for node in nodes:
            self._base[node] += _GRUDGE
        self._use(self.paths[pair], -1)
        self.paths[pair] = []

    def negotiate(self) -> bool:
        """One round, in which each missing or overlapping path is laid anew. True if none was."""
        is_settled = True
        for pair, path in enumerate(self.paths):
            contested = {node for node in path if self._users[node] > 1}
            if contested or not path:
                self._budget.check()
                self.give_up(pair, contested)
                for rival, other in enumerate(self.paths if contested else ()):
                    if not contested.isdisjoint(other):
                        self._feuds[pair][rival] += 1
                        self._feuds[rival][pair] += 1
                self.paths[pair], is_settled = self._cheapest(pair), False
                self._use(self.paths[pair], 1)
        return is_settled


def route(board: Board, budget: Budget) -> Generator[Paths | None, None, None]:
    """None after each short turn, and at last a solution. No pair may be cut off."""
    chance = Random(0)
    router = _Router(board, [[] for _ in board.ends], (), chance, budget)
    while True:
        while not router.negotiate():
            yield None
        if board.rules == "classic":
            yield router.paths
            return
        filling = Filling(board, router.paths, chance, budget)
        yield from filling.rounds()
        # The pairs beside a gap that stays have walled it in, and should rather go through it.
        # The others keep what they have filled: all traps are seldom missed in one go.
        router = _Router(board, filling.paths(), filling.gaps, chance, budget)
        for pair in filling.pairs_beside_gaps():
            router.give_up(pair, [it for it in router.paths[pair] if chance.random() < 0.7])
