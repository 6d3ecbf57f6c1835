"""`gridproof convert`: puzzles in another format."""

import re
from argparse import Namespace
from pathlib import Path
from unicodedata import normalize

from solvers.cli import statuses, streams
from solvers.cli.files import read_puzzles
from solvers.core import registry
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import printable
from solvers.formats import writing
from solvers.formats.reading import Entry, entries

# The other formats are plain text.
_ENDINGS = {"svg": "svg", "json": "json", "node-link": "json", "graphml": "graphml", "cnf": "cnf"}
_LONGEST_NAME = 40
_FEWEST_DIGITS = 2


def _written(entry: Entry, form: str) -> str:
    if entry.error:
        raise entry.error
    text = writing.write(entry.document, form)
    position = registry.find(entry.document["puzzle"]).position
    if position in entry.document and form not in writing.GAME_FORMATS:
        streams.warn(
            f'The format {form} holds the board, but not "{position}", the game so far. '
            f"These keep it: {', '.join(writing.GAME_FORMATS)}."
        )
    return text


def _keeps_apart(text: str, form: str, kinds: list[str]) -> bool:
    """Whether a text of several puzzles is a sound file, in which none runs into another."""
    # XML has a single root, and DIMACS a single header.
    if text.startswith(("<?xml", "<svg", "<graphml")) or form == "cnf":
        return False
    if form in ("json", "link"):
        return True
    errors = [entry.error for entry in entries(text, kinds[0], form)]
    return len(errors) == len(kinds) or any(errors)  # a reader that asks is not misled


def _file_name(number: str, document: Json, form: str) -> str:
    """Its number keeps it in order, and apart from the others and from any device's name.

    >>> _file_name("07", {"name": "../Crème brûlée!"}, "svg")
    '07-creme-brulee.svg'
    """
    name = str(document.get("name") or "")
    letters = normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = re.findall("[a-z0-9]+", letters[:_LONGEST_NAME])
    return f"{'-'.join([number, *words])}.{_ENDINGS.get(form, 'txt')}"


def _save(texts: dict[Path, str], folder: Path) -> None:
    """Nothing is written if any of the files is there already."""
    try:
        taken = [path for path in texts if path.exists() or path.is_symlink()]
        if taken:
            raise InputError(f"{taken[0]} is already there; name another --folder, or remove it.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            with path.open("x", encoding="utf-8") as file:
                print(text, file=file)
    except OSError as fault:
        raise InputError(f"{folder} cannot be written: {fault.strerror}.") from fault


def _convert_into(folder: Path, puzzles: list[Entry], form: str) -> int:
    """A bad puzzle leaves a gap in the numbers, so that the others keep theirs."""
    digits = max(len(str(len(puzzles))), _FEWEST_DIGITS)
    texts = {}
    for number, entry in enumerate(puzzles, 1):
        try:
            name = _file_name(str(number).zfill(digits), entry.document, form)
            texts[folder / name] = _written(entry, form)
        except InputError as problem:
            streams.warn(f"Puzzle {number}: {problem}")
    if texts:
        _save(texts, folder)
    for path in texts:
        print(printable(path))
    return statuses.DONE if len(texts) == len(puzzles) else statuses.BAD_INPUT


def convert(options: Namespace) -> int:
    streams.expect_file()
    puzzles = read_puzzles([options.file], options)
    if options.folder is not None:
        return _convert_into(Path(options.folder), puzzles, options.to)
    texts = []
    kinds = []
    for entry in puzzles:
        try:
            texts.append(_written(entry, options.to))
            kinds.append(entry.document["puzzle"])
        except InputError as problem:
            streams.warn(problem)
    separator = "\n\n" if any("\n" in text for text in texts) else "\n"
    whole = separator.join(texts)
    if len(texts) > 1 and not _keeps_apart(whole, options.to, kinds):
        crowd = f"One {options.to} file cannot hold these {len(texts):,} puzzles"
        raise InputError(f"{crowd}; give one at a time, or a --folder for a file each.")
    if texts:
        print(whole)
    return statuses.DONE if len(texts) == len(puzzles) else statuses.BAD_INPUT
