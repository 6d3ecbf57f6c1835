"""Typed and spreadsheet grids, for every puzzle.

The rule: a line is passed over only when it cannot be a row of its board. Where two readings
both give a sound puzzle, neither is taken, and the message names them. Nor is a reading
taken that does not look like a board of its game.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from solvers.formats.items import Item
from solvers.formats.text import Text
from solvers.formats.typed import doubts
from solvers.formats.typed.asides import BLANK, BORDER, TITLE
from solvers.formats.typed.boards import TypedBoard, find_boards
from solvers.formats.typed.cells import PAIR, Dialect
from solvers.formats.typed.recuts import on_one_line
from solvers.formats.typed.rows import EMPTY, Row, is_square, line_of, marks_in, tally
from solvers.render.colors import NUMBER_OF_NAME

_SEPARATOR = re.compile(r"[\t,;|]")
_SPACE = re.compile(r"\s")
_WORD = re.compile(r"\S+")


def _share_columns(texts: Iterable[str], side: Callable[[re.Match[str]], int]) -> bool:
    """Whether their words all have that side, the start or the end, in the same columns."""
    columns = (list(map(side, _WORD.finditer(text))) for text in texts)
    first = next(columns)
    return all(other == first for other in columns)


def _is_aligned(board: TypedBoard) -> bool:
    # Most rows are spaced alike, and one of each kind will do.
    by_spacing = {tuple(map(len, _SPACE.split(row.text))): row.text for row in board.rows}
    texts = by_spacing.values()
    return _share_columns(texts, re.Match.start) or _share_columns(texts, re.Match.end)


def _is_borne_out(board: TypedBoard) -> bool:
    """Whether the shape is too neat for chance: a square, or lines of one length."""
    rows = board.rows
    is_unbroken = rows[-1].line - rows[0].line < len(rows)
    is_even = len({len(row.text) for row in rows}) == 1
    # A blank column may merely part cells, or a label from its row. Not so for a square of pairs.
    columns = zip(*(row.cells for row in rows), strict=False)
    has_blank_column = any(not any(column) for column in columns)
    if has_blank_column:
        is_neat = board.dialect.is_exact and is_square(rows)
    else:
        is_neat = is_even or is_square(rows)
    return board.is_sized or (len(rows) > 1 and is_unbroken and is_neat)


def _could_be_spelled(row: Row) -> bool:
    """Whether the line could be a row, if each of its characters is a cell."""
    return bool(row.doubt) or row.text.isspace() or not row.aside


def _spelled_out(lines: Sequence[Row], dialect: Dialect) -> list[TypedBoard]:
    """The boards if every character is a cell; none if that does not work out."""
    spelled = list(lines)
    for at, row in enumerate(lines):
        if _could_be_spelled(row):
            cells = [character.strip() for character in row.text]
            spelled[at] = row._replace(cells=cells, packed=True, aside="")
    found = find_boards(spelled, dialect, spaces=True)
    for board in found:
        _, width = board.shape
        board.rows = [row.padded(width) for row in board.rows]
        board.has_spaces = True
        doubts.settle(board, has_blanks=True)
        if not _is_borne_out(board) or not (board.is_sized or board.is_sound()):
            return []
    has_a_space = any(" " in row.text for board in found for row in board.rows)
    return found if has_a_space else []


def _could_spaces_be_cells(texts: Sequence[str], rows: Sequence[Row]) -> bool:
    """Not where something else parts the cells, or where colours are written as words."""
    if any(mark.isascii() and mark.lower() in NUMBER_OF_NAME for mark in marks_in(rows)):
        return False
    return any(" " in text for text in texts) and not any(map(_SEPARATOR.search, texts))


def _is_oddly_spaced(texts: Sequence[str], usual: Sequence[TypedBoard]) -> bool:
    """Whether the words are out of line, or a line of spaces is just as long as a row."""
    lengths = {len(row.text) for row in usual[0].rows}
    has_blank_row = any(text.isspace() and len(text) in lengths for text in texts)
    return has_blank_row or not all(map(_is_aligned, usual))


def _ask_about_spaces(board: TypedBoard) -> None:
    fault = f"Line {board.rows[0].line}: the spaces could part the cells, or be empty cells"
    board.error = f'{fault}. Part cells by commas, or write "." in the empty ones.'


def _reconsider_spaces(lines: Sequence[Row], usual: list[TypedBoard]) -> list[TypedBoard]:
    """In the `usual` reading spaces part cells. In the spelled one they are the empty cells.

    The spelled one is tried if the usual one is suspect. If both work, the user is asked.
    """
    first = usual[0]
    texts = [row.text for row in lines if _could_be_spelled(row)]
    if not _could_spaces_be_cells(texts, first.rows):
        return usual

    is_sound = all(board.is_sound() for board in usual)
    is_odd = _is_oddly_spaced(texts, usual)
    lacks_empty_cell = first.dialect.is_exact and not any("0" in text for text in texts)
    may_lack_row = any(row.aside and row.doubt for row in lines)
    may_lack_cells = not first.is_sized and (lacks_empty_cell or may_lack_row)
    is_suspect = not is_sound or is_odd or may_lack_cells
    if not is_suspect:
        return usual

    spelled = _spelled_out(lines, first.dialect)
    if not is_sound:
        return spelled or usual
    spaces_part_nothing = all(row.packed for row in first.rows) and not may_lack_row
    if spelled and (spaces_part_nothing or spelled[0].is_sized or spelled[0].error):
        return spelled

    is_even = len({len(row.text) for row in first.rows}) == 1
    could_be_either = bool(spelled) or (is_odd and is_even)
    if could_be_either and not first.is_sized:
        _ask_about_spaces(first)
    return usual


def _unfolded(row: Row, size: tuple[int, int]) -> list[Row]:
    """The rows of a board of this size, if the line holds one."""
    height, width = size
    if len(row.cells) == height * width:
        return row.folded(width)
    for recut in on_one_line([row]):
        return recut.rows
    return [row]


def _with_rows(lines: Sequence[Row], rows: Sequence[Row]) -> list[Row]:
    """The lines, with these in place of their parted rows. A row with no cell left is blank."""
    kept = (row if any(row.cells) else row._replace(aside=BLANK) for row in rows)
    return [row if row.aside or row.packed else next(kept) for row in lines]


def _boards(lines: list[Row], dialect: Dialect) -> list[TypedBoard]:
    if not dialect.can_be_empty:
        lines = [row._replace(aside=BORDER) if row.doubt == BORDER else row for row in lines]
    seen = tally(row for row in lines if not row.aside and row.doubt != TITLE)
    rows = [row for row in lines if not (row.aside or row.packed)]
    # Blanks are the empty cells unless something else is. Two zeros among blanks are a pair.
    is_unmarked = dialect.can_be_empty and not EMPTY.intersection(seen) and seen["0"] <= PAIR
    inside = doubts.without_side_margins(rows) if "" in seen and rows else rows
    has_blanks = is_unmarked and ("0" not in seen or any("" in row.cells for row in inside))
    if not has_blanks and "" in seen:
        lines = _with_rows(lines, inside)  # the blanks are only a spreadsheet's margins
    found = find_boards(lines, dialect, spaces=False)
    for board in found:
        if dialect.size and len(board.rows) == 1:
            board.rows = _unfolded(board.rows[0], dialect.size)
        doubts.settle(board, has_blanks=has_blanks)
    return _reconsider_spaces(lines, found) if is_unmarked and found else found


def boards_in(text: Text, dialect: Dialect) -> list[TypedBoard]:
    if dialect not in text.boards:
        text.boards[dialect] = _boards(text.rows, dialect)
    return text.boards[dialect]


def first_board(text: Text, dialect: Dialect) -> TypedBoard | None:
    """The one by which a text's game is recognised."""
    return next(iter(boards_in(text, dialect)), None)


def read(dialect: Dialect, text: Text) -> Iterator[Item]:
    for board in boards_in(text, dialect):
        yield from board.read()


def write(grid: Sequence[Sequence[str]], gap: str, dialect: Dialect) -> str:
    """The rows, under their size if they would else be read another way."""
    text = "\n".join(line_of(row, gap) for row in grid)
    read_back = [(board.shape, board.fault()) for board in boards_in(Text(text), dialect)]
    rows, cols = len(grid), len(grid[0])
    return text if read_back == [((rows, cols), "")] else f"{rows}x{cols}\n{text}"
