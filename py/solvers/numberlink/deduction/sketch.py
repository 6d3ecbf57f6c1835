"""A board part-way solved, and what a single cell forces.

The joins made so far form *strands*, which grow at their two *tips*. An empty node is a strand
whose tips coincide. The two pipes of one pair count as one strand, whose tips are their *heads*.
A *way* is an edge that is neither joined nor ruled out.

Every fact has *grounds*: a bit for each earlier step that it rests on. They let an explanation
leave out whatever played no part.

A join costs about as much as the ways at its strand's two tips, and a copy as much as the board.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 1, "cols": 3, "pairs": [[[0, 0], [0, 2]]]})
>>> sketch = Sketch(board, fills=True, apart=True)
>>> sketch.forced(0)
(1,)
>>> sketch.join(0, 1, grounds=0)
>>> sketch.pipe(1)
[1, 0]
"""

from collections.abc import Sequence
from copy import copy
from itertools import combinations
from typing import NamedTuple

from solvers.numberlink.model import Board
from solvers.numberlink.solving.linkage import Edge
from solvers.search.bits import set_of

LOOSE = -1
# What a node needs while it is empty: one join in, and one out. A tip needs 1.
BOTH_JOINS = 2
# A hexagon has so many ways.
_MOST_WAYS = 6
# In following a chain, routes are compared only through nodes with at most so many ways.
_WAYS_IN_A_CHAIN = 3

# Its pair, or LOOSE; its *body*, a bit for each of its nodes; its *halo*, a bit for each node
# beside one of those; and its grounds. A plain tuple, as the hot loops make and unpack many.
Strand = tuple[int, int, int, int]
PAIR, BODY, HALO, GROUNDS = range(4)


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
        self.board = board
        self.fills = fills
        self.apart = apart
        self.near = board.graph.neighbours
        nodes = range(len(self.near))
        self.ways = list(map(tuple, self.near))
        self.links: list[tuple[int, ...]] = [()] * len(nodes)
        # How many more joins each node takes, and the grounds of all that is settled there.
        self.need = [BOTH_JOINS] * len(nodes)
        self.grounds = [0] * len(nodes)
        # For tips only: the other tip, and the strand.
        self.far = list(nodes)
        self.strands: list[Strand] = [
            (LOOSE, 1 << node, set_of(self.near[node]), 0) for node in nodes
        ]
        # One head of each pair that is not yet joined.
        self.heads: dict[int, int] = {}
        # The nodes that may have become forced.
        self.stirred = list(nodes)
        for pair, (a, b) in enumerate(board.ends):
            self.need[a] = self.need[b] = 1
            body = (1 << a) | (1 << b)
            halo = self.strands[a][HALO] | self.strands[b][HALO]
            self._tie(a, b, (pair, body, halo, 0))

    def copy(self) -> "Sketch":
        twin = copy(self)
        twin.ways = self.ways[:]
        twin.links = self.links[:]
        twin.need = self.need[:]
        twin.grounds = self.grounds[:]
        twin.far = self.far[:]
        twin.strands = self.strands[:]
        twin.heads = self.heads.copy()
        twin.stirred = []
        return twin

    def pair_at(self, tip: int) -> int:
        return self.strands[tip][PAIR]

    def is_empty(self, node: int) -> bool:
        return self.need[node] == BOTH_JOINS

    def has_choice(self, node: int) -> bool:
        """Whether it has more ways than it needs, so that counting does not settle it."""
        return len(self.ways[node]) > self.need[node]

    def bar(self, a: int, b: int, grounds: int) -> None:
        """Take away the way between two nodes."""
        ways = self.ways
        from_a = ways[a]
        at = from_a.index(b)
        ways[a] = from_a[:at] + from_a[at + 1 :]
        from_b = ways[b]
        at = from_b.index(a)
        ways[b] = from_b[:at] + from_b[at + 1 :]
        self.grounds[a] |= grounds
        self.grounds[b] |= grounds
        self.stirred += (a, b)

    def join(self, a: int, b: int, grounds: int) -> None:
        """Join two nodes by their way, and take away the ways that this rules out."""
        self.bar(a, b, grounds)
        need = self.need
        for node, other in ((a, b), (b, a)):
            self.links[node] += (other,)
            need[node] -= 1
            if not need[node]:
                # Its other join is among the grounds both of the node and of its strand.
                filled = grounds | (self.grounds[node] & self.strands[node][GROUNDS])
                for unused in self.ways[node]:
                    self.bar(node, unused, filled)
        pair, body, halo, own_grounds = self.strands[a]
        if self.far[a] == b:
            del self.heads[pair]
            return
        its_pair, its_body, its_halo, its_grounds = self.strands[b]
        pair = max(pair, its_pair)  # LOOSE is below every pair
        strand = (pair, body | its_body, halo | its_halo, grounds | own_grounds | its_grounds)
        self._tie(self.far[a], self.far[b], strand)

    def _tie(self, one: int, other: int, strand: Strand) -> None:
        """Record a strand by its tips, and bar their ways to a rival, to a loop or to a touch."""
        strands = self.strands
        ways = self.ways
        self.far[one] = other
        self.far[other] = one
        strands[one] = strands[other] = strand
        pair, body, halo, grounds = strand
        if pair != LOOSE:
            self.heads[pair] = one
        for tip, back in ((one, other), (other, one)):
            for node in ways[tip]:
                its_pair, its_body, its_halo, its_grounds = strands[node]
                if node == back:
                    if pair == LOOSE:  # a loop
                        self.bar(tip, node, grounds | its_grounds)
                elif LOOSE not in (pair, its_pair):  # a rival
                    self.bar(tip, node, grounds | its_grounds)
                elif self.apart:
                    meets_elsewhere = halo & its_body != 1 << node or its_halo & body != 1 << tip
                    if meets_elsewhere and not self._would_complete(tip, node):  # a touch
                        self.bar(tip, node, grounds | its_grounds | self.grounds[back])
            self.stirred += (tip, *ways[tip])

    def _would_complete(self, tip: int, node: int) -> bool:
        """Whether two strands meet only tip to tip, twice over, and so could complete a pair."""
        pair, body, halo, _ = self.strands[tip]
        its_pair, its_body, its_halo, _ = self.strands[node]
        back = self.far[tip]
        its_back = self.far[node]
        return (
            pair != its_pair
            and its_back in self.ways[back]
            and halo & its_body == (1 << node) | (1 << its_back)
            and its_halo & body == (1 << tip) | (1 << back)
        )

    def pipe(self, tip: int) -> list[int]:
        """The nodes from a tip along its joins."""
        nodes = [tip]
        onward = self.links[tip][:1]
        while onward:
            before = nodes[-1]
            nodes += onward
            onward = tuple(node for node in self.links[nodes[-1]] if node != before)
        return nodes

    def can_link(self, a: int, b: int) -> bool:
        """Whether a path could run from one tip to another through a node between them."""
        pair, _, halo, _ = self.strands[a]
        its_pair, its_body, _, _ = self.strands[b]
        if self.far[a] == b:
            return pair != LOOSE
        if LOOSE not in (pair, its_pair):
            return False
        if self.apart and halo & its_body:
            return pair != its_pair and self.far[b] in self.ways[self.far[a]]
        return True

    def forced(self, node: int, widest: int = _MOST_WAYS) -> tuple[int, ...] | None:
        """The neighbours that a node must join. None if it cannot get the joins that it needs.

        The routes through an empty node are compared only if it has at most `widest` ways.
        """
        need = self.need[node]
        ways = self.ways[node]
        if not need or (need == BOTH_JOINS and not self.fills):
            return ()
        if len(ways) < need:
            return None
        if need == 1 and self.apart:
            # Heads of one pair that lie side by side must join, or the path would touch itself.
            far = self.far[node]
            if far in self.near[node] and self.strands[node][PAIR] != LOOSE:
                return (far,) if far in ways else None
        if len(ways) == need:
            return ways
        if need == BOTH_JOINS and len(ways) <= widest:
            return self._on_every_route(ways)
        return ()

    def _on_every_route(self, ways: tuple[int, ...]) -> tuple[int, ...] | None:
        """Those of an empty node's ways that all routes through it use. None if it has no route."""
        needed: tuple[int, ...] | None = None
        for a, b in combinations(ways, 2):
            if self.can_link(a, b):
                needed = (a, b) if needed is None else tuple({a, b}.intersection(needed))
                if not needed:
                    break
        return needed

    def grounds_at(self, node: int) -> int:
        """The grounds of what `forced` says."""
        grounds = self.grounds[node]
        ways = self.ways[node]
        if len(ways) > self.need[node]:  # it was not settled by counting
            for other in (node, *ways):
                grounds |= self.strands[other][GROUNDS] | self.grounds[self.far[other]]
        return grounds

    def follow(self, chain: list[Edge], bit: int, most: int) -> Clash | None:
        """Make forced joins, nearest first, until none is left or the chain has `most`.

        Each goes on the chain, and is known in grounds by `bit` shifted by its place there.
        """
        need = self.need
        for node in self.stirred:  # which grows with each join
            if not need[node]:
                continue
            onward = self.forced(node, _WAYS_IN_A_CHAIN)
            if onward is None:
                return Clash("dead-end", (node,), self.grounds_at(node))
            if onward and len(chain) < most:
                grounds = self.grounds_at(node) | (bit << len(chain))
                chain.append((node, onward[0]))
                self.join(node, onward[0], grounds)
        return None
