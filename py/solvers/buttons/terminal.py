"""A board and its cuts for a terminal."""

from solvers.buttons.model import Board
from solvers.core.documents import Answer, Document
from solvers.render.colors import Swatches

_MAX_ROWS_SHOWN = 60


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    """`columns` is the width of a colour terminal, or None for plain text: no board."""
    swatches = Swatches(document, board.used_colors())
    marked = answer["reason"].get("cells", []) if "reason" in answer else []
    lines = []
    if columns and board.rows <= _MAX_ROWS_SHOWN and board.cols < columns:
        colors = [board.colors[byte] or None for byte in board.cells]
        starred = {row * board.cols + col for row, col in marked}
        lines = swatches.tiles(colors, board.cols, starred, columns, gap=" ")
    if marked:
        lines.append("Buttons: " + " ".join(f"{row},{col}" for row, col in marked))
    for (row, col), (last_row, last_col) in answer.get("cuts", ()):
        color = board.colors[board.cells[row * board.cols + col]]
        label = swatches.label(color)
        chip = swatches.paint(color, f" {label} ") if columns else f"{label}:"
        lines.append(f"{chip} {row},{col} to {last_row},{last_col}")
    return "\n".join(lines)
