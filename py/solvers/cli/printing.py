"""One answer of `gridproof solve`: for people, as JSON, or in another format."""

import json
import os
import shutil
import sys
from argparse import Namespace

from solvers.cli import streams
from solvers.cli.attempt import Attempt
from solvers.core import games
from solvers.core.documents import Answer, Json, Value
from solvers.core.errors import InputError, place
from solvers.core.opening import Opened, open_document
from solvers.core.wording import printable
from solvers.formats import writing

_STOPPED = {
    "time": "out of time",
    "memory": "out of memory",
    "interrupt": "interrupted",
    "killed": "its process was killed",
}


def too_many(number: int, form: str) -> InputError:
    return InputError(f"One {form} file cannot hold these {number:,} puzzles; give one at a time.")


def print_json(value: object) -> None:
    encoder = json.JSONEncoder(separators=(",", ":"))
    try:
        print(encoder.encode(value))
    except MemoryError:  # in pieces it is slower, but needs no room
        sys.stdout.writelines(encoder.iterencode(value))
        print()


def _open(attempt: Attempt) -> Opened:
    return attempt.run.opened if attempt.run else open_document(attempt.entry.document)


def _where(document: Json, start: Value) -> str:
    """A start in words: a vertex, a corner, or else its row and column."""
    if "grid" not in document:
        name = document["names"][start] if "names" in document else start
        return f"vertex {printable(name)}"
    row, col = start
    rows, cols = len(document["grid"]), len(document["grid"][0])
    if document.get("transposed"):
        row, col = col, row
        rows, cols = cols, rows
    is_corner = row in (0, rows - 1) and col in (0, cols - 1)
    if not is_corner:
        return place((row, col))
    level = "top" if row == 0 else "bottom"
    side = "left" if col == 0 else "right"
    return f"the {level} {side}"


def _game(document: Json, named: str | None) -> str:
    """What a verdict is about, since one grid is a board of several games."""
    title = games.title_of(document, named)
    if "starts" in document:
        mover = document["starts"][len(document.get("played", ())) % 2]
        return f"{title} with {_where(document, mover)} to move"
    return f"{title} from {_where(document, document['start'])}" if "start" in document else title


def _verdict(attempt: Attempt, answer: Answer, named: str | None) -> str:
    name = f"{printable(answer['name'])}: " if "name" in answer else ""
    notes = [f"as {_game(attempt.entry.document, named)}"]
    if "method" in answer:
        notes = [answer["method"], *notes, f"{answer['seconds']:.2f} s"]
    if "stopped" in answer:
        notes.append(_STOPPED[answer["stopped"]])
    return f"{name}{answer['summary']} ({', '.join(notes)})"


def _board(opened: Opened, answer: Answer) -> str:
    if not opened.puzzle.terminal:
        return ""
    has_color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    columns = shutil.get_terminal_size().columns if has_color else None
    show = opened.puzzle.terminal()
    return show(opened.board, opened.head(), answer, columns)


def _for_people(attempt: Attempt, answer: Answer, named: str | None) -> str:
    lines = [_verdict(attempt, answer, named)]
    if answer["status"] != "unknown":
        lines.append(_board(_open(attempt), answer))
    grade = answer.get("grade")
    if grade:
        lines.append(f"Grade: {grade['name']}, score {grade['score']:,}. {grade['text']}")
    for number, step in enumerate(answer.get("trace", ()), 1):
        where = f"({step['where']}) " if "where" in step else ""
        lines.append(f"{number}. {where}{step['text']}")
    return "\n".join(filter(None, lines))


def print_answer(attempt: Attempt, answer: Answer, options: Namespace, gap: str) -> None:
    """Raises InputError if the format asked for cannot hold the answer."""
    try:
        if options.json:
            print_json(answer)
        elif answer["status"] == "error":
            streams.warn(answer["message"])
        elif not options.to:
            print(gap + _for_people(attempt, answer, options.puzzle))
        else:
            # These formats have no place to say that the search was cut short, or what is unique.
            if "stopped" in answer or "unique" in answer or answer["status"] == "unknown":
                streams.warn(_verdict(attempt, answer, options.puzzle))
            if answer["status"] != "unknown" or options.to == "svg":
                print(writing.write_opened(_open(attempt), options.to, answer))
    except MemoryError as fault:
        fault.__traceback__ = None  # its frames hold the memory
        streams.warn("There is no memory left to draw this answer, so it is given as JSON.")
        print_json(answer)
