"""What every model shares: cuts to choose from, who then waits for whom, and so their order.

Ordering is a topological sort, in time about linear in the waits. Here cut 0 waits for cut 1, and
cuts 2 and 3 wait for each other:

>>> waits = [[1], [], [3], [2]]
>>> playable(waits)
[1, 0]
>>> list(circles(waits, stuck={2, 3}))
[[2, 3]]
"""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations

from solvers.buttons.model import Cut, Seating
from solvers.search.sat import Sat

# Roughly what a variable costs, with its clauses and our tables.
BYTES_A_VARIABLE = 600
# So many literals exclude each other pair by pair.
_BATCH = 5

# For each cut, the cuts that it waits for.
Waits = Sequence[Collection[int]]


def at_most_one(sat: Sat, literals: Sequence[int]) -> Iterator[Sequence[int]]:
    """Pairwise within batches, each of which hands on one variable for "some of these"."""
    rest = list(literals)
    while len(rest) > _BATCH + 1:
        some = sat.variables()
        batch = rest[-_BATCH:]
        del rest[-_BATCH:]
        yield from ((-a, -b) for a, b in combinations(batch, 2))
        yield from ((-literal, some) for literal in batch)
        rest.insert(0, some)
    yield from ((-a, -b) for a, b in combinations(rest, 2))


class Choices:
    def __init__(self, sat: Sat, seating: Seating) -> None:
        self.sat = sat
        self.seating = seating
        # For each button, a variable for each way to take it, and for each button to wait for.
        self.ways: dict[int, list[int]] = {button: [] for button in seating.buttons}
        self.waits: dict[int, dict[int, int]] = {button: {} for button in seating.buttons}
        self._offered: list[tuple[int, Cut]] = []

    def check_budget(self) -> None:
        """The model is charged for what it has so far, never for what it may come to."""
        self.sat.budget.check(self.sat.variables(0) * BYTES_A_VARIABLE)

    def wait(self, button: int, other: int) -> int:
        """The variable that says that a button waits for another."""
        known = self.waits[button]
        if other not in known:
            known[other] = self.sat.variables()
        return known[other]

    def offer(self, line: list[int], members: Sequence[int]) -> int:
        """A variable for the cut that takes exactly these positions of a line."""
        chosen = self.sat.variables()
        cut = tuple([line[at] for at in members])
        passed = [other for other in line[members[0] + 1 : members[-1]] if other not in cut]
        self._offered.append((chosen, cut))
        for button in cut:
            self.ways[button].append(chosen)
        self.sat.add([(-chosen, self.wait(button, other)) for button in cut for other in passed])
        return chosen

    def take_at_most_once(self) -> None:
        for ways in self.ways.values():
            self.sat.add(at_most_one(self.sat, ways))

    def chosen(self, model: Sequence[int]) -> list[Cut]:
        return [cut for variable, cut in self._offered if model[variable - 1] > 0]


def playable(waits: Waits) -> list[int]:
    """The cuts that can be played, in order. The rest are stuck."""
    freed: list[list[int]] = [[] for _ in waits]
    for cut, earlier in enumerate(waits):
        for other in earlier:
            freed[other].append(cut)
    pending = [len(earlier) for earlier in waits]
    ready = [cut for cut, number in enumerate(pending) if not number]
    order = []
    while ready:
        order.append(heappop(ready))
        for cut in freed[order[-1]]:
            pending[cut] -= 1
            if not pending[cut]:
                heappush(ready, cut)
    return order


def _shortest_circle(waits: Waits, stuck: set[int], start: int) -> list[int]:
    came_from = {start: start}
    queue = [start]
    for cut in queue:
        if start in waits[cut]:
            circle = [cut]
            while circle[-1] != start:
                circle.append(came_from[circle[-1]])
            return circle[::-1]
        for other in waits[cut]:
            if other in stuck and other not in came_from:
                came_from[other] = cut
                queue.append(other)
    return []


def circles(waits: Waits, stuck: set[int]) -> Iterator[list[int]]:
    """Short circles, in which each cut waits for the next, through every cut that lies on one."""
    seen: set[int] = set()
    for start in sorted(stuck):
        if start in seen:
            continue
        circle = _shortest_circle(waits, stuck, start)
        if circle:
            seen.update(circle)
            yield circle
