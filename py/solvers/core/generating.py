"""New puzzles. The same seed and options give the same puzzle on every platform."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from random import Random, SystemRandom
from typing import TypeVar, overload

from solvers.core import games, registry
from solvers.core.documents import Document, Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice, is_whole, plain
from solvers.core.opening import normalise
from solvers.core.plugin import Recipe

Item = TypeVar("Item")

# A seed that nobody chose is short enough to type again.
_SEEDS = 1_000_000


def below(chance: Random, number: int) -> int:
    # Only random() itself is promised to give the same numbers in every version of Python.
    return int(chance.random() * number)


def pick(chance: Random, choices: Sequence[Item]) -> Item:
    return choices[below(chance, len(choices))]


def shuffled(chance: Random, items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda _: chance.random())


def any_seed() -> int:
    return SystemRandom().randrange(_SEEDS)


def sides_of(size: Value) -> tuple[int, ...]:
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


def require_whole(options: Json, keys: Iterable[str]) -> None:
    for key in keys:
        if key in options and type(options[key]) is not int:
            raise InputError(f"The {key} must be a whole number, not {quote(options[key])}.")


class Maker:
    """A game's generator, under the rules that some options name."""

    def __init__(self, name: str, options: Json) -> None:
        self.game = games.find(name)
        self.puzzle = registry.find(self.game.puzzle).under(self.game.filled(options).get("rules"))
        self.generator = self.puzzle.need(self.puzzle.generator, "generator")

    def usual_size(self) -> Json:
        """As an option, if the game has one of its own."""
        return {"size": self.game.usual_size} if self.game.usual_size else {}

    def recipe(self, given: Json) -> Recipe:
        own = {**self.usual_size(), **given}
        sides = sides_of(own.pop("size")) if "size" in own else ()
        # Such a game's size is given as its app shows it, and its documents lie on their side.
        if "transposed" in self.game.fields and own.pop("transposed"):
            sides = sides[::-1]
        difficulty = own.pop("difficulty", None)
        if difficulty:
            difficulty = choice(difficulty, "difficulty", self.generator.difficulties)
        colors = own.pop("colors", None)
        rules = own.pop("rules", None)
        for key in own:
            if key not in self.generator.options and key not in self.generator.amounts:
                raise InputError(f"A new {self.game.title} puzzle takes no option {quote(key)}.")
        return Recipe(sides, colors, difficulty, rules, own)

    def finished(self, made: Document, name: str | None = None) -> Document:
        return normalise({**made, **self.game.fields, "puzzle": self.game.puzzle, "name": name})


def _title(day: date | None, seed: int, difficulty: str | None) -> str:
    if day:
        return f"Daily puzzle, {day}"
    return f"Seed {seed}, {difficulty}" if difficulty else f"Seed {seed}"


def new_puzzles(name: str, options: Json) -> Iterator[Document]:
    maker = Maker(name, options)
    generator = maker.generator
    given = {key: plain(value) for key, value in options.items() if value is not None}
    daily = given.pop("daily", None)
    day = _day(daily, given) if daily else None
    if day:
        given = {"difficulty": "medium", "seed": int(f"{day:%Y%m%d}")}
    given = maker.game.filled(given)
    require_whole(given, ("colors", "seed", "count"))
    first = given.pop("seed", any_seed())
    count = given.pop("count", 1)
    recipe = maker.recipe(given)
    for seed in range(first, first + count):
        if day and generator.daily:
            make_daily = generator.daily()
            made = make_daily(Random(seed), recipe)
        else:
            made = generator.make(Random(seed), recipe)
        # A board that could not reach the difficulty is named for the grade that it has.
        difficulty = made.pop("grade")["name"] if "grade" in made else given.get("difficulty")
        yield maker.finished(made, _title(day, seed, difficulty))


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
