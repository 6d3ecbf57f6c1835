"""The steps behind an answer to Free Flood-It."""

from collections.abc import Iterator, Mapping

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Answer
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.fixed.explanation import Scene
from solvers.flood.free.island import RADIUS_COLORS, Island, islands
from solvers.flood.free.rules import Replay

# For the exact radius, which a ring-shaped board is slow to give up. The page must not stall.
_SECONDS = 1


def _explain_radius(board: Board, island: Island, budget: Budget) -> Iterator[Scene]:
    try:
        for _ in island.centres.search():
            budget.check()
    except BudgetSpentError:
        pass  # what has been measured is true as it stands
    patch_of = board.regions.region_of
    far = island.centres.far
    radius = min(far)
    count_of = {patch_of[cell]: borders for cell, borders in zip(island.cells, far, strict=True)}
    numbers = [count_of.get(patch) for patch in patch_of]
    ringed = [island.cells[end] for end in dict.fromkeys(island.centres.ends)]
    shown: Scene = {"text": "", "numbers": numbers, "ringed": ringed}
    text = "Each number counts the borders from its patch to the farthest ringed one."
    yield shown | {"text": f"{text} At the end all are one patch, and the count is 0."}
    text = (
        f"The lowest count is {radius}. A move, wherever it is made, lowers the lowest by at most "
        f"one, so it takes at least {count(radius, 'move')} to join the ringed patches."
    )
    if len(island.palette) == RADIUS_COLORS and radius == island.best:
        text += " With two colours that is enough: recolour one of these patches again and again."
    lowest = [cell for cell, number in enumerate(numbers) if number == radius]
    yield shown | {"text": text, "marked": lowest}


def _explain_islands(board: Board, parts: list[Island]) -> Scene:
    patch_of = board.regions.region_of
    number_of = {
        patch_of[cell]: number for number, island in enumerate(parts, 1) for cell in island.cells
    }
    text = f"The board is {len(parts):,} islands, and a move changes only one of them."
    return {"text": text, "numbers": [number_of[patch] for patch in patch_of]}


def explain(board: Board, answer: Answer, budget: Budget) -> Iterator[Scene]:
    if not answer.get("moves"):
        return
    code = answer["evidence"]["code"]
    parts = islands(board, budget)
    largest = max(parts, key=lambda island: island.radius)
    if code == "islands":
        yield _explain_islands(board, parts)
    shows_radius = code != "colors" and largest.radius > 1
    if shows_radius:
        yield from _explain_radius(board, largest, budget)
    if not (shows_radius and code == "radius"):  # that has told its evidence already
        yield {"text": answer["evidence"]["text"]}
    bound = answer["lower_bound"]
    length = len(answer["moves"])
    end = "so it is the shortest" if bound == length else f"and whether {bound} would do is open"
    text = f"Replayed on the board, our answer leaves one colour in {length}, {end}."
    yield {"text": text, "flooded": True}


def playback(board: Board, answer: Answer) -> Mapping[str, object]:
    game = Replay(board, answer.get("moves", [])).record()
    steps = list(explain(board, answer, Budget(_SECONDS)))
    return {"game": game, "steps": steps, "names": board.swatches.names}
