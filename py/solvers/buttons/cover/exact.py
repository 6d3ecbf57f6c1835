"""The exact model: every cut is on offer, and circles of waiting are forbidden as they appear.

A line with r buttons of one colour costs 2^r variables, or r² once r is over MAX_LISTED.

>>> from solvers.core.budget import Budget
>>> seating = Seating(bytes([1, 2, 1, 0, 2, 0]), cols=3, rules="game")
>>> with Sat(Budget()) as sat:
...     Exact(sat, seating).clear()
[(1, 4), (0, 2)]
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, pairwise

from solvers.buttons.cover.choices import BYTES_A_VARIABLE, Choices, circles, playable
from solvers.buttons.model import Cut, Group, Seating
from solvers.core.budget import BudgetSpentError
from solvers.search.sat import Sat

# The most equal buttons on a line whose subsets are all offered.
MAX_LISTED = 8
# Stable mode, with no preprocessing between the many short calls, halves the hardest proofs.
# Its score heap is several times slower in WebAssembly than its queue, so that is off too.
_CADICAL_OPTIONS = {"stabilizeonly": 1, "elim": 0, "lucky": 0, "score": 0}
# A short search, to thin the culprits: so many calls of the solver, of so many conflicts each.
_THINNING_CALLS = 20
_THINNING_CONFLICTS = 1000


class Chains:
    """Cuts along a line with many equal buttons, whose 2^r subsets are too many to offer.

    A cut is then a chain of *links*, each from one of its buttons to the next: r² variables.
    """

    def __init__(self, choices: Choices, group: Group) -> None:
        sat = choices.sat
        self._choices = choices
        buttons = [group.line[at] for at in group.members]
        # Whether a button is cut along this line, and whether two are neighbours in such a cut.
        self._along = {button: sat.variables() for button in buttons}
        self.links: dict[int, dict[int, int]] = {button: {} for button in buttons}
        for at, a in enumerate(buttons):
            choices.check_budget()
            for b in buttons[at + 1 :]:
                self.links[a][b] = self.links[b][a] = sat.variables()
        self.starts = [self._offer(group, at) for at in group.members]

    def _offer(self, group: Group, at: int) -> int:
        """Let a chain take the button at this position. The variable says that one starts there."""
        self._choices.check_budget()
        sat = self._choices.sat
        line, members = group
        button = line[at]
        along = self._along[button]
        links = self.links[button]
        self._choices.ways[button].append(along)
        start = sat.variables()
        sat.add((-link, along) for link in links.values())
        links_back = [link for other, link in links.items() if other < button]
        sat.add([(-along, start, *links_back)])
        if self._choices.seating.smallest_cut > 1:
            sat.add([(-along, *links.values())])
        sat.add(self._reach(button, line[at + 1 : members[-1] + 1]))
        sat.add(self._reach(button, line[members[0] : at][::-1]))
        return start

    def _reach(self, button: int, ahead: Sequence[int]) -> Iterator[Sequence[int]]:
        """A button has at most one link this way, and waits for all that the link passes over."""
        links = self.links[button]
        # `beyond` says that the link passes over `other`, and `before` said so of the one before.
        before = 0
        for other in ahead:
            beyond = self._choices.sat.variables()
            yield -beyond, self._choices.wait(button, other)
            if other in links:
                yield -beyond, -links[other]
            if before:
                yield -beyond, before
                if other in links:
                    yield -links[other], before
            before = beyond

    def chosen(self, model: Sequence[int]) -> list[Cut]:
        by_end: dict[int, Cut] = {}
        for button, along in self._along.items():
            if model[along - 1] > 0:
                links = self.links[button]
                last = next((end for end in by_end if model[links[end] - 1] > 0), None)
                by_end[button] = (button,) if last is None else (*by_end.pop(last), button)
        return list(by_end.values())

    def share_wait(self, cut: Cut, button: int, other: int) -> None:
        """Say that a button also waits for what a later or earlier link of its cut passes over."""
        low, high = sorted((button, other))
        way = [self.links[a][b] for a, b in pairwise(cut) if b > low and a < high]
        self._choices.sat.add([(*(-link for link in way), self._choices.wait(button, other))])


def chain_bytes(seating: Seating) -> int:
    """About what the long lines' model would take: links, and reaches and waits along them."""
    variables = 0
    for _, members in seating.groups():
        size = len(members)
        if size > MAX_LISTED:
            span = members[-1] - members[0]
            variables += size * size // 2 + 2 * size * span
    return BYTES_A_VARIABLE * variables


class Exact:
    def __init__(self, sat: Sat, seating: Seating) -> None:
        self.sat = sat
        self._seating = seating
        sat.solver.configure(_CADICAL_OPTIONS)
        self._choices = Choices(sat, seating)
        self._chains: list[Chains] = []
        # For each group, variables of which one is true for each cut along it.
        self.starts: list[list[int]] = []
        for group in seating.groups():
            self._choices.check_budget()
            self.starts.append(self._offer(group))
        self._choices.take_at_most_once()
        # Each button goes only on the assumption that it must, so that a failure names buttons.
        self.must_go = {sat.variables(): button for button in seating.buttons}
        sat.add((-must, *self._choices.ways[button]) for must, button in self.must_go.items())
        sat.add(self._no_mutual_waits())

    def _offer(self, group: Group) -> list[int]:
        """Offer every cut of a group. For each button, a variable says that a cut starts there."""
        line, members = group
        if len(members) > MAX_LISTED:
            self._chains.append(Chains(self._choices, group))
            return self._chains[-1].starts
        starts = []
        for at, first in enumerate(members):
            sizes = range(self._seating.smallest_cut - 1, len(members) - at)
            rests = (rest for size in sizes for rest in combinations(members[at + 1 :], size))
            cuts = [self._choices.offer(line, (first, *rest)) for rest in rests]
            if len(cuts) > 1:
                starts.append(self.sat.variables())
                self.sat.add((-cut, starts[-1]) for cut in cuts)
            else:
                starts += cuts
        return starts

    def _no_mutual_waits(self) -> Iterator[Sequence[int]]:
        """Circles of two are forbidden in advance. Doing so for three gains under a fifth."""
        waits = self._choices.waits
        for button, own in waits.items():
            self.sat.budget.check()
            for other, wait in own.items():
                if other > button and button in waits[other]:
                    yield -wait, -waits[other][button]

    def solution(self) -> list[Cut] | None:
        """After a yes: the chosen cuts in playing order; or None, and their circles are barred."""
        model = self.sat.model()
        chained = {cut: chains for chains in self._chains for cut in chains.chosen(model)}
        cuts = [*self._choices.chosen(model), *chained]
        waits = self._seating.waits(cuts)
        order = playable(waits)
        if len(order) == len(cuts):
            return [cuts[at] for at in order]
        stuck = set(range(len(cuts))).difference(order)
        for circle in circles(waits, stuck):
            blockers = [waits[circle[at - 1]][cut] for at, cut in enumerate(circle)]
            self._bar([cuts[at] for at in circle], blockers, chained)
        return None

    def _bar(self, circle: list[Cut], blockers: list[int], chained: dict[Cut, Chains]) -> None:
        """`blockers` has, for each cut of the circle, its button that holds up the cut before."""
        self.sat.budget.check()
        clause = []
        for at, blocker in enumerate(blockers):
            cut = circle[at - 1]
            button = blockers[at - 1]
            if cut in chained:
                chained[cut].share_wait(cut, button, blocker)
            clause.append(-self._choices.wait(button, blocker))
        self.sat.add([clause])

    def clear(self) -> list[Cut] | None:
        """Any solution that clears the board."""
        while self.sat.solve(list(self.must_go)):
            cuts = self.solution()
            if cuts is not None:
                return cuts
        return None

    def culprits(self) -> list[int]:
        """After `clear` fails: buttons that cannot all go, thinned as far as is quickly done."""
        needed: list[int] = []
        untried = self.sat.core()
        # The proof stands already, so running out of time only leaves the set larger.
        with suppress(BudgetSpentError):
            while untried:
                if self._fails(needed + untried[:-1]):
                    core = set(self.sat.core())
                    untried = [must for must in untried if must in core]
                else:
                    needed.append(untried.pop())
        return sorted(self.must_go[must] for must in needed + untried)

    def _fails(self, must_go: Sequence[int]) -> bool:
        """Whether a short search proves that these buttons cannot all go."""
        for _ in range(_THINNING_CALLS):
            verdict = self.sat.solve(must_go, conflicts=_THINNING_CONFLICTS)
            if not verdict or self.solution() is not None:
                break
        return verdict is False
