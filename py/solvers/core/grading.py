"""How hard a person finds par, for puzzles that are played in the fewest moves.

*Plain players* try the board. Each makes the move that seems to gain most, and never looks ahead.
The score adds how far they miss par to how much there is to take in. They count work and not time,
so a board and its par have one grade everywhere. docs/deductions.md has the evidence.

Here every try takes five moves, where three would do:

>>> trial = Trial(parts=8, work=8, play=lambda chance: Try(5))
>>> Scale("move", easy=100, medium=150, hard=200).grade(trial, par=3, is_proved=True)["name"]
'medium'
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import log2
from random import Random
from typing import NamedTuple, TypeVar

from solvers.core import engine
from solvers.core.documents import GRADES, Answer, Document, Grade
from solvers.core.errors import InputError

Move = TypeVar("Move")

_POINTS_A_MISS = 10
# For each doubling of par, or of the board's parts.
_POINTS_A_DOUBLING = 20
# A player overrates a move by up to this share of its gain.
_MISJUDGEMENT = 2
_MOST_PLAYERS = 64
# All the players together take about a tenth of a second, so a grade needs no clock.
_MOST_WORK = 200_000

# A search for a board of some grade draws so many, and changes their intricacy by this each time.
_DRAWS = 30
_INTRICACY_STEP = 0.1
USUAL_INTRICACY = 0.5


class Try(NamedTuple):
    """One plain player's game."""

    moves: int
    # What is left on the board if the player got stuck. Each counts as a move missed.
    stranded: int = 0


class Trial(NamedTuple):
    """A board, ready for plain players."""

    # Its patches or buttons.
    parts: int
    # About how many steps one game takes.
    work: int
    play: Callable[[Random], Try]


def tempting(chance: Random, gains: Iterable[tuple[Move, int]]) -> Move:
    """The move that a plain player picks, of those that are seen."""
    move, _ = max(gains, key=lambda seen: seen[1] * (1 + _MISJUDGEMENT * chance.random()))
    return move


def _misses(trial: Trial, par: int) -> list[int]:
    """How far each player misses par. A larger board gets fewer players, and a huge one none."""
    chance = Random(0)
    players = min(_MOST_PLAYERS, _MOST_WORK // max(trial.work, 1))
    tries = (trial.play(chance) for _ in range(players))
    return [max(moves - par, 0) + stranded for moves, stranded in tries]


@dataclass(frozen=True)
class Scale:
    """A game's word for a move, and the highest score of each grade but the last."""

    noun: str
    easy: int
    medium: int
    hard: int

    def name(self, score: int) -> str:
        passed = [most for most in (self.easy, self.medium, self.hard) if score > most]
        return GRADES[len(passed)]

    def _text(self, misses: list[int], goal: str) -> str:
        if not misses:
            return "The board is too large to try out, so this goes by its size alone."
        if not any(misses):
            return f"Taking what gains most is enough to match {goal}."
        hits = misses.count(0)
        mean = sum(misses) / (len(misses) - hits)
        by = f"by {mean:,.1f} {self.noun}s on average"
        if not hits:
            return f"Play with no looking ahead misses {goal} {by}."
        matches = f"matches {goal} in {hits} of {len(misses)} tries"
        return f"Play with no looking ahead {matches}, and else misses it {by}."

    def grade(self, trial: Trial, par: int, *, is_proved: bool) -> Grade:
        """Until par is proved, the shortest game known stands in for it."""
        misses = _misses(trial, par)
        points = _POINTS_A_DOUBLING * log2(max(par * trial.parts, 1))
        if misses:
            points += _POINTS_A_MISS * sum(misses) / len(misses)
        score = round(points)
        text = self._text(misses, "par" if is_proved else "this answer")
        if not is_proved:
            text += " Par is not proved, and may be harder."
        return {"name": self.name(score), "score": score, "text": text}


def proved(document: Document, *, grade: bool = False) -> Answer:
    """The answer to a new board, proved the fewest or, in a game with no par, unique."""
    answer = engine.solve(document, unique=True, grade=grade)
    is_proved = answer.get("optimal") or answer.get("unique")
    if not is_proved or (grade and "grade" not in answer):
        raise InputError("This board could not be proved in time. Try a smaller one.")
    return answer


def graded(document: Document) -> Document:
    """A new board with its `grade`, and its `par` if the game has one."""
    answer = proved(document, grade=True)
    level = document.copy()
    if "optimal" in answer:
        level["par"] = answer["lower_bound"]
    level["grade"] = {"name": answer["grade"]["name"], "score": answer["grade"]["score"]}
    return level


def _score(level: Document) -> float:
    return level["grade"]["score"]


def board_of_grade(
    wanted: str, draw: Callable[[float], Document], intricacy: float = USUAL_INTRICACY
) -> Document:
    """A board of that grade or, where its size and colours allow none, the nearest that was drawn.

    `draw` makes a random board. The higher its intricacy, from 0 to 1, the harder it tends to be.
    The one that is chosen gains its `par` and `grade`.
    """
    too_easy = []
    too_hard = []
    for _ in range(_DRAWS):
        board = graded(draw(intricacy))
        name = board["grade"]["name"]
        if name == wanted:
            return board
        if GRADES.index(name) < GRADES.index(wanted):
            too_easy.append(board)
            intricacy = min(intricacy + _INTRICACY_STEP, 1)
        else:
            too_hard.append(board)
            intricacy = max(intricacy - _INTRICACY_STEP, 0)
    if too_easy:
        return max(too_easy, key=_score)
    return min(too_hard, key=_score)
