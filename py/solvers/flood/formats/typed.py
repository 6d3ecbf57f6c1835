"""Flood-It boards as people type them: grids, and squares written on one line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import isqrt
from string import ascii_uppercase, digits
from typing import cast

from solvers.core.documents import Document
from solvers.core.errors import InputError, place
from solvers.core.plugin import Format
from solvers.core.wording import count
from solvers.flood.board import MAX_CELLS, Board
from solvers.flood.formats import filler
from solvers.flood.model import from_document
from solvers.formats.items import Item
from solvers.formats.text import Text
from solvers.formats.typed import grids
from solvers.formats.typed.boards import TypedBoard
from solvers.formats.typed.cells import Dialect, are_in_twos, color_grid, doubt_about_case
from solvers.formats.typed.counts import SHORTEST_BOARD
from solvers.formats.typed.rows import EMPTY, Row

# Lines as long as a board of 4×4 or 5×5 are likelier to be rows, unless that makes a strip.
_SHORTEST_LIKELY_BOARD = 36
# A grid that is over so many times as long as it is wide is a strip.
_STRIP = 4
_DIGITS = digits + ascii_uppercase


def _full_grid(rows: Sequence[Row]) -> Document:
    for row in rows:
        gap = next((cell for cell in row.cells if cell in EMPTY), "")
        if gap:
            fault = f'Line {row.line}, cell {row.cells.index(gap) + 1}: "{gap}" is not a colour'
            raise InputError(f"{fault}. For a board with gaps, name the game KAMI or KAMI 2.")
    return color_grid(rows)


_DIALECT = Dialect(_full_grid, can_be_empty=False, unlike=doubt_about_case)


def require_fixed(document: Document, form: str) -> None:
    rules = document.get("rules", "fixed")
    if rules != "fixed":
        raise InputError(f'{form} has one fixed start, so the rules "{rules}" would be lost.')


def graph_of(document: Document, form: str) -> Board:
    require_fixed(document, form)
    board = from_document(document)
    if board.unreached():
        raise InputError(f"{form} holds a connected graph, and this board is in several pieces.")
    return board


def grid_of(document: Document, form: str, *, keeps_start: bool = False) -> list[list[int]]:
    """For a writer, whose `form` starts a message, as in "A typed grid"."""
    if "grid" not in document:
        raise InputError(f"{form} cannot hold a graph: its edges would be lost.")
    require_fixed(document, form)
    if document.get("shape") == "triangle":
        raise InputError(f"{form} has square cells, so the triangles would be lost.")
    if any(None in row for row in document["grid"]):
        raise InputError(f"{form} has every cell of a rectangle, so the gaps would be lost.")
    start = cast(list[int], document["start"])
    if not keeps_start and start != [0, 0]:
        lost = f"the start cell, at {place(start)},"
        raise InputError(f"{form} starts at the top left, so {lost} would be lost.")
    return document["grid"]


def fitted(grid: list[list[int]], allowed: range, form: str) -> list[int]:
    """The cells in one list. If some colour's number is not allowed, all are numbered afresh."""
    cells = [cell for row in grid for cell in row]
    used = sorted(set(cells))
    if len(used) > len(allowed):
        limit = f"at most {len(allowed)} colours"
        raise InputError(f"{form} has {limit}, so some of {len(used)} would be lost.")
    if used[0] in allowed and used[-1] in allowed:
        return cells
    number = dict(zip(used, allowed, strict=False))
    return [number[cell] for cell in cells]


def _one_board_a_line(board: TypedBoard) -> bool:
    rows = board.rows
    if board.is_sized or not all(row.packed and "".join(row.cells).isalnum() for row in rows):
        return False
    if len(rows) == 1:
        return len(rows[0].cells) != filler.CELLS
    lengths = sorted(len(row.cells) for row in rows)
    length = lengths[len(rows) // 2]
    if length < SHORTEST_BOARD or isqrt(length) ** 2 != length:
        return False
    is_strip = sum(lengths) > MAX_CELLS or not length / _STRIP <= len(rows) <= length * _STRIP
    if is_strip == (length >= _SHORTEST_LIKELY_BOARD):
        return is_strip
    raise InputError(
        f"Line {rows[0].line}: these {len(rows)} lines could be one grid, or a board each. For one "
        f'grid, put the size "{len(rows)}x{length}" on a line above; for a board each, put '
        f'"{len(rows)} boards" there.'
    )


def _square(row: Row) -> list[Row]:
    side = isqrt(len(row.cells))
    if side * side != len(row.cells):
        fault = f"Line {row.line} has {count(len(row.cells), 'cell')}, which is not a square number"
        raise InputError(f"{fault}. For a board of one row, put spaces between the cells.")
    used = set(row.cells)
    both = [cell for cell in sorted(used) if cell.islower() and cell.upper() in used]
    if both:
        raise InputError(
            f'Line {row.line} has both "{both[0]}" and "{both[0].upper()}", which some programs '
            "take for one colour and some for two. Use one case."
        )
    return row.folded(side)


_ONE_LINE = Dialect(lambda rows: color_grid(_square(rows[0])), can_be_empty=False, is_grid=False)


def _says_boards(board: TypedBoard) -> bool:
    return board.title.lower() == f"{len(board.rows)} boards"


def _is_lines(text: Text) -> bool:
    has_word = any(line.text.strip('"').isalnum() for line in text.content[:20])
    board = grids.first_board(text, _DIALECT) if has_word else None
    return board is not None and (_says_boards(board) or _one_board_a_line(board))


def _read_lines(text: Text) -> Iterator[Item]:
    for board in grids.boards_in(text, _DIALECT):
        if len(board.rows) == 1:
            yield from replace(board, dialect=_ONE_LINE).read()
            continue
        yield from board.notes()
        yield board.rows[0].line, "Read a board from each line, starting"
        for row in board.rows:
            yield from TypedBoard(_ONE_LINE, [row]).read()


def _write_line(document: Document) -> str:
    grid = grid_of(document, "A one-line board")
    if len(grid) != len(grid[0]):
        raise InputError("A one-line board is a square, so this board's shape would be lost.")
    cells = fitted(grid, range(len(_DIGITS)), "A one-line board")
    return "".join(_DIGITS[cell] for cell in cells)


def _write_grid(document: Document) -> str:
    rows = [list(map(str, row)) for row in grid_of(document, "A typed grid")]
    return grids.write(rows, " ", _DIALECT)


def _is_full(text: Text) -> bool:
    """A grid with empty cells is some other puzzle."""
    board = grids.first_board(text, _DIALECT)
    return board is not None and board.is_sound() and not are_in_twos(board.rows)


LINES = Format("lines", _is_lines, _read_lines, _write_line, game="flood")
GRID = Format("grid", _is_full, partial(grids.read, _DIALECT), _write_grid, bare=True, game="flood")
