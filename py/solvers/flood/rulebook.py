"""Flood-It and KAMI, told to a player with a pencil."""

from solvers.core.plugin import Rulebook
from solvers.flood.board import Board

_FIXED_EXAMPLE = [[1, 2, 2, 3], [1, 3, 2, 1], [2, 3, 3, 1], [2, 2, 1, 1]]
_FREE_EXAMPLE = [
    [1, 1, 2, 3, 3],
    [1, 2, 2, 2, 3],
    [2, 2, 1, 2, 2],
    [3, 2, 2, 2, 1],
    [3, 3, 2, 1, 1],
]


def touching(board: Board) -> list[str]:
    """What a patch is, and what touches what."""
    patches = "Each colour has its own sign, and cells of one colour that touch form a patch."
    if board.shape:
        return [patches, "Corners do not count as touching."]
    return [patches, "Discs touch if a line joins them."]


def fixed(board: Board) -> Rulebook:
    sentences = [
        "Flood the whole board in as few moves as you can.",
        *touching(board),
        "Yours is the patch with the ring.",
        "Call a colour, and every patch of that colour that touches yours becomes yours too.",
        "Shade what you take, and note each call in the next box.",
    ]
    key = "In a solution, the boxes hold the calls, and each patch shows the move that takes it."
    return Rulebook("Flood-It", sentences, key, {"puzzle": "flood", "grid": _FIXED_EXAMPLE})


def free(board: Board) -> Rulebook:
    sentences = [
        "Make the whole board one colour in as few moves as you can.",
        *touching(board),
        "Pick any patch and give it a new colour: it merges with the patches of that colour that "
        "it touches, and from then on they change as one.",
        "Write the move’s number in the patch, and its new colour in the next box.",
    ]
    key = (
        "In a solution, the boxes hold the new colours, and a number shows where that move "
        "is made. Stay in the same patch until the next number."
    )
    return Rulebook("KAMI", sentences, key, {"puzzle": "kami", "grid": _FREE_EXAMPLE})
