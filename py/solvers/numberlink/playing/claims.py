"""Testing the claims that only Numberlink's answers make. core/claims.py tests the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.core import fields
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Answer, Json, Judged, JudgedPipe, Value
from solvers.core.errors import InputError, quote
from solvers.core.findings import Second
from solvers.core.opening import respell
from solvers.core.spelling import refuse_untested
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.playing.pipes import read_pipes
from solvers.numberlink.solving import uniqueness
from solvers.numberlink.solving.completion import Completer
from solvers.numberlink.solving.linkage import Edge, both_ways, edges_of
from solvers.numberlink.zigzag import catalogue, patterns, thin
from solvers.numberlink.zigzag.method import box_of

_VERDICTS = ("unknown", "right", "wrong", "clash")
_ENTRIES = (*patterns.CODES, *thin.WHY_NO_PATH)


class _Pipe(NamedTuple):
    """A drawn pipe, as the answer judges it."""

    name: str
    verdict: str
    steps: list[Edge]


def _firing_entries(board: Board) -> list[str | None]:
    """The codes of all the reasons that the Zig-Zag theorems give against this board."""
    if not board.is_zigzag:
        return []
    box = box_of(board)
    if len(board.pairs) == 1:
        return [thin.obstacle(box)]
    return [hit.code for hit in catalogue.hits(box)]


def _require_firing(board: Board, code: str) -> None:
    if code not in _firing_entries(board):
        raise InputError(f"The reason is false: entry {code} does not apply to this board.")


def _require_differing(board: Board, said: Answer) -> None:
    if "second" not in said:
        raise InputError('The answer has "differing", but no second solution.')
    if not all(map(fields.is_place, said["differing"])):
        raise InputError('"differing" must be a list of cells, each [row, column].')
    if board.is_huge:  # there it only points to where the two first part
        return
    first = rules.walk_all(board, said["paths"])
    second = rules.walk_all(board, said["second"])
    found = uniqueness.finding(board, first, second)
    assert isinstance(found, Second)
    if sorted(said["differing"]) != found.differing:
        raise InputError('"differing" is false: the two solutions differ at other cells.')


def _require_joins(board: Board, paths: Paths, trace: list[Value]) -> None:
    """What a deduction links is linked in the solution."""
    # Joins are compared as text, since those of a trace may be any JSON.
    linked = {str(board.places(step)) for step in both_ways(paths)}
    for number, step in enumerate(trace, 1):
        joins = step.get("joins") if isinstance(step, dict) else None
        if isinstance(joins, list) and not set(map(str, joins)) <= linked:
            raise InputError(f'Step {number} of the trace joins cells that "paths" does not.')


def _listed_pipes(judged: Value) -> list[Json]:
    given = respell(judged, Judged.__annotations__)
    refuse_untested(given, Judged.__annotations__)
    pipes = given.get("pipes")
    if not (isinstance(pipes, list) and all(isinstance(pipe, dict) for pipe in pipes)):
        raise InputError('"drawn" must have "pipes", each with its "cells" and a "verdict".')
    listed: list[Json] = [respell(pipe, JudgedPipe.__annotations__) for pipe in pipes]
    for pipe in listed:
        refuse_untested(pipe, JudgedPipe.__annotations__)
    return listed


def _require_removal(board: Board, pipe: _Pipe, said: Json, solution: set[Edge]) -> None:
    """What is `said` to be removed lies on the pipe, and the rest of the pipe in the solution."""
    stretches = said.get("remove") or []
    if not isinstance(stretches, list):
        raise InputError(f'"remove" cannot be {quote(stretches)}.')
    removed: set[Edge] = set()
    for stretch in stretches:
        removed |= both_ways(read_pipes(board, [stretch]))
    on_pipe = both_ways([list(step) for step in pipe.steps])
    if not removed <= on_pipe:
        raise InputError(f'{pipe.name} does not have all the steps that "remove" lists.')
    kept = set(pipe.steps) - removed
    if "remove" in said and not kept <= solution:
        raise InputError(f'{pipe.name} does not lie in "paths" once its stretches are removed.')


def _judged_pipes(board: Board, said: Answer) -> list[_Pipe]:
    """The answer's pipes, once all that needs no search is tested."""
    listed = _listed_pipes(said["drawn"])
    paths = read_pipes(board, [entry.get("cells") for entry in listed])
    drawn = both_ways(rules.walk_all(board, board.drawn))
    if len(paths) != len(listed) or both_ways(paths) != drawn:
        raise InputError('"drawn" judges other pipes than those that the puzzle has drawn.')
    solution = both_ways(rules.walk_all(board, said["paths"]))
    pipes = []
    for number, (entry, nodes) in enumerate(zip(listed, paths, strict=True), 1):
        verdict = fields.choice(entry.get("verdict"), "verdict", _VERDICTS)
        pipe = _Pipe(f"Pipe {number}", verdict, edges_of([nodes]))
        if verdict == "right" and not solution.issuperset(pipe.steps):
            raise InputError(f'{pipe.name} is called right, but does not lie in "paths".')
        if verdict == "right" and entry.get("remove"):
            raise InputError(f"{pipe.name} is called right, but has stretches to remove.")
        if verdict != "unknown":
            _require_removal(board, pipe, entry, solution)
        pipes.append(pipe)
    return pipes


def _settles_drawn(board: Board, said: Answer, budget: Budget) -> bool:
    """Whether the time sufficed to test every verdict. A false one raises InputError."""
    if "paths" not in said:
        raise InputError('The answer has "drawn", but no solution.')
    pipes = _judged_pipes(board, said)
    right = [step for pipe in pipes if pipe.verdict == "right" for step in pipe.steps]
    with Completer(board) as completer:
        completer.add(rules.walk_all(board, said["paths"]))
        try:
            for name, verdict, steps in pipes:
                if verdict == "wrong" and completer.keeping(steps, budget):
                    raise InputError(f"{name} is called wrong, but a solution has it.")
                if verdict == "clash" and not completer.keeping(steps, budget):
                    raise InputError(f"{name} is said to clash, but no solution has it at all.")
                if verdict == "clash" and completer.keeping(right + steps, budget):
                    raise InputError(f"{name} is said to clash, but goes with the right pipes.")
        except BudgetSpentError:
            return False
    return True


def examine(board: Board, said: Answer, budget: Budget) -> Iterator[tuple[str, bool]]:
    """Raise InputError at a false claim. Yield each that took a search, and if it was settled."""
    code = said["reason"].get("code") if "reason" in said else None
    if code in _ENTRIES:
        _require_firing(board, str(code))
    if "differing" in said:
        _require_differing(board, said)
    if "paths" in said and isinstance(said.get("trace"), list) and not board.is_huge:
        _require_joins(board, rules.walk_all(board, said["paths"]), said["trace"])
    if "drawn" in said:
        yield "drawn", _settles_drawn(board, said, budget)
