"""A Buttons & Scissors board, and its puzzle document.

A *cut* runs straight from one button to another and takes every button on the way; all must have
one colour. Under `game` rules it takes two or more, along a row, column or diagonal. Under
`orthogonal` rules it runs along a row or column, and may take a single button. `general` rules
allow both diagonals and single buttons.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress
from typing import NamedTuple

from solvers.core import fields
from solvers.core.documents import Document, Json
from solvers.core.errors import InputError, quote
from solvers.render.colors import Swatches, appearance

RULES = ("game", "orthogonal", "general")
MAX_CELLS = 4_000_000
MAX_COLORS = 255
# Diagonals defeat the reductions that shrink larger boards.
MAX_GAME_BUTTONS = 2_500

# Steps down and across: along a row and a column, and then the diagonals.
_STRAIGHT = ((0, 1), (1, 0))
_DIAGONAL = ((1, 1), (1, -1))

# The cells of a cut's buttons, in increasing order. Its two ends alone will do for playing it.
Cut = tuple[int, ...]


class Refutation(NamedTuple):
    """Why there is no solution, or none so short."""

    code: str
    text: str
    cells: Sequence[int] = ()


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


class Gain(NamedTuple):
    """A proved lower bound, and perhaps cuts that clear the board. Neither need be the best yet."""

    bound: int = 0
    cuts: Sequence[Cut] | None = None
    # What rules out fewer cuts, if not a search.
    evidence: Refutation | None = None


Gains = Iterator[Gain | Refutation]


@dataclass(frozen=True)
class Board:
    """Cells are numbered from 0, row by row.

    A cell is one byte, 0 if empty, so that any straight line is a slice, however large the board.
    `colors[byte]` is the document's number for that colour.
    """

    cells: bytes
    rows: int
    cols: int
    colors: Sequence[int]
    rules: str
    max_cuts: int | None
    # How the document's colours look, by which sentences name them.
    appearance: Json = field(default_factory=dict, compare=False)
    # The fewest cuts, as the document says. No solver relies on it.
    par: int | None = None

    def color_words(self) -> dict[int, str]:
        """Buttons carry no labels, so their colours go by looks alone."""
        return Swatches(self.appearance, self.used_colors()).words

    def used_colors(self) -> list[int]:
        return [self.colors[byte] for byte in set(self.cells) if byte]

    def places(self, cells: Iterable[int]) -> list[list[int]]:
        """Cells as documents write them: [row, column]."""
        return [list(divmod(cell, self.cols)) for cell in cells]


def count_buttons(cells: bytes | bytearray) -> int:
    return len(cells) - cells.count(0)


def _pack(grid: list[list[int]]) -> tuple[bytes, Sequence[int]]:
    """A board's `cells` and `colors`."""
    try:
        return b"".join(map(bytes, grid)), range(256)
    except ValueError:  # a colour's number is too large for a byte
        colors = sorted({0, *chain.from_iterable(grid)})
    if len(colors) - 1 > MAX_COLORS:
        raise InputError(f"The board has {len(colors) - 1:,} colours; the limit is {MAX_COLORS}.")
    byte_of = {color: byte for byte, color in enumerate(colors)}
    return bytes(map(byte_of.__getitem__, chain.from_iterable(grid))), colors


def from_document(document: Json) -> Board:
    rules = fields.choice(document.get("rules"), "rules", RULES)
    max_cuts = document.get("max_cuts")
    if max_cuts is not None and not fields.is_whole(max_cuts):
        raise InputError(f'"max_cuts" must be a whole number from 0, not {quote(max_cuts)}.')
    grid = fields.grid(document, MAX_CELLS)
    cells, colors = _pack(grid)
    if rules != "orthogonal" and count_buttons(cells) > MAX_GAME_BUTTONS:
        buttons = count_buttons(cells)
        limit = f"the limit is {MAX_GAME_BUTTONS:,}. Orthogonal rules take larger boards."
        raise InputError(f"The board has {buttons:,} buttons; under {rules} rules {limit}")
    looks = appearance(document)
    par = fields.par(document)
    return Board(cells, len(grid), len(grid[0]), colors, rules, max_cuts, looks, par)


def to_document(board: Board) -> Document:
    numbers = list(map(board.colors.__getitem__, board.cells))
    grid = fields.in_rows(numbers, board.cols)
    limit: Document = {} if board.max_cuts is None else {"max_cuts": board.max_cuts}
    par: Document = {} if board.par is None else {"par": board.par}
    return {"grid": grid, "rules": board.rules, **limit, **par}


class Group(NamedTuple):
    """The buttons of one colour on one line, as positions in that line."""

    line: list[int]
    members: list[int]


class Seating:
    """A board's buttons by the lines that they lie on, so that solvers need no coordinates.

    A button is known by its cell.
    """

    def __init__(self, cells: bytes, cols: int, rules: str) -> None:
        self.cells = cells
        self.cols = cols
        self.rules = rules
        self.smallest_cut = 2 if rules == "game" else 1
        self.buttons = list(compress(range(len(cells)), cells))
        self.lines: list[list[int]] = []
        # For each direction and button, its line and its position on that.
        self.seats: list[dict[int, tuple[list[int], int]]] = []
        directions = _STRAIGHT if rules == "orthogonal" else _STRAIGHT + _DIAGONAL
        for down, across in directions:
            lines = self._lines_along(down, across)
            self.lines += lines
            seats = {button: (line, at) for line in lines for at, button in enumerate(line)}
            self.seats.append(seats)

    def _lines_along(self, down: int, across: int) -> list[list[int]]:
        cols = self.cols
        lines = defaultdict(list)
        for cell in self.buttons:
            # A step in this direction leaves row × across - column × down as it was.
            lines[cell // cols * across - cell % cols * down].append(cell)
        return list(lines.values())

    def groups(self) -> Iterator[Group]:
        """Those large enough for a cut."""
        for line in self.lines:
            by_color = defaultdict(list)
            for at, button in enumerate(line):
                by_color[self.cells[button]].append(at)
            for members in by_color.values():
                if len(members) >= self.smallest_cut:
                    yield Group(line, members)

    def seat(self, cut: Cut) -> tuple[list[int], int, int]:
        """A cut's line, and the positions of its ends there."""
        for seats in self.seats:
            line, first = seats[cut[0]]
            other, last = seats[cut[-1]]
            if line is other:
                return line, first, last
        raise ValueError("The ends of a cut share no line.")

    def waits(self, cuts: Sequence[Cut]) -> list[dict[int, int]]:
        """For each cut, the cuts that it waits for, each with a button that is in its way."""
        owner = {button: at for at, cut in enumerate(cuts) for button in cut}
        return [
            {owner[button]: button for button in line[first:last] if owner.get(button, at) != at}
            for at, (line, first, last) in enumerate(map(self.seat, cuts))
        ]
