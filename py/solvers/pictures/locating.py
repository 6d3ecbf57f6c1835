"""Finding the board among status bars, controls and adverts."""

from itertools import product
from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import ALIKE, Pixels
from solvers.pictures.discs import disc_board
from solvers.pictures.edges import Edges, ridges
from solvers.pictures.frame import COLUMN_STEP, MIN_SIDE, Frame
from solvers.pictures.hexagons import hexagon_lattice
from solvers.pictures.lattice import BAND, MIN_PITCH, Lattices
from solvers.pictures.limits import MAX_SIDE
from solvers.pictures.rectangles import densest_rectangle
from solvers.pictures.ruling import measure, polished, ruled_boards
from solvers.pictures.sides import sided_board

_KEPT = 5


class Candidate(NamedTuple):
    # About the length of the edges that the frame explains.
    score: float
    frame: Frame
    sided: bool


def _of_edges(edges: Edges) -> Lattices:
    return Lattices(edges.across[1::BAND], edges.down[1::BAND])


def _of_lines(edges: Edges) -> Lattices:
    return Lattices(ridges(edges.light, BAND), ridges(edges.light.T, BAND))


def find_ruled_boards(edges: Edges) -> list[Candidate]:
    """The frames, of squares or hexagons, that explain most of the picture's thin lines."""
    if min(edges.light.shape) < MIN_SIDE * MIN_PITCH:
        return []
    lines = _of_lines(edges)
    hexagons = (hexagon_lattice(lines.down, height) for height in lines.heights())
    found = []
    for lattice in (*lines.of_lines(), *filter(None, hexagons)):
        if min(lattice.rows, lattice.cols) >= MIN_SIDE:
            found += ruled_boards(edges, lattice.scaled(edges.scale))
    found.sort(reverse=True)
    return [
        Candidate(score, polished(frame, measure(edges, frame)), True)
        for score, frame in found[:_KEPT]
        if score > 0.4 * found[0][0] and MIN_SIDE <= min(frame[4:6]) <= max(frame[4:6]) <= MAX_SIDE
    ]


def _is_fine(frame: Frame) -> bool:
    return frame.rows * frame.cols > 700 and min(frame.pitch) < 2 * MIN_PITCH


def _board_on(pixels: Pixels, edges: Edges, lattice: Frame, sided: bool) -> Candidate | None:
    if min(lattice.rows, lattice.cols) < MIN_SIDE:
        return None
    if sided:
        found = sided_board(edges, lattice)
    elif min(lattice.pitch) > 1.5 * MIN_PITCH:
        found = disc_board(pixels, lattice, edges.scale)
    else:
        return None  # discs this small look square, and are found by their sides
    if not found or found[0] <= 0 or max(found[1].rows, found[1].cols) > MAX_SIDE:
        return None
    return Candidate(*found, sided)


def _whole_picture(edges: Edges, lattice: Frame) -> bool:
    """Whether it seems cropped to a board, whose outer cells may then be empty and show nothing."""
    height, width = edges.light.shape
    margins = np.subtract(lattice[:4], (0, 0, width, height))
    return bool(np.abs(margins).max() < 0.15 * min(lattice.pitch) and max(lattice[4:6]) <= MAX_SIDE)


def find_boards(pixels: Pixels, edges: Edges) -> list[Candidate]:
    """The frames that explain most of the picture's edges, best first. None need hold a puzzle."""
    if min(edges.across.shape) < MIN_SIDE * MIN_PITCH:
        return []
    lattices = _of_edges(edges)
    tried = (_board_on(pixels, edges, *it) for it in product(lattices.propose(), (True, False)))
    found = sorted(filter(None, tried), key=lambda board: -board.score)
    # Texture repeats on fine lattices, which are slow to read: only the best of those is kept.
    found[1:] = [board for board in found[1:] if not _is_fine(board.frame)]
    boards = []
    for board in found[:_KEPT]:
        if board.score > 0.2 * found[0].score:
            lattice = lattices.refit(board.frame)
            again = _board_on(pixels, edges, lattice, board.sided)
            # A second fit is the more exact, so it stands unless it is clearly worse.
            board = again if again and again.score > 0.9 * board.score else board
            boards.append(board._replace(frame=board.frame.scaled(edges.scale)))
            if not board.sided and lattice != board.frame and _whole_picture(edges, lattice):
                boards.append(Candidate(board.score * 0.99, lattice.scaled(edges.scale), False))
    return sorted(boards, key=lambda board: -board.score)


def find_small_boards(pixels: Pixels) -> list[Candidate]:
    """As `find_boards`, around the most colourful patch: on a desktop, text outweighs a board."""
    step = max(max(pixels.shape[:2]) // 120, 1)
    thumbnail = pixels[::step, ::step, :3]
    vivid = np.ptp(thumbnail, axis=2) > 4 * ALIKE
    # A wallpaper or a title bar is vivid too, but does not keep changing.
    busy = np.abs(np.diff(thumbnail.astype(np.int16), axis=1, prepend=0)).max(axis=2) > 4 * ALIKE
    if min(vivid.shape) < MIN_SIDE:
        return []
    _, box = densest_rectangle(np.where(vivid & busy, 1, -0.05))
    margin = max(box[2] - box[0], box[3] - box[1]) // 4 + 2
    top, left = (max(side - margin, 0) * step for side in box[:2])
    bottom, right = ((side + margin) * step for side in box[2:])
    patch = np.ascontiguousarray(pixels[top:bottom, left:right])
    if patch.size > 0.35 * pixels.size:
        return []
    boards = find_boards(patch, Edges(patch))
    return [board._replace(frame=board.frame.moved(left, top)) for board in boards]


def _snapped_hexagons(edges: Edges, frame: Frame) -> Frame:
    height = frame.pitch[1] / edges.scale
    if height < 2 * MIN_PITCH or min(edges.light.shape) < MIN_SIDE * height:
        return frame
    lines = _of_lines(edges)
    heights = [it for it in lines.heights() if abs(it / height - 1) < 0.9 / frame.rows]
    for lattice in filter(None, (hexagon_lattice(lines.down, it) for it in heights)):
        lattice = lattice.scaled(edges.scale)
        lattice = polished(lattice, measure(edges, lattice))
        # The frame's first cell is moved to the nearest of the lattice's, and the rest follow.
        (xs, ys), (x, y) = np.broadcast_arrays(*lattice.points(0, 0)), frame.points(0, 0)
        near = np.hypot(xs - x.flat[0], ys - y.flat[0]).argmin()
        step, tall = lattice.pitch[0] * COLUMN_STEP, lattice.pitch[1]
        left, top = float(xs.flat[near] - step * 2 / 3), float(ys.flat[near] - tall / 2)
        right, bottom = left + step * (frame.cols + 1 / 3), top + tall * (frame.rows + 0.5)
        return Frame(left, top, right, bottom, *frame[4:])
    return frame


def snap(edges: Edges, frame: Frame) -> list[Frame]:
    """Where a frame that a person has set may be meant to lie, likeliest first."""
    if frame.shape == "hex":
        return [_snapped_hexagons(edges, frame)]
    return [it.scaled(edges.scale) for it in _of_edges(edges).snap(frame.scaled(1 / edges.scale))]
