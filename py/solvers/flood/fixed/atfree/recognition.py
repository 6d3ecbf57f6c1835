"""A graph's asteroidal triple, or else the blocks at its vertices, in O(n²) operations on sets.

Three vertices far apart are tried first, which settles most graphs in linear time. Otherwise,
with C(v) for the home of v:

- Take u as the source. It is in an AT exactly when one block at u holds some v and w with w in C(v)
  and |C(w)| ≥ |C(v)|: if v were not in C(w), then C(w) would be a proper part of C(v). Scanning by
  size of home tests this with one operation on sets for each v.
- Seen from a fixed source, each vertex of an AT has the other two either in its home or outside it.
  Two of the three agree, and those two lie in each other's homes or are tied. So the test at u
  needs only its partners in such pairs, and the vertices between. From an end of a long graph they
  are few.

In a ring of six, alternate vertices are a triple:

>>> ring = [[(vertex - 1) % 6, (vertex + 1) % 6] for vertex in range(6)]
>>> sorted(recognise(ring, Budget()))
[0, 2, 4]
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping

from solvers.core.budget import Budget
from solvers.core.errors import InputError
from solvers.search.bits import members, set_of
from solvers.search.walks import Neighbours, distances_from, farthest_from, shortest_path

MAX_VERTICES = 10_000
# A vertex with more blocks than this gets an index to them.
_MOST_SCANNED = 8

Triple = tuple[int, int, int]


class _Layers:
    """Layers of distance from one end find blocks quickly on long graphs.

    A vertex and its neighbours lie in three layers, so the parts before and after those are known
    whole, and only the band is searched.
    """

    def __init__(self, closed: list[int], depths: list[int], budget: Budget) -> None:
        self._closed = closed
        self._depths = depths
        layers = [0] * (max(depths) + 1)
        for vertex, depth in enumerate(depths):
            layers[depth] |= 1 << vertex
        self._layers = layers
        # Each vertex's neighbours, with all that it reaches by going no deeper, or no shallower.
        self._up = closed.copy()
        self._down = closed.copy()
        self._all = 0
        for layer in layers:
            self._all |= layer
            for vertex in members(layer):
                self._up[vertex] |= self._all
        below = 0
        for depth in reversed(range(len(layers))):
            budget.check()
            below |= layers[depth]
            for part in list(self._components(below, depth, depth)):
                for vertex in members(part & layers[depth]):
                    self._down[vertex] |= part

    def _components(self, left: int, top: int, bottom: int) -> Iterator[int]:
        """Of a set that has each layer above `top` or below `bottom` whole, or not at all."""
        closed = self._closed
        depths = self._depths
        up = self._up
        down = self._down
        band = sum(self._layers[max(top - 1, 0) : bottom + 2])
        while left:
            before = left
            seed = (left & band).bit_length() - 1
            waiting = 1 << seed
            left ^= waiting
            while waiting and left:
                vertex = waiting.bit_length() - 1
                waiting ^= 1 << vertex
                depth = depths[vertex]
                if depth < top:
                    reached = left & up[vertex]
                elif depth > bottom:
                    reached = left & down[vertex]
                else:
                    reached = left & closed[vertex]
                if reached:
                    left ^= reached
                    waiting |= reached & band
            yield before ^ left

    def blocks(self, vertex: int) -> Iterator[int]:
        depth = self._depths[vertex]
        return self._components(self._all ^ self._closed[vertex], depth - 1, depth + 1)


class Blocks:
    """O(n²) operations on sets at worst. Any `end` is right, and a far one is quickest."""

    def __init__(self, neighbours: Neighbours, end: int, budget: Budget) -> None:
        self.size = len(neighbours)
        # Each vertex with its neighbours.
        paced = budget.paced(enumerate(neighbours), 1)
        self.closed = [set_of(around) | 1 << vertex for vertex, around in paced]
        layers = _Layers(self.closed, distances_from(neighbours, end), budget)
        # Largest first. Blocks of one vertex, of which a star has n², are left out.
        self._blocks: list[list[int]] = []
        # Where a vertex has too many blocks to scan, the place in that list of each other vertex.
        self._places: dict[int, array[int]] = {}
        # Many vertices have the same block, and one copy serves them all.
        copies: dict[int, int] = {}
        for vertex in range(self.size):
            budget.check(len(copies) * self.size // 8 + len(self._places) * self.size * 6)
            large = [block for block in layers.blocks(vertex) if block.bit_count() > 1]
            found = [copies.setdefault(block, block) for block in large]
            found.sort(key=int.bit_count, reverse=True)
            self._blocks.append(found)
            if len(found) > _MOST_SCANNED:
                self._places[vertex] = self._index(found)

    def _index(self, blocks: list[int]) -> "array[int]":
        places = array("H", [0]) * self.size
        for place, block in enumerate(blocks[1:], 1):
            for vertex in members(block):
                places[vertex] = place
        return places

    def holding(self, vertex: int, other: int) -> int:
        """The block at `vertex` that holds `other`; empty if they are neighbours or the same."""
        candidates = self._blocks[vertex]
        if vertex in self._places:
            candidates = [candidates[self._places[vertex][other]]]
        bit = 1 << other
        for block in candidates:
            if block & bit:
                return block
        return bit & ~self.closed[vertex]

    def homes(self, source: int) -> list[int]:
        return [self.holding(vertex, source) for vertex in range(self.size)]

    def outermost_first(self) -> list[int]:
        """The vertices, by the size of their largest block."""
        largest = [found[0].bit_count() if found else 0 for found in self._blocks]
        return sorted(range(self.size), key=largest.__getitem__, reverse=True)

    def dominating_pair(self, budget: Budget) -> tuple[int, int]:
        """Two vertices that share no block, so that every path between them touches everything.

        Every connected AT-free graph has such a pair. Nearly always the first try finds one.
        """
        for first in self.outermost_first():
            budget.check()
            homes = self.homes(first)
            apart = (1 << self.size) - 1
            for home in homes:
                apart &= ~home
            if apart:
                # The farthest, and `first` itself only if no other is as far.
                second = max(members(apart), key=lambda end: (homes[end].bit_count(), end != first))
                return first, second
        raise AssertionError("the graph is not AT-free")


def turns(triple: Triple) -> Iterator[Triple]:
    """Each vertex of a triple, followed by the other two."""
    a, b, c = triple
    yield from ((a, b, c), (b, a, c), (c, a, b))


def paths_of(neighbours: Neighbours, triple: Triple) -> list[list[int]]:
    """For each vertex, a path between the other two that keeps clear of it; empty if none does."""
    return [shortest_path(neighbours, b, c, {a, *neighbours[a]}) for a, b, c in turns(triple)]


def rivals(homes: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """Each vertex, the set of those in its home whose homes are no smaller, and those as large.

    Of two non-neighbours, each is in the other's home just when one is in the other's first set.
    """
    by_size: dict[int, int] = defaultdict(int)
    for vertex, home in homes.items():
        by_size[home.bit_count()] |= 1 << vertex
    no_smaller = 0
    for size in sorted(by_size, reverse=True):
        no_smaller |= by_size[size]
        for vertex in members(by_size[size]):
            yield vertex, homes[vertex] & no_smaller, by_size[size]


def _search(blocks: Blocks, budget: Budget) -> Triple | None:
    # Seen from any source, two vertices of a triple lie in each other's homes or have the same
    # home. Seen from an end of a long AT-free graph, such pairs are few and close together.
    end = blocks.outermost_first()[0]
    for first, within, level in rivals(dict(enumerate(blocks.homes(end)))):
        budget.check()
        suspects = 0
        for second in members((within | level) & ~blocks.closed[first]):
            between = blocks.holding(first, second) & blocks.holding(second, first)
            if between:
                suspects |= between | 1 << second
        homes = {vertex: blocks.holding(vertex, first) for vertex in members(suspects)}
        for second, others, _ in rivals(homes):
            if not others:
                continue
            thirds = others & blocks.holding(first, second)
            if thirds:
                return first, second, next(members(thirds))
    return None


def recognise(neighbours: Neighbours, budget: Budget) -> Triple | Blocks:
    """An asteroidal triple of a connected graph or, if it has none, its blocks."""
    # Most graphs are far from AT-free, and three vertices far apart show it in linear time.
    end = farthest_from(neighbours, 0)
    other_end = farthest_from(neighbours, end)
    aside = farthest_from(neighbours, *shortest_path(neighbours, end, other_end))
    guess = end, other_end, aside
    if all(paths_of(neighbours, guess)):
        return guess
    if len(neighbours) > MAX_VERTICES:
        size = f"{len(neighbours):,} vertices, counting each patch of one colour once"
        limit = f"the limit for the AT-free algorithm is {MAX_VERTICES:,}"
        raise InputError(f"The graph has {size}; {limit}.")
    budget.check()
    blocks = Blocks(neighbours, end, budget)
    return _search(blocks, budget) or blocks
