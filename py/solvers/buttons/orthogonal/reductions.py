"""The paper's Rules 1–8 and our run rule, for k ≥ 1 cuts. Each returns None if it does not fire.

A line is *heavy* if it has more than k buttons, so that some cut must run along it. A button is
*light* if neither its row nor its column is heavy. In a *block* of rows, no column has two colours.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, islice, pairwise

from solvers.buttons.model import Refutation, count_buttons
from solvers.buttons.orthogonal.sheet import Keep, Sheet, keep, runs
from solvers.core.wording import count

Rule = Callable[[Sheet, int], Keep | Refutation | None]


def heavy_columns(sheet: Sheet, k: int) -> Iterator[int]:
    return (at for at, line in enumerate(sheet.each_column()) if count_buttons(line) > k)


def _buttons(line: bytes) -> Iterator[int]:
    return compress(range(len(line)), line)


def rule_1_heavy_lines(sheet: Sheet, k: int) -> Refutation | None:
    ways = ("column", sheet, sheet.cols, 1), ("row", sheet.flipped, 1, sheet.cols)
    for name, turned, along, across in ways:
        heavy = list(islice(heavy_columns(turned, k), k + 1))
        if len(heavy) > k:
            marked = {it: islice(_buttons(turned.columns[it]), k + 1) for it in heavy}
            cells = [line * across + at * along for line in heavy for at in marked[line]]
            rule = f"a {name} with more than {count(k, 'button')} needs a cut along it"
            text = f"{rule}, and the board has at least {k + 1:,} of them"
            return Refutation("rule-1", text, cells)
    return None


def light_buttons(sheet: Sheet, k: int) -> list[int]:
    rows, columns = set(heavy_columns(sheet.flipped, k)), set(heavy_columns(sheet, k))
    thin = ((col, line) for col, line in enumerate(sheet.each_column()) if col not in columns)
    return [row * sheet.cols + c for c, line in thin for row in _buttons(line) if row not in rows]


def rule_2_light_buttons(sheet: Sheet, k: int) -> Refutation | None:
    if len(light := light_buttons(sheet, k)) <= k * k:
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
    every: Sequence[list[int]] = [list(_buttons(column)) for column in sheet.each_column()]
    blocks = [(top, end, every) for top, end in _blocks(sheet) if end - top > 2 * k]
    while blocks:
        top, end, columns = blocks.pop()
        if end - top <= 2 * k:
            continue
        paced = sheet.budget.paced(columns)
        inside = (rows[bisect_left(rows, top) : bisect_left(rows, end)] for rows in paced)
        if not (columns := [rows for rows in inside if rows]):
            continue
        if len(sparsest := min(columns, key=len)) < 2 * k:
            blocks += [(a + 1, b, columns) for a, b in pairwise([top - 1, *sparsest, end])]
        else:
            first = max(rows[k - 1] for rows in columns) + 1
            past = max(min(rows[-k] for rows in columns), first)
            stays[first:past] = bytes(past - first)
            blocks += [(top, first, columns), (past, end, columns)]
    why = f"with {k:,} or more like buttons on both sides of each of its own"
    return keep("Rule 4", sheet, list(compress(range(sheet.rows), stays)), why)


def _too_long(code: str, length: int, name: str, k: int) -> Refutation | None:
    # At an exponent of 8 the bound is already far beyond any board.
    most = (4 * k * k + 1) * (k + 1) * k * (4 * k + 6) ** min(k, 8)
    if length <= most:
        return None
    return Refutation(code, f"{length:,} {name} outlast the reductions, and only {most:,} may")


def rule_5_too_many_rows(sheet: Sheet, k: int) -> Refutation | None:
    """Only for a sheet on which Rules 1–4 and 6 no longer fire."""
    return _too_long("rule-5", sheet.rows, "rows", k)


def rule_6_middle_columns(sheet: Sheet, k: int) -> Keep | None:
    found = rule_4_middle_rows(sheet.flipped, k)
    return found and found._replace(rule="Rule 6", axis="columns")


def rule_7_too_many_columns(sheet: Sheet, k: int) -> Refutation | None:
    """Only for a sheet on which Rules 1–4 and 6 no longer fire."""
    return _too_long("rule-7", sheet.cols, "columns", k)


def rule_8_too_many_buttons(sheet: Sheet, k: int) -> Refutation | None:
    buttons, longest = count_buttons(sheet.cells), max(sheet.rows, sheet.cols)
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
    kept, paced = set(), sheet.budget.paced
    for col, column in enumerate(sheet.each_column()):
        found = list(paced(islice(runs(column), 2 * k)))
        if len(found) >= 2 * k:
            text = f"these buttons start {len(found):,} runs of colour in one line; "
            text += "a cut removes at most two runs, and the last cut only one"
            return Refutation("runs", text, [row * sheet.cols + col for row, _ in found])
        for row, last in paced(found, 256):
            for _ in range(k + 1):
                kept.add(row)
                if (row := column.find(column[row], row + 1, last + 1)) < 0:
                    break
    why = f"with none of the first {k + 1:,} buttons of any run of one colour"
    return keep("The run rule", sheet, sorted(kept), why)


def run_rule_columns(sheet: Sheet, k: int) -> Keep | Refutation | None:
    found = run_rule_rows(sheet.flipped, k)
    if isinstance(found, Refutation):
        places = (divmod(cell, sheet.rows) for cell in found.cells)
        return found._replace(cells=[row * sheet.cols + col for col, row in places])
    return found and found._replace(axis="columns")
