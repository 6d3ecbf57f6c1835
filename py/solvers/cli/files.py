"""Puzzles from the files, links or numbers named on the command line."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers import registry
from solvers.documents import Document
from solvers.errors import AmbiguousError, InputError
from solvers.pictures.limits import is_picture
from solvers.reading.read import MAX_CHARACTERS, Entry, decode, entries


def read_file(name: str, puzzle: str | None = None) -> str:
    """A file's text. A link is its own text, and a picture's is the JSON of its board."""
    if name.startswith(("http://", "https://", "#v")):
        return name
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_CHARACTERS + 1)
    except OSError as fault:
        raise InputError(f"It cannot be read: {fault.strerror}.") from fault
    if is_picture(data):
        from solvers.pictures import decoding, reader  # numpy and Pillow are slow to load

        return json.dumps(reader.read(decoding.decode(data), puzzle))
    if len(data) > MAX_CHARACTERS:
        raise InputError(f"The file is over the limit of {MAX_CHARACTERS // 10**6} MB.")
    return decode(data)


def _suits(name: str, text: str, options: Namespace, overrides: Document) -> bool:
    """Whether the other options make sense if the text is this puzzle."""
    document, error = next(entries(text, name, options.format, overrides))
    given = (field for field, value in overrides.items() if value is not None)
    has_method = getattr(options, "method", "auto") in registry.find(name).methods
    return has_method and not error and all(field in document for field in given)


def _entries(text: str, options: Namespace, overrides: Document) -> list[Entry]:
    found = list(entries(text, options.puzzle, options.format, overrides))
    if isinstance(doubt := found[0].error, AmbiguousError):
        meant = [name for name in doubt.puzzles if _suits(name, text, options, overrides)]
        if len(meant) == 1:
            return list(entries(text, meant[0], options.format, overrides))
    return found


def _are_numbers(names: Sequence[str]) -> bool:
    numeric = len(names) >= 6 and all(name.lstrip("-").isdecimal() for name in names)
    return numeric and not Path(names[0]).exists()


def read_puzzles(names: Sequence[str], options: Namespace) -> Iterator[Entry]:
    given = {"rules": options.rules, "start": options.start}
    overrides = {field: value for field, value in given.items() if value is not None}
    if overrides:
        overrides["par"] = None  # it was proved for the puzzle as written
    if _are_numbers(names):
        yield from entries(" ".join(names), options.puzzle, options.format or "zigzag", overrides)
        return
    for name in names:
        try:
            found = _entries(read_file(name, options.puzzle), options, overrides)
        except InputError as unreadable:
            found = [Entry(None, unreadable)]
        source = "" if name == "-" else f"{name[:80]}: "
        for document, error in found:
            yield Entry(document, error and InputError(f"{source}{error}"))
