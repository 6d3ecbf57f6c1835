"""`gridproof check` and `gridproof audit`: testing others' answers, and our own theorems."""

from argparse import Namespace
from collections import Counter
from operator import call
from typing import NamedTuple

from solvers.cli import statuses
from solvers.cli.files import read_file, read_puzzles
from solvers.cli.interrupts import Interrupts
from solvers.cli.progress import Progress
from solvers.core import claims, registry
from solvers.core.documents import Json
from solvers.core.errors import InputError
from solvers.core.wording import count, printable
from solvers.formats import json_text
from solvers.formats.reading import Entry

_GRAVEST_FIRST = (statuses.BAD_INPUT, statuses.FELL_SHORT, statuses.UNSETTLED, statuses.DONE)


class _Verdict(NamedTuple):
    text: str
    status: int


def _read_answers(name: str) -> list[Json | InputError]:
    try:
        found = json_text.objects(read_file(name))
        return [answer for _, answer in found if not isinstance(answer, str)]
    except InputError as fault:
        raise InputError(f"{name[:80]}: {fault}") from fault


def _verdict_on(is_proved: dict[str, bool]) -> _Verdict:
    """For claims of which none is false."""
    valid = [claim for claim in is_proved if is_proved[claim]]
    unsettled = [claim for claim in is_proved if not is_proved[claim]]
    parts = []
    if valid:
        parts.append(f"valid: {', '.join(valid)}")
    if unsettled:
        parts.append(f"not settled in time: {', '.join(unsettled)}")
    text = "; ".join(parts) or "no solution to check"
    return _Verdict(text, statuses.UNSETTLED if unsettled else statuses.DONE)


def _examine(
    entry: Entry, answer: Json | InputError, seconds: float, interrupts: Interrupts
) -> _Verdict:
    if entry.error or isinstance(answer, InputError):
        return _Verdict(f"not checked. {entry.error or answer}", statuses.BAD_INPUT)
    is_proved = None
    try:
        with interrupts.allowed():
            if not interrupts.pressed:
                is_proved = dict(claims.examine(entry.document, answer, seconds))
    except InputError as fault:
        return _Verdict(f"wrong. {fault}", statuses.FELL_SHORT)
    if is_proved is None:
        return _Verdict("not checked (interrupted)", statuses.UNSETTLED)
    return _verdict_on(is_proved)


def _name(entry: Entry, number: int) -> object:
    name = None if entry.error else entry.document.get("name")
    return f"Puzzle {number}" if name is None else name


def check(options: Namespace) -> int:
    if options.file == options.answers == "-":
        raise InputError("The puzzles and the answers cannot both come from standard input.")
    puzzles = read_puzzles([options.file], options)
    if len(puzzles) == 1 and puzzles[0].error:
        raise puzzles[0].error
    answers = _read_answers(options.answers)
    if len(puzzles) != len(answers):
        held = f"{count(len(puzzles), 'puzzle')} but {count(len(answers), 'answer')}"
        raise InputError(f"The files hold {held}.")
    status = statuses.DONE
    with Interrupts() as interrupts, Progress(len(puzzles)) as progress:
        for number, (entry, answer) in enumerate(zip(puzzles, answers, strict=True), 1):
            progress.news = f"Checking answer {number:,} of {len(puzzles):,}"
            verdict = _examine(entry, answer, options.time_limit, interrupts)
            status = min(status, verdict.status, key=_GRAVEST_FIRST.index)
            with progress.aside():
                print(printable(f"{_name(entry, number)}: {verdict.text}"))
    return statuses.INTERRUPTED if interrupts.pressed else status


def _tally_of_audits(options: Namespace) -> Counter[str]:
    from concurrent.futures import ProcessPoolExecutor  # slow to load, for the other commands
    from multiprocessing import get_context

    audits = [puzzle.audit() for puzzle in registry.among() if puzzle.audit]
    tasks = [task for tasks_of in audits for task in tasks_of(options.boards, options.seed)]
    tally: Counter[str] = Counter()
    pool = ProcessPoolExecutor(options.jobs, get_context("spawn"))
    try:
        with Progress(len(tasks)) as progress:
            parts = pool.map(call, tasks) if options.jobs > 1 else map(call, tasks)
            for done, part in enumerate(parts, 1):
                tally += part
                progress.news = f"{done} of {len(tasks)} parts done"
    finally:
        pool.shutdown(cancel_futures=True)
    return tally


def audit(options: Namespace) -> int:
    tally = _tally_of_audits(options)
    for what, number in sorted(tally.items()):
        print(f"{number:>9,}  {what}")
    failures = sum(number for what, number in tally.items() if what.startswith("FAILED"))
    print(f"{failures:>9,}  failures")
    return statuses.FELL_SHORT if failures else statuses.DONE
