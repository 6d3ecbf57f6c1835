"""Numberlink, told to a player with a pencil."""

from solvers.core.documents import Json
from solvers.core.plugin import Rulebook
from solvers.numberlink.graph import Geometry
from solvers.numberlink.model import Board

# For each rule set: its title, and what it asks besides joining the pairs.
_RULES = {
    "fill": ("Numberlink", "When you are done, every cell has a path in it."),
    "strict": (
        "Strict Numberlink",
        "No path runs alongside itself, and when you are done, every cell has a path in it.",
    ),
    "classic": ("Classic Numberlink", "Cells may stay empty."),
}
_FITTINGS = {
    "walls": "No path goes through a thick wall.",
    "holes": "Grey cells are no part of the board.",
    "bridges": "A cell with two rails is a bridge: one path goes straight over it, and one under.",
    "warps": "A path that leaves by a ring on the edge comes back in at the ring opposite.",
}
# Each has one solution under every rule set.
_PLAIN = {
    "pairs": [
        [[0, 0], [3, 3]], [[0, 1], [0, 4]], [[1, 1], [2, 4]], [[1, 2], [1, 4]], [[3, 4], [4, 0]],
    ],
}  # fmt: skip
_BRIDGED = {
    "pairs": [
        [[0, 1], [3, 0]], [[0, 3], [3, 3]], [[0, 4], [4, 0]], [[2, 4], [4, 4]], [[3, 2], [4, 3]],
    ],
    "bridges": [[1, 2]],
}  # fmt: skip
_WARPED = {
    "pairs": [
        [[0, 4], [3, 0]], [[1, 1], [2, 2]], [[1, 2], [1, 4]], [[2, 4], [4, 2]], [[3, 2], [3, 4]],
    ],
    "warps": [[[4, 0], [4, 4]]],
}  # fmt: skip
_HEXAGONS = {
    "pairs": [
        [[0, 0], [4, 1]], [[0, 3], [2, 3]], [[0, 4], [1, 2]], [[2, 1], [2, 4]], [[3, 1], [4, 4]],
    ],
    "shape": "hex",
}  # fmt: skip


def _example_like(geometry: Geometry) -> Json:
    if geometry.bridges:
        return _BRIDGED
    if geometry.warps:
        return _WARPED
    return _HEXAGONS if geometry.is_hex else _PLAIN


def rulebook(board: Board) -> Rulebook:
    title, rule = _RULES[board.rules]
    sentences = [
        "Join each pair of matching discs with a path.",
        "Paths go from cell to cell through their sides, and never branch or run into each other.",
        rule,
        *(text for fitting, text in _FITTINGS.items() if getattr(board.geometry, fitting)),
    ]
    example = {"puzzle": "numberlink", "rows": 5, "cols": 5, "rules": board.rules}
    return Rulebook(title, sentences, "", {**example, **_example_like(board.geometry)})
