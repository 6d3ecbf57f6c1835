"""Simple reasons for a move of Flood-It, as the stages of a hint."""

from collections.abc import Callable, Iterable

from solvers.core.documents import Moves
from solvers.core.hints import Stage
from solvers.flood.board import Board, Regions


def _stage(regions: Regions, text: str, marked: Iterable[int]) -> Stage:
    """The territory is always marked too."""
    return {"text": text, "marked": regions.cells_in({0, *marked})}


def _way_to(regions: Regions, goal: int, moves: Moves) -> list[int]:
    """The regions by which the moves reach the goal, given that each of them gets nearer to it."""
    previous = {0: 0}
    queue = [0]
    for region in queue:
        steps = regions.distances[region]
        for other in regions.neighbours[region]:
            is_farther = regions.distances[other] == steps + 1
            if is_farther and regions.colors[other] == moves[steps] and other not in previous:
                previous[other] = region
                queue.append(other)
    way = [goal]
    while way[-1] != 0:
        way.append(previous[way[-1]])
    return way


def _head_for_the_farthest(regions: Regions, onward: Moves) -> list[Stage]:
    goal = regions.distances.index(len(onward))
    text = f"It is {len(onward)} moves away, so to finish in that many, each must head for it."
    return [
        _stage(regions, "Look at the marked patch, far from yours.", [goal]),
        _stage(regions, text, _way_to(regions, goal, onward)),
    ]


def reason(
    board: Board, name: Callable[[int], str], onward: Moves
) -> tuple[int, list[Stage]] | None:
    """`onward` floods the board, which is the position as it stands."""
    if len(onward) == 1:  # it speaks for itself
        return None
    regions = board.regions
    beside = regions.neighbours[0]
    look = _stage(regions, "Look at the colours that touch your patch.", beside)
    if len({regions.colors[region] for region in beside}) == 1:
        return onward[0], [look, _stage(regions, f"Only {name(onward[0])} touches it.", beside)]
    for color in onward:
        # It has to be called some time, and once is enough now, so calling it first costs nothing.
        if regions.farthest.get(color) == 1:
            text = (
                f"All that is left of {name(color)} touches your patch. "
                "A call that finishes a colour is never wasted."
            )
            left = [region for region in beside if regions.colors[region] == color]
            return color, [look, _stage(regions, text, left)]
    if max(regions.distances) == len(onward):
        return onward[0], _head_for_the_farthest(regions, onward)
    return None
