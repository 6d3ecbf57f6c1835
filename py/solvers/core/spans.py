"""Ranges of size, colours and difficulty, and the wishes along them.

>>> spans = Spans({"size": "5x5-6x8", "difficulty": "easy-hard"}, ("easy", "medium", "hard"))
>>> spans.wish_at(0, among=4)
Wish(size=(5, 5), colors=None, difficulty='easy')
>>> spans.wish_at(3, among=4)
Wish(size=(6, 8), colors=None, difficulty='hard')
"""

import re
from typing import NamedTuple

from solvers.core.documents import Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice, is_pair, is_whole
from solvers.core.generating import sides_of


class Wish(NamedTuple):
    """The options that differ from level to level. None leaves one to the generator."""

    size: tuple[int, ...] | None
    colors: int | None
    difficulty: str | None


def _ends(value: Value) -> tuple[Value, Value]:
    """Of "5-9", of a pair, or of a single value."""
    parts = re.split(r"\s*[-–]\s*", value) if isinstance(value, str) else value
    return (parts[0], parts[1]) if is_pair(parts) and "" not in parts else (value, value)


def _rising(low: int, high: int, asked: Value) -> range:
    if low > high:
        raise InputError(f"The range {quote(asked)} runs backwards; give the lower end first.")
    return range(low, high + 1)


def _sides(size: Value) -> list[range]:
    """For the one side, or for the rows and the columns."""
    is_rows_and_columns = is_pair(size) and all(map(is_whole, size))
    low, high = map(sides_of, (size, size) if is_rows_and_columns else _ends(size))
    first = _rising(low[0], high[0], size)
    if len(low) == len(high) == 1:
        return [first]
    return [first, _rising(low[-1], high[-1], size)]


def _color_counts(colors: Value) -> range:
    low, high = _ends(colors)
    if not all(re.fullmatch(r"\d{1,9}", str(end)) for end in (low, high)):
        raise InputError(f"The colors are a number, or a range as in 3-6, not {quote(colors)}.")
    return _rising(int(low), int(high), colors)


def _difficulties(asked: Value, known: tuple[str, ...]) -> tuple[str, ...]:
    low, high = (known.index(choice(end, "difficulty", known)) for end in _ends(asked))
    return tuple(known[rank] for rank in _rising(low, high, asked))


class Spans:
    """All of them rise together: the first wish has every lower end, and the last every upper."""

    def __init__(self, options: Json, difficulties: tuple[str, ...]) -> None:
        self._sides = _sides(options["size"]) if "size" in options else []
        self._colors = _color_counts(options["colors"]) if "colors" in options else range(0)
        self.difficulties: tuple[str, ...] = ()
        if "difficulty" in options:
            self.difficulties = _difficulties(options["difficulty"], difficulties)

    def wish_at(self, place: int, among: int) -> Wish:
        """Each value has an equal share of the places, which count from 0."""

        def share(values: int) -> int:
            return min(place * values // (among - 1), values - 1)

        size = tuple(sides[share(len(sides))] for sides in self._sides)
        colors = self._colors[share(len(self._colors))] if self._colors else None
        names = self.difficulties
        return Wish(size or None, colors, names[share(len(names))] if names else None)
