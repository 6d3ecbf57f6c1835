"""Bounded search: whether k cuts clear a sheet.

Taking buttons early never hurts, so only cuts that take a whole run are tried. Each colour needs
as many cuts as a largest matching of its rows to its columns.

It is depth-first and at most k deep, with a branch for each run.

>>> sheet = Sheet(bytes([1, 2, 1, 0, 2, 0]), rows=2, cols=3)
>>> Search(sheet, Budget(), effort=1000).within(2)
[(1, 4), (0, 2)]
"""

from collections import Counter
from collections.abc import Iterator
from itertools import compress, groupby

from solvers.buttons.bounds import by_color, matching
from solvers.buttons.model import Cut
from solvers.buttons.orthogonal.sheet import Sheet
from solvers.core.budget import Budget, GaveUpError

# What a table's entry costs, beside the bytes of its position.
_BYTES_AN_ENTRY = 100
# A line may hold many buttons, so the budget is looked at after few of them.
_LINES_A_CHECK = 64


class Search:
    """Buttons are numbered colour by colour, and a position has a byte for each, 1 or 0.

    It gives up once it has looked at `effort` buttons.
    """

    def __init__(self, sheet: Sheet, budget: Budget, effort: float) -> None:
        self._budget = budget
        self._cols = sheet.cols
        self.effort = effort
        # Each button's cell, and each colour's span of the buttons.
        self._cells: list[int] = []
        self._spans: list[slice] = []
        for buttons in by_color(sheet.cells, budget):
            self._spans.append(slice(len(self._cells), len(self._cells) + len(buttons)))
            self._cells += buttons
        self._colors = [at for at, span in enumerate(self._spans) for _ in self._cells[span]]
        # Lines are numbered too, the columns after the rows.
        paced = budget.paced
        rows, cols = sheet.rows, sheet.cols
        self._lines_of = [(cell // cols, rows + cell % cols) for cell in paced(self._cells)]
        self._lines: list[list[int]] = [[] for _ in paced(range(rows + cols))]
        for button in paced(sorted(range(len(self._cells)), key=self._cells.__getitem__)):
            for line in self._lines_of[button]:
                self._lines[line].append(button)
        # The cuts that a colour needs, by the colour and its part of a position.
        self._needs: dict[tuple[int, bytes], int] = {}
        self._held = 0
        self._start = b"\1" * len(self._cells)
        self.bound = self._bound(self._start)

    def _spend(self, buttons: int, looks: int = 1) -> None:
        """For keeping a byte of each of so many buttons, and looking at each so often."""
        self._held += buttons + _BYTES_AN_ENTRY
        self._budget.check(self._held)
        self.effort -= looks * buttons
        if self.effort < 0:
            raise GaveUpError

    def _bound(self, left: bytes) -> int:
        total = 0
        for color, span in enumerate(self._spans):
            own = left[span]
            key = color, own
            if key not in self._needs:
                self._spend(len(own))
                buttons = compress(self._cells[span], own)
                self._needs[key] = len(matching(buttons, self._cols, self._budget))
            total += self._needs[key]
        return total

    def _runs(self, left: bytes, k: int) -> list[list[int]]:
        """The cuts worth trying, the largest first."""
        colors = self._colors
        lines_of = self._lines_of
        paced = self._budget.paced
        buttons = list(compress(range(len(left)), left))
        sizes = Counter(
            (line, colors[button]) for button in paced(buttons) for line in lines_of[button]
        )

        def needs_cut_along(line: int, color: int, run: list[int]) -> bool:
            """Too many to cut across, or one has none of its colour in its other line."""
            if len(run) > k:
                return True
            crossing = (other for button in run for other in lines_of[button] if other != line)
            return any(sizes[other, color] == 1 for other in crossing)

        found = []
        for line, members in enumerate(paced(self._lines, _LINES_A_CHECK)):
            for color, group in groupby(filter(left.__getitem__, members), colors.__getitem__):
                run = list(group)
                # If some cut must take this colour along this line, and one can take all of it
                # now, then nothing is lost by making that one.
                if len(run) == sizes[line, color] and needs_cut_along(line, color, run):
                    return [run]
                found.append(run)
        longer = [run for run in found if len(run) > 1]
        alone = set(buttons).difference(*longer)
        return sorted(longer, key=len, reverse=True) + [[button] for button in sorted(alone)]

    def _moves(self, left: bytes, k: int) -> Iterator[tuple[list[int], bytes]]:
        self._spend(len(left), looks=2)
        for run in self._runs(left, k):
            self._budget.check()
            after = bytearray(left)
            for button in run:
                after[button] = 0
            position = bytes(after)
            if self._bound(position) < k:
                yield run, position

    def within(self, k: int) -> list[Cut] | None:
        """At most k cuts that clear the sheet, which must have a button."""
        # For each position, the most cuts with which it has been tried.
        tried: dict[bytes, int] = {}
        stack = [self._moves(self._start, k)]
        path: list[list[int]] = []
        while stack:
            del path[len(stack) - 1 :]
            move = next(stack[-1], None)
            if move is None:
                stack.pop()
                continue
            run, left = move
            path.append(run)
            if 1 not in left:
                return [tuple(self._cells[button] for button in run) for run in path]
            spare = k - len(path)
            if tried.get(left, 0) < spare:
                tried[left] = spare
                stack.append(self._moves(left, spare))
        return None
