"""From paths that join the pairs to paths that also fill the board. This proves nothing.

Paths first bulge into the empty cells beside them, which leaves about one cell in fifty. Such a
*gap* is closed as in bipartite matching: along a walk to another gap, every other edge is taken up
and the rest let go. While the edges let go all belong to one pair, no end can change partners; at
worst a loop splits off, to be absorbed later. A gap with no other in its pair's reach is traded
for a cell on the border with the next pair. A round takes O(gaps × nodes) steps.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 2, "cols": 2, "pairs": [[[0, 0], [0, 1]]]})
>>> list(Filling(board, [[0, 1]], Random(0), Budget()).rounds())
[None, [[0, 2, 3, 1]]]
"""

from collections.abc import Container, Iterator
from math import dist
from random import Random

from solvers.core.budget import Budget
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.linkage import THROUGH, Linkage, edges_of

_NO_PAIR = -1
# Rounds in a row that close no gap, before the rest count as walled in.
_PATIENCE = 40
# Chance keeps a failure from repeating: how often another gap is considered as a mate,
_MATE_CHANCE = 0.8
# how often a trade frees any node at all,
_AIMLESS_CHANCE = 0.2
# and by how many cells, on average, the other trades misjudge a distance.
_BLUR = 4


def _way_back(node: int, before: dict[int, int]) -> list[int]:
    """To the node that comes before itself."""
    way = [node]
    while before[node] != node:
        node = before[node]
        way.append(node)
    return way


class Filling(Linkage):
    def __init__(self, board: Board, paths: Paths, chance: Random, budget: Budget) -> None:
        super().__init__(board.graph, board.ends, edges_of(paths))
        self._chance = chance
        self._budget = budget
        self._near = board.graph.neighbours
        owner = {node: pair for pair, nodes in enumerate(paths) for node in nodes}
        self._pair_of = [owner.get(node, _NO_PAIR) for node in range(len(self.links))]
        self.gaps = set(range(len(self.links))) - owner.keys()

    def _settle(self, nodes: list[int], pair: int) -> None:
        """Note that each of these nodes is now the pair's, or a gap."""
        for node in nodes:
            if self.links[node]:
                self._pair_of[node] = pair
                self.gaps.discard(node)
            else:
                self._pair_of[node] = _NO_PAIR
                self.gaps.add(node)

    def _bulge(self) -> None:
        """Take edges round two gaps beside them, or round one in a triangle."""
        near = self._near
        links = self.links
        waiting = sorted(self.gaps, key=lambda _: self._chance.random())
        for gap in waiting:  # the list grows, since a bulge makes room for more beside it
            if links[gap]:
                continue
            mates = [gap, *(node for node in near[gap] if not links[node])]
            # The edge from a to b can go by way of the gap and its mate.
            detours = [
                (a, mate, b)
                for a in near[gap]
                for b in links[a]
                for mate in mates
                if b in near[mate]
            ]
            if detours:
                a, mate, b = self._chance.choice(detours)
                taken = [gap] if mate == gap else [gap, mate]
                self.toggle([a, *taken, b, a])
                self._settle(taken, self._pair_of[a])
                waiting += (node for node in near[gap] + near[mate] if not links[node])

    def _walk(self, gap: int, pair: int, goals: Container[int]) -> tuple[list[int], list[int]]:
        """The shortest walk from a goal, if any; and the nodes that a walk could leave short."""
        near = self._near
        links = self.links
        pair_of = self._pair_of
        before = {gap: gap}
        reached = [gap]
        for node in reached:
            for other in near[node]:
                if other in before or other in links[node]:
                    continue
                if other in goals:
                    return [other, *_way_back(node, before)], reached
                if pair_of[other] == pair:
                    before[other] = node
                    for freed in links[other]:
                        if freed not in before:
                            before[freed] = other
                            reached.append(freed)
        return [], reached

    def _takers(self, node: int) -> list[int]:
        """The pairs that could take a node in, having two of its neighbours."""
        pairs = [self._pair_of[other] for other in self._near[node]]
        return [pair for pair in pairs if pair != _NO_PAIR and pairs.count(pair) > 1]

    def _node_to_free(self, gap: int, pair: int, reached: list[int]) -> int | None:
        """Mostly one that another pair could take, near a gap of the other checkerboard shade."""
        cells = self.graph.cells
        chance = self._chance
        inner = [node for node in reached if len(self.links[node]) == THROUGH]
        exits = [node for node in inner if set(self._takers(node)) - {pair}]
        shade = sum(cells[gap]) % 2
        opposites = [cells[other] for other in self.gaps if sum(cells[other]) % 2 != shade]
        if not exits or not opposites or chance.random() < _AIMLESS_CHANCE:
            return chance.choice(inner) if inner else None
        aim = min(opposites, key=lambda cell: dist(cell, cells[gap]) * (1 + chance.random()))
        return min(exits, key=lambda node: dist(cells[node], aim) + _BLUR * chance.expovariate(1))

    def _close(self, gap: int, pair: int) -> None:
        """Try to give a gap its two edges, by filling another gap too or by freeing a node."""
        mates = {
            other
            for other in self.gaps
            if pair in self._takers(other) and self._chance.random() < _MATE_CHANCE
        }
        walk, reached = self._walk(gap, pair, mates)
        if walk:
            mate = walk[0]
            self._relink(gap, pair, walk, [mate])
            self._settle([gap, mate], pair)
            return
        freed = self._node_to_free(gap, pair, reached)
        if freed is not None:
            a, b = self.links[freed]
            self._relink(gap, pair, [a, freed, b], [a, b])
            self._settle([gap, freed], pair)

    def _relink(self, gap: int, pair: int, first_walk: list[int], short: list[int]) -> None:
        """Toggle a walk, then one from the gap to each node `short` of a link; or undo it all."""
        walks = [first_walk]
        self.toggle(first_walk)
        while short:
            walk, _ = self._walk(gap, pair, short)
            if not walk:
                for done in walks:
                    self.toggle(done)  # back as it was
                return
            self.toggle(walk)
            walks.append(walk)
            short.remove(walk[0])

    def pairs_beside_gaps(self) -> set[int]:
        return {self._pair_of[node] for gap in self.gaps for node in self._near[gap]} - {_NO_PAIR}

    def rounds(self) -> Iterator[Paths | None]:
        """None after each round, and at last the paths if they come to fill the board."""
        idle_rounds = 0
        while self.gaps and idle_rounds < _PATIENCE:
            gap_count = len(self.gaps)
            self._bulge()
            for gap in sorted(self.gaps):
                self._budget.check()
                takers = self._takers(gap) if gap in self.gaps else []
                if takers:
                    self._close(gap, self._chance.choice(takers))
            idle_rounds = idle_rounds + 1 if len(self.gaps) == gap_count else 0
            yield None
        self.absorb(self.loops(self.paths()), self._budget)
        self.gaps.update(*self.loops(self.paths()))
        yield None if self.gaps else self.paths()
