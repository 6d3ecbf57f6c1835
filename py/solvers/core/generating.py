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
from solvers.core.plugin import Generator, Recipe

# A seed that nobody chose is short enough to type again.
_SEEDS = 1_000_000


def below(chance: Random, number: int) -> int:
    # Only random() itself is promised to give the same numbers in every version of Python.
    return int(chance.random() * number)


def _size(size: Value) -> tuple[int, ...]:
    if isinstance(size, str) and re.fullmatch(r"\d{1,9}([xX×]\d{1,9})?", size):
        size = list(map(int, re.findall(r"\d+", size)))
    sides = size if isinstance(size, list) else [size]
    if not (len(sides) in (1, 2) and all(map(is_whole, sides))):
        raise InputError(f"The size is a side, or rows and columns as in 10x20, not {quote(size)}.")
    return tuple(sides)


def _day(daily: Value, others: Json) -> date:
    """`daily` is a date as text, or True for today."""
    if others and others != {"count": 1}:
        raise InputError("The daily puzzle is the same for everyone, so it takes no options.")
    try:
        return date.today() if daily is True else date.fromisoformat(daily)
    except (ValueError, TypeError):
        raise InputError(f"{quote(daily)} is not a date such as 2030-01-31.") from None


def _recipe(game: games.Game, generator: Generator, given: Json) -> Recipe:
    own = {key: value for key, value in given.items() if key not in ("seed", "count")}
    size = own.pop("size", game.usual_size)
    sides = () if size is None else _size(size)
    # Such a game's size is given as its app shows it, and its documents lie on their side.
    if "transposed" in game.fields and own.pop("transposed"):
        sides = sides[::-1]
    difficulty = own.pop("difficulty", None)
    if difficulty:
        difficulty = choice(difficulty, "difficulty", generator.difficulties)
    colors = own.pop("colors", None)
    rules = own.pop("rules", None)
    for key in own:
        if key not in generator.options and key not in generator.amounts:
            raise InputError(f"A new {game.title} puzzle takes no option {quote(key)}.")
    return Recipe(sides, colors, difficulty, rules, own)


def _title(day: date | None, seed: int, difficulty: str | None) -> str:
    if day:
        return f"Daily puzzle, {day}"
    return f"Seed {seed}, {difficulty}" if difficulty else f"Seed {seed}"


def new_puzzles(name: str, options: Json) -> Iterator[Document]:
    game = games.find(name)
    puzzle = registry.find(game.puzzle).under(game.filled(options).get("rules"))
    generator = puzzle.need(puzzle.generator, "generator")
    given = {key: plain(value) for key, value in options.items() if value is not None}
    daily = given.pop("daily", None)
    day = _day(daily, given) if daily else None
    if day:
        given = {"difficulty": "medium", "seed": int(f"{day:%Y%m%d}")}
    given = game.filled(given)
    for key in ("colors", "seed", "count"):
        if key in given and type(given[key]) is not int:
            raise InputError(f"The {key} must be a whole number, not {quote(given[key])}.")
    recipe = _recipe(game, generator, given)
    first = given.get("seed", SystemRandom().randrange(_SEEDS))
    for seed in range(first, first + given.get("count", 1)):
        if day and generator.daily:
            make_daily = generator.daily()
            made = make_daily(Random(seed))
        else:
            made = generator.make(Random(seed), recipe)
        title = _title(day, seed, given.get("difficulty"))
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
