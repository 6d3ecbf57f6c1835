"""KAMI 2, painted as its screenshots look: shaded, grainy triangles over a bar of colours."""

from random import Random

import numpy as np
import pytest

import solvers
from solvers import InputError
from solvers.pictures import reader
from solvers.pictures.frame import Frame

PAPERS = np.array([(225, 55, 50), (230, 212, 185), (35, 30, 28), (10, 150, 100)], float)
WIDTH, TALL, BAR = 330, 532, 54


def level(seed):
    """By column. The first of each lies above the screen."""
    grid = solvers.generate("flood", rules="free", size=(10, 30), difficulty="easy", seed=seed)
    columns = [[None, *it[1:]] for it in grid["grid"]]
    for row in range(11, 17):
        columns[4][row] = columns[5][row] = None
    return columns


def paint(columns, seed=0):
    noise = np.array(Random(seed).choices(range(-9, 10), k=9973))
    ys, xs = np.indices((TALL + BAR, WIDTH)) + 0.5
    col, across = np.divmod(xs * 10 / WIDTH, 1)
    row, down = np.divmod(ys * 28 / TALL + 2, 1)
    row -= down < np.where((row + col) % 2, across, 1 - across)
    col, row = col.astype(int), row.astype(int).clip(0, 29)
    paper = np.array([[it or 0 for it in column] for column in columns])[col, row]
    paper[TALL:] = (1 + (xs[TALL:] / WIDTH - 0.4) / 0.15).clip(1, 4)
    light = 0.95 + noise[col * 30 + row] / 100 * (ys < TALL)
    light += np.resize(noise, xs.shape) / 200
    background = np.dstack([235 - ys / 30, 240 - xs / 20, 215 + ys / 25])
    levels = np.where(paper[..., None], PAPERS[paper - 1] * light[..., None], background)
    levels[TALL:, :132] = 25
    levels[TALL:, 33:100:33] = 220
    return levels.clip(0, 255).astype(np.uint8)


def same_colors(grid, columns):
    pairs = {it for a, b in zip(grid, columns, strict=True) for it in zip(a, b, strict=True)}
    return (None, None) in pairs and len(pairs) == len(dict(pairs)) == len({b for _, b in pairs})


@pytest.mark.parametrize("margins", [[(0, 0), (0, 0)], [(70, 40), (0, 0)], [(0, 0), (60, 60)]])
def test_a_level_is_read_with_its_gaps_on_any_screen(margins):
    columns = level(margins[0][0])
    document = reader.read(np.pad(paint(columns), [*margins, (0, 0)]))
    assert (document["grid"], document["rules"], document["transposed"]) == (columns, "free", True)
    assert solvers.solve(document)["optimal"]


def test_what_is_covered_cut_off_or_unlike_the_app_is_never_read_silently():
    pixels = paint(columns := level(1))
    covered = pixels.copy()
    covered[20:70, 15:-15] = 238
    taller = np.vstack([pixels[76:152], pixels])
    for picture, message in (
        (covered, "could not be read for sure"),
        (pixels[50:], "cut off"),
        (taller, "seems to go on above"),
        (pixels[:TALL], "bar of colours does not show"),
    ):
        with pytest.raises(InputError, match=message):
            reader.read(picture)
    assert same_colors(reader.review(pixels[:TALL])["document"]["grid"], columns)


def test_a_rough_frame_snaps_to_the_triangles():
    pixels = paint(columns := level(2))
    reading = reader.review(pixels, frame=Frame(7, -44, WIDTH - 5, TALL + 26, 30, 10, "triangle"))
    assert (reading["document"]["grid"], reading["doubts"]) == (columns, [])
    with pytest.raises(InputError, match="Numberlink is not read from triangles"):
        reader.review(pixels, "numberlink", Frame(**reading["frame"]))
