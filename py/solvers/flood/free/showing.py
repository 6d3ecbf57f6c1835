"""A board and where to tap it, for a terminal and as a drawing."""

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.flood.figure import Figure
from solvers.flood.free.rules import Replay
from solvers.flood.terminal import tiles
from solvers.render.colors import Swatches
from solvers.render.svg import Drawing

_TASK = (
    "Each move recolours any one patch, which joins its neighbours of that colour. "
    "Make all one colour in the fewest moves."
)
_KEY = "Each disc below the board is a move: tap at its letter, with its colour."


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    """`columns` is the width of a colour terminal, or None for plain text: the moves alone."""
    swatches, turns = Swatches(document, board.colors), Replay(board, answer["moves"]).turns
    lines = tiles(board, swatches, {it["cell"] for it in turns}, columns) if columns else []
    for turn in turns:
        cell, color, label = turn["cell"], turn["color"], swatches.label(turn["color"])
        chip = swatches.paint(color, f" {label} ") if columns else f"{label}:"
        where = "{},{}".format(*board.row_and_col(cell)) if board.shape else board.name(cell)
        lines.append(f"{chip} at {where}")
    return "\n".join(lines)


def _letters(number: int) -> str:
    """From 0: A to Z, then AA, AB and so on."""
    return (_letters(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    turns = Replay(board, answer.get("moves", [])).turns
    names = {
        cell: _letters(at) for at, cell in enumerate(dict.fromkeys(it["cell"] for it in turns))
    }
    figure = Figure(board, document, len(turns))
    figure.chips([it["color"] for it in turns], [names[it["cell"]] for it in turns])
    for cell, name in names.items():
        figure.tag(figure.centres[cell], None, name)
    figure.drawing.note = _KEY if turns else _TASK
    return figure.drawing
