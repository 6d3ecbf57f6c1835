"""A board, with its cuts numbered in playing order, as a drawing."""

from itertools import compress

from solvers.buttons.model import Board
from solvers.buttons.rules import replay
from solvers.core.documents import Answer, Document, Places
from solvers.render.colors import Swatches
from solvers.render.signs import draw_signs
from solvers.render.svg import GREY, INK, PAPER, RULED, Drawing

# In cells.
_BUTTON_RADIUS = 0.38
_MARK_RADIUS = 0.45
_CUT_WIDTH = 0.05
_START_RADIUS = 0.22
_END_RADIUS = 0.07
_NUMBER_SIZE = 0.26
_SIGN_RADIUS = 0.18
_PAPER_CUT_WIDTH = 0.09
_RULING_WIDTH = 0.02


def _centre(row: int, col: int) -> tuple[float, float]:
    return col + 0.5, row + 0.5


def _draw_buttons(drawing: Drawing, board: Board, swatches: Swatches, *, labelled: bool) -> None:
    for cell, color in _colors(board).items():
        centre = _centre(*divmod(cell, board.cols))
        drawing.disc(centre, _BUTTON_RADIUS, swatches.look(color))
        if labelled:
            drawing.text(centre, swatches.short_label(color), swatches.ink(color))


def _print_buttons(drawing: Drawing, board: Board, swatches: Swatches, cuts: list[Places]) -> None:
    """Lines that cross and overlap say too little, so a button shows the cut that takes it."""
    across = [((0, row), (board.cols, row)) for row in range(1, board.rows)]
    down = [((col, 0), (col, board.rows)) for col in range(1, board.cols)]
    drawing.segments([*across, *down], RULED, _RULING_WIDTH)
    for cut in cuts:
        drawing.line([_centre(*end) for end in cut], GREY, _PAPER_CUT_WIDTH)
    taken = enumerate(replay(board, cuts), 1)
    cut_at = {cell: number for number, cells in taken for cell in cells}
    for cell, color in _colors(board).items():
        centre = _centre(*divmod(cell, board.cols))
        drawing.disc(centre, _BUTTON_RADIUS, swatches.tint(color), INK)
        if cuts:
            drawing.text(centre, str(cut_at[cell]), INK)
        else:
            draw_signs(drawing, swatches, color, [centre], _SIGN_RADIUS)


def _colors(board: Board) -> dict[int, int]:
    """Each button's colour, as the document numbers it."""
    buttons = compress(range(len(board.cells)), board.cells)
    return {cell: board.colors[board.cells[cell]] for cell in buttons}


def _draw_cuts(drawing: Drawing, cuts: list[Places]) -> None:
    lines = [[_centre(*end) for end in cut] for cut in cuts]
    for ends in lines:
        drawing.line(ends, INK, _CUT_WIDTH)
    for number, (first, last) in enumerate(lines, 1):
        drawing.disc(last, _END_RADIUS, INK)
        drawing.disc(first, _START_RADIUS, PAPER, INK)
        drawing.text(first, str(number), INK, _NUMBER_SIZE)


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    rows, cols = board.rows, board.cols
    drawing = Drawing(cols, rows)
    swatches = Swatches(document, board.used_colors())
    frame = INK if swatches.is_printed else RULED
    drawing.polygon([(0, 0), (cols, 0), (cols, rows), (0, rows)], PAPER, frame)
    cuts = answer.get("cuts", [])
    if swatches.is_printed:
        _print_buttons(drawing, board, swatches, cuts)
    else:
        _draw_buttons(drawing, board, swatches, labelled=not cuts)
    if "reason" in answer:
        for row, col in answer["reason"].get("cells", []):
            drawing.disc(_centre(row, col), _MARK_RADIUS, "none", swatches.mark)
    if not swatches.is_printed:
        _draw_cuts(drawing, cuts)
    return drawing
