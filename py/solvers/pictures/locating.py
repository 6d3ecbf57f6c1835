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
from solvers.pictures.rectangles import Box, densest_rectangle
from solvers.pictures.ruling import measure, polished, ruled_boards
from solvers.pictures.sides import sided_board

# The most candidates of a kind that are read.
_KEPT = 5

# The share of the best score that a candidate needs: by its lines, and by its edges.
_RULED_SHARE = 0.4
_EDGED_SHARE = 0.2
# A second fit is the more exact, so it stands unless it has under this share of the first's score.
_REFIT_SHARE = 0.9
# The whole picture comes just after the board that was found in it.
_WHOLE_SHARE = 0.99
# In cells: the widest margin of a picture that is cropped to its board.
_TIGHT = 0.15
# A fine lattice has more cells than this, of fewer pixels.
_FINE_CELLS = 700
_FINE_PITCH = 2 * MIN_PITCH
# In pixels: discs this small look square, and are found by their sides.
_SMALLEST_DISC = 1.5 * MIN_PITCH

# In pixels: about the longer side of the copy in which a colourful patch is looked for.
_THUMBNAIL = 120
_LEAST_MARGIN = 2
# In levels: between a vivid pixel's channels, and between busy neighbours.
_VIVID = 4 * ALIKE
# What a dull pixel costs a patch, against the gain of a colourful one.
_DULL_COST = 0.05
# A patch that is more than this share of the picture is not searched on its own.
_LARGEST_PATCH = 0.35
# In cells: how far the height of a person's frame of hexagons may be out.
_HEIGHT_ERROR = 0.9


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
    best_score = max((score for score, _ in found), default=0)
    return [
        Candidate(score, polished(frame, measure(edges, frame)), True)
        for score, frame in found[:_KEPT]
        if score > _RULED_SHARE * best_score
        and all(MIN_SIDE <= side <= MAX_SIDE for side in frame.size)
    ]


def _is_fine(frame: Frame) -> bool:
    return frame.rows * frame.cols > _FINE_CELLS and min(frame.pitch) < _FINE_PITCH


def _board_on(pixels: Pixels, edges: Edges, lattice: Frame, sided: bool) -> Candidate | None:
    if min(lattice.rows, lattice.cols) < MIN_SIDE:
        return None
    if sided:
        found = sided_board(edges, lattice)
    elif min(lattice.pitch) > _SMALLEST_DISC:
        found = disc_board(pixels, lattice, edges.scale)
    else:
        return None
    if not found:
        return None
    score, frame = found
    return Candidate(score, frame, sided) if score > 0 and max(frame.size) <= MAX_SIDE else None


def _whole_picture(edges: Edges, lattice: Frame) -> bool:
    """Whether it seems cropped to a board, whose outer cells may then be empty and show nothing."""
    height, width = edges.light.shape
    margins = np.subtract(lattice.box, (0, 0, width, height))
    is_tight = np.abs(margins).max() < _TIGHT * min(lattice.pitch)
    return bool(is_tight and max(lattice.size) <= MAX_SIDE)


def _refined(pixels: Pixels, edges: Edges, lattices: Lattices, board: Candidate) -> list[Candidate]:
    """A board fitted again, in the picture's own pixels; and perhaps the whole picture."""
    lattice = lattices.refit(board.frame)
    again = _board_on(pixels, edges, lattice, board.sided)
    if again and again.score > _REFIT_SHARE * board.score:
        board = again
    found = [board._replace(frame=board.frame.scaled(edges.scale))]
    if not board.sided and lattice != board.frame and _whole_picture(edges, lattice):
        found.append(Candidate(board.score * _WHOLE_SHARE, lattice.scaled(edges.scale), False))
    return found


def find_boards(pixels: Pixels, edges: Edges) -> list[Candidate]:
    """The frames that explain most of the picture's edges, best first. None need hold a puzzle."""
    if min(edges.across.shape) < MIN_SIDE * MIN_PITCH:
        return []
    lattices = _of_edges(edges)
    tried = (
        _board_on(pixels, edges, lattice, sided)
        for lattice, sided in product(lattices.propose(), (True, False))
    )
    found = sorted(filter(None, tried), key=lambda board: -board.score)
    # Texture repeats on fine lattices, which are slow to read: only the best of those is kept.
    found[1:] = [board for board in found[1:] if not _is_fine(board.frame)]
    boards = []
    for board in found[:_KEPT]:
        if board.score > _EDGED_SHARE * found[0].score:
            boards += _refined(pixels, edges, lattices, board)
    return sorted(boards, key=lambda board: -board.score)


def _colorful_patch(thumbnail: Pixels) -> Box:
    """With a margin, which may reach past the bottom and the right."""
    is_vivid = np.ptp(thumbnail, axis=2) > _VIVID
    # A wallpaper or a title bar is vivid too, but does not keep changing.
    changes = np.abs(np.diff(thumbnail.astype(np.int16), axis=1, prepend=0))
    is_busy = changes.max(axis=2) > _VIVID
    _, (top, left, bottom, right) = densest_rectangle(np.where(is_vivid & is_busy, 1, -_DULL_COST))
    quarter = max(bottom - top, right - left) // 4
    margin = quarter + _LEAST_MARGIN
    return max(top - margin, 0), max(left - margin, 0), bottom + margin, right + margin


def find_small_boards(pixels: Pixels) -> list[Candidate]:
    """As `find_boards`, around the most colourful patch: on a desktop, text outweighs a board."""
    step = max(max(pixels.shape[:2]) // _THUMBNAIL, 1)
    thumbnail = pixels[::step, ::step, :3]
    if min(thumbnail.shape[:2]) < MIN_SIDE:
        return []
    top, left, bottom, right = (side * step for side in _colorful_patch(thumbnail))
    patch = np.ascontiguousarray(pixels[top:bottom, left:right])
    if patch.size > _LARGEST_PATCH * pixels.size:
        return []
    boards = find_boards(patch, Edges(patch))
    return [board._replace(frame=board.frame.moved(left, top)) for board in boards]


def _moved_onto(lattice: Frame, frame: Frame) -> Frame:
    """The frame's first hexagon is moved to the nearest of the lattice's, and the rest follow."""
    xs, ys = np.broadcast_arrays(*lattice.points(0, 0))
    own_xs, own_ys = frame.points(0, 0)
    nearest = np.hypot(xs - own_xs.flat[0], ys - own_ys.flat[0]).argmin()
    width, height = lattice.pitch
    left = float(xs.flat[nearest] - width * COLUMN_STEP * 2 / 3)
    top = float(ys.flat[nearest] - height / 2)
    return lattice.hexagons_at(left, top, *frame.size)


def _snapped_hexagons(edges: Edges, frame: Frame) -> Frame:
    rough = frame.pitch[1] / edges.scale
    if rough < 2 * MIN_PITCH or min(edges.light.shape) < MIN_SIDE * rough:
        return frame
    lines = _of_lines(edges)
    for height in lines.heights():
        is_near = abs(height / rough - 1) < _HEIGHT_ERROR / frame.rows
        lattice = hexagon_lattice(lines.down, height) if is_near else None
        if lattice:
            lattice = lattice.scaled(edges.scale)
            return _moved_onto(polished(lattice, measure(edges, lattice)), frame)
    return frame


def snap(edges: Edges, frame: Frame) -> list[Frame]:
    """Where a frame that a person has set may be meant to lie, likeliest first."""
    if frame.shape == "hex":
        return [_snapped_hexagons(edges, frame)]
    choices = _of_edges(edges).snap(frame.scaled(1 / edges.scale))
    return [choice.scaled(edges.scale) for choice in choices]
