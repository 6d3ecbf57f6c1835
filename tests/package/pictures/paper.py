"""KAMI and KAMI 2, painted as their screenshots look: creased, grainy paper under a lamp."""

from random import Random

import numpy as np

PAPERS = np.array([(215, 60, 55), (220, 200, 170), (50, 44, 38), (30, 145, 105)], float)
WIDTH, TALL = 330, 533
# A bar's height and its buttons' width, in widths of the board, and its rows of buttons.
BARS = {"short": (0.16, 0.4, 1), "two rows": (0.315, 0.3, 2), "tall": (0.335, 0.4, 1)}


def _patchwork(seed, rows, cols):
    random = Random(seed)
    grid = np.ones((rows, cols), int)
    for number in range(16):
        top, left = random.randrange(rows - 1), random.randrange(cols - 1)
        tall, wide = random.randint(2, rows // 3), random.randint(2, cols // 3)
        grid[top : top + tall, left : left + wide] = number % 4 + 1
    return grid.tolist()


def squares(seed, rows=16, cols=10):
    return _patchwork(seed, rows, cols)


def triangles(seed):
    """By column. The first of each lies above the screen."""
    columns = [[None, *column[1:]] for column in _patchwork(seed, 10, 30)]
    for row in range(11, 17):
        columns[4][row] = columns[5][row] = None
    return columns


def _noise(shape, seed):
    return np.random.default_rng(seed).uniform(-1, 1, shape)


def _lamp(shape):
    """From 0 in the far corner to 1."""
    ys, xs = np.indices(shape) / np.reshape(shape, (2, 1, 1))
    return np.exp(-2.5 * ((xs - 0.75) ** 2 + (ys - 0.15) ** 2))


def _pixels(levels):
    return levels.clip(0, 255).astype(np.uint8)


def background(height, width):
    ys, xs = np.indices((height, width)) / np.reshape((height, width), (2, 1, 1))
    return np.dstack([235 - 18 * ys, 240 - 16 * xs, 222 + 20 * ys])


def _bar(name):
    height, buttons, rows = BARS[name]
    xs = np.arange(WIDTH) / WIDTH
    paper = ((xs - buttons) / (1 - buttons) * len(PAPERS)).clip(0).astype(int)
    levels = np.tile(PAPERS[paper], (round(height * WIDTH), 1, 1))
    levels[:, xs < buttons] = 25
    for y in (np.arange(rows) + 0.5) * len(levels) / rows:
        for x in (np.arange(4 // rows) + 0.5) * buttons * WIDTH * rows / 4:
            levels[round(y) - 9 : round(y) + 9, round(x) - 7 : round(x) + 7] = 250
    return levels


def kami2(columns, bar="short", lamp=45):
    ys, xs = np.indices((TALL, WIDTH)) + 0.5
    col, across = np.divmod(xs * 10 / WIDTH, 1)
    row, down = np.divmod(ys * 28 / TALL + 2, 1)
    beyond_slant = down - np.where((row + col) % 2, across, 1 - across)
    row -= beyond_slant < 0
    col, row = col.astype(int), row.astype(int).clip(0, 29)
    paper = np.array([[number or 0 for number in column] for column in columns])[col, row]
    is_crease = (np.abs(beyond_slant) < 0.04) | (across < 0.02)
    shade = 1 + 0.05 * _noise((10, 30), 0)[col, row] + 0.05 * _noise(xs.shape, 1) - 0.1 * is_crease
    light = lamp * (_lamp(xs.shape) - 0.5)
    board = PAPERS[paper - 1] * shade[..., None] + light[..., None]
    board = np.where(paper[..., None], board, background(TALL, WIDTH))
    return _pixels(np.vstack([board, _bar(bar)]))


def kami(grid, gain=0.0, glare=95, side=33):
    """The lamp multiplies by up to 1 ± `gain`, and adds up to ± half of `glare`."""
    paper = np.array(grid).repeat(side, 0).repeat(side, 1)
    ys, xs = np.indices(paper.shape)
    lamp = _lamp(paper.shape) - 0.5
    folds = 4 * _noise(np.shape(grid), 0)[ys // side, xs // side]
    light = glare * lamp + folds + 6 * _noise(paper.shape, 1) - 15 * (ys % side * (xs % side) == 0)
    board = PAPERS[paper - 1] * (1 + 2 * gain * lamp)[..., None] + light[..., None]
    # Its bar is 1.8 cells tall, and so are its swatches and buttons wide.
    bar = np.resize(PAPERS, (9, 3))[np.arange(paper.shape[1]) * 5 // (9 * side)]
    return _pixels(np.vstack([board, np.tile(bar, (9 * side // 5, 1, 1))]))
