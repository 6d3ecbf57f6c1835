"""Typed tables as boards."""

from collections.abc import Sequence

from solvers.documents import MAX_NAME, Document
from solvers.errors import InputError
from solvers.reading.table import Table


def _are_separate(tables: Sequence[Table]) -> bool:
    shapes = [(len(table.rows), len(table.rows[0].cells)) for table in tables]
    if all(rows == cols > 1 for rows, cols in shapes) or all(table.title for table in tables):
        return True
    heights, widths = zip(*shapes, strict=True)
    if min(heights) == 1 or len(tables) == 1:
        return False
    if len(set(widths)) > 1:
        return True
    if sum(heights) == widths[0]:
        return False
    raise InputError(
        f"Line {tables[1].rows[0].line} follows a blank line, and could go on with the board or "
        "start another. Remove the blank line, or give each board a title."
    )


def boards(tables: Sequence[Table]) -> Sequence[Table]:
    """A table for each board. Blank lines may part several boards, or merely lie within one."""
    if _are_separate(tables):
        return tables
    return [Table(tables[0].title, [row for table in tables for row in table.rows])]


def named(table: Table) -> Document:
    return {"name": table.title[:MAX_NAME]} if table.title else {}
