"""Warps, bridges, holes and walls for a new board. Twins make it look planned."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from random import Random

from solvers.core.errors import InputError, quote
from solvers.core.generating import below
from solvers.numberlink.graph import Cell, Geometry, Link

# In the order of placing: the cells of the board for each one, usually and at the least.
_ROOM = {"warps": (20, 8), "bridges": (45, 16), "holes": (14, 4), "walls": (7, 2)}
FITTINGS = tuple(_ROOM)
_TRIES_EACH = 40

# A hole or a bridge is one cell, and a wall or a warp two.
Fitting = tuple[Cell, ...]


def amounts(bare: Geometry, options: Mapping[str, object], rarity: int) -> dict[str, int]:
    """How many of each are asked for. True stands for the usual number, divided by `rarity`."""
    wanted, cells = {}, bare.rows * bare.cols
    for kind, (usual, least) in _ROOM.items():
        most = min(cells // least, bare.rows + bare.cols - 4) if kind == "warps" else cells // least
        given = options.get(kind, 0)
        if not isinstance(given, int) or not 0 <= given <= most:
            size = f"{bare.rows}×{bare.cols}"
            raise InputError(f"A new {size} board has up to {most} {kind}, not {quote(given)}.")
        some = min(max(cells // usual // rarity, 1), most, 8 if kind == "warps" else most)
        wanted[kind] = some if given is True else given
    if bare.is_hex and (wanted["bridges"] or wanted["warps"]):
        raise InputError("A board of hexagons can have walls and holes, but no bridges or warps.")
    return wanted


def _run(chance: Random, geometry: Geometry, kind: str) -> Iterator[Fitting]:
    """A few fittings that lie in a row."""
    rows, cols = geometry.rows, geometry.cols
    row, col, is_down = below(chance, rows), below(chance, cols), below(chance, 2)
    for _ in range(1 if kind == "bridges" else 1 + below(chance, min(rows, cols) // 3 + 1)):
        if kind == "warps":
            yield ((row, 0), (row, cols - 1)) if is_down else ((0, col), (rows - 1, col))
        elif kind == "walls":
            yield (row, col), (row + 1 - is_down, col + is_down)
        else:
            yield ((row, col),)
        row, col = row + is_down, col + 1 - is_down


def _twin(geometry: Geometry, fitting: Fitting) -> Fitting:
    """After half a turn; or mirrored, on hexagons that half a turn would not fit."""
    last_row, last_col = geometry.rows - 1, geometry.cols - 1
    turns = not geometry.is_hex or last_col % 2
    return tuple(sorted((last_row - r if turns else r, last_col - c) for r, c in fitting))


def _adding(geometry: Geometry, kind: str, fitting: Fitting) -> Geometry | None:
    """None if it would be idle or in the way, or make a dead end."""
    rows, cols, first = range(geometry.rows), range(geometry.cols), fitting[0]
    gates = {cell for warp in geometry.warps for cell in warp}
    if any(r not in rows or c not in cols or (r, c) in geometry.holes for r, c in fitting):
        return None
    if kind == "warps" and first == (0, 0):
        return None
    if kind == "holes" and (first in gates or first in geometry.bridges):
        return None
    if kind == "bridges" and (first in gates or geometry.bridges & set(geometry.beside(first))):
        return None
    item: Cell | Link = first if len(fitting) == 1 else (first, fitting[1])
    fitted = replace(geometry, **{kind: getattr(geometry, kind) | {item}})
    for cell in (*fitting, *filter(None, geometry.exits(first))):
        exits = list(filter(None, fitted.exits(cell)))
        if cell not in fitted.holes and len(exits) < (4 if cell in fitted.bridges else 2):
            return None
    return fitted if _is_whole(fitted) else None


def _is_whole(geometry: Geometry) -> bool:
    left = set(product(range(geometry.rows), range(geometry.cols))) - geometry.holes
    reached = [left.pop()]
    for cell in reached:
        reached += (onward := left.intersection(geometry.exits(cell)))
        left -= onward
    return not left


def fit(chance: Random, geometry: Geometry, wanted: Mapping[str, int]) -> Geometry | None:
    """None if they did not all find a place."""
    for kind, number in wanted.items():
        runs = (_run(chance, geometry, kind) for _ in range(_TRIES_EACH * number))
        for fitting in (it for run in runs for one in run for it in (one, _twin(geometry, one))):
            geometry = _adding(geometry, kind, fitting) or geometry
            if len(getattr(geometry, kind)) == number:
                break
        if len(getattr(geometry, kind)) < number:
            return None
    return geometry
