"""Solving a list of puzzles in several processes, for `--jobs`."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import cast

from solvers.cli.attempt import Attempt, Report
from solvers.cli.interrupts import Interrupts
from solvers.core.documents import Json
from solvers.formats.reading import Entry

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Pipe
else:
    from multiprocessing.connection import Connection as Pipe

# How long a wait for news may keep Ctrl-C from being noticed.
_POLL_SECONDS = 0.05


def _serve(pipe: Pipe, settings: Json) -> None:
    """A worker's life: a document comes in, and answers go out, the last marked as final."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError, MemoryError, KeyboardInterrupt):
        while True:
            attempt = Attempt(Entry(pipe.recv()))
            attempt.make(settings, lambda answer: pipe.send((answer, False)))
            pipe.send((attempt.answer, True))


class Pool:
    """Its workers are processes with a pipe each, so that one can die without harming the rest."""

    def __init__(
        self, puzzles: Sequence[Entry], settings: Json, report: Report, interrupts: Interrupts
    ) -> None:
        self._settings = settings
        self._report = report
        self._interrupts = interrupts
        # Each is dropped once it has been handed on, since an answer may be large.
        self._attempts = dict(enumerate(map(Attempt, puzzles)))
        self._processes: dict[Pipe, BaseProcess] = {}
        # The number of the puzzle that is being solved at the far end of each pipe.
        self._busy: dict[Pipe, int] = {}

    def _start(self) -> Pipe:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._settings), daemon=True)
        if sys.platform == "win32":
            process.start()
        else:
            # A worker inherits the block, so Ctrl-C reaches it neither as it starts nor in SAT.
            resource_tracker.ensure_running()  # or starting it would lift the block
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                process.start()
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        theirs.close()
        self._processes[ours] = process
        return ours

    def _idle_worker(self) -> Pipe:
        for pipe, process in self._processes.items():
            if pipe not in self._busy and process.is_alive():
                return pipe
        return self._start()

    def _give(self, number: int) -> None:
        pipe = self._idle_worker()
        self._busy[pipe] = number
        with suppress(OSError):  # a death shows when the pipe is read
            pipe.send(self._attempts[number].entry.document)

    def _collect(self, seconds: float) -> bool:
        """Take the news that comes within so many seconds, and say whether there was any."""
        ready = cast(list[Pipe], wait(list(self._busy), seconds))
        for pipe in ready:
            attempt = self._attempts[self._busy[pipe]]
            try:
                answer, is_final = pipe.recv()
            except (EOFError, OSError, MemoryError) as fault:
                attempt.end("memory" if isinstance(fault, MemoryError) else "killed")
                self._end(pipe)
                continue
            if is_final:
                attempt.answer = answer
                del self._busy[pipe]
            else:
                attempt.reported = answer
                self._report(self._busy[pipe], answer)
        return bool(ready)

    def _end(self, *pipes: Pipe) -> None:
        for pipe in pipes:
            process = self._processes.pop(pipe)
            self._busy.pop(pipe, None)
            process.kill()
            process.join()
            pipe.close()

    def run(self, jobs: int) -> Generator[Attempt, None, None]:
        """The attempts in input order, each as soon as it is over."""
        waiting = deque(
            number for number, attempt in self._attempts.items() if not attempt.entry.error
        )
        try:
            for number in list(self._attempts):
                attempt = self._attempts[number]
                while not (attempt.entry.error or attempt.answer or self._interrupts.pressed):
                    while waiting and len(self._busy) < jobs:
                        self._give(waiting.popleft())
                    self._collect(_POLL_SECONDS)
                if self._interrupts.pressed:
                    while self._busy and self._collect(0):
                        pass
                    self._end(*self._processes)
                yield self._attempts.pop(number)
        finally:
            self._end(*self._processes)
