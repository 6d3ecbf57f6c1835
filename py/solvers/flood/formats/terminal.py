"""A board and its moves for a terminal."""

from itertools import product
from operator import itemgetter

from solvers.core.documents import Answer, Document
from solvers.flood.board import Board
from solvers.render.colors import Swatches


def tiles(board: Board, swatches: Swatches, starred: set[int], columns: int) -> list[str]:
    """A grid's rows and a blank line, or nothing for a graph, or if there is no room."""
    rows, cols = board.shape or (0, 0)
    grid = board.grid()
    places = list(product(range(rows), range(cols)))
    signs = "▲▼"
    if board.is_transposed:
        # As a person sees it, each row of the document runs down the screen.
        places.sort(key=itemgetter(1))
        cols = rows
        signs = "◄►"
    colors = [grid[row][col] for row, col in places]
    starred_places = {board.row_and_col(cell) for cell in starred} if board.shape else set()
    spots = {spot for spot, place in enumerate(places) if place in starred_places}

    def sign(spot: int) -> str:
        if not board.has_triangles or colors[spot] is None:
            return " "
        return signs[sum(places[spot]) % 2]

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
        seen = [cell[::-1] for cell in cells] if board.is_transposed else cells
        lines.append("Cells: " + " ".join(f"{row},{col}" for row, col in seen))
    if "calls" in answer:
        calls = (f"{swatches.label(int(color))} × {n}" for color, n in answer["calls"].items())
        lines.append("Calls: " + ", ".join(calls))
    if answer.get("expanded"):
        lines.append(f"Positions expanded: {answer['expanded']:,}")
    return "\n".join(lines)
