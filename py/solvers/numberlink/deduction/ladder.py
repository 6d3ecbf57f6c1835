"""The easiest step each time, until the board is solved or seen to be impossible."""

from collections.abc import Collection, Iterator, Sequence

from solvers.core.budget import Budget
from solvers.numberlink import rules
from solvers.numberlink.deduction.lookahead import Lookahead, Refutation
from solvers.numberlink.deduction.overview import survey
from solvers.numberlink.deduction.sketch import LOOSE, Clash, Sketch
from solvers.numberlink.deduction.steps import TECHNIQUES, Deduction
from solvers.numberlink.graph import Paths
from solvers.numberlink.linkage import Edge, both_ways, edges_of
from solvers.numberlink.model import Board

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


class Ladder:
    """`solution` spares it guesses that cannot fail, and takes over where deduction gives out."""

    def __init__(
        self, sketch: Sketch, solution: Paths | None, budget: Budget, first: Collection[int] = ()
    ) -> None:
        """For a hint, which must come soon, `first` has the heads whose plain steps come first."""
        self.sketch, self._solution, self._budget, self._first = sketch, solution, budget, first
        joined = both_ways(solution) if solution else None
        self._lookahead = Lookahead(sketch, joined, budget, hurries=bool(first))
        # The ways that looking ahead has ruled out, in both directions.
        self._barred: set[Edge] = set()
        # The technique that applies at each node where one does.
        self._ready: dict[int, str] = {}
        self._bit, self._last = 1, 0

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
            for it in sorted(inside)
            for way in self._shunned(sketch, it)
            if way[1] not in inside
        ]

    def _technique(self, node: int) -> str:
        sketch = self.sketch
        ways, need = sketch.ways[node], sketch.need[node]
        if len(ways) > need:
            pairs = {sketch.pair_at(it) for it in ways} - {LOOSE}
            return "colors" if need == 2 and len(pairs) > 1 else "no-touching"
        lost = [other for _, other in self._shunned(sketch, node)]
        if not (lost and sketch.apart):
            return "only-way" if need == 1 else "two-ways"
        is_bend = len(lost) == 2 and set(sketch.links[lost[0]]) & set(sketch.links[lost[1]])
        is_square = not sketch.board.geometry.is_hex
        return "corner" if need == 2 and is_bend and is_square else "no-touching"

    def _refresh(self) -> Clash | None:
        sketch = self.sketch
        stirred, sketch.stirred = set(sketch.stirred), []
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
        return 0 if tip in self._first else self.sketch.strands[tip][3]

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

    def _plain(self, *, singly: bool) -> Deduction:
        """A pipe's head before all else, then the easiest technique, then the nearest cell."""
        sketch, cells = self.sketch, self.sketch.board.graph.cells
        row, col = cells[self._last]

        def order(node: int) -> tuple[int, int, int, int]:
            away = abs(cells[node][0] - row) + abs(cells[node][1] - col)
            rank = 0 if node in self._first else 2 if sketch.pair_at(node) == LOOSE else 1
            return rank, TECHNIQUES.index(self._ready[node]), away, node

        node = min(self._ready, key=order)
        step = Deduction(self._ready[node], sketch.copy(), [node])
        alike = sorted((at for at, it in self._ready.items() if it == step.technique), key=order)
        if sketch.need[node] == 1:
            tips = [it for it in alike if sketch.need[it] == 1 and order(it)[0] == order(node)[0]]
            step.nodes = []
            for tip in tips[: 1 if singly else _TOGETHER]:
                # An earlier run may have met this tip, or have given it a colour.
                if sketch.forced(tip) and sketch.pair_at(tip) == step.before.pair_at(tip):
                    step.nodes.append(tip)
                    self._run(step, tip)
            return step
        if step.technique == "two-ways" and not singly:
            bridges = sketch.board.geometry.bridges
            step.nodes = [it for it in alike if (cells[it] in bridges) == (cells[node] in bridges)]
        for node in step.nodes:
            self._force(step, node)
            if step.technique == "corner":  # the next bend along the diagonal
                inside = {it for way in sketch.links[node] for it in sketch.near[way]}
                step.nodes += (it for it in sorted(inside) if self._is_corner(it, node))
        return step

    def _is_corner(self, node: int, bend: int) -> bool:
        sketch = self.sketch
        is_inside = sketch.need[node] == 2 and set(sketch.links[bend]) <= set(sketch.near[node])
        return is_inside and bool(sketch.forced(node)) and self._technique(node) == "corner"

    def _run(self, step: Deduction, tip: int) -> None:
        """Follow one tip for as long as it has no choice. A loose one stops on gaining a colour."""
        sketch, pair = self.sketch, self.sketch.pair_at(tip)
        while sketch.need[tip] and sketch.pair_at(tip) == pair and (onward := sketch.forced(tip)):
            step.technique = max(step.technique, self._technique(tip), key=TECHNIQUES.index)
            next_tip = sketch.far[onward[0]]
            self._force(step, tip)
            tip = next_tip

    def _refuted(self, found: Refutation) -> Deduction:
        sketch, (a, b, joins) = self.sketch, found.guess
        technique = found.clash.kind if len(found.chain) <= _GLANCE else "what-if"
        step = Deduction(technique, sketch.copy(), [a], refutation=found)
        step.grounds = found.clash.grounds % self._bit | self._bit | self._history(a)
        if joins:
            sketch.bar(a, b, self._bit)
            self._barred |= {(a, b), (b, a)}
        else:
            step.technique = "bottleneck" if technique == "cut-off" else technique
            self._join(step, a, [b])
        lost = self._shunned_in(found.played_on(step.before), found.clash)
        step.shunned = [it for it in lost if {*it} != {a, b}]
        return step

    def _looked_up(self, solution: Paths, *, everything: bool) -> Deduction:
        """The rest of the solution, or of the path that lacks least."""
        sketch = self.sketch
        lacking = [
            [(a, b) for a, b in edges_of([solution[pair]]) if b not in sketch.links[a]]
            for pair in sorted(set(map(sketch.pair_at, self._first))) or sketch.heads
        ]
        joins = [it for edges in lacking for it in edges] if everything else min(lacking, key=len)
        step = Deduction("search", sketch.copy(), [], joins, grounds=self._bit)
        step.is_cut_short = everything
        for a, b in joins:
            sketch.join(a, b, self._bit)
        return step

    def steps(self, most_work: int = MOST_WORK, *, singly: bool = False) -> Iterator[Deduction]:
        """Without a solution they end at a clash, or where deduction gives out."""
        sketch, lookahead, has_barred = self.sketch, self._lookahead, False
        while True:
            self._budget.check()
            clash = self._refresh()
            if clash := clash or (None if self._solution else survey(sketch)):
                step = Deduction(clash.kind, sketch, list(clash.nodes), clash=clash)
                step.grounds = clash.grounds | self._bit
                step.shunned = self._shunned_in(sketch, clash)
                yield step
            if clash or not sketch.heads:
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
            self._bit, has_barred = self._bit << 1, bool(step.barred)
            self._last = (step.joins or step.barred)[-1][1]
