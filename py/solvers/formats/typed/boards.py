"""The boards of a typed text: where each starts and ends, and what is passed over round it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from solvers.core.documents import MAX_NAME
from solvers.core.errors import InputError, quote
from solvers.formats.items import Item, attempt, passed_over
from solvers.formats.typed import counts, likeness
from solvers.formats.typed.asides import BLANK, TITLE
from solvers.formats.typed.cells import Dialect
from solvers.formats.typed.rows import Row


@dataclass
class TypedBoard:
    dialect: Dialect
    rows: list[Row] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)
    # Whether it is under a line of numbers that agrees with it, and whether that gives its sides.
    is_counted: bool = False
    is_sized: bool = False
    has_spaces: bool = False
    # Why it cannot be read.
    error: str = ""

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), max(len(row.cells) for row in self.rows)

    @property
    def title(self) -> str:
        above = (it for it in self.asides if it.aside == TITLE and it.line < self.rows[0].line)
        return next((row.text.strip(' \t,;"|')[:MAX_NAME] for row in above), "")

    def is_sound(self) -> bool:
        return self.dialect.are_sound(self.rows)

    def ask(self, row: Row, what: str) -> None:
        height, width = self.shape
        self.error = self.error or (
            f"Line {row.line} could be part of the board, or {what}. If it is part of the board, "
            f'put the size "{height}x{width}" on a line above; if not, remove that.'
        )

    def doubt(self, row: Row, what: str, rest: list[Row], *, is_sure: bool = False) -> bool:
        """Take the `rest` for the board if that is the only sound reading, and ask if both are."""
        if not (rest and self.dialect.are_sound(rest)):
            return False
        if not is_sure and self.is_sound():
            self.ask(row, what)
        else:
            self.rows = rest
            self.asides.append(row._replace(aside=what))
        return True

    def notes(self) -> Iterator[Item]:
        yield from (passed_over(it.line, it.aside) for it in self.asides if it.aside != BLANK)
        if self.has_spaces:
            yield self.rows[0].line, "Read spaces as empty cells, starting"

    def fault(self) -> str:
        """Why it is not read. Under its size, a board need not look like one."""
        if self.error or self.is_sized or not self.dialect.is_grid:
            return self.error
        return likeness.question(self.rows, self.dialect)

    def read(self) -> Iterator[Item]:
        line, named = self.rows[0].line, {"name": self.title} if self.title else {}
        if fault := self.fault():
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
    return above.is_counted and row.line - last.line <= 2 and _is_lone_number(row, last)


def _pieces(lines: Sequence[Row], dialect: Dialect, *, spaces: bool) -> list[TypedBoard]:
    """The unbroken runs of rows, each with the asides above it. The last takes those below too."""
    pieces, at = [TypedBoard(dialect)], 0
    while at < len(lines):
        row, last = lines[at], pieces[-1]
        at += 1
        if last.rows and (row.aside or last.is_counted):
            pieces.append(last := TypedBoard(dialect))
        if row.aside:
            last.asides.append(row)
        elif last.rows:
            last.rows.append(row)
        elif found := counts.board_at(lines, at - 1, is_exact=dialect.is_exact, spaces=spaces):
            last.asides += [it for it in lines[at : found.end] if it.aside] + found.heading
            last.rows, last.is_counted, last.is_sized = found.rows, True, found.is_sized
            at = found.end
            whole = [*found.heading, *found.rows]
            if counts.could_be_rows(found.heading, found.rows) and dialect.are_sound(whole):
                last.rows = whole
                last.ask(row, "its size")
        elif len(pieces) > 1 and _is_par(row, pieces[-2]):
            last.asides.append(row._replace(aside=counts.COUNTS))
        else:
            last.rows.append(row)
    if not pieces[-1].rows:
        below = pieces.pop().asides
        for piece in pieces[-1:]:
            piece.asides += below
    return pieces


def _stray(row: Row) -> str:
    return f"Line {row.line}: {quote(row.text.strip())} is not a row of the board."


def _joined(pieces: Sequence[TypedBoard], error: str = "") -> TypedBoard:
    rows = [row for it in pieces for row in it.rows]
    asides = [row for it in pieces for row in it.asides]
    for row in asides:
        if row.aside == TITLE and rows[0].line < row.line < rows[-1].line:
            error = _stray(row)
    return TypedBoard(pieces[0].dialect, rows, asides, error=error)


def _parted(pieces: list[TypedBoard]) -> list[TypedBoard]:
    """Blank lines and borders may part several boards, or merely lie within one."""
    if len(pieces) == 1 or all(it.title for it in pieces):
        return pieces
    heights, widths = zip(*(it.shape for it in pieces), strict=True)
    whole = _joined(pieces)
    is_one_square = all(width == sum(heights) for width in widths)
    if is_one_square or min(heights) == 1:
        return [whole]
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
    for is_counted, (first, *rest) in groupby(pieces, lambda it: it.is_counted):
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
    if len(top) == 2 and _is_lone_number(*top):  # it may say how many boards follow
        rest = [it._replace(aside=counts.COUNTS) if it is top[0] else it for it in lines]
        found = _gathered(_pieces(rest, dialect, spaces=spaces))
        if len(found) == counts.numbers(top[0])[0]:
            return found
    return _gathered(_pieces(lines, dialect, spaces=spaces))
