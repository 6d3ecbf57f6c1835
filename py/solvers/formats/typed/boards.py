"""The boards of a typed text: where each starts and ends, and what is passed over round it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from solvers.core.documents import MAX_NAME
from solvers.core.errors import InputError, quote
from solvers.formats.items import Item, attempt, passed_over
from solvers.formats.typed import counts, likeness
from solvers.formats.typed.asides import BLANK, COMMENT, TITLE
from solvers.formats.typed.cells import Dialect
from solvers.formats.typed.rows import Row

# A blank line may stand between a board and its par.
_FARTHEST_PAR = 2


@dataclass
class TypedBoard:
    dialect: Dialect
    rows: list[Row] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)
    # Whether it is under a line of numbers that agrees with it, and whether that gives its sides.
    is_counted: bool = False
    is_sized: bool = False
    has_spaces: bool = False
    is_recut: bool = False
    # Why it cannot be read.
    error: str = ""

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), max(len(row.cells) for row in self.rows)

    @property
    def title(self) -> str:
        for row in self.asides:
            if row.aside == TITLE and row.line < self.rows[0].line:
                return (row.text + row.remark).strip(' \t,;"|')[:MAX_NAME]
        return ""

    def is_sound(self) -> bool:
        is_remarked_on = not self.is_sized and any(row.remark for row in self.rows)
        return not is_remarked_on and self.dialect.are_sound(self.rows)

    def ask(self, row: Row, what: str) -> None:
        height, width = self.shape
        if self.error:
            return
        self.error = (
            f"Line {row.line} could be part of the board, or {what}. If it is part of the board, "
            f'put the size "{height}x{width}" on a line above; if not, remove that.'
        )

    def doubt(self, row: Row, what: str, rest: list[Row], *, is_sure: bool = False) -> bool:
        """Take the `rest` for the board if that is the only sound reading, and ask if both are."""
        if not (rest and self.dialect.are_sound(rest)):
            return False
        if not is_sure and self.dialect.are_sound(self.rows):
            self.ask(row, what)
        else:
            self.rows = rest
            self.asides.append(row._replace(aside=what))
        return True

    def notes(self) -> Iterator[Item]:
        yield from (passed_over(row.line, row.aside) for row in self.asides if row.aside != BLANK)
        yield from (passed_over(row.line, COMMENT) for row in self.rows if row.remark)
        if self.is_recut:
            yield self.rows[0].line, "Kept only the cells that fit the size, starting"
        if self.has_spaces:
            yield self.rows[0].line, "Read spaces as empty cells, starting"

    def fault(self) -> str:
        """Why it is not read. Under its size, a board need not look like one."""
        if self.error or self.is_sized or not self.dialect.is_grid:
            return self.error
        titles = [row for row in self.asides if row.aside == TITLE]
        return likeness.question(self.rows, titles, self.dialect)

    def read(self) -> Iterator[Item]:
        line = self.rows[0].line
        named = {"name": self.title} if self.title else {}
        fault = self.fault()
        if fault:
            yield line, InputError(fault)
        else:
            yield from self.notes()
            yield from ((line, note) for note in self.dialect.notes(self.rows))
            yield attempt(line, lambda: {**self.dialect.document(self.rows), **named})


def _is_lone_number(row: Row, model: Row) -> bool:
    return len(counts.numbers(row)) == 1 and not counts.could_be_rows([row], [model])


def _is_par(row: Row, above: TypedBoard) -> bool:
    """Whether this is a lone number just under a board whose size is known."""
    last = above.rows[-1]
    return above.is_counted and row.line - last.line <= _FARTHEST_PAR and _is_lone_number(row, last)


def _take_counted(board: TypedBoard, found: counts.Counted, lines: Sequence[Row]) -> None:
    """Give the board the rows that were found among these lines, under their heading."""
    taken = {row.line for row in [*found.heading, *found.rows]}
    for row in lines:
        if row.line not in taken:
            board.asides.append(row._replace(aside=row.aside or "a header"))
    board.asides += found.heading
    board.rows = found.rows
    board.is_counted = True
    board.is_sized = found.is_sized
    board.is_recut = found.is_recut
    whole = [*found.heading, *found.rows]
    if counts.could_be_rows(found.heading, found.rows) and board.dialect.are_sound(whole):
        board.rows = whole
        board.ask(found.heading[0], "its size")


def _pieces(lines: Sequence[Row], dialect: Dialect, *, spaces: bool) -> list[TypedBoard]:
    """The unbroken runs of rows, each with the asides above it. The last takes those below too."""
    pieces = [TypedBoard(dialect)]
    at = 0
    while at < len(lines):
        row = lines[at]
        if pieces[-1].rows and (row.aside or pieces[-1].is_counted):
            pieces.append(TypedBoard(dialect))
        piece = pieces[-1]
        end = at + 1
        if row.aside:
            piece.asides.append(row)
        elif piece.rows:
            piece.rows.append(row)
        elif found := counts.board_at(lines, at, is_exact=dialect.is_exact, spaces=spaces):
            end = found.end
            _take_counted(piece, found, lines[at:end])
        elif len(pieces) > 1 and _is_par(row, pieces[-2]):
            piece.asides.append(row._replace(aside=counts.COUNTS))
        else:
            piece.rows.append(row)
        at = end
    if not pieces[-1].rows:
        below = pieces.pop().asides
        if pieces:
            pieces[-1].asides += below
    return pieces


def _stray(row: Row) -> str:
    return f"Line {row.line}: {quote(row.text.strip())} is not a row of the board."


def _joined(pieces: Sequence[TypedBoard], error: str = "") -> TypedBoard:
    rows = [row for piece in pieces for row in piece.rows]
    asides = [row for piece in pieces for row in piece.asides]
    for row in asides:
        if row.aside == TITLE and rows[0].line < row.line < rows[-1].line:
            error = _stray(row)
    return TypedBoard(pieces[0].dialect, rows, asides, error=error)


def _parted(pieces: list[TypedBoard]) -> list[TypedBoard]:
    """Blank lines and borders may part several boards, or merely lie within one."""
    if len(pieces) == 1 or all(piece.title for piece in pieces):
        return pieces
    heights, widths = zip(*(piece.shape for piece in pieces), strict=True)
    is_one_square = all(width == sum(heights) for width in widths)
    if is_one_square or min(heights) == 1:
        return [_joined(pieces)]
    if len(set(widths)) > 1:
        return pieces
    if heights == widths:  # each is a square
        return pieces
    error = (
        f"Line {pieces[1].rows[0].line} follows a blank line or a border, and could go on with "
        "the board or start another. Remove that line, or put a title or size over each board."
    )
    return [_joined(pieces, error)]


def _gathered(pieces: list[TypedBoard]) -> list[TypedBoard]:
    """The pieces as boards. One that is left over beside a counted board is that board's fault."""
    boards: list[TypedBoard] = []
    for is_counted, (first, *rest) in groupby(pieces, lambda piece: piece.is_counted):
        goes_on = bool(boards) and not first.title
        if is_counted and goes_on and len(boards[-1].rows) == 1:
            boards[-1] = _joined([boards[-1], first, *rest], _stray(boards[-1].rows[0]))
        elif is_counted:
            boards += [first, *rest]
        elif goes_on and first.shape != boards[-1].shape:
            error = f"Line {first.rows[0].line} is past the size that is given for the board."
            boards[-1] = _joined([boards[-1], first, *rest], error)
        else:
            boards += _parted([first, *rest])
    return boards


def find_boards(lines: list[Row], dialect: Dialect, *, spaces: bool) -> list[TypedBoard]:
    """With `spaces`, every character is a cell."""
    top = [row for row in lines if not row.aside][:2]
    if len(top) > 1 and _is_lone_number(*top):  # it may say how many boards follow
        rest = [row._replace(aside=counts.COUNTS) if row is top[0] else row for row in lines]
        found = _gathered(_pieces(rest, dialect, spaces=spaces))
        if len(found) == counts.numbers(top[0])[0]:
            return found
    return _gathered(_pieces(lines, dialect, spaces=spaces))
