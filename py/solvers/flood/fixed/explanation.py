"""The steps behind a Flood-It answer."""

from collections.abc import Iterator, Mapping, Sequence

from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Answer, Step, Witness
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.fixed.atfree.order import Order
from solvers.flood.fixed.atfree.recognition import Blocks
from solvers.flood.fixed.evidence import by_distance
from solvers.flood.fixed.greedy import greedy_moves
from solvers.flood.fixed.rules import replay
from solvers.search.walks import farthest_from, shortest_path

_MOST_LISTED = 12


class Scene(Step, total=False):
    """Cells are given by their numbers."""

    numbers: Sequence[int | None]
    marked: list[int]
    ringed: list[int]
    paths: list[list[int]]
    # Whether the edges inside each patch stand out, and whether the board is shown flooded.
    patches: bool
    flooded: bool


def explain_triple(board: Board, witness: Witness) -> Iterator[Scene]:
    triple = [board.cell_at(address) for address in witness["triple"]]
    paths = [[board.cell_at(address) for address in path] for path in witness["paths"]]
    text = (
        f"The three ringed {board.nouns[1]} are an asteroidal triple: each two are "
        "joined by a path that keeps clear of the third. The flood can spread three ways, "
        "and the AT-free algorithm follows only two. The default method solves any board."
    )
    yield {"text": text, "ringed": triple, "paths": paths}
    for avoided, path in zip(triple, paths, strict=True):
        first, last, third = map(board.name, (path[0], path[-1], avoided))
        text = f"This path joins {first} to {last}, and avoids {third} and all its neighbours."
        marked = [*path, avoided, *board.neighbours[avoided]]
        yield {"text": text, "ringed": triple, "paths": [path], "marked": marked}


def _explain_free_moves(board: Board, answer: Answer) -> Iterator[Scene]:
    joined = replay(board, answer["moves"])
    last_call = {color: number for number, color in enumerate(answer["moves"], 1)}
    free = set(last_call.values())
    listed = ", ".join(map(str, sorted(free)[:_MOST_LISTED]))
    if len(free) > _MOST_LISTED:
        listed += ", …"
    yield {
        "text": "Every game calls each colour for a last time, so those calls count as free: "
        f"here {'move' if len(free) == 1 else 'moves'} {listed}. "
        "The numbers say which move floods what.",
        "numbers": joined,
        "marked": [cell for cell, move in enumerate(joined) if move in free],
    }
    text = f"Other moves are paid. {answer['evidence']['text']}"
    paid = [cell for cell, move in enumerate(joined) if move and move not in free]
    yield {"text": text, "numbers": joined, "marked": paid}


def _explain_at_free(board: Board, budget: Budget) -> Iterator[Scene]:
    regions = board.regions
    region_of = regions.region_of
    blocks = Blocks(regions.neighbours, farthest_from(regions.neighbours, 0), budget)
    order = Order(regions, blocks, budget)
    pair = [region_of.index(end) for end in blocks.dominating_pair(budget)]
    yield {
        "text": f"Neighbours of one colour fall together, so the {len(region_of):,} "
        f"{board.nouns[1]} contract to {len(regions.colors):,} patches. "
        "These form a graph with no asteroidal triple: it has two ends, but never three.",
        "numbers": [region + 1 for region in region_of],
        "patches": True,
    }
    yield {
        "text": f"The ringed patches, at {board.name(pair[0])} and {board.name(pair[1])}, are "
        "a dominating pair: every path between them, like this one, passes next to every "
        "patch. Once both are flooded, one call for each colour left ends the game.",
        "ringed": pair,
        "paths": [shortest_path(board.neighbours, pair[0], pair[1])],
    }
    last = {region for region in range(1, len(regions.colors)) if order.is_last(region)}
    yield {
        "text": "These are the last patches of each colour, towards either end. By the time "
        "the flood touches them it touches all of their colour, and one call finishes it.",
        "marked": regions.cells_in(last),
    }


def _explain_distances(board: Board) -> Iterator[Scene]:
    regions = board.regions
    numbers = [regions.distances[region] for region in regions.region_of]
    yield {
        "text": f"The board has {count(len(regions.colors), 'patch', 'patches')} of colour. "
        f"A move crosses only one border, so a {board.nouns[0]} numbered n cannot be flooded "
        "before move n.",
        "numbers": numbers,
    }
    distance, _ = regions.far_colors()
    far = [cell for cell, number in enumerate(numbers) if number >= distance]
    yield {"text": by_distance(board).evidence["text"], "numbers": numbers, "marked": far}


def explain(board: Board, answer: Answer, budget: Budget) -> Iterator[Scene]:
    reason = answer.get("reason")
    if reason:
        text = f"{reason['text']} The flood spreads only between cells that share a side."
        yield {"text": text, "marked": board.unreached()}
    if "witness" in answer:
        yield from explain_triple(board, answer["witness"])
    if not answer.get("moves"):
        return
    code = answer["evidence"]["code"]
    if code == "at-free":
        yield from _explain_at_free(board, budget)
        yield from _explain_free_moves(board, answer)
    elif code != "last-calls":
        yield from _explain_distances(board)
    if code not in ("at-free", "distance"):  # those have told their evidence already
        yield {"text": answer["evidence"]["text"]}
    bound = answer["lower_bound"]
    length = len(answer["moves"])
    still_open = f"and whether {bound} would do is still open"
    end = "so it is the shortest" if bound == length else still_open
    text = f"Replayed on the board, our answer floods every {board.nouns[0]} in {length}, {end}."
    yield {"text": text, "flooded": True}


def playback(board: Board, answer: Answer) -> Mapping[str, object]:
    """Steps, colours' names, and our game and the greedy one with the move that floods a cell."""
    games = []
    if answer.get("moves"):
        games.append(answer["moves"])
        greedy = greedy_moves(board.regions)
        if answer["method"] != "greedy" or greedy != answer["moves"]:
            games.append(greedy)
    replayed = [{"moves": moves, "joined": replay(board, moves)} for moves in games]
    steps = list(explain(board, answer, UNLIMITED))
    return {"games": replayed, "steps": steps, "names": board.swatches.names}
