"""Any Numberlink board, with pipes, painted as Flow Free and its sequels show it.

Sizes follow real screenshots, and vary about them. Inner walls are drawn as outlines are, and a
warp as a gap in the outline with dotted guides, going by descriptions: we have seen neither.
"""

from itertools import pairwise

import numpy as np

from solvers.numberlink.model import from_document
from tests.package.pictures.painting import screen

LOOKS = [
    list(bytes.fromhex(it))
    for it in (
        *("ff0000", "008d00", "0c29fe", "e9e000", "fb8900", "00ffff", "ff0ac9", "a52a2a"),
        *("800080", "ffffff", "9f9fbd", "00ff00", "a38a50", "3a27b0", "008080", "ff7cec"),
        *("b0ff90", "6090ff", "ffd0a0", "605000"),
    )
]
PENS = [(123, 123, 62), (60, 105, 60), (110, 55, 55), (70, 80, 125), (105, 70, 110)]
_RAIL = (210, 210, 210)


class Painter:
    def __init__(self, random, document, width):
        self.random, self.geometry = random, from_document(document).geometry
        rows, cols, is_hex = document["rows"], document["cols"], self.geometry.is_hex
        margin = random.choice([0.005, 0.02, 0.06]) * width
        wide = (cols + 1 / 3) * 0.866 if is_hex else cols
        self.pitch = pitch = (width - 2 * margin) / (wide + 1.1 * bool(self.geometry.warps))
        self.left, self.top = (width - wide * pitch) / 2, random.uniform(0.25, 0.4) * width
        self.right, self.bottom = width - self.left, self.top + (rows + is_hex / 2) * pitch
        room = 0.55 * pitch * bool(self.geometry.warps)
        height = int(self.bottom + 0.5 * width)
        self.canvas = screen(random, width, height, (0, 0, 0), self.top - room, self.bottom + room)
        self.cells = [it for it in np.ndindex(rows, cols) if it not in self.geometry.holes]
        self.thin = max(random.uniform(0.012, 0.03) * pitch, random.uniform(0.9, 1.5))

    def middle(self, cell):
        row, col = cell
        at = ((col + 2 / 3) * 0.866, row + 0.5 + col % 2 / 2)
        x, y = at if self.geometry.is_hex else (col + 0.5, row + 0.5)
        return np.array([self.left + x * self.pitch, self.top + y * self.pitch])

    def sides(self):
        """Each cell's sides, as the cell, the one beside it, where a path gets to, and two ends."""
        for cell in self.cells:
            near = zip(self.geometry.beside(cell), self.geometry.exits(cell), strict=True)
            for other, exit in near:
                out = (self.middle(other) - self.middle(cell)) / 2
                along = out[::-1] * (1, -1) * (0.577 if self.geometry.is_hex else 1)
                at = self.middle(cell) + out
                yield cell, other, exit, at - along, at + along

    def glow(self):
        """The bands of colour that drift behind the board: blurred, or in old versions sharp."""
        levels, random = self.canvas.levels, self.random
        sharpness = random.choice([2, 2, 30])
        for _ in range(random.randint(0, 6)):
            axis = random.randrange(2)
            places = np.arange(levels.shape[axis]) / levels.shape[1]
            away = np.abs(places - random.uniform(0, places[-1])) / random.uniform(0.03, 0.06)
            band = np.exp(-(away.clip(0, 3) ** sharpness)) * random.uniform(0.06, 0.16)
            levels += np.expand_dims(band[:, None] * random.choice(LOOKS), 1 - axis)

    def tint(self, cell, look):
        """A pale wash of the pipe's colour, through which the lines show."""
        wash, sides = 0.5 * np.array(look) + 110, 6 if self.geometry.is_hex else 4
        self.canvas.wash(*self.middle(cell), self.pitch, sides, wash, 0.3)

    def rule(self):
        random, geometry, canvas = self.random, self.geometry, self.canvas
        pen = np.array(random.choice(PENS)) * random.uniform(0.8, 1.1)
        bold = pen if geometry.is_hex else (pen * 1.3 + 75).clip(0, 255)
        weight = self.thin * (random.uniform(3, 4) if geometry.is_hex else random.uniform(1.8, 3))
        outlined = geometry.warps or geometry.is_hex or random.random() < 0.5
        gaps_ruled, heavy = random.random() < 0.6, []
        for cell, other, exit, a, b in self.sides():
            is_rim = not (0 <= other[0] < geometry.rows and 0 <= other[1] < geometry.cols)
            if not exit and (outlined or not is_rim):
                heavy.append((a, b))
            elif (is_rim and (gaps_ruled or not exit)) or (not is_rim and cell < other):
                canvas.line(a, b, self.thin, pen)
            for end in (a, b) if exit and is_rim else ():
                out = self.middle(other) - self.middle(cell)
                for at in (0.08, 0.24, 0.4):
                    canvas.line(end + at * out, end + (at + 0.07) * out, self.thin, bold)
        for a, b in heavy:
            canvas.line(a, b, weight, bold)

    def bridge(self, cell):
        xs = np.array([-0.48, -0.17, -0.08, 0, 0.08, 0.17, 0.48])
        ys = np.array([0, 0, -0.1, -0.13, -0.1, 0, 0])
        for aside in (-0.185, 0.185):
            points = self.middle(cell) + np.stack([xs, ys + aside], axis=1) * self.pitch
            for a, b in pairwise(points):
                self.canvas.line(a, b, 0.045 * self.pitch, _RAIL)

    def pipe(self, cells, look, weight):
        for a, b in pairwise(cells):
            here, there = self.middle(a), self.middle(b)
            if b in self.geometry.beside(a):
                self.canvas.line(here, there, weight, look)
            else:
                out = np.sign(here - there) * 0.8 * self.pitch
                self.canvas.line(here, here + out, weight, look)
                self.canvas.line(there, there - out, weight, look)


def paint(random, document, width=500):
    """The painter, whose `canvas` has the picture."""
    painter = Painter(random, document, width)
    canvas, pitch = painter.canvas, painter.pitch
    pair_at = {tuple(end): at for at, pair in enumerate(document["pairs"]) for end in pair}
    pipes = [list(map(tuple, pipe)) for pipe in document.get("drawn", [])]
    painter.glow()
    painter.rule()
    for pipe in pipes:
        for cell in set(pipe) - painter.geometry.bridges:
            painter.tint(cell, LOOKS[pair_at[pipe[0]]])
    weight, radius = random.uniform(0.26, 0.34) * pitch, random.uniform(0.33, 0.38) * pitch
    for pipe in pipes:
        painter.pipe(pipe, LOOKS[pair_at[pipe[0]]], weight)
        if pipe[-1] not in painter.geometry.bridges and random.random() < 0.5:
            canvas.disc(*painter.middle(pipe[-1]), 0.7 * radius, LOOKS[pair_at[pipe[0]]])
    for cell in painter.geometry.bridges:
        painter.bridge(cell)
    lettered = random.random() < 0.3
    ticked = {pair_at[pipe[0]] for pipe in pipes if pipe[-1] in pair_at and random.random() < 0.2}
    for cell, pair in pair_at.items():
        at, ink = painter.middle(cell), (255 * (np.dot(LOOKS[pair], (3, 6, 1)) < 1300),) * 3
        canvas.disc(*at, radius, LOOKS[pair])
        if pair in ticked:
            for a, b in pairwise(at + np.array([(-0.5, 0), (-0.15, 0.35), (0.5, -0.4)]) * radius):
                canvas.line(a, b, 0.2 * radius, (0, 0, 0))
        elif lettered:
            canvas.letter(*at, 1.1 * radius, pair, ink)
    return painter


def in_progress(random, document, paths):
    """The document with some of these paths drawn, from either end and not always all the way."""
    share, drawn = random.choice([0, 0.2, 0.6, 1]), []
    for path in (it[:: random.choice([1, -1])] for it in paths if random.random() < share):
        whole = share == 1 or random.random() < 0.5
        drawn.append(path if whole else path[: random.randint(2, len(path))])
    return document | {"drawn": drawn}
