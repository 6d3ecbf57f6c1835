"""Building the solution of a two-pair box that the catalogue passes.

Reductions bring both sides down to 22 at most. A move then cuts the box into pieces that are thin,
have one pair, or pass the catalogue themselves. The theorem says that there always is such a move,
so nothing is ever undone, and the recursion is a dozen deep at most.

The cost is linear in the turns of the answer. The theorem is Z. Zzyzek's; see docs/zigzag.md.

>>> box = Box(40, 12, ((0, 0), (0, 11), (5, 0), (5, 11)))
>>> find_reduction(box)
Reduction(rule='S', axis=0, gap=2, lines=28)
>>> [points[-1].tolist() for points in construct(box, Budget())]
[[0, 11], [5, 11]]
"""

from typing import NamedTuple, Protocol

from solvers.core.budget import Budget
from solvers.numberlink.zigzag import bands, catalogue, moves, thin
from solvers.numberlink.zigzag.box import THIN, Box
from solvers.numberlink.zigzag.paths import Path, transposed
from solvers.numberlink.zigzag.patterns import WINDOW

# Rule S leaves at least so many lines of a gap at the edge, and rule K of any other.
_KEPT_AT_EDGE = 2
_KEPT_INSIDE = 8
# Rule I takes two lines from a gap of at least so many, clear of the corners' patterns.
_SHORTEST_COMPRESSED = 3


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


class Listener(Protocol):
    """It is told of each step of the construction. story.py puts them into words."""

    def reduce(self, box: Box, reduction: Reduction) -> None: ...

    def cut(self, box: Box, cut: moves.Cut, move: moves.Move) -> None: ...

    def glue(
        self, box: Box, cut: moves.Cut, move: moves.Move, parts: list[Path], paths: list[Path]
    ) -> None: ...

    def extend(self, box: Box, reduction: Reduction, paths: list[Path]) -> None: ...


def _even_part(lines: int) -> int:
    """Lines go in twos, which keeps every end's shade."""
    return lines - lines % 2


def _reduction_along(box: Box, axis: int) -> Reduction | None:
    side = box.side(axis)
    room = _even_part(side - THIN - 1)  # the box must not become thin
    if not room:
        return None
    gaps = box.gaps(axis)
    for gap, length in enumerate(gaps):
        is_at_edge = gap in (0, len(gaps) - 1)
        spare = _even_part(length) - (_KEPT_AT_EDGE if is_at_edge else _KEPT_INSIDE)
        if spare > 0:
            return Reduction("S" if is_at_edge else "K", axis, gap, min(spare, room))
    for gap in range(1, len(gaps) - 1):
        start = box.gap_start(axis, gap)
        clear_of_corners = min(start + gaps[gap], side - WINDOW) - max(start, WINDOW)
        if gaps[gap] >= _SHORTEST_COMPRESSED and _even_part(clear_of_corners) > 0:
            return Reduction("I", axis, gap, 2)
    return None


def find_reduction(box: Box) -> Reduction | None:
    """Free lines whose loss the catalogue cannot notice. A side of 23 or more always has some."""
    # The short axis goes first and so comes back last, which leaves fewer turns in the answer.
    short, long = (0, 1) if box.rows < box.cols else (1, 0)
    return _reduction_along(box, short) or _reduction_along(box, long)


def _may_pass(piece: Box) -> bool:
    """Exact, except on thin two-pair pieces, which the DP has yet to judge."""
    if piece.has_two_pairs:
        return piece.has_parity() and not catalogue.first_hit(piece)
    return not piece.ends or not thin.obstacle(piece)


def _solve_thin_pieces(move: moves.Move, budget: Budget) -> dict[Box, list[Path]] | None:
    """The solutions of the thin two-pair pieces, or None if one of them has none."""
    solved = {}
    pieces = [piece for piece in (move.above, move.below) if piece.has_two_pairs and piece.is_thin]
    for piece in sorted(pieces, key=lambda piece: piece.width):
        paths = thin.solve(piece, budget)
        if not paths:
            return None
        solved[piece] = paths
    return solved


def _first_move(box: Box, budget: Budget) -> tuple[moves.Cut, moves.Move, dict[Box, list[Path]]]:
    for cut in moves.cuts(box):
        budget.check()
        for move in moves.moves(box.turned(cut.axis), moves.KINDS[cut.kind], cut.line):
            if _may_pass(move.above) and _may_pass(move.below):
                solved = _solve_thin_pieces(move, budget)
                if solved is not None:
                    return cut, move, solved
    raise AssertionError(f"{box} passes the catalogue, but has no move")


def _cut_and_glue(box: Box, budget: Budget, story: Listener | None) -> list[Path]:
    cut, move, solved = _first_move(box, budget)
    turned = transposed if cut.axis else list
    if story:
        story.cut(box, cut, move)
    halves = []
    for piece in (move.above, move.below):
        if piece in solved or not piece.ends:
            halves.append(solved.get(piece, []))
        elif piece.has_one_pair:
            halves.append(thin.hamiltonian_path(piece, budget))
        else:  # the right way up, so that the story shows it as it lies
            halves.append(turned(construct(piece.turned(cut.axis), budget, story)))
    paths = turned(moves.glue(box.turned(cut.axis), move, *halves))
    if story:
        story.glue(box, cut, move, turned(moves.placed(move, *halves)), paths)
    return paths


def construct(box: Box, budget: Budget, story: Listener | None = None) -> list[Path]:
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
