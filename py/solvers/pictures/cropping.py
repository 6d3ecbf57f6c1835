"""Signs that a picture shows only part of its board."""

from solvers.core.documents import Reason
from solvers.pictures.discs import discs_run_on
from solvers.pictures.guess import doubt, hunch
from solvers.pictures.sides import STUMP, runs_on
from solvers.pictures.view import View

_CUT = "Part of the board seems to be cut off or covered."
_FLUSH = "The board ends where the picture does, and may go on beyond it."


def _stumps(view: View, is_ruled: bool) -> list[Reason]:
    edges, frame = view.edges, view.frame
    if not is_ruled:
        cells = view.cells
        if cells.disc.mean() > 0.3 and discs_run_on(view.pixels, frame, cells.color[cells.disc]):
            return [doubt("cut", _CUT)]
        if cells.ruled <= 0.2:
            return []
    if frame.shape != "square" or not (ends := runs_on(edges, frame.scaled(1 / edges.scale))).any():
        return []
    # Lines that go on at several sides may be how the game shows that its board wraps round.
    return [hunch(_CUT) if is_ruled and ends.sum() > 1 else doubt("cut", _CUT)]


def crop_doubts(view: View, is_ruled: bool) -> list[Reason]:
    """A crop on a grid line leaves no stumps, but seldom a square with even margins."""
    if found := _stumps(view, is_ruled):
        return found
    frame, (height, width) = view.frame, view.pixels.shape[:2]
    is_lined = is_ruled or view.cells.ruled > 0.2
    hidden = STUMP * view.edges.scale if is_lined else 0.3 * min(frame.pitch)
    # For each axis: whether one margin is oddly thin, and whether either could hide a crop.
    one, either = [], []
    for margins in ((frame.left, width - frame.right), (frame.top, height - frame.bottom)):
        least, most = sorted(margins)
        one.append(least < hidden and most > least + 0.4 * min(frame.pitch))
        either.append(least < hidden and not 1.5 < least > most - 1.5)
    if frame.rows == frame.cols:
        return [hunch(_FLUSH)] if any(one) and (is_ruled or all(either)) else []
    short = int(frame.rows < frame.cols)
    if one[short] and frame.shape == "square":
        return [doubt("cut", _FLUSH)]
    return [hunch(_FLUSH)] if either[short] or any(one) else []
