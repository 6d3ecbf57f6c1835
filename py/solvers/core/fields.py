"""Validation of the fields that puzzle documents share. Later code trusts what passes here."""

import json
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeGuard, TypeVar

from solvers.core.documents import Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.wording import count

Cell = TypeVar("Cell")

# Larger integers lose digits in JavaScript, and the page would then answer in other colours.
MAX_NUMBER = 2**53 - 1
# The length of a cell, an edge or a cut's ends, as JSON has them.
PAIR_LENGTH = 2
# A list of more values is not worth copying, if it starts plainly.
_LARGE = 1000
# Only a list that holds itself seems to have so many.
_ENDLESS = _LARGE**3


def whole_if_possible(text: str) -> float:
    """JSON does not tell 2.0 from 2, and some programs write every number the first way."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _listed(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else str(value)


def _needs_no_copy(value: object) -> bool:
    """Whether it is a whole number, a text, or a large nest of lists that starts with one."""
    if type(value) in (int, str):
        return True
    # Go down the first items, and estimate the size as if all were like them.
    first = value
    size = 1
    while type(first) is list and first and size < _ENDLESS:
        size *= max(len(first), 2)  # it must grow, for the loop to end
        first = first[0]
    return type(first) in (int, str) and size > _LARGE


def plain(value: object) -> Value:
    """As JSON would have it: tuples and numpy's arrays as lists, and numpy's numbers as ours."""
    if _needs_no_copy(value):
        return value
    try:
        return json.loads(json.dumps(value, default=_listed), parse_float=whole_if_possible)
    except (TypeError, ValueError, RecursionError) as fault:
        raise InputError(f"A {type(value).__name__} cannot be taken as JSON: {fault}.") from None


def moves(value: object) -> list[Value]:
    played = plain(value)
    if not isinstance(played, list):
        raise InputError(f"The moves must be a list, not {quote(played)}.")
    return played


def is_whole(value: object) -> bool:
    """Whether this is an integer from 0. JSON's true and false are not."""
    return type(value) is int and 0 <= value <= MAX_NUMBER


def is_pair(value: object) -> TypeGuard[list[Value]]:
    return isinstance(value, list) and len(value) == PAIR_LENGTH


def is_place(value: object) -> bool:
    return is_pair(value) and all(map(is_whole, value))


def in_rows(cells: Sequence[Cell], cols: int) -> list[list[Cell]]:
    """Cells that are listed row by row, as a document's grid."""
    return [list(cells[at : at + cols]) for at in range(0, len(cells), cols)]


def _require_rectangle(rows: list[list[Value]], document: Json) -> None:
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            has = f"{count(len(row), 'cell')}, but the first row has {width}"
            raise InputError(f"Row {number} of the grid has {has}.")
    for field, size in (("rows", len(rows)), ("cols", width)):
        stated = document.get(field)
        if type(stated) is int and stated != size:
            raise InputError(f'"{field}" is {quote(stated)}, but the grid has {size:,}.')


def _require_whole(rows: list[list[Value]]) -> None:
    # Whole-list calls pass a good grid; only a bad one is searched cell by cell.
    values = list(chain.from_iterable(rows))
    if set(map(type, values)) != {int} or min(values) < 0 or max(values) > MAX_NUMBER:
        at = next(at for at, value in enumerate(values) if not is_whole(value))
        fault = f"Row {at // len(rows[0]) + 1} of the grid holds {quote(values[at])}"
        raise InputError(f"{fault}; cells are whole numbers from 0, of at most 15 digits.")


def grid(document: Json, max_cells: int) -> list[list[int]]:
    """The document's "grid": a rectangle of whole numbers, with at least one cell."""
    rows = document.get("grid")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise InputError('"grid" must be a list of rows, such as [[1, 2], [2, 3]].')
    cells = sum(map(len, rows))
    if not cells:
        raise InputError("The grid has no cells.")
    if cells > max_cells:
        raise InputError(f"The board has {cells:,} cells; the limit is {max_cells:,}.")
    _require_rectangle(rows, document)
    _require_whole(rows)
    return rows


def cell(value: object, what: str, rows: int, cols: int) -> tuple[int, int]:
    """A [row, column] on the board. `what` starts the message, as in "The start cell"."""
    row = col = None
    if isinstance(value, (list, tuple)) and len(value) == PAIR_LENGTH:
        row, col = value
    if type(row) is not int or type(col) is not int:
        raise InputError(f"{what} must be [row, column], not {quote(value)}.")
    if not (0 <= row < rows and 0 <= col < cols):
        fault = f"{what} {quote(value)} is outside the {rows}×{cols} board"
        raise InputError(f"{fault}; rows and columns count from 0.")
    return row, col


def par(document: Json) -> int | None:
    moves: int | None = document.get("par")
    if moves is not None and not is_whole(moves):
        raise InputError(f'"par" must be a number of moves, not {quote(moves)}.')
    return moves


def choice(value: object, field: str, choices: tuple[str, ...]) -> str:
    """One of some words, in any case. The first is the default."""
    if value is None:
        return choices[0]
    word = value.strip().lower() if isinstance(value, str) else ""
    if word not in choices:
        raise InputError(f'"{field}" cannot be {quote(value)}; choose from {", ".join(choices)}.')
    return word
