"""Finding the board among status bars, controls and adverts."""

from itertools import product
from typing import NamedTuple

import numpy as np

from solvers.pictures.arrays import ALIKE, Pixels
from solvers.pictures.cells import Cells
from solvers.pictures.discs import disc_board, discs_run_on
from solvers.pictures.edges import Edges, find_edges
from solvers.pictures.frame import MIN_SIDE, Frame, densest_rectangle
from solvers.pictures.lattice import MIN_PITCH, Lattices
from solvers.pictures.limits import MAX_SIDE
from solvers.pictures.sides import ruled_board, runs_on

_KEPT = 5


class Candidate(NamedTuple):
    # About the length of the edges that the frame explains.
    score: float
    frame: Frame
    ruled: bool


def _is_fine(frame: Frame) -> bool:
    return frame.rows * frame.cols > 700 and min(frame.pitch) < 2 * MIN_PITCH


def _board_on(pixels: Pixels, edges: Edges, lattice: Frame, ruled: bool) -> Candidate | None:
    if min(lattice.rows, lattice.cols) < MIN_SIDE:
        return None
    if ruled:
        found = ruled_board(edges, lattice)
    elif min(lattice.pitch) > 1.5 * MIN_PITCH:
        found = disc_board(pixels, lattice, edges.scale)
    else:
        return None  # discs this small look square, and are found by their sides
    if not found or found[0] <= 0 or max(found[1].rows, found[1].cols) > MAX_SIDE:
        return None
    return Candidate(*found, ruled)


def find_boards(pixels: Pixels, edges: Edges) -> list[Candidate]:
    """The frames that explain most of the picture's edges, best first. None need hold a puzzle."""
    if min(edges.across.shape) < MIN_SIDE * MIN_PITCH:
        return []
    lattices = Lattices(edges)
    tried = (_board_on(pixels, edges, *it) for it in product(lattices.propose(), (True, False)))
    found = sorted(filter(None, tried), key=lambda board: -board.score)
    # Texture repeats on fine lattices, which are slow to read: only the best of those is kept.
    found[1:] = [board for board in found[1:] if not _is_fine(board.frame)]
    boards = []
    for board in found[:_KEPT]:
        if board.score > 0.2 * found[0].score:
            again = _board_on(pixels, edges, lattices.refit(board.frame), board.ruled)
            # A second fit is the more exact, so it stands unless it is clearly worse.
            board = again if again and again.score > 0.9 * board.score else board
            boards.append(board._replace(frame=board.frame.scaled(edges.scale)))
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
    boards = find_boards(patch, find_edges(patch))
    return [board._replace(frame=board.frame.moved(left, top)) for board in boards]


def snap(edges: Edges, frame: Frame) -> list[Frame]:
    return [it.scaled(edges.scale) for it in Lattices(edges).snap(frame.scaled(1 / edges.scale))]


def is_cut_off(pixels: Pixels, edges: Edges, board: Frame, cells: Cells) -> bool:
    if cells.disc.mean() > 0.3 and discs_run_on(pixels, board, cells.color[cells.disc]):
        return True
    return cells.ruled > 0.2 and runs_on(edges, board.scaled(1 / edges.scale))
