"""A text being read, cut into lines and rows once for all the formats that look at it."""

import re
from functools import cached_property
from typing import NamedTuple

from solvers.core.errors import InputError
from solvers.formats.typed.asides import mark_asides
from solvers.formats.typed.boards import TypedBoard
from solvers.formats.typed.cells import Dialect
from solvers.formats.typed.rows import Row, split

# These hold for every format that goes by lines, and are tested before any looks at a line.
MAX_LINES = 2_500_000
MAX_LINE = 1_000_000

# Emoji selectors, zero-width marks and stray byte-order marks: present, but not cells.
_UNSEEN = "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff"
_PLAIN = str.maketrans("│┃║", "|||", _UNSEEN)
_NOTHING = re.compile(rf"[\s,{_UNSEEN}]*+")


class Line(NamedTuple):
    number: int
    text: str


class Text:
    def __init__(self, raw: str) -> None:
        self.raw = raw
        # Recognising a typed grid and reading it take the same work, which is kept here.
        self.boards: dict[Dialect, list[TypedBoard]] = {}

    @property
    def is_empty(self) -> bool:
        return bool(_NOTHING.fullmatch(self.raw))

    @cached_property
    def lines(self) -> list[Line]:
        if self.raw.count("\n") > MAX_LINES:
            raise InputError(f"The text is over the limit of {MAX_LINES:,} lines.")
        lines = []
        for number, text in enumerate(self.raw.splitlines(), 1):
            if len(text) > MAX_LINE:
                raise InputError(
                    f"Line {number} is over the limit of {MAX_LINE:,} characters. "
                    "Only JSON and GraphML may have longer lines."
                )
            lines.append(Line(number, text if text.isascii() else text.translate(_PLAIN)))
        return lines

    @cached_property
    def content(self) -> list[Line]:
        """The lines that are not blank, without the space or a spreadsheet's commas round them."""
        trimmed = (Line(number, text.rstrip(",\t ").strip()) for number, text in self.lines)
        return [line for line in trimmed if line.text]

    @cached_property
    def rows(self) -> list[Row]:
        return mark_asides(split(self.lines))
