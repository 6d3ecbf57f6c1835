"""Lower bounds, each with the argument that proves it."""

from solvers.core.findings import Bound
from solvers.core.wording import count
from solvers.flood.board import Board


def bound(length: int, code: str, *sentences: str) -> Bound:
    text = f"{'. '.join(sentences)}, so no game is shorter than {count(length, 'move')}."
    return Bound(length, {"code": code, "text": text})


def by_distance(board: Board) -> Bound:
    distance, colors = board.regions.far_colors()
    far = f"The {board.nouns[1]} {count(distance, 'border')} or more from the start"
    late = f"Each needs a call of its own, at move {distance} or later"
    return bound(distance + colors - 1, "distance", f"{far} have {count(colors, 'colour')}", late)


def by_last_calls(colors: int) -> Bound:
    needed = f"Each of the {count(colors, 'colour')} left needs a last call"
    stuck = "Playing only calls that finish a colour gets stuck, which takes one move more"
    return bound(colors + 1, "last-calls", needed, stuck)


def by_search(length: int, expanded: int) -> Bound:
    if not expanded:
        game = (
            "In an easier game, one move takes every patch that touches yours, "
            "unless a colour can be wiped out"
        )
        return bound(length, "estimate", game, f"Even that game lasts {count(length, 'move')}")
    tried = f"A search tried all moves from {count(expanded, 'position')}"
    others = "either lay too far from its last colours, or was no better than one of those"
    return bound(length, "search", tried, f"Every other position {others}")
