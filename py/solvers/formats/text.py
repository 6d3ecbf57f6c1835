"""A text being read, cut into lines and rows once for all the formats that look at it."""

from functools import cached_property
from typing import NamedTuple

from solvers.core.errors import InputError
from solvers.formats.typed.asides import mark_asides
from solvers.formats.typed.boards import TypedBoard
from solvers.formats.typed.cells import Dialect
from solvers.formats.typed.rows import Row, split

MAX_ROWS = 250_000

# Emoji selectors, zero-width marks and stray byte-order marks: present, but not cells.
_PLAIN = str.maketrans("│┃║", "|||", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")


class Line(NamedTuple):
    number: int
    text: str


class Text:
    def __init__(self, raw: str) -> None:
        self.raw = raw
        # Recognising a typed grid and reading it take the same work, which is kept here.
        self.boards: dict[Dialect, list[TypedBoard]] = {}

    @cached_property
    def lines(self) -> list[Line]:
        texts = self.raw.translate(_PLAIN).splitlines()
        return [Line(number, text) for number, text in enumerate(texts, 1)]

    @cached_property
    def content(self) -> list[Line]:
        """The lines that are not blank, without the space or a spreadsheet's commas round them."""
        trimmed = (Line(number, text.rstrip(",\t ").strip()) for number, text in self.lines)
        return [line for line in trimmed if line.text]

    @cached_property
    def rows(self) -> list[Row]:
        if len(self.lines) > MAX_ROWS:
            raise InputError(f"Typed grids are read up to a limit of {MAX_ROWS:,} lines.")
        return mark_asides(split(self.lines))
