"""`gridproof solve`.

Every puzzle gets an answer, in input order: the best so far, if its search was cut short.
"""

import sys
from argparse import Namespace
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial

from solvers.cli import statuses, streams
from solvers.cli.attempt import Attempt, Report
from solvers.cli.files import read_puzzles
from solvers.cli.interrupts import Interrupts
from solvers.cli.printing import print_answer, too_many
from solvers.cli.progress import Progress
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.formats.reading import Entry

_STATUS_OF_ANSWER = {
    "solved": statuses.DONE,
    "unsolvable": statuses.DONE,
    "unknown": statuses.FELL_SHORT,
    "error": statuses.BAD_INPUT,
}
# The options that go to the engine.
_SETTINGS = ("method", "time_limit", "unique", "trace", "grade")


def _attempts(
    puzzles: Sequence[Entry], settings: Json, report: Report, interrupts: Interrupts, jobs: int
) -> Generator[Attempt, None, None]:
    """An attempt at each puzzle, in order. After Ctrl-C, the rest come without a search."""
    if jobs > 1 and len(puzzles) > 1:
        from solvers.cli.pool import Pool  # multiprocessing takes longer to load than most solves

        yield from Pool(puzzles, settings, report, interrupts).run(jobs)
        return
    for number, attempt in enumerate(map(Attempt, puzzles)):
        with interrupts.allowed():
            if not interrupts.pressed:
                attempt.make(settings, partial(report, number))
        yield attempt


def _read(options: Namespace) -> list[Entry]:
    if not options.files and sys.stdin and sys.stdin.isatty():
        streams.tell("Type or paste a puzzle, then press Ctrl-D.\n")
    puzzles = read_puzzles(options.files or ["-"], options)
    sound = [entry for entry in puzzles if not entry.error]
    if options.to == "svg" and len(sound) > 1:
        raise too_many(len(sound), "svg")
    return puzzles


def _print(attempt: Attempt, options: Namespace, gap: str) -> int:
    """Returns the exit status for this puzzle alone."""
    answer = attempt.end("interrupt")  # nothing else leaves one without an answer
    try:
        print_answer(attempt, answer, options, gap)
    except InputError as error:
        streams.warn(error)
        return statuses.BAD_INPUT
    return _STATUS_OF_ANSWER[answer["status"]]


def solve(options: Namespace) -> int:
    """Returns the exit status: the worst of the puzzles' own."""
    if options.to:
        for option in ("json", "trace", "grade"):
            if getattr(options, option):
                raise InputError(f"--to {options.to} has no place for --{option}; drop one.")
        streams.expect_file()
    puzzles = _read(options)
    settings = {name: getattr(options, name) for name in _SETTINGS}
    status = statuses.DONE
    with Interrupts() as interrupts, Progress(len(puzzles)) as progress:
        attempts = _attempts(puzzles, settings, progress.report, interrupts, options.jobs)
        with closing(attempts):
            for number, attempt in enumerate(attempts):
                gap = "\n" if number else ""
                with progress.aside():
                    status = max(status, _print(attempt, options, gap))
    return statuses.INTERRUPTED if interrupts.pressed else status
