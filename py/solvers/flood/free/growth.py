"""Every patch that so many moves can make, cheapest first. docs/free-flood.md has the proof.

A *growth* is a set of the board's patches that has become one, of some colour, for some cost.
Recolouring it costs one more, and takes in its neighbours of the new colour. It was then that
move's *core*. Growths of one colour that share a patch, and whose cores do not touch, can be played
side by side and run together. No shortest game needs anything else, nor a growth that lies within
one as cheap.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.flood.free.reach import Reach, members

# Longer integers would make each new entry slow, and shorter ones each question.
_SHELF = 4096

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
        moves, waiting = [], [self]
        while waiting:
            joined = [waiting.pop()]
            for it in joined:
                if len(it.parts) == 1:
                    moves.append((it.parts[0].seed(), it.color))
                    waiting += it.parts
                else:
                    joined += it.parts
        return moves[::-1]

    def seed(self) -> int:
        first = self
        while first.parts:
            first = first.parts[0]
        return first.patches.bit_length() - 1


class _Kept:
    """For each patch, an integer has a bit for each growth that holds it."""

    def __init__(self, size: int) -> None:
        self._size, self._count = size, 0
        # Beside those integers, one for each colour and number of cores.
        self._shelves: list[tuple[list[int], defaultdict[tuple[int, int], int]]] = []

    def admit(self, growth: Growth) -> tuple[bool, bool]:
        """Whether it is needed as a core, and whether to run together with others.

        A core's colour does not matter, so any growth that contains it will do instead. For the
        other use it takes one of its colour, with no more cores.
        """
        listed, is_core = list(members(growth.patches)), True
        # The ends of the list lie far apart, and few growths hold both.
        listed.insert(0, listed[-1])
        for holding, kinds in reversed(self._shelves):
            found = -1
            for patch in listed:
                found &= holding[patch]
                if not found:
                    break
            else:
                is_core = False
                if any(kinds[growth.color, it + 1] & found for it in range(growth.cores)):
                    return False, False
        if not self._count % _SHELF:
            self._shelves.append(([0] * self._size, defaultdict(int)))
        (holding, kinds), bit = self._shelves[-1], 1 << self._count % _SHELF
        self._count += 1
        kinds[growth.color, growth.cores] |= bit
        for patch in listed:
            holding[patch] |= bit
        return is_core, growth.cores > 0


class _Partners:
    """The growths of one colour that are cheap enough to be the lesser of two, indexed alike."""

    def __init__(self, size: int) -> None:
        self._listed: list[tuple[Growth, int]] = []
        self._gaining, self._cored = [0] * size, [0] * size
        self._within_cost: dict[int, int] = {}

    def add(self, growth: Growth, cost: int) -> None:
        bit = 1 << len(self._listed)
        self._listed.append((growth, cost))
        self._within_cost[cost] = 2 * bit - 1
        for patch in members(growth.patches):
            (self._cored if growth.core >> patch & 1 else self._gaining)[patch] |= bit

    def of(self, growth: Growth, most: int) -> Iterator[tuple[Growth, int]]:
        found = 0
        for patch in members(growth.patches ^ growth.core):
            found |= self._gaining[patch]
        found &= max((it for cost, it in self._within_cost.items() if cost <= most), default=0)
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
        self._reach, self._limit, self._budget, self._width = reach, limit, budget, width
        self.games: list[list[Move]] = []
        # By cost, then by patches and colour. None stands for one that cannot finish in time.
        self._waiting: list[dict[tuple[int, int], Growth | None]] = [{} for _ in range(limit + 1)]
        self._bytes = 0
        for color, own in reach.classes.items():
            for patch in members(own):
                self._offer(Growth(1 << patch, color, reach.halos[patch]), 0)

    def _offer(self, growth: Growth, cost: int) -> None:
        waiting, key = self._waiting[cost], growth[:2]
        if key not in waiting:
            is_hopeful = self._reach.may_finish(*growth[:3], self._limit - cost)
            waiting[key] = growth if is_hopeful else None
            self._bytes += 500 + growth.halo.bit_length() // 4 if is_hopeful else 200
        elif (rival := waiting[key]) and growth.cores < rival.cores:
            waiting[key] = growth

    def _recolor(self, growth: Growth, cost: int) -> None:
        reach, patches = self._reach, growth.patches
        fringe = growth.halo >> reach.size & reach.everything
        for color, own in reach.classes.items():
            if gained := own & (fringe ^ patches):
                halo = growth.halo
                for patch in members(gained):
                    halo |= reach.halos[patch]
                grown = Growth(patches | gained, color, halo, patches, fringe, 1, (growth,))
                self._offer(grown, cost + 1)

    def _join(self, one: Growth, cost: int, partners: _Partners) -> None:
        may_finish, left = self._reach.may_finish, self._limit - cost
        for other, more in partners.of(one, left):
            patches, halo = one.patches | other.patches, one.halo | other.halo
            # Most pairs end here, and the search spends most of its time on them.
            if may_finish(patches, one.color, halo, left - more):
                cores = one.core | other.core, one.fringe | other.fringe, one.cores + other.cores
                self._offer(Growth(patches, one.color, halo, *cores, (one, other)), cost + more)
        if 2 * cost <= self._limit:
            partners.add(one, cost)

    def run(self) -> Iterator[bool]:
        """For each growth, whether it was kept. Other searches have their turns in between."""
        reach = self._reach
        kept, partners = _Kept(reach.size), {it: _Partners(reach.size) for it in reach.classes}
        for cost, waiting in enumerate(self._waiting):
            level = list(filter(None, waiting.values()))
            waiting.clear()
            self.games = [it.game() for it in level if it.patches == reach.everything]
            if self.games or cost == self._limit:
                return
            if self._width:
                level = nlargest(self._width, level, key=lambda it: it.halo.bit_count())
            level.sort(key=lambda it: (-it.patches.bit_count(), it.cores))
            for growth in level:
                self._budget.check(self._bytes)
                is_core, may_join = kept.admit(growth)
                if is_core:
                    self._recolor(growth, cost)
                if may_join:
                    self._join(growth, cost, partners[growth.color])
                yield is_core or may_join
