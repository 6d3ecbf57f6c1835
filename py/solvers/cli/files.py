"""Puzzles from the files, links or numbers named on the command line."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from solvers.cli import streams
from solvers.core import games, registry
from solvers.core.documents import Json
from solvers.core.errors import AmbiguousError, InputError
from solvers.core.wording import count
from solvers.formats.reading import MAX_CHARACTERS, Entry, entries, remarks, text_of

# A Zig-Zag board of one pair takes so many: its sides, and two cells.
_FEWEST_NUMBERS = 6
# People count the half triangles at the top and bottom of a screen, or do not.
_HALF_ROWS = 2


def read_file(name: str, puzzle: str | None = None, stated: Json | None = None) -> str:
    """A file's text. A link is its own text, and a picture's is the JSON of its board."""
    if name.startswith(("http://", "https://", "#v", "#daily/")):
        return name
    if name != "-":
        return text_of(Path(name), puzzle, stated)
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    try:
        return text_of(sys.stdin.buffer.read(MAX_CHARACTERS + 1), puzzle, stated)
    except OSError as fault:
        raise InputError(f"Standard input cannot be read: {fault.strerror}.") from fault


def _kind(entry: Entry) -> str | None:
    """The name of the puzzle of which an entry's game is one."""
    game = games.get(str(entry.document.get("puzzle")))
    return game.puzzle if game else None


def _idle(options: Namespace, kind: str) -> dict[str, str]:
    """The options that mean nothing to a puzzle of this kind, and why."""
    puzzle = registry.find(kind)
    idle = {}
    rules = str(options.rules).strip().lower()
    is_foreign = options.rules and rules not in puzzle.rules
    if is_foreign and any(rules in other.rules for other in registry.among()):
        idle["rules"] = f"the rules of {kind} are {', '.join(puzzle.rules)}"
    if options.start is not None and "start" not in puzzle.fields:
        idle["start"] = f"{kind} has no start"
    if getattr(options, "unique", False) and "unique" not in puzzle.claims:
        idle["unique"] = f"{kind} has no test of uniqueness"
    if options.puzzle and games.find(options.puzzle).puzzle != kind:
        idle["puzzle"] = f"the input says {kind}"
    return idle


def _overrides(options: Namespace, kind: str | None) -> Json:
    """The fields that the options set in a puzzle of this kind."""
    given = {"rules": options.rules, "start": options.start}
    idle = _idle(options, kind) if kind else {}
    return {
        field: value for field, value in given.items() if value is not None and field not in idle
    }


def _has_start(document: Json) -> bool:
    return "start" in document or "starts" in document


def _suits(name: str, text: str, form: str | None, options: Namespace) -> bool:
    """Whether the other options make sense if the text is this game."""
    game = games.find(name)
    if _idle(options, game.puzzle):
        return False
    puzzle = registry.find(game.puzzle).under(game.fields.get("rules"))
    if getattr(options, "method", "auto") not in puzzle.methods:
        return False
    stated = _overrides(options, game.puzzle)
    if not stated:
        return True
    entry = next(entries(text, name, form, stated))
    return not entry.error and (options.start is None or _has_start(entry.document))


def _rivals(document: Json, names: Iterable[str]) -> list[str]:
    """The games with these rules, but other cells, whose boards are about as tall as this one."""
    rows = len(document.get("grid", ()))
    return [
        game.name
        for game in map(games.find, names)
        if game.fields.get("rules") == document.get("rules")
        and game.fields.get("shape") not in (None, document.get("shape"))
        and game.usual_size
        and abs(rows - game.usual_size[0]) <= _HALF_ROWS
    ]


def _entries(text: str, form: str | None, options: Namespace) -> list[Entry]:
    @cache
    def read(puzzle: str | None, kind: str | None) -> list[Entry]:
        return list(entries(text, puzzle, form, _overrides(options, kind)))

    found = read(options.puzzle, None)
    doubt = found[0].error
    if isinstance(doubt, AmbiguousError):
        meant = [name for name in doubt.games if _suits(name, text, form, options)]
        # With its rules given, a puzzle's games differ only in shape, and the first has squares.
        is_one_puzzle = len({games.find(name).puzzle for name in meant}) == 1
        if len(meant) == 1 or (options.rules and is_one_puzzle):
            found = read(meant[0], None)
            rivals = _rivals(found[0].document, doubt.games)
            if not rivals:
                return found
            meant += rivals
        left = {name: doubt.games[name] for name in meant}
        return [Entry({}, AmbiguousError(left or doubt.games, "--puzzle"))]
    # A puzzle to which an option is idle is read again without it.
    for_all = _overrides(options, None)
    return [
        found[at] if _overrides(options, kind) == for_all else read(options.puzzle, kind)[at]
        for at, kind in enumerate(map(_kind, found))
    ]


def _are_numbers(names: Sequence[str]) -> bool:
    numeric = all(name.lstrip("-").isdecimal() for name in names)
    return numeric and len(names) >= _FEWEST_NUMBERS and not Path(names[0]).exists()


def _idle_by_place(puzzles: list[Entry], options: Namespace) -> dict[int, dict[str, str]]:
    """For the place of each sound puzzle, the options that mean nothing to it, and why."""
    documents = {at: entry.document for at, entry in enumerate(puzzles) if not entry.error}
    kinds = {document["puzzle"] for document in documents.values()}
    idle_for_kind = {kind: _idle(options, kind) for kind in kinds}
    idle_at = {}
    for at, document in documents.items():
        idle = idle_for_kind[document["puzzle"]]
        if options.start is not None and not _has_start(document):
            idle = {"start": f"{document.get('rules')} rules have no one start"} | idle
        idle_at[at] = idle
    return idle_at


def _account_for_idle(puzzles: list[Entry], options: Namespace) -> None:
    """An option that no puzzle obeys is refused. One that only some obey is mentioned once."""
    idle_at = _idle_by_place(puzzles, options)
    for option in dict.fromkeys(chain.from_iterable(idle_at.values())):
        reasons = {at: idle[option] for at, idle in idle_at.items() if option in idle}
        # --puzzle is only meant for input that does not say.
        if len(reasons) < len(idle_at) or option == "puzzle":
            why = ", and ".join(dict.fromkeys(reasons.values()))
            streams.warn(f"--{option} does not apply to {count(len(reasons), 'puzzle')}: {why}.")
            continue
        for at, why in reasons.items():
            error = InputError(f"--{option} does not apply: {why}.")
            puzzles[at] = puzzles[at]._replace(error=error)


def _from_source(source: str, found: list[Entry]) -> list[Entry]:
    """Tells the reader's remarks. They and the errors begin with `source`."""
    for remark in remarks(found):
        streams.warn(f"{source}{remark}")
    return [
        entry._replace(error=InputError(f"{source}{entry.error}")) if entry.error else entry
        for entry in found
    ]


def _from_numbers(numbers: Sequence[str], options: Namespace) -> list[Entry]:
    formats = (form for puzzle in registry.among() for form in puzzle.formats())
    usual = next((form.name for form in formats if form.takes_arguments), None)
    try:
        found = _entries(" ".join(numbers), options.format or usual, options)
    except InputError as unreadable:
        found = [Entry({}, unreadable)]
    return _from_source("", found)


def _from_file(name: str, options: Namespace) -> list[Entry]:
    try:
        text = read_file(name, options.puzzle, _overrides(options, None))
        found = _entries(text, options.format, options)
    except InputError as unreadable:
        found = [Entry({}, unreadable)]
    needs_no_name = name == "-" or str(found[0].error).startswith(f"{Path(name)} ")
    return _from_source("" if needs_no_name else f"{name[:80]}: ", found)


def read_puzzles(names: Sequence[str], options: Namespace) -> list[Entry]:
    if names.count("-") > 1:
        raise InputError("Standard input can be read only once.")
    if _are_numbers(names):
        puzzles = _from_numbers(names, options)
    else:
        puzzles = [entry for name in names for entry in _from_file(name, options)]
    _account_for_idle(puzzles, options)
    return puzzles
