"""Settle whether the board clears, then close the gap between the best solution and the bound.

A local search shortens the solution, and shares the time with a MaxSAT proof that raises the bound.
The proof takes exponential time at worst.

>>> gains = list(search(Seating([1, 1, 2, 2], 2, "game"), None, Budget()))
>>> len(gains[0].cuts), gains[-1].bound
(2, 2)
"""

from collections.abc import Sequence
from contextlib import closing

from solvers.buttons.bounds import by_weight
from solvers.buttons.cover import shallow
from solvers.buttons.cover.exact import MAX_LISTED, Exact, chain_bytes
from solvers.buttons.cover.fewest import minimise
from solvers.buttons.model import Cut, Gain, Gains, Refutation, Seating
from solvers.buttons.shorten import shorten
from solvers.core.budget import Budget
from solvers.search.sat import Sat
from solvers.search.turns import Entrant, Turns, race

# Up to here the exact model finds a first solution at once.
_SMALL = 150
# Seconds. Most proofs on small boards end by then; on a large board the local search begins.
_PROOF_FIRST = 2.0
_SHORTEN_FIRST = 0.1
# At this gap, the proof gets n times as long as the local search's n-th turn without a gain.
_NARROW_GAP = 4


def _refutation(exact: Exact) -> Refutation:
    buttons = exact.culprits()
    who = f"these {len(buttons):,} buttons cannot all" if len(buttons) > 1 else "this button cannot"
    return Refutation("stuck", f"{who} go, whatever is cut first", buttons)


class _Gap:
    """The best solution and the bound, and the two searches that bring them together."""

    def __init__(self, seating: Seating, cuts: Sequence[Cut], budget: Budget) -> None:
        self._seating = seating
        self._budget = budget
        self._best = cuts
        self._bound = 0
        self._local = Entrant(self._shorten())

    def _shorten(self) -> Turns[Gain]:
        """The local search gives way as it ceases to gain, but slowly while a proof is far off."""
        turns_without_gain = 0
        while True:
            for cuts in shorten(self._seating, self._best, self._budget):
                gap = len(self._best) - self._bound
                self._local.share = (gap / _NARROW_GAP) ** 3 / (1 + turns_without_gain)
                turns_without_gain = 0 if len(cuts) < len(self._best) else turns_without_gain + 1
                yield Gain(cuts=cuts)
                if len(self._best) < len(cuts):  # the proof has found a better place to start
                    break

    def close(self, proof: Turns[Gain] | None) -> Gains:
        entrants = [self._local]
        is_small = len(self._seating.buttons) <= _SMALL
        if is_small:
            self._local.handicap = _PROOF_FIRST
        else:
            weighed = by_weight(self._seating, self._budget)
            self._bound = weighed.bound
            yield weighed
        if proof:
            entrants.append(Entrant(proof, handicap=0 if is_small else _SHORTEN_FIRST))
        with closing(race(entrants, self._budget)) as turns:
            while self._bound < len(self._best):
                _, gain = next(turns)
                self._bound = max(self._bound, gain.bound)
                if gain.cuts is not None and len(gain.cuts) < len(self._best):
                    self._best = gain.cuts
                yield gain


def search(seating: Seating, cuts: list[Cut] | None, budget: Budget) -> Gains:
    """`cuts` is a solution, if one is known; each must list all its buttons."""
    long_lines = any(len(group.members) > MAX_LISTED for group in seating.groups())
    if cuts is None and (long_lines or len(seating.buttons) > _SMALL):
        cuts = shallow.clear(seating, budget)
    with Sat(budget) as sat:
        exact = None
        if cuts is None:
            exact = Exact(sat, seating)
            cuts = exact.clear()
            if cuts is None:
                yield _refutation(exact)
                return
        yield Gain(cuts=cuts)

        def proof() -> Turns[Gain]:
            yield from minimise(exact or Exact(sat, seating))

        # Where no proof would fit, the local search gets all the time: it needs little memory.
        fits = exact is not None or chain_bytes(seating) <= budget.memory
        yield from _Gap(seating, cuts, budget).close(proof() if fits else None)
