"""What can go wrong, by whose fault, and how a message quotes the input."""

import json
from collections.abc import Iterable, Sequence

_LONGEST_QUOTE = 40


def quote(value: object) -> str:
    """A value as its author wrote it, cut short enough for a message."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def place(cell: Sequence[int]) -> str:
    """A cell as a person counts, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


class InputError(ValueError):
    """The input is at fault. The message is a sentence for the person who wrote it."""

    cells: Sequence[Sequence[int]] = ()

    def at(self, cells: Iterable[Sequence[int]]) -> "InputError":
        """With the cells that the page should mark."""
        self.cells = list(cells)
        return self


class UnfinishedError(InputError):
    """The document is sound enough to draw and edit, but not yet a puzzle."""


class NotFoundError(InputError):
    """A generator gave up on sound options. Another seed may do."""


class AmbiguousError(InputError):
    """The input suits several games, and does not say which is meant."""

    def __init__(self, games: dict[str, str], option: str = 'the argument "puzzle"') -> None:
        super().__init__(games, option)
        # Each game's name, with its title.
        self.games = games
        self.option = option

    def __str__(self) -> str:
        *others, last = (f"{name} ({title})" for name, title in self.games.items())
        return f"This could be {', '.join(others)} or {last}; say which with {self.option}."


class WrongAnswerError(RuntimeError):
    """A solver is at fault: the checker refused its solution, so nobody gets to see it."""
