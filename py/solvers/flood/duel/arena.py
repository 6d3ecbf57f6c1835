"""A duel as the searches see it: sets of cells as bits, and colours by their place in the palette.

Each region is a run of bits, so that counting bits counts cells. Every set holds whole regions.
"""

from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from itertools import accumulate
from operator import itemgetter, or_
from typing import NamedTuple

from solvers.flood.duel.model import Duel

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
        self.cells, self.balls, self.rings = cells, balls, balls & ~(balls << size)
        self.border = self.rings >> size & (1 << size) - 1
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


class Arena:
    def __init__(self, duel: Duel) -> None:
        regions, self.palette = duel.board.regions, duel.palette
        self.size = size = len(duel.board.colors)
        self.everything = (1 << size) - 1
        firsts = [0, *accumulate(regions.sizes)][:-1]
        self._firsts = sum(1 << first for first in firsts)
        masks = [(1 << cells) - 1 << at for at, cells in zip(firsts, regions.sizes, strict=True)]
        self.by_color = [0] * len(duel.palette)
        for color, mask in zip(regions.colors, masks, strict=True):
            self.by_color[duel.palette.index(color)] |= mask

        rows, balls = masks, masks
        for distance in range(1, _HORIZON):
            around = zip(rows, regions.neighbours, strict=True)
            rows = [reduce(or_, map(rows.__getitem__, near), own) for own, near in around]
            balls = [ball | row << distance * size for ball, row in zip(balls, rows, strict=True)]
        # These are looked up by a region's first bit.
        self.region = dict(zip(firsts, masks, strict=True))
        near = {at: it >> size & self.everything for at, it in zip(firsts, balls, strict=True)}
        self._room = _CACHE_BYTES // (600 + 5 * size + 8 * len(masks))
        self._balls_of = lru_cache(self._room)(
            partial(self._join, dict(zip(firsts, balls, strict=True)))
        )
        # The cells and their neighbours. It is quick for one colour, whose sets are few.
        self.around = lru_cache(self._room)(partial(self._join, near))
        self._lands: dict[int, Land] = {}

        starts = [regions.region_of[start] for start in duel.starts]
        first, second = (Land(masks[it], balls[it], size) for it in starts)
        colors = (duel.palette.index(regions.colors[it]) for it in starts)
        self.opening = Position(first, second, *colors)

    def members(self, cells: int) -> Iterator[int]:
        """The first bit of each region."""
        rest = cells & self._firsts
        while rest:
            yield (top := rest.bit_length() - 1)
            rest ^= 1 << top

    def _join(self, by_region: dict[int, int], cells: int) -> int:
        return reduce(or_, map(by_region.__getitem__, self.members(cells)), 0)

    def _around_any(self, cells: int) -> int:
        return reduce(or_, map(self.around, map(cells.__and__, self.by_color)))

    def calls(self, position: Position) -> Iterator[tuple[int, Land]]:
        """Each legal call, with the caller's territory after it."""
        mine, theirs, my_color, their_color = position
        border, lands = mine.border & ~theirs.cells, self._lands
        for color, painted in enumerate(self.by_color):
            if my_color != color != their_color:
                gained = border & painted
                if not (land := lands.get(cells := mine.cells | gained)):
                    if len(lands) > self._room:
                        lands.clear()
                    land = lands[cells] = Land(
                        cells, mine.balls | self._balls_of(gained), self.size
                    )
                yield color, land

    def after(self, position: Position, color: int) -> Position:
        return Position(position.theirs, dict(self.calls(position))[color], position[3], color)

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
            land.walled = self.everything & ~reached, self._around_any(reached) & land.cells
        return land.walled

    def is_full(self, position: Position) -> bool:
        mine, theirs = position[:2]
        return not (mine.border | theirs.border) & ~(mine.cells | theirs.cells)

    def lead(self, mine: Land, theirs: Land) -> int:
        """A guess at who is ahead. Cells count for whoever is nearer, and more if far nearer."""
        return self._claim(mine, theirs) - self._claim(theirs, mine)

    def _claim(self, land: Land, other: Land) -> int:
        nearer = land.rings & ~other.balls
        far_nearer = nearer & ~(other.balls >> self.size)
        in_hand = land.cells | land.border & ~other.cells
        return 2 * nearer.bit_count() + far_nearer.bit_count() + in_hand.bit_count()
