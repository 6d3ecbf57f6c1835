"""From paths that join the pairs to paths that also fill the board. This proves nothing.

Paths first bulge into the empty cells beside them, which leaves about one cell in fifty. Such a
*gap* is closed as in bipartite matching: along a walk to another gap, every other edge is taken up
and the rest let go. While the edges let go all belong to one pair, no end can change partners; at
worst a loop splits off, to be absorbed later. A gap with no other in its pair's reach is traded
for a cell on the border with the next pair.
"""

from collections.abc import Container, Iterator
from math import dist
from random import Random

from solvers.core.budget import Budget
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import Linkage, edges_of
from solvers.numberlink.model import Board

_NO_PAIR = -1
# Rounds in a row that close no gap, before the rest count as walled in.
_PATIENCE = 40


class Filling(Linkage):
    def __init__(self, board: Board, paths: Paths, chance: Random, budget: Budget) -> None:
        super().__init__(board.graph, board.ends, edges_of(paths))
        self._chance, self._budget, self._near = chance, budget, board.graph.neighbours
        owner = {node: pair for pair, nodes in enumerate(paths) for node in nodes}
        self._pair_of = [owner.get(node, _NO_PAIR) for node in range(len(self.links))]
        self.gaps = set(range(len(self.links))) - owner.keys()

    def _settle(self, nodes: list[int], pair: int) -> None:
        for node in nodes:
            self._pair_of[node] = pair if self.links[node] else _NO_PAIR
            (self.gaps.discard if self.links[node] else self.gaps.add)(node)

    def _bulge(self) -> None:
        """Take edges round two gaps beside them, or round one in a triangle."""
        near, links = self._near, self.links
        waiting = sorted(self.gaps, key=lambda _: self._chance.random())
        for node in waiting:  # the list grows, since a bulge makes room for more beside it
            if links[node]:
                continue
            mates = [node, *(it for it in near[node] if not links[it])]
            ways = [(a, m, b) for a in near[node] for b in links[a] for m in mates if b in near[m]]
            if ways:
                a, mate, b = self._chance.choice(ways)
                taken = [node] if mate == node else [node, mate]
                self.toggle([a, *taken, b, a])
                self._settle(taken, self._pair_of[a])
                waiting += (it for it in near[node] + near[mate] if not links[it])

    def _walk(self, gap: int, pair: int, goals: Container[int]) -> tuple[list[int], list[int]]:
        """The shortest walk to a goal, if any; and the nodes that a walk could leave short."""
        near, links, pair_of = self._near, self.links, self._pair_of
        before, reached = {gap: gap}, [gap]
        for node in reached:
            for other in near[node]:
                if other in before or other in links[node]:
                    continue
                if other in goals:
                    walk = [other, node]
                    while node != gap:
                        walk.append(node := before[node])
                    return walk, reached
                if pair_of[other] == pair:
                    before[other] = node
                    for freed in links[other]:
                        if freed not in before:
                            before[freed] = other
                            reached.append(freed)
        return [], reached

    def _takers(self, node: int) -> list[int]:
        """The pairs that could take a node in, having two of its neighbours."""
        pairs = [self._pair_of[it] for it in self._near[node]]
        return [pair for pair in pairs if pair != _NO_PAIR and pairs.count(pair) > 1]

    def _trade(self, gap: int, pair: int, reached: list[int]) -> int | None:
        """A node to free: mostly one that another pair could take, near an opposite gap."""
        cells, chance = self.graph.cells, self._chance
        inner = [node for node in reached if len(self.links[node]) == 2]
        exits = [node for node in inner if set(self._takers(node)) - {pair}]
        others = [cells[it] for it in self.gaps if (sum(cells[it]) - sum(cells[gap])) % 2]
        if not (exits and others) or chance.random() < 0.2:
            return chance.choice(inner) if inner else None
        aim = min(others, key=lambda cell: dist(cell, cells[gap]) * (1 + chance.random()))
        return min(exits, key=lambda it: dist(cells[it], aim) + 4 * chance.expovariate(1))

    def _close(self, gap: int, pair: int) -> None:
        """Try to give a gap its two edges, by filling another gap too or by freeing a node."""
        # Chance keeps a failure from repeating.
        mates = {it for it in self.gaps if pair in self._takers(it) and self._chance.random() < 0.8}
        first, reached = self._walk(gap, pair, mates)
        if first:
            other, goals = first[0], first[:1]
        elif (freed := self._trade(gap, pair, reached)) is not None:
            other, goals = freed, list(self.links[freed])
            first = [goals[0], other, goals[1]]
        else:
            return
        walks = [first]
        self.toggle(first)
        while goals and (walk := self._walk(gap, pair, goals)[0]):
            self.toggle(walk)
            walks.append(walk)
            goals.remove(walk[0])
        for walk in walks if goals else ():
            self.toggle(walk)  # back as it was
        self._settle([gap, other], pair)

    def pairs_beside_gaps(self) -> set[int]:
        return {self._pair_of[it] for gap in self.gaps for it in self._near[gap]} - {_NO_PAIR}

    def rounds(self) -> Iterator[Paths | None]:
        """None after each round, and at last the paths if they come to fill the board."""
        idle = 0
        while self.gaps and idle < _PATIENCE:
            before = len(self.gaps)
            self._bulge()
            for gap in sorted(self.gaps):
                self._budget.check()
                if gap in self.gaps and (takers := self._takers(gap)):
                    self._close(gap, self._chance.choice(takers))
            idle = idle + 1 if len(self.gaps) == before else 0
            yield None
        self.absorb(self.loops(self.paths()), self._budget)
        self.gaps.update(*self.loops(self.paths()))
        yield None if self.gaps else self.paths()
