"""Clearing a large board in a few rounds of short cuts. Failing at that proves nothing.

Any cut splits into cuts of two or three buttons, so only those are offered.
"""

from collections.abc import Iterator, Sequence

from solvers.budget import Budget
from solvers.buttons import ordering
from solvers.buttons.cover.choices import Choices
from solvers.buttons.layout import Layout
from solvers.buttons.model import Cut
from solvers.sat import Sat

# How many buttons a cut may pass over, and how many rounds there are.
_ATTEMPTS = ((3, 6), (5, 6), (8, 8), (12, 12), (20, 16))
_CONFLICTS = 30_000


def _short_cuts(members: Sequence[int], reach: int) -> Iterator[Sequence[int]]:
    for at, first in enumerate(members):
        near = [it for it in members[at + 1 : at + reach + 3] if it - first <= reach + 2]
        for between, last in enumerate(near):
            if last - first <= reach + 1:
                yield first, last
            yield from ((first, middle, last) for middle in near[:between])


def _attempt(layout: Layout, reach: int, rounds: int, budget: Budget) -> list[Cut] | None:
    with Sat(budget) as sat:
        choices = Choices(sat, layout)
        for line, members in layout.groups():
            budget.check(sat.variables() * rounds * 200)
            for cut in _short_cuts(members, reach):
                choices.offer(line, cut)
        if not all(choices.ways.values()):
            return None
        choices.take_at_most_once()
        sat.add(choices.ways.values())
        # Variable `stays[button] + n` says that the button is still there after round n.
        stays = {button: sat.variables(rounds) for button in layout.buttons}
        for button, waits in choices.waits.items():
            budget.check()
            own = stays[button]
            sat.add([(-own - rounds + 1,), *((-own - n, own + n - 1) for n in range(1, rounds))])
            for other, wait in waits.items():
                theirs = stays[other]
                sat.add([(-wait, own), *((-wait, -theirs - n + 1, own + n) for n in range(1, rounds))])
        if not sat.solve(conflicts=_CONFLICTS):
            return None
        cuts = choices.chosen(sat.model())
    return [cuts[at] for at in ordering.playable(layout.waits(cuts))]


def clear(layout: Layout, budget: Budget) -> list[Cut] | None:
    for reach, rounds in _ATTEMPTS:
        if cuts := _attempt(layout, reach, rounds, budget):
            return cuts
    return None
