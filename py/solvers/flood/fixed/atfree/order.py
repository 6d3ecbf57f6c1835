"""The order in which regions must be touched, whatever the player calls.

Touching v implies touching u exactly when v's home contains u's; then u is *behind* v. Regions
with one home are touched together, and so share a *rank*. Ranks rise with the size of the home,
and rank 0 is the source with its neighbours, which are touched from the start.

On a path, from its middle, the two ends are in no order:

>>> from solvers.flood.board import Board
>>> regions = Board([1, 2, 1, 2, 1], [[1], [0, 2], [1, 3], [2, 4], [3]], start=2).regions
>>> order = Order(regions, Blocks(regions.neighbours, 0, Budget()), Budget())
>>> [order.rank_of[region] for region in regions.region_of], order.is_one_way
([1, 0, 0, 0, 2], False)
"""

from collections.abc import Iterable
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.flood.board import Regions, Territory
from solvers.flood.fixed.atfree.recognition import Blocks, rivals


class Order:
    def __init__(self, regions: Regions, blocks: Blocks, budget: Budget) -> None:
        self.regions = regions
        self._closed = blocks.closed
        homes = blocks.homes(0)
        # Whether every two non-neighbours are in order, as they are from a global extreme.
        self.is_one_way = not any(within for _, within, _ in rivals(dict(enumerate(homes))))
        region_with = {home: region for region, home in enumerate(homes)}
        # By rank: the home, and one region that has it.
        self.homes = sorted(region_with, key=int.bit_count)
        self.examples = [region_with[home] for home in self.homes]
        ranks = {home: rank for rank, home in enumerate(self.homes)}
        self.rank_of = [ranks[home] for home in homes]

        classes: dict[int, set[int]] = {}
        for color, rank in zip(regions.colors[1:], self.rank_of[1:], strict=True):
            classes.setdefault(color, set()).add(rank)
        # For each colour that has to be called, the ranks whose touching lets one call finish it.
        self.last = {color: self.top(ranks) for color, ranks in budget.paced(classes.items(), 8)}

    def is_behind(self, rank: int, other: int) -> bool:
        return self.homes[rank] | self.homes[other] == self.homes[other]

    def are_neighbours(self, rank: int, other: int) -> bool:
        """Of two ranks, neither behind the other. Any regions of those ranks would agree."""
        return bool(self._closed[self.examples[rank]] >> self.examples[other] & 1)

    def top(self, ranks: Iterable[int]) -> list[int]:
        """Those behind no other, highest first, without 0. Of non-neighbours, two at most."""
        kept: list[int] = []
        for rank in sorted(ranks, reverse=True):
            if rank and not any(self.is_behind(rank, other) for other in kept):
                kept.append(rank)
        return kept

    def is_last(self, region: int) -> bool:
        """Whether no region of its colour is strictly ahead of this one. Not for the source."""
        last = self.last[self.regions.colors[region]]
        if not last:  # the whole colour is touched from the start
            return True
        return self.rank_of[region] in last

    def gates(self, rank: int) -> dict[int, int]:
        """By colour, the rank of the first gate to be touched. The others are ahead of it."""
        first: dict[int, int] = {}
        for gate in self.regions.neighbours[self.examples[rank]]:
            if self._closed[gate] & self.homes[rank]:
                color = self.regions.colors[gate]
                first[color] = min(self.rank_of[gate], first.get(color, len(self.homes)))
        return first


class Plan(NamedTuple):
    """Calls after which every region is touched, and the fewest paid calls that can do that."""

    calls: list[int]
    paid: int
    expanded: int

    def moves(self, regions: Regions) -> list[int]:
        territory = Territory(regions)
        for color in self.calls:
            if color in territory.border:
                territory.call(color)
        territory.settle()
        return territory.moves
