"""Every kind of board as one graph, so that the solvers know nothing of walls or hexagons.

A node is a cell, except that a bridge is two nodes, one for each direction, and a hole is none.

>>> graph = Graph(Geometry(2, 2, walls=frozenset({((0, 0), (0, 1))})))
>>> graph.cells
[(0, 0), (0, 1), (1, 0), (1, 1)]
>>> graph.edges
[(0, 2), (1, 3), (2, 3)]
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

Cell = tuple[int, int]
Link = tuple[Cell, Cell]
# The nodes along each pair's path.
Paths = list[list[int]]

# Clockwise from the top. Hexagons stand in columns, and odd columns sit half a cell lower.
_SQUARE = ((-1, 0), (0, 1), (1, 0), (0, -1))
_HEX = (
    ((-1, 0), (-1, 1), (0, 1), (1, 0), (0, -1), (-1, -1)),
    ((-1, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)),
)


@dataclass(frozen=True)
class Geometry:
    """A board without its pairs. Links hold their lesser cell first."""

    rows: int
    cols: int
    is_hex: bool = False
    holes: frozenset[Cell] = frozenset()
    bridges: frozenset[Cell] = frozenset()
    walls: frozenset[Link] = frozenset()
    warps: frozenset[Link] = frozenset()

    @property
    def is_plain(self) -> bool:
        return not (self.is_hex or self.holes or self.bridges or self.walls or self.warps)

    def beside(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with this one, on the board or off it."""
        row, col = cell
        steps = _HEX[col % 2] if self.is_hex else _SQUARE
        return [(row + down, col + right) for down, right in steps]

    def exits(self, cell: Cell) -> list[Cell | None]:
        """Where a path gets to through each side, if anywhere."""
        found: list[Cell | None] = []
        for row, col in self.beside(cell):
            other = (row % self.rows, col % self.cols)
            link = (cell, other) if cell < other else (other, cell)
            leaves_board = other != (row, col)
            is_open = link in self.warps if leaves_board else link not in self.walls
            found.append(other if is_open and other not in self.holes else None)
        return found


class Graph:
    """Nodes and edges are numbered from 0. Each node lists its neighbours clockwise."""

    def __init__(self, geometry: Geometry) -> None:
        grid = ((row, col) for row in range(geometry.rows) for col in range(geometry.cols))
        self.cells = [cell for cell in grid if cell not in geometry.holes]
        self.node_at = {cell: node for node, cell in enumerate(self.cells)}
        # A bridge's first node runs up and down, and its second, numbered after all cells, across.
        across = {cell: len(self.cells) + at for at, cell in enumerate(sorted(geometry.bridges))}
        self.neighbours: list[list[int]] = [[] for _ in range(len(self.cells) + len(across))]
        # The node that a step through each side leaves or enters. Odd sides are left and right.
        lanes = (self.node_at, self.node_at | across)
        for cell in self.cells:
            for side, other in enumerate(geometry.exits(cell)):
                if other:
                    node_at = lanes[side % 2]
                    self.neighbours[node_at[cell]].append(node_at[other])
        self.cells += across
        # For each node, the neighbour that a step into a cell reaches.
        self.steps = [{self.cells[other]: other for other in near} for near in self.neighbours]
        self.edges = [(a, b) for a, near in enumerate(self.neighbours) for b in near if a < b]
        self.edge_of = {edge: number for number, edge in enumerate(self.edges)}
        self.edge_of |= {(b, a): number for (a, b), number in self.edge_of.items()}

    def is_across(self, node: int) -> bool:
        """Whether the node is a bridge's second lane. Those are numbered after all the cells."""
        return node >= len(self.node_at)

    @cached_property
    def short_cycles(self) -> list[tuple[int, ...]]:
        """The edges of each triangle, and of each square that has no diagonal."""
        found: list[tuple[int, ...]] = []
        for first, near in enumerate(self.neighbours):
            # Each cycle is found once, from its lowest node.
            corners = [(a, b) for a in near for b in near if first < a < b]
            for a, b in corners:
                sides = (self.edge_of[first, a], self.edge_of[first, b])
                if (a, b) in self.edge_of:
                    found.append((*sides, self.edge_of[a, b]))
                    continue
                found += [
                    (*sides, self.edge_of[a, far], self.edge_of[b, far])
                    for far in self.neighbours[a]
                    if far > first and far not in near and (b, far) in self.edge_of
                ]
        return found


# Files of levels, and the page as it edits, come back to the same geometry again and again.
graph_of = lru_cache(maxsize=32)(Graph)
