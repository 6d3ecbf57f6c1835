"""The rules of Numberlink. The checker here shares only the board's graph with the solvers.

Start at `check`. It walks the paths cell by cell, or hands a board to `huge_boards`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, pairwise, zip_longest
from operator import ne

from solvers.core import fields
from solvers.core.documents import Places
from solvers.core.errors import InputError, quote
from solvers.core.wording import count
from solvers.numberlink.graph import Cell, Paths
from solvers.numberlink.model import Board


def straight_run(start: Cell, stop: Cell) -> list[Cell]:
    """The cells after `start`, if the two lie in one row or column; else `stop` alone."""
    row, col = start
    down, right = stop[0] - row, stop[1] - col
    steps = abs(down + right)
    if not steps or (down and right):
        return [stop]
    down, right = down // steps, right // steps
    return [(row + down * step, col + right * step) for step in range(1, steps + 1)]


def walk(board: Board, path: Sequence[Sequence[int]]) -> list[int]:
    """The nodes along a path. Raises InputError at an illegal step.

    Listed cells that are neighbours, through a warp too, are one step; others are a straight run.
    """
    graph = board.graph
    rows, cols = board.rows, board.cols
    cells = [fields.cell(cell, "The path's cell", rows, cols) for cell in path]
    here = graph.node_at[cells[0]]
    if cells[0] in board.geometry.bridges and cells[1][0] == cells[0][0]:
        here = graph.cells.index(cells[0], here + 1)  # the bridge's lane across
    nodes = [here]
    for start, stop in pairwise(cells):
        run = (stop,) if stop in graph.steps[here] else straight_run(start, stop)
        for cell in run:
            there = graph.steps[here].get(cell)
            if there is None:
                raise InputError(
                    f"No path can go from {quote(graph.cells[here])} to {quote(cell)}."
                )
            here = there
            nodes.append(here)
    return nodes


def walk_all(board: Board, paths: Iterable[Sequence[Sequence[int]]]) -> Paths:
    return [walk(board, path) for path in paths]


def touch(board: Board, nodes: Sequence[int]) -> tuple[int, int] | None:
    """Two nodes of a path that lie side by side without following each other."""
    near = board.graph.neighbours
    ahead = set(nodes[1:])
    for node, following in pairwise(nodes):
        ahead.discard(following)
        if not ahead.isdisjoint(near[node]):
            return node, next(other for other in near[node] if other in ahead)
    return None


def _check_cell_by_cell(board: Board, paths: list[Places]) -> None:
    used: set[int] = set()
    for number, path in enumerate(paths, 1):
        nodes = walk(board, path)
        for node in nodes:
            if node in used:
                raise InputError(f"The cell {quote(board.graph.cells[node])} is used twice.")
            used.add(node)
        contact = touch(board, nodes) if board.rules == "strict" else None
        if contact:
            where = quote(board.graph.cells[contact[0]])
            raise InputError(f"Path {number} runs alongside itself at {where}.")
    empty = len(board.graph.cells) - len(used)
    if empty and board.rules != "classic":
        raise InputError(f"The paths leave {count(empty, 'cell')} empty.")


def check(board: Board, paths: object) -> None:
    """Raise InputError unless the paths keep the board's rules."""
    if not isinstance(paths, list) or len(paths) != len(board.pairs):
        wanted = count(len(board.pairs), "path")
        raise InputError(f'"paths" must be a list of {wanted}, one a pair.')
    for number, (path, pair) in enumerate(zip(paths, board.pairs, strict=True), 1):
        ends = [path[0], path[-1]] if isinstance(path, list) and path else []
        if [fields.cell(end, "An end", board.rows, board.cols) for end in ends] != list(pair):
            raise InputError(f"Path {number} must run from {quote(pair[0])} to {quote(pair[1])}.")
    if board.is_huge:
        from solvers.numberlink.rules.huge_boards import check_runs  # needs numpy

        check_runs(board.rows, board.cols, paths)
    else:
        _check_cell_by_cell(board, paths)


def _turns(path: Sequence[Sequence[int]]) -> Iterator[Cell]:
    """The points at which a checked path on a plain board starts or changes direction."""
    was_across = None
    for (row, col), (next_row, _) in pairwise(path):
        is_across = row == next_row
        if is_across != was_across:
            yield row, col
        was_across = is_across


def _is_same(board: Board, one: Places, other: Places) -> bool:
    """Whether two checked paths go the same way, whichever of their cells are listed."""
    if not board.is_huge:
        return walk(board, one) == walk(board, other)
    # They may begin with millions of the same points, and these are passed at C's speed.
    differences = compress(range(len(one)), map(ne, one, other))
    parting = next(differences, len(one))
    last_shared = max(parting - 1, 0)
    turns = zip_longest(_turns(one[last_shared:]), _turns(other[last_shared:]))
    return all(mine == theirs for mine, theirs in turns)


def are_same(board: Board, one: list[Places], other: list[Places]) -> bool:
    return all(_is_same(board, *both) for both in zip(one, other, strict=True))
