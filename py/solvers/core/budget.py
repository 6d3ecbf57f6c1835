"""How much time and memory one search may spend.

>>> Budget(seconds=60, memory=1_000).check(held=2_000)
Traceback (most recent call last):
solvers.core.budget.BudgetSpentError: out of memory
"""

import sys
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain, islice
from math import inf
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

DEFAULT_SECONDS = 60.0
# An answer comes within a second of the limit. Half of that is left for the checker.
GRACE_SECONDS = 0.5

# What a search may keep in its tables. Working copies, the interpreter and numpy come on top,
# and a browser tab should stay under 1 GB in all.
DEFAULT_BYTES = 300_000_000 if sys.platform == "emscripten" else 2_000_000_000


class BudgetSpentError(Exception):
    """The search has to end here. `limit` is "time" or "memory"."""

    def __init__(self, limit: str) -> None:
        super().__init__(f"out of {limit}")
        self.limit = limit


class GaveUpError(Exception):
    """One search has reached a smaller limit of its own. That proves nothing."""


class Budget:
    """A clock that starts now, and a ceiling on memory. Solvers call `check` as they go."""

    def __init__(self, seconds: float = DEFAULT_SECONDS, memory: int = DEFAULT_BYTES) -> None:
        self.memory = memory
        self._seconds = seconds
        self.restart()

    def restart(self) -> None:
        self._began = monotonic()
        self._deadline = self._began + self._seconds

    def elapsed(self) -> float:
        return monotonic() - self._began

    def remaining(self) -> float:
        return self._deadline - monotonic()

    def check(self, held: int = 0, owed: float = 0) -> None:
        """Raise if the time is up, or if `held` bytes are more than a search may keep.

        `owed` is the seconds of work that must follow, and that cannot be cut short.
        """
        if monotonic() + owed > self._deadline:
            raise BudgetSpentError("time")
        if held > self.memory:
            raise BudgetSpentError("memory")

    def paced(self, items: Iterable[Item], every: int = 4096) -> Iterator[Item]:
        """The items, with a check before each so many: for loops too quick to check every turn."""
        rest = iter(items)

        # Python runs once a stretch. Within one, `chain` and `islice` pass items on at C's speed.
        def stretches() -> Iterator[Iterable[Item]]:
            for first in rest:
                self.check()
                yield (first,)
                yield islice(rest, every - 1)

        return chain.from_iterable(stretches())

    def with_grace(self) -> "Budget":
        """A moment longer, for work that a search is worth little without: a first answer, say."""
        longer = copy(self)
        longer._deadline += GRACE_SECONDS
        return longer


UNLIMITED = Budget(inf)
