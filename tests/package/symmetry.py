"""Turns and mirrors by plane geometry, sharing nothing with the package."""

from cmath import rect
from collections import defaultdict
from itertools import pairwise, product
from math import pi, sqrt


def middle(document, row, col):
    if document.get("shape") == "hex":
        return complex(col * sqrt(3) / 2, row + col % 2 / 2)
    if document.get("shape") == "triangle":
        return complex(col / 2, (row + (1 if (row + col) % 2 else 2) / 3) * sqrt(3) / 2)
    return complex(col, row)


def groups(document):
    """By kind, the sets of cells that belong together. Colours have no names here."""
    if "grid" in document:
        cells_of = defaultdict(list)
        for row, line in enumerate(document["grid"]):
            for col, color in enumerate(line):
                cells_of[color].append((row, col))
        every = [cell for cells in cells_of.values() for cell in cells]
        return {"board": [every], "colors": list(cells_of.values())}
    return {
        "board": [list(product(range(document["rows"]), range(document["cols"])))],
        **{kind: document.get(kind, []) for kind in ("pairs", "walls", "warps")},
        **{kind: [document.get(kind, [])] for kind in ("holes", "bridges")},
    }


def views(document):
    """The board turned by every multiple of 30°, and mirrored. The first is as it stands."""
    found = groups(document)
    (cells,) = found["board"]
    centre = sum(middle(document, *cell) for cell in cells) / len(cells)
    points = {cell: middle(document, *cell) - centre for cell in cells}
    for is_mirrored, twelfths in product((False, True), range(12)):
        spot = {}
        for cell, point in points.items():
            moved = (point.conjugate() if is_mirrored else point) * rect(1, twelfths * pi / 6)
            # The odd offset keeps exact halves away from the rounding's edge.
            spot[cell] = round(moved.real * 10 + 0.0123), round(moved.imag * 10 + 0.0123)
        yield frozenset(
            (kind, frozenset(spot[tuple(cell)] for cell in group))
            for kind, its_groups in found.items()
            for group in its_groups
        )


def assert_is_a_pack(levels):
    """Numbered, never easier, and no board twice."""
    assert [level["name"] for level in levels] == [f"Level {n + 1}" for n in range(len(levels))]
    assert all(a["grade"]["score"] <= b["grade"]["score"] for a, b in pairwise(levels))
    seen = set()
    for level in levels:
        own = set(views(level))
        assert seen.isdisjoint(own), level["name"]
        seen |= own


def assert_rises_evenly(levels):
    """No plateau, and no step of more than three times the mean."""
    steps = [b["grade"]["score"] - a["grade"]["score"] for a, b in pairwise(levels)]
    assert min(steps) > 0
    assert max(steps) <= 3 * sum(steps) / len(steps)
