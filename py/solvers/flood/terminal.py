"""A board and its moves for a terminal."""

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.render.colors import Swatches


def tiles(board: Board, swatches: Swatches, starred: set[int], columns: int) -> list[str]:
    """A grid's rows and a blank line, or nothing for a graph, or if there is no room."""
    _, cols = board.shape or (0, 0)
    colors = [color for row in board.grid() for color in row]
    spots = {board.spots[cell] if board.spots else cell for cell in starred}

    def sign(spot: int) -> str:
        if not board.has_triangles or colors[spot] is None:
            return " "
        row, col = divmod(spot, cols)
        return "▼" if (row + col) % 2 else "▲"

    return swatches.tiles(colors, cols, spots, columns, sign=sign)


def chip(swatches: Swatches, color: int) -> str:
    """A colour's label, on that colour."""
    return swatches.paint(color, f" {swatches.label(color)} ")


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    """`columns` is the width of a colour terminal, or None for plain text: the moves alone."""
    swatches = Swatches(document, board.colors)
    moves = answer.get("moves", ())
    if columns is None:
        lines = [" ".join(map(swatches.label, moves))]
    else:
        lines = tiles(board, swatches, {board.start}, columns)
        lines.append("".join(chip(swatches, color) for color in moves))
    cells = answer["reason"].get("cells") if "reason" in answer else None
    if cells:
        lines = [line for line in lines if line]
        lines.append("Cells: " + " ".join(f"{row},{col}" for row, col in cells))
    if "calls" in answer:
        calls = (f"{swatches.label(int(color))} × {n}" for color, n in answer["calls"].items())
        lines.append("Calls: " + ", ".join(calls))
    if answer.get("expanded"):
        lines.append(f"Positions expanded: {answer['expanded']:,}")
    return "\n".join(lines)
