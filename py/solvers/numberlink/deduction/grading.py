"""How hard a board is for a person: the hardest technique that it needs, and how much of that."""

from contextlib import suppress

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Answer, Grade, Places
from solvers.core.wording import count
from solvers.numberlink import rules
from solvers.numberlink.deduction.ladder import MOST_WORK, Ladder, sketch_for
from solvers.numberlink.deduction.sketch import LOOSE
from solvers.numberlink.deduction.steps import TECHNIQUES
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# The highest score of each grade but the last.
_MOST = {"easy": 5, "medium": 69, "hard": 299}
GRADES = (*_MOST, "expert")
GUESSWORK = "guesswork"
_SECONDS_IN_PAGE = 5
# Cells that are forced away from any pipe are harder to spot. They score this, times their share.
_OPEN_BOARD_SCORE = 50
# For each look ahead, and for each forced move in one.
_MOVE_SCORE = 10


def _name(score: int, hardest: str) -> str:
    if hardest == "search":
        return GUESSWORK
    names = ("hard", "expert") if hardest == "what-if" else GRADES
    return next(name for name in names if score <= _MOST.get(name, score))


def _text(name: str, chains: list[int]) -> str:
    if name == GUESSWORK:
        return "No way was found to deduce it all."
    if not chains:
        how = "Following the pipes is" if name == "easy" else "Corners and forced cells are"
        return f"{how} enough, with no looking ahead."
    longest = f", through up to {count(max(chains), 'forced move')}" if max(chains) else ""
    return f"It takes {count(len(chains), 'look')} ahead{longest}."


def grade(
    board: Board,
    paths: Paths,
    budget: Budget,
    at_most: str | None = None,
    most_work: int = MOST_WORK,
) -> Grade:
    """`paths` is a solution. No clock decides anything, so a board has one grade everywhere.

    It stops as soon as the grade is known to be harder than `at_most`.
    """
    hardest = TECHNIQUES[0]
    name = GRADES[0]
    score = 0
    chains = []
    in_the_open = 0
    allowed = GRADES[: GRADES.index(at_most or GRADES[-1]) + 1]
    for step in Ladder(sketch_for(board, paths), paths, budget).steps(most_work):
        hardest = max(hardest, step.technique, key=TECHNIQUES.index)
        if step.refutation:
            chains.append(len(step.refutation.chain))
        else:
            in_the_open += sum(step.before.pair_at(node) == LOOSE for node in step.nodes)
        score = _OPEN_BOARD_SCORE * in_the_open // len(board.graph.cells)
        score += _MOVE_SCORE * (len(chains) + sum(chains))
        name = _name(score, hardest)
        if name not in allowed:
            break
    return {"name": name, "score": score, "technique": hardest, "text": _text(name, chains)}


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
