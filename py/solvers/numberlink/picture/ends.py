"""The ends of paths in a picture: discs, coloured squares or plain print, and which go together."""

from typing import NamedTuple

import numpy as np

from solvers.pictures import glyphs
from solvers.pictures.arrays import ALIKE, Floats, Mask, Numbers, distance, quantile, sample
from solvers.pictures.clusters import pair_up
from solvers.pictures.rings import RADII, between, main_color, sample_rings
from solvers.pictures.view import View

MOST_ENDS = 200
# Less contrast than this, in levels, may be the game's background showing through.
FAINT = 45.0
_DOTS = np.linspace(-0.27, 0.27, 9)
_CORNER = {"square": 0.55, "hex": 0.47}
_SPOKES = 24
# A piece that reaches further than this, in cells, fills its cell.
_SQUARE = 0.47


class Ends(NamedTuple):
    """By row and column."""

    where: Mask
    style: str
    color: Floats
    # What a cell shows in its corners, and how far anything nearer the middle is from that.
    ground: Floats
    mark: Floats
    # In cells, and in levels.
    radius: float
    noise: float


def _corners_and_dots(view: View) -> tuple[Floats, Floats]:
    frame = view.frame
    corners = frame.normals + np.roll(frame.normals, 1, axis=0)
    corners *= _CORNER[frame.shape] / np.hypot(*corners[0])
    # Askew, so that no thin upright stroke falls between two columns of dots.
    xs, ys = np.tile(_DOTS, len(_DOTS)), _DOTS.repeat(len(_DOTS))
    dots = sample(view.pixels, *frame.points(xs + ys / 4.5, ys - xs / 9))
    return sample(view.pixels, *frame.points(*corners.T)), dots


def _round_pieces(rings: Floats, ground: Floats) -> tuple[Floats, Floats]:
    """For some cells, the radius of a disc or 0, and its contrast. One path may lead from it."""
    contrast = distance(rings, ground[:, None, None])
    usual = quantile(contrast, 0.35)
    # A letter may outshine its disc, so only a small disc is judged by its middle. And beyond the
    # disc's edge, a small cell's outline may show as another ring.
    body = usual * (RADII > 0.17) * (RADII < 0.41)
    body[body[:, between(0.26, 1)].max(axis=1) > 1.5 * FAINT, between(0, 0.26)] = 0
    level, ring = body.max(axis=1), body.argmax(axis=1)
    # Only what leans towards the disc's colour counts, since the ground may be of two shades.
    lean = quantile(rings[np.arange(len(rings)), ring], 0.5, 1) - ground
    lean /= np.maximum(distance(lean, np.zeros(3)), 1)[:, None]
    usual = quantile(np.einsum("crsk,ck->crs", rings - ground[:, None, None], lean), 0.35)
    beyond = (usual < level[:, None] / 2) & (RADII[ring, None] < RADII)
    radius = np.where(beyond, RADII, 0.51).min(axis=1) - 0.015
    rim = (radius[:, None] * 0.7 < RADII) & (radius[:, None] > RADII)
    filled = ((contrast * rim[..., None]).max(axis=1) > level[:, None] / 2).mean(axis=1)
    return np.where((filled > 0.8) & (radius > 0.2), radius, 0), level


def _discs(rings: Floats, ground: Floats, arms: Floats, likely: Mask) -> tuple[Mask, float]:
    """Which of some cells have one, and its usual radius in the `likely` ones."""
    radius, level = _round_pieces(rings, ground)
    found = (radius > 0) & (level > FAINT) & ((arms > level[:, None] / 2).sum(axis=1) < 2)
    if not (found & likely).any():
        return found & likely, 0
    found &= level > 0.22 * np.median(level[found & likely])
    # The head of an unfinished path is a disc too, but a smaller one.
    usual = float(quantile(radius[found & likely], 0.75))
    return found & (radius > 0.84 * usual) & (radius < 1.25 * usual), usual


def _are_hollow(rings: Floats, ground: Floats, radius: float) -> bool:
    return bool(np.median(distance(main_color(rings, radius)[0], ground)) < 0.8 * FAINT)


def find_ends(view: View, arms: Floats) -> Ends | None:
    """`arms` is how far a path through each side of each cell stands out."""
    corners, dots = _corners_and_dots(view)
    ground = quantile(corners, 0.5, 2)
    usual = quantile(ground.reshape(-1, 3), 0.5, 0)
    mark = quantile(distance(dots, ground[:, :, None]), 0.98)
    # A gap between two bands of the background stands out from its corners, but not from the rest.
    marked = (mark > FAINT) & (quantile(distance(dots, usual), 0.98) > FAINT)
    alone = (arms > np.maximum(mark[..., None] / 2, FAINT)).sum(axis=2) < 2
    filled = (distance(ground, usual) > 1.5 * FAINT) & alone
    busy = (marked & alone) | filled
    if not 2 <= busy.sum() <= 3 * MOST_ENDS:
        return None
    # Text and controls beside a shaped board lie in its frame too, but not in closed cells.
    likely = view.ruling.closed | (view.ruling.closed.mean() < 0.2)
    bold = marked & busy & (mark > 0.45 * np.sort(mark[busy])[-min(busy.sum(), 4)])
    rings = sample_rings(view.pixels, view.frame, _SPOKES, busy)
    discs, printed = np.zeros_like(busy), 0.46
    discs[busy], radius = _discs(rings, ground[busy], arms[busy], likely[busy])
    if radius > _SQUARE:
        filled |= discs
    elif discs.any() and _are_hollow(rings[discs[busy]], ground[discs], radius):
        discs[:], printed = False, radius  # circles drawn round print
    # A large digit on a square may pass for a disc, but not all of them do.
    written, lettered = (bold & likely).sum(), (bold & filled & (arms.max(axis=2) < FAINT)).sum()
    if radius <= _SQUARE and discs.sum() >= max(2, 0.5 * written, 0.8 * lettered):
        where, style = discs, "discs"
    elif filled.sum() >= max(2, 0.6 * written):
        where, style, radius = filled, "squares", 0.44
    elif bold.any():
        where = marked & alone & (mark > 0.35 * np.median(mark[bold]))
        return Ends(where, "print", ground, ground, mark, printed, 0)
    else:
        return None
    color = ground.copy()
    color[where], off = main_color(rings[where[busy]], radius)
    if style == "discs":  # where two bands of the background meet, a patch reaches some corners
        where &= quantile(distance(corners, color[:, :, None]), 0.3) > 0.8 * FAINT
    return Ends(where, style, color, ground, mark, radius, min(float(np.median(off)), 2 * ALIKE))


def _by_glyph(view: View, ends: Ends, some: Mask) -> tuple[Numbers, Mask] | None:
    xs, ys = (np.broadcast_to(it[..., 0], some.shape)[some] for it in view.frame.points(0, 0))
    gaps = glyphs.unlikeness(view.pixels, xs, ys, 0.84 * ends.radius * min(view.frame.pitch))
    if gaps is None:
        return None
    colors = ends.color[some]
    return glyphs.match(gaps + (distance(colors[:, None], colors) > 6 * ALIKE))


def pair_ends(view: View, ends: Ends, joined: list[Mask]) -> tuple[Numbers, Mask]:
    """Each end's colour number, from 1, and the doubtful ones. `joined` are known to be pairs."""
    number, unsure = np.zeros(ends.where.shape, np.intp), np.zeros_like(ends.where)
    for at, pair in enumerate(joined, 1):
        number[pair] = at
    left = ends.where & (number == 0)
    if left.any():
        group, close = pair_up(ends.color[left], ends.noise)
        number[left], unsure[left] = (
            group + len(joined) + 1,
            close | (np.bincount(group)[group] != 2),
        )
    if unsure.sum() > 2 and (matched := _by_glyph(view, ends, unsure)):
        mate, close = matched
        number[unsure] = number.max() + 1 + np.minimum(mate, np.arange(len(mate)))
        unsure[unsure] = close
    return number, unsure
