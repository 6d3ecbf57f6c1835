"""The grades of Flood-It and Free Flood-It: their plain player, for core/grading.py.

The player floods from one patch, finishes a colour when one move can, and else calls one that joins
many patches. Under free rules the patch is a well-connected one, on each island. A game takes time
in proportion to the patches and their borders.

>>> from solvers import solve
>>> solve({"puzzle": "flood", "grid": [[1, 2], [2, 3]]}, grade=True)["grade"]["text"]
'Taking what gains most is enough to match par.'
"""

from collections import Counter
from functools import partial
from itertools import islice
from random import Random

from solvers.core.budget import Budget
from solvers.core.documents import Answer, Grade
from solvers.core.grading import Scale, Trial, Try, tempting
from solvers.flood.board import Board, Regions
from solvers.search.walks import pieces

# In six colours, a random 8×8 is most often easy, a 10×10 medium and a 14×14 hard.
FIXED = Scale("move", easy=230, medium=275, hard=325)
# KAMI's own levels fall into about equal parts.
FREE = Scale("move", easy=120, medium=155, hard=185)
# A player weighs so many colours, those that have been on the border longest.
_COLORS_SEEN = 12
# Looking over a border is so many times less work than taking a patch.
_BORDERS_A_STEP = 12


def _flood(chance: Random, regions: Regions, island: list[int], start: int) -> list[int]:
    """The colours that the start has in turn, its own first, until it has taken its island."""
    colors = regions.colors
    left = Counter(colors[patch] for patch in island if patch != start)
    met = {start}
    border: dict[int, list[int]] = {}
    joined = [start]
    called = [colors[start]]
    while True:
        for patch in joined:
            for other in regions.neighbours[patch]:
                if other not in met:
                    met.add(other)
                    border.setdefault(colors[other], []).append(other)
        if not border:
            return called
        gains = [(color, len(border[color])) for color in islice(border, _COLORS_SEEN)]
        finishing = [color for color, gain in gains if gain == left[color]]
        color = finishing[0] if finishing else tempting(chance, gains)
        joined = border.pop(color)
        left[color] -= len(joined)
        called.append(color)


def _play_fixed(regions: Regions, chance: Random) -> Try:
    everything = list(range(len(regions.colors)))
    return Try(len(_flood(chance, regions, everything, 0)) - 1)


def _play_free(regions: Regions, islands: list[list[int]], chance: Random) -> Try:
    moves = 0
    endings = Counter[int]()
    for island in islands:
        start = tempting(chance, ((patch, len(regions.neighbours[patch])) for patch in island))
        called = _flood(chance, regions, island, start)
        moves += len(called) - 1
        endings[called[-1]] += 1
    in_other_colors = len(islands) - max(endings.values())
    return Try(moves + in_other_colors)


def _work(regions: Regions, par: int) -> int:
    borders = sum(map(len, regions.neighbours))
    return len(regions.colors) + borders // _BORDERS_A_STEP + 2 * par


def fixed(board: Board, answer: Answer, _budget: Budget) -> Grade:
    regions = board.regions
    par = len(answer["moves"])
    trial = Trial(len(regions.colors), _work(regions, par), partial(_play_fixed, regions))
    return FIXED.grade(trial, par, is_proved=answer.get("optimal", False))


def free(board: Board, answer: Answer, _budget: Budget) -> Grade:
    regions = board.regions
    par = len(answer["moves"])
    play = partial(_play_free, regions, pieces(regions.neighbours))
    trial = Trial(len(regions.colors), _work(regions, par), play)
    return FREE.grade(trial, par, is_proved=answer.get("optimal", False))
