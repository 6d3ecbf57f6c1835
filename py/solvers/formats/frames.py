"""A pandas DataFrame as rows of cells, or as documents. Nothing here imports pandas.

Its index and its header are labels, and never cells.
"""

import re
from itertools import pairwise

from solvers.core.documents import Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import plain

# What `read_csv` and `reset_index` call a column that was the index.
_FORMER_INDEX = ("Unnamed: 0", "index", "level_0")
# `read_csv` names a blank header so, and adds a count to one that it has seen before.
_BLANK = re.compile(r"Unnamed: \d+")
_REPEATED = re.compile(r"(.+)\.\d+")
# A board's first row may well be 1, 2, 3, but hardly 1, 2, 3, 4.
_SHORTEST_RUN = 4
# A table with such columns has a row for each cell or edge, and is no grid.
_LISTS = {
    ("row", "col"): "cells. Make it a grid with pivot()",
    ("row", "column"): "cells. Make it a grid with pivot()",
    ("source", "target"): 'edges. Make it a networkx graph, with a "color" for each node',
}

Rows = list[list[Value]]


def is_frame(source: object) -> bool:
    return hasattr(source, "iloc") and hasattr(source, "columns")


def _cells(frame: Value) -> Rows:
    """With None for every kind of missing value, and whole floats as integers."""
    rows = zip(frame.to_numpy(dtype=object).tolist(), frame.isna().to_numpy(), strict=True)
    return [
        plain([None if is_gap else cell for cell, is_gap in zip(row, gaps, strict=True)])
        for row, gaps in rows
    ]


def documents_of(frame: Value) -> list[Json]:
    """Those of a table with a puzzle in each row, as `read_json` makes. A grid has none."""
    fields = list(frame.columns)
    if "puzzle" not in fields:
        return []
    return [
        {field: value for field, value in zip(fields, row, strict=True) if value is not None}
        for row in _cells(frame)
    ]


def _is_numbering(names: list[str]) -> bool:
    """Whether they count as pandas does, from 0; or run on for too long to be a board's cells."""
    if all(name.isdecimal() for name in names):
        places = list(map(int, names))
    elif all(len(name) == 1 for name in names):
        places = list(map(ord, names))
    else:
        return False
    is_run = all(after == before + 1 for before, after in pairwise(places))
    return is_run and (places[0] == 0 or len(places) >= _SHORTEST_RUN)


def _may_be_cells(names: list[str], rows: Rows) -> bool:
    cells = {str(cell).strip() for row in rows for cell in row}
    return not _is_numbering(names) and any(name.strip() in cells for name in names)


def _is_first_row(header: list[Value], rows: Rows) -> bool:
    """Whether `read_csv` has taken the board's first row for a header."""
    if not all(isinstance(name, str) for name in header):
        return False
    repeats = filter(None, map(_REPEATED.fullmatch, header))
    has_repeat = any(repeat[1] in header for repeat in repeats)
    return has_repeat or any(map(_BLANK.fullmatch, header)) or _may_be_cells(header, rows)


def _starts_with_index(header: list[Value], rows: Rows) -> bool:
    if header[0] not in _FORMER_INDEX or len(header) == 1:
        return False
    labels = [str(row[0]) for row in rows if row[0] is not None]
    return len(set(labels)) == len(rows) and not _may_be_cells(labels, [row[1:] for row in rows])


def grid_of(frame: Value) -> Rows:
    header = list(frame.columns)
    rows = _cells(frame)
    if not (rows and header):
        raise InputError("The DataFrame is empty.")
    names = {str(name).strip().lower() for name in header}
    for columns, advice in _LISTS.items():
        if names.issuperset(columns):
            raise InputError(f"The DataFrame is a list of {advice}.")
    if _starts_with_index(header, rows):
        header = header[1:]
        rows = [row[1:] for row in rows]
    if _is_first_row(header, rows):
        raise InputError(
            f"The DataFrame's header, {quote(header)}, looks like the board's first row. "
            "Read the file with header=None; or if it is a header, give the frame's to_numpy()."
        )
    return rows
