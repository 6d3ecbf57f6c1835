"""Puzzles from the files named on the command line."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers.errors import InputError
from solvers.reading.read import MAX_CHARACTERS, Entry, decode, entries


def read_file(name: str) -> str:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_CHARACTERS + 1)
    except OSError as fault:
        raise InputError(f"It cannot be read: {fault.strerror}.") from fault
    if len(data) > MAX_CHARACTERS:
        raise InputError(f"The file is over the limit of {MAX_CHARACTERS // 10**6} MB.")
    return decode(data)


def read_puzzles(names: Sequence[str], options: Namespace) -> Iterator[Entry]:
    given = {"rules": options.rules, "start": options.start}
    overrides = {field: value for field, value in given.items() if value is not None}
    # A puzzle that is one line of numbers may stand in place of the files.
    if (
        len(names) >= 6
        and all(name.lstrip("-").isdecimal() for name in names)
        and not Path(names[0]).exists()
    ):
        yield from entries(" ".join(names), options.puzzle, options.format or "zigzag", overrides)
        return
    for name in names:
        try:
            found = entries(read_file(name), options.puzzle, options.format, overrides)
        except InputError as unreadable:
            found = iter([Entry(None, unreadable)])
        for document, error in found:
            yield Entry(
                document, InputError(f"{name}: {error}") if error and name != "-" else error
            )
