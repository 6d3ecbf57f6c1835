"""The games: the names by which people know a puzzle with its rules and its shape.

People choose games, and the code solves puzzles. The table is games.json, which the page reads too.

>>> find("KAMI").fields
{'rules': 'free'}
"""

import json
from dataclasses import dataclass, field
from pathlib import Path

from solvers.core import registry
from solvers.core.documents import Json
from solvers.core.errors import InputError, quote

_TABLE = json.loads((Path(__file__).parent.parent / "games.json").read_text("utf-8"))


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    puzzle: str
    # What its documents have, unless they or the user say otherwise.
    fields: Json = field(default_factory=dict)
    # Its rows and columns, if they never vary.
    size: list[int] | None = None


def every() -> dict[str, Game]:
    """By name. A puzzle from outside is a game of its own."""
    games = {name: Game(name, **row) for name, row in _TABLE.items()}
    for name in registry.PUZZLES:
        if name not in games:
            games[name] = Game(name, registry.find(name).title, name)
    return games


def find(name: object) -> Game:
    games = every()
    game = games.get(name.strip().lower()) if isinstance(name, str) else None
    if not game:
        raise InputError(f"There is no game {quote(name)}; the games are: {', '.join(games)}.")
    return game
