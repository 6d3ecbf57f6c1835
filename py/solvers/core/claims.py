"""Testing what an answer claims: by replaying where it brings evidence, and else by searching."""

from collections.abc import Iterator
from typing import cast

from solvers.core import engine, fields, outcomes
from solvers.core.budget import DEFAULT_SECONDS, BudgetSpentError
from solvers.core.documents import Answer, Json
from solvers.core.errors import InputError, quote
from solvers.core.findings import Refuted, Unique
from solvers.core.known import Known, check_second, require_consistent
from solvers.core.opening import Opened, respell
from solvers.core.spelling import refuse_untested

_STATUSES = ("solved", "unsolvable", "unknown", "error")
# The claims that only some puzzles' answers make, with their types.
_TYPES = {
    "optimal": bool,
    "lower_bound": int,
    "unique": bool,
    "second": list,
    "works_under": list,
    "witness": dict,
    "outcome": str,
    "options": list,
    "move": int,
    "differing": list,
    "drawn": dict,
}
_SOLUTIONS = ("moves", "cuts", "paths")
_FIELDS = tuple(Answer.__annotations__)


def replay(opened: Opened, answer: object) -> Answer:
    """The answer with its status and no null fields, or InputError if it refutes itself."""
    puzzle, board = opened.puzzle, opened.board
    if not isinstance(answer, dict):
        raise InputError(f"An answer is a JSON object, not {quote(answer)}.")
    given = respell(answer, (*_FIELDS, puzzle.solution))
    said = {field: fields.plain(value) for field, value in given.items() if value is not None}
    if str(said.get("puzzle", puzzle.name)).lower() != puzzle.name:
        raise InputError(f"The answer is for {quote(said['puzzle'])}, not for {puzzle.name}.")
    if puzzle.options:
        said = dict(outcomes.replay(opened, said))
    stated = said.get("status", "unsolvable" if "reason" in said else None)
    status = said["status"] = fields.choice(stated, "status", _STATUSES)
    for field in (it for it in _TYPES if it in said):
        # That a solution is not known to be the shortest is true of any puzzle.
        if field not in puzzle.claims and (field, said[field]) != ("optimal", False):
            raise InputError(f'A {puzzle.name} answer has no "{field}".')
        if type(said[field]) is not _TYPES[field]:
            raise InputError(f'"{field}" cannot be {quote(said[field])}.')
    for field in _SOLUTIONS:
        if field != puzzle.solution and said.get(field):
            raise InputError(f'A {puzzle.name} answer has no "{field}", but "{puzzle.solution}".')
    if "witness" in said and puzzle.check_witness:
        puzzle.check_witness(board, said["witness"])
    if status == "unsolvable" and not said.get(puzzle.solution):
        said.pop(puzzle.solution, None)
    marked = reason.get("cells", []) if isinstance(reason := said.get("reason", {}), dict) else None
    if not (isinstance(marked, list) and all(map(fields.is_place, marked))):
        raise InputError('"reason" must be an object whose "cells" are each [row, column].')
    if status == "solved" or puzzle.solution in said:
        puzzle.check(board, said.get(puzzle.solution))
        solution = said[puzzle.solution]
        require_consistent(len(solution), said.get("lower_bound", 0), status == "unsolvable")
        if "second" in said:
            check_second(opened, solution, said["second"])
            if said.get("unique"):
                raise InputError("The solution is called unique, but comes with a second.")
    elif claim := next((it for it in ("optimal", "unique", "second") if said.get(it)), None):
        raise InputError(f'The answer has "{claim}", but no solution.')
    return cast(Answer, said)


def _require_backed(said: Answer) -> None:
    """A summary is free text, but where it uses our verdicts' words the fields must say so too."""
    verdict = str(said.get("summary", "")).lower().partition(": ")[0]
    outcome = said.get("outcome")
    is_backed = {
        "no solution": said["status"] == "unsolvable",
        "proved the fewest": said.get("optimal"),
        "proved unique": said.get("unique"),
        "there is a second solution": said.get("unique") is False,
        "win, proved": outcome == "win",
        "draw, proved": outcome == "draw",
        "loss, proved": outcome == "loss",
    }
    for words in is_backed:
        if words in verdict and not is_backed[words]:
            raise InputError(f'The summary says "{words}", but the fields of the answer do not.')


def _settles_grade(run: engine.Run, said: Answer) -> bool:
    puzzle, given = run.opened.puzzle, said["grade"]
    if puzzle.solution not in said or not isinstance(given, dict):
        raise InputError('"grade" must be an object, and come with a solution.')
    try:
        ours: Json = puzzle.need(puzzle.grade, "grades")(run.opened.board, said, run.budget)
    except BudgetSpentError:
        return False
    for field, value in respell(given, ours).items():
        if field in ours and value != ours[field]:
            raise InputError(f'"grade" is false: its {field} is {quote(ours[field])}.')
    return True


def _settles(claim: str, said: Answer, length: int, known: Known) -> bool:
    """Whether what our search has found proves the claim. Raises InputError if it refutes it."""
    is_refuted = isinstance(known.verdict, Refuted)
    if claim == "unsolvable":
        if known.solution is not None:
            raise InputError("The puzzle has a solution.")
        return is_refuted
    if claim in ("outcome", "move", "options"):
        return known.prospects is not None and known.prospects.settles(claim, said)
    if claim == "unique":
        if known.verdict and isinstance(known.verdict, Unique) != said["unique"]:
            raise InputError(f"There is {'a' if said['unique'] else 'no'} second solution.")
        return bool(known.verdict)
    bound = length if claim == "optimal" else said["lower_bound"]
    if known.solution is not None and len(known.solution) < bound:
        raise InputError(f'"{claim}" is false: there is a solution of {len(known.solution):,}.')
    return is_refuted or known.least >= bound


def _works_under(run: engine.Run, rules: object) -> bool:
    """Whether the board is proved to have a solution under other rules."""
    rules = fields.choice(rules, "works_under", run.opened.puzzle.rules)
    if rules in run.best.get("works_under", ()):
        return True
    try:
        looser = engine.Run({**run.opened.given, "rules": rules}, time_limit=run.budget.remaining())
    except InputError:  # no time is left, or the board is too large for these rules
        return False
    for found in looser.answers():
        if found["status"] == "unsolvable":
            raise InputError(f"The puzzle has no solution under {rules} rules either.")
        if found["status"] == "solved":
            return True
    return False


def examine(document: Json, answer: object, time_limit: float) -> Iterator[tuple[str, bool]]:
    """Each claim, and whether it is proved or still open. A false one raises InputError."""
    given = respell(answer, _FIELDS) if isinstance(answer, dict) else {}
    refuse_untested(given, _FIELDS)
    unique = given.get("unique") is not None
    run = engine.Run(document, time_limit=time_limit, unique=unique)
    puzzle = run.opened.puzzle
    said = replay(run.opened, answer)
    _require_backed(said)
    length = len(cast(Json, said).get(puzzle.solution, ()))
    yield from ((it, True) for it in (puzzle.solution, "second", "witness") if it in said)
    asked = ["unsolvable"] if said["status"] == "unsolvable" else []
    asked += (
        outcomes.asked(said) if puzzle.options else filter(said.get, ("optimal", "lower_bound"))
    )
    if "second" in said and unique:
        yield "unique", True
    elif unique and "unique" in puzzle.claims and puzzle.solution in said:
        asked.append("unique")
    elif unique and said["status"] != "unsolvable":
        raise InputError('The answer has "unique", but no solution.')
    for _ in run.answers() if asked else ():
        for claim in [it for it in asked if _settles(it, said, length, run.known)]:
            asked.remove(claim)
            yield claim, True
        # After a refutation the search goes on to try looser rules itself.
        if not (asked or said.get("works_under")):
            break
    yield from ((claim, False) for claim in asked)
    if looser := said.get("works_under"):
        yield "works_under", False not in [_works_under(run, rules) for rules in looser]
    if puzzle.examine:
        yield from puzzle.examine()(run.opened.board, said, run.budget)
    if "grade" in said:
        yield "grade", _settles_grade(run, said)


def check(document: Json, answer: Json, *, time_limit: float = DEFAULT_SECONDS) -> list[str] | None:
    """Raise InputError, with the cause, if the answer claims anything false, or nothing at all.

    Returns None when every claim is proved, and else those that could not be settled in time.

    >>> check({"puzzle": "flood", "grid": [[1, 2]]}, {"moves": [3, 2], "optimal": True})
    Traceback (most recent call last):
    solvers.core.errors.InputError: "optimal" is false: there is a solution of 1.
    """
    claims = dict(examine(document, answer, time_limit))
    if not claims:
        raise InputError("The answer has no solution, and claims nothing.")
    return [claim for claim, proved in claims.items() if not proved] or None
