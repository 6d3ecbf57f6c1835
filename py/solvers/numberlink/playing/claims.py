"""Testing the claims that only Numberlink's answers make. core/claims.py tests the rest."""

from collections.abc import Iterator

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


def _require_firing(board: Board, code: str) -> None:
    firing: list[str | None] = []
    if board.is_zigzag and len(board.pairs) == 2:
        firing += (hit.code for hit in catalogue.hits(box_of(board)))
    elif board.is_zigzag:
        firing.append(thin.obstacle(box_of(board)))
    if code not in firing:
        raise InputError(f"The reason is false: entry {code} does not apply to this board.")


def _require_differing(board: Board, said: Answer) -> None:
    if "second" not in said:
        raise InputError('The answer has "differing", but no second solution.')
    if not all(map(fields.is_place, said["differing"])):
        raise InputError('"differing" must be a list of cells, each [row, column].')
    if board.is_huge:  # there it only points to where the two first part
        return
    first, second = rules.walk_all(board, said["paths"]), rules.walk_all(board, said["second"])
    found = uniqueness.finding(board, first, second)
    assert isinstance(found, Second)
    if sorted(said["differing"]) != found.differing:
        raise InputError('"differing" is false: the two solutions differ at other cells.')


def _require_joins(board: Board, paths: Paths, trace: list[Value]) -> None:
    """What a deduction links is linked in the solution."""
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


def _require_removal(
    board: Board, name: str, pipe: Json, steps: list[Edge], has: set[Edge]
) -> None:
    """What is to be removed lies on the pipe, and the rest among the steps that "paths" `has`."""
    stretches = pipe.get("remove") or []
    if not isinstance(stretches, list):
        raise InputError(f'"remove" cannot be {quote(stretches)}.')
    removed = both_ways([nodes for it in stretches for nodes in read_pipes(board, [it])])
    if not removed <= both_ways([list(step) for step in steps]):
        raise InputError(f'{name} does not have all the steps that "remove" lists.')
    if "remove" in pipe and not has.issuperset(set(steps) - removed):
        raise InputError(f'{name} does not lie in "paths" once its stretches are removed.')


def _verdicts(board: Board, said: Answer) -> list[tuple[str, str, list[Edge]]]:
    """Each pipe's name, verdict and steps, once all that needs no search is tested."""
    listed = _listed_pipes(said["drawn"])
    pipes: Paths = read_pipes(board, [pipe.get("cells") for pipe in listed])
    is_whole = len(pipes) == len(listed)
    if not is_whole or both_ways(pipes) != both_ways(rules.walk_all(board, board.drawn)):
        raise InputError('"drawn" judges other pipes than those that the puzzle has drawn.')
    has = both_ways(rules.walk_all(board, said["paths"]))
    verdicts = []
    for number, (pipe, nodes) in enumerate(zip(listed, pipes, strict=True), 1):
        name, steps = f"Pipe {number}", edges_of([nodes])
        verdict = fields.choice(pipe.get("verdict"), "verdict", _VERDICTS)
        if verdict == "right" and not has.issuperset(steps):
            raise InputError(f'{name} is called right, but does not lie in "paths".')
        if verdict == "right" and pipe.get("remove"):
            raise InputError(f"{name} is called right, but has stretches to remove.")
        if verdict != "unknown":
            _require_removal(board, name, pipe, steps, has)
        verdicts.append((name, verdict, steps))
    return verdicts


def _settles_drawn(board: Board, said: Answer, budget: Budget) -> bool:
    if "paths" not in said:
        raise InputError('The answer has "drawn", but no solution.')
    verdicts = _verdicts(board, said)
    right = [step for _, verdict, steps in verdicts if verdict == "right" for step in steps]
    with Completer(board) as completer:
        completer.add(rules.walk_all(board, said["paths"]))
        try:
            for name, verdict, steps in verdicts:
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
    if (code := said["reason"].get("code") if "reason" in said else None) in _ENTRIES:
        _require_firing(board, str(code))
    if "differing" in said:
        _require_differing(board, said)
    if "paths" in said and isinstance(said.get("trace"), list) and not board.is_huge:
        _require_joins(board, rules.walk_all(board, said["paths"]), said["trace"])
    if "drawn" in said:
        yield "drawn", _settles_drawn(board, said, budget)
