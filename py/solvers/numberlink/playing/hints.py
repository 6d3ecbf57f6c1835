"""The next stroke that can be deduced from what is drawn, and why; or else what to rub out."""

from itertools import groupby, pairwise

from solvers.core import seals
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Answer, Hint, Moves, Places
from solvers.core.errors import InputError, place
from solvers.core.wording import count
from solvers.numberlink import PUZZLE, rules
from solvers.numberlink.deduction.advice import advise
from solvers.numberlink.deduction.wording import heading
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board
from solvers.numberlink.playing import report
from solvers.numberlink.playing.judgement import judge
from solvers.numberlink.playing.strokes import Pipes, replay

# A stroke with more straight legs than this is told by its length alone.
_MOST_LEGS = 3


class _Hint(Hint, total=False):
    pair: int
    # For a player who asked about this pair: its name, and all of its path as a stroke.
    name: str
    whole: Places


def _pipes_to_go_on(board: Board, pipes: Pipes, pair: int) -> list[list[int]]:
    """The pair's pipes that a stroke can lengthen.

    Its bare ends count only if it has no pipe, since a stroke from one takes its pipes away.
    """
    ends = board.ends[pair]
    own = [pipe for pipe in (pipes.paths[pair], *pipes.spare) if pipe and pipe[0] in ends]
    if any(map(pipes.is_joined, own)):
        return []
    return own or [[end] for end in ends]


def _route(board: Board, nodes: list[int]) -> str:
    """As in "up 2 cells, then left 1 cell"."""
    headings = (heading(board, a, b) for a, b in pairwise(nodes))
    legs = [(way, len(list(steps))) for way, steps in groupby(headings)]
    if len(legs) > _MOST_LEGS:
        return f"on for {count(len(nodes) - 1, 'cell')}"
    return ", then ".join(f"{way} {count(cells, 'cell')}" for way, cells in legs)


def _checked_solution(board: Board, believed: Answer) -> Paths | None:
    try:
        rules.check(board, believed.get("paths"))
    except InputError:
        return None
    return rules.walk_all(board, believed["paths"])


def _off_bridges(board: Board, pipe: list[int], nodes: list[int]) -> list[int]:
    """Two paths may lie on a bridge, so a stroke starts where its own pipe came on."""
    start = len(pipe) - 1
    while board.graph.cells[pipe[start]] in board.geometry.bridges:
        start -= 1
    return pipe[start:-1] + nodes


def _next_stroke(board: Board, pipes: Pipes, solution: Paths, asked: int | None) -> Hint:
    """For pipes that all lie in this solution."""
    pairs = range(len(board.pairs)) if asked is None else [asked]
    by_head = {pipe[-1]: pipe for pair in pairs for pipe in _pipes_to_go_on(board, pipes, pair)}
    if not by_head:
        return {"text": f"The path of {board.names[pairs[0]]} is complete, and right."}
    stages, nodes = advise(board, pipes.all, solution, set(by_head))
    pipe = by_head[nodes[0]]
    owner = board.pair_at[pipe[0]]
    stroke = f"{board.names[owner]} {_route(board, nodes)}"
    if stages[0]["cells"] == board.places(nodes[:1]):
        text = f"Draw {stroke}."
    else:  # the reason began at another cell
        text = f"From {place(board.graph.cells[nodes[0]])}, draw {stroke}."
    move = board.places(_off_bridges(board, pipe, nodes))
    found: _Hint = {"text": text, "move": move, "pair": owner, "stages": stages}
    if asked is not None:
        path = solution[asked]
        found["name"] = board.names[asked]
        found["whole"] = board.places(path if path[0] == pipe[0] else path[::-1])
    return found


def hint(board: Board, moves: Moves, pair: int | None = None, earlier: object = None) -> Hint:
    """About one `pair`, or else about whichever is easiest."""
    pipes = replay(board, moves)
    budget = Budget(report.JUDGING_SECONDS)
    believed = seals.believed(PUZZLE, board, earlier)
    # The theorem for two pairs refutes at once some boards that the judge's search never would.
    if believed.get("status") == "unsolvable":
        refuted = report.refutation(board)
        if refuted:
            return refuted
    known = _checked_solution(board, believed)
    is_unique = known is not None and believed.get("unique") is True
    try:
        judged = judge(board, pipes.all, budget, known, is_unique)
    except BudgetSpentError:
        return {"text": "No hint was found in the time allowed."}
    if judged and judged.is_right:
        return _next_stroke(board, pipes, judged.solution, pair)
    return report.as_hint(board, judged)
