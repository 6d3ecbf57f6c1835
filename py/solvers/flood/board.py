"""A Flood-It board: a grid, or any graph, whose vertices are then its cells.

The *territory* is the start cell and all cells joined to it in its colour. A *move* calls a
colour: the territory takes that colour, and so swallows the neighbours that have it.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from solvers.core.documents import Json
from solvers.core.errors import place
from solvers.core.measures import MEASURES
from solvers.render.colors import Swatches
from solvers.search.walks import distances_from

MAX_CELLS: int = MEASURES["flood"]["max_cells"]


@dataclass(frozen=True)
class Regions:
    """The board as the solvers see it, each patch of one colour a vertex. 0 holds the start."""

    colors: list[int]
    sizes: list[int]
    neighbours: list[list[int]]
    region_of: list[int]

    @cached_property
    def distances(self) -> list[int]:
        """For each region, the fewest borders between it and the start."""
        return distances_from(self.neighbours, 0)

    @cached_property
    def farthest(self) -> dict[int, int]:
        """For each colour that has to be called, the distance of its farthest region."""
        farthest: dict[int, int] = {}
        for color, distance in zip(self.colors, self.distances, strict=True):
            if distance > farthest.get(color, 0):
                farthest[color] = distance
        return farthest

    def far_colors(self) -> tuple[int, int]:
        """The distance d, and the number of colours found that far or farther, that prove most.

        A move crosses one border, so each of those colours needs a call after move d - 1.
        """
        distances = sorted(self.farthest.values(), reverse=True)
        choices = [(distance, colors) for colors, distance in enumerate(distances, 1)]
        return max(choices, key=sum, default=(1, 0))

    def cells_in(self, regions: Container[int]) -> list[int]:
        return [cell for cell, region in enumerate(self.region_of) if region in regions]


def contract(board: "Board") -> Regions:
    """Find the regions and their borders, in one pass. `board.regions` keeps the result."""
    cell_colors = board.colors
    around = board.neighbours
    region_of = [-1] * len(cell_colors)
    # For each region, the latest one that was found to border it.
    last_met = [-1] * len(cell_colors)
    colors = []
    sizes = []
    neighbours: list[list[int]] = []
    for seed in (board.start, *range(len(cell_colors))):
        if region_of[seed] >= 0:
            continue
        region = len(neighbours)
        region_of[seed] = region
        color = cell_colors[seed]
        cells = [seed]
        earlier = []
        for cell in cells:
            for other in around[cell]:
                known = region_of[other]
                if known < 0:
                    if cell_colors[other] == color:
                        region_of[other] = region
                        cells.append(other)
                # Each border is noted once, when the later of its two regions meets it.
                elif known != region and last_met[known] != region:
                    last_met[known] = region
                    neighbours[known].append(region)
                    earlier.append(known)
        colors.append(color)
        sizes.append(len(cells))
        neighbours.append(earlier)
    return Regions(colors, sizes, neighbours, region_of)


class Territory:
    """One game on the region graph, for solvers that play a single line forwards."""

    def __init__(self, regions: Regions, start: int = 0) -> None:
        self.regions = regions
        self.moves: list[int] = []
        # For each region, whether it is outside the territory and not next to it.
        self.hidden = [True] * len(regions.colors)
        self.hidden[start] = False
        # By colour, the regions next to the territory.
        self.border: dict[int, list[int]] = defaultdict(list)
        self._unflooded = Counter(regions.colors)
        self._unflooded[regions.colors[start]] -= 1
        self._join([start])

    def _join(self, joined: list[int]) -> list[int]:
        colors = self.regions.colors
        neighbours = self.regions.neighbours
        hidden = self.hidden
        border = self.border
        met = []
        for region in joined:
            for other in neighbours[region]:
                if hidden[other]:
                    hidden[other] = False
                    border[colors[other]].append(other)
                    met.append(other)
        return met

    def call(self, color: int) -> list[int]:
        """Call a colour that is on the border. Return the regions that this adds to the border."""
        self.moves.append(color)
        joined = self.border.pop(color)
        self._unflooded[color] -= len(joined)
        return self._join(joined)

    def settle(self) -> None:
        """Call every colour that one call can finish, until there is none."""
        left = self._unflooded
        while True:
            ready = [color for color, near in self.border.items() if len(near) == left[color]]
            if not ready:
                return
            self.call(min(ready))


def with_free_moves(regions: Regions, paid: list[int]) -> Territory:
    """The game of these calls, with each colour finished as soon as one call can do it.

    A call that would join nothing is left out.
    """
    territory = Territory(regions)
    territory.settle()
    for color in paid:
        if color in territory.border:
            territory.call(color)
            territory.settle()
    return territory


@dataclass(frozen=True)
class Board:
    """Cells are numbered from 0, in a grid row by row, skipping any that are missing.

    A graph has no `shape`. Rules that have no start leave it at 0.
    """

    colors: Sequence[int]
    neighbours: Sequence[Sequence[int]]
    start: int = 0
    shape: tuple[int, int] | None = None
    names: Sequence[str] | None = None
    positions: Sequence[Sequence[int]] | None = None
    # The fewest moves, as the document says. No solver relies on it.
    par: int | None = None
    # In a grid with cells missing: row * columns + column, for each cell.
    spots: Sequence[int] | None = None
    has_triangles: bool = False
    # Whether rows of triangles are drawn running down the page, as in KAMI 2.
    is_transposed: bool = False
    # How the document's colours look, by which sentences name them.
    appearance: Json = field(default_factory=dict, compare=False)

    @cached_property
    def swatches(self) -> Swatches:
        return Swatches(self.appearance, self.colors)

    @cached_property
    def regions(self) -> Regions:
        return contract(self)

    @property
    def nouns(self) -> tuple[str, str]:
        return ("cell", "cells") if self.shape else ("vertex", "vertices")

    def row_and_col(self, cell: int) -> tuple[int, int]:
        spot = self.spots[cell] if self.spots else cell
        cols = self.shape[1] if self.shape else 1
        return divmod(spot, cols)

    def address(self, cell: int) -> int | list[int]:
        """A cell as documents and answers write it."""
        return list(self.row_and_col(cell)) if self.shape else cell

    def cell_at(self, address: int | Sequence[int]) -> int:
        if isinstance(address, int):
            return address
        cols = self.shape[1] if self.shape else 0
        spot = address[0] * cols + address[1]
        return bisect_left(self.spots, spot) if self.spots else spot

    def name(self, cell: int) -> str:
        """Rows and columns are those that a person sees."""
        if self.shape:
            row, col = self.row_and_col(cell)
            return f"({place((col, row) if self.is_transposed else (row, col))})"
        return self.names[cell] if self.names else str(cell)

    def grid(self) -> list[list[int | None]]:
        """The colours in rows, with None for a missing cell."""
        rows, cols = self.shape or (0, 0)
        colors: list[int | None] = list(self.colors)
        if self.spots:
            color_at = dict(zip(self.spots, self.colors, strict=True))
            colors = [color_at.get(spot) for spot in range(rows * cols)]
        return [colors[row * cols : (row + 1) * cols] for row in range(rows)]

    def unreached(self) -> list[int]:
        """The cells to which no path leads from the start."""
        if self.shape and not (self.spots or self.has_triangles):
            return []
        distances = distances_from(self.neighbours, self.start)
        return [cell for cell, distance in enumerate(distances) if distance < 0]

    def edges(self) -> list[list[int]]:
        return [[a, b] for a, around in enumerate(self.neighbours) for b in around if a < b]
