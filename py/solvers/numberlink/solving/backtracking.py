"""A short depth-first search for a strict solution of a plain rectangle. It proves nothing.

Most published boards fall to it in less time than their clauses take to write. As in Thomas Ahle's
solver, cells are taken along the diagonals that run down to the left, and each chooses its edges to
the right and down. No square may have three sides used, so the cell inside a bend is an end or
bends the same way: a path bends only on a diagonal that leads to an end. An early mistake may take
long to show, and mostly does so from one corner only. So a second sweep, of the board turned upside
down, takes turns with the first. They give up after a number of steps that is linear in the cells.

Cells are numbered along the rows, with a spare one between rows, and a spare row above and below.

>>> from solvers.numberlink.model import from_document
>>> pairs = [[[0, 0], [1, 2]], [[1, 0], [1, 1]]]
>>> backtrack(from_document({"rows": 2, "cols": 3, "pairs": pairs}))
[[0, 1, 2, 5], [3, 4]]
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, cycle, islice

from solvers.numberlink.graph import Paths
from solvers.numberlink.model import Board

# Wasted steps for each cell, after which SAT is the quicker way.
_PATIENCE = 100
# Wasted steps in all: about 60 ms.
_MOST_STEPS = 150_000
# Wasted steps for each cell, in one turn of a sweep.
_TURN = 10
_SPARE = -1


@lru_cache(maxsize=32)
def _order(rows: int, cols: int) -> list[int]:
    cells = ((row, col) for row in range(1, rows + 1) for col in range(cols + 1))
    return [row * (cols + 1) + col for row, col in sorted(cells, key=sum)]


@lru_cache(maxsize=32)
def _nodes(rows: range, cols: int) -> list[int]:
    """For each cell, its node in the board's graph, which has no spare cells."""
    nodes = [_SPARE] * (cols + 1)
    for row in rows:
        nodes += [_SPARE, *range(row * cols, (row + 1) * cols)]
    return nodes


def _may_bend(pair_at: list[int], ends: list[int], inward: int) -> list[bool]:
    """Whether each cell is an end, or reaches one by steps of `inward`."""
    may_bend = list(map(bool, pair_at))
    for end in ends:
        cell = end - inward
        while not pair_at[cell]:
            may_bend[cell] = True
            cell -= inward
    return may_bend


class _Sweep:
    """Each cell's edge to the right, and its edge down: 0 if unused, and else its *strand*.

    A strand is a pair's number, or a higher one while it is not known whose it is. Only merges
    are undone on going back, since all else is written again before it is read.
    """

    def __init__(self, board: Board, *, upside_down: bool) -> None:
        self._width = width = board.cols + 1
        self._order = _order(board.rows, board.cols)
        # The board's rows in the sweep's order, and so too the sweep's in the board's.
        rows = range(board.rows)[::-1] if upside_down else range(board.rows)
        self._ends = [(rows[row] + 1) * width + col + 1 for row, col in chain(*board.pairs)]
        self._nodes = _nodes(rows, board.cols)
        # For each cell: its pair from 1 if it is an end, 0 if it is empty, or _SPARE.
        row = [0] * board.cols + [_SPARE]
        self._pair_at = [_SPARE] * (width + 1) + row * board.rows + [_SPARE] * width
        for number, cell in enumerate(self._ends):
            self._pair_at[cell] = number // 2 + 1
        self._size = size = len(self._pair_at)
        self._right = [0] * size
        self._down = [0] * size
        # How many of those two edges each cell must use, and the strand that it then carries on.
        self._wanted = [0] * size
        self._carried = [0] * size
        # Whether a path may bend there: between right and down, and between left and down.
        self._may_start = _may_bend(self._pair_at, self._ends, width + 1)
        self._may_drop = _may_bend(self._pair_at, self._ends, width - 1)
        self._merged_into = [0] * (2 * size)
        self._merges: list[int] = []
        # Each place in the order where down is still to be tried, with the merges made before it.
        self._choices: list[tuple[int, int]] = []

    def turns(self, steps: int) -> Iterator[Paths | None]:
        """None after each so many wasted steps, and at last the paths, if there are any."""
        start = 0
        retried = 0
        wasted = 0
        while (stuck := self._advance(start, retried)) is not None:
            if not self._choices:
                return
            wasted += stuck - start + 1
            if wasted > steps:
                wasted = 0
                yield None
            start, merge_count = self._choices.pop()
            retried = self._order[start]
            while len(self._merges) > merge_count:
                self._merged_into[self._merges.pop()] = 0
        yield list(map(self._path, self._ends[::2], self._ends[1::2]))

    def _advance(self, start: int, retried: int) -> int | None:
        """Go on from a place in the order, and return where that is stuck, if anywhere.

        The `retried` cell must go down. The loop is kept whole, since calls would double its time.
        """
        order = self._order
        width = self._width
        pair_at = self._pair_at
        right = self._right
        down = self._down
        wanted = self._wanted
        carried = self._carried
        for place in range(start, len(order)):
            cell = order[place]
            beside = cell + 1
            from_above = down[beside - width]
            pair = pair_at[beside]

            # First the cell's own edges. Going right may be the third side of the square above.
            count = wanted[cell]
            if count == 1:
                may_go_down = (
                    (from_above or self._may_start[beside])
                    and pair_at[cell + width] >= 0
                    and (not right[cell - 1] or (self._may_drop[cell] and not down[cell - 1]))
                )
                if (
                    pair >= 0
                    and cell != retried
                    and wanted[cell - width] <= (0 if from_above else 1)
                ):
                    if may_go_down:
                        self._choices.append((place, len(self._merges)))
                    from_left = right[cell] = carried[cell]
                    down[cell] = 0
                elif may_go_down:
                    from_left = right[cell] = 0
                    down[cell] = carried[cell]
                else:
                    return place
            elif not count or wanted[cell - width] <= (0 if from_above else 1):
                # It uses neither edge, or starts a new strand on both.
                from_left = right[cell] = down[cell] = self._size + cell if count else 0
            else:
                return place

            # Then the cell beside it, which now has all that comes to it. An end is a strand too.
            if pair < 0:
                continue
            arriving = from_left or from_above
            if (from_left and from_above) or (arriving and pair):
                wanted[beside] = 0
                is_stuck = not self._meet(from_left, from_above, pair)
            else:
                strand = carried[beside] = arriving or pair
                wanted[beside] = 1 if strand else 2
                is_stuck = not strand and not self._may_start[beside]
            if is_stuck:
                return place
        return None

    def _meet(self, from_left: int, from_above: int, pair: int) -> bool:
        """Merge the strands in a cell, unless they are three, two pairs' own, or close a loop."""
        if from_left and from_above and pair:
            return False
        one = from_left or pair
        other = from_above or pair
        merged_into = self._merged_into
        while merged_into[one]:
            one = merged_into[one]
        while merged_into[other]:
            other = merged_into[other]
        if one < other:
            one, other = other, one
        if one <= self._size:  # both are pairs' own
            return one == other
        if one == other:
            return False
        merged_into[one] = other
        self._merges.append(one)
        return True

    def _path(self, first: int, last: int) -> list[int]:
        width = self._width
        cells = [first]
        cell = first
        step = 0
        while cell != last:
            if self._right[cell] and step != -1:
                step = 1
            elif self._down[cell] and step != -width:
                step = width
            elif self._right[cell - 1] and step != 1:
                step = -1
            else:
                step = -width
            cell += step
            cells.append(cell)
        return [self._nodes[cell] for cell in cells]


def _turns(board: Board, steps: int, *, upside_down: bool) -> Iterator[Paths | None]:
    """Most boards fall in the first turn, so a sweep is set up only when its own comes."""
    yield from _Sweep(board, upside_down=upside_down).turns(steps)


def backtrack(board: Board) -> Paths | None:
    """For a plain rectangle."""
    cells = board.rows * board.cols
    steps = _TURN * cells
    sweeps = [_turns(board, steps, upside_down=is_turned) for is_turned in (False, True)]
    turn_count = min(_PATIENCE * cells, _MOST_STEPS) // steps
    for sweep in islice(cycle(sweeps), turn_count):
        paths = next(sweep, [])
        if paths is not None:
            # Squares do not show a path that comes back beside itself from afar.
            return paths if paths and keep_apart(board, paths) else None
    return None


def keep_apart(board: Board, paths: Paths) -> bool:
    """Whether no path runs alongside itself. The checker tests that by other code."""
    # Each empty node is an owner of its own.
    owner = list(range(len(board.graph.cells)))
    for path in paths:
        first = path[0]
        for node in path:
            owner[node] = first
    contacts = [a for a, b in board.graph.edges if owner[a] == owner[b]]
    return len(contacts) == sum(len(path) - 1 for path in paths)
