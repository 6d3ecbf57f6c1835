"""New puzzles. The same seed and options give the same puzzle on every platform."""

import re
from collections.abc import Iterator
from datetime import date
from random import Random, SystemRandom
from typing import overload

from solvers.core import games, registry
from solvers.core.documents import Document, Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice, is_whole, plain
from solvers.core.opening import normalise
from solvers.core.plugin import Recipe


def below(chance: Random, number: int) -> int:
    # Only random() itself is promised to give the same numbers in every version of Python.
    return int(chance.random() * number)


def _size(size: Value) -> tuple[int, ...]:
    if isinstance(size, str) and re.fullmatch(r"\d{1,9}([xX×]\d{1,9})?", size):
        size = list(map(int, re.findall(r"\d+", size)))
    sides = size if isinstance(size, list) else [size]
    if not (0 < len(sides) < 3 and all(map(is_whole, sides))):
        raise InputError(f"The size is a side, or rows and columns as in 10x20, not {quote(size)}.")
    return tuple(sides)


def new_puzzles(name: str, options: Json) -> Iterator[Document]:
    game = games.find(name)
    puzzle = registry.find(game.puzzle).under(game.filled(options).get("rules"))
    generator = puzzle.need(puzzle.generator, "generator")
    given = {key: plain(it) for key, it in options.items() if it is not None}
    if day := given.pop("daily", None):
        if given and given != {"count": 1}:
            raise InputError("The daily puzzle is the same for everyone, so it takes no options.")
        try:
            when = date.today() if day is True else date.fromisoformat(day)
        except (ValueError, TypeError):
            raise InputError(f"{quote(day)} is not a date such as 2030-01-31.") from None
        given = {"difficulty": "medium", "seed": int(f"{when:%Y%m%d}")}
    given = game.filled(given)
    is_transposed = given.pop("transposed") if "transposed" in game.fields else False
    for key in given.keys() & {"colors", "seed", "count"}:
        if type(given[key]) is not int:
            raise InputError(f"The {key} must be a whole number, not {quote(given[key])}.")
    first, count = given.pop("seed", SystemRandom().randrange(1_000_000)), given.pop("count", 1)
    size, level = given.pop("size", game.usual_size), given.pop("difficulty", None)
    sides = () if size is None else _size(size)
    if is_transposed:
        sides = sides[::-1]
    difficulty = level and choice(level, "difficulty", generator.difficulties)
    recipe = Recipe(sides, given.pop("colors", None), difficulty, given.pop("rules", None), given)
    for key in given.keys() - {*generator.options, *generator.amounts}:
        raise InputError(f"A new {game.title} puzzle takes no option {quote(key)}.")
    for seed in range(first, first + count):
        title = f"Daily puzzle, {when}" if day else f"Seed {seed}" + f", {level}" * bool(level)
        chance = Random(seed)
        made = (
            generator.daily()(chance) if day and generator.daily else generator.make(chance, recipe)
        )
        yield normalise({**made, **game.fields, "puzzle": game.puzzle, "name": title})


@overload
def generate(puzzle: str, *, count: int, **options: object) -> list[Document]: ...
@overload
def generate(puzzle: str, *, count: None = None, **options: object) -> Document: ...
def generate(puzzle: str, **options: object) -> Document | list[Document]:
    """A new board of a puzzle or game; with `count`, a list of so many, from consecutive seeds.

    The options are the command's: `size`, `colors`, `difficulty`, `rules`, `seed`, `daily` (a date,
    or True for today), and the puzzle's own, such as `graph` or `walls`.

    >>> generate("flood", size=(2, 3), colors=3, seed=1)["grid"]
    [[1, 3, 3], [1, 2, 2]]
    """
    made = new_puzzles(puzzle, options)
    return next(made) if options.get("count") is None else list(made)
