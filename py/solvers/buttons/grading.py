"""The grade of Buttons & Scissors: its plain player, for core/grading.py.

The player glances at a few buttons, and makes a long cut through one of them. Under game rules that
may strand buttons.

>>> from solvers import solve
>>> solve({"puzzle": "buttons", "grid": [[1, 2, 1], [0, 2, 0]]}, grade=True)["grade"]["name"]
'easy'
"""

from functools import cache
from random import Random

from solvers.buttons.greedy import stretch
from solvers.buttons.model import Board, Cut, Seating, count_buttons
from solvers.core.budget import Budget
from solvers.core.documents import Answer, Grade
from solvers.core.generating import shuffled
from solvers.core.grading import Scale, Trial, Try, tempting

# In five colours, a random 5×5 is most often easy, a 6×6 medium, and an 8×8 expert.
SCALE = Scale("cut", easy=188, medium=210, hard=235)
_BUTTONS_SEEN = 3
# A player looks the board over so many times at most. Few boards need more than four.
_ROUNDS = 12
_WORK_A_BUTTON = 20


def _longest_cut(seating: Seating, left: bytearray, button: int) -> Cut:
    return max((stretch(left, *seats[button]) for seats in seating.seats), key=len)


def _cut_once_round(chance: Random, seating: Seating, left: bytearray) -> int:
    """Glance at the buttons in a random order, a few at a time. Returns how many cuts that made."""
    waiting = shuffled(chance, (cell for cell in seating.buttons if left[cell]))
    cuts = 0
    seen: list[Cut] = []
    while waiting:
        button = waiting.pop()
        if left[button]:
            cut = _longest_cut(seating, left, button)
            if len(cut) >= seating.smallest_cut:
                seen.append(cut)
        if seen and (len(seen) == _BUTTONS_SEEN or not waiting):
            for cell in tempting(chance, ((cut, len(cut)) for cut in seen)):
                left[cell] = 0
            cuts += 1
            seen = []
    return cuts


def _play(seating: Seating, chance: Random) -> Try:
    left = bytearray(seating.cells)
    cuts = 0
    for _ in range(_ROUNDS):
        more = _cut_once_round(chance, seating, left)
        if not more:
            break
        cuts += more
    return Try(cuts, stranded=sum(1 for button in seating.buttons if left[button]))


def grade(board: Board, answer: Answer, _budget: Budget) -> Grade:
    # A board that is too large for any player is also too large to seat.
    seating = cache(lambda: Seating(board.cells, board.cols, board.rules))
    buttons = count_buttons(board.cells)
    trial = Trial(buttons, _WORK_A_BUTTON * buttons, lambda chance: _play(seating(), chance))
    return SCALE.grade(trial, len(answer["cuts"]), is_proved=answer.get("optimal", False))
