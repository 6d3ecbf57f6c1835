"""One frame of a picture. What is measured there is kept, for the puzzles to share."""

from dataclasses import dataclass
from functools import cached_property

from solvers.pictures.arrays import Pixels
from solvers.pictures.cells import Cells, read_cells
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.ruling import Ruling, measure


@dataclass
class View:
    pixels: Pixels
    edges: Edges
    frame: Frame

    @cached_property
    def cells(self) -> Cells:
        """For squares only."""
        return read_cells(self.pixels, self.edges, self.frame)

    @cached_property
    def ruling(self) -> Ruling:
        return measure(self.edges, self.frame)
