"""Warps, bridges, holes and walls for a new board.

They are placed at random in short rows, each with a twin across the board, which looks planned.
One that would make a dead end or part the board is passed over; finding out takes a walk over it.

>>> sorted(fit(Random(1), Geometry(6, 6), {"holes": 2}).holes)
[(0, 5), (5, 0)]
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from solvers.core.errors import InputError, quote
from solvers.core.generating import below
from solvers.core.wording import count
from solvers.numberlink.graph import Cell, Geometry, Link
from solvers.search.walks import pieces


class _Room(NamedTuple):
    """The cells of the board for each fitting of a kind."""

    usual: int
    least: int


# In the order of placing.
_ROOM = {
    "warps": _Room(usual=20, least=8),
    "bridges": _Room(usual=45, least=16),
    "holes": _Room(usual=14, least=4),
    "walls": _Room(usual=7, least=2),
}
FITTINGS = tuple(_ROOM)
_MOST_USUAL_WARPS = 8
_TRIES_EACH = 40
# A row of fittings is at most about the shorter side divided by this.
_RUNS_A_SIDE = 3
# With fewer exits a cell is a dead end, or a lane of a bridge is.
_CELL_EXITS = 2
_BRIDGE_EXITS = 4

# A hole or a bridge is one cell, and a wall or a warp two.
Fitting = tuple[Cell, ...]


def counted(number: int, kind: str) -> str:
    """As in "1 hole"."""
    return count(number, kind.removesuffix("s"))


def _most(bare: Geometry, kind: str) -> int:
    most = bare.rows * bare.cols // _ROOM[kind].least
    if kind == "warps":
        inner_lines = (bare.rows - 2) + (bare.cols - 2)
        return min(most, inner_lines)
    return most


def _usual(bare: Geometry, kind: str, rarity: int) -> int:
    usual = max(bare.rows * bare.cols // _ROOM[kind].usual // rarity, 1)
    if kind == "warps":
        usual = min(usual, _MOST_USUAL_WARPS)
    return min(usual, _most(bare, kind))


def amounts(bare: Geometry, options: Mapping[str, object], rarity: int) -> dict[str, int]:
    """How many of each are asked for. True stands for the usual number, divided by `rarity`."""
    wanted = {}
    for kind in FITTINGS:
        most = _most(bare, kind)
        given = options.get(kind, 0)
        if not isinstance(given, int) or not 0 <= given <= most:
            board = f"A new {bare.rows}×{bare.cols} board"
            raise InputError(f"{board} has up to {counted(most, kind)}, not {quote(given)}.")
        wanted[kind] = _usual(bare, kind, rarity) if given is True else given
    if bare.is_hex and (wanted["bridges"] or wanted["warps"]):
        raise InputError("A board of hexagons can have walls and holes, but no bridges or warps.")
    return wanted


def _fitting_at(geometry: Geometry, kind: str, cell: Cell, is_down: bool) -> Fitting:
    """Walls and warps join their cells across the direction in which their run goes."""
    row, col = cell
    if kind == "walls":
        beyond = (row, col + 1) if is_down else (row + 1, col)
        return cell, beyond
    if kind == "warps" and is_down:
        return (row, 0), (row, geometry.cols - 1)
    if kind == "warps":
        return (0, col), (geometry.rows - 1, col)
    return (cell,)


def _run(chance: Random, geometry: Geometry, kind: str) -> Iterator[Fitting]:
    """A few fittings that lie in a row. A bridge stands alone."""
    row = below(chance, geometry.rows)
    col = below(chance, geometry.cols)
    is_down = below(chance, 2) == 1
    longest = min(geometry.rows, geometry.cols) // _RUNS_A_SIDE + 1
    length = 1 if kind == "bridges" else 1 + below(chance, longest)
    for along in range(length):
        cell = (row + along, col) if is_down else (row, col + along)
        yield _fitting_at(geometry, kind, cell, is_down)


def _twin(geometry: Geometry, fitting: Fitting) -> Fitting:
    """After half a turn; or mirrored, on hexagons that half a turn would not fit."""
    cells = [(row, geometry.cols - 1 - col) for row, col in fitting]
    can_turn = not geometry.is_hex or geometry.cols % 2 == 0
    if can_turn:
        cells = [(geometry.rows - 1 - row, col) for row, col in cells]
    return tuple(sorted(cells))


def _candidates(chance: Random, geometry: Geometry, kind: str, runs: int) -> Iterator[Fitting]:
    for _ in range(runs):
        for fitting in _run(chance, geometry, kind):
            yield fitting
            yield _twin(geometry, fitting)


def _has_place(geometry: Geometry, kind: str, fitting: Fitting) -> bool:
    """Whether it lies on the board, clear of the others."""
    for row, col in fitting:
        is_inside = 0 <= row < geometry.rows and 0 <= col < geometry.cols
        if not is_inside or (row, col) in geometry.holes:
            return False
    first = fitting[0]
    is_at_warp = any(first in warp for warp in geometry.warps)
    if kind == "warps":
        return first != (0, 0)
    if kind == "holes":
        return not is_at_warp and first not in geometry.bridges
    if kind == "bridges":
        return not is_at_warp and geometry.bridges.isdisjoint(geometry.beside(first))
    return True


def _onward(geometry: Geometry, cell: Cell) -> list[Cell]:
    return [other for other in geometry.exits(cell) if other]


def _is_dead_end(geometry: Geometry, cell: Cell) -> bool:
    needed = _BRIDGE_EXITS if cell in geometry.bridges else _CELL_EXITS
    return cell not in geometry.holes and len(_onward(geometry, cell)) < needed


def _is_whole(geometry: Geometry) -> bool:
    cells = list(product(range(geometry.rows), range(geometry.cols)))
    number = {cell: at for at, cell in enumerate(cells)}
    neighbours = [
        [number[other] for other in geometry.exits(cell) if other in number] for cell in cells
    ]
    holes = {number[hole] for hole in geometry.holes}
    return len(pieces(neighbours, without=holes)) == 1


def _adding(geometry: Geometry, kind: str, fitting: Fitting) -> Geometry:
    """With the fitting, unless that would be in the way, make a dead end or part the board."""
    if not _has_place(geometry, kind, fitting):
        return geometry
    first = fitting[0]
    entry: Cell | Link = first if len(fitting) == 1 else (first, fitting[1])
    fitted = replace(geometry, **{kind: getattr(geometry, kind) | {entry}})
    affected = (*fitting, *_onward(geometry, first))
    if any(_is_dead_end(fitted, cell) for cell in affected) or not _is_whole(fitted):
        return geometry
    return fitted


def fit(chance: Random, geometry: Geometry, wanted: Mapping[str, int]) -> Geometry | None:
    """None if they did not all find a place."""
    for kind, number in wanted.items():
        for fitting in _candidates(chance, geometry, kind, _TRIES_EACH * number):
            geometry = _adding(geometry, kind, fitting)
            if len(getattr(geometry, kind)) == number:
                break
        if len(getattr(geometry, kind)) < number:
            return None
    return geometry
