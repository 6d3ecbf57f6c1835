"""The fewest cuts, by core-guided MaxSAT (the OLL algorithm).

Assume that no line has a cut. Each *core*, a set of assumptions that cannot all hold, proves one
more cut; it gives way to the assumption that only one of them fails. A solution that meets all
the assumptions is as short as the bound.

It costs a call of the solver for each cut of the answer, and more to thin the cores. OLL is from
Morgado, Dodaro and Marques-Silva, "Core-guided MaxSAT with soft cardinality constraints" (2014).

>>> from solvers.buttons.model import Seating
>>> from solvers.core.budget import Budget
>>> with Sat(Budget()) as sat:
...     *_, last = minimise(Exact(sat, Seating(bytes([1, 1, 1, 1]), cols=4, rules="game")))
>>> last.bound, last.cuts
(1, [(0, 1, 2, 3)])
"""

from collections.abc import Iterator, Sequence

from solvers.buttons.cover.exact import Exact
from solvers.buttons.model import Gain
from solvers.search.sat import Sat

_CONFLICTS_A_TURN = 4000
_CONFLICTS_TO_THIN = 30


class Counter:
    """Counts true literals in unary: a totalizer that grows only as far as it is asked."""

    def __init__(self, sat: Sat, literals: Sequence[int]) -> None:
        self._sat = sat
        self.size = len(literals)
        self._outputs = list(literals) if self.size == 1 else []
        if self.size > 1:
            middle = self.size // 2
            self._halves = Counter(sat, literals[:middle]), Counter(sat, literals[middle:])

    def at_least(self, number: int) -> int:
        """A literal that must hold if so many of the inputs do, for a number from 1 to `size`."""
        while len(self._outputs) < number:
            self._add_output()
        return self._outputs[number - 1]

    def _add_output(self) -> None:
        """The next total is reached by any way of sharing it between the halves."""
        output = self._sat.variables()
        self._outputs.append(output)
        total = len(self._outputs)
        left, right = self._halves
        for share in range(max(total - right.size, 0), min(total, left.size) + 1):
            parts = (left, share), (right, total - share)
            clause = [-half.at_least(part) for half, part in parts if part]
            self._sat.add([(*clause, output)])


def _thinned(sat: Sat, core: list[int]) -> list[int]:
    """Small cores make small counters, and far easier proofs later."""
    needed: list[int] = []
    while core:
        literal = core.pop()
        if (needed or core) and sat.solve(needed + core, _CONFLICTS_TO_THIN) is False:
            kept = set(sat.core())
            core = [other for other in core if other in kept]
        else:
            needed.append(literal)
    return needed


def minimise(exact: Exact) -> Iterator[Gain]:
    """For a board that clears. It reports after every short turn, to let others have one."""
    sat = exact.sat
    sat.add((must,) for must in exact.must_go)
    # Each assumption says that a counter stays under a number.
    assumed: dict[int, tuple[Counter, int]] = {}
    waiting = [(Counter(sat, starts), 1) for starts in exact.starts]
    bound = 0
    while True:
        for counter, number in waiting:
            if number <= counter.size:
                assumed[-counter.at_least(number)] = counter, number
        waiting = []
        # Disjoint cores are cheap, so all are found before any is replaced.
        while True:
            verdict = sat.solve(list(assumed), _CONFLICTS_A_TURN)
            if verdict:
                break
            if verdict is False:  # None is a turn that ended undecided
                core = _thinned(sat, sat.core())
                bound += 1
                waiting += [(counter, number + 1) for counter, number in map(assumed.pop, core)]
                waiting.append((Counter(sat, [-literal for literal in core]), 2))
            yield Gain(bound)
        cuts = exact.solution()
        yield Gain(bound, cuts)
        if cuts is not None and len(cuts) == bound:
            return
