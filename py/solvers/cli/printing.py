"""One answer of `gridproof solve`: for people, as JSON, or in another format."""

import json
import os
import shutil
import sys
from argparse import Namespace

from solvers.cli import streams
from solvers.cli.running import Attempt
from solvers.core.documents import Answer
from solvers.core.opening import Opened, open_document
from solvers.core.wording import printable
from solvers.formats import writing

_STOPPED = {
    "time": "out of time",
    "memory": "out of memory",
    "interrupt": "interrupted",
    "killed": "its process was killed",
}


def print_json(value: object) -> None:
    encoder = json.JSONEncoder(separators=(",", ":"))
    try:
        print(encoder.encode(value))
    except MemoryError:  # in pieces it is slower, but needs no room
        sys.stdout.writelines(encoder.iterencode(value))
        print()


def _open(attempt: Attempt) -> Opened:
    return attempt.run.opened if attempt.run else open_document(attempt.entry.document)


def _verdict(answer: Answer) -> str:
    name = f"{printable(answer['name'])}: " if "name" in answer else ""
    notes = [answer["method"], f"{answer['seconds']:.2f} s"] if "method" in answer else []
    notes += [_STOPPED[answer["stopped"]]] if "stopped" in answer else []
    return f"{name}{answer['summary']} ({', '.join(notes)})"


def _for_people(attempt: Attempt, answer: Answer) -> str:
    lines = [_verdict(answer)]
    if answer["status"] != "unknown":
        opened = _open(attempt)
        coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        columns = shutil.get_terminal_size().columns if coloured else None
        if terminal := opened.puzzle.terminal:
            lines.append(terminal()(opened.board, opened.head(), answer, columns))
    if grade := answer.get("grade"):
        lines.append(f"Grade: {grade['name']}. {grade['text']}")
    for at, step in enumerate(answer.get("trace", ()), 1):
        where = f"({step['where']}) " if "where" in step else ""
        lines.append(f"{at}. {where}{step['text']}")
    return "\n".join(filter(None, lines))


def print_answer(attempt: Attempt, answer: Answer, options: Namespace, gap: str) -> None:
    """Raises InputError if the format asked for cannot hold the answer."""
    try:
        if options.json:
            print_json(answer)
        elif answer["status"] == "error":
            streams.warn(answer["message"])
        elif not options.to:
            print(gap + _for_people(attempt, answer))
        else:
            # These formats have no place to say that the search was cut short, or what is unique.
            if "stopped" in answer or "unique" in answer or answer["status"] == "unknown":
                streams.warn(_verdict(answer))
            if answer["status"] != "unknown" or options.to == "svg":
                print(writing.write_opened(_open(attempt), options.to, answer))
    except MemoryError as fault:
        fault.__traceback__ = None  # its frames hold the memory
        streams.warn("There is no memory left to draw this answer, so it is given as JSON.")
        print_json(answer)
