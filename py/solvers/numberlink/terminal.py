"""A board and its paths for a terminal."""

from collections import defaultdict
from collections.abc import Container
from itertools import pairwise

from solvers.core.documents import Answer, Document, JudgedPipe, Places
from solvers.core.wording import count, printable
from solvers.numberlink.drawn import pair_of
from solvers.numberlink.graph import Cell
from solvers.numberlink.model import Board
from solvers.numberlink.rules import walk
from solvers.render.colors import Swatches

# By the sides that a path uses: 1 up, 2 right, 4 down, 8 left.
_PIPES = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def owners(board: Board, paths: list[Places]) -> dict[Cell, int]:
    """The number, from 1, of the pair whose path is on each cell; 0 for a pipe on no end."""
    found: dict[Cell, int] = {}
    for nodes in (*([end] for end in board.end_nodes), *(walk(board, path) for path in paths)):
        pair = pair_of(board, nodes)
        found |= {board.graph.cells[node]: 0 if pair is None else pair + 1 for node in nodes}
    return found


def _grid(
    board: Board,
    swatches: Swatches,
    paths: list[Places],
    coloured: bool,
    wrong: Container[Cell] = (),
) -> str:
    owner, sides = owners(board, paths), defaultdict[Cell, int](int)
    for cells in ([board.graph.cells[node] for node in walk(board, path)] for path in paths):
        for a, b in (*pairwise(cells), *pairwise(cells[::-1])):
            sides[a] |= 1 << board.geometry.exits(a).index(b)
    ends = {end for pair in board.pairs for end in pair}
    width = max(2, *(len(swatches.label(at + 1)[:3]) + 1 for at in range(len(board.pairs))))

    def shown(cell: Cell) -> str:
        if cell not in owner:
            return ("#" if cell in board.geometry.holes else ".").ljust(width)
        is_hex = board.geometry.is_hex
        if cell in wrong and cell not in ends:
            text = "×"
        elif cell in ends or is_hex:
            text = swatches.label(owner[cell])[:3] if owner[cell] else "?"
        else:
            text = _PIPES[sides[cell]]
        text = text.ljust(width, "─" if sides[cell] & 2 and not is_hex else " ")
        return swatches.paint(owner[cell], text) if coloured and owner[cell] else text

    rows = ("".join(shown((row, col)) for col in range(board.cols)) for row in range(board.rows))
    return "\n".join(row.rstrip() for row in rows)


def _wrong(pipes: list[JudgedPipe]) -> set[Cell]:
    """The cells that rubbing out would leave empty; or both, of a wrong step between two."""
    marked: Places = []
    for pipe in pipes:
        tips = pipe["cells"][0], pipe["cells"][-1]
        for first, *inner, last in pipe["remove"]:
            marked += [*inner, *(it for it in (first, last) if it in tips)] or [first, last]
    return {(row, col) for row, col in marked}


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    if answer["status"] == "unsolvable":
        cells = " ".join(f"{row},{col}" for row, col in answer["reason"]["cells"][:40])
        return f"Reason {answer['reason']['code']}, at {cells}"
    if board.is_huge or board.cols * 2 > (columns or 200):
        turns = count(sum(map(len, answer["paths"])), "point")
        return f"Too large to draw here; --json gives the paths, {turns} in all."
    swatches = Swatches(document, range(1, len(board.pairs) + 1))
    coloured = columns is not None
    solutions = filter(None, (answer["paths"], answer.get("second")))
    parts = [_grid(board, swatches, paths, coloured) for paths in solutions]
    if "drawn" in answer:
        pipes = answer["drawn"]["pipes"]
        mine = _grid(board, swatches, [it["cells"] for it in pipes], coloured, _wrong(pipes))
        parts.append(printable(answer["drawn"]["text"]) + f"\n{mine}" * (mine != parts[0]))
    return "\n\n".join(parts)
