"""A duel, from its puzzle document, and back.

Each of two players owns the patch at their start. In turn they *call* any colour but the two that
they now have, and take the free neighbours of that colour. A call may gain nothing. Whoever gets
more than half of the cells wins. Player 0 is to move.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from solvers.core import fields
from solvers.core.documents import Document, Json
from solvers.core.errors import InputError, UnfinishedError, quote
from solvers.flood.board import Board
from solvers.flood.model import read_cell, read_cells, write_cells
from solvers.render.colors import Swatches, legend

MAX_CELLS = 2_500
MAX_EDGES = 20_000
MIN_COLORS = 3
MAX_COLORS = 40


@dataclass(frozen=True)
class Duel:
    board: Board
    starts: tuple[int, int]
    # The colours that may be called, in order. One that has left the board still serves to wait.
    palette: tuple[int, ...]
    # The document's names and looks of colours, for sentences.
    legend: Document
    # For a game under way: the duel as it began, and the calls that have led here.
    opening: "Duel | None" = None
    played: tuple[int, ...] = ()

    def number(self, player: int) -> int:
        """What a player is known by: 1 for the one who made the game's first call."""
        return (player + len(self.played)) % 2 + 1

    @cached_property
    def swatches(self) -> Swatches:
        return Swatches(self.legend, self.palette)

    @property
    def majority(self) -> int:
        return len(self.board.colors) // 2 + 1


def _corners(board: Board) -> tuple[int, int]:
    """Bottom left and top right, as in Filler; in a graph, the first vertex and the last."""
    if not board.shape:
        return 0, len(board.colors) - 1

    def bottom_row_first(cell: int) -> tuple[int, int]:
        row, col = board.row_and_col(cell)
        return -row, col

    cells = sorted(range(len(board.colors)), key=bottom_row_first)
    return cells[0], cells[-1]


def _starts(board: Board, starts: object) -> tuple[int, int]:
    if starts is None:
        return _corners(board)
    if not fields.is_pair(starts):
        example = "[[6, 0], [0, 7]]" if board.shape else "[0, 5]"
        raise InputError(f'"starts" must be two starts, such as {example}, not {quote(starts)}.')
    first, second = starts
    return read_cell(board, first, "The first start"), read_cell(board, second, "The second start")


def _palette(board: Board, spare: object) -> tuple[int, ...]:
    if not isinstance(spare, list) or not all(map(fields.is_whole, spare)):
        raise InputError(f'"spare_colors" must be a list of colours, not {quote(spare)}.')
    palette = sorted({*board.colors, *spare})
    if len(palette) > MAX_COLORS:
        raise InputError(f"The duel has {len(palette):,} colours; the limit is {MAX_COLORS}.")
    if len(palette) < MIN_COLORS:
        raise UnfinishedError("A duel needs three colours, since nobody may call either player's.")
    return tuple(palette)


def _require_size(board: Board) -> None:
    cells = len(board.colors)
    edges = sum(map(len, board.neighbours)) // 2
    for size, limit, what in ((cells, MAX_CELLS, board.nouns[1]), (edges, MAX_EDGES, "edges")):
        if size > limit:
            raise InputError(f"The board has {size:,} {what}; for a duel the limit is {limit:,}.")


def from_document(document: Json) -> Duel:
    """The duel as it begins. `rules.position_of` also makes the calls of a game in progress."""
    board = replace(read_cells(document), par=None)
    _require_size(board)
    # Every one-player board is written with its start. The usual one, cell 0, asks for nothing.
    start = document.get("start")
    if start is not None and read_cell(board, start, "The start") != 0:
        raise InputError('A duel has no one "start". Give both as "starts", the mover\'s first.')
    starts = _starts(board, document.get("starts"))
    first, second = starts
    if board.regions.region_of[first] == board.regions.region_of[second]:
        fault = UnfinishedError("The two starts are in one patch; each player needs their own.")
        raise fault.at(map(board.row_and_col, starts) if board.shape else ())
    spare = document.get("spare_colors")
    palette = _palette(board, [] if spare is None else spare)
    return Duel(board, starts, palette, legend(document))


def to_document(duel: Duel) -> Document:
    if duel.opening:
        return to_document(duel.opening) | {"played": list(duel.played)}
    own: Document = {"rules": "duel", "starts": list(map(duel.board.address, duel.starts))}
    spare = sorted(set(duel.palette).difference(duel.board.colors))
    if spare:
        own["spare_colors"] = spare
    return write_cells(duel.board, own)
