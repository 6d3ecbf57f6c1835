"""Solutions of roomy boards, by negotiated congestion (McMurchie and Ebeling's PathFinder).

Each pair takes its cheapest way, and paths may overlap at a price. A cell that stays contested
grows dearer, until one of its users finds it cheaper to go round. A crossing would only slide
along, so two pairs that keep meeting also pay more to meet anywhere. A round costs one A* search
for each path that overlaps. The rounds may never end, and prove nothing.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 3, "cols": 3, "pairs": [[[1, 0], [1, 2]]], "rules": "classic"})
>>> list(route(board, Budget()))
[None, [[3, 4, 5]]]
"""

from collections import Counter
from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import chain
from math import inf
from random import Random

from solvers.core.budget import Budget
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.filling import Filling
from solvers.search.turns import Turns

# A cell's price starts at 1, and up to so much more. That breaks ties, so that paths are
# staircases and not bundles of straight lines.
_NOISE = 0.25
# What an overlap adds to a cell's price, as a multiple.
_OVERLAP = 3.0
# What each round of contest adds.
_GRUDGE = 1.0
# The price of a cell that paths should be lured into.
_BARGAIN = 0.1
# The part of a path's cells that grow dearer when it has walled in a gap.
_SHUNNED_PART = 0.7


class _Router:
    def __init__(
        self, board: Board, paths: Paths, lures: Iterable[int], chance: Random, budget: Budget
    ) -> None:
        self._board = board
        self._budget = budget
        self.paths = paths
        # Each node's price while no path uses it.
        self._base = [1 + _NOISE * chance.random() for _ in board.graph.cells]
        for node in lures:
            self._base[node] = _BARGAIN
        for node in board.end_nodes:
            self._base[node] = inf
        self._price = list(self._base)
        self._users = [0] * len(self._base)
        # For each pair, how often it has met each other.
        self._feuds = [Counter[int]() for _ in paths]
        self._use(chain.from_iterable(paths), 1)

    def _use(self, nodes: Iterable[int], change: int) -> None:
        for node in nodes:
            self._users[node] += change
            self._price[node] = self._base[node] * (1 + _OVERLAP * self._users[node])

    def _prices_for(self, pair: int) -> list[float]:
        price = list(self._price)
        for rival, meetings in self._feuds[pair].items():
            for node in self.paths[rival]:
                price[node] += meetings
        return price

    def _cheapest(self, pair: int) -> list[int]:
        """A*, guessing by rows and columns. It stops beside the goal, since ends have no price."""
        cells = self._board.graph.cells
        neighbours = self._board.graph.neighbours
        price = self._prices_for(pair)
        start, goal = self._board.ends[pair]
        goal_row, goal_col = cells[goal]
        cost = {start: 0.0}
        before: dict[int, int] = {}
        queue = [(0.0, 0.0, start)]
        while True:
            _, spent, node = heappop(queue)
            if goal in neighbours[node]:
                break
            if spent > cost[node]:  # it was reached more cheaply since
                continue
            for other in neighbours[node]:
                total = spent + price[other]
                if total < cost.get(other, inf):
                    cost[other] = total
                    before[other] = node
                    row, col = cells[other]
                    guess = total + abs(row - goal_row) + abs(col - goal_col)
                    heappush(queue, (guess, total, other))
        path = [goal, node]
        while path[-1] != start:
            path.append(before[path[-1]])
        return path[::-1]

    def give_up(self, pair: int, nodes: Iterable[int]) -> None:
        """Take a path off the board, with a grudge against these of its nodes."""
        for node in nodes:
            self._base[node] += _GRUDGE
        self._use(self.paths[pair], -1)
        self.paths[pair] = []

    def _note_feuds(self, pair: int, contested: set[int]) -> None:
        for rival, path in enumerate(self.paths):
            if not contested.isdisjoint(path):
                self._feuds[pair][rival] += 1
                self._feuds[rival][pair] += 1

    def negotiate(self) -> bool:
        """One round, in which each missing or overlapping path is laid anew. True if none was."""
        is_settled = True
        for pair, path in enumerate(self.paths):
            contested = {node for node in path if self._users[node] > 1}
            if path and not contested:
                continue
            is_settled = False
            self._budget.check()
            self.give_up(pair, contested)
            if contested:
                self._note_feuds(pair, contested)
            self.paths[pair] = self._cheapest(pair)
            self._use(self.paths[pair], 1)
        return is_settled


def route(board: Board, budget: Budget) -> Turns[Paths | None]:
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
            shunned = [node for node in router.paths[pair] if chance.random() < _SHUNNED_PART]
            router.give_up(pair, shunned)
