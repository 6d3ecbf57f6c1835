"""Sets of patches as the bits of an integer, and how many moves must follow once one is joined."""

from collections.abc import Iterator

from solvers.core.budget import Budget
from solvers.flood.board import Board

_MOST_REMEMBERED = 10_000


def members(patches: int) -> Iterator[int]:
    while patches:
        patch = patches.bit_length() - 1
        yield patch
        patches ^= 1 << patch


class Reach:
    """A set's *halo* is one integer: the set, then all within one border of it, two, and so on.

    So the halo of a union is the union of the halos.
    """

    def __init__(self, regions: Board, depth: int, budget: Budget) -> None:
        """`regions` has a vertex for each patch."""
        self.size = size = len(regions.colors)
        self.everything = (1 << size) - 1
        self.classes = dict.fromkeys(sorted(set(regions.colors)), 0)
        for patch, color in enumerate(regions.colors):
            self.classes[color] |= 1 << patch
        # By distance, and then by patch.
        self._balls = [[1 << patch for patch in range(size)]]
        self.halos = self._balls[0].copy()
        for far in range(1, depth + 2):
            inner, balls = self._balls[-1], self._balls[-1].copy()
            for patch, near in enumerate(budget.paced(regions.neighbours, 64)):
                for other in near:
                    balls[patch] |= inner[other]
                self.halos[patch] |= balls[patch] << far * size
            self._balls.append(balls)
        self._centres: list[dict[int, int]] = [{} for _ in self._balls]

    def may_finish(self, patches: int, color: int, halo: int, moves: int) -> bool:
        """False if more moves than these must follow, once the patches are one of this colour.

        A move ends at most one colour, and takes at most one from the radius.
        """
        if not self._has_centre(patches, halo, moves):
            return False
        left = (it for it, own in self.classes.items() if own & ~patches and it != color)
        return moves >= len(self.classes) - 1 or moves >= len(list(left))

    def _has_centre(self, patches: int, halo: int, moves: int) -> bool:
        size, everything = self.size, self.everything
        if halo >> moves * size & everything == everything:
            return True
        # A centre that is `away` from the set gets to whatever is over `moves - away` from it only
        # by going round it. Such patches rule out centres, and a few usually rule out all.
        centres, tried, known = everything ^ patches, everything, self._centres[moves]
        for away in range(1, moves + 1):
            near = halo >> (moves - away) * size & everything
            # Sets that differ only at one side have the same far patches at the other.
            if (found := known.get(fresh := tried ^ near)) is None:
                found = self._within(fresh, moves)
            centres, tried = centres & found, near
            if not centres:
                return False
            if centres & halo >> away * size:
                return True
        return False

    def _within(self, patches: int, moves: int) -> int:
        """The patches that have all of these within so many borders."""
        balls, known, found = self._balls[moves], self._centres[moves], self.everything
        for patch in members(patches):
            if not (found := found & balls[patch]):
                break
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        known[patches] = found
        return found
