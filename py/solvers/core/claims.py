"""Testing what an answer claims: by replaying where it brings evidence, and else by searching."""

from collections.abc import Iterator
from typing import cast

from solvers.core import engine, fields, games, outcomes
from solvers.core.budget import DEFAULT_SECONDS, BudgetSpentError
from solvers.core.documents import Answer, Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.findings import Refuted, Unique
from solvers.core.known import Known, check_second, require_consistent
from solvers.core.opening import Opened, respell
from solvers.core.plugin import AnyPuzzle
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


def _require_own_game(opened: Opened, named: Value) -> None:
    """An answer may name its puzzle, or the game that the board is one of."""
    game = games.get(str(named))
    if game and game.name == opened.puzzle.name:
        return
    document = opened.document()
    if not (game and game.has(document)):
        raise InputError(f"The answer is for {quote(named)}, not for {games.title_of(document)}.")


def _require_own_fields(puzzle: AnyPuzzle, said: Json) -> None:
    """Raise InputError for a claim or a solution that this puzzle's answers cannot have."""
    for field, kind in _TYPES.items():
        if field not in said:
            continue
        # That a solution is not known to be the shortest is true of any puzzle.
        is_harmless = (field, said[field]) == ("optimal", False)
        if field not in puzzle.claims and not is_harmless:
            raise InputError(f'A {puzzle.name} answer has no "{field}".')
        if type(said[field]) is not kind:
            raise InputError(f'"{field}" cannot be {quote(said[field])}.')
    for field in _SOLUTIONS:
        if field != puzzle.solution and said.get(field):
            raise InputError(f'A {puzzle.name} answer has no "{field}", but "{puzzle.solution}".')


def _require_sound_reason(reason: Value) -> None:
    cells = reason.get("cells", []) if isinstance(reason, dict) else None
    if not (isinstance(cells, list) and all(map(fields.is_place, cells))):
        raise InputError('"reason" must be an object whose "cells" are each [row, column].')


def _replay_solutions(opened: Opened, said: Json) -> None:
    """Check the solution, any second one, and the claims that need one."""
    puzzle = opened.puzzle
    if said["status"] != "solved" and puzzle.solution not in said:
        for claim in ("optimal", "unique", "second"):
            if said.get(claim):
                raise InputError(f'The answer has "{claim}", but no solution.')
        return
    puzzle.check(opened.board, said.get(puzzle.solution))
    solution = said[puzzle.solution]
    require_consistent(len(solution), said.get("lower_bound", 0), said["status"] == "unsolvable")
    if "second" in said:
        check_second(opened, solution, said["second"])
        if said.get("unique"):
            raise InputError("The solution is called unique, but comes with a second.")


def replay(opened: Opened, answer: object) -> Answer:
    """The answer with its status and no null fields, or InputError if it refutes itself."""
    puzzle = opened.puzzle
    if not isinstance(answer, dict):
        raise InputError(f"An answer is a JSON object, not {quote(answer)}.")
    given = respell(answer, (*_FIELDS, puzzle.solution))
    said = {field: fields.plain(value) for field, value in given.items() if value is not None}
    if "puzzle" in said:
        _require_own_game(opened, said["puzzle"])
    if puzzle.options:
        said = dict(outcomes.replay(opened, said))
    implied = "unsolvable" if "reason" in said else "solved"
    said["status"] = fields.choice(said.get("status", implied), "status", _STATUSES)
    _require_own_fields(puzzle, said)
    if "witness" in said and puzzle.check_witness:
        puzzle.check_witness(opened.board, said["witness"])
    if said["status"] == "unsolvable" and not said.get(puzzle.solution):
        said.pop(puzzle.solution, None)
    _require_sound_reason(said.get("reason", {}))
    _replay_solutions(opened, said)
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
    puzzle = run.opened.puzzle
    given = said["grade"]
    if puzzle.solution not in said or not isinstance(given, dict):
        raise InputError('"grade" must be an object, and come with a solution.')
    grade = puzzle.need(puzzle.grade, "grades")
    try:
        ours: Json = grade(run.opened.board, said, run.budget)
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


def _to_search(puzzle: AnyPuzzle, said: Answer) -> list[str]:
    """The claims that bring no evidence to replay."""
    is_refuted = said["status"] == "unsolvable"
    asked = ["unsolvable"] if is_refuted else []
    if puzzle.options:
        asked += outcomes.asked(said)
    else:
        asked += [claim for claim in ("optimal", "lower_bound") if said.get(claim)]
    if "unique" in said and "second" not in said:
        if puzzle.solution in said:
            asked.append("unique")
        elif not is_refuted:
            raise InputError('The answer has "unique", but no solution.')
    return asked


def _search(run: engine.Run, said: Answer) -> Iterator[tuple[str, bool]]:
    """Each such claim and whether it is proved. The search ends as soon as all are."""
    unsettled = _to_search(run.opened.puzzle, said)
    if not unsettled:
        return
    length = len(cast(Json, said).get(run.opened.puzzle.solution, ()))
    for _ in run.answers():
        settled = [claim for claim in unsettled if _settles(claim, said, length, run.known)]
        for claim in settled:
            unsettled.remove(claim)
            yield claim, True
        # After a refutation the search goes on to try looser rules itself.
        if not (unsettled or said.get("works_under")):
            break
    for claim in unsettled:
        yield claim, False


def examine(document: Json, answer: object, time_limit: float) -> Iterator[tuple[str, bool]]:
    """Each claim, and whether it is proved or still open. A false one raises InputError."""
    given = respell(answer, _FIELDS) if isinstance(answer, dict) else {}
    refuse_untested(given, _FIELDS)
    run = engine.Run(document, time_limit=time_limit, unique=given.get("unique") is not None)
    puzzle = run.opened.puzzle
    said = replay(run.opened, answer)
    _require_backed(said)
    for replayed in (puzzle.solution, "second", "witness"):
        if replayed in said:
            yield replayed, True
    if "second" in said and "unique" in said:
        yield "unique", True
    yield from _search(run, said)
    if said.get("works_under"):
        # All are tried, since one after an open one may be false.
        are_proved = [_works_under(run, rules) for rules in said["works_under"]]
        yield "works_under", all(are_proved)
    if puzzle.examine:
        examine_own = puzzle.examine()
        yield from examine_own(run.opened.board, said, run.budget)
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
