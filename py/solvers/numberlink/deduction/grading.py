"""How hard a board is for a person: the hardest technique that it needs, and how much of that."""

from collections.abc import Iterable
from typing import TypedDict

from solvers.core.budget import Budget
from solvers.core.wording import count
from solvers.numberlink.deduction.ladder import TECHNIQUES, Deduction, Ladder, needed, sketch_for
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# The highest score of each grade but the last.
_MOST = {"easy": 0, "medium": 6, "hard": 30}
GRADES = (*_MOST, "expert")
GUESSWORK = "guesswork"


class Grade(TypedDict):
    name: str
    score: int
    technique: str
    text: str


def _text(chains: list[int], what_ifs: int) -> str:
    if not chains:
        return "Every step is forced, with no need to look ahead."
    looks = f"It takes {count(len(chains), 'look')} ahead"
    if not what_ifs:
        return f"{looks}, of a move or two."
    return f"{looks}{', the longest' * (len(chains) > 1)} through {max(chains)} forced moves."


def grade_of(steps: Iterable[Deduction], at_most: str | None = None) -> Grade:
    """It stops early once the grade is known to be harder than `at_most`."""
    # A look ahead scores one, and one more for each move that must be held in mind.
    grounds: list[int] = []
    uncounted: dict[int, tuple[str, int]] = {}
    chains: list[int] = []
    used = [TECHNIQUES[0]]
    for at, step in enumerate(steps):
        grounds.append(step.grounds)
        if step.refutation:
            uncounted[at] = (step.technique, len(step.refutation.chain))
        else:
            used.append(step.technique)
        if step.joins and uncounted:  # one that no join rests on is not needed
            for it in uncounted.keys() & needed(grounds, 1 << at):
                technique, chain = uncounted.pop(it)
                used.append(technique)
                chains.append(chain)
        score = len(chains) + sum(chains)
        if step.technique == "search" or score > _MOST.get(at_most or "", score):
            break
    score, hardest = len(chains) + sum(chains), max(used, key=TECHNIQUES.index)
    name = next((name for name, most in _MOST.items() if score <= most), GRADES[-1])
    text = _text(chains, used.count("what-if"))
    if hardest == "search":
        name, text = GUESSWORK, "Deduction gives out before the end."
    return {"name": name, "score": score, "technique": hardest, "text": text}


def grade(board: Board, paths: Paths, budget: Budget, at_most: str | None = None) -> Grade:
    """`paths` is a solution. No clock is read, so a board has one grade everywhere."""
    return grade_of(Ladder(sketch_for(board, paths), paths, budget).steps(), at_most)
