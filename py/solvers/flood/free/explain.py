"""The steps behind an answer to Free Flood-It."""

from collections.abc import Iterator, Mapping

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Answer
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.explain import Scene
from solvers.flood.free.island import Island, islands
from solvers.flood.free.rules import Replay

# For the exact radius, which a ring-shaped board is slow to give up. The page must not stall.
_SECONDS = 1


def _explain_radius(board: Board, island: Island, budget: Budget) -> Iterator[Scene]:
    try:
        for _ in island.centres.search():
            budget.check()
    except BudgetSpentError:
        pass  # what has been measured is true as it stands
    patch_of, far = board.regions.region_of, island.centres.far
    numbers = {patch_of[cell]: it for cell, it in zip(island.cells, far, strict=True)}
    radius, ringed = min(far), [island.cells[it] for it in dict.fromkeys(island.centres.ends)]
    shown: Scene = {"text": "", "numbers": list(map(numbers.get, patch_of)), "ringed": ringed}
    text = "Each number counts the borders from its patch to the farthest ringed one."
    yield shown | {"text": f"{text} At the end all are one patch, and the count is 0."}
    text = (
        f"The lowest count is {radius}. A move, wherever it is made, lowers the lowest by at most "
        f"one, so it takes at least {count(radius, 'move')} to join the ringed patches."
    )
    if len(island.palette) == 2 and radius == island.best:
        text += " With two colours that is enough: recolour one of these patches again and again."
    lowest = [cell for cell, it in enumerate(patch_of) if numbers.get(it) == radius]
    yield shown | {"text": text, "marked": lowest}


def explain(board: Board, answer: Answer, budget: Budget) -> Iterator[Scene]:
    if not answer.get("moves"):
        return
    code, bound, length = answer["evidence"]["code"], answer["lower_bound"], len(answer["moves"])
    parts, patch_of = islands(board, budget), board.regions.region_of
    largest = max(parts, key=lambda it: it.radius)
    if code == "islands":
        number = {patch_of[cell]: at for at, it in enumerate(parts, 1) for cell in it.cells}
        text = f"The board is {len(parts):,} islands, and a move changes only one of them."
        yield {"text": text, "numbers": [number[it] for it in patch_of]}
    if code != "colors" and largest.radius > 1:
        yield from _explain_radius(board, largest, budget)
    if code != "radius" or largest.radius < 2:
        yield {"text": answer["evidence"]["text"]}
    end = "so it is the shortest" if bound == length else f"and whether {bound} would do is open"
    text = f"Replayed on the board, our answer leaves one colour in {length}, {end}."
    yield {"text": text, "flooded": True}


def playback(board: Board, answer: Answer) -> Mapping[str, object]:
    game = Replay(board, answer.get("moves", [])).record()
    steps = list(explain(board, answer, Budget(_SECONDS)))
    return {"game": game, "steps": steps, "names": board.swatches.names}
