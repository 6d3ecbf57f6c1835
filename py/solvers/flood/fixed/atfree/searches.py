"""Cheapest plans: one way from a global extreme, or else a 0-1 breadth-first search backwards.

That search is over O(n²) *demands*. One says what must hold at some moment: that two ranks are
touched, of which either may be 0, and that some ends of the dominating pair are in the territory.
Undoing a call gives the demand for the moment before, from "both ends" back to that for nothing.

A path of five, from its middle. Both colours are finished in turn, so no call is paid:

>>> from solvers.flood.fixed.atfree.recognition import Blocks
>>> from solvers.flood.board import Board
>>> regions = Board([1, 2, 1, 2, 1], [[1], [0, 2], [1, 3], [2, 4], [3]], start=2).regions
>>> blocks = Blocks(regions.neighbours, 0, Budget())
>>> order = Order(regions, blocks, Budget())
>>> plan = cheapest_calls(order, blocks.dominating_pair(Budget()), Budget())
>>> plan.moves(regions), plan.paid
([2, 1], 0)
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from solvers.core.budget import Budget
from solvers.flood.fixed.atfree.order import Order, Plan

# A demand is one integer, for speed and memory: its ends as two bits, its higher rank, its lower.
_RANK_BITS = 14
_RANK_MASK = (1 << _RANK_BITS) - 1
_ENDS_SHIFT = 2 * _RANK_BITS
_NOTHING = 0
_BYTES_EACH = 130
# `weakest` compares each demand with so many before it.
_COMPARED = 4
_DEMANDS_A_CHECK = 16


def _unpack(demand: int) -> tuple[int, int, int]:
    """Its ends, its higher rank and its lower."""
    return demand >> _ENDS_SHIFT, demand >> _RANK_BITS & _RANK_MASK, demand & _RANK_MASK


def cheapest_path(order: Order, is_last: Callable[[int], bool]) -> Plan:
    """The paper's simple case, in O(n + m): one cheapest path to a region x of the highest rank.

    That many paid calls suffice. Call the colours along the path. A call that takes a last vertex
    finishes its colour. Every non-neighbour of x is behind x, so taking x touches everything.

    No fewer do. In any game, after j paid calls, each touched vertex is touched by some path of
    cost at most j. For let a call take v and first touch u, and extend v's path by v. That fails
    only if the call is free and v is not last. Then the colour's last vertex w was touched, and v
    lies in w's home, so u is in that home or a gate of w. In the home it would be behind w, and
    touched already. So it is next to w, and w's path extends by w at no cost. Finally x is touched,
    and is itself last.
    """
    regions = order.regions
    highest = len(order.homes) - 1
    costs = {0: 0}
    previous = {0: 0}
    queue: deque[int] = deque()
    region = 0
    while order.rank_of[region] < highest:
        # A colour's last regions cost nothing, and the rest 1. The cost is on the region, not
        # the edge, so the first way to it is a cheapest.
        for other in regions.neighbours[region]:
            if other in costs:
                continue
            previous[other] = region
            if is_last(other):
                costs[other] = costs[region]
                queue.appendleft(other)
            else:
                costs[other] = costs[region] + 1
                queue.append(other)
        region = queue.popleft()
    paid = costs[region]
    calls = []
    while region:
        calls.append(regions.colors[region])
        region = previous[region]
    return Plan(calls[::-1], paid, expanded=len(costs) - len(queue))


class Demands:
    def __init__(self, order: Order, pair: tuple[int, int]) -> None:
        self._order = order
        # By its bit in a demand, each end that is not the source.
        self._ends = {1 << place: end for place, end in enumerate(pair) if end}
        self.start = sum(self._ends) << _ENDS_SHIFT
        # For each demand that has been found, the one a call later.
        self._after = {self.start: self.start}
        self._gates = cache(order.gates)
        self._free_colors = cache(self._find_free_colors)

    def _find_free_colors(self, rank: int) -> list[int]:
        """The colours whose last call can be the one that touches this rank."""
        order = self._order
        return [
            color
            for color in self._gates(rank)
            if not any(order.is_behind(rank, last) for last in order.last[color])
        ]

    def _demand(self, ranks: list[int], ends: int) -> int:
        """Without the ranks that the rest of the demand implies."""
        for bit, end in self._ends.items():
            if ends & bit:
                ranks = [rank for rank in ranks if self._order.homes[rank] >> end & 1]
        high, low, *more = [*self._order.top(ranks), 0, 0]
        assert not any(more), "three ranks in no order are an asteroidal triple"
        return ends << _ENDS_SHIFT | high << _RANK_BITS | low

    def before_free(self, demand: int) -> Iterator[tuple[int, int]]:
        """Each colour whose last call could have met the demand, with the demand before it."""
        ends, high, low = _unpack(demand)
        colors = self._order.regions.colors
        called = self._free_colors(high) + self._free_colors(low)
        if ends:
            called += [colors[end] for bit, end in self._ends.items() if ends & bit]
        for color in called:
            kept = [rank for rank in (high, low) if color not in self._gates(rank)]
            taken = sum(bit for bit, end in self._ends.items() if colors[end] == color)
            yield color, self._demand(kept + self._order.last[color], ends & ~taken)

    def before_paid(self, demand: int, known: dict[int, int]) -> Iterator[tuple[int, int]]:
        """The same for paid calls. Demands already `known` may be left out."""
        ends, high, low = _unpack(demand)
        high_gates = self._gates(high)
        # One call may touch either rank, or both.
        steps = [(color, gate, low) for color, gate in high_gates.items()]
        for color, gate in self._gates(low).items():
            steps.append((color, high, gate))
            if color in high_gates:
                steps.append((color, high_gates[color], gate))
        homes = self._order.homes
        for color, higher, lower in steps:
            if higher < lower:
                higher, lower = lower, higher
            before = ends << _ENDS_SHIFT | higher << _RANK_BITS | lower
            if before in known:
                continue
            if homes[lower] | homes[higher] == homes[higher]:
                before -= lower  # it is behind the higher, and so need not be asked for
            elif self._order.are_neighbours(higher, lower):
                continue  # the gate is a gate of both ranks, so the step for both asks less
            if ends:
                before = self._demand([higher, lower], ends)
            yield color, before

    def weakest(self, demands: list[int]) -> list[int]:
        """Without most of those that ask all that another does, which lies near when sorted."""
        homes = self._order.homes
        kept = []
        recent: deque[tuple[int, int, int]] = deque(maxlen=_COMPARED)
        for demand in sorted(demands):
            ends, high_rank, low_rank = _unpack(demand)
            high = homes[high_rank]
            low = homes[low_rank]
            for other_ends, other_high, other_low in recent:
                if other_ends == ends and low | other_low == low and high | other_high == high:
                    break
            else:
                kept.append(demand)
                recent.appendleft((ends, high, low))
        return kept

    def regions(self, demand: int) -> tuple[list[int], list[int]]:
        """Regions that it asks to be touched, and to be in the territory."""
        ends, high, low = _unpack(demand)
        touched = [self._order.examples[rank] for rank in (high, low) if rank]
        owned = [end for bit, end in self._ends.items() if ends & bit]
        return touched, owned

    def calls(self) -> list[int]:
        """Only the demand after each is stored, so the colours between are found again."""
        calls = []
        demand = _NOTHING
        while demand != self.start:
            later = self._after[demand]
            steps = [*self.before_free(later), *self.before_paid(later, {})]
            calls.append(next(color for color, before in steps if before == demand))
            demand = later
        return calls

    def cheapest_first(self, budget: Budget) -> Iterator[tuple[int, int]]:
        """Each demand, with the paid calls that lead from it to the end."""
        after = self._after
        level = [self.start]
        paid = 0
        while level:
            for at, demand in enumerate(level):  # the list grows, by the demands that cost no more
                yield demand, paid
                if not at % _DEMANDS_A_CHECK:
                    budget.check(len(after) * _BYTES_EACH)
                for _, before in self.before_free(demand):
                    if before not in after:
                        after[before] = demand
                        level.append(before)
            earlier = []
            for at, demand in enumerate(self.weakest(level)):
                if not at % _DEMANDS_A_CHECK:
                    budget.check(len(after) * _BYTES_EACH)
                for _, before in self.before_paid(demand, after):
                    if before not in after:
                        after[before] = demand
                        earlier.append(before)
            level = earlier
            paid += 1


def cheapest_calls(order: Order, pair: tuple[int, int], budget: Budget) -> Plan:
    demands = Demands(order, pair)
    for expanded, (demand, paid) in enumerate(demands.cheapest_first(budget)):
        if demand == _NOTHING:
            return Plan(demands.calls(), paid, expanded)
    raise AssertionError("every connected graph can be flooded")
