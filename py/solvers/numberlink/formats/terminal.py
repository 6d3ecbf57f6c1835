"""A board and its paths for a terminal."""

from collections import defaultdict
from collections.abc import Container
from itertools import pairwise

from solvers.core.documents import Answer, Document, JudgedPipe, Places
from solvers.core.wording import count, printable
from solvers.numberlink.graph import Cell
from solvers.numberlink.model import Board
from solvers.numberlink.playing.pipes import pair_of
from solvers.numberlink.rules import walk
from solvers.render.colors import Swatches

# By the sides that a path uses: 1 up, 2 right, 4 down, 8 left.
_PIPES = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_RIGHT = 2
_LABEL_LENGTH = 3
# A cell takes at least so many columns: its sign, and a gap or a line to the next.
_CELL_WIDTH = 2
# The width allowed to plain text, which has no terminal to fit.
_PLAIN_COLUMNS = 200
_MOST_LISTED = 40


def owners(board: Board, paths: list[Places]) -> dict[Cell, int]:
    """The number, from 1, of the pair whose path is on each cell; 0 for a pipe on no end."""
    pipes = [[end] for end in board.end_nodes]
    pipes += (walk(board, path) for path in paths)
    found: dict[Cell, int] = {}
    for pipe in pipes:
        pair = pair_of(board, pipe)
        for node in pipe:
            found[board.graph.cells[node]] = 0 if pair is None else pair + 1
    return found


def _sides_used(board: Board, paths: list[Places]) -> dict[Cell, int]:
    """For each cell, a bit for each side by which a path leaves it, clockwise from the top."""
    sides = defaultdict[Cell, int](int)
    for path in paths:
        cells = [board.graph.cells[node] for node in walk(board, path)]
        for a, b in pairwise(cells):
            sides[a] |= 1 << board.geometry.exits(a).index(b)
            sides[b] |= 1 << board.geometry.exits(b).index(a)
    return sides


def _grid(
    board: Board,
    swatches: Swatches,
    paths: list[Places],
    is_colored: bool,
    wrong: Container[Cell] = (),
) -> str:
    owner = owners(board, paths)
    sides = _sides_used(board, paths)
    ends = {end for pair in board.pairs for end in pair}
    numbers = range(1, len(board.pairs) + 1)
    labels = {number: swatches.label(number)[:_LABEL_LENGTH] for number in numbers}
    width = max(_CELL_WIDTH, *(len(label) + 1 for label in labels.values()))
    is_hex = board.geometry.is_hex

    def sign(cell: Cell) -> str:
        if cell in wrong and cell not in ends:
            return "×"
        if cell in ends or is_hex:
            return labels.get(owner[cell], "?")
        return _PIPES[sides[cell]]

    def shown(cell: Cell) -> str:
        if cell not in owner:
            return ("#" if cell in board.geometry.holes else ".").ljust(width)
        goes_right = not is_hex and sides[cell] & _RIGHT
        text = sign(cell).ljust(width, "─" if goes_right else " ")
        return swatches.paint(owner[cell], text) if is_colored and owner[cell] else text

    rows = ("".join(shown((row, col)) for col in range(board.cols)) for row in range(board.rows))
    return "\n".join(row.rstrip() for row in rows)


def _wrong(pipes: list[JudgedPipe]) -> set[Cell]:
    """The cells that rubbing out would leave empty; or both, of a wrong step between two."""
    marked: Places = []
    for pipe in pipes:
        tips = pipe["cells"][0], pipe["cells"][-1]
        for first, *inner, last in pipe["remove"]:
            emptied = inner + [cell for cell in (first, last) if cell in tips]
            marked += emptied or [first, last]
    return {(row, col) for row, col in marked}


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    """`columns` is the width of a colour terminal, or None for plain text."""
    if answer["status"] == "unsolvable":
        reason = answer["reason"]
        cells = " ".join(f"{row},{col}" for row, col in reason["cells"][:_MOST_LISTED])
        return f"Reason {reason['code']}, at {cells}"
    if board.is_huge or board.cols * _CELL_WIDTH > (columns or _PLAIN_COLUMNS):
        turns = count(sum(map(len, answer["paths"])), "point")
        return f"Too large to draw here; --json gives the paths, {turns} in all."
    swatches = Swatches(document, range(1, len(board.pairs) + 1))
    is_colored = columns is not None
    solution = _grid(board, swatches, answer["paths"], is_colored)
    parts = [solution]
    if answer.get("second"):
        parts.append(_grid(board, swatches, answer["second"], is_colored))
    if "drawn" in answer:
        pipes = answer["drawn"]["pipes"]
        paths = [pipe["cells"] for pipe in pipes]
        position = _grid(board, swatches, paths, is_colored, _wrong(pipes))
        verdict = printable(answer["drawn"]["text"])
        parts.append(verdict if position == solution else f"{verdict}\n{position}")
    return "\n\n".join(parts)
