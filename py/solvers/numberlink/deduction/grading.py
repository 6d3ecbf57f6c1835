"""How hard a board is for a person.

Its grade is named for the insight that it takes: cells forced in the open, and looks ahead. Its
score also counts the routine work, which is all that tells one easy board from another.
"""

from contextlib import suppress
from math import log2
from typing import NamedTuple

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import GRADES, Answer, Grade, Places
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.deduction.ladder import MOST_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.sketch import LOOSE
from solvers.numberlink.deduction.steps import TECHNIQUES
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.search.walks import distances_from

# The most insight of each grade but the last.
_MOST = {"easy": 5, "medium": 69, "hard": 299}
GUESSWORK = "guesswork"
_SECONDS_IN_PAGE = 5
# Cells that are forced away from any pipe are harder to spot. They take this, times their share.
_OPEN_BOARD_INSIGHT = 50
# For each look ahead, and for each forced move in one.
_MOVE_INSIGHT = 10

# Effort is counted in cells to be drawn through. These cost so many each.
_STEP_EFFORT = 4
_DETOUR_EFFORT = 3
_INSIGHT_EFFORT = 10
# The score rises by so much for each doubling of the effort, from 0 at about a 4×4 board's.
_SCORE_A_DOUBLING = 100
_LEAST_EFFORT = 25


class Assessment(NamedTuple):
    name: str
    insight: int
    hardest: str
    # The forced moves in each look ahead.
    chains: list[int]
    # The effort of seeing the steps, which is more for each rung of the ladder.
    routine: int


def _name(insight: int, hardest: str) -> str:
    if hardest == "search":
        return GUESSWORK
    names = ("hard", "expert") if hardest == "what-if" else GRADES
    return next(name for name in names if insight <= _MOST.get(name, insight))


def _text(name: str, chains: list[int]) -> str:
    if name == GUESSWORK:
        return "No way was found to deduce it all."
    if not chains:
        how = "Following the pipes is" if name == "easy" else "Corners and forced cells are"
        return f"{how} enough, with no looking ahead."
    longest = f", through up to {count(max(chains), 'forced move')}" if max(chains) else ""
    return f"It takes {count(len(chains), 'look')} ahead{longest}."


def assess(
    board: Board,
    paths: Paths,
    budget: Budget,
    at_most: str | None = None,
    most_work: int = MOST_WORK,
) -> Assessment:
    """`paths` is a solution. No clock decides anything, so a board has one grade everywhere.

    It stops as soon as the grade is known to be harder than `at_most`.
    """
    hardest = TECHNIQUES[0]
    name = GRADES[0]
    insight = 0
    routine = 0
    chains = []
    in_the_open = 0
    allowed = GRADES[: GRADES.index(at_most or GRADES[-1]) + 1]
    for step in Ladder(sketch_for(board, paths), paths, budget).steps(most_work):
        hardest = max(hardest, step.technique, key=TECHNIQUES.index)
        if step.refutation:
            chains.append(len(step.refutation.chain))
        else:
            in_the_open += sum(step.before.pair_at(node) == LOOSE for node in step.nodes)
        routine += _STEP_EFFORT + TECHNIQUES.index(step.technique)
        insight = _OPEN_BOARD_INSIGHT * in_the_open // len(board.graph.cells)
        insight += _MOVE_INSIGHT * (len(chains) + sum(chains))
        name = _name(insight, hardest)
        if name not in allowed:
            break
    return Assessment(name, insight, hardest, chains, routine)


def _detours(board: Board, paths: Paths) -> int:
    """The steps beyond the shortest way between each pair, which is where a player looks first."""
    shortest = [distances_from(board.graph.neighbours, path[0])[path[-1]] for path in paths]
    return sum(len(path) - 1 for path in paths) - sum(shortest)


def grade(board: Board, paths: Paths, budget: Budget) -> Grade:
    found = assess(board, paths, budget)
    effort = sum(map(len, paths)) + found.routine
    effort += _DETOUR_EFFORT * _detours(board, paths)
    effort += _INSIGHT_EFFORT * found.insight
    score = max(round(_SCORE_A_DOUBLING * log2(effort / _LEAST_EFFORT)), 0)
    text = _text(found.name, found.chains)
    return {"name": found.name, "score": score, "technique": found.hardest, "text": text}


def for_answer(board: Board, answer: Answer, budget: Budget) -> Grade:
    if board.is_huge:  # so it has two pairs at most, and they have all the room they could want
        return {"name": GUESSWORK, "score": 0, "technique": "search", "text": _text(GUESSWORK, [])}
    return grade(board, rules.walk_all(board, answer["paths"]), budget)


def for_page(board: Board, paths: list[Places]) -> Grade | None:
    """None if that takes too long."""
    rules.check(board, paths)
    with suppress(BudgetSpentError):
        return for_answer(board, {"paths": paths}, Budget(_SECONDS_IN_PAGE))
    return None
