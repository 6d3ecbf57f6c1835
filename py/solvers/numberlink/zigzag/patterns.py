"""The catalogue's patterns, as data. The lists are from Z. Zzyzek's algorithm notes (CC0).

A cell "ij" is i lines in from a corner along one edge, and j along the other. Every pattern also
stands for its mirror images, and for either pair in either role.
"""

from typing import NamedTuple

from solvers.numberlink.zigzag.box import Cell

CODES = ("P", "T1", "T2", "L1", "L2", "L3", "L4", "L5", "L6", "E1", "B", "C", "D", "R")

# All patterns lie within this many lines of their corner.
WINDOW = 8
# In entry B, the fourth endpoint is on the border, outside this many.
B_WINDOW = 6


def cells(text: str) -> tuple[Cell, ...]:
    return tuple((int(word[0]), int(word[1])) for word in text.split())


class Pattern(NamedTuple):
    """Ends of `one` pair and of the `other`, `empty` cells, and the `area`'s parity if needed."""

    code: str
    one: tuple[Cell, ...]
    other: tuple[Cell, ...]
    empty: tuple[Cell, ...] = ()
    area: int | None = None


def _listed(code: str, area: int, text: str) -> list[Pattern]:
    rows = (cells(entry) for entry in text.split(","))
    return [Pattern(code, row[:2], row[2:], area=area) for row in rows]


LOCAL = [
    Pattern("L2", cells("01"), cells("10"), empty=cells("00")),
    Pattern("L3", cells("02 11"), cells("10"), empty=cells("00 01")),
    Pattern("L4", cells("00 11"), cells("02"), empty=cells("01 10")),
    Pattern("L5", cells("02 20"), cells("00"), empty=cells("01 10 11")),
]

# Anywhere along an edge, not only at the corner.
EDGE = Pattern("E1", cells("00 11"), cells("12 03"))

_B_EVEN = """
    00 11 12, 01 02 11, 01 02 12, 01 03 11, 01 04 11, 01 04 12, 01 05 11,
    01 12 11, 01 12 13, 01 12 22, 01 12 31, 01 13 03, 01 21 13, 01 21 22,
    01 21 31, 02 21 10, 03 11 10, 04 11 10, 04 21 10, 04 21 12, 05 11 10"""
_B_ODD = "00 11 12, 00 11 22, 01 02 11, 01 04 11, 04 11 10"
_C = """
    01 03 11 13, 01 06 07 11, 01 06 11 70, 01 06 12 60, 01 07 11 60, 01 13 11 12,
    01 13 12 22, 01 13 12 31, 01 22 11 12, 01 22 12 31, 01 22 13 30, 01 70 11 60,
    02 11 21 30, 02 20 12 21, 03 21 31 40, 06 21 12 60, 12 22 13 21, 12 31 13 21,
    01 12 04 22, 01 12 04 31, 01 12 13 20, 01 12 13 40, 01 12 20 22, 01 12 22 40,
    01 12 31 40, 01 13 03 04, 01 13 03 20, 01 13 03 40, 01 21 02 22, 01 21 02 31,
    01 21 04 13, 01 21 04 22, 01 21 04 31, 01 21 13 40, 01 21 22 40, 01 21 31 40"""
_D = "00 01 11 20, 00 14 02 13, 00 23 02 13"

LISTED = _listed("B", 0, _B_EVEN) + _listed("B", 1, _B_ODD)
LISTED += _listed("C", 0, _C) + _listed("D", 1, _D)


class Route(NamedTuple):
    """Endpoints whose first steps are forced: they use up the `settled` cells and reach `moved`.

    `stairs` is the new border round those cells, from the i edge to the j edge.
    """

    ends: tuple[Cell, ...]
    settled: tuple[Cell, ...]
    moved: tuple[Cell, ...]
    stairs: tuple[Cell, ...]
    pairs: int = 1

    @property
    def empty(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.settled + self.moved if cell not in self.ends)


_R3_SETTLED = cells("00 01 02 10 11 12 20 21")
_R3_STAIRS = cells("30 31 32 22 23 13 03")
# R3, R2 and R1.
ROUTES = [
    Route(cells("12 21"), _R3_SETTLED, cells("03 30"), _R3_STAIRS, pairs=2),
    Route(cells("00 11"), cells("00 01 10 11"), cells("02 20"), cells("20 21 22 12 02")),
    Route(cells("01"), cells("00 01"), cells("10"), cells("10 11 12 02")),
]

_LISTED_WHY = "A search of every way to leave this corner shows that each strands a cell or a path."
WHY = {
    "P": "On a checkerboard every path alternates light and dark, and with their ends on these "
    "shades the paths cannot cover the right number of each.",
    "T1": "The colours alternate round the border, so the two paths would have to cross.",
    "T2": "The ends fill a square, each colour on a diagonal, so the paths would have to cross.",
    "L1": "This end is walled in by the ends of the other colour.",
    "L2": "This corner cell would join two colours.",
    "L3": "The path through the corner has nowhere to go but into an end of the other colour.",
    "L4": "One cell beside the corner can only finish the corner's own pair, "
    "which leaves the other a dead end.",
    "L5": "Whichever way the corner's path leaves, the cell on its other side joins two colours.",
    "L6": "Each pair is forced to join through its corner, so the rest of the board stays empty.",
    "E1": "The two edge cells either join two colours, "
    "or finish both paths with the rest of the board empty.",
    "B": f"Three ends crowd a corner, and the fourth is far off on the border. {_LISTED_WHY}",
    "C": f"All four ends crowd a corner, in one of 36 listed ways. {_LISTED_WHY}",
    "D": f"All four ends crowd a corner of an odd board, in one of 3 listed ways. {_LISTED_WHY}",
    "R": "The first steps out of the corner are forced. After them the colours alternate round "
    "the border of what is left, so the two paths would have to cross.",
}
