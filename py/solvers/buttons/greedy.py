"""Playing with no look-ahead: a quick first answer, and the daily puzzle's careless player.

One round of the seats costs the buttons times the length of a line. It may strand buttons.

>>> seating = Seating(bytes([1, 2, 1, 0, 2, 0]), cols=3, rules="game")
>>> best_greedy(seating, Budget())
[(1, 4), (0, 2)]
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from solvers.buttons.model import Cut, Seating
from solvers.core.budget import Budget, BudgetSpentError

# A button's line and its position there.
Seat = tuple[list[int], int]


def stretch(left: bytes | bytearray, line: Sequence[int], at: int) -> Cut:
    """The longest cut that could take this button along this line now."""
    color = left[line[at]]
    taken = [line[at]]
    for way in (range(at - 1, -1, -1), range(at + 1, len(line))):
        for position in way:
            if left[line[position]] == color:
                taken.append(line[position])
            elif left[line[position]]:
                break
    return tuple(sorted(taken))


def cut_greedily(seating: Seating, seats: Iterable[Seat], budget: Budget) -> tuple[list[Cut], int]:
    """Go round the seats, cutting from each, until none will do. Also count the buttons left."""
    left = bytearray(seating.cells)
    cuts: list[Cut] = []
    waiting = list(seats)
    has_cut = True
    while has_cut:
        budget.check()
        has_cut = False
        for line, at in waiting:
            if not left[line[at]]:
                continue
            cut = stretch(left, line, at)
            if len(cut) >= seating.smallest_cut:
                cuts.append(cut)
                has_cut = True
                for button in cut:
                    left[button] = 0
        waiting = [(line, at) for line, at in waiting if left[line[at]]]
    return cuts, len(seating.buttons) - sum(map(len, cuts))


def best_greedy(seating: Seating, budget: Budget) -> list[Cut] | None:
    """The shortest of the greedy games that favour one direction, if any clears the board."""
    tries = []
    with suppress(BudgetSpentError):  # the search that follows meets the limit too
        for first in range(len(seating.seats)):
            turned = seating.seats[first:] + seating.seats[:first]
            order = (seat for seats in turned for seat in seats.values())
            cuts, left = cut_greedily(seating, order, budget.with_grace())
            if not left:
                tries.append(cuts)
    return min(tries, key=len, default=None)
