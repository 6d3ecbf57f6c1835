"""Signs that a picture shows only part of its board."""

from collections.abc import Sequence

import numpy as np

from solvers.core.documents import Reason
from solvers.pictures.arrays import ALIKE, Floats, Mask, Numbers
from solvers.pictures.discs import discs_run_on
from solvers.pictures.guess import doubt, hunch
from solvers.pictures.sides import STUMP, runs_on
from solvers.pictures.view import View

_CUT = "Part of the board seems to be cut off or covered."
_FLUSH = "The board ends where the picture does, and may go on beyond it."
# In pixels: margins that differ by more than this are not so by rounding.
_RIM = 3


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


def _is_blank(light: Numbers, margin: float, extent: Sequence[float]) -> bool:
    """Whether the margin above the top row is plain, and unlike the outline that it follows."""
    along = slice(max(round(extent[0]), 0), round(extent[1]))
    edge, outline = light[0, along], light[max(int(margin), 0), along]
    return bool(margin > 1.5 and np.ptp(edge) < 2 * ALIKE and abs((edge - outline).mean()) > 2)


def _hiding(view: View, is_lined: bool) -> tuple[Floats, Mask]:
    """By axis and end: the margin in cells, and whether more board could lie beyond it unseen."""
    light, frame = view.edges.light, view.frame.scaled(1 / view.edges.scale)
    (height, width), pitch = light.shape, min(frame.pitch)
    margins = np.array([(frame.left, width - frame.right), (frame.top, height - frame.bottom)])
    hiding = margins < (STUMP if is_lined else 0.3 * pitch)
    for axis, end in np.argwhere(hiding & is_lined):
        turned = (light if axis else light.T)[:: -1 if end else 1]
        extent = (frame.left, frame.right) if axis else (frame.top, frame.bottom)
        hiding[axis, end] = not _is_blank(turned, margins[axis, end], extent)
    return margins / pitch, hiding


def crop_doubts(view: View, is_ruled: bool) -> list[Reason]:
    """A crop on a grid line leaves no stumps, but seldom a square with even margins."""
    if found := _stumps(view, is_ruled):
        return found
    frame = view.frame
    margins, hiding = _hiding(view, is_ruled or view.cells.ruled > 0.2)
    uneven = (hiding & (margins[:, ::-1] > margins + 0.4)).any()
    is_even = np.ptp(margins, axis=1) * min(frame.pitch) < 1.5
    open_axes = hiding.any(axis=1) & ~(is_even & (margins.min(axis=1) * min(frame.pitch) > 1.5))
    if frame.rows == frame.cols or frame.shape != "square":
        # A square is still a square with a corner's two sides cut off, but has lost their rims.
        wider = (margins[:, ::-1] - margins) * min(frame.pitch)
        is_cornered = (hiding & (wider > _RIM)).any(axis=1).all()
        return [hunch(_FLUSH)] if is_cornered or (uneven and (is_ruled or open_axes.all())) else []
    if uneven:
        return [doubt("cut", _FLUSH)]
    return [hunch(_FLUSH)] if open_axes[int(frame.rows < frame.cols)] else []
