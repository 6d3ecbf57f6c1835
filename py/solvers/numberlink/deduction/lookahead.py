"""What if? Suppose one thing, make the joins that it forces, and look for a clash."""

from collections.abc import Container
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.numberlink.deduction.overview import survey
from solvers.numberlink.deduction.sketch import LOOSE, Clash, Sketch
from solvers.numberlink.linkage import Edge

# A way, and whether it is supposed to be joined or to be barred.
Guess = tuple[int, int, bool]

# A chain of this cost is taken without looking for a cheaper one.
_CHEAP = 2


class Refutation(NamedTuple):
    """A guess, the joins that lead from it to a clash, and the sketch at that moment."""

    guess: Guess
    chain: list[Edge]
    clash: Clash
    after: Sketch


def _play(
    sketch: Sketch, guess: Guess, bit: int, most: int
) -> tuple[Refutation | None, Sketch, list[tuple[Edge, int]]]:
    """The guess followed for at most so many joins. Its grounds are `bit`, and theirs the next."""
    trial, (a, b, joins) = sketch.copy(), guess
    (trial.join if joins else trial.bar)(a, b, bit)
    chain = [((a, b), bit)]
    if clash := trial.follow(chain, bit, most) or survey(trial):
        needed = [edge for at, (edge, _) in enumerate(chain) if at and clash.grounds & bit << at]
        return Refutation(guess, needed, clash, trial), trial, chain
    return None, trial, chain


class Lookahead:
    """Finds the shortest refutation, again and again as a sketch fills in.

    Given the `joined` ways of a solution it tries only guesses that differ, as no others can fail.
    """

    def __init__(self, sketch: Sketch, joined: Container[Edge] | None, budget: Budget) -> None:
        self._sketch, self._joined, self._budget = sketch, joined, budget
        # For each guess tried: its cost if it was refuted, and the nodes that its chain reached.
        self._tried: dict[Guess, tuple[int | None, set[int]]] = {}
        # In nodes looked at: a measure of time that is the same on every machine.
        self.work = 0

    def forget(self, nodes: set[int]) -> None:
        """These have changed, so the guesses that reached them are to be tried again."""
        self._tried = {key: it for key, it in self._tried.items() if nodes.isdisjoint(it[1])}

    def _guesses(self) -> list[Guess]:
        """Those at a pipe's head first, and then those with fewest alternatives."""
        sketch, joined = self._sketch, self._joined
        order = sorted(
            (sketch.pair_at(node) == LOOSE, len(ways) - sketch.need[node], sketch.need[node], node)
            for node, ways in enumerate(sketch.ways)
            if ways
        )
        guesses: list[Guess] = []
        done = set()
        for *_, a in order:
            done.add(a)
            for b in sketch.ways[a]:
                if b not in done:
                    options = (True, False) if joined is None else ((a, b) not in joined,)
                    guesses += [(a, b, joins) for joins in options]
        return guesses

    def _handicap(self, guess: Guess) -> int:
        """People would rather try a pipe's next cell, and learn a join by it."""
        sketch, (a, b, joins) = self._sketch, guess
        if not joins:
            return 2
        decides = any(len(sketch.ways[it]) == sketch.need[it] + 1 for it in (a, b))
        return (sketch.pair_at(a) == LOOSE) + 2 * (not decides)

    def _try(self, guess: Guess, bit: int, harmless: set[Guess]) -> Refutation | None:
        sketch = self._sketch
        self._budget.check()
        self.work += len(sketch.ways)
        found, trial, chain = _play(sketch, guess, bit, len(sketch.ways))
        reached = set(trial.stirred)
        if not found:
            # What a harmless guess forces is harmless too.
            harmless.update((*way, True) for (a, b), _ in chain[1:] for way in ((a, b), (b, a)))
            self._tried[guess] = (None, reached)
            return None
        # The board may be spoilt well before the chain runs into a cell with no way on.
        most = 1
        while most <= len(found.chain) and most < len(chain):
            self.work += len(sketch.ways)
            sooner = _play(sketch, guess, bit, most)[0]
            if sooner:
                found = min(found, sooner, key=lambda it: len(it.chain))
                break
            most += 1 + most // 2
        self._tried[guess] = (len(found.chain) + self._handicap(guess), reached)
        return found

    def _sweep(self, guesses: list[Guess], bit: int, most_work: int) -> Refutation | None:
        harmless: set[Guess] = set()
        fresh: dict[Guess, Refutation | None] = {}
        for guess in guesses:
            if self.work > most_work:
                break
            if guess not in self._tried and guess not in harmless:
                fresh[guess] = found = self._try(guess, bit, harmless)
                if found and len(found.chain) + self._handicap(guess) <= _CHEAP:
                    return found
        costs = ((self._tried.get(it, (None,))[0], at) for at, it in enumerate(guesses))
        for _, at in sorted((cost, at) for cost, at in costs if cost is not None):
            if found := fresh.get(guesses[at]) or self._try(guesses[at], bit, harmless):
                return found
        return None

    def find(self, bit: int, most_work: int) -> Refutation | None:
        """`bit` is above all of the sketch's grounds."""
        guesses, is_stale = self._guesses(), bool(self._tried)
        if (found := self._sweep(guesses, bit, most_work)) or not is_stale:
            return found
        self._tried.clear()  # a change far away can still close a room
        return self._sweep(guesses, bit, most_work)
