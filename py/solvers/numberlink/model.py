"""A Numberlink board, and its puzzle document. docs/formats.md describes the fields."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from solvers.core import fields
from solvers.core.documents import Document, Json, Places, Value
from solvers.core.errors import InputError, UnfinishedError, place, quote
from solvers.core.measures import MEASURES
from solvers.core.wording import count
from solvers.numberlink.graph import Cell, Geometry, Graph, Link, graph_of
from solvers.render import colors

RULES = ("fill", "strict", "classic")
SHAPES = ("square", "hex")
FITTINGS = ("holes", "bridges", "walls", "warps")

MAX_CELLS: int = MEASURES["numberlink"]["max_cells"]
MAX_PAIRS = 1000
# Zig-Zag boards cost by their sides and not their area.
MAX_LONG_SIDE: int = MEASURES["numberlink"]["max_long_side"]
MAX_SHORT_SIDE: int = MEASURES["numberlink"]["max_short_side"]
_MOST_ZIGZAG_PAIRS = 2
# On a shorter line the two ends are neighbours already.
_SHORTEST_WARPED_LINE = 3
_MOST_ENDS_NAMED = 4


@dataclass(frozen=True)
class Board:
    geometry: Geometry
    pairs: tuple[Link, ...]
    rules: str
    # The cells of a player's pipes. No solver looks at them.
    drawn: tuple[tuple[Cell, ...], ...] = ()
    # The document's labels and palette, by which explanations name the pairs.
    legend: Json = dataclasses.field(default_factory=dict, compare=False)

    @property
    def rows(self) -> int:
        return self.geometry.rows

    @property
    def cols(self) -> int:
        return self.geometry.cols

    @property
    def is_zigzag(self) -> bool:
        """Whether the theorem for one or two pairs applies."""
        has_few_pairs = len(self.pairs) <= _MOST_ZIGZAG_PAIRS
        return self.rules == "fill" and has_few_pairs and self.geometry.is_plain

    @property
    def is_huge(self) -> bool:
        """Too large to hold cell by cell. Only Zig-Zag boards can be."""
        return self.rows * self.cols > MAX_CELLS

    @cached_property
    def graph(self) -> Graph:
        return graph_of(self.geometry)

    @cached_property
    def ends(self) -> list[tuple[int, int]]:
        """The pairs, as nodes of the graph."""
        return [(self.graph.node_at[a], self.graph.node_at[b]) for a, b in self.pairs]

    @cached_property
    def end_nodes(self) -> list[int]:
        return [node for pair in self.ends for node in pair]

    @cached_property
    def pair_at(self) -> dict[int, int]:
        """For each node that is an end, its pair, from 0."""
        return {node: pair for pair, ends in enumerate(self.ends) for node in ends}

    @cached_property
    def names(self) -> list[str]:
        numbers = range(1, len(self.pairs) + 1)
        return list(map(colors.Swatches(self.legend, numbers).name, numbers))

    def places(self, nodes: Iterable[int]) -> Places:
        """Nodes as documents write their cells: [row, column]."""
        return [list(self.graph.cells[node]) for node in nodes]

    def as_paths(self, paths: Iterable[Iterable[int]]) -> list[Places]:
        return list(map(self.places, paths))


def _side(document: Json, field: str) -> int:
    side = document.get(field)
    if type(side) is not int or side < 1:
        raise InputError(f'"{field}" must be a whole number from 1, not {quote(side)}.')
    return side


def _list(document: Json, field: str, limit: int) -> list[Value]:
    items = document.get(field, [])
    if not isinstance(items, list):
        raise InputError(f'"{field}" must be a list, not {quote(items)}.')
    if len(items) > limit:
        raise InputError(f"The board has {len(items):,} {field}; the limit is {limit:,}.")
    return list(items)


def _link(value: object, what: str, rows: int, cols: int) -> Link:
    if not fields.is_pair(value):
        raise InputError(f"{what} must be two cells, as in [[0, 0], [0, 1]], not {quote(value)}.")
    first, second = (fields.cell(cell, f"{what}: the cell", rows, cols) for cell in value)
    return first, second


def _geometry(document: Json, rows: int, cols: int) -> Geometry:
    def cells(field: str, what: str) -> frozenset[Cell]:
        listed = _list(document, field, MAX_CELLS)
        return frozenset(fields.cell(cell, what, rows, cols) for cell in listed)

    def links(field: str, what: str) -> frozenset[Link]:
        listed = _list(
            document, field, 3 * MAX_CELLS
        )  # three sides to a hexagon, as each is shared
        found = [_link(value, what, rows, cols) for value in listed]
        return frozenset((min(link), max(link)) for link in found)

    is_hex = fields.choice(document.get("shape"), "shape", SHAPES) == "hex"
    holes = cells("holes", "The hole")
    bridges = cells("bridges", "The bridge")
    walls = links("walls", "A wall")
    warps = links("warps", "A warp")
    return Geometry(rows, cols, is_hex, holes, bridges, walls, warps)


def _spans_a_line(geometry: Geometry, warp: Link) -> bool:
    (row, col), _ = warp
    if warp == ((row, 0), (row, geometry.cols - 1)):
        return geometry.cols >= _SHORTEST_WARPED_LINE
    if warp == ((0, col), (geometry.rows - 1, col)):
        return geometry.rows >= _SHORTEST_WARPED_LINE
    return False


def _require_sound(geometry: Geometry) -> None:
    if geometry.is_hex and (geometry.bridges or geometry.warps):
        raise InputError("A board of hexagons can have walls and holes, but no bridges or warps.")
    for a, b in geometry.warps:
        if not _spans_a_line(geometry, (a, b)):
            where = "the two ends of a row or column of three cells or more"
            raise InputError(f"The warp from {place(a)} must join {where}.").at([a, b])
    for a, b in geometry.walls:
        if b not in geometry.beside(a):
            text = f"The wall at {place(a)} must lie between two neighbouring cells."
            raise InputError(text).at([a, b])
    for cell in sorted(geometry.bridges):
        if cell in geometry.holes or None in geometry.exits(cell):
            text = f"The bridge at {place(cell)} needs a way on at all four sides."
            raise InputError(text).at([cell])


def _require_size(board: Board) -> None:
    short, long = sorted((board.rows, board.cols))
    if long > MAX_LONG_SIDE or short > MAX_SHORT_SIDE:
        limit = f"{MAX_LONG_SIDE:,} for the longer side and {MAX_SHORT_SIDE:,} for the shorter"
        raise InputError(f"The board is {board.rows:,}×{board.cols:,}; the limit is {limit}.")
    if board.is_huge and not board.is_zigzag:
        limit = f"{MAX_CELLS:,}, except for one or two pairs on a plain rectangle under fill rules"
        raise InputError(f"The board has {short * long:,} cells; the limit is {limit}.")


def _loose_end(value: object, board: Board) -> tuple[Cell, int]:
    match value:
        case list([row, col, color]) if fields.is_whole(color):
            return fields.cell([row, col], "The end", board.rows, board.cols), color
    raise InputError(f"A loose end must be [row, column, colour], not {quote(value)}.")


def _require_partners(document: Json, board: Board) -> None:
    """The ends of unfinished colours are listed as "loose": [row, column, colour]."""
    loose = [_loose_end(value, board) for value in _list(document, "loose", MAX_CELLS)]
    if loose:
        _, first_color = loose[0]
        cells = [cell for cell, color in loose if color == first_color]
        label = colors.Swatches(document, [first_color]).label(first_color)
        where = " and ".join(map(place, cells[:_MOST_ENDS_NAMED]))
        if len(cells) > _MOST_ENDS_NAMED:
            where += " and more"
        ends = count(len(cells), "end")
        raise UnfinishedError(f"Colour {label} has {ends}, at {where}; it needs two.").at(cells)
    if not board.pairs:
        raise InputError("The board has no pairs to join.")


def geometry_of(document: Json) -> Geometry:
    """The board of a document whose ends may be unfinished."""
    geometry = _geometry(document, _side(document, "rows"), _side(document, "cols"))
    _require_sound(geometry)
    return geometry


def _require_free_ends(board: Board) -> None:
    taken = dict.fromkeys(board.geometry.holes, "a hole")
    taken |= dict.fromkeys(board.geometry.bridges, "a bridge")
    for number, pair in enumerate(board.pairs, 1):
        for end in pair:
            if end in taken:
                text = f"Pair {number} has an end at {place(end)}, on {taken[end]}."
                raise InputError(text).at([end])
            taken[end] = f"an end of pair {number}"


def from_document(document: Json) -> Board:
    """The puzzle alone. `pipes.position_of` also reads the pipes of a game in progress."""
    rows, cols = _side(document, "rows"), _side(document, "cols")
    listed = enumerate(_list(document, "pairs", MAX_PAIRS), 1)
    pairs = tuple(_link(pair, f"Pair {number}", rows, cols) for number, pair in listed)
    geometry = _geometry(document, rows, cols)
    rules = fields.choice(document.get("rules"), "rules", RULES)
    board = Board(geometry, pairs, rules, legend=colors.legend(document))
    _require_size(board)
    _require_sound(geometry)
    _require_free_ends(board)
    _require_partners(document, board)
    return board


def to_document(board: Board) -> Document:
    geometry = board.geometry
    extras = {
        "shape": "hex" if geometry.is_hex else None,
        "holes": [list(cell) for cell in sorted(geometry.holes)],
        "bridges": [list(cell) for cell in sorted(geometry.bridges)],
        "walls": [[list(a), list(b)] for a, b in sorted(geometry.walls)],
        "warps": [[list(a), list(b)] for a, b in sorted(geometry.warps)],
        "drawn": [list(map(list, pipe)) for pipe in board.drawn],
    }
    pairs = [[list(a), list(b)] for a, b in board.pairs]
    present = cast(Document, {field: value for field, value in extras.items() if value})
    return {"rows": board.rows, "cols": board.cols, "rules": board.rules, "pairs": pairs, **present}
