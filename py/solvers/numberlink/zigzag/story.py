"""The construction as steps for a person. Each step has the board of its moment, to be drawn."""

from collections.abc import Iterator
from typing import cast

from solvers.core.budget import Budget
from solvers.core.documents import Step
from solvers.core.wording import count
from solvers.numberlink.zigzag import moves, thin
from solvers.numberlink.zigzag.box import Box
from solvers.numberlink.zigzag.construct import Reduction, construct
from solvers.numberlink.zigzag.paths import Path

# Every step has its own copy of the paths, so past this many turns a step is told in words alone.
_MOST_TURNS = 250_000
_LINE = ("row", "column")
_RULES = {
    "S": ("Strip reduction", "in a gap at the edge"),
    "K": ("Compression", "in a long gap"),
    "I": ("Interior compression", "in a gap that reaches clear of the corners"),
}
_MOVES = {
    "strip": "leaves every end on one side. The empty block is set aside",
    "1/3": "leaves one end alone. Its path crosses once, at the dashed virtual ends",
    "2/2 cross": "parts both pairs. Each path crosses once, at the dashed virtual ends",
    "2/2 same": "gives each pair a side of its own",
    "excursion": "gives each pair a side. One path goes over and back, at the dashed virtual ends",
}


def _size(box: Box) -> str:
    return f"{box.rows:,}×{box.cols:,}"


def _band(box: Box, reduction: Reduction) -> tuple[list[int], str]:
    """The lines that go and come back, as [axis, first, how many] and in words.

    Any lines of the gap would leave the same box. Band extension grows them after its first.
    """
    _, axis, gap, lines = reduction
    first = box.gap_start(axis, gap) + 1
    return [axis, first, lines], f"{_LINE[axis]}s {first + 1:,} to {first + lines:,}"


def name_of(reduction: Reduction) -> str:
    return _RULES[reduction.rule][0]


def _how_solved(piece: Box) -> str:
    if piece.has_one_pair:
        return "has one pair, so it takes a Hamiltonian path"
    return "is thin, so the plug DP solves it" if piece.is_thin else "is solved"


def _virtual_ends(box: Box, cut: moves.Cut, move: moves.Move) -> list[list[int]]:
    """Row, column and pair. A piece's ends come pair by pair, so each follows its real end."""
    whole = box.turned(cut.axis)
    ends = [*move.above.ends, *((row + move.line, col) for row, col in move.below.ends)]
    found: list[list[int]] = []
    for start, stop in zip(ends[::2], ends[1::2], strict=True):
        for cell, real in ((start, stop), (stop, start)):
            if cell in whole.ends or real not in whole.ends:
                continue
            pair = whole.ends.index(real) // 2
            for row, col in (cell, moves.across(cell, move.line)):
                entry = [col, row, pair] if cut.axis else [row, col, pair]
                if entry not in found:
                    found.append(entry)
    return found


class Story:
    def __init__(self) -> None:
        self.steps: list[Step] = []

    def tell(self, text: str, box: Box, paths: list[Path] | None = None, **shown: object) -> None:
        board = {"rows": box.rows, "cols": box.cols, "pairs": box.pairs}
        if paths and sum(map(len, paths)) <= _MOST_TURNS:
            shown = {"paths": [points.tolist() for points in paths], **shown}
        self.steps.append(cast(Step, {"text": text, "board": board, **shown}))

    def reduce(self, box: Box, reduction: Reduction) -> None:
        rule = reduction.rule
        name, where = _RULES[rule]
        band, lines = _band(box, reduction)
        change = f"so they are deleted. {_size(box)} becomes {_size(reduction.apply(box))}"
        text = f"{name} ({rule}): {lines} are spare, {where}, {change}."
        self.tell(text, box, kind="reduce", rule=rule, band=band)

    def cut(self, box: Box, cut: moves.Cut, move: moves.Move) -> None:
        kind = moves.KINDS[cut.kind]
        after = count(cut.line, _LINE[cut.axis])
        text = f"{kind.capitalize()} move on {_size(box)}: a cut after {after} {_MOVES[kind]}."
        virtual = _virtual_ends(box, cut, move)
        self.tell(text, box, kind="cut", move=kind, cut=[cut.axis, cut.line], virtual=virtual)

    def glue(
        self, box: Box, cut: moves.Cut, move: moves.Move, parts: list[Path], paths: list[Path]
    ) -> None:
        virtual = _virtual_ends(box, cut, move)
        pair_of = {(row, col): pair for row, col, pair in virtual}
        pair_of |= {end: at // 2 for at, end in enumerate(box.ends)}
        owners = [pair_of[part[0, 0], part[0, 1]] for part in parts]
        pieces = [piece.turned(cut.axis) for piece in (move.above, move.below) if piece.ends]
        sides = ("left", "right") if cut.axis else ("upper", "lower")
        names = sides if len(pieces) > 1 else ["remaining"]
        text = " ".join(
            f"The {name} piece, {_size(piece)}, {_how_solved(piece)}."
            for name, piece in zip(names, pieces, strict=True)
        )
        line = [cut.axis, cut.line]
        self.tell(text, box, parts, kind="pieces", cut=line, virtual=virtual, owners=owners)
        if virtual:
            self.tell("The pieces are glued together at the crossings.", box, paths, kind="glue")
        elif moves.KINDS[cut.kind] == "strip":
            text = "The empty block is spliced in: one edge beside it becomes a tour of the block."
            self.tell(text, box, paths, kind="glue", cut=line)

    def extend(self, box: Box, reduction: Reduction, paths: list[Path]) -> None:
        band, lines = _band(box, reduction)
        text = (
            f"Band extension puts {lines} back. Paths that cross the band "
            "stretch and detour to cover it; a block left over is taken in by flipping an edge."
        )
        self.tell(text, box, paths, kind="extend", band=band)


def _tell(box: Box, story: Story, budget: Budget) -> None:
    if box.has_one_pair:
        small = thin.squeezed(box, 1)
        story.tell("The ends have the right shades, and no narrow-board exception applies.", box)
        text = "With spare free lines deleted in pairs, the plug DP finds a path through every cell"
        story.tell(f"{text}.", small, thin.hamiltonian_path(small, budget))
        if small != box:
            paths = thin.hamiltonian_path(box, budget)
            story.tell("Band extension puts the lines back.", box, paths)
    elif box.is_thin:
        text = (
            f"A side is only {box.width}, so the plug DP sweeps along the board, keeping every way "
            "in which the paths could cross each line. Long gaps are shortened, then put back."
        )
        story.tell(text, box, thin.solve(box, budget))
    else:
        text = "No pattern of the catalogue occurs, so by the theorem there is a solution."
        story.tell(text, box)
        construct(box, budget, story)


def explain(box: Box, budget: Budget) -> Iterator[Step]:
    """The construction is deterministic, so it is run again."""
    story = Story()
    try:
        _tell(box, story, budget)
    finally:  # the steps so far, should the budget end them
        yield from story.steps
