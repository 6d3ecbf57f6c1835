"""A board, with its cuts numbered in playing order, as a drawing."""

from itertools import compress

from solvers.buttons.model import Board
from solvers.buttons.rules import replay
from solvers.core.documents import Answer, Document, Places
from solvers.core.wording import count
from solvers.render.colors import Swatches
from solvers.render.svg import INK, MARK, PAPER, RULED, Drawing

# In cells.
_BUTTON_RADIUS = 0.38
_MARK_RADIUS = 0.45
_CUT_WIDTH = 0.05
_START_RADIUS = 0.22
_END_RADIUS = 0.07
_NUMBER_SIZE = 0.26
# So many letters of a colour's label fit on a button.
_LETTERS = 3


def _task(board: Board) -> str:
    least = "two" if board.rules == "game" else "one"
    lines = "row or column" if board.rules == "orthogonal" else "row, column or diagonal"
    goal = (
        "the fewest cuts" if board.max_cuts is None else f"at most {count(board.max_cuts, 'cut')}"
    )
    cut = f"A cut takes {least} or more like buttons along a {lines}, with no other in the way."
    return f"{cut} Clear the board in {goal}."


def _centre(row: int, col: int) -> tuple[float, float]:
    return col + 0.5, row + 0.5


def _draw_buttons(
    drawing: Drawing, board: Board, swatches: Swatches, texts: dict[int, str]
) -> None:
    rim = INK if swatches.is_grey else "none"
    for cell, color in _colors(board).items():
        centre = _centre(*divmod(cell, board.cols))
        drawing.disc(centre, _BUTTON_RADIUS, swatches.look(color), rim)
        if cell in texts:
            drawing.text(centre, texts[cell], swatches.ink(color))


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
    drawing.polygon([(0, 0), (cols, 0), (cols, rows), (0, rows)], PAPER, RULED)
    drawing.note = _task(board)
    cuts = answer.get("cuts", [])
    texts = {}
    if not cuts:
        texts = {cell: swatches.label(color)[:_LETTERS] for cell, color in _colors(board).items()}
    elif swatches.is_grey:  # without colour, lines that cross and overlap say too little
        taken = enumerate(replay(board, cuts), 1)
        texts = {cell: str(number) for number, cells in taken for cell in cells}
        drawing.note = "Each button shows the number of the cut that takes it."
    _draw_buttons(drawing, board, swatches, texts)
    if "reason" in answer:
        for row, col in answer["reason"].get("cells", []):
            drawing.disc(_centre(row, col), _MARK_RADIUS, "none", MARK)
    if not swatches.is_grey:
        _draw_cuts(drawing, cuts)
    return drawing
