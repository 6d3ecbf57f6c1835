"""Simple reasons for a move of Flood-It, as the stages of a hint."""

from collections.abc import Callable

from solvers.core.documents import Moves
from solvers.core.hints import Stage
from solvers.flood.board import Board


def reason(
    board: Board, name: Callable[[int], str], onward: Moves
) -> tuple[int, list[Stage]] | None:
    """`onward` floods the board, which is the position as it stands."""
    regions = board.regions
    beside = {regions.colors[it] for it in regions.neighbours[0]}

    def stage(text: str, wanted: Callable[[int], bool]) -> Stage:
        cells = enumerate(regions.region_of)
        return {"text": text, "marked": [cell for cell, it in cells if it == 0 or wanted(it)]}

    def is_beside(region: int) -> bool:
        return regions.distances[region] == 1

    if len(onward) == 1:  # it speaks for itself
        return None
    look = stage("Look at the colours that touch your patch.", is_beside)
    if len(beside) == 1:
        return onward[0], [look, stage(f"Only {name(onward[0])} touches it.", is_beside)]
    # It has to be called some time, and once is enough now, so calling it first costs nothing.
    color = next((it for it in onward if regions.farthest.get(it) == 1), None)
    if color is not None:
        text = (
            f"All that is left of {name(color)} touches your patch. "
            "A call that finishes a colour is never wasted."
        )
        return color, [look, stage(text, lambda it: regions.colors[it] == color)]
    if max(regions.distances) == len(onward):
        way = [regions.distances.index(len(onward))]
        look = stage("Look at the marked patch, far from yours.", way.__contains__)
        # The moves that reach it, traced back. Each crossed one border.
        reached = {0: 0}
        for region in (waiting := [0]):
            for it in regions.neighbours[region]:
                steps = regions.distances[region]
                is_next = regions.distances[it] == steps + 1 and regions.colors[it] == onward[steps]
                if is_next and it not in reached:
                    reached[it] = region
                    waiting.append(it)
        while way[-1]:
            way.append(reached[way[-1]])
        text = f"It is {len(onward)} moves away, so to finish in that many, each must head for it."
        return onward[0], [look, stage(text, set(way).__contains__)]
    return None
