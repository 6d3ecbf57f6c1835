"""Every patch that so many moves can make, cheapest first. docs/free-flood.md has the proof.

A *growth* is a set of the board's patches that has become one, of some colour, for some cost.
Recolouring it costs one more, and takes in its neighbours of the new colour. It was then that
move's *core*. Growths of one colour that share a patch, and whose cores do not touch, can be played
side by side and run together. No shortest game needs anything else, nor a growth that lies within
one as cheap. Time and memory are exponential at worst. The idea is from Meeks and Scott, "Spanning
trees and the complexity of flood-filling games".

>>> from solvers.flood.board import Board
>>> path = Board([1, 2, 1], [[1], [0, 2], [1]])
>>> growing = Growing(Reach(path, 1, Budget()), limit=1, budget=Budget())
>>> _ = list(growing.run())
>>> growing.games  # give patch 1 colour 1
[[(1, 1)]]
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.flood.free.reach import Reach
from solvers.search.bits import members

# Longer integers would make each new entry slow, and shorter ones each question.
_SHELF = 4096
# About what a waiting growth takes apart from its sets, and what the note of a hopeless one does.
_GROWTH_BYTES = 500
_HOPELESS_BYTES = 200

# A patch to tap, and its new colour.
Move = tuple[int, int]


class Growth(NamedTuple):
    patches: int
    color: int
    halo: int
    # All its cores, they and their neighbours, and how many they are.
    core: int = 0
    fringe: int = 0
    cores: int = 0
    # The one that was recoloured, or the two that ran together.
    parts: tuple["Growth", ...] = ()

    def game(self) -> list[Move]:
        """Each core is finished before any is recoloured, so none disturbs another."""
        moves = []
        waiting = [self]
        while waiting:
            joined = [waiting.pop()]
            for growth in joined:
                if len(growth.parts) == 1:
                    core = growth.parts[0]
                    moves.append((core.seed(), growth.color))
                    waiting.append(core)
                else:
                    joined += growth.parts
        return moves[::-1]

    def seed(self) -> int:
        """A patch that has been in it from the start, and so can be tapped at any time."""
        first = self
        while first.parts:
            first = first.parts[0]
        return first.patches.bit_length() - 1


class _Kept:
    """For each patch, an integer has a bit for each growth that holds it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._count = 0
        # Beside those integers, one for each colour and number of cores.
        self._shelves: list[tuple[list[int], defaultdict[tuple[int, int], int]]] = []

    def admit(self, growth: Growth) -> tuple[bool, bool]:
        """Whether it is needed as a core, and whether to run together with others.

        A core's colour does not matter, so any growth that contains it will do instead. For the
        other use it takes one of its colour, with no more cores.
        """
        patches = list(members(growth.patches))
        is_core = True
        for holding, kinds in reversed(self._shelves):
            containing = -1  # every bit
            for patch in patches:
                containing &= holding[patch]
                if not containing:
                    break
            if containing:
                is_core = False
                no_more_cores = range(1, growth.cores + 1)
                if any(kinds[growth.color, cores] & containing for cores in no_more_cores):
                    return False, False
        self._add(growth, patches)
        return is_core, growth.cores > 0

    def _add(self, growth: Growth, patches: list[int]) -> None:
        place = self._count % _SHELF
        if place == 0:
            self._shelves.append(([0] * self._size, defaultdict(int)))
        holding, kinds = self._shelves[-1]
        bit = 1 << place
        self._count += 1
        kinds[growth.color, growth.cores] |= bit
        for patch in patches:
            holding[patch] |= bit


class _Partners:
    """The growths of one colour that are cheap enough to be the lesser of two, indexed alike."""

    def __init__(self, size: int) -> None:
        self._listed: list[tuple[Growth, int]] = []
        # By patch: the growths that have it outside their cores, and those that have it in one.
        self._gaining = [0] * size
        self._cored = [0] * size
        # By cost, the growths that cost no more. They are added cheapest first.
        self._within_cost: dict[int, int] = {}

    def add(self, growth: Growth, cost: int) -> None:
        bit = 1 << len(self._listed)
        self._listed.append((growth, cost))
        self._within_cost[cost] = 2 * bit - 1
        for patch in members(growth.patches):
            if growth.core >> patch & 1:
                self._cored[patch] |= bit
            else:
                self._gaining[patch] |= bit

    def of(self, growth: Growth, most: int) -> Iterator[tuple[Growth, int]]:
        """Those that can run together with this growth and cost at `most`, with their costs."""
        found = 0
        for patch in members(growth.patches ^ growth.core):
            found |= self._gaining[patch]
        affordable = (growths for cost, growths in self._within_cost.items() if cost <= most)
        found &= max(affordable, default=0)
        for patch in members(growth.fringe):
            if not found:
                break
            found ^= found & self._cored[patch]
        return map(self._listed.__getitem__, members(found))


class Growing:
    """The shortest game that ends in each colour, among those of at most `limit` moves.

    With a `width`, only so many growths of each cost go on, and finding none proves nothing.
    """

    def __init__(self, reach: Reach, limit: int, budget: Budget, width: int = 0) -> None:
        self._reach = reach
        self._limit = limit
        self._budget = budget
        self._width = width
        self.games: list[list[Move]] = []
        # By cost, then by patches and colour. None stands for one that cannot finish in time.
        self._waiting: list[dict[tuple[int, int], Growth | None]] = [{} for _ in range(limit + 1)]
        self._bytes = 0
        for color, own in reach.classes.items():
            for patch in members(own):
                self._offer(Growth(1 << patch, color, reach.halos[patch]), 0)

    def _offer(self, growth: Growth, cost: int) -> None:
        waiting = self._waiting[cost]
        key = growth.patches, growth.color
        if key in waiting:
            rival = waiting[key]
            if rival and growth.cores < rival.cores:
                waiting[key] = growth
        elif self._reach.may_finish(growth.patches, growth.color, growth.halo, self._limit - cost):
            waiting[key] = growth
            self._bytes += _GROWTH_BYTES + growth.halo.bit_length() // 4
        else:
            waiting[key] = None
            self._bytes += _HOPELESS_BYTES

    def _recolor(self, growth: Growth, cost: int) -> None:
        reach = self._reach
        patches = growth.patches
        fringe = (growth.halo >> reach.size) & reach.everything
        for color, own in reach.classes.items():
            gained = own & (fringe ^ patches)
            if gained:
                halo = growth.halo
                for patch in members(gained):
                    halo |= reach.halos[patch]
                grown = Growth(patches | gained, color, halo, patches, fringe, 1, (growth,))
                self._offer(grown, cost + 1)

    def _join(self, one: Growth, cost: int, partners: _Partners) -> None:
        may_finish = self._reach.may_finish
        left = self._limit - cost
        for other, more in partners.of(one, left):
            patches = one.patches | other.patches
            halo = one.halo | other.halo
            # Most pairs end here, and the search spends most of its time on them.
            if may_finish(patches, one.color, halo, left - more):
                core = one.core | other.core
                fringe = one.fringe | other.fringe
                cores = one.cores + other.cores
                joined = Growth(patches, one.color, halo, core, fringe, cores, (one, other))
                self._offer(joined, cost + more)
        if 2 * cost <= self._limit:
            partners.add(one, cost)

    def run(self) -> Iterator[bool]:
        """For each growth, whether it was kept. Other searches have their turns in between."""
        reach = self._reach
        kept = _Kept(reach.size)
        partners = {color: _Partners(reach.size) for color in reach.classes}
        for cost, waiting in enumerate(self._waiting):
            level = list(filter(None, waiting.values()))
            waiting.clear()
            self.games = [growth.game() for growth in level if growth.patches == reach.everything]
            if self.games or cost == self._limit:
                return
            if self._width:
                level = nlargest(self._width, level, key=lambda growth: growth.halo.bit_count())
            # Each comes after any that could stand in for it.
            level.sort(key=lambda growth: (-growth.patches.bit_count(), growth.cores))
            for growth in level:
                self._budget.check(self._bytes)
                is_core, may_join = kept.admit(growth)
                if is_core:
                    self._recolor(growth, cost)
                if may_join:
                    self._join(growth, cost, partners[growth.color])
                yield is_core or may_join
