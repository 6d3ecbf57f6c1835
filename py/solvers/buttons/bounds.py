"""Lower bounds that can be seen on the board. Buttons are *apart* if no cut can take two.

Buttons that are apart need a cut each. Under orthogonal rules the most of one colour are a
bipartite matching of rows to columns, which costs the buttons times the lines at worst.
The bounds by size and by weight divide a colour's total by the most that one line has.

>>> orthogonal_apart(bytes([1, 1, 1, 0]), cols=2)
[2, 1]
>>> by_size(Seating(bytes([1] * 9), cols=3, rules="game")).bound
3
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import compress

from solvers.buttons.model import Gain, Refutation, Seating
from solvers.core.budget import UNLIMITED, Budget

_ROUNDS = 200
# A weight or price that reached 0 could never grow again.
_LEAST = 1e-6
# So many last rounds only fit the weights to the lines.
_FITTING_ROUNDS = 10
# A button lies on four lines at most, whose prices then add up to 1.
_FIRST_PRICE = 0.25
# A weight of 1, when weights are made whole.
_WHOLE = 10_000

# For each row, the button in each of its columns; or the same with columns first.
_Lines = dict[int, dict[int, int]]


def _augment(lines: _Lines, partner: dict[int, int], root: int, budget: Budget) -> None:
    """Match one more line if that can be done, by a breadth-first search for an augmenting path.

    `partner` has the line that each crossing line is matched to.
    """
    queue = [root]
    # For each line reached, the line before it and the crossing line between them.
    steps: dict[int, tuple[int, int]] = {}
    for line in queue:
        for cross in lines[line]:
            if cross not in partner:
                partner[cross] = line
                while line != root:
                    line, cross = steps[line]
                    partner[cross] = line
                return
        budget.check()
        for cross in lines[line]:
            other = partner[cross]
            if other not in steps:
                steps[other] = line, cross
                queue.append(other)


def matching(buttons: Iterable[int], cols: int, budget: Budget) -> list[int]:
    """As many of these cells as can be had with no two in one row or column."""
    rows: _Lines = defaultdict(dict)
    columns: _Lines = defaultdict(dict)
    for cell in budget.paced(buttons):
        row, col = divmod(cell, cols)
        rows[row][col] = columns[col][row] = cell
    lines = min(rows, columns, key=len)
    partner: dict[int, int] = {}
    for root in lines:
        _augment(lines, partner, root, budget)
    return [lines[line][cross] for cross, line in partner.items()]


def by_color(cells: bytes, budget: Budget) -> list[list[int]]:
    found = defaultdict(list)
    for cell in budget.paced(compress(range(len(cells)), cells)):
        found[cells[cell]].append(cell)
    return list(found.values())


def orthogonal_apart(cells: bytes, cols: int, budget: Budget = UNLIMITED) -> list[int]:
    """A largest set of buttons that are apart under orthogonal rules."""
    return [cell for buttons in by_color(cells, budget) for cell in matching(buttons, cols, budget)]


def diagonal_apart(seating: Seating) -> list[int]:
    """Buttons that are apart with diagonals too, taking first those with the fewest partners."""
    groups = defaultdict(list)
    for line, members in seating.groups():
        buttons = [line[at] for at in members]
        for button in buttons:
            groups[button].append(buttons)
    chosen = []
    partners: set[int] = set()
    for button in sorted(seating.buttons, key=lambda button: sum(map(len, groups[button]))):
        if button not in partners:
            chosen.append(button)
            partners.update(*groups[button])
    return chosen


def from_apart(cells: list[int]) -> Gain:
    text = f"no cut can take two of these {len(cells):,} buttons, so each needs its own"
    if len(cells) <= 1:
        text = "this button needs a cut"
    return Gain(len(cells), evidence=Refutation("apart", text, cells))


def _cuts_for(seating: Seating, weights: Mapping[int, int]) -> int:
    """A cut takes no more than its colour's heaviest line weighs. Any weights from 0 are sound."""
    totals: Counter[int] = Counter()
    heaviest: Counter[int] = Counter()
    for button, weight in weights.items():
        totals[seating.cells[button]] += weight
    for line, members in seating.groups():
        color = seating.cells[line[members[0]]]
        heaviest[color] = max(heaviest[color], sum(weights[line[at]] for at in members))
    # Each quotient is rounded up.
    return sum((totals[color] + most - 1) // most for color, most in heaviest.items() if most)


def by_size(seating: Seating) -> Gain:
    bound = _cuts_for(seating, dict.fromkeys(seating.buttons, 1))
    text = "no cut takes more buttons than the fullest line has of its colour"
    return Gain(bound, evidence=Refutation("sizes", f"{text}, so at least {bound:,} are needed"))


def _good_weights(seating: Seating, budget: Budget) -> dict[int, float]:
    """Weights near the best: the dual of the linear program that covers each colour with lines."""
    groups = [[line[at] for at in members] for line, members in seating.groups()]
    through = defaultdict(list)
    for number, group in enumerate(groups):
        for button in group:
            through[button].append(number)
    weights = dict.fromkeys(through, 1.0)
    prices = [_FIRST_PRICE] * len(groups)
    for turn in budget.paced(range(_ROUNDS), 1):
        loads = [sum(map(weights.__getitem__, group)) for group in groups]
        if 0 < turn < _ROUNDS - _FITTING_ROUNDS:
            # A line that weighs over 1 grows dearer, and buttons on dear lines grow lighter.
            # Charging the next turn's price damps the swings.
            prices = [price * load + _LEAST for price, load in zip(prices, loads, strict=True)]
            ahead = [price * load for price, load in zip(prices, loads, strict=True)]
            for button, own in through.items():
                weights[button] = weights[button] / sum(map(ahead.__getitem__, own)) + _LEAST
        else:
            # To begin and to end, fit each button to its heaviest line, so that none is over 1.
            for button, own in through.items():
                weights[button] /= max(map(loads.__getitem__, own))
    return weights


def by_weight(seating: Seating, budget: Budget) -> Gain:
    """The floats only propose: the bound is worked out in whole numbers."""
    weights = _good_weights(seating, budget)
    whole = {button: int(weight * _WHOLE) for button, weight in weights.items()}
    bound = _cuts_for(seating, whole)
    text = (
        "these buttons can be given weights so that no line, and so no cut, has more than 1 of any "
        f"colour; the colours' total weights, each rounded up, come to {bound:,}"
    )
    weighted = [button for button, weight in whole.items() if weight]
    return Gain(bound, evidence=Refutation("weights", text, weighted))
