"""Rows of typed cells as colour numbers, with the names that their author gave them."""

import re
from collections.abc import Sequence

from solvers.colors import LOOK_OF_INITIAL, NAMED, NUMBER_OF_NAME
from solvers.documents import Document
from solvers.errors import InputError
from solvers.fields import quote
from solvers.reading.table import Row

# Spreadsheets may write 2 as 2.0 or 2E+00.
_NUMBER = re.compile(r"\d{1,15}(\.\d*)?([eE]\+\d\d)?")


def whole_number(cell: str) -> int | None:
    return int(float(cell)) if _NUMBER.fullmatch(cell) and float(cell).is_integer() else None


def _spelling(cell: str) -> tuple[str, int] | None:
    """How a cell names its colour, and the colour's number. Letters count from a = 10."""
    if (number := whole_number(cell)) is not None:
        return "code", number
    if len(cell) == 1 and cell.isascii() and cell.isalpha():
        return "code", int(cell, 36)
    if cell.lower() in NUMBER_OF_NAME:
        return "name", NUMBER_OF_NAME[cell.lower()]
    return None


def color_grid(rows: Sequence[Row]) -> Document:
    """The "grid" of these rows, with "labels" and "palette" if they use letters or names."""
    numbers: dict[str, int] = {}
    first_use: dict[int, str] = {}
    kinds: dict[str, str] = {}
    for row in rows:
        for cell in dict.fromkeys(row.cells):
            if cell in numbers:
                continue
            where = f"Line {row.line}, cell {row.cells.index(cell) + 1}"
            if not (spelling := _spelling(cell)):
                what = f"{quote(cell)} is not a colour" if cell else "it is empty"
                raise InputError(f"{where}: {what}. Use numbers, letters or colour names.")
            kind, numbers[cell] = spelling
            kinds.setdefault(kind, cell)
            twin = first_use.setdefault(numbers[cell], cell)
            if len(kinds) > 1 or (twin.isalpha() != cell.isalpha() and kind == "code"):
                other = twin if len(kinds) == 1 else next(iter(kinds.values()))
                raise InputError(
                    f"{where}: {quote(cell)} is written another way than {quote(other)}. "
                    "Use only numbers, only letters or only colour names."
                )
    document: Document = {"grid": [[numbers[cell] for cell in row.cells] for row in rows]}
    used = sorted(first_use)
    if "name" in kinds:
        document["labels"] = {str(number): NAMED[number - 1][0] for number in used}
        document["palette"] = {str(number): NAMED[number - 1][3] for number in used}
    elif letters := {str(n): first_use[n].upper() for n in used if first_use[n].isalpha()}:
        document["labels"] = letters
        initials = [first_use[number].lower() for number in used]
        if set(initials) <= LOOK_OF_INITIAL.keys():  # so that R is drawn red
            document["palette"] = dict(
                zip(letters, map(LOOK_OF_INITIAL.get, initials), strict=True)
            )
    return document
