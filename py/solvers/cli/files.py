"""Puzzles from the files, links or numbers named on the command line."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers.errors import InputError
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
    if len(data) > MAX_CHARACTERS:
        raise InputError(f"The file is over the limit of {MAX_CHARACTERS // 10**6} MB.")
    return decode(data)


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
            found = entries(
                read_file(name, options.puzzle), options.puzzle, options.format, overrides
            )
        except InputError as unreadable:
            found = iter([Entry(None, unreadable)])
        source = "" if name == "-" else f"{name[:80]}: "
        for document, error in found:
            yield Entry(document, error and InputError(f"{source}{error}"))
