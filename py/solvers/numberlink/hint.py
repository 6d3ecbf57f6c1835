"""The next stroke that can be deduced from what is drawn, and why; or else what to rub out."""

from contextlib import suppress
from itertools import groupby, pairwise

from solvers.core import hints, seals
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Hint, Moves, Places
from solvers.core.errors import InputError, place
from solvers.core.wording import count
from solvers.numberlink import PUZZLE, report, rules
from solvers.numberlink.deduction.advice import advise
from solvers.numberlink.deduction.wording import heading
from solvers.numberlink.judging import judge
from solvers.numberlink.model import Board
from solvers.numberlink.strokes import Pipes, replay


class _Hint(Hint, total=False):
    pair: int
    # For a player who asked about this pair: its name, and all of its path as a stroke.
    name: str
    whole: Places


def _pipes_to_go_on(board: Board, pipes: Pipes, pair: int) -> list[list[int]]:
    """Those that a stroke can lengthen. One from a fresh end would take the others away."""
    own = [it for it in (pipes.paths[pair], *pipes.spare) if it and it[0] in board.ends[pair]]
    if any(map(pipes.is_joined, own)):
        return []
    return own or [[end] for end in board.ends[pair]]


def _route(board: Board, nodes: list[int]) -> str:
    legs = [
        (way, len([*run])) for way, run in groupby(heading(board, *it) for it in pairwise(nodes))
    ]
    if len(legs) > 3:
        return f"on for {count(len(nodes) - 1, 'cell')}"
    return ", then ".join(f"{way} {count(cells, 'cell')}" for way, cells in legs)


def hint(board: Board, moves: Moves, pair: int | None = None, earlier: object = None) -> Hint:
    """About one `pair`, or else about whichever is easiest."""
    pipes, budget = replay(board, moves), Budget(3 * hints.SECONDS)
    believed = seals.believed(PUZZLE, board, earlier)
    # The theorem for two pairs refutes at once some boards that the judge's search never would.
    if believed.get("status") == "unsolvable" and (refuted := report.refutation(board)):
        return refuted
    known, is_unique = None, False
    with suppress(InputError):
        rules.check(board, believed.get("paths"))
        known = rules.walk_all(board, believed["paths"])
        is_unique = believed.get("unique") is True
    try:
        judged = judge(board, pipes.all, budget, known, is_unique)
    except BudgetSpentError:
        return {"text": "No hint was found in the time allowed."}
    if not (judged and judged.is_right):
        return report.as_hint(board, judged)
    pairs = range(len(board.pairs)) if pair is None else [pair]
    open_pipes = {pipe[-1]: pipe for it in pairs for pipe in _pipes_to_go_on(board, pipes, it)}
    if not open_pipes:
        return {"text": f"The path of {board.names[pairs[0]]} is complete, and right."}
    stages, nodes = advise(board, pipes.all, judged.solution, set(open_pipes))
    pipe = open_pipes[nodes[0]]
    owner = board.pair_at[pipe[0]]
    stroke = f"{board.names[owner]} {_route(board, nodes)}"
    if stages[0]["cells"] == board.places(nodes[:1]):
        text = f"Draw {stroke}."
    else:  # the reason began at another cell
        text = f"From {place(board.graph.cells[nodes[0]])}, draw {stroke}."
    # Two paths may lie on a bridge, so a stroke starts where its own came on.
    behind = pipe[:-1]
    while board.graph.cells[nodes[0]] in board.geometry.bridges:
        nodes.insert(0, behind.pop())
    found: _Hint = {"text": text, "move": board.places(nodes), "pair": owner, "stages": stages}
    if pair is not None:
        path = judged.solution[pair]
        found["name"] = board.names[pair]
        found["whole"] = board.places(path if path[0] == pipe[0] else path[::-1])
    return found
