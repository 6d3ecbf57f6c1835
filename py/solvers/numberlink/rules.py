"""The rules of Numberlink. The checker here shares only the board's graph with the solvers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, pairwise, zip_longest
from operator import ne

from solvers.core import fields
from solvers.core.documents import Places
from solvers.core.errors import InputError, quote
from solvers.core.wording import count
from solvers.numberlink.graph import Cell, Paths
from solvers.numberlink.model import Board


def _run(start: Cell, stop: Cell) -> list[Cell]:
    """The cells after `start`, if the two lie in one row or column; else `stop` alone."""
    down, right = stop[0] - start[0], stop[1] - start[1]
    steps = abs(down + right)
    if not steps or (down and right):
        return [stop]
    down, right = down // steps, right // steps
    return [(start[0] + down * n, start[1] + right * n) for n in range(1, steps + 1)]


def walk(board: Board, path: Sequence[Sequence[int]]) -> list[int]:
    """The nodes along a path. Raises InputError at an illegal step.

    Listed cells that are neighbours, through a warp too, are one step; others are a straight run.
    """
    graph, rows, cols = board.graph, board.rows, board.cols
    cells = [fields.cell(cell, "The path's cell", rows, cols) for cell in path]
    nodes = [graph.node_at[cells[0]]]
    if cells[0] in board.geometry.bridges and cells[1][0] == cells[0][0]:
        nodes = [graph.cells.index(cells[0], nodes[0] + 1)]  # the bridge's lane across
    for start, stop in pairwise(cells):
        for cell in (stop,) if stop in graph.steps[nodes[-1]] else _run(start, stop):
            if (node := graph.steps[nodes[-1]].get(cell)) is None:
                here = graph.cells[nodes[-1]]
                raise InputError(f"No path can go from {quote(here)} to {quote(cell)}.")
            nodes.append(node)
    return nodes


def walk_all(board: Board, paths: Iterable[Sequence[Sequence[int]]]) -> Paths:
    return [walk(board, path) for path in paths]


def touch(board: Board, nodes: Sequence[int]) -> tuple[int, int] | None:
    """Two nodes of a path that lie side by side without following each other."""
    ahead, near = set(nodes[1:]), board.graph.neighbours
    for node, following in pairwise(nodes):
        ahead.discard(following)
        if not ahead.isdisjoint(near[node]):
            return node, next(it for it in near[node] if it in ahead)
    return None


def check(board: Board, paths: object) -> None:
    """Raise InputError unless the paths keep the board's rules."""
    if not isinstance(paths, list) or len(paths) != len(board.pairs):
        wanted = count(len(board.pairs), "path")
        raise InputError(f'"paths" must be a list of {wanted}, one a pair.')
    for number, (path, pair) in enumerate(zip(paths, board.pairs, strict=True), 1):
        ends = [path[0], path[-1]] if isinstance(path, list) and path else []
        if [fields.cell(it, "An end", board.rows, board.cols) for it in ends] != list(pair):
            raise InputError(f"Path {number} must run from {quote(pair[0])} to {quote(pair[1])}.")
    if board.is_huge:
        from solvers.numberlink.tiling import check_tiling  # needs numpy

        check_tiling(board.rows, board.cols, paths)
        return
    used: set[int] = set()
    for number, path in enumerate(paths, 1):
        nodes = walk(board, path)
        for node in nodes:
            if node in used:
                raise InputError(f"The cell {quote(board.graph.cells[node])} is used twice.")
            used.add(node)
        if board.rules == "strict" and (contact := touch(board, nodes)):
            where = quote(board.graph.cells[contact[0]])
            raise InputError(f"Path {number} runs alongside itself at {where}.")
    if board.rules != "classic" and (empty := len(board.graph.cells) - len(used)):
        raise InputError(f"The paths leave {count(empty, 'cell')} empty.")


def _turns(path: Sequence[Sequence[int]]) -> Iterator[Cell]:
    """The points at which a checked path on a plain board starts or changes direction."""
    was_across = None
    for (row, col), (next_row, _) in pairwise(path):
        if (row == next_row) != was_across:
            yield row, col
        was_across = row == next_row


def _is_same(board: Board, one: Places, other: Places) -> bool:
    """Whether two checked paths go the same way, whichever of their cells are listed."""
    if not board.is_huge:
        return walk(board, one) == walk(board, other)
    # They may begin with millions of the same points, and these are passed at C's speed.
    parting = next(compress(range(len(one)), map(ne, one, other)), len(one))
    rests = (_turns(path[max(parting - 1, 0) :]) for path in (one, other))
    return all(mine == theirs for mine, theirs in zip_longest(*rests))


def are_same(board: Board, one: list[Places], other: list[Places]) -> bool:
    return all(_is_same(board, *both) for both in zip(one, other, strict=True))
