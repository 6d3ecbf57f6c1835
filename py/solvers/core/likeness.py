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


def _links(outline: Outline) -> list[list[tuple[int, bool]]]:
    """Each cell's neighbours, and whether they match its colour.

    After the cells comes a vertex for each colour, linked to the cells that have it.
    """
    colors = outline.colors
    links = [
        [(other, colors[other] == colors[cell]) for other in near]
        for cell, near in enumerate(outline.neighbours)
    ]
    cells_of = defaultdict(list)
    for cell, color in enumerate(colors):
        if color is not None:
            cells_of[color].append(cell)
    for cells in cells_of.values():
        for cell in cells:
            links[cell].append((len(links), True))
        links.append([(cell, True) for cell in cells])
    return links


def likeness(outline: Outline) -> bytes:
    links = _links(outline)
    cells = len(outline.colors)
    kinds = [0] * cells + [1] * (len(links) - cells)
    digest = blake2b()
    while True:
        views = [
            (kind, *sorted((kinds[other], matches) for other, matches in near))
            for kind, near in zip(kinds, links, strict=True)
        ]
        digest.update(repr(sorted(views)).encode())
        kind_of = {view: kind for kind, view in enumerate(sorted(set(views)))}
        if len(kind_of) == len(set(kinds)):
            return digest.digest()
        kinds = [kind_of[view] for view in views]
