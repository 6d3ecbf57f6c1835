"""Screenshots of made-up games, painted with numpy alone so that Pyodide can run the tests."""

import colorsys
from dataclasses import dataclass
from itertools import pairwise, product
from math import dist

import numpy as np

# Strokes of some letters on a 3×5 raster.
GLYPHS = [0x2BED, 0x6BAE, 0x3923, 0x6B6E, 0x79A7, 0x79A4, 0x396B, 0x5BED, 0x7497, 0x126A, 0x5BAD]


class Canvas:
    def __init__(self, width, height, color):
        self.levels = np.empty((height, width, 3), np.float32)
        self.levels[:] = color

    def box(self, x, y, width, height, color, corner=0.0):
        """A rounded rectangle about (x, y), with smooth edges."""
        left, top = max(int(x - width / 2) - 1, 0), max(int(y - height / 2) - 1, 0)
        right, bottom = max(int(x + width / 2) + 2, 0), max(int(y + height / 2) + 2, 0)
        area = self.levels[top:bottom, left:right]
        dx = np.abs(np.arange(area.shape[1]) + left + 0.5 - x)[None] - width / 2 + corner
        dy = np.abs(np.arange(area.shape[0]) + top + 0.5 - y)[:, None] - height / 2 + corner
        outside = np.hypot(dx.clip(0), dy.clip(0)) + np.maximum(dx, dy).clip(None, 0) - corner
        area += (0.5 - outside).clip(0, 1)[..., None] * (np.asarray(color) - area)

    def disc(self, x, y, radius, color):
        self.box(x, y, 2 * radius, 2 * radius, color, radius)

    def _fill(self, low, high, color, outside):
        """Within a box, wherever a function of x and y is below 0."""
        (left, top), (right, bottom) = (np.maximum(it, 0).astype(int) for it in (low - 1, high + 2))
        area = self.levels[top:bottom, left:right]
        ys, xs = np.indices(area.shape[:2]) + 0.5
        area += (0.5 - outside(xs + left, ys + top)).clip(0, 1)[..., None] * (
            np.asarray(color) - area
        )

    def line(self, start, stop, weight, color):
        (x, y), (dx, dy) = start, stop - start

        def outside(xs, ys):
            along = (((xs - x) * dx + (ys - y) * dy) / (dx**2 + dy**2)).clip(0, 1)
            return np.hypot(xs - x - along * dx, ys - y - along * dy) - weight / 2

        self._fill(
            np.minimum(start, stop) - weight, np.maximum(start, stop) + weight, color, outside
        )

    def wash(self, x, y, height, sides, color, strength):
        """A square or a hexagon that is partly transparent."""

        def outside(xs, ys):
            wide, tall = np.abs(xs - x), np.abs(ys - y)
            far = np.maximum(tall, wide if sides == 4 else 0.866 * wide + tall / 2) - height / 2
            return 0.5 - strength * (0.5 - far).clip(0, 1)

        self._fill(np.array([x, y]) - height, np.array([x, y]) + height, color, outside)

    def letter(self, x, y, height, number, color):
        dot, bits = height / 5, GLYPHS[number % len(GLYPHS)]
        for row, col in product(range(5), range(3)):
            if bits >> (14 - 3 * row - col) & 1:
                self.box(x + (col - 1) * dot, y + (row - 2) * dot, dot + 0.5, dot + 0.5, color)

    def pixels(self, noise=0.0):
        grain = np.random.default_rng(0).normal(0, noise, self.levels.shape) if noise else 0
        return (self.levels + grain).clip(0, 255).round().astype(np.uint8)


@dataclass
class Shot:
    puzzle: str
    grid: list
    looks: list
    canvas: Canvas
    left: float
    top: float
    pitch: float

    def middle(self, row, col):
        return self.left + (col + 0.5) * self.pitch, self.top + (row + 0.5) * self.pitch

    def cells(self):
        for row, line in enumerate(self.grid):
            for col, number in enumerate(line):
                yield *self.middle(row, col), number

    def rule(self, weight, color):
        rows, cols = len(self.grid), len(self.grid[0])
        x, y = self.middle(rows / 2 - 0.5, cols / 2 - 0.5)
        for row in range(rows + 1):
            self.canvas.box(x, self.top + row * self.pitch, cols * self.pitch, weight, color)
        for col in range(cols + 1):
            self.canvas.box(self.left + col * self.pitch, y, weight, rows * self.pitch, color)


def in_reading_order(grid):
    numbers = {0: 0}
    return [[numbers.setdefault(cell, len(numbers)) for cell in row] for row in grid]


def grid_of(document):
    """A reading's colour numbers, in reading order, with 0 for empty."""
    if "grid" in document:
        return in_reading_order(document["grid"])
    grid = [[0] * document["cols"] for _ in range(document["rows"])]
    ends = [[*end, number] for number, pair in enumerate(document["pairs"], 1) for end in pair]
    for row, col, number in ends + document.get("loose", []):
        grid[row][col] = number
    return in_reading_order(grid)


def palette(random, count, ground, apart=45):
    """The ground, then colours that are at least so far from each other."""
    looks = [np.array(ground, float)]
    while len(looks) <= count:
        hsv = random.random(), random.uniform(0.2, 1), random.uniform(0.5, 1)
        look = np.array(colorsys.hsv_to_rgb(*hsv)) * 255
        gaps = np.linalg.norm(np.array(looks) - look, axis=1)
        if gaps.min() > apart and gaps[0] > 95:
            looks.append(look)
    return looks


def screen(random, width, height, ground, top, bottom):
    """Lines of text above `top`, and controls and an advert below `bottom`."""
    canvas = Canvas(width, height, ground)
    ink = (245,) * 3 if sum(ground) < 380 else (30,) * 3
    size = width / 32
    for y in (top - 1.1 * size, top - 4 * size):
        for at in range(random.randint(15, 36)):
            if random.random() < 0.8:
                canvas.letter((at + 1) * 0.82 * size, y, size, random.randrange(99), ink)
    step = width / random.uniform(6.5, 9)
    for at, look in enumerate(palette(random, 6, ground)[1:], 1):
        canvas.box(at * step, bottom + 1.2 * step, 0.8 * step, 0.8 * step, look, 0.25 * step)
    canvas.box(width / 2, bottom + 2.6 * step, 0.8 * width, step, (235, 235, 225))
    for _ in range(12):
        x, side = random.uniform(0.2, 0.8) * width, random.uniform(0.1, 0.8) * step
        look = [random.randrange(256) for _ in range(3)]
        canvas.box(x, bottom + 2.6 * step, side, random.uniform(0.1, 0.9) * step, look, 2)
    return canvas


def _shot(random, puzzle, grid, ground, width, apart):
    margin = random.choice([2, random.uniform(0.02, 0.12) * width])
    pitch = (width - 2 * margin) / len(grid[0])
    top = random.uniform(0.18, 0.35) * width
    bottom = top + pitch * len(grid)
    canvas = screen(random, width, int(bottom + 0.5 * width), ground, top, bottom)
    looks = palette(random, max(map(max, grid)), ground, apart)
    return Shot(puzzle, grid, looks, canvas, margin, top, pitch)


FLOOD_STYLES = ("flat", "ruled", "tiles", "discs", "lettered", "played")
NUMBERLINK_STYLES = ("dark", "light", "lettered", "tiles", "squares")
BUTTONS_STYLES = ("cloth", "ruled", "half cut", "plain")


def flood(random, style, rows=12, cols=12, colors=6, width=400, apart=45):
    grid = [[random.randint(1, colors) for _ in range(cols)] for _ in range(rows)]
    if style == "played":
        reach = random.uniform(0.5, 1.3) * min(rows, cols)
        for row, col in product(range(rows), range(cols)):
            if row + col < reach + random.uniform(-1, 1):
                grid[row][col] = 1
    ground = random.choice([(250, 250, 250), (20, 20, 28), (200, 205, 210)])
    shot = _shot(random, "flood", grid, ground, width, apart)
    side, corner = shot.pitch + 1, 0
    if style == "tiles":
        side, corner = random.uniform(0.85, 0.95) * shot.pitch, random.uniform(0, 0.2) * shot.pitch
    elif style == "discs":
        side = random.uniform(0.8, 1) * shot.pitch
        corner = side / 2
    for x, y, number in shot.cells():
        shot.canvas.box(x, y, side, side, shot.looks[number], corner)
        if style == "lettered":
            shot.canvas.letter(x, y, 0.45 * shot.pitch, number, (0, 0, 0))
    if style == "ruled":
        shot.rule(random.uniform(1, 1 + 0.06 * shot.pitch), (0, 0, 0))
    return shot


def _paths(random, rows, cols, count):
    """A random tour of all cells, cut into paths: a reading with no solution would be doubted."""
    tour = [(row, col) for row in range(rows) for col in range(cols)[:: (-1) ** row]]
    for _ in range(10 * len(tour)):
        tour = tour[:: random.choice([1, -1])]
        near = [at for at, cell in enumerate(tour) if dist(cell, tour[0]) == 1]
        at = random.choice(near)
        tour[:at] = tour[:at][::-1]
    return np.array_split(tour, count) if count else []


def numberlink(random, style, rows=8, cols=8, colors=7, width=400, apart=45):
    grid = [[0] * cols for _ in range(rows)]
    for number, path in enumerate(_paths(random, rows, cols, colors), 1):
        for row, col in (path[0], path[-1]):
            grid[row][col] = number
    ground = (248, 245, 238) if style == "light" else random.choice([(0, 0, 0), (25, 45, 70)])
    shot = _shot(random, "numberlink", grid, ground, width, apart)
    faint = np.array(ground) + random.uniform(35, 90) * (-1 if style == "light" else 1)
    radius = random.uniform(0.33 if style == "lettered" else 0.27, 0.42) * shot.pitch
    for x, y, number in shot.cells():
        if style == "tiles":
            side = 0.9 * shot.pitch
            shot.canvas.box(x, y, side, side, np.array(ground) + 22, 0.1 * side)
        if number and style == "squares":
            shot.canvas.box(x, y, shot.pitch, shot.pitch, shot.looks[number])
        elif number:
            shot.canvas.disc(x, y, radius, shot.looks[number])
        if number and style == "lettered":
            shot.canvas.letter(x, y, 1.1 * radius, number, (255 * (number % 2),) * 3)
    if style != "tiles":
        shot.rule(random.uniform(1, 1 + 0.03 * shot.pitch), faint)
    return shot


def printed(grid, pipes=(), side=44):
    """A Numberlink in ink, with a letter for each number."""
    canvas = Canvas(side * (len(grid[0]) + 1), side * (len(grid) + 1), (255, 255, 255))
    shot = Shot("numberlink", grid, [], canvas, side / 2, side / 2, side)
    shot.rule(1.5, (90, 90, 90))
    for pipe in pipes:
        points = np.array([shot.middle(*cell) for cell in pipe])
        # A pipe stops short of its letters.
        points[[0, -1]] += 0.3 * (points[[1, -2]] - points[[0, -1]])
        for start, stop in pairwise(points):
            canvas.line(start, stop, 3, (230, 20, 20))
    for x, y, number in shot.cells():
        if number:
            canvas.letter(x, y, 0.4 * side, number, (0, 0, 0))
    return shot


def buttons(random, style, rows=6, cols=6, colors=4, width=400, apart=45):
    kept = {"half cut": 0.6, "plain": 0.8}.get(style, 1)
    places = [at for at in range(rows * cols) if random.random() < kept]
    # Nothing shows where an empty outer row is, so two corners always keep their buttons.
    places = sorted({0, rows * cols - 1, *places}, key=lambda _: random.random())
    grid = [[0] * cols for _ in range(rows)]
    for at, place in enumerate(places):
        grid[place // cols][place % cols] = at % colors + 1
    ground = random.choice([(50, 75, 115), (225, 210, 180), (120, 85, 55)])
    shot = _shot(random, "buttons", grid, ground, width, apart)
    if style != "plain":
        y, x = np.indices(shot.canvas.levels.shape[:2])
        threads = np.random.default_rng(random.randrange(99)).normal(0, 6, x.shape)
        shot.canvas.levels += (9 * np.sin((x + y) * 1.1) + threads)[..., None]
    if style == "ruled":
        shot.rule(1.5, np.array(ground) * 0.4)
    radius = random.uniform(0.35, 0.46) * shot.pitch
    holes = random.choice([[(-1, 0), (1, 0)], list(product((-0.8, 0.8), repeat=2))])
    for x, y, number in shot.cells():
        if number:
            look = shot.looks[number]
            shot.canvas.disc(x + 1, y + 2, radius, np.array(ground) * 0.6)
            for share, shade in ((1, 0.9), (0.78, 0.8), (0.72, 1)):
                shot.canvas.disc(x, y, share * radius, look * shade)
            for dx, dy in holes:
                step = 0.25 * radius
                shot.canvas.disc(x + dx * step, y + dy * step, 0.11 * radius, look * 0.25)
    return shot
