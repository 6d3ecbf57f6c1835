"""Boards of broad random patches: the daily KAMI, and those that have no room for a design.

Blots spread from random cells until they cover the board, and each is then given a colour. A day
is known by its date alone, so nothing here may change.
"""

from random import Random

from solvers.core.generating import below, pick, shuffled
from solvers.flood.board import Board

_BLANK = -1


def _blots(chance: Random, board: Board, number: int) -> list[int]:
    """For each cell, one of so many blots, which spread from random cells at random."""
    cells = range(len(board.colors))
    blot_of = [_BLANK] * len(cells)
    seeds = shuffled(chance, cells)[:number]
    front = [(cell, blot) for blot, cell in enumerate(seeds)]
    for cell, blot in front:
        blot_of[cell] = blot
    while front:
        at = below(chance, len(front))
        front[at], front[-1] = front[-1], front[at]
        cell, blot = front.pop()
        for other in board.neighbours[cell]:
            if blot_of[other] == _BLANK:
                blot_of[other] = blot
                front.append((other, blot))
    return blot_of


def _blot_colors(chance: Random, board: Board, blot_of: list[int], colors: int) -> list[int]:
    """Each is unlike its neighbours where it can be, or the blots would run together."""
    neighbours: list[set[int]] = [set() for _ in range(max(blot_of) + 1)]
    for a, b in board.edges():
        neighbours[blot_of[a]].add(blot_of[b])
        neighbours[blot_of[b]].add(blot_of[a])
    palette = range(1, colors + 1)
    color_of: list[int] = []
    for blot, near in enumerate(neighbours):
        taken = {color_of[other] for other in near if other < blot}
        spare = [color for color in palette if color not in taken] or palette
        color_of.append(pick(chance, spare))
    return color_of


def blotted(chance: Random, board: Board, colors: int, blots: int) -> list[int]:
    """A colour for each cell."""
    blot_of = _blots(chance, board, blots)
    color_of = _blot_colors(chance, board, blot_of, colors)
    return [color_of[blot] for blot in blot_of]
