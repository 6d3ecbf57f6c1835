"""A puzzle laid open for other people's programs: any position, and every solution."""

from collections.abc import Iterator, Sized
from typing import cast

from solvers.core import engine, fields
from solvers.core.budget import DEFAULT_SECONDS, Budget, BudgetSpentError
from solvers.core.documents import Json, Places, Survey
from solvers.core.errors import InputError, WrongAnswerError
from solvers.core.opening import Opened, open_document
from solvers.core.wording import count


def play(document: Json, moves: object = ()) -> Survey:
    """The position after these moves, or InputError if any of them is illegal.

    It says whether the game is "won", and how much is "left". Except in Numberlink it lists the
    "legal" moves. Its "document" is the position as a puzzle, to play on from, solve or draw.

    >>> position = play({"puzzle": "flood", "grid": [[1, 2], [2, 3]]}, [2])
    >>> position["won"], position["legal"], position["document"]["grid"]
    (False, [3], [[2, 2], [2, 3]])
    """
    opened = open_document(document)
    played = fields.moves(moves)
    game = opened.puzzle.need(opened.puzzle.game, "game")
    if not game.survey:
        return cast(Survey, game.play(opened.board, played))
    survey = game.survey(opened.board, played)
    position = opened.head() | survey["document"]
    if played:
        position.pop("par", None)  # it was the whole puzzle's
    survey["document"] = position
    return survey


def _checked(opened: Opened, found: Iterator[Sized], budget: Budget) -> Iterator[Sized]:
    given = 0
    budget.restart()
    try:
        for solution in found:
            opened.puzzle.check(opened.board, solution)
            yield solution
            given += 1
            budget.restart()  # the time that the caller took is not the search's
    except InputError as fault:
        raise WrongAnswerError(f"The search for solutions went wrong: {fault}") from fault
    except BudgetSpentError as spent:
        so_far = count(given, "solution")
        raise TimeoutError(f"The search ran {spent} after {so_far}; there may be more.") from None


def solutions(document: Json, *, time_limit: float = DEFAULT_SECONDS) -> Iterator[list[Places]]:
    """Each solution of a Numberlink once, as an answer's "paths", sought only when asked for.

    It ends only when it is proved that there is no other. If the next one takes longer than
    `time_limit`, it raises TimeoutError, so that a count is never short unnoticed.

    >>> board = {"puzzle": "numberlink", "rows": 3, "cols": 3, "pairs": [[[0, 0], [2, 2]]]}
    >>> len(list(solutions(board))), len(list(solutions(board | {"rules": "classic"})))
    (2, 12)
    """
    budget = engine.budget_of(time_limit)
    opened = open_document(document)
    every_solution = opened.puzzle.need(opened.puzzle.solutions, "list of solutions")
    found = every_solution(opened.board, budget)
    return cast(Iterator[list[Places]], _checked(opened, found, budget))
