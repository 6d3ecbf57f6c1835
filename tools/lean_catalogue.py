"""`python -m tools.lean_catalogue` writes the Zig-Zag catalogue's patterns as a Lean file.

That file is committed, so that `lake` alone can check the proofs. A test fails when it is stale.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from solvers.numberlink.zigzag import patterns
from solvers.numberlink.zigzag.box import Cell
from tools.lean import PROJECT

PATTERNS = PROJECT / "Gridproof/Catalogue/Patterns.lean"
# With its indent, braces and comma, a record on one line stays within 100 columns.
_LONGEST_FIELDS = 93


def _record(area: int | None = None, **lists: Sequence[Cell]) -> str:
    fields = [f"{name} := {list(cells)}" for name, cells in lists.items() if cells]
    if area is not None:
        fields.append(f"area := some {area}")
    text = ", ".join(fields)
    if len(text) > _LONGEST_FIELDS:
        text = ",\n    ".join(fields)
    return "{ " + text + " }"


def _pattern(pattern: patterns.Pattern) -> str:
    return _record(pattern.area, one=pattern.one, other=pattern.other, empty=pattern.empty)


def _route(route: patterns.Route) -> str:
    split = len(route.ends) + 1 - route.pairs
    return _record(
        one=route.ends[:split],
        other=route.ends[split:],
        empty=route.empty,
        settled=route.settled,
        moved=route.moved,
        stairs=route.stairs,
    )


def _listing(name: str, kind: str, records: Iterable[str]) -> str:
    return f"def {name} : List {kind} := [\n  " + ",\n  ".join(records) + "]"


def patterns_in_lean() -> str:
    by_code = groupby(patterns.LOCAL + patterns.LISTED, key=lambda pattern: pattern.code)
    parts = [
        "import Gridproof.Catalogue.Box",
        "/-! Written by `python -m tools.lean_catalogue` from `zigzag/patterns.py`. Edit that.\n"
        "The lists are from Z. Zzyzek's algorithm notes (CC0). -/\nnamespace Gridproof.Catalogue",
        *(_listing(f"patterns{code}", "Pattern", map(_pattern, group)) for code, group in by_code),
        f"def edge : Pattern := {_pattern(patterns.EDGE)}",
        f"def far : Int := {patterns.B_WINDOW}",
        _listing("routes", "Route", map(_route, patterns.ROUTES)),
        "end Gridproof.Catalogue\n",
    ]
    return "\n\n".join(parts)


if __name__ == "__main__":
    PATTERNS.write_text(patterns_in_lean(), encoding="utf-8", newline="\n")
