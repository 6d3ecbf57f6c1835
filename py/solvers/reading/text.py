"""A text being read, cut into lines and tables once for all the formats that look at it."""

from functools import cached_property

from solvers.reading.table import Line, Table, number_lines, split_tables


class Text:
    def __init__(self, raw: str) -> None:
        self.raw = raw

    @cached_property
    def lines(self) -> list[Line]:
        return number_lines(self.raw)

    @cached_property
    def content(self) -> list[Line]:
        """The lines that are not blank, without the space around them."""
        return [Line(number, text.strip()) for number, text in self.lines if text.strip()]

    @cached_property
    def tables(self) -> list[Table]:
        return split_tables(self.lines)
