"""A board and its moves for a terminal."""

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.render.colors import Swatches


def tiles(board: Board, swatches: Swatches, starred: set[int], columns: int) -> list[str]:
    """A grid's rows and a blank line, or nothing for a graph, or if there is no room."""
    _, cols = board.shape or (0, 0)
    colors = [color for row in board.grid() for color in row]
    spots = {board.spots[it] if board.spots else it for it in starred}

    def sign(spot: int) -> str:
        is_triangle = board.has_triangles and colors[spot] is not None
        return "▲▼"[sum(divmod(spot, cols)) % 2] if is_triangle else " "

    return swatches.tiles(colors, cols, spots, columns, sign=sign)


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    """`columns` is the width of a colour terminal, or None for plain text: the moves alone."""
    swatches, moves = Swatches(document, board.colors), answer.get("moves", ())
    if columns is None:
        lines = [" ".join(map(swatches.label, moves))]
    else:
        lines = tiles(board, swatches, {board.start}, columns)
        lines.append("".join(swatches.paint(m, f" {swatches.label(m)} ") for m in moves))
    if cells := answer["reason"].get("cells") if "reason" in answer else None:
        lines = [*filter(None, lines), "Cells: " + " ".join(f"{row},{col}" for row, col in cells)]
    if "calls" in answer:
        calls = (f"{swatches.label(int(color))} × {n}" for color, n in answer["calls"].items())
        lines.append("Calls: " + ", ".join(calls))
    if answer.get("expanded"):
        lines.append(f"Positions expanded: {answer['expanded']:,}")
    return "\n".join(lines)
