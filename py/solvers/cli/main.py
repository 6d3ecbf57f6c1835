"""The commands. Each returns the exit status."""

import sys
from argparse import Namespace
from collections import Counter
from contextlib import closing
from operator import call

from solvers.cli import running, setting, streams
from solvers.cli.arguments import build_parser
from solvers.cli.certifying import certify
from solvers.cli.files import read_file, read_puzzles
from solvers.cli.interrupts import Interrupts
from solvers.cli.printing import print_answer, print_json
from solvers.cli.progress import Progress
from solvers.core import claims, generating, registry
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import count, printable
from solvers.formats import json_text, writing
from solvers.formats.reading import entries

_STATUS = {"solved": 0, "unsolvable": 0, "unknown": 1, "error": 2}


def audit(options: Namespace) -> int:
    """Status 1 if anything failed."""
    from concurrent.futures import ProcessPoolExecutor  # slow to load, for the other commands
    from multiprocessing import get_context

    audits = (it.audit() for it in registry.among() if it.audit)
    tasks = [task for listed in audits for task in listed(options.boards, options.seed)]
    tally: Counter[str] = Counter()
    pool = ProcessPoolExecutor(options.jobs, get_context("spawn"))
    try:
        with Progress(len(tasks)) as progress:
            for done, part in enumerate((pool.map if options.jobs > 1 else map)(call, tasks), 1):
                tally += part
                progress.news = f"{done} of {len(tasks)} parts done"
    finally:
        pool.shutdown(cancel_futures=True)
    for what, number in sorted(tally.items()):
        print(f"{number:>9,}  {what}")
    failures = sum(number for what, number in tally.items() if what.startswith("FAILED"))
    print(f"{failures:>9,}  failures")
    return 1 if failures else 0


def _too_many(number: int, form: str) -> InputError:
    return InputError(f"One {form} file cannot hold these {number:,} puzzles; give one at a time.")


def solve(options: Namespace) -> int:
    if options.to:
        for option in ("json", "trace", "grade"):
            if getattr(options, option):
                raise InputError(f"--to {options.to} has no place for --{option}; drop one.")
        streams.expect_file()
    if not options.files and sys.stdin and sys.stdin.isatty():
        streams.tell("Type or paste a puzzle, then press Ctrl-D.\n")
    puzzles = read_puzzles(options.files or ["-"], options)
    if options.to == "svg" and (sound := sum(not it.error for it in puzzles)) > 1:
        raise _too_many(sound, "svg")
    asked = ("method", "time_limit", "unique", "trace", "grade")
    settings = {it: getattr(options, it) for it in asked}
    status = 0
    with Interrupts() as interrupts, Progress(len(puzzles)) as progress:
        attempts = running.attempts(puzzles, settings, progress.report, interrupts, options.jobs)
        with closing(attempts):
            for number, attempt in enumerate(attempts):
                answer = attempt.end("interrupt")  # nothing else leaves one without an answer
                status = max(status, _STATUS[answer["status"]])
                with progress.aside():
                    try:
                        print_answer(attempt, answer, options, "\n" if number else "")
                    except InputError as error:
                        streams.warn(error)
                        status = 2
    return 130 if interrupts.pressed else status


def _examine(document: Json, answer: Json, limit: float, interrupts: Interrupts) -> tuple[str, int]:
    """The verdict on one answer, and its exit status."""
    found = None
    try:
        with interrupts.allowed():
            if not interrupts.pressed:
                found = dict(claims.examine(document, answer, limit))
    except InputError as fault:
        return f"wrong. {fault}", 1
    if found is None:
        return "not checked (interrupted)", 3
    valid = ", ".join(claim for claim, proved in found.items() if proved)
    unsettled = ", ".join(claim for claim, proved in found.items() if not proved)
    parts = valid and f"valid: {valid}", unsettled and f"not settled in time: {unsettled}"
    return "; ".join(filter(None, parts)) or "no solution to check", 3 if unsettled else 0


def check(options: Namespace) -> int:
    if options.file == options.answers == "-":
        raise InputError("The puzzles and the answers cannot both come from standard input.")
    puzzles = read_puzzles([options.file], options)
    if (error := puzzles[0].error) and len(puzzles) == 1:
        raise error
    try:
        found = json_text.objects(read_file(options.answers))
        answers = [answer for _, answer in found if not isinstance(answer, str)]
    except InputError as fault:
        raise InputError(f"{options.answers[:80]}: {fault}") from fault
    if len(puzzles) != len(answers):
        held = f"{count(len(puzzles), 'puzzle')} but {count(len(answers), 'answer')}"
        raise InputError(f"The files hold {held}.")
    statuses = set()
    with Interrupts() as interrupts, Progress(len(puzzles)) as progress:
        for number, (entry, answer) in enumerate(zip(puzzles, answers, strict=True), 1):
            progress.news = f"Checking answer {number:,} of {len(puzzles):,}"
            if entry.error or isinstance(answer, InputError):
                verdict, status = f"not checked. {entry.error or answer}", 2
            else:
                verdict, status = _examine(entry.document, answer, options.time_limit, interrupts)
            statuses.add(status)
            name = None if entry.error else entry.document.get("name")
            with progress.aside():
                print(printable(f"{f'Puzzle {number}' if name is None else name}: {verdict}"))
    return 130 if interrupts.pressed else next((it for it in (2, 1, 3) if it in statuses), 0)


def _keeps_apart(text: str, form: str, kinds: list[str]) -> bool:
    """Whether a text of several puzzles is a sound file, in which none runs into another."""
    # XML has a single root, and DIMACS a single header.
    if text.startswith(("<?xml", "<svg", "<graphml")) or form == "cnf":
        return False
    if form in ("json", "link"):
        return True
    errors = [entry.error for entry in entries(text, kinds[0], form)]
    return len(errors) == len(kinds) or any(errors)  # a reader that asks is not misled


def convert(options: Namespace) -> int:
    streams.expect_file()
    puzzles = read_puzzles([options.file], options)
    texts, kinds = [], []
    for entry in puzzles:
        try:
            if entry.error:
                raise entry.error
            texts.append(writing.write(entry.document, options.to))
            kinds.append(entry.document["puzzle"])
            game = registry.find(kinds[-1]).position
            if game in entry.document and options.to not in writing.GAME_FORMATS:
                streams.warn(
                    f'The format {options.to} holds the board, but not "{game}", the game so far. '
                    f"These keep it: {', '.join(writing.GAME_FORMATS)}."
                )
        except InputError as problem:
            streams.warn(problem)
    text = ("\n\n" if any("\n" in it for it in texts) else "\n").join(texts)
    if len(texts) > 1 and not _keeps_apart(text, options.to, kinds):
        raise _too_many(len(texts), options.to)
    if texts:
        print(text)
    return 0 if len(texts) == len(puzzles) else 2


def generate(options: Namespace) -> int:
    asked = {key: it for key, it in vars(options).items() if key not in ("command", "puzzle")}
    for document in generating.new_puzzles(options.puzzle, asked):
        print_json(document)
    return 0


_COMMANDS = {
    it.__name__.replace("_", "-"): it
    for it in (
        solve,
        check,
        certify,
        convert,
        generate,
        setting.make_unique,
        setting.booklet,
        audit,
    )
}


def main(arguments: list[str] | None = None) -> int:
    streams.prepare()
    if sys.stdout is None:
        streams.warn("Standard output is closed.")
        return 2
    try:
        try:
            arguments = sys.argv[1:] if arguments is None else arguments
            options = build_parser(arguments).parse_args(arguments)
            return _COMMANDS[options.command](options)
        finally:
            sys.stdout.flush()  # here, where a failure can still be handled
    except InputError as error:
        streams.warn(error)
        return 2
    except MemoryError:
        streams.warn("There is not enough memory.")
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as fault:
        streams.abandon(sys.stdout)
        if isinstance(fault, BrokenPipeError):  # the reader has gone, as `head` does
            return 141
        streams.warn(f"The output is incomplete: {fault.strerror}.")
        return 2
