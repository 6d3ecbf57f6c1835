"""Applying the rules until none fires, and lifting cuts back through what they removed.

Each firing costs a pass over what is left of the sheet. docs/buttons.md proves the lift right.

>>> shrunk = shrink(Sheet(bytes([1] * 9), rows=9, cols=1), k=1, paper_only=False)
>>> shrunk.sheet.rows
2
>>> shrunk.lift([(0, 1)])
[(0, 8)]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.buttons.model import Cut, Refutation
from solvers.buttons.orthogonal import reductions
from solvers.buttons.orthogonal.sheet import Keep, Sheet

# A reason marks no more cells than this.
_MAX_MARKED = 2000


def _stretch(line: bytearray, at: int, color: int) -> tuple[int, int] | None:
    """The first and last buttons of a colour that no other colour parts from this position."""
    passable = bytes((0, color))
    low = len(line[:at].rstrip(passable))
    high = len(line) - len(line[at:].lstrip(passable))
    first = line.find(color, low, high)
    if first < 0:
        return None
    return first, line.rfind(color, low, high)


class Stage(NamedTuple):
    """One firing: the sheet that it found, and what it left."""

    before: Sheet
    keep: Keep

    def cell_before(self, cell: int) -> int:
        if self.keep.axis == "rows":
            row, col = divmod(cell, self.before.cols)
            return self.keep.kept[row] * self.before.cols + col
        row, col = divmod(cell, len(self.keep.kept))
        return row * self.before.cols + self.keep.kept[col]

    def after(self) -> Sheet:
        if self.keep.axis == "rows":
            return self.before.with_rows(self.keep.kept)
        return self.before.flipped.with_rows(self.keep.kept).flipped

    def _line_through(self, first: int, last: int) -> range:
        """The cells of the row or column that has both ends of a cut."""
        cols = self.before.cols
        # A lone button counts as a cut across the removed lines, which is where it may grow.
        is_upright = self.keep.axis == "rows" if first == last else last - first >= cols
        if is_upright:
            return range(first % cols, len(self.before.cells), cols)
        start = first - first % cols
        return range(start, start + cols)

    def lift(self, cuts: Sequence[Cut]) -> list[Cut]:
        """Replay cuts on the larger sheet, each stretched as far as its colour goes."""
        left = bytearray(self.before.cells)
        lifted: list[Cut] = []
        for cut in self.before.budget.with_grace().paced(cuts, 1):
            first = self.cell_before(cut[0])
            way = self._line_through(first, self.cell_before(cut[-1]))
            line = left[way.start : way.stop : way.step]
            # The stretch starts from the cut's place, even if its own buttons have gone already.
            ends = _stretch(line, way.index(first), self.before.cells[first])
            if ends:
                start, end = ends
                left[way[start] : way[end] + 1 : way.step] = bytes(end + 1 - start)
                lifted.append((way[start], way[end]))
        return lifted


@dataclass
class Shrunk:
    """A sheet that k cuts clear if and only if they clear the original."""

    sheet: Sheet
    stages: list[Stage]
    # Set if a rule found that they do not. Its cells are the original's.
    refutation: Refutation | None = None

    def original(self, cell: int) -> int:
        for stage in reversed(self.stages):
            cell = stage.cell_before(cell)
        return cell

    def lift(self, cuts: Sequence[Cut]) -> Sequence[Cut]:
        """For a solution of at most k cuts, one of the original that is no longer."""
        for stage in reversed(self.stages):
            cuts = stage.lift(cuts)
        return cuts


def _rules_for(sheet: Sheet, *, paper_only: bool) -> Sequence[reductions.Rule]:
    if paper_only:
        return reductions.PAPER
    # Shortening the longer side first spares every later rule a loop over its lines.
    by_runs = [reductions.run_rule_rows, reductions.run_rule_columns]
    if sheet.cols > sheet.rows:
        by_runs.reverse()
    return [*by_runs, *reductions.PAPER]


def _first_to_fire(
    rules: Sequence[reductions.Rule], sheet: Sheet, k: int
) -> Keep | Refutation | None:
    for rule in rules:
        sheet.budget.check()
        found = rule(sheet, k)
        if found:
            return found
    return None


def shrink(sheet: Sheet, k: int, *, paper_only: bool) -> Shrunk:
    rules = _rules_for(sheet, paper_only=paper_only)
    shrunk = Shrunk(sheet, [])
    while shrunk.sheet.cells:
        found = _first_to_fire(rules, shrunk.sheet, k)
        if found is None:
            break
        if isinstance(found, Refutation):
            cells = sorted(map(shrunk.original, found.cells[:_MAX_MARKED]))
            shrunk.refutation = found._replace(cells=cells)
            break
        stage = Stage(shrunk.sheet, found)
        shrunk.stages.append(stage)
        shrunk.sheet = stage.after()
    return shrunk
