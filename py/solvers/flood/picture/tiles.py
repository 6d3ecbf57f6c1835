"""Flood-It in a picture: every cell has one of a few colours, as a tile or as a disc."""

from math import exp, lgamma, log

import numpy as np

from solvers.core.documents import Document, Json, Places, Reason
from solvers.flood.duel.picture import turn
from solvers.flood.picture.starts import find_start
from solvers.pictures.arrays import ALIKE, Mask, Numbers, distance, sample
from solvers.pictures.cells import Cells
from solvers.pictures.clusters import cluster, palette, place
from solvers.pictures.guess import Guess, places
from solvers.pictures.view import View

_MOST_COLORS = 16
_LEAST_CELLS = 16
# The fit of a board that is like Flood-It's, and of one that a person has to confirm.
_GOOD_FIT, _POOR_FIT = 0.8, 0.3
# The shares of cells that may be unclear, and of changes of colour that must show as sides.
_MOST_UNCLEAR, _SIDES_SHOWN = 0.15, 0.75
# Shares of cells or sides: as good as all.
_NEARLY_ALL = 0.9
# So many discs among tiles may be misread corners.
_STRAY_DISCS = 3
# The share of the board beyond which a colour that is not spreading makes it a pattern.
_MOST_OF_A_COLOR = 0.6
# How much more often than by chance a cell may have its neighbour's colour.
_MOST_CLUMPING = 0.3
# In cells from the middle: a point just beyond a side.
_OUTSIDE = 0.8
# Too much of the outline is missing: so many times what chance gives, and at least this share.
_BEYOND_CHANCE, _LEAST_MISSING = 1.5, 0.35
# A colour that is less likely than this to be so rare is doubted.
_UNLIKELY = 0.02

_FEWEST_COLORS = 2
# A board has at least so many changes of colour in each direction.
_FEWEST_CHANGES = 2
# In levels: a tile is this close to what it runs into, and a grey one's channels to each other.
_SAME = 2 * ALIKE
# More colours than this, each in one piece, are the paths of some other puzzle's answer.
_MOST_IN_ONE_PIECE = 3


def _changes_show(cells: Cells, grid: Numbers) -> bool:
    """Whether the colour changes where the cells do, as it does not in a photograph or a text."""
    across, down = grid[:, 1:] != grid[:, :-1], grid[1:] != grid[:-1]
    both_ways = (cells.upright, across), (cells.level, down)
    return all(
        changes.sum() >= _FEWEST_CHANGES and sides[changes].mean() > _SIDES_SHOWN
        for sides, changes in both_ways
    )


def _clumping(grid: Numbers, spreading: list[int]) -> float:
    """How often a cell has its neighbour's colour, outside the colours that have been spreading."""
    cells = np.append(grid[1:], grid[:, 1:])
    beside = np.append(grid[:-1], grid[:, :-1])
    untouched = ~np.isin(cells, spreading)
    return float((cells == beside)[untouched].sum() / max(untouched.sum(), 1))


def _runs_into_the_surround(view: View, grid: Numbers) -> bool:
    """Whether much of the outline is missing, as when tiles are scattered on a background."""
    frame = view.frame
    height, width = view.pixels.shape[:2]
    xs, ys = frame.points(*frame.beside_sides(_OUTSIDE, 0))
    color = view.cells.color
    rim = frame.neighbours < 0
    seen = (xs > 0) & (xs < width) & (ys > 0) & (ys < height)
    alike = distance(sample(view.pixels, xs, ys), color[:, :, None]) < _SAME
    # Where nothing beyond the frame shows, black, white or grey is taken for a background.
    blank = (np.ptp(color, axis=2) < _SAME) & (grid == np.bincount(grid.ravel()).argmax())
    missing = rim & np.where(seen, alike & ~view.ruling.bounded, blank[..., None])
    return bool(missing.sum() > max(_BEYOND_CHANCE / grid.max(), _LEAST_MISSING) * rim.sum())


def _chance_of_at_most(count: int, mean: float) -> float:
    """By Poisson's distribution."""
    return sum(exp(n * log(mean) - mean - lgamma(n + 1)) for n in range(count + 1))


def _rare(patches: Numbers, grid: Numbers, owned: Mask) -> Mask:
    """Colours in one patch too small for chance, as a hovered or highlighted cell's is."""
    counts = np.bincount(grid[~owned], minlength=grid.max() + 1)
    usual = counts.sum() / max(np.count_nonzero(counts) - 1, 1)
    rare = np.zeros(grid.shape, bool)
    for color in np.flatnonzero((counts > 0) & (counts < usual / 2)):
        chance = _chance_of_at_most(counts[color], usual)
        if chance < _UNLIKELY and np.ptp(patches[grid == color]) == 0:
            rare |= grid == color
    return rare


def _is_dealt(grid: Numbers, patches: Numbers, owned: Mask) -> bool:
    """Whether the colours lie as chance would have them, but for those that have been spreading."""
    sizes = np.bincount(grid.ravel())[1:]
    spreading = list(set(grid[owned].tolist()))
    others = np.delete(sizes, np.subtract(spreading, 1))
    # A chessboard, or a coloured table.
    is_pattern = (
        len(sizes) == _FEWEST_COLORS or others.max(initial=0) > _MOST_OF_A_COLOR * grid.size
    )
    is_clumped = _clumping(grid, spreading) > 1 / len(sizes) + _MOST_CLUMPING
    are_paths = len(sizes) > _MOST_IN_ONE_PIECE and patches.max() + 1 == len(sizes)
    return not (is_pattern or is_clumped or are_paths)


def _fit(view: View, grid: Numbers, doubtful: Mask, is_expected: bool) -> float:
    """`is_expected` is whether the colours lie as they do in the game."""
    cells = view.cells
    discs = int(cells.disc.sum())
    tiled = not cells.are_discs
    most_colors = min(grid.size / 2, _MOST_COLORS)
    if not _FEWEST_COLORS <= grid.max() <= most_colors or doubtful.mean() > _MOST_UNCLEAR:
        return 0
    if tiled and not _changes_show(cells, grid):
        return 0
    if _runs_into_the_surround(view, grid):
        return _POOR_FIT if view.frame.rows == view.frame.cols else 0
    has_some_discs = _STRAY_DISCS < discs < grid.size and (tiled or cells.ruled < _NEARLY_ALL)
    has_pieces = cells.detailed or cells.holes or has_some_discs
    return _POOR_FIT if has_pieces or not is_expected or grid.size < _LEAST_CELLS else _GOOD_FIT


def _marks(cells: Cells) -> Mask:
    """The few tiles with something on them, on a board of plain ones."""
    if cells.are_discs or cells.plain.mean() <= _NEARLY_ALL:
        return np.zeros_like(cells.plain)
    return ~cells.plain


def _play(
    patches: Numbers, colors: int, marks: Mask, stated: Json
) -> tuple[Document, Places, tuple[Reason, ...]]:
    """The fields that say how the board is played, its starts, and any question about them."""
    if stated.get("rules") == "free":
        return {}, [], ()
    if stated.get("rules") == "duel":
        starts, questions = turn(stated, *patches.shape)
        return {"starts": [*starts]}, starts, questions
    if "start" in stated:
        # It need not be a cell of this frame. The board's own check says so, in the end.
        cells = places(patches >= 0)
        start = np.ravel(stated["start"]).tolist()
        return {"start": stated["start"]}, [start if start in cells else cells[0]], ()
    start, questions = find_start(patches, colors, marks)
    return {"start": start}, [start], questions


def read_tiles(view: View, stated: Json) -> Guess:
    cells = view.cells
    group, unsure = cluster(cells.color.reshape(-1, 3), cells.noise)
    grid, doubtful = place(np.ones_like(cells.disc), group, unsure)
    doubtful |= ~cells.solid
    if cells.are_discs:
        doubtful |= ~cells.disc
    patches = view.frame.regions(grid > 0, view.frame.same_beyond(grid))
    marks = _marks(cells)
    # Beside a hovered cell, or anything else that is unclear, a mark is more likely a pointer.
    odd = doubtful | _rare(patches, grid, patches == patches[0, 0])
    is_hovered = (odd & ~marks).any()
    start_marks = np.zeros_like(marks) if is_hovered else marks
    fields, starts, questions = _play(patches, int(grid.max()), start_marks, stated)
    # A start may be marked. Any other mark lies over the board.
    for row, col in starts:
        marks[row, col] = False
    doubtful |= marks
    owned = np.isin(patches, [patches[row, col] for row, col in starts])
    # Levels without a start are drawn, not dealt.
    fit = _fit(view, grid, doubtful, not starts or _is_dealt(grid, patches, owned))
    if starts:
        doubtful |= _rare(patches, grid, owned)
    board: Document = {"grid": grid.tolist(), **fields, "palette": palette(cells.color, grid)}
    return Guess(fit, board, doubtful, questions)
