"""Boxes that show the catalogue's entries, worked out from the patterns themselves."""

from collections.abc import Iterator
from itertools import permutations, product

from solvers.numberlink.zigzag import catalogue
from solvers.numberlink.zigzag.box import Box, Cell
from solvers.numberlink.zigzag.method import reason_of
from solvers.numberlink.zigzag.patterns import CODES, EDGE, LISTED, LOCAL, ROUTES, Pattern, cells

# The smallest boxes of the theorem, of even and odd area, and the middle of the first.
_SIZES = ((11, 12), (11, 11), (12, 11))
_MIDDLE_ROW = 5
_MIDDLE_COL = 6

# Entries that are conditions rather than patterns start from these.
_SEEDS = [
    Pattern("P", cells("22 66"), cells("26")),
    Pattern("T1", ((0, 4), (10, 5)), cells("50")),
    Pattern("T2", cells("22 33"), cells("23 32")),
    Pattern("L1", cells("01 10"), cells("00")),
    Pattern("L6", cells("01 10"), ((0, 10), (1, 11))),
    EDGE._replace(one=cells("02 13"), other=cells("14 05")),
]


def _steps_from_middle(cell: Cell) -> int:
    row, col = cell
    return abs(row - _MIDDLE_ROW) + abs(col - _MIDDLE_COL)


def completions(pattern: Pattern) -> Iterator[Box]:
    """Every way to add the missing ends so that the entry fires, and parity does not hide it."""
    missing = 2 - len(pattern.one)
    for rows, cols in _SIZES:
        box = Box(rows, cols, ())
        taken = pattern.one + pattern.other + pattern.empty
        free = [cell for cell in product(range(rows), range(cols)) if cell not in taken]
        if pattern.code == "R":
            free = list(filter(box.on_border, free))
        free.sort(key=_steps_from_middle)
        for added in permutations(free, missing + 2 - len(pattern.other)):
            ends = (*pattern.one, *added[:missing], *pattern.other, *added[missing:])
            box = box._replace(ends=ends)
            codes = (hit.code for hit in catalogue.hits(box))
            is_hidden = pattern.code != "P" and not box.has_parity()
            if not is_hidden and pattern.code in codes:
                yield box


def entries() -> list[Pattern]:
    """A pattern for every entry, every listed configuration and every route."""
    routes = []
    for route in ROUTES:
        split = len(route.ends) + 1 - route.pairs
        one = route.ends[:split]
        other = route.ends[split:]
        # An end on the stairs, so that the plain border would not show the alternation.
        routes.append(Pattern("R", one, other or (route.stairs[1],), route.empty))
    found = _SEEDS + LOCAL + LISTED + routes
    return sorted(found, key=lambda pattern: CODES.index(pattern.code))


def gallery(_board: object = None) -> list[dict[str, object]]:
    """For each of `entries`, a puzzle document and its reason."""
    shown: list[dict[str, object]] = []
    for pattern in entries():
        hits = ((box, catalogue.first_hit(box)) for box in completions(pattern))
        box, hit = next((box, hit) for box, hit in hits if hit and hit.code == pattern.code)
        document = {"puzzle": "numberlink", "name": f"Catalogue entry {hit.code}", "rules": "fill"}
        board = {"rows": box.rows, "cols": box.cols, "pairs": box.pairs}
        shown.append({"document": document | board, "reason": reason_of(hit)})
    return shown
