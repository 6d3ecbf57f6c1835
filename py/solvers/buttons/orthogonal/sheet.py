"""A board as the reductions see it. Whole lines are handled as bytes, at the speed of C.

>>> list(runs(bytes([1, 0, 1, 2, 0, 1])))
[(0, 2), (3, 3), (5, 5)]
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from solvers.core.budget import UNLIMITED, Budget

_CELLS_A_CHECK = 20_000
_BUTTON = re.compile(rb"[^\0]")


@cache
def _other_than(color: int) -> re.Pattern[bytes]:
    return re.compile(rb"[^\0\x%02x]" % color)


def runs(line: bytes | bytearray) -> Iterator[tuple[int, int]]:
    """Each longest sequence of one colour, ignoring gaps, by its end buttons' positions."""
    found = _BUTTON.search(line)
    while found:
        first = found.start()
        found = _other_than(line[first]).search(line, first)
        end = found.start() if found else len(line)
        yield first, line.rfind(line[first], first, end)


@dataclass(frozen=True)
class Sheet:
    cells: bytes
    rows: int
    cols: int
    # One rule can take seconds on a large sheet, so the rules check as they go.
    budget: Budget = field(default=UNLIMITED, compare=False)

    @cached_property
    def columns(self) -> list[bytes]:
        return [self.cells[col :: self.cols] for col in self.budget.paced(range(self.cols))]

    def each_column(self) -> Iterator[bytes]:
        """The columns, with checks of the budget between them."""
        return self.budget.paced(self.columns, _CELLS_A_CHECK // (self.rows + 1) + 1)

    @cached_property
    def flipped(self) -> "Sheet":
        """Rows for columns, so that each rule is written for one direction only."""
        if self.cols <= self.rows:
            return Sheet(b"".join(self.columns), self.cols, self.rows, self.budget)
        cells = bytearray(len(self.cells))
        for row in range(self.rows):
            cells[row :: self.rows] = self.row(row)
        return Sheet(bytes(cells), self.cols, self.rows, self.budget)

    def row(self, row: int) -> bytes:
        return self.cells[row * self.cols : (row + 1) * self.cols]

    def with_rows(self, kept: Sequence[int]) -> "Sheet":
        cells = b"".join(map(self.row, self.budget.paced(kept)))
        return Sheet(cells, len(kept), self.cols, self.budget)


class Keep(NamedTuple):
    """What a rule leaves: these "rows" or "columns", in order. `why` says which ones went."""

    rule: str
    axis: str
    kept: Sequence[int]
    why: str


def keep(rule: str, sheet: Sheet, rows: Sequence[int], why: str) -> Keep | None:
    """None if that is every row."""
    return Keep(rule, "rows", rows, why) if len(rows) < sheet.rows else None
