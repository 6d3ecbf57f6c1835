"""What if? Suppose one thing, make the joins that it forces, and look for a clash."""

from collections.abc import Container
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.numberlink.deduction.overview import survey
from solvers.numberlink.deduction.sketch import LOOSE, Clash, Sketch
from solvers.numberlink.linkage import Edge

# A way, and whether it is supposed to be joined or to be barred.
Guess = tuple[int, int, bool]

_ANY = 1 << 30


class _Look(NamedTuple):
    """One round of guesses. A chain costs its length, and its guess's handicap."""

    handicap: int
    # How many joins to follow, and whether to look at the whole board then, which is slow.
    joins: int
    surveys: bool
    # A chain of this cost ends the looking after this round.
    enough: int


_LOOKS = (
    _Look(handicap=0, joins=3, surveys=True, enough=2),
    _Look(handicap=1, joins=_ANY, surveys=False, enough=3),
    _Look(handicap=3, joins=3, surveys=True, enough=4),
    _Look(handicap=1, joins=8, surveys=True, enough=5),
    _Look(handicap=3, joins=_ANY, surveys=False, enough=8),
    _Look(handicap=3, joins=_ANY, surveys=True, enough=_ANY),
)
# And one of this cost ends it at once.
_CHEAP = 1
# In a hurry, this much work is worth one more move in a chain.
_WORK_A_MOVE = 12_000


def _supposing(sketch: Sketch, guess: Guess, grounds: int) -> Sketch:
    trial, (a, b, joins) = sketch.copy(), guess
    (trial.join if joins else trial.bar)(a, b, grounds)
    return trial


class Refutation(NamedTuple):
    """A guess, and the forced joins that lead from it to a clash."""

    guess: Guess
    chain: list[Edge]
    clash: Clash

    def played_on(self, sketch: Sketch) -> Sketch:
        """A copy, with the guess and its chain."""
        trial = _supposing(sketch, self.guess, 0)
        for a, b in self.chain:
            trial.join(a, b, 0)
        return trial


class Lookahead:
    """Finds a short refutation, again and again as a sketch fills in.

    Given the `joined` ways of a solution it tries only guesses that differ, as no others can fail.
    If it `hurries`, it settles for longer chains the longer it has been at work.
    """

    def __init__(
        self, sketch: Sketch, joined: Container[Edge] | None, budget: Budget, *, hurries: bool
    ) -> None:
        self._sketch, self._joined, self._budget, self._hurries = sketch, joined, budget, hurries
        # For each guess and look tried: its chain's length if refuted, and the nodes it reached.
        self._tried: dict[tuple[Guess, int, bool], tuple[int, set[int]]] = {}
        self._changed: set[int] = set()
        # In nodes looked at: a measure of time that is the same on every machine.
        self.work = 0

    def forget(self, nodes: set[int]) -> None:
        """These have changed, so the guesses that reached them are to be tried again."""
        self._changed |= nodes

    def _guesses(self) -> list[tuple[int, Guess]]:
        """With their handicaps: people would rather try a pipe's next cell, and learn a join."""
        sketch, joined = self._sketch, self._joined
        ways, need = sketch.ways, sketch.need
        order = sorted(
            (sketch.pair_at(node) == LOOSE, len(its) - need[node], need[node], node)
            for node, its in enumerate(ways)
            if its
        )
        guesses: list[tuple[int, Guess]] = []
        done = set()
        for is_loose, spare, _, a in order:
            done.add(a)
            for b in (b for b in ways[a] if b not in done):
                if joined is None or (a, b) not in joined:
                    decides = 1 in (spare, len(ways[b]) - need[b])
                    guesses.append((is_loose + 2 * (not decides), (a, b, True)))
                if (joined is None or (a, b) in joined) and (len(ways[a]) > 2 or not sketch.fills):
                    guesses.append((2 + is_loose, (a, b, False)))
        return sorted(guesses, key=lambda it: it[0])

    def _try(self, guess: Guess, joins: int, surveys: bool, bit: int) -> Refutation | None:
        """The guess has `bit` for its grounds, and the joins that follow have the next bits."""
        self._budget.check()
        trial, chain = _supposing(self._sketch, guess, bit), [guess[:2]]
        clash = trial.follow(chain, bit, joins)
        reached = set(trial.stirred)
        self.work += 4 * len(trial.stirred) + len(trial.ways) // (1 if surveys else 10)
        if not (clash := clash or (survey(trial, reached) if surveys else None)):
            self._tried[guess, joins, surveys] = (_ANY, reached)
            return None
        needed = [edge for at, edge in enumerate(chain) if at and clash.grounds & bit << at]
        self._tried[guess, joins, surveys] = (len(needed), reached)
        return Refutation(guess, needed, clash)

    def _shortened(self, found: Refutation, bit: int) -> Refutation:
        """The board may be spoilt well before the chain runs into a cell with no way on."""
        joins = 1
        while joins <= 2 * len(found.chain):
            if sooner := self._try(found.guess, joins, True, bit):
                return min(found, sooner, key=lambda it: len(it.chain))
            joins += 1 + joins // 4
        return found

    def _cheap(self) -> int:
        return _CHEAP + self._hurries * self.work // _WORK_A_MOVE

    def _best(self, bit: int, most_work: int) -> Refutation | None:
        guesses, best, least = self._guesses(), None, _ANY
        for most, joins, surveys, enough in _LOOKS:
            for handicap, guess in guesses:
                if self.work > most_work:
                    return None
                if handicap > most or least <= max(handicap, self._cheap()):
                    break
                known = self._tried.get((guess, joins, surveys))
                if known and known[0] + handicap >= least:
                    continue
                found = self._try(guess, joins, surveys, bit)
                if found and len(found.chain) + handicap < least:
                    best, least = found, len(found.chain) + handicap
            if least <= enough:
                break
        return best and self._shortened(best, bit)

    def find(self, bit: int, most_work: int) -> Refutation | None:
        """`bit` is above all of the sketch's grounds."""
        changed, self._changed = self._changed, set()
        self._tried = {key: it for key, it in self._tried.items() if changed.isdisjoint(it[1])}
        is_stale = bool(self._tried)
        if (found := self._best(bit, most_work)) or not is_stale:
            return found
        self._tried.clear()  # a change far away can still close a room
        return self._best(bit, most_work)
