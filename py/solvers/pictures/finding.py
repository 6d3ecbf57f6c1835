"""Finding the board among status bars, controls and adverts."""

from typing import NamedTuple

from solvers.pictures.arrays import Pixels
from solvers.pictures.cells import Cells
from solvers.pictures.discs import disc_board, discs_run_on
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.lattice import MIN_PITCH, Lattices
from solvers.pictures.limits import MAX_SIDE
from solvers.pictures.rectangles import MIN_SIDE
from solvers.pictures.sides import ruled_board, runs_on

_KEPT = 5


class Candidate(NamedTuple):
    # About the length of the edges that the frame explains.
    score: float
    frame: Frame
    ruled: bool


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
    found = [
        board
        for lattice in lattices.propose()
        for ruled in (True, False)
        if (board := _board_on(pixels, edges, lattice, ruled))
    ]
    found.sort(key=lambda board: -board.score)
    boards = []
    for board in found[:_KEPT]:
        if board.score > 0.2 * found[0].score:
            again = _board_on(pixels, edges, lattices.refit(board.frame), board.ruled)
            # A second fit is the more exact, so it stands unless it is clearly worse.
            board = again if again and again.score > 0.9 * board.score else board
            boards.append(board._replace(frame=board.frame.scaled(edges.scale)))
    return sorted(boards, key=lambda board: -board.score)


def is_cut_off(pixels: Pixels, edges: Edges, board: Frame, cells: Cells) -> bool:
    if cells.disc.mean() > 0.3 and discs_run_on(pixels, board, cells.color[cells.disc]):
        return True
    return cells.ruled > 0.2 and runs_on(edges, board.scaled(1 / edges.scale))
