"""A short depth-first search for a strict solution of a plain rectangle. It proves nothing.

Most published boards fall to it in less time than their clauses take to write. As in Thomas Ahle's
solver, cells are taken along the diagonals that run down to the left, and each chooses its edges to
the right and down. No square may have three sides used, so the cell inside a bend is an end or
bends the same way: a path bends only on a diagonal that leads to an end.

Cells are numbered along the rows, with a spare one between rows, and a spare row above and below.
"""

from functools import lru_cache

from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# Wasted steps for each cell, after which SAT is the quicker way; and in all, about 60 ms.
_PATIENCE, _MOST_STEPS = 100, 150_000
_SPARE = -1


@lru_cache(maxsize=32)
def _order(rows: int, cols: int) -> list[int]:
    cells = ((row, col) for row in range(1, rows + 1) for col in range(cols + 1))
    return [row * (cols + 1) + col for row, col in sorted(cells, key=sum)]


def _may_bend(pair_at: list[int], ends: list[int], inward: int) -> list[bool]:
    """Whether each cell is an end, or reaches one by steps of `inward`."""
    may = list(map(bool, pair_at))
    for cell in ends:
        while not pair_at[cell := cell - inward]:
            may[cell] = True
    return may


def _edges(
    order: list[int], pair_at: list[int], ends: list[int], width: int
) -> tuple[list[int], list[int]] | None:
    """Each cell's edge to the right, and its edge down: 0 if unused, and else its *strand*.

    A strand is a pair's number, or a higher one while it is not known whose it is. Only `merged`
    is undone on going back, since all else is written again before it is read. This is one
    function, since calls would double its time.
    """
    size = len(pair_at)
    # How many of its two edges each cell must use, and the strand that it then carries on.
    right, down, wanted, carried = ([0] * size for _ in range(4))
    may_start, may_drop = (_may_bend(pair_at, ends, width + side) for side in (1, -1))
    merged, undo, choices = [0] * (2 * size), list[int](), list[tuple[int, int]]()
    start, retried, patience = 0, 0, min(_PATIENCE * size, _MOST_STEPS)
    while True:
        for at in range(start, len(order)):
            cell = order[at]
            beside = cell + 1
            above, pair = down[beside - width], pair_at[beside]
            # First the cell's own edges. Going right may be the third side of the square above.
            if not (count := wanted[cell]):
                strand = right[cell] = down[cell] = 0
            elif count == 2:
                if wanted[cell - width] > (not above):
                    break
                strand = right[cell] = down[cell] = size + cell
            else:
                may_go_down = (
                    (above or may_start[beside])
                    and pair_at[cell + width] >= 0
                    and (not right[cell - 1] or (may_drop[cell] and not down[cell - 1]))
                )
                if pair >= 0 and cell != retried and wanted[cell - width] <= (not above):
                    if may_go_down:
                        choices.append((at, len(undo)))
                    strand = right[cell] = carried[cell]
                    down[cell] = 0
                elif may_go_down:
                    strand = right[cell] = 0
                    down[cell] = carried[cell]
                else:
                    break
            # Then the cell beside it, which now has all that comes to it. An end is a strand too.
            if pair < 0:
                continue
            if not (strand and above):
                strand, above = strand or above, pair
                if not (strand and above):
                    carried[beside] = strand = strand or above
                    wanted[beside] = 1 if strand else 2
                    if strand or may_start[beside]:
                        continue
                    break
            elif pair:
                break
            # Two strands meet there. They may neither be two pairs' own, nor close a loop.
            wanted[beside] = 0
            while merged[strand]:
                strand = merged[strand]
            while merged[above]:
                above = merged[above]
            if strand < above:
                strand, above = above, strand
            if (strand == above) == (strand > size):
                break
            if strand != above:
                merged[strand] = above
                undo.append(strand)
        else:
            return right, down
        patience -= at - start + 1
        if not choices or patience < 0:
            return None
        start, kept = choices.pop()
        retried = order[start]
        while len(undo) > kept:
            merged[undo.pop()] = 0


def backtrack(board: Board) -> Paths | None:
    if not board.geometry.is_plain:
        return None
    rows, cols, width = board.rows, board.cols, board.cols + 1
    pair_at = [_SPARE] * (width + 1) + ([0] * cols + [_SPARE]) * rows + [_SPARE] * width
    ends = [(row + 1) * width + col + 1 for pair in board.pairs for row, col in pair]
    for at, cell in enumerate(ends):
        pair_at[cell] = at // 2 + 1
    if not (edges := _edges(_order(rows, cols), pair_at, ends, width)):
        return None
    (right, down), paths = edges, []
    for cell, last in zip(ends[::2], ends[1::2], strict=True):
        path, step = [cell], 0
        while path[-1] != last:
            if right[at := path[-1]] and step != -1:
                step = 1
            elif down[at] and step != -width:
                step = width
            else:
                step = -1 if right[at - 1] and step != 1 else -width
            path.append(at + step)
        paths.append([it - it // width - width for it in path])
    # Squares do not show a path that comes back beside itself from afar.
    return paths if keep_apart(board, paths) else None


def keep_apart(board: Board, paths: Paths) -> bool:
    """Whether no path runs alongside itself. The checker tests that by other code."""
    near = board.graph.neighbours
    for path in paths:
        own = set(path)
        contacts = [other for node in path for other in near[node] if other in own]
        if len(contacts) > 2 * (len(path) - 1):  # each step is met from both its nodes
            return False
    return True
