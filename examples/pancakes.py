"""A fourth puzzle, from outside the package: sort a stack of pancakes in the fewest flips.

echo "pancakes 3 1 2" | python examples/pancakes.py solve --trace
"""

import sys
from collections.abc import Iterator

from solvers import InputError
from solvers.cli.main import main
from solvers.core import hints, registry
from solvers.core.documents import Document, Hint, Json, Moves, Position
from solvers.core.findings import Bound, Findings, Solved
from solvers.core.plugin import Format, Game, Job, Puzzle
from solvers.core.wording import count, fewest
from solvers.formats.items import Item
from solvers.formats.text import Text

Stack = tuple[int, ...]


class Pancakes(Document):
    stack: list[int]


def from_document(document: Json) -> Stack:
    stack = document.get("stack")
    if not isinstance(stack, list) or any(type(size) is not int for size in stack):
        raise InputError('"stack" must be a list of sizes, from the top, such as [3, 1, 2].')
    return tuple(stack)


def to_document(stack: Stack) -> Pancakes:
    return {"puzzle": "pancakes", "stack": list(stack)}


def after(stack: Stack, moves: Moves) -> Stack:
    """A move turns over so many pancakes from the top."""
    for depth in moves:
        if depth not in range(2, len(stack) + 1):
            raise InputError(f"A flip takes from 2 to {len(stack)} pancakes.")
        stack = stack[:depth][::-1] + stack[depth:]
    return stack


def play(stack: Stack, moves: Moves) -> Position:
    now = after(stack, moves)
    return {"text": " ".join(map(str, now)), "won": list(now) == sorted(now)}


def check(stack: Stack, moves: object) -> None:
    if not isinstance(moves, list) or not play(stack, moves)["won"]:
        raise InputError("The flips do not sort the stack.")


def breadth_first(stack: Stack, job: Job) -> Findings[list[int]]:
    goal = tuple(sorted(stack))
    flips = 0
    ways: dict[Stack, list[int]] = {stack: []}
    while goal not in ways:
        text = f"None of the {count(len(ways), 'stack')} within {count(flips, 'flip')} is sorted."
        flips += 1
        yield Bound(flips, {"code": "search", "text": text})
        for reached, moves in list(ways.items()):
            job.budget.check()
            for depth in range(2, len(stack) + 1):
                ways.setdefault(after(reached, [depth]), [*moves, depth])
    yield Solved(ways[goal])


def hint(stack: Stack, _document: Document, moves: Moves) -> Hint:
    return hints.toward_par(
        moves,
        left_after=lambda played: to_document(after(stack, played)),
        advise=lambda depth: f"Flip {depth}.",
    )


def read(text: Text) -> Iterator[Item]:
    for number, line in text.content:
        words = line.split()[1:]
        # A word that is no number is left for `from_document` to refuse.
        yield number, {"stack": [int(word) if word.isdecimal() else word for word in words]}


PUZZLE: Puzzle[Stack, list[int]] = Puzzle(
    name="pancakes",
    title="Pancakes",
    fields=("stack",),
    from_document=from_document,
    to_document=to_document,
    solution="moves",
    check=check,
    summarise=lambda _, answer: fewest(len(answer["moves"]), answer["lower_bound"], "flip"),
    methods={"auto": lambda: breadth_first},
    claims=("optimal", "lower_bound"),
    formats=lambda: [Format("stacks", lambda text: text.raw.startswith("pancakes"), read)],
    game=lambda: Game(play, hint),
)
registry.register(PUZZLE)

if __name__ == "__main__":
    sys.exit(main())
