"""A board, with its cuts numbered in playing order, as a drawing."""

from itertools import compress

from solvers.buttons.model import Board
from solvers.buttons.rules import replay
from solvers.core.documents import Answer, Document
from solvers.core.wording import count
from solvers.render.colors import Swatches
from solvers.render.svg import INK, MARK, PAPER, RULED, Drawing


def _task(board: Board) -> str:
    least = "two" if board.rules == "game" else "one"
    lines = "row or column" if board.rules == "orthogonal" else "row, column or diagonal"
    goal = (
        "the fewest cuts" if board.max_cuts is None else f"at most {count(board.max_cuts, 'cut')}"
    )
    cut = f"A cut takes {least} or more like buttons along a {lines}, with no other in the way."
    return f"{cut} Clear the board in {goal}."


def draw(board: Board, document: Document, answer: Answer) -> Drawing:
    rows, cols = board.rows, board.cols
    drawing = Drawing(cols, rows)
    swatches = Swatches(document, board.used_colors())
    drawing.polygon([(0, 0), (cols, 0), (cols, rows), (0, rows)], PAPER, RULED)
    drawing.note, rim = _task(board), INK if swatches.is_grey else "none"
    cuts = [[(col + 0.5, row + 0.5) for row, col in cut] for cut in answer.get("cuts", ())]
    turns: dict[int, str] = {}
    if cuts and swatches.is_grey:  # without colour, lines that cross and overlap say too little
        taken = enumerate(replay(board, answer["cuts"]), 1)
        turns, cuts = {cell: str(number) for number, cells in taken for cell in cells}, []
        drawing.note = "Each button shows the number of the cut that takes it."
    for cell in compress(range(rows * cols), board.cells):
        centre, color = (cell % cols + 0.5, cell // cols + 0.5), board.colors[board.cells[cell]]
        drawing.disc(centre, 0.38, swatches.look(color), rim)
        if not cuts:
            drawing.text(centre, turns.get(cell, swatches.label(color)[:3]), swatches.ink(color))
    for row, col in answer["reason"].get("cells", []) if "reason" in answer else ():
        drawing.disc((col + 0.5, row + 0.5), 0.45, "none", MARK)
    for ends in cuts:
        drawing.line(ends, INK, 0.05)
    for number, (first, last) in enumerate(cuts, 1):
        drawing.disc(last, 0.07, INK)
        drawing.disc(first, 0.22, PAPER, INK)
        drawing.text(first, str(number), INK, 0.26)
    return drawing
