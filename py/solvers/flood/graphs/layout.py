"""A cell for each vertex, so that distances on the page follow distances in the graph.

Pairs of vertices are nudged towards their distance in the graph, by ever smaller steps. The
drawing is then turned to lie flat, folded if it is long, and snapped to cells. The number of
nudges is capped, so the time grows about as the graph does.

>>> path = Board([1, 2, 1], [[1], [0, 2], [1]])
>>> [col for _, col in lay_out(path)]
[3, 5, 8]
"""

from dataclasses import replace
from itertools import count, pairwise
from math import sqrt
from random import Random

from solvers.core.errors import InputError
from solvers.core.measures import MEASURES
from solvers.flood.board import Board
from solvers.search.walks import Neighbours, distances_from, farthest_from, pieces

MAX_VERTICES: int = MEASURES["flood"]["max_laid_out_vertices"]
# Distances are measured from this many vertices, far apart. Small graphs use all theirs.
_PIVOTS = 40
_FEWEST_PIVOTS = 4
# Rounds share these nudges, a nudge to each spring in each round.
_NUDGES = 400_000
_FEWEST_ROUNDS = 3
_MOST_ROUNDS = 60
_MOST_EDGE_SPRINGS = 20_000
_LAST_STEP = 0.05
# A drawing is enlarged until it has both of these.
_CELLS_TO_AN_EDGE = 2.1
_CELLS_TO_A_VERTEX = 7
# A folded drawing has about this width to its height, and so many rows between its bands.
_ASPECT = 1.2
_GAP = 3
_MOST_STRETCH = 1.6
# The page's smallest board, in which a small drawing is centred.
_ROWS = 9
_COLS = 12

# Two vertices, and their distance in the graph.
_Spring = tuple[int, int, int]
_Cell = tuple[int, int]


def _length(point: complex) -> float:
    """Unlike abs, sqrt is rounded the same way everywhere."""
    return sqrt(point.real * point.real + point.imag * point.imag)


def _pivots(neighbours: Neighbours, edges: int) -> dict[int, list[int]]:
    """Vertices far from each other, each with its distances to all."""
    pivots = {}
    pivot = farthest_from(neighbours, 0)
    nearest = [len(neighbours)] * len(neighbours)
    affordable = max(_NUDGES // (edges + 1), _FEWEST_PIVOTS)
    for _ in range(min(_PIVOTS, len(neighbours), affordable)):
        pivots[pivot] = distances_from(neighbours, pivot)
        nearest = list(map(min, nearest, pivots[pivot]))
        pivot = nearest.index(max(nearest))
    return pivots


def _nudge(xs: list[float], ys: list[float], springs: list[_Spring], pulls: list[float]) -> None:
    """Move each spring's ends towards its length. `pulls` says by what share, for each length."""
    for a, b, far in springs:  # nearly all the time goes here, so nothing is called but sqrt
        x = xs[a] - xs[b]
        y = ys[a] - ys[b]
        share = pulls[far] * (1 - far / (sqrt(x * x + y * y) or 1))
        xs[a] -= x * share
        xs[b] += x * share
        ys[a] -= y * share
        ys[b] += y * share


def _relax(board: Board, chance: Random) -> list[complex]:
    edges = board.edges()
    pivots = _pivots(board.neighbours, len(edges))
    springs = [(a, b, far) for a, row in pivots.items() for b, far in enumerate(row) if far > 1]
    springs += [(a, b, 1) for a, b in edges[:: 1 + len(edges) // _MOST_EDGE_SPRINGS]]
    springs.sort(key=lambda _: chance.random())
    from_end = next(iter(pivots.values()))
    xs = []
    ys = []
    for far in from_end:
        xs.append(far + chance.random())
        ys.append(2 * chance.random())
    longest = max((far for _, _, far in springs), default=0)
    rounds = min(max(_NUDGES // (len(springs) + 1), _FEWEST_ROUNDS), _MOST_ROUNDS)
    for left in range(rounds, 0, -1):
        # At first far pairs pull as hard as near ones, which untangles; at last they hardly do.
        heat = left / rounds
        squared = heat * heat
        step = _LAST_STEP + max(from_end) ** 2 * squared * squared * squared * heat * heat
        pulls = [min(step / max(far * far, 1), 1) / 2 for far in range(longest + 1)]
        _nudge(xs, ys, springs, pulls)
    return list(map(complex, xs, ys))


def _least(points: list[complex]) -> complex:
    """The top left corner of the box round the points."""
    return complex(min(point.real for point in points), min(point.imag for point in points))


def _most(points: list[complex]) -> complex:
    return complex(max(point.real for point in points), max(point.imag for point in points))


def _flatten(points: list[complex]) -> list[complex]:
    """Turned so that the longest way across runs left to right, with vertex 0 in the left half."""
    end = max(points, key=lambda point: _length(point - points[0]))
    other_end = max(points, key=lambda point: _length(point - end))
    axis = other_end - end if other_end != end else 1 + 0j
    points = [point * axis.conjugate() * (1 / _length(axis)) for point in points]
    if 2 * points[0].real > _least(points).real + _most(points).real:
        return [-point for point in points]
    return points


def _enlarge(points: list[complex]) -> list[complex]:
    """Measured in cells, from the origin."""
    corner = _least(points)
    points = [point - corner for point in points]
    extent = _most(points)
    area = (extent.real + 1) * (extent.imag + 1)
    scale = max(_CELLS_TO_AN_EDGE, sqrt(_CELLS_TO_A_VERTEX * len(points) / area))
    return [point * scale for point in points]


def _fold(points: list[complex]) -> list[complex]:
    """A long drawing goes to and fro in bands, as a plough does."""
    width = _most(points).real + 1
    height = _most(points).imag
    bands = int(sqrt(width / (height + _GAP) / _ASPECT))
    if bands <= 1:
        # A flat drawing may as well use the board's height.
        stretch = min(max((_ROWS - _GAP) / (height + 0.1), 1), _MOST_STRETCH)
        return [complex(point.real, point.imag * stretch) for point in points]
    folded = []
    for point in points:
        band, x = divmod(point.real, width / bands)
        y = point.imag
        if band % 2:  # on the way back
            x = width / bands - x
            y = height - y
        folded.append(complex(x, y + band * (height + _GAP)))
    return folded


def _ring(row: int, col: int, reach: int) -> list[_Cell]:
    """The rim of the square that reaches so far from a cell."""
    span = range(-reach, reach + 1)
    cells = []
    for down in span:
        across = span if abs(down) == reach else (-reach, reach)
        cells += [(row + down, col + right) for right in across]
    return cells


def _nearest_free(point: complex, barred: set[_Cell]) -> _Cell:
    for reach in count():
        ring = _ring(round(point.imag), round(point.real), reach)
        free = [cell for cell in ring if cell not in barred]
        if free:
            break
    return min(free, key=lambda cell: _length(complex(cell[1], cell[0]) - point))


def _snap(points: list[complex]) -> list[_Cell]:
    """The nearest cell that leaves a gap beside every other vertex."""
    barred: set[_Cell] = set()
    cells = []
    for point in points:
        row, col = _nearest_free(point, barred)
        barred |= {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        cells.append((row, col))
    return cells


def _centre(cells: list[_Cell]) -> list[list[int]]:
    def shift(places: list[int], room: int) -> int:
        spare = room - 1 - (max(places) - min(places))
        return max(spare // 2, 1) - min(places)

    down = shift([row for row, _ in cells], _ROWS)
    right = shift([col for _, col in cells], _COLS)
    return [[row + down, col + right] for row, col in cells]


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
    points = _relax(_in_one_piece(board), Random(seed))
    points = _fold(_enlarge(_flatten(points)))
    return _centre(_snap(points))
