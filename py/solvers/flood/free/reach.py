"""How many moves must follow once a set of patches is joined. Sets are the bits of integers.

The tables take patches² × depth bits. On a path of five, one move cannot finish from the start, but
it can once the middle three have become one:

>>> reach = Reach(Board([1, 2, 1, 2, 1], [[1], [0, 2], [1, 3], [2, 4], [3]]), 2, Budget())
>>> reach.may_finish(0b00100, 1, reach.halos[2], moves=1)
False
>>> reach.may_finish(0b01110, 2, reach.halos[1] | reach.halos[2] | reach.halos[3], moves=1)
True
"""

from solvers.core.budget import Budget
from solvers.flood.board import Board
from solvers.search.bits import members, sets_by_label

_MOST_REMEMBERED = 10_000


class Reach:
    """A set's *halo* is one integer: the set, then all within one border of it, two, and so on.

    So the halo of a union is the union of the halos.
    """

    def __init__(self, regions: Board, depth: int, budget: Budget) -> None:
        """`regions` has a vertex for each patch."""
        size = len(regions.colors)
        self.size = size
        self.everything = (1 << size) - 1
        self.classes = sets_by_label(regions.colors)
        # By distance, and then by patch: all within that distance of it.
        self._balls = [[1 << patch for patch in range(size)]]
        self.halos = self._balls[0].copy()
        for distance in range(1, depth + 2):
            inner = self._balls[-1]
            balls = inner.copy()
            for patch, near in enumerate(budget.paced(regions.neighbours, 64)):
                for other in near:
                    balls[patch] |= inner[other]
                self.halos[patch] |= balls[patch] << (distance * size)
            self._balls.append(balls)
        # By moves, what `_within` has found.
        self._centres: list[dict[int, int]] = [{} for _ in self._balls]

    def may_finish(self, patches: int, color: int, halo: int, moves: int) -> bool:
        """False if more moves than these must follow, once the patches are one of this colour.

        A move ends at most one colour, and takes at most one from the radius.
        """
        if not self._has_centre(patches, halo, moves):
            return False
        if moves >= len(self.classes) - 1:
            return True
        left = [other for other, own in self.classes.items() if own & ~patches and other != color]
        return moves >= len(left)

    def _has_centre(self, patches: int, halo: int, moves: int) -> bool:
        """Whether some patch has all within so many borders, once these patches are one."""
        size = self.size
        everything = self.everything
        if (halo >> moves * size) & everything == everything:
            return True
        # A centre that is `away` from the set gets to whatever is over `moves - away` from it only
        # by going round it. Such patches rule out centres, and a few usually rule out all.
        centres = everything ^ patches
        untried = everything
        known = self._centres[moves]
        for away in range(1, moves + 1):
            near = (halo >> (moves - away) * size) & everything
            far = untried ^ near
            untried = near
            # Sets that differ only at one side have the same far patches at the other.
            allowed = known.get(far)
            if allowed is None:
                allowed = self._within(far, moves)
            centres &= allowed
            if not centres:
                return False
            if centres & (halo >> away * size):
                return True
        return False

    def _within(self, patches: int, moves: int) -> int:
        """The patches that have all of these within so many borders."""
        balls = self._balls[moves]
        found = self.everything
        for patch in members(patches):
            found &= balls[patch]
            if not found:
                break
        known = self._centres[moves]
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        known[patches] = found
        return found
