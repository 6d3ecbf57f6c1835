"""The paper's Rules 1–8 and our run rule, for k ≥ 1 cuts. Each returns None if it does not fire.

A line is *heavy* if it has more than k buttons, so that some cut must run along it. A button is
*light* if neither its row nor its column is heavy. In a *block* of rows, no column has two colours.

The paper is Dekel Tsur's "An FPT algorithm for orthogonal buttons and scissors". A rule costs a
pass over the sheet, and Rule 4 one for each level of its blocks.

>>> column = Sheet(bytes([1] * 9), rows=9, cols=1)
>>> rule_4_middle_rows(column, 2).kept
[0, 1, 7, 8]
>>> run_rule_rows(column, 2).kept
[0, 1, 2]
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, islice, pairwise

from solvers.buttons.model import Refutation, count_buttons
from solvers.buttons.orthogonal.sheet import Keep, Sheet, keep, runs
from solvers.core.wording import count

Rule = Callable[[Sheet, int], Keep | Refutation | None]

# With this exponent, the bound of Rules 5 and 7 is already far beyond any board.
_MAX_EXPONENT = 8


def heavy_columns(sheet: Sheet, k: int) -> Iterator[int]:
    return (at for at, line in enumerate(sheet.each_column()) if count_buttons(line) > k)


def _buttons(line: bytes) -> Iterator[int]:
    return compress(range(len(line)), line)


def _unflipped(found: Refutation, sheet: Sheet) -> Refutation:
    """What was found on `sheet.flipped`, with the cells of the sheet itself."""
    places = (divmod(cell, sheet.rows) for cell in found.cells)
    return found._replace(cells=[row * sheet.cols + col for col, row in places])


def _too_many_heavy(sheet: Sheet, k: int, name: str) -> Refutation | None:
    """Rule 1 for the sheet's columns, which the sentence calls by this name."""
    heavy = list(islice(heavy_columns(sheet, k), k + 1))
    if len(heavy) <= k:
        return None
    cells = []
    for col in heavy:
        rows = islice(_buttons(sheet.columns[col]), k + 1)
        cells += [row * sheet.cols + col for row in rows]
    rule = f"a {name} with more than {count(k, 'button')} needs a cut along it"
    return Refutation("rule-1", f"{rule}, and the board has at least {k + 1:,} of them", cells)


def rule_1_heavy_lines(sheet: Sheet, k: int) -> Refutation | None:
    in_columns = _too_many_heavy(sheet, k, "column")
    if in_columns:
        return in_columns
    in_rows = _too_many_heavy(sheet.flipped, k, "row")
    return _unflipped(in_rows, sheet) if in_rows else None


def light_buttons(sheet: Sheet, k: int) -> list[int]:
    heavy_rows = set(heavy_columns(sheet.flipped, k))
    heavy_cols = set(heavy_columns(sheet, k))
    light = []
    for col, column in enumerate(sheet.each_column()):
        if col not in heavy_cols:
            light += [row * sheet.cols + col for row in _buttons(column) if row not in heavy_rows]
    return light


def rule_2_light_buttons(sheet: Sheet, k: int) -> Refutation | None:
    light = light_buttons(sheet, k)
    if len(light) <= k * k:
        return None
    text = f"no cut can take more than {k:,} of these {len(light):,} buttons"
    return Refutation("rule-2", text, light)


def rule_3_empty_lines(sheet: Sheet, _k: int) -> Keep | None:
    for axis, turned in (("rows", sheet.flipped), ("columns", sheet)):
        kept = [at for at, line in enumerate(turned.each_column()) if line.strip(b"\0")]
        if len(kept) < turned.cols:
            return Keep("Rule 3", axis, kept, "with no buttons")
    return None


def _blocks(sheet: Sheet) -> Iterator[tuple[int, int]]:
    """The fewest blocks that cover the rows, each from its top to just past its bottom."""
    # For each row, the last row above it that has another colour in one of its columns.
    clash = [-1] * sheet.rows
    changes = (pair for line in sheet.each_column() for pair in pairwise(runs(line)))
    for (_, above), (below, _) in sheet.budget.paced(changes):
        if above > clash[below]:
            clash[below] = above
    top = 0
    for below, above in enumerate(sheet.budget.paced(clash)):
        if above >= top:
            yield top, below
            top = below
    yield top, sheet.rows


def rule_4_middle_rows(sheet: Sheet, k: int) -> Keep | None:
    """A row goes if each column used in its block has k buttons above it there, and k below.

    In bulk: a block with a sparse column splits at that column's buttons; any other loses its whole
    middle, and what is left of it then has a sparse column.
    """
    stays = bytearray(b"\1") * sheet.rows
    # A block goes with its columns, each as the rows of its buttons.
    every: Sequence[list[int]] = [list(_buttons(column)) for column in sheet.each_column()]
    blocks = [(top, end, every) for top, end in _blocks(sheet) if end - top > 2 * k]
    while blocks:
        top, end, columns = blocks.pop()
        if end - top <= 2 * k:
            continue
        paced = sheet.budget.paced(columns)
        inside = (rows[bisect_left(rows, top) : bisect_left(rows, end)] for rows in paced)
        columns = [rows for rows in inside if rows]
        if not columns:
            continue
        sparsest = min(columns, key=len)
        if len(sparsest) < 2 * k:
            splits = pairwise([top - 1, *sparsest, end])
            blocks += [(above + 1, below, columns) for above, below in splits]
        else:
            first = max(rows[k - 1] for rows in columns) + 1
            past = max(min(rows[-k] for rows in columns), first)
            stays[first:past] = bytes(past - first)
            blocks += [(top, first, columns), (past, end, columns)]
    why = f"with {k:,} or more like buttons on both sides of each of its own"
    return keep("Rule 4", sheet, list(compress(range(sheet.rows), stays)), why)


def _too_long(code: str, length: int, name: str, k: int) -> Refutation | None:
    most = (4 * k * k + 1) * (k + 1) * k * (4 * k + 6) ** min(k, _MAX_EXPONENT)
    if length <= most:
        return None
    return Refutation(code, f"{length:,} {name} outlast the reductions, and only {most:,} may")


def rule_5_too_many_rows(sheet: Sheet, k: int) -> Refutation | None:
    """Only for a sheet on which Rules 1–4 and 6 no longer fire."""
    return _too_long("rule-5", sheet.rows, "rows", k)


def rule_6_middle_columns(sheet: Sheet, k: int) -> Keep | None:
    found = rule_4_middle_rows(sheet.flipped, k)
    return found._replace(rule="Rule 6", axis="columns") if found else None


def rule_7_too_many_columns(sheet: Sheet, k: int) -> Refutation | None:
    """Only for a sheet on which Rules 1–4 and 6 no longer fire."""
    return _too_long("rule-7", sheet.cols, "columns", k)


def rule_8_too_many_buttons(sheet: Sheet, k: int) -> Refutation | None:
    buttons = count_buttons(sheet.cells)
    longest = max(sheet.rows, sheet.cols)
    if buttons <= k * longest:
        return None
    text = f"no cut can take more than {longest:,} of these {buttons:,} buttons"
    return Refutation("rule-8", text, list(_buttons(sheet.cells)))


# A rule is tried only when none before it fires, which is what Rules 5 and 7 need.
PAPER: Sequence[Rule] = (
    rule_1_heavy_lines,
    rule_2_light_buttons,
    rule_3_empty_lines,
    rule_4_middle_rows,
    rule_6_middle_columns,
    rule_5_too_many_rows,
    rule_7_too_many_columns,
    rule_8_too_many_buttons,
)


def run_rule_rows(sheet: Sheet, k: int) -> Keep | Refutation | None:
    """Keep the rows that hold one of the first k + 1 buttons of some run in a column.

    That leaves a polynomial kernel; docs/buttons.md proves it.
    """
    kept = set()
    paced = sheet.budget.paced
    for col, column in enumerate(sheet.each_column()):
        found = list(paced(islice(runs(column), 2 * k)))
        if len(found) >= 2 * k:
            text = f"these buttons start {len(found):,} runs of colour in one line; "
            text += "a cut removes at most two runs, and the last cut only one"
            return Refutation("runs", text, [row * sheet.cols + col for row, _ in found])
        for row, last in paced(found, 256):
            for _ in range(k + 1):
                kept.add(row)
                row = column.find(column[row], row + 1, last + 1)
                if row < 0:
                    break
    why = f"with none of the first {k + 1:,} buttons of any run of one colour"
    return keep("The run rule", sheet, sorted(kept), why)


def run_rule_columns(sheet: Sheet, k: int) -> Keep | Refutation | None:
    found = run_rule_rows(sheet.flipped, k)
    if isinstance(found, Refutation):
        return _unflipped(found, sheet)
    return found._replace(axis="columns") if found else None
