"""A Flood-It answer in words: the verdict, and the steps behind it."""

from solvers.documents import Answer
from solvers.fields import count
from solvers.flood.model import Board
from solvers.flood.regions import contract
from solvers.plugin import Step


def summarise(_board: Board, answer: Answer) -> str:
    moves, bound = count(len(answer["moves"]), "move"), answer["lower_bound"]
    if not answer["moves"]:
        return "0 moves: the board is already one colour"
    if answer["optimal"]:
        return f"{moves}, proved the fewest"
    return f"{moves}; at least {bound} {'is' if bound == 1 else 'are'} needed"


def explain(board: Board, answer: Answer) -> list[Step]:
    """How the lower bound comes about. `numbers` go on the cells, and `marked` cells stand out."""
    if not answer.get("moves"):
        return []
    regions = contract(board)
    numbers = [regions.distances[region] for region in regions.region_of]
    distance, colors = regions.far_colors()
    simple, bound, length = regions.distance_bound(), answer["lower_bound"], len(answer["moves"])
    steps: list[Step] = [
        {
            "text": f"The board has {count(len(regions.colors), 'patch', 'patches')} of colour. "
            "A move crosses only one border, so a cell numbered n cannot be flooded before move n.",
            "numbers": numbers,
        },
        {
            "text": f"The cells numbered {distance} or more have {count(colors, 'colour')}. "
            f"Each needs a call of its own, at move {distance} or later, "
            f"so no game is shorter than {count(simple, 'move')}.",
            "numbers": numbers,
            "marked": [cell for cell, number in enumerate(numbers) if number >= distance],
        },
    ]
    if bound > simple:
        lengths = f"{simple}" if bound == simple + 1 else f"{simple} to {bound - 1}"
        steps.append(
            {
                "text": f"A search ruled out every game of {lengths} moves. It tried all moves "
                f"from {count(answer['expanded'], 'position')}; every other position either lay "
                "too far from its last colours, by a count like this one, or was no better than "
                "one of those.",
            }
        )
    ending = (
        "so it is the shortest."
        if bound == length
        else f"and whether {bound} would do is still open."
    )
    steps.append(
        {
            "text": f"Replayed on the board, our answer floods every cell in {length}, {ending}",
            "flooded": True,
        }
    )
    return steps
