"""A cell for each vertex, so that distances on the page follow distances in the graph.

Pairs of vertices are nudged towards their distance in the graph, by ever smaller steps. The
drawing is then turned to lie flat, folded if it is long, and snapped to cells.
"""

from dataclasses import replace
from itertools import count, pairwise
from math import sqrt
from random import Random

from solvers.core.errors import InputError
from solvers.flood.board import Board
from solvers.flood.graphs.walks import Neighbours, distances_from, farthest_from, pieces

MAX_VERTICES = 2_000
# Distances are measured from this many vertices, far apart. Small graphs use all theirs.
_PIVOTS = 40
_NUDGES = 400_000
_CELLS_TO_AN_EDGE = 2.1
# The page's smallest board, in which a small drawing is centred.
_ROWS, _COLS = 9, 12


def _length(point: complex) -> float:
    """Unlike abs, sqrt is rounded the same way everywhere."""
    return sqrt(point.real * point.real + point.imag * point.imag)


def _pivots(neighbours: Neighbours, edges: int) -> dict[int, list[int]]:
    pivots, pivot = {}, farthest_from(neighbours, 0)
    nearest = [len(neighbours)] * len(neighbours)
    for _ in range(min(_PIVOTS, len(neighbours), max(_NUDGES // (edges + 1), 4))):
        pivots[pivot] = distances_from(neighbours, pivot)
        nearest = list(map(min, nearest, pivots[pivot]))
        pivot = nearest.index(max(nearest))
    return pivots


def _relax(board: Board, chance: Random) -> list[complex]:
    edges = board.edges()
    pivots = _pivots(board.neighbours, len(edges))
    springs = [(a, b, far) for a, row in pivots.items() for b, far in enumerate(row) if far > 1]
    springs += [(a, b, 1) for a, b in edges[:: 1 + len(edges) // 20_000]]
    springs.sort(key=lambda _: chance.random())
    first = next(iter(pivots.values()))
    points = [(far + chance.random(), 2 * chance.random()) for far in first]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    longest = max((far for _, _, far in springs), default=0)
    rounds = min(max(_NUDGES // (len(springs) + 1), 3), 60)
    for left in range(rounds, 0, -1):
        # At first far pairs pull as hard as near ones, which untangles; at last they hardly do.
        heat = left / rounds
        step = 0.05 + max(first) ** 2 * (heat * heat) * (heat * heat) * (heat * heat) * heat * heat
        pulls = [min(step / (far * far or 1), 1) / 2 for far in range(longest + 1)]
        for a, b, far in springs:  # nearly all the time goes here, so nothing is called but sqrt
            x, y = xs[a] - xs[b], ys[a] - ys[b]
            share = pulls[far] * (1 - far / (sqrt(x * x + y * y) or 1))
            xs[a] -= x * share
            xs[b] += x * share
            ys[a] -= y * share
            ys[b] += y * share
    return list(map(complex, xs, ys))


def _flatten(points: list[complex]) -> list[complex]:
    """Turned so that the longest way across runs left to right, from the origin, in cells."""
    one = max(points, key=lambda it: _length(it - points[0]))
    axis = max(points, key=lambda it: _length(it - one)) - one or 1 + 0j
    points = [it * axis.conjugate() * (1 / _length(axis)) for it in points]
    if 2 * points[0].real > min(it.real for it in points) + max(it.real for it in points):
        points = [-it for it in points]
    corner = complex(min(it.real for it in points), min(it.imag for it in points))
    points = [it - corner for it in points]
    area = (max(it.real for it in points) + 1) * (max(it.imag for it in points) + 1)
    return [it * max(_CELLS_TO_AN_EDGE, sqrt(7 * len(points) / area)) for it in points]


def _fold(points: list[complex]) -> list[complex]:
    """A long drawing goes to and fro in bands, as a plough does."""
    width, height = max(it.real for it in points) + 1, max(it.imag for it in points)
    bands = int(sqrt(width / (height + 3) / 1.2))
    if bands < 2:
        # A flat drawing may as well use the board's height.
        stretch = min(max((_ROWS - 3) / (height + 0.1), 1), 1.6)
        return [complex(it.real, it.imag * stretch) for it in points]
    folded = []
    for point in points:
        band, x = divmod(point.real, width / bands)
        x, y = (width / bands - x, height - point.imag) if band % 2 else (x, point.imag)
        folded.append(complex(x, y + band * (height + 3)))
    return folded


def _snap(points: list[complex]) -> list[list[int]]:
    """The nearest cell that leaves a gap beside every other vertex."""
    barred: set[tuple[int, int]] = set()
    cells = []
    for point in points:
        row, col = round(point.imag), round(point.real)
        for reach in count():
            span = range(-reach, reach + 1)
            across = {r: span if abs(r) == reach else (-reach, reach) for r in span}
            ring = [(row + r, col + c) for r in span for c in across[r]]
            if free := [cell for cell in ring if cell not in barred]:
                break
        row, col = min(free, key=lambda cell: _length(complex(cell[1], cell[0]) - point))
        barred |= {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        cells.append([row, col])
    for axis, room in enumerate((_ROWS, _COLS)):
        low, high = min(it[axis] for it in cells), max(it[axis] for it in cells)
        for cell in cells:
            cell[axis] += max((room - 1 - high + low) // 2, 1) - low
    return cells


def _in_one_piece(board: Board) -> Board:
    """Pieces are chained by edges that are never drawn, so that they lie side by side."""
    around = [list(near) for near in board.neighbours]
    for one, other in pairwise(pieces(around)):
        around[one[-1]].append(other[0])
        around[other[0]].append(one[-1])
    return replace(board, neighbours=around)


def lay_out(board: Board, seed: int = 0) -> list[list[int]]:
    """The [row, column] of each vertex. The same graph and seed give the same cells."""
    if len(board.colors) > MAX_VERTICES:
        raise InputError(f"The limit for laying out a graph is {MAX_VERTICES:,} vertices.")
    return _snap(_fold(_flatten(_relax(_in_one_piece(board), Random(seed)))))
