"""Shortening a solution by local search, with weights on the buttons that are hard to take.

A *stroke* is a stretch of a line, with a colour and a time. A button falls to the earliest stroke
over it, and is *loose* if there is none or that has another colour. With no button loose, the
strokes in order of time are a solution. The search then drops one, and moves the rest about.

A step costs the length of a few lines. It proves nothing.

>>> seating = Seating(bytes([1, 1, 1, 1]), cols=4, rules="game")
>>> next(shorten(seating, [(0, 1), (2, 3)], Budget()))
[(0, 1, 2, 3)]
"""

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from operator import attrgetter, itemgetter
from random import Random

from solvers.buttons.greedy import Seat
from solvers.buttons.model import Cut, Seating
from solvers.core.budget import Budget

_STEPS_A_TURN = 100
_FIRST_WEIGHT = 10
# Buttons that stay loose with more strokes than this to spare are in a tangle: start afresh.
_SPARE = 6
# Of equal strokes the longer is better: it lets others go. These are for a button of its colour
# that is not loose, if the stroke takes it over, or if it only stands by in case that comes free.
_TAKEN_OVER = 0.02
_STOOD_BY = 0.01
# How far a step looks each way along a line: at buttons, at partners, and past buttons of
# another colour that it would leave loose.
_NEAR = 20
_PARTNERS = 5
_LOOSENED = 2
# Under game rules, a stroke with just so many buttons cannot spare one.
_PAIR = 2
# The cheapest of a few strokes does as well as the cheapest of all.
_SAMPLE = 25
# Times lie between 0 and this.
_END = 1.0

_time = attrgetter("time")

# What a stroke gains by going on one way from a button, and over how many more buttons it goes.
_Reach = tuple[float, int]


@dataclass(eq=False, slots=True)
class _Stroke:
    line: list[int]
    span: list[int]
    color: int
    time: float
    taken: set[int] = field(default_factory=set)


class _Strokes:
    def __init__(
        self, seating: Seating, cuts: Sequence[Cut], budget: Budget, chance: Random
    ) -> None:
        self._seating = seating
        self._cells = seating.cells
        self._budget = budget
        self._needs_partner = seating.smallest_cut > 1
        self._chance = chance
        # A set that keeps its order, so that equal times rank here as they do in `_over`.
        self._strokes: dict[_Stroke, None] = {}
        # For each button, the strokes over it, the earliest first, and the time of that one.
        self._over: dict[int, list[_Stroke]] = {button: [] for button in seating.buttons}
        self._due = dict.fromkeys(seating.buttons, _END)
        self._weight = dict.fromkeys(seating.buttons, _FIRST_WEIGHT)
        self.loose = set(seating.buttons)
        for number, cut in enumerate(budget.paced(cuts, 64), 1):
            line, first, last = seating.seat(cut)
            time = number / (len(cuts) + 1)
            self._add(_Stroke(line, line[first : last + 1], self._cells[cut[0]], time))

    def __len__(self) -> int:
        return len(self._strokes)

    def cuts(self) -> list[Cut]:
        return [tuple(sorted(stroke.taken)) for stroke in sorted(self._strokes, key=_time)]

    def spread_times(self) -> None:
        """New strokes go between old ones, which would use up a float's digits."""
        for number, stroke in enumerate(sorted(self._strokes, key=_time), 1):
            stroke.time = number / (len(self._strokes) + 1)
        self._due = {button: over[0].time if over else _END for button, over in self._over.items()}

    def _settle(self, button: int) -> None:
        """Give a button to the stroke that has become the earliest over it."""
        over = self._over[button]
        self._due[button] = over[0].time if over else _END
        if over and over[0].color == self._cells[button]:
            over[0].taken.add(button)
            self.loose.discard(button)
        else:
            self.loose.add(button)

    def _add(self, stroke: _Stroke) -> None:
        """Strokes that it leaves with too few buttons for a cut are removed."""
        self._strokes[stroke] = None
        robbed = []
        for button in stroke.span:
            over = self._over[button]
            insort(over, stroke, key=_time)
            if over[0] is stroke:
                if len(over) > 1:
                    over[1].taken.discard(button)
                    robbed.append(over[1])
                self._settle(button)
        for other in (*robbed, stroke):
            if len(other.taken) < self._seating.smallest_cut and other in self._strokes:
                self._remove(other)

    def _remove(self, stroke: _Stroke) -> None:
        del self._strokes[stroke]
        for button in stroke.span:
            over = self._over[button]
            was_first = over[0] is stroke
            over.remove(stroke)
            if was_first:
                self._settle(button)

    def _loss(self, stroke: _Stroke) -> int:
        """The weight that would come loose without it."""
        loss = 0
        for button in stroke.taken:
            over = self._over[button]
            if len(over) == 1 or over[1].color != stroke.color:
                loss += self._weight[button]
        return loss

    def _reach(self, ahead: list[int], color: int, time: float) -> tuple[_Reach, _Reach]:
        """The best stretch along `ahead`, and the best that takes a partner.

        This is the hot loop: one pass that sums the weight taken, less the weight left loose.
        """
        cells = self._cells
        due = self._due
        weight = self._weight
        loose = self.loose
        gain = best = 0.0
        partnered = -inf
        best_length = partnered_length = loosened = 0
        has_partner = False
        robbed = None
        for length, button in enumerate(ahead, 1):
            if cells[button] == color:
                if due[button] < time:
                    gain += _STOOD_BY if length < _NEAR else 0
                elif button in loose:
                    gain += weight[button]
                    has_partner = True
                else:
                    gain += _TAKEN_OVER
                    has_partner = True
                    # Half of a pair costs its other half, until that is taken too. Else two
                    # buttons could rob each other of a partner for ever.
                    taken = self._over[button][0].taken
                    if self._needs_partner and len(taken) == _PAIR:
                        other_half = sum(taken) - button
                        gain += weight[button] if taken is robbed else -weight[other_half]
                        robbed = taken
                if gain > best:
                    best = gain
                    best_length = length
                if has_partner and gain > partnered:
                    partnered = gain
                    partnered_length = length
            elif due[button] >= time and button not in loose:
                gain -= weight[button]
                loosened += 1
                if loosened > _LOOSENED and has_partner:
                    break
        return (best, best_length), (partnered, partnered_length)

    def _times_to_try(self, button: int, back: list[int], forth: list[int]) -> set[float]:
        """Later, less is in the way. So only the last moment to take a partner is worth trying."""
        cells = self._cells
        due = self._due
        color = cells[button]
        latest = due[button]
        times = {latest}
        for side in (back, forth):
            partners_due = (due[other] for other in side if cells[other] == color)
            times.update([time for time in islice(partners_due, _PARTNERS) if time < latest])
        return times

    def _options(self, button: int, seat: Seat) -> Iterator[tuple[float, Seat, int, int, float]]:
        """The best stroke for each time: its gain, seat, first and last positions, and the time."""
        line, at = seat
        color = self._cells[button]
        back = line[:at][::-1]
        forth = line[at + 1 :]
        for time in self._times_to_try(button, back, forth):
            before, paired_before = self._reach(back, color, time)
            after, paired_after = self._reach(forth, color, time)
            if self._needs_partner:
                if paired_before[0] + after[0] > before[0] + paired_after[0]:
                    before = paired_before
                else:
                    after = paired_after
            tie_break = self._chance.random() * _STOOD_BY
            yield before[0] + after[0] + tie_break, seat, at - before[1], at + after[1], time

    def _add_best(self, button: int, seats: Sequence[Seat]) -> None:
        """Add the stroke that gains most, of those that take the button along these lines."""
        self._budget.check()
        options = [option for seat in seats for option in self._options(button, seat)]
        _, (line, _), first, last, latest = max(options, key=itemgetter(0))
        span = line[first : last + 1]
        color = self._cells[button]
        # Any moment will do after the other colours have gone, and chance keeps the order moving.
        others_due = [self._due[other] for other in span if self._cells[other] != color]
        earliest = max([time for time in others_due if time < latest], default=0)
        time = earliest + (latest - earliest) * self._chance.random()
        self._add(_Stroke(line, span, color, time))

    def _movable(self, button: int, seats: Sequence[Seat]) -> list[_Stroke]:
        """The stroke that spoils a loose button, and those that might stretch to it."""
        color = self._cells[button]
        movable = self._over[button][:1]
        for line, at in seats:
            for other in line[max(at - _NEAR, 0) : at + _NEAR]:
                if self._cells[other] == color and other not in self.loose:
                    owner = self._over[other][0]
                    if owner.line is line:
                        movable.append(owner)
        return list(dict.fromkeys(movable))

    def _redraw(self, stroke: _Stroke) -> None:
        """Swap a stroke for the best one along its line that keeps one of its buttons."""
        kept = self._chance.choice(tuple(stroke.taken))
        self._remove(stroke)
        self._add_best(kept, [(stroke.line, stroke.line.index(kept))])

    def _trim(self, most: int) -> None:
        while len(self._strokes) > most:
            some = self._chance.choices(list(self._strokes), k=_SAMPLE)
            self._remove(min(some, key=self._loss))

    def step(self, most: int) -> None:
        """Take a loose button, with at most so many strokes in all."""
        self._trim(most)
        if not self.loose:
            return
        button = self._chance.choice(tuple(self.loose))
        seats = [seat_of[button] for seat_of in self._seating.seats]
        for stroke in self._movable(button, seats):
            if stroke in self._strokes:  # an earlier redrawing may have removed it
                self._redraw(stroke)
        if button in self.loose:
            self._trim(most - 1)
            self._add_best(button, seats)
            for other in self.loose:
                self._weight[other] += 1


def shorten(seating: Seating, cuts: Sequence[Cut], budget: Budget) -> Iterator[Sequence[Cut]]:
    """The shortest solution so far, after each short turn, without end."""
    chance = Random(0)
    strokes = _Strokes(seating, cuts, budget, chance)
    while True:
        for _ in range(_STEPS_A_TURN):
            strokes.step(max(len(cuts) - 1, 1))
            if not strokes.loose:
                cuts = strokes.cuts()
            elif len(strokes) < len(cuts) - _SPARE:
                strokes = _Strokes(seating, cuts, budget, chance)
        strokes.spread_times()
        yield cuts
