"""Progress on standard error, once the work has gone on long enough to wonder about."""

import shutil
import sys
import threading
from time import monotonic

from solvers.documents import Answer


class Progress:
    """On a terminal, one line that keeps changing; in a log, a line now and then."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._began = monotonic()
        self._news = "Solving"
        self._live = sys.stderr.isatty()
        self._drawn = False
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
        self.say(which + answer["summary"])

    def say(self, news: str) -> None:
        self._news = news

    def print(self, text: str, *, error: bool = False) -> None:
        """Print without tangling with the progress line."""
        with self._lock:
            self._erase()
            print(text, file=sys.stderr if error else sys.stdout, flush=True)

    def _erase(self) -> None:
        if self._drawn:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._drawn = False

    def _tick(self) -> None:
        pause = 0.5 if self._live else 2.0
        while not self._over.wait(pause):
            line = f"[{monotonic() - self._began:.0f} s] {self._news}"
            with self._lock:
                if self._live:
                    line = line[: shutil.get_terminal_size().columns - 1]
                    print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)
                    self._drawn = True
                else:
                    print(line, file=sys.stderr, flush=True)
                    pause = 10.0
