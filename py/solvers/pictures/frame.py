"""Where a board lies in a picture, and where its cells do.

Hexagons have flat tops and stand in columns, the odd ones half a cell lower. Triangles have only
a `pitch` here; the rest is in triangles.py.
"""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from solvers.core.errors import InputError
from solvers.core.fields import is_whole
from solvers.pictures.arrays import Floats, Mask, Numbers
from solvers.pictures.limits import MAX_SIDE
from solvers.search.walks import pieces, subgraph

Kind = TypeVar("Kind", bound=np.generic)

MIN_SIDE = 3
# In pixels: the least cell that a person may set.
_LEAST_PITCH = 2
# A square's sides, in the order of `normals`.
TOP, RIGHT, BOTTOM, LEFT = range(4)
# Between columns of hexagons, in cells.
COLUMN_STEP = 3**0.5 / 2

# From a cell's middle to its neighbours', clockwise from the top: x and y, in cells.
_NORMALS: dict[str, Floats] = {
    "square": np.array([(0, -1), (1, 0), (0, 1), (-1, 0)], float),
    "hex": np.array([(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]) * (COLUMN_STEP, 0.5),
}


class Frame(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    rows: int
    cols: int
    shape: str = "square"

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    @property
    def grid(self) -> tuple[int, int, str]:
        return self.rows, self.cols, self.shape

    @property
    def size(self) -> tuple[int, int]:
        return self.rows, self.cols

    @property
    def pitch(self) -> tuple[float, float]:
        """How long a cell is, as a unit, across and down: from its middle to a neighbour's."""
        width, height = self.right - self.left, self.bottom - self.top
        if self.shape == "triangle":
            return width / self.cols, height / (self.rows + 1)
        if self.shape == "hex":
            return width / (self.cols + 1 / 3) / COLUMN_STEP, height / (self.rows + 0.5)
        return width / self.cols, height / self.rows

    @property
    def normals(self) -> Floats:
        return _NORMALS[self.shape]

    @property
    def lines(self) -> tuple[Floats, Floats]:
        """The lines between columns and between rows, with the outer ones."""
        xs = np.linspace(self.left, self.right, self.cols + 1)
        return xs, np.linspace(self.top, self.bottom, self.rows + 1)

    def points(self, across: Floats | float, down: Floats | float) -> tuple[Floats, Floats]:
        """The x and y, by row and column, of points given in cells from each cell's middle."""
        width, height = self.pitch
        cols = np.arange(self.cols)[None, :, None]
        rows = np.arange(self.rows)[:, None, None]
        xs, ys = cols + 0.5, rows + 0.5
        if self.shape == "hex":
            xs = (cols + 2 / 3) * COLUMN_STEP
            ys = ys + cols % 2 / 2
        return self.left + (xs + across) * width, self.top + (ys + down) * height

    def middles(self, cells: Mask) -> tuple[Floats, Floats]:
        """The x and y of the middles of some cells."""
        xs, ys = np.broadcast_arrays(*self.points(0, 0))
        return xs[cells, 0], ys[cells, 0]

    def points_in(self, cells: Mask, across: Floats, down: Floats) -> tuple[Floats, Floats]:
        """As `points`, for some cells only."""
        xs, ys = self.middles(cells)
        width, height = self.pitch
        return xs[:, None] + across * width, ys[:, None] + down * height

    def beside_sides(self, out: Floats | float, along: Floats | float) -> tuple[Floats, Floats]:
        """For `points`, by side: so far towards that side from the middle, and so far along it."""
        x, y = self.normals.T.reshape(2, -1, *[1] * np.ndim(out + along))
        return x * out - y * along, y * out + x * along

    @property
    def neighbours(self) -> Numbers:
        """By row, column and side: the number of the next cell in reading order, or -1."""
        rows, cols = np.indices((self.rows, self.cols, 1))[:2]
        x, y = self.normals.T
        others = cols + np.sign(x).astype(np.intp)
        drop = (cols % 2 - others % 2) / 2 if self.shape == "hex" else 0
        rows = (rows + y + drop).astype(np.intp)
        within = (rows >= 0) & (rows < self.rows) & (others >= 0) & (others < self.cols)
        return np.where(within, rows * self.cols + others, -1)

    def beyond(self, values: NDArray[Kind]) -> NDArray[Kind]:
        """By row, column and side: the next cell's value, or zero."""
        return np.append(values, np.zeros(1, values.dtype))[self.neighbours]

    def same_beyond(self, numbers: Numbers) -> Mask:
        """By row, column and side: whether the next cell has the same number, as by `beyond`."""
        return np.asarray(self.beyond(numbers) == numbers[..., None])

    def onward(self, open_sides: Mask) -> list[list[int]]:
        """By cell in reading order and side: the cell beyond an open side, or -1."""
        others = np.where(open_sides, self.neighbours, -1)
        return list(others.reshape(self.rows * self.cols, -1).tolist())

    def regions(self, cells: Mask, open_sides: Mask) -> Numbers:
        """A number, from 0, for each group of these cells that open sides join; -1 elsewhere."""
        chosen = np.flatnonzero(cells).tolist()
        found = [-1] * cells.size
        for number, piece in enumerate(pieces(subgraph(self.onward(open_sides), chosen))):
            for member in piece:
                found[chosen[member]] = number
        return np.array(found).reshape(cells.shape)

    def around(self, cells: Mask) -> "Frame":
        """The least frame on this lattice that holds these cells."""
        rows, cols = np.nonzero(cells)
        first = int(cols.min())
        wide = int(np.ptp(cols)) + 1
        if self.shape == "square":
            return self.part(int(rows.min()), first, int(rows.max()) + 1, first + wide)
        # The first column becomes an even one, which sits the higher.
        tops = rows + cols % 2 / 2 - (cols - first) % 2 / 2
        tall = round(np.ptp(tops)) + 1
        width, height = self.pitch
        left = self.left + first * (width * COLUMN_STEP)
        top = self.top + float(tops.min()) * height
        return self.hexagons_at(left, top, tall, wide)

    def hexagons_at(self, left: float, top: float, rows: int, cols: int) -> "Frame":
        """A frame of hexagons that are as large as this one's."""
        width, height = self.pitch
        right = left + (cols + 1 / 3) * (width * COLUMN_STEP)
        bottom = top + (rows + 0.5) * height
        return Frame(left, top, right, bottom, rows, cols, "hex")

    def is_about(self, other: "Frame", pixels: float = 1) -> bool:
        """Whether it is the same frame, give or take so many pixels."""
        furthest = float(np.abs(np.subtract(self.box, other.box)).max())
        return self.grid == other.grid and furthest < pixels

    def overlaps(self, other: "Frame") -> bool:
        """By more than a cell."""
        wide = min(self.right, other.right) - max(self.left, other.left)
        tall = min(self.bottom, other.bottom) - max(self.top, other.top)
        return min(wide, tall) > min(self.pitch)

    def part(self, top: int, left: int, bottom: int, right: int) -> "Frame":
        """The cells between these lines."""
        xs, ys = (lines.tolist() for lines in self.lines)
        return Frame(xs[left], ys[top], xs[right], ys[bottom], bottom - top, right - left)

    def scaled(self, factor: float) -> "Frame":
        left, top, right, bottom = (side * factor for side in self.box)
        return Frame(left, top, right, bottom, *self.grid)

    def moved(self, x: float, y: float) -> "Frame":
        return Frame(self.left + x, self.top + y, self.right + x, self.bottom + y, *self.grid)

    def check(self) -> None:
        """Validate a frame that a person has set."""
        if not all(is_whole(side) and 1 <= side <= MAX_SIDE for side in (self.rows, self.cols)):
            raise InputError(f"A board in a picture has from 1 to {MAX_SIDE} rows and columns.")
        if self.shape not in (*_NORMALS, "triangle"):
            raise InputError(f"The shape of a board is {', '.join(_NORMALS)} or triangle.")
        if not all(side >= _LEAST_PITCH for side in self.pitch):
            raise InputError("The cells are too small to read. Move the corners further apart.")
