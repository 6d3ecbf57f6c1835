"""The next stroke of a solution that keeps what is drawn, or else what to rub out."""

from contextlib import suppress
from itertools import pairwise

from solvers.core import hints
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Document, Hint, Moves, Places
from solvers.core.errors import place
from solvers.numberlink import report
from solvers.numberlink.judging import judge
from solvers.numberlink.model import Board
from solvers.numberlink.strokes import Pipes, replay
from solvers.render.colors import Swatches


def _next_stroke(pipes: Pipes, solution: list[list[int]], board: Board) -> tuple[int, list[int]]:
    """One straight stretch of the unfinished path that has least left to draw."""
    rests = []
    for pair, (drawn, whole) in enumerate(zip(pipes.paths, solution, strict=True)):
        if not pipes.is_joined(drawn):
            whole = whole[::-1] if drawn and drawn[0] != whole[0] else whole
            rest = whole[max(len(drawn), 1) - 1 :]
            rests.append((len(drawn) < 2, len(whole) - len(drawn), pair, rest))
    *_, pair, rest = min(rests)
    cells = [board.graph.cells[node] for node in rest]
    headings = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]
    length = next((at for at, it in enumerate(headings) if it != headings[0]), len(headings))
    return pair, rest[: length + 1]


def whole_path(board: Board, moves: Moves, pair: int) -> Places | None:
    """One pair's path as a stroke, if a solution is found that keeps what is drawn."""
    pipes = replay(board, moves)
    with suppress(BudgetSpentError):
        judged = judge(board, pipes.all, Budget(3 * hints.SECONDS))
        if judged and judged.is_right:
            path = judged.solution[pair]
            return board.places(path[::-1] if pipes.paths[pair][:1] == path[-1:] else path)
    return None


def hint(board: Board, document: Document, moves: Moves) -> Hint:
    pipes = replay(board, moves)
    try:
        judged = judge(board, pipes.all, Budget(3 * hints.SECONDS))
    except BudgetSpentError:
        return {"text": "No hint was found in the time allowed."}
    if not (judged and judged.is_right):
        return report.as_hint(board, document, judged)
    pair, nodes = _next_stroke(pipes, judged.solution, board)
    label = Swatches(document, [pair + 1]).label(pair + 1)
    cells = board.places(nodes)
    text = f"Draw {label} from {place(cells[0])} to {place(cells[-1])}."
    # Two paths may lie on a bridge, so a stroke starts where its own came on.
    drawn = board.places(pipes.paths[pair][:-1])
    while tuple(cells[0]) in board.geometry.bridges:
        cells.insert(0, drawn.pop())
    return {"text": text, "move": cells}
