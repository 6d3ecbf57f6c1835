"""The puzzles. Ours load on first use; one from outside is added with `register`."""

from typing import cast

from solvers.core.errors import InputError, quote
from solvers.core.plugin import AnyPuzzle, Board, Part, Puzzle, Solution, lazy

PUZZLES: dict[str, Part[AnyPuzzle]] = {
    "flood": lazy("solvers.flood.fixed:PUZZLE"),
    "numberlink": lazy("solvers.numberlink:PUZZLE"),
    "buttons": lazy("solvers.buttons:PUZZLE"),
}


def register(puzzle: Puzzle[Board, Solution]) -> None:
    PUZZLES[puzzle.name] = lambda: cast(AnyPuzzle, puzzle)


def find(name: object) -> AnyPuzzle:
    load = PUZZLES.get(name.strip().lower()) if isinstance(name, str) else None
    if load:
        return load()
    raise InputError(f"There is no puzzle {quote(name)}; the puzzles are: {', '.join(PUZZLES)}.")


def among(name: str | None = None) -> list[AnyPuzzle]:
    """The puzzle of this name, or with none, all of them."""
    names = list(PUZZLES) if name is None else [name]
    return list(map(find, names))
