"""What if? Suppose one thing, make the joins that it forces, and look for a clash.

Each guess costs a copy of the sketch. Rounds of guesses go from the quick and shallow to the slow
and deep, and end as soon as a chain is short enough.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 2, "cols": 3, "pairs": [[[0, 1], [0, 2]]]})
>>> sketch = Sketch(board, fills=True, apart=False)
>>> found = Lookahead(sketch, None, Budget(), hurries=False).find(bit=1, most_work=1000)
>>> found.guess, found.clash.kind
(Guess(a=2, b=1, joins=True), 'dead-end')
"""

from collections.abc import Container
from operator import itemgetter
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.numberlink.deduction.overview import survey_change
from solvers.numberlink.deduction.rooms import Rooms, rooms_of
from solvers.numberlink.deduction.sketch import BOTH_JOINS, LOOSE, Clash, Sketch
from solvers.numberlink.solving.linkage import Edge

_ANY = 1 << 30
# The most that a refuted guess can cost.
_REFUTED = _ANY - 1
# A guess's handicap is the sum of these. People would rather try a pipe's next cell, and learn a
# join: from refuting a join they learn one only where a single way is spare.
_FROM_NO_PIPE = 1
_DECIDES_NOTHING = 2
_SUPPOSES_A_BAR = 2
# Work is so much for each node that a trial stirs. Each node of the board adds 1 if it is
# surveyed, and a share of that if it is only copied.
_WORK_A_STIR = 4
_COPIES_A_SURVEY = 10


class Guess(NamedTuple):
    """A way, and whether it is supposed to be joined or to be barred."""

    a: int
    b: int
    joins: bool

    @property
    def way(self) -> Edge:
        return self.a, self.b


class _Outcome(NamedTuple):
    """Of a guess: its chain's length, or _ANY if it was not refuted, and the nodes it reached."""

    length: int
    reached: set[int]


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
# The work after which it hurries anyway. The hardest of the apps' levels takes 850,000.
_LEISURE = 1_000_000
# After this much, any chain will do, and the looks that find one soonest come first. On boards so
# hard, three joins and a survey refute one guess in 300, and a whole chain one in 20.
_HASTE = 2_000_000
_HASTY_LOOKS = (
    _Look(handicap=1, joins=_ANY, surveys=False, enough=_REFUTED),
    _Look(handicap=0, joins=3, surveys=True, enough=_REFUTED),
    _Look(handicap=3, joins=_ANY, surveys=False, enough=_REFUTED),
    _LOOKS[-1],
)


def _supposing(sketch: Sketch, guess: Guess, grounds: int) -> Sketch:
    trial = sketch.copy()
    if guess.joins:
        trial.join(guess.a, guess.b, grounds)
    else:
        trial.bar(guess.a, guess.b, grounds)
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
    Once it is in a hurry, it settles for longer chains the longer it has been at work. If it
    `hurries`, that is from the start.
    """

    def __init__(
        self, sketch: Sketch, joined: Container[Edge] | None, budget: Budget, *, hurries: bool
    ) -> None:
        self._sketch = sketch
        self._joined = joined
        self._budget = budget
        self._leisure = 0 if hurries else _LEISURE
        # By the guess, and its look's `joins` and `surveys`.
        self._tried: dict[tuple[Guess, int, bool], _Outcome] = {}
        self._changed: set[int] = set()
        self._rooms: Rooms = []
        # In nodes looked at: a measure of time that is the same on every machine.
        self.work = 0

    def forget(self, nodes: set[int]) -> None:
        """These have changed, so the guesses that reached them are to be tried again."""
        self._changed |= nodes

    def _guesses(self) -> list[tuple[int, Guess]]:
        """With their handicaps, the lowest first."""
        sketch = self._sketch
        joined = self._joined
        ways = sketch.ways
        need = sketch.need
        order = sorted(
            (sketch.pair_at(node) == LOOSE, len(own) - need[node], need[node], node)
            for node, own in enumerate(ways)
            if own
        )
        guesses: list[tuple[int, Guess]] = []
        done = set()
        for is_loose, spare, _, a in order:
            done.add(a)
            handicap = _FROM_NO_PIPE if is_loose else 0
            tries_bars = len(ways[a]) > BOTH_JOINS or not sketch.fills
            for b in ways[a]:
                if b in done:
                    continue
                if joined is None or (a, b) not in joined:
                    decides = 1 in (spare, len(ways[b]) - need[b])
                    extra = 0 if decides else _DECIDES_NOTHING
                    guesses.append((handicap + extra, Guess(a, b, True)))
                if tries_bars and (joined is None or (a, b) in joined):
                    guesses.append((handicap + _SUPPOSES_A_BAR, Guess(a, b, False)))
        return sorted(guesses, key=itemgetter(0))

    def _try(self, guess: Guess, joins: int, surveys: bool, bit: int) -> Refutation | None:
        """The guess has `bit` for its grounds, and the joins that follow have the next bits."""
        self._budget.check()
        trial = _supposing(self._sketch, guess, bit)
        chain = [guess.way]
        clash = trial.follow(chain, bit, joins)
        reached = set(trial.stirred)
        nodes = len(trial.ways)
        self.work += _WORK_A_STIR * len(trial.stirred)
        self.work += nodes if surveys else nodes // _COPIES_A_SURVEY
        if surveys and not clash:
            clash = survey_change(trial, self._rooms, reached)
        if not clash:
            self._tried[guess, joins, surveys] = _Outcome(_ANY, reached)
            return None
        needed = [chain[at] for at in range(1, len(chain)) if clash.grounds & (bit << at)]
        self._tried[guess, joins, surveys] = _Outcome(len(needed), reached)
        return Refutation(guess, needed, clash)

    def _is_in_haste(self) -> bool:
        return self.work > _HASTE

    def _shortened(self, found: Refutation, bit: int) -> Refutation:
        """The board may be spoilt well before the chain runs into a cell with no way on."""
        joins = 1
        while joins <= 2 * len(found.chain):
            sooner = self._try(found.guess, joins, surveys=True, bit=bit)
            if sooner:
                return sooner if len(sooner.chain) < len(found.chain) else found
            if self._is_in_haste():
                joins *= 2
            else:
                joins += 1 + joins // 4
        return found

    def _cheap(self) -> int:
        """The cost of a chain that ends the looking at once."""
        return _CHEAP + max(self.work - self._leisure, 0) // _WORK_A_MOVE

    def _best(self, bit: int, most_work: int) -> Refutation | None:
        guesses = self._guesses()
        best = None
        least = _ANY
        looks = _HASTY_LOOKS if self._is_in_haste() else _LOOKS
        for most_handicap, joins, surveys, enough in looks:
            for handicap, guess in guesses:
                if self.work > most_work:
                    return None
                if handicap > most_handicap or least <= max(handicap, self._cheap()):
                    break
                known = self._tried.get((guess, joins, surveys))
                if known and known.length + handicap >= least:
                    continue
                found = self._try(guess, joins, surveys, bit)
                if found and len(found.chain) + handicap < least:
                    best = found
                    least = len(found.chain) + handicap
            if least <= enough:
                break
        return self._shortened(best, bit) if best else None

    def find(self, bit: int, most_work: int) -> Refutation | None:
        """`bit` is above all of the sketch's grounds."""
        self._tried = {
            key: outcome
            for key, outcome in self._tried.items()
            if self._changed.isdisjoint(outcome.reached)
        }
        self._changed = set()
        self._rooms = rooms_of(self._sketch)
        stale = list(self._tried)
        found = self._best(bit, most_work)
        if found or not stale:
            return found
        for key in stale:  # a change far away can still close a room
            del self._tried[key]
        return self._best(bit, most_work)
