"""Putting chosen cuts in playing order, or finding the circles of waiting that prevent it."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heapify, heappop, heappush

# For each cut, the cuts that it waits for.
Waits = Sequence[Collection[int]]


def playable(waits: Waits, priority: Sequence[float] | None = None) -> list[int]:
    """The cuts that can be played, in order, the lowest priority first. The rest are stuck."""
    keys = priority or range(len(waits))
    freed: list[list[int]] = [[] for _ in waits]
    for cut, earlier in enumerate(waits):
        for other in earlier:
            freed[other].append(cut)
    pending = [len(earlier) for earlier in waits]
    ready = [(keys[cut], cut) for cut, number in enumerate(pending) if not number]
    heapify(ready)
    order = []
    while ready:
        order.append(heappop(ready)[1])
        for cut in freed[order[-1]]:
            pending[cut] -= 1
            if not pending[cut]:
                heappush(ready, (keys[cut], cut))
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
        if start not in seen and (circle := _shortest_circle(waits, stuck, start)):
            seen.update(circle)
            yield circle
