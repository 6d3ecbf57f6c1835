"""A board and where to tap it, for a terminal and as a drawing."""

from string import ascii_uppercase

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.flood.draw import Figure
from solvers.flood.formats.terminal import chip, tiles
from solvers.flood.free.rules import Replay
from solvers.flood.paper import PaperFigure
from solvers.render.colors import Swatches, is_printed
from solvers.render.svg import Drawing


def _where(board: Board, cell: int) -> str:
    """The row and column that a person sees, from 0; or a vertex's name."""
    if not board.shape:
        return board.name(cell)
    row, col = board.row_and_col(cell)
    return f"{col},{row}" if board.is_transposed else f"{row},{col}"


def show(board: Board, document: Document, answer: Answer, columns: int | None) -> str:
    """`columns` is the width of a colour terminal, or None for plain text: the moves alone."""
    swatches = Swatches(document, board.colors)
    turns = Replay(board, answer["moves"]).turns
    tapped = {turn["cell"] for turn in turns}
    lines = tiles(board, swatches, tapped, columns) if columns else []
    for turn in turns:
        color = turn["color"]
        what = chip(swatches, color) if columns else f"{swatches.label(color)}:"
        lines.append(f"{what} at {_where(board, turn['cell'])}")
    return "\n".join(lines)


def _letters(number: int) -> str:
    """From 0: A to Z, then AA, AB and so on."""
    rounds, last = divmod(number, len(ascii_uppercase))
    before = _letters(rounds - 1) if rounds else ""
    return before + ascii_uppercase[last]


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    turns = Replay(board, answer.get("moves", [])).turns
    tapped = [turn["cell"] for turn in turns]
    colors = [turn["color"] for turn in turns]
    if is_printed(document):
        sheet = PaperFigure(board, document, colors, empty=document.get("par", 0))
        if turns:
            sheet.write_taps(tapped)
        else:
            sheet.scatter_signs()
        return sheet.drawing
    names = {cell: _letters(number) for number, cell in enumerate(dict.fromkeys(tapped))}
    figure = Figure(board, document, len(turns))
    figure.chips(colors, [names[cell] for cell in tapped])
    for cell, name in names.items():
        figure.tag(figure.centres[cell], None, name)
    return figure.drawing
