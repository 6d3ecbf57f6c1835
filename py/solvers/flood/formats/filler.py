"""Filler boards as people type them: seven rows of eight, or all on one line."""

from collections.abc import Iterator, Sequence

from solvers.core import games
from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.plugin import Format
from solvers.formats.items import Item
from solvers.formats.text import Text
from solvers.formats.typed import grids
from solvers.formats.typed.boards import TypedBoard
from solvers.formats.typed.cells import Dialect, ask_for_size, color_grid, doubt_about_case
from solvers.formats.typed.rows import Row, marks_in, shape_of
from solvers.render.colors import NUMBER_OF_NAME, is_alphabet

_ROWS, _COLS = games.find("filler").size or (0, 0)
CELLS = _ROWS * _COLS
_COLORS = ("red", "green", "yellow", "blue", "purple", "black")


def _spare_marks(rows: Sequence[Row]) -> list[str]:
    """The app's colours that have left the board, spelled as the rest. They can still be called."""
    marks = {mark.lower() for mark in marks_in(rows)}
    if marks <= NUMBER_OF_NAME.keys():
        used = {NUMBER_OF_NAME[mark] for mark in marks}
        spares = [name for name in _COLORS if NUMBER_OF_NAME[name] not in used]
    elif all(map(str.isalpha, marks)):
        letters = "abcdef" if is_alphabet(marks) else "rgybpk"
        spares = [mark for mark in letters if mark not in marks]
    else:
        spares = [mark for mark in "123456" if mark not in marks]
    return spares[: max(len(_COLORS) - len(marks), 0)]


def _is_whole(rows: Sequence[Row]) -> bool:
    return shape_of(rows) == (_ROWS, _COLS)


def _document(rows: Sequence[Row]) -> Document:
    if shape_of(rows) == (_COLS, _ROWS) and rows[0].line == rows[-1].line:
        raise InputError(
            f"Line {rows[0].line}: Filler has {_ROWS} rows of {_COLS}, so its size is "
            f'"{_ROWS}x{_COLS}". For {_COLS} rows of {_ROWS}, write a row on each line.'
        )
    if not _is_whole(rows):
        return color_grid(rows)
    document = color_grid([*rows, rows[-1]._replace(cells=_spare_marks(rows))])
    document["spare_colors"] = document["grid"].pop()
    return document


def _unlike(rows: Sequence[Row]) -> str:
    if not _is_whole(rows):
        return ask_for_size(rows, f"Filler has {_ROWS} rows of {_COLS}")
    colors = {color for row in color_grid(rows)["grid"] for color in row}
    if len(colors) > len(_COLORS):
        return ask_for_size(rows, f"it has {len(colors)} colours, and Filler has {len(_COLORS)}")
    return doubt_about_case(rows)


_DIALECT = Dialect(_document, can_be_empty=False, size=(_ROWS, _COLS), unlike=_unlike)


def _has_board_a_line(board: TypedBoard) -> bool:
    return not (board.is_sized or board.error) and all(
        len(row.cells) == CELLS for row in board.rows
    )


def _is_grid(text: Text) -> bool:
    board = grids.first_board(text, _DIALECT)
    if board is None or not board.is_sound():
        return False
    return _is_whole(board.rows) or _has_board_a_line(board)


def _read(text: Text) -> Iterator[Item]:
    for board in grids.boards_in(text, _DIALECT):
        if not _has_board_a_line(board):
            yield from board.read()
            continue
        yield from board.notes()
        yield board.rows[0].line, "Read a board from each line, starting"
        for row in board.rows:
            yield from TypedBoard(_DIALECT, row.folded(_COLS)).read()


FILLER = Format("grid", _is_grid, _read, bare=True, game="filler")
