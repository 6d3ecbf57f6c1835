"""From a document, as anyone may have written it, to a validated board.

Plain metadata is ignored, but never a key that would change the puzzle.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from solvers.core import games, registry
from solvers.core.documents import GRADES, MAX_NAME, VERSION, Document, Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import MAX_NUMBER, plain
from solvers.core.plugin import AnyPuzzle
from solvers.render.colors import legend

COMMON = ("version", "puzzle", "name", "labels", "palette")

# A board opens without these, so a slip in one of them would pass unseen.
_OPTIONAL = ("rules", "start", "shape", "holes", "bridges", "walls", "warps", "loose", "max_cuts")
# Whichever puzzle has one of these, it is another puzzle with it.
_DECISIVE = (
    *_OPTIONAL,
    *("grid", "edges", "pairs", "starts", "max_moves", "move_limit", "cut_limit"),
    *("obstacles", "blocked", "portals", "wrap", "diagonal", "diagonals"),
)
_SYNONYMS = {"ruleset": "rules", "variant": "rules", "startcell": "start", "startvertex": "start"}
# One letter away from a key of ours, but words in their own right.
_WORDS = ("stars", "smart", "share", "shade", "roles", "calls", "balls")
# These hold of the puzzle as written, and go if its rules change.
_UNPROVED = {"par": None, "grade": None}


@lru_cache(maxsize=256)
def _letters(key: object) -> str:
    letters = re.sub(r"[\W_]", "", str(key).casefold())
    return letters.replace("colour", "color").replace("columns", "cols")


def _is_slip(typed: str, meant: str) -> bool:
    """Whether one letter is missing, added or wrong, or two are swapped."""
    # Past what they share, the slip is at the start.
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    is_missing = typed == meant[1:]
    is_added = typed[1:] == meant
    is_wrong = typed[1:] == meant[1:]
    is_swapped = typed[:2][::-1] + typed[2:] == meant
    return is_missing or is_added or is_wrong or is_swapped


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def respell(document: Json, fields: Collection[str] = COMMON) -> dict[str, Value]:
    """The document with these fields in our spelling: `max_cuts` for `maxCuts` or `Max-Cuts`."""
    ours = {_letters(field): field for field in fields}
    result: dict[str, Value] = {}
    written: dict[str, str] = {}
    for key, value in document.items():
        field = ours.get(_letters(key), key)
        if result.get(field) is None:
            result[field] = value
            written[field] = key
        elif value is not None and _folded(value) != _folded(result[field]):
            raise InputError(f"{quote(written[field])} and {quote(key)} disagree; keep one.")
    return result


def near_miss(key: object, fields: Collection[str]) -> str | None:
    """The field that a key is one slip away from, if any."""
    return next((field for field in fields if _is_slip(_letters(key), _letters(field))), None)


def _refuse_strangers(document: Json, puzzle: str, fields: Collection[str]) -> None:
    """Raise InputError for a key that asks for something which this puzzle would not obey."""
    for key, value in document.items():
        is_unset = value is None or value is False or (type(value) is list and not value)
        if key in fields or key in COMMON or is_unset:
            continue
        letters = _letters(key)
        if letters in _WORDS or (letters == "shape" and str(value).strip().lower() == "square"):
            continue
        meant = _SYNONYMS.get(letters) or near_miss(key, _OPTIONAL)
        if letters in map(_letters, _DECISIVE) or (meant and meant not in fields):
            advice = "remove it to solve the board without"
            raise InputError(f"A {puzzle} puzzle has no {quote(key)}; {advice}.")
        if meant:
            raise InputError(f'There is no field {quote(key)}; did you mean "{meant}"?')


def _rating(given: Json) -> Document:
    """A level's "grade". Any other kind is somebody's metadata."""
    match given.get("grade"):
        case {"name": name, "score": int(score) | float(score)}:
            if name in GRADES and 0 <= score <= MAX_NUMBER:
                return {"grade": {"name": name, "score": score}}
    return {}


@dataclass(frozen=True)
class Opened:
    """A validated board, with its puzzle and the document that was `given` for it."""

    puzzle: AnyPuzzle
    board: object
    given: Json

    def head(self) -> Document:
        """The document without its board, if that is large and only its looks are wanted."""
        return self._around({})

    def document(self) -> Document:
        """As we write it, with every default spelled out."""
        return self._around(self.puzzle.to_document(self.board) | _rating(self.given))

    def _around(self, fields: Document) -> Document:
        document: Document = {"version": VERSION, "puzzle": self.puzzle.name}
        if self.given.get("name") is not None:
            document["name"] = self.given["name"]
        return document | fields | legend(self.given)


def mover_first(duel: Document, start: object) -> list[Value]:
    """The "starts" of a game of two players, where the one at `start` is to move."""
    first, second = duel["starts"]
    if duel.get("played"):
        raise InputError('The calls in "played" say who is to move, so there can be no start.')
    # The command gives a vertex's number as text.
    if str(start) not in (str(first), str(second)):
        raise InputError(
            f"The start is that of the player to move, {first} or {second}, not {quote(start)}."
        )
    return [first, second] if str(start) == str(first) else [second, first]


def _of_game(game: games.Game, document: Json) -> dict[str, Value]:
    return game.filled(respell(document, (*COMMON, *game.fields, *game.implied)))


def _refuse_upright(game: games.Game, document: Json) -> None:
    """A game that is typed as its app shows it may be written so in a document by mistake."""
    grid = plain(document.get("grid"))
    is_grid = isinstance(grid, list) and grid and isinstance(grid[0], list)
    if is_grid and game.usual_size and len(grid) > len(grid[0]) == game.usual_size[1]:
        raise InputError(
            f'The rows of a {game.title} "grid" are the columns of the app, and this one looks '
            'upright. Give it as typed lines, or if it is right, add "transposed": true.'
        )


def _require_version(given: Json) -> None:
    if given.get("version", VERSION) != VERSION:
        fault = f"The puzzle has format version {quote(given['version'])}"
        raise InputError(f"{fault}; this release of Gridproof reads version {VERSION}.")


def _for_puzzle(puzzle: AnyPuzzle, document: Json) -> dict[str, Value]:
    """With the puzzle's fields in our spelling and as plain JSON, and no key that it would defy."""
    given = respell(document, puzzle.fields)
    given |= {key: plain(given[key]) for key in (*COMMON, *puzzle.fields) if key in given}
    name = given.get("name")
    if not isinstance(name, str | int | None) or len(str(name)) > MAX_NAME:
        raise InputError(f'"name" must be text of at most {MAX_NAME} characters.')
    _refuse_strangers(given, puzzle.name, puzzle.fields)
    return given


def open_document(document: object, *, start_moves: bool = False) -> Opened:
    """With `start_moves`, as in any named game, a "start" says which of two players is to move."""
    if not isinstance(document, dict):
        raise InputError(f"A puzzle is a JSON object, not {quote(document)}.")
    given = respell(document)
    _require_version(given)
    game = games.find(given.get("puzzle"))
    if game.fields.get("transposed") and "transposed" not in given:
        _refuse_upright(game, given)
    given = _of_game(game, given) | {"puzzle": game.puzzle}
    rules = respell(given, ["rules"]).get("rules")
    puzzle = registry.find(game.puzzle).under(rules)
    given = _for_puzzle(puzzle, given)
    has_mover = "starts" in puzzle.fields and given.get("start") is not None
    if has_mover and (start_moves or game.fields):
        start = given.pop("start")
        duel = puzzle.to_document(puzzle.from_document(given))
        given["starts"] = mover_first(duel, start)
    return Opened(puzzle, puzzle.from_document(given), given)


def restate(document: Json, named: games.Game | None, stated: Json) -> dict[str, Value]:
    """The document with what its reader said: a game, and fields that replace its own."""
    given = respell(document, (*COMMON, *stated)) | dict(stated)
    if stated:
        given |= _UNPROVED
    if not named:
        return given
    if given.get("puzzle") is None:
        return given | {"puzzle": named.name}
    own = games.find(given["puzzle"])
    # A puzzle's name is only for input that does not say.
    if not named.fields or own == named:
        return given
    if own.puzzle != named.puzzle:
        raise InputError(f"This is a board of {own.title}, not of {named.title}.")
    given = _of_game(own, given)
    restated = _of_game(named, given) | {"puzzle": named.puzzle}
    return restated if "rules" in given else restated | _UNPROVED


def normalise(document: Json) -> Document:
    return open_document(document).document()
