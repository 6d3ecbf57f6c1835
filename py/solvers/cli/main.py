"""The commands. Each returns the exit status."""

import json
import os
import shutil
import sys
from argparse import Namespace
from itertools import zip_longest

from solvers import engine, generating, writing
from solvers.cli import running
from solvers.cli.arguments import build_parser
from solvers.cli.audit import audit
from solvers.cli.files import read_file, read_puzzles
from solvers.cli.progress import Progress
from solvers.documents import Answer, Document
from solvers.errors import InputError
from solvers.fields import quote
from solvers.plugin import Recipe
from solvers.reading import json_text

_STATUS = {"solved": 0, "unsolvable": 0, "unknown": 1, "error": 2}
_STOPPED = {"time": "out of time", "memory": "out of memory", "interrupt": "interrupted"}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _printable(name: object) -> str:
    """A name from a file must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(name))


def _for_people(document: Document, answer: Answer) -> str:
    name = f"{_printable(answer['name'])}: " if "name" in answer else ""
    notes = [answer["method"], f"{answer['seconds']:.2f} s"] if "method" in answer else []
    notes += [_STOPPED[answer["stopped"]]] if "stopped" in answer else []
    lines = [f"{name}{answer['summary']} ({', '.join(notes)})"]
    if answer["status"] != "unknown":
        puzzle, board = engine.open_document(document)
        coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        columns = shutil.get_terminal_size().columns if coloured else None
        lines.append(puzzle.show(board, document, answer, columns))
    lines += [f"{at}. {step['text']}" for at, step in enumerate(answer.get("trace", ()), 1)]
    return "\n".join(filter(None, lines))


def solve(options: Namespace) -> int:
    if not options.files and sys.stdin.isatty():
        print("Type or paste a puzzle, then press Ctrl-D.", file=sys.stderr)
    puzzles = list(read_puzzles(options.files or ["-"], options))
    settings = {
        name: getattr(options, name) for name in ("method", "time_limit", "unique", "trace")
    }
    status = 0
    with Progress(len(puzzles)) as progress:
        if options.jobs > 1 and len(puzzles) > 1:
            answers = running.run_in_parallel(puzzles, settings, progress.report, options.jobs)
        else:
            answers = running.run_here(puzzles, settings, progress.report)
        for number, answer in enumerate(answers):
            status = max(status, _STATUS[answer["status"]])
            if options.json:
                progress.print(_json(answer))
            elif answer["status"] == "error":
                progress.print(f"gridproof: {_printable(answer['message'])}", error=True)
            elif options.to:
                try:
                    progress.print(writing.write(puzzles[number].document, options.to, answer))
                except InputError as error:
                    progress.print(f"gridproof: {_printable(error)}", error=True)
                    status = max(status, 1 if answer["status"] == "unknown" else 2)
            else:
                gap = "\n" if number else ""
                progress.print(gap + _for_people(puzzles[number].document, answer))
    return status


def check(options: Namespace) -> int:
    """Status 1 if a solution breaks the rules. Claims of "fewest" are not re-proved."""
    puzzles = list(read_puzzles([options.file], options))
    answers = [answer for _, answer in json_text.values(read_file(options.answers))]
    status = 0
    for number, (entry, answer) in enumerate(zip_longest(puzzles, answers), 1):
        if entry is None or answer is None:
            raise InputError(f"The files hold {len(puzzles)} puzzles but {len(answers)} answers.")
        for problem in (entry.error, answer):
            if isinstance(problem, InputError):
                raise problem
        if not isinstance(answer, dict):
            raise InputError(f"Answer {number} is {quote(answer)}, not a JSON object.")
        verdict = "the solution is valid"
        if answer.get("status", "solved") != "solved":
            verdict = "no solution to check"
        else:
            try:
                engine.check(entry.document, answer)
            except InputError as fault:
                verdict, status = f"wrong. {fault}", 1
        print(_printable(f"{entry.document.get('name', f'Puzzle {number}')}: {verdict}"))
    return status


def convert(options: Namespace) -> int:
    status, separator = 0, ""
    for document, error in read_puzzles([options.file], options):
        try:
            if error:
                raise error
            text = writing.write(document, options.to)
        except InputError as problem:
            print(f"gridproof: {_printable(problem)}", file=sys.stderr)
            status = 2
        else:
            print(separator + text)
            separator = "\n" if "\n" in text else ""
    return status


def generate(options: Namespace) -> int:
    rows, cols = options.size
    recipe = Recipe(rows, cols, options.colors, options.difficulty, options.rules, options.graph)
    if options.daily:
        if recipe != Recipe() or options.seed is not None or options.count > 1:
            raise InputError("The daily puzzle is the same for everyone, so it takes no options.")
        print(_json(generating.daily(options.puzzle, options.daily)))
        return 0
    first = generating.new_seed() if options.seed is None else options.seed
    for seed in range(first, first + options.count):
        print(_json(generating.generate(options.puzzle, recipe, seed)))
    return 0


def main(arguments: list[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    command = {
        "solve": solve,
        "check": check,
        "convert": convert,
        "generate": generate,
        "audit": audit,
    }
    try:
        return command[options.command](options)
    except InputError as error:
        print(f"gridproof: {_printable(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
