"""A duel as the searches see it: sets of cells as bits, and colours by their place in the palette.

Each region is a run of bits, so that counting bits counts cells. Every set holds whole regions.

>>> from solvers.flood.duel.model import from_document
>>> arena = Arena(from_document({"rules": "duel", "grid": [[1, 3, 3, 4, 2]]}))
>>> {arena.palette[call]: land.cells.bit_count() for call, land in arena.calls(arena.opening)}
{3: 3, 4: 1}
"""

from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from itertools import accumulate
from operator import itemgetter, or_
from typing import NamedTuple

from solvers.flood.duel.model import Duel
from solvers.search.bits import members, set_of
from solvers.search.walks import Neighbours

# Nearness is measured up to so many calls away.
_HORIZON = 16
# What the tables of lands and of gains may take, in bytes, before they are emptied.
_CACHE_BYTES = 40_000_000


class Land:
    """A territory, with what follows from it whatever the other player has.

    `balls` has a row of bits for each distance from 0: the cells that near. `rings` has the cells
    at exactly that distance. So one subtraction compares two players' distances to every cell.
    """

    __slots__ = ("balls", "border", "cells", "held", "lacked", "rings", "walled")

    def __init__(self, cells: int, balls: int, size: int) -> None:
        self.cells = cells
        self.balls = balls
        self.rings = balls & ~(balls << size)
        self.border = (self.rings >> size) & ((1 << size) - 1)
        # Filled on first use, by `Arena.walled` and by the book of proofs.
        self.walled: tuple[int, int] | None = None
        self.lacked: itemgetter[tuple[int, ...]] | None = None
        self.held: itemgetter[tuple[int, ...]] | None = None


class Position(NamedTuple):
    """As the player to move sees it."""

    mine: Land
    theirs: Land
    my_color: int
    their_color: int

    def key(self) -> tuple[int, int, int, int]:
        return self.mine.cells, self.theirs.cells, self.my_color, self.their_color


def _balls(masks: list[int], neighbours: Neighbours, size: int) -> list[int]:
    """`Land.balls` for each region on its own. `masks` has each region's cells."""
    balls = masks
    within = masks
    for distance in range(1, _HORIZON):
        within = [
            reduce(or_, map(within.__getitem__, near), own)
            for own, near in zip(within, neighbours, strict=True)
        ]
        balls = [ball | (row << distance * size) for ball, row in zip(balls, within, strict=True)]
    return balls


class Arena:
    def __init__(self, duel: Duel) -> None:
        regions = duel.board.regions
        size = len(duel.board.colors)
        self.palette = duel.palette
        self.size = size
        self.everything = (1 << size) - 1
        firsts = [0, *accumulate(regions.sizes)][:-1]
        self._firsts = set_of(firsts)
        runs = zip(firsts, regions.sizes, strict=True)
        masks = [((1 << cells) - 1) << first for first, cells in runs]
        self.by_color = [0] * len(duel.palette)
        for color, mask in zip(regions.colors, masks, strict=True):
            self.by_color[duel.palette.index(color)] |= mask

        balls = _balls(masks, regions.neighbours, size)
        # These are looked up by a region's first bit.
        self.region = dict(zip(firsts, masks, strict=True))
        balls_at = dict(zip(firsts, balls, strict=True))
        near = {first: (ball >> size) & self.everything for first, ball in balls_at.items()}
        bytes_each = 600 + 5 * size + 8 * len(masks)
        self._room = _CACHE_BYTES // bytes_each
        self._balls_of = lru_cache(self._room)(partial(self._join, balls_at))
        # The cells and their neighbours. It is quick for one colour, whose sets are few.
        self.around = lru_cache(self._room)(partial(self._join, near))
        self._lands: dict[int, Land] = {}

        starts = [regions.region_of[start] for start in duel.starts]
        mine, theirs = (Land(masks[start], balls[start], size) for start in starts)
        my_color, their_color = (duel.palette.index(regions.colors[start]) for start in starts)
        self.opening = Position(mine, theirs, my_color, their_color)

    def members(self, cells: int) -> Iterator[int]:
        """The first bit of each region."""
        return members(cells & self._firsts)

    def _join(self, by_region: dict[int, int], cells: int) -> int:
        return reduce(or_, map(by_region.__getitem__, self.members(cells)), 0)

    def _around_any(self, cells: int) -> int:
        return reduce(or_, map(self.around, map(cells.__and__, self.by_color)))

    def calls(self, position: Position) -> Iterator[tuple[int, Land]]:
        """Each legal call, with the caller's territory after it."""
        mine, theirs, my_color, their_color = position
        border = mine.border & ~theirs.cells
        lands = self._lands
        for color, painted in enumerate(self.by_color):
            if color in (my_color, their_color):
                continue
            gained = border & painted
            cells = mine.cells | gained
            land = lands.get(cells)
            if land is None:
                if len(lands) > self._room:
                    lands.clear()
                land = Land(cells, mine.balls | self._balls_of(gained), self.size)
                lands[cells] = land
            yield color, land

    def after(self, position: Position, color: int) -> Position:
        land = dict(self.calls(position))[color]
        return Position(position.theirs, land, position.their_color, color)

    def reach(self, start: int, barred: int = 0) -> int:
        """These cells, and all that can be reached from them."""
        found = front = start
        while front:
            front = self._around_any(front) & ~(found | barred)
            found |= front
        return found

    def walled(self, land: Land, other: Land) -> tuple[int, int]:
        """The cells that the other player can never have, and those of the land that bar the way.

        The other's territory is connected, so the answer is the same whichever it is.
        """
        if land.walled is None:
            reached = self.reach(other.cells, land.cells)
            safe = self.everything & ~reached
            wall = self._around_any(reached) & land.cells
            land.walled = safe, wall
        return land.walled

    def is_full(self, position: Position) -> bool:
        mine, theirs, _, _ = position
        return not (mine.border | theirs.border) & ~(mine.cells | theirs.cells)

    def lead(self, mine: Land, theirs: Land) -> int:
        """A guess at who is ahead. Cells count for whoever is nearer, and more if far nearer."""
        return self._claim(mine, theirs) - self._claim(theirs, mine)

    def _claim(self, land: Land, other: Land) -> int:
        nearer = land.rings & ~other.balls
        far_nearer = nearer & ~(other.balls >> self.size)
        in_hand = land.cells | (land.border & ~other.cells)
        return 2 * nearer.bit_count() + far_nearer.bit_count() + in_hand.bit_count()
