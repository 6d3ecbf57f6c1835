"""Clearing a large board in a few rounds of short cuts. Failing at that proves nothing.

Any cut splits into cuts of two or three buttons, so only those are offered.

Each button has a round, in unary, which is later than the round of any that it waits for. So no
circle can form, and the clauses number the waits times the rounds.

>>> clear(Seating(bytes([1, 2, 1, 0, 2, 0]), cols=3, rules="game"), Budget())
[(1, 4), (0, 2)]
"""

from itertools import combinations

from solvers.buttons.cover.choices import BYTES_A_VARIABLE, Choices, playable
from solvers.buttons.model import Cut, Seating
from solvers.core.budget import Budget
from solvers.search.sat import Sat

# How many cuts each button is offered, and how many rounds there are.
_ATTEMPTS = ((4, 10), (6, 12), (9, 14), (14, 18))
_CONFLICTS = 30_000
_BYTES_A_CLAUSE = 60
# A cut's other buttons are among so many next ones of its colour.
_NEAREST = 3


def _nearest_cuts(seating: Seating, choice: int) -> list[tuple[list[int], tuple[int, ...]]]:
    """For each button, so many of its cuts: those that pass over the fewest others."""
    cuts: list[tuple[list[int], tuple[int, ...]]] = []
    ranked: dict[int, list[tuple[int, int, int]]] = {button: [] for button in seating.buttons}
    for line, members in seating.groups():
        for at, first in enumerate(members):
            near = members[at + 1 : at + 1 + _NEAREST]
            for rest in (*combinations(near, 1), *combinations(near, 2)):
                passed = rest[-1] - first - len(rest)
                rank = passed, len(rest), len(cuts)
                for position in (first, *rest):
                    ranked[line[position]].append(rank)
                cuts.append((line, (first, *rest)))
    wanted = {cut for own in ranked.values() for *_, cut in sorted(own)[:choice]}
    return [cuts[cut] for cut in sorted(wanted)]


def _order_in_rounds(choices: Choices, rounds: int) -> None:
    """Every button goes within so many rounds, and after all that it waits for."""
    sat = choices.sat
    # Variable `stays[button] + n` says that the button is still there after round n.
    stays = {button: sat.variables(rounds) for button in choices.seating.buttons}
    held = sat.variables(0) * BYTES_A_VARIABLE
    for button, waits in choices.waits.items():
        sat.budget.check(held)
        held += len(waits) * rounds * _BYTES_A_CLAUSE
        own = stays[button]
        gone_at_last = (-(own + rounds - 1),)
        never_back = [(-(own + n), own + n - 1) for n in range(1, rounds)]
        sat.add([gone_at_last, *never_back])
        for other, wait in waits.items():
            outstays = [(-wait, -(stays[other] + n - 1), own + n) for n in range(1, rounds)]
            sat.add([(-wait, own), *outstays])


def _attempt(seating: Seating, choice: int, rounds: int, budget: Budget) -> list[Cut] | None:
    with Sat(budget, "glucose4") as sat:
        choices = Choices(sat, seating)
        for line, members in _nearest_cuts(seating, choice):
            choices.check_budget()
            choices.offer(line, members)
        choices.take_at_most_once()
        sat.add(choices.ways.values())
        _order_in_rounds(choices, rounds)
        if not sat.solve(conflicts=_CONFLICTS):
            return None
        cuts = choices.chosen(sat.model())
    return [cuts[at] for at in playable(seating.waits(cuts))]


def clear(seating: Seating, budget: Budget) -> list[Cut] | None:
    for choice, rounds in _ATTEMPTS:
        cuts = _attempt(seating, choice, rounds, budget)
        if cuts:
            return cuts
    return None
