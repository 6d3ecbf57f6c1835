"""The games: the names by which people know a puzzle with its rules and its shape.

People choose games, and the code solves puzzles. The table is games.json, which the page reads too.

>>> find("KAMI").fields
{'rules': 'free'}
>>> title_of({"puzzle": "flood", "rules": "free", "shape": "triangle", "grid": [[1, 2]]})
'KAMI 2'
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from solvers.core import registry
from solvers.core.documents import Json, Value
from solvers.core.errors import InputError, quote

_TABLE = json.loads((Path(__file__).parent.parent / "games.json").read_text("utf-8"))


@dataclass(frozen=True)
class Game:
    """A row of the table. How its puzzle is played is a `plugin.Game`."""

    name: str
    title: str
    puzzle: str
    # What its documents have. One that says otherwise is another game's.
    fields: Json = field(default_factory=dict)
    # Its rows and columns, if they never vary.
    size: list[int] | None = None
    # As `fields`, but the puzzle's own defaults, which documents leave out.
    implied: Json = field(default_factory=dict)
    # The rows and columns of a new board, as the app shows it.
    usual_size: list[int] | None = None

    def filled(self, given: Json) -> dict[str, Value]:
        """A document, or a generator's options, with this game's fields. They must not differ."""
        for key, own in {**self.fields, **self.implied}.items():
            said = given.get(key)
            if said is not None and str(said).strip().lower() != str(own).lower():
                raise InputError(
                    f'{self.title} has "{key}": {quote(own)}, not {quote(said)}. '
                    f'Drop one of the two, or name the puzzle "{self.puzzle}" in place of the game.'
                )
        return {**given, **self.fields}

    def has(self, document: Json) -> bool:
        """Whether a normalised document has this game's rules and shape, on a grid."""
        own = {**self.implied, **self.fields}
        shape = document.get("shape", "square")
        return (
            document["puzzle"] == self.puzzle
            and "edges" not in document
            and document.get("rules") == own.get("rules")
            and shape == own.get("shape", shape)
        )


_OURS = {name: Game(name, **row) for name, row in _TABLE.items()}


def every() -> dict[str, Game]:
    """By name. A puzzle from outside is a game of its own."""
    games = dict(_OURS)
    for name in registry.PUZZLES:
        if name not in games:
            games[name] = Game(name, registry.find(name).title, name)
    return games


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def name_of(said: str) -> str:
    """The name of the game with this name or title, in any case. Other words are kept.

    >>> name_of("Flow Free"), name_of("kami-2"), name_of("chess")
    ('flow', 'kami2', 'chess')
    """
    if said in _OURS:  # as in nearly every document
        return said
    letters = _letters(said)
    for game in every().values():
        if letters in (_letters(game.name), _letters(game.title)):
            return game.name
    return said


def get(name: object) -> Game | None:
    """The game with this name or title, if there is one."""
    return every().get(name_of(name)) if isinstance(name, str) else None


def find(name: object) -> Game:
    game = get(name)
    if not game:
        problem = '"puzzle" is missing' if name is None else f"There is no puzzle {quote(name)}"
        raise InputError(f"{problem}; the puzzles and games are: {', '.join(every())}.")
    return game


def game_of(document: Json, named: str | None = None) -> Game:
    """The game that a normalised document is most like. `named` is what the user called it."""
    if named and find(named).has(document):
        return find(named)
    puzzle = registry.find(document["puzzle"])
    rules = document.get("rules")
    # A game with its puzzle's usual rules is only one of that puzzle's names.
    if rules not in puzzle.variants:
        return find(puzzle.name)
    alike = [
        game
        for game in every().values()
        if game.puzzle == puzzle.name and game.fields.get("rules") == rules
    ]
    same = [game for game in alike if game.has(document)]
    likeliest = same or alike
    return likeliest[0] if likeliest else find(puzzle.name)


def title_of(document: Json, named: str | None = None) -> str:
    """What people call a normalised document's game, if it is just that; or else its rules."""
    game = game_of(document, named)
    grid = document.get("grid", [[]])
    is_named = named and find(named) == game
    has_its_size = game.size in (None, [len(grid), len(grid[0])])
    if game.has(document) and (is_named or has_its_size):
        return game.title
    return registry.find(document["puzzle"]).under(document.get("rules")).title
