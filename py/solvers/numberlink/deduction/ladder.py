"""The easiest step each time, until the board is solved or seen to be impossible.

What one cell forces comes first, then a look ahead, and last a look at the solution. Looking
ahead is nearly all of the cost, and MOST_WORK limits it.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 1, "cols": 3, "pairs": [[[0, 0], [0, 2]]]})
>>> (step,) = Ladder(sketch_for(board, None), None, Budget()).steps()
>>> step.technique, step.joins
('only-way', [(0, 1), (1, 2)])
"""

from collections.abc import Collection, Iterator, Sequence

from solvers.core.budget import Budget
from solvers.numberlink import rules
from solvers.numberlink.deduction.lookahead import Lookahead, Refutation
from solvers.numberlink.deduction.overview import survey
from solvers.numberlink.deduction.sketch import GROUNDS, LOOSE, Clash, Sketch
from solvers.numberlink.deduction.steps import TECHNIQUES, Deduction
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.solving.linkage import Edge, both_ways, edges_of

# A look ahead is named after its clash if that comes within so many forced joins.
_GLANCE = 2
# So many pipes that have no choice may go on in one step.
_TOGETHER = 3
# Looking ahead ends after this much work, about 15 s; and soon after deduction has first given out.
MOST_WORK = 60_000_000
SOME_WORK = 3_000_000


def sketch_for(board: Board, solution: Paths | None) -> Sketch:
    """It assumes the rules and, as a player would, what else the solution is known to keep to."""
    if solution is None:
        return Sketch(board, fills=board.rules != "classic", apart=board.rules != "fill")
    fills = sum(map(len, solution)) == len(board.graph.cells)
    apart = not any(rules.touch(board, path) for path in solution)
    return Sketch(board, fills=fills, apart=apart)


def _flank_a_bend(sketch: Sketch, nodes: list[int]) -> bool:
    """Whether these are just two nodes, both joined to a third."""
    match nodes:
        case [one, other]:
            return not set(sketch.links[one]).isdisjoint(sketch.links[other])
    return False


class Ladder:
    """`solution` spares it guesses that cannot fail, and takes over where deduction gives out."""

    def __init__(
        self, sketch: Sketch, solution: Paths | None, budget: Budget, first: Collection[int] = ()
    ) -> None:
        """For a hint, which must come soon, `first` has the heads whose plain steps come first."""
        self.sketch = sketch
        self._solution = solution
        self._budget = budget
        self._first = first
        joined = both_ways(solution) if solution else None
        self._lookahead = Lookahead(sketch, joined, budget, hurries=bool(first))
        # The ways that looking ahead has ruled out, in both directions.
        self._barred: set[Edge] = set()
        # The technique that applies at each node where one does.
        self._ready: dict[int, str] = {}
        # The bit by which grounds know the next step, and the node at which the last one ended.
        self._bit = 1
        self._last = 0

    def _shunned(self, sketch: Sketch, node: int) -> list[Edge]:
        """The ways that a node has lost to a loop or a touch, which look open all the same."""
        is_loose = sketch.pair_at(node) == LOOSE
        return [
            (node, other)
            for other in sketch.near[node]
            if sketch.need[other]
            and other not in sketch.ways[node] + sketch.links[node]
            and (is_loose or sketch.pair_at(other) == LOOSE)
            and (node, other) not in self._barred
        ]

    def _shunned_in(self, sketch: Sketch, clash: Clash) -> list[Edge]:
        inside = set(clash.nodes if clash.kind == "dead-end" else clash.room)
        return [
            way
            for node in sorted(inside)
            for way in self._shunned(sketch, node)
            if way[1] not in inside
        ]

    def _technique(self, node: int) -> str:
        """The name of what forces this node."""
        sketch = self.sketch
        if sketch.has_choice(node):
            pairs = {sketch.pair_at(other) for other in sketch.ways[node]} - {LOOSE}
            return "colors" if sketch.is_empty(node) and len(pairs) > 1 else "no-touching"
        lost = [other for _, other in self._shunned(sketch, node)]
        if not (lost and sketch.apart):
            return "only-way" if sketch.need[node] == 1 else "two-ways"
        is_square = not sketch.board.geometry.is_hex
        is_corner = is_square and sketch.is_empty(node) and _flank_a_bend(sketch, lost)
        return "corner" if is_corner else "no-touching"

    def _refresh(self) -> Clash | None:
        """Bring `_ready` up to date, unless a node turns out to be a dead end."""
        sketch = self.sketch
        stirred = set(sketch.stirred)
        sketch.stirred = []
        self._lookahead.forget(stirred)
        for node in sorted(stirred | self._ready.keys()):
            onward = sketch.forced(node)
            if onward is None:
                return Clash("dead-end", (node,), sketch.grounds_at(node))
            if onward:
                self._ready[node] = self._technique(node)
            else:
                self._ready.pop(node, None)
        return None

    def _history(self, tip: int) -> int:
        """The grounds of the pipe that ends here, without which its colour could not be seen."""
        return 0 if tip in self._first else self.sketch.strands[tip][GROUNDS]

    def _join(self, step: Deduction, node: int, onward: Sequence[int]) -> None:
        sketch = self.sketch
        step.grounds |= self._bit | sketch.grounds_at(node) | self._history(node)
        for other in onward:
            if other in sketch.ways[node]:  # on an impossible board, the first may bar the second
                step.grounds |= self._history(other)
                step.joins.append((node, other))
                sketch.join(node, other, self._bit)

    def _force(self, step: Deduction, node: int) -> None:
        step.shunned += self._shunned(self.sketch, node)
        self._join(step, node, self.sketch.forced(node) or ())

    def _rank(self, node: int) -> int:
        """The heads that a hint asks about, then other heads, then the rest."""
        if node in self._first:
            return 0
        return 2 if self.sketch.pair_at(node) == LOOSE else 1

    def _priority(self, node: int) -> tuple[int, int, int, int]:
        """A pipe's head before all else, then the easiest technique, then the nearest cell."""
        cells = self.sketch.board.graph.cells
        row, col = cells[node]
        last_row, last_col = cells[self._last]
        away = abs(row - last_row) + abs(col - last_col)
        return self._rank(node), TECHNIQUES.index(self._ready[node]), away, node

    def _plain(self, *, singly: bool) -> Deduction:
        """The most obvious forced node and, unless `singly`, others like it."""
        sketch = self.sketch
        node = min(self._ready, key=self._priority)
        step = Deduction(self._ready[node], sketch.copy(), [])
        alike = [node]
        if not singly:
            alike = [other for other in self._ready if self._ready[other] == step.technique]
            alike.sort(key=self._priority)
        if sketch.need[node] == 1:
            tips = [tip for tip in alike if sketch.need[tip] == 1]
            self._run_tips(step, [tip for tip in tips if self._rank(tip) == self._rank(node)])
        elif step.technique == "two-ways":
            # A bridge has a sentence of its own.
            is_bridge = self._is_bridge(node)
            self._fill(step, [other for other in alike if self._is_bridge(other) == is_bridge])
        else:
            self._fill(step, [node])
        return step

    def _is_bridge(self, node: int) -> bool:
        board = self.sketch.board
        return board.graph.cells[node] in board.geometry.bridges

    def _run_tips(self, step: Deduction, tips: list[int]) -> None:
        for tip in tips[:_TOGETHER]:
            # An earlier run may have met this tip, or have given it a colour.
            if self.sketch.forced(tip) and self.sketch.pair_at(tip) == step.before.pair_at(tip):
                step.nodes.append(tip)
                self._run(step, tip)

    def _fill(self, step: Deduction, nodes: list[int]) -> None:
        """Make the forced joins of empty nodes. A corner leads to the next along the diagonal."""
        sketch = self.sketch
        step.nodes = nodes
        for node in step.nodes:
            self._force(step, node)
            if step.technique == "corner":
                around = {other for way in sketch.links[node] for other in sketch.near[way]}
                step.nodes += [other for other in sorted(around) if self._is_corner(other, node)]

    def _is_corner(self, node: int, bend: int) -> bool:
        sketch = self.sketch
        is_inside = sketch.is_empty(node) and set(sketch.links[bend]) <= set(sketch.near[node])
        return is_inside and bool(sketch.forced(node)) and self._technique(node) == "corner"

    def _run(self, step: Deduction, tip: int) -> None:
        """Follow one tip for as long as it has no choice. A loose one stops on gaining a colour."""
        sketch = self.sketch
        pair = sketch.pair_at(tip)
        while sketch.pair_at(tip) == pair:
            onward = sketch.forced(tip)
            if not onward:
                break
            step.technique = max(step.technique, self._technique(tip), key=TECHNIQUES.index)
            next_tip = sketch.far[onward[0]]
            self._force(step, tip)
            tip = next_tip

    def _refuted(self, found: Refutation) -> Deduction:
        """The opposite of a guess that led to a clash."""
        sketch = self.sketch
        a, b, joins = found.guess
        technique = found.clash.kind if len(found.chain) <= _GLANCE else "what-if"
        step = Deduction(technique, sketch.copy(), [a], refutation=found)
        # The higher bits stood for the guess and its chain.
        earlier_steps = found.clash.grounds & (self._bit - 1)
        step.grounds = earlier_steps | self._bit | self._history(a)
        if joins:
            sketch.bar(a, b, self._bit)
            self._barred |= {(a, b), (b, a)}
        else:
            step.technique = "bottleneck" if technique == "cut-off" else technique
            self._join(step, a, [b])
        lost = self._shunned_in(found.played_on(step.before), found.clash)
        step.shunned = [way for way in lost if set(way) != {a, b}]
        return step

    def _looked_up(self, solution: Paths, *, everything: bool) -> Deduction:
        """The rest of the solution, or of the path that lacks least."""
        sketch = self.sketch
        asked_about = sorted(set(map(sketch.pair_at, self._first)))
        lacking = [
            [(a, b) for a, b in edges_of([solution[pair]]) if b not in sketch.links[a]]
            for pair in asked_about or sketch.heads
        ]
        joins = [way for edges in lacking for way in edges] if everything else min(lacking, key=len)
        step = Deduction("search", sketch.copy(), [], joins, grounds=self._bit)
        step.is_cut_short = everything
        for a, b in joins:
            sketch.join(a, b, self._bit)
        return step

    def _ending(self, clash: Clash) -> Deduction:
        step = Deduction(clash.kind, self.sketch, list(clash.nodes), clash=clash)
        step.grounds = clash.grounds | self._bit
        step.shunned = self._shunned_in(self.sketch, clash)
        return step

    def steps(self, most_work: int = MOST_WORK, *, singly: bool = False) -> Iterator[Deduction]:
        """Without a solution they end at a clash, or where deduction gives out."""
        sketch = self.sketch
        lookahead = self._lookahead
        has_barred = False
        while True:
            self._budget.check()
            clash = self._refresh()
            if not clash and not self._solution:
                clash = survey(sketch)
            if clash:
                yield self._ending(clash)
                return
            if not sketch.heads:
                return
            if self._ready:
                step = self._plain(singly=singly)
                step.is_sequel = has_barred
            elif found := lookahead.find(self._bit, most_work):
                step = self._refuted(found)
            elif self._solution:
                step = self._looked_up(self._solution, everything=lookahead.work > most_work)
                most_work = min(most_work, lookahead.work + SOME_WORK)
            else:
                return
            step.finished = sorted(step.before.heads.keys() - sketch.heads.keys())
            yield step
            self._bit <<= 1
            has_barred = bool(step.barred)
            _, self._last = (step.joins or step.barred)[-1]
