"""Our own check of the theorem and of this implementation: `gridproof audit`.

The exact DP, at width 11, must refute every entry of the catalogue and agree with it on sampled
boards. The construction must build a solution that the checker accepts, in all 144 boxes of sides
11 to 22, to which every larger board reduces.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import ceil
from random import Random

from solvers.core.budget import Budget
from solvers.core.errors import InputError
from solvers.numberlink import model, rules
from solvers.numberlink.zigzag import catalogue, gallery, patterns, plugs
from solvers.numberlink.zigzag.box import FRAMES, THIN, Box, Cell
from solvers.numberlink.zigzag.construct import construct

SIDES = range(11, 23)
# The narrowest box of the theorem, which is also the widest for the DP.
_DP_WIDTH = THIN + 1
_SECONDS_A_BOX = 600
# The DP is slow, so it gets one placement of each pattern, and one sample of each width, for so
# many boards that are built.
_BOARDS_A_PLACEMENT = 10_000
_BOARDS_A_COMPARISON = 2000
_STYLES = ("uniform", "one corner", "corners", "border", "cluster")


def _cell(chance: Random, box: Box, style: str, anchor: Cell) -> Cell:
    row, col = chance.randrange(box.rows), chance.randrange(box.cols)
    if style == "cluster":
        return (anchor[0] + row % 3) % box.rows, (anchor[1] + col % 3) % box.cols
    if style == "uniform":
        return row, col
    frame = FRAMES[sum(anchor) % len(FRAMES)] if style == "one corner" else chance.choice(FRAMES)
    if style == "border":
        return frame.actual(box, (chance.choice((0, 0, 1)), row if frame.transpose else col))
    reach = chance.choice((2, 3, 4, patterns.WINDOW))
    return frame.actual(box, (row % reach, col % reach))


def sample(chance: Random, rows: int, cols: int) -> Box:
    """A box with the right parity, since the others are no test. Most are crowded somewhere."""
    box = Box(rows, cols, ())
    style = chance.choice(_STYLES)
    while not (box.has_two_pairs and box.has_distinct_ends and box.has_parity()):
        anchor = chance.randrange(rows), chance.randrange(cols)
        # Three crowded ends and one on the border is how entries B and R come about.
        styles = [style] * 3 + [chance.choice((style, style, "border"))]
        chance.shuffle(styles)
        box = box._replace(ends=tuple(_cell(chance, box, own, anchor) for own in styles))
    return box


def _dp_solves(box: Box) -> bool:
    return (
        plugs.solve(box if box.cols == _DP_WIDTH else box.transposed(), Budget(_SECONDS_A_BOX))
        is not None
    )


def refute(pattern: patterns.Pattern, placements: int, seed: int) -> Counter[str]:
    boxes = list(gallery.completions(pattern))
    tally = Counter({"catalogue patterns refuted by the DP": 1})
    if not boxes:
        tally[f"FAILED: {pattern} never fires"] += 1
    for box in Random(seed).sample(boxes, min(placements, len(boxes))):
        tally[f"FAILED: the DP solves {box}" if _dp_solves(box) else "placements of them"] += 1
    return tally


def compare(cols: int, boards: int, seed: int) -> Counter[str]:
    chance = Random(f"{seed} {cols}")
    tally: Counter[str] = Counter()
    for _ in range(boards):
        box = sample(chance, _DP_WIDTH, cols)
        agree = _dp_solves(box) == (catalogue.first_hit(box) is None)
        tally["samples where the DP and the catalogue agree" if agree else f"FAILED: {box}"] += 1
    return tally


def build(rows: int, cols: int, boards: int, seed: int) -> Counter[str]:
    """Sample one box until so many boards have been built."""
    chance = Random(f"{seed} {rows} {cols}")
    tally = Counter({"boxes sampled": 1})
    for _ in range(boards):
        box = sample(chance, rows, cols)
        while hit := catalogue.first_hit(box):
            tally[f"samples forbidden by {hit.code}"] += 1
            box = sample(chance, rows, cols)
        try:
            paths = [points.tolist() for points in construct(box, Budget(_SECONDS_A_BOX))]
            board = model.from_document({"rows": rows, "cols": cols, "pairs": box.pairs})
            rules.check(board, paths)
            tally["solutions built and checked"] += 1
        except (AssertionError, InputError) as fault:
            tally[f"FAILED: {box}: {fault}"] += 1
    return tally


def tasks(boards: int, seed: int) -> Iterator[Callable[[], Counter[str]]]:
    """Independent pieces of work. The DP's share grows with the number of boards."""
    for pattern in gallery.entries():
        yield partial(refute, pattern, max(boards // _BOARDS_A_PLACEMENT, 1), seed)
    for cols in (11, 12, 13, 14):
        yield partial(compare, cols, max(boards // _BOARDS_A_COMPARISON, 1), seed)
    for rows, cols in product(SIDES, SIDES):
        yield partial(build, rows, cols, ceil(boards / len(SIDES) ** 2), seed)
