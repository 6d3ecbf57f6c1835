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

# The shares of cells with discs, and of sides that show, beyond which a board is known by them.
_MANY_DISCS = 0.3
_MANY_SIDES = 0.2
# In pixels: a margin, or a difference between two, that is no more than blur.
_BLUR = 1.5
# In levels: a blank margin varies by less than the first, and is unlike the outline by the second.
_PLAIN = 2 * ALIKE
_UNLIKE_OUTLINE = 2
# In cells: a margin that could be a mere gap between pieces, and a clear difference between two.
_GAP = 0.3
_UNEVEN = 0.4


def _is_lined(view: View, is_ruled: bool) -> bool:
    return is_ruled or view.cells.ruled > _MANY_SIDES


def _discs_go_on(view: View) -> bool:
    cells = view.cells
    if cells.disc.mean() <= _MANY_DISCS:
        return False
    return discs_run_on(view.pixels, view.frame, cells.color[cells.disc])


def _stumps(view: View, is_ruled: bool) -> list[Reason]:
    if not is_ruled and _discs_go_on(view):
        return [doubt("cut", _CUT)]
    if not _is_lined(view, is_ruled) or view.frame.shape != "square":
        return []
    ends = runs_on(view.edges, view.frame.scaled(1 / view.edges.scale))
    if not ends.any():
        return []
    # Lines that go on at several sides may be how the game shows that its board wraps round.
    return [hunch(_CUT) if is_ruled and ends.sum() > 1 else doubt("cut", _CUT)]


def _is_blank(light: Numbers, margin: float, extent: Sequence[float]) -> bool:
    """Whether the margin above the top row is plain, and unlike the outline that it follows."""
    along = slice(max(round(extent[0]), 0), round(extent[1]))
    edge = light[0, along]
    outline = light[max(int(margin), 0), along]
    is_unlike = abs((edge - outline).mean()) > _UNLIKE_OUTLINE
    return bool(margin > _BLUR and np.ptp(edge) < _PLAIN and is_unlike)


def _hiding(view: View, is_lined: bool) -> tuple[Floats, Mask]:
    """By axis and end: the margin in cells, and whether more board could lie beyond it unseen."""
    light = view.edges.light
    frame = view.frame.scaled(1 / view.edges.scale)
    height, width = light.shape
    pitch = min(frame.pitch)
    margins = np.array([(frame.left, width - frame.right), (frame.top, height - frame.bottom)])
    hiding = margins < (STUMP if is_lined else _GAP * pitch)
    for axis, end in np.argwhere(hiding & is_lined):
        # Turned so that this margin is at the top.
        turned = light if axis else light.T
        if end:
            turned = turned[::-1]
        extent = (frame.left, frame.right) if axis else (frame.top, frame.bottom)
        hiding[axis, end] = not _is_blank(turned, margins[axis, end], extent)
    return margins / pitch, hiding


def _flush(view: View, is_ruled: bool) -> list[Reason]:
    """A crop on a grid line leaves no stumps, but seldom a square with even margins."""
    frame = view.frame
    pitch = min(frame.pitch)
    margins, hiding = _hiding(view, _is_lined(view, is_ruled))
    opposite = margins[:, ::-1]
    is_uneven = (hiding & (opposite > margins + _UNEVEN)).any()
    is_centred = (np.ptp(margins, axis=1) * pitch < _BLUR) & (margins.min(axis=1) * pitch > _BLUR)
    open_axes = hiding.any(axis=1) & ~is_centred
    if frame.rows == frame.cols or frame.shape != "square":
        # A square is still a square with a corner's two sides cut off, but has lost their rims.
        has_lost_rim = hiding & ((opposite - margins) * pitch > _RIM)
        is_cornered = has_lost_rim.any(axis=1).all()
        may_be_cut = is_cornered or (is_uneven and (is_ruled or open_axes.all()))
    elif is_uneven:
        return [doubt("cut", _FLUSH)]
    else:
        open_across, open_down = open_axes
        may_be_cut = open_down if frame.rows < frame.cols else open_across
    return [hunch(_FLUSH)] if may_be_cut else []


def crop_doubts(view: View, is_ruled: bool) -> list[Reason]:
    return _stumps(view, is_ruled) or _flush(view, is_ruled)
