"""Progress on standard error, once the work has gone on long enough to wonder about."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from solvers.cli import streams
from solvers.core.documents import Answer
from solvers.core.wording import printable

# Seconds between updates on a terminal; and in a log, before the first line and between the rest.
_LIVE_PAUSE = 0.5
_FIRST_LOG_PAUSE = 2.0
_LOG_PAUSE = 10.0
_CLEAR_TO_END = "\x1b[K"


class Progress:
    """On a terminal, one line that keeps changing; in a log, a line now and then."""

    def __init__(self, total: int) -> None:
        self._total = total
        # The work sets this, and a thread of our own shows it as the seconds pass.
        self.news = "Solving"
        self._live = sys.stderr.isatty()
        self._is_showing = False
        self._lock = threading.Lock()
        self._over = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self) -> "Progress":
        self._ticker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._ticker.join()
        self._erase()

    def report(self, number: int, answer: Answer) -> None:
        which = f"Puzzle {number + 1} of {self._total}: " if self._total > 1 else ""
        self.news = which + answer["summary"]

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For printing without tangling with the progress line."""
        with self._lock:
            self._erase()
            yield
            sys.stdout.flush()

    def _erase(self) -> None:
        if self._is_showing:
            streams.tell(f"\r{_CLEAR_TO_END}")
            self._is_showing = False

    def _tick(self) -> None:
        began = monotonic()
        pause = _LIVE_PAUSE if self._live else _FIRST_LOG_PAUSE
        while not self._over.wait(pause):
            line = f"[{monotonic() - began:.0f} s] {self.news}"
            with self._lock:
                if self._live:
                    line = line[: shutil.get_terminal_size().columns - 1]
                    streams.tell(f"\r{line}{_CLEAR_TO_END}")
                    self._is_showing = True
                else:
                    streams.tell(printable(line) + "\n")
                    pause = _LOG_PAUSE
