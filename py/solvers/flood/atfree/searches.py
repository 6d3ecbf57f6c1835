"""Cheapest plans: one way from a global extreme, or else a 0-1 breadth-first search backwards.

That search is over O(n²) *demands*. One says what must hold at some moment: that two ranks are
touched, of which either may be 0, and that some ends of the dominating pair are in the territory.
Undoing a call gives the demand for the moment before, from "both ends" back to that for nothing.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from solvers.core.budget import Budget
from solvers.flood.atfree.order import Order, Plan

# A demand is one integer, for speed and memory: its ends as two bits, its higher rank, its lower.
_BITS = 14
_RANK = (1 << _BITS) - 1
_ENDS = 2 * _BITS
_BYTES_EACH = 130
_COMPARED = 4
_DEMANDS_A_CHECK = 16


def cheapest_path(order: Order, is_last: Callable[[int], bool]) -> Plan:
    """The paper's simple case, in O(n + m): one cheapest path to a region of the highest rank."""
    regions = order.regions
    costs, previous = {0: 0}, {0: 0}
    queue = deque([0])
    while order.rank_of[region := queue.popleft()] < len(order.homes) - 1:
        # A colour's last regions cost nothing, and the rest 1. The cost is on the region, not
        # the edge, so the first way to it is a cheapest.
        for other in regions.neighbours[region]:
            if other not in costs:
                is_free = is_last(other)
                costs[other], previous[other] = costs[region] + (not is_free), region
                (queue.appendleft if is_free else queue.append)(other)
    paid, calls = costs[region], []
    while region:
        calls.append(regions.colors[region])
        region = previous[region]
    return Plan(calls[::-1], paid, len(costs) - len(queue))


class Demands:
    def __init__(self, order: Order, pair: tuple[int, int]) -> None:
        self._order = order
        self._ends = {1 << at: end for at, end in enumerate(pair) if end}
        self.start = sum(self._ends) << _ENDS
        self._after = {self.start: self.start}
        self._gates = cache(order.gates)
        self._free_colors = cache(self._find_free_colors)

    def _find_free_colors(self, rank: int) -> list[int]:
        """The colours whose last call can be the one that touches this rank."""
        last, is_behind = self._order.last, self._order.is_behind
        return [c for c in self._gates(rank) if not any(is_behind(rank, it) for it in last[c])]

    def _demand(self, ranks: list[int], ends: int) -> int:
        """Without the ranks that the rest of the demand implies."""
        for bit, end in self._ends.items():
            if ends & bit:
                ranks = [rank for rank in ranks if self._order.homes[rank] >> end & 1]
        high, low, *more = [*self._order.top(ranks), 0, 0]
        assert not any(more), "three ranks in no order are an asteroidal triple"
        return ends << _ENDS | high << _BITS | low

    def before_free(self, demand: int) -> Iterator[tuple[int, int]]:
        """Each colour whose last call could have met the demand, with the demand before it."""
        ends, high, low = demand >> _ENDS, demand >> _BITS & _RANK, demand & _RANK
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
        ends, high, low = demand >> _ENDS, demand >> _BITS & _RANK, demand & _RANK
        high_gates, low_gates = self._gates(high), self._gates(low)
        # One call may touch either rank, or both.
        steps = [(color, gate, low) for color, gate in high_gates.items()]
        for color, gate in low_gates.items():
            steps.append((color, high, gate))
            if color in high_gates:
                steps.append((color, high_gates[color], gate))
        homes = self._order.homes
        for color, a, b in steps:
            if a < b:
                a, b = b, a
            if (before := ends << _ENDS | a << _BITS | b) in known:
                continue
            if homes[b] | homes[a] == homes[a]:
                before ^= b
            elif self._order.are_neighbours(a, b):
                continue  # the gate is a gate of both ranks, so the step for both asks less
            yield color, self._demand([a, b], ends) if ends else before

    def weakest(self, demands: list[int]) -> list[int]:
        """Without most of those that ask all that another does, which lies near when sorted."""
        homes, kept = self._order.homes, []
        recent: deque[tuple[int, int, int]] = deque(maxlen=_COMPARED)
        for demand in sorted(demands):
            ends, high, low = demand >> _ENDS, homes[demand >> _BITS & _RANK], homes[demand & _RANK]
            for other_ends, a, b in recent:
                if other_ends == ends and low | b == low and high | a == high:
                    break
            else:
                kept.append(demand)
                recent.appendleft((ends, high, low))
        return kept

    def regions(self, demand: int) -> tuple[list[int], list[int]]:
        """Regions that it asks to be touched, and to be in the territory."""
        ranks = filter(None, (demand >> _BITS & _RANK, demand & _RANK))
        owned = [end for bit, end in self._ends.items() if demand >> _ENDS & bit]
        return [self._order.examples[rank] for rank in ranks], owned

    def calls(self) -> list[int]:
        """Only the demand after each is stored, so the colours between are found again."""
        calls, demand = [], 0
        while demand != self.start:
            later = self._after[demand]
            steps = [*self.before_free(later), *self.before_paid(later, {})]
            calls.append(next(color for color, before in steps if before == demand))
            demand = later
        return calls

    def cheapest_first(self, budget: Budget) -> Iterator[tuple[int, int]]:
        """Each demand, with the paid calls that lead from it to the end."""
        after, level, paid = self._after, [self.start], 0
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
            level, paid = earlier, paid + 1


def cheapest_calls(order: Order, pair: tuple[int, int], budget: Budget) -> Plan:
    demands = Demands(order, pair)
    for expanded, (demand, paid) in enumerate(demands.cheapest_first(budget)):
        if not demand:
            return Plan(demands.calls(), paid, expanded)
    raise AssertionError("every connected graph can be flooded")
