"""`python -m tools.lean_catalogue` writes the Zig-Zag catalogue's patterns as a Lean file.

That file is committed, so that `lake` alone can check the proofs. A test fails when it is stale.
"""

from collections.abc import Sequence
from itertools import groupby

from solvers.numberlink.zigzag import patterns
from solvers.numberlink.zigzag.box import Cell
from tools.lean import PROJECT

PATTERNS = PROJECT / "Gridproof/Catalogue/Patterns.lean"


def _record(area: int | None = None, **lists: Sequence[Cell]) -> str:
    fields = [f"{name} := {list(cells)}" for name, cells in lists.items() if cells]
    fields += [] if area is None else [f"area := some {area}"]
    line = ", ".join(fields)
    return "{ " + (line if len(line) < 94 else ",\n    ".join(fields)) + " }"


def _pattern(it: patterns.Pattern) -> str:
    return _record(it.area, one=it.one, other=it.other, empty=it.empty)


def _route(it: patterns.Route) -> str:
    split = len(it.ends) + 1 - it.pairs
    pattern = {"one": it.ends[:split], "other": it.ends[split:], "empty": it.empty}
    return _record(None, **pattern, settled=it.settled, moved=it.moved, stairs=it.stairs)


def patterns_in_lean() -> str:
    def listing(name: str, kind: str, records: list[str]) -> str:
        return f"def {name} : List {kind} := [\n  " + ",\n  ".join(records) + "]"

    by_code = groupby(patterns.LOCAL + patterns.LISTED, key=lambda it: it.code)
    parts = [
        "import Gridproof.Catalogue.Box",
        "/-! Written by `python -m tools.lean_catalogue` from `zigzag/patterns.py`. Edit that.\n"
        "The lists are from Z. Zzyzek's algorithm notes (CC0). -/\nnamespace Gridproof.Catalogue",
        *(listing(f"patterns{code}", "Pattern", [*map(_pattern, its)]) for code, its in by_code),
        f"def edge : Pattern := {_pattern(patterns.EDGE)}",
        f"def far : Int := {patterns.B_WINDOW}",
        listing("routes", "Route", [*map(_route, patterns.ROUTES)]),
        "end Gridproof.Catalogue\n",
    ]
    return "\n\n".join(parts)


if __name__ == "__main__":
    PATTERNS.write_text(patterns_in_lean(), encoding="utf-8", newline="\n")
