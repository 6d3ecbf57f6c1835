"""Solving a list of puzzles, here or in several processes, with answers in input order.

On Ctrl-C both ways yield the best answers so far, and then raise KeyboardInterrupt.
"""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from multiprocessing.queues import SimpleQueue
from typing import Any

from solvers import engine
from solvers.documents import Answer
from solvers.errors import InputError
from solvers.reading.read import Entry

Report = Callable[[int, Answer], None]

# In a helper process, the way back to the parent.
_reports: "SimpleQueue[tuple[int, Answer]]"


def _solve(entry: Entry, settings: dict[str, Any], report: Callable[[Answer], None]) -> Answer:
    if entry.error:
        return engine.refusal(entry.error, entry.document)
    try:
        return engine.solve(entry.document, **settings, on_progress=report)
    except InputError as error:
        return engine.refusal(error, entry.document)


def _interrupted(entry: Entry, latest: Answer | None) -> Answer:
    if entry.error:
        return engine.refusal(entry.error, entry.document)
    return (latest or engine.no_answer(entry.document)) | {"stopped": "interrupt"}


def run_here(
    puzzles: Sequence[Entry], settings: dict[str, Any], report: Report
) -> Iterator[Answer]:
    latest: Answer | None

    def remember(answer: Answer) -> None:
        nonlocal latest
        latest = answer
        report(number, answer)

    for number, entry in enumerate(puzzles):  # noqa: B007 - `remember` reads the number
        latest = None
        try:
            answer = _solve(entry, settings, remember)
        except KeyboardInterrupt:
            yield _interrupted(entry, latest)
            raise
        yield answer


def _start_helper(reports: "SimpleQueue[tuple[int, Answer]]") -> None:
    global _reports  # noqa: PLW0603 - a queue can reach a pool's process only as it starts
    _reports = reports
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _solve_in_helper(number: int, entry: Entry, settings: dict[str, Any]) -> Answer:
    return _solve(entry, settings, lambda answer: _reports.put((number, answer)))


def run_in_parallel(
    puzzles: Sequence[Entry], settings: dict[str, Any], report: Report, jobs: int
) -> Iterator[Answer]:
    context = multiprocessing.get_context("spawn")
    reports: SimpleQueue[tuple[int, Answer]] = context.SimpleQueue()
    pool = ProcessPoolExecutor(min(jobs, len(puzzles)), context, _start_helper, (reports,))
    latest: dict[int, Answer] = {}
    futures = [pool.submit(_solve_in_helper, *job, settings) for job in enumerate(puzzles)]
    number = 0
    try:
        while number < len(puzzles):
            wait([futures[number]], timeout=0.02)
            while not reports.empty():
                which, answer = reports.get()
                latest[which] = answer
                report(which, answer)
            if futures[number].done():
                number += 1
                yield futures[number - 1].result()
    except KeyboardInterrupt:
        for at in range(number, max(number, *latest, 0) + 1):
            done = futures[at].done() and not futures[at].exception()
            yield futures[at].result() if done else _interrupted(puzzles[at], latest.get(at))
        raise
    finally:
        for helper in multiprocessing.active_children():
            helper.terminate()
        pool.shutdown(cancel_futures=True)
