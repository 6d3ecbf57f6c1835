"""Building the solution of a two-pair box that the catalogue passes.

Reductions bring both sides down to 22 at most. A move then cuts the box into pieces that are thin,
have one pair, or pass the catalogue themselves. The theorem says that there always is such a move,
so nothing is ever undone, and the recursion is a dozen deep at most.
"""

from typing import TYPE_CHECKING, NamedTuple

from solvers.core.budget import Budget
from solvers.numberlink.zigzag import bands, catalogue, moves, thin
from solvers.numberlink.zigzag.box import THIN, Box
from solvers.numberlink.zigzag.paths import Path, transposed
from solvers.numberlink.zigzag.patterns import WINDOW


class Reduction(NamedTuple):
    """One rule, applied to one gap as often as it holds: `lines` of it go."""

    rule: str
    axis: int
    gap: int
    lines: int

    def apply(self, box: Box) -> Box:
        gaps = box.gaps(self.axis)
        gaps[self.gap] -= self.lines
        return box.with_gaps(self.axis, gaps)


def find_reduction(box: Box) -> Reduction | None:
    """Free lines whose loss the catalogue cannot notice. A side of 23 or more always has some."""
    # The short axis goes first and so comes back last, which leaves fewer turns in the answer.
    for axis in (0, 1) if box.rows < box.cols else (1, 0):
        side, gaps = box.side(axis), box.gaps(axis)
        room = (side - THIN - 1) // 2 * 2
        if not room:
            continue
        starts = [0] + [line + 1 for line in box.lines(axis)]
        for gap, length in enumerate(gaps):
            if gap in (0, len(gaps) - 1):
                if length >= 4:
                    lines = min(length // 2 * 2 - 2, room)
                    return Reduction("S", axis, gap, lines)
            elif length >= 10:
                lines = min(length // 2 * 2 - 8, room)
                return Reduction("K", axis, gap, lines)
        for gap in range(1, len(gaps) - 1):
            first = max(starts[gap], WINDOW)
            if gaps[gap] >= 3 and first + 2 <= min(starts[gap] + gaps[gap], side - WINDOW):
                return Reduction("I", axis, gap, 2)
    return None


if TYPE_CHECKING:
    from solvers.numberlink.zigzag.story import Story


def _may_pass(piece: Box) -> bool:
    """Exact, except on thin two-pair pieces, which the DP has yet to judge."""
    if len(piece.ends) == 4:
        return piece.has_parity() and not catalogue.first_hit(piece)
    return not piece.ends or not thin.obstacle(piece)


def _solve_thin_pieces(move: moves.Move, budget: Budget) -> dict[Box, list[Path]] | None:
    solved = {}
    pieces = (it for it in (move.above, move.below) if len(it.ends) == 4 and it.width <= THIN)
    for piece in sorted(pieces, key=lambda it: it.width):
        if not (paths := thin.solve(piece, budget)):
            return None
        solved[piece] = paths
    return solved


def _first_move(box: Box, budget: Budget) -> tuple[moves.Cut, moves.Move, dict[Box, list[Path]]]:
    for cut in moves.cuts(box):
        budget.check()
        for move in moves.moves(box.turned(cut.axis), moves.KINDS[cut.kind], cut.line):
            may_pass = _may_pass(move.above) and _may_pass(move.below)
            if may_pass and (solved := _solve_thin_pieces(move, budget)) is not None:
                return cut, move, solved
    raise AssertionError(f"{box} passes the catalogue, but has no move")


def _cut_and_glue(box: Box, budget: Budget, story: "Story | None") -> list[Path]:
    cut, move, solved = _first_move(box, budget)
    turned = transposed if cut.axis else list
    if story:
        story.cut(box, cut, move)
    halves = []
    for piece in (move.above, move.below):
        if piece in solved or not piece.ends:
            halves.append(solved.get(piece, []))
        elif len(piece.ends) == 2:
            halves.append(thin.hamiltonian_path(piece, budget))
        else:  # the right way up, so that the story shows it as it lies
            halves.append(turned(construct(piece.turned(cut.axis), budget, story)))
    paths = turned(moves.glue(box.turned(cut.axis), move, *halves))
    if story:
        story.glue(box, cut, move, turned(moves.placed(move, *halves)), paths)
    return paths


def construct(box: Box, budget: Budget, story: "Story | None" = None) -> list[Path]:
    done = []
    while reduction := find_reduction(box):
        if story:
            story.reduce(box, reduction)
        done.append((box, reduction))
        box = reduction.apply(box)
    paths = _cut_and_glue(box, budget, story)
    for larger, reduction in reversed(done):
        budget.check()
        paths = bands.widen_gap(paths, box, reduction.axis, reduction.gap, reduction.lines)
        if story:
            story.extend(larger, reduction, paths)
        box = larger
    return paths
