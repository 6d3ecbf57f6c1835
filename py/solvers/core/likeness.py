"""What a board has in common with itself turned, mirrored or recoloured.

None of those changes which cells touch, or which share a colour. So cells are sorted into kinds by
their neighbours' kinds and their colour's, until no kind splits: Weisfeiler and Leman's refinement.
It needs no geometry, and so serves hexagons, walls and warps alike. Two boards that differ may,
seldom, have one likeness; a pack then merely does without one of them.

>>> row = [[1], [0, 2], [1]]
>>> likeness(Outline(row, [1, 1, 2])) == likeness(Outline(row, [5, 7, 7]))
True
>>> likeness(Outline(row, [1, 1, 2])) == likeness(Outline(row, [1, 2, 1]))
False
"""

from collections import defaultdict
from hashlib import blake2b

from solvers.core.plugin import Outline


def _with_colors(outline: Outline) -> list[list[int]]:
    """The neighbours, with one more vertex for each colour, joined to the cells that have it."""
    cells_of = defaultdict(list)
    for cell, color in enumerate(outline.colors):
        if color is not None:
            cells_of[color].append(cell)
    neighbours = [list(near) for near in outline.neighbours]
    for cells in cells_of.values():
        for cell in cells:
            neighbours[cell].append(len(neighbours))
        neighbours.append(cells)
    return neighbours


def likeness(outline: Outline) -> bytes:
    neighbours = _with_colors(outline)
    cells = len(outline.colors)
    kinds = [0] * cells + [1] * (len(neighbours) - cells)
    digest = blake2b()
    while True:
        views = [
            (kind, *sorted(kinds[other] for other in near))
            for kind, near in zip(kinds, neighbours, strict=True)
        ]
        digest.update(repr(sorted(views)).encode())
        kind_of = {view: kind for kind, view in enumerate(sorted(set(views)))}
        if len(kind_of) == len(set(kinds)):
            return digest.digest()
        kinds = [kind_of[view] for view in views]
