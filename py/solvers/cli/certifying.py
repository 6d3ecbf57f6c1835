"""`gridproof certify`: a folder for each puzzle, with a theorem that Lean can check."""

import json
import os
import shlex
from argparse import Namespace
from pathlib import Path

from solvers.cli import statuses, streams
from solvers.cli.files import read_puzzles
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.opening import open_document
from solvers.core.wording import printable


def _write(document: Json, folder: Path, seconds: float) -> str:
    """Returns what the certificate claims."""
    opened = open_document(document)
    make = opened.puzzle.need(opened.puzzle.certify, "certificates")
    claim, files = make(opened.board, Budget(seconds))
    files = {**files, "puzzle.json": json.dumps(opened.document()) + "\n"}
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            # The folder was empty before the search, but may not be now.
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as fault:
        raise InputError(f"{folder} cannot be written: {fault.strerror}.") from fault
    return claim


def _unused_folder(name: str) -> Path:
    out = Path(name)
    if ".." in out.parts:  # `new/../old` does not exist until `new` is made, and then it is `old`
        out = Path(os.path.realpath(out))
    try:
        is_taken = out.exists() and (not out.is_dir() or any(out.iterdir()))
    except OSError as fault:
        raise InputError(f"{out} cannot be written: {fault.strerror}.") from fault
    if is_taken:
        raise InputError(f"{out} is already there; name a new folder with --out.")
    return out


def certify(options: Namespace) -> int:
    out = _unused_folder(options.out)
    puzzles = read_puzzles(options.files, options)
    is_batch = len(puzzles) > 1
    status = statuses.DONE
    written = []
    for number, entry in enumerate(puzzles, 1):
        folder = out / str(number) if is_batch else out
        which = f"Puzzle {number}: " if is_batch else ""
        try:
            if entry.error:
                raise entry.error
            claim = _write(entry.document, folder, options.time_limit)
        except InputError as problem:
            streams.warn(f"{which}{problem}")
            status = statuses.BAD_INPUT
        except BudgetSpentError as spent:
            advice = "; try a longer --time-limit" if spent.limit == "time" else ""
            streams.warn(f"{which}No certificate: the search ran {spent}{advice}.")
            status = max(status, statuses.FELL_SHORT)
        else:
            written.append(folder)
            print(printable(f"{folder}: a certificate that the board has {claim}"), flush=True)
    if written:
        which = "one" if len(written) > 1 else "it"
        print(f"To check {which}, install Lean 4 as its README.md says, and run:")
        print(printable(f"  cd {shlex.quote(str(written[0]))} && lake build"))
    return status
