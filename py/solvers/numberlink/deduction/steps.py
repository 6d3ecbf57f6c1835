"""One step of a derivation, and which steps another rests on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solvers.numberlink.deduction.lookahead import Refutation
from solvers.numberlink.deduction.sketch import Clash, Sketch
from solvers.numberlink.solving.linkage import Edge

# Easiest first. The first five look at one cell, and the rest look ahead.
TECHNIQUES = (
    *("only-way", "two-ways", "corner", "no-touching", "colors"),
    *("dead-end", "cut-off", "dead-region", "crossing", "bottleneck", "what-if"),
    "search",
)


@dataclass
class Deduction:
    technique: str
    # The sketch before it, and the nodes at which it starts.
    before: Sketch
    nodes: list[int]
    joins: list[Edge] = field(default_factory=list)
    # The ways at those nodes that are not plainly blocked, but would make a loop or a touch.
    shunned: list[Edge] = field(default_factory=list)
    # The pairs that it completes.
    finished: list[int] = field(default_factory=list)
    refutation: Refutation | None = None
    # Whether it comes of the way that the step before it barred.
    is_sequel: bool = False
    # For a search step: whether looking ahead was ended for taking too long.
    is_cut_short: bool = False
    # Set if it shows that there is no solution.
    clash: Clash | None = None
    # A bit for each step that it rests on directly, and for itself.
    grounds: int = 0

    @property
    def barred(self) -> list[Edge]:
        """The way that it rules out, if it refutes a join."""
        if self.refutation and self.refutation.guess.joins:
            return [self.refutation.guess.way]
        return []


def needed(grounds: Sequence[int], goals: int) -> list[int]:
    """The places of the steps in `goals`, a bit each, and of all that those rest on.

    >>> needed([0b001, 0b010, 0b101], goals=0b100)
    [0, 2]
    """
    for at in reversed(range(len(grounds))):
        if goals & (1 << at):
            goals |= grounds[at]
    return [at for at in range(len(grounds)) if goals & (1 << at)]
