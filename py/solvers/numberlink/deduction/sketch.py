"""A board part-way solved, and what a single cell forces.

The joins made so far form *strands*, which grow at their two *tips*. An empty node is a strand
whose tips coincide. The two pipes of one pair count as one strand, whose tips are their *heads*.
A *way* is an edge that is neither joined nor ruled out.

Every fact has *grounds*: a bit for each earlier step that it rests on. They let an explanation
leave out whatever played no part.
"""

from collections.abc import Sequence
from copy import copy
from itertools import combinations
from typing import NamedTuple

from solvers.numberlink.linkage import Edge
from solvers.numberlink.model import Board

LOOSE = -1
# Its pair, or LOOSE; a bit for each of its nodes, and for each node beside one; and its grounds.
Strand = tuple[int, int, int, int]


class Clash(NamedTuple):
    """Why a sketch cannot be finished."""

    kind: str
    nodes: Sequence[int]
    grounds: int
    pairs: Sequence[int] = ()
    # The tips that are shut in, if that is the trouble.
    room: Sequence[int] = ()


class Sketch:
    """Its deductions hold for each solution that `fills` the board and keeps paths `apart`.

    Either may be false, and is then not asked of a solution.
    """

    def __init__(self, board: Board, *, fills: bool, apart: bool) -> None:
        self.board, self.fills, self.apart = board, fills, apart
        self.near = near = board.graph.neighbours
        self.ways = list(map(tuple, near))
        self.links: list[tuple[int, ...]] = [()] * len(near)
        # How many more joins each node takes, and the grounds of all that is settled there.
        self.need, self.grounds = [2] * len(near), [0] * len(near)
        # These two are kept up for tips only.
        self.far = list(range(len(near)))
        self.strands: list[Strand] = [
            (LOOSE, 1 << node, sum(1 << it for it in beside), 0) for node, beside in enumerate(near)
        ]
        # One head of each pair that is not yet joined.
        self.heads: dict[int, int] = {}
        # The nodes that may have become forced.
        self.stirred = list(self.far)
        for pair, (a, b) in enumerate(board.ends):
            self.need[a] = self.need[b] = 1
            self._tie(a, b, (pair, 1 << a | 1 << b, self.strands[a][2] | self.strands[b][2], 0))

    def copy(self) -> "Sketch":
        twin = copy(self)
        twin.ways, twin.links, twin.need = self.ways[:], self.links[:], self.need[:]
        twin.grounds, twin.far, twin.strands = self.grounds[:], self.far[:], self.strands[:]
        twin.heads, twin.stirred = self.heads.copy(), []
        return twin

    def pair_at(self, tip: int) -> int:
        return self.strands[tip][0]

    def bar(self, a: int, b: int, grounds: int) -> None:
        """Take away the way between two nodes."""
        ways = self.ways
        here, there = ways[a], ways[b]
        at, back = here.index(b), there.index(a)
        ways[a], ways[b] = here[:at] + here[at + 1 :], there[:back] + there[back + 1 :]
        self.grounds[a] |= grounds
        self.grounds[b] |= grounds
        self.stirred += (a, b)

    def join(self, a: int, b: int, grounds: int) -> None:
        """Join two nodes by their way, and take away the ways that this rules out."""
        self.bar(a, b, grounds)
        need, links = self.need, self.links
        for node, other in ((a, b), (b, a)):
            links[node] += (other,)
            need[node] -= 1
            if not need[node]:
                # Its other join is among the grounds both of the node and of its strand.
                filled = grounds | self.grounds[node] & self.strands[node][3]
                for unused in self.ways[node]:
                    self.bar(node, unused, filled)
        pair, body, halo, mine = self.strands[a]
        if self.far[a] == b:
            del self.heads[pair]
        else:
            its_pair, its_body, its_halo, its = self.strands[b]
            strand = (max(pair, its_pair), body | its_body, halo | its_halo, grounds | mine | its)
            self._tie(self.far[a], self.far[b], strand)

    def _tie(self, one: int, other: int, strand: Strand) -> None:
        """Record a strand by its tips, and bar their ways to a rival, to a loop or to a touch."""
        far, strands, ways = self.far, self.strands, self.ways
        far[one], far[other] = other, one
        strands[one] = strands[other] = strand
        pair, body, halo, grounds = strand
        if pair != LOOSE:
            self.heads[pair] = one
        for tip, back in ((one, other), (other, one)):
            for node in ways[tip]:
                its_pair, its_body, its_halo, its = strands[node]
                if node == back:
                    is_barred = pair == LOOSE
                elif LOOSE not in (pair, its_pair):
                    is_barred = True
                elif self.apart and (halo & its_body, its_halo & body) != (1 << node, 1 << tip):
                    # They meet elsewhere too, which is right only where that completes a pair.
                    its |= self.grounds[back]
                    is_barred = (
                        pair == its_pair
                        or far[node] not in ways[back]
                        or halo & its_body != 1 << node | 1 << far[node]
                        or its_halo & body != 1 << tip | 1 << back
                    )
                else:
                    continue
                if is_barred:
                    self.bar(tip, node, grounds | its)
            self.stirred += (tip, *ways[tip])

    def pipe(self, tip: int) -> list[int]:
        """The nodes from a tip along its joins."""
        nodes = [tip, *self.links[tip][:1]]
        while len(nodes) > 1 and (
            onward := [it for it in self.links[nodes[-1]] if it != nodes[-2]]
        ):
            nodes += onward
        return nodes

    def can_link(self, a: int, b: int) -> bool:
        """Whether a path could run from one tip to another through a node between them."""
        (pair, _, halo, _), (its_pair, its_body, _, _) = self.strands[a], self.strands[b]
        if self.far[a] == b:
            return pair != LOOSE
        if LOOSE not in (pair, its_pair):
            return False
        if self.apart and halo & its_body:
            return pair != its_pair and self.far[b] in self.ways[self.far[a]]
        return True

    def forced(self, node: int, widest: int = 6) -> tuple[int, ...] | None:
        """The neighbours that a node must join. None if it cannot get the joins that it needs.

        The routes through an empty node are compared only if it has at most `widest` ways.
        """
        need, ways = self.need[node], self.ways[node]
        if not need or (need == 2 and not self.fills):
            return ()
        if len(ways) < need:
            return None
        if need == 1 and self.apart:
            far = self.far[node]
            if far in self.near[node] and self.strands[node][0] != LOOSE:
                return (far,) if far in ways else None
        if len(ways) == need:
            return ways
        if need == 2 and len(ways) <= widest:
            needed: tuple[int, ...] | None = None
            for a, b in combinations(ways, 2):
                if self.can_link(a, b):
                    needed = (a, b) if needed is None else tuple({a, b}.intersection(needed))
                    if not needed:
                        break
            return needed
        return ()

    def grounds_at(self, node: int) -> int:
        """The grounds of what `forced` says."""
        grounds, ways = self.grounds[node], self.ways[node]
        if len(ways) > self.need[node]:  # it was not settled by counting
            for other in (node, *ways):
                grounds |= self.strands[other][3] | self.grounds[self.far[other]]
        return grounds

    def follow(self, chain: list[Edge], bit: int, most: int) -> Clash | None:
        """Make forced joins, nearest first, until none is left or the chain has `most`.

        Each goes on the chain, and is known in grounds by `bit` shifted by its place there.
        """
        stirred, need = self.stirred, self.need
        for node in stirred:
            if not need[node]:
                continue
            onward = self.forced(node, 3)
            if onward is None:
                return Clash("dead-end", (node,), self.grounds_at(node))
            if onward and len(chain) < most:
                grounds = self.grounds_at(node) | bit << len(chain)
                chain.append((node, onward[0]))
                self.join(node, onward[0], grounds)
        return None
