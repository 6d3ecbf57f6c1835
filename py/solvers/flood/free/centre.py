"""The radius of a connected graph: the least distance within which some vertex has all others.

A move takes at most one from the radius of the graph of patches, so no game is shorter. With two
colours, recolouring a centre again and again is that short. The search takes a few walks as a rule,
and at worst two for each vertex. The middle of a path of five has all within two:

>>> *_, (centre, radius) = Centres([[1], [0, 2], [1, 3], [2, 4], [3]]).search()
>>> centre, radius
(2, 2)
"""

from collections.abc import Iterator, Sequence

from solvers.search.walks import Neighbours, distances_from, farthest_from


class Centres:
    """Walks from a few far vertices, which nearly always rule out all but the true centres."""

    def __init__(self, neighbours: Neighbours) -> None:
        self._neighbours = neighbours
        self.ends: list[int] = []
        # For each vertex, its distance from the farthest of those ends.
        self.far = [0] * len(neighbours)
        self._add(farthest_from(neighbours, 0))
        self._add(self.far.index(max(self.far)))

    def _add(self, end: int) -> None:
        self.ends.append(end)
        self.far = list(map(max, self.far, distances_from(self._neighbours, end)))

    def search(self, among: Sequence[int] = ()) -> Iterator[tuple[int, int]]:
        """Likely centres, each with a bound on how good any can be. The last meets its bound."""
        candidates = among or range(len(self.far))
        while True:
            centre = min(candidates, key=self.far.__getitem__)
            least = self.far[centre]
            yield centre, least
            distances = distances_from(self._neighbours, centre)
            if max(distances) == least:
                return
            self._add(distances.index(max(distances)))
